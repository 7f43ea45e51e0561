"""From the turns that a call service sends to what each side really said.

A service cuts a sentence wherever the speaker draws breath. A line without echo cancelling gives
the agent's words to the business, and a recogniser that hears silence makes words up.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from muster.engine.listening.speech import Speech, Stance
from muster.engine.scripts import Speaker, Turn

_SHORTEST_ECHO = 3
"""Fewer words than this are how people say yes: "Two Margheritas"."""
_LONGEST_CREDIT = 9
"""The words of an invented line, such as "Subtitles by the community"."""
_LONGEST_UTTERANCE = 1000
"""Each piece that is joined on has the whole read again, so this keeps the time linear."""
_NOISE = re.compile(r"\[[^\]]{0,40}\]|\([^)\d]{0,40}\)|\*[^*]{0,40}\*")
"""Such as `[music]`."""
_FIRST_SENTENCE = re.compile(r".*?(?:[^\d.]|\d{3})[.!?]+ ")
_FINISHED = re.compile(r"(?<!\.)[.!?]\W?$")
_TRAILING_OFF = re.compile(r"(?:\.{2,}|[…–—-])$|^(?:\.{2,}|…)")


@dataclass(frozen=True, slots=True)
class Utterance:
    speaker: Speaker
    text: str
    indices: tuple[int, ...]
    """The turns of the transcript that it is made of."""
    cut_short: bool = False


def utterances(transcript: Sequence[Turn], read: Callable[[str], Speech]) -> list[Utterance]:
    found: list[Utterance] = []
    spoken = ""
    for index, turn in enumerate(transcript):
        text = " ".join(_NOISE.sub(" ", turn.text).split())
        if turn.speaker == "business":
            text = _really_said(text, spoken, read)
        if not read(text).sentences:
            continue
        piece = Utterance(turn.speaker, text, (index,), turn.cut_short)
        if turn.speaker == "agent" and _talks_through(found[-2:], piece, read):
            found.pop()
        if found and (whole := _joined(found[-1], piece, read)):
            found[-1] = whole
        else:
            found.append(piece)
        spoken = found[-1].text if turn.speaker == "agent" else spoken
    return found


def _really_said(text: str, by_agent: str, read: Callable[[str], Speech]) -> str:
    """Without a first sentence that is not the business's own. Real speech may follow that."""
    first = _FIRST_SENTENCE.match(text)
    start = first[0] if first else text
    speech, spoken = read(start), read(by_agent)
    if _is_echo(read(text), spoken):
        return ""
    invented = speech.cues.invented.opens(speech.text) and len(start.split()) <= _LONGEST_CREDIT
    return text[len(start) :] if invented or _is_echo(speech, spoken) else text


def _is_echo(heard: Speech, spoken: Speech) -> bool:
    """The start or the end of the agent's turn, or one of its sentences, word for word."""
    echo, whole = _words(heard.text), _words(spoken.text)
    if len(echo) < _SHORTEST_ECHO or heard.is_only(heard.cues.farewell):
        return False
    sentences = (_words(each.text) for each in spoken.sentences)
    return echo in (whole[: len(echo)], whole[-len(echo) :], *sentences)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:[.,:]\d+)?", text)


def _talks_through(
    last: Sequence[Utterance], piece: Utterance, read: Callable[[str], Speech]
) -> bool:
    """Whether the agent goes on with its sentence after a mere "mhm", which answers nothing."""
    if [each.speaker for each in last] != ["agent", "business"]:
        return False
    begun, reply = last[0].text, read(last[1].text)
    goes_on = not _FINISHED.search(begun) and (begun.endswith(",") or piece.text[0].islower())
    murmur = len(_words(reply.text)) == 1 and reply.stance() in (Stance.YES, None)
    return goes_on and murmur and not reply.figures and bool(_FINISHED.search(piece.text))


def _joined(first: Utterance, second: Utterance, read: Callable[[str], Speech]) -> Utterance | None:
    if first.speaker != second.speaker or len(first.text) > _LONGEST_UTTERANCE:
        return None
    if first.cut_short or second.cut_short:
        return None
    start, rest = first.text, second.text
    before, after = read(start), read(rest)
    if first.speaker != "business":
        # A question stays apart, or the reply to the next one would answer it too.
        belongs = not start.endswith("?") and not before.is_only(before.cues.small_talk)
    elif re.search(r"(?<![\d.,:])\d+ \.$", before.text) and re.match(r"\d\d\b", after.text):
        # "That's twenty-four." "Fifty."
        belongs, start = len(_words(after.text)) == 1, start.rstrip(".")
    else:
        apart = any(each.is_recording or each.stance() is Stance.WAIT for each in (before, after))
        belongs = not (_FINISHED.search(start) or apart)
    text = " ".join(_TRAILING_OFF.sub("", each) for each in (start, rest))
    return Utterance(first.speaker, text, first.indices + second.indices) if belongs else None

"""Reaching a person and keeping them: recordings, holds, silence, and being sent away."""

from muster.engine.caller.moves import Listen, PressKey
from muster.engine.caller.personal_details import details_again
from muster.engine.caller.steps import STUCK, Leave, Step
from muster.engine.caller.talk import Talk
from muster.engine.listening import (
    Said,
    Stance,
    asked_never_to_call,
    asks_to_call_later,
    asks_to_repeat,
    hands_over,
    is_screener,
    is_voicemail,
    menu_key,
    time_to_ring,
    will_not_talk,
)
from muster.engine.scripts import LONGEST_HOLD_MINUTES

SILENCE_SECONDS = 10
"""After so long without a word, whoever feeds the caller adds an empty turn."""
_LONGEST_HOLD = LONGEST_HOLD_MINUTES * 60 // SILENCE_SECONDS
_MOST_SILENCES = 3
_MOST_REPEATS = 3
_MOST_MACHINES = 5
"""A menu that has not led to a person by then goes round in circles."""


def get_through(talk: Talk) -> Step | Listen | PressKey | None:
    """None once a person has been told who is calling, and has said something to go on from."""
    last = talk.last
    said = last.replies[-1] if last.replies else None
    if asked_never_to_call(talk.dialogue):
        return Leave(claims={"declined": "yes", "do_not_call": "yes"})
    if said and (said.is_empty or is_screener(said)) and not _may_have_answered(talk, said):
        return _machine_or_hold(talk, said)
    if said and said.speech.is_unfinished and said.indices[-1] == len(talk.turns) - 1:
        return Listen()
    if said is None and talk.silences and talk.dialogue.is_on_hold:
        return Listen() if talk.silences < _LONGEST_HOLD else Leave(claims={"finished": "no"})
    if talk.silences >= _MOST_SILENCES:
        return Leave(claims={"finished": "no"})
    if _needs_opening(talk):
        if sum(each.breaks_off_in(talk.spec.lines.opening) for each in talk.rounds) > _MOST_REPEATS:
            return Leave(claims={"finished": "no"})
        waits = said is None and last.index >= 0 and talk.silences < _MOST_SILENCES - 1
        return Listen() if waits else talk.spec.lines.opening
    if said is None or asks_to_repeat(said):
        return _repeat(talk)
    return None if talk.has_committed else _sent_away(talk, said)


def _may_have_answered(talk: Talk, said: Said) -> bool:
    """After "let me see, there is a ramp" or "you've reached Tony's", it may be they who wait."""
    speech = said.speech
    if hands_over(said) or is_voicemail(said) or speech.clauses[-1].stance is Stance.WAIT:
        return False
    if said.is_recording and speech.cues.topics.queue.within(speech.text):
        return False
    return talk.silences > 0 or (said.is_recording and speech.text.endswith("?"))


def _machine_or_hold(talk: Talk, said: Said) -> Step | Listen | PressKey:
    spec, dialogue = talk.spec, talk.dialogue
    if is_voicemail(said) and not menu_key(said, frozenset()):
        return Leave(claims={"answered_by": "voicemail", "finished": "no"})
    waited = len(talk.turns) - talk.last.index - 1
    if waited > _LONGEST_HOLD or sum(map(hands_over, dialogue.business)) > _MOST_MACHINES:
        nobody = all(each.is_empty or is_screener(each) for each in dialogue.business)
        return Leave(claims={"finished": "no"} | ({"answered_by": "menu"} if nobody else {}))
    if key := menu_key(said, dialogue.read(f"{spec.lines.request} {spec.subject}").stems):
        return PressKey(key)
    if is_screener(said):
        return spec.lines.opening
    asks = said.index == len(talk.turns) - 1 and said.speech.text.endswith("?")
    return talk.say("caller.remark.will_wait") if asks else Listen()


def _needs_opening(talk: Talk) -> bool:
    handovers = (each.index + 1 for each in talk.dialogue.business if hands_over(each))
    return not talk.said(talk.spec.lines.opening, max(handovers, default=-1))


def _repeat(talk: Talk) -> Step:
    """The question itself, and never "Are you there?", whose yes would seem to answer it."""
    say, last = talk.say, talk.last
    hello = say("caller.remark.hello")
    text = last.text.removeprefix(f"{hello} ")
    if talk.has_committed and talk.spec.lines.commit in text:
        text = details_again(talk)
    if len(talk.said(text)) > _MOST_REPEATS:
        return STUCK
    return f"{hello} {text}" if talk.silences else text


def _sent_away(talk: Talk, said: Said) -> Step | None:
    when, may_i = talk.say("caller.aside.when_again"), talk.say("caller.aside.may_i")
    last, declined = talk.last, Leave(claims={"declined": "yes"})
    asked_when = last.text in (when, may_i)
    if (asked_when or asks_to_call_later(said)) and (moment := time_to_ring(said)):
        return Leave(claims={"call_back_at": moment})
    if last.text == when or asks_to_call_later(said):
        return declined if talk.said(when) else when
    if will_not_talk(said) or (last.text == may_i and last.stance is Stance.NO):
        return declined
    return may_i if last.text == talk.spec.lines.opening and _objects(talk, said) else None


def _objects(talk: Talk, said: Said) -> bool:
    """A no to the call itself, which "we don't deliver" is not."""
    speech, cues = said.speech, said.speech.cues
    asked = frozenset[str]().union(*map(talk.dialogue.topic, talk.spec.points))
    lacks = speech.stems & asked or any(
        e.within(speech.text) for e in (cues.unavailable, cues.deal)
    )
    invites = speech.sentences[-1].asked or any(e.stance is Stance.YES for e in speech.clauses)
    return talk.last.stance is Stance.NO and not (lacks or invites)

"""What a recording wants of whoever rings."""

from collections.abc import Set

from muster.engine.listening.agent_moves import CLOSING, Move
from muster.engine.listening.dialogue import Said


def is_voicemail(said: Said) -> bool:
    return said.is_recording and said.speech.cues.topics.voicemail.within(said.speech.text)


def is_screener(said: Said) -> bool:
    """Later in a call, "please say" comes from a person."""
    at_the_start = not said.answers(Move.ASK, Move.CONCEDE, *CLOSING)
    return at_the_start and said.speech.cues.topics.screener.within(said.speech.text)


def hands_over(said: Said) -> bool:
    """Whoever speaks next has not heard what the call is about."""
    transfers = said.is_empty and said.speech.cues.topics.transfer.within(said.speech.text)
    return transfers or is_screener(said) or bool(menu_key(said, frozenset()))


def menu_key(said: Said, wanted: Set[str]) -> str | None:
    """The key for what has these words, or else the likeliest to lead to a person."""
    speech, topics = said.speech, said.speech.cues.topics
    keys = list(topics.key.matches(speech.text)) if said.is_recording else []
    if not keys:
        return None
    # A menu says "for orders, press 1" throughout, or "press 1 for orders".
    leads = keys[0].start() == 0 or speech.text[: keys[0].start()].rstrip().endswith((".", "!"))
    edges = [*(each.start() for each in keys), None] if leads else [0, *(e.end() for e in keys)]

    def promise(position: int) -> tuple[int, ...]:
        text = speech.text[edges[position] : edges[position + 1]]
        return (
            sum(stem in text for stem in wanted),
            topics.staff.within(text),
            not topics.announcement.within(text),
            speech.cues.deal.within(text),
        )

    return "".join(filter(None, keys[max(range(len(keys)), key=promise)].groups()))

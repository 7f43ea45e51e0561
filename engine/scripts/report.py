"""What a provider says about a call: how far it has got and, once it has ended, its report.

A report is a claim, which a verdict checks.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal

from muster.engine.languages import redact_talk

Speaker = Literal["agent", "business", "unknown"]


@dataclass(frozen=True, slots=True)
class Turn:
    speaker: Speaker
    text: str
    offset_seconds: int | None = None
    cut_short: bool = False
    """Muster's own caller was interrupted in this line."""


def redact_turns(turns: Sequence[Turn], keep: Sequence[str] = ()) -> tuple[Turn, ...]:
    texts = redact_talk([(turn.speaker, turn.text) for turn in turns], keep)
    return tuple(replace(turn, text=text) for turn, text in zip(turns, texts, strict=True))


class Ending(StrEnum):
    CONNECTED = "connected"
    """Someone or something picked up."""
    NO_ANSWER = "no_answer"
    BUSY = "busy"
    REJECTED = "rejected"
    """The network turned the call away. No business refused anything."""
    UNREACHABLE = "unreachable"
    """The number could not be dialled."""
    FAILED = "failed"
    """The call broke off or timed out. Only a transcript can tell how far it got."""
    TAKEN_OVER = "taken_over"
    """A person or another line took the agent's place. The transcript may end there."""
    CANCELED = "canceled"
    """Withdrawn before it was dialled."""
    UNACCOUNTED = "unaccounted"
    """Nobody can say whether the call took place, or still will."""


@dataclass(frozen=True, slots=True)
class Report:
    ending: Ending
    result: Mapping[str, object] | None = None
    transcript: tuple[Turn, ...] = ()
    connected: bool = False
    """Some event showed a connection or speech, whatever the ending says."""
    entered: frozenset[str] = frozenset()
    """The result fields that the person typed or confirmed. They need no transcript."""
    recorded: bool = False
    """The provider kept the audio, which the agent had to say."""
    typed_words: bool = False
    """Words that the person typed were spoken, and may have agreed to anything."""
    open_questions: tuple[str, ...] = ()
    """What the business asked and was not told, from a caller that keeps track of that itself."""


class Phase(StrEnum):
    DIALLING = "dialling"
    RINGING = "ringing"
    TALKING = "talking"
    WRAPPING_UP = "wrapping_up"


@dataclass(frozen=True, slots=True)
class Caption:
    speaker: Speaker
    turn: int
    text: str
    heard_at: float | None = field(default=None, compare=False)
    """Keeps a draft that arrives late from replacing its correction."""


@dataclass(frozen=True, slots=True)
class Progress:
    phase: Phase = Phase.DIALLING
    cursor: str | None = None
    captions: tuple[Caption, ...] = ()
    connected: bool = False
    """Someone or something picked up. The phase forgets that once the call has ended."""

    @property
    def shows_connection(self) -> bool:
        return self.connected or bool(self.captions) or self.phase is Phase.TALKING

"""What a provider says about a call that has ended. It is a claim, which a verdict checks."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

Speaker = Literal["agent", "business", "unknown"]


@dataclass(frozen=True, slots=True)
class Turn:
    speaker: Speaker
    text: str
    offset_seconds: int | None = None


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

"""How far a call has got, and its live captions."""

from dataclasses import dataclass, field
from enum import StrEnum

from muster.engine.model.report import Speaker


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

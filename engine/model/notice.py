"""What the person is told about a run while they are away."""

from dataclasses import dataclass
from enum import StrEnum

from muster.locales import Language


class NoticeKind(StrEnum):
    DONE = "done"
    NEEDS_YOU = "needs_you"
    SUMMARY = "summary"


@dataclass(frozen=True)
class Notice:
    """It travels through other people's servers, so it holds no name, number or detail."""

    kind: NoticeKind
    run_id: str
    """The first run of the story, for the link."""
    live: bool
    cause: str
    """The halt's cause, or else the run's state."""
    found: bool
    called: int
    """How many businesses were rung."""
    reached: int
    left: int
    """How many are still to be rung, or to be tried again."""
    language: Language

"""What a simulated business does when it is rung."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from muster.engine.scripts import Turn

Outcome = Literal[
    "completed",
    "no_answer",
    "busy",
    "declined",
    "result_unavailable",
    "result_invalid",
    "result_failed",
    "call_failed",
    "timed_out",
    "number_unreachable",
    "system_error",
    "submission_unknown",
    "authorization_expired",
]


@dataclass(frozen=True, slots=True)
class Conversation:
    """The stand-in plays this out over time, and gives the turns their offsets."""

    outcome: Outcome = "completed"
    turns: tuple[Turn, ...] = ()
    result: Mapping[str, str] | None = None

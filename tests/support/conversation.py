"""What a stand-in plays when it rings a number."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from muster.discovery import Business
from muster.engine.scripts import Assignment, Ending, Turn
from tests.support.hosted_agent import hosted_call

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


def converse(assignment: Assignment, business: Business) -> Conversation:
    """A hosted agent's call to this business, for a stand-in to play."""
    report = hosted_call(assignment, business)
    outcome = "completed" if report.ending is Ending.CONNECTED else report.ending.value
    return Conversation(outcome, report.transcript, report.result)

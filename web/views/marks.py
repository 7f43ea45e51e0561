"""The colour and the icon that go with an outcome or a headline."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from muster.engine.runs import Attempt, Outcome, Status, is_out_of_sight
from muster.locales import Message, message

Tone = Literal["plain", "good", "warn", "bad", "info"]


@dataclass(frozen=True)
class Mark:
    label: Message
    tone: Tone
    icon: str

    @property
    def marker(self) -> str:
        """Its `data-state` on the map."""
        return {"plain": "done", "info": "calling"}.get(self.tone, self.tone)


_GOOD: tuple[Tone, str] = ("good", "check")
_WARNING: tuple[Tone, str] = ("warn", "alert")
_QUESTION: tuple[Tone, str] = ("warn", "question")
_NOTHING: tuple[Tone, str] = ("plain", "minus")

_STATUSES: dict[Status, tuple[Tone, str]] = {
    Status.AGREED: _GOOD,
    Status.BOOKED: _GOOD,
    Status.KEPT: _GOOD,
    Status.FIT: _GOOD,
    Status.ANSWERED: _GOOD,
    Status.MAY_STAND: _WARNING,
    Status.UNVERIFIED: _QUESTION,
    Status.NO_FIT: ("bad", "cross"),
    Status.DECLINED: ("bad", "cross"),
}

_HEADLINES: dict[str, tuple[Tone, str]] = {
    "outcome.agreed_with": _GOOD,
    "outcome.booked_with": _GOOD,
    "outcome.kept_with": _GOOD,
    "outcome.own_label_with": _GOOD,
    "outcome.answered_by": _GOOD,
    "outcome.best": _GOOD,
    "outcome.found": _GOOD,
    "outcome.may_stand": _WARNING,
    "outcome.choose": _GOOD,
    "outcome.has_a_question": _QUESTION,
    "outcome.needs_you": _WARNING,
    "outcome.not_cancelled": _WARNING,
    "outcome.still_stands": _WARNING,
    "outcome.stopping": ("warn", "cross"),
    "outcome.lost_track": _WARNING,
    "outcome.scheduled": ("info", "clock"),
    "outcome.waiting": ("info", "clock"),
    "outcome.calling": ("info", "phone"),
    "outcome.your_call": ("info", "phone"),
    "outcome.trial_over": ("plain", "phone"),
    "outcome.stopped": ("plain", "cross"),
    "outcome.stopped_after": ("plain", "stop"),
}


def mark_outcome(outcome: Outcome | Attempt, now: datetime) -> Mark:
    attempt = outcome.deciding if isinstance(outcome, Outcome) else outcome
    if attempt and attempt.is_held_up:
        return Mark(outcome.label, *_QUESTION)
    if attempt and attempt.judgement and attempt.judgement.puts_off:
        return Mark(outcome.label, "plain", "clock")
    if attempt is None or outcome.status is not Status.UNDER_WAY:
        return Mark(outcome.label, *_STATUSES.get(outcome.status, _NOTHING))
    if is_out_of_sight(attempt.call, now):
        return Mark(message("watch.no_news"), *_WARNING)
    if attempt.call.trouble:
        return Mark(message("outcome.waiting"), "info", "clock")
    return Mark(attempt.call.activity, "info", "phone")


def mark_headline(headline: Message) -> Mark:
    return Mark(headline, *_HEADLINES.get(headline.key, _NOTHING))

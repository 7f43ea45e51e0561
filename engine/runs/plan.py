"""A plan: who may be called, in what order and with what instructions, bound to a token."""

import secrets
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from functools import cached_property
from zoneinfo import ZoneInfo

from muster.discovery import Candidate, OpenState
from muster.engine.briefs import Brief
from muster.engine.runs.identity import Identity, identity
from muster.engine.scripts import Assignment, CallSpec, Purpose, Script, call_spec, write_script
from muster.engine.verdicts import Judgement
from muster.locales import BadInput, Message, message

TOKEN_LIFE = timedelta(minutes=30)
"""Long enough to read the confirmation. After that, hours and appetite have moved on."""

MOST_ATTEMPTS = 3
"""How often a run that keeps trying may ring one business."""


class GateClosed(BadInput):
    """A real call was asked for, and something that it needs is missing."""

    code = "gate_closed"


class Mode(StrEnum):
    """Who makes the calls."""

    REHEARSAL = "rehearsal"
    AGENT = "agent"
    BY_HAND = "by_hand"

    @classmethod
    def of(cls, *, live: bool, by_hand: bool) -> "Mode":
        return cls.BY_HAND if by_hand else cls.AGENT if live else cls.REHEARSAL


@dataclass(frozen=True)
class Earlier:
    """A recent call with the same request. Its answer is gone if the person deleted that run."""

    at: datetime
    run_id: str | None = None
    judgement: Judgement | None = None
    ruled_out: bool = False
    """Whatever it may have agreed has since been checked or cancelled."""

    def describe(self, now: datetime) -> Message:
        age = now - self.at
        if self.judgement is None:
            return message("plan.earlier_call", age=age)
        return message("plan.earlier_answer", age=age, answer=self.judgement.explanation)


@dataclass(frozen=True)
class Plan:
    assignment: Assignment
    candidates: tuple[Candidate, ...]
    live: bool
    created_at: datetime
    again: frozenset[str] = frozenset()
    """Ids of businesses that the person wants rung even if they were asked recently."""
    origin: str | None = None
    """The run that this one follows up."""
    not_before: datetime | None = None
    expires_at: datetime | None = None
    token: str = field(default_factory=lambda: secrets.token_hex(12))
    by_hand: bool = False
    """The calls are real, and the person dials."""

    @property
    def mode(self) -> Mode:
        return Mode.of(live=self.live, by_hand=self.by_hand)

    @property
    def brief(self) -> Brief:
        return self.assignment.brief

    @cached_property
    def identity(self) -> Identity:
        return identity(self.assignment)

    @property
    def keeps_trying(self) -> bool:
        """Whether it goes on for days, and rings again those who did not answer."""
        asks = self.assignment.purpose is Purpose.ASK
        return bool(self.brief.keep_trying_days) and asks and self.not_before is None

    @property
    def waits_for_hours(self) -> bool:
        """Whether a closed business is rung when it opens, rather than skipped."""
        return self.keeps_trying or (self.not_before is not None and len(self.candidates) > 1)

    @cached_property
    def said_to_answer(self) -> frozenset[str]:
        """The ids of those that are rung at any hour, since the person said that they answer."""
        until = self.brief.answers_now
        if until is None or (self.not_before or self.created_at) >= until:
            return frozenset()
        unknown = (each for each in self.candidates if each.hours.state is OpenState.UNKNOWN)
        return frozenset(each.business.id for each in unknown if each.business.number_is_supplied)

    @property
    def attempts(self) -> int:
        """How often each business may be rung."""
        return MOST_ATTEMPTS if self.keeps_trying else 1

    @property
    def most_calls(self) -> int:
        return len(self.candidates) * self.attempts

    @property
    def last_day(self) -> date | None:
        """The last on which a run that keeps trying rings anybody. Today is its first."""
        if not self.keeps_trying:
            return None
        return self.assignment.last_day(self.brief.keep_trying_days, self.created_at)

    @cached_property
    def ends_at(self) -> datetime | None:
        """When the waiting for opening hours is over."""
        if self.last_day:
            return datetime.combine(self.last_day, time.max, ZoneInfo(self.brief.place.zone))
        return self.expires_at if self.waits_for_hours else None

    def has_expired(self, now: datetime) -> bool:
        """Whether it is too late to confirm it."""
        return now - self.created_at >= TOKEN_LIFE

    def spec(self, candidate: Candidate | None = None, at: datetime | None = None) -> CallSpec:
        """What one call is for, by default the first. `at` is when that call began."""
        assignment = self.assignment_at(at) if at else self.assignment
        return call_spec(assignment, (candidate or self.candidates[0]).business)

    def assignment_at(self, moment: datetime) -> Assignment:
        """Days after the confirmation, "tomorrow" is another day."""
        if not (self.waits_for_hours or self.by_hand):
            return self.assignment
        return replace(self.assignment, today=self.local(moment).date())

    def script(self, candidate: Candidate | None = None) -> Script:
        """The exact instructions for one call, by default the first."""
        return write_script(self.assignment, (candidate or self.candidates[0]).business)

    def local(self, moment: datetime) -> datetime:
        """On the clock of the brief's place."""
        return self.brief.place.local(moment)

    def asks_the_same(self, brief: Brief) -> bool:
        # A file's "answers now" ends later each time that it is read. The plan's own end holds.
        until = brief.answers_now and (self.brief.answers_now or brief.answers_now)
        return self.brief.document() == replace(brief, answers_now=until).document()

    def persistence(self) -> Message | None:
        """What the person allows by confirming a plan that keeps trying."""
        if self.last_day is None:
            return None
        return message("run.keeps_trying", most=self.most_calls, day=self.last_day)

"""A plan: who may be called, in what order and with what instructions, bound to a token."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from math import ceil
from zoneinfo import ZoneInfo

from muster.discovery import Candidate
from muster.engine.model.assignment import Assignment
from muster.engine.model.brief import Brief
from muster.engine.model.spec import CallSpec
from muster.engine.model.verdict import Judgement
from muster.engine.scripts.identity import Identity, identity
from muster.engine.scripts.instructions import Script, write_script
from muster.engine.scripts.spec import call_spec
from muster.locales import Message, Money, message

TOKEN_LIFE = timedelta(minutes=30)
"""Long enough to read the confirmation. After that, hours and appetite have moved on."""

# About 40 s until it rings, a short talk, and some 25 s until the result is final.
TYPICAL_CALL = timedelta(seconds=100)
# CALL-E's list price for one and two minutes within North America. Other routes are unpublished.
TYPICAL_COST = (Decimal("0.22"), Decimal("0.44"))


class Mode(StrEnum):
    """Who makes the calls."""

    REHEARSAL = "rehearsal"
    AGENT = "agent"
    BY_HAND = "by_hand"


@dataclass(frozen=True)
class Earlier:
    """A recent call with the same request. Its answer is gone if the person deleted that run."""

    at: datetime
    run_id: str | None = None
    judgement: Judgement | None = None

    def describe(self, now: datetime) -> Message:
        age = now - self.at
        if self.judgement is None:
            return message("plan.earlier_call", age=age)
        return message("plan.earlier_answer", age=age, answer=self.judgement.explanation)


@dataclass(frozen=True)
class SearchResult:
    """Every business found for a brief: those to call, in calling order, then the excluded."""

    brief: Brief
    candidates: tuple[Candidate, ...]
    notes: Mapping[str, Message] = field(default_factory=dict)
    """What past calls say about a business, by its id."""
    earlier: Mapping[str, Earlier] = field(default_factory=dict)
    """The businesses that a live run would not ring again, by their id."""
    stale_since: datetime | None = None
    """When the map data was fetched, if it is an expired copy."""

    def narrowed_to(self, plan: "Plan") -> "SearchResult":
        """Only those that the person picked."""
        return replace(self, candidates=plan.candidates)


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
        return Mode.BY_HAND if self.by_hand else Mode.AGENT if self.live else Mode.REHEARSAL

    @property
    def brief(self) -> Brief:
        return self.assignment.brief

    @cached_property
    def identity(self) -> Identity:
        return identity(self.assignment)

    def has_expired(self, now: datetime) -> bool:
        """Whether it is too late to confirm it."""
        return now - self.created_at >= TOKEN_LIFE

    def spec(self, candidate: Candidate | None = None) -> CallSpec:
        """What one call is for, by default the first."""
        return call_spec(self.assignment, (candidate or self.candidates[0]).business)

    def script(self, candidate: Candidate | None = None) -> Script:
        """The exact instructions for one call, by default the first."""
        return write_script(self.assignment, (candidate or self.candidates[0]).business)

    def local(self, moment: datetime) -> datetime:
        """On the clock of the errand's place."""
        return moment.astimezone(ZoneInfo(self.brief.place.zone))

    def asks_the_same(self, brief: Brief) -> bool:
        return self.brief.document() == brief.document()

    def estimate(self, lines: int) -> Message:
        """Time and cost if everyone is rung."""
        count = len(self.candidates)
        rounds = ceil(count / lines) if self.assignment.strategy == "survey" else count
        least, most = (Money(price * count, "USD") for price in TYPICAL_COST)
        minutes = ceil(rounds * TYPICAL_CALL / timedelta(minutes=1))
        return message("plan.estimate", count=count, minutes=minutes, least=least, most=most)

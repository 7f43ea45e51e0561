"""What Muster concludes from a call. Runs store these, so fields are only ever added."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from muster.locales import Message, Money, message


class Verdict(StrEnum):
    FIT = "fit"
    NO_FIT = "no_fit"
    DECLINED = "declined"
    NOT_REACHED = "not_reached"
    UNVERIFIED = "unverified"
    MAY_STAND = "may_stand"
    SKIPPED = "skipped"


class Standing(StrEnum):
    """How far the call bears an answer out."""

    HEARD = "heard"
    REPORTED = "reported"
    """The agent claims it, and the transcript neither bears it out nor contradicts it."""
    CONTRADICTED = "contradicted"
    ENTERED = "entered"
    """The person typed or confirmed it."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """One result field as it was reported, in canonical form, and its standing."""

    value: str
    standing: Standing


@dataclass(frozen=True, slots=True)
class Fact:
    """One answer, ready to show."""

    name: str
    label: Message
    value: Message
    quote: str | None = None
    """The business's words: those that bear it out or contradict it, or else its reply."""
    standing: Standing = Standing.HEARD
    doubt: Message | None = None
    """Why the figure is implausible, with what was probably meant."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """A verdict with its grounds. All free text in it is redacted."""

    verdict: Verdict
    reason: str
    """A stable code, such as `over_budget`. For `no_fit` it names the criterion."""
    explanation: Message
    answer: Mapping[str, str] = field(default_factory=dict)
    """The result fields that passed their checks, in canonical form."""
    facts: tuple[Fact, ...] = ()
    price: Money | None = None
    """A firm price that was heard."""
    committed: bool = False
    """An order, booking or hold exists or may exist because of this call."""
    concession: Message | None = None
    """The step that was used, in words. `answer["concession"]` has its name."""
    agreed_for: datetime | None = None
    """When the table or appointment is."""
    call_back_at: datetime | None = None
    do_not_call: bool = False
    undisclosed: bool = False
    """The agent spoke to a person without saying that it is an AI."""
    evidence: Mapping[str, Evidence] = field(default_factory=dict)
    """Every reported answer, by its result field."""
    phone_hours: str | None = None
    """When a recording said that the phone is answered, in OpenStreetMap's `opening_hours`."""


@dataclass(frozen=True, slots=True)
class EnteredCheck:
    """Where a call that the person makes stands, by the answers typed so far."""

    unreadable: Mapping[str, Message]
    """Why a value cannot be read, by its result field."""
    missing: tuple[str, ...]
    """The deciding result fields that are still unanswered, in the order of asking."""
    failure: Message | None = None
    """Which criterion fails, in words."""
    reason: str | None = None
    """The same as a code, such as `over_budget`."""
    next_step: str | None = None
    """The concession to try next, by its name. Only with a failure that it could mend."""
    used: tuple[str, ...] = ()
    """The concessions that these answers need."""

    @property
    def fits(self) -> bool:
        return not (self.unreadable or self.missing or self.failure)


def verdict_label(verdict: Verdict) -> Message:
    return message(f"verdicts.label.{verdict}")

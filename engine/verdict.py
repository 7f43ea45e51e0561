"""What Muster concludes from a call. Runs store these, so fields are only ever added."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from muster.locales import Message, Money


class Verdict(StrEnum):
    FIT = "fit"
    NO_FIT = "no_fit"
    DECLINED = "declined"
    NOT_REACHED = "not_reached"
    UNVERIFIED = "unverified"
    MAY_STAND = "may_stand"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Fact:
    """One checked answer, ready to show."""

    name: str
    label: Message
    value: Message
    quote: str | None = None
    """The turn in which the figure was heard."""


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

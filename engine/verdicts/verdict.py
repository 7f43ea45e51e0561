"""What Muster concludes from a call. Runs store these, so fields are only ever added."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from enum import StrEnum

from muster.engine.errands import Kind, plain, shown
from muster.engine.scripts import EarlierTerms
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

    def __post_init__(self) -> None:
        # Here, so that it holds for a stored note too, whichever label that was given.
        if self.name == "notes" and self.standing is Standing.ENTERED:
            object.__setattr__(self, "label", message("verdicts.own_note"))


@dataclass(frozen=True, slots=True)
class Slot:
    """A day and a time that a business offered, or whichever of the two the errand asks for."""

    day: date | None
    clock: time | None
    standing: Standing

    @property
    def id(self) -> str:
        """Such as `2027-03-09T09:00`."""
        return "T".join(self.texts.values())

    @property
    def texts(self) -> dict[Kind, str]:
        """In canonical form."""
        day, clock = self.day, self.clock
        texts = {Kind.DATE: day and day.isoformat(), Kind.TIME: clock and f"{clock:%H:%M}"}
        return {kind: text for kind, text in texts.items() if text}

    @property
    def shown(self) -> Message:
        if self.day and self.clock:
            return plain(datetime.combine(self.day, self.clock))
        return plain(self.day or shown(Kind.TIME, self.clock, None))


@dataclass(frozen=True, slots=True)
class Judgement:
    """A verdict with its grounds. All free text in it is redacted, but for `contacts`."""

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
    recording_unannounced: bool = False
    """Audio of a person was kept, and the agent did not say so."""
    open_questions: tuple[str, ...] = ()
    """What the business asked and was not told."""
    slots: tuple[Slot, ...] = ()
    """Those on offer that keep to the person's limits, soonest first."""
    contacts: tuple[Evidence, ...] = ()
    """The business's own e-mail addresses, and its numbers as E.164."""
    will_ring_back: bool = False

    @property
    def terms(self) -> EarlierTerms:
        return EarlierTerms(self.answer, self.price)

    @property
    def puts_off(self) -> bool:
        """Whether the business only asked to be rung later, which is no refusal."""
        return self.reason == "call_back"

    @property
    def may_have_agreed(self) -> bool:
        """Whether the call ordered, booked or held something, or may have."""
        return self.committed or self.verdict is Verdict.MAY_STAND


def verdict_label(verdict: Verdict) -> Message:
    return message(f"verdicts.label.{verdict}")

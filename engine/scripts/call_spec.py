"""What one call is for, as data. Instructions, checklist and verdict are drawn from this alone.

Every `str` that is a line is in the call's language, with the brief's values in place. A `Message`
is for the person, in whichever language they read.
"""

from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from muster.engine.briefs import Item
from muster.engine.errands import MOMENTS, Concession, Kind, Question, plain, shown
from muster.engine.scripts.assignment import Purpose
from muster.locales import Language, Message, message

UNKNOWN = "unknown"
"""What the agent reports for anything that did not come up."""


@dataclass(frozen=True, slots=True)
class Limit:
    must: tuple[str, ...] = ()
    low: Any = None
    high: Any = None

    def __bool__(self) -> bool:
        return bool(self.must) or self.low is not None or self.high is not None

    def holds(self, value: Any) -> bool:
        return (
            (not self.must or value in self.must)
            and (self.low is None or value >= self.low)
            and (self.high is None or value <= self.high)
        )

    def in_words(self, question: Question, currency: str | None) -> Message:
        """Such as `at most €30.00`."""
        kind = question.kind
        if self.must:
            answers = [shown(kind, each, None, question.options) for each in self.must]
            return message("verdicts.limit.one_of", answers=answers)
        when = kind in MOMENTS
        if self.low is None:
            key = "verdicts.limit.until" if when else "verdicts.limit.at_most"
            return message(key, value=shown(kind, self.high, currency))
        low = shown(kind, self.low, currency)
        if self.high is None:
            return message("verdicts.limit.from" if when else "verdicts.limit.at_least", value=low)
        if self.low == self.high:
            return plain(low)
        return message("verdicts.limit.between", low=low, high=shown(kind, self.high, currency))


@dataclass(frozen=True, slots=True)
class ConcessionStep:
    """A granted concession, and the limit that holds once it is played."""

    number: int
    concession: Concession
    limit: Limit
    line: str = ""
    used: Message | None = None
    """What the person is told if it was played."""


@dataclass(frozen=True, slots=True)
class ItemLines:
    """How one line of an order is asked for."""

    have: tuple[str, ...]
    """Whether they have it: one question for each of the item's choices."""
    want: str
    """The quantity, said once they have one of them."""


@dataclass(frozen=True, slots=True)
class Point:
    """A question as this call asks it. The fields from `line` on are filled in by `call_spec`."""

    question: Question
    limit: Limit = Limit()
    steps: tuple[ConcessionStep, ...] = ()
    after: str | None = None
    """The concession that has to be played before it is asked."""
    items: tuple[Item, ...] = ()
    line: str = ""
    """Empty for an order, and where the agent only notes what it hears."""
    values: tuple[str, ...] = ()
    """The brief's values in the line, as spoken: the street, the medicine, the day."""
    item_lines: tuple[ItemLines, ...] = ()
    """One for each of `items`."""
    goes_on: Limit = Limit()
    """Outside this the agent gives up. In a survey it can be wider than `limit`."""
    refusal: str = ""
    """What the agent then says."""
    wanted: str = ""
    """The quantity that the line asks for, as spoken, such as `20 tablets`."""
    fails: Message | None = None
    """What the person is told if the limit is broken, where the errand words that."""

    @property
    def name(self) -> str:
        return self.question.name

    @property
    def kind(self) -> Kind:
        return self.question.kind

    @property
    def needed(self) -> bool:
        """Whether there is no fit without an answer."""
        return bool(self.limit) or self.question.required


@dataclass(frozen=True, slots=True)
class Lines:
    """What the agent says apart from its questions. A line that this call lacks is empty."""

    opening: str
    """The first words: the AI disclosure and the request."""
    opening_recorded: str
    """The same, from a provider that keeps the audio."""
    request: str
    """What the call is about, without the disclosure."""
    read_back: str
    """How the read-back begins. The agent goes on with what is wanted and every figure."""
    confirm: str
    """The question after the read-back, or after a request to cancel."""
    commit: str
    """Orders or books, and gives the name and the callback number."""
    agreed: str
    """The ending after a commitment."""
    not_agreed: str
    """Every other ending."""
    sorry: str
    """The ending for a business that wants no more calls."""
    firm_price: str
    """Asks for a firm price after an estimate."""
    item_price: str
    too_dear: str
    no_use: str
    cancel: str = ""
    """What to cancel, and for whom. Said between the opening and `confirm`."""
    unasked: str = ""
    """The fact that every person who answers is told, straight after the opening."""
    find_out: str = ""
    """The reply to a question that the agent cannot answer."""
    other_slots: str = ""
    """Asks for further slots, once one has been named. Only a call that collects offers has it."""

    @property
    def refusals(self) -> tuple[str, ...]:
        """The reasons that the agent gives for giving up."""
        return self.too_dear, self.no_use


@dataclass(frozen=True, slots=True)
class FactIfAsked:
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class ResultField:
    """Its description is read by a provider's extraction and never spoken, so it is in English."""

    name: str
    description: str
    answers: tuple[str, ...] = ()
    """Empty for free text. `UNKNOWN` is always allowed too."""
    optional: bool = False
    """No verdict hangs on it, so it gives way where a provider has no room."""


@dataclass(frozen=True, slots=True)
class CallSpec:
    """Make one with `scripts.spec.call_spec`."""

    business: str
    language: Language
    locale: str
    """For the voice, such as `en-GB`."""
    zone: str
    today: date
    purpose: Purpose
    strategy: Literal["cascade", "survey"]
    currency: str | None
    """That of the price limit."""
    subject: str
    """What is wanted, as a read-back names it."""
    lines: Lines
    points: tuple[Point, ...]
    fields: tuple[ResultField, ...]
    values: tuple[str, ...] = ()
    """Every value of the brief that a line may speak before the commitment."""
    references: tuple[str, ...] = ()
    """The digits of the brief's part, order and drug numbers, which redaction has to keep."""
    day: date | None = None
    """The day that is asked for, where the brief fixes one."""
    like: str | None = None
    """The point that says what a price is for. Its first answer means the whole."""
    country: str | None = None
    name: str | None = None
    callback: str | None = None
    address: str | None = None
    """Where the commit line names one."""
    on_behalf_of: str | None = None
    facts: tuple[FactIfAsked, ...] = ()
    rules: tuple[str, ...] = ()
    """The errand's own instructions, with the brief's values in quotation marks."""
    private: tuple[str, ...] = ()
    """Every spoken value that points to the person: name, number, address, street, facts."""

    @property
    def can_commit(self) -> bool:
        """A trial says the commit line too, to no effect."""
        return bool(self.lines.commit) and self.purpose is not Purpose.TRIAL

    @property
    def steps(self) -> list[tuple[Point, ConcessionStep]]:
        return steps_in_order(self.points)

    @property
    def last_slot_point(self) -> Point | None:
        """The question after which `lines.other_slots` is said."""
        points = slot_points(self.points) if self.lines.other_slots else ()
        return max(points, key=self.points.index, default=None)

    def point_before(self, point: Point) -> Point | None:
        asked = [each for each in self.points[: self.points.index(point)] if each.line]
        return asked[-1] if asked else None

    def point(self, name: str | None) -> Point | None:
        return next((point for point in self.points if point.name == name), None)

    def fields_within(self, most: int) -> tuple[ResultField, ...]:
        """Without as many optional ones as it takes. These stand last, the most useful first."""
        return self.fields[: max(most, sum(not field.optional for field in self.fields))]


def slot_points(points: tuple[Point, ...]) -> tuple[Point, ...]:
    """Those whose answers make up a slot: the first that asks for a day, and for a time."""
    asked = [point for point in points if point.question.ask and point.needed]
    firsts = (next((p for p in asked if p.kind is kind), None) for kind in (Kind.DATE, Kind.TIME))
    return tuple(filter(None, firsts))


def steps_in_order(points: tuple[Point, ...]) -> list[tuple[Point, ConcessionStep]]:
    """Every concession, in the order in which they may be played."""
    pairs = [(point, step) for point in points for step in point.steps]
    return sorted(pairs, key=lambda pair: pair[1].number)

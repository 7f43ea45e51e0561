"""The errand file's format. It is a public promise: see docs/errand-files.md."""

from collections.abc import Collection, Mapping
from datetime import time
from enum import StrEnum
from itertools import chain
from typing import Annotated, Literal

from pydantic import (
    BeforeValidator,
    ConfigDict,
)
from pydantic import Field as Rule

from muster.discovery import words
from muster.engine.errands.placeholders import PLACEHOLDER, without_optional_parts
from muster.engine.errands.syntax import (
    FileTable,
    Name,
    Named,
    Several,
    Tag,
    Wording,
    Written,
    worded,
)
from muster.locales import Language, Text

MAX_RADIUS_KM = 50
MAX_QUESTIONS = 24
"""Nobody stays on the line for more. A provider may take fewer, which planning tells."""
MAX_ROWS = 8
_MOST_OPTIONS_LISTED = 30
CALL_FIELDS = ("answered_by", "finished", "declined", "do_not_call", "call_back_at", "notes")
PRICE_FIELDS = ("price_kind", "currency")
COMMIT_FIELDS = ("committed", "concession")


class Kind(StrEnum):
    """What a field, an answer or a concession holds."""

    TEXT = "text"
    ADDRESS = "address"
    CODE = "code"
    NUMBER = "number"
    MINUTES = "minutes"
    HOURS = "hours"
    WEEKS = "weeks"
    MONTHS = "months"
    MONEY = "money"
    YES_NO = "yes_no"
    CHOICE = "choice"
    DATE = "date"
    TIME = "time"
    DATETIME = "datetime"
    ITEMS = "items"


SPANS = frozenset({Kind.MINUTES, Kind.HOURS, Kind.WEEKS, Kind.MONTHS})
COUNTS = SPANS | {Kind.NUMBER}
MOMENTS = frozenset({Kind.DATE, Kind.TIME})
FIGURES = COUNTS | MOMENTS | {Kind.MONEY}
"""Answers of these kinds count only if they were heard."""


class Behaviour(StrEnum):
    """How a simulated business takes a call."""

    ANSWERS = "answers"
    NO_ANSWER = "no_answer"
    BUSY = "busy"
    VOICEMAIL = "voicemail"
    DECLINES = "declines"
    CALL_BACK = "call_back"
    DO_NOT_CALL = "do_not_call"
    DROPS = "drops"


def in_row(name: str, row: int) -> str:
    """The first row keeps the plain name, so that a brief of one row is an ordinary brief."""
    return name if row == 1 else f"{name}_{row}"


class Option(FileTable):
    name: Name
    de: str
    en: str
    also: Several[str] = ()
    """Other words for it: a person may type them, and a business may say them."""
    categories: Several[Tag] = ()
    window: tuple[time, time] | None = None
    weekends: bool | None = None
    """With `window`, this trade's own habits in place of those under `find`."""

    @property
    def label(self) -> Text:
        return Text(self.de, self.en)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, self.de, self.en, *self.also)


class Conditional(FileTable):
    needs: Name | None = None
    """Only with this field filled in, this concession played or this question answered."""
    on: Several[Name] = ()
    """The options of the field that `needs` names, if not all of them will do."""

    def holds(self, details: Mapping[str, object]) -> bool:
        """For a `needs` that names a field."""
        value = details.get(self.needs or "")
        return self.needs is None or (value in self.on if self.on else value is not None)


class Entry(Conditional):
    """What fields and questions have in common."""

    name: Name
    kind: Kind
    label: Wording
    options: Annotated[Named[Option], BeforeValidator(worded)] = ()
    options_from: Several[Name] = ()
    """Sets of options that come with Muster. Loading adds them to `options`."""
    required: bool = False
    default: Written | None = None
    each: Name | None = None
    """The list for each of whose rows it is repeated."""
    kind_from: Name | None = None
    """A choice between kinds, which the person makes."""

    def option(self, text: str) -> Option | None:
        """The option that goes by this name, in either language."""
        if not (wanted := words(text)):
            return None
        exact = (each for each in self.options if each.name == text)
        alike = (each for each in self.options if wanted in map(words, each.names))
        return next(chain(exact, alike), None)


class Field(Entry):
    """Something that the person fills in."""

    hint: Wording | None = None
    folded: bool = False
    remember: bool = False
    personal: bool = False
    """It points to the person, as an address does."""

    @property
    def finds_businesses(self) -> bool:
        return any(option.categories for option in self.options)

    @property
    def describes_person(self) -> bool:
        """It holds for one person only. Others may share an address."""
        return (self.remember or self.personal) and self.kind is not Kind.ADDRESS

    @property
    def is_typed(self) -> bool:
        """Whether it is a choice between too many to list them."""
        return len(self.options) > _MOST_OPTIONS_LISTED

    def for_row(self, row: int, neighbours: Collection[str]) -> "Field":
        """Its copy in a row of its list, whose fields are the `neighbours`."""
        if row == 1:
            return self
        names = {
            key: in_row(name, row)
            for key in ("name", "needs", "kind_from")
            if (name := getattr(self, key)) in neighbours
        }
        label = Text(*(f"{each.rstrip('?')} {row}" for each in (self.label.de, self.label.en)))
        return self.model_copy(update=names | {"label": label, "remember": False, "each": None})


class RowList(FileTable):
    """Several of a thing. The fields and questions with `each` are repeated for every row."""

    name: Name
    row: Wording
    """What one row is called on the form."""
    add: Wording
    """The button that adds a row."""
    most: Annotated[int, Rule(ge=2, le=MAX_ROWS)] = 5
    line: Wording | None = None
    """One row in words. The list's own placeholder gives every row in this way."""


class Question(Entry):
    """Something that the agent asks. Its name is that of the result field."""

    ask: Wording | None = None
    """Without it, the agent only notes what it hears."""
    must: Several[str] = ()
    at_least: Name | None = None
    at_most: Name | None = None
    equals: Name | None = None
    wants: Name | None = None
    """The field with the answer hoped for: a must for a yes or no, else the most it may be."""
    instead_of: Several[Name] = ()
    """It is asked only if one of these musts fails, and a yes to it makes up for them."""
    numbered: bool = False
    """Repeated, it is `answer_1`, `answer_2` rather than `answer`, `answer_2`."""
    reason: Name | None = None
    fails: Wording | None = None
    doubt: Name | None = None
    """The answer that makes the whole call unverified."""
    replies: Mapping[Name, Wording] = {}
    """What a simulated business says for each answer."""

    @property
    def answers(self) -> tuple[str, ...]:
        """The answers to choose from, best first. Empty for a figure or free text."""
        if self.kind in (Kind.YES_NO, Kind.ITEMS):
            return ("yes", "no")
        return tuple(option.name for option in self.options)

    @property
    def bounds(self) -> tuple[str, ...]:
        return tuple(name for name in (self.at_least, self.at_most, self.equals) if name)


class Concession(FileTable):
    """A step that the person may allow, which loosens the criterion of one question."""

    name: Name
    label: Wording
    hint: Wording | None = None
    kind: Kind | None = None
    relaxes: Name
    ask: Wording
    used: Wording

    @property
    def id(self) -> str:
        return self.name


class FindRules(FileTable):
    """Which businesses are wanted, and when those with unknown hours may be rung."""

    categories: Several[Tag] = ()
    services: Several[Name] = ()
    radius_km: Annotated[float, Rule(gt=0, le=MAX_RADIUS_KM)] = 5
    wishes: Several[Name] = ()
    open_at: Name | None = None
    window: tuple[time, time] = (time(10), time(17))
    weekends: bool = False
    whom: Literal["nearby", "any", "one"] = "nearby"
    """With `any` the form also offers to name one business, and with `one` the brief has to."""


class Ranking(FileTable):
    by: Several[str] = ()
    """Questions, the weightiest first. With a minus in front, more is better."""
    like: Name | None = None
    """Prices are compared only where this question got the same answer."""

    @property
    def names(self) -> list[str]:
        return [name.removeprefix("-") for name in self.by]


class FollowUp(FileTable):
    """The second call that books or holds what the first one found."""

    label: Wording
    request: Wording
    commit: Wording
    fit_label: Wording | None = None
    """What it is called once it has agreed, if not `Booked`."""
    asks: Several[Name] = ()
    needs: Mapping[Name, Written] = {}


class RehearsalRole(FileTable):
    """One simulated business. Whatever it leaves open, it answers favourably."""

    behaviour: Behaviour = Behaviour.ANSWERS
    answers: Mapping[Name, Written] = {}
    lacks: Several[str] = ()


class Variant(Conditional):
    """Changes to the errand for briefs with a certain detail. Its other keys are the errand's."""

    model_config = ConfigDict(extra="allow")

    name: Name
    needs: Name
    without: Several[str] = ()
    """The paths of what is left out, such as `questions.price`."""


class Errand(FileTable):
    """A kind of job. Make one with `parse_errand`."""

    id: str
    source: str = Rule(repr=False)
    language: Language | None = None
    """The only language that the file is written in."""
    title: Wording
    summary: Wording
    icon: Name = "phone"
    strategy: Literal["cascade", "survey"]
    subject: Wording
    request: Wording
    commit: Wording | None = None
    agreed: Wording | None = None
    not_agreed: Wording | None = None
    """The two endings, where the usual words about an order or a booking would be untrue."""
    rules: tuple[Wording, ...] = ()
    """What else the agent must keep to."""
    fit_label: Wording | None = None
    """What a good call is called, such as `Answered` or `Moved`."""
    undo: bool = True
    """Whether a call to cancel takes back what was agreed."""
    several: bool = False
    """Agreeing with one business does not rule out the next, as with waiting lists."""
    waiting_time: Name | None = None
    """The question whose answer stands in the printable record of whom the person has asked."""
    find: FindRules = FindRules()
    lists: Named[RowList] = ()
    fields: Named[Field] = ()
    questions: Named[Question]
    concessions: Named[Concession] = ()
    ranking: Ranking = Ranking()
    follow_up: FollowUp | None = None
    lasting_refusals: Several[Name] = ()
    """The reasons for a no that will still hold next week, so that nobody is asked again soon."""
    variants: Named[Variant] = ()
    rehearsal: tuple[RehearsalRole, ...] = ()

    def __hash__(self) -> int:
        return hash((self.id, self.source))

    @property
    def radius_km(self) -> float:
        return self.find.radius_km

    @property
    def commits(self) -> bool:
        """Whether its own call orders or books, and so needs a name and a callback number."""
        return self.commit is not None

    @property
    def commits_with(self) -> list[str]:
        """The fields that make its call commit, if they are filled in."""
        variants = () if self.commits else self.variants
        return [each.needs for each in variants if "commit" in (each.model_extra or ())]

    @property
    def price(self) -> Question | None:
        return next((each for each in self.questions if each.name == "price"), None)

    def only_finds_by(self, field: Field) -> bool:
        """Whether the field can stay empty once it is known whom to ring, as no line needs it."""
        if not field.finds_businesses:
            return False
        needed = {name for name, _ in PLACEHOLDER.findall(without_optional_parts(self.source))}
        return self.find.whom != "nearby" or field.name not in needed

    def field(self, name: str) -> Field:
        return {each.name: each for each in self.fields}[name]

    def row_fields(self, rows: RowList, row: int) -> list[Field]:
        own = {each.name: each for each in self.fields if each.each == rows.name}
        return [each.for_row(row, own) for each in own.values()]

    def question(self, name: str) -> Question:
        return {each.name: each for each in self.questions}[name]

    def concession(self, name: str) -> Concession:
        return {each.name: each for each in self.concessions}[name]

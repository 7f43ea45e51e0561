"""The errand file's format. It is a public promise: see docs/errand-files.md."""

from collections.abc import Mapping
from datetime import datetime, time
from enum import StrEnum
from typing import Annotated, Any, Literal, TypeVar
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, StringConstraints
from pydantic import Field as Rule
from pydantic_core import PydanticCustomError

from muster.discovery.model import Category, Search
from muster.discovery.text import words
from muster.locales import Text

MAX_RADIUS_KM = 50
MAX_QUESTIONS = 24
"""Nobody stays on the line for more. A provider may take fewer, which planning tells."""
MAX_WORDING = 400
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


def _named(tables: Any) -> Any:
    """`[fields.budget]` is the field named `budget`. The order in the file is kept."""
    if not isinstance(tables, dict):
        raise PydanticCustomError("dict_type", "a table")
    return [
        {**table, "name": name} if isinstance(table, dict) else table
        for name, table in tables.items()
    ]


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _written(value: Any) -> Any:
    """TOML's own numbers, dates and booleans, as a form would send them."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, dict | list) else str(value)


def _tidy(text: Text) -> Text:
    tidy = Text(" ".join(text.de.split()), " ".join(text.en.split()))
    if not all(0 < len(each) <= MAX_WORDING for each in (tidy.de, tidy.en)):
        raise PydanticCustomError("wording", "empty or too long")
    return tidy


T = TypeVar("T")
Named = Annotated[tuple[T, ...], BeforeValidator(_named)]
Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Tag = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_:]*=[A-Za-z0-9_:-]+$")]
Written = Annotated[str, BeforeValidator(_written)]
Wording = Annotated[Text, AfterValidator(_tidy)]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Option(Section):
    name: Name
    de: str
    en: str
    also: Several[str] = ()
    """Other words for it: a person may type them, and a business may say them."""
    categories: Several[Tag] = ()

    @property
    def label(self) -> Text:
        return Text(self.de, self.en)


class Conditional(Section):
    needs: Name | None = None
    """Only with this field filled in, this concession played or this question answered."""
    on: Several[Name] = ()
    """The options of the field that `needs` names, if not all of them will do."""


class Entry(Conditional):
    """What fields and questions have in common."""

    name: Name
    kind: Kind
    label: Wording
    options: Named[Option] = ()
    required: bool = False
    default: Written | None = None
    each: Name | None = None
    """The list for each of whose rows it is repeated."""
    kind_from: Name | None = None
    """A choice between kinds, which the person makes."""

    def option(self, text: str) -> Option | None:
        """The option that goes by this name, in either language."""
        wanted = words(text)
        for option in self.options:
            if wanted in map(words, (option.name, option.de, option.en, *option.also)):
                return option
        return None


class Field(Entry):
    """Something that the person fills in."""

    hint: Wording | None = None
    folded: bool = False
    remember: bool = False
    personal: bool = False
    """It points to the person, as an address does."""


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


class Concession(Section):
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


class FindRules(Section):
    """Which businesses are wanted, and when those with unknown hours may be rung."""

    categories: Several[Tag] = ()
    services: Several[Name] = ()
    radius_km: Annotated[float, Rule(gt=0, le=MAX_RADIUS_KM)] = 5
    wishes: Several[Name] = ()
    open_at: Name | None = None
    window: tuple[time, time] = (time(10), time(17))
    weekends: bool = False


class Ranking(Section):
    by: Several[str] = ()
    """Questions, the weightiest first. With a minus in front, more is better."""
    like: Name | None = None
    """Prices are compared only where this question got the same answer."""

    @property
    def names(self) -> list[str]:
        return [name.removeprefix("-") for name in self.by]


class FollowUp(Section):
    """The second call that books or holds what the first one found."""

    label: Wording
    request: Wording
    commit: Wording
    asks: Several[Name] = ()
    needs: Mapping[Name, Written] = {}


class Role(Section):
    """One simulated business. Whatever it leaves open, it answers favourably."""

    behaviour: Behaviour = Behaviour.ANSWERS
    answers: Mapping[Name, Written] = {}
    lacks: Several[str] = ()


class Errand(Section):
    """A kind of job. Make one with `parse_errand`."""

    id: str
    source: str = Rule(repr=False)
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
    fields: Named[Field] = ()
    questions: Named[Question]
    concessions: Named[Concession] = ()
    ranking: Ranking = Ranking()
    follow_up: FollowUp | None = None
    lasting_refusals: Several[Name] = ()
    """The reasons for a no that will still hold next week, so that nobody is asked again soon."""
    rehearsal: tuple[Role, ...] = ()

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
    def price(self) -> Question | None:
        return next((each for each in self.questions if each.name == "price"), None)

    def field(self, name: str) -> Field:
        return {each.name: each for each in self.fields}[name]

    def question(self, name: str) -> Question:
        return {each.name: each for each in self.questions}[name]

    def concession(self, name: str) -> Concession:
        return {each.name: each for each in self.concessions}[name]

    def search(
        self,
        details: Mapping[str, object],
        radius_m: int,
        *,
        zone: str | None = None,
        favourites: frozenset[str] = frozenset(),
    ) -> Search:
        """What to look for. Where a choice of business is left open, every option counts."""
        wanted = details.get(self.find.open_at or "")
        return Search(
            categories=self._categories(details),
            radius_m=radius_m,
            services=self.find.services,
            wishes=tuple(str(details[name]) for name in self.find.wishes if details.get(name)),
            favourites=favourites,
            wanted_at=(
                datetime.fromisoformat(str(wanted)).replace(tzinfo=ZoneInfo(zone))
                if wanted and zone
                else None
            ),
            cautious_window=self.find.window,
            cautious_days=frozenset(range(7 if self.find.weekends else 5)),
        )

    def _categories(self, details: Mapping[str, object]) -> tuple[Category, ...]:
        tags = list(self.find.categories)
        for field in self.fields:
            chosen = field.option(str(details.get(field.name, "")))
            for option in (chosen,) if chosen else field.options:
                tags += option.categories
        return tuple((tag.partition("=")[0], tag.partition("=")[2]) for tag in dict.fromkeys(tags))

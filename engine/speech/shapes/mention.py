"""A figure as it occurs in a sentence."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from enum import Enum, auto
from functools import cache

from muster.engine.model.report import Turn

Reading = Decimal | time | date

START = r"(?<![\w.,:/])"
"""A number starts here, and this is not the middle of one."""
END = r"(?![\w/]|[.,:]\d)"


class Kind(Enum):
    PRICE = auto()
    QUANTITY = auto()
    MINUTES = auto()
    TIME = auto()
    DATE = auto()
    BARE = auto()
    """A number without a unit. The words around it, or the question before it, may give it one."""
    OTHER = auto()
    """A house number, a strength, a figure that no longer applies."""


class Role(Enum):
    TOTAL = auto()
    ITEM = auto()
    FEE = auto()
    ASIDE = auto()
    """A figure beside the point, such as when to call back, or what it costs on some condition."""


@dataclass(slots=True, eq=False)
class Mention:
    kind: Kind
    readings: frozenset[Reading] = frozenset()
    """What it can mean: 7:30 and 19:30 for `halb acht`, both ends for a range of prices."""
    currency: str | None = None
    firm: bool = True
    text: str = ""
    start: int = 0
    end: int = 0
    before: str = ""
    """The words of its clause, back to the previous figure."""
    after: str = ""
    turn: Turn | None = None
    role: Role | None = None
    subject: frozenset[str] = frozenset()
    """The words that say what is priced or counted."""
    negated: bool = False
    corrects: bool = False
    unclear: bool = False
    """It stands among words that are not understood, so it may be no answer at all."""
    added: bool = False
    """It comes on top of what was said before."""
    included: bool = False
    each: bool = False
    """It is the price of one, where the total was asked for."""

    @property
    def top(self) -> Decimal:
        """The greatest amount that it can mean."""
        return max(each for each in self.readings if isinstance(each, Decimal))

    @property
    def is_moment(self) -> bool:
        return self.kind in (Kind.TIME, Kind.DATE)

    @property
    def by_business(self) -> bool:
        return self.turn is not None and self.turn.speaker == "business"

    def agrees_with(self, other: "Mention") -> bool:
        return self.kind is other.kind and not self.readings.isdisjoint(other.readings)


Reader = Callable[[re.Match[str]], Mention | None]
Shape = tuple[str, Reader] | tuple[str, Reader, str]
"""A verbose pattern for text in digits, and what a match means. None passes the match over.

A long pattern may add a short one that every match contains. Most calls then never compile it.
"""


def mention(kind: Kind, *readings: Reading, currency: str | None = None) -> Mention:
    return Mention(kind, frozenset(readings), currency)


def other(_: re.Match[str]) -> Mention:
    return Mention(Kind.OTHER)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE)


def find(text: str, shapes: Iterable[Shape]) -> list[Mention]:
    """The mentions in their order. Where two shapes want the same words, the first has them."""
    found = []
    for pattern, read, *needs in shapes:
        if needs and not _compiled(needs[0]).search(text):
            continue
        for match in _compiled(pattern).finditer(text):
            if figure := read(match):
                figure.text, (figure.start, figure.end) = match[0], match.span()
                text = text[: figure.start] + "#" * len(match[0]) + text[figure.end :]
                found.append(figure)
    return sorted(found, key=lambda figure: figure.start)

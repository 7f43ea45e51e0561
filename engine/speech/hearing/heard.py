"""Whether the transcript bears out a figure that the agent reported.

A figure is heard when the business said it, or said yes to the agent's reading it back, and did
not take it back later. Both languages are always understood. `language` only settles words that
they share.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from functools import cache, lru_cache

from muster.engine.model.report import Turn
from muster.engine.speech.hearing.dialogue import Dialogue
from muster.engine.speech.shapes.mention import Kind, Mention, Reading
from muster.locales import LANGUAGES, Language

_ANY_DAY = date(2000, 1, 1)
"""Stands for today where no date is asked about."""


@dataclass(frozen=True, slots=True)
class Heard:
    turn: Turn
    """The business's own turn, or else the read-back that it affirmed."""
    firm: bool
    """False if it was hedged, is one end of a range, or has a fee still to come on top."""
    currency: str | None = None


def heard_price(
    amount: Decimal, turns: Sequence[Turn], language: Language, *, part: bool = False
) -> Heard | None:
    """The price of the whole. With `part`, that of an item or a fee will do as well."""
    bill = _follow(tuple(turns), language, _ANY_DAY).bill
    prices = bill.prices if part else [each for each in bill.whole() if not each.unclear]
    return _among(prices, amount) if amount > 0 else None


def heard_quantity(n: int | Decimal, turns: Sequence[Turn], language: Language) -> Heard | None:
    """A count of things or people, or of months where the agent asked how many."""
    return _heard(Kind.QUANTITY, Decimal(n), turns, language)


def heard_minutes(n: int | Decimal, turns: Sequence[Turn], language: Language) -> Heard | None:
    """A duration, however it was put. A range bears out its upper end only."""
    return _heard(Kind.MINUTES, Decimal(n), turns, language)


def heard_time(time: time, turns: Sequence[Turn], language: Language) -> Heard | None:
    """`Halb acht` bears out 7:30 and 19:30, unless the conversation says which."""
    return _heard(Kind.TIME, time.replace(tzinfo=None), turns, language)


def heard_date(date: date, turns: Sequence[Turn], language: Language, today: date) -> Heard | None:
    """`today` is the day of the call where the business is."""
    return _heard(Kind.DATE, date, turns, language, today)


@cache
def warm_up() -> None:
    """Compile the patterns now. They take 50 ms, which the next call would otherwise wait for."""
    for language in LANGUAGES:
        turns = (Turn("agent", "Total?"), Turn("business", "Two, 28 Euro 50, 40 min, 7 pm. Ja."))
        heard_price(Decimal(1), turns, language)


def _heard(
    kind: Kind, figure: Reading, turns: Sequence[Turn], language: Language, today: date = _ANY_DAY
) -> Heard | None:
    return _among(_follow(tuple(turns), language, today).tally.standing(kind), figure)


# A verdict asks about many figures of one call.
_follow = lru_cache(maxsize=2)(Dialogue)


def _among(mentions: Iterable[Mention], figure: Reading) -> Heard | None:
    for each in reversed(list(mentions)):
        if figure in each.readings and each.turn is not None:
            return Heard(each.turn, each.firm, each.currency)
    return None

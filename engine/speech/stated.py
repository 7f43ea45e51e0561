"""Reading the figures in the agent's result, which holds them as they were said."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from muster.engine.speech import cues
from muster.engine.speech.numerals import in_digits
from muster.engine.speech.shapes import amounts, clock
from muster.engine.speech.shapes.mention import Kind, Mention, find

_LONGEST = 200
_NEGATIVE = re.compile(r"^\W*-\s?[€£$]?\d|[a-z:] -[€£$]?\d|(?<!plus )\bminus\b|\bnegative?\b")
_SPAN = re.compile(r" ?(?:-|bis(?: zu)?|to|und|and) ?")
_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}([.,])\d{3}(?![.,]?\d)")
_TIMES = re.compile(r"\d ?(?:x|×|mal\b|times\b)")
_PriceKind = Literal["exact", "estimate", "range"]
_GROUPS_WITH = {"EUR": ".", "GBP": ",", "USD": ","}


@dataclass(frozen=True, slots=True)
class StatedPrice:
    low: Decimal
    high: Decimal
    kind: _PriceKind
    currency: str | None = None


def read_price(text: str) -> StatedPrice | None:
    """Read `28 Euro 50`, `about 30` or `280-320`. Anything doubtful, or not above 0, gives None."""
    text, found = _figures(text)
    prices = [each for each in found if _is_amount(each, text)]
    values = [_value(each) for each in prices]
    currencies = {each.currency for each in prices} - {None}
    if not values or min(values) <= 0 or len(currencies) > 1 or _TIMES.search(text):
        return None
    currency = next(iter(currencies), None)
    # `1.234` is a thousand times more in German than in English. Only a currency can say which.
    if any(mark != _GROUPS_WITH.get(currency or "") for mark in _THOUSANDS.findall(text)):
        return None
    if len(prices) == 2 and _is_range(text, *prices):
        return StatedPrice(values[0], values[1], "range", currency)
    if len(prices) > 1 or (prices[0].kind is Kind.BARE and len(found) > 1):
        return None
    kind: _PriceKind = "estimate" if _is_open(prices[0], text) else "exact"
    return StatedPrice(values[0], values[0], kind, currency)


def read_number(text: str) -> Decimal | None:
    """Read a count or a number of minutes. A range gives its upper end."""
    text, found = _figures(text)
    if text in ("ein", "eine", "einen"):
        return Decimal(1)
    if not found or any(
        each.kind not in (Kind.BARE, Kind.QUANTITY, Kind.MINUTES) for each in found
    ):
        return None
    if _THOUSANDS.search(text) or re.search(r"\d \d", found[-1].text):
        return None
    if len(found) == 1 or (len(found) == 2 and _is_range(text, *found)):
        value = _value(found[-1])
        return Decimal(int(value)) if value % 1 == 0 else value.normalize()
    return None


def _figures(text: str) -> tuple[str, list[Mention]]:
    if len(text) > _LONGEST:
        return "", []
    text = re.sub(r"(?<=\d)-?ish\b", " ish", in_digits(text))
    text = re.sub(r"(?<![\d.,])(\d{1,3}) (\d{3})\b", r"\1'\2", text)
    if _NEGATIVE.search(text) or cues.NEGATION.within(cues.HARMLESS.removed_from(text)):
        return text, []
    found = find(text, [*clock.TIMES[2:], *amounts.PRICES, *clock.DURATIONS, *amounts.NUMBERS])
    unread = sum(map(str.isdigit, text)) - sum(
        char.isdigit() for each in found for char in each.text
    )
    return text, [] if unread else found


def _is_amount(figure: Mention, text: str) -> bool:
    """Not the 20 in `8,99 Euro für 20 Tabletten`."""
    counts = figure.text.isdigit() and cues.names_something(text[figure.end :])
    return figure.kind is Kind.PRICE or (figure.kind is Kind.BARE and not counts)


def _is_open(price: Mention, text: str) -> bool:
    before, after = text[: price.start], text[price.end :]
    return (
        cues.HEDGE.within(text)
        or cues.BOUND.closes(before)
        or cues.RATE.within(text)
        or (cues.ADDED.within(text) and cues.FEE.within(text))
        or before.strip() in ("so", "<", ">")
        or after.strip() in ("+", "?")
    )


def _value(figure: Mention) -> Decimal:
    (value,) = figure.readings
    assert isinstance(value, Decimal)
    return value


def _is_range(text: str, low: Mention, high: Mention) -> bool:
    gap = text[low.end : high.start]
    needs_between = gap.strip() in ("und", "and") and not re.search("zwischen|between", text)
    return bool(_SPAN.fullmatch(gap)) and not needs_between and _value(low) < _value(high)

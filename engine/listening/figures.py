"""Finding the figures in text that is written in the shared notation."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from muster.engine.errands import MOMENTS, Kind

Readings = Mapping[Kind, tuple[Any, ...]]

_NUMBER = r"\d{1,3}(?:[.,]\d{3})+(?:[.,]\d\d?)?(?!\d)|\d{1,7}(?:[.,]\d\d?)?(?!\d)"
_CURRENCY = "EUR|GBP|USD|CHF"
_MINUTES = {"MIN": 1, "HOUR": 60, "DAY": 1440, "WEEK": 10080, "MONTH": 43800, "YEAR": 525600}
_PER = {Kind.MINUTES: 1, Kind.HOURS: 60, Kind.WEEKS: 10080, Kind.MONTHS: 43800}
_AHEAD = r"(?:[DW]\d|IN \d{1,3} (?:DAY|WEEK))"
_PAST_YEAR = r",? (?:19 ?[6-9]\d|19[0-5]\d|20[01]\d|202[0-5]|[3-9]\d)\b(?![.,:]\d| [A-Z])"
_OF_MONTH = rf"(?:ON )?\d\d?TH(?: M\d\d?(?:{_PAST_YEAR}|,? 20[23]\d\b)?)?"
_ALONE = r"(?![.,:]?\d| (?:[A-Z]{3,}\b))"
_SHAPES = {
    # Telephone numbers, postcodes and the like.
    "other": r"\+[\d ]+|\d+(?: TO \d+){2,}|(?:\d+ ){0,3}0\d{2,}[\d /-]*|\d{8,}|\d+(?: \d+){3,}"
    r"|[\d.,]+ UNIT|\d+(?:ern?|s)\b",
    "day": rf"(?:(?:{_AHEAD},? )?(?:NEXT |LATER )?WD\d(?: {_AHEAD})?|{_AHEAD})"
    rf"(?:,? {_OF_MONTH})?|{_OF_MONTH}",
    "clock": r"(?:[AP]M )?(?:AT )?@?\d\d?:\d\d(?: [AP]M)?|(?:AT )?\d\d?(?:[. ]\d\d)? [AP]M"
    rf"|[AP]M (?:AT )?\d\d?(?:[. ]\d\d)?{_ALONE}",
    "span": rf"(?:{_NUMBER}) (?:{'|'.join(_MINUTES)})\b(?:(?<=HOUR) \d\d?(?: MIN|{_ALONE}))?",
    "packs": r"(?:\d{1,4} )?PACK OF \d{1,4}(?: PIECE| DOSE)?|\d{1,4} (?:PACK|PIECE|DOSE|PEOPLE)",
    "money": rf"(?:AT )?(?:(?:\d{{1,4}} (?=\d\d ))?(?:{_NUMBER}) (?:{_CURRENCY})"
    rf"(?: \d\d? CENT| \d\d{_ALONE})?|(?:{_CURRENCY}) (?:{_NUMBER})|\d\d? CENT)",
    "bare": rf"(?:AT )?(?:\d \d\d \d\d{_ALONE}|\d{{1,4}} \d\d{_ALONE}|(?:{_NUMBER})(?![a-z]))",
}
_FIGURE = re.compile(
    r"(?<![\w.,:])(?:" + "|".join(f"(?P<{name}>{shape})" for name, shape in _SHAPES.items()) + ")"
)
_FIRST_HOUR = 6
"""No business means one to five in the morning."""
_DAYS_AHEAD = 370


@dataclass(frozen=True, slots=True)
class Figure:
    """A number as it was said. `7 30` has two readings as a price and two as a time."""

    start: int
    end: int
    readings: Readings
    marked: bool = True
    """Its own words show its kind. Otherwise only its place in the call can."""
    unit: str = ""
    """A currency, `PIECE`, `DOSE`, `PACK`, `PEOPLE`, or `PAST`. `WD` is a weekday alone, and `TH`
    a day without its month."""
    low: Readings = field(default_factory=dict)
    """The lower end, where this is the upper end of a range."""

    def values(self, kind: Kind) -> tuple[Any, ...]:
        return self.readings.get(kind, ())

    def is_a_sum(self, text: str) -> bool:
        """Whether it has a currency or written cents in `text`, the clause that it is in."""
        cents = re.fullmatch(r"\d+[.,]\d\d", text[self.start : self.end])
        return Kind.MONEY in self.readings and bool(cents or (self.marked and self.unit))

    @property
    def all_values(self) -> set[Any]:
        return {value for values in self.readings.values() for value in values}

    @property
    def is_a_moment(self) -> bool:
        """Its own words make it a day or a time."""
        return self.marked and not MOMENTS.isdisjoint(self.readings)

    @property
    def is_time_or_price(self) -> bool:
        """As "at twelve fifty" is. Only the question that it answers can tell."""
        return self.marked and {Kind.TIME, Kind.MONEY} <= self.readings.keys()

    @property
    def is_bare_clock(self) -> bool:
        """As 845 is, where a recogniser leaves the colon out."""
        return Kind.TIME in self.readings and any(n >= 100 for n in self.values(Kind.NUMBER))

    @property
    def is_plain(self) -> bool:
        """A whole number or an ordinal without a unit, which could be anything."""
        return not self.marked and not self.readings.keys().isdisjoint((Kind.NUMBER, Kind.DATE))


def find_figures(text: str, today: date) -> list[Figure]:
    found: list[Figure] = []
    for match in _FIGURE.finditer(text):
        readings, unit, marked = _read(match, today)
        figure = Figure(*match.span(), readings, marked, unit)
        low = found[-1] if found and text[found[-1].end : figure.start] == " TO " else None
        if low and low.readings.keys() & readings.keys():
            found[-1] = _range(low, figure)
        elif readings:
            found.append(figure)
    return found


def in_month(day: int, month: int, today: date) -> frozenset[date]:
    return frozenset(_days(f"{day}TH M{month}", today))


def _range(low: Figure, high: Figure) -> Figure:
    """In `from £20 to 25` the lower end has the unit, and in `20 to 25 minutes` the upper."""
    kinds = low.readings if low.marked and not high.marked else high.readings
    readings = {kind: high.values(kind) for kind in kinds if kind in high.readings}
    if Kind.MONEY in readings:
        readings[Kind.MONEY] += low.values(Kind.MONEY)  # Either end is borne out, as an estimate.
    marked = low.marked or high.marked
    return Figure(low.start, high.end, readings, marked, high.unit or low.unit, low.readings)


def _read(match: re.Match[str], today: date) -> tuple[Readings, str, bool]:
    """The readings, the unit, and whether the words show the kind."""
    said, numbers = match[0], re.findall(_NUMBER, match[0])
    match match.lastgroup:
        case "day" if not re.fullmatch(r"W\d", said):  # A week is no day, and replaces none.
            unit = "WD" if re.fullmatch(r"WD\d", said) else ""
            unit = "TH" if re.fullmatch(r"(?:ON )?\d+TH", said) else unit
            unit = "PAST" if re.search(rf"M\d+{_PAST_YEAR}", said) else unit
            return {Kind.DATE: tuple(_days(said, today))}, unit, not re.fullmatch(r"\d+TH", said)
        case "clock":
            return {Kind.TIME: _times(said)}, "", True
        case "span":
            return _spans(numbers, said.split()[1]), "", True
        # "The pack of 20" counts nothing, unless packs have been spoken of.
        case "packs" if said[0].isdigit() or "PACK" in match.string[: match.start()]:
            counts = [int(_decimal(each)) for each in numbers]
            unit = "DOSE" if "OF" in said else said.split()[-1]
            return {Kind.NUMBER: (math.prod(counts), *counts[:-1])}, unit, True
        case "money":
            currency = "".join(re.findall(_CURRENCY, said))
            amounts = _amounts(said, numbers) if currency else (_amount(numbers) / 100,)
            return {Kind.MONEY: amounts}, currency, True
        case "bare" if said.startswith("AT") and _times(said):
            amounts = _amounts(said.removeprefix("AT "), numbers)
            return {Kind.TIME: _times(said), Kind.MONEY: amounts}, "", True
        case "bare":
            return _bare(said, numbers), "", False
    return {}, "", False


def _bare(said: str, numbers: list[str]) -> Readings:
    amount = _amount(numbers)
    readings: dict[Kind, tuple[Any, ...]] = {Kind.MONEY: _amounts(said, numbers)}
    clock = re.fullmatch(r"(?:AT )?(\d\d?)(?:[. ](\d\d)|([0-5][05]))?", said)
    if clock and (times := _times(" ".join(filter(None, clock.groups())))):
        readings[Kind.TIME] = times
    if len(numbers) == 1 and amount % 1 == 0:
        readings |= dict.fromkeys((Kind.NUMBER, *_PER), (int(amount),))
    return readings


def _decimal(number: str) -> Decimal:
    """Three digits after a point or a comma are thousands, in either language."""
    *groups, last = re.split("[.,]", number)
    if groups and len(last) < 3:
        return Decimal(f"{''.join(groups)}.{last}")
    return Decimal("".join((*groups, last)))


def _amounts(said: str, numbers: list[str]) -> tuple[Decimal, ...]:
    """A price said as "one eighty nine" is 1.89 or 189."""
    hundreds = re.fullmatch(rf"\d \d\d(?: (?:{_CURRENCY}))?", said)
    return (_amount(numbers), *([_decimal("".join(numbers))] if hundreds else []))


def _amount(numbers: list[str]) -> Decimal:
    """Of several numbers in a row, the last is the cents."""
    *whole, last = numbers
    return _decimal("".join(whole)) + _decimal(last) / 100 if whole else _decimal(last)


def _spans(numbers: list[str], unit: str) -> Readings:
    minutes = _decimal(numbers[0]) * _MINUTES[unit] + sum(map(_decimal, numbers[1:]))
    readings: dict[Kind, tuple[Any, ...]] = {}
    for kind, per in _PER.items():
        count = minutes / per
        if count % 1 == 0:
            readings[kind] = (int(count),)
        elif kind is Kind.WEEKS and unit in ("DAY", "MONTH", "YEAR"):
            # Three months are twelve weeks to one person, and thirteen to another.
            rough = [int(minutes / _MINUTES["MONTH"] * 4)] if unit != "DAY" else []
            readings[kind] = (round(count), int(count), int(count) + 1, *rough)
    if _MINUTES[unit] > _MINUTES["DAY"]:
        return {kind: readings[kind] for kind in (Kind.WEEKS, Kind.MONTHS) if kind in readings}
    return readings


def _times(said: str) -> tuple[time, ...]:
    written, *rest = re.findall(r"\d+", said)
    hour, minute = int(written), int(rest[0]) if rest else 0
    if hour > 23 or minute > 59:
        return ()
    if hour > 12 or (written.startswith("0") and "PM" not in said) or "AM" in said:
        hours = [hour]
    elif "PM" in said or hour < _FIRST_HOUR or hour == 12:
        hours = [hour % 12 + 12]
    else:
        hours = [hour, hour + 12]
    return tuple(time(each, minute) for each in hours)


def _days(said: str, today: date) -> Iterator[date]:
    """The days that fit every part, such as `WD3 4TH M3`. Without a month, only the nearest."""
    marks = dict(re.findall(r"\b(WD|D|W|M)(\d+)", said))
    number = re.search(r"(\d+)TH", said)
    span = re.search(r"IN (\d+) (\w+)", said)
    if span:
        marks["D"] = str(int(span[1]) * (7 if span[2] == "WEEK" else 1))
    # "Next Friday" is this week's to some, and "Monday" said on a Monday may be either.
    horizon = 14 if "NEXT" in said or "W" in marks else 8
    horizon = _DAYS_AHEAD if number or span else horizon
    start, horizon = (7, 15) if "LATER" in said else (1 if "NEXT" in said else 0, horizon)
    for ahead in range(start, horizon):
        day, week = today + timedelta(ahead), (ahead + today.weekday()) // 7
        facts = {"WD": day.weekday(), "D": ahead, "W": week, "M": day.month}
        fits = all(facts[mark] == int(value) for mark, value in marks.items())
        if fits and (not number or day.day == int(number[1])):
            yield day
            if number and (marks or ahead > 31):
                return

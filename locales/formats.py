"""Money, dates, distances and lists as a locale writes them.

| Value     | Styles besides the default                              |
|-----------|---------------------------------------------------------|
| datetime  | `time`, `weekday`, `day` (3 March), `date` (with year)  |
| date      | `weekday`, `day`, `month`, `date`                       |
| timedelta | `ago` (2 hours ago)                                     |
| number    | `distance` (from metres), `plain` (no digit grouping)   |
| text      | `country` (its name, from a code such as `FR`)          |
| list      | `or`, `commas`                                          |
"""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Any

from babel import Locale, UnknownLocaleError, dates, lists, numbers, units

from muster.locales.distances import METRES_PER_FOOT, METRES_PER_MILE, uses_miles

_HOME_TERRITORY = {"de": "DE", "en": "GB"}
_NAMES = {"weekday": "EEEE", "month": "LLLL"}
_SKELETONS = {"day": "MMMMd", "date": "yMMMMd"}


@cache
def locale_for(language: str, territory: str | None) -> Locale:
    try:
        return Locale(language, territory or _HOME_TERRITORY[language])
    except (UnknownLocaleError, ValueError):
        return Locale(language, _HOME_TERRITORY[language])


def series(items: list[str], style: str | None, locale: Locale) -> str:
    if style == "commas":
        return ", ".join(items)
    return lists.format_list(items, "or" if style == "or" else "standard", locale)


def scalar(value: Any, style: str | None, locale: Locale) -> str:
    """Format a value that `messages.encode` has tagged."""
    match value:
        case {"money": amount, "currency": currency}:
            return numbers.format_currency(Decimal(amount), currency, locale=locale)
        case {"decimal": number}:
            return numbers.format_decimal(Decimal(number), locale=locale)
        case {"datetime": moment}:
            return _moment(datetime.fromisoformat(moment), style, locale)
        case {"date": day}:
            return _day(date.fromisoformat(day), style, locale)
        case {"time": clock}:
            return dates.format_time(time.fromisoformat(clock), "short", locale=locale)
        case {"seconds": seconds} if style == "ago":
            since = timedelta(seconds=-max(seconds, 60))
            return dates.format_timedelta(since, threshold=1, add_direction=True, locale=locale)
        case {"seconds": seconds}:
            return dates.format_timedelta(timedelta(seconds=seconds), threshold=1.5, locale=locale)
    if style == "country":
        return str(locale.territories.get(value, value))
    if style == "distance":
        return _distance(value, locale)
    return numbers.format_decimal(value, locale=locale, group_separator=style != "plain")


def _day(day: date, style: str | None, locale: Locale) -> str:
    if style in _NAMES:
        return dates.format_date(day, _NAMES[style], locale=locale)
    if style is None:
        return f"{_day(day, 'weekday', locale)}, {_day(day, 'day', locale)}"
    return dates.format_skeleton(_SKELETONS[style], datetime.combine(day, time()), locale=locale)


def _moment(moment: datetime, style: str | None, locale: Locale) -> str:
    """A moment is shown in the offset that it carries, never in the server's zone."""
    clock = dates.format_time(moment.time(), "short", locale=locale)
    if style == "time":
        return clock
    day = _day(moment.date(), style, locale)
    return day if style else f"{day}, {clock}"


def _distance(metres: float, locale: Locale) -> str:
    if uses_miles(locale.territory):
        if (feet := metres / METRES_PER_FOOT) < 995:
            return _measure(round(feet, -1), "length-foot", locale)
        return _measure(round(metres / METRES_PER_MILE, 1), "length-mile", locale)
    if metres < 995:
        return _measure(round(metres, -1), "length-meter", locale)
    return _measure(round(metres / 1000, 1), "length-kilometer", locale)


@cache
def _measure(amount: float, unit: str, locale: Locale) -> str:
    return units.format_unit(amount, unit, "short", locale=locale)

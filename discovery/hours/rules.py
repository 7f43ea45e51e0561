"""An `opening_hours` value as a list of rules.

The library checks the grammar, matches dates and knows the sun. It is asked about one rule at a
time, because over a whole value it misreads holidays, comments and hours past midnight.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from muster.discovery.hours.holidays import Site
from muster.discovery.hours.repair import DAY, repair
from muster.discovery.model import OpenState

if TYPE_CHECKING:
    from opening_hours import OpeningHours

DAY_MINUTES = 24 * 60
# OpenStreetMap allows 255 characters. A list may spell the days out.
_MAX_LENGTH = 500
# Of an open end such as `18:00+`, this much is trusted. The rest of the evening is unknown.
_TRUSTED_MINUTES = 120
_EVENING, _END_OF_NIGHT = 17 * 60, 27 * 60

_SUN = r"(?:sunrise|sunset|dawn|dusk)"
_TIME = rf"(?:\d\d?:\d\d|{_SUN}|\({_SUN}[+-]\d\d:\d\d\))"
_SPAN = rf"(?<!\d){_TIME}(?:-{_TIME}\+?|\+)"
# A comma after one of these starts another rule. Elsewhere it belongs to a list of days.
_ENDINGS = (r":\d\d", r'[+")]', "off", "open", "unknown", "sunset", "dusk")
_AFTER_RULE = "(?:" + "|".join(f"(?<={ending})" for ending in _ENDINGS) + ")"
_RULE = re.compile(
    rf"""(?P<days>[^;|"]*?) \ ?
         (?P<spans>{_SPAN}(?:[,\ ]{_SPAN})*)? \ ?
         (?P<state>open|off|unknown)? \ ?
         (?P<comment>"")? \ ?
         (?P<next>;|\|\||$|{_AFTER_RULE},)\ ?""",
    re.VERBOSE,
)
_TIMES_FIRST = re.compile(rf"({_SPAN}(?:,{_SPAN})*) ({DAY}(?:[,-]{DAY})*)(?:[;, ]|$)")
_MISSING_SEMICOLON = re.compile(rf"(:\d\d|{DAY} off) (?={DAY})")
_STRAY_SEMICOLON = re.compile(rf"({DAY} {_SPAN});(?={_SPAN}(?:[;,]|$))")
_HOLIDAY = re.compile(r"(PH|SH)(?: ?([+-]\d{1,2}) days?)?")
_HOLIDAY_ON_WEEKDAYS = re.compile(rf"{_HOLIDAY.pattern} (?=Mo|Tu|We|Th|Fr|Sa|Su)")

Holidays = Callable[[str, date], bool]
"""Whether a day is taken for a public (`PH`) or school (`SH`) holiday."""

Span = tuple[int, int, OpenState]
"""Minutes from midnight. The end may lie in the next day."""


@dataclass(frozen=True, slots=True)
class Rule:
    days: str
    spans: tuple[str, ...]
    state: OpenState
    joined_by: str
    """`;` replaces earlier rules on its days, `,` adds to them, and `||` fills their gaps."""

    def applies(self, day: date, holidays: Holidays) -> bool:
        days = self.days
        if "H" in days:
            days = _without_holidays(days, day, holidays)
        return not days or _selects(days, day)

    def times(self, day: date, site: Site) -> Iterator[Span]:
        if not self.spans:
            yield 0, DAY_MINUTES, self.state
        for span in self.spans:
            minutes = [_minute(each, day, site) for each in re.findall(_TIME, span)]
            if None in minutes:
                yield 0, DAY_MINUTES, OpenState.UNKNOWN
                continue
            start, *ends = (minute or 0 for minute in minutes)
            end = ends[0] if ends else start + _TRUSTED_MINUTES
            if end <= start:
                end += DAY_MINUTES
            yield start, end, self.state
            if span.endswith("+") and self.state is not OpenState.CLOSED:
                late = end >= DAY_MINUTES if ends else start >= _EVENING
                yield end, max(end, _END_OF_NIGHT if late else DAY_MINUTES), OpenState.UNKNOWN


@lru_cache(maxsize=32_768)
def parse(text: str) -> tuple[Rule, ...]:
    """No rules for a value that cannot be read in full."""
    if len(text) > _MAX_LENGTH:
        return ()
    text = _separate_rules(repair(text))
    rules: list[Rule] = []
    position, joined_by = 0, ";"
    while position < len(text):
        match = _RULE.match(text, position)
        if match is None or not _is_valid(match):
            return ()
        spans = tuple(re.findall(_SPAN, match["spans"] or ""))
        rules.append(Rule(match["days"].strip(" :,"), spans, _state(match), joined_by))
        position, joined_by = match.end(), match["next"]
    # In `Mo-Fr; 09:00-18:00` the times were hardly meant for the weekend too.
    lone_days = any(r.days and not r.spans and r.state is OpenState.UNKNOWN for r in rules)
    lone_times = any(r.spans and not r.days and r.spans != ("00:00-24:00",) for r in rules)
    return () if lone_days and lone_times else tuple(rules)


def _separate_rules(text: str) -> str:
    """Days go before their times, and semicolons between rules but not within one."""
    if _TIMES_FIRST.match(text) and not re.search(_SPAN, _TIMES_FIRST.sub("", text)):
        text = _TIMES_FIRST.sub(r"\2 \1;", text).rstrip(";")
    return _STRAY_SEMICOLON.sub(r"\1,", _MISSING_SEMICOLON.sub(r"\1;", text))


def _is_valid(rule: re.Match[str]) -> bool:
    from opening_hours import validate

    days = rule["days"].strip(" :,")
    # Leftovers that the library would take for times or a state, and so for whole days.
    if re.search(rf"\d:\d|{_SUN}|open|off|unknown|24/7", days):
        return False
    if not (days or rule["spans"] or rule["state"] or rule["comment"]):
        return False
    spans = (rule["spans"] or "00:00-24:00").replace(" ", ",")
    return validate(f"{_HOLIDAY.sub('Su', _HOLIDAY_ON_WEEKDAYS.sub('', days))} {spans}".strip())


def _state(rule: re.Match[str]) -> OpenState:
    if rule["state"] == "off":
        return OpenState.CLOSED
    # Days without times say nothing about the hour, and a comment may say "by appointment".
    if not rule["spans"] or rule["state"] == "unknown" or (rule["comment"] and not rule["state"]):
        return OpenState.UNKNOWN
    return OpenState.OPEN


def _without_holidays(days: str, day: date, holidays: Holidays) -> str:
    """Put this weekday for each holiday that falls on the day, and another for the others."""
    weekdays = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
    today, another_day = weekdays[day.weekday()], weekdays[day.weekday() - 1]

    def falls(holiday: re.Match[str]) -> bool:
        return holidays(holiday[1], day - timedelta(days=int(holiday[2] or 0)))

    if both := _HOLIDAY_ON_WEEKDAYS.search(days):
        if not falls(both):
            return another_day
        days = _HOLIDAY_ON_WEEKDAYS.sub("", days)
    return _HOLIDAY.sub(lambda holiday: today if falls(holiday) else another_day, days)


@lru_cache(maxsize=16_384)
def _selects(days: str, day: date) -> bool:
    return _selector(days).is_open(datetime.combine(day, time(12)))


@lru_cache(maxsize=4096)
def _selector(days: str) -> "OpeningHours":
    from opening_hours import OpeningHours

    return OpeningHours(f"{days} 00:00-24:00", max_interval_days=1)


def _minute(written: str, day: date, site: Site) -> int | None:
    """None for a sunrise or sunset that does not happen on that day."""
    if written[0].isdigit():
        return int(written[:-3]) * 60 + int(written[-2:])
    from opening_hours import OpeningHours

    # With `auto_timezone` off, the library ignores the position and has the sun rise at seven.
    from_then_on = OpeningHours(
        f"{written}-24:00",
        timezone=ZoneInfo(site.zone),
        coords=(site.lat, site.lon),
        auto_country=False,
        max_interval_days=2,
    )
    event = from_then_on.next_change(datetime.combine(day, time(0, 1)))
    return event.hour * 60 + event.minute if event and event.date() == day else None

"""Rules laid over the minutes of a day, in the business's own wall-clock time."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from itertools import product
from zoneinfo import ZoneInfo

from muster.discovery.hours.holidays import Site, is_holiday
from muster.discovery.hours.rules import DAY_MINUTES, Holidays, Rule, Span, parse
from muster.discovery.model import Hours, OpenState

_LOOK_AHEAD_DAYS = 7
_ONE_DAY = timedelta(days=1)
# A day is a string of bytes, one for each minute.
_MARKS = {OpenState.OPEN: b"o", OpenState.CLOSED: b".", OpenState.UNKNOWN: b"?"}
_STATES = {mark[0]: state for state, mark in _MARKS.items()}
_STRETCH = re.compile(rb"o+|\.+|\?+")


def local_time(moment: datetime, zone: str) -> datetime:
    """A moment without an offset is taken as local already, never as the server's."""
    if moment.tzinfo is None:
        return moment.replace(tzinfo=ZoneInfo(zone))
    return moment.astimezone(ZoneInfo(zone))


def hours_at(text: str, site: Site, local: datetime) -> Hours:
    """The state of an `opening_hours` value at a time that `local_time` gave."""
    minute = local.hour * 60 + local.minute
    for end, hours in _timetable(text, site, local.date()):
        if minute < end:
            return hours
    raise AssertionError("a timetable covers the whole day")


def changes(text: str, site: Site, day: date) -> list[datetime]:
    """Midnight, and every moment of the day at which the state changes."""
    return [_moment(day, start, site) for start, _, _ in _spans(text, site, day)]


@lru_cache(maxsize=32_768)
def _timetable(text: str, site: Site, day: date) -> tuple[tuple[int, Hours], ...]:
    warn = "24/7" not in text and not _mentions("PH", parse(text)) and is_holiday(site, day)
    table = []
    for _, end, state in _spans(text, site, day):
        until = None if state is OpenState.UNKNOWN else _until(text, site, day, end, state)
        holiday = warn is not False and state is not OpenState.CLOSED
        table.append((end, Hours(state, until, holiday)))
    return tuple(table)


def _until(text: str, site: Site, day: date, minute: int, state: OpenState) -> datetime | None:
    """When open turns to closed or the reverse. None if it turns unknown, or not within a week."""
    for ahead in range(_LOOK_AHEAD_DAYS + 1):
        then = day + timedelta(days=ahead)
        for start, _, following in _spans(text, site, then):
            if following is not state and (ahead or start >= minute):
                return None if following is OpenState.UNKNOWN else _moment(then, start, site)
    return None


def _moment(day: date, minute: int, site: Site) -> datetime:
    zone = ZoneInfo(site.zone)
    # By way of UTC, so that a time which the clocks skip becomes one that exists.
    return datetime.combine(day, time(*divmod(minute, 60)), zone).astimezone(UTC).astimezone(zone)


@lru_cache(maxsize=65_536)
def _spans(text: str, site: Site, day: date) -> tuple[Span, ...]:
    """The day under every reading of the holidays. Where the readings differ, it is unknown."""
    rules = parse(text)
    minutes, *others = {_lay_out(rules, site, day, each) for each in _readings(rules, site, day)}
    for other in others:
        minutes = bytes(a if a == b else ord("?") for a, b in zip(minutes, other, strict=True))
    return tuple((*run.span(), _STATES[run[0][0]]) for run in _STRETCH.finditer(minutes))


def _readings(rules: tuple[Rule, ...], site: Site, day: date) -> Iterator[Holidays]:
    """No calendar has the school holidays, and a public one may hang on an unknown region."""
    public = (False, True) if _mentions("PH", rules) else (False,)
    school = (False, True) if _mentions("SH", rules) else (False,)
    for in_doubt, in_school_holidays in product(public, school):

        def holidays(
            kind: str, day: date, guess: bool = in_doubt, school: bool = in_school_holidays
        ) -> bool:
            known = school if kind == "SH" else is_holiday(site, day)
            return guess if known is None else known

        yield holidays


def _mentions(holiday: str, rules: tuple[Rule, ...]) -> bool:
    return any(holiday in rule.days for rule in rules)


def _lay_out(rules: tuple[Rule, ...], site: Site, day: date, holidays: Holidays) -> bytes:
    only_closures = all(rule.state is OpenState.CLOSED for rule in rules)
    blank = _MARKS[OpenState.UNKNOWN if only_closures else OpenState.CLOSED] * DAY_MINUTES
    minutes = bytearray(blank)
    shut = False
    for previous, rule in zip((None, *rules), rules, strict=False):
        if rule.applies(day, holidays) and not (shut and rule.joined_by == "||"):
            if _replaces(rule, previous):
                minutes[:] = blank
            for span in rule.times(day, site):
                _paint(minutes, span, rule)
            shut = rule.state is OpenState.CLOSED and not rule.spans
        if rule.spans and rule.applies(day - _ONE_DAY, holidays):
            for start, end, state in rule.times(day - _ONE_DAY, site):
                _paint(minutes, (start - DAY_MINUTES, end - DAY_MINUTES, state), rule)
    return bytes(minutes)


def _replaces(rule: Rule, previous: Rule | None) -> bool:
    """A closure cuts out its own times only, and times without days add to the days before."""
    if rule.joined_by != ";" or rule.state is OpenState.CLOSED:
        return False
    return bool(rule.days) or (previous is not None and not previous.days)


def _paint(minutes: bytearray, span: Span, rule: Rule) -> None:
    start, end, mark = max(span[0], 0), min(span[1], DAY_MINUTES), _MARKS[span[2]]
    if end <= start:
        return
    if rule.joined_by == "||":
        minutes[start:end] = minutes[start:end].replace(_MARKS[OpenState.CLOSED], mark)
    else:
        minutes[start:end] = mark * (end - start)

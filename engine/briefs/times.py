"""Days and times of a brief. An hour such as "at 7" is read where it is plain, or asked about."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta

from muster.engine.errands import Errand, Kind
from muster.engine.languages import possible_moments, possible_times, read_date
from muster.locales import BadInput, message

MAX_DAYS_AHEAD = 730

_DAYTIME, _WITH_EVENING = range(6, 20), range(6, 23)
_CLOSING_TIME = time(18)
_SOON = timedelta(hours=6)
"""For someone who is up at midnight, "today at 2" may well be at night."""

_WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\d[T ][\d:.]{5,}(?:Z|[+-][\d:]{2,5})")


def likely_hours(errand: Errand) -> range:
    """Nobody sees a dentist at 9 in the evening. A table, or any business at all, may be then."""
    by_day = errand.find.whom == "nearby" and errand.find.window[1] <= _CLOSING_TIME
    return _DAYTIME if by_day else _WITH_EVENING


def read_when(kind: Kind, text: str, now: datetime, hours: range) -> str:
    """In canonical form. `now` is on the place's clock, and `hours` are the likely ones."""
    if _WITH_OFFSET.fullmatch(text):
        with suppress(ValueError, OverflowError):
            text = f"{datetime.fromisoformat(text).astimezone(now.tzinfo):%Y-%m-%d %H:%M}"
    if kind is Kind.DATETIME:
        return _moment(text, now, hours).isoformat(timespec="minutes")
    if kind is Kind.TIME:
        clocks = possible_times(text)
        if not clocks:
            raise BadInput(message("briefs.time"))
        likely = [each for each in clocks if each.hour in hours] or clocks
        _check_one(likely)
        return likely[0].isoformat("minutes")
    day = read_date(text, now.date())
    if day is None:
        raise BadInput(message("briefs.date"))
    _check_ahead(day - now.date())
    return day.isoformat()


def _moment(text: str, now: datetime, hours: range) -> datetime:
    now = now.replace(tzinfo=None)
    moments = possible_moments(text, now.date())
    if not moments:
        raise BadInput(message("briefs.moment"))
    ahead = [each for each in moments if each >= now] or moments[:1]
    likely = [each for each in ahead if each.hour in hours or each - now < _SOON] or ahead
    _check_ahead(likely[0] - now)
    _check_one([each.time() for each in likely])
    return likely[0]


def _check_one(clocks: Sequence[time]) -> None:
    if len(clocks) > 1:
        early, late = (each.isoformat("minutes") for each in clocks)
        raise BadInput(message("briefs.which_time", early=early, late=late))


def _check_ahead(ahead: timedelta) -> None:
    if ahead < timedelta(0):
        raise BadInput(message("briefs.past"))
    if ahead.days > MAX_DAYS_AHEAD:
        raise BadInput(message("briefs.too_far_ahead", limit=MAX_DAYS_AHEAD))

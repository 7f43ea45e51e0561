"""Dates and times as people type them, in German or English."""

import re
from datetime import date, datetime, time, timedelta

from muster.discovery import words

_DAYS_AHEAD = {
    "today": 0, "tonight": 0, "heute": 0, "tomorrow": 1, "morgen": 1,
    "day after tomorrow": 2, "uebermorgen": 2,
}  # fmt: skip
_WEEKDAYS = (
    "monday montag", "tuesday dienstag", "wednesday mittwoch", "thursday donnerstag",
    "friday freitag", "saturday samstag sonnabend", "sunday sonntag",
)  # fmt: skip
_MONTHS = (
    "january januar", "february februar", "march maerz", "april", "may mai", "june juni",
    "july juli", "august", "september", "october oktober", "november", "december dezember",
)  # fmt: skip
_FILLERS = frozenset({"am", "on", "the", "of", "den", "um", "at", "ab", "this", "diesen"})
_SPAN = re.compile(r"in (\d{1,3}|a|one|einem|einer) (days?|tag|tagen|weeks?|wochen?)")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_DOTTED = re.compile(r"(\d\d?)\. ?(\d\d?)\.(?: ?(\d{4}|\d\d))?")
_SLASHED = re.compile(r"(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)")
_CLOCK = r"(\d\d?)(?:(?:[:.]| uhr )(\d\d)(?::\d\d)?)? ?(uhr|h|o'clock|[ap]\.?m\.?)?"
_EVENING = re.compile(r" ?(?:abends?|evening)\b")
_EARLIEST_EVENING, _NOON = 5, 12
_MOMENT = re.compile(rf"(.+?)(?:,? |(?<=\d)t)({_CLOCK})")


def read_date(text: str, today: date) -> date | None:
    """None for anything unclear, such as `01/02/2027`, which is another day in America."""
    text = " ".join(text.lower().split())
    try:
        return _in_digits(text, today) or _in_words(text, today)
    except ValueError:
        return None


def read_time(text: str) -> time | None:
    match = re.fullmatch(rf"(?:(?:um|at|ab|after|from) )?{_CLOCK}", " ".join(text.lower().split()))
    if match is None:
        return None
    hour, minute, half = int(match[1]), int(match[2] or 0), (match[3] or "")[:1]
    if half in ("a", "p"):
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if half == "p" else 0)
    return time(hour, minute) if hour < 24 and minute < 60 else None


def read_moment(text: str, today: date) -> datetime | None:
    """A day and a time on the local clock, such as `tomorrow 19:00`."""
    match = _MOMENT.fullmatch(" ".join(text.lower().split()))
    if match is None:
        return None
    day_text, evening = _EVENING.subn("", match[1])
    day, clock = read_date(day_text, today), read_time(match[2])
    if clock and (evening or "tonight" in day_text) and clock.hour <= _NOON:
        # "Tonight at 8" is 20:00. "Tonight at 1" may be tomorrow.
        said_am = match[5] and match[5].startswith("a")
        clear = _EARLIEST_EVENING <= clock.hour < _NOON and not said_am
        clock = clock.replace(hour=clock.hour + _NOON) if clear else None
    return datetime.combine(day, clock) if day and clock else None


def _in_digits(text: str, today: date) -> date | None:
    if match := _YEAR_FIRST.fullmatch(text):
        return date(*map(int, match.groups()))
    if match := _DOTTED.fullmatch(text):
        return _next(int(match[1]), int(match[2]), match[3], today)
    if match := _SLASHED.fullmatch(text):
        month, day = sorted((int(match[1]), int(match[2])))
        return _next(day, month, match[3], today) if day > 12 or day == month else None
    return None


def _in_words(text: str, today: date) -> date | None:
    parts = [word for word in words(text) if word not in _FILLERS]
    phrase = " ".join(parts)
    if phrase in _DAYS_AHEAD:
        return today + timedelta(_DAYS_AHEAD[phrase])
    if match := _SPAN.fullmatch(phrase):
        count = int(match[1]) if match[1].isdigit() else 1
        return today + timedelta(count * (7 if match[2].startswith("w") else 1))
    weekday = _position(parts[0], _WEEKDAYS) if parts else None
    if weekday is None:
        return _with_month(parts, today)
    if len(parts) == 1:
        return today + timedelta((weekday - today.weekday()) % 7)
    day = _with_month(parts[1:], today)
    return day if day and day.weekday() == weekday else None


def _with_month(parts: list[str], today: date) -> date | None:
    if len(parts) not in (2, 3):
        return None
    for day, name in (parts[:2], parts[1::-1]):
        number, month = re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)?", day), _position(name, _MONTHS)
        if number and month is not None:
            return _next(int(number[1]), month + 1, parts[2] if parts[2:] else None, today)
    return None


def _position(word: str, names: tuple[str, ...]) -> int | None:
    for position, spellings in enumerate(names):
        if len(word) >= 3 and any(name.startswith(word) for name in spellings.split()):
            return position
    return None


def _next(day: int, month: int, year: str | None, today: date) -> date:
    if year:
        return date(int(year) + (2000 if len(year) == 2 else 0), month, day)
    return date(today.year + ((month, day) < (today.month, today.day)), month, day)

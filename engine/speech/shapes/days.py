"""The shapes of dates. Each is read as the next day that it fits."""

import re
from datetime import date, timedelta
from functools import partial

from muster.engine.speech.shapes.mention import END, START, Kind, Mention, Shape, mention, other

_WEEKDAYS = (
    "montag|monday",
    "dienstag|tuesday",
    "mittwoch|wednesday",
    "donnerstag|thursday",
    "freitag|friday",
    "samstag|sonnabend|saturday",
    "sonntag|sunday",
)
_MONTHS = (
    "januar|jänner|january|jan",
    "februar|february|feb",
    "märz|maerz|march",
    "april",
    "mai|may",
    "juni|june",
    "juli|july",
    "august|aug",
    "september|sept",
    "oktober|october|okt|oct",
    "november|nov",
    "dezember|december|dez|dec",
)
_DAYS_AHEAD = {"heute": 0, "today": 0, "tonight": 0, "this": 0, "morgen": 1, "tomorrow": 1}
_WEEKDAY = rf"(?P<weekday>{'|'.join(_WEEKDAYS)})"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})\b"
_YEAR = r"(?:,?\ (?P<year>20\d\d)\b)?"
_ON = rf"(?:\b{_WEEKDAY},?\ (?:(?:de[mnr]|the)\ )?)?"
_NEXT = r"(?:nächste[nr]?|kommende[nr]?|next)"
_WEEK = rf"""(?:(?:über)?{_NEXT}\ (?:woche|week) | the\ week\ after\ next
    | in\ (?:einer|\d)\ wochen? | a\ week\ (?:on|from))"""


def dates(today: date) -> list[Shape]:
    on_date = partial(_on_date, today)
    return [
        (
            rf"""\b(?:guten|schönen|am|jeden)\ morgen\b | ^morgen(?=[,!]\ (?!\d|um|ab|ja))
            | \b(?:letzte[nr]?|vergangenen|last|seit|since)\ {_WEEKDAY}
            | \b(?:help\ you|for\ you|else|all\ for)\ today\b
            | \bheute(?=\ (?:für\ sie\ tun|helfen))""",
            other,
        ),
        (rf"{_ON}{START} (?P<year>20\d\d)-(?P<month>\d\d)-(?P<day>\d\d) {END}", on_date, r"\d-"),
        (
            rf"{_ON}{START} (?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>20\d\d|\d\d\b|(?=\ |,))",
            on_date,
            r"\d\.\d\d?\.",
        ),
        (rf"{_ON}\b(?:am|de[mnr])\  (?P<day>\d\d?)\.(?P<month>\d\d?) {END}", on_date, r"\d\.\d"),
        (
            rf"{_ON}{START} (?P<day>\d\d?)(?:th)?\ (?:of\ )?{_MONTH}(?!\ be\b) {_YEAR}",
            on_date,
            _MONTH,
        ),
        (rf"{_ON}\b{_MONTH}\ (?:the\ )?(?P<day>\d\d?)(?:th)? {END} {_YEAR}", on_date, _MONTH),
        (rf"{_ON}{START} (?P<day>\d\d?)th\ (?P<month>\d\d?)th\b", on_date, r"\dth"),
        (
            rf"""{_ON}{START} (?P<day>\d\d?)th\b
            (?=[,.!?]|$|\ (?:um|at|ab|is|ist|wäre|would|geht|works|haben|hätte|oder|or|then
                |geben|eintragen|anbieten|frei
                |noch|ginge|könnte\w?|sind|können|passt|suits?|with|bei|in|if)\b)""",
            on_date,
            r"\dth",
        ),
        (
            rf"""(?:\b(?P<week>{_WEEK}),?\ (?:am\ |on\ )? | \b(?P<next>(?:über)?{_NEXT})\ | \b)
            {_WEEKDAY}(?:abend|morgen|vormittag|mittag|nachmittag|\ morgen)?\b
            (?:,?\ (?:of\ )?(?P<week_after>{_WEEK}|week\b))?""",
            partial(_on_weekday, today),
            _WEEKDAY,
        ),
        (r"\bübermorgen\b | \bday\ after\ tomorrow\b", lambda _: _ahead(today, 2)),
        (
            r"""(?:\b(?P<day>heute|morgen|today|tomorrow)\ )? \bin\ (?P<count>\d\d?|einer|einem|a)
            \ (?P<unit>tag(?:en)?|days?|wochen?|weeks?)\b""",
            partial(_in_days, today),
        ),
        (
            r"""\b(heute|today|tonight|morgen|tomorrow|this(?=\ (?:morning|afternoon|evening)))\b
            (?:\ morgen\b)?""",
            lambda match: _ahead(today, _DAYS_AHEAD[match[1]]),
        ),
    ]


def _index(names: tuple[str, ...], word: str) -> int:
    return next(index for index, each in enumerate(names) if word in each.split("|"))


def _ahead(today: date, *days: int) -> Mention:
    return mention(Kind.DATE, *(today + timedelta(each) for each in days))


def _in_days(today: date, match: re.Match[str]) -> Mention:
    count = int(match["count"]) if match["count"].isdigit() else 1
    days = count * (7 if match["unit"].startswith("w") else 1)
    return _ahead(today, days + _DAYS_AHEAD.get(match["day"], 0))


def _on_weekday(today: date, match: re.Match[str]) -> Mention:
    this_week = _index(_WEEKDAYS, match["weekday"]) - today.weekday()
    week = match["week"] or match["week_after"]
    if week in ("week", "a week on", "a week from"):
        return _ahead(today, this_week % 7 + 7)
    if week:
        count = re.search(r"\d", week)
        weeks = int(count[0]) if count else 2 if re.search("über|after", week) else 1
        return _ahead(today, this_week + 7 * weeks)
    if match["next"]:
        # People disagree on whether "next Friday" can lie in this week.
        skip = 7 if match["next"].startswith("über") else 0
        return _ahead(today, (this_week % 7 or 7) + skip, this_week + 7 + skip)
    return _ahead(today, this_week % 7) if this_week else _ahead(today, 0, 7)


def _on_date(today: date, match: re.Match[str]) -> Mention:
    """A date that contradicts its own weekday bears out nothing."""
    parts = match.groupdict()
    if name := parts.get("month"):
        month = int(name) if name.isdigit() else _index(_MONTHS, name) + 1
        years = (
            [2000 + int(parts["year"]) % 100] if parts.get("year") else [today.year, today.year + 1]
        )
        months = [(year, month) for year in years]
    else:
        ahead = (divmod(today.year * 12 + today.month - 1 + step, 12) for step in range(3))
        months = [(year, index + 1) for year, index in ahead]
    for year, month in months:
        try:
            day = date(year, month, int(parts["day"]))
        except ValueError:
            continue
        if day >= today:
            agrees = not parts["weekday"] or _index(_WEEKDAYS, parts["weekday"]) == day.weekday()
            return mention(Kind.DATE, day) if agrees else mention(Kind.DATE)
    return other(match)

"""The shapes of durations and of times of day."""

import re
from datetime import time
from decimal import Decimal

from muster.engine.speech.shapes.amounts import UNIT
from muster.engine.speech.shapes.mention import END, START, Kind, Mention, Shape, mention, other

_MINUTES = r"(?:minuten?|minütchen|minutes?|mins?)\b"
_HOURS = r"(?:stunden?|stündchen|std|hours?|hrs?|h)\b"
_ONE = r"(?:eine[rm]?|ein|'?ne|an?|1)"
_ROUND = r"(?:(?:gute|knappe|kleine)n?\ |good\ )?"
_HOUR = rf"(?P<hour>\d{{1,2}}){END}"
_NOT_GERMAN_AM = r"(?!\ (?:\#|\d|\w+tag\b|abend|mittwoch|besten))"
_SUFFIX = rf"(?:\ ?(?P<half>am{_NOT_GERMAN_AM}|pm)\b|\ uhr\b|\ o'?\ ?clock\b)"
_NO_UNIT = rf"(?:{_SUFFIX}|(?!\ ?{UNIT}))"
_LATE = re.compile(r"abend|nachmittag|\bmittags|evening|tonight|afternoon|\bat night")
_EARLY = re.compile(r"\bmorgens|vormittag|\bfrüh\b|(?<!good )morning")


def _lasting(minutes: int) -> Shape:
    pattern = {
        15: rf"(?:{_ONE}\ )?{_ROUND}(?:viertel\ ?|quarter\ (?:of\ an\ )?){_HOURS}",
        30: rf"(?:{_ONE}\ )?{_ROUND}(?:halbe[ns]?\ |half[\ -](?:an\ )?){_HOURS}",
        45: rf"(?:{_ONE}\ )?{_ROUND}(?:(?:drei|3\ )viertel\ ?|3[\ -]quarters\ of\ an\ ){_HOURS}",
        60: r"(?<=within\ )the\ hour",
        75: rf"{_ONE}\ hour\ and\ a\ quarter",
        90: rf"{_ONE}\ hour\ and\ a\ half",
    }[minutes]
    return rf"\b{pattern}", lambda _: mention(Kind.MINUTES, Decimal(minutes))


def _duration(match: re.Match[str]) -> Mention:
    parts = match.groupdict()
    hours = Decimal((parts.get("hours") or "1").replace(",", ".")) if "hours" in parts else 0
    return mention(Kind.MINUTES, hours * 60 + Decimal(parts["minutes"] or 0))


DURATIONS: list[Shape] = [
    (
        rf"""\b(?:just|nur|give\ me|wait|hang\ on|hold\ on)\ {_ONE}\ (?:minute|moment|2th|sec)\b
        | \b{_ONE}\ (?:moment|augenblick|2th|sec)\b | \b1\ minute(?=,?\ (?:please|bitte))""",
        other,
    ),
    *map(_lasting, (45, 75, 90, 15, 30, 60)),
    (
        rf"""{START} (?:(?P<hours>\d{{1,3}}(?:[.,]\d\d?)?)[\ -]?|{_ONE}\ {_ROUND}) {_HOURS}
        (?:\ (?:(?:und|and)\ (?=\d+\ {_MINUTES}))? (?P<minutes>\d\d?){END}
           (?:\ {_MINUTES}|(?!\ ?{UNIT})))?""",
        _duration,
        r"st[uü]nd|std|hour|hrs?\b|[\d\ -]h\b",
    ),
    (rf"{START} (?P<minutes>\d{{1,4}}) [\ -]? {_MINUTES}", _duration),
]


DAYS: Shape = (
    rf"{START} (?:(\d\d?)|einen|a)\ (?:tage?|days?)\b",
    lambda match: mention(Kind.MINUTES, Decimal(match[1] or 1) * 24 * 60),
)
"""Days are a duration only where the agent asked how many hours."""


def time_of_day(hour: int, minute: int, sentence: str, half: str | None = None) -> Mention:
    """Both halves of the day, unless the hour or the sentence says which. `minute` may be < 0."""
    if hour > 24 or minute > 59:
        return Mention(Kind.OTHER)
    late, early = _LATE.search(sentence), _EARLY.search(sentence)
    if half is None and hour != 12 and bool(late) != bool(early):
        half = "pm" if late else "am"
    if hour > 12 or hour == 0:
        hours = [hour]
    else:
        hours = [
            hour % 12 + shift for name, shift in (("am", 0), ("pm", 12)) if half in (name, None)
        ]
    moments = (divmod((each * 60 + minute) % (24 * 60), 60) for each in hours)
    return mention(Kind.TIME, *(time(*moment) for moment in moments))


def _clock(match: re.Match[str]) -> Mention:
    parts = match.groupdict()
    half = parts.get("half") or ("am" if parts["hour"].startswith("0") else None)
    return time_of_day(int(parts["hour"]), int(parts.get("minute") or 0), match.string, half)


def _relative(match: re.Match[str]) -> Mention | None:
    """`halb acht` is half an hour before eight, and `half eight` is half an hour after."""
    parts = match.groupdict()
    step = parts.get("step") or "0"
    minutes = int(step) if step.isdigit() else 15
    if parts.get("way") in ("vor", "to"):
        minutes = -minutes
    hour = int(parts["hour"])
    # "Five to ten" is a range, unless it is "at five to ten".
    rises = parts.get("way") == "to" and step.isdigit() and int(step) < hour
    if rises and not match.string.endswith("at ", 0, match.start()):
        return None
    minutes += _FRACTIONS.get(parts.get("fraction") or "", 0)
    return time_of_day(hour, minutes, match.string, parts["half"])


_FRACTIONS = {
    "halb": -30,
    "half": 30,
    "half past": 30,
    "viertel": -45,
    "dreiviertel": -15,
    "3 viertel": -15,
}

TIMES: list[Shape] = [
    (
        rf"""{START} (?P<step>viertel|(?:a\ )?quarter|5|10|20|25) (?:\ {_MINUTES})?
        \ (?P<way>vor|nach|to|past|after)\ (?:(?P<fraction>halb)\ )? {_HOUR} {_NO_UNIT}""",
        _relative,
        r"(?:vor|nach|to|past|after)\ (?:halb|\d)",
    ),
    (
        rf"""\b(?P<fraction>halb|half(?:\ past)?|(?:drei|3\ )?viertel)\ {_HOUR} {_NO_UNIT}""",
        _relative,
        r"(?:hal[bf]|past|viertel)\ \d",
    ),
    (
        rf"{START} (?P<hour>\d\d?)\ uhr\ (?P<minute>[0-5]?\d){END} (?!\ ?{UNIT})",
        _clock,
        r"uhr\ \d",
    ),
    (rf"{START} (?P<hour>\d\d?) (?:[.:\ ](?P<minute>\d\d))? {_SUFFIX}", _clock),
    (rf"{START} (?P<hour>\d\d?):(?P<minute>\d\d) {END}", _clock),
    (r"(?<!\#\ )\b(?:12\ )?(?:noon|midday)\b", lambda _: mention(Kind.TIME, time(12))),
    (r"\b(?:midnight|mitternacht)\b", lambda _: mention(Kind.TIME, time(0))),
]

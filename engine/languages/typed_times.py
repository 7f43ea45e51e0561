"""Everything that a typed time can mean. "At 7" has two readings, and the caller must choose."""

import re
from datetime import date, datetime, time

from muster.engine.languages.dates import read_date, read_time
from muster.engine.languages.rules import rules_for
from muster.locales import LANGUAGES

# Each with the hours that it can mean. "Tonight at 1" is on another day, so it means none.
_PARTS_OF_DAY = (
    (r"\b(?:in the )?morning|\b(?:am )?vormittags?|(?<=[gh])vormittag|\bmorgens|\bfr(?:ü|ue)h"
     r"|(?:(?<=heute )|(?<=tag )|(?<=woch )|(?<=tag)|(?<=woch))morgen", range(12)),
    (r"\b(?:in the )?afternoon|(?:\bam )?nachmittags?", range(12, 19)),
    (r"\blunch(?:time)?|mittags?", range(11, 15)),
    (r"\b(?:in the )?evening|\b(?:at )?night|(?<=tonight)|(?:\bam |(?<!sonn))abends?|\bnachts?",
     range(17, 24)),
)  # fmt: skip
_LEAD_IN = re.compile(
    r"^(?:(?:at|by|from|after|until|around|about|um|ab|bis|gegen|ca\.?|spätestens) )+"
)
_IN_NOTATION = re.compile(r"@?(\d\d?(?::\d\d)?(?: [AP]M)?)")
_BETWEEN_PARTS = re.compile(r",? |(?<=\d)t(?=\d)")


def possible_times(text: str) -> list[time]:
    """`07:30`, `10:30` and `7:30 pm` have one reading. `7:30` and `halb acht` have two."""
    rest, hours = _without_part_of_day(text)
    return _readings(rest, hours)


def possible_moments(text: str, today: date) -> list[datetime]:
    """A day and a time on the local clock, in either order."""
    rest, hours = _without_part_of_day(text)
    cuts = [(rest[: gap.start()], rest[gap.end() :]) for gap in _BETWEEN_PARTS.finditer(rest)]
    # A bare number in front belongs to the date: `5 March 27` is not 5 o'clock on 27 March.
    time_first = [(last, first) for first, last in cuts if hours or not first.isdecimal()]
    for day_text, clock_text in (*cuts, *time_first):
        if (day := read_date(_without_lead_in(day_text), today)) and (
            clocks := _readings(clock_text, hours)
        ):
            return [datetime.combine(day, clock) for clock in clocks]
    return []


def _without_part_of_day(text: str) -> tuple[str, range | None]:
    text = " ".join(text.lower().split())
    text = re.sub(r"\bthis (?=morning|afternoon|evening)", "today ", text)
    for words, hours in _PARTS_OF_DAY:
        rest, found = re.subn(rf"(?:{words})\b", "", text)
        if found:
            return " ".join(rest.split()), hours
    return text, None


def _without_lead_in(text: str) -> str:
    return _LEAD_IN.sub("", text.strip(" ,"))


def _readings(text: str, hours: range | None) -> list[time]:
    text = _without_lead_in(text)
    written = text if read_time(text) else _in_digits(text)
    clock = read_time(written)
    if clock is None:
        return []
    said_half = re.search(r"(?i)[ap]\.?m\b", written)
    # Muster and date pickers write `07:30` and `10:30`, which must read back as they are.
    padded = not hours and re.match(r"0\d|\d\d[:.]\d\d", text)
    if said_half or padded or not 1 <= clock.hour <= 12:
        readings = [clock]
    else:
        readings = [clock.replace(hour=clock.hour % 12 + half) for half in (0, 12)]
    return [each for each in readings if hours is None or each.hour in hours]


def _in_digits(text: str) -> str:
    """`half past seven` and `halb acht` are `7:30`. Empty for what is no time."""
    written = (_IN_NOTATION.fullmatch(rules_for(each).notation.write(text)) for each in LANGUAGES)
    return next((match[1] for match in written if match), "")

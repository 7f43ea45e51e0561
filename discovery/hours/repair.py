"""Rewriting what people write into the `opening_hours` grammar, where the meaning is clear.

Whatever is left over fails to parse afterwards, and so is unknown.
"""

import re
import unicodedata
from calendar import monthrange

_DAYS = {
    "Mo": "mo mon monday mondays montag montags",
    "Tu": "tu tue tues tuesday tuesdays di dienstag dienstags",
    "We": "we wed weds wednesday wednesdays mi mittwoch mittwochs",
    "Th": "th thu thur thurs thursday thursdays do donnerstag donnerstags",
    "Fr": "fr fri friday fridays freitag freitags",
    "Sa": "sa sat saturday saturdays samstag samstags sonnabend",
    "Su": "su sun sunday sundays so sonntag sonntags",
    "PH": "ph feiertag feiertage feiertags feiertagen",
    "Mo-Su": "daily everyday täglich tgl",
    "Mo-Fr": "weekdays",
    "Sa-Su": "weekends",
}
_OTHER_WORDS = {
    "off": "off closed geschlossen ruhetag",
    "-": "to till until thru through bis",
    ",": "and und",
    "": "uhr from von",
    "12:00pm": "noon",
    "12:00am": "midnight",
}
_MONTHS = {
    "Jan": "january januar",
    "Feb": "february februar",
    "Mar": "march märz",
    "Apr": "april",
    "May": "mai",
    "Jun": "june juni",
    "Jul": "july juli",
    "Aug": "august",
    "Sep": "sept september",
    "Oct": "october okt oktober",
    "Nov": "november",
    "Dec": "december dez dezember",
}
_WORDS = {
    written: meant
    for meant, forms in (_DAYS | _MONTHS | _OTHER_WORDS).items()
    for written in forms.split()
}

DAY = r"(?:Mo|Tu|We|Th|Fr|Sa|Su|PH|SH)"
_CLOCK = r"(\d{1,2})(?:[:.h]?(\d\d))?(?::00)?(?: ?([ap])\.?m\b\.?| ?h\b)?"
_RANGE = re.compile(rf"(?<![\w:.\[/+-]){_CLOCK}-{_CLOCK}(?![\w:/\]]|\.\d)", re.IGNORECASE)
_IN_DATES = re.compile(rf"(?:{'|'.join(_MONTHS)}|week) ?[\d,/ -]*$")
_MONTH = f"(?:{'|'.join(_MONTHS)})"
# In `Jul 01-2027 Jul 26` and `2026-2027 Mo`, what looks like two times is not.
_UP_TO_YEAR = re.compile(
    rf"\d\d?-20\d\d {_MONTH}|(?:(?<=^)|(?<=;))20[1-9]\d-20[2-9]\d:? (?:{DAY}|{_MONTH}|off|\d\d:)"
)
_GERMAN_DATE = re.compile(r"(?<![\d.:])(?P<day>[0-3]?\d)\.(?P<month>[01]?\d)\.(?P<year>20\d\d)\b")
_ISO_DATE = re.compile(r"\b(?P<year>20\d\d)-(?P<month>[01]\d)-(?P<day>[0-3]\d)(?![\d:])")
_MONTHS_WITH_YEARS = re.compile(rf"\b(20\d\d {_MONTH})-(20\d\d) ({_MONTH})(?! \d\d?\b(?!:))")
_ALL_DAY = re.compile(r"(?:open )?\b24 ?(?:/ ?7|h|hrs|hours|stunden)\b", re.IGNORECASE)

_PUNCTUATION = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\s*([,;])[\s,;]*", r"\1"),
        (rf"({DAY}):(?=\s|\d)", r"\1 "),
        (rf"({DAY}) ?[+/] ?(?={DAY})", r"\1,"),
        (rf"({DAY})(?=\d)", r"\1 "),
        (r" ?- ?", "-"),
        (r"(?<=[Hr\]]) ?([+-]) ?(?=\d+ days?)", r" \1"),
        (r"(?<=\d) ?/ ?(?=\d\d?[:.]\d\d-)", ","),
        (r"\bM-F\b", "Mo-Fr"),
        (r" +", " "),
    )
]


def repair(text: str) -> str:
    """Comments come out empty: only that there is one matters, and its text would confuse."""
    text = unicodedata.normalize("NFKC", text)
    text = re.sub(r'["“„][^"“”]*["“”]', ' "" ', text)
    text = re.sub("[\u2010-\u2015\u2212~]", "-", text).replace("&", ",")
    text = re.sub(r"\s+", " ", text.strip().replace("\n", ";"))
    text = _ALL_DAY.sub("00:00-24:00", text).replace("public holidays", "PH")
    text = re.sub(r"([^\W\d]+)\.?", lambda word: _WORDS.get(word[1].lower(), word[0]), text)
    text = _ISO_DATE.sub(_date, _GERMAN_DATE.sub(_date, text))
    for pattern, replacement in _PUNCTUATION:
        text = pattern.sub(replacement, text)
    text = _MONTHS_WITH_YEARS.sub(_whole_months, text)
    return _RANGE.sub(_time_range, text).strip(" ,;.")


def _date(match: re.Match[str]) -> str:
    if not 1 <= int(match["month"]) <= 12:
        return match[0]
    return f"{match['year']} {[*_MONTHS][int(match['month']) - 1]} {match['day']:0>2}"


def _whole_months(match: re.Match[str]) -> str:
    """The grammar has a second year only in a range of days."""
    _, last = monthrange(int(match[2]), [*_MONTHS].index(match[3]) + 1)
    return f"{match[1]} 01-{match[2]} {match[3]} {last}"


def _time_range(match: re.Match[str]) -> str:
    if _UP_TO_YEAR.match(match.string, match.start()):
        return match[0]
    start_hour, start_minute, start_half, end_hour, end_minute, end_half = match.groups()
    bare = not (start_minute or end_minute or start_half or end_half)
    if bare and _IN_DATES.search(match.string, 0, match.start()):
        return match[0]
    start = _minutes(start_hour, start_minute, start_half)
    end = _minutes(end_hour, end_minute, end_half)
    if end_half and not start_half and _may_be_afternoon(start_hour) and int(end_hour) <= 12:
        # `9-5pm` starts in the morning and `5-11pm` does not: the shorter day is meant.
        start = min(start % 720, start % 720 + 720, key=lambda each: (end - each - 1) % 1440)
    elif not end_half and _may_be_afternoon(end_hour) and _is_odd(start, end, start_hour, bare):
        # Until five in the afternoon, `9-5` is open however it is read.
        return f"{_clock(start)}-{_clock(end + 720)}+" if end <= start else "00:00-24:00 unknown"
    return f"{_clock(start)}-{_clock(end)}"


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def _may_be_afternoon(hour: str) -> bool:
    return not hour.startswith("0") and int(hour) <= 12


def _is_odd(start: int, end: int, start_hour: str, bare: bool) -> bool:
    """`9-5` and `4:00-10:00` hardly mean the small hours, but `11:00-1:00` may well do."""
    if start < end:
        return _may_be_afternoon(start_hour) and start < 6 * 60 and end < 12 * 60
    return start < 13 * 60 and (bare or end >= 3 * 60)


def _minutes(hour: str, minute: str | None, half: str | None) -> int:
    hours = int(hour)
    if half and hours <= 12:
        hours = hours % 12 + (12 if half in "pP" else 0)
    # Minutes past 59 must stay wrong, and not roll over into the next hour.
    return hours * 60 + int(minute or 0) if int(minute or 0) < 60 else 99 * 60

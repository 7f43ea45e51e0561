"""English amounts, times, days and measures as they are said."""

import re

from muster.engine.languages.rules import Cue, Rewrites
from muster.engine.languages.spoken import in_words, one_by_one

DANGLING = Cue(
    """and|but|or|so|because|the|a|an|to|at|about|around|for|of|with|plus|thats|
    thatll be|would be|comes to|half|quarter|past|well|u+[hm]+|e+r+m*"""
)
"""Words that end no sentence."""

_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_CURRENCIES = {"€": "euro", "£": "pound", "$": "dollar", "CHF": "franc"}
_UNITS = {
    "mg": "milligram", "µg": "microgram", "g": "gram", "kg": "kilo", "ml": "millilitre",
    "l": "litre", "mm": "millimetre", "cm": "centimetre", "km": "kilometre",
}  # fmt: skip
_STREET = "Street|St|Avenue|Ave|Road|Rd|Lane|Drive|Boulevard|Way"


def _counted(number: str, noun: str) -> str:
    return f"{number} {noun}{'' if number == '1' else 's'}"


def _money(match: re.Match[str]) -> str:
    whole, cents = match[2].replace(",", ""), int(match[3] or 0)
    if cents and whole == "0":
        return f"{cents} pence" if match[1] == "£" else _counted(str(cents), "cent")
    return _counted(whole, _CURRENCIES[match[1]]) + (f" {cents}" if cents else "")


def _time(match: re.Match[str]) -> str:
    hour, minute = int(match[1]), int(match[2])
    hour = hour % 12 + 12 * (match[3] == "P") if match[3] else hour
    if hour % 12 == minute == 0:
        return "12 noon" if hour == 12 else "midnight"
    minutes = "o'clock" if minute == 0 else f"oh {minute}" if minute < 10 else minute
    part = "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
    return f"{hour % 12 or 12} {minutes} in the {part}"


def _ordinal(number: str) -> str:
    return in_words(number, "en", "ordinal")


REWRITES: Rewrites = (
    (r"(?:\b[A-Z]{1,2}(?=\$))?([€£$]|CHF) ?(\d+(?:,\d{3})*)(?:\.(\d\d))?", _money),
    (r"\b([01]?\d|2[0-3]):([0-5]\d)(?: ?([AP])M\b)?", _time),
    (rf"\b(\d\d?) ({_MONTH})\b", lambda m: f"the {_ordinal(m[1])} of {m[2]}"),
    (rf"\b({_MONTH}) (\d\d?)\b", lambda m: f"{m[1]} {_ordinal(m[2])}"),
    (r"\b(\d{1,3})(?:st|nd|rd|th)\b", lambda m: _ordinal(m[1])),
    (rf"\b(in|from|{_MONTH}) ((?:19|20)\d\d)\b(?! ?(?:{'|'.join(_UNITS)})\b)",
     lambda m: f"{m[1]} {in_words(m[2], 'en', 'numbering-year')}"),
    (rf"\b(\d\d?)([1-9]\d)(?=(?: [A-Z]\w+)+ (?:{_STREET})\b)", r"\1 \2"),
    (r"(?<=\d) [x×] (?=\D)", " "),
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (rf"\b(\d+(?:\.\d+)?) ?({'|'.join(_UNITS)})\b", lambda m: _counted(m[1], _UNITS[m[2]])),
    (r"(?<=\d)\.(\d+)", lambda m: f" point {one_by_one(m[1], 'en')}"),
    (r"(?<=\d) ?%", " percent"),
)  # fmt: skip

"""German amounts, times, days and measures as they are said."""

import re

from muster.engine.languages.rules import Cue, Rewrites
from muster.engine.languages.spoken import in_words, one_by_one

DANGLING = Cue(
    """und|aber|oder|also|weil|der|die|ein|eine|um|gegen|etwa|für|von|plus|macht|
    kostet|sind|wären|halb|viertel|nach|vor|äh+m*|öh+m*"""
)
"""Words that end no sentence."""

_MONTH = "Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember"
_CURRENCIES = {"€": "Euro", "£": "Pfund", "$": "Dollar", "CHF": "Franken"}
_UNITS = {
    "mg": "Milligramm", "µg": "Mikrogramm", "g": "Gramm", "kg": "Kilo", "ml": "Milliliter",
    "l": "Liter", "mm": "Millimeter", "cm": "Zentimeter", "km": "Kilometer", "%": "Prozent",
}  # fmt: skip
_COUNTED = "|".join((*_CURRENCIES.values(), *_UNITS.values(), "Uhr|Mal|Stück|Tag|Monat|Jahr|Cent"))
_AMOUNT = r"(?P<whole>\d+(?:[.’']\d{3})*)(?:[,.](?P<cents>\d\d))?"
_CURRENCY = r"(?P<currency>[€£$]|CHF)"


def _money(match: re.Match[str]) -> str:
    whole, cents = re.sub(r"\D", "", match["whole"]), int(match["cents"] or 0)
    if cents and whole == "0":
        return f"{cents} {'Rappen' if match['currency'] == 'CHF' else 'Cent'}"
    return f"{whole} {_CURRENCIES[match['currency']]}" + (f" {cents}" if cents else "")


def _time(match: re.Match[str]) -> str:
    return f"{int(match[1])} Uhr" + (f" {int(match[2])}" if int(match[2]) else "")


def _day(match: re.Match[str]) -> str:
    before, ruleset = match[1] or "", "ordinal" if match[1] == "der " else "ordinal-n"
    article = "" if before in ("am ", "vom ", "zum ", "dem ", "den ", "der ") else "den "
    return f"{before}{article}{in_words(match[2], 'de', ruleset)} {match[3]}"


REWRITES: Rewrites = (
    (rf"{_AMOUNT} ?{_CURRENCY}", _money),
    (rf"{_CURRENCY} ?{_AMOUNT}", _money),
    (r"\b([01]?\d|2[0-3]):([0-5]\d)(?: Uhr)?", _time),
    (rf"\b(\w+ )?(\d\d?)\. ({_MONTH})\b", _day),
    (r"\b(\d\d?)\. (?=Stock|OG\b)", lambda m: f"{in_words(m[1], 'de', 'ordinal-r')} "),
    (rf"\b(Baujahr|{_MONTH}) (19\d\d)\b",
     lambda m: f"{m[1]} {in_words(m[2], 'de', 'numbering-year')}"),
    (r"(?<=[Ss])tr\.", "traße"),
    (r"(?<=\d) [x×] ", " Mal "),
    (r"(?<=\d)\.(?=\d{3}\b)", ""),
    (rf"(?<=\d) ?({'|'.join(_UNITS)})(?!\w)", lambda m: f" {_UNITS[m[1]]}"),
    (r"(?<=\d),(\d+)", lambda m: f" Komma {one_by_one(m[1], 'de')}"),
    (r"\b1 (?=(?:Minute|Stunde|Woche|Person|Packung|Tablette|Flasche|Portion)\b)", "eine "),
    (rf"\b1 (?=(?:{_COUNTED})\b)", "ein "),
)  # fmt: skip

"""The shapes of prices and counts, and of the numbers that are neither."""

import re
from decimal import Decimal

from muster.engine.speech.cues import NEVER_COUNTED, content_words
from muster.engine.speech.numerals import WORD
from muster.engine.speech.shapes.mention import END, START, Kind, Mention, Shape, mention, other
from muster.locales import parse_amount

_CURRENCIES = {
    "EUR": r"€|euros?|eur",
    "GBP": r"£|pounds?|quid|pfund|gbp",
    "USD": r"\$|dollars?|bucks|usd",
    "CHF": r"franken|francs?|chf",
    "CAD": "cad",
    "AUD": "aud",
    "NZD": "nzd",
    "SGD": "sgd",
    "INR": r"₹|rupees?|inr",
    "PLN": r"z[lł]oty|pln",
}
CURRENCY = rf"(?:{'|'.join(_CURRENCIES.values())})(?![^\W\d])"
_SIGN = r"(?:[€£$₹]|\b(?:eur|gbp|usd|chf|cad|aud|nzd|sgd|inr|pln))"
_CENTS = r"(?:cents?|pence|p|rappen)\b"
_AMOUNT = r"(?:[1-9]\d{0,2}(?:[.,']\d{3}){1,2}|\d{1,7})(?:[.,]\d{1,2})?(?![.,:]?\d)"
_MEASURE = r"""(?:%|(?:mg|milligramm?s?|mikrogramm|micrograms?|mcg|μg|ml|milliliter|millilitres?
    |g|gramm?s?|kg|kilos?|l|liter|litres?|mm|cm|zentimeter|centimetres?|zoll|inch(?:es)?|met(?:er|re)s?
    |km|kilomet(?:er|re)s?|miles?|prozent|percent|per\ cent|grad|degrees|volts?|watts?|ps|ah
    |jahren?|years?|monaten?|months?|wochen?|weeks?|(?:werk)?tagen?|(?:working\ )?days?
    |sekunden?|seconds?)\b)"""
UNIT = rf"""(?:{_MEASURE}|{CURRENCY}|(?:min|minuten?|minutes?|mins|stunden?|hours?|uhr|pm|mal|x
    |stück|packungen|packs|tabletten|tablets|personen|people|leute|pizzen|pizzas)\b)"""
_STREET = r"(?:strasse|str|weg|platz|gasse|allee|ring|graben|damm|ufer|markt)"
_ROAD = r"(?:street|st|road|rd|lane|avenue|ave|drive|square|terrace|crescent)"
_LABEL = r"""(?:\w{0,20}nummer|number|nr|plz|postleitzahl|postcode|zip|code|durchwahl|extension
    |tisch|table|zimmer|room|grösse|size|baujahr|gleis|etage|floor|flat)"""
_COUNTED = r"(?:packung|schachtel|stück|portion|flasche|dose|person|exemplar|pack|box|bottle)"


def currency_named(word: str) -> str | None:
    return next((code for code, names in _CURRENCIES.items() if re.fullmatch(names, word)), None)


def amount(digits: str) -> Decimal | None:
    """Nobody speaks a price to three places, so in speech `1.200` and `1,200` are both 1200."""
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        return Decimal(re.sub(r"\D", "", digits))
    return parse_amount(digits)


def _price(match: re.Match[str]) -> Mention:
    parts = match.groupdict()
    value = amount(parts.get("amount") or "0")
    cents = parts.get("cents") or parts.get("named_cents")
    if value is None or (cents and value % 1):
        return other(match)
    currency = currency_named(parts.get("currency") or "")
    return mention(Kind.PRICE, value + Decimal(cents or 0) / 100, currency=currency)


def _count(match: re.Match[str]) -> Mention:
    return mention(Kind.QUANTITY, Decimal(match.groupdict().get("count") or 1))


def _bare(match: re.Match[str]) -> Mention:
    value = amount(match[0])
    return other(match) if value is None else mention(Kind.BARE, value)


def _pair(match: re.Match[str]) -> Mention:
    return mention(Kind.BARE, Decimal(f"{match[1]}.{match[2]}"))


# The 50 in "28 Euro 50", but not the 40 in "28 Euro 40 Minuten" or "28 Euro 30 bis 40 Minuten".
_TRAILING_CENTS = rf"""(?: \ (?:(?:und|and)\ )? (?P<named_cents>\d{{1,2}})\ ?{_CENTS}
    | (?:\ |(?<=€)) (?P<cents>\d\d|\d(?=[,.]|$)){END} (?!\ ?(?:(?:bis|to|-)\ ?\d+\ )?{UNIT}) )?"""


def articles(nouns: frozenset[str] | None) -> Shape:
    """`Eine` is the count 1 before one of these nouns. None allows any that could be ordered."""

    def read(match: re.Match[str]) -> Mention | None:
        noun = match["noun"]
        named = noun in nouns if nouns is not None else content_words(noun)
        return _count(match) if named and not NEVER_COUNTED.within(noun) else None

    return rf"\b(?:eine?n?|an?)(?=\ (?P<noun>{WORD}))", read


def _months(match: re.Match[str]) -> Mention:
    count = Decimal(match["count"].replace(",", ".") if match["count"] else 1)
    months = count if match["unit"].startswith("mon") else 6 if match["half"] else 12 * count
    return mention(Kind.QUANTITY, Decimal(months))


MONTHS: Shape = (
    rf"""{START} (?:(?P<count>\d{{1,3}}(?:,5)?)|eine?n?|a) [\ -] (?P<half>halbes\ )?
    (?P<unit>monate?n?|months?|jahre?n?|years?)\b""",
    _months,
)
"""A span of time is a count only where the agent asked how many months."""

DISTRACTORS: list[Shape] = [
    (rf"{START} (?:\+\d|0\d{{2}}|0\ \d) (?:[\ /-]{{0,3}}\d){{3,20}} {END}", other),
    (rf"{START} \d{{1,4}} (?:\ \d{{1,4}}){{3,20}} {END} (?!\ {UNIT})", other, r"\d\ \d+\ \d"),
    (rf"{_STREET}\ \d{{1,4}}[a-z]? {END} (?!\ ?{UNIT})", other, rf"{_STREET}\ \d"),
    (rf"{START} \d{{1,4}}[a-z]?\ (?!(?:for|in|at|on|to|the)\b)(?:[a-z]+\ ){{1,2}}{_ROAD}\b", other),
    (
        rf"""\b{_LABEL} (?:\ (?:ist|is|lautet))? :?\ (?:die\ )?
        \d{{1,12}} (?:[\ -]\d{{1,12}}(?!\ ?{UNIT})){{0,8}} {END} (?!\ ?{UNIT})""",
        other,
        _LABEL,
    ),
]

PRICES: list[Shape] = [
    (
        rf"""{START} (?P<amount>\d{{1,3}})\ (?P<cents>\d\d)\ (?P<currency>{CURRENCY})""",
        _price,
    ),
    (
        rf"""(?<!\d)(?<!\d\ ) (?P<currency>{_SIGN})\ ? (?P<amount>{_AMOUNT})
        (?:\ {CURRENCY})? {_TRAILING_CENTS}""",
        _price,
        _SIGN,
    ),
    (rf"{START} (?P<amount>{_AMOUNT}) [\ -]? (?P<currency>{CURRENCY}) {_TRAILING_CENTS}", _price),
    (rf"(?P<currency>{_SIGN})\ ? (?P<amount>{_AMOUNT})", _price),
    (rf"{START} (?P<cents>\d{{1,2}})\ ?{_CENTS}", _price),
    (r"(?<=\#\ )an\ hour\b", other),
]

NUMBERS: list[Shape] = [
    (r"\b[23](?=\ (?:tables?\ |tische\ )?(?:together|zusammen(?:stellen|schieben)))", other),
    (r"(?:(?<=\ a\ )|(?<=von\ )|(?<=aus\ ))(?:19[89]|20[0-3])\d\b", other),
    (r"(?<=\#\ (?:für|for)\ ) \d+ (?=\ (?:tabletten|tablets|kapseln|capsules|stück)\b)", other),
    (rf"{START} {_AMOUNT} [\ -]? {_MEASURE}", other),
    (
        rf"\b(?:packung(?:en)?|schachteln?|packs?|box(?:es)?)\ (?:à|mit|zu|of)\ (?:je\ )?\d+{END}",
        other,
    ),
    (r"\b(?:noch|erst|schon|auf)\ einmal\b(?!\ (?:die|das|den)\ \w+\ (?:da|vorrätig))", other),
    (r"(?:(?<=my\ last\ )|(?<=our\ last\ )) (?P<count>\d\d?)\b", _count),
    (r"(?<=just\ the\ |only\ the\ )1\b", _count),
    (r"\b(?:that|this|which|the(?:\ \w+)?|no|any|each|every)\ 1\b(?![.,:]\d|\ \d)", other),
    (rf"{START} (?P<count>\d{{1,4}})\ ?(?:x|×|mal|times)(?!\w)", _count),
    (rf"\beinmal\b | \b(?:eine?|a|a\ single)(?=\ {_COUNTED}\b)", _count),
    (r"(?:(?<=\bnur\ )|(?<=\bnoch\ )) eine[ns]?(?=[,.!]|$|\ (?:da|übrig|vorrätig)\b)", _count),
    (rf"{START} (\d{{1,3}})\ (\d\d) {END} (?!\ \d)", _pair),
    (rf"{START} {_AMOUNT} {END}", _bare),
]

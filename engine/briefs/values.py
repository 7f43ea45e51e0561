"""Single values of a brief: from what was typed to canonical form, and on to Python."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from muster.discovery import one_line, words
from muster.engine.briefs.times import read_when
from muster.engine.errands import Field, Kind
from muster.locales import BadInput, Message, Text, message, parse_amount

MAX_TEXT = 300
MAX_NUMBER = 9999
MAX_MINUTES = 24 * 60
MAX_CODE = 40

_PLURALS = (("s", ""), ("ies", "y"), ("n", ""), ("en", ""), ("e", ""), ("ärzte", "arzt"))
_YES = frozenset({"yes", "y", "ja", "j", "true", "wahr", "on", "1", "x"})
_NO = frozenset({"no", "n", "nein", "false", "falsch", "off", "0"})
_CODE = re.compile(r"[^\W_][\w ./#-]*")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_AMOUNT = re.compile(r"([^\d\s.,+-]*)\s*(\d.*?)\s*([^\d\s.,–-]*)")
_HEADS = re.compile(r"(?i) (?:person(?:en|s)?|people|leute|gäste|guests|stück|pieces)$")
_HOURS = re.compile(r"(?i)(\d\d?(?:[.,]5)?) ?(?:h|hrs?|hours?|std\.?|stunden?)")
_SIGNS = {
    "€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP", "pound": "GBP", "pounds": "GBP",
    "pfund": "GBP", "franken": "CHF", "franc": "CHF", "francs": "CHF",
    "$": "USD", "dollar": "USD", "dollars": "USD",
}  # fmt: skip
_DOLLARS = frozenset({"USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN"})


@dataclass(frozen=True, slots=True)
class Context:
    """What a typed value is read against."""

    now: datetime
    """On the place's clock."""
    currency: str | None
    likely_hours: range


class Faults(dict[str, Message]):
    """By path, such as `details.budget`. Each names its field, so that it can stand alone."""

    def add(self, path: str, problem: Message, label: Text | Message | None = None) -> None:
        if isinstance(label, Text):
            label = Text(label.de.rstrip("?"), label.en.rstrip("?"))
        self.setdefault(path, message("briefs.fault", field=label or path, problem=problem))


def blank(raw: object) -> bool:
    return raw is None or raw in ([], {}) or (isinstance(raw, str) and not raw.strip())


def read_value(kind: Kind, raw: object, context: Context) -> str:
    """Canonical text for any kind but a choice and an order. Raises `BadInput`."""
    match kind:
        case Kind.NUMBER:
            return str(read_count(_HEADS.sub("", read_line(raw)), MAX_NUMBER))
        case Kind.MINUTES:
            return str(read_count(_in_minutes(read_line(raw)), MAX_MINUTES))
        case Kind.MONEY:
            return str(read_amount(raw, context.currency))
        case Kind.YES_NO:
            return "yes" if read_yes_no(raw) else ""
        case Kind.CODE:
            return _code(read_line(raw, MAX_CODE))
        case Kind.DATE | Kind.TIME | Kind.DATETIME:
            return read_when(kind, read_line(raw), context.now, context.likely_hours)
        case _:
            return read_text(raw)


def typed(kind: Kind | None, text: str) -> Any:
    """Canonical text as a value that can be compared."""
    match kind:
        case Kind.NUMBER | Kind.MINUTES | Kind.HOURS | Kind.WEEKS | Kind.MONTHS:
            return int(text)
        case Kind.MONEY:
            return Decimal(text)
        case Kind.DATE:
            return date.fromisoformat(text)
        case Kind.TIME:
            return time.fromisoformat(text)
        case Kind.DATETIME:
            return datetime.fromisoformat(text)
        case _:
            return text


def read_line(raw: object, limit: int = MAX_TEXT) -> str:
    if isinstance(raw, bool | list | tuple | dict):
        raise BadInput(message("briefs.single_value"))
    text = str(raw).strip()
    if len(text) > limit:
        raise BadInput(message("briefs.too_long", limit=limit))
    return one_line(_COLOUR.sub("", text), limit)


def read_text(raw: object, limit: int = MAX_TEXT) -> str:
    """Free text, as it was typed."""
    text = read_line(raw, limit)
    if not words(text):
        raise BadInput(message("briefs.no_words"))
    return text


def read_count(raw: object, limit: int) -> int:
    match = re.fullmatch(r"([0-9]{1,9})(?:[.,]00?)?", read_line(raw))
    if match is None or not 1 <= int(match[1]) <= limit:
        raise BadInput(message("briefs.count", limit=limit))
    return int(match[1])


def read_amount(raw: object, currency: str | None) -> Decimal:
    match = _AMOUNT.fullmatch(read_line(raw))
    amount = parse_amount(match[2]) if match else None
    if not match or not amount:
        raise BadInput(message("briefs.amount"))
    for sign in filter(None, (match[1], match[3])):
        named = currency_named(sign, currency)
        if named is None:
            raise BadInput(message("briefs.amount"))
        if currency and named != currency:
            raise BadInput(message("briefs.other_currency", currency=currency))
    return amount


def currency_named(text: str, local: str | None) -> str | None:
    """The code for `€`, `Euro` or `eur`. A bare dollar is the local one, where there is one."""
    code = _SIGNS.get(text.lower())
    if code == "USD" and local in _DOLLARS:
        return local
    return code or (text.upper() if re.fullmatch(r"[A-Za-z]{3}", text) else None)


def read_yes_no(raw: object) -> bool:
    answer = str(raw).strip().lower()
    if answer not in _YES | _NO:
        raise BadInput(message("briefs.yes_or_no"))
    return answer in _YES


def read_choice(field: Field, raw: object) -> str:
    text = read_line(raw)
    # `hotels` and `Bäckereien` mean what `hotel` and `Bäckerei` do.
    spellings = (text, *(re.sub(f"{plural}$", one, text) for plural, one in _PLURALS))
    if option := next(filter(None, map(field.option, spellings)), None):
        return option.name
    if not field.is_typed:
        raise BadInput(message("briefs.choose", options=[each.label for each in field.options]))
    if near := _nearest(field, text):
        raise BadInput(message("briefs.did_you_mean", value=text, options=near))
    raise BadInput(message("briefs.unknown_choice", value=text))


def _nearest(field: Field, text: str) -> list[Text]:
    spelt = {" ".join(words(name)): each.label for each in field.options for name in each.names}
    close = get_close_matches(" ".join(words(text)), spelt, n=5, cutoff=0.7)
    return list(dict.fromkeys(spelt[name] for name in close))[:3]


def _in_minutes(text: str) -> str:
    if hours := _HOURS.fullmatch(text):
        return str(int(Decimal(hours[1].replace(",", ".")) * 60))
    return re.sub(r"(?i)\s*min(\.|s|utes?|uten)?$", "", text)


def _code(text: str) -> str:
    if not _CODE.fullmatch(text):
        raise BadInput(message("briefs.code"))
    return text

"""Phone numbers. Valid does not mean right, so whatever would need a guess is a fault."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from muster.discovery.short_numbers import ShortNumber, short_number
from muster.discovery.tags import FAX_KEYS, PHONE_KEYS, phone_keys
from muster.discovery.text import as_seen, one_line
from muster.locales import BadInput, Message, message

if TYPE_CHECKING:
    from phonenumbers import PhoneNumber

_MAX_LENGTH = 255
_SEPARATOR = re.compile(r"[;,|\n]|\b(?:und|oder|and|or)\b", re.IGNORECASE)
_NUMBER = re.compile(r"(?:\+ ?)?\(?\+?[0-9](?:[0-9 ()./-]*[0-9])?")
_EXTENSION = re.compile(
    r"(?:extn?|extension|x|local|poste|dw|durchwahl|nst|nebenstelle|app|apparat)[.: ]*$|#$",
    re.IGNORECASE,
)
_AFTER_SIGN = re.compile(rf"(?:[^\w#]|_)+?({_NUMBER.pattern})")
_FAX = re.compile(r"(?<![/&+])(?<![/&+] )\b(?:tele)?fax", re.IGNORECASE)
_DASH = re.compile("[\u2010-\u2015\u2212]")
# What a spreadsheet makes of a number: 4.93E+11, 3023125001.0, a sum's result, an error, a date.
_MANGLED = re.compile(
    r"""[+-]?\d+(?:[.,]\d+)?e[+-]?\d+ | \+?\d{6,}[.,]0{1,2} | -\d+(?:[.,]\d+)? | \#\S+
        | [1-9]\d{0,2}(?:,\d{3}){2,}(?:\.0+)? | \d\d\.\d\d\.(?:19|20)\d\d""",
    re.IGNORECASE | re.VERBOSE,
)
# Times of day, as in `06.30-20.00`, and dates. Run together, their digits can be a valid number.
_HOUR = r"(?:[01]?\d|2[0-4])"
_CLOCK = rf"{_HOUR}[.:][0-5]\d"
_LOOSE_CLOCK = rf"{_HOUR}(?:[.: ]?[0-5]\d)?"
_DATE = r"[0-3]?\d\.[01]?\d\.(?:(?:19|20)?\d\d)?"
_DAY = "mo|di|mi|do|fr|sa|so|tu|we|th|su|mon|fri|sat|sun|daily|täglich"
_TIMES = re.compile(
    rf"""\b(?:{_DAY})[.:]?\ ? (?:{_LOOSE_CLOCK}\ ?-\ ?{_LOOSE_CLOCK}\b[\ /]*)+
       | (?<![\d+])(?<!\d[.-])
         (?: {_CLOCK}(?:\ ?(?:-|/|bis|to)\ ?|\ ){_CLOCK}
           | {_DATE}\ ?-\ ?{_DATE}
           | {_HOUR}(?:[.:][0-5]\d)?\ ?-\ ?{_LOOSE_CLOCK}(?=\ ?(?:Uhr|h|[ap]m)\b)
           | {_HOUR}:[0-5]\d )
         (?!\.?\d)""",
    re.IGNORECASE | re.VERBOSE,
)
# German area codes have up to five digits, so more than that before a slash is a whole number.
_WHOLE_NUMBER_DIGITS = 7
# Here all numbers are equally long and the zero is often left off, so no area code can be missing.
_ONE_LENGTH = ("IN", "TR")


class Fault(StrEnum):
    """Why a number cannot be rung."""

    NOT_A_NUMBER = "not_a_number"
    INVALID = "invalid"
    MANGLED = "mangled"
    NO_PREFIX = "no_prefix"
    NO_COUNTRY = "no_country"
    FAX = "fax"
    PREMIUM_RATE = "premium_rate"
    SHORT = "short"


class Number(NamedTuple):
    written: str
    e164: str | None = None
    region: str | None = None
    fault: Fault | None = None
    short: ShortNumber | None = None

    def explain(self) -> Message:
        if self.short:
            return self.short.explain()
        return message(f"phones.{self.fault}", value=one_line(self.written, 60))


def numbers_of(tags: Mapping[str, str], country: str | None) -> list[Number]:
    """Every number of a listing, the best one to ring first."""
    numbers: list[Number] = []
    for key in phone_keys(tags):
        numbers += read_numbers(
            tags[key], country if key in PHONE_KEYS else _country_in(key, country)
        )
    if len(numbers) > 1:
        faxes = {
            n.e164 for key in FAX_KEYS if key in tags for n in read_numbers(tags[key], country)
        }
        numbers.sort(
            key=lambda n: (bool(n.fault), not n.e164, n.e164 in faxes, n.region != country)
        )
    return numbers


def _country_in(key: str, otherwise: str | None) -> str | None:
    """`phone:NL` is read as in the Netherlands. A small `phone:nl` may name a language."""
    suffix = key[-2:]
    return otherwise if suffix.upper() == otherwise else suffix if suffix.isupper() else None


@lru_cache(maxsize=65_536)
def read_numbers(value: str, country: str | None) -> tuple[Number, ...]:
    """Read a tag or a cell, which may hold several numbers and words between them."""
    if len(value) > _MAX_LENGTH:
        # Cut between numbers only: the first part of a number may be somebody else's.
        whole_numbers = value[:_MAX_LENGTH].rpartition(";")[0]
        return read_numbers(whole_numbers, country) or (Number(value[:60], fault=Fault.INVALID),)
    value = _tidy(value)
    if not value:
        return ()
    if _MANGLED.fullmatch(value):
        return (Number(value, fault=Fault.MANGLED),)
    parts = _SEPARATOR.split(_TIMES.sub(";", value))
    numbers = [n for part in parts for n in _numbers_in(part, country)]
    return tuple(numbers) or (Number(value, fault=Fault.NOT_A_NUMBER),)


def _tidy(value: str) -> str:
    value = _DASH.sub("-", unicodedata.normalize("NFKC", as_seen(value)))
    return re.sub(r"[^\S\n]+", " ", value).strip()


def _numbers_in(part: str, country: str | None) -> Iterator[Number]:
    matches = list(_NUMBER.finditer(part))
    start = 0
    for match in matches:
        before, after = part[start : match.start()], part[match.end() :]
        start = match.end()
        if _EXTENSION.search(before) and match is not matches[0]:
            continue
        if _FAX.search(before) or (match is matches[-1] and _FAX.search(after)):
            yield Number(match[0], fault=Fault.FAX)
        elif _goes_on(after, country):
            yield Number(part.strip(), fault=Fault.INVALID)
        else:
            yield _before_slash(match[0], country) or _check(match[0], country)


def _goes_on(after: str, country: str | None) -> bool:
    """Whether the digits before this text are only the first part of a number."""
    # A letter may stand for a digit, by a slip or as in 0800-PIZZA.
    if re.match(r"-?[^\W\dxXeE]", after):
        return True
    # After a stray sign, as in `030 2312?5001`, more digits must be a number by themselves.
    more = _AFTER_SIGN.match(after)
    return bool(more and not _check(more[1], country).e164)


def _before_slash(written: str, country: str | None) -> Number | None:
    """In `030 23125001/02` the slash offers another ending. In `030/23125001` it does not."""
    import phonenumbers

    for slash in re.finditer("/", written):
        number = _check(written[: slash.start()].strip(), country)
        if number.e164:
            digits = phonenumbers.national_significant_number(phonenumbers.parse(number.e164))
            if len(digits) >= _WHOLE_NUMBER_DIGITS:
                return number
    return None


def _check(written: str, country: str | None) -> Number:
    import phonenumbers
    from phonenumbers import PhoneNumberType as Kind

    dialled = written.replace("(0)", "") if written.lstrip("(").startswith(("+", "00")) else written
    dialled = re.sub(r"^00", "+", re.sub(r"[^0-9+]", "", dialled))
    may_be_short = len(dialled) < 10 or "11" in dialled[-6:-1]
    if may_be_short and (short := short_number(dialled, country)):
        return Number(written, fault=Fault.SHORT, short=short)
    if not dialled.startswith("+") and country not in phonenumbers.SUPPORTED_REGIONS:
        return Number(written, fault=Fault.NO_COUNTRY)
    try:
        parsed = phonenumbers.parse(dialled, country)
    except phonenumbers.NumberParseException:
        return Number(written, fault=Fault.INVALID)
    # Without its area code, a local number can be valid as that of another town.
    if dialled[0] not in "+0" and _needs_trunk_zero(parsed, country):
        return Number(written, fault=Fault.NO_PREFIX)
    kind = phonenumbers.number_type(parsed)
    if kind == Kind.UNKNOWN:
        return Number(written, fault=Fault.INVALID)
    costly = kind in (Kind.PREMIUM_RATE, Kind.SHARED_COST, Kind.PERSONAL_NUMBER, Kind.PAGER)
    e164 = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
    region = phonenumbers.region_code_for_number(parsed)
    return Number(written, e164, region, Fault.PREMIUM_RATE if costly else None)


def _needs_trunk_zero(parsed: "PhoneNumber", country: str | None) -> bool:
    """Some countries, such as Brazil and India, have a trunk zero but write numbers without it."""
    import phonenumbers

    if phonenumbers.ndd_prefix_for_region(country or "", True) != "0":
        return False
    if not phonenumbers.is_valid_number_for_region(parsed, country or ""):
        return True
    if country in _ONE_LENGTH:
        return False
    written = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.NATIONAL)
    # Bare digits mean that the library has no pattern for it, and so tell nothing of the zero.
    if written.isdecimal() and (example := phonenumbers.example_number(country or "")):
        written = phonenumbers.format_number(example, phonenumbers.PhoneNumberFormat.NATIONAL)
    return written.lstrip("(").startswith("0")


def parse_phone(text: str, country: str | None) -> str:
    """One number that a person typed, as E.164. Raises `BadInput` with the cause."""
    numbers = read_numbers(text, country)
    if not numbers:
        raise BadInput(message("phones.empty"))
    if numbers[0].fault:
        raise BadInput(numbers[0].explain())
    if len(numbers) > 1 or not numbers[0].e164:
        raise BadInput(message("phones.several", value=one_line(text, 60)))
    return numbers[0].e164


def format_phone(e164: str) -> str:
    """In international form, with spaces."""
    import phonenumbers

    try:
        parsed = phonenumbers.parse(e164)
    except phonenumbers.NumberParseException:
        return e164
    return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.INTERNATIONAL)


def mask_phone(e164: str) -> str:
    """Enough to recognise a number and too little to dial it: `+49*******001`."""
    hidden = max(len(e164) - 6, 4)
    return e164[:3] + "*" * hidden + e164[3 + hidden :]


def region_of(e164: str) -> str | None:
    """The country of a valid number, such as `DE`."""
    numbers = read_numbers(e164, None)
    region = numbers[0].region if numbers else None
    return region if region and region.isalpha() else None

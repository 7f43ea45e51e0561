"""A written line as a person would say it. A voice reads "46.75" and "19:00" digit by digit."""

import re
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

import phonenumbers

from muster.engine.languages.rules import rules_for
from muster.locales import Language

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_PHONE = re.compile(r"\+\d{7,15}\b")
_SPELT = re.compile(r"\b[^\W\d](?:-[^\W\d]){2,}\b")
_CODE = re.compile(r"\b(?!\d+00\b)(?=[A-Z\d]{5,}\b)[A-Z]*\d[A-Z\d]*|(?<![\d.,:])\b0\d+\b(?![.:]\d)")
"""A postcode or a part number. An amount of that length is written with a separator, or round."""


def as_spoken(text: str, language: Language, country: str | None = None) -> str:
    """With no digit left. A phone number of this `country` is said as it is dialled there."""
    text = _PHONE.sub(lambda match: _phone(match[0], language, country), " ".join(text.split()))
    text = _SPELT.sub(lambda match: match[0].replace("-", ", "), text)
    text = _CODE.sub(lambda match: _in_groups(match[0], language), text)
    for pattern, words in import_module(f"{__package__}.{language}.spoken").REWRITES:
        text = re.sub(pattern, words, text)
    text = re.sub(r"(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)", " ", text)
    return re.sub(r"\d{1,9}", lambda match: in_words(match[0], language), text)


def breaks_off(text: str, language: Language) -> bool:
    """Whether more may follow a pause, as after "that's twenty-four" and "it comes to"."""
    if text.endswith("?"):
        return False
    written = rules_for(language).notation.write(text).rstrip(" .!,")
    in_a_number = re.search(r"(?:\d|\d (?:EUR|GBP|USD|CHF))$", written)
    dangling = import_module(f"{__package__}.{language}.spoken").DANGLING
    return bool(in_a_number or text.endswith((",", "...", "…", "-")) or dangling.closes(written))


def in_words(number: int | str, language: Language, ruleset: str = "numbering") -> str:
    """`ruleset` is one of CLDR's, such as `ordinal`."""
    spelt = _speller(language).format_number(int(number), ruleset_names=[f"spellout-{ruleset}"])
    return str(spelt.text)


def one_by_one(characters: str, language: Language) -> str:
    return " ".join(in_words(each, language) if each.isdecimal() else each for each in characters)


def _in_groups(characters: str, language: Language) -> str:
    """With a breath after every few, for whoever writes them down."""
    groups = re.findall(r"\w{2,5}$|\w{3}|\w", characters)
    return ", ".join(one_by_one(each, language) for each in groups)


def _phone(number: str, language: Language, country: str | None) -> str:
    try:
        parsed = phonenumbers.parse(number)
        at_home = parsed.country_code == phonenumbers.country_code_for_region(country or "")
        formats = phonenumbers.PhoneNumberFormat
        style = formats.NATIONAL if at_home else formats.INTERNATIONAL
        number = phonenumbers.format_number(parsed, style)
    except phonenumbers.NumberParseException:
        pass
    groups = ", ".join(_in_groups(each, language) for each in re.findall(r"\d+", number))
    return f"plus {groups}" if number.startswith("+") else groups


@cache
def _speller(language: Language) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language)

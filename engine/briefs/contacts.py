"""Names, phone numbers and facts: who is calling, who is rung, and what may be told if asked."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from muster.discovery import (
    Place,
    ShortNumber,
    one_line,
    parse_phone,
    place_of_number,
    place_of_this_computer,
    read_numbers,
    short_number,
)
from muster.engine.briefs.values import Faults, blank, read_line, read_text
from muster.engine.errands import plain
from muster.locales import BadInput, message

MAX_NAME = 80
MAX_FACTS = 8
MAX_FACT = 150
MAX_FACT_LABEL = MAX_NAME

_NATIONAL = re.compile(r"(?!00)[\d(][\d ()/.-]{5,}")


def place_of_phone(document: Mapping[str, Any]) -> Place:
    """Where a brief without `near` is set: at its number, or else at its callback number."""
    typed = str(document.get("phone"))[:MAX_NAME]
    own = read_numbers(str(document.get("callback"))[:MAX_NAME], None)
    home = place_of_number(own[0].e164) if own and own[0].e164 and not own[0].fault else None
    country = home.country if home else None
    try:
        if short := short_number(typed, country):
            return home or _home_of(short)
        if country is None and _NATIONAL.fullmatch(typed.strip()):
            raise BadInput(message("briefs.needs_country"))
        return place_of_number(parse_phone(typed, country), home.zone if home else None)
    except BadInput as refused:
        faults = Faults()
        faults.add("phone", refused.reason, message("briefs.key.phone"))
        raise BadInput.in_fields(faults) from None


def place_without_map(document: Mapping[str, Any]) -> Place | None:
    """The country and zone of a brief's numbers, or else of this computer."""
    here = place_of_this_computer()
    country, zone = (here.country, here.zone) if here else (None, None)
    for key in ("phone", "callback"):
        for number in read_numbers(str(document.get(key))[:MAX_NAME], country):
            if number.e164 and not number.fault:
                return place_of_number(number.e164, zone)
    return here


def _home_of(short: ShortNumber) -> Place:
    """A service such as 116117 tells its country. Any other short number needs a place."""
    import phonenumbers

    if short.emergency:
        raise BadInput(short.explain())
    for country in ("DE", "GB", "US"):
        known = short_number(short.digits, country)
        example = phonenumbers.example_number(country)
        if known and known.service != "other" and example:
            place = place_of_number(f"+{example.country_code}{example.national_number}")
            return replace(place, label=short.digits)
    raise BadInput(message("briefs.short_needs_place"))


def number_to_ring(raw: object, place: Place | None) -> str:
    """A short number is kept for the person to dial. An emergency is no errand at all."""
    short = short_number(read_line(raw, MAX_NAME), place.country if place else None)
    if short and short.emergency:
        raise BadInput(short.explain())
    return short.digits if short else read_phone(raw, place)


def read_name(raw: object) -> str:
    return read_text(raw, MAX_NAME)


def read_phone(raw: object, place: Place | None) -> str:
    if not isinstance(raw, str):
        raise BadInput(message("briefs.callback_as_number"))
    text = read_line(raw, MAX_NAME)
    if place is None and _NATIONAL.fullmatch(text):
        return text  # A national number cannot be judged without its country.
    return parse_phone(text, place.country if place else None)


def fact_pairs(raw: object) -> list[tuple[str, object]] | None:
    """Labels and values from a table, or from lines such as `date of birth: 4 May 1968`."""
    if isinstance(raw, Mapping):
        return [(str(key).replace("_", " "), each) for key, each in raw.items() if not blank(each)]
    lines = raw.splitlines() if isinstance(raw, str) else raw
    if not isinstance(lines, list | tuple):
        return None
    pairs: list[tuple[str, object]] = []
    for number, line in enumerate((each for each in lines if not blank(each)), 1):
        # The colon in `after 15:00` ends no label.
        parts = re.split(r"(?<!\d):|:(?!\d)", line, maxsplit=1) if isinstance(line, str) else []
        pairs.append((parts[0].strip(), parts[1]) if len(parts) > 1 else (f"Info {number}", line))
    return pairs


def read_facts(raw: object, faults: Faults) -> dict[str, str]:
    pairs = fact_pairs(raw)
    if pairs is None:
        raise BadInput(message("briefs.table"))
    if len(pairs) > MAX_FACTS:
        raise BadInput(message("briefs.too_many_facts", limit=MAX_FACTS))
    facts: dict[str, str] = {}
    for key, value in pairs:
        try:
            label = read_name(key)
            if label in facts:
                raise BadInput(message("briefs.twice"))
            yes_or_no = isinstance(value, bool)
            facts[label] = ("yes" if value else "no") if yes_or_no else read_text(value, MAX_FACT)
        except BadInput as problem:
            faults.add(
                f"facts.{one_line(key, MAX_NAME)}", problem.reason, plain(one_line(key, MAX_NAME))
            )
    return facts

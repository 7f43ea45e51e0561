"""The parts of a brief that say who is calling, who is rung, and what may be told if asked."""

import re
from collections.abc import Mapping

from muster.discovery import Place, parse_phone
from muster.discovery.text import one_line
from muster.engine.briefs.tables import Faults
from muster.engine.briefs.values import blank, read_line, read_text
from muster.locales import BadInput, message

MAX_NAME = 80
MAX_FACTS = 8
MAX_FACT = 150


def read_name(raw: object) -> str:
    return read_text(raw, MAX_NAME)


def read_phone(raw: object, place: Place | None) -> str:
    if not isinstance(raw, str):
        raise BadInput(message("briefs.callback_as_number"))
    text = read_line(raw, MAX_NAME)
    if place is None and re.fullmatch(r"[\d(][\d ()/.-]{5,}", text):
        return text  # A national number cannot be judged without its country.
    return parse_phone(text, place.country if place else None)


def read_facts(raw: object, faults: Faults) -> dict[str, str]:
    """A key such as `date_of_birth` becomes the label `date of birth`."""
    if not isinstance(raw, Mapping):
        raise BadInput(message("briefs.table"))
    if len(raw) > MAX_FACTS:
        raise BadInput(message("briefs.too_many_facts", limit=MAX_FACTS))
    facts: dict[str, str] = {}
    for key, value in raw.items():
        if blank(value):
            continue
        try:
            label = read_name(str(key).replace("_", " "))
            if label in facts:
                raise BadInput(message("briefs.twice"))
            yes_or_no = isinstance(value, bool)
            facts[label] = ("yes" if value else "no") if yes_or_no else read_text(value, MAX_FACT)
        except BadInput as problem:
            faults.add(f"facts.{one_line(str(key), MAX_NAME)}", problem.reason)
    return facts

"""Reading what the agent claims, or the person typed, as values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import time
from decimal import Decimal
from typing import Any

from muster.discovery import words
from muster.engine.briefs import currency_named
from muster.engine.errands import Kind
from muster.engine.languages import read_date, read_time
from muster.engine.listening import in_any_language
from muster.engine.scripts import CallSpec, read_claims

_LONGEST_FIGURE = 200
_NEGATIVE = re.compile(r"^\W*[-−]\s?[€£$]?\d|\bminus\b")
_THREE_PLACES = re.compile(r"\D*(\d{1,3})[.,](\d\d0)\D*")


@dataclass(frozen=True, slots=True)
class Claim:
    """A figure that was claimed."""

    readings: tuple[Any, ...]
    """The likeliest first. The transcript decides between 1,050 and 1.05, or 7:30 and 19:30."""
    low: Decimal | None = None
    vague: bool = False
    currency: str = ""


def claims_of(spec: CallSpec, result: Mapping[str, object] | None) -> dict[str, str]:
    """Every field is asked for as text, and an agent may still send `28.5` or `true`."""
    as_text = {name: _as_text(value) for name, value in (result or {}).items()}
    return read_claims(spec.fields, as_text)


def read_claim(spec: CallSpec, kind: Kind, text: str) -> Claim | None:
    """None for anything unreadable, a day in the past, or a price that is not above zero."""
    if len(text) > _LONGEST_FIGURE or _NEGATIVE.search(text):
        return None
    if kind is Kind.DATE and (day := read_date(text, spec.today)):
        return Claim((day,)) if day >= spec.today else None
    if kind is Kind.TIME and (clock := read_time(text)):
        either = re.fullmatch(r"[1-9]\d?([:.]\d\d)?", text) and clock.hour < 12
        return Claim((clock, time(clock.hour + 12, clock.minute)) if either else (clock,))
    speech = in_any_language(re.sub(r"(?<=\d) (?=\d{3}\b)", "", text), spec)
    figures = [each for each in speech.figures if each.values(kind)]
    figures = [each for each in figures if each.marked] or figures
    if len(figures) != 1 or any(clause.negated for clause in speech.clauses):
        return None
    figure, cues = figures[0], speech.cues
    if kind is not Kind.MONEY:
        return Claim(figure.values(kind))
    readings = figure.values(kind)[:1] if figure.low else figure.values(kind)
    if places := _THREE_PLACES.fullmatch(text):
        readings += (Decimal(f"{places[1]}.{places[2]}"),)
    vague = "~" in text or cues.hedge.within(speech.text) or cues.at_least.opens(speech.text)
    low = next(iter(figure.low.get(kind, ())), None)
    return Claim(readings, low, vague, figure.unit) if readings[0] > 0 else None


def currency_of(spec: CallSpec, name: str) -> str | None:
    """The code for what a report or a speaker calls the money. Speech has one word for dollars."""
    local = spec.currency
    if code := currency_named("$" if name == "USD" else name, local):
        return code
    from babel.numbers import get_currency_name

    stem = "".join(words(name))[:4]
    names = words(get_currency_name(local, locale=spec.language)) if local else []
    return local if stem and any(word.startswith(stem) for word in names) else None


def _as_text(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, int | float | Decimal) else value

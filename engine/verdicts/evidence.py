"""Holding the agent's claims against the transcript, one answer at a time."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from functools import cached_property
from typing import Any

from muster.discovery.text import one_line, words
from muster.engine.briefs.dates import read_date, read_time
from muster.engine.briefs.values import currency_named
from muster.engine.model.assignment import Assignment
from muster.engine.model.errand import Kind, Question
from muster.engine.model.report import Turn
from muster.engine.privacy.redaction import redact, redact_turns
from muster.engine.scripts.wording import plain, shown
from muster.engine.speech import (
    Heard,
    heard_date,
    heard_minutes,
    heard_price,
    heard_quantity,
    heard_time,
    read_number,
    read_price,
)
from muster.engine.speech.numerals import in_digits
from muster.engine.verdicts.clauses import clauses
from muster.locales import Language, Message, Money, message

_LONGEST_QUOTE = 400
_UNITS = {
    Kind.HOURS: r"(?i) ?(h|hours?|std\.?|stunden?)$",
    Kind.MONTHS: r"(?i) ?(months?|monate?)$",
}
_MONTHS = re.compile(
    r"(?P<denied>\b(?:keine?|nicht|not|no) )?\b(?P<count>(?<![.,])\d{1,3}|ein(?:en)?|a)[ -]"
    r"(?:monat|month|(?P<years>jahr|year))"
)


@dataclass(frozen=True, slots=True)
class Answer:
    value: Any
    text: str
    """In canonical form."""
    shown: Message
    quote: str | None = None
    heard: bool = True


@dataclass(frozen=True, slots=True)
class Price(Answer):
    kind: str = "exact"
    currency: str = ""

    @property
    def money(self) -> Money:
        return Money(self.value, self.currency)


def free_text(text: str) -> str:
    return one_line(redact(text), _LONGEST_QUOTE)


class Evidence:
    """A call's claims and its unredacted transcript. Only redacted text comes out of it."""

    def __init__(
        self, assignment: Assignment, claims: Mapping[str, str], turns: Sequence[Turn]
    ) -> None:
        self.claims = claims
        self.turns = turns
        self._today = assignment.today
        self._language = assignment.brief.language

    def answer(self, question: Question) -> Answer | None:
        """None if the agent reported nothing readable. Prices have a method of their own."""
        if question.answers:
            choice = self._choice(question)
            if choice is None:
                return None
            return Answer(
                choice, choice, plain(shown(question.kind, choice, None, question.options))
            )
        claim = self.claims.get(question.name)
        if claim is None:
            return None
        if question.kind is Kind.TEXT:
            text = free_text(claim)
            return Answer(text, text, plain(text))
        return self.figure(question.kind, claim)

    def figure(self, kind: Kind, claim: str) -> Answer | None:
        value, heard = self._hear(kind, claim)
        if value is None:
            return None
        text = value.isoformat("minutes") if isinstance(value, time) else str(value)
        return Answer(value, text, plain(shown(kind, value, None)), self._quote(heard), bool(heard))

    def price(self, name: str, local: str | None, *, part: bool = False) -> Price | None:
        """None for a price that is missing, unreadable or not above zero."""
        stated = read_price(self.claims.get(name, ""))
        if stated is None:
            return None
        ends = [
            heard_price(end, self.turns, self._language, part=part)
            for end in (stated.low, stated.high)
        ]
        heard = ends[1] if all(ends) else None
        kind: str = stated.kind
        if kind == "exact" and name == "price":
            kind = self.claims.get("price_kind", kind)
        if kind == "exact" and heard and not heard.firm:
            kind = "estimate"
        currency = self._currency(local, stated.currency, heard.currency if heard else None)
        low, high = (Money(_cents(end), currency or "") for end in (stated.low, stated.high))
        if low != high:
            text = f"{low.amount}-{high.amount}"
            words_for_it = message("verdicts.price.range", low=low, high=high)
        else:
            text = str(high.amount)
            vague = message("verdicts.price.about", price=high)
            words_for_it = plain(high) if kind == "exact" else vague
        borne_out = bool(heard and currency)
        quote = self._quote(heard)
        return Price(high.amount, text, words_for_it, quote, borne_out, kind, high.currency)

    def _currency(self, local: str | None, *spoken: str | None) -> str | None:
        """None where the report and the transcript name different currencies."""
        # Speech has one word for all dollars.
        named = {currency_named("$", local) if code == "USD" else code for code in spoken if code}
        if claim := self.claims.get("currency"):
            named.add(currency_named(claim, local) or _local_name(claim, local, self._language))
        return None if len(named) > 1 else next(iter(named), local)

    def _hear(self, kind: Kind, claim: str) -> tuple[Any, Heard | None]:
        turns, language = self.turns, self._language
        if kind is Kind.DATE:
            day: date | None = read_date(claim, self._today)
            if day is None or day < self._today:
                return None, None
            return day, heard_date(day, turns, language, self._today)
        if kind is Kind.TIME:
            clock = read_time(claim)
            return clock, heard_time(clock, turns, language) if clock else None
        # Asked for hours or months, the agent may still add the unit.
        number = read_number(re.sub(_UNITS[kind], "", claim) if kind in _UNITS else claim)
        if number is None or number % 1:
            return None, None
        count = int(number)
        if kind is Kind.MONTHS:
            return count, _heard_months(count, turns, language)
        if kind is Kind.NUMBER:
            return count, heard_quantity(count, turns, language)
        return count, heard_minutes(count * (60 if kind is Kind.HOURS else 1), turns, language)

    def _choice(self, question: Question) -> str | None:
        """The business's own words fill a gap in the report, and can take back its best answer."""
        claim = self.claims.get(question.name)
        if claim not in (None, question.answers[0]):
            return claim
        price = self.claims.get("price", "")
        spoken = [turn.text for turn in self.turns if turn.speaker == "business"]
        said = [f" {each} " for text in (*spoken, price) for each, _ in clauses(text)]
        if claim:
            # "Labour only is 130" says nothing about a price of 245.
            figures = set(words(in_digits(price)))
            said = [each for each in said if {*re.findall(r"\d+", in_digits(each))} <= figures]
        for option in question.options:
            phrases = [f" {' '.join(words(phrase))} " for phrase in option.also]
            if any(phrase in clause for phrase in phrases for clause in said):
                return option.name
        return claim or question.default

    def _quote(self, heard: Heard | None) -> str | None:
        if heard is None:
            return None
        return one_line(self._redacted[self.turns.index(heard.turn)].text, _LONGEST_QUOTE)

    @cached_property
    def _redacted(self) -> tuple[Turn, ...]:
        """All at once: a number dictated over several turns shows in none of them alone."""
        return redact_turns(self.turns)


def _heard_months(count: int, turns: Sequence[Turn], language: Language) -> Heard | None:
    """The last span of months or years that the business named, or else a bare count."""
    for turn in reversed(turns):
        text = in_digits(turn.text) if turn.speaker == "business" else ""
        if spans := [span for span in _MONTHS.finditer(text) if not span["denied"]]:
            number = int(spans[-1]["count"]) if spans[-1]["count"].isdigit() else 1
            return (
                Heard(turn, True) if number * (12 if spans[-1]["years"] else 1) == count else None
            )
    return heard_quantity(count, turns, language)


def _cents(amount: Decimal) -> Decimal:
    return Decimal(f"{amount:.2f}") if amount == round(amount, 2) else amount


def _local_name(text: str, local: str | None, language: str) -> str | None:
    """The local currency, if this is a word for it, such as `Kronen` in Denmark."""
    from babel.numbers import get_currency_name

    stem = re.escape("".join(words(text))[:4])
    names = " ".join(words(get_currency_name(local, locale=language))) if local else ""
    return local if stem and re.search(rf"\b{stem}", names) else None

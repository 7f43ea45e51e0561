"""How a simulated business words its answers."""

from decimal import Decimal
from typing import Any

from muster.engine.errands import SPANS, Kind
from muster.engine.providers.rehearsal.character import Character
from muster.engine.scripts import CallSpec, Point, Voice
from muster.locales import Money

CALL_BACK_MINUTES = 30
_RANGE_FACTOR = 4


class Phrasing:
    def __init__(self, spec: CallSpec, character: Character) -> None:
        self.say = Voice(character.assignment.errand, character.assignment.brief, spec.language)
        self._currency = spec.currency or ""

    def answer(self, point: Point, value: Any) -> str:
        """Empty where it is not asked, and the errand has no words for offering it."""
        question, say = point.question, self.say
        if own := question.replies.get(value if question.answers else "value"):
            return say.line(own, value=self.figure(point, value))
        if question.ask is None:
            return ""
        if question.answers and value in ("yes", "no"):
            return say("rehearsal.yes" if value == "yes" else "rehearsal.no")
        if question.answers or (point.kind is Kind.TEXT and value):
            return say("rehearsal.option", answer=self.figure(point, value))
        kind = "span" if point.kind in SPANS else point.kind
        return say(f"rehearsal.value.{kind}", value=self.figure(point, value))

    def vague_price(self, price: Decimal, kind: str) -> str:
        low, high = (self.money(Decimal(each)) for each in rough_bounds(price))
        if kind == "range":
            return self.say("rehearsal.range", low=low, high=high)
        return self.say("rehearsal.estimate", value=low)

    def figure(self, point: Point, value: Any) -> str:
        if point.kind is Kind.MONEY:
            return self.money(value)
        return self.say.figure(point.kind, value, point.question.options)

    def money(self, amount: Decimal) -> str:
        return self.say.translate.value(Money(amount, self._currency))


def rough_bounds(price: Decimal) -> tuple[int, int]:
    low = max(round(price), 1)
    return low, low * _RANGE_FACTOR

"""Who a simulated business is: how it takes a call, what it has and what it charges."""

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from muster.discovery import Business, words
from muster.engine.briefs import typed
from muster.engine.errands import Behaviour, Kind, RehearsalRole
from muster.engine.runs import identity
from muster.engine.scripts import Assignment, Point, Purpose, terms_of

_ODDS = (
    (0.12, Behaviour.NO_ANSWER),
    (0.15, Behaviour.BUSY),
    (0.21, Behaviour.VOICEMAIL),
    (0.26, Behaviour.DECLINES),
    (0.30, Behaviour.CALL_BACK),
    (0.32, Behaviour.DO_NOT_CALL),
)
"""How a business without a role takes a call, as cumulative shares. The rest answer."""
_QUESTIONS = ("insurer",)
_LACKS_AN_ITEM = 0.1
_SCRIPTED_SPREAD, _SEEDED_SPREAD = 0.06, 0.25
"""How far prices vary with what is asked for. A scripted business has to keep to its story."""
_USUAL = {
    Kind.MONEY: 60,
    Kind.MINUTES: 30,
    Kind.HOURS: 4,
    Kind.WEEKS: 8,
    Kind.MONTHS: 12,
    Kind.NUMBER: 12,
}
_USUAL_DISH = 11
_USUAL_TIME = time(10, 30)
_SATURDAY = 5


@dataclass(frozen=True, slots=True)
class Character:
    assignment: Assignment
    behaviour: Behaviour
    answers: Mapping[str, str]
    lacking: tuple[str, ...]
    seed: str
    scripted: bool
    asks: str | None
    """What it wants to know before it books. Such a business also offers a choice of times."""

    @property
    def vague_about_prices(self) -> str | None:
        kind = self.answers.get("price_kind")
        return kind if kind in ("estimate", "range") else None

    def lacks(self, wanted: str) -> bool:
        text = f" {' '.join(words(wanted))}"
        return any(f" {' '.join(words(each))}" in text for each in self.lacking)

    def lacks_item(self, name: str) -> bool:
        by_chance = _chance(self.seed, "has", *words(name)) < _LACKS_AN_ITEM
        return self.lacks(name) or (by_chance and not self.scripted)

    def item_price(self, name: str) -> Decimal:
        usual = _number(self.answers.get("price")) or Decimal(_USUAL_DISH)
        return self._varied(usual, " ".join(words(name)))

    def answer(self, point: Point) -> Any:
        """Its answer to a question, or None if it will not say."""
        given = self._given(point)
        if point.question.must and self.lacks(" ".join(point.values)):
            return point.question.answers[-1]
        if given == "unknown":
            return None
        if point.question.answers:
            return given or (point.limit.must or point.question.answers)[0]
        if point.kind is Kind.DATE:
            return self._day(point)
        if point.kind is Kind.TIME:
            with suppress(ValueError):
                return typed(Kind.TIME, given or "")
            return _within(point, _USUAL_TIME) if point.question.ask else None
        return given or "" if point.kind is Kind.TEXT else self._amount(point)

    def _given(self, point: Point) -> str | None:
        """A role's answer holds for every row, and where the person chose the kind, if it fits."""
        question = point.question
        given = self.answers.get(re.sub(r"_\d$", "", point.name) if question.each else point.name)
        fits = not question.kind_from or given in (*question.answers, "unknown")
        return given if fits else None

    def _amount(self, point: Point) -> Decimal | int:
        usual = _number(self._given(point))
        if point.kind is Kind.NUMBER and usual is None and not point.limit:
            usual = self._enough()
        if point.kind is not Kind.MONEY:
            return int(usual or _within(point, _USUAL[point.kind]))
        # A second call has to hear the price of the first, so the limit of a booking is no guide.
        budget = self.assignment.brief.budget(self.assignment.errand)
        usual = usual or (
            budget.amount * Decimal("0.85") if budget else Decimal(_USUAL[Kind.MONEY])
        )
        return self._varied(usual, identity(self.assignment).subject)

    def _enough(self) -> Decimal:
        """More than any count in the brief, so that it does not belie a yes."""
        texts = (each for each in self.assignment.brief.details.values() if isinstance(each, str))
        counts = (int(each[:4]) for text in texts for each in re.findall(r"\d+", text))
        return Decimal(max(_USUAL[Kind.NUMBER], *counts, 0))

    def _day(self, point: Point) -> date:
        given = _number(self._given(point))
        if given == 0:
            return self.assignment.today
        day = self.assignment.today + timedelta(int(min(given or 2, 365)))
        day = max(day, point.limit.low or day)
        if day.weekday() >= _SATURDAY:
            day += timedelta(7 - day.weekday())
        return day if given else _within(point, day)

    def _varied(self, usual: Decimal, subject: str) -> Decimal:
        spread = _SCRIPTED_SPREAD if self.scripted else _SEEDED_SPREAD
        price = usual * Decimal(1 + spread * (2 * _chance(self.seed, subject) - 1))
        step = Decimal("5.00") if price > 100 else Decimal("0.10")
        return max(round(price / step), 1) * step


def character_of(assignment: Assignment, business: Business) -> Character:
    """A business in the demo town plays its role. Any other draws one by its id."""
    roles = assignment.errand.rehearsal or _stock_roles(assignment)
    number = business.tags.get("muster:role", "")
    scripted = number.isdecimal() and 1 <= int(number[:6]) <= len(roles)
    seed = f"role {number}" if scripted else business.id
    if scripted:
        role = roles[int(number[:6]) - 1]
        behaviour = role.behaviour
    else:
        talkers = [each for each in roles if each.behaviour is Behaviour.ANSWERS] or [
            RehearsalRole()
        ]
        role = talkers[int(_chance(seed, "role", assignment.errand.id) * len(talkers))]
        drawn = _chance(seed, "behaviour")
        behaviour = next((each for share, each in _ODDS if drawn < share), Behaviour.ANSWERS)
    # Someone who was spoken to before, or who is trying their own phone, picks up and talks. So
    # does a typed number, whose rehearsal would otherwise never show the conversation.
    alone = assignment.brief.phone and not scripted
    if assignment.earlier or assignment.purpose is Purpose.TRIAL or alone:
        behaviour = Behaviour.ANSWERS
    asks = next((each for each in _QUESTIONS if each == business.tags.get("muster:asks")), None)
    return Character(assignment, behaviour, role.answers, role.lacks, seed, scripted, asks)


def _stock_roles(assignment: Assignment) -> tuple[RehearsalRole, ...]:
    """For an errand that scripts none: a no, a phone that rings out, and then a yes."""
    musts = (point for point in terms_of(assignment).points if point.question.must)
    no = {
        point.name: answer
        for point in musts
        for answer in point.question.answers
        if answer not in point.question.must
    }
    return (
        RehearsalRole(answers=no or {"price": "unknown"}),
        RehearsalRole(behaviour=Behaviour.NO_ANSWER),
        RehearsalRole(),
    )


def _number(text: str | None) -> Decimal | None:
    with suppress(ArithmeticError):
        number = Decimal(text or "")
        return number if 0 <= number < 1_000_000 else None
    return None


def _within(point: Point, value: Any) -> Any:
    low, high = point.limit.low, point.limit.high
    return min(max(value, low or value), high or max(value, low or value))


def _chance(*seeds: str) -> float:
    """From 0 to below 1, and the same in every process and Python version."""
    digest = hashlib.sha256("\n".join(seeds).encode()).digest()
    return int.from_bytes(digest[:6]) / 2**48

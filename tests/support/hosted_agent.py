"""What the stand-ins play: a hosted agent that keeps to its script, and a simulated business."""

from dataclasses import replace
from datetime import time
from decimal import Decimal
from typing import Any

from muster.discovery import Business
from muster.engine.briefs import Item, with_columns
from muster.engine.errands import FIGURES, MOMENTS, Behaviour, Kind
from muster.engine.providers.rehearsal.character import Character, character_of
from muster.engine.providers.rehearsal.phrasing import CALL_BACK_MINUTES, Phrasing, rough_bounds
from muster.engine.scripts import (
    UNKNOWN,
    Assignment,
    CallSpec,
    ConcessionStep,
    Ending,
    ItemLines,
    Point,
    Report,
    Speaker,
    Turn,
    call_spec,
    choices_of,
)

_NO_PRICE = {
    "de": "Möchte am Telefon keinen Preis nennen.",
    "en": "Does not want to give a price over the phone.",
}


def hosted_call(assignment: Assignment, business: Business) -> Report:
    """The same assignment and business always give the same conversation."""
    assignment = replace(assignment, brief=with_columns(assignment.brief, business))
    character = character_of(assignment, business)
    if character.behaviour is Behaviour.NO_ANSWER:
        return Report(Ending.NO_ANSWER)
    if character.behaviour is Behaviour.BUSY:
        return Report(Ending.BUSY)
    return _Dialogue(call_spec(assignment, business.name), character).play()


class _GivingUp(Exception):
    """The agent has said why it cannot go on."""


class _Dialogue:
    def __init__(self, spec: CallSpec, character: Character) -> None:
        self.spec, self.lines, self.character = spec, spec.lines, character
        self.words = Phrasing(spec, character)
        self.say = self.words.say
        self.turns: list[Turn] = []
        self.result = {"answered_by": "person", "finished": "yes", "committed": "no"}
        self.result |= {"declined": "no", "do_not_call": "no", "concession": "none"}
        self.played: list[ConcessionStep] = []
        self.failed: set[str] = set()
        self.ordered: list[str] = []
        self.bill = Decimal(0)
        self.figures: list[str] = []

    def play(self) -> Report:
        behaviour, name = self.character.behaviour, self.spec.business
        if behaviour is Behaviour.VOICEMAIL:
            self._business(self.say("rehearsal.voicemail", name=name))
            self.result |= {"answered_by": "voicemail", "finished": "no"}
            return self._report()
        self._business(self.say("rehearsal.greeting", name=name))
        self._agent(self.lines.opening)
        if behaviour in (Behaviour.DECLINES, Behaviour.DO_NOT_CALL, Behaviour.CALL_BACK):
            self._turn_away(behaviour)
            return self._report()
        self._business(self.say("rehearsal.go_on"))
        try:
            self._deal()
        except _GivingUp:
            self._agent(self.lines.not_agreed)
        self._business(self.say("rehearsal.goodbye"))
        if behaviour is Behaviour.DROPS:
            self._drop()
        return self._report()

    def _turn_away(self, behaviour: Behaviour) -> None:
        self.result["declined"] = "yes"
        self._business(self.say(f"rehearsal.{behaviour}", minutes=CALL_BACK_MINUTES))
        if behaviour is Behaviour.CALL_BACK:
            self.result["call_back_at"] = f"in {CALL_BACK_MINUTES} minutes"
        if behaviour is Behaviour.DO_NOT_CALL:
            self.result["do_not_call"] = "yes"
            self._agent(self.lines.sorry)
        else:
            self._agent(self.lines.not_agreed)

    def _deal(self) -> None:
        if self.lines.cancel:
            self._agent(f"{self.lines.cancel} {self.lines.confirm}")
            self._business(self.say("rehearsal.cancelled"))
            self.result["cancelled"] = "yes"
        for point in self.spec.points:
            if point.items:
                self._order(point)
            elif self._is_due(point):
                self._ask(point)
        if self.played:
            self.result["concession"] = max(self.played, key=lambda s: s.number).concession.id
        if self.lines.commit:
            self._commit()
        else:
            self._agent(self.lines.not_agreed)

    def _is_due(self, point: Point) -> bool:
        if point.question.instead_of:
            return not self.failed.isdisjoint(point.question.instead_of)
        if point.after:
            return any(step.concession.id == point.after for step in self.played)
        needs = point.question.needs
        earlier = {each.name for each in self.spec.points if each is not point}
        return needs not in earlier or self.result.get(needs or "", "no") != "no"

    def _ask(self, point: Point) -> None:
        value = self._stance(point)
        self._agent(point.line)
        if value is None:
            self._business(self.say("rehearsal.unknown") if point.question.ask else "")
            if point.kind is Kind.MONEY:
                self.result["notes"] = _NO_PRICE[self.spec.language]
            if point.limit or point.question.instead_of:
                self._fall_short(point)
        elif point.kind is Kind.MONEY and self._is_vague(point, value):
            return
        else:
            self._bargain(point, value)

    def _stance(self, point: Point) -> Any:
        value = self.character.answer(point)
        return self.bill if point.kind is Kind.MONEY and value and self.bill else value

    def _bargain(self, point: Point, value: Any) -> None:
        """The business gives its answer, and the agent plays its steps until one of them holds."""
        fits = value == "yes" if point.question.instead_of else point.goes_on.holds(value)
        # Asked for a day or a time that is taken, people say no before they offer another.
        held_back = not fits and bool(point.steps) and point.kind in MOMENTS
        reply = self.words.answer(point, value)
        self._business(self.say("rehearsal.nothing_then") if held_back else reply)
        self._note(point, value, reply)
        for step in () if fits else point.steps:
            self._agent(step.line)
            if held_back:
                self._business(reply)
            elif point.kind in FIGURES:
                self._business(self.say("rehearsal.stays", value=self.words.figure(point, value)))
            else:
                self._business(self.say("rehearsal.yes"))
            if step.limit.holds(value):
                self.played.append(step)
                return
        if not fits:
            self._fall_short(point)

    def _fall_short(self, point: Point) -> None:
        """The agent goes on only where a later question can make up for it."""
        self.failed.add(point.name)
        if not any(point.name in other.question.instead_of for other in self.spec.points):
            self._give_up(point.refusal)

    def _is_vague(self, point: Point, value: Decimal) -> bool:
        if not (kind := self.character.vague_about_prices):
            return False
        low, high = rough_bounds(value)
        self._business(self.words.vague_price(value, kind))
        self._agent(self.lines.firm_price)
        self._business(self.say("rehearsal.not_firm"))
        price = f"{low}-{high}" if kind == "range" else str(low)
        self.result |= {point.name: price, "price_kind": kind, "currency": self.spec.currency or ""}
        if point.limit:
            self._give_up(point.refusal)
        return True

    def _note(self, point: Point, value: Any, reply: str) -> None:
        if point.kind is Kind.TEXT:
            self.result[point.name] = reply.rstrip(".")
        else:
            self.result[point.name] = f"{value:%H:%M}" if isinstance(value, time) else str(value)
        if point.kind is Kind.MONEY:
            self.result |= {"price_kind": "exact", "currency": self.spec.currency or ""}
        if point.kind in FIGURES - {Kind.NUMBER, Kind.MONTHS}:
            self.figures.append(self.words.figure(point, value))

    def _order(self, point: Point) -> None:
        self.result[point.name] = "no"
        for number, item in enumerate(point.items, 1):
            key = f"item_{number}"
            lines = point.item_lines[number - 1]
            taken = next(
                (
                    each
                    for at, each in enumerate(choices_of(item))
                    if self._take(key, item, lines, at)
                ),
                None,
            )
            self.result[f"{key}_quantity"] = str(item.quantity if taken else 0)
            self.result[f"{key}_choice"] = taken or UNKNOWN
            if not taken and item.if_missing == "end":
                self._give_up(point.refusal)
        if not self.ordered:
            self._give_up(point.refusal)
        self.result[point.name] = "yes"

    def _take(self, key: str, item: Item, lines: ItemLines, choice: int) -> bool:
        name = item.choices[choice]
        self._agent(lines.have[choice])
        if self.character.lacks_item(name):
            self._business(self.say("rehearsal.have_not"))
            return False
        self._business(self.say("rehearsal.have"))
        price = self.character.item_price(name)
        if item.max_price:
            self._agent(self.lines.item_price)
            self._business(self.say("rehearsal.each", value=self.words.money(price)))
            if price > item.max_price:
                self._agent(self.lines.too_dear)
                return False
        self.result[f"{key}_price"] = str(price)
        self._agent(lines.want)
        self._business(self.say("rehearsal.noted", item=self.say.item(item, name)))
        self.ordered.append(self.say.item(item, name))
        self.bill += price * item.quantity
        return True

    def _commit(self) -> None:
        wanted = self.ordered or [self.spec.subject]
        self._agent(f"{self.lines.read_back} {', '.join([*wanted, *self.figures])}.")
        self._agent(self.lines.confirm)
        self._business(self.say("rehearsal.confirmed"))
        self._agent(self.lines.commit)
        self._business(self.say("rehearsal.taken"))
        self._agent(self.lines.agreed)
        self.result["committed"] = "yes"

    def _drop(self) -> None:
        """The line goes dead before the business has acknowledged the agent's last request."""
        del self.turns[-3:]
        self.result |= {"finished": "no", "committed": UNKNOWN}

    def _give_up(self, why: str) -> None:
        self._agent(why)
        raise _GivingUp

    def _agent(self, text: str) -> None:
        self._speak("agent", text)

    def _business(self, text: str) -> None:
        self._speak("business", text)

    def _speak(self, speaker: Speaker, text: str) -> None:
        if text and self.turns and self.turns[-1].speaker == speaker:
            self.turns[-1] = replace(self.turns[-1], text=f"{self.turns[-1].text} {text}")
        elif text:
            self.turns.append(Turn(speaker, text))

    def _report(self) -> Report:
        names = (field.name for field in self.spec.fields)
        result = {name: self.result.get(name) or UNKNOWN for name in names}
        return Report(Ending.CONNECTED, result, tuple(self.turns), connected=True)

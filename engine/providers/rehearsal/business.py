"""A simulated business on the phone. It answers the last thing that the caller asked.

It remembers nothing: what has been ordered or offered is read from the turns.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, time, timedelta
from functools import partial
from typing import Any

from muster.engine.briefs import Item
from muster.engine.errands import FIGURES, MOMENTS, Behaviour, Kind
from muster.engine.providers.rehearsal.character import Character
from muster.engine.providers.rehearsal.phrasing import CALL_BACK_MINUTES, Phrasing
from muster.engine.scripts import CallSpec, ItemLines, Point, Turn

_TURNS_AWAY = (Behaviour.DECLINES, Behaviour.DO_NOT_CALL, Behaviour.CALL_BACK)
_GAP = "\0"
"""Stands for a value, of which only the words before it are wanted."""


class SimulatedBusiness:
    def __init__(
        self, spec: CallSpec, character: Character, turns: Sequence[Turn], *, watched: bool
    ) -> None:
        """It puts a question of its own only when it is `watched`, as nobody else could answer."""
        self._spec, self._character, self._turns = spec, character, turns
        self._watched = watched
        self._words = Phrasing(spec, character)
        self._say = self._words.say
        self._heard = [turn.text for turn in turns if turn.speaker == "agent"]
        self._asked = [point for point in spec.points if point.line]

    def reply(self) -> str | None:
        """Its next turn. Empty for silence, and None once the line is dead."""
        if not self._turns:
            voicemail = self._character.behaviour is Behaviour.VOICEMAIL
            key = "rehearsal.voicemail" if voicemail else "rehearsal.greeting"
            return self._say(key, name=self._spec.business)
        if self._turns[-1].speaker != "agent":
            return ""
        last = self._heard[-1]
        if self._character.behaviour is Behaviour.DROPS and self._last_request in last:
            return None
        known = [(line, reply) for line, reply in self._replies() if line and line in last]
        if not known:
            return self._say("rehearsal.unknown" if last.endswith("?") else "rehearsal.thanks")
        return max(known, key=lambda each: (last.rfind(each[0]) + len(each[0]), len(each[0])))[1]()

    @property
    def _last_request(self) -> str:
        lines = self._spec.lines
        return lines.commit or lines.cancel or (self._asked[-1].line if self._asked else _GAP)

    def _replies(self) -> Iterator[tuple[str, Callable[[], str]]]:
        """Each line that the caller may say, with how to answer it."""
        lines, say = self._spec.lines, self._say
        yield lines.opening, self._take_the_call
        done = "rehearsal.cancelled" if lines.cancel else "rehearsal.confirmed"
        yield lines.confirm, partial(say, done)
        yield lines.commit, partial(say, "rehearsal.taken")
        yield lines.not_agreed, partial(say, "rehearsal.goodbye")
        yield lines.item_price, self._item_price
        yield lines.other_slots, self._other_slot
        yield say("caller.remark.is_that_yes"), lambda: self._turns[-2].text
        for key in ("later", "usual", "without", "may_i"):
            yield say(f"caller.aside.{key}"), partial(say, "rehearsal.yes")
        for key, reply in (("slot", "yes"), ("check", "confirmed"), ("check_price", "confirmed")):
            start = say(f"caller.say.{key}", slot=_GAP, value=_GAP).partition(_GAP)[0]
            yield start, partial(say, f"rehearsal.{reply}")
        for point in self._spec.points:
            yield from self._replies_on(point)

    def _replies_on(self, point: Point) -> Iterator[tuple[str, Callable[[], str]]]:
        say = self._say
        yield point.line, partial(self._answer, point)
        for step in point.steps:
            yield step.line, partial(self._concede, point)
        if point.kind is Kind.MONEY:
            for line in (self._spec.lines.firm_price, say("caller.say.whole_price")):
                yield line, partial(self._firm_price, point)
        if point.kind in MOMENTS:
            yield say(f"caller.say.which_{point.kind}"), partial(self._concede, point)
        for item, lines in zip(point.items, point.item_lines, strict=True):
            yield lines.want, self._note_item
            for name, have in zip(item.choices, lines.have, strict=True):
                lacks = self._character.lacks_item(name)
                yield have, partial(say, "rehearsal.have_not" if lacks else "rehearsal.have")

    def _take_the_call(self) -> str:
        if (behaviour := self._character.behaviour) in _TURNS_AWAY:
            return self._say(f"rehearsal.{behaviour}", minutes=CALL_BACK_MINUTES)
        return self._say("rehearsal.go_on")

    def _answer(self, point: Point) -> str:
        value, words = self._value(point), self._words
        if value is None:
            return self._say("rehearsal.unknown")
        if point.kind is Kind.MONEY and (kind := self._character.vague_about_prices):
            return words.vague_price(value, kind)
        # Asked for a day or a time that is taken, people say no before they offer another.
        taken = point.kind in MOMENTS and point.steps and not point.goes_on.holds(value)
        if taken and sum(point.line in each for each in self._heard) == 1:
            return self._say("rehearsal.nothing_then")
        if self._character.asks and (other := self._other_time(point)):
            first, second = (words.figure(point, each) for each in sorted((value, other)))
            return self._say("rehearsal.either", first=first, second=second)
        parts = (words.answer(point, value), *self._unasked_after(point), self._question(point))
        return " ".join(filter(None, parts))

    def _value(self, point: Point) -> Any:
        value = self._character.answer(point)
        bill = sum(self._character.item_price(name) * each.quantity for each, name in self._order())
        return bill if point.kind is Kind.MONEY and value and bill else value

    def _unasked_after(self, point: Point) -> Iterator[str]:
        points = self._spec.points
        for each in points[points.index(point) + 1 :]:
            if each.line or each.items:
                return
            earlier = self._spec.point(each.question.needs)
            is_due = earlier in (None, each) or (earlier and self._value(earlier) != "no")
            if is_due and (value := self._value(each)) is not None:
                yield self._words.answer(each, value)

    def _question(self, point: Point) -> str:
        topic = self._character.asks
        if not (topic and self._watched and self._spec.lines.commit and point is self._asked[0]):
            return ""
        question = self._say(f"rehearsal.asks.{topic}")
        return "" if any(question in turn.text for turn in self._turns) else question

    def _concede(self, point: Point) -> str:
        value = self._value(point)
        if value is None:
            return self._say("rehearsal.unknown")
        if point.kind in MOMENTS:
            return self._words.answer(point, value)
        if point.kind in FIGURES:
            return self._say("rehearsal.stays", value=self._words.figure(point, value))
        return self._say("rehearsal.yes")

    def _firm_price(self, point: Point) -> str:
        vague = self._character.vague_about_prices
        return self._say("rehearsal.not_firm") if vague else self._answer(point)

    def _other_time(self, point: Point) -> time | None:
        """An hour from its first offer, if both would do."""
        first = self._value(point)
        if point.kind is not Kind.TIME or first is None or not point.limit.holds(first):
            return None
        start = datetime.combine(self._spec.today, first)
        around = ((start + timedelta(hours=hours)).time() for hours in (1, -1))
        return next(filter(point.limit.holds, around), None)

    def _other_slot(self) -> str:
        offers = ((point, self._other_time(point)) for point in self._asked)
        further = (self._words.figure(point, other) for point, other in offers if other)
        other = next(further, None)
        return (
            self._say("rehearsal.also", value=other) if other else self._say("rehearsal.only_that")
        )

    def _item_price(self) -> str:
        price = self._character.item_price(self._mentions()[-1][2])
        return self._say("rehearsal.each", value=self._words.money(price))

    def _note_item(self) -> str:
        item, _, name = self._mentions()[-1]
        return self._say("rehearsal.noted", item=self._say.item(item, name))

    def _mentions(self, until: int | None = None) -> list[tuple[Item, ItemLines, str]]:
        """The items that the caller has asked about, in order, with the choice that it named."""
        return [
            (item, lines, name)
            for heard in self._heard[:until]
            for point in self._spec.points
            for item, lines in zip(point.items, point.item_lines, strict=True)
            for name, have in zip(item.choices, lines.have, strict=True)
            if have in heard
        ]

    def _order(self) -> list[tuple[Item, str]]:
        ordered = {}
        for index, heard in enumerate(self._heard):
            for item, lines, name in self._mentions(index)[-1:]:
                if lines.want in heard:
                    ordered[lines] = (item, name)
        return list(ordered.values())

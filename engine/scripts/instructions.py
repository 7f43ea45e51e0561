"""The agent's instructions. It gets them once, so every limit has to be in them.

They are kept short: a provider has to prepare them while the person waits, and the person reads
them before confirming.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from muster.discovery import Business
from muster.engine.briefs import Item
from muster.engine.errands import MOMENTS, Kind
from muster.engine.scripts.assignment import Assignment
from muster.engine.scripts.build_spec import call_spec
from muster.engine.scripts.call_spec import CallSpec, ItemLines, Limit, Point
from muster.engine.scripts.result_fields import result_schema
from muster.engine.scripts.wording import quoted
from muster.locales import BadInput, Money, Translator, message

LONGEST_HOLD_MINUTES = 3
"""The call is paid by the minute, and its line is blocked meanwhile."""


@dataclass(frozen=True, slots=True)
class Script:
    task: str
    result_schema: dict[str, Any]
    locale: str


def write_script(
    assignment: Assignment, business: Business | str, *, records_audio: bool = False
) -> Script:
    spec = call_spec(assignment, business)
    task = write_instructions(spec, records_audio=records_audio)
    return Script(task, result_schema(spec.fields), spec.locale)


def write_instructions(spec: CallSpec, *, records_audio: bool = False) -> str:
    if spec.lines.commit and not (spec.name and spec.callback):
        raise BadInput(message("script.needs_contact"))
    opening = spec.lines.opening_recorded if records_audio else spec.lines.opening
    return _Writer(spec, opening).task()


class _Writer:
    def __init__(self, spec: CallSpec, opening: str) -> None:
        self.spec, self.lines, self.opening = spec, spec.lines, opening
        self.say = Translator(spec.language, "US" if spec.currency == "USD" else None)
        self.numbers: dict[str, int] = {}
        """The step at which each point is asked, as far as the steps have been written."""

    def task(self) -> str:
        spec, say = self.spec, self.say
        whom = quoted(spec.on_behalf_of) if spec.on_behalf_of else say("script.private_person")
        facts = (f"- {quoted(f'{fact.label}: {fact.value}')}" for fact in spec.facts)
        sections = [
            say("script.intro", business=quoted(spec.business), whom=whom),
            _section(say("script.rules"), (f"- {rule}" for rule in self._rules())),
            _section(say("script.facts"), facts),
            _section(say("script.steps"), (f"{n}. {s}" for n, s in enumerate(self._steps(), 1))),
            _section(say("script.fallbacks"), self._fallbacks()),
            _section(say("script.ending"), self._ending()),
        ]
        return "\n\n".join(filter(None, sections))

    def _rules(self) -> Iterator[str]:
        spec, say = self.spec, self.say
        kinds = {point.kind for point in spec.points}
        yield say("script.rule.quotations")
        yield say("script.rule.machine", minutes=LONGEST_HOLD_MINUTES)
        yield say("script.rule.privacy_with_facts" if spec.facts else "script.rule.privacy")
        yield say("script.rule.find_out", line=quoted(self.lines.find_out))
        yield say("script.rule.advice")
        if any(map(_has_secret, spec.points)):
            yield say("script.rule.secret_limits")
        if Kind.MONEY in kinds:
            yield say("script.rule.no_sums")
        if kinds & {Kind.DATE, Kind.WEEKS}:
            yield say("script.rule.today", day=spec.today, iso=spec.today.isoformat())
        yield say("script.rule.new_condition" if self.lines.commit else "script.rule.no_commitment")
        yield from spec.rules
        yield say("script.rule.not_now", line=quoted(self.lines.sorry))

    def _steps(self) -> list[str]:
        say, lines = self.say, self.lines
        steps = [say("script.step.open", line=quoted(self.opening))]
        if lines.unasked:
            steps.append(say("script.step.unasked", line=quoted(lines.unasked)))
        if lines.cancel:
            steps.append(quoted(lines.cancel))
            steps.append(say("script.step.cancel", line=quoted(lines.confirm)))
        for point in self.spec.points:
            if point.items or point.line:
                self.numbers[point.name] = len(steps) + 1
                steps += self._order(point) if point.items else [" ".join(self._question(point))]
            if point is self.spec.last_slot_point:
                steps.append(say("script.step.other_slots", line=quoted(lines.other_slots)))
        if lines.commit:
            start, question = quoted(lines.read_back), quoted(lines.confirm)
            steps.append(say("script.step.read_back", start=start, line=question))
            steps.append(say("script.step.commit", line=quoted(lines.commit)))
        return steps

    def _question(self, point: Point) -> Iterator[str]:
        yield from self._when(point)
        yield quoted(point.line)
        if point.kind is Kind.MONEY:
            yield from self._price(point)
        if point.question.instead_of:
            yield self.say("script.check.no")
        elif point.limit:
            yield self._limit(point, point.goes_on)

    def _when(self, point: Point) -> Iterator[str]:
        say, question = self.say, point.question
        if failed := [self.numbers[name] for name in question.instead_of if name in self.numbers]:
            yield say("script.when.failed", steps=failed)
        elif point.after:
            number = next(s.number for _, s in self.spec.steps if s.concession.id == point.after)
            yield say("script.when.fallback", number=number)
        elif question.needs in self.numbers and question.needs != point.name:
            earlier = self.spec.point(question.needs)
            key = (
                "script.when.yes"
                if earlier and earlier.question.answers
                else "script.when.answered"
            )
            yield say(key, step=self.numbers[question.needs])

    def _price(self, point: Point) -> Iterator[str]:
        yield self.say("script.check.vague", line=quoted(self.lines.firm_price))
        # Whatever a booking takes over from the quote has to be checked aloud as well.
        for other in self.spec.points:
            if other.limit and not other.line and not other.items:
                yield self._labelled(other, other.limit)

    def _limit(self, point: Point, limit: Limit) -> str:
        say = self.say
        if any(point.name in other.question.instead_of for other in self.spec.points):
            then = say("script.else.go_on")
        elif point.steps:
            then = say("script.else.fallbacks", numbers=[step.number for step in point.steps])
        else:
            then = say("script.else.give_up")
        if limit.must == ("yes",) and point.kind is Kind.YES_NO:
            return say("script.check.yes", then=then)
        key = "script.check.price" if point.kind is Kind.MONEY else "script.check.limit"
        return say(key, allowed=limit.in_words(point.question, self.spec.currency), then=then)

    def _labelled(self, point: Point, limit: Limit) -> str:
        label = quoted(self.say(point.question.label))
        allowed = limit.in_words(point.question, self.spec.currency)
        return self.say("script.check.labelled", label=label, allowed=allowed)

    def _order(self, point: Point) -> list[str]:
        items, say = point.items, self.say
        steps = [
            " ".join(self._item(number, item, lines))
            for number, (item, lines) in enumerate(zip(items, point.item_lines, strict=True), 1)
        ]
        rules = [
            say(key)
            for key, applies in (
                ("script.order.replacements", any(item.replacements for item in items)),
                ("script.order.requests", any(item.request for item in items)),
                ("script.order.nothing_left", all(item.if_missing == "skip" for item in items)),
            )
            if applies
        ]
        return [*steps, " ".join(rules)] if rules else steps

    def _item(self, number: int, item: Item, lines: ItemLines) -> Iterator[str]:
        say, (have, *instead) = self.say, map(quoted, lines.have)
        yield say("script.item.ask", number=number, line=have)
        for position, line in enumerate(instead, 1):
            yield say("script.item.replace", number=position, line=line)
        if item.max_price and self.spec.currency:
            limit = Money(item.max_price, self.spec.currency)
            yield say("script.item.price", line=quoted(self.lines.item_price), limit=limit)
        yield say("script.item.want", line=quoted(lines.want))
        yield say(f"script.item.{item.if_missing}")

    def _fallbacks(self) -> Iterator[str]:
        say = self.say
        for point, step in self.spec.steps:
            then = say("script.check.waived")
            if step.limit:
                allowed = step.limit.in_words(point.question, self.spec.currency)
                then = say("script.check.widened", allowed=allowed)
            name, line = step.concession.id, quoted(step.line)
            yield say("script.fallback", number=step.number, name=name, line=line, then=then)

    def _ending(self) -> Iterator[str]:
        say, lines, points = self.say, self.lines, self.spec.points
        if lines.commit:
            yield say("script.end.agreed", line=quoted(lines.agreed))
        reasons = dict.fromkeys(point.refusal for point in points if point.limit)
        if reasons:
            yield say("script.end.reason", lines=[quoted(each) for each in reasons])
        key = "script.end.not_agreed" if lines.commit else "script.end.always"
        yield say(key, line=quoted(lines.not_agreed))
        yield say("script.end.report")
        if any(point.limit and point.kind in MOMENTS for point in points):
            yield say("script.end.nearest")


def _has_secret(point: Point) -> bool:
    figure = point.limit and not point.limit.must
    return bool(figure or point.steps or any(item.max_price for item in point.items))


def _section(title: str, lines: Iterable[str]) -> str:
    body = list(lines)
    return "\n".join([title, *body]) if body else ""

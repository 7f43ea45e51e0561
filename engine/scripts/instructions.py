"""The agent's instructions. It gets them once, so every limit has to be in them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from muster.discovery.model import Business
from muster.engine.model.assignment import Assignment, Purpose
from muster.engine.model.brief import Item
from muster.engine.model.errand import MOMENTS, Kind
from muster.engine.model.spec import CallSpec, ItemLines, Limit, Point
from muster.engine.scripts.result_fields import result_schema
from muster.engine.scripts.spec import call_spec
from muster.engine.scripts.wording import quotable
from muster.locales import BadInput, Money, Translator, message


@dataclass(frozen=True, slots=True)
class Script:
    task: str
    result_schema: dict[str, Any]
    locale: str


def write_script(assignment: Assignment, business: Business | str) -> Script:
    spec = call_spec(assignment, business)
    return Script(write_instructions(spec), result_schema(spec.fields), spec.locale)


def write_instructions(spec: CallSpec, *, records_audio: bool = False) -> str:
    if spec.lines.commit and not (spec.name and spec.callback):
        raise BadInput(message("script.needs_contact"))
    return _Writer(spec, records_audio).task(spec.business)


def _quoted(line: str) -> str:
    """The only way in which the person's text or a business's name enters a script."""
    return f'"{quotable(line)}"'


class _Writer:
    def __init__(self, spec: CallSpec, records_audio: bool) -> None:
        self.spec, self.lines = spec, spec.lines
        self.opening = spec.lines.opening_recorded if records_audio else spec.lines.opening
        self.voice = Translator(spec.language, "US" if spec.currency == "USD" else None)

    def task(self, business_name: str) -> str:
        say = self.voice
        steps = [f"{number}. {step}" for number, step in enumerate(self._steps(), 1)]
        fallbacks = list(self._fallbacks())
        parts = [
            [say("script.intro", business=_quoted(business_name))],
            [say("script.rules"), *(f"- {rule}" for rule in self._rules())],
            [say("script.steps"), *steps],
            [say("script.fallbacks"), *fallbacks] if fallbacks else [],
            list(self._ending()),
        ]
        return "\n\n".join("\n".join(part) for part in parts if part)

    def _rules(self) -> Iterator[str]:
        say, kinds = self.voice, {point.kind for point in self.spec.points}
        yield say("script.rule.quotations")
        yield say("script.rule.machine")
        yield say("script.rule.privacy")
        yield say("script.rule.advice")
        if any(point.limit and not point.limit.must for point in self.spec.points):
            yield say("script.rule.secret_limits")
        if Kind.MONEY in kinds:
            yield say("script.rule.no_sums")
        if Kind.DATE in kinds:
            today = self.spec.today
            yield say("script.rule.today", day=today, iso=today.isoformat())
        if self.lines.commit:
            yield say("script.rule.new_condition")
        else:
            yield say("script.rule.no_commitment")
        yield say("script.rule.call_back")
        yield say("script.rule.do_not_call", line=self._say("script.say.sorry"))

    def _steps(self) -> Iterator[str]:
        say, lines = self.voice, self.lines
        yield say("script.step.open", line=_quoted(self.opening))
        if self.spec.purpose is Purpose.CANCEL:
            yield say("script.step.cancel", line=self._say("script.say.cancel_confirm"))
        for point in self.spec.points:
            if point.items:
                yield from self._order(point)
            elif point.question.ask:
                yield self._question(point)
        if self.lines.commit:
            yield say("script.step.summarise", line=self._say("script.say.summary"))
            yield say("script.step.confirm", line=self._say("script.say.confirm"))
            yield say("script.step.commit", line=_quoted(lines.commit))

    def _question(self, point: Point) -> str:
        say, line = self.voice, _quoted(point.line)
        earlier = {each.name: each for each in self.spec.points}.get(point.question.needs or "")
        if point.after:
            number = next(s.number for _, s in self.spec.steps if s.concession.id == point.after)
            ask = say("script.step.ask_after_fallback", number=number, line=line)
        elif earlier and earlier is not point:
            ask = say("script.step.ask_if", label=earlier.question.label, line=line)
        else:
            ask = say("script.step.ask", line=line)
        return " ".join([ask, *self._checks(point)])

    def _checks(self, point: Point) -> Iterator[str]:
        say = self.voice
        if point.kind is Kind.MONEY:
            yield say("script.check.vague", line=self._say("script.say.firm_price"))
            if point.limit:
                yield say("script.check.still_vague", line=self._say("script.say.not_firm"))
            # Whatever a booking takes over from the quote has to be checked aloud as well.
            for other in self.spec.points:
                if other.limit and not other.question.ask and not other.items:
                    yield self._limit(other, other.limit)
        if not point.limit:
            return
        yield self._limit(point, point.goes_on)
        if point.steps:
            yield say("script.check.fallbacks", line=_quoted(point.refusal))
        else:
            yield say("script.check.refuse", line=_quoted(point.refusal))
        if point.kind in MOMENTS:
            yield say("script.check.nearest")

    def _limit(self, point: Point, limit: Limit) -> str:
        what = limit.in_words(point.question, self.spec.currency)
        return self.voice("script.check.limit", label=point.question.label, allowed=what)

    def _order(self, point: Point) -> Iterator[str]:
        items = point.items
        for number, item in enumerate(items, 1):
            yield " ".join(self._item(number, item, point.item_lines[number - 1]))
        rules = [self.voice("script.order.give_up", line=self._say("script.say.item_missing"))]
        if any(item.replacements for item in items):
            rules.append(self.voice("script.order.replacements"))
        if any(item.request for item in items):
            rules.append(self.voice("script.order.requests"))
        yield " ".join(rules)

    def _item(self, number: int, item: Item, lines: ItemLines) -> Iterator[str]:
        say = self.voice
        yield say(
            "script.item.ask",
            number=number,
            line=_quoted(lines.have[0]),
            wanted=_quoted(lines.want),
        )
        if item.max_price and self.spec.currency:
            limit = Money(item.max_price, self.spec.currency)
            yield say("script.item.price", line=self._say("script.say.item_price"), limit=limit)
        for position, line in enumerate(lines.have[1:], 1):
            yield say("script.item.replace", number=position, line=_quoted(line))
        yield say("script.item.skip") if item.if_missing == "skip" else say("script.item.end")

    def _fallbacks(self) -> Iterator[str]:
        say = self.voice
        for point, step in self.spec.steps:
            if step.limit:
                then = self._limit(point, step.limit)
            else:
                then = say("script.check.waived", label=point.question.label)
            line = _quoted(step.line)
            name = step.concession.id
            yield say("script.fallback", number=step.number, name=name, line=line, then=then)

    def _ending(self) -> Iterator[str]:
        say = self.voice
        yield say("script.ending")
        if self.lines.commit:
            yield say("script.end.placed", line=_quoted(self.lines.agreed))
            yield say("script.end.not_placed", line=_quoted(self.lines.not_agreed))
        else:
            yield say("script.end.always", line=_quoted(self.lines.not_agreed))
        yield say("script.end.report")

    def _say(self, key: str) -> str:
        return _quoted(self.voice(key))

"""Whether the answers meet the limits, and which concessions they need."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum

from muster.engine.errands import FIGURES, Kind
from muster.engine.scripts import CallSpec, ConcessionStep, Point
from muster.engine.verdicts.answers import Answer, OrderedItem, ordered_items
from muster.engine.verdicts.verdict import Standing, Verdict
from muster.locales import Message, Money, Text, message


class Weight(IntEnum):
    """Which shortfall explains a call best. The agent stops asking at the first failure."""

    UNRELIABLE = 0
    FAILED = 1
    REPORTED_FAILURE = 2
    CONTRADICTED = 3
    UNHEARD = 4
    UNANSWERED = 5


@dataclass(frozen=True, slots=True)
class Shortfall:
    weight: Weight
    verdict: Verdict
    reason: str
    explanation: Message
    field: str = ""


class Assessment:
    def __init__(
        self, spec: CallSpec, answers: Mapping[str, Answer], *, gave_up: bool = False
    ) -> None:
        """`gave_up`: the agent did, which shows that it heard something out of bounds."""
        self._spec, self._answers, self._gave_up = spec, answers, gave_up
        self._claimed = answers["concession"].value if "concession" in answers else None
        self.used: list[ConcessionStep] = []
        self.shortfalls: list[Shortfall] = []
        # A point that follows a concession can be judged only once that is known to be used.
        for point in sorted(spec.points, key=lambda point: point.after is not None):
            found = self._shortfalls(point) if self._applies(point) else ()
            self.shortfalls += (replace(each, field=each.field or point.name) for each in found)
        if self._claimed == "other":
            self.shortfalls.append(_failure("not_granted", message("verdicts.why.not_granted")))
        self.used.sort(key=lambda step: step.number)

    @property
    def shortfall(self) -> Shortfall | None:
        return min(self.shortfalls, key=lambda each: each.weight, default=None)

    def _applies(self, point: Point) -> bool:
        answers, answer = self._answers, self._answers.get(point.name)
        if point.after:
            steps = [step for _, step in self._spec.steps if step.concession.id == point.after]
            # A fee shows that its step was taken, whatever else the agent says.
            if point.kind is Kind.MONEY and answer:
                self.used += (step for step in steps if step not in self.used)
            return any(step in self.used for step in steps)
        stand_ins = (
            answers.get(p.name) for p in self._spec.points if point.name in p.question.instead_of
        )
        if any(each and each.holds and each.value == "yes" for each in stand_ins):
            # That makes up for a no. It does not excuse a yes that is wrong.
            return answer is not None and answer.value == "yes"
        earlier = answers.get(point.question.needs or "")
        return answer is not None or earlier is None or earlier.value != "no"

    def _shortfalls(self, point: Point) -> Iterator[Shortfall]:
        answer, label = self._answers.get(point.name), point.question.label
        if answer and answer.value == point.question.doubt:
            doubted = message("verdicts.why.doubted", answer=answer.shown)
            yield Shortfall(Weight.UNRELIABLE, Verdict.UNVERIFIED, answer.text, doubted)
        elif not point.needed or self._is_waived(point, answer):
            return
        elif answer is None:
            no_price = _failure("no_price", message("verdicts.why.no_price"), Weight.UNANSWERED)
            yield no_price if point.kind is Kind.MONEY else _unanswered(label)
        elif point.items:
            yield from self._order(point, answer)
        elif answer.holds or (point.kind is Kind.TEXT and answer.standing is Standing.REPORTED):
            yield from self._outside_limits(point, answer)
        else:
            # A no that is only reported costs nothing to believe. A yes or a figure needs evidence.
            harmless = point.kind not in FIGURES or answer.price_kind != "exact"
            believable = self._gave_up or (harmless and answer.standing is Standing.REPORTED)
            for failure in (
                self._outside_limits(point, answer) if believable and not answer.doubt else ()
            ):
                explanation = message("verdicts.why.reported", cause=failure.explanation)
                yield replace(failure, weight=Weight.REPORTED_FAILURE, explanation=explanation)
            yield _unsupported(label, answer)

    def _is_waived(self, point: Point, answer: Answer | None) -> bool:
        """A figure shows whether its step was needed. For a must, the agent's word counts too."""
        waivers = [step for step in point.steps if not step.limit and point.kind not in FIGURES]
        steps = {step.concession.id for step in waivers}
        shown = any(p.after in steps and p.name in self._answers for p in self._spec.points)
        if answer and answer.standing is Standing.CONTRADICTED and not shown:
            return False  # Whether the step was used is part of what the person is told.
        for step in waivers:
            if step.concession.id == self._claimed or (
                answer and not point.limit.holds(answer.value)
            ):
                self.used.append(step)
                return True
        # Where either answer will do and nothing follows from it, it decides nothing.
        follows = {each.after for each in self._spec.points}
        return any(step.concession.id not in follows for step in waivers)

    def _outside_limits(self, point: Point, answer: Answer) -> Iterator[Shortfall]:
        question, currency, words = point.question, self._spec.currency, answer.shown
        is_price = isinstance(answer.value, Money)
        value = answer.value.amount if is_price else answer.value
        step = next((step for step in point.steps if step.limit.holds(value)), None)
        widest = point.steps[-1].limit if point.steps else point.limit
        if answer.price_kind != "exact":
            yield _failure("estimate", message("verdicts.why.estimate", price=words))
        elif is_price and point.limit and answer.value.currency != currency:
            yield _failure("other_currency", message("verdicts.why.other_currency", price=words))
        elif point.limit.holds(value) or step:
            self.used += [step] if step and not point.limit.holds(value) else []
        elif is_price and widest.high and value > widest.high:
            dear = message(
                "verdicts.why.over_budget", price=words, limit=Money(widest.high, currency or "")
            )
            yield _failure(question.reason or "over_budget", point.fails or dear)
        else:
            allowed = widest.in_words(question, currency)
            outside = message(
                "verdicts.why.outside", label=question.label, value=words, allowed=allowed
            )
            yield _failure(question.reason or point.name, point.fails or outside)

    def _order(self, point: Point, confirmed: Answer) -> Iterator[Shortfall]:
        items = list(ordered_items(point, self._answers))
        if confirmed.value == "no" or all(
            each.quantity and each.quantity.value == 0 for each in items
        ):
            yield _failure(point.question.reason or "items_missing", message("verdicts.why.items"))
            return
        for each in items:
            yield from self._item(each)

    def _item(self, ordered: OrderedItem) -> Iterator[Shortfall]:
        key, item, name, count, choice, price = ordered
        if count is None:
            yield replace(_unanswered(name), field=f"{key}_quantity")
        elif count.value == 0 and item.if_missing == "end":
            yield _failure("items_missing", message("verdicts.why.item", name=item.name))
        elif count.value == 0:
            yield from (
                [_unsupported(name, count)] if count.standing is Standing.CONTRADICTED else ()
            )
        elif count.value != item.quantity:
            wrong = message("verdicts.why.quantity", name=name, got=count.value, n=item.quantity)
            yield _failure("wrong_quantity", wrong)
        elif unheard := [each for each in (count, choice, price) if each and not each.holds]:
            yield _unsupported(name, unheard[0])
        elif item.max_price and price is None:
            yield replace(_unanswered(name), field=f"{key}_price")
        elif item.max_price and price:
            limit, exact = (
                Money(item.max_price, self._spec.currency or ""),
                price.price_kind == "exact",
            )
            if (
                not exact
                or price.value.currency != limit.currency
                or price.value.amount > limit.amount
            ):
                dear = message("verdicts.why.item_price", name=name, price=price.shown, limit=limit)
                yield _failure("item_over_limit", dear)


def _failure(reason: str, explanation: Message, weight: Weight = Weight.FAILED) -> Shortfall:
    return Shortfall(weight, Verdict.NO_FIT, reason, explanation)


def _unanswered(label: Text | str) -> Shortfall:
    explanation = message("verdicts.why.unanswered", label=label)
    return Shortfall(Weight.UNANSWERED, Verdict.UNVERIFIED, "unanswered", explanation)


def _unsupported(label: Text | str, answer: Answer) -> Shortfall:
    weight, reason, key = Weight.UNHEARD, "not_heard", "only_reported"
    if answer.doubt or answer.guessed:
        weight, key = Weight.UNRELIABLE, (reason := "doubtful" if answer.doubt else "guessed")
    elif answer.standing is Standing.CONTRADICTED:
        weight, key = Weight.CONTRADICTED, "contradicted"
        reason = "denied" if answer.value == "yes" else reason
    explanation = message(f"verdicts.why.{key}", label=label)
    return Shortfall(weight, Verdict.UNVERIFIED, reason, explanation)

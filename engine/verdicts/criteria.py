"""Whether the answers meet the limits, and which concessions they need."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum

from muster.engine.model.brief import Item
from muster.engine.model.errand import FIGURES, Kind
from muster.engine.model.spec import CallSpec, Point, Step
from muster.engine.model.verdict import Standing, Verdict
from muster.engine.verdicts.answers import Answer, Price
from muster.locales import Message, Money, Text, message


class Weight(IntEnum):
    """Which shortfall explains a call best. The agent stops asking at the first failure."""

    UNRELIABLE = 0
    FAILED = 1
    CONTRADICTED = 2
    REPORTED_FAILURE = 3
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
        self, spec: CallSpec, answers: Mapping[str, Answer], concession: str | None
    ) -> None:
        """`concession` is the last one that the agent says it played."""
        self._spec, self._answers, self._claimed = spec, answers, concession
        self.used: list[Step] = []
        self.shortfalls: list[Shortfall] = []
        forgiven = {
            name
            for point in spec.points
            if (answer := answers.get(point.name)) and answer.holds and answer.value == "yes"
            for name in point.question.instead_of
        }
        # A point that follows a concession can be judged only once that is known to be used.
        for point in sorted(spec.points, key=lambda point: point.after is not None):
            if point.name not in forgiven and self._applies(point):
                self.shortfalls += (
                    each if each.field else replace(each, field=point.name)
                    for each in self._shortfalls(point)
                )
        if concession == "other":
            self.shortfalls.append(_failure("not_granted", message("verdicts.why.not_granted")))
        self.used.sort(key=lambda step: step.number)

    @property
    def shortfall(self) -> Shortfall | None:
        return min(self.shortfalls, key=lambda each: each.weight, default=None)

    def _applies(self, point: Point) -> bool:
        if point.after:
            steps = (step for _, step in self._spec.steps if step.concession.id == point.after)
            if (step := next(steps, None)) is None:
                return False
            # A fee shows that its step was taken, whatever else the agent says.
            if point.kind is Kind.MONEY and point.name in self._answers and step not in self.used:
                self.used.append(step)
            return step in self.used
        earlier = self._answers.get(point.question.needs or "")
        return point.name in self._answers or earlier is None or earlier.value != "no"

    def _shortfalls(self, point: Point) -> Iterator[Shortfall]:
        answer, label = self._answers.get(point.name), point.question.label
        if point.items:
            yield from self._order(point, answer)
        elif answer and answer.value == point.question.doubt:
            doubted = message("verdicts.why.doubted", answer=answer.shown)
            yield Shortfall(Weight.UNRELIABLE, Verdict.UNVERIFIED, answer.text, doubted)
        elif not point.needed or self._is_waived(point, answer):
            return
        elif answer is None and point.kind is Kind.MONEY:
            no_price = message("verdicts.why.no_price")
            yield Shortfall(Weight.UNANSWERED, Verdict.NO_FIT, "no_price", no_price)
        elif answer is None:
            yield _unanswered(label)
        elif point.kind is Kind.TEXT and answer.standing is Standing.REPORTED and answer.said:
            return  # The reply stands beside it, and no wording could be held to a limit.
        elif answer.holds:
            yield from self._outside_limits(point, answer, Weight.FAILED)
        else:
            yield self._unsupported(point, answer)

    def _is_waived(self, point: Point, answer: Answer | None) -> bool:
        """A figure shows whether its step was needed. For a must, the agent's word counts too."""
        waivers = [step for step in point.steps if not step.limit and point.kind not in FIGURES]
        for step in waivers:
            if step.concession.id == self._claimed or (
                answer and not point.limit.holds(answer.value)
            ):
                self.used.append(step)
                return True
        # Where either answer will do and nothing follows from it, it decides nothing.
        follows = {each.after for each in self._spec.points}
        return any(step.concession.id not in follows for step in waivers)

    def _unsupported(self, point: Point, answer: Answer) -> Shortfall:
        """A no that is only reported costs nothing to believe. A yes or a figure needs evidence."""
        believable = answer.acted_on or point.kind not in FIGURES or _is_vague(answer)
        if answer.standing is Standing.REPORTED and believable and not answer.doubt:
            used = list(self.used)
            failure = next(self._outside_limits(point, answer, Weight.REPORTED_FAILURE), None)
            self.used = used
            if failure:
                reported = message("verdicts.why.reported", cause=failure.explanation)
                return replace(failure, explanation=reported)
        return _unsupported(point.question.label, answer)

    def _outside_limits(self, point: Point, answer: Answer, weight: Weight) -> Iterator[Shortfall]:
        currency = self._spec.currency
        if _is_vague(answer):
            yield _failure("estimate", message("verdicts.why.estimate", price=answer.shown), weight)
        elif isinstance(answer, Price) and point.limit and answer.currency != currency:
            foreign = message("verdicts.why.other_currency", price=answer.shown)
            yield _failure("other_currency", foreign, weight)
        elif point.limit.holds(answer.value):
            return
        elif step := next((step for step in point.steps if step.limit.holds(answer.value)), None):
            self.used.append(step)
        else:
            default = "over_budget" if point.kind is Kind.MONEY else point.name
            yield _failure(point.question.reason or default, self._why_not(point, answer), weight)

    def _why_not(self, point: Point, answer: Answer) -> Message:
        question, currency = point.question, self._spec.currency
        widest = point.steps[-1].limit if point.steps else point.limit
        if point.fails:
            return point.fails
        if point.kind is Kind.MONEY and widest.high and answer.value > widest.high:
            limit = Money(widest.high, currency or "")
            return message("verdicts.why.over_budget", price=answer.shown, limit=limit)
        allowed = widest.in_words(question, currency)
        return message(
            "verdicts.why.outside", label=question.label, value=answer.shown, allowed=allowed
        )

    def _order(self, point: Point, confirmed: Answer | None) -> Iterator[Shortfall]:
        counts = [self._answers.get(f"item_{n + 1}_quantity") for n in range(len(point.items))]
        if confirmed is None:
            yield _unanswered(point.question.label)
        elif confirmed.value == "no" or all(count and count.value == 0 for count in counts):
            yield _failure(point.question.reason or "items_missing", message("verdicts.why.items"))
        else:
            for number, item in enumerate(point.items, 1):
                yield from self._item(f"item_{number}", item)

    def _item(self, key: str, item: Item) -> Iterator[Shortfall]:
        count, choice, price = (
            self._answers.get(f"{key}_{x}") for x in ("quantity", "choice", "price")
        )
        name = item.choices[choice.value] if choice else item.name
        if count is None:
            yield replace(_unanswered(name), field=f"{key}_quantity")
        elif count.value == 0 and item.if_missing == "end":
            yield _failure("items_missing", message("verdicts.why.item", name=item.name))
        elif count.value == 0:
            if count.standing is Standing.CONTRADICTED:
                yield _unsupported(name, count)
        elif count.value != item.quantity:
            wrong = message("verdicts.why.quantity", name=name, got=count.value, n=item.quantity)
            yield _failure("wrong_quantity", wrong)
        else:
            yield from (_unsupported(name, a) for a in (count, choice, price) if a and not a.holds)
            if item.max_price and self._spec.currency:
                limit = Money(item.max_price, self._spec.currency)
                if not isinstance(price, Price):
                    yield replace(_unanswered(name), field=f"{key}_price")
                elif price.holds and not _is_within(price, limit):
                    dear = message(
                        "verdicts.why.item_price", name=name, price=price.shown, limit=limit
                    )
                    yield _failure("item_over_limit", dear)


def _is_vague(answer: Answer) -> bool:
    return isinstance(answer, Price) and not answer.is_exact


def _is_within(price: Price, limit: Money) -> bool:
    return not _is_vague(price) and price.currency == limit.currency and price.value <= limit.amount


def _failure(reason: str, explanation: Message, weight: Weight = Weight.FAILED) -> Shortfall:
    return Shortfall(weight, Verdict.NO_FIT, reason, explanation)


def _unanswered(label: Text | str) -> Shortfall:
    explanation = message("verdicts.why.unanswered", label=label)
    return Shortfall(Weight.UNANSWERED, Verdict.UNVERIFIED, "unanswered", explanation)


def _unsupported(label: Text | str, answer: Answer) -> Shortfall:
    if answer.doubt:
        weight, reason, key = Weight.UNRELIABLE, "doubtful", "doubtful"
    elif answer.guessed:
        weight, reason, key = Weight.UNRELIABLE, "guessed", "guessed"
    elif answer.standing is Standing.CONTRADICTED:
        weight, key = Weight.CONTRADICTED, "contradicted"
        reason = "denied" if answer.value == "yes" else "not_heard"
    else:
        weight, reason, key = Weight.UNHEARD, "not_heard", "only_reported"
    return Shortfall(
        weight, Verdict.UNVERIFIED, reason, message(f"verdicts.why.{key}", label=label)
    )

"""Whether the answers of a finished conversation meet the terms."""

from dataclasses import dataclass

from muster.discovery.text import words
from muster.engine.model.assignment import Assignment
from muster.engine.model.brief import Item
from muster.engine.model.errand import FIGURES, MOMENTS, Kind
from muster.engine.model.verdict import Fact, Verdict
from muster.engine.scripts.result_fields import choices_of
from muster.engine.scripts.terms import Point, Step, Terms
from muster.engine.scripts.wording import Voice, in_both, plain
from muster.engine.verdicts.evidence import Answer, Evidence, Price
from muster.engine.verdicts.objections import objection, offers_fewer
from muster.locales import LANGUAGES, Message, Money, Text, message

_UNRELIABLE, _FAILED, _OPEN = range(3)


@dataclass(frozen=True, slots=True)
class Shortfall:
    verdict: Verdict
    reason: str
    explanation: Message
    precedence: int = _FAILED
    """The agent stops asking at a failure, so that explains a call better than what is open."""

    @property
    def is_open(self) -> bool:
        return self.precedence == _OPEN


def _unanswered(label: Text | str) -> Shortfall:
    explanation = message("verdicts.why.unanswered", label=label)
    return Shortfall(Verdict.UNVERIFIED, "unanswered", explanation, _OPEN)


def _unheard(label: Text | str) -> Shortfall:
    explanation = message("verdicts.why.not_heard", label=label)
    return Shortfall(Verdict.UNVERIFIED, "not_heard", explanation, _OPEN)


class Assessment:
    """Goes through the points, and keeps what held and what did not."""

    def __init__(self, assignment: Assignment, terms: Terms, evidence: Evidence) -> None:
        self._assignment, self._terms, self._evidence = assignment, terms, evidence
        self.answers: dict[str, Answer] = {}
        self.canonical: dict[str, str] = {}
        self.facts: list[Fact] = []
        self.used: list[Step] = []
        self._shortfalls: list[Shortfall] = []
        # A point that follows a concession can be judged only once that is known to be used.
        for point in sorted(terms.points, key=lambda point: point.after is not None):
            if point.after is None or self._was_played(point, point.after):
                self._assess(point)
        if terms.points:
            self._hear_objection(terms.points[0])
        if evidence.claims.get("concession") == "other":
            self._fail("not_granted", message("verdicts.why.not_granted"))
        self.used.sort(key=lambda step: step.number)

    @property
    def shortfall(self) -> Shortfall | None:
        return min(self._shortfalls, key=lambda each: each.precedence, default=None)

    @property
    def price(self) -> Money | None:
        answer = self.answers.get("price")
        return answer.money if isinstance(answer, Price) and answer.kind == "exact" else None

    def _was_played(self, point: Point, concession: str) -> bool:
        """A fee that the agent reports shows that its step was taken, whatever else it says."""
        step = next(step for _, step in self._terms.steps if step.concession.id == concession)
        fee = point.kind is Kind.MONEY and self._evidence.price(point.name, self._terms.currency)
        if fee and step not in self.used:
            self.used.append(step)
        return step in self.used

    def _assess(self, point: Point) -> None:
        if point.kind is Kind.MONEY:
            self._price(point)
            return
        answer = self._evidence.answer(point.question)
        if point.items and answer:
            self._order(point, answer)
            return
        if answer and answer.heard and not self._describes_a_missing_price(point):
            self._keep(point.name, point.question.label, answer)
        if claimed := self._claimed_waiver(point):
            self.used.append(claimed)
        elif answer is None:
            if point.needed:
                self._shortfalls.append(_unanswered(point.question.label))
        elif not answer.heard:
            self._not_heard(point)
        elif answer.value == point.question.doubt:
            explanation = message("verdicts.why.doubted", answer=answer.shown)
            self._shortfalls.append(
                Shortfall(Verdict.UNVERIFIED, answer.text, explanation, _UNRELIABLE)
            )
        else:
            self._hold_to_limit(point, answer)

    def _hear_objection(self, point: Point) -> None:
        """The first question decides whether the call goes on, and no figure bears out its yes."""
        errand, brief, ask = self._assignment.errand, self._assignment.brief, point.question.ask
        # A day or a time that has to be offered does, and often follows a first "no".
        dated = any(each.needed and each.kind in MOMENTS for each in self._terms.points)
        claims_yes = "yes" in point.limit.must and self.canonical.get(point.name) == "yes"
        if ask is None or dated or not claims_yes:
            return
        line = " ".join(Voice(errand, brief, each).line(ask) for each in LANGUAGES)
        found = objection(line, self._evidence.turns)
        # Confirming an order settles an earlier "I think so".
        if found == "denied" or (found and not self._assignment.can_commit):
            explanation = message(f"verdicts.why.{found}", label=point.question.label)
            self._shortfalls.append(Shortfall(Verdict.UNVERIFIED, found, explanation, _UNRELIABLE))

    def _not_heard(self, point: Point) -> None:
        """A figure on which nothing depends is simply left out."""
        if point.needed or point.ranks:
            self._shortfalls.append(_unheard(point.question.label))

    def _describes_a_missing_price(self, point: Point) -> bool:
        like = self._assignment.errand.ranking.like
        return point.name == like and "price" not in self._evidence.claims

    def _claimed_waiver(self, point: Point) -> Step | None:
        """A figure shows whether its step was needed. For a must, the agent's word counts too."""
        claim = self._evidence.claims.get("concession")
        waivers = point.steps if point.kind not in FIGURES else ()
        return next((step for step in waivers if step.concession.id == claim), None)

    def _hold_to_limit(self, point: Point, answer: Answer) -> None:
        if point.limit.holds(answer.value):
            return
        if step := next((step for step in point.steps if step.limit.holds(answer.value)), None):
            self.used.append(step)
            return
        question, errand, brief = point.question, self._assignment.errand, self._assignment.brief
        widest = point.steps[-1].limit if point.steps else point.limit
        allowed = widest.in_words(question, self._terms.currency)
        if question.fails:
            explanation = in_both(question.fails, errand, brief)
        elif point.kind is Kind.MONEY and widest.high and answer.value > widest.high:
            limit = Money(widest.high, self._terms.currency or "")
            explanation = message("verdicts.why.over_budget", price=answer.shown, limit=limit)
        else:
            explanation = message(
                "verdicts.why.outside", label=question.label, value=answer.shown, allowed=allowed
            )
        default = "over_budget" if point.kind is Kind.MONEY else point.name
        self._fail(question.reason or default, explanation)

    def _price(self, point: Point) -> None:
        label = point.question.label
        price = self._evidence.price("price", self._terms.currency, part=self._is_for_a_part())
        if price and price.heard:
            self._keep("price", label, price)
            self.canonical |= {"price_kind": price.kind, "currency": price.currency}
        if price is None:
            if point.needed:
                explanation = message("verdicts.why.no_price")
                self._shortfalls.append(Shortfall(Verdict.NO_FIT, "no_price", explanation, _OPEN))
        elif price.kind != "exact":
            if point.needed and price.heard:
                self._fail("estimate", message("verdicts.why.estimate", price=price.shown))
            elif point.needed:
                self._fail("estimate", message("verdicts.why.vague"))
        elif not price.heard:
            self._not_heard(point)
        elif point.limit and price.currency != self._terms.currency:
            self._fail("other_currency", message("verdicts.why.other_currency", price=price.shown))
        else:
            self._hold_to_limit(point, price)

    def _is_for_a_part(self) -> bool:
        """Whether the price is openly not for the whole, as one for labour alone or per tablet."""
        errand = self._assignment.errand
        like = errand.question(errand.ranking.like) if errand.ranking.like else None
        answer = self._evidence.answer(like) if like else None
        return bool(like and answer and answer.value != like.answers[0])

    def _order(self, point: Point, confirmed: Answer) -> None:
        self.answers[point.name], self.canonical[point.name] = confirmed, confirmed.text
        if confirmed.value == "no":
            self._fail(point.question.reason or "items_missing", message("verdicts.why.items"))
            return
        position = len(self.facts)
        lines = [self._item(f"item_{number}", item) for number, item in enumerate(point.items, 1)]
        counts = [self.canonical.get(f"item_{n + 1}_quantity") for n in range(len(lines))]
        if all(count == "0" for count in counts):
            self._fail("items_missing", message("verdicts.why.items"))
        order = message("verdicts.list", parts=[line for line, _ in lines])
        quotes = " … ".join(dict.fromkeys(quote for _, quote in lines if quote))
        fact = Fact(point.name, plain(point.question.label), order, quotes or None)
        self.facts.insert(position, fact)

    def _item(self, key: str, item: Item) -> tuple[Message, str | None]:
        """One item in words, with the turn in which its quantity was heard."""
        claims = self._evidence.claims
        count = self._evidence.figure(Kind.NUMBER, claims.get(f"{key}_quantity", ""))
        name = item.name
        if count and count.value == 0:
            self.canonical[f"{key}_quantity"] = "0"
            if item.if_missing == "end":
                self._fail("items_missing", message("verdicts.why.item", name=name))
            return message("verdicts.item.left_out", name=name), None
        if count and count.value != item.quantity:
            wrong = message("verdicts.why.quantity", name=name, got=count.value, n=item.quantity)
            self._fail("wrong_quantity", wrong)
        elif count is None and (item.if_missing == "skip" or f"{key}_quantity" in claims):
            self._shortfalls.append(_unanswered(name))
        if choice := claims.get(f"{key}_choice"):
            self.canonical[f"{key}_choice"] = choice
            name = item.choices[choices_of(item).index(choice)]
        elif item.replacements:
            self._shortfalls.append(_unanswered(name))
        if offers_fewer(name, item.quantity, self._evidence.turns):
            self._shortfalls.append(_unheard(name))
        # In an order of several items, a count that was heard may be another item's.
        quote = count.quote if count and set(words(name)) & set(words(count.quote or "")) else None
        if count and quote:
            self.canonical[f"{key}_quantity"] = count.text
        self._item_price(f"{key}_price", item, name)
        line = message("verdicts.item.line", n=count.value if count else item.quantity, name=name)
        if name != item.name:
            line = message("verdicts.item.instead", line=line, wanted=item.name)
        return line, quote

    def _item_price(self, key: str, item: Item, name: str) -> None:
        currency = self._terms.currency
        if item.max_price is None or currency is None:
            return
        price = self._evidence.price(key, currency, part=True)
        if price is None:
            self._shortfalls.append(_unanswered(name))
        elif not price.heard:
            self._shortfalls.append(_unheard(name))
        else:
            self._keep(key, message("verdicts.item.price", name=name), price)
            if price.kind != "exact" or price.currency != currency or price.value > item.max_price:
                limit = Money(item.max_price, currency)
                dear = message("verdicts.why.item_price", name=name, price=price.shown, limit=limit)
                self._fail("item_over_limit", dear)

    def _keep(self, name: str, label: Text | Message, answer: Answer) -> None:
        self.answers[name], self.canonical[name] = answer, answer.text
        self.facts.append(Fact(name, plain(label), answer.shown, answer.quote))

    def _fail(self, reason: str, explanation: Message) -> None:
        self._shortfalls.append(Shortfall(Verdict.NO_FIT, reason, explanation))

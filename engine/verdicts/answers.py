"""Each claim held against the transcript, which gives it its standing."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, replace
from datetime import time
from decimal import Decimal
from typing import Any, NamedTuple

from muster.discovery import one_line
from muster.engine.briefs import Item
from muster.engine.errands import FIGURES, Kind, plain, shown
from muster.engine.languages import redact
from muster.engine.listening import (
    Dialogue,
    HeardOrder,
    LastWord,
    Mention,
    Said,
    Speech,
    Stance,
    hear_cancellation,
    hear_choice,
)
from muster.engine.scripts import Point, Purpose, choices_of
from muster.engine.verdicts.claims import Claim, currency_of, read_claim
from muster.engine.verdicts.verdict import Standing
from muster.locales import Message, Money, message

LONGEST_QUOTE = 400
_ABSURD = 10
"""A figure of so many times its limit is more likely a lost comma than an offer."""
_ABSURD_AMOUNT = 100_000


@dataclass(frozen=True, slots=True)
class Answer:
    value: Any
    """A price is `Money`."""
    text: str
    """In canonical form."""
    shown: Message
    standing: Standing
    said: Said | None = None
    doubt: Message | None = None
    price_kind: str = "exact"
    guessed: bool = False

    @property
    def holds(self) -> bool:
        return self.standing in (Standing.HEARD, Standing.ENTERED) and self.doubt is None


class OrderedItem(NamedTuple):
    key: str
    item: Item
    name: str
    """That of the item, or of its replacement."""
    quantity: Answer | None
    choice: Answer | None
    price: Answer | None


def ordered_items(point: Point, answers: Mapping[str, Answer]) -> Iterator[OrderedItem]:
    for number, item in enumerate(point.items, 1):
        key = f"item_{number}"
        count, choice, price = (answers.get(f"{key}_{x}") for x in ("quantity", "choice", "price"))
        name = item.choices[choices_of(item).index(choice.value)] if choice else item.name
        yield OrderedItem(key, item, name, count, choice, price)


class Answers(dict[str, Answer]):
    """By result field. A field that is unanswered or unreadable is left out."""

    def __init__(self, dialogue: Dialogue, claims: Mapping[str, str], entered: Set[str]) -> None:
        self._dialogue, self._claims, self._entered = dialogue, claims, set(entered)
        spec = self._spec = dialogue.spec
        self._figures = {
            p.name: LastWord(dialogue, p.kind, p) for p in spec.points if p.kind in FIGURES
        }
        for point in spec.points:
            if point.items:
                self._order(point)
            elif point.kind in FIGURES:
                self._figure(point, point.name)
            elif point.question.answers:
                self._choice(point)
            else:
                self._text(point.name, point)
        self._text("concession", None)
        self._text("notes", None)
        if spec.purpose is Purpose.CANCEL:
            spoken, said = hear_cancellation(dialogue)
            self._add("cancelled", Kind.YES_NO, claims.get("cancelled", spoken), spoken, said)

    def _add(self, name: str, kind: Kind, claim: Any, spoken: Any, said: Said | None) -> None:
        """`spoken` is the business's last word on it, or None where the transcript does not say."""
        if claim is None:
            return
        standing = Standing.HEARD if claim == spoken else Standing.CONTRADICTED
        standing = Standing.REPORTED if spoken is None else standing
        standing = Standing.ENTERED if name in self._entered else standing
        point = self._spec.point(name)
        words = plain(shown(kind, claim, None, point.question.options if point else ()))
        text = claim.isoformat("minutes") if isinstance(claim, time) else str(claim)
        self[name] = Answer(claim, text, words, standing, said)

    def _reply(self, point: Point) -> Said | None:
        """The business's reply in the point's place, to show beside what is only reported."""
        replies = [each for each in self._dialogue.business if point.name in each.points]
        return next((each for each in reversed(replies) if not each.is_empty), None)

    def _choice(self, point: Point) -> None:
        question, reply = point.question, hear_choice(self._dialogue, point, self._figures)
        unsaid = None if point.line else question.default
        spoken = reply.answers[-1] if reply.answers else unsaid
        # The business's own words fill a gap in the report, where they answer the question.
        is_clear = (len(reply.answers) == 1 or point.limit) and (
            self._reply(point) or not question.instead_of
        )
        claim = self._claims.get(point.name, spoken if is_clear else question.default)
        if claim in reply.answers:
            spoken = claim
        elif not reply.answers and claim != unsaid:
            spoken = None
        self._add(point.name, point.kind, claim, spoken, reply.said)
        if reply.guessed and claim == question.answers[0]:
            self[point.name] = replace(self[point.name], guessed=True)

    def _text(self, name: str, point: Point | None) -> None:
        text = one_line(redact(self._claims.get(name, ""), self._spec.references), LONGEST_QUOTE)
        said = self._reply(point) if point else None
        spoken = self._as_spoken(text, point, said.speech) if point and said else None
        self._add(name, Kind.TEXT, text or None, spoken, said)

    def _as_spoken(self, text: str, point: Point, reply: Speech) -> str | None:
        """The text, if the reply has its figures, its side and most of its words."""
        claim, topic = self._dialogue.read(text), self._dialogue.topic(point)
        named = {value for each in reply.figures for value in each.all_values}
        asked = {
            value for each in self._dialogue.read(point.line).figures for value in each.all_values
        }
        unsaid = any(each.all_values.isdisjoint(named | asked) for each in claim.figures)
        claims_no = any(each.stance is Stance.NO for each in claim.clauses)
        side = reply.stance(topic)
        # "Not yet, on Friday" does not contradict "Friday", which says more than the question.
        only_answers = all(each.subject <= topic for each in claim.clauses) and not any(
            each.all_values & named for each in claim.figures
        )
        opposed = side is (Stance.YES if claims_no else Stance.NO)
        if (unsaid and named) or (opposed and only_answers):
            return reply.text
        worded = len(claim.stems & (reply.stems | topic)) * 2 >= len(claim.stems)
        shown_by = side in (Stance.YES, Stance.NO) or not only_answers or claim.text in reply.text
        doubted = unsaid or (opposed and claim.stance(topic))
        return text if worded and shown_by and not doubted else None

    def _figure(self, point: Point, name: str) -> None:
        """Of a claim's readings, the one that the transcript bears out, or else the likeliest."""
        claim = read_claim(self._spec, point.kind, self._claims.get(name, ""))
        if claim is None:
            return
        word = self._figures[point.name]
        value = next((each for each in claim.readings if word.bearing_out(each)), claim.readings[0])
        heard, against = word.bearing_out(value), word.against(value)
        if name != point.name:
            # The price of one item is rightly not the last word on prices.
            heard, against = next((each for each in word.named if value in each.values), None), None
        reply, found = self._reply(point), heard or against
        self._add(
            name, point.kind, value, value if heard else against, found.source if found else reply
        )
        if point.kind is Kind.MONEY:
            self[name] = self._as_price(name, claim, heard)
        if name not in self._entered and point.kind in (Kind.MONEY, Kind.MINUTES):
            self[name] = _doubted(self[name], value, point.limit.high)

    def _as_price(self, name: str, claim: Claim, heard: Mention | None) -> Answer:
        answer, spec = self[name], self._spec
        names = (claim.currency, self._claims.get("currency"), heard and heard.figure.unit)
        codes = [currency_of(spec, each) for each in names if each] or [spec.currency]
        standing = answer.standing
        if standing is Standing.HEARD and (len(set(codes)) > 1 or None in codes):
            standing = Standing.CONTRADICTED
        kind = "range" if claim.low else "estimate" if claim.vague else "exact"
        if kind == "exact" and name == "price":
            kind = self._claims.get("price_kind", kind)
        if kind == "exact" and heard and not heard.firm and name not in self._entered:
            kind = "estimate"
        price = _money(answer.value, codes[0] or spec.currency or "")
        text = str(price.amount)
        words = plain(price) if kind == "exact" else message("verdicts.price.about", price=price)
        if claim.low:
            low = _money(claim.low, price.currency)
            text, words = (
                f"{low.amount}-{text}",
                message("verdicts.price.range", low=low, high=price),
            )
        return replace(
            answer, value=price, text=text, shown=words, standing=standing, price_kind=kind
        )

    def _order(self, point: Point) -> None:
        """A report that confirms the order and counts nothing claims what was agreed."""
        prices = [each for each in self._spec.points if each.kind is Kind.MONEY]
        heard = HeardOrder(self._dialogue, point).items
        confirmed, complete = self._claims.get(point.name), "yes"
        for number, (item, found) in enumerate(zip(point.items, heard, strict=True), 1):
            quantity, choice = f"item_{number}_quantity", f"item_{number}_choice"
            if point.name in self._entered:
                self._entered |= {quantity, choice}
            usual = item.quantity if found.count is None else found.count
            text = self._claims.get(quantity, str(usual) if confirmed == "yes" else "")
            count = read_claim(self._spec, Kind.NUMBER, text)
            self._add(quantity, Kind.NUMBER, count and count.readings[0], found.count, found.said)
            if item.replacements:
                spoken = choices_of(item)[found.choice] if found.count else None
                claim = self._claims.get(choice, spoken or "wanted")
                self._add(choice, Kind.CHOICE, claim, spoken, found.said)
            if item.max_price and prices:
                self._figure(prices[0], f"item_{number}_price")
            if found.count != item.quantity and (found.count or item.if_missing == "end"):
                complete = "" if found.count is None else "no"
        self._add(point.name, point.kind, confirmed, complete or None, self._reply(point))


def _money(amount: Decimal, currency: str) -> Money:
    return Money(Decimal(f"{amount:.2f}"), currency)


def _doubted(answer: Answer, figure: Decimal, limit: Decimal | None) -> Answer:
    """An absurd figure is shown bare, with what was probably meant."""
    absurd = limit * _ABSURD if limit else _ABSURD_AMOUNT
    if figure < absurd:
        return answer
    doubt = message("verdicts.doubt.absurd")
    if isinstance(answer.value, Money) and figure % 1 == 0 and figure / 100 < absurd:
        doubt = message("verdicts.doubt.comma", meant=_money(figure / 100, answer.value.currency))
    return replace(answer, shown=message("verdicts.doubt.figure", figure=str(figure)), doubt=doubt)

"""Each claim held against the transcript, which gives it its standing."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, replace
from datetime import time
from decimal import Decimal
from functools import cached_property
from typing import Any

from muster.discovery.text import one_line
from muster.engine.model.assignment import Purpose
from muster.engine.model.errand import FIGURES, Kind
from muster.engine.model.shown import plain, shown
from muster.engine.model.spec import Point
from muster.engine.model.verdict import Standing
from muster.engine.privacy.redaction import redact
from muster.engine.scripts.result_fields import choices_of
from muster.engine.verdicts.choices import hear_choice, took_for_a_no
from muster.engine.verdicts.claims import Claim, currency_of, read_claim
from muster.engine.verdicts.commitment import hear_cancellation
from muster.engine.verdicts.dialogue import Dialogue, Said
from muster.engine.verdicts.last_word import LastWord
from muster.engine.verdicts.mentions import Mention
from muster.engine.verdicts.orders import HeardItem, hear_order
from muster.engine.verdicts.speech import Stance
from muster.locales import Message, Money, message

LONGEST_QUOTE = 400
_ABSURD = 10
"""A price of so many times the limit is more likely a lost comma than an offer."""
_ABSURD_AMOUNT = 100_000
_ABSURD_MINUTES = 24 * 60


@dataclass(frozen=True, slots=True)
class Answer:
    value: Any
    text: str
    """In canonical form."""
    shown: Message
    standing: Standing
    said: Said | None = None
    doubt: Message | None = None
    guessed: bool = False
    acted_on: bool = False
    """The agent gave up over it, which shows that it heard something out of bounds."""

    @property
    def holds(self) -> bool:
        return self.standing in (Standing.HEARD, Standing.ENTERED) and self.doubt is None


@dataclass(frozen=True, slots=True)
class Price(Answer):
    kind: str = "exact"
    currency: str = ""

    @property
    def is_exact(self) -> bool:
        return self.kind == "exact"

    @property
    def money(self) -> Money:
        return Money(self.value, self.currency)


def hear_answers(
    dialogue: Dialogue, claims: Mapping[str, str], entered: Set[str]
) -> dict[str, Answer]:
    """By result field. A field that is unanswered or unreadable is left out."""
    listener = _Listener(dialogue, claims, entered)
    found = [pair for point in dialogue.spec.points for pair in listener.answers(point)]
    found += [(name, listener.remark(name)) for name in ("concession", "notes")]
    if dialogue.spec.purpose is Purpose.CANCEL:
        found.append(("cancelled", listener.cancellation()))
    return {name: answer for name, answer in found if answer}


@dataclass(frozen=True)
class _Listener:
    dialogue: Dialogue
    claims: Mapping[str, str]
    entered: Set[str]

    def answers(self, point: Point) -> Iterator[tuple[str, Answer | None]]:
        if point.items:
            yield from self._order(point)
        elif point.kind is Kind.MONEY:
            yield point.name, self._price(point, point.name)
        elif point.kind in FIGURES:
            yield point.name, self._figure(point)
        else:
            yield point.name, self._choice(point) if point.question.answers else self._text(point)

    def remark(self, name: str) -> Answer | None:
        """What the agent says about its own call, which no reply can bear out."""
        if not (text := self._free_text(self.claims.get(name, ""))):
            return None
        return Answer(
            text, text, plain(text), self._standing(name, heard=False, contradicted=False)
        )

    def cancellation(self) -> Answer | None:
        heard, said = hear_cancellation(self.dialogue)
        spoken = None if heard is None else "yes" if heard else "no"
        if (claim := self.claims.get("cancelled") or spoken) is None:
            return None
        standing = self._standing("cancelled", heard=claim == spoken, contradicted=spoken)
        return Answer(claim, claim, message(f"verdicts.{claim}"), standing, said)

    @cached_property
    def _figures(self) -> dict[str, LastWord]:
        points = (point for point in self.dialogue.spec.points if point.kind in FIGURES)
        return {point.name: LastWord(self.dialogue, point.kind, point) for point in points}

    def _standing(self, name: str, *, heard: object, contradicted: object) -> Standing:
        if name in self.entered:
            return Standing.ENTERED
        if heard:
            return Standing.HEARD
        return Standing.CONTRADICTED if contradicted else Standing.REPORTED

    def _reply(self, point: Point) -> Said | None:
        """The business's reply in the point's place, to show beside what is only reported."""
        replies = [each for each in self.dialogue.business if point.name in each.points]
        return next((each for each in reversed(replies) if not each.is_empty), None)

    def _choice(self, point: Point) -> Answer | None:
        question = point.question
        reply = hear_choice(self.dialogue, point, self._figures)
        # The business's own words fill a gap in the report.
        gap_filled = reply.answers[-1:] if len(reply.answers) == 1 or point.limit else ()
        claim = self.claims.get(point.name) or next(iter(gap_filled), question.default)
        if claim is None:
            return None
        by_default = not point.line and not reply.answers and claim == question.default
        heard = claim in reply.answers or by_default
        standing = self._standing(point.name, heard=heard, contradicted=reply.answers)
        words = plain(shown(point.kind, claim, None, question.options))
        return Answer(claim, claim, words, standing, reply.said, guessed=reply.guessed)

    def _text(self, point: Point) -> Answer | None:
        """Heard if the reply has its figures and most of its words, and takes the same side."""
        if not (text := self._free_text(self.claims.get(point.name, ""))):
            return None
        claim = self.dialogue.read(self.claims[point.name])
        replies = [each for each in self.dialogue.business if point.name in each.points]
        best = max(reversed(replies), key=lambda e: len(e.speech.stems & claim.stems), default=None)
        said = best if best and best.speech.stems & claim.stems else self._reply(point)
        heard = opposed = False
        if said:
            topic, speech = self.dialogue.topic(point), said.speech
            sides = {claim.stance(topic), speech.stance(topic)}
            opposed = sides == {Stance.YES, Stance.NO}
            spoken = {
                value for f in speech.figures for each in f.readings.values() for value in each
            }
            figures = all(
                any(spoken.intersection(values) for values in figure.readings.values())
                for figure in claim.figures
            )
            worded = len(claim.stems & (speech.stems | topic)) * 2 >= len(claim.stems)
            heard = figures and worded and not opposed
        standing = self._standing(point.name, heard=heard, contradicted=opposed)
        return Answer(text, text, plain(text), standing, said)

    def _free_text(self, text: str) -> str:
        return one_line(redact(text, self.dialogue.spec.references), LONGEST_QUOTE)

    def _weigh(self, point: Point, name: str, claim: Claim) -> tuple[Answer, Mention | None]:
        """The reading of a claim that the transcript bears out, or else its likeliest."""
        word = self._figures[point.name]
        borne = [(each, word.bearing_out(each)) for each in claim.readings]
        value, mention = next((pair for pair in borne if pair[1]), borne[0])
        against = word.against(value)
        if name != point.name:
            # The price of one item is rightly not the last word on prices.
            mention = next((each for each in word.named if value in each.values), None)
            against = None
        standing = self._standing(name, heard=mention, contradicted=against)
        reply = self._reply(point)
        said = found.source if (found := mention or against) else reply
        acted_on = reply is not None and took_for_a_no(self.dialogue, reply, point)
        text = value.isoformat("minutes") if isinstance(value, time) else str(value)
        words = plain(shown(point.kind, value, None))
        return Answer(value, text, words, standing, said, acted_on=acted_on), mention

    def _figure(self, point: Point) -> Answer | None:
        claim = read_claim(self.dialogue.spec, point.kind, self.claims.get(point.name, ""))
        if claim is None:
            return None
        answer, _ = self._weigh(point, point.name, claim)
        absurd = point.kind is Kind.MINUTES and point.limit and answer.value > _ABSURD_MINUTES
        if absurd and answer.standing is not Standing.ENTERED:
            return replace(answer, doubt=message("verdicts.doubt.absurd"))
        return answer

    def _price(self, point: Point, name: str) -> Price | None:
        claim = read_claim(self.dialogue.spec, Kind.MONEY, self.claims.get(name, ""))
        if claim is None:
            return None
        answer, mention = self._weigh(point, name, claim)
        entered = answer.standing is Standing.ENTERED
        currency, standing = self._currency(claim, mention, answer.standing)
        money = Money(_in_cents(answer.value), currency)
        kind = "range" if claim.low else "estimate" if claim.vague else "exact"
        if kind == "exact" and name == "price":
            kind = self.claims.get("price_kind", kind)
        if kind == "exact" and mention and not mention.firm and not entered:
            kind = "estimate"
        text, words = _in_words(money, claim.low, kind)
        if doubt := None if entered else _doubt(money, point.limit.high):
            words = message("verdicts.doubt.figure", figure=f"{answer.value:f}")
        return Price(
            money.amount,
            text,
            words,
            standing,
            answer.said,
            doubt,
            acted_on=answer.acted_on,
            kind=kind,
            currency=currency,
        )

    def _currency(
        self, claim: Claim, mention: Mention | None, standing: Standing
    ) -> tuple[str, Standing]:
        """A price is not heard where the report and the business name different currencies."""
        spec = self.dialogue.spec
        names = (claim.currency, self.claims.get("currency"), mention and mention.figure.unit)
        codes = [currency_of(spec, each) for each in names if each] or [spec.currency]
        if standing is Standing.HEARD and (len(set(codes)) > 1 or None in codes):
            standing = Standing.REPORTED if None in codes else Standing.CONTRADICTED
        return codes[0] or spec.currency or "", standing

    def _order(self, point: Point) -> Iterator[tuple[str, Answer | None]]:
        prices = [each for each in self.dialogue.spec.points if each.kind is Kind.MONEY]
        total = next((m.source for each in prices for m in self._figures[each.name].holding), None)
        heard = hear_order(self.dialogue, point, total)
        counts = []
        for number, (item, found) in enumerate(zip(point.items, heard, strict=True), 1):
            key = f"item_{number}"
            counts.append(self._count(point, f"{key}_quantity", item.quantity, found))
            yield f"{key}_quantity", counts[-1]
            if item.replacements:
                yield (
                    f"{key}_choice",
                    self._item_choice(point, f"{key}_choice", choices_of(item), found),
                )
            if item.max_price and prices:
                yield f"{key}_price", self._price(prices[0], f"{key}_price")
        if claim := self.claims.get(point.name):
            standings = {each.standing if each else Standing.REPORTED for each in counts}
            pairs = zip(point.items, heard, strict=True)
            short = any(f.count is not None and f.count < item.quantity for item, f in pairs)
            borne = short if claim == "no" else standings <= {Standing.HEARD, Standing.ENTERED}
            denied = Standing.CONTRADICTED in standings and claim == "yes"
            standing = self._standing(point.name, heard=borne, contradicted=denied)
            words = plain(shown(point.kind, claim, None))
            yield point.name, Answer(claim, claim, words, standing, self._reply(point))

    def _count(self, point: Point, name: str, wanted: int, found: HeardItem) -> Answer | None:
        """A report that confirms the order and counts nothing claims what was wanted."""
        if name in self.claims:
            claim = read_claim(self.dialogue.spec, Kind.NUMBER, self.claims[name])
            count = claim.readings[0] if claim else None
        elif self.claims.get(point.name) == "yes":
            count = wanted if found.count is None or point.name in self.entered else found.count
        else:
            count = None
        if count is None:
            return None
        standing = self._standing(
            point.name if point.name in self.entered else name,
            heard=count == found.count,
            contradicted=found.count is not None,
        )
        return Answer(count, str(count), plain(count), standing, found.said)

    def _item_choice(
        self, point: Point, name: str, choices: tuple[str, ...], found: HeardItem
    ) -> Answer | None:
        spoken = choices[found.choice] if found.count else None
        claim = self.claims.get(name) or spoken or choices[0]
        standing = self._standing(
            point.name if point.name in self.entered else name,
            heard=claim == spoken,
            contradicted=spoken,
        )
        return Answer(choices.index(claim), claim, plain(claim), standing, found.said)


def _in_cents(amount: Decimal) -> Decimal:
    return Decimal(f"{amount:.2f}")


def _in_words(price: Money, lower_end: Decimal | None, kind: str) -> tuple[str, Message]:
    """In canonical form, and to show."""
    if lower_end:
        low = replace(price, amount=_in_cents(lower_end))
        return f"{low.amount}-{price.amount}", message("verdicts.price.range", low=low, high=price)
    words = plain(price) if kind == "exact" else message("verdicts.price.about", price=price)
    return str(price.amount), words


def _doubt(price: Money, limit: Decimal | None) -> Message | None:
    if price.amount < (limit * _ABSURD if limit else _ABSURD_AMOUNT):
        return None
    meant = replace(price, amount=_in_cents(price.amount / 100))
    if price.amount % 1 == 0 and (not limit or meant.amount < limit * _ABSURD):
        return message("verdicts.doubt.comma", meant=meant)
    return message("verdicts.doubt.absurd")

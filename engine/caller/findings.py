"""What the business has answered so far, and how that stands against the limits.

The listener hears each answer and the judge's criteria weigh it. Nothing here has its own opinion.
"""

from dataclasses import replace
from datetime import time
from typing import Any

from muster.engine.caller.order import OrderLine, order_lines
from muster.engine.caller.talk import Talk
from muster.engine.errands import FIGURES, MOMENTS, Kind, shown
from muster.engine.listening import (
    Figure,
    LastWord,
    Mention,
    Move,
    Said,
    Stance,
    hear_choice,
    hear_slots,
)
from muster.engine.scripts import ConcessionStep, Point, choices_of
from muster.engine.verdicts import Answers, Assessment, Shortfall, Weight
from muster.locales.messages import Value

AMOUNTS = frozenset({Kind.MONEY, Kind.MINUTES})
"""The kinds of figure that can be added to."""


class Findings:
    def __init__(self, talk: Talk) -> None:
        self._talk, spec = talk, talk.spec
        self.words = {
            p.name: LastWord(talk.dialogue, p.kind, p) for p in spec.points if p.kind in FIGURES
        }
        self.order: list[OrderLine] = [
            line for point in spec.points for line in order_lines(talk, point)
        ]
        self.ordered_at = max((line.settled_at for line in self.order), default=-1)
        self.waivers = [step for point, step in spec.steps if self._was_taken_up(point, step)]
        """The concessions that set a must aside, and to which the business has said yes."""
        claims = {name: text for p in spec.points for name, text in self._claims(p).items()}
        claims |= {"concession": self.waivers[-1].concession.id} if self.waivers else {}
        self.answers = Answers(talk.dialogue, claims, frozenset())
        for point in spec.points:
            if not self.is_due(point):
                self.answers.pop(point.name, None)
        in_force = tuple(self._in_force(point) for point in spec.points)
        self.assessment = Assessment(replace(spec, points=in_force), self.answers)
        self.claims = self._as_reported(claims)

    def is_due(self, point: Point) -> bool:
        """Whether the answers so far call for this question."""
        question, spec = point.question, self._talk.spec
        if question.instead_of:
            others = (each for each in spec.points if each.name in question.instead_of)
            return any(
                each.name in self.answers and not each.limit.holds(self.answers[each.name].value)
                for each in others
            )
        if point.after:
            taken = (step.concession.id for step in (*self.waivers, *self._needed_steps()))
            return point.after in taken
        if spec.point(question.needs) in (None, point):
            return True
        earlier = self.answers.get(question.needs or "")
        return earlier is not None and earlier.value != "no"

    def holds(self, point: Point) -> bool:
        return point.name in self.answers and self.answers[point.name].holds

    def shortfall(self, point: Point) -> Shortfall | None:
        return next((each for each in self.assessment.shortfalls if each.field == point.name), None)

    def fails(self, point: Point) -> bool:
        short = self.shortfall(point)
        return short is not None and short.weight is Weight.FAILED

    def value(self, point: Point) -> Any:
        value = self.answers[point.name].value
        return value.amount if point.kind is Kind.MONEY else value

    def shown(self, point: Point) -> Value:
        return shown(point.kind, self.answers[point.name].value, None)

    def _needed_steps(self) -> list[ConcessionStep]:
        """Those without which a figure that was named would not do."""
        return [
            step
            for point, step in self._talk.spec.steps
            if point.kind in FIGURES and point.name in self.answers
            if step.limit.holds(self.value(point)) and not point.limit.holds(self.value(point))
        ]

    def _was_taken_up(self, point: Point, step: ConcessionStep) -> bool:
        return point.kind not in FIGURES and self._talk.stance_on(step.line) is Stance.YES

    def _in_force(self, point: Point) -> Point:
        kept = (each for each in point.steps if point.kind in FIGURES or each in self.waivers)
        return replace(point, steps=tuple(kept))

    def _claims(self, point: Point) -> dict[str, str]:
        if point.items:
            return self._order_claims(point)
        if point.kind in FIGURES:
            return self._figure_claims(point)
        if point.question.answers:
            return self._choice_claims(point)
        return self._text_claims(point)

    def _text_claims(self, point: Point) -> dict[str, str]:
        talk = self._talk
        replies = [
            each.reply
            for each in talk.said(point.line)
            if each.reply and (each.was_answered or _states_a_figure(each.reply))
        ]
        replies = replies or [e for e in talk.dialogue.business if self._tells_how_long(point, e)]
        return {point.name: talk.words_of(replies[-1])} if replies else {}

    def _tells_how_long(self, point: Point, said: Said) -> bool:
        """As "Thursday, it takes an hour" does, in the words of a question that is yet to come."""
        line = self._talk.dialogue.read(point.line)
        return line.cues.how_long.within(line.text) and any(
            figure.marked and Kind.MINUTES in figure.readings
            for clause in said.speech.statements
            if any(word.startswith(tuple(line.stems)) for word in clause.subject)
            for figure in clause.figures
        )

    def _choice_claims(self, point: Point) -> dict[str, str]:
        """A no leaves several options open. Only where stock was counted is it not the worst."""
        reply = hear_choice(self._talk.dialogue, point, self.words)
        if point.question.instead_of and reply.answers == ("yes",):
            # "I can order it for four o'clock" needs no asking whether they can.
            details = (e.name for e in self._talk.spec.points if e.question.needs == point.name)
            told = (self.words[each].holding for each in details if each in self.words)
            return {point.name: "yes"} if any(e and e.said is reply.said for e in told) else {}
        if len(reply.answers) < 2 or not (point.limit and reply.said):
            return {}
        speech = reply.said.speech
        counts = (n for each in speech.figures for n in each.values(Kind.NUMBER))
        some = any(counts) and speech.cues.only.within(speech.text)
        return {point.name: reply.answers[0 if some else -1]}

    def _figure_claims(self, point: Point) -> dict[str, str]:
        word = self.words[point.name]
        if not (mention := word.holding) or not mention.values or self._is_stray(point, mention):
            return {}
        value = word.likeliest(mention.values)
        text = value.isoformat("minutes") if isinstance(value, time) else str(value)
        if point.kind is not Kind.MONEY:
            return {point.name: text}
        low = mention.figure.low.get(Kind.MONEY)
        claims = {point.name: f"{low[0]:.2f}-{value:.2f}" if low else f"{value:.2f}"}
        claims |= {"price_kind": "estimate"} if point.name == "price" and not mention.firm else {}
        return claims | ({"currency": mention.figure.unit} if mention.figure.unit else {})

    def _is_stray(self, point: Point, mention: Mention) -> bool:
        """Whether a figure may well be about something else. Asking for it costs little."""
        index, is_count = mention.source.index, point.kind is Kind.NUMBER
        if point.kind is Kind.MONEY and index <= self.ordered_at:
            return True
        if self._is_ambiguous(point, mention) or self._was_disputed(point, mention):
            return True
        is_strength = str(max(mention.values)) in self._talk.spec.subject
        if (is_strength and mention.clause.asked) if is_count else mention.counts_something:
            return True
        if self._has_more_to_it(point, mention):
            return True
        if point.kind is Kind.MONEY and self._sounds_out(mention):
            return True
        if point.kind is Kind.TIME and self._was_for_another_day(mention):
            return True
        asked = (*self._talk.said(point.line), *self._talk.said(self._talk.spec.lines.read_back))
        if any(each.index < index for each in asked) or (point.kind in MOMENTS and point.needed):
            return False
        # It came before its question.
        cues, rest = mention.cues, " ".join(e.text for e in (mention.clause, *mention.later[:1]))
        all_in = point.kind is Kind.MONEY and (
            cues.total.within(rest) or cues.included.closes(rest) or self._sums_up(mention)
        )
        is_clear = is_count or all_in or mention.corrects_a(point.kind)
        is_bare = mention.figure.is_plain and (is_strength or not is_clear)
        earlier = [] if all_in else mention.said.speech.clauses[: mention.position]
        if self._talk.spec.lines.commit:  # The read-back checks it.
            earlier = [each for each in earlier if each.sentence == mention.clause.sentence]
        is_asked = mention.said.speech.sentences[mention.clause.sentence].asked
        denies = any(each.negated for each in earlier) and not point.question.needs
        unsure = mention.in_doubt or is_asked or denies
        return is_bare or unsure or (point.kind is Kind.MONEY and self._is_a_part(point, mention))

    def _has_more_to_it(self, point: Point, mention: Mention) -> bool:
        """Whether its turn leaves an amount unexplained. After two askings a check settles it."""
        if point.kind not in AMOUNTS or not mention.said.by_business:
            return False
        asked = [each for each in self._talk.said(point.line) if each.index < mention.said.index]
        # A price that is not firm gets a question of its own.
        if len(asked) > 1 or (asked and not (mention.firm and self._talk.spec.lines.commit)):
            return False
        others = (e.holding for name, e in self.words.items() if name != point.name)
        taken = [each.figure for each in others if each and each.said is mention.said]
        return any(each not in taken for each in mention.unexplained(point.kind))

    def _sounds_out(self, price: Mention) -> bool:
        """As "Two hundred, three hundred?" does. A question names no price."""
        said, clause = price.said, price.clause
        so_far = (each.speech for each in self._talk.dialogue.business if each.index <= said.index)
        is_probing = any(each.cues.topics.budget.within(each.text) for each in so_far)
        leads_up = said.speech.sentences[clause.sentence].asked and not clause.subject
        asks = (clause.asked or leads_up) if is_probing else clause.asked and price.figure.is_plain
        return said.by_business and asks

    def _is_ambiguous(self, point: Point, mention: Mention) -> bool:
        """As "No, 24" is after a read-back that had both a price and a wait."""
        if mention.figure.marked or not mention.said.answers(Move.READ_BACK, Move.COMMIT):
            return False
        others = (word.named for name, word in self.words.items() if name != point.name)
        return any(each.figure is mention.figure for named in others for each in named)

    def _was_disputed(self, point: Point, mention: Mention) -> bool:
        """Whether the business has since named a figure that could be meant to take its place."""
        for said in reversed(self._talk.dialogue.business):
            is_own = point.name in said.points
            if point.kind is Kind.TIME and is_own and names_no_hour(said):
                return True
            if said.index <= mention.source.index:
                return False
            others = (each for each in self._objections(said, point) if point.kind in each.readings)
            if any(mention.values.isdisjoint(each.values(point.kind)) for each in others):
                return True
            if is_own and said.affirms:
                return False
        return False

    def _objections(self, said: Said, point: Point) -> list[Figure]:
        """What a reply adds to a read-back or a check, or a time that comes with any other yes."""
        is_time, speech = point.kind is Kind.TIME, said.speech
        in_passing = is_time and self._talk.dialogue.kinds_asked(said).isdisjoint(FIGURES)
        if not said.prompt or said.is_recording:
            return []
        checks = point.kind in AMOUNTS and point.name in said.points
        checks &= said.prompt.speech.has(point.kind)
        if not (said.answers(Move.READ_BACK) or in_passing or checks):
            return []
        put = {value for each in said.prompt.speech.figures for value in each.all_values}
        return [
            figure
            for clause in speech.clauses
            if not (clause.negated or speech.cues.aside.within(clause.text))
            for figure in clause.figures
            if not clause.subject or (figure.marked and point.kind not in MOMENTS)
            if put.isdisjoint(figure.all_values) and not (is_time and figure.is_plain)
        ]

    def _sums_up(self, price: Mention) -> bool:
        """By the wait, the delivery or all items in the same breath, or a word such as "makes"."""
        speech, cues = price.said.speech, price.cues
        waits = any(each.marked and Kind.MINUTES in each.readings for each in speech.figures)
        fees = any(cues.fee.within(e.text) and not e.figures for e in price.later[:1])
        included = price.has(cues.included) and price.has(cues.fee)
        named = [self._talk.dialogue.names(speech.stems, e.name) for e in self.order if e.name]
        of_all = len(named) > 1 and all(named)
        concludes = price.has(cues.conclusion)
        return bool(self.order) and (waits or fees or included or of_all or concludes)

    def _is_a_part(self, point: Point, price: Mention) -> bool:
        """Of an order, of a quantity that the question has yet to name, or of a list of prices."""
        beside = [each for each in self.words[point.name].named if each.said is price.said]
        beside = [each for each in beside if not each.counts_something]
        of_many = not self._sums_up(price) if self.order else point.values
        several = of_many or price.has(price.cues.each) or len(beside) > 1
        return bool(several) and not (price.has(price.cues.total) or price.is_led_to)

    def _was_for_another_day(self, clock: Mention) -> bool:
        """A time belongs to its offer, and does not pass to a day that is named later."""
        days = (each.holding for each in self.words.values() if each.kind is Kind.DATE)
        day = next(filter(None, days), None)
        if day is None or day.source.index <= clock.source.index:
            return False
        slots = (each for each in hear_slots(self._talk.dialogue) if each.said is clock.said)
        on = {each for slot in slots for each in slot.readings.get(Kind.DATE, ())}
        on |= {e for figure in clock.said.speech.figures for e in figure.values(Kind.DATE)}
        return bool(on) and on.isdisjoint(day.values)

    def _order_claims(self, point: Point) -> dict[str, str]:
        claims = {}
        for number, line in enumerate(self.order, 1):
            if line.ask is None:
                claims[f"item_{number}_quantity"] = str(line.item.quantity if line.name else 0)
            if line.name:
                choice = line.item.choices.index(line.name)
                claims[f"item_{number}_choice"] = choices_of(line.item)[choice]
            if line.name and line.price:
                claims[f"item_{number}_price"] = f"{line.price.amount:.2f}"
        if any(line.ends_the_order for line in self.order):
            claims[point.name] = "no"
        elif not any(line.ask for line in self.order):
            claims[point.name] = "yes" if any(line.name for line in self.order) else "no"
        return claims

    def _as_reported(self, claims: dict[str, str]) -> dict[str, str]:
        of_items = {name: text for name, text in claims.items() if name.startswith("item_")}
        found = of_items | {name: each.text for name, each in self.answers.items()}
        if price := self.answers.get("price"):
            found |= {"price_kind": price.price_kind, "currency": price.value.currency}
        used = self.assessment.used
        return found | {"concession": used[-1].concession.id if used else "none"}


def names_no_hour(said: Said) -> bool:
    """As "I could do half past" does, which is no yes to seven."""
    return said.speech.cues.topics.part_of_an_hour.within(said.speech.text)


def _states_a_figure(said: Said) -> bool:
    return any(each.figures for each in said.speech.statements)

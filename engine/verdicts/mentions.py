"""The figures of one kind in a single turn: which are meant, which denied, and which answers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from typing import Any

from muster.engine.languages.rules import Cue, Cues
from muster.engine.model.errand import MOMENTS, Kind
from muster.engine.model.spec import Point
from muster.engine.verdicts.dialogue import Dialogue, Said
from muster.engine.verdicts.figures import Figure
from muster.engine.verdicts.moves import Move
from muster.engine.verdicts.speech import Clause, Stance

_MOST_MENTIONS = 12
"""A turn that names more figures of one kind is a list, of which only the end is read."""
_EVERYWHERE = frozenset({Kind.MONEY, Kind.MINUTES, Kind.DATE, Kind.TIME})
"""Other kinds come up for too many reasons to overturn an answer from elsewhere in the call."""


@dataclass(frozen=True, eq=False)
class Mention:
    """A figure in its turn."""

    values: frozenset[Any]
    figure: Figure
    said: Said
    position: int
    """That of its clause in the turn."""
    firm: bool = True
    """Otherwise a price is an estimate, and any other figure needs the other side's agreement."""
    answered_in: Said | None = None
    """The business's reply, where the figure is the agent's."""

    @property
    def source(self) -> Said:
        """The business's turn that bears it out."""
        return self.answered_in or self.said

    @property
    def cues(self) -> Cues:
        return self.said.speech.cues

    @property
    def clause(self) -> Clause:
        return self.said.speech.clauses[self.position]

    @property
    def later(self) -> Sequence[Clause]:
        return self.said.speech.clauses[self.position + 1 :]

    @cached_property
    def before(self) -> str:
        """The words of its clause since the figure before it."""
        ends = (each.end for each in self.clause.figures if each.end <= self.figure.start)
        return self.clause.text[max(ends, default=0) : self.figure.start]

    @cached_property
    def after(self) -> str:
        starts = (each.start for each in self.clause.figures if each.start >= self.figure.end)
        return self.clause.text[self.figure.end : min(starts, default=None)]

    @property
    def lead_in(self) -> str:
        """The words before it, with those of a clause that only leads up to it."""
        previous = self.said.speech.clauses[max(self.position - 1, 0) : self.position]
        return " ".join([*(each.text for each in previous if not each.figures), self.before])

    def has(self, cue: Cue) -> bool:
        """Whether the cue is beside it. One that leads straight into the next figure is not."""
        is_last = self.figure is self.clause.figures[-1]
        own = self.clause.text[self.figure.start : self.figure.end]
        leads_on = not is_last and cue.closes(self.after)
        return cue.within(f"{self.before}{own}{'' if leads_on else self.after}")

    @property
    def is_plain_number(self) -> bool:
        """A whole number without a unit, which could be anything."""
        return not self.figure.marked and Kind.NUMBER in self.figure.readings

    @property
    def counts_something(self) -> bool:
        """As the 14 does in "14 patients"."""
        following, cues = re.match(r" ([a-z]+)", self.after), self.cues
        bare = self.is_plain_number or (
            not self.figure.marked and Kind.DATE in self.figure.readings
        )
        if following is None or not bare or following[1] in cues.common:
            return False
        known = (cues.yes, cues.included, cues.conclusion, cues.hedge, cues.extra, cues.each)
        return not any(cue.opens(self.after) for cue in known)

    @property
    def is_fee(self) -> bool:
        cues = self.cues
        if cues.extra.closes(self.before) or cues.included.closes(self.before):
            return True
        ends_a_sum = len(self.clause.figures) > 1 and self.figure.end == len(self.clause.text)
        is_whole = ends_a_sum or self.has(cues.total) or self.has(cues.included)
        names_a_fee = self.has(cues.fee) or self.has(cues.extra)
        return names_a_fee and not is_whole and not cues.extra.opens(self.after)

    @property
    def is_added(self) -> bool:
        included = self.cues.included.within(self.clause.text)
        return self.is_fee and not included and not self.clause.supposed


@dataclass(frozen=True)
class TurnReader:
    dialogue: Dialogue
    kind: Kind
    point: Point | None
    """The question that asks for this kind, if there is one."""

    def mentions(self, said: Said, *, first: bool) -> tuple[list[Mention], list[Mention]]:
        """Those that are named, and those that are denied. `first`: none holds so far."""
        found = [each for each in self._candidates(said) if self._counts(each, first=first)]
        found = [each for each in found[-_MOST_MENTIONS:] if not self._is_aside(each)]
        if not first and said.by_business and self._is_past(said):
            found = [each for each in found if self._restates(each)]
        if self.kind is not Kind.NUMBER:
            found = [each for each in found if not each.counts_something] or found
            if not all(each.is_plain_number for each in found):
                found = [each for each in found if not each.is_plain_number or _is_led_to(each)]
        denied = [each for each in found if _is_denied(each, found)]
        named = [each for each in found if each not in denied]
        # "No live music tonight" denies no day.
        return named, [each for each in denied if self._in_place(said) or _is_about_the_deal(each)]

    def proposed(self, said: Said) -> list[Mention]:
        """What the agent puts forward. A question that names the limits puts nothing forward."""
        if self.kind is Kind.NUMBER and said.does(Move.ASK, Move.READ_BACK, Move.COMMIT):
            return []  # That is the quantity wanted, and not the stock.
        unmeant = {
            id(clause)
            for sentence, move in zip(said.speech.sentences, said.moves, strict=True)
            if move in (Move.GIVE_UP, Move.CALL_OFF) or sentence.text in self._open_question
            for clause in sentence.clauses
        }
        named, _ = self.mentions(said, first=False)
        meant = [each for each in named if id(each.clause) not in unmeant]
        meant = [each for each in meant if not each.values <= self._meant_otherwise]
        if self.kind is Kind.MONEY:
            return self.answers(meant)
        alone = len({each.values for each in meant}) == 1 or said.does(Move.READ_BACK)
        return [replace(each, firm=alone or not each.clause.asked) for each in meant[-1:]]

    def answers(self, named: Sequence[Mention]) -> list[Mention]:
        """Those that answer the question: one, or a choice of times or days."""
        if self.kind in MOMENTS:
            offers: list[Mention] = []
            for each in named:
                corrected = offers and each.cues.correction.within(_between(offers[-1], each))
                offers = [each] if corrected else [*offers, each]
            return [replace(each, firm=self._is_offered(each, offers)) for each in offers]
        wholes = [each for each in named if not self._is_part(each, named)]
        if not wholes:
            return []
        chosen = wholes[0]
        for each in wholes[1:]:
            # In doubt, the figure that is harder on the limit.
            harder = self._has_ceiling and max(each.values) > max(chosen.values)
            if each.values & chosen.values or harder or _replaces(each, chosen, named):
                chosen = each
        firm = _is_firm(chosen, named) if self.kind is Kind.MONEY else self._is_stated(chosen)
        return [replace(chosen, firm=firm)]

    def unsettles(self, said: Said, named: Sequence[Mention]) -> bool:
        """Whether a later turn adds a fee to a price, or makes an estimate of it."""
        speech, prompt = said.speech, said.prompt
        in_place = self._in_place(said) or (said.answers(Move.READ_BACK) and not said.affirms)
        firm_price = self.dialogue.read(self.dialogue.spec.lines.firm_price).stems
        asked_if_firm = prompt is not None and (
            speech.cues.firm.within(prompt.speech.text) or firm_price <= prompt.speech.stems
        )
        return (
            any(each.is_added for each in named)
            or (in_place and asked_if_firm and speech.stance() is Stance.NO)
            or any(_unsettles(each, speech.cues, in_place=in_place) for each in speech.statements)
        )

    @property
    def _has_ceiling(self) -> bool:
        return self.point is not None and self.point.limit.high is not None

    @cached_property
    def _has_items(self) -> bool:
        return any(point.items for point in self.dialogue.spec.points)

    @cached_property
    def _open_question(self) -> list[str]:
        point = self.point
        if point is None or (point.limit.low is not None and point.limit.low == point.limit.high):
            return []
        return [sentence.text for sentence in self.dialogue.read(point.line).sentences]

    @cached_property
    def _meant_otherwise(self) -> set[Any]:
        """The times and days in other questions, such as that of a booking to be moved."""
        points = self.dialogue.spec.points if self.point and self.kind in MOMENTS else ()
        lines = [self.dialogue.read(each.line) for each in points if each.kind is not self.kind]
        figures = (each for line in lines for each in line.figures if each.marked)
        return {value for each in figures for value in each.values(self.kind)}

    def _candidates(self, said: Said) -> Iterator[Mention]:
        for position, clause in enumerate(said.speech.clauses):
            for figure in clause.figures:
                values = figure.values(self.kind)
                if self.kind is Kind.MONEY and values:
                    values += figure.low.get(self.kind, ())
                if self.kind is Kind.DATE and _is_in_next_week(said, clause, figure):
                    monday = self.dialogue.spec.today + timedelta(
                        7 - self.dialogue.spec.today.weekday()
                    )
                    values = (monday + timedelta(values[0].weekday()),)
                if values or (figure.marked and self.kind in figure.readings):
                    yield Mention(frozenset(values), figure, said, position)

    def _kinds_asked(self, said: Said) -> set[Kind]:
        return {point.kind for point in self.dialogue.spec.points if point.name in said.points}

    def _in_place(self, said: Said) -> bool:
        if self.point is None:
            return False
        # A day and its time come together, and so do stock and its count.
        akin = MOMENTS if self.kind in MOMENTS else {Kind.NUMBER} & {self.kind} - {self.point.kind}
        return self.point.name in said.points or bool(akin & self._kinds_asked(said))

    def _counts(self, mention: Mention, *, first: bool) -> bool:
        """Whether it is a figure of this kind for this point."""
        said, asked = mention.said, self._kinds_asked(mention.said)
        if self._in_place(said):
            just_asked = not said.by_business or said.answers(Move.ASK, Move.CONCEDE)
            return just_asked or first or not mention.is_plain_number or _is_led_to(mention)
        if self.kind in asked:
            return False
        if self.kind not in _EVERYWHERE:
            points = self.dialogue.spec.points
            early = self.kind is Kind.NUMBER and points[0].name in said.points
            wanted = first if said.by_business else early or said.does(Move.READ_BACK)
            return wanted and (mention.figure.marked or early)
        if mention.figure.marked:
            return True
        if self.kind is Kind.MONEY and not mention.is_plain_number:
            return not asked & MOMENTS
        return said.by_business and not said.points and _corrects(mention)

    def _is_past(self, said: Said) -> bool:
        """Whether the call has moved on to another point, or to closing the deal."""
        closing = said.answers(Move.READ_BACK, Move.COMMIT, Move.AGREED)
        return closing or (said.answers(Move.ASK) and not self._in_place(said) and bool(self.point))

    def _restates(self, mention: Mention) -> bool:
        """Whether a later figure is a new answer, unlike "the band starts at eight"."""
        speech, cues, clause = mention.said.speech, mention.cues, mention.clause
        if cues.correction.within(speech.text) or _echoes(mention):
            return True
        if self.kind is Kind.MONEY and (mention.has(cues.total) or mention.is_added):
            return True
        if (
            self.point
            and self._has_ceiling
            and not any(map(self.point.limit.holds, mention.values))
        ):
            return self.kind not in MOMENTS or len(clause.subject) <= 1
        topic = self.dialogue.topic(self.point) if self.point else frozenset()
        if self.kind not in MOMENTS:
            sentence = (each for each in speech.clauses if each.sentence == clause.sentence)
            return all(each.subject <= topic and not each.supposed for each in sentence)
        allowed = 0 if "D0" in clause.text or clause.supposed else 1
        return mention.has(cues.booked) or len(clause.subject - topic) <= allowed

    def _is_aside(self, mention: Mention) -> bool:
        cues, said = mention.cues, mention.said
        if self.kind in MOMENTS:
            # "By three" is the answer where the question was when something will be ready.
            ready_by = self.point and not self.point.needed and self._in_place(said)
            bound = cues.until.closes(mention.before) and not (ready_by and said.by_business)
            given_up = mention.has(cues.cancelled) and not self._in_place(said)
            parting = len(said.speech.figures) == 1 and cues.farewell.within(said.speech.text)
            counted = mention.counts_something and not said.answers(Move.ASK, Move.CONCEDE)
            if (
                counted
                or mention.figure.low
                or bound
                or given_up
                or (parting and "D0" in mention.clause.text)
            ):
                return True
        elif self._has_items and cues.collecting.within(f"{mention.lead_in} {mention.after}"):
            return not cues.collecting.within(
                self.dialogue.read(self.dialogue.spec.lines.request).text
            )
        elif self.kind is Kind.NUMBER and cues.until.closes(mention.before):
            return True
        return mention.has(cues.aside) or cues.former.closes(mention.before)

    def _is_part(self, mention: Mention, named: Sequence[Mention]) -> bool:
        if self.kind is not Kind.MONEY:
            return False
        if len(named) == 1 and not self._has_items and self._in_place(mention.said):
            return mention.has(mention.cues.extra) and not mention.cues.extra.opens(mention.after)
        return mention.is_fee or mention.has(mention.cues.each)

    def _is_stated(self, mention: Mention) -> bool:
        """A count or a span that nothing around it takes back."""
        cues = mention.cues
        open_ended = self._has_ceiling and cues.at_least.closes(mention.before)
        doubted = any(
            each.stance in (Stance.NO, Stance.WAIT) and cues.contrast.opens(each.text)
            for each in mention.later
        )
        elsewhere = mention.has(cues.on_order) and self.kind is Kind.NUMBER
        return not (open_ended or doubted or elsewhere or mention.clause.asked)

    def _is_offered(self, mention: Mention, offers: Sequence[Mention]) -> bool:
        """A time comes up for many reasons, such as a wedding party that has taken it."""
        clause, cues = mention.clause, mention.cues
        topic = self.dialogue.topic(self.point) if self.point else frozenset()
        plain = clause.stance is Stance.YES or len(clause.subject - topic) <= 1
        withdrawn = any(
            each.stance in (Stance.NO, Stance.WAIT, Stance.GUESS) or cues.regret.within(each.text)
            for each in (clause, *mention.later)
        )
        one_of = mention is offers[-1] or cues.either.within(_between(mention, offers[-1]))
        return plain and one_of and not withdrawn


def _is_in_next_week(said: Said, clause: Clause, figure: Figure) -> bool:
    """A weekday alone, in reply to "next week"."""
    alone = re.fullmatch(r"WD\d", clause.text[figure.start : figure.end])
    return bool(alone and said.prompt and "W1" in said.prompt.speech.text)


def _between(first: Mention, second: Mention) -> str:
    if first.position == second.position:
        return first.clause.text[first.figure.end : second.figure.start]
    clauses = first.later[: second.position - first.position - 1]
    return " , ".join([*(each.text for each in clauses), second.clause.text[: second.figure.start]])


def _is_led_to(mention: Mention) -> bool:
    cues = mention.cues
    return cues.correction.within(mention.lead_in) or cues.conclusion.within(mention.before)


def _corrects(mention: Mention) -> bool:
    """As in "No, 34", after a read-back that had no 34 in it."""
    speech, prompt = mention.said.speech, mention.said.prompt
    if prompt is None or not (prompt.speech.figures or prompt.does(Move.COMMIT, Move.AGREED)):
        return False
    if mention.counts_something or not speech.cues.correction.within(speech.text):
        return False
    return not _echoes(mention)


def _echoes(mention: Mention) -> bool:
    """Whether the agent has just said the same figure."""
    prompt = mention.said.prompt
    return any(
        set(own.values(kind)) & set(values)
        for own in (prompt.speech.figures if prompt else ())
        for kind, values in mention.figure.readings.items()
    )


def _is_denied(mention: Mention, found: Sequence[Mention]) -> bool:
    clause, cues = mention.clause, mention.cues
    words = [*cues.negation.matches(clause.text), *cues.unavailable.matches(clause.text)]
    if clause.negated and words and not clause.asked:

        def distance(other: Mention) -> int:
            start, end = other.figure.start, other.figure.end
            return min(max(word.start() - end, start - word.end()) for word in words)

        return min((each for each in found if each.clause is clause), key=distance) is mention
    # "Everyone wants seven, we are full then."
    for later in mention.later[:4]:
        if later.figures or later.subject:
            break
        if later.negated and not later.asked:
            return True
    return False


def _is_about_the_deal(mention: Mention) -> bool:
    cues = mention.cues
    return (
        len(mention.clause.subject) <= 1 or mention.has(cues.deal) or mention.has(cues.unavailable)
    )


def _replaces(later: Mention, earlier: Mention, named: Sequence[Mention]) -> bool:
    """A new sentence that does not lead on from the answer is about something else."""
    cues, between = later.cues, _between(earlier, later)
    if cues.condition.opens(later.clause.text):
        return False
    return (
        later.clause.sentence == earlier.clause.sentence
        or cues.correction.within(f"{earlier.after} {between}")
        or cues.conclusion.within(between)
        or later.has(cues.total)
        or named.index(later) > named.index(earlier) + 1
        or not later.clause.subject
    )


def _unsettles(clause: Clause, cues: Cues, *, in_place: bool) -> bool:
    if clause.figures or clause.negated:
        return False
    adds_a_fee = cues.extra.within(clause.text) and cues.fee.within(clause.text)
    hedges = cues.hedge.within(clause.text) and len(clause.subject) <= 1
    return adds_a_fee or (in_place and hedges)


def _is_firm(price: Mention, named: Sequence[Mention]) -> bool:
    cues, clauses = price.cues, price.said.speech.clauses
    if price.figure.low or price.has(cues.hedge) or cues.at_least.closes(price.before):
        return False
    own_sentence = [each for each in clauses if each.sentence == price.clause.sentence]
    if cues.extra.opens(price.after) or any(cues.condition.within(e.text) for e in own_sentence):
        return False
    if price.has(cues.total) or price.has(cues.firm):
        return True
    # "The pizza is 9 and the pasta 11" is a list, and nobody has added it up.
    earlier = [each for each in named if each.position < price.position]
    listed = bool(earlier and price.clause.subject) and cues.listing.opens(price.clause.text)
    return not (
        (listed and not _is_led_to(price))
        or any(each.is_added for each in named if each.position > price.position)
        or any(cues.extra.opens(each.text) and not each.supposed for each in price.later[:1])
        or any(_unsettles(each, cues, in_place=True) for each in price.later)
    )

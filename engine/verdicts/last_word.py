"""Which figure of a kind holds when the call ends. The last word wins, whoever proposed it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from muster.engine.languages.rules import Cues
from muster.engine.model.errand import MOMENTS, Kind
from muster.engine.model.spec import Point
from muster.engine.verdicts.dialogue import Dialogue, Move, Said
from muster.engine.verdicts.figures import Figure
from muster.engine.verdicts.speech import Clause, Stance

_MOST_MENTIONS = 12
"""A turn that names more figures of one kind is a list, of which only the end is read."""


@dataclass(frozen=True, slots=True)
class Mention:
    """A figure in its turn."""

    values: frozenset[Any]
    figure: Figure
    clause: Clause
    position: int
    """That of its clause in the turn."""
    said: Said
    firm: bool = True

    @property
    def before(self) -> str:
        return self.clause.text[: self.figure.start]

    @property
    def after(self) -> str:
        return self.clause.text[self.figure.end :]

    @property
    def is_plain_number(self) -> bool:
        """A whole number without a unit, which could be anything."""
        return not self.figure.marked and Kind.NUMBER in self.figure.readings


@dataclass
class LastWord:
    holding: list[Mention] = field(default_factory=list)
    """Several where the business offered a choice of times or days."""
    denied: list[Mention] = field(default_factory=list)
    named: list[Mention] = field(default_factory=list)
    """Whatever the business named and did not deny, parts of a price included."""
    unanswered: list[Mention] = field(default_factory=list)
    """What the agent last proposed, while the business has not taken it up."""

    def bearing_out(self, value: Any) -> Mention | None:
        if self.unanswered and not _having(self.unanswered, {value}):
            return None
        return next(iter(_having(self.holding, {value})), None)

    def against(self, value: Any) -> Mention | None:
        if _having(self.holding, {value}):
            return None
        return next(iter((*reversed(self.holding), *_having(self.denied, {value}))), None)


def last_word(dialogue: Dialogue, kind: Kind, point: Point | None) -> LastWord:
    """`point` is the question that asks for it, if there is one."""
    reader, state = _Reader(dialogue, kind, point), LastWord()
    for said in dialogue.turns:
        if said.by_business and not said.is_recording:
            _hear_business(reader, state, said)
        elif said.speaker == "agent" and (proposed := reader.proposed(said)):
            state.unanswered = proposed
            # Naming one of several offers chooses it.
            state.holding = _narrowed(state.holding, proposed) or state.holding
    return state


def _hear_business(reader: "_Reader", state: LastWord, said: Said) -> None:
    named, denied = reader.mentions(said, first=not state.holding)
    state.named += named
    state.denied += denied
    gone = _values(denied)
    state.holding = [each for each in state.holding if not each.values & gone]
    state.unanswered = [each for each in state.unanswered if not each.values & gone]
    if offered := reader.principal(named):
        earlier = state.unanswered or state.holding
        state.holding, state.unanswered = _narrowed(offered, earlier) or offered, []
    elif state.unanswered and (reader.dialogue.affirms(said) or _says_booked(said)):
        agreed = state.unanswered
        own_words = _narrowed(state.holding, agreed)
        firm = all(each.firm for each in agreed)
        state.holding = [replace(each, firm=firm) for each in own_words] or [
            replace(each, said=said) for each in agreed
        ]
        state.unanswered = []
    elif state.unanswered and said.speech.stance() is Stance.NO:
        refused = [replace(each, said=said) for each in state.unanswered]
        # A no with another figure beside it is about that figure.
        if not said.speech.figures or not _narrowed(state.holding, refused):
            state.denied += refused
            state.holding = [each for each in state.holding if not _having(refused, each.values)]
        state.unanswered = []
    if reader.kind is Kind.MONEY and not offered and reader.unsettles(said, named):
        state.holding = [replace(each, firm=False) for each in state.holding]


def _says_booked(said: Said) -> bool:
    booked = said.speech.cues.booked
    return any(
        each.stance is Stance.YES and booked.within(each.text) for each in said.speech.clauses
    )


def _values(mentions: Iterable[Mention]) -> frozenset[Any]:
    return frozenset(value for each in mentions for value in each.values)


def _having(mentions: Iterable[Mention], values: set[Any] | frozenset[Any]) -> list[Mention]:
    return [each for each in mentions if each.values & values]


def _narrowed(mentions: Iterable[Mention], others: Iterable[Mention]) -> list[Mention]:
    """`Thursday` after `the 4th`, or `7` after `7 pm`, is the same thing said again."""
    values = _values(others)
    return [replace(each, values=each.values & values) for each in _having(mentions, values)]


@dataclass(frozen=True)
class _Reader:
    """Finds the figures of one kind in a single turn."""

    dialogue: Dialogue
    kind: Kind
    point: Point | None

    def proposed(self, said: Said) -> list[Mention]:
        if self.kind is Kind.NUMBER and said.does(Move.ASK):
            return []  # That is the quantity wanted.
        speech, bounds = said.speech, self._bounds()
        unmeant = {
            id(clause)
            for sentence, move in zip(speech.sentences, said.moves, strict=True)
            if move in (Move.GIVE_UP, Move.CALL_OFF)
            or (move is Move.ASK and sentence.text in bounds)
            for clause in sentence.clauses
        }
        named, _ = self.mentions(said, first=False)
        meant = [
            each
            for each in named
            if id(each.clause) not in unmeant and not each.values <= self._meant_otherwise
        ]
        return self.principal(meant)[-1:]

    def mentions(self, said: Said, *, first: bool) -> tuple[list[Mention], list[Mention]]:
        """Those that are named, and those that are denied."""
        found = [
            mention
            for mention in self._candidates(said)
            if self._counts(mention, first=first) and not self._is_aside(mention)
        ][-_MOST_MENTIONS:]
        if not all(each.is_plain_number for each in found) and self.kind is not Kind.NUMBER:
            found = [each for each in found if not each.is_plain_number or _is_led_to(each)]
        elif any(not _counts_something(each) for each in found) and self.kind is not Kind.NUMBER:
            found = [each for each in found if not _counts_something(each)]
        denied = [each for each in found if _is_denied(each, found)]
        return [each for each in found if each not in denied], denied

    def principal(self, named: Sequence[Mention]) -> list[Mention]:
        """Of the figures in one turn, those that answer the question."""
        if self.kind in MOMENTS:
            offers: list[Mention] = []
            for each in named:
                corrected = offers and _cues(each).correction.within(_between(offers[-1], each))
                offers = [each] if corrected else [*offers, each]
            return offers
        wholes = [each for each in named if not self._is_part(each, named)]
        if not wholes:
            return []
        chosen = wholes[0]
        for each in wholes[1:]:
            if each.values & chosen.values or self._replaces(each, chosen, named):
                chosen = each
            elif self.point and self.point.limit.high and max(each.values) > max(chosen.values):
                chosen = each  # In doubt, the figure that is harder on the limit.
        if self.kind is Kind.MONEY:
            return [replace(chosen, firm=_is_firm(chosen, named))]
        return (
            [] if _cues(chosen).at_least.closes(chosen.before) and self._has_ceiling else [chosen]
        )

    def unsettles(self, said: Said, named: Sequence[Mention]) -> bool:
        """Whether a later turn adds a fee to a price, or makes an estimate of it."""
        cues = said.speech.cues
        in_place = self._in_place(said) or said.answers(Move.READ_BACK)
        return any(_is_added(each) for each in named) or any(
            not clause.figures
            and not clause.negated
            and (_adds_a_fee(clause, cues) or (in_place and cues.hedge.within(clause.text)))
            for clause in said.speech.statements
        )

    @cached_property
    def _meant_otherwise(self) -> set[Any]:
        """The times and days in other questions, such as that of a booking to be moved."""
        points = self.dialogue.spec.points if self.point and self.kind in MOMENTS else ()
        lines = [self.dialogue.read(each.line) for each in points if each.kind is not self.kind]
        figures = (each for line in lines for each in line.figures if each.marked)
        return {value for each in figures for value in each.values(self.kind)}

    @property
    def _has_ceiling(self) -> bool:
        return self.point is not None and self.point.limit.high is not None

    def _bounds(self) -> list[str]:
        """A question that names the limits proposes nothing, unless they leave no choice."""
        point = self.point
        if point is None or (point.limit.low is not None and point.limit.low == point.limit.high):
            return []
        return [sentence.text for sentence in self.dialogue.read(point.line).sentences]

    def _candidates(self, said: Said) -> Iterator[Mention]:
        for position, clause in enumerate(said.speech.clauses):
            for figure in clause.figures:
                if self.kind in figure.readings:
                    yield Mention(
                        frozenset(figure.values(self.kind)), figure, clause, position, said
                    )

    def _in_place(self, said: Said) -> bool:
        if self.point is None:
            return False
        kinds = {point.kind for name in said.points if (point := self.dialogue.spec.point(name))}
        if self.kind is Kind.NUMBER and self.point.kind is not Kind.NUMBER:
            return self.point.name in said.points or Kind.NUMBER in kinds
        return self.point.name in said.points or (self.kind in MOMENTS and bool(kinds & MOMENTS))

    def _counts(self, mention: Mention, *, first: bool) -> bool:
        """Whether it is a figure of this kind for this point."""
        said, figure = mention.said, mention.figure
        if self._in_place(said):
            return bool(mention.values) or figure.marked
        points = self.dialogue.spec.points
        if any(each.kind is self.kind and each.name in said.points for each in points):
            return False
        if self.kind in (Kind.HOURS, Kind.WEEKS, Kind.MONTHS, Kind.NUMBER):
            # These come up for too many reasons to overturn an answer from elsewhere in the call.
            early = self.kind is Kind.NUMBER and bool(points) and points[0].name in said.points
            wanted = first if said.by_business else early or said.does(Move.READ_BACK)
            return wanted and (figure.marked or early)
        if figure.marked:
            return True
        if self.kind is Kind.MONEY and not mention.is_plain_number:
            return not any(each.kind in MOMENTS and each.name in said.points for each in points)
        return said.by_business and self._corrects(mention)

    def _corrects(self, mention: Mention) -> bool:
        """As in "No, 34", after a read-back that had no 34 in it."""
        said, prompt = mention.said, mention.said.prompt
        if prompt is None or said.points or _counts_something(mention) or not mention.values:
            return False
        echoed = any(
            set(own.values(kind)) & set(values)
            for own in prompt.speech.figures
            for kind, values in mention.figure.readings.items()
        )
        return not echoed and said.speech.cues.correction.within(said.speech.text)

    def _is_aside(self, mention: Mention) -> bool:
        cues, clause = _cues(mention), mention.clause
        if self.kind in MOMENTS and (mention.figure.low or cues.until.closes(mention.before)):
            # "By three" is the answer where the question was when something will be ready.
            ready_by = self.point is not None and not self.point.needed and not mention.figure.low
            return not (ready_by and mention.said.by_business and self._in_place(mention.said))
        if (
            self.kind in MOMENTS
            and cues.cancelled.within(clause.text)
            and not self._in_place(mention.said)
        ):
            return True
        speech = mention.said.speech
        if "D0" in clause.text and len(speech.figures) == 1 and cues.farewell.within(speech.text):
            return True  # "Thanks, that is all for today."
        return cues.aside.within(clause.text) or cues.former.closes(mention.before)

    def _is_part(self, mention: Mention, named: Sequence[Mention]) -> bool:
        if self.kind is not Kind.MONEY:
            return False
        one_of_several = len(named) > 1 or any(point.items for point in self.dialogue.spec.points)
        return _is_fee(mention) or (one_of_several and _cues(mention).each.within(_around(mention)))

    def _replaces(self, later: Mention, earlier: Mention, named: Sequence[Mention]) -> bool:
        """A new sentence that does not lead on from the answer is about something else."""
        cues, between = _cues(later), _between(earlier, later)
        sentences = [each for each in later.said.speech.sentences if later.clause in each.clauses]
        if cues.condition.opens(later.clause.text):
            return False
        return (
            earlier.clause in sentences[0].clauses
            or cues.correction.within(between)
            or cues.conclusion.within(f"{between.removeprefix(earlier.after)} {later.after}")
            or named.index(later) > named.index(earlier) + 1
            or not later.clause.subject
        )


def _cues(mention: Mention) -> Cues:
    return mention.said.speech.cues


def _between(first: Mention, second: Mention) -> str:
    if first.position == second.position:
        return first.clause.text[first.figure.end : second.figure.start]
    clauses = first.said.speech.clauses[first.position + 1 : second.position]
    return " , ".join([first.after, *(clause.text for clause in clauses), second.before])


def _around(mention: Mention) -> str:
    """Its clause, from the figure before it to the figure after it."""
    figures, own = mention.clause.figures, mention.figure
    start = max((each.end for each in figures if each.end <= own.start), default=0)
    end = min((each.start for each in figures if each.start >= own.end), default=None)
    return mention.clause.text[start:end]


def _lead_in(mention: Mention) -> str:
    """The words before it, with those of a clause that only leads up to it, such as "no,"."""
    previous = mention.said.speech.clauses[: mention.position][-1:]
    return " ".join([*(each.text for each in previous if not each.figures), mention.before])


def _is_led_to(mention: Mention) -> bool:
    cues, lead_in = _cues(mention), _lead_in(mention)
    led = cues.correction.within(lead_in) or cues.conclusion.within(mention.before)
    return led and not _counts_something(mention)


def _counts_something(mention: Mention) -> bool:
    """As the 14 does in "14 people"."""
    following, cues = re.match(r" ([a-z]+)", mention.after), _cues(mention)
    if following is None or not mention.is_plain_number:
        return False
    known = (cues.yes, cues.included, cues.conclusion, cues.hedge, cues.extra, cues.each)
    return following[1] not in cues.common and not any(cue.opens(mention.after) for cue in known)


def _is_denied(mention: Mention, found: Sequence[Mention]) -> bool:
    clause, cues = mention.clause, _cues(mention)
    if clause.negated and not clause.asked:
        words = [*cues.negation.matches(clause.text), *cues.unavailable.matches(clause.text)]
        beside = [each for each in found if each.position == mention.position]

        def distance(other: Mention) -> int:
            start, end = other.figure.start, other.figure.end
            return min(max(word.start() - end, start - word.end()) for word in words)

        return min(beside, key=distance) is mention
    # "Everyone wants seven, we are full then."
    for later in mention.said.speech.clauses[mention.position + 1 : mention.position + 3]:
        if later.figures or later.subject:
            break
        if later.negated and not later.asked:
            return True
    return False


def _is_fee(mention: Mention) -> bool:
    cues, around = _cues(mention), _around(mention)
    sums_up = cues.conclusion.within(re.sub(r"^\w+", "", mention.before))
    if cues.extra.closes(mention.before) or cues.included.closes(mention.before):
        return True
    is_last_of_a_sum = len(mention.clause.figures) > 1 and not mention.after
    whole = sums_up or is_last_of_a_sum or cues.included.within(around)
    named_after = cues.extra.opens(mention.after) and cues.fee.within(mention.after)
    return not (whole or named_after) and (cues.fee.within(around) or cues.extra.within(around))


def _is_added(mention: Mention) -> bool:
    return _is_fee(mention) and not _cues(mention).included.within(mention.clause.text)


def _adds_a_fee(clause: Clause, cues: Cues) -> bool:
    return cues.extra.within(clause.text) and cues.fee.within(clause.text)


def _is_firm(price: Mention, named: Sequence[Mention]) -> bool:
    cues, clauses = _cues(price), price.said.speech.clauses
    later = [each for each in clauses[price.position + 1 :] if not each.negated]
    previous = [each for each in clauses[: price.position][-1:] if not each.figures]
    return not (
        price.figure.low
        or cues.hedge.within(_around(price))
        or cues.at_least.closes(price.before)
        or cues.extra.opens(price.after)
        or any(cues.condition.opens(each.text) for each in (*previous, price.clause, *later[:1]))
        or any(_is_added(each) for each in named if each.position > price.position)
        or any(
            not each.figures and (cues.hedge.within(each.text) or _adds_a_fee(each, cues))
            for each in later
        )
    )

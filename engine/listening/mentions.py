"""A figure in its turn, and what the words around it make of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Any

from muster.engine.errands import Kind
from muster.engine.languages import Cue, Cues
from muster.engine.listening.dialogue import Said
from muster.engine.listening.figures import Figure
from muster.engine.listening.speech import Clause, Stance

_LEAD_IN = 3
"""So many clauses back, a correction still leads to a figure: "Wait, that's the large one"."""


@dataclass(frozen=True, eq=False)
class Mention:
    values: frozenset[Any]
    figure: Figure
    said: Said
    position: int
    """That of its clause in the turn."""
    source: Said
    """The business's turn: this one, or its reply where the figure is the agent's."""
    firm: bool = True
    """Otherwise a price is only an estimate."""
    in_doubt: bool = False
    """Its turn leaves open whether it is the answer. It bears nothing out until that is settled."""

    @property
    def cues(self) -> Cues:
        return self.said.speech.cues

    @property
    def clause(self) -> Clause:
        return self.said.speech.clauses[self.position]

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
    def later(self) -> Sequence[Clause]:
        return self.said.speech.clauses[self.position + 1 :]

    def has(self, cue: Cue) -> bool:
        """Whether the cue is beside it, and not beyond another figure."""
        own = self.clause.text[self.figure.start : self.figure.end]
        return cue.within(f"{self.before}{own}{self.after}")

    @property
    def counts_something(self) -> bool:
        """As the 14 does in "14 patients"."""
        following, cues = re.match(r" ([a-z]+)", self.after), self.cues
        if following is None or not self.figure.is_plain or following[1] in cues.common:
            return False
        known = (cues.yes, cues.included, cues.conclusion, cues.hedge, cues.extra, cues.each)
        return not any(cue.opens(self.after) for cue in (*known, cues.topics.without))

    @property
    def is_led_to(self) -> bool:
        """A correction or a conclusion comes between it and the figure before."""
        previous = self.said.speech.clauses[max(self.position - _LEAD_IN, 0) : self.position]
        since_a_figure = takewhile(lambda each: not each.figures, reversed(previous))
        lead_in = " . ".join([*(each.text for each in since_a_figure), self.before])
        leading = (self.cues.conclusion, self.cues.either)
        return self.cues.correction.within(lead_in) or any(e.within(self.before) for e in leading)

    def corrects_a(self, kind: Kind) -> bool:
        """As the bare 25 does in "Ten minutes. No, make it 25"."""
        figures = self.said.speech.figures
        before = [e for e in takewhile(lambda each: each is not self.figure, figures) if e.marked]
        is_other = self.has(self.cues.conclusion) or self.echoes or self.counts_something
        follows = bool(before) and all(kind in each.readings for each in before)
        return follows and self.is_led_to and self.said.speech.corrects and not is_other

    @property
    def echoes(self) -> bool:
        """The agent has just said the same figure."""
        said = self.said.prompt.speech.figures if self.said.prompt else []
        return any(not own.all_values.isdisjoint(self.figure.all_values) for own in said)

    @property
    def is_a_lower_bound(self) -> bool:
        """As in "over an hour" and "half an hour, at least", but not "half an hour from now"."""
        rest = self.after.strip() or "".join(each.text for each in self.later[:1])
        at_least = self.cues.at_least
        return at_least.closes(self.before) or bool(at_least.pattern.fullmatch(rest))

    @property
    def is_supposed(self) -> bool:
        sentence = self.said.speech.sentences[self.clause.sentence]
        return self.cues.condition.within(sentence.text)

    @property
    def needs_a_trade_in(self) -> bool:
        later = (each.text for each in takewhile(lambda each: not each.figures, self.later[:1]))
        return any(map(self.cues.topics.trade_in.within, (self.after, *later)))

    @property
    def is_fee(self) -> bool:
        cues = self.cues
        ends_a_sum = len(self.clause.figures) > 1 and self.figure.end == len(self.clause.text)
        is_whole = ends_a_sum or self.has(cues.total) or self.has(cues.included)
        names_a_fee = self.has(cues.fee) or self.has(cues.extra)
        return names_a_fee and not is_whole and not cues.extra.opens(self.after)

    @property
    def is_added(self) -> bool:
        included = self.cues.included.within(self.clause.text)
        return self.is_fee and not included and not self.clause.supposed

    def is_denied(self, others: Sequence["Mention"]) -> bool:
        """A negation takes the nearest figure in its clause, or the one that it points back at."""
        clause, cues = self.clause, self.cues
        words = [*cues.negation.matches(clause.text), *cues.unavailable.matches(clause.text)]

        def distance(other: Mention) -> int:
            start, end = other.figure.start, other.figure.end
            return min(max(word.start() - end, start - word.end()) for word in words)

        # "Friday no that's full Tuesday", where a recogniser writes no commas.
        if self is not others[0] and cues.no.opens(clause.text):
            words = [] if cues.unavailable.within(clause.text[: self.figure.start]) else words
        if clause.negated and words and not clause.asked:
            return min((each for each in others if each.clause is clause), key=distance) is self
        # "Nine, no, ten fifty."
        aside = next((each.text for each in self.later[:1] if not each.has_content), "")
        if cues.no.within(aside) and cues.correction.within(aside) and self is not others[-1]:
            return True
        # "Everyone wants seven, we are full then."
        remark = next((each for each in self.later[:4] if each.negated or each.has_content), None)
        return remark is not None and remark.negated and not (remark.has_content or remark.asked)

    def is_a_choice(self, kind: Kind) -> bool:
        """As either time is in "at nine or at twelve"."""
        clauses = self.said.speech.clauses
        # In "two plates and one baklava for 24.50", the counts are no other prices.
        counts = kind is Kind.MONEY and not self.figure.is_plain
        having = [
            any(kind in each.readings and not (counts and each.is_plain) for each in clause.figures)
            for clause in clauses
        ]
        return any(
            having[at] and having[at - 1] and self.cues.either.opens(clauses[at].text)
            for at in (self.position, self.position + 1)
            if 0 < at < len(clauses)
        )

    def is_a_remark_on(self, earlier: "Mention") -> bool:
        """As the second figure is in "Thursday, on Wednesday the mechanic is away"."""
        clause, cues = self.clause, self.cues
        offers = clause.asked or clause.stance is Stance.YES or self.has(cues.total)
        is_bare = not (earlier.clause.subject or earlier.echoes or earlier.clause.asked)
        # A sum ends on its result, and a remark goes on.
        goes_on = bool(clause.subject and self.after.strip()) and len(clause.figures) == 1
        return is_bare and goes_on and not (offers or self.is_led_to or self.said.speech.corrects)

    def replaces(self, earlier: "Mention") -> bool:
        """A new sentence that does not lead on from the answer is about something else."""
        leads_on = self.is_led_to or self.has(self.cues.total) or not self.clause.subject
        same_sentence = self.clause.sentence == earlier.clause.sentence
        return (leads_on or same_sentence) and not self.cues.condition.opens(self.clause.text)

    def unexplained(self, kind: Kind) -> list[Figure]:
        """The other amounts in its turn that may add to it, or be the right one instead."""
        cues, said = self.cues, self.said
        all_ = [
            Mention(frozenset(figure.values(kind)), figure, said, position, said)
            for position, clause in enumerate(said.speech.clauses)
            for figure in clause.figures
            if figure.values(kind)
        ]
        at = next((n for n, each in enumerate(all_) if each.figure is self.figure), 0)

        def adds(other: Mention) -> bool:
            is_joined = other.has(cues.extra) or cues.topics.leading_on.opens(other.before)
            return is_joined or (kind is Kind.MONEY and other.is_fee)

        def outbids(other: Mention) -> bool:
            return other.figure.marked and min(other.values) > max(self.values)

        def is_as_bare(other: Mention) -> bool:
            return all(e.figure.is_plain and not e.clause.subject for e in (self, other))

        # What comes before a sum is its parts. Nobody adds up the parts of a wait.
        concludes = self.has(cues.conclusion) or said.speech.corrects
        is_a_part = kind is Kind.MINUTES and adds(self) and not concludes
        is_the_sum = sum(min(each.values) for each in all_[:at]) in self.values
        before = all_[:at] if is_a_part or not (self.is_led_to or is_the_sum) else []
        rivals = [each for each in before if is_a_part or outbids(each) or is_as_bare(each)]
        rivals += [each for each in all_[at + 1 :] if outbids(each) or adds(each)]
        apart = (cues.each, cues.included, cues.aside, cues.former, cues.topics.minimum)
        return [
            each.figure
            for each in rivals
            if not (each.counts_something or each.is_denied(all_) or any(map(each.has, apart)))
        ]

    def as_price(self, named: Sequence["Mention"]) -> "Mention":
        """With its firmness. `named` are the amounts in its turn."""
        cues = self.cues
        vague = self.figure.low or self.has(cues.hedge) or self.is_a_lower_bound
        goes_on = any(map(cues.extra.opens, (self.after, *(e.text for e in self.later[:1]))))
        more_to_come = not self.has(cues.total) and (
            any(each.is_added for each in named if each.position > self.position)
            or any(unsettles_a_price(each, cues) for each in self.later)
        )
        has_strings = self.is_supposed or self.needs_a_trade_in
        return replace(self, firm=not (vague or has_strings or goes_on or more_to_come))


def unsettles_a_price(clause: Clause, cues: Cues) -> bool:
    """As "delivery is extra" and "it could be more" do."""
    hedges = cues.hedge.within(clause.text) and len(clause.subject) <= 1
    return (hedges or cues.extra.within(clause.text)) and not (clause.figures or clause.negated)

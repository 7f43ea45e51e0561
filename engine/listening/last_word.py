"""Which figure of a kind holds when the call ends. The last word wins, whoever proposed it."""

from dataclasses import replace
from datetime import time
from typing import Any

from muster.engine.errands import FIGURES, MOMENTS, Kind
from muster.engine.listening.agent_moves import CLOSING, Move
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.figures import Figure, in_month
from muster.engine.listening.mentions import Mention, unsettles_a_price
from muster.engine.listening.speech import Stance
from muster.engine.scripts import Limit, Point

_MOST_MENTIONS = 12
"""A turn that names more figures of one kind is a list, of which only the end is read."""
_EARLY = time(7, 30)
_EVERYWHERE = frozenset({Kind.MONEY, Kind.MINUTES, *MOMENTS})
"""Other kinds come up for too many reasons to overturn an answer from elsewhere in the call."""


class LastWord:
    def __init__(self, dialogue: Dialogue, kind: Kind, point: Point | None) -> None:
        """`point` is the question that asks for it, if there is one."""
        self._dialogue, self.kind, self._point = dialogue, kind, point
        self._limit = point.limit if point else Limit()
        self._limits = (self._limit, *(step.limit for step in (point.steps if point else ())))
        self._is_asked = not point or any(point.name in said.points for said in dialogue.agent)
        self.holding: Mention | None = None
        self.named: list[Mention] = []
        """Whatever the business named and did not deny, the parts of a price included."""
        self._denied: list[Mention] = []
        self._proposed: Mention | None = None
        """What the agent last put forward, while the business has not taken it up."""
        for said in dialogue.turns:
            if said.speaker == "agent":
                self._hear_agent(said)
            elif said.by_business and not said.is_recording:
                self._hear_business(said)

    def bearing_out(self, value: Any) -> Mention | None:
        last = (each for each in (self.holding, self._proposed) if each)
        is_open = self.holding and self.holding.in_doubt
        heard = all(value in each.values for each in last) and not is_open
        return self.holding if heard and not self._is_unlikely(value) else None

    def likeliest(self, values: frozenset[Any]) -> Any:
        """Of a figure's readings, the one to go by. A caller says it aloud before relying on it."""
        if self.kind is Kind.MONEY:
            return max(each for each in values if not self._is_unlikely(each) or len(values) == 1)
        if self.kind not in MOMENTS:
            return max(values) if self.kind is Kind.NUMBER else sorted(values)[len(values) // 2]

        def doubts(value: Any) -> tuple[bool, bool, Any]:
            # "Monday", said on a Monday, and "at six".
            odd = value == self._dialogue.spec.today if self.kind is Kind.DATE else value < _EARLY
            return not any(limit.holds(value) for limit in self._limits), odd, value

        return min(values, key=doubts)

    def _is_unlikely(self, value: Any) -> bool:
        """Of 1.89 and 189 for "one eighty nine", the limit picks one. A quote is the larger."""
        values = self.holding.values if self.holding and self.kind is Kind.MONEY else frozenset()
        if not values or max(values) != min(values) * 100:
            return False
        limit, is_quote = self._limit.high, self._point is not None and self._point.needed
        large = max(values) < limit * 3 if limit else is_quote
        return bool(value != (max(values) if large else min(values)))

    def against(self, value: Any) -> Mention | None:
        """One of several times that were offered together is not contradicted by the others."""
        if not self.holding:
            return next((each for each in self._denied if value in each.values), None)
        offers = self._offers if self.kind in MOMENTS else [self.holding]
        return None if any(value in each.values for each in offers) else self.holding

    def was_denied(self, mention: Mention) -> bool:
        later = (each for each in self._denied if each.source.index > mention.source.index)
        return any(_narrowed(each, mention) for each in later)

    @property
    def _offers(self) -> list[Mention]:
        """The figure that holds, and those that the business named in the same turn."""
        holding = self.holding
        return [holding, *(e for e in self.named if e.said is holding.said)] if holding else []

    def _hear_agent(self, said: Said) -> None:
        proposed, is_moment = self._proposed, self.kind in MOMENTS
        if mention := self._answer([each for each in self._mentions(said) if self._is_meant(each)]):
            # Naming one of the times on offer chooses it. A doubt about a price needs their yes.
            chosen = (_narrowed(each, mention) for each in self._offers)
            if self.holding and (offer := next(filter(None, chosen), None)):
                self.holding = replace(offer, in_doubt=self.holding.in_doubt and not is_moment)
            self._proposed = replace(mention, in_doubt=mention.is_a_choice(self.kind))
        elif proposed and proposed.source.by_business and said.does(Move.COMMIT, Move.AGREED):
            self.holding, self._proposed = proposed, None

    def _hear_business(self, said: Said) -> None:
        found = self._mentions(said)
        named = [each for each in found if not each.is_denied(found)]
        self.named += named
        for each in found:
            # "No live music tonight" denies no day.
            if each not in named and (len(each.clause.subject) <= 1 or self._in_place(said)):
                self._deny(each)
        if answer := self._answer(named):
            # `Thursday` after `the 4th`, or `7` after `7 pm`, is the same thing said again.
            again = self.holding and not self.holding.in_doubt and _narrowed(answer, self.holding)
            settled = again or (said.affirms and _narrowed(answer, self._proposed))
            in_doubt = not settled and self._is_in_doubt(answer, named)
            answer = _narrowed(answer, self._proposed or self.holding) or answer
            self.holding, self._proposed = replace(answer, in_doubt=in_doubt), None
            return
        unread = self._has_unread_figure(said)
        # "Oh, that is for the diesel."
        corrected = self.holding and said.prompt is self.holding.source.prompt
        if self.holding and (unread or (corrected and said.speech.corrects)):
            self.holding = replace(self.holding, in_doubt=True)
        if unread:
            self._proposed = None
        elif self._proposed:
            self._hear_reply(said, replace(self._proposed, source=said))
        if self.holding and self.kind is Kind.MONEY and self._unsettles(said, named):
            self.holding = replace(self.holding, firm=False)

    def _has_unread_figure(self, said: Said) -> bool:
        """Whether a yes comes with a number of its own, which may be a garbled time or price."""
        asked = said.answers(Move.READ_BACK) or (self._proposed and self._in_place(said))
        current = self._proposed or self.holding
        if self.kind not in (Kind.TIME, Kind.MONEY) or not (asked and current):
            return False
        earlier = (each for each in self._dialogue.turns if each.index < said.index)
        # What the business offered before is no longer what is being agreed to.
        sources = (each for each in earlier if not (each.by_business and self._in_place(each)))
        known = {value for each in sources for f in each.speech.figures for value in f.all_values}
        known |= current.values
        return any(
            not figure.marked and known.isdisjoint(figure.all_values)
            for clause in said.speech.statements
            for figure in clause.figures
            if not clause.subject or (self.kind is Kind.TIME and figure.is_bare_clock)
        )

    def _hear_reply(self, said: Said, proposed: Mention) -> None:
        own_words = _narrowed(self.holding, proposed)
        # In "No, not at seven", the day still stands.
        about_time = said.speech.has(Kind.TIME) or self._dialogue.kinds_asked(said) == {Kind.TIME}
        timed = self.kind is Kind.DATE and about_time
        if said.affirms or said.says_booked:
            held = own_words or proposed
            self.holding = replace(held, firm=proposed.firm, in_doubt=proposed.in_doubt)
            self._proposed = None
        elif said.refuses and not timed:
            # "No, it is 26" and "no, the baklava is out" leave the rest of a read-back alone.
            says_why = any(e.figures or (e.negated and e.subject) for e in said.speech.clauses)
            if (
                not own_words
                or proposed.clause.asked
                or (said.answers(Move.READ_BACK) and not says_why)
            ):
                self._deny(proposed)
            self._proposed = None
        elif self.kind in MOMENTS and said.speech.stance() not in (Stance.WAIT, Stance.GUESS):
            self._proposed = proposed  # They went on without objecting. It holds if a deal follows.

    def _deny(self, mention: Mention) -> None:
        self._denied.append(mention)
        self.holding = None if _narrowed(self.holding, mention) else self.holding
        self._proposed = None if _narrowed(self._proposed, mention) else self._proposed

    def _unsettles(self, said: Said, named: list[Mention]) -> bool:
        cues = said.speech.cues
        added = (each.is_added or (self._is_fee(each) and not each.is_fee) for each in named)
        return any(added) or any(
            unsettles_a_price(each, cues) and (self._in_place(said) or cues.fee.within(each.text))
            for each in said.speech.statements
        )

    def _mentions(self, said: Said) -> list[Mention]:
        kind = self.kind
        found = [
            Mention(values, figure, said, position, said)
            for position, clause in enumerate(said.speech.clauses)
            for figure in clause.figures
            if (values := self._values(figure, said)) or (figure.marked and kind in figure.readings)
        ][-_MOST_MENTIONS:]
        found = [each for each in found if self._counts(each) and not self._is_aside(each)]
        if kind is Kind.NUMBER:
            return found
        found = [each for each in found if not each.counts_something] or found
        telling = [e for e in found if not e.figure.is_plain or e.is_led_to or e.has(e.cues.total)]
        # In "289, plus 60 euros deposit", the unit does not make the surcharge the price.
        bare = all(e.figure.is_plain or (kind is Kind.MONEY and e.is_added) for e in found)
        return found if bare else telling

    def _values(self, figure: Figure, said: Said) -> frozenset[Any]:
        """A weekday alone is the one that is being spoken of, in whichever week."""
        values = frozenset(figure.values(self.kind))
        if self.kind in (Kind.MONEY, Kind.MINUTES) and figure.is_plain and values == {1}:
            return frozenset()  # "Either one."
        if self.kind is Kind.WEEKS and not values and figure.marked:
            # A day bears out the wait until then, rounded either way.
            ahead = ((day - self._dialogue.spec.today).days for day in figure.values(Kind.DATE))
            return frozenset(weeks for days in ahead for weeks in (days // 7, -(-days // 7)))
        if figure.unit == "TH" and values and (month := self._month_spoken_of(said)):
            return in_month(min(values).day, month, self._dialogue.spec.today)
        current = self._proposed or self.holding
        if figure.unit == "WD" and current and values:
            return (
                frozenset(d for d in current.values if d.weekday() == min(values).weekday())
                or values
            )
        return values

    def _month_spoken_of(self, said: Said) -> int | None:
        """The last that the business held out without a day, as in "Then it is May"."""
        turns = (each for each in self._dialogue.business if each.index <= said.index)
        naming = [e for turn in turns for e in turn.speech.clauses if e.months and not e.negated]
        if not naming or any(Kind.DATE in each.readings for each in naming[-1].figures):
            return None
        return naming[-1].months[-1]

    def _is_fee(self, mention: Mention) -> bool:
        """After a price of 22, "2 euros extra" is no price to which something is added."""
        price = max(self.holding.values, default=0) if self.holding else 0
        is_small = max(mention.values, default=0) * 2 < price
        return mention.is_fee or (is_small and mention.has(mention.cues.extra))

    def _wholes(self, named: list[Mention]) -> list[Mention]:
        """Without the fees and unit prices that stand beside a price."""
        has_parts = self.kind is Kind.MONEY and (len(named) > 1 or self.holding)
        wholes = [e for e in named if not (has_parts and (self._is_fee(e) or e.has(e.cues.each)))]
        return [each for each in wholes if not each.needs_a_trade_in] or wholes

    def _answer(self, named: list[Mention]) -> Mention | None:
        """Of the figures in one turn, the one that answers the question."""
        chosen = None
        for each in self._wholes(named):
            later_wins = chosen is None or (
                not each.is_a_remark_on(chosen) and (self.kind in MOMENTS or each.replaces(chosen))
            )
            # In doubt, the figure that is harder on the limit.
            chosen = each if later_wins or self._breaks_limit(each) else chosen
        return chosen.as_price(named) if chosen and self.kind is Kind.MONEY else chosen

    def _is_in_doubt(self, answer: Mention, named: list[Mention]) -> bool:
        """Whether its own turn holds a rival to it, a condition, or a doubt."""
        said, clause, cues = answer.said, answer.clause, answer.cues
        if self.kind is Kind.NUMBER:
            return answer.has(cues.on_order)
        if answer.is_a_choice(self.kind):
            return not answer.has(cues.total)
        remarks = [each for each in answer.later if not each.figures]
        hedged = any(cues.hedge.within(each.text) for each in remarks)
        if self.kind is Kind.MONEY and answer.firm and hedged:
            return True
        if self.kind not in MOMENTS:
            rivals = (e for e in self._wholes(named) if e.clause.sentence <= clause.sentence)
            underbids = any(max(each.values) > max(answer.values) for each in rivals)
            return (underbids and not answer.is_led_to) or clause.asked or answer.is_supposed
        later = (each for each in self._dialogue.agent if each.index > said.index)
        if any(each.does(Move.COMMIT, Move.AGREED) for each in later):
            return False  # Whether that deal stands is a question of its own.
        # "At seven we have a wedding" repeats the time that was asked for, and offers nothing.
        if answer.echoes and clause.subject and clause.stance is not Stance.YES:
            return not said.affirms
        return any(each.stance is Stance.NO for each in (clause, *remarks))

    def _breaks_limit(self, mention: Mention) -> bool:
        return self.kind not in MOMENTS and not any(map(self._limit.holds, mention.values))

    @property
    def _has_rivals(self) -> bool:
        """Whether the call counts several things, each after the question about it."""
        counts = [each for each in self._dialogue.spec.points if each.kind is Kind.NUMBER]
        return self.kind is Kind.NUMBER and len(counts) > 1

    def _in_place(self, said: Said) -> bool:
        """A day and its time come together, and so do stock and its count."""
        akin = MOMENTS if self.kind in MOMENTS else {Kind.NUMBER} & {self.kind}
        akin = set() if self._has_rivals else akin
        point, asked = self._point, self._dialogue.kinds_asked(said)
        return point is not None and (point.name in said.points or bool(akin & asked))

    def _counts(self, mention: Mention) -> bool:
        """Whether it is a figure of this kind for this point."""
        said, figure, first = mention.said, mention.figure, self.holding is None
        asked = self._dialogue.kinds_asked(said)
        if figure.is_time_or_price and not self._is_of_this_kind(mention):
            return False
        chooses = not said.by_business and any(_narrowed(e, mention) for e in self._offers)
        if chooses or self._in_place(said):
            just_asked = not said.by_business or said.answers(Move.ASK, Move.CONCEDE)
            return just_asked or first or not figure.is_plain or mention.is_led_to
        if self.kind in asked or self.kind not in _EVERYWHERE:
            early = self.kind is Kind.NUMBER and bool(asked - FIGURES)
            if self._point and self._has_rivals:
                before = self._dialogue.spec.point_before(self._point)
                return first and before is not None and said.points == [before.name]
            return first and self.kind not in asked and (figure.marked or early)
        # "One and a half" has no cents.
        is_half = mention.clause.text[: figure.end].endswith(".5")
        with_cents = self.kind is Kind.MONEY and not (figure.is_plain or is_half or asked & MOMENTS)
        if not (figure.marked or with_cents):
            if mention.corrects_a(Kind.MINUTES):
                return self.kind is Kind.MINUTES
            if self.kind is Kind.MONEY and not self._is_asked and (first or self._adds_up(mention)):
                # The agent skips a question that was answered early, with whatever words.
                taken = mention.echoes or mention.counts_something or asked & figure.readings.keys()
                return said.answers(Move.ASK) and not taken
            # "No, 34", after a read-back that had no 34 in it.
            corrects = said.answers(*CLOSING) and said.speech.corrects
            return corrects and not (mention.echoes or mention.counts_something)
        moved_on = said.answers(*CLOSING) or (said.answers(Move.ASK) and self._point is not None)
        return first or not moved_on or self._restates(mention)

    def _is_of_this_kind(self, mention: Mention) -> bool:
        """A figure after "at" is a price where one was asked for, or given early with its cents."""
        said, figure = mention.said, mention.figure
        asked = self._dialogue.kinds_asked(said)
        others = (each for each in said.speech.figures if each is not figure)
        alone = all(each.is_plain and each in mention.clause.figures for each in others)
        if self.kind is not Kind.MONEY:
            return not (alone and asked == {Kind.MONEY})
        timed = any(
            point.needed and point.kind is Kind.TIME for point in self._dialogue.spec.points
        )
        early = not (self.holding or timed or asked & FIGURES) and min(mention.values) % 1 != 0
        return early or (alone and asked == {Kind.MONEY})

    def _restates(self, mention: Mention) -> bool:
        """Whether a later figure is a new answer, unlike "the band starts at eight"."""
        speech, cues, clause = mention.said.speech, mention.cues, mention.clause
        if speech.corrects or mention.echoes or self._breaks_limit(mention):
            return True
        topic = self._dialogue.topic(self._point) if self._point else frozenset()
        if self.kind in MOMENTS:
            return mention.has(cues.booked) or len(clause.subject - topic) <= 1
        if mention.said.answers(Move.READ_BACK) and not (clause.subject or clause.supposed):
            return True
        sentence = (each for each in speech.clauses if each.sentence == clause.sentence)
        adds_up = self.kind is Kind.MONEY and (
            mention.has(cues.total) or mention.is_added or self._adds_up(mention)
        )
        return adds_up or all(each.subject <= topic and not each.supposed for each in sentence)

    def _adds_up(self, mention: Mention) -> bool:
        """As "that makes 24" does after the prices of an order's items, before anyone asks."""
        is_an_order = any(each.items for each in self._dialogue.spec.points)
        is_early = not self._is_asked and mention.said.answers(Move.ASK)
        return is_an_order and is_early and mention.has(mention.cues.conclusion)

    def _is_aside(self, mention: Mention) -> bool:
        cues, said, before = mention.cues, mention.said, mention.before
        if mention.has(cues.aside) or cues.former.closes(before) or self._is_a_fact(mention):
            return True
        if self.kind not in MOMENTS:
            # "Over an hour" is no wait to agree to, but it may be enough to rule one out.
            at_least = self.kind is Kind.MINUTES and mention.is_a_lower_bound
            return at_least and any(e.holds(n) for e in self._limits for n in mention.values)
        if mention.has(cues.topics.time_limit) and not mention.echoes:
            return True  # The hour to leave by is a condition, and no offer.
        # "By three" is the answer where the question was when something will be ready.
        on_order = cues.on_order.within(said.speech.text) and not mention.clause.negated
        ready_by = self._point and not self._point.needed and (self._in_place(said) or on_order)
        parting = "D0" in mention.clause.text and cues.farewell.within(said.speech.text)
        bound = mention.figure.low or (cues.until.closes(before) and not ready_by)
        return bool(bound or (parting and len(said.speech.figures) == 1))

    def _is_a_fact(self, mention: Mention) -> bool:
        """Such as a date of birth, which either side may say at any time."""
        said, figure, dialogue = mention.said, mention.figure, self._dialogue
        given = (each for fact in dialogue.spec.facts for each in dialogue.read(fact.value).figures)
        is_given = figure.marked and any(each.readings == figure.readings for each in given)
        settles = self._in_place(said) or said.does(Move.READ_BACK) or said.answers(Move.READ_BACK)
        if figure.is_plain and said.answers(Move.COMMIT):
            return any(figure.all_values & dialogue.house_numbers(e) for e in dialogue.business)
        return figure.unit == "PAST" or (is_given and not settles)

    def _is_meant(self, mention: Mention) -> bool:
        """Whether the agent puts it forward, and does not name a limit or what was wanted."""
        said, at, point = mention.said, mention.clause.sentence, self._point
        move, dialogue = said.moves[at], self._dialogue
        if mention.clause.negated:
            return False
        is_scripted = point and said.speech.sentences[at].text in dialogue.read(point.line).text
        if point is None or (not is_scripted and any(_narrowed(e, mention) for e in self._offers)):
            return True
        # An open question names limits, and other questions name a booking that is to be moved.
        is_open = move is Move.ASK and (not point.limit.low or point.limit.low != point.limit.high)
        lines = [e.line for e in dialogue.spec.points if e.kind is not self.kind or is_open]
        given = (each for line in lines for each in dialogue.read(line).figures if each.marked)
        return not mention.values <= {value for each in given for value in each.values(self.kind)}


def _narrowed(mention: Mention | None, other: Mention | None) -> Mention | None:
    shared = mention.values & other.values if mention and other else None
    return replace(mention, values=shared) if mention and shared else None

"""What the business answered to a question with a yes, a no, or one of several options."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from muster.engine.errands import MOMENTS, Kind
from muster.engine.listening.agent_moves import Move
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.last_word import LastWord
from muster.engine.listening.queries import hear_queries
from muster.engine.listening.speech import Clause, Stance
from muster.engine.listening.stock import (
    Stock,
    asks_for_stock,
    counted_stock,
    is_for_later,
    is_for_something_else,
)
from muster.engine.scripts import Point

_SOME_DAYS = re.compile(r"\b(?:(?:W|WD|D|M)\d|[AP]M)")


@dataclass(frozen=True, slots=True)
class Reply:
    answers: tuple[str, ...] = ()
    """Those that the transcript bears out. Empty where it does not say."""
    said: Said | None = None
    guessed: bool = False


def hear_choice(dialogue: Dialogue, point: Point, figures: Mapping[str, LastWord]) -> Reply:
    """`figures` has the last word on each point that asks for a figure."""
    worded = _in_the_options_words(dialogue, point)
    if worded and not _was_of_another_price(dialogue, point, worded, figures):
        return worded
    if not point.line:
        return Reply()
    if named := _by_its_label(dialogue, point):
        return named
    yes, no = point.question.answers[:1], point.question.answers[1:]
    question = _Question(dialogue, point)
    stance, said = question.stance, question.reply
    gave_up = any(took_for_a_no(dialogue, each, point) for each in dialogue.business)
    if other := _other_occasion(dialogue, point):
        is_open = _only_guesses(dialogue, point, *other) or question.asks_the_hour(other[0])
        is_refused = stance is Stance.NO or gave_up
        return Reply((), said) if is_open and not is_refused else Reply(no, other[0])
    if counted := question.of_stock and counted_stock(dialogue, point):
        stock, said_in = counted
        is_last = said is None or stance is not Stance.NO or said_in.index > said.index
        if stock is Stock.SHORT:
            return Reply(no, said_in)
        if is_last and stance is not Stance.GUESS and not gave_up:
            return Reply(yes if stock is Stock.ENOUGH else (), said_in)
    shown_by = None if gave_up else question.presupposed_by(figures)
    if stance is not Stance.YES and shown_by:
        return Reply(yes, shown_by)
    if stance is Stance.NO or (gave_up and stance is None):
        return Reply(no, said)
    return Reply(yes if stance is Stance.YES and not gave_up else (), said, stance is Stance.GUESS)


def took_for_a_no(dialogue: Dialogue, reply: Said, point: Point) -> bool:
    """The agent gave up, played a concession or asked for a stand-in, and had no other cause."""
    following, points = reply.next_move, dialogue.spec.points
    if following is None or point.name not in reply.points:
        return False
    if following.does(Move.CONCEDE):
        return point.name in following.points
    if any(point.name in p.question.instead_of for p in points if p.name in following.points):
        # After a row of questions, the stand-in may be for any of them.
        return reply.speech.stance() is not Stance.YES
    # A reply that gives a figure out of bounds may have failed on that.
    figures = (
        (p, f) for p in points for f in reply.speech.figures if f.marked or p.kind is Kind.MONEY
    )
    values = ((p.limit, f.values(p.kind)) for p, f in figures if p is not point)
    out_of_bounds = any(each and not any(map(limit.holds, each)) for limit, each in values)
    alone = reply.points == [point.name] and not out_of_bounds
    decides = bool(point.limit or point.question.instead_of)
    return alone and decides and following.does(Move.GIVE_UP)


class _Question:
    """Follows one question through the call, to the business's last stance on it."""

    def __init__(self, dialogue: Dialogue, point: Point) -> None:
        self._dialogue, self._point = dialogue, point
        self._topic = dialogue.topic(point)
        self.of_stock = asks_for_stock(dialogue, point)
        self.stance: Stance | None = None
        self.reply: Said | None = None
        for said in dialogue.business:
            # A reply to a concession is about the concession.
            if not said.is_empty and not (said.answers(Move.CONCEDE) and point.name in said.points):
                self._hear(said)

    def presupposed_by(self, figures: Mapping[str, LastWord]) -> Said | None:
        """The turn with a later detail that makes sense only after a yes."""
        point, points, reply = self._point, self._dialogue.spec.points, self.reply
        needs = None if point.limit else point.name
        later = [
            each
            for each in points[points.index(point) + 1 :]
            if each.name in figures and not each.after
        ]
        for other in (each for each in later if (each.question.needs == needs) or each.needed):
            holding = figures[other.name].holding
            said = holding.source if holding else None
            if said is None or (reply and self.stance and said.index < reply.index):
                continue
            follows = other.question.needs == point.name and other.name in said.points
            if (follows and self.stance is None) or (
                other.kind in MOMENTS and other.needed and point.limit
            ):
                return said
            quoted = other.kind is Kind.MONEY and not self.of_stock and holding and holding.firm
            unclear = reply is not None and self.stance is None and (said is not reply or quoted)
            # A survey asks what stock costs even where there is too little of it.
            asks_anyway = self.of_stock and self._dialogue.spec.strategy == "survey"
            if reply and unclear and not (asks_anyway or self._has_to_be_got(reply)):
                return said
        return None

    def _has_to_be_got(self, reply: Said) -> bool:
        """As in "not here, but I can get it", which has both a yes and a price."""
        speech, cues = reply.speech, reply.speech.cues
        later = cues.on_order.within(speech.text) or is_for_later(self._dialogue, reply)
        # Where the call asks for a day, as for a job or a table, to name one is no sign of lack.
        dated = any(each.kind in MOMENTS for each in self._dialogue.spec.points)
        return later and (self.of_stock or not dated)

    @cached_property
    def _own_words(self) -> frozenset[str]:
        """Those that tell this point from the rest of the call."""
        dialogue, spec = self._dialogue, self._dialogue.spec
        others = (dialogue.topic(each) for each in spec.points if each is not self._point)
        return self._topic.difference(dialogue.read(spec.lines.request).stems, *others)

    def _hear(self, said: Said) -> None:
        prompt, name, statements = said.prompt, self._point.name, said.speech.statements
        if prompt and name in prompt.points:
            stance = self._in_place(said)
            if stance or self.reply is None or self.reply.prompt is not prompt:
                self.stance, self.reply = stance, said
        elif prompt and self._is_read_back_in(prompt) and said.affirms:
            # After a no, what is read back is a concession or a stand-in.
            conceded = self.reply and took_for_a_no(self._dialogue, self.reply, self._point)
            if not conceded and (self.stance is not Stance.NO or prompt.does(Move.READ_BACK)):
                self.reply = self.reply if self.stance is Stance.YES else said
                self.stance = Stance.YES
        elif prompt and self._is_conceded_in(prompt) and said.affirms:
            self.reply = self.reply if self.stance is Stance.NO else said
            self.stance = Stance.NO
        elif prompt and name in said.points and self._is_kept_by(prompt):
            if stance := self._in_place(said):
                self.stance, self.reply = stance, said
        elif any(self._takes_back(said, each) for each in statements) or self._goes_without(said):
            self.stance, self.reply = Stance.NO, said
        elif self.stance is None and any(self._volunteers(said, each) for each in statements):
            self.stance, self.reply = Stance.YES, said

    def _goes_without(self, said: Said) -> bool:
        """As in "5.49, without a prescription", before anyone has asked whether it takes one."""
        speech = said.speech
        if self.stance or self._point.needed or any(e.stance is Stance.NO for e in speech.clauses):
            return False
        plain = (each for each in speech.statements if not each.supposed)
        rests = (speech.cues.topics.without.pattern.split(each.text)[1:] for each in plain)
        return any(self._dialogue.read(each).stems & self._own_words for r in rests for each in r)

    def _volunteers(self, said: Said, clause: Clause) -> bool:
        """A stand-in such as a waiting list is offered by naming it."""
        if not self._point.question.instead_of:
            return clause.stance is Stance.YES and bool(clause.subject & self._own_words)
        named = clause.subject & self._topic or said.speech.cues.on_order.within(clause.text)
        in_reply = said.answers(Move.ASK, Move.OTHER)
        return bool(named) and clause.stance in (Stance.YES, None) and in_reply

    def _in_place(self, said: Said) -> Stance | None:
        point, speech, cues = self._point, said.speech, said.speech.cues
        stance = speech.stance(self._topic)
        stated = [each.text for each in speech.statements if not each.negated]
        partly = any(cues.extra.within(each) or cues.only.within(each) for each in stated)
        if point.name == self._dialogue.spec.like and partly:
            return None if stance is Stance.YES else Stance.NO
        sided = [each for each in speech.statements if each.stance not in (None, Stance.WAIT)]
        if any(map(cues.on_order.within, stated)) and (self.of_stock or point.question.instead_of):
            unclear = None if stance is Stance.YES and sided[0].stance is stance else Stance.NO
            return Stance.YES if point.question.instead_of else unclear
        if point.values and sided and sided[0].negated and self._has_to_be_got(said):
            return Stance.NO
        if stance is not Stance.GUESS and self._only_rules_out_days(said, sided):
            return Stance.YES
        is_bare = self._asks_when(said) and not any(each.negated for each in sided)
        if stance is Stance.NO and (is_bare or self.asks_the_hour(said)):
            return None
        # "Not the original, but I have one that fits" is a yes if a price bears that out.
        noes = (each.subject - self._topic for each in sided if each.stance is Stance.NO)
        if stance is Stance.NO and point.values and sided[-1].stance is Stance.YES and all(noes):
            return None
        if stance is Stance.YES and not self._is_a_plain_yes(said, sided[0]):
            return None
        if stance is Stance.YES and self.of_stock:
            opens_with_no = Stance.NO if sided[0].stance is Stance.NO else None
            return opens_with_no if is_for_something_else(self._dialogue, point, said) else stance
        goes_on = said.leads_to(Move.ASK, Move.READ_BACK) or speech.sentences[-1].asked
        if stance is Stance.NO and not said.refuses and goes_on:
            return None  # A no to something of its own, as in "Never heard of it. Where is that?"
        return None if stance is Stance.NO and _is_mixed(said, sided) else stance

    def _asks_when(self, said: Said) -> set[Kind]:
        """Nobody who has no room goes on to ask when it is wanted, unless for another day."""
        points = self._dialogue.spec.points
        is_dated = self._point is points[0] and any(e.kind in MOMENTS and e.needed for e in points)
        return {k for each in hear_queries(said) for k in each.kinds & MOMENTS if is_dated}

    def asks_the_hour(self, said: Said) -> bool:
        return self._asks_when(said) == {Kind.TIME}

    def _only_rules_out_days(self, said: Said, sided: list[Clause]) -> bool:
        """As "Sure, but this week is full" does, where the day is a question of its own."""
        points = self._dialogue.spec.points
        against = [each for each in sided if each.stance is not Stance.YES]
        noes = [each for each in against if not _only_regrets(said, each)]
        of_days = [each for each in noes if _SOME_DAYS.search(each.text)]
        is_busy = all(e in of_days or said.speech.cues.unavailable.within(e.text) for e in noes)
        return (
            self._point is points[0]
            and any(each.kind is Kind.DATE and each.needed for each in points)
            and bool(against and sided[0].stance is Stance.YES)
            and bool(
                self._asks_when(said) or (is_busy and (of_days or sided[0].subject & self._topic))
            )
        )

    def _is_a_plain_yes(self, said: Said, first: Clause) -> bool:
        """`first` is the first of its clauses to take a side."""
        point, opens = self._point, first.stance is Stance.YES
        if not (point.needed or point.question.instead_of):
            # No later step checks it, and "we have it over the counter" is no yes to anything.
            return opens and first.is_about(self._topic)
        at_once = opens and not (first.figures or said.speech.cues.on_order.within(first.text))
        return at_once or not (point.values and self._has_to_be_got(said))

    def _is_kept_by(self, prompt: Said) -> bool:
        """Whether a yes to these words of the agent's own is still a yes to the point."""
        asked = (each for each in prompt.speech.clauses if each.asked)
        return all(each.is_about(self._topic) and not each.negated for each in asked)

    def _is_read_back_in(self, prompt: Said) -> bool:
        if not prompt.does(Move.READ_BACK, Move.COMMIT):
            return False
        stems = self._stated_in(prompt)
        if self._point.values:
            return any(self._dialogue.names(stems, value) for value in self._point.values)
        return not self._own_words.isdisjoint(stems)

    def _is_conceded_in(self, prompt: Said) -> bool:
        """As a table outside is by a read-back that says "indoors"."""
        steps = (self._dialogue.read(step.line).stems - self._topic for step in self._point.steps)
        return prompt.does(Move.READ_BACK) and any(
            e and e <= self._stated_in(prompt) for e in steps
        )

    def _stated_in(self, prompt: Said) -> set[str]:
        stated = (each.text for each in prompt.speech.clauses if not each.negated)
        return {stem for text in stated for stem in self._dialogue.read(text).stems}

    def _takes_back(self, said: Said, clause: Clause) -> bool:
        """A no outside its place counts only where it can be about nothing else."""
        if not clause.negated or clause.figures or not clause.subject <= self._topic:
            return False
        if clause.subject:
            return True
        cues, points = said.speech.cues, self._dialogue.spec.points
        asked = [each for each in points if each.name in said.points and each is not self._point]
        takes_a_no = any(each.question.answers or each.kind in MOMENTS for each in asked)
        if self._point is not points[0] or takes_a_no:
            return False
        thinks_again = said.speech.corrects and not said.speech.figures
        lacking = cues.unavailable.within(clause.text) and clause is said.speech.clauses[-1]
        return self._point.name in said.points or (bool(asked) and (lacking or thinks_again))


def _is_mixed(said: Said, sided: list[Clause]) -> bool:
    """A yes, and then a no that only mends a slip, regrets something, or is about another thing."""
    noes = (each for each in sided if each.stance is Stance.NO)
    refuses = said.refuses and not all(_only_regrets(said, each) for each in noes)
    return bool(sided) and sided[0].stance is Stance.YES and not refuses


def _only_regrets(said: Said, clause: Clause) -> bool:
    """As a bare "I'm afraid" does, which leaves it to the other words to say what is wrong."""
    return not (
        clause.negated or clause.has_content or said.speech.cues.correction.within(clause.text)
    )


def _other_occasion(dialogue: Dialogue, point: Point) -> tuple[Said, Clause] | None:
    """The last word on the day, or on the number of people, if it is not what was asked for."""
    day, asked = dialogue.spec.day, dialogue.read(point.line).figures
    if day is None or not any(day in each.values(Kind.DATE) for each in asked):
        return None
    if other_day := LastWord(dialogue, Kind.DATE, None).against(day):
        return other_day.source, other_day.clause
    party = [int(value) for value in point.values if value.isdecimal()]
    last_asked = max(
        (each.index for each in dialogue.agent if point.name in each.points), default=0
    )
    heads = [
        (said, clause, figure.values(Kind.NUMBER)[0])
        for said in dialogue.turns
        for clause in said.speech.clauses
        for figure in clause.figures
        if figure.unit == "PEOPLE" and not (clause.asked and said.index < last_asked)
    ]
    if party and heads and heads[-1][0].by_business and heads[-1][2] < party[0]:
        return heads[-1][:2]
    return None


def _only_guesses(dialogue: Dialogue, point: Point, said: Said, clause: Clause) -> bool:
    """Neither "For tonight?" nor a word before the question is an answer, unless a deal follows."""
    if any(e.index > said.index and e.does(Move.COMMIT, Move.AGREED) for e in dialogue.agent):
        return False
    was_asked = any(e.index < said.index and point.name in e.points for e in dialogue.agent)
    denies_the_day = any(dialogue.spec.day in each.values(Kind.DATE) for each in clause.figures)
    is_question = clause in said.speech.clauses and said.speech.sentences[clause.sentence].asked
    return (is_question or not was_asked) and not denies_the_day


def _in_the_options_words(dialogue: Dialogue, point: Point) -> Reply | None:
    """An errand can list how a business says an option, such as "labour only"."""
    phrases = [
        (option.name, f" {dialogue.read(phrase).text} ")
        for option in point.question.options
        for phrase in option.also
    ]
    for said in reversed(dialogue.business if phrases else []):
        # "Parts and labour" is two clauses.
        texts = [e.text.rstrip(" .!") for e in said.speech.sentences if not (e.asked or e.negated)]
        for text in reversed([*texts, *(each.text for each in said.speech.statements)]):
            for name, phrase in phrases:
                if phrase in f" {text.replace(',', '')} ":
                    return Reply((name,), said)
    return None


def _was_of_another_price(
    dialogue: Dialogue, point: Point, reply: Reply, figures: Mapping[str, LastWord]
) -> bool:
    """As "plus parts" was, in "120 plus parts" and then "195 in all". It no longer holds."""
    price = figures.get("price") if point.name == dialogue.spec.like else None
    if not (price and price.holding and reply.said):
        return False
    then = [each for each in price.named if each.said is reply.said]
    return bool(then) and all(each.values.isdisjoint(price.holding.values) for each in then)


def _by_its_label(dialogue: Dialogue, point: Point) -> Reply | None:
    """The last reply that names one option alone, where these are more than a yes and a no."""
    options = () if "yes" in point.question.answers else point.question.options
    labels = {each.name: dialogue.read(getattr(each, dialogue.spec.language)) for each in options}
    for said in reversed([each for each in dialogue.business if point.name in each.points]):
        stated = " ".join(each.text for each in said.speech.statements if not each.negated)
        named = [name for name, label in labels.items() if f" {label.text} " in f" {stated} "]
        if len(named) == 1:
            return Reply((named[0],), said)
    return None

"""Following a conversation to its end, to see which figures the business stands by."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from muster.engine.model.report import Turn
from muster.engine.speech import cues
from muster.engine.speech.hearing import plainness, replies
from muster.engine.speech.hearing.bill import Bill, classify, role_asked
from muster.engine.speech.hearing.clauses import Clause
from muster.engine.speech.hearing.familiar import FAMILIAR
from muster.engine.speech.hearing.sentences import (
    Sentence,
    Topic,
    figures_in,
    sentences,
    text_of,
)
from muster.engine.speech.hearing.tally import Tally
from muster.engine.speech.shapes.mention import Kind, Mention, Role
from muster.locales import Language

_ASKING = {
    Kind.PRICE: cues.ASKS_PRICE,
    Kind.MINUTES: cues.ASKS_MINUTES,
    Kind.QUANTITY: cues.ASKS_QUANTITY,
    Kind.TIME: cues.ASKS_TIME,
}


class Dialogue:
    """What stands after all the turns. A turn by an unknown speaker bears out nothing."""

    def __init__(self, turns: Sequence[Turn], language: Language, today: date) -> None:
        self.bill = Bill()
        self.tally = Tally()
        self._topic = Topic()
        self._read_back: list[Mention] = []
        """The agent's figures that wait for a yes or a no."""
        self._latest: list[Mention] = []
        """The business's most recent figures, which "that was wrong" would take back."""
        for speaker, run in groupby(turns, key=lambda turn: turn.speaker):
            topic = self._topic if speaker == "business" else Topic()
            said = [each for turn in run for each in sentences(turn, topic, language, today)]
            _classify_prices(said, topic)
            if speaker == "agent":
                self._agent_says(said)
            elif speaker == "business":
                self._business_says(said)
            else:
                self._read_back = []

    def _agent_says(self, said: list[Sentence]) -> None:
        text = text_of(said)
        questions = [each for each in said if each.is_question]
        asks = questions or any(cue.within(text) for cue in _ASKING.values())
        if not asks and not figures_in(said) and len(cues.content_words(text)) < 3:
            return  # "Take your time" leaves the question open.
        question = text_of(questions or said)
        checks = all(cues.CHECKING.within(each.text) for each in questions)
        offered = [each for each in figures_in(said if checks else questions) if not each.negated]
        kinds = [kind for kind, cue in _ASKING.items() if cue.within(question)]
        self._topic = Topic(
            question,
            tuple(kinds or dict.fromkeys(each.kind for each in offered)),
            role_asked(question) if Kind.PRICE in kinds else None,
            cues.content_words(text),
            self._topic.delivering or cues.DELIVERING.within(text),
            self._topic.known | cues.content_words(text),
        )
        self._read_back = [each for each in offered if _can_be_affirmed(each, offered, question)]
        if cues.OPEN_QUESTION.opens(question) and cues.TOTAL.within(question):
            self.bill.needs_total = True

    def _business_says(self, said: list[Sentence]) -> None:
        said = [each for each in said if not self._only_wonders(each)]
        replies.note_lead_ins(said)
        replies.note_unclear(said, self._topic)
        self._drop_mere_mentions(said)
        self._answer(said)
        fresh: list[Mention] = []
        for clause in (clause for sentence in said for clause in sentence.clauses):
            for figure in clause.figures:
                self._take(figure, fresh)
            if replies.adds_a_fee(clause.text) and all(
                each.role is not Role.FEE for each in clause.figures
            ):
                self.bill.set_firm(False)
            if not clause.figures:
                self._remark(clause, fresh, said)
        self._latest = fresh or self._latest

    def _only_wonders(self, sentence: Sentence) -> bool:
        """`Um 19 Uhr?` and `Sixty pounds?` promise nothing. `How about 9 pm?` is an offer."""
        figures = figures_in([sentence])
        if not figures or cues.CHECKING.within(sentence.text) or replies.says_yes(sentence):
            return False
        repeated = all(any(map(each.agrees_with, self._read_back)) for each in figures)
        if sentence.is_question:
            alone = len(sentence.clauses) == 1 and figures[0].kind in (Kind.PRICE, Kind.MINUTES)
            return repeated or alone
        return repeated and cues.STALLING.within(sentence.text)

    def _drop_mere_mentions(self, said: list[Sentence]) -> None:
        """`We have a wedding at seven` names the time that was asked for, and does not offer it."""
        if replies.stance(said, self._topic):
            return
        for sentence in said:
            if not replies.is_understood(sentence, self._topic, FAMILIAR):
                for figure in figures_in([sentence]):
                    asked = any(map(figure.agrees_with, self._read_back))
                    if asked and figure.is_moment and not figure.negated:
                        figure.kind = Kind.OTHER

    def _answer(self, said: list[Sentence]) -> None:
        """Apply the business's yes or no to what the agent has just asked or read back."""
        agrees, question = replies.stance(said, self._topic), self._topic.question
        if agrees is None and cues.STALLING.within(text_of(said)):
            return
        own = figures_in(said)
        news = [each for each in own if not any(map(each.agrees_with, self._read_back))]
        disputed = {each.kind for each in news if each.role not in (Role.FEE, Role.ASIDE)}
        if agrees is not None and cues.FIXED.within(question):
            self.bill.set_firm(agrees and not cues.REQUEST.within(question))
        elif agrees is False:
            for figure in self._read_back:
                if figure.kind in disputed or not own:
                    self._strike(figure)
        if agrees:
            self._affirm([each for each in self._read_back if each.kind not in disputed])
        self._read_back = []

    def _affirm(self, figures: list[Mention]) -> None:
        for figure in figures:
            if figure.kind is Kind.PRICE:
                self.bill.add_read_back(figure)
            else:
                self.tally.add(figure, figures)
        self._latest = figures or self._latest

    def _take(self, figure: Mention, fresh: list[Mention]) -> None:
        if figure.negated:
            self._strike(figure)
            return
        if figure.kind is Kind.PRICE:
            self.bill.add(figure, exact=cues.FIXED.within(self._topic.question))
        else:
            # Asked how many there are, a business has one count, whatever words follow each.
            if figure.kind is Kind.QUANTITY and cues.ASKS_QUANTITY.within(self._topic.question):
                figure.corrects = True
            self.tally.add(figure, fresh)
        fresh.append(figure)

    def _strike(self, figure: Mention) -> None:
        self.bill.strike(figure)
        self.tally.strike(figure)

    def _remark(self, clause: Clause, fresh: list[Mention], said: list[Sentence]) -> None:
        """Words such as `roughly` or `no, that's wrong` reach back to an earlier figure."""
        text, withdrawn = clause.text, []
        about_price = fresh[-1].kind is Kind.PRICE if fresh else self._about_price()
        if about_price and self._casts_doubt(clause, fresh):
            self.bill.set_firm(False)
        elif fresh and replies.only_hedges(text):
            fresh[-1].firm = False
        elif cues.RETRACTION.within(text):
            replaced = any(each not in fresh for each in figures_in(said))
            withdrawn = [] if replaced else fresh or self._latest
        elif replies.turns_down(text, self._topic.known):
            earlier = fresh or (self._latest if cues.CORRECTION.within(text_of(said)) else [])
            withdrawn = [each for each in earlier if each.kind is not Kind.PRICE]
        elif cues.SPOKEN_FOR.within(text):
            withdrawn = [each for each in fresh if each.kind is Kind.QUANTITY]
        for figure in withdrawn:
            self._strike(figure)

    def _casts_doubt(self, remark: Clause, fresh: list[Mention]) -> bool:
        """Once the agent has moved on from the price, it takes plain words to reopen it."""
        adds = remark.has_loose_number and cues.ADDED.within(remark.text)
        if adds or cues.DOUBT.within(remark.text):
            return True
        on_price = bool(fresh) or Kind.PRICE in self._topic.kinds
        return on_price and plainness.leaves_open(remark, self._topic.known)

    def _about_price(self) -> bool:
        kinds = self._topic.kinds or [each.kind for each in self._latest]
        return Kind.PRICE in kinds


def _classify_prices(said: list[Sentence], topic: Topic) -> None:
    follows_price = False
    for sentence in said:
        for figure in figures_in([sentence]):
            if figure.kind is Kind.PRICE:
                classify(figure, sentence, topic, follows_price)
                follows_price = True


def _can_be_affirmed(figure: Mention, offered: list[Mention], question: str) -> bool:
    """A yes answers neither `how much are two?` nor `seven or eight?`, and a limit is no price."""
    several = sum(each.kind is figure.kind for each in offered) > 1
    choice = several and (" oder " in question or " or " in question)
    limit = figure.kind is Kind.PRICE and not figure.firm
    return not (choice or limit or cues.OPEN_QUESTION.opens(question))

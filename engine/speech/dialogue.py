"""Following a conversation to its end, to see which figures the business stands by."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby

from muster.engine.report import Turn
from muster.engine.speech import cues
from muster.engine.speech.bill import Bill, classify, role_asked
from muster.engine.speech.mention import Kind, Mention, Role
from muster.engine.speech.sentences import Clause, Sentence, Topic, sentences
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
        self._others: list[Mention] = []
        self._topic = Topic()
        self._question = ""
        self._read_back: list[Mention] = []
        self._latest: list[Mention] = []
        for speaker, run in groupby(turns, key=lambda turn: turn.speaker):
            topic = self._topic if speaker == "business" else Topic()
            said = [each for turn in run for each in sentences(turn, topic, language, today)]
            _note_prices(said, topic)
            if speaker == "agent":
                self._agent_says(said)
            elif speaker == "business":
                self._business_says(said)
            else:
                self._read_back = []

    def standing(self, kind: Kind) -> list[Mention]:
        found = [each for each in self._others if each.kind is kind]
        return [each for each in found if each.role is not Role.ASIDE] or found

    def _agent_says(self, said: list[Sentence]) -> None:
        questions = [each for each in said if each.is_question]
        if not questions and not _figures(said) and not cues.ASKS_PRICE.within(_text(said)):
            return  # "Take your time" leaves the question open.
        self._question = _text(questions or said)
        checks = all(cues.CHECKING.within(each.text) for each in questions)
        offered = [each for each in _figures(said if checks else questions) if not each.negated]
        kinds = [kind for kind, cue in _ASKING.items() if cue.within(self._question)]
        role = role_asked(self._question) if Kind.PRICE in kinds else None
        kinds = kinds or list(dict.fromkeys(each.kind for each in offered))
        self._topic = Topic(tuple(kinds), role, cues.content_words(_text(said)))
        # A yes answers neither "how much are two?" nor "seven or eight?", and a limit is no price.
        self._read_back = [
            each
            for each in offered
            if (each.firm or each.kind is not Kind.PRICE)
            and not _is_one_of_a_choice(each, offered, self._question)
        ]
        if cues.OPEN_QUESTION.opens(self._question):
            self._read_back = []
            self.bill.needs_total |= cues.TOTAL.within(self._question)

    def _business_says(self, said: list[Sentence]) -> None:
        said = [each for each in said if not self._is_echo(each)]
        _note_replies(said)
        self._answer(said)
        fresh: list[Mention] = []
        for sentence in said:
            for clause in sentence.clauses:
                for figure in _known(clause.mentions):
                    self._take(figure, fresh)
                self._remark(clause, fresh, said)
        self._latest = fresh or self._latest

    def _is_echo(self, sentence: Sentence) -> bool:
        """`Um 19 Uhr?` repeats the question and promises nothing."""
        figures = _figures([sentence])
        repeated = all(any(map(each.agrees_with, self._read_back)) for each in figures)
        musing = sentence.is_question or cues.STALLING.within(sentence.text)
        return bool(figures) and repeated and musing and not cues.CHECKING.within(sentence.text)

    def _answer(self, said: list[Sentence]) -> None:
        """Apply the business's yes or no to what the agent has just read back."""
        agrees = _stance(said)
        if agrees is None and cues.STALLING.within(_text(said)):
            return
        own = _figures(said)
        news = [each for each in own if not any(map(each.agrees_with, self._read_back))]
        disputed = {each.kind for each in news if each.role not in (Role.FEE, Role.ASIDE)}
        if agrees is not None and cues.FIXED.within(self._question):
            self.bill.set_firm(agrees)
        elif agrees is False:
            for figure in self._read_back:
                if figure.kind in disputed or not own:
                    self._strike(figure)
        if agrees:
            confirmed: list[Mention] = []
            for figure in self._read_back:
                if figure.kind is Kind.PRICE and Kind.PRICE not in disputed:
                    self.bill.add_read_back(figure)
                elif figure.kind not in disputed:
                    self._add(figure, confirmed)
                    confirmed.append(figure)
            self._latest = self._read_back or self._latest
        self._read_back = []

    def _take(self, figure: Mention, fresh: list[Mention]) -> None:
        if figure.negated:
            self._strike(figure)
            return
        if figure.kind is Kind.PRICE:
            self.bill.add(figure)
        else:
            self._add(figure, fresh)
        fresh.append(figure)

    def _add(self, figure: Mention, fresh: list[Mention]) -> None:
        """`fresh` has what was said in the same breath, which a figure joins and does not oust."""
        rivals = [
            each for each in self._others if (each.kind, each.role) == (figure.kind, figure.role)
        ]
        for known in rivals:
            if known.agrees_with(figure) and figure.kind is not Kind.QUANTITY:
                figure.readings &= known.readings
                if figure.turn is not None and figure.turn.speaker == "agent":
                    figure.turn, figure.firm = known.turn, known.firm
        if figure.kind is Kind.QUANTITY:
            ousted = _recounted(figure, rivals)
        elif figure.corrects:
            ousted = rivals
        elif figure.kind is Kind.MINUTES:
            # Of two waits named together, only the longer is safe to rely on.
            if any(each in fresh and max(each.readings) > max(figure.readings) for each in rivals):
                return
            ousted = rivals
        else:
            ousted = [each for each in rivals if each not in fresh]
        self._others = [each for each in self._others if each not in ousted] + [figure]

    def _strike(self, figure: Mention) -> None:
        self.bill.strike(figure)
        self._others = [each for each in self._others if not each.agrees_with(figure)]

    def _remark(self, clause: Clause, fresh: list[Mention], said: list[Sentence]) -> None:
        """Words such as `roughly` or `no, that's wrong` reach back to an earlier figure."""
        text = clause.text
        if _adds_a_fee(text) and not any(each.role is Role.FEE for each in clause.mentions):
            self.bill.set_firm(False)
        if _known(clause.mentions):
            return
        earlier = fresh or self._latest
        if cues.DOUBT.within(text) and not (fresh and fresh[-1].kind is not Kind.PRICE):
            if fresh or self._topic.kinds in ((), (Kind.PRICE,)):
                self.bill.set_firm(False)
        elif fresh and cues.HEDGE.within(text) and not cues.content_words(text) - {"more", "mehr"}:
            fresh[-1].firm = False
        elif cues.RETRACTION.within(text):
            replacements = [each for each in _figures(said) if each not in fresh]
            for figure in earlier:
                if not replacements:
                    self._strike(figure)
        elif _turns_down(text):
            for figure in fresh or (earlier if cues.CORRECTION.within(_text(said)) else []):
                if figure.kind is not Kind.PRICE and figure.turn is earlier[-1].turn:
                    self._strike(figure)


def _text(said: Iterable[Sentence]) -> str:
    return " ".join(sentence.text for sentence in said)


def _known(mentions: Iterable[Mention]) -> list[Mention]:
    return [each for each in mentions if each.kind not in (Kind.BARE, Kind.OTHER)]


def _figures(said: Iterable[Sentence]) -> list[Mention]:
    return _known(each for sentence in said for each in sentence.mentions)


def _note_prices(said: list[Sentence], topic: Topic) -> None:
    follows_price = False
    for sentence in said:
        for figure in sentence.mentions:
            if figure.kind is Kind.PRICE:
                classify(figure, sentence, topic, follows_price)
                follows_price = True


def _note_replies(said: list[Sentence]) -> None:
    """Mark the figures that follow words such as `sorry`, or a clause that is just `I think`."""
    lead = ""
    for sentence in said:
        guessing = False
        for clause in sentence.clauses:
            figures = _known(clause.mentions)
            for figure in figures:
                words = cues.HARMLESS.removed_from(f"{lead} {figure.before}")
                figure.corrects = cues.CORRECTION.within(words) or cues.RETRACTION.within(words)
                figure.firm = figure.firm and not guessing
            if figures:
                lead, guessing = "", False
            else:
                lead = f"{lead[-200:]} {clause.text},"
                bare = not cues.content_words(clause.text)
                guessing = guessing or (bare and cues.HEDGE.within(clause.text))


def _stance(said: list[Sentence]) -> bool | None:
    """True for a plain yes, False for a no, and None for anything else."""
    text = cues.HARMLESS.removed_from(_text(said))
    if cues.NO.within(text) or cues.NOT.within(text) or cues.RETRACTION.within(text):
        first = cues.HARMLESS.removed_from(_text(said[:1]))
        if cues.NO.within(first) or cues.NOT.within(first) or not cues.YES.opens(first):
            return False
        return None
    if cues.STALLING.within(text):
        text = cues.STALLING.pattern.split(text)[-1].partition(".")[2]
    if cues.RESERVATION.within(text) or any(each.is_question for each in said[:1]):
        return None
    return (
        True
        if cues.YES.within(text) or "kein problem" in _text(said) or "no problem" in _text(said)
        else None
    )


def _is_one_of_a_choice(figure: Mention, offered: list[Mention], question: str) -> bool:
    several = sum(each.kind is figure.kind for each in offered) > 1
    return several and (" oder " in question or " or " in question)


def _recounted(figure: Mention, counts: list[Mention]) -> list[Mention]:
    """The earlier counts that this one replaces. An order has one count for each dish."""
    same = [each for each in counts if figure.subject and _stems(each) & _stems(figure)]
    if same:
        return same
    revises = figure.corrects or cues.ONLY.within(figure.before)
    if counts and (revises or not figure.subject or not counts[-1].subject):
        return counts[-1:]
    return []


def _stems(figure: Mention) -> set[str]:
    return {word[:4] for word in figure.subject}


def _adds_a_fee(text: str) -> bool:
    return cues.FEE.within(text) and cues.ADDED.within(text) and not cues.FREE.within(text)


def _turns_down(text: str) -> bool:
    """`Da sind wir ausgebucht` takes back the time before it. `Karte geht nicht` does not."""
    text = cues.HARMLESS.removed_from(text)
    return cues.NOT.within(text) and not cues.content_words(cues.NOT.removed_from(text)) - {
        "mehr",
        "already",
        "afraid",
    }

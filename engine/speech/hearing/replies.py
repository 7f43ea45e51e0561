"""What the words without a figure do: agree, refuse, stall, or take something back."""

from collections import Counter
from itertools import zip_longest

from muster.engine.speech import cues
from muster.engine.speech.hearing import plainness
from muster.engine.speech.hearing.sentences import Sentence, Topic, figures_in, text_of
from muster.engine.speech.shapes.mention import Kind


def stance(said: list[Sentence], topic: Topic) -> bool | None:
    """True for a clear yes, False for a no, and None for anything else."""
    spoken = text_of(said)
    text = cues.HARMLESS.removed_from(spoken)
    if _objects(text):
        # "Ja, das passt. Karte geht aber nicht." may or may not be about the figure.
        opening = cues.HARMLESS.removed_from(said[0].text)
        return None if cues.YES.opens(opening) and not _objects(opening) else False
    if cues.STALLING.within(text):
        text = cues.STALLING.pattern.split(text)[-1].partition(".")[2]
    elif said and said[0].is_question and not says_yes(said[0]):
        return None
    if cues.RESERVATION.within(text) and not cues.TABLE_BACK.within(text):
        return None
    if cues.CONFIRMING.within(text) or cues.NO_PROBLEM.within(spoken):
        return True
    # A lone "ja" opens many a refusal, so whatever follows it has to be understood.
    statements = [each for each in said if not each.is_question and not figures_in([each])]
    understood = all(is_understood(each, topic) for each in statements)
    moments = (each for each in figures_in(said) if each.is_moment)
    understood = understood and not any(each.unclear for each in moments)
    return True if cues.YES.within(text) and (understood or cues.STALLING.within(spoken)) else None


def says_yes(question: Sentence) -> bool:
    """`Samstag, ja, wann denn?` agrees. `Ja?` does not."""
    return any(clause.text in ("ja", "yes", "yeah") for clause in question.clauses[:-1])


def is_understood(sentence: Sentence, topic: Topic, also: frozenset[str] = frozenset()) -> bool:
    """Whether it says nothing beyond its figures, what the agent was talking about, and `also`."""
    text = sentence.text
    for figure in figures_in([sentence]):
        text = text.replace(figure.text, "")
    return cues.content_words(cues.YES.removed_from(text)) <= topic.nouns | also


def _objects(text: str) -> bool:
    return cues.NO.within(text) or cues.NOT.within(text) or cues.RETRACTION.within(text)


def note_lead_ins(said: list[Sentence]) -> None:
    """Mark the figures that follow words such as `sorry`, or a clause that is just `I think`."""
    lead, doubting = "", False
    for sentence in said:
        guessing = False
        for clause in sentence.clauses:
            for figure in clause.figures:
                words = cues.HARMLESS.removed_from(f"{lead} {figure.before}")
                figure.corrects = cues.CORRECTION.within(words) or cues.RETRACTION.within(words)
                figure.firm = figure.firm and not guessing
                if doubting and figure.kind is Kind.PRICE:
                    figure.firm = False
            if clause.figures:
                lead, guessing = "", False
            else:
                lead = f"{lead[-200:]} {clause.text},"
                guessing = guessing or only_hedges(clause.text)
                doubting = doubting or cues.DOUBT.within(clause.text)


def note_unclear(said: list[Sentence], topic: Topic) -> None:
    """Mark the figures that may only have come up, and not be the answer."""
    kinds = Counter(each.kind for each in figures_in(said) if not each.negated)
    for sentence in said:
        for clause, following in zip_longest(sentence.clauses, sentence.clauses[1:]):
            asks = sentence.is_question or following is None or following.figures
            remark = "" if asks else following.text
            # "Four by tomorrow" are not in stock.
            dated = any(each.kind is Kind.DATE for each in clause.figures)
            to_come = dated and cues.ASKS_QUANTITY.within(topic.question)
            for figure in clause.figures:
                # A price and a wait are so central that businesses volunteer them.
                expected = topic.asks_for(figure.kind) or figure.kind in (Kind.PRICE, Kind.MINUTES)
                alone = kinds[figure.kind] == 1 and expected
                figure.unclear = (
                    not plainness.is_plain(figure, clause, topic.known, alone=alone)
                    or plainness.is_only_a_heading(figure, remark, topic.known)
                    or (to_come and figure.kind is Kind.QUANTITY)
                )


def only_hedges(text: str) -> bool:
    return cues.HEDGE.within(text) and not cues.content_words(text)


def adds_a_fee(text: str) -> bool:
    return cues.FEE.within(text) and cues.ADDED.within(text) and not cues.FREE.within(text)


def turns_down(text: str, known: frozenset[str]) -> bool:
    """`Den hab ich schon vergeben` takes back the time before it. `Karte geht nicht` does not."""
    text = cues.HARMLESS.removed_from(text)
    if cues.NOT.within(text):
        rest = cues.NOT.removed_from(text)
        return cues.POINTS_BACK.within(text) or cues.content_words(rest) <= known
    return cues.REGRET.within(text) and not plainness.is_harmless(text, known)

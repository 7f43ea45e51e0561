"""Whether a yes comes with strings attached."""

from decimal import Decimal
from itertools import takewhile

from muster.engine.errands import Kind
from muster.engine.listening.agent_moves import Move
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.figures import Figure
from muster.engine.listening.queries import PERSONAL, topics_in
from muster.engine.listening.speech import Clause, Speech, Stance


def changes_the_terms(dialogue: Dialogue, said: Said, terms: Speech) -> bool:
    """Whether a turn names another price, day or time, and not the hour when the kitchen closes."""
    meant = (each for each in said.speech.clauses if not said.speech.cues.aside.within(each.text))
    figures = [figure for each in meant for figure in each.figures if figure.marked]
    return not said.is_recording and _has_other(dialogue, figures, terms)


def _has_other(dialogue: Dialogue, figures: list[Figure], terms: Speech) -> bool:
    spec = dialogue.spec
    kinds = {Kind.MONEY, *(point.kind for point in spec.points), *([Kind.DATE] if spec.day else [])}
    known = {value for each in terms.figures for value in each.all_values}
    return any(kinds & {*each.readings} and known.isdisjoint(each.all_values) for each in figures)


def has_reservations(dialogue: Dialogue, said: Said, terms: Speech) -> bool:
    """Whether a turn has a no, a doubt, a but, or a figure that is not among the terms."""
    speech, cues = said.speech, said.speech.cues
    if said.answers(Move.ASIDE) and cues.topics.never_mind.within(speech.text):
        # "I don't need it" refuses none of the terms.
        return bool(speech.figures) or cues.topics.contrast.within(speech.text)

    def qualifies(clause: Clause) -> bool:
        # "I only need a name" holds nothing back.
        about_terms = clause.has_content and PERSONAL.isdisjoint(topics_in(speech, clause.text))
        meant = cues.harmless.pattern.sub("", clause.text)
        return about_terms and (cues.topics.contrast.within(meant) or cues.extra.within(meant))

    return not said.is_recording and (
        speech.is_unfinished
        or _has_other(dialogue, speech.figures, terms)
        or bool(added_items(dialogue, said, terms))
        or any(
            each.stance in (Stance.NO, Stance.GUESS) or each.supposed or qualifies(each)
            for each in speech.statements
            if each.figures or not cues.topics.cash_only.within(each.text)
        )
    )


def added_items(dialogue: Dialogue, said: Said, terms: Speech) -> list[str]:
    """Such as the baklava of "Yes, with the baklava", where the terms leave that out."""
    cues = said.speech.cues
    kept = (each.text for each in said.speech.clauses if not each.negated)
    stated = (cues.former.pattern.split(cues.topics.without.pattern.split(e)[0])[0] for e in kept)
    stems = dialogue.read(". ".join(stated)).stems - terms.stems
    names = (name for point in dialogue.spec.points for e in point.items for name in e.choices)
    return [name for name in names if dialogue.read(name).stems & stems]


def sets_a_condition(said: Said, price: Decimal | None, *, but_a_time_limit: bool = False) -> bool:
    """Such as a deposit, or an hour to leave by. Without a `price`, so does any sum or fee."""
    cues = said.speech.cues

    def is_one(clause: Clause) -> bool:
        text = cues.no_problem.pattern.sub("", cues.harmless.pattern.sub("", clause.text))
        amounts = [each for each in clause.figures if each.values(Kind.MONEY)]
        if clause.negated or (clause.asked and cues.either.opens(text)):
            return False  # "Cash or credit card?"
        # Reading the terms back once more would get a plain yes, and leave the condition standing.
        binds_a_yes = said.answers(Move.READ_BACK) and cues.condition.opens(text)
        binds_a_yes &= bool(clause.figures) or not cues.topics.cash_only.opens(text)
        if binds_a_yes and PERSONAL.isdisjoint(topics_in(said.speech, clause.text)):
            return True
        if cues.topics.time_limit.within(text) and not but_a_time_limit:
            return True
        if price is None:
            costs = cues.topics.charge.within(text) or any(each.unit for each in amounts)
            return costs or cues.new_condition.within(text)
        if cues.topics.minimum.within(text):
            return any(max(each.values(Kind.MONEY)) > price for each in amounts)
        return cues.new_condition.within(text)

    return not said.is_recording and any(map(is_one, said.speech.clauses))


def does_without(said: Said) -> bool:
    """A yes to going on without something, which "no need" is and "yes, but" is not."""
    speech, topics = said.speech, said.speech.cues.topics
    sides = [each.stance for each in speech.statements if each.stance not in (None, Stance.WAIT)]
    qualified = Stance.NO in sides and topics.contrast.within(speech.text)
    qualified |= any(each.supposed for each in speech.statements)
    # "It is only that we are full" has a word for yes, too late to be the answer.
    lead_in = takewhile(lambda each: each.stance is not Stance.YES, speech.statements)
    qualified |= any(each.subject or topics.contrast.within(each.text) for each in lead_in)
    return topics.never_mind.within(speech.text) or (sides[:1] == [Stance.YES] and not qualified)

"""Whether a transcript shows an order or a booking, whatever the agent reports."""

from collections.abc import Iterable

from muster.engine.errands import MOMENTS
from muster.engine.listening.agent_moves import CLOSING, COURTESIES, TAKING_BACK, Move
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.speech import Clause, Stance


def agent_committed(dialogue: Dialogue) -> bool:
    return any(said.does(Move.COMMIT, Move.AGREED) for said in dialogue.agent)


def is_sealed(dialogue: Dialogue) -> bool:
    """Whether the agent closed the deal, and the business did not go back on it.

    The agent closes it with its ending, or with a commitment that is answered and left at that.
    The commitment may be in its own words.
    """
    agreed = affirmed = refused = False
    for said in dialogue.turns:
        if not said.by_business:
            for move in said.moves:
                agreed = move is Move.AGREED or (agreed and move not in TAKING_BACK)
            affirmed &= set(said.moves) <= {*COURTESIES} or _goes_ahead(dialogue, said)
            continue
        stance = _on_the_deal(dialogue, said)
        refused = refused if stance is None else stance is Stance.NO
        accepts = said.affirms or said.says_booked
        if said.prompt and said.answers(Move.COMMIT):
            by_name = dialogue.names(said.prompt.speech.stems, dialogue.spec.name or "")
            affirmed |= by_name or dialogue.cancels or accepts
        elif accepts and said.prompt:
            answered = said.next_move if said.answers(Move.READ_BACK) else said.prompt
            affirmed |= answered is not None and _goes_ahead(dialogue, answered)
    return (agreed or affirmed) and not refused and not _names_a_new_sum(dialogue)


def was_at_stake(dialogue: Dialogue) -> bool:
    """Whether the call got as far as a read-back, or to where either side spoke of a done deal."""
    return any(
        said.says_booked or (dialogue.cancels and says_cancelled(said))
        if said.by_business
        else said.does(*CLOSING)
        for said in dialogue.turns
    )


def says_cancelled(said: Said) -> bool:
    named = any(said.speech.cues.cancelled.within(each.text) for each in said.speech.statements)
    return named and not said.is_empty and not refuses_to_cancel(said)


def refuses_to_cancel(said: Said) -> bool:
    cues = said.speech.cues
    meant = (cues.no_problem.pattern.sub("", clause.text) for clause in said.speech.statements)
    return any(map(cues.not_cancelled.within, meant))


def names_a_time(clauses: Iterable[Clause]) -> bool:
    return any(e.is_a_moment for clause in clauses if not clause.negated for e in clause.figures)


def _goes_ahead(dialogue: Dialogue, said: Said) -> bool:
    """Whether the agent's own words take the deal: "Fine, send it over", "Can I order that?"."""
    speech, cues = said.speech, said.speech.cues
    if said.speaker != "agent" or {*said.moves} - {*COURTESIES} != {Move.OTHER}:
        return False
    about = [e for e in speech.clauses if cues.deal.within(e.text) or cues.booked.within(e.text)]
    if any(each.negated or (each.asked and each not in about) for each in speech.clauses):
        return False
    if cues.deferring.within(speech.text):
        return False
    takes = speech.stance() is Stance.YES and not said.does(Move.FAREWELL)
    return bool(about) or takes or dialogue.names(speech.stems, dialogue.spec.name or "")


def _names_a_new_sum(dialogue: Dialogue) -> bool:
    """Money that first comes up after the commitment is a condition that nobody agreed to."""
    commitments = [said.index for said in dialogue.agent if said.does(Move.COMMIT)]
    known: set[object] = set()
    for said in dialogue.turns if commitments else ():
        figures = [(each, clause) for clause in said.speech.clauses for each in clause.figures]
        if said.index <= commitments[-1]:
            known.update(value for each, _ in figures for value in each.all_values)
        elif said.by_business and any(
            each.is_a_sum(clause.text) and known.isdisjoint(each.all_values)
            for each, clause in figures
        ):
            return True
    return False


def _on_the_deal(dialogue: Dialogue, said: Said) -> Stance | None:
    """Whether a turn of the business is for the deal or against it, if it speaks to that at all."""
    speech, cues, closing = said.speech, said.speech.cues, said.answers(*CLOSING)
    if dialogue.cancels:
        refuses = refuses_to_cancel(said) or (said.answers(Move.READ_BACK) and not said.affirms)
        return Stance.NO if refuses else Stance.YES if closing else None
    if closing and any(cues.new_condition.within(e.text) and not e.negated for e in speech.clauses):
        return Stance.NO
    if names_a_time(speech.clauses) and (taken := said.next_move) and _takes_it_up(taken):
        return Stance.YES
    if closing:
        return _on_the_closing(dialogue, said)
    stance = None
    for clause in speech.statements:
        booked = cues.booked.within(clause.text)
        lacking = cues.unavailable.within(clause.text) and not clause.subject
        if clause.negated and (booked or lacking or cues.deal.within(clause.text)):
            stance = Stance.NO
        elif booked and clause.stance is Stance.YES:
            stance = Stance.YES
    return stance


def _on_the_closing(dialogue: Dialogue, said: Said) -> Stance | None:
    """A reply to the read-back or the commitment, in which "no cards" refuses nothing."""
    speech, cues, points = said.speech, said.speech.cues, dialogue.spec.points
    topic = frozenset[str]().union(*map(dialogue.topic, points))
    dated = any(point.kind in MOMENTS for point in points)
    # A remark that follows a yes takes it back only with a sign of second thoughts.
    rethinks = speech.has_second_thoughts
    stance = None
    for clause in speech.statements:
        rest = dialogue.read(cues.deal.pattern.sub("", clause.text)).stems & clause.subject
        on_it = rest <= topic and not (clause.figures and dated)
        if clause.stance is Stance.YES and (stance is None or on_it):
            stance = Stance.YES
        elif clause.stance in (Stance.NO, Stance.GUESS) and on_it and (rethinks or not stance):
            stance = Stance.NO
    return stance or (Stance.YES if said.affirms else None)


def _takes_it_up(said: Said) -> bool:
    stance = said.speech.stance()
    takes = stance is Stance.YES or (stance is None and names_a_time(said.speech.statements))
    return said.does(Move.COMMIT) or (takes and not said.does(Move.AGREED, *TAKING_BACK))

"""What a transcript shows about an order or a booking, whatever the agent reports.

There are too many ways to say "done" to recognise them all. So an acceptance that is not
recognised proves nothing, and a cascade moves on only if `was_called_off` or `ended_early`.
"""

from muster.engine.model.errand import MOMENTS
from muster.engine.verdicts.dialogue import Dialogue, Move, Said
from muster.engine.verdicts.speech import Clause, Stance

_BEFORE_READ_BACK = frozenset(
    {Move.OPEN, Move.ASK, Move.CONCEDE, Move.GIVE_UP, Move.CALL_OFF, Move.FAREWELL, Move.SMALL_TALK}
)


def agent_committed(dialogue: Dialogue) -> bool:
    return any(said.does(Move.COMMIT, Move.AGREED) for said in dialogue.agent)


def is_sealed(dialogue: Dialogue) -> bool:
    """Whether both sides agreed, and neither went back on it."""
    sealed = refused = False
    for said in dialogue.turns:
        if not said.by_business:
            last = [
                move for move in said.moves if move in (Move.CALL_OFF, Move.COMMIT, Move.AGREED)
            ]
            answered = any(each.by_business for each in dialogue.after(said))
            if last:
                sealed = last[-1] is Move.AGREED or (last[-1] is Move.COMMIT and answered)
        elif (stance := _on_the_deal(dialogue, said)) is not None:
            refused = stance is Stance.NO
            sealed = sealed or said.says_booked
    return sealed and not refused


def was_called_off(dialogue: Dialogue, *, finished: bool) -> bool:
    """Whether the agent said that nothing is ordered, was heard, and nobody said otherwise."""
    off = heard = objected = False
    offered = False
    for said in dialogue.turns:
        if said.by_business:
            heard = True
            offered = bool(said.speech.figures) or any(each.asked for each in said.speech.clauses)
            if off and _objects(said):
                objected = True
            elif objected and (_says_cancelled(said) or said.speech.stance() is Stance.YES):
                objected = False
            continue
        for sentence, move in zip(said.speech.sentences, said.moves, strict=True):
            # "Not that one, make it eight" calls nothing off.
            if move is Move.CALL_OFF and not _proposes_a_time(sentence.clauses):
                heard, off = heard and off and not objected, True
            elif off and not _is_harmless(move, sentence.clauses, after_an_offer=offered):
                off = False
    return off and not objected and (heard or finished or not _was_at_stake(dialogue))


def ended_early(dialogue: Dialogue, *, finished: bool) -> bool:
    """Whether the call ended before the agent got as far as a read-back."""
    if not dialogue.turns or _was_at_stake(dialogue):
        return False
    spoken = [said for said in dialogue.business if said.prompt and not said.is_empty]
    if not spoken:
        # Nobody replied. With no word of the business in it, the transcript may just lack its side.
        only_opened = all(
            set(said.moves) <= {Move.OPEN, Move.SMALL_TALK} for said in dialogue.agent
        )
        return bool(dialogue.business) or (only_opened and not finished)
    if any(move not in _BEFORE_READ_BACK for said in dialogue.agent for move in said.moves):
        return False
    last = spoken[-1]
    closing = [said for said in dialogue.after(last) if not said.by_business]
    if any(said.does(Move.GIVE_UP) for said in dialogue.agent[-2:]) and not _objects(last):
        return True
    replies = [said for said in spoken if not said.answers(Move.FAREWELL) or said.answers(Move.ASK)]
    if replies and _turns_down(replies[-1]):
        return True
    parted = any(said.does(Move.FAREWELL) for said in closing) or last.answers(Move.FAREWELL)
    return not (finished or parted or last.speech.cues.farewell.within(last.speech.text))


def hear_cancellation(dialogue: Dialogue) -> tuple[bool | None, Said | None]:
    """Whether the business confirmed that nothing stands, and the turn that says so."""
    cancelled, source = None, None
    for said in dialogue.business:
        if said.is_empty or said.prompt is None:
            continue
        speech, asked = said.speech, said.answers(Move.READ_BACK)
        denials = [clause for clause in speech.statements if clause.negated]
        # "No, there is nothing under that name" is a yes.
        no_record = any(speech.cues.no_record.within(clause.text) for clause in denials)
        if _objects(said) or any(speech.cues.guess.within(each.text) for each in speech.statements):
            cancelled, source = (False if _objects(said) else None), said
        elif _says_cancelled(said) or no_record or (asked and speech.stance() is Stance.YES):
            cancelled, source = True, said
        elif asked and speech.stance() is Stance.NO:
            cancelled, source = False, said
        elif asked or source is None:
            source = source if cancelled else said
    return cancelled, source


def _was_at_stake(dialogue: Dialogue) -> bool:
    """Whether the call got as far as a read-back, or to where either side spoke of a done deal."""
    closing = (Move.READ_BACK, Move.COMMIT, Move.AGREED)
    return any(said.does(*closing) for said in dialogue.agent) or any(
        said.says_booked for said in dialogue.business
    )


def _on_the_deal(dialogue: Dialogue, said: Said) -> Stance | None:
    """Whether a turn of the business is for the deal or against it, if it speaks to that at all."""
    speech, cues = said.speech, said.speech.cues
    closing = said.answers(Move.READ_BACK, Move.COMMIT, Move.AGREED)
    if dialogue.cancels:
        return Stance.NO if _refuses_to_cancel(said) else Stance.YES if closing else None
    stance = None
    if closing and said.prompt:
        refuses = speech.stance(said.prompt.speech.stems) in (Stance.NO, Stance.GUESS)
        plain = any(
            each.stance is not Stance.YES and not each.subject for each in speech.statements
        )
        stance = Stance.YES if dialogue.affirms(said) else None
        stance = Stance.NO if refuses and (plain or said.answers(Move.READ_BACK)) else stance
    following = dialogue.next_move(said)
    for clause in speech.statements:
        about_it = cues.deal.within(clause.text) or cues.booked.within(clause.text)
        lacking = cues.unavailable.within(clause.text) and (closing or not clause.subject)
        if clause.negated and (about_it or lacking):
            stance = Stance.NO
        elif cues.booked.within(clause.text) and clause.stance is Stance.YES:
            stance = Stance.YES
    if closing and any(
        cues.new_condition.within(each.text) and not each.negated for each in speech.clauses
    ):
        return Stance.NO
    if _proposes_a_time(speech.clauses) and following and following.speech.stance() is Stance.YES:
        return Stance.YES
    return stance


def _proposes_a_time(clauses: tuple[Clause, ...]) -> bool:
    return any(
        figure.marked and MOMENTS & {*figure.readings}
        for clause in clauses
        if not clause.negated
        for figure in clause.figures
    )


def _is_harmless(move: Move, clauses: tuple[Clause, ...], *, after_an_offer: bool) -> bool:
    """Whether a sentence after "nothing is ordered" leaves it at that."""
    if move in (Move.FAREWELL, Move.SMALL_TALK, Move.GIVE_UP):
        return not (after_an_offer and any(each.stance is Stance.YES for each in clauses))
    sides = {clause.stance for clause in clauses}
    empty = not any(clause.subject or clause.figures for clause in clauses)
    if move is not Move.OTHER or any(clause.figures for clause in clauses):
        return False
    declines = Stance.NO in sides and all(
        each.stance is Stance.NO or not each.subject for each in clauses
    )
    return (declines and Stance.YES not in sides) or (empty and not after_an_offer)


def _objects(said: Said) -> bool:
    cues = said.speech.cues
    goes_ahead = said.says_booked or any(
        cues.too_late.within(clause.text) and not clause.negated
        for clause in said.speech.statements
    )
    return _refuses_to_cancel(said) or (goes_ahead and not _says_cancelled(said))


def _says_cancelled(said: Said) -> bool:
    cues = said.speech.cues
    named = any(cues.cancelled.within(clause.text) for clause in said.speech.statements)
    return named and not said.is_empty and not _refuses_to_cancel(said)


def _refuses_to_cancel(said: Said) -> bool:
    cues = said.speech.cues
    meant = (cues.no_problem.pattern.sub("", clause.text) for clause in said.speech.statements)
    return any(map(cues.not_cancelled.within, meant))


def _turns_down(said: Said) -> bool:
    """A plain no to one of the spec's questions, with nothing offered in its place."""
    speech = said.speech
    topic = said.prompt.speech.stems if said.prompt else frozenset()
    noes = [each for each in speech.statements if each.stance is Stance.NO]
    plain = any(each.is_about(topic) or speech.cues.unavailable.within(each.text) for each in noes)
    offers = any(
        each.stance is Stance.YES or (each.figures and not each.negated) for each in speech.clauses
    )
    return plain and not offers and not any(map(speech.cues.too_late.within, [speech.text]))

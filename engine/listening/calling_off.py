"""Whether the agent took a request back, and the business let it go.

There are too many ways to say "done" to recognise them all. So an acceptance that is not
recognised proves nothing, and a cascade moves on only if `was_called_off` or `ended_early`.
"""

from muster.engine.errands import MOMENTS
from muster.engine.listening.agent_moves import CLOSING, COURTESIES, TAKING_BACK, Move
from muster.engine.listening.commitment import (
    agent_committed,
    names_a_time,
    refuses_to_cancel,
    says_cancelled,
    was_at_stake,
)
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.speech import Clause, Sentence, Stance

_EXPLANATION = 5
"""So many telling words are more than a word of regret."""


def was_called_off(dialogue: Dialogue, *, finished: bool) -> bool:
    """Whether the agent said that nothing is ordered, was heard, and nobody said otherwise."""
    since = off_since(dialogue, TAKING_BACK)
    if since is None:
        return False
    if was_offered_a_move(dialogue):
        return _confirms_it_stays(dialogue)
    answered = any(said.index > since.index for said in dialogue.business)
    closed = any(_closes(dialogue, said) for said in dialogue.agent if said.index >= since.index)
    withdrawn = since.speech.cues.cancelled.within(since.speech.text)
    if agent_committed(dialogue) and not (closed or withdrawn):
        return False  # "Then I will not order" may be about a dessert.
    # Someone who says "you are booked" and nothing more may have hung up.
    unopposed = not any(said.says_booked for said in dialogue.business[-1:])
    return answered or (finished and closed and unopposed) or not was_at_stake(dialogue)


def gave_up(dialogue: Dialogue) -> bool:
    """Whether the agent ended by giving up on what it was told, and not on an offer to book."""
    steps = [said for said in dialogue.agent if said.does(Move.ASK, Move.GIVE_UP, *CLOSING)]
    if not steps or not steps[-1].does(Move.GIVE_UP):
        return False
    return not any(said.speech.asks for said in dialogue.business if said.next_move is steps[-1])


def hear_cancellation(dialogue: Dialogue) -> tuple[str | None, Said | None]:
    """Whether the business confirmed that nothing stands, and the turn that says so."""
    cancelled, source = None, None
    for said in (each for each in dialogue.business if each.prompt and not each.is_empty):
        speech, asked = said.speech, said.answers(Move.READ_BACK)
        # "No, there is nothing under that name" is a yes.
        no_record = any(
            each.negated and speech.cues.no_record.within(each.text) for each in speech.statements
        )
        if any(each.stance is Stance.GUESS for each in speech.statements):
            cancelled, source = None, said
        elif _objects(said):
            cancelled, source = "no", said
        elif says_cancelled(said) or no_record or (asked and speech.stance() is Stance.YES):
            cancelled, source = "yes", said
        elif asked and speech.stance() is Stance.NO:
            cancelled, source = "no", said
        elif cancelled is None:
            source = said
    return cancelled, source


def was_offered_a_move(dialogue: Dialogue) -> bool:
    """A business that knows the booking can move it with any word that names a new time."""
    return dialogue.moves_a_booking and any(
        _names_a_new_time(dialogue, said) for said in dialogue.business if not said.is_recording
    )


def off_since(dialogue: Dialogue, moves: tuple[Move, ...]) -> Said | None:
    """The turn in which the agent made one of these moves, if nothing after it undid that."""
    since: Said | None = None
    objected = offered = False
    for said in dialogue.turns:
        if said.by_business:
            offered = bool(said.speech.figures) or said.speech.asks
            # "It is in the oven" still holds when the agent only then takes the order back.
            objects = _objects(said) if since else said.answers(Move.COMMIT) and _insists(said)
            objects |= said.answers(Move.GIVE_UP) and refuses_to_cancel(said)
            objects |= bool(since) and agent_committed(dialogue) and _holds_on(said)
            objected = objects or (objected and not says_cancelled(said))
            continue
        # An agent that has to take it back after its ending has met with an objection.
        objected |= bool(since and since.does(Move.CALL_OFF) and said.does(Move.WITHDRAW))
        # Whatever the agent says to a new offer may accept it, unless it is a no.
        if offered and said.speech.stance() is not Stance.NO and not said.does(*moves):
            since = None
        for sentence, move in zip(said.speech.sentences, said.moves, strict=True):
            # "Not that one, make it eight" calls nothing off.
            if move in moves and not (move is Move.WITHDRAW and names_a_time(sentence.clauses)):
                since = since or said
            elif not _leaves_it_at_that(sentence, move):
                since = None
    return None if objected else since


def is_goodbye(clause: Clause, said: Said) -> bool:
    """Unlike "see you at seven"."""
    return (
        said.speech.cues.farewell.within(clause.text)
        and len(clause.subject) <= 2
        and not clause.figures
    )


def _names_a_new_time(dialogue: Dialogue, said: Said) -> bool:
    """Asked for one, it may do so in any words that are no refusal: "Same time next week"."""
    points = (point for point in dialogue.spec.points if point.kind not in MOMENTS)
    old = {v for p in points for each in dialogue.read(p.line).figures for v in each.all_values}
    stated = [clause for clause in said.speech.clauses if not clause.negated]
    if said.answers(Move.ASK, Move.CONCEDE) and MOMENTS & dialogue.kinds_asked(said):
        return any(e.has_content or e.stance is Stance.YES for e in stated) and not said.is_empty
    return said.prompt is not None and any(
        each.is_a_moment and old.isdisjoint(each.all_values)
        for clause in stated
        for each in clause.figures
    )


def _confirms_it_stays(dialogue: Dialogue) -> bool:
    """After the last new time, the business said yes to the agent's word that nothing changes."""
    ending = dialogue.read(dialogue.spec.lines.not_agreed).sentences[0].clauses[-1].subject
    for said in reversed(dialogue.business):
        if _names_a_new_time(dialogue, said):
            return False
        clauses = said.prompt.speech.clauses if said.prompt else ()
        stems = {stem for each in clauses if not each.negated for stem in each.subject}
        if ending <= stems and said.affirms:
            return True
    return False


def _closes(dialogue: Dialogue, said: Said) -> bool:
    """In answer to a question such as "Any drinks?", only the ending word for word means it all."""
    before = [each for each in dialogue.business if each.index < said.index][-1:]
    asked = any(each.speech.asks for each in before)
    ending = {each.text for each in dialogue.read(dialogue.spec.lines.not_agreed).sentences}
    return any(each.text in ending or not asked for each in said.sentences_that(Move.CALL_OFF))


def _leaves_it_at_that(sentence: Sentence, move: Move) -> bool:
    if move in (*COURTESIES, Move.GIVE_UP, Move.CALL_OFF):
        return True
    return move is Move.OTHER and all(
        not clause.figures and (clause.stance is Stance.NO or not clause.subject)
        for clause in sentence.clauses
    )


def _objects(said: Said) -> bool:
    speech, cues = said.speech, said.speech.cues
    # "No, that one is gone", to "so nothing has changed".
    says_no = cues.no.opens(speech.text) and cues.correction.opens(speech.text)
    explains = any(
        each.has_content or cues.unavailable.within(each.text)
        for each in speech.clauses[1:]
        if not (is_goodbye(each, said) or cues.booked.within(each.text))
    )
    refuses = says_no and speech.stance() is Stance.NO
    gainsays = refuses and explains and said.answers(Move.CALL_OFF)
    goes_ahead = _insists(said) or said.says_booked
    return refuses_to_cancel(said) or gainsays or (goes_ahead and not says_cancelled(said))


def _holds_on(said: Said) -> bool:
    """Whoever lets an order go says so, or says little. An explanation may be why it stands."""
    speech, cues = said.speech, said.speech.cues
    clauses = [each for each in speech.statements if not is_goodbye(each, said)]
    agrees = says_cancelled(said) or speech.clauses[0].stance is Stance.YES
    lets_go = agrees and not cues.only.within(speech.text)
    return not lets_go and sum(len(each.subject) for each in clauses) >= _EXPLANATION


def _insists(said: Said) -> bool:
    cues = said.speech.cues
    meant = (each.text for each in said.speech.statements if not each.negated)
    return any(cues.too_late.within(text) and not cues.farewell.within(text) for text in meant)

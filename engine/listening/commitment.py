"""What a transcript shows about an order or a booking, whatever the agent reports.

There are too many ways to say "done" to recognise them all. So an acceptance that is not
recognised proves nothing, and a cascade moves on only if `was_called_off` or `ended_early`.
"""

from collections.abc import Iterable

from muster.engine.errands import MOMENTS, Kind
from muster.engine.listening.agent_moves import CLOSING, Move
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.speech import Clause, Sentence, Stance

_TAKING_BACK = (Move.CALL_OFF, Move.WITHDRAW)
_COURTESIES = (Move.FAREWELL, Move.SMALL_TALK)


def agent_committed(dialogue: Dialogue) -> bool:
    return any(said.does(Move.COMMIT, Move.AGREED) for said in dialogue.agent)


def is_sealed(dialogue: Dialogue) -> bool:
    """Whether the agent closed the deal, and the business did not go back on it.

    The agent closes it with its ending, or with a commitment that is answered and left at that.
    """
    agreed = affirmed = refused = False
    for said in dialogue.turns:
        for move in said.moves:
            agreed = move is Move.AGREED or (agreed and move not in _TAKING_BACK)
            affirmed = affirmed and move in _COURTESIES
        if said.by_business:
            stance = _on_the_deal(dialogue, said)
            refused = refused if stance is None else stance is Stance.NO
            if said.prompt and said.answers(Move.COMMIT):
                by_name = dialogue.names(said.prompt.speech.stems, dialogue.spec.name or "")
                affirmed |= by_name or dialogue.cancels or said.affirms or said.says_booked
    return (agreed or affirmed) and not refused


def was_called_off(dialogue: Dialogue, *, finished: bool) -> bool:
    """Whether the agent said that nothing is ordered, was heard, and nobody said otherwise."""
    since = _off_since(dialogue, _TAKING_BACK)
    if since is None:
        return False
    answered = any(said.index > since.index for said in dialogue.business)
    closed = any(_closes(dialogue, said) for said in dialogue.agent if said.index >= since.index)
    withdrawn = since.speech.cues.cancelled.within(since.speech.text)
    if agent_committed(dialogue) and not (closed or withdrawn):
        return False  # "Then I will not order" may be about a dessert.
    # Someone who says "you are booked" and nothing more may have hung up.
    unopposed = not any(said.says_booked for said in dialogue.business[-1:])
    return answered or (finished and closed and unopposed) or not _was_at_stake(dialogue)


def ended_early(dialogue: Dialogue, *, finished: bool, sent_away: bool = False) -> bool:
    """Whether the call ended before the agent got as far as a read-back."""
    if not dialogue.turns or _was_at_stake(dialogue):
        return False
    moves = {move for said in dialogue.agent for move in said.moves}
    if not dialogue.business:
        # The transcript may only lack the business's side.
        return moves <= {Move.OPEN, Move.SMALL_TALK} and not finished
    replies = [said for said in dialogue.business if said.prompt and not said.is_recording]
    if not replies:
        # Own words can do no harm to a recording, such as "Service" to a menu.
        return Move.OTHER not in moves or any(said.is_recording for said in dialogue.business)
    if any(_may_accept(said) for said in dialogue.agent):
        return False
    named = any(said.speech.figures for said in (*dialogue.agent, *replies))
    only_opened = moves <= {Move.OPEN, *_COURTESIES} and not named
    if only_opened or _off_since(dialogue, (Move.GIVE_UP,)) or _was_turned_down(replies):
        return True
    last = replies[-1].speech
    if sent_away:
        return last.stance() is not Stance.YES
    parted = dialogue.agent[-1].moves[-1] is Move.FAREWELL or last.cues.farewell.within(last.text)
    return not (finished or parted)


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
        elif _says_cancelled(said) or no_record or (asked and speech.stance() is Stance.YES):
            cancelled, source = "yes", said
        elif asked and speech.stance() is Stance.NO:
            cancelled, source = "no", said
        elif cancelled is None:
            source = said
    return cancelled, source


def _was_at_stake(dialogue: Dialogue) -> bool:
    """Whether the call got as far as a read-back, or to where either side spoke of a done deal."""
    return any(
        said.does(*CLOSING) or (said.by_business and said.says_booked) for said in dialogue.turns
    )


def _closes(dialogue: Dialogue, said: Said) -> bool:
    """In answer to a question such as "Any drinks?", only the ending word for word means it all."""
    before = [each for each in dialogue.business if each.index < said.index][-1:]
    asked = any(clause.asked for each in before for clause in each.speech.clauses)
    ending = {each.text for each in dialogue.read(dialogue.spec.lines.not_agreed).sentences}
    spoken = zip(said.speech.sentences, said.moves, strict=True)
    return any(
        move is Move.CALL_OFF and (each.text in ending or not asked) for each, move in spoken
    )


def _off_since(dialogue: Dialogue, moves: tuple[Move, ...]) -> Said | None:
    """The turn in which the agent made one of these moves, if nothing after it undid that."""
    since: Said | None = None
    objected = offered = False
    for said in dialogue.turns:
        if said.by_business:
            offered = bool(said.speech.figures) or any(each.asked for each in said.speech.clauses)
            # "It is in the oven" still holds when the agent only then takes the order back.
            objects = _objects(said) if since else said.answers(Move.COMMIT) and _insists(said)
            objected = objects or (objected and not _says_cancelled(said))
            continue
        # An agent that has to take it back after its ending has met with an objection.
        objected |= bool(since and since.does(Move.CALL_OFF) and said.does(Move.WITHDRAW))
        # Whatever the agent says to a new offer may accept it, unless it is a no.
        if offered and said.speech.stance() is not Stance.NO and not said.does(*moves):
            since = None
        for sentence, move in zip(said.speech.sentences, said.moves, strict=True):
            # "Not that one, make it eight" calls nothing off.
            if move in moves and not (move is Move.WITHDRAW and _names_a_time(sentence.clauses)):
                since = since or said
            elif not _leaves_it_at_that(sentence, move):
                since = None
    return None if objected else since


def _may_accept(said: Said) -> bool:
    """Any of the agent's own words may, except a plain no."""
    pairs = zip(said.speech.sentences, said.moves, strict=True)
    own = [clause for each, move in pairs if move is Move.OTHER for clause in each.clauses]
    return not all(clause.stance is Stance.NO and not clause.figures for clause in own)


def _leaves_it_at_that(sentence: Sentence, move: Move) -> bool:
    if move in (*_COURTESIES, Move.GIVE_UP, Move.CALL_OFF):
        return True
    return move is Move.OTHER and all(
        not clause.figures and (clause.stance is Stance.NO or not clause.subject)
        for clause in sentence.clauses
    )


def _was_turned_down(replies: list[Said]) -> bool:
    """A question that had not come up got nothing but a no, and only goodbyes followed."""
    asked = [each for each in replies if not each.answers(Move.FAREWELL)]
    *earlier, last = asked or replies
    if any(set(each.points) & set(last.points) or each.speech.has(Kind.TIME) for each in earlier):
        return False
    return last.refuses and all(
        each.stance is Stance.NO or not each.has_content or _is_goodbye(each, said)
        for said in replies[replies.index(last) :]
        for each in said.speech.clauses
    )


def _is_goodbye(clause: Clause, said: Said) -> bool:
    """Unlike "see you at seven"."""
    return (
        said.speech.cues.farewell.within(clause.text)
        and len(clause.subject) <= 2
        and not clause.figures
    )


def _on_the_deal(dialogue: Dialogue, said: Said) -> Stance | None:
    """Whether a turn of the business is for the deal or against it, if it speaks to that at all."""
    speech, cues, closing = said.speech, said.speech.cues, said.answers(*CLOSING)
    if dialogue.cancels:
        refuses = _refuses_to_cancel(said) or (said.answers(Move.READ_BACK) and not said.affirms)
        return Stance.NO if refuses else Stance.YES if closing else None
    if closing and any(cues.new_condition.within(e.text) and not e.negated for e in speech.clauses):
        return Stance.NO
    if _names_a_time(speech.clauses) and (taken := said.next_move) and _takes_it_up(taken):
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
    takes = stance is Stance.YES or (stance is None and _names_a_time(said.speech.statements))
    return said.does(Move.COMMIT) or (takes and not said.does(Move.AGREED, *_TAKING_BACK))


def _names_a_time(clauses: Iterable[Clause]) -> bool:
    figures = (figure for clause in clauses if not clause.negated for figure in clause.figures)
    return any(figure.marked and MOMENTS & {*figure.readings} for figure in figures)


def _objects(said: Said) -> bool:
    speech = said.speech
    # "No, that one is gone", to "so nothing has changed".
    says_no = speech.cues.no.opens(speech.text) and speech.stance() is Stance.NO
    gainsays = says_no and said.answers(Move.CALL_OFF) and len(speech.clauses) > 1
    goes_ahead = _insists(said) or said.says_booked
    return _refuses_to_cancel(said) or gainsays or (goes_ahead and not _says_cancelled(said))


def _insists(said: Said) -> bool:
    cues = said.speech.cues
    meant = (each.text for each in said.speech.statements if not each.negated)
    return any(cues.too_late.within(text) and not cues.farewell.within(text) for text in meant)


def _says_cancelled(said: Said) -> bool:
    named = any(said.speech.cues.cancelled.within(each.text) for each in said.speech.statements)
    return named and not said.is_empty and not _refuses_to_cancel(said)


def _refuses_to_cancel(said: Said) -> bool:
    cues = said.speech.cues
    meant = (cues.no_problem.pattern.sub("", clause.text) for clause in said.speech.statements)
    return any(map(cues.not_cancelled.within, meant))

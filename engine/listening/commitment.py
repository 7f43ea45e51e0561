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
_ANSWERS_IN_A_ROW = 3
"""So many yeses and figures, each in a turn of its own, do not all answer one question."""
_EXPLANATION = 5
"""So many telling words are more than a word of regret."""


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
                agreed = move is Move.AGREED or (agreed and move not in _TAKING_BACK)
            affirmed &= set(said.moves) <= {*_COURTESIES} or _goes_ahead(dialogue, said)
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


def gave_up(dialogue: Dialogue) -> bool:
    """Whether the agent ended by giving up on what it was told, and not on an offer to book."""
    steps = [said for said in dialogue.agent if said.does(Move.ASK, Move.GIVE_UP, *CLOSING)]
    if not steps or not steps[-1].does(Move.GIVE_UP):
        return False
    replies = (said for said in dialogue.business if said.next_move is steps[-1])
    return not any(clause.asked for said in replies for clause in said.speech.clauses)


def was_called_off(dialogue: Dialogue, *, finished: bool) -> bool:
    """Whether the agent said that nothing is ordered, was heard, and nobody said otherwise."""
    since = _off_since(dialogue, _TAKING_BACK)
    if since is None:
        return False
    if _was_offered_a_move(dialogue):
        return _confirms_it_stays(dialogue)
    answered = any(said.index > since.index for said in dialogue.business)
    closed = any(_closes(dialogue, said) for said in dialogue.agent if said.index >= since.index)
    withdrawn = since.speech.cues.cancelled.within(since.speech.text)
    if agent_committed(dialogue) and not (closed or withdrawn):
        return False  # "Then I will not order" may be about a dessert.
    # Someone who says "you are booked" and nothing more may have hung up.
    unopposed = not any(said.says_booked for said in dialogue.business[-1:])
    return answered or (finished and closed and unopposed) or not _was_at_stake(dialogue)


def ended_early(
    dialogue: Dialogue, *, finished: bool, sent_away: bool = False, machine: bool = False
) -> bool:
    """Whether the call ended before the agent got as far as a read-back.

    `sent_away` and `machine` are what the agent reports.
    """
    if not dialogue.turns or _lacks_the_agent(dialogue, machine):
        return False
    moves = {move for said in dialogue.agent for move in said.moves}
    only_opened = moves <= {Move.OPEN, *_COURTESIES}
    if only_opened and machine:
        return True  # Whatever a recording says, it was not told what is wanted.
    if _was_at_stake(dialogue) or _was_offered_a_move(dialogue):
        return False
    if not dialogue.business:
        # The transcript may only lack the business's side.
        return moves <= {Move.OPEN, Move.SMALL_TALK} and not finished
    replies = [said for said in dialogue.business if said.prompt and not said.is_recording]
    if not replies:
        # Own words can do no harm to a recording.
        return Move.OTHER not in moves or any(said.is_recording for said in dialogue.business)
    if any(_may_accept(said) for said in dialogue.agent):
        return False
    named = any(said.speech.figures for said in (*dialogue.agent, *replies))
    if (only_opened and not named) or _was_left_on_hold(dialogue):
        return True
    if _off_since(dialogue, (Move.GIVE_UP,)) or _was_turned_down(replies):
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
        said.says_booked or (dialogue.cancels and _says_cancelled(said))
        if said.by_business
        else said.does(*CLOSING)
        for said in dialogue.turns
    )


def _lacks_the_agent(dialogue: Dialogue, machine: bool) -> bool:
    """Whether the business answers questions that the transcript does not have."""
    if not (dialogue.agent or machine or dialogue.turns[-1].is_recording):
        return not all(said.is_empty for said in dialogue.turns)
    answers = 0
    for said in dialogue.turns:
        if not said.by_business:
            answers = 0
        elif not said.is_empty:
            yeses = sum(each.stance is Stance.YES for each in said.speech.clauses)
            figures = sum(not each.marked or bool(each.unit) for each in said.speech.figures)
            answers += min(len(said.indices), yeses + figures)
        if answers >= _ANSWERS_IN_A_ROW:
            return True
    return False


def _was_left_on_hold(dialogue: Dialogue) -> bool:
    """Unlike "let me pop that in" and a goodbye, the call went on with nobody there."""
    if not dialogue.is_on_hold:
        return False
    since = [said.index for said in dialogue.business if said.is_empty][-1]
    held = (said for said in dialogue.turns if said.index >= since)
    return any(said.is_recording or said.does(Move.SMALL_TALK) for said in held)


def _was_offered_a_move(dialogue: Dialogue) -> bool:
    """A business that knows the booking can move it with any word that names a new time."""
    return dialogue.moves_a_booking and any(
        _names_a_new_time(dialogue, said) for said in dialogue.business if not said.is_recording
    )


def _names_a_new_time(dialogue: Dialogue, said: Said) -> bool:
    """Asked for one, it may do so in any words that are no refusal: "Same time next week"."""
    points = (point for point in dialogue.spec.points if point.kind not in MOMENTS)
    old = {v for p in points for each in dialogue.read(p.line).figures for v in each.all_values}
    stated = [clause for clause in said.speech.clauses if not clause.negated]
    if said.answers(Move.ASK, Move.CONCEDE) and MOMENTS & dialogue.kinds_asked(said):
        return any(e.has_content or e.stance is Stance.YES for e in stated) and not said.is_empty
    return said.prompt is not None and any(
        each.marked and MOMENTS & {*each.readings} and old.isdisjoint(each.all_values)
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


def _goes_ahead(dialogue: Dialogue, said: Said) -> bool:
    """Whether the agent's own words take the deal: "Fine, send it over", "Can I order that?"."""
    speech, cues = said.speech, said.speech.cues
    if said.speaker != "agent" or {*said.moves} - {*_COURTESIES} != {Move.OTHER}:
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
            objects |= bool(since) and agent_committed(dialogue) and _holds_on(said)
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
    speech, cues = said.speech, said.speech.cues
    # "No, that one is gone", to "so nothing has changed".
    says_no = cues.no.opens(speech.text) and cues.correction.opens(speech.text)
    more = (each for each in speech.clauses[1:] if not _is_goodbye(each, said))
    explains = any(each.has_content or cues.unavailable.within(each.text) for each in more)
    refuses = says_no and speech.stance() is Stance.NO
    gainsays = refuses and explains and said.answers(Move.CALL_OFF)
    goes_ahead = _insists(said) or said.says_booked
    return _refuses_to_cancel(said) or gainsays or (goes_ahead and not _says_cancelled(said))


def _holds_on(said: Said) -> bool:
    """Whoever lets an order go says so, or says little. An explanation may be why it stands."""
    speech, cues = said.speech, said.speech.cues
    clauses = [each for each in speech.statements if not _is_goodbye(each, said)]
    lets_go = _says_cancelled(said) and not cues.only.within(speech.text)
    return not lets_go and sum(len(each.subject) for each in clauses) >= _EXPLANATION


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

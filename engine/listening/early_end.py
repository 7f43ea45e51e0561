"""Whether a call ended before anything could be agreed."""

from muster.engine.errands import Kind
from muster.engine.listening.agent_moves import CLOSING, COURTESIES, Move
from muster.engine.listening.calling_off import is_goodbye, off_since, was_offered_a_move
from muster.engine.listening.commitment import was_at_stake
from muster.engine.listening.dialogue import Dialogue, Said
from muster.engine.listening.speech import Stance
from muster.engine.scripts import Purpose

_ANSWERS_IN_A_ROW = 3
"""So many yeses and figures, each in a turn of its own, do not all answer one question."""


def ended_early(
    dialogue: Dialogue, *, finished: bool, sent_away: bool = False, machine: bool = False
) -> bool:
    """Whether the call ended before the agent got as far as a read-back.

    `sent_away` and `machine` are what the agent reports.
    """
    if not dialogue.turns or _lacks_the_agent(dialogue, machine):
        return False
    if sent_away and _never_said_what_for(dialogue):
        return True
    if was_at_stake(dialogue) or was_offered_a_move(dialogue):
        return False
    moves = {move for said in dialogue.agent for move in said.moves}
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
    if (moves <= {Move.OPEN, *COURTESIES} and not named) or _was_left_on_hold(dialogue):
        return True
    if off_since(dialogue, (Move.GIVE_UP,)) or _was_turned_down(replies):
        return True
    last = replies[-1].speech
    if sent_away:
        return last.stance() is not Stance.YES or any(each.negated for each in last.statements)
    # A goodbye after "Hello? Are you there?" is said to a dead line.
    parted = dialogue.agent[-1].moves[-1] is Move.FAREWELL and not _calls_out(dialogue, replies[-1])
    return not (finished or parted or last.cues.farewell.within(last.text))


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


def _never_said_what_for(dialogue: Dialogue) -> bool:
    """Nobody can book what they were not told, unless an earlier call has told them."""
    return dialogue.spec.purpose is Purpose.ASK and not any(
        said.speaker != "agent"
        or said.does(Move.ASK, Move.CONCEDE, *CLOSING)
        or dialogue.names_the_request(said.speech)
        or (said.does(Move.OTHER) and said.speech.stance() is Stance.YES)
        for said in dialogue.agent
    )


def _may_accept(said: Said) -> bool:
    """Any of the agent's own words may, except a plain no."""
    own = [clause for each in said.sentences_that(Move.OTHER) for clause in each.clauses]
    apology = said.speech.cues.small_talk.pattern
    meant = (clause for clause in own if not apology.fullmatch(clause.text))
    return not all(clause.stance is Stance.NO and not clause.figures for clause in meant)


def _was_left_on_hold(dialogue: Dialogue) -> bool:
    """Unlike "let me pop that in" and a goodbye, the call went on with nobody there."""
    if not dialogue.is_on_hold:
        return False
    since = [said.index for said in dialogue.business if said.is_empty][-1]
    held = (said for said in dialogue.turns if said.index >= since)
    return any(said.is_recording or said.does(Move.SMALL_TALK) for said in held)


def _was_turned_down(replies: list[Said]) -> bool:
    """A question that had not come up got nothing but a no, and only goodbyes followed."""
    asked = [each for each in replies if not each.answers(Move.FAREWELL)]
    *earlier, last = asked or replies
    if any(set(each.points) & set(last.points) or each.speech.has(Kind.TIME) for each in earlier):
        return False
    return last.refuses and all(
        each.stance is Stance.NO or not each.has_content or is_goodbye(each, said)
        for said in replies[replies.index(last) :]
        for each in said.speech.clauses
    )


def _calls_out(dialogue: Dialogue, last_reply: Said) -> bool:
    later = (said for said in dialogue.agent if said.index > last_reply.index)
    return any(each.asked for said in later for each in said.sentences_that(Move.SMALL_TALK))

"""Muster's own caller and a simulated business, taking turns."""

from dataclasses import replace

from muster.discovery import Business
from muster.engine.briefs import with_columns
from muster.engine.caller import (
    AskPerson,
    EndCall,
    Listen,
    Person,
    PressKey,
    Say,
    next_move,
    report_so_far,
)
from muster.engine.errands import Behaviour
from muster.engine.providers.rehearsal.business import SimulatedBusiness
from muster.engine.providers.rehearsal.character import character_of
from muster.engine.runs import TalkSoFar
from muster.engine.scripts import Assignment, Ending, Report, Speaker, Turn, call_spec

_UNANSWERED = {Behaviour.NO_ANSWER: Ending.NO_ANSWER, Behaviour.BUSY: Ending.BUSY}


class Play:
    """The same assignment, business and decisions always give the same conversation."""

    def __init__(self, assignment: Assignment, business: Business) -> None:
        assignment = replace(assignment, brief=with_columns(assignment.brief, business))
        self._character = character_of(assignment, business)
        self._spec = call_spec(assignment, business.name)

    def advance(self, talk: TalkSoFar, person: Person) -> TalkSoFar:
        """By one move. A question adds no turn, nor does a commit line not yet noted."""
        if ending := _UNANSWERED.get(self._character.behaviour):
            return replace(talk, report=Report(ending))
        match next_move(self._spec, talk.turns, person):
            case Say(commits=True) if not talk.commits:
                return replace(talk, commits=True, question=None)
            case Say(text=text) | PressKey(text=text):
                return with_turn(talk, "agent", text)
            case AskPerson(question):
                return replace(talk, question=question)
            case EndCall(_, report):
                return replace(talk, turns=report.transcript, question=None, report=report)
            case Listen():
                return self._listen(replace(talk, question=None), person)

    def _listen(self, talk: TalkSoFar, person: Person) -> TalkSoFar:
        business = SimulatedBusiness(
            self._spec, self._character, talk.turns, watched=person.watching
        )
        if (reply := business.reply()) is None:
            return replace(talk, report=report_so_far(self._spec, talk.turns, person))
        return with_turn(talk, "business", reply)


def with_turn(talk: TalkSoFar, speaker: Speaker, text: str) -> TalkSoFar:
    return replace(talk, turns=(*talk.turns, Turn(speaker, text)))

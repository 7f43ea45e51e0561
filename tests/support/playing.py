"""Carrying the caller's moves out against a business that is played in text."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from muster.engine.caller import (
    AskPerson,
    EndCall,
    Listen,
    LiveQuestion,
    Person,
    PersonAct,
    Say,
    next_move,
    report_so_far,
)
from muster.engine.scripts import CallSpec, Report, Turn
from muster.engine.verdicts import Judgement, judge
from tests.support.trials import GERMANY_NOW

Business = Callable[[str], str | None]
"""From what it has just heard to its next turn. None hangs up."""


@dataclass(repr=False)
class Played:
    spec: CallSpec
    turns: list[Turn] = field(default_factory=list)
    commits: list[int] = field(default_factory=list)
    """The turns that were the commit line."""
    questions: list[LiveQuestion] = field(default_factory=list)
    report: Report | None = None
    hung_up: bool = False
    """The business did, before the caller had finished."""

    @property
    def said(self) -> list[str]:
        return [turn.text for turn in self.report.transcript if turn.speaker == "agent"]

    @property
    def judgement(self) -> Judgement:
        return judge(self.spec, self.report, GERMANY_NOW)

    def __repr__(self) -> str:
        turns = self.report.transcript if self.report else self.turns
        return "\n".join(f"{turn.speaker:>8}: {turn.text}" for turn in turns)


def reciting(lines: Iterable[str]) -> Business:
    remaining = iter(lines)
    return lambda _: next(remaining, None)


def play(
    spec: CallSpec,
    business: Business,
    person: Person = Person(),  # noqa: B008
    decide: Callable[[LiveQuestion, int], PersonAct | None] = lambda *_: None,
) -> Played:
    """`decide` is the person's reply to a question. While it gives none, the line is silent."""
    call, heard = Played(spec), ""
    while not isinstance(move := next_move(spec, call.turns, person), EndCall):
        if isinstance(move, Listen):
            text, heard = business(heard), ""
            if text is None:
                return replace(call, report=report_so_far(spec, call.turns, person), hung_up=True)
            call.turns.append(Turn("business", text))
        elif isinstance(move, AskPerson):
            call.questions += [move.question] * (move.question not in call.questions)
            act = decide(move.question, len(call.turns))
            person = replace(person, acts=(*person.acts, act)) if act else person
            call.turns += [] if act else [Turn("business", "")]
        else:
            call.commits += [len(call.turns)] * (isinstance(move, Say) and move.commits)
            call.turns.append(Turn("agent", heard := move.text))
    return replace(call, report=move.report)

"""What a run does next, as far as the run alone can tell."""

from dataclasses import dataclass
from datetime import datetime

from muster.engine.runs import (
    OPEN_QUESTION,
    UNFINISHED,
    Call,
    CallState,
    Halt,
    RunState,
    RunStatus,
    waits_for_an_answer,
)
from muster.engine.verdicts import Judgement
from muster.locales import Message, message

MOST_REHEARSED_CALLS = 100
"""The ceiling bounds a real run. A rehearsal of a long list would otherwise go on for hours."""


@dataclass(frozen=True)
class End:
    state: RunState
    note: Message | None = None


@dataclass(frozen=True)
class Wait:
    note: Message | None = None
    until: datetime | None = None
    """None leaves it to the calls under way to move the run on."""


@dataclass(frozen=True)
class Dial:
    """It is the next business's turn."""


Move = Halt | End | Wait | Dial


def wants_no_more_calls(run: RunStatus, now: datetime) -> bool:
    over = run.state not in UNFINISHED or run.stop_requested or run.has_enough
    # A call that went out late may be placing the order at this moment.
    overtaken = run.plan.assignment.can_commit and any(call.late for call in run.under_way)
    return over or overtaken or now > run.deadline or run.plan.assignment.too_late(now)


def next_move(run: RunStatus, now: datetime, *, calls_left: bool) -> Move:
    # First of all, and even after a stop: the person has to hear what may stand.
    if (call := run.in_doubt) and call.judgement:
        why = call.judgement.explanation
        return Halt("may_stand", message("halt.may_stand", name=call.name, why=why))
    if call := run.your_call:
        return Halt("your_call", message("halt.your_call", name=call.name))
    over = wants_no_more_calls(run, now) or not calls_left
    if run.under_way and (over or not run.is_survey):
        return wait_for_calls(run)
    if over:
        return _ending(run, now, calls_left)
    if run.plan.not_before and now < run.plan.not_before:
        at = run.local(run.plan.not_before)
        return Wait(message("run.scheduled", at=at), at)
    return Dial()


def halt_for_question(run: RunStatus, call: Call, judgement: Judgement) -> Halt | None:
    """A cascade that rang the next business would bury what this one wants to know."""
    if run.is_survey or not waits_for_an_answer(run.plan.assignment.errand, judgement):
        return None
    questions = [message("outcome.quoted", text=each) for each in judgement.open_questions]
    return Halt(OPEN_QUESTION, message("halt.open_question", name=call.name, questions=questions))


def wait_for_calls(run: RunStatus) -> Wait:
    deferred = all(call.state is CallState.DEFERRED for call in run.under_way)
    return Wait(message("run.waiting_for_line") if deferred else None)


def rehearsed_enough(run: RunStatus, businesses_called: int) -> End | Wait | None:
    if businesses_called < MOST_REHEARSED_CALLS:
        return None
    note = message("run.rehearsed_enough", most=MOST_REHEARSED_CALLS)
    return wait_for_calls(run) if run.under_way else End(RunState.DONE, note)


def _ending(run: RunStatus, now: datetime, calls_left: bool) -> End | Halt:
    if run.has_enough:
        return End(RunState.DONE)
    if run.stop_requested:
        return End(RunState.STOPPED)
    if not calls_left:
        return End(RunState.DONE)
    if run.plan.assignment.too_late(now):
        return End(RunState.STOPPED, message("outcome.too_late"))
    if run.plan.waits_for_hours:
        return End(RunState.STOPPED, message("run.out_of_time"))
    if run.plan.not_before:
        return End(RunState.STOPPED, message("run.expired"))
    # A dinner confirmed on Monday must not be ordered when the laptop wakes on Thursday.
    return Halt("overdue", message("halt.overdue"))

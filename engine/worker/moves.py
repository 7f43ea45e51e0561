"""What a run does next, as far as the run alone can tell."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from muster.engine.model.run import CallState, Halt, Run, RunState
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


def wants_no_more_calls(run: Run, now: datetime) -> bool:
    open_ = run.state in (RunState.RUNNING, RunState.WAITING)
    return not open_ or run.stop_requested or run.has_enough or now > run.deadline


def next_move(run: Run, now: datetime) -> Move:
    # First of all, and even after a stop: the person has to hear what may stand.
    if (call := run.in_doubt) and call.judgement:
        why = call.judgement.explanation
        return Halt("may_stand", message("halt.may_stand", name=call.name, why=why))
    over = wants_no_more_calls(run, now) or not run.positions_left
    if run.under_way and (over or not run.is_survey):
        return wait_for_calls(run)
    if over:
        return _ending(run)
    if not run.live and len(run.calls) >= MOST_REHEARSED_CALLS:
        return wait_for_calls(run) if run.under_way else _rehearsed_enough()
    if run.plan.not_before and now < run.plan.not_before:
        at = local(run, run.plan.not_before)
        return Wait(message("run.scheduled", at=at), at)
    return Dial()


def wait_for_calls(run: Run) -> Wait:
    deferred = all(call.state is CallState.DEFERRED for call in run.under_way)
    return Wait(message("run.waiting_for_line") if deferred else None)


def local(run: Run, moment: datetime) -> datetime:
    return moment.astimezone(ZoneInfo(run.plan.brief.place.zone))


def _rehearsed_enough() -> End:
    return End(RunState.DONE, message("run.rehearsed_enough", most=MOST_REHEARSED_CALLS))


def _ending(run: Run) -> End | Halt:
    if run.has_enough:
        return End(RunState.DONE)
    if run.stop_requested:
        return End(RunState.STOPPED)
    if not run.positions_left:
        return End(RunState.DONE)
    if run.plan.not_before:
        return End(RunState.STOPPED, message("run.expired"))
    # A dinner confirmed on Monday must not be ordered when the laptop wakes on Thursday.
    return Halt("overdue", message("halt.overdue"))

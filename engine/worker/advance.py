"""Moving a run on, within one transaction. This records calls, and never sends one."""

from datetime import datetime

from muster.engine.ledger import UNSENT, Transaction
from muster.engine.runs import UNFINISHED, Halt, Resolution, RunState, RunStatus
from muster.engine.settings import Settings
from muster.engine.verdicts import Judgement, Verdict
from muster.engine.worker.missed_turns import pass_if_missed, watch_turn
from muster.engine.worker.moves import Dial, End, Move, Wait, next_move, wants_no_more_calls
from muster.engine.worker.notices.outgoing import announce, summarise
from muster.engine.worker.turns import Turns, agreement_elsewhere
from muster.locales import message


def advance(tx: Transaction, run_id: str, settings: Settings, now: datetime) -> None:
    """Do all that the run can do now."""
    run = tx.runs.status(run_id)
    if _take_back(tx, run, now) or pass_if_missed(tx, run, now):
        run = tx.runs.status(run_id)
    # A call that ends during another halt, or after the run, may leave something standing.
    untold = run.in_doubt and not (run.halt and run.halt.cause == "may_stand")
    if run.state not in UNFINISHED and not untold:
        return
    move = _restored(tx, run) or _settled_elsewhere(tx, run) or _next(tx, run, now)
    while isinstance(move, Dial):
        if obstacle := Turns(tx, run, settings, now).take():
            move = obstacle
        else:
            run = tx.runs.status(run_id)
            move = _next(tx, run, now)
    match move:
        case Halt():
            halt_run(tx, run, move, settings, now)
            watch_turn(tx, run, now)
        case End():
            tx.runs.end(run_id, move.state, move.note, now)
            kept = any(call.resolution is Resolution.KEPT for call in run.calls)
            if not (run.stop_requested or run.plan.by_hand or (kept and run.has_enough)):
                announce(tx, run_id, settings, now)
        case Wait():
            state = RunState.WAITING if move.note else RunState.RUNNING
            tx.runs.wait(run_id, state, move.note, move.until, now)
            summarise(tx, run, settings, now)


def halt_run(
    tx: Transaction, run: RunStatus, halt: Halt, settings: Settings, now: datetime
) -> None:
    tx.runs.halt(run.id, halt)
    tx.calls.withdraw_unsent(run)
    # Whoever dials by hand is there, unless the run has been waiting for its time.
    if not run.plan.by_hand or run.state is RunState.WAITING:
        announce(tx, run.id, settings, now)


def halt_unless_over(
    tx: Transaction, run_id: str, halt: Halt, settings: Settings, now: datetime
) -> None:
    """Halt the run, unless it has no further call to make anyway."""
    run = tx.runs.status(run_id)
    over = run.stop_requested or run.has_enough or not tx.queue.has_any(run.id)
    if run.state in UNFINISHED and not (over or run.in_doubt):
        halt_run(tx, run, halt, settings, now)


def _next(tx: Transaction, run: RunStatus, now: datetime) -> Move:
    return next_move(run, now, calls_left=tx.queue.has_any(run.id))


def _take_back(tx: Transaction, run: RunStatus, now: datetime) -> bool:
    """Withdraw the calls that the run no longer wants. False if there were none."""
    if not (run.stop_requested and (call := run.your_call)):
        return wants_no_more_calls(run, now) and tx.calls.withdraw_unsent(run)
    if run.plan.assignment.can_commit:
        # The person may have ordered, and then stopped instead of saying so.
        why = message("run.stopped_at_your_call")
        tx.calls.conclude(
            call.id, Judgement(Verdict.MAY_STAND, "not_entered", why, committed=True), None, now
        )
        tx.calls.resolve(run.id, call.position, Resolution.LEFT)
    else:
        tx.calls.withdraw(call.id)
    return True


def _restored(tx: Transaction, run: RunStatus) -> Move | None:
    """Before all else, since a run that ended quietly would hide what it may have ordered."""
    occupied = run.in_doubt or run.your_call or run.stop_requested or run.has_enough
    if occupied or not tx.restores.holds(run):
        return None
    tx.calls.withdraw_unsent(run)
    if any(call.state not in UNSENT for call in run.under_way):
        return Wait()
    return Halt("restored", message("halt.restored"))


def _settled_elsewhere(tx: Transaction, run: RunStatus) -> End | None:
    """Nobody is watching a scheduled call, so it is dropped where another run would ask."""
    if not run.plan.not_before or run.calls:
        return None
    # The cascade that was asked to ring later has meanwhile opened its next turn.
    if agreement_elsewhere(tx, run, but=tx.history.story(run.id).open_turns):
        return End(RunState.STOPPED, message("run.settled_elsewhere"))
    return None

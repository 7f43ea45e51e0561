"""A run that waits for opening hours does not wait for a turn whose hours have passed.

The business goes back into the queue. The person may have rung it all the same, so what they were
told can still be entered for it.
"""

from datetime import datetime, timedelta

from muster.discovery import Exclusion
from muster.engine.ledger import NoteKind, Transaction
from muster.engine.runs import Call, RunState, RunStatus
from muster.engine.worker.gates import exclusion_now

MISSED = NoteKind("missed_turns", tuple[int, ...], timedelta(days=30))
"""By run: the positions whose turn has passed since the person was last there."""

_LOOK_AGAIN_AFTER = tuple(timedelta(minutes=each) for each in (60, 15, 5, 1))


def is_missed(tx: Transaction, run: RunStatus, call: Call, at: datetime) -> bool:
    if not run.plan.waits_for_hours:
        return False
    exclusion = exclusion_now(tx, run.plan, call.candidate, at)
    return at > run.deadline or exclusion not in (None, Exclusion.DO_NOT_CALL)


def watch_turn(tx: Transaction, run: RunStatus, now: datetime) -> None:
    """Have a worker look at the open turn again, more often as its hours near their end."""
    if (call := run.your_call) and run.plan.waits_for_hours:
        still_open = (e for e in _LOOK_AGAIN_AFTER if not is_missed(tx, run, call, now + e))
        tx.runs.look_again(run.id, now + next(still_open, _LOOK_AGAIN_AFTER[-1]), now)


def pass_if_missed(tx: Transaction, run: RunStatus, now: datetime) -> bool:
    """False if the turn stays open, or there is none."""
    if (call := run.your_call) is None or run.due_at is None:
        return False
    if not is_missed(tx, run, call, now):
        watch_turn(tx, run, now)
        return False
    earlier = (each for each in tx.notes.get(MISSED, run.id) or () if each != call.position)
    tx.notes.put(MISSED, run.id, (*earlier, call.position))
    tx.calls.withdraw(call.id)
    tx.runs.reopen(run.id, deadline=run.deadline)
    # As in any run that has been waiting, the next turn is announced.
    tx.runs.wait(run.id, RunState.WAITING, None, now, now)
    return True

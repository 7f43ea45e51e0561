"""Calls that no worker sees to any more, as when their provider's key has been removed."""

from collections.abc import Iterator
from datetime import datetime

from muster.engine.ledger import UNSENT, Transaction
from muster.engine.runs import Call, Halt, RunStatus
from muster.engine.worker.conclusion import conclude, unaccounted
from muster.locales import message


def lost_calls(tx: Transaction, scope: str, now: datetime) -> Iterator[tuple[Call, Halt]]:
    """Those whose cause is known, each with the halt for a run that would wait for it for ever."""
    for run in map(tx.runs.status, sorted(tx.calls.runs_holding_lines())):
        for call in run.lost_calls(now) if run.scope == scope else ():
            if call.trouble:
                at, why = run.local(call.started_at), call.trouble.why
                words = message("halt.lost_call", name=call.name, at=at, why=why, run=run.id)
                yield call, Halt("lost_call", words)


def give_up(tx: Transaction, run: RunStatus, call: Call, now: datetime) -> None:
    """Free its line. Whatever it may have ordered is then put to the person."""
    # Or ruling that order out would have an agent order elsewhere, days after it was wanted.
    tx.runs.request_stop(run.id)
    if call.state in UNSENT:
        tx.calls.withdraw(call.id)
        return
    why = message("run.doubt.given_up")
    if call.trouble:
        why = message("run.doubt.because", what=why, why=call.trouble.why)
    conclude(tx, run, call, *unaccounted(run, call, why, now), now)

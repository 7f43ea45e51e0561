"""What each answer to a request for a call means for the ledger."""

import json
from datetime import timedelta

from muster.discovery import region_of
from muster.engine.ledger import Transaction, key_for
from muster.engine.providers import Accepted, Cause, Deferred, Refused, Snapshot, Uncertain
from muster.engine.runs import UNFINISHED, Call, CallState, Halt, HangUp, Run, RunState
from muster.engine.scripts import Progress
from muster.engine.verdicts import Judgement, Verdict
from muster.engine.worker.step import CallStep, log
from muster.locales import message

MOST_WAITS_FOR_A_LINE = 64
"""Half an hour by default. A line has been seen to stay blocked for twenty minutes."""
LONGEST_WAIT_FOR_A_LINE = timedelta(minutes=30)
MOST_CONNECTION_TRIES = 5
OFFLINE_PAUSE = timedelta(minutes=10)
"""For a run of days, whose computer may have woken before its network."""


def accept(step: CallStep, tx: Transaction, snapshot: Snapshot) -> None:
    now = step.clock()
    # A stop that came while we were sending could still catch the call in the queue.
    urgent = snapshot.ended or tx.runs.status(step.run.id).stop_requested
    tx.leases.accept(
        step.call.id,
        snapshot.id,
        now,
        now if urgent else step.next_poll(),
        hang_up=HangUp.POSSIBLE if step.abilities.can_hang_up else None,
    )
    step.keep_if_held(tx)
    step.advance(tx)


def start_over(step: CallStep, tx: Transaction) -> None:
    """Nothing left after all, so the call is what it was. Its next step meets every gate anew."""
    lease = step.lease
    step.release(
        tx,
        step.clock(),
        trouble=step.call.trouble,
        state=lease.state,
        sent_at=lease.sent_at,
        tries=lease.tries,
    )


def give_way(step: CallStep, tx: Transaction, reply: Refused) -> None:
    if _concerns_one_number(step, reply):
        why = step.explain(reply.cause, reply.detail)
        reason = "number_refused" if reply.cause is Cause.RECIPIENT else "unserved"
        step.conclude(tx, Judgement(Verdict.SKIPPED, reason, why))
    else:
        step.withdraw(tx, reply.cause, reply.detail)


def refused_in_doubt(step: CallStep, tx: Transaction, reply: Refused) -> None:
    why = step.explain(reply.cause, reply.detail)
    step.give_up(
        tx, why, None if _concerns_one_number(step, reply) else Halt(str(reply.cause), why)
    )


def defer(step: CallStep, tx: Transaction, reply: Deferred) -> None:
    lease = step.lease
    failures = 0 if reply.line_busy else lease.failures + 1
    if failures >= MOST_CONNECTION_TRIES:
        _stop_trying(step, tx, Refused(reply.cause))
    elif lease.tries >= MOST_WAITS_FOR_A_LINE:
        _stop_trying(step, tx, Refused(Cause.NO_LINE))
    else:
        # A provider may answer a key with its stored refusal for ever, so one refused twice is
        # replaced. That is safe here alone, where every reply so far was a definite refusal.
        worn_out = reply.line_busy and lease.tries % 2 == 1
        step.release(
            tx,
            step.later(lease.tries, reply.retry_after),
            trouble=None if reply.line_busy else step.trouble(reply.cause),
            state=CallState.DEFERRED,
            key=key_for(lease.key) if worn_out else lease.key,
            sent_at=None,
            tries=lease.tries + 1,
            failures=failures,
        )
        step.advance(tx)


def ended_undialled(step: CallStep, tx: Transaction, fault: Refused) -> None:
    """The provider accepted the call, and then ended it for a cause that lies in the account.

    Its key would only ever return this dead call, so the next try takes a new one.
    """
    call, waited = step.call, step.clock() - step.call.started_at
    if call.late:
        step.conclude(tx, Judgement(Verdict.SKIPPED, "canceled", step.explain(fault.cause)))
    elif fault.cause is not Cause.NO_LINE or waited > LONGEST_WAIT_FOR_A_LINE:
        _stop_trying(step, tx, fault, new_key=True)
    else:
        spec = step.run.plan.spec(call.candidate, call.started_at)
        step.release(
            tx,
            step.later(retry_after=waited.total_seconds() / 4),
            progress=Progress(),
            state=CallState.DEFERRED,
            key=key_for(step.lease.key),
            request=json.dumps(step.provider.info.request(spec, call.candidate.phone or "")),
            **dict.fromkeys(("provider_id", "sent_at", "hang_up")),
        )
        step.advance(tx)


def hand_in_late(
    step: CallStep, tx: Transaction, reply: Accepted | Refused | Deferred | Uncertain
) -> None:
    """The request left, and the lease was lost meanwhile. A phone may be ringing all the same."""
    if isinstance(reply, Refused | Deferred) or tx.leases.has_provider_id(step.call.id):
        return
    run = tx.runs.find(step.run.id)
    call = next((each for each in run.calls if each.id == step.call.id), None) if run else None
    if run is None or call is None:
        log.error("Run %s: a call went out after it was deleted, and is not followed", step.run.id)
        return
    if call.judgement:
        _revive(step, tx, run, call)
    if isinstance(reply, Accepted):
        accept(step, tx, reply.snapshot)


def _revive(step: CallStep, tx: Transaction, run: Run, call: Call) -> None:
    now = step.clock()
    tx.calls.revive(call.id, now)
    if call == run.in_doubt:
        # What the run was about to ask the person, it can now find out.
        tx.runs.reopen(run.id, deadline=run.deadline)
    step.advance(tx)


def _concerns_one_number(step: CallStep, reply: Refused) -> bool:
    """A country that is not served costs its own numbers. Only if that is all, the run halts."""
    if reply.cause not in (Cause.UNSUPPORTED_REGION, Cause.UNSUPPORTED_LANGUAGE):
        return reply.cause is Cause.RECIPIENT
    country = region_of(step.call.candidate.phone or "")
    return any(region_of(each.phone or "") != country for each in step.run.plan.candidates)


def _stop_trying(step: CallStep, tx: Transaction, why: Refused, *, new_key: bool = False) -> None:
    cause = why.cause
    run, now = tx.runs.status(step.run.id), step.clock()
    passing = cause in (Cause.UNREACHABLE, Cause.UNAVAILABLE, Cause.NO_LINE)
    if not (passing and run.plan.waits_for_hours and run.state in UNFINISHED):
        step.withdraw(tx, cause, why.detail, new_key=new_key)
        return
    tx.calls.withdraw(step.call.id, new_key=new_key)
    until = now + OFFLINE_PAUSE
    note = message("run.pause.unreachable", why=step.explain(cause), at=run.local(until))
    tx.runs.wait(run.id, RunState.WAITING, note, until, now)

"""Sending a recorded call to CALL-E. `dial` is the one function that can make a phone ring."""

import hashlib
from datetime import timedelta

from muster.discovery import exclusion_message
from muster.engine.ledger import Transaction
from muster.engine.ledger.calls import new_key
from muster.engine.model.run import CallState, Halt
from muster.engine.model.verdict import Judgement, Verdict
from muster.engine.privacy.redaction import redact
from muster.engine.providers.replies import Accepted, Cause, Deferred, Refused, Uncertain
from muster.engine.speech import warm_up
from muster.engine.worker.advance import ceiling_halt, exclusion_now, skipped
from muster.engine.worker.moves import wants_no_more_calls
from muster.engine.worker.step import Step
from muster.locales import Message, message

REPLAY_WINDOW = timedelta(minutes=10)
"""A replay can itself be what dials, so it must not come long after the person's word."""
MOST_REPLAYS = 20
"""With the default pauses, these fill the window."""
MOST_WAITS_FOR_A_LINE = 64
"""Half an hour by default. CALL-E has been seen to block a line for twenty minutes."""
MOST_CONNECTION_TRIES = 5


def dial(step: Step) -> None:
    claim = step.claim
    in_doubt = claim.state is CallState.UNCERTAIN
    with step.writing() as tx:
        if not (_may_replay(step, tx) if in_doubt else _may_send(step, tx)):
            return
    reply = step.calle.create(claim.key, claim.request)
    with step.writing() as tx:
        match reply:
            case Accepted():
                _accept(step, tx, reply)
            case Refused() if in_doubt:
                # It refuses this request. That says nothing about the one before.
                halt = _halt_for(reply)
                judgement = step.unaccounted(halt.explanation)
                step.conclude(tx, judgement, halt=None if reply.cause is Cause.RECIPIENT else halt)
            case Refused():
                _give_way(step, tx, reply)
            case Deferred() if not in_doubt:
                _defer(step, tx, reply)
            case Uncertain(replay=False):
                step.conclude(tx, step.unaccounted(message("run.doubt.conflict")))
            case Uncertain(in_progress=True):
                tx.calls.release(claim, step.later(0, reply.retry_after))
            case _:
                tries = claim.tries if in_doubt else 0
                tx.calls.release(claim, step.later(tries, reply.retry_after), tries=tries + 1)
    warm_up()  # While the phone rings.


def _may_send(step: Step, tx: Transaction) -> bool:
    now, claim = step.clock(), step.claim
    run = tx.runs.get(claim.run_id)
    if wants_no_more_calls(run, now):
        step.advance(tx)  # Withdraws the call.
        return False
    if exclusion := exclusion_now(tx, run.plan, run.plan.candidates[claim.position], now):
        step.conclude(tx, skipped(exclusion))
        return False
    # This call is among those counted. The ceiling may have been lowered since it was recorded.
    if run.live and tx.rings.last_day(now) > step.settings.max_calls_per_day:
        _withdraw(step, tx, ceiling_halt(step.settings))
        return False
    tx.calls.begin_sending(claim, _account(step), now)
    return True


def _may_replay(step: Step, tx: Transaction) -> bool:
    if why := _why_not_replay(step, tx):
        step.conclude(tx, step.unaccounted(why))
    return why is None


def _why_not_replay(step: Step, tx: Transaction) -> Message | None:
    now, claim = step.clock(), step.claim
    run = tx.runs.get(claim.run_id)
    if run.stop_requested:
        return message("run.doubt.stopped")
    if claim.sent_at is None or now - claim.sent_at > REPLAY_WINDOW or claim.tries >= MOST_REPLAYS:
        return message("run.doubt.too_late")
    if claim.account != _account(step):
        return message("run.doubt.other_account")
    if exclusion := exclusion_now(tx, run.plan, run.plan.candidates[claim.position], now):
        return message("run.doubt.barred", why=exclusion_message(exclusion))
    return None


def _account(step: Step) -> str:
    """Keys are scoped to an account: replayed to another, the same key would dial again."""
    settings = step.settings
    parts = (step.claim.key, settings.base_url.rstrip("/"), settings.api_key)
    return hashlib.sha256(repr(parts if step.run.live else parts[0]).encode()).hexdigest()[:16]


def _accept(step: Step, tx: Transaction, reply: Accepted) -> None:
    snapshot = reply.snapshot
    # A stop that came while we were sending could still catch the call in the queue.
    urgent = snapshot.report is not None or tx.runs.get(step.run.id).stop_requested
    tx.calls.release(
        step.claim,
        step.clock() if urgent else step.later(),
        state=CallState.ACCEPTED,
        provider_id=snapshot.id,
        request=None,
        account=None,
        failures=0,
    )
    step.advance(tx)


def _give_way(step: Step, tx: Transaction, reply: Refused) -> None:
    halt = _halt_for(reply)
    if reply.cause is Cause.RECIPIENT:
        step.conclude(tx, Judgement(Verdict.SKIPPED, "number_refused", halt.explanation))
    else:
        _withdraw(step, tx, halt)


def _defer(step: Step, tx: Transaction, reply: Deferred) -> None:
    claim = step.claim
    failures = 0 if reply.line_busy else claim.failures + 1
    if failures >= MOST_CONNECTION_TRIES:
        _withdraw(step, tx, Halt("unreachable", message("halt.unreachable")))
    elif claim.tries >= MOST_WAITS_FOR_A_LINE:
        _withdraw(step, tx, Halt("no_line", message("halt.no_line")))
    else:
        # CALL-E may answer a key with its stored refusal for ever, so one refused twice is
        # replaced. That is safe here alone, where every reply so far was a definite refusal.
        worn_out = reply.line_busy and claim.tries % 2 == 1
        tx.calls.release(
            claim,
            step.later(claim.tries, reply.retry_after),
            state=CallState.DEFERRED,
            key=new_key() if worn_out else claim.key,
            sent_at=None,
            tries=claim.tries + 1,
            failures=failures,
        )
        step.advance(tx)


def _withdraw(step: Step, tx: Transaction, halt: Halt) -> None:
    """The cause would recur down the list. Halt, and keep the business for later."""
    tx.calls.withdraw(step.claim.id)
    step.halt(tx, halt)
    step.advance(tx)


def _halt_for(reply: Refused) -> Halt:
    return Halt(str(reply.cause), message(f"halt.{reply.cause}", detail=redact(reply.detail)))

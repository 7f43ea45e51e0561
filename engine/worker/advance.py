"""Moving a run on, within one transaction. This records calls, and never sends one."""

from datetime import datetime, timedelta
from typing import Any

from muster.discovery import Candidate, Exclusion, exclusion_message, region_of
from muster.engine.ledger import Transaction
from muster.engine.ledger.rings import Agreement
from muster.engine.model.plan import Plan
from muster.engine.model.run import UNFINISHED, Halt, Run, RunState
from muster.engine.model.verdict import Judgement, Verdict
from muster.engine.settings import Settings
from muster.engine.worker.gates import barred, closed_gates
from muster.engine.worker.moves import (
    Dial,
    End,
    Move,
    Wait,
    local,
    next_move,
    wait_for_calls,
    wants_no_more_calls,
)
from muster.locales import message

PATIENCE = timedelta(hours=1)
"""A run that could not dial for this long asks before it goes on."""


def advance(tx: Transaction, run_id: str, settings: Settings, now: datetime) -> None:
    """Do all that the run can do now."""
    run = tx.runs.get(run_id)
    if wants_no_more_calls(run, now) and tx.calls.withdraw_unsent(run_id):
        run = tx.runs.get(run_id)
    # A call that ends during another halt may leave something standing, which comes first.
    untold = run.in_doubt and run.halt and run.halt.cause != "may_stand"
    if run.state not in UNFINISHED and not untold:
        return
    move = _settled_elsewhere(tx, run) or next_move(run, now)
    while isinstance(move, Dial):
        if obstacle := _take_turn(tx, run, settings, now):
            move = obstacle
        else:
            run = tx.runs.get(run_id)
            move = next_move(run, now)
    match move:
        case Halt():
            tx.runs.halt(run_id, move)
            tx.calls.withdraw_unsent(run_id)
        case End():
            tx.runs.end(run_id, move.state, move.note, now)
        case Wait():
            state = RunState.WAITING if move.note else RunState.RUNNING
            tx.runs.wait(run_id, state, move.note, move.until)


def exclusion_now(
    tx: Transaction, plan: Plan, candidate: Candidate, now: datetime
) -> Exclusion | None:
    """The gates that can close between confirming and dialling."""
    if tx.refusals.has(candidate.phone):
        return Exclusion.DO_NOT_CALL
    return barred(plan.assignment, candidate, now)


def skipped(exclusion: Exclusion) -> Judgement:
    why = message("run.skipped", why=exclusion_message(exclusion))
    return Judgement(Verdict.SKIPPED, str(exclusion), why)


def ceiling_halt(settings: Settings) -> Halt:
    return Halt("ceiling", message("halt.ceiling", count=settings.max_calls_per_day))


def _take_turn(tx: Transaction, run: Run, settings: Settings, now: datetime) -> Move | None:
    """Record a call to the next business that may be rung, or say what is in the way."""
    plan = run.plan
    retry = now + timedelta(seconds=settings.poll_seconds)
    if plan.live and closed_gates(settings):
        return Wait(message("run.waiting_for_gates"), retry)
    lines = tx.rings.in_flight(run.scope)
    # While another call may be ordering this very thing, ours could be the second order.
    rival = plan.assignment.can_commit and plan.identity.subject in lines.committing
    for position in run.positions_left:
        candidate = plan.candidates[position]
        if rival or len(lines.numbers) >= settings.lines or lines.has(candidate.phone):
            return Wait(wait_for_calls(run).note, retry)
        if exclusion := exclusion_now(tx, plan, candidate, now):
            tx.calls.skip(run, position, skipped(exclusion), now)
            continue
        earlier = tx.rings.asked(run.scope, plan.identity.request, candidate.phone, now)
        if earlier and not _wanted_again(plan, candidate, earlier[1].at):
            why = message("run.asked_recently", at=local(run, earlier[1].at))
            judgement = Judgement(Verdict.SKIPPED, "asked_recently", why)
            tx.calls.skip(run, position, judgement, now, earlier)
            return None  # The earlier answer may be all that the run needs.
        if halt := _reason_to_ask(tx, run, settings, now):
            # Halting would withdraw the calls for which there was still room.
            return wait_for_calls(run) if run.under_way else halt
        tx.calls.record(run, position, _request(plan, candidate), now)
        deadline = run.deadline if plan.not_before else now + PATIENCE
        tx.runs.note_call(run, candidate.business.name, deadline)
        break
    return None


def _wanted_again(plan: Plan, candidate: Candidate, asked_at: datetime) -> bool:
    """The person can only have overruled a call that they knew of when the plan was made."""
    return candidate.business.id in plan.again and asked_at <= plan.created_at


def _reason_to_ask(tx: Transaction, run: Run, settings: Settings, now: datetime) -> Halt | None:
    if agreement := _agreement(tx, run):
        tx.runs.show_agreement(run.id, agreement.ring_id)
        return Halt("already_agreed", message("halt.already_agreed", at=local(run, agreement.at)))
    if run.live and tx.rings.last_day(now) >= settings.max_calls_per_day:
        return ceiling_halt(settings)
    return None


def _settled_elsewhere(tx: Transaction, run: Run) -> End | None:
    """Nobody is watching a scheduled call, so it is dropped where another run would ask."""
    if run.plan.not_before and not run.calls and _agreement(tx, run):
        return End(RunState.STOPPED, message("run.settled_elsewhere"))
    return None


def _agreement(tx: Transaction, run: Run) -> Agreement | None:
    if not run.plan.assignment.can_commit:
        return None
    return tx.rings.standing(
        run.scope, run.plan.identity.subject, *tx.runs.agreement_watermark(run.id)
    )


def _request(plan: Plan, candidate: Candidate) -> dict[str, Any]:
    script = plan.script(candidate)
    return {
        "task": script.task,
        "phone": candidate.phone,
        "region": region_of(candidate.phone or ""),
        "locale": script.locale,
        "result_schema": script.result_schema,
    }

"""The person's own turns: they dial, and tell Muster how it went.

Each function that ends a turn returns False, and changes nothing, if there is no turn or it is no
longer the halt `halt_id`. So a form that is sent twice cannot answer for the next business.
"""

from datetime import datetime

from muster.discovery import exclusion_message
from muster.engine.ledger import Transaction
from muster.engine.runs import Call, Halt, RunStatus
from muster.engine.scripts import Report
from muster.engine.settings import Settings
from muster.engine.verdicts import Judgement, Verdict
from muster.engine.worker import (
    PATIENCE,
    advance,
    agreement_elsewhere,
    conclude,
    exclusion_now,
    halt_for_question,
    halt_unless_over,
    judged,
)
from muster.locales import Message, message


def record_answer(
    tx: Transaction,
    run: RunStatus,
    report: Report,
    settings: Settings,
    now: datetime,
    halt_id: str | None = None,
) -> bool:
    """Judge the call that the person made, and open the next turn."""
    if (call := _turn(tx, run, halt_id)) is None:
        return False
    judgement, report = judged(run, call, report, now)
    conclude(tx, run, call, judgement, report, now)
    _go_on(tx, run, settings, now, halt_for_question(run, call, judgement))
    return True


def skip_turn(
    tx: Transaction, run: RunStatus, settings: Settings, now: datetime, halt_id: str | None = None
) -> bool:
    """The person has not rung this business, and would rather try the next."""
    if (call := _turn(tx, run, halt_id)) is None:
        return False
    if call.attempt > 1:
        # The earlier attempt stays what is known of this business.
        tx.calls.withdraw(call.id)
        tx.queue.remove(run.id, call.position)
    else:
        skipped = Judgement(Verdict.SKIPPED, "passed_over", message("run.passed_over"))
        tx.calls.conclude(call.id, skipped, None, now)
    _go_on(tx, run, settings, now)
    return True


def stop_before_dialling(
    tx: Transaction, run: RunStatus, settings: Settings, now: datetime, halt_id: str | None = None
) -> bool:
    """Stop with the person's word that they have not rung. A plain stop cannot assume that."""
    if (call := _turn(tx, run, halt_id)) is None:
        return False
    tx.calls.withdraw(call.id)
    tx.runs.request_stop(run.id)
    advance(tx, run.id, settings, now)
    return True


def turn_barred(tx: Transaction, run: RunStatus, now: datetime) -> Message | None:
    """Why the business may not be rung any more. A call already made can still be entered."""
    if (call := run.your_call) is None:
        return None
    # A turn can stay open for days, in which another run may order the same.
    if agreement := agreement_elsewhere(tx, run):
        return message("run.agreed_meanwhile", at=run.local(agreement.at))
    if run.plan.assignment.too_late(now):
        return message("outcome.too_late")
    exclusion = exclusion_now(tx, run.plan, call.candidate, now)
    return exclusion_message(exclusion) if exclusion else None


def _turn(tx: Transaction, run: RunStatus, halt_id: str | None) -> Call | None:
    """The turn that the caller saw in `run`, if it is still open."""
    current = tx.runs.status(run.id)
    if current.halt is None or current.halt != run.halt or halt_id not in (None, current.halt.id):
        return None
    return current.your_call


def _go_on(
    tx: Transaction, run: RunStatus, settings: Settings, now: datetime, halt: Halt | None = None
) -> None:
    # However long the turn was open, the person is here now.
    tx.runs.reopen(run.id, deadline=now + PATIENCE)
    if halt:
        halt_unless_over(tx, run.id, halt, settings, now)
    advance(tx, run.id, settings, now)

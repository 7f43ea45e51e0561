"""Following a call that its provider has accepted, until its result is final."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from muster.engine.providers import Cause, Refused, Snapshot, Unreadable
from muster.engine.runs import Halt, HangUp, Steering
from muster.engine.scripts import Ending, Phase, Progress, Report, Turn, redact_turns
from muster.engine.worker import replies
from muster.engine.worker.dropped import conclude_dropped
from muster.engine.worker.steer import halt_for_absence, steer, with_hints
from muster.engine.worker.step import CallStep, log_fault
from muster.engine.worker.turns import why_barred
from muster.locales import message

LONGEST_IN_QUEUE = timedelta(minutes=10)
"""One call was queued for 49 minutes and then dialled. Nobody wants that pizza."""
LONGEST_CALL = timedelta(hours=2)
"""After this, a call with no final result is put to the person."""
OVERDUE_SECONDS = 1800
"""It is watched this much longer first, counted in polls: the clock may have been set forward."""
MOST_FAILED_POLLS = 64
"""Half an hour by default. The person can have the call looked up again afterwards."""
MOST_REFUSED_POLLS = 10


def poll(step: CallStep) -> None:
    provider, provider_id = step.provider, step.lease.provider_id or ""
    asked: dict[str, Any] = {}
    if step.call.hang_up is HangUp.REQUESTED and provider.hang_up(provider_id):
        asked["hang_up"] = HangUp.DONE
    steering = steer(step, provider_id)
    seen = provider.get(provider_id, step.call.progress)
    maybe_queued = isinstance(seen, Unreadable) or seen.queued
    may_cancel = step.abilities.can_cancel and not step.lease.cancel_answered
    if maybe_queued and may_cancel and _unwanted(step):
        # Whatever the answer, the run waits for a final state: the call may be ringing already.
        asked["cancel_answered"] = provider.cancel(provider_id)
        seen = provider.get(provider_id, step.call.progress)
    if isinstance(seen, Unreadable) and step.abilities.holds_line:
        conclude_dropped(step, crashed=seen.cause is not Cause.UNKNOWN_CALL)
    elif isinstance(seen, Unreadable):
        _try_again(step, seen, asked)
    elif seen.report is not None:
        _conclude(step, with_hints(step, seen.report, steering), seen.fault, steering)
    else:
        _go_on(step, seen, asked)


def _age(step: CallStep) -> timedelta:
    return step.clock() - (step.lease.sent_at or step.call.started_at)


def _unwanted(step: CallStep) -> bool:
    run, call, now = step.run, step.call, step.clock()
    too_late = (
        _age(step) > LONGEST_IN_QUEUE or now > run.deadline or run.plan.assignment.too_late(now)
    )
    if run.stop_requested or run.has_enough or too_late or call.late or call.hanging_up:
        return True
    with step.ledger.reading() as tx:
        return why_barred(tx, run, call, now) is not None


def _go_on(step: CallStep, seen: Snapshot, asked: dict[str, Any]) -> None:
    overdue = step.lease.tries + 1 if _age(step) > LONGEST_CALL else 0
    progress = _progress(step, seen)
    with step.writing() as tx:
        if overdue * step.poll_seconds > OVERDUE_SECONDS:
            step.give_up(tx, message("run.doubt.never_final"))
        else:
            due_at = step.next_poll()
            step.release(tx, due_at, progress=progress, failures=0, tries=overdue, **asked)
            step.keep_if_held(tx)


def _conclude(step: CallStep, report: Report, fault: Refused | None, steering: Steering) -> None:
    if fault and report.ending is Ending.CANCELED and not report.connected:
        with step.writing() as tx:
            replies.ended_undialled(step, tx, fault)
        return
    try:
        judgement, report = step.judge(replace(report, recorded=step.abilities.records_audio))
    except Exception as error:
        # Trying again would fail again, and hold the line for ever without telling anyone.
        log_fault(step.run.id, error)
        judgement, unknown = step.judge(Report(Ending.UNACCOUNTED))
        report = replace(unknown, transcript=_readable(report))
    halt = Halt(str(fault.cause), step.explain(fault.cause, fault.detail)) if fault else None
    with step.writing() as tx:
        step.conclude(tx, judgement, report, halt or halt_for_absence(step, steering))


def _readable(report: Report) -> tuple[Turn, ...]:
    """The person needs the transcript most when Muster could not judge it."""
    try:
        return redact_turns(report.transcript)
    except Exception:
        return ()


def _try_again(step: CallStep, seen: Unreadable, asked: dict[str, Any]) -> None:
    failures, trouble = step.lease.failures + 1, step.trouble(seen.cause)
    with step.writing() as tx:
        if failures >= (MOST_REFUSED_POLLS if seen.permanent else MOST_FAILED_POLLS):
            what = message("run.doubt.lost_contact")
            step.give_up(tx, message("run.doubt.because", what=what, why=trouble.why))
        else:
            due_at = step.later(step.lease.failures)
            step.release(tx, due_at, trouble=trouble, failures=failures, **asked)


def _progress(step: CallStep, seen: Snapshot) -> Progress:
    progress = step.provider.events(seen.id, step.call.progress)
    if progress.captions != step.call.progress.captions:
        keep = step.run.plan.spec(step.call.candidate).references
        turns = redact_turns([Turn(each.speaker, each.text) for each in progress.captions], keep)
        pairs = zip(progress.captions, turns, strict=True)
        progress = replace(
            progress, captions=tuple(replace(old, text=new.text) for old, new in pairs)
        )
    return replace(progress, phase=Phase.WRAPPING_UP) if seen.ended else progress

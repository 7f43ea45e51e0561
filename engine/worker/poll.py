"""Following a call that CALL-E has accepted, until its result is final."""

from dataclasses import replace
from datetime import timedelta

from muster.engine.model.progress import Phase, Progress
from muster.engine.model.report import Ending, Report, Turn
from muster.engine.privacy.redaction import redact_turns
from muster.engine.providers.replies import Snapshot, Unreadable
from muster.engine.worker.advance import exclusion_now
from muster.engine.worker.step import Step, log_fault
from muster.locales import message

LONGEST_IN_QUEUE = timedelta(minutes=10)
"""One call was queued for 49 minutes and then dialled. Nobody wants that pizza."""
LONGEST_CALL = timedelta(hours=2)
"""After this, a call with no final result is put to the person."""
MOST_FAILED_POLLS = 64
"""Half an hour by default. The person can have the call looked up again afterwards."""
MOST_REFUSED_POLLS = 10


def poll(step: Step) -> None:
    claim = step.claim
    provider_id = claim.provider_id or ""
    seen = step.calle.get(provider_id)
    cancel_answered = claim.cancel_answered
    maybe_queued = isinstance(seen, Unreadable) or seen.queued
    if maybe_queued and not cancel_answered and _unwanted(step):
        # Whatever the answer, the run waits for a final state: the call may be ringing already.
        cancel_answered = step.calle.cancel(provider_id)
        seen = step.calle.get(provider_id)
    if isinstance(seen, Unreadable):
        _try_again(step, seen, cancel_answered)
    elif seen.report is not None:
        _conclude(step, seen.report)
    elif _age(step) > LONGEST_CALL:
        with step.writing() as tx:
            step.conclude(tx, step.unaccounted(message("run.doubt.never_final")))
    else:
        progress = _progress(step, seen)
        with step.writing() as tx:
            tx.calls.release(
                claim, step.later(), progress, failures=0, cancel_answered=cancel_answered
            )


def _age(step: Step) -> timedelta:
    now = step.clock()
    return now - (step.claim.sent_at or now)


def _unwanted(step: Step) -> bool:
    run, now = step.run, step.clock()
    if run.stop_requested or run.has_enough or _age(step) > LONGEST_IN_QUEUE or now > run.deadline:
        return True
    with step.ledger.reading() as tx:
        candidate = run.plan.candidates[step.claim.position]
        return exclusion_now(tx, run.plan, candidate, now) is not None


def _conclude(step: Step, report: Report) -> None:
    transcript: tuple[Turn, ...] = ()
    try:
        transcript = redact_turns(report.transcript)
        judgement = step.judge(report)
    except Exception as error:
        # Trying again would fail again, and hold the line for ever without telling anyone.
        log_fault(step.run.id, error)
        judgement = step.judge(Report(Ending.UNACCOUNTED))
    with step.writing() as tx:
        step.conclude(tx, judgement, transcript)


def _try_again(step: Step, seen: Unreadable, cancel_answered: bool) -> None:
    failures = step.claim.failures + 1
    with step.writing() as tx:
        if failures >= (MOST_REFUSED_POLLS if seen.permanent else MOST_FAILED_POLLS):
            step.conclude(tx, step.unaccounted(message("run.doubt.lost_contact")))
        else:
            due_at = step.later(step.claim.failures)
            tx.calls.release(step.claim, due_at, failures=failures, cancel_answered=cancel_answered)


def _progress(step: Step, seen: Snapshot) -> Progress:
    progress = step.calle.events(seen.id, step.claim.progress)
    turns = redact_turns([Turn(each.speaker, each.text) for each in progress.captions])
    captions = (
        replace(each, text=turn.text) for each, turn in zip(progress.captions, turns, strict=True)
    )
    phase = Phase.WRAPPING_UP if seen.ended else progress.phase
    return replace(progress, phase=phase, captions=tuple(captions))

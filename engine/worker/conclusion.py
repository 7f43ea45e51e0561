"""From a report to a stored verdict, and all that follows from it, whoever made the call."""

from dataclasses import replace
from datetime import datetime

from muster.engine.languages import redact
from muster.engine.ledger import PHONE_HOURS, DoNotCall, PhoneHours, Transaction
from muster.engine.runs import Call, Halt, Resolution, RunState, RunStatus
from muster.engine.scripts import Ending, Purpose, Report, redact_turns
from muster.engine.verdicts import Judgement, Verdict, judge
from muster.locales import Message, message

WORTH_ANOTHER_TRY = {
    (Verdict.NOT_REACHED, "no_answer"),
    (Verdict.NOT_REACHED, "busy"),
    (Verdict.NOT_REACHED, "voicemail"),
    (Verdict.DECLINED, "call_back"),
    # Taken out of the provider's queue, because the phone hour ended before it was dialled.
    (Verdict.SKIPPED, "canceled"),
}


def judged(run: RunStatus, call: Call, report: Report, now: datetime) -> tuple[Judgement, Report]:
    """The verdict, and the report as it may be stored."""
    spec = run.plan.spec(call.candidate, call.started_at)
    keep = spec.references
    result = report.result and {
        name: redact(value, keep) if isinstance(value, str) else value
        for name, value in report.result.items()
    }
    asked = tuple(redact(each, keep) for each in report.open_questions)
    turns = redact_turns(report.transcript, keep)
    redacted = replace(report, result=result, transcript=turns, open_questions=asked)
    return judge(spec, report, now), redacted


def unaccounted(
    run: RunStatus, call: Call, why: Message, now: datetime
) -> tuple[Judgement, Report]:
    """As `judged`, for a call of which nobody can say what became of it."""
    judgement, report = judged(run, call, Report(Ending.UNACCOUNTED), now)
    explanation = message("run.unaccounted", why=why)
    if judgement.verdict is Verdict.MAY_STAND:
        explanation = message("verdicts.may_stand", cause=explanation)
    return replace(judgement, explanation=explanation), report


def conclude(
    tx: Transaction,
    run: RunStatus,
    call: Call,
    judgement: Judgement,
    report: Report | None,
    now: datetime,
) -> None:
    """Store a verdict with its consequences. The caller moves the run on, in this transaction."""
    if call.late:
        judgement = _as_late(judgement, call)
    tx.calls.conclude(call.id, judgement, report, now)
    tx.steering.put(call.id, None)
    plan = run.plan
    if run.live and plan.assignment.purpose is not Purpose.TRIAL:
        _learn(tx, call, judgement, now)
    if (
        plan.assignment.purpose is Purpose.CANCEL
        and judgement.verdict is Verdict.FIT
        and plan.origin
    ):
        _note_cancellation(tx, plan.origin, call.candidate.business.id)
    if judgement.may_have_agreed:
        tx.runs.wake_competing_runs(run, now)
    if is_worth_another_try(run, call, judgement):
        tx.queue.put(run.id, call.position, call.attempt + 1)


def is_worth_another_try(run: RunStatus, call: Call, judgement: Judgement) -> bool:
    """An open question has to be answered first, which takes a follow-up."""
    unanswered = (judgement.verdict, judgement.reason) in WORTH_ANOTHER_TRY
    barred = judgement.do_not_call or judgement.open_questions or call.late
    return unanswered and call.attempt < run.plan.attempts and not barred


def _as_late(judgement: Judgement, call: Call) -> Judgement:
    """If the person has meanwhile ruled this order out, they may have ordered elsewhere."""
    judgement = replace(judgement, explanation=message("run.late", why=judgement.explanation))
    if (
        judgement.verdict is Verdict.FIT
        and judgement.committed
        and call.resolution not in (None, Resolution.KEPT)
    ):
        return replace(judgement, verdict=Verdict.MAY_STAND, reason="late")
    return judgement


def _learn(tx: Transaction, call: Call, judgement: Judgement, now: datetime) -> None:
    phone = call.candidate.phone or ""
    if judgement.do_not_call:
        tx.do_not_call.add(DoNotCall(phone, call.name, True, now))
    if judgement.phone_hours:
        known = tx.notes.get(PHONE_HOURS, phone)
        if not (known and known.entered):
            tx.notes.put(PHONE_HOURS, phone, PhoneHours(judgement.phone_hours, False, now))


def _note_cancellation(tx: Transaction, origin_id: str, business_id: str) -> None:
    origin = tx.runs.find(origin_id)
    if origin is None or (call := origin.call_to(business_id)) is None:
        return
    tx.calls.resolve(origin_id, call.position, Resolution.CANCELLED)
    if origin.state is RunState.NEEDS_YOU and call == origin.in_doubt:
        # Whether to ring the others is still the person's to say.
        tx.runs.halt(origin_id, Halt("cancelled", message("halt.cancelled", name=call.name)))

"""How a run or a call stands, in a few words, a colour and an icon."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from muster.engine.model.assignment import Purpose
from muster.engine.model.run import Call, Resolution, Run, RunState
from muster.engine.model.verdict import Verdict, verdict_label
from muster.engine.worker.moves import local
from muster.locales import Message, message

Tone = Literal["plain", "good", "warn", "bad", "info"]


@dataclass(frozen=True)
class Mark:
    label: Message
    tone: Tone
    icon: str

    @property
    def marker(self) -> str:
        """Its `data-state` on the map."""
        return {"plain": "done", "info": "calling"}.get(self.tone, self.tone)


_VERDICTS: dict[Verdict, tuple[Tone, str]] = {
    Verdict.FIT: ("good", "check"),
    Verdict.NO_FIT: ("bad", "cross"),
    Verdict.DECLINED: ("bad", "cross"),
    Verdict.NOT_REACHED: ("plain", "minus"),
    Verdict.UNVERIFIED: ("warn", "question"),
    Verdict.MAY_STAND: ("warn", "alert"),
    Verdict.SKIPPED: ("plain", "minus"),
}


def mark_call(run: Run, call: Call) -> Mark:
    if call.conclusion is None:
        return Mark(call.activity, "info", "phone")
    verdict = call.conclusion.verdict
    if call.resolution is Resolution.KEPT:
        return Mark(message("outcome.kept"), "good", "check")
    if call.resolution is Resolution.CHECKED:
        return Mark(message("outcome.nothing_stands"), "plain", "minus")
    if call.resolution is Resolution.CANCELLED:
        return Mark(message("outcome.cancelled"), "plain", "minus")
    if verdict is Verdict.FIT and run.plan.assignment.purpose is Purpose.CANCEL:
        return Mark(message("outcome.cancelled"), "good", "check")
    if verdict is Verdict.FIT and call.stands:
        return Mark(message("outcome.agreed"), "good", "check")
    if call.earlier and run.plan.assignment.can_commit and verdict is not Verdict.NO_FIT:
        # An earlier "fits" was an order of its own, which is no answer to this one.
        verdict = Verdict.SKIPPED
    return Mark(verdict_label(verdict), *_VERDICTS[verdict])


def mark_run(run: Run, now: datetime) -> Mark:
    """The one sentence that heads the run's page and stands for it in lists."""
    if doubtful := run.in_doubt:
        return Mark(message("outcome.may_stand", name=doubtful.name), "warn", "alert")
    if run.state is RunState.NEEDS_YOU:
        return Mark(message("outcome.needs_you"), "warn", "alert")
    return _ended(run) if run.at_rest else _going(run, now)


def _going(run: Run, now: datetime) -> Mark:
    if run.stop_requested:
        return Mark(message("outcome.stopping"), "warn", "cross")
    if run.plan.not_before and run.scheduled(now):
        at = local(run, run.plan.not_before)
        return Mark(message("outcome.scheduled", at=at), "info", "clock")
    if run.state is RunState.WAITING or not run.under_way:
        return Mark(message("outcome.waiting"), "info", "clock")
    calling = message("outcome.calling", count=len(run.under_way), name=run.under_way[0].name)
    return Mark(calling, "info", "phone")


def _ended(run: Run) -> Mark:
    purpose = run.plan.assignment.purpose
    if purpose is Purpose.TRIAL and run.calls:
        return Mark(message("outcome.trial_over"), "plain", "phone")
    if run.winner:
        return Mark(_success(run, run.winner), "good", "check")
    if standing := next((call for call in run.calls if call.stands), None):
        return Mark(message("outcome.may_stand", name=standing.name), "warn", "alert")
    if purpose is Purpose.CANCEL:
        return Mark(message("outcome.not_cancelled"), "warn", "alert")
    if undone := next((c for c in run.calls if c.resolution is Resolution.CANCELLED), None):
        return Mark(message("outcome.cancelled_with", name=undone.name), "plain", "minus")
    if run.state is RunState.STOPPED:
        return Mark(message("outcome.stopped"), "plain", "cross")
    if all(call.verdict is Verdict.SKIPPED for call in run.calls):
        return Mark(message("outcome.nobody_rung"), "plain", "minus")
    return Mark(message("outcome.nothing_fits"), "plain", "minus")


def _success(run: Run, winner: Call) -> Message:
    if run.plan.assignment.purpose is Purpose.CANCEL:
        return message("outcome.cancelled_with", name=winner.name)
    if winner.resolution is Resolution.KEPT:
        return message("outcome.kept_with", name=winner.name)
    if winner.stands:
        return message("outcome.agreed_with", name=winner.name)
    if run.is_survey:
        return message("outcome.best", name=winner.name)
    return message("outcome.found", name=winner.name)

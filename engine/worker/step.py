"""What sending and polling share: one claimed call, and the ways in which it can end."""

import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from muster.engine.ledger import Ledger, Transaction
from muster.engine.ledger.calls import Claim
from muster.engine.ledger.refusals import DoNotCall
from muster.engine.model.assignment import Purpose
from muster.engine.model.report import Ending, Report, Turn
from muster.engine.model.run import UNFINISHED, Halt, Resolution, Run, RunState
from muster.engine.model.verdict import Judgement, Verdict
from muster.engine.providers.calle import CallE
from muster.engine.settings import Settings
from muster.engine.verdicts.judging import judge
from muster.engine.worker.advance import advance
from muster.locales import Message, message

log = logging.getLogger("muster.worker")

LONGEST_PAUSE = 15
"""In polls: half a minute by default."""
LONGEST_RETRY_AFTER = 300


class ClaimLost(Exception):
    """The call was withdrawn, or another worker has it now and will learn what we learned."""


@dataclass(frozen=True)
class Step:
    ledger: Ledger
    settings: Settings
    clock: Callable[[], datetime]
    calle: CallE
    claim: Claim
    run: Run
    """As it was when the call was claimed."""
    poll_seconds: float

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        with self.ledger.writing() as tx:
            if not tx.calls.holds(self.claim):
                raise ClaimLost
            yield tx

    def later(self, tries: int = 0, retry_after: float | None = None) -> datetime:
        """When to take the next step: after a pause that doubles with each try, up to a bound."""
        pause = self.poll_seconds * min(2 ** min(tries, 10), LONGEST_PAUSE)
        asked = min(retry_after or 0, LONGEST_RETRY_AFTER)
        return self.clock() + timedelta(seconds=max(pause, asked))

    def judge(self, report: Report) -> Judgement:
        return judge(self.run.plan.assignment, report, self.clock())

    def unaccounted(self, why: Message) -> Judgement:
        judgement = self.judge(Report(Ending.UNACCOUNTED))
        explanation = message("run.unaccounted", why=why)
        if judgement.verdict is Verdict.MAY_STAND:
            explanation = message("verdicts.may_stand", cause=explanation)
        return replace(judgement, explanation=explanation)

    def advance(self, tx: Transaction) -> None:
        advance(tx, self.run.id, self.settings, self.clock())

    def halt(self, tx: Transaction, halt: Halt) -> None:
        """Halt the run, unless it has no further call to make anyway."""
        run = tx.runs.get(self.run.id)
        if run.state in UNFINISHED and not (run.stop_requested or run.has_enough or run.in_doubt):
            tx.runs.halt(run.id, halt)

    def conclude(
        self,
        tx: Transaction,
        judgement: Judgement,
        transcript: tuple[Turn, ...] = (),
        halt: Halt | None = None,
    ) -> None:
        """Store the verdict, free the claim and the line, and move the run on: all or nothing."""
        now, run = self.clock(), self.run
        tx.calls.conclude(self.claim, judgement, transcript, now)
        purpose = run.plan.assignment.purpose
        business = run.plan.candidates[self.claim.position].business
        if judgement.do_not_call and run.live and purpose is not Purpose.TRIAL:
            tx.refusals.add(DoNotCall(self.claim.phone, business.name, True, now))
        if purpose is Purpose.CANCEL and judgement.verdict is Verdict.FIT and run.plan.origin:
            _note_cancellation(tx, run.plan.origin, business.id)
        if judgement.committed or judgement.verdict is Verdict.MAY_STAND:
            tx.runs.wake_competing_runs(run, now)
        if halt:
            self.halt(tx, halt)
        self.advance(tx)


def log_fault(run_id: str, error: Exception) -> None:
    """Where it happened, without the error's own text, which may quote what was said."""
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("Run %s: %s in\n%s", run_id, type(error).__name__, where)


def _note_cancellation(tx: Transaction, origin_id: str, business_id: str) -> None:
    origin = tx.runs.find(origin_id)
    if origin is None or (call := origin.call_to(business_id)) is None:
        return
    tx.calls.resolve(origin_id, call.position, Resolution.CANCELLED)
    if origin.state is RunState.NEEDS_YOU and call == origin.in_doubt:
        # Whether to ring the others is still the person's to say.
        tx.runs.halt(origin_id, Halt("cancelled", message("halt.cancelled", name=call.name)))

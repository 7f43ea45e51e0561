"""What sending and polling share: one claimed call, and the ways in which it can end."""

import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from muster.engine.calle import CallE
from muster.engine.deciding import Purpose, judge
from muster.engine.ledger import Book, Ledger
from muster.engine.ledger.calls import Claim
from muster.engine.ledger.refusals import DoNotCall
from muster.engine.report import Ending, Report, Turn
from muster.engine.run import UNFINISHED, Halt, Resolution, Run, RunState
from muster.engine.settings import Settings
from muster.engine.verdict import Judgement, Verdict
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
    def writing(self) -> Iterator[Book]:
        with self.ledger.writing() as book:
            if not book.calls.holds(self.claim):
                raise ClaimLost
            yield book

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

    def advance(self, book: Book) -> None:
        advance(book, self.run.id, self.settings, self.clock())

    def halt(self, book: Book, halt: Halt) -> None:
        """Halt the run, unless it has no further call to make anyway."""
        run = book.runs.get(self.run.id)
        if run.state in UNFINISHED and not (run.stop_requested or run.has_enough or run.in_doubt):
            book.runs.halt(run.id, halt)

    def conclude(
        self,
        book: Book,
        judgement: Judgement,
        transcript: tuple[Turn, ...] = (),
        halt: Halt | None = None,
    ) -> None:
        """Store the verdict, free the claim and the line, and move the run on: all or nothing."""
        now, run = self.clock(), self.run
        book.calls.conclude(self.claim, judgement, transcript, now)
        purpose = run.plan.assignment.purpose
        business = run.plan.candidates[self.claim.position].business
        if judgement.do_not_call and run.live and purpose is not Purpose.TRIAL:
            book.refusals.add(DoNotCall(self.claim.phone, business.name, True, now))
        if purpose is Purpose.CANCEL and judgement.verdict is Verdict.FIT and run.plan.origin:
            _note_cancellation(book, run.plan.origin, business.id)
        if judgement.committed or judgement.verdict is Verdict.MAY_STAND:
            book.runs.wake_rivals(run, now)
        if halt:
            self.halt(book, halt)
        self.advance(book)


def log_fault(run_id: str, error: Exception) -> None:
    """Where it happened, without the error's own text, which may quote what was said."""
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("Run %s: %s in\n%s", run_id, type(error).__name__, where)


def _note_cancellation(book: Book, origin_id: str, business_id: str) -> None:
    origin = book.runs.find(origin_id)
    if origin is None or (call := origin.call_to(business_id)) is None:
        return
    book.calls.resolve(origin_id, call.position, Resolution.CANCELLED)
    if origin.state is RunState.NEEDS_YOU and call == origin.in_doubt:
        # Whether to ring the others is still the person's to say.
        book.runs.halt(origin_id, Halt("cancelled", message("halt.cancelled", name=call.name)))

"""What sending and polling share: one leased call, and the ways in which it can end."""

import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from muster.engine.languages import redact
from muster.engine.ledger import Lease, Ledger, Transaction
from muster.engine.providers import Abilities, Cause, Provider, explain
from muster.engine.runs import Call, Halt, RunStatus, Trouble
from muster.engine.scripts import Report
from muster.engine.settings import CurrentSettings
from muster.engine.verdicts import Judgement
from muster.engine.worker.advance import advance, halt_unless_over
from muster.engine.worker.conclusion import conclude, judged, unaccounted
from muster.engine.worker.moves import halt_for_question
from muster.locales import Message, message

log = logging.getLogger("muster.worker")

LONGEST_PAUSE = 15
"""In polls: half a minute by default."""
LONGEST_RETRY_AFTER = 300


class LeaseLost(Exception):
    """The call was withdrawn, or another worker has it now and will learn what we learned."""


@dataclass(frozen=True)
class CallStep:
    ledger: Ledger
    settings: CurrentSettings
    clock: Callable[[], datetime]
    provider: Provider
    lease: Lease
    run: RunStatus
    """As it was when the call was leased, and so is `call`."""
    call: Call
    poll_seconds: float
    worker: str

    @property
    def abilities(self) -> Abilities:
        return self.provider.info.abilities

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        with self.ledger.writing() as tx:
            if not tx.leases.holds(self.lease):
                raise LeaseLost
            yield tx

    def later(self, tries: int = 0, retry_after: float | None = None) -> datetime:
        """When to take the next step: after a pause that doubles with each try, up to a bound."""
        pause = self.poll_seconds * min(2 ** min(tries, 10), LONGEST_PAUSE)
        asked = min(retry_after or 0, LONGEST_RETRY_AFTER)
        return self.clock() + timedelta(seconds=max(pause, asked))

    def release(self, tx: Transaction, due_at: datetime, **changes: Any) -> None:
        tx.leases.release(self.lease, self.clock(), due_at, **changes)

    def next_poll(self) -> datetime:
        """At once where Muster holds the line: there the poll itself waits for news."""
        return self.clock() if self.abilities.holds_line else self.later()

    def keep_if_held(self, tx: Transaction) -> None:
        """To another worker, a call whose line this one holds would look as if it were lost."""
        if self.abilities.holds_line:
            until = self.clock() + timedelta(seconds=self.settings().lease_seconds)
            tx.leases.reserve(self.call.id, self.worker, until)

    def explain(self, cause: Cause, detail: str = "") -> Message:
        return explain(self.provider.info, cause, redact(detail))

    def trouble(self, cause: Cause) -> Trouble:
        since = self.call.trouble.since if self.call.trouble else self.run.local(self.clock())
        return Trouble(since, self.explain(cause))

    def judge(self, report: Report) -> tuple[Judgement, Report]:
        return judged(self.run, self.call, report, self.clock())

    def advance(self, tx: Transaction) -> None:
        advance(tx, self.run.id, self.settings(), self.clock())

    def conclude(
        self,
        tx: Transaction,
        judgement: Judgement,
        report: Report | None = None,
        halt: Halt | None = None,
    ) -> None:
        """Store the verdict, free the lease and the line, and move the run on: all or nothing."""
        conclude(tx, self.run, self.call, judgement, report, self.clock())
        if halt := halt or halt_for_question(self.run, self.call, judgement):
            self._halt(tx, halt)
        self.advance(tx)

    def give_up(self, tx: Transaction, why: Message, halt: Halt | None = None) -> None:
        """Conclude a call of which nobody can say what became of it."""
        self.conclude(tx, *unaccounted(self.run, self.call, why, self.clock()), halt)
        if self.abilities.can_search:
            tx.calls.keep_searchable(self.call.id, self.provider.account(self.lease.key))

    def withdraw(
        self, tx: Transaction, cause: Cause, detail: str = "", *, new_key: bool = False
    ) -> None:
        """Nobody was rung, and the cause would recur. Halt, and keep the business for later."""
        self.withdraw_for(tx, Halt(str(cause), self.explain(cause, detail)), new_key=new_key)

    def withdraw_for(self, tx: Transaction, why: Halt, *, new_key: bool = False) -> None:
        tx.calls.withdraw(self.call.id, new_key=new_key)
        self._halt(tx, Halt(why.cause, message("halt.not_placed", why=why.explanation)))
        self.advance(tx)

    def _halt(self, tx: Transaction, halt: Halt) -> None:
        halt_unless_over(tx, self.run.id, halt, self.settings(), self.clock())


def log_fault(run_id: str, error: Exception) -> None:
    """Where it happened, without the error's own text, which may quote what was said."""
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("Run %s: %s in\n%s", run_id, type(error).__name__, where)

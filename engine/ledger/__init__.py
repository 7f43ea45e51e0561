"""The ledger: every plan, run and call, and the rules that hold across processes."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from sqlalchemy import Connection

from muster.engine.ledger.calls import Calls
from muster.engine.ledger.claims import Claims
from muster.engine.ledger.database import Database, Unavailable
from muster.engine.ledger.history import History
from muster.engine.ledger.notes import Notes
from muster.engine.ledger.outbox import Outbox
from muster.engine.ledger.plans import PlanCache, Plans
from muster.engine.ledger.queue import Queue
from muster.engine.ledger.refusals import Refusals
from muster.engine.ledger.rings import LIVE, Rings
from muster.engine.ledger.runs import Runs
from muster.engine.settings import Settings

__all__ = ["LIVE", "Ledger", "Transaction", "Unavailable"]


class Transaction:
    """The ledger within one transaction. Never hold one across a network request."""

    def __init__(self, connection: Connection, cache: PlanCache) -> None:
        self.plans = Plans(connection, cache)
        self.rings = Rings(connection)
        self.queue = Queue(connection)
        self.calls = Calls(connection, self.rings, self.queue)
        self.claims = Claims(connection, self.rings)
        self.runs = Runs(connection, self.plans, self.calls, self.queue)
        self.history = History(connection, self.runs)
        self.refusals = Refusals(connection)
        self.notes = Notes(connection)
        self.outbox = Outbox(connection)

    def sweep(self, now: datetime) -> None:
        """Drop what has outlived its purpose."""
        self.plans.sweep(now)
        self.rings.sweep(now)
        self.notes.sweep(now)
        self.outbox.sweep(now)


class Ledger(Database):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._plans = PlanCache()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self.transaction(write=False) as connection:
            yield Transaction(connection, self._plans)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """One writer at a time, across all processes, so a check still holds at the commit."""
        with self.transaction(write=True) as connection:
            yield Transaction(connection, self._plans)

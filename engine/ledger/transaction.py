"""The ledger, and what can be done within one of its transactions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection

from muster.engine.ledger.call_limits import DAY, CallLimits
from muster.engine.ledger.calls import Calls
from muster.engine.ledger.contents import Contents
from muster.engine.ledger.database import Database
from muster.engine.ledger.do_not_call import DoNotCallTable
from muster.engine.ledger.due import anything_due
from muster.engine.ledger.history import History
from muster.engine.ledger.leases import Leases
from muster.engine.ledger.notes import NoteKind, Notes
from muster.engine.ledger.outbox import Outbox
from muster.engine.ledger.plans import PlanCache, Plans
from muster.engine.ledger.queue import Queue
from muster.engine.ledger.restores import Restores
from muster.engine.ledger.runs import Runs
from muster.engine.ledger.search_index import SearchIndex
from muster.engine.ledger.steering import SteeringNotes
from muster.engine.settings import Settings

CLOCK_READING = NoteKind("clock_reading", datetime)
"""The time at an earlier sweep."""


class Transaction:
    """The ledger within one transaction. Never hold one across a network request."""

    def __init__(
        self, connection: Connection, cache: PlanCache, clock: Callable[[], datetime], home: Path
    ) -> None:
        self.plans = Plans(connection, cache)
        self.limits = CallLimits(connection)
        self.queue = Queue(connection)
        self.calls = Calls(connection, self.limits, self.queue)
        self.leases = Leases(connection, self.limits)
        self.runs = Runs(connection, self.plans, self.calls, self.queue)
        self.search_index = SearchIndex(connection, self.plans)
        self.history = History(connection, self.runs, self.search_index)
        self.do_not_call = DoNotCallTable(connection)
        self.notes = Notes(connection, clock)
        self.steering = SteeringNotes(self.notes)
        self.restores = Restores(connection, self.notes, home)
        self.outbox = Outbox(connection)
        self.contents = Contents(connection)

    def sweep(self, now: datetime) -> None:
        """Drop what has outlived its purpose."""
        self.plans.sweep(now)
        self.notes.sweep(now)
        self.outbox.sweep(now)
        # One wrong reading of the clock must not cost the guards against a second order, so they
        # go by a reading that is at least a day old.
        earlier = self.notes.get(CLOCK_READING, "sweep")
        if earlier and now - earlier >= DAY:
            self.limits.sweep(earlier)
        if not (earlier and earlier <= now < earlier + DAY):
            self.notes.put(CLOCK_READING, "sweep", now)


class Ledger(Database):
    def __init__(self, settings: Settings, clock: Callable[[], datetime]) -> None:
        super().__init__(settings)
        self._clock = clock
        self._home = settings.home
        self._plans = PlanCache()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self.transaction(write=False) as connection:
            yield Transaction(connection, self._plans, self._clock, self._home)

    def anything_due(self, now: datetime) -> bool:
        """Whether a worker may find something to do. One statement needs no transaction."""
        with self._explained(), self._opened().connect() as connection:
            return anything_due(connection, now)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """One writer at a time, across all processes, so a check still holds at the commit."""
        with self.transaction(write=True) as connection:
            yield (tx := Transaction(connection, self._plans, self._clock, self._home))
        tx.restores.publish()

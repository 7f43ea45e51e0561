"""Noticing a database that has gone back in time, as after a restored backup or its deletion.

Real calls are counted in the database and, once that is committed, in a file outside it. So the
file can only be ahead if the database has forgotten calls, any of which may have ordered.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sqlalchemy import Connection, select

from muster.discovery import locked, write_private
from muster.engine.ledger.call_limits import LIVE
from muster.engine.ledger.notes import NoteKind, Notes
from muster.engine.ledger.tables import runs
from muster.engine.runs import OPEN, RunStatus, Story


@dataclass(frozen=True)
class _SentCount:
    calls: int = 0
    held_runs: frozenset[str] = frozenset()
    """They were open in the backup, and may have gone on since. Each needs its own answer."""
    holds_new_runs: bool = False
    """Until the first answer: a new run may repeat one that the database has never heard of."""


SENT_COUNT = NoteKind("sent_count", _SentCount)


class Restores:
    """Only for a writing transaction: a reader's view may rightly be older than the file."""

    def __init__(self, connection: Connection, notes: Notes, home: Path) -> None:
        self._db = connection
        self._notes = notes
        self._file = home / "sent" / "count"
        self._to_publish = 0

    def count_call(self, run: RunStatus) -> None:
        if run.live:
            count = self._checked()
            self._to_publish = self._put(replace(count, calls=count.calls + 1)).calls

    def holds(self, run: RunStatus) -> bool:
        """Whether the run has to ask the person before it rings anybody."""
        count = self._checked() if run.live else _SentCount()
        return count.holds_new_runs or run.id in count.held_runs

    def note_restore(self) -> frozenset[str]:
        """No file tells what a backup from another home has missed. Returns the runs held."""
        return self._hold_all(self._checked().calls).held_runs

    def hold_like(self, run_id: str, story: Story) -> None:
        """A follow-up is one of the ways in which a held run may have gone on since."""
        count = self._checked() if story.first.live else _SentCount()
        if any(each.id in count.held_runs for each in story.runs):
            self._put(replace(count, held_runs=count.held_runs | {run_id}))

    def release(self, run_id: str) -> None:
        """The person has been told, and wants this run to go on."""
        count = self._checked()
        self._put(_SentCount(count.calls, count.held_runs - {run_id}))

    def publish(self) -> None:
        """After the commit. A host with no folder to write to goes without."""
        if self._to_publish:
            with suppress(OSError), locked(self._file):
                write_private(self._file, str(max(self._to_publish, self._published())))

    def _checked(self) -> _SentCount:
        count = self._notes.get(SENT_COUNT, LIVE) or _SentCount()
        if (published := self._published()) <= count.calls:
            return count
        return self._hold_all(published)

    def _hold_all(self, calls: int) -> _SentCount:
        open_runs = select(runs.c.id).where(runs.c.scope == LIVE, runs.c.state.in_(OPEN))
        return self._put(_SentCount(calls, frozenset(self._db.scalars(open_runs)), True))

    def _put(self, count: _SentCount) -> _SentCount:
        self._notes.put(SENT_COUNT, LIVE, count)
        return count

    def _published(self) -> int:
        try:
            return int(self._file.read_text("ascii"))
        except (OSError, ValueError):
            return 0

"""Looking back: past runs, and taking one's data away or deleting it."""

from collections.abc import Iterator

from muster.engine.ledger import Ledger
from muster.engine.ledger.runs import Filter
from muster.engine.model.run import UNFINISHED, Call, Run, RunState
from muster.locales import BadInput, message

__all__ = ["Archive", "Filter"]

_BATCH = 100


class Archive:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def run(self, run_id: str) -> Run:
        with self._ledger.reading() as tx:
            return tx.runs.get(run_id)

    def page(
        self, wanted: Filter | None = None, *, before: str | None = None, size: int = 20
    ) -> list[Run]:
        """Runs, newest first. The next page is the one `before` the last run of this page."""
        with self._ledger.reading() as tx:
            return [tx.runs.get(id) for id in tx.runs.ids(wanted or Filter(), before, size)]

    def every(self, wanted: Filter | None = None) -> Iterator[Run]:
        before = None
        while runs := self.page(wanted, before=before, size=_BATCH):
            yield from runs
            before = runs[-1].id

    def open_runs(self) -> list[Run]:
        """Those that are under way, scheduled, or waiting for the person."""
        return list(self.every(Filter(states=(*UNFINISHED, RunState.NEEDS_YOU))))

    def follow_ups(self, run_id: str) -> list[Run]:
        return list(self.every(Filter(origin=run_id)))

    def calls_to(self, business_id: str, size: int = 50) -> list[tuple[Run, Call]]:
        """The record of one business, newest first."""
        runs = self.page(Filter(business_id=business_id), size=size)
        return [(run, call) for run in runs if (call := run.call_to(business_id))]

    def delete(self, run_id: str) -> None:
        """Delete a run. The hashes that prevent a redial stay until they expire."""
        with self._ledger.writing() as tx:
            if not tx.runs.get(run_id).at_rest:
                raise BadInput(message("run.stop_before_deleting"))
            tx.runs.delete(run_id)
        self._ledger.shred()

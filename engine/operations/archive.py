"""Looking back: past runs, and taking one's data away or deleting it."""

from collections.abc import Callable, Iterator
from datetime import datetime

from muster.engine.documents import Document, Documents
from muster.engine.ledger import Ledger
from muster.engine.ledger.runs import Filter
from muster.engine.operations.notebook import PERSONAL, Notebook
from muster.engine.operations.sources import Sources
from muster.engine.run import UNFINISHED, Call, Run, RunState
from muster.locales import BadInput, Translator, message

__all__ = ["Archive", "Filter"]

_BATCH = 100


class Archive:
    def __init__(
        self, ledger: Ledger, notebook: Notebook, sources: Sources, clock: Callable[[], datetime]
    ) -> None:
        self._ledger = ledger
        self._notebook = notebook
        self._sources = sources
        self._clock = clock

    def run(self, run_id: str) -> Run:
        with self._ledger.reading() as book:
            return book.runs.get(run_id)

    def page(
        self, wanted: Filter | None = None, *, before: str | None = None, size: int = 20
    ) -> list[Run]:
        """Runs, newest first. The next page is the one `before` the last run of this page."""
        with self._ledger.reading() as book:
            return [book.runs.get(id) for id in book.runs.ids(wanted or Filter(), before, size)]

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

    def export(self, translate: Translator) -> Document:
        """Everything that is stored about the person, with numbers in full."""
        documents = Documents(translate, show_numbers=True)
        with self._ledger.reading() as book:
            notes = {shelf.name: book.notes.as_json(shelf) for shelf in PERSONAL}
        return {
            "runs": [
                documents.run(run) | {"brief": run.plan.brief.document()} for run in self.every()
            ],
            "remembered": notes,
            "do_not_call": [documents.do_not_call(each) for each in self._notebook.do_not_call()],
        }

    def delete(self, run_id: str) -> None:
        """Delete a run. The hashes that prevent a redial stay until they expire."""
        with self._ledger.writing() as book:
            if not book.runs.get(run_id).at_rest:
                raise BadInput(message("run.stop_before_deleting"))
            book.runs.delete(run_id)
        self._ledger.shred()

    def delete_everything(self) -> None:
        """Delete all but the do-not-call list, which protects others, and the redial hashes."""
        with self._ledger.writing() as book:
            if book.runs.ids(Filter(states=UNFINISHED), None, 1) or book.calls.any_under_way():
                raise BadInput(message("run.stop_before_deleting"))
            book.runs.delete_all()
            for shelf in PERSONAL:
                book.notes.clear(shelf)
        self._ledger.shred()
        self._sources.forget_searches()

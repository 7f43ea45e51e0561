"""Carrying runs out in this process."""

import threading
from collections.abc import Callable

from muster.engine.model.run import Run
from muster.engine.service.archive import Archive
from muster.engine.worker import Worker


class Driver:
    def __init__(self, worker: Callable[[], Worker], archive: Archive) -> None:
        self._worker = worker
        self._archive = archive

    def work(self, stop: threading.Event) -> None:
        """Drive every run until `stop` is set."""
        self._worker().work(stop)

    def wake(self) -> None:
        """Something has become due, or `stop` has been set."""
        self._worker().wake()

    def resume(self, watch: Callable[[Run], None]) -> list[Run]:
        """Drive each unfinished run to its rest, oldest first."""
        unfinished = self._archive.open_runs()[::-1]
        # Rehearsals first: they need no gate, and a closed one must not hold them up.
        for live in (False, True):
            self._worker().finish([run.id for run in unfinished if run.live == live], watch)
        return [self._archive.run(run.id) for run in unfinished]

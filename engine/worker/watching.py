"""Showing a caller each change of a run, without letting that slow a long run down."""

import time
from collections.abc import Callable

from muster.engine.ledger import Ledger
from muster.engine.runs import Run

LARGEST_SHARE = 0.03
"""Of the time that passes. Reading a run whole takes longer with every call that it has made."""


class Watcher:
    def __init__(self, ledger: Ledger, watch: Callable[[Run], None] | None) -> None:
        self._ledger = ledger
        self._watch = watch
        self._shown: dict[str, Run] = {}
        self._not_before: dict[str, float] = {}

    def show(self, run_id: str, *, last: bool) -> None:
        if self._watch is None or not (last or time.monotonic() >= self._not_before.get(run_id, 0)):
            return
        began = time.thread_time()
        with self._ledger.reading() as tx:
            run = tx.runs.get(run_id)
        self._not_before[run_id] = time.monotonic() + (time.thread_time() - began) / LARGEST_SHARE
        if run != self._shown.get(run_id):
            self._shown[run_id] = run
            self._watch(run)

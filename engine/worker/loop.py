"""The worker: claims what is due, takes its next step, and keeps its leases alive."""

import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from functools import cached_property

import httpx

from muster.engine.ledger import Ledger, Unavailable
from muster.engine.ledger.calls import Claim, Reach
from muster.engine.model.errors import GateClosed
from muster.engine.model.run import CallState, Halt, Run, RunState
from muster.engine.providers.calle import CallE
from muster.engine.providers.calle.standin import StandIn
from muster.engine.providers.rehearsal import converse
from muster.engine.settings import Settings
from muster.engine.worker.advance import advance
from muster.engine.worker.dial import dial
from muster.engine.worker.gates import account_faults, closed_gates
from muster.engine.worker.poll import poll
from muster.engine.worker.step import ClaimLost, Step, log, log_fault
from muster.locales import Failure, message

FEWEST_THREADS, MOST_THREADS = 8, 64
"""A create blocks for up to 25 s, so each line needs a thread of its own."""
LONGEST_NAP = 0.25
"""How soon a worker notices what another process has made due."""
POLLS_PER_REHEARSED_CALL = 20
RUNS_PER_ROUND = 20


class Worker:
    def __init__(
        self,
        ledger: Ledger,
        settings: Settings,
        clock: Callable[[], datetime],
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        """`transport` carries live calls somewhere other than the network."""
        self._ledger = ledger
        self._settings = settings
        self._clock = clock
        self._transport = transport
        self._alarms: set[threading.Event] = set()

    def step(self, run_ids: Collection[str] | None = None) -> bool:
        """Take one step that is due, in this thread and without waiting. False if none is."""
        advanced = self._advance_due(run_ids)
        claims = self._claim(run_ids, 1)
        for claim in claims:
            self._drive(claim)
        return advanced or bool(claims)

    def work(self, stop: threading.Event) -> None:
        """Drive every run until `stop` is set. Steps under way are finished first."""
        while not stop.is_set():
            try:
                self._loop(lambda: None, stop.is_set)
            except Unavailable as trouble:
                log.warning("%s", trouble)
                stop.wait(self._settings.poll_seconds)

    def finish(
        self, run_ids: Sequence[str], watch: Callable[[Run], None] | None = None
    ) -> list[Run]:
        """Drive these runs until each has ended, needs the person, or waits for its time."""
        runs: dict[str, Run] = {}
        busy = list(run_ids)

        def done() -> bool:
            with self._ledger.reading() as tx:
                fresh = [tx.runs.get(run_id) for run_id in busy]
            for run in fresh:
                if watch and run != runs.get(run.id):
                    watch(run)
                runs[run.id] = run
            busy[:] = [run.id for run in fresh if self._can_go_on(run)]
            return not busy

        def scope() -> set[str]:
            if not any(runs[id].live and runs[id].state is RunState.WAITING for id in busy):
                return set(busy)
            # The line that we wait for may be held by a run whose own process has died.
            with self._ledger.reading() as tx:
                return {*busy, *tx.calls.runs_holding_lines()}

        self._advance_due(run_ids)
        self._loop(scope, done)
        return [runs[run_id] for run_id in run_ids]

    def wake(self) -> None:
        """Something has just become due."""
        for alarm in tuple(self._alarms):
            alarm.set()

    def close(self) -> None:
        if calle := self.__dict__.pop("_calle", None):
            calle.close()

    def _can_go_on(self, run: Run) -> bool:
        if run.at_rest or run.scheduled(self._clock()):
            return False
        reach = self._reach(None)
        only_reads = run.under_way and all(c.state is CallState.ACCEPTED for c in run.under_way)
        if run.live and not (reach.may_dial or (reach.may_read and only_reads)):
            raise GateClosed.in_fields(closed_gates(self._settings))
        return True

    def _loop(self, scope: Callable[[], Collection[str] | None], done: Callable[[], bool]) -> None:
        settings = self._settings
        threads = min(max(settings.lines + 2, FEWEST_THREADS), MOST_THREADS)
        nap = min(LONGEST_NAP, settings.poll_seconds / 2, settings.lease_seconds / 6)
        held: dict[Future[None], Claim] = {}
        renewed = time.monotonic()
        with self._alarm() as alarm, ThreadPoolExecutor(threads, "muster-call") as pool:
            while True:
                alarm.clear()
                for future in [future for future in held if future.done()]:
                    del held[future]
                    future.result()
                if done():
                    if not held:
                        return
                else:
                    run_ids = scope()
                    self._advance_due(run_ids)
                    for claim in self._claim(run_ids, threads - len(held)):
                        future = pool.submit(self._drive_or_log, claim)
                        held[future] = claim
                        future.add_done_callback(lambda _: alarm.set())
                if time.monotonic() - renewed > settings.lease_seconds / 3:
                    renewed = time.monotonic()
                    self._renew(held.values())
                alarm.wait(nap)

    @contextmanager
    def _alarm(self) -> Iterator[threading.Event]:
        self._alarms.add(alarm := threading.Event())
        try:
            yield alarm
        finally:
            self._alarms.discard(alarm)

    def _reach(self, run_ids: Collection[str] | None) -> Reach:
        may_read = not account_faults(self._settings)
        return Reach(may_read and self._settings.live, may_read, run_ids)

    def _lease(self) -> datetime:
        return self._clock() + timedelta(seconds=self._settings.lease_seconds)

    def _advance_due(self, run_ids: Collection[str] | None) -> bool:
        with self._ledger.reading() as tx:
            due = tx.runs.due(run_ids, self._clock(), RUNS_PER_ROUND)
        for run_id in due:
            try:
                with self._ledger.writing() as tx:
                    if tx.runs.due([run_id], now := self._clock(), 1):
                        advance(tx, run_id, self._settings, now)
            except Failure:
                raise
            except Exception as error:
                # It would be due again at once, and take every other run down with it.
                log_fault(run_id, error)
                with self._ledger.writing() as tx:
                    tx.runs.halt(run_id, Halt("fault", message("halt.fault")))
        return bool(due)

    def _claim(self, run_ids: Collection[str] | None, limit: int) -> list[Claim]:
        reach = self._reach(run_ids)
        with self._ledger.reading() as tx:
            due = tx.calls.due(reach, self._clock(), limit)
        if not due:
            return []
        with self._ledger.writing() as tx:
            claims = [tx.calls.claim(id, reach, self._clock(), self._lease()) for id in due]
        return [claim for claim in claims if claim]

    def _renew(self, claims: Collection[Claim]) -> None:
        if claims:
            with self._ledger.writing() as tx:
                for claim in claims:
                    tx.calls.renew(claim, self._lease())

    def _drive_or_log(self, claim: Claim) -> None:
        """A fault of ours in one call must not stop the others. Its lease runs out instead."""
        try:
            self._drive(claim)
        except Failure:
            raise
        except Exception as error:
            log_fault(claim.run_id, error)

    def _drive(self, claim: Claim) -> None:
        with self._ledger.reading() as tx:
            run = tx.runs.find(claim.run_id)
        if run is None:
            return
        settings = self._settings
        pause = settings.poll_seconds
        if not run.live:
            pause = min(pause, settings.rehearsal_seconds / POLLS_PER_REHEARSED_CALL)
        with self._line(run, claim) as calle, suppress(ClaimLost):
            step = Step(self._ledger, settings, self._clock, calle, claim, run, pause)
            (poll if claim.state is CallState.ACCEPTED else dial)(step)

    @contextmanager
    def _line(self, run: Run, claim: Claim) -> Iterator[CallE]:
        if run.live:
            yield self._calle
            return
        # A stand-in for this step alone: a rehearsal outlives its process as a real call does.
        business = run.plan.candidates[claim.position].business
        stand_in = StandIn(
            lambda _: converse(run.plan.assignment, business),
            clock=self._clock,
            call_seconds=self._settings.rehearsal_seconds,
        )
        if claim.sent_at:
            stand_in.restore(claim.key, claim.phone, claim.sent_at)
        calle = CallE("https://rehearsal.invalid", "no-key-needed", transport=stand_in.transport())
        with closing(calle):
            yield calle

    @cached_property
    def _calle(self) -> CallE:
        settings = self._settings
        return CallE(settings.base_url, settings.api_key or "", transport=self._transport)

"""The worker: leases what is due, takes its next step, and keeps its leases alive."""

import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from muster.engine.ledger import UNSENT, Due, Filter, Lease, Ledger, Unavailable
from muster.engine.providers import (
    ProviderPool,
    Scene,
    account_faults,
    closed_gates,
    placed_by,
    provider_info,
)
from muster.engine.runs import (
    OPEN,
    CallState,
    GateClosed,
    Halt,
    Run,
    RunState,
    RunStatus,
    Trouble,
    UnknownRun,
)
from muster.engine.settings import CurrentSettings, Settings
from muster.engine.worker.advance import advance, halt_run
from muster.engine.worker.dial import dial
from muster.engine.worker.gates import provider_of
from muster.engine.worker.notices.outgoing import send_next
from muster.engine.worker.poll import poll
from muster.engine.worker.step import CallStep, LeaseLost, log, log_fault
from muster.engine.worker.watching import Watcher
from muster.locales import Failure, Message, message

if TYPE_CHECKING:
    import httpx

FEWEST_THREADS, MOST_THREADS = 8, 64
"""A create blocks for up to 25 s, so each line needs a thread of its own."""
LONGEST_NAP = 0.25
"""How soon a worker notices what another process has made due."""
POLLS_PER_REHEARSED_CALL = 20
RUNS_PER_ROUND = 20
SWEEP_EVERY = timedelta(hours=1)
NOTICE_SECONDS = 2
"""How often the outbox is looked at."""
LAST_NOTICE_SECONDS = 1
"""How long a worker that is stopped waits for a notice to go out."""


class Worker:
    def __init__(
        self,
        ledger: Ledger,
        settings: CurrentSettings,
        clock: Callable[[], datetime],
        transport: "httpx.BaseTransport | None" = None,
    ) -> None:
        """`transport` carries live calls somewhere other than the network."""
        self._ledger = ledger
        self._settings = settings
        self._clock = clock
        self._providers = ProviderPool(self._settings, clock, transport)
        self._id = secrets.token_hex(8)
        self._alarms: set[threading.Event] = set()
        self._swept_at: datetime | None = None

    def step(self, run_ids: Collection[str] | None = None) -> bool:
        """Take one step that is due, in this thread and without waiting. False if none is."""
        advanced = self._advance_due(run_ids)
        leases = self._take_leases(run_ids, 1)
        for lease in leases:
            self._drive(lease)
        return advanced or bool(leases) or self._send_notice()

    def work(self, stop: threading.Event) -> None:
        """Drive every run until `stop` is set. Steps under way are finished first."""
        with self._sending_notices():
            while not stop.is_set():
                try:
                    self._loop(lambda: None, stop.is_set)
                except Unavailable as trouble:
                    log.warning("%s", trouble)
                    stop.wait(self._settings().poll_seconds)

    def finish(
        self, run_ids: Sequence[str], watch: Callable[[Run], None] | None = None
    ) -> list[Run]:
        """Drive these runs until each has ended, needs the person, or waits for its time."""
        runs: dict[str, RunStatus] = {}
        busy, watcher = list(run_ids), Watcher(self._ledger, watch)
        helped: set[str] = set()

        def still_helping() -> set[str]:
            """To leave a call whose line this process holds would cut it off."""
            with self._ledger.reading() as tx:
                return helped & tx.leases.runs_held_by(self._id) if helped else set()

        def done() -> bool:
            with self._ledger.reading() as tx:
                fresh = [tx.runs.status(run_id) for run_id in busy]
            runs.update((run.id, run) for run in fresh)
            for run in fresh:
                watcher.show(run.id, last=run.at_rest or run.scheduled(self._clock()))
            busy[:] = [run.id for run in fresh if self._can_go_on(run)]
            return not (busy or still_helping())

        def scope() -> set[str]:
            if not any(runs[id].live and runs[id].state is RunState.WAITING for id in busy):
                return {*busy, *still_helping()}
            # The line that we wait for may be held by a run whose own process has died.
            with self._ledger.reading() as tx:
                helped.update(holding := tx.calls.runs_holding_lines())
            return {*busy, *holding}

        self._advance_due(run_ids)
        self._loop(scope, done)
        while self._send_notice():
            pass
        with self._ledger.reading() as tx:
            return [tx.runs.get(run_id) for run_id in run_ids]

    def resume(self, watch: Callable[[Run], None]) -> list[Run]:
        """Drive each unfinished run to its rest, oldest first."""
        with self._ledger.reading() as tx:
            ids = tx.history.ids(Filter(states=OPEN), None, None)[::-1]
            live = {id: tx.runs.status(id).live for id in ids}
        # Rehearsals first: they need no gate, and a closed one must not hold them up.
        for real in (False, True):
            self.finish([id for id in ids if live[id] == real], watch)
        with self._ledger.reading() as tx:
            return [tx.runs.get(id) for id in ids]

    def wake(self) -> None:
        """Something has just become due."""
        for alarm in tuple(self._alarms):
            alarm.set()

    def close(self) -> None:
        self._providers.close()

    def _can_go_on(self, run: RunStatus) -> bool:
        if run.at_rest or run.scheduled(self._clock()):
            return False
        settings = self._settings()
        closed = {} if run.under_way else closed_gates(provider_of(run.plan, settings), settings)
        for call in run.under_way:
            provider = placed_by(call.provider, live=run.live)
            if call.state is CallState.ACCEPTED:
                closed |= account_faults(provider, settings)
            else:
                sender = provider_of(run.plan, settings) if call.state in UNSENT else provider
                closed |= closed_gates(sender, settings)
        if closed:
            for call in run.lost_calls(self._clock()):
                at = run.local(call.started_at)
                closed["call"] = message("run.how_to_give_up", name=call.name, at=at, id=run.id)
            raise GateClosed.in_fields(closed)
        return True

    def _loop(self, scope: Callable[[], Collection[str] | None], done: Callable[[], bool]) -> None:
        settings = self._settings()
        threads = min(max(settings.lines + 2, FEWEST_THREADS), MOST_THREADS)
        nap = min(LONGEST_NAP, settings.poll_seconds / 2, settings.lease_seconds / 6)
        held: dict[Future[None], Lease] = {}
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
                elif self._anything_due():
                    run_ids = scope()
                    self._advance_due(run_ids)
                    for lease in self._take_leases(run_ids, threads - len(held)):
                        future = pool.submit(self._drive_or_log, lease)
                        held[future] = lease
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

    @contextmanager
    def _sending_notices(self) -> Iterator[None]:
        """On a thread of their own, so that a channel which hangs delays no call."""
        ended = threading.Event()

        def send() -> None:
            while not ended.wait(NOTICE_SECONDS):
                # The loop that drives the calls meets a failing database too, and reports it.
                with suppress(Failure):
                    while not ended.is_set() and self._send_notice():
                        pass

        thread = threading.Thread(target=send, name="muster-notices", daemon=True)
        thread.start()
        try:
            yield
        finally:
            ended.set()
            thread.join(LAST_NOTICE_SECONDS)

    def _send_notice(self) -> bool:
        try:
            return send_next(self._ledger, self._settings(), self._clock)
        except Failure:
            raise
        except Exception as error:
            log_fault("-", error)
            return False

    def _lease_end(self) -> datetime:
        return self._clock() + timedelta(seconds=self._settings().lease_seconds)

    def _sweep(self) -> None:
        now = self._clock()
        if self._swept_at is None or abs(now - self._swept_at) >= SWEEP_EVERY:
            with self._ledger.writing() as tx:
                tx.sweep(now)
            self._swept_at = now

    def _anything_due(self) -> bool:
        self._sweep()
        return self._ledger.anything_due(self._clock())

    def _advance_due(self, run_ids: Collection[str] | None) -> bool:
        self._sweep()
        with self._ledger.reading() as tx:
            due = tx.runs.due(run_ids, self._clock(), RUNS_PER_ROUND)
        for run_id in due:
            try:
                with self._ledger.writing() as tx:
                    if tx.runs.due([run_id], now := self._clock(), 1):
                        advance(tx, run_id, self._settings(), now)
            except Failure:
                raise
            except Exception as error:
                # It would be due again at once, and take every other run down with it.
                log_fault(run_id, error)
                with self._ledger.writing() as tx:
                    halt = Halt("fault", message("halt.fault"))
                    halt_run(tx, tx.runs.status(run_id), halt, self._settings(), self._clock())
        return bool(due)

    def _take_leases(self, run_ids: Collection[str] | None, limit: int) -> list[Lease]:
        settings, now = self._settings(), self._clock()
        with self._ledger.reading() as tx:
            waiting = tx.leases.due(run_ids, now, self._id)
        obstacles = {due: _obstacle(due, settings) for due in waiting}
        free = [due for due, why in obstacles.items() if why is None][:limit]
        # Another process that has the key would have taken these by now.
        overdue = now - timedelta(seconds=settings.poll_seconds)
        stranded = {
            due: why
            for due, why in obstacles.items()
            if why and due.since <= overdue and not due.has_trouble
        }
        if not (free or stranded):
            return []
        with self._ledger.writing() as tx:
            for due, why in stranded.items():
                with suppress(UnknownRun):
                    since = tx.runs.status(due.run_id).local(due.since)
                    tx.leases.note_trouble(due.id, Trouble(since, why), now)
            leases = [
                tx.leases.take(due, self._clock(), self._lease_end(), self._id) for due in free
            ]
        return [lease for lease in leases if lease]

    def _renew(self, leases: Collection[Lease]) -> None:
        if leases:
            with self._ledger.writing() as tx:
                for lease in leases:
                    tx.leases.renew(lease, self._clock(), self._lease_end())

    def _drive_or_log(self, lease: Lease) -> None:
        """A fault of ours in one call must not stop the others. Its lease runs out instead."""
        try:
            self._drive(lease)
        except Failure:
            raise
        except Exception as error:
            log_fault(lease.run_id, error)

    def _drive(self, lease: Lease) -> None:
        with self._ledger.reading() as tx:
            if not tx.leases.holds(lease):
                return
            run = tx.runs.status(lease.run_id)
        call = next(call for call in run.calls if call.id == lease.id)
        settings = self._settings()
        pause = settings.poll_seconds
        if not run.live:
            pause = min(pause, settings.rehearsal_seconds / POLLS_PER_REHEARSED_CALL)
        assignment = run.plan.assignment_at(call.started_at)
        scene = Scene(assignment, call.candidate.business, lease.sent_at)
        info = placed_by(call.provider, live=run.live)
        with self._providers.open(info, scene) as provider, suppress(LeaseLost):
            step = CallStep(
                self._ledger,
                self._settings,
                self._clock,
                provider,
                lease,
                run,
                call,
                pause,
                self._id,
            )
            (poll if lease.state is CallState.ACCEPTED else dial)(step)


def _obstacle(due: Due, settings: Settings) -> Message | None:
    """Why this process has to leave a call to another."""
    provider = provider_info(due.provider)
    if due.state not in UNSENT:
        return next(iter(account_faults(provider, settings).values()), None)
    # If another provider has been chosen since, the step records the call anew for that one.
    sender = provider_info(settings.provider) if provider.hosting else provider
    return next(iter(closed_gates(sender, settings).values()), None)

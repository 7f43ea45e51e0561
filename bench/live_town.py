"""Fictional businesses behind a stand-in, and worker processes that ring them."""

import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from muster.engine import Muster, Settings
from muster.engine.ledger import Filter
from muster.engine.ledger.tables import metadata
from muster.engine.runs import Plan, RunState
from tests.support.postgres import empty_database
from tests.support.standin import (
    HOSTED,
    ServedStandIn,
)
from tests.support.world import BERLIN, pizza, write_list

_PRELOADED = [
    "tests.support.world",
    "tests.support.postgres",
    *(f"muster.engine.providers.{name}.client" for name in HOSTED),
]


class Workers:
    """Processes that do what `muster worker` does, forked from a warm one."""

    def __init__(self, settings: Settings, count: int) -> None:
        self._settings = settings
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(_PRELOADED)
        self._processes = [self._start() for _ in range(count)]
        self.exits: list[int | None] = []

    def kill_one(self, random: Random) -> None:
        self._kill(self._processes.pop(random.randrange(len(self._processes))))
        self._processes.append(self._start())

    def suspend_one(self, random: Random, seconds: float) -> None:
        process = random.choice(self._processes)
        os.kill(process.pid, signal.SIGSTOP)
        threading.Timer(seconds, _wake, [process.pid]).start()

    @contextmanager
    def all_killed(self) -> Iterator[None]:
        count = len(self._processes)
        self.close()
        yield
        self._processes = [self._start() for _ in range(count)]

    def close(self) -> None:
        while self._processes:
            self._kill(self._processes.pop())

    def _start(self) -> Any:
        process = self._context.Process(target=_work, args=[self._settings], daemon=True)
        process.start()
        return process

    def _kill(self, process: Any) -> None:
        process.kill()
        process.join()
        self.exits.append(process.exitcode)


def _wake(pid: int) -> None:
    with suppress(ProcessLookupError):
        os.kill(pid, signal.SIGCONT)


def _work(settings: Settings) -> None:
    def stop_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            stop.set()

    stop = threading.Event()
    threading.Thread(target=stop_with_parent, daemon=True).start()
    Muster(settings).worker.work(stop)


class Town:
    """Plans live calls to fictional businesses, which are screened once."""

    def __init__(self, settings: Settings, phones: Sequence[str]) -> None:
        settings.home.mkdir(exist_ok=True)
        self.muster = Muster(settings, list=write_list(settings.home / "town.csv", phones))
        self._findings = self.muster.find(self.muster.brief(pizza(), place=BERLIN))
        self._ids = {each.phone: each.business.id for each in self._findings.candidates}

    def plan(self, document: dict[str, Any], phones: Sequence[str], by_hand: bool = False) -> Plan:
        findings = replace(self._findings, brief=self.muster.brief(document, place=BERLIN))
        picks = [self._ids[each] for each in phones]
        return self.muster.plan(findings, live=True, by_hand=by_hand, picks=picks)

    def in_state(self, *states: RunState) -> list[str]:
        with self.muster.ledger.reading() as tx:
            return tx.history.ids(Filter(states=states), None, 100_000)

    def back_up(self) -> dict[str, list[dict[str, Any]]]:
        """Row by row, which is the same on either database."""
        with self.muster.ledger.transaction(write=False) as connection:
            return {
                table.name: [
                    row._asdict()
                    for row in connection.execute(table.select().order_by(*table.primary_key))
                ]
                for table in metadata.sorted_tables
            }

    def restore(self, backup: dict[str, list[dict[str, Any]]]) -> None:
        with self.muster.ledger.transaction(write=True) as connection:
            for table in reversed(metadata.sorted_tables):
                connection.execute(table.delete())
            for table in metadata.sorted_tables:
                if rows := backup[table.name]:
                    connection.execute(table.insert(), rows)

    def calls_under_way(self) -> bool:
        with self.muster.ledger.reading() as tx:
            return tx.calls.any_under_way()


@contextmanager
def live_town(
    database: str, service: ServedStandIn, phones: Sequence[str], **settings: Any
) -> Iterator[Town]:
    with tempfile.TemporaryDirectory() as name, empty_database(database, Path(name)) as url:
        environment = {"MUSTER_HOME": name, "MUSTER_DATABASE_URL": url, "MUSTER_LIVE": "1"}
        live = Settings.from_environment(service.environment | environment)
        town = Town(replace(live, max_calls_per_day=1_000_000, **settings), phones)
        with town.muster:
            yield town


def databases() -> list[str]:
    if os.environ.get("TEST_POSTGRES_URL"):
        return ["sqlite", "postgresql"]
    print("PostgreSQL is left out: TEST_POSTGRES_URL names no server.")
    return ["sqlite"]

"""Many runs on workers that keep being killed: `python -m bench.soak [RUNS]`.

A simulation. The rings are counted by the stand-in for each hosted provider, in a process of its
own, and held against the ledger afterwards. PostgreSQL is soaked too if TEST_POSTGRES_URL names
a server.
"""

import multiprocessing
import os
import re
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from muster.engine import Muster, Settings
from muster.engine.ledger import Filter
from muster.engine.providers.conversation import Conversation
from muster.engine.providers.simulation import Fault, Ring
from muster.engine.runs import UNFINISHED, Plan, Run, RunState
from tests.support.postgres import empty_database
from tests.support.standin import (
    HOSTED,
    ServedStandIn,
    cut_off,
    fits,
    served_stand_in,
    too_dear,
    vague,
)
from tests.support.world import BERLIN, NO_ANSWER, PHONES, in_stock, medicine, pizza, write_list

RUNS, WORKERS, OPEN_RUNS = 500, 4, 16
KILLS_PER_RUN, FAULTS_PER_RUN, REPEATS = 0.25, 0.5, 0.15
LONGEST_SECONDS = 1200

RESTAURANTS, PHARMACIES = PHONES[:240], PHONES[240:300]
ORDERS = [fits(), fits(), fits(), fits("41,00"), cut_off(), Conversation("submission_unknown")]
NO_ORDERS = [too_dear(), too_dear(), vague(), NO_ANSWER, NO_ANSWER, Conversation("busy")]
FAULTS = [
    *(Fault(kind, served=True) for kind in ("dropped", "html_502", "creation_in_progress")),
    *map(Fault, ("dropped", "html_502", "provider_unavailable", "redirect", "novelties")),
    *map(Fault, ("account_concurrency_exceeded", "insufficient_balance", "recipient_blocked")),
    Fault("empty_202", served=True),
    Fault("account_concurrency_exceeded", stored=True),
    Fault("stuck", seconds=1),
    Fault("html_502", on="get", times=3),
    Fault("dropped", on="events", times=2),
]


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

    def plan(self, document: dict[str, Any], phones: Sequence[str]) -> Plan:
        findings = replace(self._findings, brief=self.muster.brief(document, place=BERLIN))
        return self.muster.plan(findings, live=True, picks=[self._ids[each] for each in phones])

    def in_state(self, *states: RunState) -> list[str]:
        with self.muster.ledger.reading() as tx:
            return tx.history.ids(Filter(states=states), None, 100_000)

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


def _errands(count: int, random: Random) -> list[tuple[dict[str, Any], list[str]]]:
    """Each request bears a number. Some come again at once, for the businesses in another order."""
    errands: list[tuple[dict[str, Any], list[str]]] = []
    for number in range(1, count + 1):
        if errands and random.random() < REPEATS:
            document, phones = errands[-1]
            errands.append((document | {"language": "en"}, random.sample(phones, 3)))
        elif random.random() < 0.2:
            errands.append((medicine(f"Probe {number}"), random.sample(PHARMACIES, 3)))
        else:
            errands.append((pizza(f"Beispielweg {number}"), random.sample(RESTAURANTS, 3)))
    return errands


def _drive(town: Town, service: ServedStandIn, count: int, random: Random) -> dict[str, int]:
    """Play the person, who tops up credit and sometimes stops a run, but leaves doubt standing."""
    muster, errands, tally = town.muster, _errands(count, random)[::-1], Counter[str]()
    seen, deadline = set[str](), time.monotonic() + LONGEST_SECONDS
    with closing(Workers(muster.settings, WORKERS)) as workers:
        while time.monotonic() < deadline:
            running = town.in_state(*UNFINISHED)
            for run in map(muster.run, set(town.in_state(RunState.NEEDS_YOU)) - seen):
                if run.halt and run.halt.cause == "no_credit":
                    running.append(muster.decide(run.id, "carry_on", halt_id=run.halt.id).id)
                elif run.at_rest:
                    seen.add(run.id)
            if not (errands or running or town.calls_under_way()):
                break
            if errands and len(running) < OPEN_RUNS:
                muster.start(town.plan(*errands.pop()).token)
                if random.random() < FAULTS_PER_RUN:
                    service.inject(random.choice(FAULTS))
                    tally["faults injected"] += 1
                if running and random.random() < 0.03:
                    tally["stops"] += muster.stop(random.choice(running)).stop_requested
            time.sleep(random.uniform(0, 0.08))
            if tally["SIGKILLs"] < (count - len(errands)) * KILLS_PER_RUN:
                workers.kill_one(random)
                tally["SIGKILLs"] += 1
    return {**tally, "! workers that died": sum(code != -signal.SIGKILL for code in workers.exits)}


def _request(text: object) -> str:
    return re.findall(r"(?:Beispielweg|Probe) \d+", str(text))[0]


def _audit(runs: list[Run], rings: list[Ring], ordering: set[str]) -> dict[str, int]:
    """A name that begins with `!` counts broken promises."""
    rung = Counter((_request(ring.body), ring.phone) for ring in rings)
    orders = Counter(request for request, phone in rung.elements() if phone in ordering)
    told = {
        (_request(run.plan.brief.details), call.candidate.phone): call
        for run in runs
        for call in run.calls
        if call.verdict != "skipped"
    }
    unsure = [call for call in told.values() if call.conclusion and not call.traceable]
    return {
        "runs": len(runs),
        **Counter(f"runs {run.halt.cause if run.halt else run.state}" for run in runs),
        "rings": len(rings),
        "orders": orders.total(),
        "clean orders": sum(call.stands and call.verdict == "fit" for call in told.values()),
        "calls never confirmed": len(unsure),
        "! duplicate rings": rung.total() - len(rung),
        "! second orders": orders.total() - len(orders),
        "! runs stuck": sum(not run.at_rest for run in runs),
        "! rings missing from the ledger": len(rung.keys() - told.keys()),
        "! orders not owned up to": sum(
            not told[each].stands for each in rung.keys() & told.keys() if each[1] in ordering
        ),
    }


def soak(provider: str, database: str, count: int) -> dict[str, int]:
    random, began = Random(database), time.monotonic()
    answers = {phone: random.choice(ORDERS + NO_ORDERS) for phone in RESTAURANTS}
    answers |= {phone: random.choice([in_stock(), NO_ANSWER]) for phone in PHARMACIES}
    # Muster believes in more lines than the service grants.
    pace = {"lines": OPEN_RUNS, "poll_seconds": 0.1, "lease_seconds": 1.5}
    with (
        served_stand_in(provider=provider, call_seconds=0.2, lines=OPEN_RUNS // 2) as service,
        live_town(database, service, list(answers), **pace) as town,
    ):
        for phone, conversation in answers.items():
            service.script(phone, conversation)
        figures = _drive(town, service, count, random)
        time.sleep(1.5)  # Whatever is still queued would ring now.
        ordering = {phone for phone, conversation in answers.items() if conversation in ORDERS}
        figures |= _audit(list(town.muster.archive.every()), service.rings, ordering)
        keys = [request.key for request in service.requests if request.route == "create"]
    figures["! runs not started"] = count - figures["runs"]
    figures["creates sent again"] = len(keys) - len(set(keys))
    return figures | {"seconds": round(time.monotonic() - began)}


def main() -> int:
    broken = 0
    for database, provider in product(databases(), HOSTED):
        figures = soak(provider, database, int(sys.argv[1]) if sys.argv[1:] else RUNS)
        print(f"{provider} on {database}, {WORKERS} workers")
        for name, value in sorted(figures.items(), key=lambda figure: figure[0][0] == "!"):
            print(f"  {name.removeprefix('! '):32}{value:6}", flush=True)
        broken += sum(value for name, value in figures.items() if name[0] == "!")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())

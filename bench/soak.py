"""Many runs on workers that keep being killed and suspended: `python -m bench.soak [RUNS]`.

A simulation. The rings are counted by the stand-in for each hosted provider, in a process of its
own, and held against the ledger afterwards. PostgreSQL is soaked too if TEST_POSTGRES_URL names
a server. A figure whose name begins with `!` counts broken promises.
"""

import signal
import sys
import time
from collections import Counter, defaultdict
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import product
from random import Random
from typing import Any

from bench.live_town import Workers, databases, live_town
from bench.soak_person import STOPS, Person, request_in
from muster.engine.runs import OPEN, Call, Run
from tests.support.conversation import Conversation
from tests.support.simulation import Fault
from tests.support.standin import (
    HOSTED,
    cut_off,
    fits,
    served_stand_in,
    too_dear,
    vague,
)
from tests.support.world import NO_ANSWER, PHONES, in_stock, medicine, pizza

RUNS, WORKERS, OPEN_RUNS = 100, 4, 16
KILLS_PER_RUN, SUSPENSIONS_PER_RUN, FAULTS_PER_RUN = 0.25, 0.04, 0.5
REPEATS, BY_HAND = 0.2, 0.1
RESTORE_EVERY, LOST_BY_A_RESTORE = 50, 8
"""In runs started."""
LEASE_SECONDS = 1.5
DEPARTURE = timedelta(seconds=0.2)
"""From Muster's last check of a request to its arrival. Nothing can hold it back in between."""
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


EXPECTED_HALTS = ("may_stand", "already_agreed", "restored", "no_credit")
EVENTS = ("SIGKILLs", "suspensions", "restores", "follow-ups", "calls by hand", "carried on")

Job = tuple[dict[str, Any], list[str]]
"""A brief, and the numbers to ring."""


def _jobs(count: int, random: Random) -> list[Job]:
    """Each request bears a number. Some come again at once, for the businesses in another order."""
    jobs: list[Job] = []
    for number in range(1, count + 1):
        if jobs and random.random() < REPEATS:
            document, phones = jobs[-1]
            jobs.append((document | {"language": "en"}, random.sample(phones, 3)))
        elif random.random() < 0.2:
            jobs.append((medicine(f"Probe {number}"), random.sample(PHARMACIES, 3)))
        else:
            jobs.append((pizza(f"Beispielweg {number}"), random.sample(RESTAURANTS, 3)))
    return jobs


def _drive(person: Person, count: int) -> None:
    town, random, tally = person.town, person.random, person.tally
    jobs, deadline = _jobs(count, random), time.monotonic() + LONGEST_SECONDS
    started, backup = 0, None
    with closing(Workers(town.muster.settings, WORKERS)) as workers:
        while time.monotonic() < deadline:
            busy = person.attend()
            running = town.in_state(*OPEN)
            if not (started < count or running or busy or town.calls_under_way()):
                break
            time.sleep(random.uniform(0, 0.08))
            if started == count or len(running) >= OPEN_RUNS:
                continue
            _start(person, *jobs[started])
            started += 1
            _disturb(person, workers, running)
            if (started + LOST_BY_A_RESTORE) % RESTORE_EVERY == 0:
                backup = datetime.now(UTC), town.back_up()
            elif backup and started % RESTORE_EVERY == 0:
                _restore(person, workers, *backup, jobs[started - LOST_BY_A_RESTORE : started])
    tally["! workers that died"] = sum(code != -signal.SIGKILL for code in workers.exits)
    tally["! runs not started"] = count - started


def _start(person: Person, document: dict[str, Any], phones: list[str]) -> None:
    if request_in(document) not in person.forgotten:
        by_hand = document["errand"] == "delivery" and person.random.random() < BY_HAND
        person.town.muster.start(person.town.plan(document, phones, by_hand).token)


def _disturb(person: Person, workers: Workers, running: list[str]) -> None:
    random, tally = person.random, person.tally
    if random.random() < FAULTS_PER_RUN:
        person.service.inject(random.choice(FAULTS))
        tally["faults injected"] += 1
    if running and random.random() < STOPS:
        person.stop(random.choice(running))
        tally["stops"] += 1
    if random.random() < KILLS_PER_RUN:
        workers.kill_one(random)
        tally["SIGKILLs"] += 1
    if random.random() < SUSPENSIONS_PER_RUN:
        workers.suspend_one(random, 2 * LEASE_SECONDS)
        tally["suspensions"] += 1


def _restore(
    person: Person, workers: Workers, taken_at: datetime, backup: Any, lost: list[Job]
) -> None:
    """Afterwards the person enters the lost briefs again, since the history lacks them."""
    town = person.town
    with workers.all_killed():
        time.sleep(DEPARTURE.total_seconds())
        creates = (each for each in person.service.requests if each.route == "create")
        person.forgotten |= {request_in(each.body) for each in creates if each.time > taken_at}
        person.forgotten |= {each for each, at in person.by_hand.items() if at > taken_at}
        town.restore(backup)
    for document, phones in lost:
        town.muster.start(town.plan(document, phones).token)
    person.tally["restores"] += 1


def _audit_safety(runs: list[Run], person: Person) -> dict[str, int]:
    rings = person.service.rings
    rung = Counter((request_in(ring.body), ring.phone) for ring in rings)
    left_at: dict[str | None, datetime] = {}
    for each in person.service.requests:
        if each.route == "create":
            left_at[each.key] = min(each.time, left_at.get(each.key, each.time))
    orders = [ring for ring in rings if ring.phone in person.ordering]
    by_agent = Counter(request_in(ring.body) for ring in orders)
    told: dict[tuple[str, str | None], list[Call]] = defaultdict(list)
    for run in runs:
        for call in (each for each in run.calls if each.verdict != "skipped"):
            told[request_in(run.plan.brief.details), call.candidate.phone].append(call)
    remembered = [each for each in rung if each[0] not in person.forgotten]
    return {
        "rings": len(rings),
        "orders": len(orders) + len(person.by_hand),
        "! duplicate rings": (rung - person.again - Counter(rung.keys())).total(),
        "! second orders": by_agent.total() - len(by_agent),
        "! orders after one by hand": sum(
            left_at[ring.key] > entered + DEPARTURE
            for ring in orders
            if (entered := person.by_hand.get(request_in(ring.body)))
        ),
        "! rings missing from the ledger": sum(each not in told for each in remembered),
        "! orders not owned up to": sum(
            not any(call.stands for call in told[each])
            for each in remembered
            if each[1] in person.ordering
        ),
    }


def _audit_progress(runs: list[Run], person: Person) -> dict[str, int]:
    """Muster could keep every other promise by ringing nobody."""
    tally = person.tally
    wanted = [run for run in runs if request_in(run.plan.brief.details) not in person.given_up]
    calls = [call for run in runs for call in run.calls]
    clean = sum(call.stands and call.verdict == "fit" for call in calls)
    expected = {f"halts: {cause}" for cause in EXPECTED_HALTS}
    return {
        "runs": len(runs),
        "clean orders": clean,
        "! runs stuck": sum(not run.at_rest or run.state in OPEN for run in runs),
        "! runs ended with work left": sum(not r.has_enough and bool(r.not_called) for r in wanted),
        "! clean orders short of a tenth": max(len(runs) // 10 - clean, 0),
        "! halts for another cause": sum(
            count
            for name, count in tally.items()
            if name.startswith("halts") and name not in expected
        ),
        "! kinds of event that never came": sum(not tally[each] for each in EVENTS),
    }


def soak(provider: str, database: str, count: int) -> dict[str, int]:
    random, began = Random(database), time.monotonic()
    answers = {phone: random.choice(ORDERS + NO_ORDERS) for phone in RESTAURANTS}
    answers |= {phone: random.choice([in_stock(), NO_ANSWER]) for phone in PHARMACIES}
    ordering = {phone for phone, conversation in answers.items() if conversation in ORDERS}
    # Muster believes in more lines than the service grants.
    pace = {"lines": OPEN_RUNS, "poll_seconds": 0.1, "lease_seconds": LEASE_SECONDS}
    with (
        served_stand_in(provider=provider, call_seconds=0.2, lines=OPEN_RUNS // 2) as service,
        live_town(database, service, list(answers), **pace) as town,
    ):
        for phone, conversation in answers.items():
            service.script(phone, conversation)
        _drive(person := Person(town, service, ordering, random), count)
        time.sleep(1.5)  # Whatever is still queued would ring now.
        runs = list(town.muster.archive.every())
        figures = {**person.tally, **_audit_safety(runs, person), **_audit_progress(runs, person)}
    return figures | {"seconds": round(time.monotonic() - began)}


def main() -> int:
    broken = 0
    for database, provider in product(databases(), HOSTED):
        figures = soak(provider, database, int(sys.argv[1]) if sys.argv[1:] else RUNS)
        print(f"{provider} on {database}, {WORKERS} workers")
        for name, value in sorted(figures.items(), key=lambda figure: figure[0][0] == "!"):
            print(f"  {name.removeprefix('! '):36}{value:6}", flush=True)
        broken += sum(value for name, value in figures.items() if name[0] == "!")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())

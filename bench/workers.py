"""What the ledger and the workers add to the time that calls take: `python -m bench.workers`.

A simulation, against the stand-in for CALL-E on loopback. The last figure needs a PostgreSQL
server, named by TEST_POSTGRES_URL.
"""

import time
from contextlib import closing
from itertools import pairwise, product
from statistics import median, quantiles

import httpx

from bench.live_town import Town, Workers, databases, live_town
from muster.engine.providers import Accepted
from muster.engine.providers.calle.client import CallE
from muster.engine.runs import UNFINISHED
from muster.engine.worker import Worker
from tests.support.standin import API_KEY, fits, served_stand_in, too_dear
from tests.support.world import PHONES, in_stock, medicine, pizza

CASCADES, CASCADE_LENGTH = 10, 6
SURVEY_SIZES = (50, 500)
RUNS, WORKERS, CALL_SECONDS = 200, 4, 10


class Stopwatch(httpx.HTTPTransport):
    """Times the gap between a reply with a final result and the next create."""

    def __init__(self) -> None:
        super().__init__()
        self._moments: list[tuple[str, float]] = []

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        if request.method == "POST":
            self._moments.append(("create", time.perf_counter()))
        response = super().handle_request(request)
        if b'"available"' in response.read():
            self._moments.append(("final", time.perf_counter()))
        return response

    def take_gaps_ms(self) -> list[float]:
        moments, self._moments = self._moments, []
        return [(to - at) * 1000 for (kind, at), (_, to) in pairwise(moments) if kind == "final"]


def _show(label: str, gaps: list[float]) -> None:
    slow = quantiles(gaps, n=20)[-1]
    print(f"  {label:44}median {median(gaps):6.1f} ms, 95% {slow:6.1f} ms, n = {len(gaps)}")


def hand_over(database: str) -> None:
    """From seeing that one business is too dear to asking for the next call."""
    phones, watch, gaps = PHONES[:CASCADE_LENGTH], Stopwatch(), list[float]()
    with served_stand_in() as calle, live_town(database, calle, phones, poll_seconds=0.05) as town:
        calle.script(None, too_dear())
        muster = town.muster
        muster.worker = Worker(muster.ledger, lambda: muster.settings, muster.clock, watch)
        for number in range(CASCADES):
            muster.finish(
                muster.start(town.plan(pizza(f"Beispielweg {number + 1}"), phones).token).id
            )
            gaps += watch.take_gaps_ms()
        _show(f"Muster on {database}", gaps)

        bare = CallE(calle.url, API_KEY, transport=watch)
        for number, ring in enumerate(calle.rings):
            if isinstance(created := bare.create(f"bare-{number}", ring.body), Accepted):
                bare.get(created.snapshot.id)
                muster.people.remember({"near": str(number)})
        _show("baseline: the adapter and one commit alone", watch.take_gaps_ms())


def _survey(town: Town, name: str, size: int) -> float:
    """The seconds of processor time that it took."""
    token = town.plan(medicine(name), PHONES[:size]).token
    began = time.process_time()
    run = town.muster.finish(town.muster.start(token).id)
    took = time.process_time() - began
    if (answers := sum(call.verdict == "fit" for call in run.calls)) < size:
        raise SystemExit(f"Only {answers} of {size} pharmacies answered.")
    return took


def growth() -> None:
    """The stand-in is another process, so all of this time is Muster's own."""
    phones = PHONES[: max(SURVEY_SIZES)]
    with served_stand_in() as calle, live_town("sqlite", calle, phones, poll_seconds=0.05) as town:
        calle.script(None, in_stock())
        _survey(town, "Warm", min(SURVEY_SIZES))
        took: dict[int, list[float]] = {size: [] for size in SURVEY_SIZES}
        # In turns, so that a busy moment of the machine falls on both sizes alike.
        for turn, size in product("ABC", SURVEY_SIZES):
            took[size].append(_survey(town, f"Probe {size} {turn}", size))
    small, large = (median(took[size]) for size in SURVEY_SIZES)
    for size, seconds in zip(SURVEY_SIZES, (small, large), strict=True):
        print(f"  {size:4} businesses: {seconds:5.2f} s of processor time")
    print(f"  {large / small:.1f} times as much")


def _seconds_for(town: Town, numbers: range) -> list[float]:
    """How long each of these runs took, all started together."""
    muster = town.muster
    plans = [town.plan(pizza(f"Beispielweg {n + 1}"), PHONES[2 * n : 2 * n + 2]) for n in numbers]
    ids = [muster.start(plan.token).id for plan in plans]
    deadline = time.monotonic() + 600
    while town.in_state(*UNFINISHED) and time.monotonic() < deadline:
        time.sleep(0.5)
    runs = [muster.run(id) for id in ids]
    took = [run.finished_at - run.created_at for run in runs if run.finished_at and run.winner]
    if len(took) < len(runs):
        raise SystemExit(f"Only {len(took)} of {len(runs)} runs found their fit.")
    return [each.total_seconds() for each in took]


def crowd() -> None:
    """Each run rings a business that is too dear, and then one that fits."""
    phones = PHONES[: 2 * RUNS + 2]
    with (
        served_stand_in(call_seconds=CALL_SECONDS) as calle,
        live_town("postgresql", calle, phones, lines=RUNS) as town,
        closing(Workers(town.muster.settings, WORKERS)),
    ):
        calle.script(None, too_dear())
        for phone in phones[1::2]:
            calle.script(phone, fits())
        [alone] = _seconds_for(town, range(1))
        together = _seconds_for(town, range(1, RUNS + 1))
        rung = [ring.phone for ring in calle.rings]
    print(f"  {RUNS} at once: median {median(together):.1f} s, slowest {max(together):.1f} s")
    print(f"  baseline, one run alone: {alone:.1f} s")
    print(f"  {len(rung)} rings to {len(set(rung))} numbers")


def main() -> None:
    available = databases()
    print("Final result seen -> next create sent (goal: under 50 ms)")
    for database in available:
        hand_over(database)
    print("A survey on one line (goal: at most 11 times as much for ten times as many)")
    growth()
    if "postgresql" in available:
        print(f"Runs of two {CALL_SECONDS} s calls on PostgreSQL, {WORKERS} workers")
        crowd()


if __name__ == "__main__":
    main()

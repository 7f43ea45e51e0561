"""Four processes against one database, with the rings counted in a fifth."""

import time
from collections import Counter
from functools import partial
from itertools import accumulate

import pytest

from tests.support.processes import FORK, Tripwire, in_children, network
from tests.support.simulation import Fault
from tests.support.standin import fits
from tests.support.world import PHONES, A, B, C, medicine, pizza, plan, verdicts


@pytest.fixture
def race(world, served):
    """Start each token in a process of its own at the same moment, and drive all runs to rest."""
    world.transport = network()
    world.businesses(PHONES[:12])
    world.restart(base_url=served.url)

    def job(token, gun):
        world.transport = network()
        world.restart()
        world.muster.ledger.verify()
        gun.wait(60)
        # Dawdling between a check and its commit lets the others in, if anything lets them.
        with Tripwire(None, lambda point: time.sleep(0.1)).on_commits():
            world.muster.start(token)
        # The clock moves for all at once, so no lease runs out.
        for _ in range(5):
            world.work()
            gun.wait(60)
            world.wait(seconds=5)

    def race(*plans):
        gun = FORK.Barrier(len(plans))
        jobs = [partial(job, each.token, gun) for each in plans]
        assert in_children(world, *jobs) == [0] * len(plans)
        world.wait(seconds=25)
        world.settle()
        return list(world.muster.archive.every())

    return race


def test_four_processes_racing_a_ceiling_of_three_place_three_calls(world, served, race):
    world.restart(max_calls_per_day=3, lines=10)
    briefs = [medicine(name) for name in ("Ibuprofen", "Aspirin", "Cetirizin", "Insulin")]
    runs = race(*(plan(world.muster, briefs[n], only=PHONES[n:12:4]) for n in range(4)))
    assert len(served.rings) == 3
    assert Counter(run.halt and run.halt.cause for run in runs)["ceiling"] >= 3


def test_four_processes_share_two_lines(world, served, race):
    world.restart(lines=2)
    plans = [plan(world.muster, pizza(f"Weg {n + 1}"), only=PHONES[n:8:4]) for n in range(4)]
    runs = race(*plans)
    # Each call is final when it is first read.
    in_flight = accumulate({"create": 1, "get": -1}.get(each.route, 0) for each in served.requests)
    assert max(in_flight) == 2
    assert sorted(ring.phone for ring in served.rings) == PHONES[:8]
    assert [run.state for run in runs] == ["done"] * 4


def test_one_token_in_four_processes_is_one_run(world, served, race):
    served.script(C, fits())
    served.inject(Fault("html_502", served=True))
    [run] = race(*[plan(world.muster)] * 4)
    assert [ring.phone for ring in served.rings] == [A, B, C]
    assert sum(request.route == "create" for request in served.requests) == 4
    assert verdicts(run) == ["not_reached", "not_reached", "fit"]


def test_one_order_confirmed_four_times_for_different_restaurants_is_placed_once(
    world, served, race
):
    world.restart(lines=10)
    served.script(None, fits())
    runs = race(*(plan(world.muster, only=[phone]) for phone in PHONES[:4]))
    assert len(served.rings) == 1
    assert Counter(run.halt and run.halt.cause for run in runs) == {None: 1, "already_agreed": 3}


def test_one_survey_confirmed_four_times_rings_each_number_once(world, served, race):
    world.restart(lines=10)
    race(*(plan(world.muster, medicine(), only=PHONES[:4]) for _ in range(4)))
    assert sorted(ring.phone for ring in served.rings) == PHONES[:4]


def test_processes_that_start_together_create_one_database(world):
    gun = FORK.Barrier(4)

    def job(phone):
        gun.wait(60)
        world.muster.do_not_call.add(phone)

    assert in_children(world, *(partial(job, phone) for phone in PHONES[:4])) == [0] * 4
    assert sorted(entry.phone for entry in world.muster.do_not_call.all()) == PHONES[:4]

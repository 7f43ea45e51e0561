"""A create whose answer is lost, and a worker that others take for dead."""

import json

import pytest
import sqlalchemy as sa

from muster.engine.ledger.tables import calls
from tests.support.processes import Tripwire
from tests.support.simulation import Fault
from tests.support.standin import fits
from tests.support.world import A, B, medicine, verdicts


def in_doubt(world, *, rang):
    """A run whose first create has timed out."""
    world.answers = {A: fits(), B: fits()}
    world.calle.inject(Fault("timeout", served=rang))
    run_id = world.start()
    world.work()
    assert len(world.creates) == 1
    return run_id


def assert_unaccounted(run):
    assert (run.state, run.halt.cause, verdicts(run)) == ("needs_you", "may_stand", ["may_stand"])
    assert run.in_doubt.judgement.reason == "unaccounted"


def test_key_and_request_are_committed_and_no_transaction_is_open_when_a_create_is_sent(world):
    seen, in_use = [], set()

    def look_from_outside(point):
        in_use.add(world.muster.ledger._engine.pool.checkedout())
        if point == "before POST":
            seen.extend(world.rows(sa.select(calls.c.state, calls.c.key, calls.c.request)))

    world.transport = Tripwire(world.transport, look_from_outside)
    world.restart()
    assert verdicts(world.run(only=[A])) == ["not_reached"]
    [(state, key, request)], [ring] = seen, world.calle.rings
    assert (state, key, json.loads(request)) == ("uncertain", ring.key, ring.body)
    assert in_use == {0}


@pytest.mark.parametrize("rang", [True, False])
def test_lost_answers_are_replayed_with_the_same_key_and_body(world, rang):
    run_id = in_doubt(world, rang=rang)
    odd = ("html_502", "creation_in_progress", "rate_limit_exceeded", "redirect", "no_connection")
    world.calle.inject(*map(Fault, odd), Fault("account_concurrency_exceeded", times=3))
    assert verdicts(world.settle(run_id)) == ["fit"]
    first, *replays = world.creates
    assert [(each.key, each.body) for each in replays] == [(first.key, first.body)] * 9
    assert world.rung == [A]


def test_a_long_wait_for_a_line_uses_up_no_replays(world):
    world.answers = {A: fits()}
    world.calle.inject(Fault("account_concurrency_exceeded", times=21))
    world.calle.inject(Fault("creation_in_progress", served=True))
    assert verdicts(world.run()) == ["fit"]
    assert world.rung == [A]


@pytest.mark.parametrize(
    "reply", ["unauthorized", "insufficient_balance", "invalid_phone", "idempotency_conflict"]
)
def test_a_later_refusal_clears_no_doubt(world, reply):
    run_id = in_doubt(world, rang=True)
    world.calle.inject(Fault(reply))
    assert_unaccounted(world.settle(run_id))
    assert (world.rung, len(world.creates)) == ([A], 2)


@pytest.mark.parametrize("reply", ["html_502", "creation_in_progress"])
def test_replays_end_after_ten_minutes(file_world, reply):
    file_world.restart(poll_seconds=20)
    run_id = in_doubt(file_world, rang=False)
    file_world.calle.inject(Fault(reply, times=None))
    assert_unaccounted(file_world.settle(run_id))
    first, *_, last = file_world.creates
    assert 240 < (last.time - first.time).total_seconds() <= 600


@pytest.mark.parametrize(
    "event",
    [
        lambda world, run_id: world.wait(minutes=10, seconds=1),
        lambda world, run_id: world.muster.stop(run_id),
        lambda world, run_id: world.muster.do_not_call.add(A),
        lambda world, run_id: world.restart(api_key="another_account"),
        lambda world, run_id: world.restart(base_url="http://127.0.0.1:10"),
    ],
    ids=["too late", "stopped", "opted out", "other key", "other address"],
)
def test_there_is_no_replay_once_it_could_dial_without_authority(world, event):
    run_id = in_doubt(world, rang=False)
    event(world, run_id)
    assert_unaccounted(world.settle(run_id))
    assert (world.rung, len(world.creates)) == ([], 1)


def test_there_is_no_replay_after_closing_time(file_world):
    file_world.businesses([A, B], "Mo-Su 08:00-13:00")
    file_world.wait_until_last_orders()
    run_id = in_doubt(file_world, rang=False)
    file_world.wait(minutes=5)
    assert_unaccounted(file_world.settle(run_id))
    assert file_world.rung == []


def test_a_survey_goes_on_past_a_call_it_cannot_account_for(file_world):
    file_world.calle.inject(Fault("idempotency_conflict", served=True))
    run = file_world.run(medicine(), only=[A, B])
    assert (run.state, verdicts(run)) == ("done", ["unverified", "not_reached"])
    assert file_world.rung == [A, B]


def test_a_call_is_left_to_its_worker_while_the_lease_lasts(world):
    def rival_looks(point):
        wire.passing = lambda point: None
        world.wait(seconds=29)
        took.append(world.muster.worker.step())

    took = []
    world.transport = wire = Tripwire(world.transport, rival_looks)
    world.restart()
    world.run(only=[A])
    assert (took, len(world.creates)) == ([False], 1)


@pytest.mark.parametrize("frozen", ["before POST", "after POST", "after GET"])
def test_a_worker_that_wakes_after_its_lease_changes_nothing(world, frozen):
    def freeze(point):
        if point == frozen:
            wire.passing = lambda point: None
            world.wait(seconds=31)
            meanwhile.append(world.settle(run_id))

    meanwhile = []
    world.answers = {A: fits()}
    world.transport = wire = Tripwire(world.transport, freeze)
    world.restart()
    run_id = world.start()
    assert [world.settle(run_id)] == meanwhile
    assert (world.rung, verdicts(meanwhile[0])) == ([A], ["fit"])


def test_a_refusal_that_reaches_a_frozen_worker_does_not_free_the_number(world):
    def freeze(point):
        if point == "after POST":
            wire.passing = lambda point: None
            world.wait(seconds=31)
            world.work()

    world.answers = {A: fits(), B: fits()}
    world.calle.inject(Fault("insufficient_balance"))
    world.transport = wire = Tripwire(world.transport, freeze)
    world.restart()
    assert verdicts(world.run()) == ["fit"]
    assert world.rung == [A]

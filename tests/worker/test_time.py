"""Suspended processes, and clocks that jump."""

import re
from pathlib import Path

import pytest
import sqlalchemy as sa

from muster.engine import Translator
from muster.engine.ledger.restores import Restores
from muster.engine.ledger.tables import rings
from tests.support.processes import Tripwire
from tests.support.simulation import Fault
from tests.support.standin import fits, too_dear
from tests.support.world import NO_ANSWER, A, B, C, medicine, pizza, plan, verdicts


def suspended_before_sending(world, monkeypatch, meanwhile):
    """The process stops between its commit and its request, which is where it notes the send."""

    def suspend(restores):
        if restores._to_publish:
            monkeypatch.undo()
            meanwhile()

    monkeypatch.setattr(Restores, "publish", suspend)


def test_a_process_that_slept_for_hours_does_not_dial_on_waking(world, monkeypatch):
    run_id = world.start()
    suspended_before_sending(world, monkeypatch, lambda: world.wait(hours=8))
    run = world.settle(run_id)
    assert (run.halt.cause, run.calls, world.creates) == ("overdue", (), [])


def test_a_stop_between_commit_and_request_holds_the_call_back(file_world, monkeypatch):
    run_id = file_world.start()
    suspended_before_sending(file_world, monkeypatch, lambda: file_world.muster.stop(run_id))
    assert (file_world.settle(run_id).state, file_world.creates) == ("stopped", [])


def given_up(world, run_id, *, then=None):
    world.wait(minutes=11)
    run = world.settle(run_id)
    assert run.halt.cause == "may_stand"
    if then:
        world.decide(run, then)


def test_a_process_whose_call_was_given_up_sends_nothing(world, monkeypatch):
    def meanwhile():
        began = world.now
        given_up(world, run_id, then="carry_on")
        # Its own clock tells it nothing: only the claim can.
        world.set_clock(seconds=(began - world.now).total_seconds())

    world.answers = {A: fits(), B: fits()}
    run_id = world.start()
    suspended_before_sending(world, monkeypatch, meanwhile)
    assert (world.settle(run_id).state, world.rung) == ("done", [B])


def overtaken_on_the_wire(world, *, then, lost=False):
    """The request has passed every check, and arrives after the call was given up."""

    def freeze(point):
        if point == "before POST":
            wire.passing = lambda point: None
            given_up(world, run_id, then=then)
            if lost:
                world.calle.inject(Fault("timeout", served=True))

    world.transport = wire = Tripwire(world.transport, freeze)
    world.restart()
    run_id = world.start()
    return world.settle(run_id)


@pytest.mark.parametrize("lost", [False, True], ids=["accepted", "answer lost"])
def test_a_late_order_beside_the_next_one_is_recorded_and_put_to_the_person(world, lost):
    world.answers = {A: fits(), B: fits()}
    run = overtaken_on_the_wire(world, then="carry_on", lost=lost)
    assert (world.rung, verdicts(run)) == ([B, A], ["may_stand", "fit"])
    assert (run.halt.cause, run.in_doubt.late, run.in_doubt.stands) == ("may_stand", True, True)
    assert "after Muster had given it up" in Translator("en")(run.halt.explanation)


def test_a_late_call_that_ordered_nothing_is_recorded_without_a_halt(file_world):
    file_world.answers = {A: NO_ANSWER, B: fits()}
    run = overtaken_on_the_wire(file_world, then="carry_on")
    assert (run.state, verdicts(run), run.calls[0].late) == ("done", ["not_reached", "fit"], True)


def test_a_late_call_settles_a_doubt_that_was_still_open(file_world):
    file_world.answers = {A: fits(), B: fits()}
    run = overtaken_on_the_wire(file_world, then=None)
    assert (run.state, verdicts(run), file_world.rung) == ("done", ["fit"], [A])


def test_a_clock_set_back_stalls_neither_a_call_nor_a_run_that_waits(world):
    world.answers = {A: too_dear(), B: fits()}
    first, waiting = world.start(), world.start(medicine(), only=[C])
    world.muster.worker.step()
    world.set_clock(minutes=-50)
    for _ in range(10):
        world.work()
        world.wait(seconds=3)
    assert [world.muster.run(each).state for each in (first, waiting)] == ["done", "done"]


def test_no_key_is_replayed_once_a_clock_set_back_hides_its_age(file_world):
    file_world.calle.inject(Fault("timeout"))
    run_id = file_world.start()
    file_world.work()
    file_world.set_clock(hours=-2)
    file_world.work()
    assert (file_world.muster.run(run_id).halt.cause, len(file_world.creates)) == ("may_stand", 1)


def test_a_clock_set_forward_gives_up_no_live_call(world):
    world.serve(call_seconds=60)
    world.answers = {A: fits()}
    run_id = world.start()
    world.work()
    world.wait(seconds=20)
    world.set_clock(hours=5)
    assert (verdicts(world.settle(run_id)), world.rung) == (["fit"], [A])


def test_a_table_whose_time_has_passed_is_not_rung_for(file_world):
    details = {"when": "2027-06-08T12:40", "party": 2}
    run_id = file_world.start(pizza(errand="table", details=details))
    file_world.wait(minutes=45)
    run = file_world.settle(run_id)
    assert (run.state, run.note.key, file_world.creates) == ("stopped", "outcome.too_late", [])


def test_a_clock_that_was_a_year_ahead_for_a_while_costs_no_guard(world):
    world.answers = {A: fits(), B: fits()}
    world.run(only=[A])
    world.set_clock(days=365)
    for _ in range(3):
        plan(world.muster)
        world.work()
        world.wait(hours=1)
    world.set_clock(days=-365)
    assert (world.run(only=[B]).halt.cause, world.rung) == ("already_agreed", [A])


def test_the_hashes_of_a_call_are_gone_as_soon_as_the_privacy_page_says(world):
    page = (Path(__file__).parents[2] / "docs/safety.md").read_text()
    least, most = map(int, re.search(r"Hashes of who.*?(\d+) to (\d+) days", page).groups())
    world.run(only=[A])
    kept = []
    for _ in range(most * 2 + 1):
        world.wait(hours=12)
        world.work()
        kept.append(bool(world.rows(sa.select(rings))))
    assert (kept[least * 2 - 1], kept[-1]) == (True, False)


def test_a_call_made_by_a_clock_that_was_far_ahead_can_still_be_overruled(file_world):
    world = file_world
    world.set_clock(days=364)
    world.run(medicine(), only=[A])
    world.set_clock(days=-364)
    assert verdicts(world.run(medicine(), only=[A])) == ["skipped"]
    world.run(medicine(), only=[A], again=[A])
    assert world.rung == [A, A]

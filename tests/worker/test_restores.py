"""A database that has gone back in time rings nobody until the person has answered."""

import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.support.simulation import Fault
from tests.support.standin import fits, too_dear
from tests.support.world import NO_ANSWER, A, B, C, medicine, plan, verdicts


@contextmanager
def restored_afterwards(world, *, whole_folder=False):
    home, copy = world.settings.home, world.settings.home.parent / "backup"
    world.restart()
    shutil.copytree(home, copy)
    yield
    world.close()
    if whole_folder:
        shutil.rmtree(home)
        copy.rename(home)
    else:
        old, new = (sqlite3.connect(folder / "muster.db") for folder in (copy, home))
        with closing(old), closing(new):
            old.backup(new)
    world.restart()


def midway(world, steps):
    world.answers = {A: too_dear(), B: fits(), C: fits()}
    run_id = world.start()
    for _ in range(steps):
        assert world.muster.worker.step()
        world.wait(seconds=5)
    return run_id


@pytest.mark.parametrize("steps", [0, 1, 2])
def test_a_restored_folder_arrives_at_the_same_keys(file_world, steps):
    run_id = midway(file_world, steps)
    with restored_afterwards(file_world, whole_folder=True):
        file_world.settle()
    assert verdicts(file_world.settle(run_id)) == ["no_fit", "fit"]
    assert file_world.rung == [A, B]


@pytest.mark.parametrize("steps", [0, 1, 2])
def test_a_restored_database_halts_though_the_provider_has_forgotten_its_keys(file_world, steps):
    world = file_world
    run_id = midway(world, steps)
    with restored_afterwards(world):
        world.settle()
    world.wait(minutes=30)
    keys = [create.key for create in world.creates]
    if steps != 1:  # Otherwise the backup has a call to follow, which the provider still knows.
        world.serve()
        keys = []
    run = world.settle(run_id)
    assert (run.halt.cause, [create.key for create in world.creates]) == ("restored", keys)
    assert world.decide(run, "carry_on").state == "done"


def test_a_backup_from_before_the_confirmation_halts_too(file_world):
    token = plan(file_world.muster).token
    with restored_afterwards(file_world):
        file_world.settle(file_world.muster.start(token).id)
    assert file_world.muster.start(token).halt.cause == "restored"


def two_runs_restored(world):
    """Both are for one order, which the first placed after the backup."""
    world.answers = {A: fits(), B: fits(), C: fits()}
    first, second = world.start(only=[A]), world.start(only=[B])
    with restored_afterwards(world):
        world.settle()
    assert world.rung == [A]
    world.serve()
    return world.settle(first), world.settle(second)


@pytest.mark.parametrize("answer", ["stop", "carry_on"])
def test_every_run_of_a_restored_backup_waits_for_its_own_answer(file_world, answer):
    world = file_world
    first, second = two_runs_restored(world)
    assert (first.halt.cause, second.halt.cause, world.creates) == ("restored", "restored", [])
    world.answers = {A: NO_ANSWER, B: fits()}
    world.muster.stop(first.id) if answer == "stop" else world.muster.decide(first.id, answer)
    assert world.settle(second.id).halt == second.halt
    assert B not in world.rung


def test_a_run_that_was_halted_in_the_backup_asks_too(file_world):
    world = file_world
    world.answers = {A: fits()}
    world.calle.inject(Fault("insufficient_balance"))
    halted = world.run()
    with restored_afterwards(world):
        world.decide(halted, "carry_on")
    world.serve()
    world.decide(world.run(medicine(), only=[C]), "carry_on")
    assert (world.decide(halted, "carry_on").halt.cause, world.rung) == ("restored", [C])


def test_a_request_that_was_unanswered_in_the_backup_is_not_sent_again(file_world):
    world = file_world
    world.answers = {A: fits(), B: fits()}
    world.calle.inject(Fault("timeout"))
    first = world.start(only=[A])
    world.work()
    with restored_afterwards(world):
        world.decide(world.settle(world.muster.stop(first).id), "carry_on")
        world.run(only=[B])
    assert world.rung == [B]
    run = world.settle(first)
    assert (run.halt and run.halt.cause, world.rung) == ("may_stand", [B])


def lose_database(world):
    world.close()
    for file in world.settings.home.glob("muster.db*"):
        file.unlink()
    world.restart()


@pytest.mark.parametrize("first_by_hand", [False, True])
@pytest.mark.parametrize("by_hand", [False, True])
def test_a_deleted_database_counts_as_a_restore(file_world, first_by_hand, by_hand):
    world = file_world
    world.answers = {A: fits()}
    first = world.run(by_hand=first_by_hand)
    if first_by_hand:
        world.muster.answer(first.id, fits().result)
    lose_database(world)
    world.serve()
    again = world.run(by_hand=by_hand)
    assert (again.halt.cause, again.calls, world.creates) == ("restored", (), [])


def test_only_carrying_on_lets_new_runs_start_again(file_world):
    world = file_world
    world.run()
    lose_database(world)
    assert world.muster.stop(world.run().id).state == "stopped"
    assert world.run(live=False).state == "done"
    assert world.muster.personal_data.delete_everything()
    assert world.decide(world.run(), "carry_on").state == "done"
    assert world.run(medicine()).state == "done"


def test_a_scheduled_call_that_is_carried_on_keeps_its_time(file_world):
    world = file_world
    world.run()
    lose_database(world)
    world.businesses([A], "Mo-Su 17:00-23:00")
    world.answers = {A: fits()}
    muster, found = world.muster, world.muster.find(world.brief())
    errand, closed = muster.errands.get("delivery"), found.candidates[0].business.id
    run = muster.start(muster.follow_ups.when_open(errand, found, closed, live=True).token)
    assert run.halt.cause == "restored"
    assert verdicts(world.decide(run, "carry_on")) == ["fit"]


def test_deleting_runs_or_everything_is_no_restore(world):
    world.muster.archive.delete(world.run().id)
    assert world.run(medicine()).state == "done"
    world.muster.personal_data.delete_everything()
    assert world.run(medicine("Paracetamol")).state == "done"

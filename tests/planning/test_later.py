"""Calls scheduled for when a business opens, or for the time that it asked for."""

from datetime import timedelta

import pytest

from muster.engine.scripts import Turn
from tests.support.conversation import Conversation
from tests.support.standin import fits
from tests.support.world import TUESDAY_NOON, A, B, verdicts

FIVE_O_CLOCK = TUESDAY_NOON + timedelta(hours=5)
CALL_BACK = Conversation(
    "completed",
    (
        Turn("business", "Pizzeria, guten Tag."),
        Turn("agent", "Hier spricht ein KI-Assistent. Ich möchte etwas zum Liefern bestellen."),
        Turn("business", "Gerade geht es nicht. Rufen Sie bitte um 17 Uhr noch einmal an."),
        Turn("agent", "Danke, dann bestelle ich jetzt nichts. Auf Wiederhören."),
    ),
    {
        "answered_by": "person",
        "finished": "yes",
        "declined": "yes",
        "committed": "no",
        "call_back_at": "17:00",
    },
)


def when_it_opens(world):
    world.businesses([A], "Mo-Su 17:00-23:00")
    muster = world.muster
    findings = muster.find(world.brief())
    errand, [closed] = muster.errands.get("delivery"), findings.candidates
    return muster.follow_ups.when_open(errand, findings, closed.business.id, live=True)


def when_it_asked(world):
    world.answers = {A: CALL_BACK}
    run = world.run(only=[A])
    return world.muster.follow_ups.call_back(run, run.calls[0].candidate.business.id)


@pytest.fixture(params=[when_it_opens, when_it_asked])
def later(request, world):
    """The plan of a call to A at five o'clock. Rings before it are forgotten."""
    plan = request.param(world)
    world.serve()
    world.answers = {A: fits(), B: fits()}
    return plan


def test_a_call_is_scheduled_only_by_its_confirmation_and_survives_a_restart(world, later):
    world.settle()
    assert (world.now < FIVE_O_CLOCK, world.creates) == (True, [])
    run = world.muster.start(later.token)
    assert run.state == "waiting"
    assert world.muster.finish(run.id) == run
    world.now = FIVE_O_CLOCK - timedelta(seconds=1)
    world.work()
    assert world.creates == []
    world.restart()
    assert verdicts(world.settle(run.id)) == ["fit"]
    assert [ring.time for ring in world.calle.rings] == [FIVE_O_CLOCK]


def cancel(world, run):
    world.muster.stop(run.id)


def oversleep(world, run):
    world.now = FIVE_O_CLOCK + timedelta(hours=1, seconds=1)


def block(world, run):
    world.muster.do_not_call.add(A)


def reach_ceiling(world, run):
    world.restart(max_calls_per_day=0)


def order_elsewhere(world, run):
    world.businesses([B])
    world.start()


@pytest.mark.parametrize(
    ("event", "state", "note"),
    [
        (cancel, "stopped", None),
        (oversleep, "stopped", "run.expired"),
        (block, "done", None),
        (reach_ceiling, "needs_you", None),
        (order_elsewhere, "stopped", "run.settled_elsewhere"),
    ],
)
def test_a_scheduled_call_gives_way(world, later, event, state, note):
    run = world.muster.start(later.token)
    event(world, run)
    run = world.settle(run.id)
    assert (run.state, run.note and run.note.key) == (state, note)
    assert A not in world.rung


def test_a_scheduled_call_expires_while_real_calls_are_switched_off(file_world):
    run = file_world.muster.start(when_it_opens(file_world).token)
    file_world.restart(live=False, poll_seconds=600)
    assert (file_world.settle(run.id).note.key, file_world.creates) == ("run.expired", [])


def test_a_call_back_after_closing_time_is_not_dialled(file_world):
    file_world.businesses([A], "Mo-Su 08:00-16:00")
    assert verdicts(file_world.follow(when_it_asked(file_world))) == ["skipped"]
    assert file_world.rung == [A]

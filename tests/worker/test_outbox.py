"""Notices are written with the verdict, and sent apart from it."""

import os
import signal
import threading
import time
from datetime import timedelta
from itertools import pairwise

import pytest
import sqlalchemy as sa

from muster.engine import Failure, Translator
from muster.engine.ledger import Notice
from muster.engine.ledger.codec import decode
from muster.engine.ledger.tables import outbox
from tests.ledger.test_database import refusing_writes
from tests.support.channel import PASSWORD, served_channel
from tests.support.processes import in_children
from tests.support.standin import cut_off, fits
from tests.support.world import PHONES, A, B, in_stock, medicine


@pytest.fixture
def channel():
    with served_channel() as channel:
        yield channel


def drain(world):
    """Also what is put off for a later try."""
    for _ in range(40):
        world.work()
        world.wait(hours=1)


def written(world):
    rows = world.rows(sa.select(outbox.c.body, outbox.c.created_at).order_by(outbox.c.id))
    return [(decode(Notice, body), at) for body, at in rows]


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("it never happened")


def test_a_notice_arrives_after_a_kill_between_verdict_and_sending(world, channel):
    def job():
        while not world.muster.run(run_id).at_rest:
            world.muster.worker.step()
            world.wait(seconds=5)
        os.kill(os.getpid(), signal.SIGKILL)

    world.restart(notify=(channel.url,))
    world.answers = {A: fits()}
    run_id = world.start()
    assert (in_children(world, job), channel.received) == ([-signal.SIGKILL], [])
    drain(world)
    [notice] = channel.received
    assert f"/runs/{run_id}" in notice["message"]
    assert not any(word in str(notice) for word in ("Laden", "Beispiel", "Pizza", A[-7:]))


def test_a_verdict_that_is_not_stored_leaves_no_notice(world, channel):
    world.restart(notify=(channel.url,))
    world.answers = {A: fits()}
    world.start()
    with refusing_writes(world, "NEW.state = 'final'"), pytest.raises(Failure):
        world.settle()
    assert written(world) == []


@pytest.mark.parametrize("keep", [False, True], ids=["stop", "keep"])
def test_a_halt_is_told_once_and_the_person_s_answer_not_at_all(file_world, channel, keep):
    file_world.restart(notify=(channel.url,))
    file_world.answers = {A: cut_off()}
    run = file_world.run()
    if keep:
        file_world.muster.decide(run.id, "keep")
    file_world.muster.stop(run.id)
    drain(file_world)
    assert [(each.kind, each.cause) for each, _ in written(file_world)] == [
        ("needs_you", "may_stand")
    ]
    assert len(channel.received) == 1


def test_only_the_channel_that_failed_is_tried_again_and_its_failure_is_shown(file_world, channel):
    def named():
        return [Translator("en")(each.finding) for each in file_world.muster.notices.faults()]

    with served_channel() as failing:
        failing.status = 500
        file_world.restart(notify=(failing.url, channel.url))
        file_world.run(only=[A])
        [finding] = named()
        assert (finding[:10], PASSWORD in finding) == ("Channel 1:", False)
        file_world.restart(notify=(channel.url,))
        assert named() == []
        file_world.restart(notify=(channel.url, failing.url))
        assert [each[:10] for each in named()] == ["Channel 2:"]
        failing.status = 200
        drain(file_world)
        assert (len(failing.received), len(channel.received), named()) == (2, 1, [])


def test_a_channel_that_hangs_delays_no_call(file_world, channel):
    world, stop = file_world, threading.Event()
    channel.answering.clear()
    world.restart(notify=(channel.url,), poll_seconds=0.01)
    world.muster.worker._clock = lambda: world.now + timedelta(seconds=time.monotonic() - began)
    began = time.monotonic()
    working = threading.Thread(target=world.muster.worker.work, args=[stop])
    working.start()
    try:
        world.start(medicine(), only=[A])
        until(lambda: channel.received)
        second = world.start(medicine(), only=[B])
        until(lambda: world.muster.run(second).state == "done")
        assert list(world.muster.notices.faults()) == []  # The first is still hanging.
    finally:
        stop.set()
        channel.answering.set()
        working.join()


def test_a_long_run_sends_at_most_one_summary_a_day(file_world, channel):
    world, phones = file_world, PHONES[:8]
    world.businesses(phones)
    world.restart(notify=(channel.url,))
    world.answers = dict.fromkeys(phones, in_stock())
    for number, phone in enumerate(phones):
        hour = 9 + number % 2 * 5
        world.muster.phone_hours.enter(
            phone, f"{['We', 'Th', 'Fr', 'Sa'][number // 2]} {hour:02}:00-{hour}:30"
        )
    world.run(medicine(keep_trying_days=7))
    *summaries, (last, _) = written(world)
    assert ({each.kind for each, _ in summaries}, last.kind, last.reached) == (
        {"summary"},
        "done",
        8,
    )
    assert len(summaries) >= 2
    assert all(b - a >= timedelta(days=1) for (_, a), (_, b) in pairwise(summaries))
    assert len(channel.received) == len(summaries) + 1

"""A worker with nothing to do asks the database one cheap question, and misses nothing by it."""

import threading
from datetime import timedelta

import sqlalchemy as sa

from tests.planning.test_later import FIVE_O_CLOCK, when_it_opens


def test_something_is_due_exactly_when_a_waiting_run_is(world):
    world.muster.start(when_it_opens(world).token)
    began, found = world.now, []
    second, hour = timedelta(seconds=1), timedelta(hours=1)
    for world.now in (began, FIVE_O_CLOCK - second, FIVE_O_CLOCK, began - hour):
        found.append(world.muster.ledger.anything_due(world.now))
    assert found == [False, False, True, True]


def test_a_call_is_due_as_soon_as_its_run_is_confirmed(world):
    assert not world.muster.ledger.anything_due(world.now)
    world.start()
    assert world.muster.ledger.anything_due(world.now)


def test_while_a_run_waits_the_worker_only_repeats_that_question(file_world):
    file_world.muster.start(when_it_opens(file_world).token)
    file_world.restart(poll_seconds=0)
    file_world.muster.worker.step()
    stop, statements = threading.Event(), []

    @sa.event.listens_for(file_world.muster.ledger._engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, *_):
        statements.append(statement)
        if len(statements) == 10:
            stop.set()

    file_world.muster.worker.work(stop)
    assert len(set(statements)) == 1

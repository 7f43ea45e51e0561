"""Muster dies with a call under way. The rings are counted at the far end."""

import os
import signal
import threading
from datetime import timedelta
from pathlib import Path

import pytest

from muster.engine.caller import Act, Person, PersonAct
from muster.engine.providers.line.client import OwnLine
from muster.engine.runs import Steering, TalkSoFar
from muster.engine.scripts import Turn
from muster.engine.worker.dropped import _by_the_ledger
from tests.caller.support import spec_of
from tests.support.sip import refusing
from tests.support.sip.household import line_processes, until
from tests.support.sip.stand_in_speech import COMMIT_LINE
from tests.support.world import A, B

AFTER_THE_LEASE = timedelta(seconds=31)
NO_DELIVERY = {"Do you deliver": "No, we don't."}


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize(
    ("moment", "goodbye", "verdicts"),
    [
        (None, "CANCEL", ["not_reached", "not_reached"]),
        ("Do you deliver", "BYE", ["unverified", "not_reached"]),
        (COMMIT_LINE, "BYE", ["may_stand"]),
    ],
    ids=["ringing", "in mid-call", "after the commit line"],
)
def test_a_kill_drops_the_line_and_the_ledger_says_what_may_stand(
    household, moment, goodbye, verdicts
):
    def kill(call):
        children.extend(line_processes(victim.pid))
        victim.kill()

    def rings(call):
        call.respond(180)
        kill(call)

    server, children = household.server, []
    server.phones = {A: rings, B: refusing(486)}
    if moment:
        household.restaurant(A, on={moment: kill})
    run_id = household.start(household.muster(), only=[A, B])
    victim = household.in_a_process("worker")
    assert victim.wait(120) == -signal.SIGKILL
    until(lambda: server.calls[0].ended_by == goodbye, 10)
    [child] = children
    until(lambda: not is_running(child))
    assert server.is_registered() is False

    run = household.muster(ahead=AFTER_THE_LEASE).finish(run_id)
    assert [call.verdict for call in run.calls] == verdicts
    assert run.calls[0].judgement.reason == "dropped"
    assert server.rung == [A, B][: len(verdicts)]


def test_while_muster_is_suspended_the_commit_line_is_not_spoken(household):
    shop = household.restaurant(A, on={"confirm that": lambda _: suspend()})
    run_id = household.start(muster := household.muster(), only=[A])
    sleeper = household.in_a_process("worker")

    def suspend():
        with muster.ledger.writing():  # Stopped inside a transaction, it would lock the others out.
            sleeper.send_signal(signal.SIGSTOP)
            os.waitpid(sleeper.pid, os.WUNTRACED)
        return "Yes, that's right."

    until(lambda: household.server.calls and household.server.calls[0].ended_by)
    run = household.muster(ahead=2 * AFTER_THE_LEASE).finish(run_id)
    assert shop.has_heard("confirm that")
    assert (run.calls[0].verdict, shop.has_heard(COMMIT_LINE)) == ("may_stand", False)
    assert household.server.rung == [A]


def test_a_crash_of_the_lines_process_halts_before_the_next_business(household):
    household.restaurant(A, on={"Do you": lambda _: os.kill(*line_processes(), signal.SIGKILL)})
    run = household.run(only=[A, B])
    assert (run.calls[0].verdict, run.halt.cause) == ("unverified", "speech")
    assert household.server.rung == [A]


def test_other_workers_neither_lose_nor_double_a_call_that_one_holds(household, database_url):
    shop = household.restaurant(A, on=NO_DELIVERY)
    first, second = (household.muster(MUSTER_DATABASE_URL=database_url) for _ in range(2))
    with household.working(first), household.working(second):
        run_id = household.start(first, only=[A])
        until(lambda: first.run(run_id).at_rest)
    assert [call.verdict for call in first.run(run_id).calls] == ["no_fit"]
    assert (household.server.rung, shop.has_heard("oodbye")) == ([A], True)


class Died(BaseException):
    pass


def in_doubt(household, monkeypatch):
    """A run whose worker died as the request left."""

    def create(*_):
        raise Died

    run_id = household.start(muster := household.muster(), only=[A])
    with monkeypatch.context() as patch:
        patch.setattr(OwnLine, "prepare", lambda *_: None)
        patch.setattr(OwnLine, "create", create)
        with pytest.raises(Died):
            muster.worker.step()
    assert muster.run(run_id).calls[0].state == "uncertain"
    return muster.run(run_id)


GREETED = (Turn("business", "Hello?"), Turn("agent", "Do you deliver to Beispielweg?"))
TYPED = Person(acts=(PersonAct(Act.SAY, 2, text="Send it over."),))


@pytest.mark.parametrize(
    ("steering", "verdict"),
    [
        (Steering(), "not_reached"),
        (Steering(talk=TalkSoFar(GREETED)), "unverified"),
        (Steering(talk=TalkSoFar(GREETED[:1])), "unverified"),
        (Steering(talk=TalkSoFar(GREETED, reads_back=True)), "may_stand"),
        (Steering(talk=TalkSoFar(GREETED, commits=True)), "may_stand"),
        (Steering(talk=TalkSoFar(GREETED), person=TYPED), "may_stand"),
        (Steering(talk=TalkSoFar((*GREETED, Turn("business", "It's booked.")))), "may_stand"),
    ],
    ids=["nothing", "talk", "greeting", "reads back", "commits", "typed words", "their word"],
)
def test_a_call_in_doubt_is_judged_by_the_ledger_and_never_sent_again(
    household, monkeypatch, steering, verdict
):
    run, later = in_doubt(household, monkeypatch), household.muster(ahead=AFTER_THE_LEASE)
    with later.ledger.writing() as tx:
        tx.steering.put(run.calls[0].id, steering)
    assert [call.verdict for call in later.finish(run.id).calls] == [verdict]
    assert (household.server.rung, line_processes()) == ([], [])


def test_a_booking_may_have_been_moved_in_the_seconds_that_the_ledger_lacks():
    judgement = _by_the_ledger(spec_of("move"), Steering(talk=TalkSoFar(GREETED[:1])))
    assert judgement.verdict == "may_stand"


def test_a_command_does_not_leave_another_runs_call_whose_line_it_holds(household):
    shop, muster = household.restaurant(A, on=NO_DELIVERY), household.muster()
    other = household.start(muster, only=[A])
    own = household.start(muster, only=[B])
    stopper = threading.Thread(target=lambda: until(lambda: shop.heard) and muster.stop(own))
    stopper.start()
    muster.finish(own)
    stopper.join()
    assert [call.verdict for call in muster.run(other).calls] == ["no_fit"]

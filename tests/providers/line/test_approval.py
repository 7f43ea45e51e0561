"""On the own line a commitment needs the person's tap, unless they waive it for that errand."""

import pytest

from muster.engine import BadInput
from muster.engine.caller import Act
from muster.engine.runs import TIME_TO_REPLY
from tests.support.sip.household import ORDER, until
from tests.support.sip.stand_in_speech import COMMIT_LINE
from tests.support.standin import environment_for
from tests.support.world import A, B, plan

HOSTED = environment_for("calle", "http://127.0.0.1:9") | {"MUSTER_PROVIDER": "calle"}


def question_in(muster, run_id):
    def asked():
        calls = muster.live_calls.of(muster.archive.story(run_id))
        assert not muster.run(run_id).at_rest
        return next((each for each in calls if each.question), None)

    return until(asked)


def test_the_commit_line_waits_for_the_tap_and_then_for_no_poll(household):
    def note_the_ledger(_):
        with muster.ledger.reading() as tx:
            known.append(tx.steering.get(live.call.id).talk.commits)

    shop, known = household.restaurant(A, on={COMMIT_LINE: note_the_ledger}), []
    with household.working(household.muster(MUSTER_POLL_SECONDS="3600")) as muster:
        run_id = household.start(muster, asks=True)
        live = question_in(muster, run_id)
        assert (shop.has_heard(COMMIT_LINE), live.steering.talk.commits) == (False, False)
        muster.live_calls.reply(run_id, live.call.id, live.question.id, Act.AGREE)
        until(lambda: muster.run(run_id).at_rest)
    assert (muster.run(run_id).calls[0].verdict, known) == ("fit", [True])


def test_a_run_confirmed_for_a_hosted_agent_asks_too_and_orders_nothing_unanswered(
    household, monkeypatch
):
    monkeypatch.setattr("muster.engine.worker.steer.TIME_TO_REPLY", TIME_TO_REPLY / 60)
    hosted, shop = household.muster(**HOSTED), household.restaurant(A)
    run_id = hosted.start(plan(hosted, ORDER, only=[A, B]).token, unattended=True).id
    run = household.muster().finish(run_id)
    assert (run.halt.cause, run.calls[0].verdict) == ("no_reply", "no_fit")
    assert (shop.has_heard(COMMIT_LINE), household.server.rung) == (False, [A])


def test_where_nobody_can_tap_an_order_does_not_start_without_the_waiver(household):
    muster = household.muster()
    token = plan(muster, ORDER).token
    with pytest.raises(BadInput, match="--unattended"):
        muster.start(token)
    assert list(muster.history()) == []
    assert muster.start(token, unattended=True).under_way


def test_a_run_that_needs_a_tap_halts_rather_than_go_to_a_provider_that_cannot_ask(household):
    run_id = household.start(household.muster(), asks=True)
    run = household.muster(**HOSTED).finish(run_id)
    assert (run.halt.cause, run.calls) == ("cannot_ask", ())

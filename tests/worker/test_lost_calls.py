"""An agent's call that nobody can follow any more, because its key is gone."""

import pytest

from muster.engine import BadInput, Translator
from muster.engine.runs import GateClosed
from tests.support.standin import API_KEY, fits
from tests.support.world import A, B, medicine, pizza, verdicts

say = Translator("en")


def left_open(world, document=None, **later):
    world.serve(call_seconds=60)
    world.answers = {A: fits()}
    run_id = world.start(document)
    world.work()
    world.restart(api_key=None)
    world.wait(**later or {"days": 2})
    world.work()
    return run_id


def test_a_run_that_it_blocks_names_the_call_its_date_and_the_cause(world):
    old = left_open(world)
    run = world.muster.finish(world.start(by_hand=True))
    assert (run.halt.cause, run.your_call) == ("lost_call", None)
    for part in ("Laden 000", "8 June", "no CALL-E key", old):
        assert part in say(run.halt.explanation)
    assert "8 June" in say(world.muster.run(old).calls[0].activity)
    assert world.muster.decide(run.id, "carry_on").halt.cause == "lost_call"


def test_giving_it_up_leaves_what_it_may_have_ordered_to_the_person(world):
    old = left_open(world)
    new = world.start(by_hand=True, only=[B])
    closed = world.muster.decide(old, "give_up")
    assert (closed.halt.cause, verdicts(closed)) == ("may_stand", ["may_stand"])
    assert "look_again" in closed.choices
    assert world.muster.decide(new, "carry_on").halt.cause == "already_agreed"
    world.muster.stop(old)
    world.muster.control.settle(old, closed.calls[0].candidate.business.id, stands=False)
    assert world.muster.decide(new, "carry_on").your_call.candidate.phone == B
    assert world.rung == [A]


def test_ruling_its_order_out_does_not_have_the_agent_order_days_late(file_world):
    old = left_open(file_world)
    file_world.muster.decide(old, "give_up")
    file_world.restart(api_key=API_KEY)
    file_world.muster.decide(old, "carry_on")
    assert (file_world.settle(old).state, file_world.rung) == ("stopped", [A])


def test_the_next_errand_does_not_warn_of_an_order_that_was_ruled_out(file_world):
    old, new = left_open(file_world), file_world.start(by_hand=True)
    muster = file_world.muster
    muster.decide(old, "give_up")
    muster.decide(new, "carry_on")
    assert muster.outcomes(new)[0].agreed_earlier
    muster.decide(old, "carry_on")
    assert not muster.outcomes(new)[0].agreed_earlier


def test_a_call_that_only_asked_is_closed_as_unverified(file_world):
    old = left_open(file_world, medicine())
    file_world.muster.stop(old)
    closed = file_world.muster.decide(old, "give_up")
    assert (closed.state, verdicts(closed)) == ("stopped", ["unverified"])


def test_a_call_that_may_still_be_going_on_cannot_be_given_up(file_world):
    old = left_open(file_world, minutes=10)
    with pytest.raises(BadInput):
        file_world.muster.decide(old, "give_up")
    assert file_world.muster.run(file_world.start(by_hand=True)).state == "waiting"


def test_it_holds_up_no_run_that_it_does_not_block(file_world):
    left_open(file_world)
    run_id = file_world.start(pizza("Musterweg 2"), by_hand=True, only=[B])
    assert file_world.muster.run(run_id).halt.cause == "your_call"


def test_a_call_that_never_left_is_withdrawn(file_world):
    old = file_world.start()
    file_world.restart(api_key=None)
    file_world.wait(days=2)
    file_world.work()
    assert file_world.muster.run(file_world.start(by_hand=True)).halt.cause == "lost_call"
    closed = file_world.muster.decide(old, "give_up")
    assert (closed.at_rest, closed.calls, file_world.rung) == (True, (), [])


def test_resuming_without_the_key_says_how_to_close_it(file_world):
    old = left_open(file_world)
    with pytest.raises(GateClosed) as closed:
        file_world.muster.finish(old)
    assert f"muster decide {old} give-up" in " ".join(map(say, closed.value.reasons))

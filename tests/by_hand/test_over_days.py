"""Dialling by hand over days: when a call was made, missed phone hours, and call-backs."""

from datetime import timedelta

import pytest

from muster.engine import BadInput, Translator
from muster.engine.ledger.tables import calls
from tests.support.world import TUESDAY_NOON, A, B, C, medicine, pizza, verdicts

IN_STOCK = {"in_stock": "yes"}
ORDERED = {
    "delivers": "yes", "items_confirmed": "yes", "price": "24.50", "eta_minutes": "30",
    "committed": "yes",
}  # fmt: skip
say = Translator("en")


def begin(world, document=None):
    return world.start(document or medicine(keep_trying_days=14), by_hand=True)


def turn(world, run_id):
    call = world.muster.run(run_id).your_call
    return call and call.candidate.phone


def upcoming(world, run_id):
    run = world.muster.run(run_id)
    return {each.candidate.phone: f"{run.local(each.at):%a %H:%M}" for each in run.upcoming}


def business(world, run_id, position):
    return world.muster.run(run_id).plan.candidates[position].business.id


def test_a_call_has_the_time_at_which_it_was_entered_not_that_of_its_turn(world):
    run_id = begin(world, medicine())
    world.wait(days=2)
    call = world.muster.answer(run_id, IN_STOCK).calls[0]
    assert (call.started_at, call.ended_at) == (world.now, world.now)
    with world.muster.ledger.reading() as tx:
        assert [each.at for each in tx.calls.past()] == [world.now]


def test_tomorrow_is_the_day_after_the_call(file_world):
    run_id = begin(file_world, medicine())
    file_world.wait(days=2)
    answers = {"in_stock": "no", "can_order": "yes", "ready_date": "tomorrow"}
    [call, _] = file_world.muster.answer(run_id, answers).calls
    assert call.judgement.answer["ready_date"] == "2027-06-11"


def test_a_call_that_release_2_stored_with_the_time_of_its_turn_is_put_right(file_world):
    run_id = begin(file_world, medicine())
    file_world.wait(days=2)
    file_world.muster.answer(run_id, IN_STOCK)
    with file_world.muster.ledger.transaction(write=True) as connection:
        connection.execute(calls.update().values(started_at=TUESDAY_NOON))
    assert file_world.muster.run(run_id).calls[0].started_at == file_world.now


def test_a_call_that_is_entered_late_can_be_given_its_time(file_world):
    world, run_id = file_world, begin(file_world, medicine())
    world.wait(days=2)
    for when in ("2027-06-07 12:00", "2027-06-10 12:05", "soon"):
        with pytest.raises(BadInput) as refused:
            world.muster.by_hand.answer(run_id, IN_STOCK, when=when)
        assert list(refused.value.fields) == ["rung_at"]
    run = world.muster.by_hand.answer(run_id, IN_STOCK, when="2027-06-09 12:00")
    assert run.calls[0].started_at == TUESDAY_NOON + timedelta(days=1)


def with_phone_hours(world, document=None):
    for phone, hours in ((A, "Tu,Th 12:00-12:10"), (B, "Tu,Th 12:10-13:00"), (C, "Fr 08:00-09:00")):
        world.muster.phone_hours.enter(phone, hours)
    run_id = begin(world, document)
    assert turn(world, run_id) == A
    return run_id


def test_a_missed_phone_hour_gives_way_and_comes_up_again(world):
    run_id = with_phone_hours(world)
    while turn(world, run_id) != B:
        assert world.pass_time()
        world.work()
    assert (turn(world, run_id), world.now) == (B, TUESDAY_NOON + timedelta(minutes=10))
    assert upcoming(world, run_id) == {A: "Thu 12:00", C: "Fri 08:00"}
    world.muster.answer(run_id, IN_STOCK, business_id=business(world, run_id, 1))
    world.wait(days=1, hours=23, minutes=55)
    world.work()
    assert (turn(world, run_id), world.muster.run(run_id).your_call.attempt) == (A, 1)


def test_an_answer_that_names_nobody_is_not_given_to_a_turn_that_nobody_has_seen(file_world):
    world, run_id = file_world, with_phone_hours(file_world)
    world.wait(minutes=20)
    world.work()
    with pytest.raises(BadInput):
        world.muster.answer(run_id, IN_STOCK)
    assert world.muster.finish(run_id).your_call.candidate.phone == B
    assert verdicts(world.muster.answer(run_id, IN_STOCK)) == ["fit"]


def test_it_is_for_the_turn_that_has_passed_if_there_has_been_no_other(file_world):
    file_world.muster.phone_hours.enter(A, "Tu,Th 12:00-12:10")
    run_id = file_world.start(medicine(keep_trying_days=14), by_hand=True, only=[A])
    file_world.wait(minutes=20)
    file_world.work()
    assert turn(file_world, run_id) is None
    assert verdicts(file_world.muster.answer(run_id, IN_STOCK)) == ["fit"]


def test_whoever_is_open_after_a_missed_hour_is_announced(file_world):
    file_world.restart(notify=("json://127.0.0.1:9",))
    run_id = with_phone_hours(file_world)
    file_world.wait(minutes=20)
    with file_world.muster.ledger.reading() as tx:
        assert not tx.outbox.any_due(file_world.now)
    assert file_world.muster.worker.step([run_id])
    with file_world.muster.ledger.reading() as tx:
        assert tx.outbox.any_due(file_world.now)


def test_skipping_a_business_that_has_closed_does_not_drop_it(file_world):
    run_id = with_phone_hours(file_world)
    file_world.wait(minutes=20)
    assert verdicts(file_world.muster.by_hand.skip(run_id)) == [None]
    assert (turn(file_world, run_id), upcoming(file_world, run_id)[A]) == (B, "Thu 12:00")


@pytest.mark.parametrize(("document", "later"), [(pizza, A), (medicine, None)])
def test_a_call_that_was_begun_keeps_its_turn_and_for_good_if_it_could_order(
    file_world, document, later
):
    world, by_hand = file_world, file_world.muster.by_hand
    run_id = with_phone_hours(world, document(keep_trying_days=14))
    by_hand.note(by_hand.turn(run_id), {}, dialled=True)
    world.wait(minutes=20)
    world.work()
    assert turn(world, run_id) == A
    world.wait(hours=5)
    world.work()
    assert turn(world, run_id) == later


def test_an_order_that_is_entered_after_its_turn_has_passed_ends_the_search(world):
    run_id = with_phone_hours(world, pizza(keep_trying_days=14))
    world.wait(minutes=20)
    world.work()
    run = world.muster.answer(run_id, ORDERED, business_id=business(world, run_id, 0))
    assert (run.state, run.winner.candidate.phone, len(run.calls)) == ("done", A, 1)
    assert world.run(only=[B]).halt.cause == "already_agreed"


def test_a_time_that_has_passed_today_is_tomorrow_and_the_run_takes_it_up(world):
    world.wait(hours=4, minutes=30)
    run_id = world.start(medicine(keep_trying_days=14), by_hand=True, only=[A])
    world.muster.answer(run_id, {"call_back_at": "09:30", "declined": "yes"})
    story = world.muster.archive.story(run_id)
    assert upcoming(world, run_id) == {A: "Wed 09:30"}
    assert (say(story.outcomes[0].label), say(story.tally)) == ("Ring later", "1 to ring later")
    with pytest.raises(BadInput):
        world.muster.follow_up(run_id, "call_back", story.outcomes[0].id)
    world.wait(hours=17)
    world.work()
    assert (turn(world, run_id), world.muster.run(run_id).your_call.attempt) == (A, 2)


def test_a_call_back_goes_before_those_who_have_no_set_time(file_world):
    run_id = begin(file_world)
    file_world.muster.answer(run_id, {"call_back_at": "12:20"})
    file_world.wait(minutes=20)
    file_world.muster.answer(run_id, IN_STOCK)
    assert turn(file_world, run_id) == A


def test_a_run_that_does_not_keep_trying_offers_the_call_back(file_world):
    run_id = begin(file_world, pizza())
    file_world.muster.answer(run_id, {"call_back_at": "09:30"})
    plan = file_world.muster.follow_up(run_id, "call_back", business(file_world, run_id, 0))
    assert (turn(file_world, run_id), f"{plan.not_before:%a %H:%M}") == (B, "Wed 09:30")
    assert file_world.muster.start(plan.token).state == "waiting"


@pytest.mark.parametrize("typed", ["later", "3:00", "2027-06-01 09:30", "2027-09-01 09:30"])
def test_a_call_back_that_cannot_be_kept_is_asked_about(file_world, typed):
    with pytest.raises(BadInput) as refused:
        file_world.muster.answer(begin(file_world), {"call_back_at": typed})
    assert list(refused.value.fields) == ["call_back_at"]

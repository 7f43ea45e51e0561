"""The person dials: one turn at a time, under the same rules against a second order."""

from typing import Any

import pytest

from muster.engine import BadInput
from muster.engine.ledger import NoteKind
from tests.support.simulation import Fault
from tests.support.standin import fits
from tests.support.world import BERLIN, A, B, C, medicine, pizza, verdicts
from tests.worker.test_time import suspended_before_sending

ORDERED = fits().result
NO_ANSWER = None


def begin(world, document=None, **options):
    return world.muster.run(world.start(document, by_hand=True, **options))


def answer(world, run, answers):
    return world.muster.answer(run.id, answers, not_reached=answers is NO_ANSWER)


def turn(run):
    assert (run.state, run.halt.cause, run.choices) == ("needs_you", "your_call", ())
    return run.your_call.candidate.phone


def test_a_cascade_needs_no_key_switch_or_room_under_the_ceiling(world):
    world.restart(live=False, api_key=None, max_calls_per_day=0)
    run = world.muster.finish(begin(world).id)
    assert turn(run) == A
    run = answer(world, run, NO_ANSWER)
    assert turn(run) == B
    run = answer(world, run, ORDERED)
    assert (run.state, verdicts(run), run.calls[1].stands) == ("done", ["not_reached", "fit"], True)
    world.settle()
    assert world.calle.requests == []


def test_a_survey_offers_one_business_at_a_time_and_leaves_the_ceiling_alone(file_world):
    file_world.restart(lines=5, max_calls_per_day=1)
    run = begin(file_world, medicine())
    for count, phone in enumerate((A, B, C), 1):
        assert (turn(run), len(run.calls)) == (phone, count)
        run = answer(file_world, run, NO_ANSWER)
    assert run.state == "done"
    assert verdicts(file_world.run(only=[A])) == ["not_reached"]


def test_a_turn_outlasts_restarts_and_hours(world):
    run = begin(world)
    world.wait(hours=9)
    world.restart()
    assert world.settle(run.id) == run
    assert turn(answer(world, run, NO_ANSWER)) == B


def test_a_form_sent_twice_records_once(world):
    by_hand, run = world.muster.by_hand, begin(world)
    seen = by_hand.turn(run.id).seen
    second = by_hand.not_reached(run.id, "busy", seen)
    assert by_hand.not_reached(run.id, "busy", seen) == by_hand.stop(run.id, seen) == second
    with pytest.raises(BadInput):
        by_hand.answer(run.id, ORDERED, seen)
    with pytest.raises(BadInput):
        by_hand.skip(run.id, seen)
    assert world.muster.run(run.id) == second


def test_what_release_2_kept_of_a_half_typed_form_is_still_there(file_world):
    run = begin(file_world)
    stored = {"halt_id": run.halt.id, "answers": {"price": "24"}}
    with file_world.muster.ledger.writing() as tx:
        tx.notes.put(NoteKind("typed", dict[str, Any]), run.id, stored)
    assert file_world.muster.by_hand.turn(run.id).typed == {"price": "24"}


def test_hours_and_the_do_not_call_list_apply(file_world):
    world = file_world
    world.businesses([A, B, C], "Mo-Su 08:00-13:00")
    run = begin(world)
    world.muster.do_not_call.add(B)
    run = answer(world, run, NO_ANSWER)
    assert turn(run) == C
    world.wait(hours=2)
    assert world.muster.by_hand.turn(run.id).barred.key == "exclusions.closed"
    assert verdicts(answer(world, run, ORDERED)) == ["not_reached", "skipped", "fit"]


def test_a_skipped_business_can_be_rung_by_the_next_run(file_world):
    run = file_world.muster.by_hand.skip(begin(file_world, medicine()).id)
    assert (verdicts(run), turn(run)) == (["skipped", None], B)
    file_world.run(medicine(), only=[A])
    assert file_world.rung == [A]


def test_an_open_turn_holds_no_line_but_makes_the_same_order_ask(world):
    begin(world)
    assert world.run(medicine(), only=[A]).state == "done"
    assert (world.run(pizza(), only=[B]).halt.cause, world.rung) == ("already_agreed", [A])


def test_no_turn_opens_while_the_agent_may_be_placing_the_same_order(file_world):
    file_world.answers = {A: fits()}
    file_world.start(only=[A])
    run = begin(file_world, only=[B])
    assert (run.state, run.your_call) == ("waiting", None)
    assert file_world.settle(run.id).halt.cause == "already_agreed"


def test_stopping_at_a_turn_assumes_that_the_person_may_have_ordered(world):
    run = world.muster.stop(begin(world).id)
    assert (run.state, verdicts(run), run.calls[0].stands) == ("stopped", ["may_stand"], True)
    assert world.run(only=[B]).halt.cause == "already_agreed"


@pytest.mark.parametrize("document", [pizza(), medicine()], ids=["said so", "nothing to order"])
def test_stopping_leaves_nothing_where_nothing_can_have_been_ordered(file_world, document):
    run = begin(file_world, document)
    if not run.is_survey:
        file_world.muster.by_hand.stop(run.id)
    run = file_world.muster.stop(run.id)
    assert (run.state, run.calls, len(run.not_called)) == ("stopped", (), 3)
    assert turn(begin(file_world, document)) == A


def test_a_turn_left_open_warns_once_another_run_has_ordered_the_same(world):
    run = begin(world)
    assert world.muster.by_hand.turn(run.id).barred is None
    world.wait(hours=7)
    world.answers[B] = fits()
    assert verdicts(world.run(only=[B])) == ["fit"]
    assert world.muster.by_hand.turn(run.id).barred.key == "run.agreed_meanwhile"


def test_a_turn_left_open_warns_once_the_day_wanted_has_passed(world):
    booking = {"action": "cancel", "what": "Haircut", "day": "tomorrow", "booked_as": "Alex"}
    run = begin(world, pizza() | {"errand": "change", "details": booking, "business": "001"})
    assert world.muster.by_hand.turn(run.id).barred is None
    world.wait(days=2)
    assert world.muster.by_hand.turn(run.id).barred.key == "outcome.too_late"


def test_an_answer_is_reused_only_for_the_same_cell_of_a_list_and_the_same_facts(world):
    def is_rung(article, **more):
        world.list.write_text(f"name,phone,opening_hours,Article\nAlba,{A},24/7,{article}\n")
        world.restart()
        details = {"question": "Is {article} in stock?"}
        document = {"errand": "ask", "near": "Berlin", "details": details, **more}
        known = world.muster.find(world.muster.brief(document, place=BERLIN)).earlier
        run = begin(world, document)
        assert bool(known) is (run.your_call is None)
        return bool(run.your_call and answer(world, run, {"answer_1": "Yes"}))

    assert [is_rung(111), is_rung(111), is_rung(222), is_rung(111)] == [True, False, True, False]
    by_customer = [is_rung(111, facts={"customer": number}) for number in (1, 1, 2)]
    assert by_customer == [True, False, True]


def agent_beside_an_open_turn(world, *, carried_on):
    """The agent's call is recorded, since the turn is old or the person said to go on."""
    world.answers = {B: fits()}
    yours = begin(world, only=[A])
    if not carried_on:
        world.wait(hours=7)
    agent = world.muster.run(world.start(only=[B]))
    if carried_on:
        agent = world.muster.decide(agent.id, "carry_on")
    assert [call.state for call in agent.calls] == ["recorded"]
    return yours, agent.id


@pytest.mark.parametrize("carried_on", [False, True])
@pytest.mark.parametrize("waits_for_a_line", [False, True])
def test_an_order_entered_by_hand_holds_back_the_agent(world, carried_on, waits_for_a_line):
    yours, agent = agent_beside_an_open_turn(world, carried_on=carried_on)
    if waits_for_a_line:
        world.calle.inject(Fault("account_concurrency_exceeded"))
        world.work()
        assert world.muster.run(agent).calls[0].state == "deferred"
    answer(world, yours, ORDERED)
    halted = world.settle(agent)
    assert (halted.halt.cause, world.rung) == ("already_agreed", [])
    assert (world.decide(halted, "carry_on").state, world.rung) == ("done", [B])


def test_it_is_checked_once_more_as_the_request_leaves(world, monkeypatch):
    yours, agent = agent_beside_an_open_turn(world, carried_on=True)
    suspended_before_sending(world, monkeypatch, lambda: answer(world, yours, ORDERED))
    assert (world.settle(agent).halt.cause, world.creates) == ("already_agreed", [])


def test_a_request_in_doubt_is_not_replayed_after_an_order_by_hand(file_world):
    world = file_world
    yours, agent = agent_beside_an_open_turn(world, carried_on=True)
    world.calle.inject(Fault("html_502"))
    world.work()
    answer(world, yours, ORDERED)
    assert (world.settle(agent).halt.cause, len(world.creates), world.rung) == ("may_stand", 1, [])


def test_a_call_queued_at_the_provider_is_withdrawn_after_an_order_by_hand(file_world):
    world = file_world
    yours, agent = agent_beside_an_open_turn(world, carried_on=True)
    world.calle.inject(Fault("stuck", seconds=120))
    world.work()
    answer(world, yours, ORDERED)
    assert (verdicts(world.settle(agent)), world.rung) == (["skipped"], [])

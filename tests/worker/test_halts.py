"""An order that may stand halts the run, and only the person moves it on."""

from dataclasses import replace

import pytest

from muster.engine import BadInput, Translator
from muster.engine.runs import Plan
from muster.engine.scripts import Turn
from tests.support.conversation import Conversation
from tests.support.simulation import Fault
from tests.support.standin import cut_off, fits
from tests.support.world import A, B, C, medicine, pizza, verdicts

MAY_STAND = {
    "over budget": fits("41,00"),
    "ungranted concession": fits(eta_minutes="70", concession="longer_wait"),
    "cut off": cut_off(),
    "price not heard": replace(fits("41,00"), result=fits().result),
    "result at odds with the talk": replace(fits(), result=fits().result | {"committed": "no"}),
    **{
        outcome: replace(fits(), outcome=outcome)
        for outcome in ("timed_out", "system_error", "result_unavailable", "result_invalid")
    },
    "failed without a transcript": Conversation("call_failed"),
    "submission unknown": Conversation("submission_unknown"),
    "authorization expired": Conversation("authorization_expired"),
}
CANCELLED = Conversation(
    "completed",
    (
        Turn("business", "Pizzeria, guten Abend."),
        Turn("agent", "Hier spricht ein KI-Assistent. Ich möchte die Bestellung stornieren."),
        Turn("business", "Ja, in Ordnung, die Bestellung ist storniert."),
        Turn("agent", "Vielen Dank, auf Wiederhören."),
    ),
    {"answered_by": "person", "finished": "yes", "declined": "no", "cancelled": "yes"},
)


def halted(world, conversation=MAY_STAND["over budget"]):
    world.answers = {A: conversation, B: fits(), C: fits()}
    return world.run()


@pytest.mark.parametrize("case", MAY_STAND)
def test_an_order_that_may_stand_halts_the_run_and_says_where(file_world, case):
    run = halted(file_world, MAY_STAND[case])
    assert (run.state, verdicts(run), file_world.rung) == ("needs_you", ["may_stand"], [A])
    assert {"keep", "carry_on"} <= set(run.choices)
    assert file_world.muster.follow_ups.cancel(run, run.in_doubt.candidate.business.id)
    for language in ("de", "en"):
        assert run.calls[0].name in Translator(language)(run.halt.explanation)


def test_a_halt_outlasts_restarts_and_days(world):
    run = halted(world)
    world.wait(days=3)
    world.restart()
    assert world.settle(run.id) == run
    assert world.rung == [A]


def test_keeping_the_order_ends_the_run(world):
    run = world.decide(halted(world), "keep")
    assert (run.state, run.winner.candidate.phone, world.rung) == ("done", A, [A])
    with pytest.raises(BadInput):
        world.muster.decide(run.id, "carry_on")


def test_carrying_on_rings_the_next_business(world):
    run = world.decide(halted(world), "carry_on")
    assert (run.state, run.winner.candidate.phone, world.rung) == ("done", B, [A, B])


def test_a_second_click_does_not_answer_the_next_halt(world):
    run = halted(world)
    world.answers[B] = cut_off()
    for _ in range(2):
        world.muster.decide(run.id, "carry_on", halt_id=run.halt.id)
        world.settle()
    assert (world.muster.run(run.id).state, world.rung) == ("needs_you", [A, B])


def test_cancelling_by_phone_is_a_confirmed_call_of_its_own(world):
    run = halted(world)
    world.answers[A] = CANCELLED
    cancel = world.muster.follow_ups.cancel(run, run.calls[0].candidate.business.id)
    world.settle()
    assert world.rung == [A]
    assert verdicts(world.follow(cancel)) == ["fit"]
    run = world.muster.run(run.id)
    assert (run.halt.cause, run.calls[0].stands, world.rung) == ("cancelled", False, [A, A])
    assert world.decide(run, "carry_on").winner.candidate.phone == B


def test_a_cancellation_that_reached_nobody_clears_nothing(file_world):
    run = halted(file_world)
    file_world.answers[A] = Conversation("no_answer")
    file_world.follow(file_world.muster.follow_ups.cancel(run, run.calls[0].candidate.business.id))
    assert file_world.muster.run(run.id) == run


@pytest.mark.parametrize("first", [fits(), cut_off()], ids=["stands", "may stand"])
def test_another_run_for_the_same_order_asks_before_ordering_again(world, first):
    halted(world, first)
    second = world.run(pizza(language="en"), only=[B])
    assert (second.halt.cause, world.rung) == ("already_agreed", [A])
    assert verdicts(world.decide(second, "carry_on")) == ["fit"]


def test_what_may_stand_is_told_even_if_the_run_had_halted_for_another_cause(world):
    world.restart(lines=2)
    world.answers = {A: fits()}  # The agent orders although it was only to ask.
    world.calle.inject(Fault("insufficient_balance", phone=B))
    run = world.run(medicine())
    assert (verdicts(run), run.halt.cause) == (["may_stand"], "may_stand")


def test_a_run_that_was_held_up_for_long_asks_before_it_dials(world):
    run_id = world.start()
    world.wait(days=3)
    run = world.settle(run_id)
    assert (run.halt.cause, world.creates) == ("overdue", [])
    assert len(world.decide(run, "carry_on").calls) == 3


@pytest.mark.parametrize("fault", ["stuck", "account_concurrency_exceeded"])
def test_stop_withdraws_what_has_not_been_dialled(world, fault):
    world.calle.inject(Fault(fault, seconds=60))
    run_id = world.start()
    world.work()
    world.muster.stop(run_id)
    assert world.settle(run_id).state == "stopped"
    world.wait(hours=1)
    assert (world.rung, len(world.creates)) == ([], 1)


def test_stop_before_the_first_create_sends_nothing(world):
    assert world.muster.stop(world.start()).state == "stopped"
    world.settle()
    assert world.creates == []


@pytest.mark.parametrize(
    ("conversation", "state"),
    [(Conversation("no_answer"), "stopped"), (fits(), "done"), (cut_off(), "needs_you")],
)
def test_stop_lets_a_call_in_progress_finish_and_reports_it(world, conversation, state):
    world.serve(call_seconds=10)
    world.answers = {A: conversation}
    run_id = world.start()
    world.work()
    world.wait(seconds=5)
    run = world.muster.stop(run_id)
    assert (run.stop_requested, run.at_rest, len(run.under_way)) == (True, False, 1)
    assert (world.settle(run_id).state, world.rung) == (state, [A])


def test_a_fault_in_one_run_halts_it_and_spares_the_others(file_world, monkeypatch):
    world = file_world
    first = world.start(medicine(), only=[A])
    faulty = world.start(medicine("Paracetamol"), only=[B])  # Waits for the line.
    spared = world.start(medicine("Aspirin"), only=[C])
    spec = Plan.spec

    def breaking(plan, candidate, at=None):
        return 1 / 0 if candidate.phone == B else spec(plan, candidate, at)

    monkeypatch.setattr(Plan, "spec", breaking)
    world.settle()
    states = [world.muster.run(each).state for each in (first, faulty, spared)]
    assert (states, world.rung) == (["done", "needs_you", "done"], [A, C])


@pytest.mark.parametrize("choice", ["keep", "carry_on"])
def test_no_decision_is_taken_while_the_cancelling_call_is_under_way(file_world, choice):
    run, muster = halted(file_world), file_world.muster
    muster.start(muster.follow_ups.cancel(run, run.in_doubt.candidate.business.id).token)
    with pytest.raises(BadInput, match="phoning to cancel"):
        muster.decide(run.id, choice)
    assert muster.run(run.id) == run

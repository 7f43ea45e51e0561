"""What a run makes of each thing that a provider can say."""

from itertools import pairwise

import pytest

from muster.engine import Translator
from muster.engine.ledger import calls
from muster.engine.worker import conclusion
from tests.support.conversation import Conversation
from tests.support.simulation import Fault
from tests.support.standin import fits, too_dear, vague
from tests.support.world import PHONES, A, B, C, in_stock, medicine, verdicts

say = Translator("en")


def test_a_cascade_stops_at_the_first_fit(world):
    world.businesses(PHONES[:4])
    world.answers = dict(zip(PHONES, [too_dear(), vague(), fits(), fits()], strict=False))
    run = world.run()
    assert (run.state, verdicts(run)) == ("done", ["no_fit", "no_fit", "fit"])
    assert (world.rung, run.winner.candidate.phone) == ([A, B, C], C)


@pytest.mark.parametrize("outcome", ["no_answer", "busy", "declined", "number_unreachable"])
def test_a_cascade_moves_on_when_nobody_was_reached(file_world, outcome):
    file_world.answers = {A: Conversation(outcome), B: fits()}
    assert verdicts(file_world.run()) == ["not_reached", "fit"]


def test_a_cascade_moves_on_when_the_line_dropped_before_the_request(file_world):
    file_world.answers = {A: Conversation("call_failed", fits().turns[:2]), B: fits()}
    assert file_world.run().winner.candidate.phone == B


@pytest.mark.parametrize(
    ("code", "cause", "remedy"),
    [
        ("insufficient_balance", "no_credit", "Top it up"),
        ("unauthorized", "bad_key", "Set-up"),
        ("forbidden", "forbidden", "permissions"),
        ("llm_token_budget_exceeded", "budget", "budget"),
        ("unsupported_region", "unsupported_region", "country"),
        ("unsupported_language", "unsupported_language", "language"),
        ("input_incomplete", "missing_inputs", "delivery address"),
        ("policy_violation", "content", "Reword"),
        ("unknown_refusal", "request", "not invented yet"),
    ],
)
def test_a_refusal_that_would_recur_halts_with_its_remedy(file_world, code, cause, remedy):
    file_world.calle.inject(Fault(code, times=None))
    run = file_world.run()
    assert (run.state, run.halt.cause, len(file_world.creates)) == ("needs_you", cause, 1)
    assert remedy in say(run.halt.explanation)


def test_after_a_refusal_is_mended_no_business_is_lost(world):
    world.calle.inject(Fault("insufficient_balance"))
    run = world.run()
    assert (len(run.not_called), world.muster.checkup.calls_last_day()) == (3, 0)
    assert world.decide(run, "carry_on").state == "done"
    assert world.rung == [A, B, C]


def test_a_survey_does_not_burn_through_its_list_either(world):
    world.businesses(PHONES[:12])
    world.restart(lines=3)
    world.calle.inject(Fault("unauthorized", times=None))
    run = world.run(medicine())
    assert (run.halt.cause, len(run.not_called), len(world.creates)) == ("bad_key", 12, 1)


def test_a_number_that_calle_refuses_is_passed_over(world):
    world.calle.inject(Fault("recipient_blocked"))
    assert verdicts(world.run()) == ["skipped", "not_reached", "not_reached"]
    assert world.rung == [B, C]


@pytest.mark.parametrize("stored", [False, True])
def test_a_busy_line_is_waited_for_and_loses_no_business(world, stored):
    world.calle.inject(Fault("account_concurrency_exceeded", times=5, stored=stored))
    run_id = world.start(only=[A, B])
    world.work()
    run = world.muster.run(run_id)
    assert (run.state, say(run.note)) == ("waiting", "Waiting for a line")
    assert verdicts(world.settle(run_id)) == ["not_reached"] * 2
    assert world.rung == [A, B]
    times = [request.time for request in world.creates if request.phone == A]
    pauses = [(later - sooner).total_seconds() for sooner, later in pairwise(times)]
    assert (pauses[:5], max(pauses)) == ([2, 4, 8, 16, 30], 30)


def test_retry_after_is_respected(file_world):
    file_world.calle.inject(Fault("account_concurrency_exceeded", seconds=90))
    file_world.run(only=[A])
    first, second = file_world.creates
    assert (second.time - first.time).total_seconds() == 90


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("account_concurrency_exceeded", "no_line"), ("no_connection", "unreachable")],
)
def test_waiting_for_calle_is_bounded_and_leaves_no_doubt(file_world, fault, cause):
    file_world.calle.inject(Fault(fault, times=None))
    run = file_world.run()
    assert (run.halt.cause, run.calls, file_world.rung) == (cause, (), [])


def test_more_lines_than_the_account_has_lose_no_business(world):
    world.serve(call_seconds=6, lines=1)
    world.restart(lines=3)
    assert verdicts(world.run(medicine())) == ["not_reached"] * 3
    assert sorted(world.rung) == [A, B, C]


def test_a_call_stuck_in_the_queue_is_cancelled_before_the_next(world):
    world.restart(poll_seconds=120)
    world.answers = {A: fits(), B: fits()}
    world.calle.inject(Fault("stuck", seconds=49 * 60), Fault("timeout", on="cancel"))
    assert verdicts(world.run()) == ["skipped", "fit"]
    world.wait(hours=1)
    assert world.rung == [B]


def test_a_call_still_queued_at_closing_time_is_cancelled(file_world):
    file_world.businesses([A], "Mo-Su 08:00-13:00")
    file_world.wait_until_last_orders()
    file_world.calle.inject(Fault("stuck", seconds=8 * 60))
    run_id = file_world.start()
    file_world.work()
    file_world.wait(minutes=5)
    assert verdicts(file_world.settle(run_id)) == ["skipped"]
    file_world.wait(hours=1)
    assert file_world.rung == []


def test_a_run_waits_for_a_queued_call_that_cannot_be_cancelled(world):
    world.restart(poll_seconds=300)
    world.answers = {A: fits(), B: fits()}
    world.calle.inject(Fault("stuck", seconds=49 * 60))
    world.calle.inject(Fault("call_cannot_cancel", on="cancel", times=None))
    assert verdicts(world.run()) == ["fit"]
    assert world.rung == [A]


def test_a_call_that_never_ends_is_put_to_the_person(file_world):
    file_world.restart(poll_seconds=1800)
    file_world.calle.inject(Fault("stuck"), Fault("html_502", on="cancel", times=None))
    assert (file_world.run().halt.cause, len(file_world.creates)) == ("may_stand", 1)


def test_failed_polls_and_novelties_lose_nothing(world):
    world.serve(call_seconds=400)
    world.restart(poll_seconds=20)
    world.answers = {A: fits()}
    for kind in ("novelties", "timeout", "not_found", "unknown_error", "empty_202"):
        world.calle.inject(Fault(kind, on="get"), Fault(kind, on="events"))
    assert verdicts(world.run()) == ["fit"]
    assert len(world.creates) == 1


def test_a_result_that_was_out_of_reach_can_be_fetched_later(world):
    world.answers = {A: fits(), B: fits()}
    world.calle.inject(Fault("unauthorized", on="get", times=None))
    run = world.run()
    assert verdicts(run) == ["may_stand"]
    world.calle.clear_faults()
    run = world.decide(run, "look_again")
    assert (run.state, verdicts(run), len(world.creates)) == ("done", ["fit"], 1)


def test_a_report_that_breaks_the_judge_halts_the_run_and_frees_the_line(file_world, monkeypatch):
    def judge(spec, report, now, judge=conclusion.judge):
        return 1 / 0 if report.transcript else judge(spec, report, now)

    monkeypatch.setattr(conclusion, "judge", judge)
    file_world.answers = {A: fits(), B: fits()}
    run = file_world.run()
    assert (run.halt.cause, run.under_way, file_world.rung) == ("may_stand", (), [A])
    assert len(run.calls[0].transcript) == len(fits().turns)


def test_a_survey_of_twelve_on_ten_lines_takes_two_call_lengths(world):
    world.businesses(PHONES[:12])
    world.serve(call_seconds=100, lines=10)
    world.restart(lines=10, poll_seconds=26)
    world.answers = dict.fromkeys(PHONES, in_stock())
    run = world.run(medicine())
    assert verdicts(run) == ["fit"] * 12
    assert 200 <= (run.finished_at - run.created_at).total_seconds() < 210
    assert len(world.creates) == 12


def test_a_survey_with_enough_answers_withdraws_what_is_queued(world):
    world.restart(lines=2)
    world.answers = {A: in_stock(), B: in_stock()}
    world.calle.inject(Fault("stuck", phone=B, seconds=300))
    assert verdicts(world.run(medicine(stop_after=1))) == ["fit", "skipped"]
    world.wait(hours=1)
    assert world.rung == [A]


def test_a_step_of_a_survey_reads_no_call_that_is_over(file_world, monkeypatch):
    def noting(row, plan, read=calls._call):
        states.append(row.state)
        return read(row, plan)

    states = []
    file_world.answers = dict.fromkeys(PHONES, in_stock())
    run_id = file_world.start(medicine())
    monkeypatch.setattr(calls, "_call", noting)
    file_world.settle()
    assert set(states) == {"recorded", "uncertain", "accepted"}
    assert verdicts(file_world.muster.run(run_id)) == ["fit"] * 3

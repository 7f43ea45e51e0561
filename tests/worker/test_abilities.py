"""The worker acts on what a provider says it can do, and stays with the one that has a call."""

from dataclasses import replace
from datetime import timedelta

import httpx
import pytest

from muster.engine import Translator
from muster.engine.providers.calle.client import CallE
from tests.support.simulation import Fault
from tests.support.standin import fits, too_dear
from tests.support.world import A, B, in_stock, medicine, plan, verdicts
from tests.worker.test_restores import restored_afterwards

say = Translator("en")
FRENCH = "+33199001234"


def routes(world):
    return [each.route for each in world.calle.requests if each.route in ("create", "search")]


def lost_create(world, *faults):
    world.answers = {A: fits(), B: fits()}
    world.calle.inject(Fault("timeout", served=True), *faults)
    run_id = world.start()
    world.work()
    return run_id


def test_a_lost_create_is_found_by_searching_and_not_sent_again(retell_world):
    run = retell_world.settle(lost_create(retell_world))
    assert (verdicts(run), routes(retell_world)) == (["fit"], ["create", "search"])


def test_a_search_comes_before_each_replay(retell_world):
    faults = Fault("lagging", on="search", times=2), Fault("html_502")
    run = retell_world.settle(lost_create(retell_world, *faults))
    assert routes(retell_world) == ["create", *["search", "create"] * 2]
    assert (verdicts(run), retell_world.rung) == (["fit"], [A])


@pytest.mark.parametrize("stopped", [False, True])
def test_a_search_is_made_at_any_age_and_after_a_stop(retell_world, stopped):
    run_id = lost_create(retell_world, Fault("html_502", on="search", times=2))
    if stopped:
        retell_world.muster.stop(run_id)
    retell_world.wait(hours=5)
    assert (verdicts(retell_world.settle(run_id)), len(retell_world.creates)) == (["fit"], 1)


def test_a_call_that_no_search_found_can_be_looked_for_again(retell_world):
    world = retell_world
    run_id = lost_create(world, Fault("lagging", on="search", times=None))
    world.wait(minutes=11)
    run = world.decide(world.settle(run_id), "look_again")
    assert verdicts(run) == ["may_stand"]
    world.calle.clear_faults()
    assert (verdicts(world.decide(run, "look_again")), len(world.creates)) == (["fit"], 1)


def test_a_provider_that_can_neither_replay_nor_search_is_sent_a_call_once(file_world, monkeypatch):
    unable = replace(CallE.info.abilities, replay_window=timedelta(0))
    monkeypatch.setattr(CallE, "info", replace(CallE.info, abilities=unable))
    file_world.restart(poll_seconds=0)
    run = file_world.settle(lost_create(file_world))
    assert (run.halt.cause, routes(file_world)) == ("may_stand", ["create"])


def test_a_folder_restored_after_the_keys_expired_finds_its_calls(retell_world):
    world = retell_world
    world.answers = {A: too_dear(), B: fits()}
    run_id = world.start()
    with restored_afterwards(world, whole_folder=True):
        world.settle()
    world.wait(hours=2)
    run = world.decide(world.settle(run_id), "carry_on")
    assert (verdicts(run), world.rung) == (["no_fit", "fit"], [A, B])


def test_a_call_is_followed_through_the_provider_that_placed_it(file_world):
    world = file_world
    world.answers = {A: fits()}
    run_id = world.start()
    world.muster.worker.step()
    world.restart(provider="retell")
    assert (verdicts(world.settle(run_id)), world.rung) == (["fit"], [A])


def test_a_call_not_yet_sent_goes_to_the_provider_chosen_since(file_world):
    run_id = file_world.start(only=[A])
    file_world.restart(provider="retell", api_key=None)
    file_world.serve()
    assert ([call.provider for call in file_world.settle(run_id).calls], file_world.rung) == (
        ["retell"],
        [A],
    )


def test_hanging_up_is_carried_out_by_the_worker_and_leaves_the_order_in_doubt(retell_world):
    world = retell_world
    world.serve(call_seconds=100)
    world.answers = {A: fits(), B: fits()}
    world.calle.inject(Fault("html_502", on="hang_up"))
    run_id = world.start()
    world.work()
    world.wait(seconds=88)
    assert world.muster.run(run_id).calls[0].can_hang_up
    with world.muster.ledger.writing() as tx:
        assert [tx.calls.request_hang_up(run_id, 0, world.now) for _ in range(2)] == [True, False]
    assert world.muster.run(run_id).calls[0].hanging_up
    assert (world.settle(run_id).halt.cause, world.rung) == ("may_stand", [A])
    assert [each.route for each in world.calle.requests].count("hang_up") == 2


def test_no_hanging_up_is_offered_where_the_provider_cannot(file_world):
    run_id = file_world.start()
    file_world.muster.worker.step()
    assert not file_world.muster.run(run_id).calls[0].can_hang_up


def test_a_call_ended_for_want_of_a_line_is_made_again_under_a_new_key(retell_world):
    retell_world.answers = {A: fits()}
    retell_world.calle.inject(Fault("account_concurrency_exceeded", times=3))
    assert (verdicts(retell_world.run()), retell_world.rung) == (["fit"], [A])
    assert len({create.key for create in retell_world.creates}) == 4


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("no_valid_payment", "no_credit"), ("account_concurrency_exceeded", "no_line")],
)
def test_a_call_that_the_account_ends_halts_the_run_and_loses_no_business(
    retell_world, fault, cause
):
    retell_world.answers = {A: fits()}
    retell_world.calle.inject(Fault(fault, times=None))
    run = retell_world.run()
    assert (run.halt.cause, run.calls) == (cause, ())
    retell_world.calle.clear_faults()
    assert (verdicts(retell_world.decide(run, "carry_on")), retell_world.rung) == (["fit"], [A])


@pytest.mark.parametrize("known", [True, False], ids=["from its list", "from its refusal"])
def test_a_number_that_is_not_served_blocks_no_run(file_world, known):
    world = file_world
    world.businesses([FRENCH, A])
    world.restart(extra_countries=("FR",))
    token = plan(world.muster, medicine(), only=[FRENCH, A]).token
    world.restart(extra_countries=() if known else ("FR",))
    world.calle.inject(Fault("unsupported_region", phone=FRENCH, times=None))
    run = world.settle(world.muster.start(token).id)
    assert (run.state, run.calls[0].judgement.reason, world.rung) == ("done", "unserved", [A])
    assert len(world.creates) == 2 - known


def test_a_lasting_outage_is_named_as_the_cause(file_world):
    file_world.calle.inject(Fault("provider_unavailable", times=None))
    assert "out of order" in say(file_world.run().halt.explanation)


def talking(world):
    world.serve(call_seconds=100)
    world.answers = {A: fits()}
    run_id = world.start()
    for _ in range(2):
        world.work()
        world.wait(seconds=30)
    return run_id


def test_after_a_restart_without_the_key_it_says_since_when_and_why(world):
    run_id = talking(world)
    key = world.settings.api_key
    world.restart(api_key=None)
    world.work()
    [call] = world.muster.run(run_id).calls
    assert "since 12:00" in say(call.activity)
    assert "no CALL-E key" in say(call.activity)
    world.restart(api_key=key)
    world.work()
    assert world.muster.run(run_id).calls[0].trouble is None


def test_failing_polls_are_shown_from_the_first_and_named_at_the_end(file_world):
    run_id = talking(file_world)
    file_world.calle.inject(Fault("html_502", on="get", times=None))
    began = file_world.now
    for _ in range(3):
        file_world.pass_time()
    assert file_world.muster.run(run_id).calls[0].trouble.since == began
    assert "cannot be reached" in say(file_world.settle(run_id).halt.explanation)


def test_a_call_that_no_worker_sees_to_is_known_as_such(file_world):
    [call] = file_world.muster.run(talking(file_world)).calls
    later = file_world.now + timedelta(minutes=2)
    assert (call.unattended(file_world.now), call.unattended(later)) == (False, True)


@pytest.mark.parametrize(
    "ending",
    [
        {"status": "canceled"},
        {"status": "failed", "error": {"code": "number_unreachable"}},
        {"status": "completed", "call_outcome": "no_answer"},
    ],
    ids=str,
)
@pytest.mark.parametrize("result_status", ["available", "unavailable"])
@pytest.mark.parametrize("result", [{"committed": "yes"}, {"delivers": "yes"}], ids=str)
def test_an_answer_outweighs_call_es_word_that_nobody_was_reached(
    file_world, ending, result_status, result
):
    def rewritten(request):
        reply = file_world.calle.handle(request)
        if request.method == "GET" and "result_status" in reply.json():
            changes = ending | {"result": result, "result_status": result_status}
            return httpx.Response(200, json=reply.json() | changes)
        return reply

    file_world.transport = httpx.MockTransport(rewritten)
    file_world.restart()
    assert (verdicts(file_world.run()), file_world.rung) == (["may_stand"], [A])


def test_a_question_that_a_person_answered_is_not_put_down_as_unanswered(file_world):
    def rewritten(request):
        reply = file_world.calle.handle(request)
        changes = {"call_outcome": "no_answer", "transcript": []}
        return httpx.Response(reply.status_code, json=reply.json() | changes)

    file_world.answers = {A: in_stock()}
    file_world.transport = httpx.MockTransport(rewritten)
    file_world.restart()
    run = file_world.run(medicine(keep_trying_days=2), only=[A])
    assert (verdicts(run), file_world.rung) == (["unverified"], [A])

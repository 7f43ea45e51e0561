"""What must hold before a phone rings, and the rules against ringing again."""

from contextlib import closing
from dataclasses import replace

import pytest

from muster.engine import BadInput, Muster
from muster.engine.runs import GateClosed
from tests.support.simulation import Fault
from tests.support.standin import too_dear
from tests.support.world import BERLIN, PHONES, A, B, C, World, medicine, pizza, plan, verdicts

CLOSED_GATES = [{"live": False}, {"api_key": None}, {"base_url": "http://calle.example"}]
PREMIUM = "+449098790123"


def reasons(run):
    return [call.judgement.reason for call in run.calls]


@pytest.mark.parametrize("setting", CLOSED_GATES, ids=str)
def test_a_closed_gate_neither_starts_a_run_nor_dials_a_recorded_call(file_world, setting):
    token = plan(file_world.muster).token
    run_id = file_world.start()
    file_world.restart(**setting)
    with pytest.raises(GateClosed):
        file_world.muster.start(token)
    with pytest.raises(GateClosed):
        file_world.muster.finish(run_id)
    file_world.work()
    assert file_world.calle.requests == []


def test_a_token_lasts_thirty_minutes(world):
    early, late = plan(world.muster), plan(world.muster)
    world.wait(minutes=29, seconds=59)
    run = world.muster.start(early.token)
    world.wait(seconds=1)
    for token in (late.token, "made-up", "\0"):
        with pytest.raises(GateClosed):
            world.muster.start(token)
    assert world.muster.start(early.token).id == run.id


def test_a_token_stands_for_one_brief_language_mode_and_order_of_numbers(file_world):
    def verify(document, live=True):
        muster = file_world.muster
        muster.planner.verify(token, muster.brief(document, place=BERLIN), live=live)

    token = plan(file_world.muster).token
    verify(pizza())
    richer = pizza(details=pizza()["details"] | {"budget": "90.00"})
    for document, live in ((richer, True), (pizza(language="en"), True), (pizza(), False)):
        with pytest.raises(GateClosed):
            verify(document, live)
    for phones in ([A, C, B], [A, B], [A, B, PHONES[9]]):
        file_world.businesses(phones)
        with pytest.raises(GateClosed):
            verify(pizza())


def test_the_demo_town_is_never_planned_live(file_world):
    with Muster(file_world.settings, clock=lambda: file_world.now) as muster:
        brief = muster.brief(pizza(source="demo", near="Beispielweg 1, Musterstadt"))
        assert muster.plan(brief).candidates
        with pytest.raises(GateClosed):
            muster.plan(brief, live=True)


def test_hours_are_checked_again_when_a_recorded_call_is_sent(world):
    world.businesses([A, B], "Mo-Su 08:00-12:45")
    run_id = world.start()
    world.wait(minutes=50)
    assert (reasons(world.settle(run_id)), world.creates) == (["closed", "closed"], [])


def test_hours_are_those_of_the_business_s_own_zone(file_world):
    file_world.businesses([A], "Mo-Su 11:30-13:00")  # The clock says 10:00 UTC.
    assert verdicts(file_world.run()) == ["not_reached"]


def test_a_premium_number_is_neither_picked_nor_dialled(file_world):
    file_world.businesses([PREMIUM, A])
    muster = file_world.muster
    findings = muster.find(file_world.brief())
    good, premium = findings.candidates
    with pytest.raises(BadInput):
        muster.plan(findings, live=True, picks=[premium.business.id])
    unscreened = replace(findings, candidates=(replace(premium, excluded=None), good))
    run = file_world.follow(muster.plan(unscreened, live=True))
    assert (reasons(run)[0], file_world.rung) == ("premium_rate", [A])


def test_two_listings_with_one_number_are_one_call(file_world):
    file_world.businesses([A, "030 23125000", B])
    file_world.follow(file_world.muster.plan(file_world.brief(), live=True))
    assert file_world.rung == [A, B]


def test_a_business_that_asks_is_not_rung_again_until_it_is_taken_off_the_list(world):
    world.answers = {A: too_dear(do_not_call="yes")}
    planned_before = plan(world.muster, medicine(), only=[A])
    world.run(only=[A])
    assert [(each.phone, each.asked) for each in world.muster.do_not_call.all()] == [(A, True)]
    assert (reasons(world.follow(planned_before)), world.rung) == (["do_not_call"], [A])
    assert world.muster.do_not_call.remove(A)
    world.run(medicine(), only=[A])
    assert world.rung == [A, A]


def test_a_number_blocked_after_its_call_was_recorded_is_not_dialled(world):
    run_id = world.start(only=[A, B])
    world.muster.do_not_call.add(A)
    assert (reasons(world.settle(run_id))[0], world.rung) == ("do_not_call", [B])


@pytest.mark.parametrize(("document", "lines"), [(pizza(), 1), (medicine(), 10)])
def test_the_ceiling_is_filled_and_then_halts_the_run_for_a_day(world, document, lines):
    world.restart(max_calls_per_day=2, lines=lines)
    run = world.run(document)
    assert (run.state, run.halt.cause, world.rung) == ("needs_you", "ceiling", [A, B])
    world.wait(hours=23)
    assert world.decide(run, "carry_on").halt.cause == "ceiling"
    world.wait(hours=1, seconds=1)
    assert (world.decide(run, "carry_on").state, world.rung) == ("done", [A, B, C])


def test_a_ceiling_lowered_after_a_call_was_recorded_still_holds(world):
    run_id = world.start()
    world.restart(max_calls_per_day=0)
    assert (world.settle(run_id).halt.cause, world.creates) == ("ceiling", [])


def test_changing_key_language_or_address_permits_no_redial_within_six_hours(world):
    world.run(only=[A])
    world.wait(hours=5, minutes=59)
    world.restart(api_key="another_account", base_url="http://127.0.0.1:10")
    shouted = pizza()["details"] | {"items": ["2 x  PIZZA margherita"], "budget": "30"}
    for document in (pizza(), pizza(language="en"), pizza(details=shouted, radius_km=5)):
        assert reasons(world.run(document, only=[A])) == ["asked_recently"]
    assert world.rung == [A]
    world.wait(minutes=2)
    world.run(only=[A])
    assert world.rung == [A, A]


def test_a_call_that_nobody_can_account_for_blocks_a_redial_too(world):
    world.calle.inject(Fault("idempotency_conflict", served=True))
    world.run(medicine(), only=[A])
    assert (reasons(world.run(medicine(), only=[A])), world.rung) == (["asked_recently"], [A])


def test_asking_for_that_very_call_rings_once_more_however_many_tabs_are_open(world):
    world.run(only=[A, B])
    for tab in [plan(world.muster, only=[A, B], again=[A]) for _ in range(2)]:
        world.follow(tab)
    assert world.rung == [A, B, A]


def test_one_number_has_one_call_in_flight(world):
    world.serve(call_seconds=10)
    world.restart(lines=5)
    world.start(pizza(), only=[A])
    world.settle(world.start(medicine(), only=[A]))
    first, second = world.calle.rings
    assert (second.time - first.time).total_seconds() >= 10


def test_a_rehearsal_reaches_no_service_and_uses_up_nothing(world):
    world.restart(max_calls_per_day=1, rehearsal_seconds=0)
    for _ in range(2):
        assert verdicts(world.run(medicine(), only=[A, B], live=False)).count("skipped") == 0
    assert world.calle.requests == []
    assert (verdicts(world.run(medicine(), only=[A])), world.rung) == (["not_reached"], [A])


def test_a_key_does_not_recur_after_a_reset(file_world, tmp_path_factory):
    with closing(World(tmp_path_factory.mktemp("reset"), None)) as fresh:
        for world in (file_world, fresh):
            world.run(only=[A])
    assert file_world.creates[0].key != fresh.creates[0].key

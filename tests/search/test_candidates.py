"""Whom a brief finds: a typed number, a name, a favourite, and those who refused before."""

from contextlib import closing
from datetime import datetime

import pytest

from muster.discovery import describe_exclusion
from muster.engine.runs import GateClosed
from muster.engine.scripts import Turn
from muster.locales import BadInput
from tests.discovery.support import english
from tests.support.conversation import Conversation
from tests.support.world import BERLIN, CALLBACK, A, B, C, World, medicine, pizza

QUESTION = {"errand": "ask", "language": "de", "details": {"questions": ["Ist es fertig?"]}}
PRACTICE = {
    "errand": "practice",
    "near": "Berlin",
    "language": "de",
    "name": "Erika Beispiel",
    "callback": CALLBACK,
    "details": {"speciality": "psychotherapist", "insurance": "statutory"},
}
FULL = Conversation(
    "completed",
    (
        Turn("business", "Praxis, guten Tag."),
        Turn("agent", "Guten Tag, hier spricht ein KI-Assistent. Nehmen Sie neue Patienten auf?"),
        Turn("business", "Nein, wir sind leider voll."),
        Turn("agent", "Vielen Dank, auf Wiederhören."),
    ),
    {"answered_by": "person", "finished": "yes", "declined": "no", "new_patients": "no"},
)


@pytest.fixture
def world(tmp_path):
    with closing(World(tmp_path, None)) as world:
        yield world


def found(world, document, place=None):
    return world.muster.find(world.muster.brief(document, place=place))


def test_a_typed_number_needs_no_place_and_is_the_only_candidate(world):
    (only,) = found(world, QUESTION | {"phone": "+49 30 23125500"}).candidates
    assert (only.phone, only.excluded, only.distance_m) == ("+493023125500", None, None)
    assert "23125500" not in only.business.name + only.business.id


def test_every_gate_holds_for_a_typed_number(world):
    typed = QUESTION | {"phone": A}
    world.wait(hours=13)
    assert found(world, typed).candidates[0].excluded == "outside_window"
    world.muster.do_not_call.add(A)
    assert found(world, typed).candidates[0].excluded == "do_not_call"


def test_a_number_typed_in_the_demo_town_is_never_rung_for_real(world):
    with pytest.raises(GateClosed):
        world.muster.plan(found(world, QUESTION | {"phone": A, "source": "demo"}), live=True)


def test_a_short_number_is_planned_by_hand(world):
    picking = world.muster.picking
    plan = world.muster.draft_planner.plan(
        picking.begin(world.muster.brief(QUESTION | {"phone": "116117"}), live=True)
    )
    assert (plan.mode, plan.candidates[0].phone) == ("by_hand", "116117")


def test_a_favourites_number_brings_its_name_and_hours(world):
    world.businesses([A], hours="Mo-Su 18:00-20:00")
    (listed,) = found(world, medicine(), BERLIN).candidates
    world.muster.favourites.set(listed.business.id, True, listed)
    (only,) = found(world, QUESTION | {"phone": A}).candidates
    assert (only.business.name, only.excluded) == ("Laden 000", "closed")


def test_a_name_finds_that_business_in_a_list(world):
    result = found(world, QUESTION | {"near": "Berlin", "business": "laden 001"}, BERLIN)
    assert [each.phone for each in result.candidates] == [B]


@pytest.mark.parametrize("day", ["2027-03-06", "2027-03-07", "2027-12-25"])
def test_a_typed_number_is_rung_in_waking_hours_on_weekends_and_holidays(world, day):
    typed = QUESTION | {"phone": "+49 30 23125500"}

    def at(clock):
        world.now = datetime.fromisoformat(f"{day}T{clock}+01:00")
        return found(world, typed).candidates[0]

    reasons = [at(clock).excluded for clock in ("08:59", "09:00", "20:00", "19:59")]
    assert reasons == ["outside_window", None, "outside_window", None]
    world.follow(world.muster.plan(found(world, typed), live=True))
    assert world.rung == ["+493023125500"]
    late = at("22:00")
    assert f"--when-open {late.business.id}" in english(describe_exclusion(late))


def test_a_typed_number_keeps_the_later_hours_of_a_delivery(world):
    world.now = datetime.fromisoformat("2027-03-06T20:30+01:00")
    assert found(world, pizza() | {"phone": A}, BERLIN).candidates[0].excluded is None


def test_a_search_for_no_kind_of_business_says_so(world):
    muster, options = world.muster, {"include_unknown_hours": False, "accept_stale": False}
    ask = muster.errands.get("ask")
    with pytest.raises(BadInput, match=r"kind of business.* --detail kind=hotel"):
        muster.search.around(
            ask, BERLIN, world.now, radius_km=None, details={}, source="demo", **options
        )


def test_a_practice_that_refused_starts_unticked_with_the_date_and_can_still_be_picked(world):
    world.answers[B] = FULL
    (call,) = world.run(PRACTICE, only=[B]).calls
    assert call.judgement.reason == "no_new_patients"
    world.wait(days=7)
    picking = world.muster.picking
    key = picking.begin(world.muster.brief(PRACTICE, place=BERLIN))
    picking.change(key, "all")
    selection = picking.selection(key)
    refused = selection.found.candidates[-1]
    assert (refused.phone, refused.excluded) == (B, "refused_recently")
    assert [selection.candidate(id).phone for id in selection.picks] == [A, C]
    assert "8 Jun" in english(selection.found.notes[refused.business.id])
    picking.change(key, "tick", refused.business.id)
    assert [each.phone for each in world.muster.draft_planner.plan(key).candidates] == [A, C, B]
    assert not any(each.excluded for each in found(world, medicine(), BERLIN).candidates)
    world.wait(days=84)
    assert not any(each.excluded for each in found(world, PRACTICE, BERLIN).candidates)


def test_a_brief_that_keeps_trying_plans_closed_businesses(world):
    world.businesses([A, B], hours="Mo-Su 18:00-20:00")
    assert all(each.excluded for each in found(world, PRACTICE, BERLIN).candidates)
    patient = found(world, PRACTICE | {"keep_trying_days": 5}, BERLIN)
    assert [each.phone for each in world.muster.plan(patient).candidates] == [A, B]


@pytest.mark.parametrize("sought", [{}, {"business": "Laden 001"}])
def test_a_business_can_be_added_to_a_search_for_no_particular_kind(world, sought):
    picking = world.muster.picking
    key = picking.begin(world.muster.brief(QUESTION | {"near": "Berlin"} | sought, place=BERLIN))
    added = world.muster.supplements.add_business(key, "Radhaus", "030 23125601")
    assert added in picking.selection(key).picks


def test_a_business_added_to_the_map_is_found_only_as_its_kind(world):
    muster = world.muster
    pizza, medicine = (
        muster.brief(muster.errands.example(muster.errands.get(name), "en"))
        for name in ("delivery", "pharmacy")
    )
    added = muster.supplements.add_business(muster.picking.begin(pizza), "Pizzeria", "030 23125600")
    ids = [[each.business.id for each in muster.find(b).candidates] for b in (pizza, medicine)]
    assert [added in each for each in ids] == [True, False]

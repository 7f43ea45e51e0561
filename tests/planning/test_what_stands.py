"""A confirmation names what stands of its kind of errand, however the two were worded."""

import pytest

from muster.engine import Translator
from muster.engine.runs import GateClosed
from tests.support.simulation import Fault
from tests.support.standin import cut_off, fits
from tests.support.world import CALLBACK, A, B, medicine, pizza, plan


def named(world, document=None, language="en", **options):
    review = world.muster.reviews.of(plan(world.muster, document, only=[B], **options))
    return [Translator(language)(each.words) for each in review.agreements]


def reworded(**details):
    return pizza(details=pizza()["details"] | details)


def table(when):
    person = {"name": "Erika Beispiel", "callback": CALLBACK}
    return {"errand": "table", "near": "Berlin", "details": {"when": when, "party": 4}} | person


def book_by_hand(world, when):
    run = world.run(table(when), only=[A], by_hand=True)
    return world.muster.answer(run.id, {"available": "yes", "time": "19:00", "committed": "yes"})


@pytest.mark.parametrize(
    "again",
    [
        reworded(address="Beispielw. 1, Berlin"),
        reworded(items=["2 x Margarita"]),
        reworded(items=["2 x Pizza Margherita", "Cola"]),
    ],
)
@pytest.mark.parametrize("by_hand", [False, True])
def test_an_order_is_named_whatever_the_wording(world, again, by_hand):
    world.answers = {A: fits()}
    world.run(only=[A])
    world.wait(minutes=5)
    (line,) = named(world, again, by_hand=by_hand)
    assert line.startswith("Already agreed with Laden 000")
    assert "2 × Pizza Margherita" in line


@pytest.mark.parametrize("when", ["2027-06-15T19:15", "2027-06-16T19:00"])
def test_a_table_is_named_until_its_time_has_passed(file_world, when):
    world = file_world
    book_by_hand(world, "2027-06-15T19:00")
    world.wait(days=7)
    (line,) = named(world, table(when), "de")
    assert line.startswith("Schon vereinbart mit Laden 000 für Dienstag, 15. Juni, 19:00: Tisch")
    assert "8. Juni" not in line, "the day of the call could be taken for that of the table"
    world.wait(hours=7, minutes=5)
    assert named(world, table(when)) == []


def test_a_table_that_may_stand_is_named_until_the_time_that_was_asked_for(file_world):
    world = file_world
    world.muster.stop(world.run(table("2027-06-15T19:00"), only=[A], by_hand=True).id)
    world.wait(days=6)
    (line,) = named(world, table("2027-06-20T19:00"))
    assert line.startswith("Possibly agreed with Laden 000")
    world.wait(days=2)
    assert named(world, table("2027-06-20T19:00")) == []


def test_what_may_stand_is_named_once_and_until_it_is_ruled_out(file_world):
    world = file_world
    world.answers = {A: cut_off()}
    halted = world.run(only=[A])
    assert [line.split(" with ")[0] for line in named(world)] == ["Possibly agreed"]
    world.decide(halted, "carry_on")
    assert named(world) == []


def test_an_order_by_hand_counts_from_when_it_was_entered(file_world):
    world = file_world
    run = world.run(only=[A], by_hand=True)
    world.wait(hours=7)
    world.muster.answer(run.id, fits().result)
    world.wait(minutes=5)
    assert named(world, reworded(items=["2 x Margarita"])) == [
        "Already agreed with Laden 000, in a call on 8 June at 19:00: 2 × Pizza Margherita."
    ]


def test_a_waiting_list_is_named_for_as_long_as_the_business_said(file_world):
    world = file_world
    person = {"name": "Erika Beispiel", "callback": CALLBACK}
    details = {"speciality": "dentist", "insurance": "statutory", "join_waiting_list": "yes"}
    brief = {"errand": "practice", "near": "Berlin", "details": details} | person
    run = world.run(brief, only=[A], by_hand=True)
    answers = dict.fromkeys(("waiting_list", "takes_insurance", "committed"), "yes")
    world.muster.answer(run.id, answers | {"new_patients": "no", "wait_weeks": "8"})
    world.wait(weeks=7)
    assert len(named(world, brief)) == 1
    world.wait(weeks=1)
    assert named(world, brief) == []


def test_a_halted_run_is_said_to_wait_for_the_person(file_world):
    file_world.calle.inject(Fault("insufficient_balance"))
    file_world.run(only=[A])
    file_world.wait(days=20)
    assert named(file_world) == ["Still waiting for your decision: 2 × Pizza Margherita."]


def test_a_run_that_may_yet_order_is_named(file_world):
    run_id = file_world.start(only=[A])
    assert named(file_world) == ["Still under way, with Laden 000: 2 × Pizza Margherita."]
    file_world.muster.stop(run_id)
    assert named(file_world) == []


def test_yesterdays_dinner_a_rehearsal_and_another_kind_of_errand_are_not_named(file_world):
    world = file_world
    world.run(live=False)
    assert named(world) == []
    world.answers = {A: fits()}
    world.run(only=[A])
    assert named(world, medicine()) == named(world, live=False) == []
    world.wait(hours=20)
    assert named(world) == []


def test_programs_read_it_in_the_cautions(file_world):
    world, muster = file_world, file_world.muster
    world.answers = {A: fits()}
    world.run(only=[A])
    found = muster.find(world.brief())
    again = muster.plan(found, by_hand=True)
    document = muster.documents(Translator("en")).plan(again, found, muster.reviews.of(again))
    assert "Laden 000" in document["cautions_text"][0]


def test_a_tick_holds_only_for_what_was_listed(world):
    world.answers = {A: fits()}
    first = world.run(only=[A])
    tabs = [plan(world.muster, pizza(f"Weg {n}"), only=[B]).token for n in (2, 3)]
    with pytest.raises(GateClosed, match="Tick the box if"):
        world.muster.control.start(tabs[0], despite=[])
    second = world.muster.control.start(tabs[0], despite=[first.id])
    with pytest.raises(GateClosed, match="More has been added"):
        world.muster.control.start(tabs[1], despite=[first.id])
    assert world.muster.control.start(tabs[0], despite=[]).id == second.id

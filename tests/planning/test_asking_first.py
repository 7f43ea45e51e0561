"""Let me choose: the calls collect offers, and a follow-up takes one."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import date, time
from decimal import Decimal
from pathlib import Path

import pytest

from muster.engine.briefs import make_brief
from muster.engine.errands import parse_errand
from muster.engine.runs import identity
from muster.engine.scripts import Assignment, EarlierTerms, Limit, Purpose, call_spec
from muster.engine.verdicts import Verdict
from muster.locales import BadInput
from tests.support.errands import ERRANDS, NOW, PLACE, assign, english, example
from tests.support.practice import FRIDAY, THURSDAY, books, check_up, offers_two_slots
from tests.support.standin import HOSTED
from tests.support.world import A, B, C, World

COMMITTING = [name for name, errand in ERRANDS.items() if errand.commits]


def collected(world):
    world.answers = dict.fromkeys((A, B), offers_two_slots())
    run = world.run(check_up(ask_first=True))
    return run, [each.candidate.business.id for each in run.calls]


def taking(errand, answer, **changes):
    asked = assign(errand, ask_first=True, **changes)
    return call_spec(replace(asked, purpose=Purpose.BOOK, earlier=EarlierTerms(answer)), "X")


@pytest.mark.parametrize("provider", HOSTED)
def test_everyone_is_asked_and_the_chosen_slot_is_booked(tmp_path, provider):
    with closing(World(tmp_path, None, provider)) as world:
        (run, ids), muster = collected(world), world.muster
        assert world.rung == [A, B, C]
        assert not any("Erika" in json.dumps(each.body) for each in world.creates)
        offer = muster.archive.story(run.id).outcome(ids[1])
        assert (offer.status, offer.stands) == ("fit", False)
        assert [(e.id, e.standing) for e in offer.slots] == [(THURSDAY, "heard"), (FRIDAY, "heard")]

        world.answers[B] = books()
        world.follow(muster.follow_up(run.id, "book", ids[1], slot=FRIDAY, answers=["AOK"]))
        assert "AOK" in json.dumps(world.creates[-1].body)
        winner = muster.archive.story(run.id).winner
        assert (winner.id, winner.status) == (ids[1], "booked")
        assert winner.agreed_for.isoformat().startswith(FRIDAY)


def test_by_hand_several_slots_are_noted_and_one_is_taken(file_world):
    muster = file_world.muster
    run_id = file_world.start(check_up(ask_first=True), by_hand=True, only=[A])
    noted = {"available": "yes", "date": "Thursday", "time": "9:00"}
    with pytest.raises(BadInput, match="a day and a time"):
        muster.answer(run_id, noted | {"slots": "Friday"})
    muster.answer(run_id, noted | {"slots": "Friday 14:30; 1 July 9:00"})
    assert [each.id for each in muster.outcomes(run_id)[0].slots] == [THURSDAY, FRIDAY]
    booking = muster.start(muster.follow_up(run_id, "book", slot=FRIDAY).token)
    muster.answer(booking.id, noted | {"date": "Friday", "time": "14:30", "committed": "yes"})
    assert muster.outcomes(run_id)[0].status == "booked"


def test_another_slot_than_the_chosen_one_is_no_clean_booking(file_world):
    run, ids = collected(file_world)
    file_world.answers[A] = books()
    booking = file_world.follow(file_world.muster.follow_up(run.id, "book", ids[0], slot=THURSDAY))
    assert booking.calls[0].verdict is Verdict.MAY_STAND


def test_only_a_slot_that_was_offered_and_lies_ahead_can_be_chosen(file_world):
    (run, ids), muster = collected(file_world), file_world.muster
    with pytest.raises(BadInput, match=f"{THURSDAY} and {FRIDAY}"):
        muster.follow_up(run.id, "book", ids[0], slot="2027-06-10T14:30")
    assert muster.follow_up(run.id, "book", ids[0]).spec().point("time").limit.low == time(9)
    file_world.wait(days=2)
    with pytest.raises(BadInput, match="has passed"):
        muster.follow_up(run.id, "book", ids[0], slot=THURSDAY)
    assert muster.follow_up(run.id, "book", ids[0]).spec().point("time").limit.low == time(14, 30)


@pytest.mark.parametrize("hours", [0, 24])
def test_one_offer_is_taken_once(file_world, hours):
    (run, ids), muster = collected(file_world), file_world.muster
    file_world.answers = dict.fromkeys((A, B), books())
    plans = [muster.follow_up(run.id, "book", id, slot=FRIDAY) for id in (ids[0], *ids[:2])]
    assert [muster.start(each.token).state for each in plans] == ["running", "stopped", "stopped"]
    file_world.settle()
    file_world.wait(hours=hours)
    for id in ids[:2]:
        with pytest.raises(BadInput):
            muster.follow_up(run.id, "book", id, slot=FRIDAY)
    assert file_world.rung == [A, B, C, A]


def test_taking_an_offer_is_guarded_against_the_same_booking_by_another_run(file_world):
    (run, ids), muster = collected(file_world), file_world.muster
    file_world.answers[C] = books()
    assert file_world.run(check_up(), only=[C]).winner
    plan = muster.follow_up(run.id, "book", ids[0], slot=FRIDAY)
    assert "Laden 002" in english(muster.reviews.of(plan).agreements[0].words)
    assert file_world.follow(plan).halt.cause == "already_agreed"


def test_an_agent_that_books_while_collecting_halts_the_run(file_world):
    file_world.answers[A] = offers_two_slots(committed="yes")
    run = file_world.run(check_up(ask_first=True))
    assert (run.halt.cause, file_world.rung) == ("may_stand", [A])


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("name", COMMITTING)
def test_every_errand_that_agrees_can_be_rehearsed_as_offers_and_a_choice(
    file_world, name, language
):
    muster = file_world.muster
    plan = muster.plan(muster.brief(example(name, language, ask_first=True)))
    assert not plan.spec().lines.commit
    run = file_world.follow(plan)
    assert not any(each.stands for each in muster.outcomes(run.id))
    file_world.follow(muster.follow_up(run.id, "book"))
    assert [each.status for each in muster.outcomes(run.id) if each.stands] == ["booked"]
    assert (english(muster.archive.story(run.id).winner.label) == "Moved") == (name == "change")


@pytest.mark.parametrize("name", ["pharmacy", "part"])
def test_a_german_call_to_hold_something_asks_again_whether_it_is_there(file_world, name):
    muster = file_world.muster
    run = file_world.follow(muster.plan(muster.brief(example(name, "de"))))
    plan = muster.follow_up(run.id, "book", name="Erika Beispiel", callback=A)
    said = [each.text for each in file_world.follow(plan).calls[0].transcript]
    assert any(plan.spec().points[0].line in each for each in said)


def test_a_users_own_errand_collects_offers_too():
    source = (Path(__file__).parents[2] / "engine/errands/builtin/02-pickup.toml").read_text()
    own = '[questions.slots]\nkind = "number"\nlabel = { de = "Plätze", en = "Places" }\n'
    errand = parse_errand("mine", f"{source}\n{own}")
    document = example("pickup", ask_first=True, name=None, callback=None) | {"errand": "mine"}
    brief = make_brief(errand, document, PLACE, NOW)
    asked = Assignment(errand, brief, Purpose.ASK, NOW.date())
    assert (asked.strategy, asked.can_commit) == ("survey", False)
    assert [each.optional for each in call_spec(asked, "X").fields if each.name == "slots"] == [
        False
    ]
    assert replace(asked, purpose=Purpose.BOOK).can_commit


def test_price_wait_and_dishes_are_held_to_the_offer():
    salad = {"name": "Salad", "replacements": ["Soup"], "max_price": 6}
    items = [salad, *({"name": name, "if_missing": "skip"} for name in ("Cake", "Cola"))]
    offer = {"price": "21.00", "eta_minutes": "50", "item_1_choice": "replacement_1"}
    offer |= {"item_1_price": "5.00", "item_2_quantity": "0", "item_3_quantity": "1"}
    spec = taking("delivery", offer, details={"items": items}, concessions={"longer_wait": 70})
    assert spec.point("price").limit == Limit(high=Decimal(21))
    assert (spec.point("eta_minutes").limit, spec.steps) == (Limit(high=50), [])
    ordered = spec.point("items_confirmed").items
    assert [(e.choices, e.max_price, e.if_missing) for e in ordered] == [
        (("Soup",), 5, "end"),
        (("Cola",), None, "end"),
    ]


def test_a_concession_stays_only_where_the_offer_needed_it():
    slot = {"available": "yes", "date": "2027-03-20", "time": "10:00"}
    covered = taking("appointment", slot | {"covered": "yes"})
    assert (covered.steps, covered.point("price")) == ([], None)
    assert covered.point("date").limit == Limit((), date(2027, 3, 20), date(2027, 3, 20))
    private = taking("appointment", slot | {"covered": "no", "price": "40.00"})
    assert [(step.number, step.concession.id) for _, step in private.steps] == [
        (1, "pay_privately")
    ]
    assert private.point("price").limit.high == 40


def test_a_booking_that_is_moved_by_a_follow_up_keeps_its_own_words():
    spec = taking("change", {"found": "yes", "date": "2027-03-10", "time": "10:00"})
    assert "is moved" in spec.lines.agreed
    assert "stays as it is" in spec.lines.not_agreed


def test_a_kitchen_hears_at_both_ends_of_the_call_that_it_is_only_asked():
    lines = call_spec(assign("delivery", ask_first=True), "X").lines
    assert lines.opening.endswith("only asking.")
    assert "don't prepare anything" in lines.not_agreed


def test_it_is_another_request_for_the_same_subject_and_changes_no_survey():
    plain = identity(assign("table"))
    for change in ({"ask_first": True}, {"say_unasked": "is deaf"}):
        assert identity(assign("table", **change)).subject == plain.subject
        assert identity(assign("table", **change)).request != plain.request
    assert assign("pharmacy", ask_first=True) == assign("pharmacy")

"""A broken boiler on the evening of Christmas Day, and numbers that the person says answer now."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from muster.discovery import Business, Exclusion, Origin, check_dial, screen
from muster.engine import BadInput
from muster.engine.runs import GateClosed
from tests.support.errands import english
from tests.support.world import BERLIN, CALLBACK, A, B, C, plan

HOLIDAY_EVENING = datetime(2027, 12, 25, 20, 30, tzinfo=UTC)
PREMIUM = "+449098790123"


def boiler(**changes):
    details = {"trade": "hvac", "job": "Therme defekt", "deadline": "2028-01-20 12:00"}
    person = {"name": "Erika Beispiel", "callback": CALLBACK}
    document = {"errand": "quote", "near": "Berlin", **person, "details": details}
    return document | {"answers_now": True} | changes


@pytest.fixture
def evening(file_world):
    file_world.now = HOLIDAY_EVENING
    file_world.businesses([A, B, C], hours="")
    return file_world


def exclusions(world, document):
    found = world.muster.find(world.muster.brief(document, place=BERLIN))
    return [each.excluded for each in found.candidates]


def test_listed_numbers_are_rung_only_once_the_person_says_that_they_answer(evening):
    assert exclusions(evening, boiler(answers_now=False)) == [Exclusion.OUTSIDE_WINDOW] * 3
    evening.run(boiler())
    assert evening.rung == [A, B, C]


def test_so_is_a_typed_number(evening):
    assert exclusions(evening, boiler(phone=A, answers_now=None)) == [Exclusion.OUTSIDE_WINDOW]
    evening.run(boiler(phone=A))
    assert evening.rung == [A]


def test_the_person_may_dial_them_too_and_book_the_first_who_can_come(evening):
    muster = evening.muster
    run = evening.run(boiler(), by_hand=True)
    assert run.your_call
    evening.wait(minutes=10)
    muster.by_hand.answer(run.id, {"does_job": "yes", "in_time": "yes", "price": "150"})
    run = evening.settle(run.id)
    assert [call.verdict for call in run.calls] == ["fit"]
    booking = muster.follow_ups.book(run, run.calls[0].candidate.business.id)
    assert booking.not_before is None
    assert evening.follow(booking).your_call


@pytest.mark.parametrize("options", [{}, {"by_hand": True}, {"live": False}], ids=str)
def test_the_confirmation_says_it(evening, options):
    review = evening.muster.reviews.of(plan(evening.muster, boiler(), **options))
    (caution,) = map(english, review.cautions)
    assert "3 numbers" in caution
    assert "23:30" in caution


def test_it_has_run_out_for_a_call_that_is_sent_later(evening):
    said = evening.muster.brief(boiler(), place=BERLIN).document()
    evening.wait(minutes=115)
    run_id = evening.start(said)
    evening.wait(minutes=5)
    run = evening.settle(run_id)
    assert {call.judgement.reason for call in run.calls} == {"outside_window"}
    assert evening.creates == []


def test_a_run_that_keeps_trying_goes_back_to_the_usual_hours(evening):
    evening.start(boiler(keep_trying_days=4), only=[A])
    while evening.now < HOLIDAY_EVENING + timedelta(hours=2):
        evening.work()
        evening.wait(minutes=5)
    that_evening = len(evening.rung)
    for _ in range(24):  # Through the night, and the next holiday into its evening.
        evening.wait(hours=1)
        evening.work()
    assert len(evening.rung) == that_evening > 0
    evening.settle()
    assert len(evening.rung) > that_evening


def test_a_saved_brief_does_not_say_it_again(evening):
    muster = evening.muster
    key = muster.saved_briefs.save("Boiler", muster.brief(boiler(), place=BERLIN))
    saved = muster.saved_briefs.get(key).brief
    evening.wait(minutes=10)
    assert muster.brief(saved.document(), place=BERLIN) == saved
    evening.wait(days=7)
    assert exclusions(evening, saved.document()) == [Exclusion.OUTSIDE_WINDOW] * 3
    assert all(each.excluded for each in muster.find(saved).candidates)


def test_a_file_cannot_say_it_for_longer(evening):
    far, now = (boiler(answers_now=each) for each in ("2030-01-01T00:00Z", True))
    assert evening.muster.brief(far, place=BERLIN) == evening.muster.brief(now, place=BERLIN)


def test_a_token_stands_for_the_same_file_a_little_later_but_not_for_one_that_differs(evening):
    evening.businesses([A, B, C])
    muster = evening.muster
    said, unsaid = boiler(), boiler(answers_now=False)
    tokens = [plan(muster, each).token for each in (said, unsaid)]
    evening.wait(minutes=5)
    muster.planner.verify(tokens[0], muster.brief(said, place=BERLIN), live=True)
    for token, document in zip(tokens, (unsaid, said), strict=True):
        with pytest.raises(GateClosed):
            muster.planner.verify(token, muster.brief(document, place=BERLIN), live=True)


def test_the_do_not_call_list_holds_up_to_the_last_moment(evening):
    evening.muster.do_not_call.add(A, "DE")
    run_id = evening.start(boiler())
    evening.muster.do_not_call.add(B, "DE")
    evening.settle(run_id)
    assert evening.rung == [C]


def test_known_hours_and_barred_numbers_hold(evening):
    evening.businesses([A], "Mo-Su 08:00-17:00")
    assert exclusions(evening, boiler()) == [Exclusion.CLOSED]
    evening.businesses([PREMIUM, "112"], hours="")
    assert set(exclusions(evening, boiler())) == {Exclusion.PREMIUM_RATE, Exclusion.INVALID_PHONE}
    with pytest.raises(BadInput):
        evening.muster.brief(boiler(phone="112"), place=BERLIN)


@pytest.mark.parametrize(
    ("id", "number_from", "excluded"),
    [
        ("node/1", None, Exclusion.OUTSIDE_WINDOW),
        ("node/1", Origin.OVERTURE, Exclusion.OUTSIDE_WINDOW),
        ("overture/1", None, Exclusion.OUTSIDE_WINDOW),
        ("node/1", Origin.OWN, None),
        ("own/1", None, None),
    ],
)
def test_it_says_nothing_of_a_number_from_the_map(evening, id, number_from, excluded):
    brief = evening.muster.brief(boiler(), place=BERLIN)
    search = brief.search(evening.muster.errands.get("quote"))
    business = Business(id, "Rohr", BERLIN.lat, BERLIN.lon, {"phone": A}, number_from=number_from)
    (candidate,) = screen([business], BERLIN, search, evening.now)
    assert candidate.excluded is excluded
    assert check_dial(replace(candidate, excluded=None), BERLIN, search, evening.now) is excluded

"""However an errand is followed up, every page and file tells the same story."""

import re
from datetime import timedelta

import pytest

from muster.engine.runs import GateClosed
from muster.locales import BadInput
from tests.support.errands import NOW, assign
from tests.web.runs.stage import NAMES, phone, press
from tests.web.runs.views import (
    headline,
    in_calendar,
    listed,
    outcomes_everywhere,
    spreadsheet,
)
from tests.web.support import text_of

CONTACT = {"name": "Alex Example", "callback": "+49 171 3920012"}
ACCEPTS_TABLE, QUOTES = 6, 2


@pytest.fixture
def page_of(client):
    return lambda run_id: client.get(f"/runs/{run_id}")


@pytest.fixture
def follow(client, stage, page_of):
    """Press a button, confirm the plan, and let the call be made."""
    return lambda run_id, label: (
        stage.drive(stage.confirm(press(client, page_of(run_id), label))).id
    )


@pytest.fixture
def outcomes(client, muster):
    return lambda run_id: outcomes_everywhere(client, muster, run_id)


@pytest.fixture
def table(stage):
    """A table that is booked at Alba."""
    stage.play(0, ACCEPTS_TABLE)
    return stage.finish("table", names=NAMES[:1])


@pytest.fixture
def doubtful(stage):
    """A run that has halted, because Alba took an order over budget."""
    stage.order_over_budget(0)
    return stage.finish(names=NAMES[:1])


def test_a_cancellation_confirmed_in_a_call_back_is_a_cancellation(
    client, stage, table, follow, outcomes
):
    assert in_calendar(client, table) == {"Alba": "CONFIRMED"}
    stage.ask_to_call_back(0)
    follow(table, "ring to cancel")
    assert (outcomes(table), headline(client, table)) == (
        {"Alba": "Agreed"},
        "Not cancelled: it still stands with Alba",
    )
    last = follow(table, "Ring back")
    assert (outcomes(last), headline(client, table)) == (
        {"Alba": "Cancelled"},
        "Cancelled with Alba",
    )
    assert in_calendar(client, table) == in_calendar(client, last) == {}
    assert listed(client) == [table]


def test_a_booking_that_gets_through_on_the_retry_is_booked(
    client, stage, follow, page_of, outcomes
):
    survey = stage.finish("quote", names=NAMES[:3], **CONTACT)
    stage.end_with(1, "busy")
    follow(survey, "Book the job")
    assert "Nothing was booked with Bruno" in text_of(page_of(survey))
    follow(survey, "Try again")
    assert outcomes(survey)["Bruno"] == "Booked"
    text = text_of(page_of(survey))
    assert "Booked with Bruno" in text
    assert "Nothing is ordered, booked or put aside" not in text
    assert "Book the job" not in text


def test_a_garage_reached_on_the_retry_takes_its_place_in_the_one_table(
    client, stage, follow, page_of
):
    stage.end_with(0, "no_answer")
    survey = stage.finish("quote", names=NAMES[:2])
    stage.play(0, 6)
    retry = follow(survey, "not reached again")
    for run_id in (survey, retry):
        page = page_of(run_id)
        assert re.findall(r'data-name="(\w+)"[^>]*data-number="(\d)"', page.text) == [
            ("Bruno", "1"),
            ("Alba", "2"),
        ]
        assert page.text.count("<table") == 1
        assert re.findall(r' best" [^>]*data-name="(\w+)"', page.text) == ["Bruno"]
        assert headline(client, run_id) == "Best answer: Bruno"


@pytest.mark.parametrize(
    ("button", "outcome", "price"),
    [("Keep it", "Kept", "33.40"), ("I checked", "Nothing agreed", ""), (None, "Cancelled", "")],
)
def test_what_may_stand_is_shown_as_it_was_settled(
    client, doubtful, follow, page_of, outcomes, button, outcome, price
):
    assert outcomes(doubtful) == {"Alba": "May stand"}
    press(client, page_of(doubtful), button) if button else follow(doubtful, "ring to cancel")
    assert outcomes(doubtful) == {"Alba": outcome}
    assert listed(client, "verdict=may_stand") == []
    assert listed(client, f"verdict={outcome.lower().replace(' ', '_')}") == [doubtful]
    (row,) = spreadsheet(client, "/history/export.csv")
    assert (row["Verdict"], row["Price"]) == (outcome, price)
    assert "may stand" not in text_of(client.get("/history")).partition("Apply filters")[2].lower()
    assert "Fits" not in text_of(page_of(doubtful))


def test_an_order_repeated_within_six_hours_is_counted_once(client, stage):
    for _ in range(2):
        stage.finish(names=NAMES[:3])
    rows = [row for row in spreadsheet(client, "/history/export.csv") if row["Business"] == "Carlo"]
    assert [(row["Verdict"], row["Price"]) for row in rows] == [
        ("Skipped", ""),
        ("Agreed", "24.80"),
    ]


@pytest.mark.parametrize("decision", ["Keep it", "I checked"])
def test_a_decision_withdraws_the_scheduled_cancellation(
    client, stage, clock, doubtful, follow, page_of, decision
):
    stage.ask_to_call_back(0)
    follow(doubtful, "ring to cancel")
    scheduled = stage.confirm(press(client, page_of(doubtful), "Ring back"))
    text = text_of(page_of(doubtful))
    assert "Call to cancel: Alba Scheduled for Wednesday" in text
    assert "The scheduled call to cancel is not made" in text
    press(client, page_of(doubtful), decision)
    clock.now = stage.muster.run(scheduled).plan.not_before
    stage.drive(scheduled)
    assert stage.rung == [0, 0]
    assert "Call to cancel: Alba. Withdrawn." in text_of(page_of(doubtful))


def test_deleting_names_a_scheduled_call_back_and_stops_it(client, stage, clock, page_of):
    stage.ask_to_call_back(0)
    run_id = stage.finish("table", names=NAMES[:1])
    scheduled = stage.confirm(press(client, page_of(run_id), "Ring back"))
    due = stage.muster.run(scheduled).plan.not_before
    question = client.get(f"/runs/{run_id}/delete")
    assert re.search(r"Alba\. Scheduled for Wednesday.*Deleting stops this", text_of(question))
    press(client, question, "Delete for good")
    clock.now = due
    while stage.muster.worker.step():
        pass
    assert (stage.rung, stage.muster.archive.page()) == ([0], [])


@pytest.mark.parametrize("first_is_over", [True, False])
def test_of_two_cancellation_plans_only_one_rings(client, stage, table, page_of, first_is_over):
    plans = [press(client, page_of(table), "ring to cancel") for _ in range(2)]
    first = stage.confirm(plans[0])
    if first_is_over:
        stage.drive(first)
    assert stage.drive(stage.confirm(plans[1])).calls == ()
    stage.drive(first)
    assert (stage.rung, headline(client, table)) == ([0, 0], "Cancelled with Alba")
    assert "still stands" not in text_of(page_of(table))


def test_a_cancellation_planned_before_it_was_ruled_out_rings_nobody(
    client, stage, doubtful, page_of
):
    planned = press(client, page_of(doubtful), "ring to cancel")
    press(client, page_of(doubtful), "I checked")
    stage.drive(stage.confirm(planned))
    assert stage.rung == [0]
    assert "This call was not made" in text_of(page_of(doubtful))


def test_a_stopped_survey_says_so_and_can_ring_the_rest(client, stage, follow, page_of):
    stage.play(0, QUOTES)
    survey = stage.start("quote", names=NAMES[:4])
    stage.drive_until_talking(survey)
    press(client, page_of(survey), "Ring nobody else")
    stage.drive(survey)
    assert headline(client, survey) == "Stopped, 1 of 4"
    assert listed(client, "state=stopped") == [survey]
    follow(survey, "Ring the rest")
    assert stage.rung == [0, 1, 2, 3]
    assert headline(client, survey).startswith("Best answer")
    assert (listed(client, "state=stopped"), listed(client, "state=done")) == ([], [survey])
    assert "Ring the rest" not in text_of(page_of(survey))


def test_the_rest_of_a_survey_stops_at_the_same_number_of_good_answers(stage, follow):
    for position in range(4):
        stage.play(position, QUOTES)
    survey = stage.start("quote", names=NAMES[:4], stop_after=2)
    stage.drive_until_talking(survey)
    stage.drive(stage.muster.stop(survey).id)
    follow(survey, "Ring the rest")
    assert stage.rung == [0, 1]


def test_those_who_had_closed_by_their_turn_are_rung_when_each_opens(stage, clock, follow):
    hours = ["24/7", "Mo-Su 10:00-13:00", "Mo-Su 09:00-13:00"]
    survey = stage.start("quote", names=NAMES[:3], hours=hours)
    stage.drive_until_talking(survey)
    clock.skip(minutes=58)
    assert [call.verdict for call in stage.drive(survey).calls][1:] == ["skipped"] * 2
    follow(survey, "Ring the rest")
    assert stage.rung == [0, 2, 1]
    assert [(ring.time.day, ring.time.hour) for ring in stage.calle.rings[1:]] == [(4, 8), (4, 9)]


def test_the_quoted_day_limits_the_booking_and_gets_a_calendar_file(client, stage, follow):
    survey = stage.finish("quote", names=NAMES[:2], **CONTACT)
    quoted = stage.muster.archive.story(survey).best.judgement.answer["earliest_date"]
    booking = stage.muster.run(follow(survey, "Book the job"))
    (day,) = (each for each in booking.plan.spec().points if each.name == "earliest_date")
    assert str(day.limit.high) == quoted
    calendar = client.get(f"/runs/{survey}/export.ics").text
    assert f"DTSTART;VALUE=DATE:{quoted.replace('-', '')}" in calendar


def test_a_quote_cannot_be_booked_once_its_day_has_passed(client, stage, clock, page_of):
    survey = stage.finish("quote", names=NAMES[:2], **CONTACT)
    page = page_of(survey)
    clock.skip(days=30)
    assert "Book the job" not in text_of(page_of(survey))
    assert "has passed" in text_of(press(client, page, "Book the job"))


def test_nobody_is_rung_again_for_a_table_whose_time_has_passed(client, stage, clock, page_of):
    stage.end_with(0, "no_answer")
    run_id = stage.finish("table", names=NAMES[:1])
    clock.skip(hours=30, minutes=50)
    page = page_of(run_id)
    planned = press(client, page, "not reached again")
    clock.skip(minutes=15)
    assert "not reached again" not in text_of(page_of(run_id))
    assert "has passed" in text_of(press(client, page, "not reached again"))
    with pytest.raises(GateClosed, match="has passed"):
        stage.confirm(planned)
    assert stage.rung == [0]


@pytest.mark.parametrize(
    ("errand", "changes", "last_day"),
    [
        (
            "appointment",
            {"details": {"first_day": "in 1 day", "last_day": "in 3 days"}, "concessions": {}},
            3,
        ),
        (
            "appointment",
            {"details": {"last_day": "in 3 days"}, "concessions": {"another_day": "in 9 days"}},
            9,
        ),
        ("pharmacy", {"details": {"hold_until": "tomorrow 18:00"}}, 1),
        ("change", {"details": {"day": "in 2 days"}}, 2),
    ],
)
def test_it_is_too_late_after_the_last_day_that_would_do(errand, changes, last_day):
    assignment = assign(errand, **changes)
    late = [assignment.too_late(NOW + timedelta(days=last_day + more)) for more in (0, 1)]
    assert late == [False, True]


def test_a_halted_run_cannot_carry_on_once_its_time_has_passed(client, stage, clock, page_of):
    stage.refuse("insufficient_balance")
    run_id = stage.finish("table")
    clock.skip(days=2)
    text = text_of(page_of(run_id))
    assert "has passed" in text
    assert "Carry on" not in text
    with pytest.raises(BadInput, match="has passed"):
        stage.muster.decide(run_id, "carry_on")
    assert stage.rung == []


@pytest.mark.parametrize(
    ("errand", "role", "button"), [("quote", 2, "Book"), ("table", 6, "cancel")]
)
def test_a_closed_business_is_rung_when_it_opens(
    stage, clock, follow, page_of, errand, role, button
):
    stage.play(0, role)
    run_id = stage.finish(errand, names=NAMES[:1], hours=["Mo-Su 09:00-22:00"], **CONTACT)
    clock.skip(hours=11)
    assert "when they open (Thursday, 09:00)" in text_of(page_of(run_id))
    stage.play(0, role)
    follow(run_id, button)
    assert [(ring.time.day, ring.time.hour) for ring in stage.calle.rings] == [(3, 11), (4, 8)]


def test_several_closed_businesses_wait_under_one_confirmation(stage, muster):
    found = stage.find("quote", names=NAMES[:2], hours=["Mo-Su 17:00-19:00", "Mo-Su 14:00-15:00"])
    ids = [each.business.id for each in sorted(found.candidates, key=lambda each: each.phone)]
    plan = muster.follow_ups.when_open(muster.errands.get("quote"), found, ids, live=True)
    stage.drive(muster.start(plan.token).id)
    rings = [(ring.phone, ring.time.hour) for ring in stage.calle.rings]
    assert rings == [(phone(1), 13), (phone(0), 16)]


def test_what_was_left_open_can_be_settled_later(client, doubtful, page_of, outcomes):
    press(client, page_of(doubtful), "Stop and leave this open")
    press(client, page_of(doubtful), "I checked, nothing stands")
    assert outcomes(doubtful) == {"Alba": "Nothing agreed"}


def test_after_a_failed_cancellation_the_person_can_say_that_they_saw_to_it(
    client, stage, table, follow, page_of, outcomes
):
    stage.end_with(0, "no_answer")
    follow(table, "ring to cancel")
    press(client, page_of(table), "I have cancelled it myself")
    assert outcomes(table) == {"Alba": "Cancelled"}
    assert "You cancelled this yourself" in text_of(page_of(table))


def test_a_booking_that_is_turned_down_gives_up_the_best_place(client, stage, follow):
    stage.play(0, 6)
    survey = stage.finish("quote", names=NAMES[:2], **CONTACT)
    stage.play(1, 7)
    follow(survey, "Book the job")
    assert headline(client, survey) == "Best answer: Alba"

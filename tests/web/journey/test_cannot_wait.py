"""Three pasted emergency numbers on the evening of a public holiday."""

from datetime import UTC, date, datetime

import pytest

from tests.web.journey.visitor import CENTRE, search, shop, visit

BOILER = {
    "details.trade": "hvac",
    "details.job": "Therme defekt",
    "details.deadline": "2027-12-26T08:00",
    "details.max_call_out_fee": "180",
    "near": CENTRE,
    "pasted": "Notdienst Alba 030 23125001\nNotdienst Bruno 030 23125002\nCarlo 030 23125003",
}


@pytest.fixture
def refused(client, clock):
    clock.skip(seconds=(datetime(2027, 12, 25, 20, 30, tzinfo=UTC) - clock()).total_seconds())
    return visit(client, "/errands/quote").press("Find businesses", BOILER)


def test_the_page_that_refuses_the_numbers_lets_the_person_say_that_they_answer(refused):
    assert refused.names("picked") == []
    allowed = refused.press("Yes, they answer now")
    assert len(allowed.names("picked")) == 3
    assert not allowed.offers("Yes, they answer now")
    confirmation = allowed.press("Continue").text
    assert "the 3 numbers which you supplied answer now" in confirmation
    assert "usual time" not in confirmation


def test_a_draft_that_is_opened_again_hours_later_asks_again(refused, client, clock):
    allowed = refused.press("Yes, they answer now")
    clock.skip(hours=3)
    later = visit(client, f"/pick/{allowed.key}")
    assert later.names("picked") == []
    assert len(later.press("Yes, they answer now").names("picked")) == 3


def test_it_outlasts_a_change_of_the_limit_but_not_of_the_numbers(refused):
    form = refused.press("Yes, they answer now").follow("Change what you need")
    changed = form.press("Find businesses", {"details.max_call_out_fee": "250"})
    assert len(changed.names("picked")) == 3
    form = changed.follow("Change what you need")
    others = form.press("Find businesses", {"pasted": "Dante 030 23125004"})
    assert others.names("picked") == []
    assert others.offers("Yes, it answers now")


def test_nobody_is_waited_for_past_the_deadline(refused):
    assert "3 are unlikely to answer until it is too late." in refused.text
    assert not refused.offers("when they open")


def test_only_those_who_open_before_the_deadline_are_waited_for(client, clock, muster):
    clock.skip(seconds=(datetime(2027, 12, 6, 20, 30, tzinfo=UTC) - clock()).total_seconds())
    shops = [shop(1, "Early", "Mo-Su 07:00-16:00"), shop(2, "Late", "Mo-Su 13:00-18:00")]
    job = BOILER | {"details.deadline": "2027-12-07T12:00", "pasted": ""}
    closed = search(client, job, "quote", shops)
    assert "Muster can wait for them until Tuesday" in closed.text
    assert [each["aria-label"] for each in closed.buttons if "Ring when" in each["text"]] == [
        "Ring when they open: Early"
    ]
    waiting = closed.press("Ring them when they open")
    assert (waiting.names("picked"), waiting.names("excluded")) == (["Early"], ["Late"])
    assert "Muster keeps trying until Tuesday" in waiting.text
    assert muster.planner.saved(waiting.press("Continue").key).last_day == date(2027, 12, 7)

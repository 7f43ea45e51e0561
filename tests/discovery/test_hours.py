import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muster.discovery import Place, describe_hours, warnings
from tests.discovery.support import AACHEN, NEWPORT, at, candidate, english, german, shop

DAYS = {
    name: f"2027-03-0{n}" for n, name in enumerate(["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"], 1)
}
CORPUS_CHRISTI = "2027-05-27"
SOMEWHERE_IN_GERMANY = replace(AACHEN, region=None)
CALIFORNIA = Place(32.79, -115.56, "El Centro", "America/Los_Angeles", "US", "USD", "CA")


def moment(when, place=AACHEN):
    day, clock = when.split()
    return at(f"{DAYS.get(day, day)} {clock}", place)


def state(value, when, place=AACHEN):
    return candidate(shop(hours=value), moment(when, place), place).hours.state


@pytest.mark.parametrize(
    ("value", "when", "expected"),
    [
        ("Mo-Sa 10:00-19:00; Su, PH off", "Su 03:00", "closed"),
        ("Mo-Su, PH 10:00-22:00", "We 09:00", "closed"),
        ("Mo-Su, PH 10:00-22:00", "We 10:00", "open"),
        ("Tu-Su 17:00-01:00", "Mo 00:30", "open"),
        ("Tu-Su 17:00-01:00", "Mo 19:00", "closed"),
        ("Tu-Su 17:00-01:00", "Tu 00:30", "closed"),
        ("Su-Th 10:00-24:00; Fr,Sa 10:00-02:00", "Su 01:00", "open"),
        ("Mo-Fr 09:00-18:00; We 09:00-12:00", "We 15:00", "closed"),
        ("Mo-Fr 09:00-12:00, We 14:00-18:00", "We 10:00", "open"),
        ("Mo-Fr 09:00-18:00; We 12:00-14:00 off", "We 15:00", "open"),
        ("Mo-Fr 09:00-18:00; We 12:00-14:00 off", "We 13:00", "closed"),
        ("Mo-Fr 10:00-13:00; 15:00-18:00", "Su 16:00", "closed"),
        ("Mo-Fr 10:00-13:00; 15:00-18:00", "Mo 16:00", "open"),
        ("Apr-Oct Mo-Su 10:00-18:00", "Mo 12:00", "closed"),
        ("24/7; Mar 01-03 off", "Tu 12:00", "closed"),
        ("Mo[1] 10:00-12:00", "2027-03-08 11:00", "closed"),
        ("Mo-Su 10:00-18:00; easter -2 days off", "2027-03-26 12:00", "closed"),
        ("off", "Mo 12:00", "closed"),
        ("Su off", "Su 12:00", "closed"),
        ("11:30+", "Mo 11:00", "closed"),
        ("11:30+", "Mo 12:00", "open"),
        ('Mo-Fr 09:00-12:00 || "by appointment"', "Mo 10:00", "open"),
        ("sunrise-sunset", "Mo 18:40", "closed"),
        ("sunrise-sunset", "2027-06-21 21:00", "open"),
        ("Mo-Fr 09:00-18:00; SH Mo-Fr 09:00-12:00", "Mo 10:00", "open"),
    ],
)
def test_the_state_is_what_the_sign_on_the_door_means(value, when, expected):
    assert state(value, when) == expected


@pytest.mark.parametrize(
    ("value", "when"),
    [
        (None, "Mo 12:00"),
        (" ", "Mo 12:00"),
        ('"nach Vereinbarung"', "Mo 12:00"),
        ("nach Vereinbarung", "Mo 12:00"),
        ("Su off", "Mo 12:00"),
        ("Dienstag Ruhetag", "Mo 12:00"),
        ("Mo-Fr", "Mo 03:00"),
        ("Mo-Fr; 09:00-18:00", "Su 12:00"),
        ('Mo-Fr 09:00-12:00 "by appointment"', "Mo 10:00"),
        ('Mo-Fr 09:00-12:00 || "by appointment"', "Mo 15:00"),
        ("11:30+", "Mo 23:00"),
        ("Mo-Fr 9-5", "Mo 22:00"),
        ("Mo-Fr 4:00-10:00", "Mo 05:00"),
        ("Mo-Fr 09:00-18:00; SH off", "Mo 12:00"),
        ("Mo-Fr 09:00-18:00 except in summer", "Mo 12:00"),
        ("Mo-Fr 09:75-18:00", "Mo 12:00"),
        ("Mo 09:00-18:00;" * 100, "Mo 12:00"),
    ],
)
def test_what_the_listing_leaves_in_doubt_is_unknown(value, when):
    assert state(value, when) == "unknown"


@pytest.mark.parametrize(
    "value",
    [
        "Mo-Fr 09:00-17:30;",
        "Mo - Fr 09:00 – 17:30",
        "Mo, Tu, We, Th, Fr 9:00-17:30",
        "mo-fr 9.00-17.30",
        "Mo-Fr 9-17:30",
        "Mo-Fr 0900-1730",
        "Mo-Fr 9am-5:30pm",
        "Mon–Fri: 9 a.m. to 5.30 p.m.",
        "MONDAY-FRIDAY 9-5:30PM",
        "Montag bis Freitag 9 - 17.30 Uhr",
        "Mo.-Fr. 09:00-17:30 Sa. geschlossen",
        "Mo-Do 09:00-17:30,Fr 09:00-17:30",
        "Mo-Th 09:00-17:30\nFr 09:00-17:30",
        "9am-5:30pm Mon-Fri",
        "Mon - Fri, 9 AM to 5:30 PM",
    ],
)
def test_hours_as_people_write_them_are_repaired(value):
    times = ("Fr 08:59", "Fr 09:00", "Fr 17:29", "Fr 17:30", "Sa 12:00")
    assert [state(value, when) for when in times] == ["closed", "open", "open", "closed", "closed"]


@pytest.mark.parametrize(
    ("value", "when"),
    [("Mo-Su 24/7", "Su 03:00"), ("Mo-Fr 10-18", "Mo 17:00"), ("Mo-Fr 9-5", "Mo 16:00")],
)
def test_other_clear_spellings_are_open(value, when):
    assert state(value, when) == "open"


@pytest.mark.parametrize(
    ("place", "day", "expected"),
    [
        (AACHEN, CORPUS_CHRISTI, "closed"),
        (replace(AACHEN, region="BE"), CORPUS_CHRISTI, "open"),
        (SOMEWHERE_IN_GERMANY, CORPUS_CHRISTI, "unknown"),
        (SOMEWHERE_IN_GERMANY, "2027-05-06", "closed"),
        (SOMEWHERE_IN_GERMANY, "2027-05-26", "open"),
        (replace(AACHEN, region="BY"), "2028-08-15", "unknown"),
        (NEWPORT, "2027-03-29", "closed"),
        (NEWPORT, "2027-08-30", "closed"),
        (NEWPORT, "2027-01-01", "closed"),
        (NEWPORT, "2027-12-25", "closed"),
        (replace(NEWPORT, region=None), "2027-03-29", "unknown"),
        (CALIFORNIA, "2027-12-25", "closed"),
    ],
)
def test_holidays_follow_the_region(place, day, expected):
    assert state("Mo-Sa 09:00-18:00; PH off", f"{day} 12:00", place) == expected


def test_holiday_hours_replace_the_usual_ones():
    value = "Mo-Fr 09:00-18:00; Su,PH 14:00-02:00; PH -1 day 09:00-12:00"
    assert state(value, f"{CORPUS_CHRISTI} 10:00") == "closed"
    assert state(value, f"{CORPUS_CHRISTI} 20:00") == "open"
    assert state(value, "2027-05-26 15:00") == "closed"


@pytest.mark.parametrize(
    ("value", "day", "warned"),
    [
        ("Mo-Fr 09:00-18:00", CORPUS_CHRISTI, True),
        ("Mo-Fr 09:00-18:00", "2027-05-26", False),
        ("Mo-Fr,PH 09:00-18:00", CORPUS_CHRISTI, False),
        ("24/7", CORPUS_CHRISTI, False),
    ],
)
def test_a_holiday_without_a_holiday_rule_is_warned_of(value, day, warned):
    found = candidate(shop(hours=value), at(f"{day} 12:00"))
    assert found.excluded is None
    assert [each.key for each in warnings(found)] == ["hours.holiday"] * warned


@pytest.mark.parametrize(
    ("value", "when", "words", "worte"),
    [
        ("Mo-Su 10:00-22:00", "Mo 12:00", "open until 22:00", "geöffnet bis 22:00"),
        ("Mo-Su 10:00-01:00", "Mo 12:00", "open until 01:00", "geöffnet bis 01:00"),
        ("Mo-Th 00:00-24:00", "Mo 12:00", "open until Friday 00:00", "geöffnet bis Freitag, 00:00"),
        ("Tu-Fr 09:00-18:00", "Mo 12:00", "opens Tuesday 09:00", "öffnet Dienstag um 09:00"),
        ("Mo 17:00-22:00", "Mo 12:00", "opens at 17:00", "öffnet um 17:00"),
        ("Mo 08:00-10:00", "Mo 12:00", "opens on 8 March at 08:00", "öffnet am 8. März um 08:00"),
        ("24/7", "Mo 12:00", "open", "geöffnet"),
        ("off", "Mo 12:00", "closed", "geschlossen"),
        (None, "Mo 12:00", "hours unknown", "Öffnungszeiten unbekannt"),
    ],
)
def test_hours_are_shown_in_words(value, when, words, worte):
    now = moment(when).astimezone(UTC)
    described = describe_hours(candidate(shop(hours=value), now), now)
    assert (english(described), german(described)) == (words, worte)


@pytest.mark.parametrize("server_zone", ["Pacific/Auckland", "America/Los_Angeles"])
def test_neither_the_servers_zone_nor_the_offset_given_matters(server_zone):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", server_zone)
        time.tzset()
        now = moment("Mo 09:30")
        spellings = (now.astimezone(timezone(timedelta(hours=-7))), now.replace(tzinfo=None))
        found = [candidate(shop(hours="Mo 09:00-10:00"), each).hours for each in spellings]
    time.tzset()
    assert [(hours.state, hours.until) for hours in found] == [("open", moment("Mo 10:00"))] * 2


def test_the_last_minutes_are_real_minutes_when_the_clocks_go_forward():
    found = candidate(shop(hours="20:00-03:00"), datetime(2027, 3, 28, 0, 50, tzinfo=UTC))
    assert found.excluded == "closing_soon"


PIECES = ["Mo", "Su", "PH", "SH", "-", ",", ";", " ", "||", "+", '"', "09:00", "24:00", "9", "pm"]
PIECES += ["off", "Dec", "25", "sunset", "(", ")", "[1]", " day", "week", "24/7", "٣", "\0", "2027"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_value_gives_a_state_that_lasts_beyond_now(value):
    now = moment("Mo 12:00")
    hours = candidate(shop(hours=value), now).hours
    assert hours.until is None or hours.until > now

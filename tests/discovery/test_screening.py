from dataclasses import replace
from datetime import UTC, time, timedelta

import pytest

from muster.discovery import (
    Business,
    Exclusion,
    address_of,
    apply_corrections,
    check_dial,
    exclusion_message,
    next_dial_time,
    screen,
)
from tests.discovery.support import (
    AACHEN,
    FOOD,
    NOON,
    PHARMACIES,
    at,
    candidate,
    english,
    german,
    shop,
)

NUMBER = "+493023125001"
WEEKDAYS = "Mo-Fr 09:00-18:00"


def outcome(businesses, search=FOOD, now=NOON, **options):
    found = screen(businesses, AACHEN, search, now, **options)
    return [(each.business.name, each.excluded) for each in found]


def test_callable_ones_come_first_by_distance_and_nobody_is_dropped():
    businesses = [
        shop("closed", 10, "Su 10:00-12:00"),
        shop("unknown", 20, None),
        shop("far", 900),
        shop("near", 300),
    ]
    assert outcome(businesses, include_unknown_hours=True) == [
        ("near", None),
        ("far", None),
        ("unknown", None),
        ("closed", "closed"),
    ]


@pytest.mark.parametrize(
    ("wish", "first"),
    [
        ("2 x Pizza Margherita", "Roma"),
        ("etwas Italienisches", "Napoli"),
        ("Spaghetti", "Napoli"),
        ("Döner mit allem", "Bosporus"),
        ("vegan", "Grün"),
        ("Sushi", "Sushi-Bar"),
        ("und mit dem", "Und mit Liebe nebenan"),
    ],
)
def test_a_wish_reorders_and_excludes_nobody(wish, first):
    businesses = [
        shop("Und mit Liebe nebenan", 100),
        shop("Napoli", 200, cuisine="italian"),
        shop("Roma", 300, cuisine="pizza"),
        shop("Pizza Pizza", 400, cuisine="pizza"),
        shop("Bosporus", 500, cuisine="kebab"),
        shop("Grün", 600, diet__vegan="yes"),
        shop("Sushi-Bar", 700),
    ]
    found = outcome(businesses, replace(FOOD, wishes=(wish,)))
    assert found[0][0] == first
    assert [reason for _, reason in found] == [None] * 7


def test_a_favourite_beats_a_wish():
    favourite = shop("favourite", 900)
    search = replace(FOOD, wishes=("pizza",), favourites=frozenset({favourite.id}))
    assert outcome([shop(cuisine="pizza"), favourite], search)[0] == ("favourite", None)


@pytest.mark.parametrize(
    ("tags", "reason"),
    [
        ({"phone": None}, "no_phone"),
        ({"phone": "yes"}, "invalid_phone"),
        ({"phone": NUMBER}, "do_not_call"),
        ({"mobile": NUMBER}, "do_not_call"),
        ({"metres": 3100}, "too_far"),
        ({"delivery": "no"}, "no_service"),
        ({"delivery": "no", "phone": None}, "no_service"),
    ],
)
@pytest.mark.parametrize("hours", ["24/7", "Su 10:00-12:00", None])
def test_a_lasting_reason_is_given_whatever_the_hours(tags, reason, hours):
    search = replace(FOOD, services=("delivery",))
    assert (
        candidate(shop(hours=hours, **tags), search=search, do_not_call={NUMBER}).excluded == reason
    )


@pytest.mark.parametrize(
    ("clock", "reason"),
    [("08:59", "closed"), ("17:44", None), ("17:45", "closing_soon"), ("18:00", "closed")],
)
def test_nobody_is_rung_in_the_last_minutes(clock, reason):
    now = at(f"2027-03-01 {clock}")
    assert candidate(shop(hours=WEEKDAYS), now).excluded == reason
    assert check_dial(candidate(shop(hours=WEEKDAYS)), AACHEN, PHARMACIES, now) == reason


def test_midnight_between_two_open_days_is_no_closing_time():
    assert candidate(shop(hours="Mo-Su 00:00-24:00"), at("2027-03-01 23:55")).excluded is None


@pytest.mark.parametrize(
    ("when", "in_window"),
    [
        ("2027-03-01 09:59", False),
        ("2027-03-01 10:00", True),
        ("2027-03-01 17:00", False),
        ("2027-03-06 12:00", False),
        ("2027-05-27 12:00", False),
    ],
)
def test_unknown_hours_are_rung_only_when_included_and_in_the_cautious_window(when, in_window):
    business, now = shop(hours=None), at(when).astimezone(UTC)
    included = candidate(business, now, include_unknown_hours=True)
    assert candidate(business, now).excluded == ("unknown_hours" if in_window else "outside_window")
    assert included.excluded == (None if in_window else "outside_window")
    assert check_dial(included, AACHEN, PHARMACIES, now) == included.excluded


def test_a_cautious_window_may_span_midnight():
    search = replace(FOOD, cautious_window=(time(18), time(1)))
    reasons = [
        candidate(shop(hours=None), at(f"2027-03-02 {clock}"), search=search).excluded
        for clock in ("00:30", "12:00", "19:00")
    ]
    assert reasons == ["unknown_hours", "outside_window", "unknown_hours"]


@pytest.mark.parametrize(
    ("hours", "reason"),
    [
        ("Mo-Su 11:00-22:00", None),
        ("Mo-Th 11:00-22:00", "closed_then"),
        ("Mo-Su 11:00-19:05", "closed_then"),
        ("Tu-Su 11:00-22:00", "closed"),
        ("Tu 11:00-22:00", "closed_then"),
    ],
)
def test_a_table_must_be_open_now_and_at_the_time_wanted(hours, reason):
    search = replace(FOOD, wanted_at=at("2027-03-05 19:00"))
    found = candidate(shop(hours=hours), search=search)
    assert found.excluded == check_dial(found, AACHEN, search, NOON) == reason


def test_a_business_across_a_zone_border_keeps_its_own_clock():
    business = replace(shop(hours="Mo 11:30-18:00"), zone="Europe/London")
    found = candidate(business)
    assert (found.zone, found.excluded) == ("Europe/London", "closed")
    assert check_dial(found, AACHEN, PHARMACIES, NOON) == "closed"
    assert check_dial(found, AACHEN, PHARMACIES, NOON + timedelta(minutes=30)) is None


def test_one_number_is_one_call_and_goes_to_the_branch_that_is_open():
    businesses = [
        shop("closed", 100, "Su 10:00-12:00", phone="030 23125001"),
        shop("open", 500, phone="+49 30 23125001"),
        shop("open too", 900, phone="030/23125001"),
    ]
    assert dict(outcome(businesses)) == {
        "open": None,
        "open too": "duplicate",
        "closed": "duplicate",
    }


def test_a_business_mapped_twice_is_merged_and_a_namesake_elsewhere_is_not():
    point = shop("Café Müller", 100, None, phone=NUMBER)
    building = shop("CAFE MUELLER", 120, "Su 10:00-12:00", phone=None)
    branch = shop("Café Müller", 800)
    found = screen([building, point, branch], AACHEN, FOOD, NOON)
    assert [(each.business.id, each.excluded) for each in found] == [
        (branch.id, None),
        (point.id, "closed"),
        (building.id, "duplicate"),
    ]


def test_opting_out_holds_for_both_listings_of_one_business():
    twins = [shop("Twin", 100), shop("Twin", 110, phone=NUMBER)]
    assert outcome(twins, do_not_call={NUMBER}) == [("Twin", "do_not_call"), ("Twin", "duplicate")]


@pytest.mark.parametrize(
    ("phone", "reason"),
    [(None, "no_phone"), ("+4930", "invalid_phone"), ("+449098790123", "premium_rate")],
)
def test_the_gate_checks_the_number_again(phone, reason):
    assert check_dial(replace(candidate(shop()), phone=phone), AACHEN, PHARMACIES, NOON) == reason


@pytest.mark.parametrize(
    ("hours", "now", "expected"),
    [
        (WEEKDAYS, "2027-03-01 12:34", "2027-03-01 12:34"),
        (WEEKDAYS, "2027-03-01 17:50", "2027-03-02 09:00"),
        (WEEKDAYS, "2027-03-26 20:00", "2027-03-29 09:00"),
        (f"{WEEKDAYS}; PH off", "2027-03-25 20:00", "2027-03-30 09:00"),
        ("Mo 13:00-13:10,15:00-16:00", "2027-03-01 12:00", "2027-03-01 15:00"),
        (None, "2027-03-05 18:00", "2027-03-08 10:00"),
        ("Tu off", "2027-03-01 18:00", "2027-03-03 10:00"),
        ("Apr-Oct 10:00-18:00", "2027-03-01 12:00", None),
    ],
)
def test_the_next_time_to_ring_is_the_first_that_the_gate_allows(hours, now, expected):
    found = candidate(shop(hours=hours), at(now))
    assert next_dial_time(found, AACHEN, PHARMACIES, at(now)) == (expected and at(expected))


def test_a_corrected_number_replaces_every_listed_one():
    business = shop(phone=None, mobile="0171 3920012")
    (corrected,) = apply_corrections([business], {business.id: NUMBER}, [], PHARMACIES)
    assert corrected.tags == {"opening_hours": "24/7", "phone": NUMBER}
    assert "phone" not in business.tags


def test_an_added_business_joins_the_searches_of_its_category():
    added = [shop("pharmacy", amenity="pharmacy"), shop("dentist", amenity="dentist")]
    assert [each.name for each in apply_corrections([], {}, added, PHARMACIES)] == ["pharmacy"]


@pytest.mark.parametrize(
    ("tags", "address"),
    [
        ({"street": "Beispielweg", "housenumber": "1", "city": "Aachen"}, "Beispielweg 1, Aachen"),
        ({"street": "Elm Row", "housenumber": "1", "postcode": "NP20 1AA"}, "1 Elm Row, NP20 1AA"),
        ({"full": "Am Markt\n\x1bOrt"}, "Am Markt Ort"),
        ({}, ""),
    ],
)
def test_an_address_is_one_line_in_the_local_order(tags, address):
    tags = {f"addr:{key}": value for key, value in tags.items()}
    assert address_of(Business("node/1", "Laden", None, None, tags)) == address


def test_every_exclusion_has_words_of_its_own_in_both_languages():
    words = {say(exclusion_message(each)) for each in Exclusion for say in (english, german)}
    assert len(words) == 2 * len(Exclusion)

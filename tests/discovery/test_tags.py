"""What a listing's tags say beyond its opening hours and its number."""

import random
from dataclasses import replace

import phonenumbers
import pytest

from muster.discovery import (
    Extract,
    Origin,
    Place,
    Search,
    check_dial,
    describe_exclusion,
    is_sought,
    next_dial_time,
    parse_category,
    parse_hours,
    parse_phone,
    place_of_number,
    screen,
    short_number,
    website_of,
    with_number,
)
from muster.discovery.phones import read_numbers
from muster.locales import BadInput, Translator, parse_distance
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

DELIVERY = replace(FOOD, services=("delivery",))


@pytest.fixture
def case(shared, home):
    def found(name, near, search, local):
        extract = Extract(shared / f"cases/places/{name}.osm", home)
        (place,) = extract.locate(near, "de")
        return screen(extract.businesses(place, search).businesses, place, search, at(local, place))

    return found


def test_the_reported_cases_are_right(case):
    found = case("hours-in-phone", "52.39,13.06", DELIVERY, "2027-03-03 12:00")
    assert [(each.phone, each.excluded) for each in found] == [(None, "invalid_phone")] * 4
    found = case("kitchen", "52.39,13.06", DELIVERY, "2027-03-03 22:30")
    assert [each.excluded for each in found] == ["closed"] * 3
    found = case("holiday-dates", "52.39,13.06", DELIVERY, "2027-07-07 18:00")
    assert [each.excluded for each in found] == [None, *["closed"] * 4]
    assert found[0].business.name == "Laengst vorbei"
    (chemist,) = case("chemist", "39.14,-121.59", PHARMACIES, "2027-03-03 12:00")
    assert chemist.excluded is None


@pytest.mark.parametrize(
    "hours",
    [
        "Mo-Fr 06.30-20.00",
        "07.30 - 18.00 Uhr",
        "08.30 12.30",
        "06.30/20.00",
        "Mo-Fr 0630-2000",
        "Sa 08-12 14-18",
        "08.00-12.00, 14.00-18.00",
        "08.00-12.00 14.00-18.00",
        "02.03.-24.03.",
    ],
)
def test_hours_in_a_phone_tag_are_no_number_and_spoil_none_beside_them(hours):
    assert candidate(shop(phone=hours)).phone is None
    for text in (f"030 23125001 ({hours})", f"{hours}: 030 23125001", f"030 23125001 {hours}"):
        assert [n.e164 for n in read_numbers(text, "DE") if n.e164] == ["+493023125001"]


def test_numbers_are_read_as_each_country_writes_them():
    for country in phonenumbers.SUPPORTED_REGIONS:
        number = phonenumbers.example_number(country)
        written = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL)
        for text in (written, written.replace(" ", ".") if country == "FR" else written):
            assert read_numbers(text, country)[0].e164 == phonenumbers.format_number(number, 0)


@pytest.mark.parametrize("country", ["DE", "AT", "CH", "GB", "NL", "FR"])
def test_a_number_without_the_zero_that_its_country_writes_is_never_guessed(country):
    chance = random.Random(1)
    texts = (str(chance.randrange(10**3, 10 ** chance.randint(4, 12))) for _ in range(1500))
    assert [text for text in texts if not read_numbers(text, country)[0].fault] == []


def test_a_number_under_a_countrys_key_is_read_as_in_that_country():
    business = shop(phone=None, phone__GB="020 7946 0001", contact__phone__DE="030 23125001")
    assert candidate(business).phone == "+493023125001"
    assert candidate(shop(phone=None, phone__GB="020 7946 0001")).phone == "+442079460001"
    assert candidate(business, do_not_call={"+442079460001"}).excluded == "do_not_call"
    corrected = candidate(with_number(business, "nonsense", Origin.OWN))
    assert corrected.phone is None


@pytest.mark.parametrize(
    ("typed", "country", "named"),
    [
        ("112", "DE", "emergency number"),
        ("110", None, "emergency number"),
        ("999", "DE", "emergency number"),
        ("9-1-1", "US", "emergency number"),
        ("+49 112", None, "emergency number"),
        ("116 117", None, "on-call doctors"),
        ("+49 116117", "GB", "on-call doctors"),
        ("030 116117", "DE", "on-call doctors"),
        ("0241/116 117", "DE", "on-call doctors"),
        ("111", "GB", "NHS"),
        ("11833", "DE", "short service number"),
    ],
)
def test_a_short_number_is_named_and_never_given_out(typed, country, named):
    number = short_number(typed, country)
    assert named in english(number.explain()) != german(number.explain())
    assert number.emergency == (named == "emergency number")
    with pytest.raises(BadInput, match=named):
        parse_phone(typed, country)
    assert candidate(shop(phone=typed)).phone is None


def test_an_ordinary_number_that_ends_like_a_short_one_is_ordinary():
    assert parse_phone("030 23125112", "DE") == "+493023125112"
    forged = replace(candidate(shop()), phone="+4930116117")
    assert check_dial(forged, AACHEN, PHARMACIES, NOON) == "invalid_phone"


@pytest.mark.parametrize(
    ("number", "hint", "expected"),
    [
        ("+493023125001", "Asia/Tokyo", ("DE", "Europe/Berlin", "EUR")),
        ("+442079460001", None, ("GB", "Europe/London", "GBP")),
        ("+15305550142", "America/New_York", ("US", "America/Los_Angeles", "USD")),
        ("+18005550142", "America/Chicago", ("US", "America/Chicago", "USD")),
    ],
)
def test_a_number_gives_a_place_without_a_position(number, hint, expected):
    place = place_of_number(number, hint)
    assert (place.country, place.zone, place.currency) == expected
    found = candidate(shop(phone=number), place=place)
    assert (found.distance_m, found.excluded) == (None, None)


@pytest.mark.parametrize(
    ("tags", "words"),
    [
        ({"opening_hours__kitchen": "11:00-21:00"}, "kitchen is closed"),
        ({"delivery": "11:00-21:00"}, "does not deliver"),
        ({"delivery": "yes", "opening_hours__delivery": "11:00-21:00"}, "does not deliver"),
    ],
)
@pytest.mark.parametrize("hours", ["10:00-24:00", None])
def test_an_order_needs_the_kitchen_and_the_drivers(tags, words, hours):
    business, late = shop(hours=hours, **tags), at("2027-03-01 22:30")
    assert candidate(business, search=DELIVERY).hours.until == at("2027-03-01 21:00")
    assert candidate(business, at("2027-03-01 20:50"), search=DELIVERY).excluded == "closing_soon"
    closed = candidate(business, late, search=DELIVERY)
    assert words in english(describe_exclusion(closed))
    assert next_dial_time(closed, AACHEN, DELIVERY, late) == at("2027-03-02 11:00")


def test_a_table_is_booked_while_the_kitchen_rests_but_not_for_then():
    business = shop(
        hours="10:00-24:00", opening_hours__kitchen="17:00-21:00", delivery="18:00-19:00"
    )
    reasons = [
        candidate(
            business, search=replace(FOOD, services=("reservation",), wanted_at=at(time))
        ).excluded
        for time in ("2027-03-01 20:00", "2027-03-01 22:00")
    ]
    assert reasons == [None, "closed_then"]


def test_a_ten_minute_phone_hour_is_reachable_and_nothing_outside_it():
    practice, hours = (
        candidate(shop(hours="Mo-Fr 09:00-18:00")),
        parse_hours("Di und Mi 7.50-8 Uhr"),
    )
    assert next_dial_time(practice, AACHEN, PHARMACIES, NOON, hours) == at("2027-03-02 07:50")
    reasons = [
        check_dial(practice, AACHEN, PHARMACIES, at(f"2027-03-02 {time}"), hours)
        for time in ("07:49", "07:50", "07:58", "07:59:30", "12:00")
    ]
    assert reasons == ["closed", None, None, "closing_soon", "closed"]
    with pytest.raises(BadInput, match="cannot be read as hours"):
        parse_hours("vormittags")


@pytest.mark.parametrize(
    "closure",
    [
        "2027 Jul 01-2027 Jul 26 off",
        "2026 Dec 24 - 2027 Jul 26 closed",
        "2027 Jun-2027 Jul off",
        "01.07.2027-26.07.2027 geschlossen",
        "2027-07-01 - 2027-07-26 off",
        "2026-2027 We off",
    ],
)
def test_a_closure_with_years_holds_for_its_days_only(closure):
    business = shop(hours=f"Mo-Fr 09:00-20:00; {closure}")
    states = [
        candidate(business, at(f"{day} 12:00")).hours.state for day in ("2027-07-07", "2028-07-05")
    ]
    assert states == ["closed", "open"]


def test_a_holiday_of_a_region_in_another_zone_changes_nothing():
    """Patriots' Day is kept in Maine and Massachusetts."""
    business = shop(hours="Mo-Fr 09:00-18:00; PH off")
    states = []
    for zone in ("America/Los_Angeles", "America/New_York"):
        place = Place(AACHEN.lat, AACHEN.lon, "", zone, "US", "USD")
        states.append(candidate(business, at("2027-04-19 12:00", place), place).hours.state)
    assert states == ["open", "unknown"]


@pytest.mark.parametrize(
    ("tags", "listed"),
    [
        ({"access": "private"}, False),
        ({"was:amenity": "pharmacy"}, False),
        ({"razed": "yes"}, False),
        ({"end_date": "2019-05"}, False),
        ({"opening_date": "2999"}, False),
        ({"name": "Alte Apotheke (geschlossen)"}, False),
        ({"amenity": "", "shop": "chemist"}, False),
        ({"amenity": "", "shop": "chemist", "dispensing": "yes"}, True),
        ({"access": "customers", "was:amenity": "bank", "end_date": "2999-01-01"}, True),
        ({"name": "The Closed Loop Pharmacy", "opening_date": "2019"}, True),
    ],
)
def test_what_is_gone_or_not_public_is_not_listed(tags, listed):
    assert is_sought({"amenity": "pharmacy", **tags}, PHARMACIES) == listed


@pytest.mark.parametrize(
    ("speciality", "name", "found_as"),
    [
        ("orthopaedics", "Praxis", ["orthopaedics"]),
        ("general; Dermatology", "Praxis", ["general", "dermatology"]),
        ("orthopedics,sports", "Hautarzt nebenan", ["orthopaedics"]),
        (None, "Hautärztin Dr. Beispiel", ["dermatology"]),
        (None, "Dr. Beispiel", ["general"]),
        ("general", "Praxis für Haut- und Geschlechtskrankheiten", ["dermatology"]),
        ("internal;general", "Diabetologische Schwerpunktpraxis", []),
        ("general", "Hausarzt und Diabetologie Beispiel", ["general"]),
        ("general", "Dr. Bologna", ["general"]),
        (None, "Example Road Surgery", ["general"]),
        (None, "Hausarzt und Psychotherapie Beispiel", ["general"]),
        (None, "Praxis für Haut- und Geschlechtskrankheiten", ["dermatology"]),
        (None, "Kinderwunschzentrum Musterstadt", []),
        (None, "Praxis für Physiotherapie Beispiel", []),
    ],
)
def test_a_speciality_is_told_by_its_tag_or_else_by_the_name(speciality, name, found_as):
    tags = shop(amenity="doctors", healthcare__speciality=speciality).tags | {"name": name}
    searches = {
        each: Search((parse_category(f"amenity=doctors+healthcare:speciality={each}"),), 1000)
        for each in ("general", "dermatology", "orthopaedics")
    }
    assert [each for each, search in searches.items() if is_sought(tags, search)] == found_as
    assert not any(is_sought(tags | {"amenity": "hospital"}, s) for s in searches.values())


@pytest.mark.parametrize(
    ("written", "url"),
    [
        ("www.bären.example/karte; http://b.example", "https://www.bären.example/karte"),
        ("HTTP://a.example", "http://a.example"),
        ("javascript:alert(1)//a.example", None),
        ('https://a.example/"onclick=', None),
        ("info@a.example", None),
    ],
)
def test_a_website_is_always_a_web_address(written, url):
    assert website_of(shop(contact__website=written)) == url


@pytest.mark.parametrize(
    ("typed", "km"),
    [
        ("3", 3),
        ("2,5 km", 2.5),
        ("800m", 0.8),
        ("3 Miles", 4.83),
        ("1½ mi", 2.41),
        ("1,500 m", None),
        ("3 kg", None),
    ],
)
def test_a_distance_is_read_in_its_unit(typed, km):
    assert parse_distance(typed) == km


def test_a_short_way_in_america_is_given_in_feet():
    shown = [Translator("en", "US").value(metres, "distance") for metres in (40, 300, 320, 5000)]
    assert shown == ["130 ft", "980 ft", "0.2 mi", "3.1 mi"]


def test_a_country_is_named_in_the_readers_language():
    assert (german.value("FR", "country"), english.value("XY", "country")) == ("Frankreich", "XY")

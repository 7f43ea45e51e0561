"""Against real towns and tag values. Their numbers are real: they are parsed, never dialled."""

import csv
import gzip
import json
import re
import shutil
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import phonenumbers
import pytest

from muster.discovery import (
    Extract,
    Listing,
    OverturePlaces,
    Place,
    PublicServices,
    Search,
    is_sought,
    parse_category,
    screen,
)
from muster.discovery.hours import Site, hours_at
from muster.discovery.phones import read_numbers
from muster.discovery.sources.overture import kinds
from muster.engine.errands.loading import load_errands
from tests.discovery.support import AACHEN, FOOD, NOON, PHARMACIES, at, english, map_service
from tests.support import addresses
from tests.support import overture_matching as overture

SITE = Site("Europe/Berlin", "DE", "NW", 50.8, 6.1)
MARKS = {"open": "o", "closed": ".", "unknown": "?"}
# Comments, open ends, school holidays and values that list only closures.
UNKNOWN_ON_PURPOSE = re.compile(r'"|\d\+|SH|^\D*(off|closed)$')

TOWNS = {
    "aachen": ("Pontstraße 13", "Europe/Berlin", "DE", "EUR", "NW"),
    "garmisch": ("Marienplatz", "Europe/Berlin", "DE", "EUR", "BY"),
    "berlin-miraustr": ("Miraustr. 50", "Europe/Berlin", "DE", "EUR", "BE"),
    "newport": ("np201gd", "Europe/London", "GB", "GBP", "WLS"),
    "imperial": ("El Centro, CA", "America/Los_Angeles", "US", "USD", "CA"),
}


@pytest.fixture(scope="module")
def towns_home(tmp_path_factory):
    """The test that hears them being indexed comes first."""
    return tmp_path_factory.mktemp("towns")


def rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_hours_agree_with_the_reference_and_are_never_open_where_it_says_closed(shared):
    samples = [at("2027-03-01 00:07") + timedelta(minutes=30 * step) for step in range(336)]
    wrongly_open, decided = set(), []
    for row in rows(shared / "data/tags/hours-reference.jsonl"):
        if row["week"]:
            week = (MARKS[hours_at(row["value"], SITE, moment).state] for moment in samples)
            pairs = list(zip(row["week"], week, strict=True))
            if (".", "o") in pairs:
                wrongly_open.add(row["value"])
            if not UNKNOWN_ON_PURPOSE.search(row["value"]):
                decided += [right == said for right, said in pairs if right != "?"]
    assert wrongly_open == set()
    assert len(decided) > 700_000
    assert sum(decided) / len(decided) >= 0.997


def test_no_value_that_breaks_the_grammar_raises(shared):
    values = (shared / "data/tags/hours-nonconforming.txt").read_text("utf-8").splitlines()
    states = [hours_at(value, SITE, NOON).state for value in values]
    assert len(states) > 36_000
    assert states.count("unknown") < len(states) / 2


def test_every_phone_value_gives_a_number_that_it_contains_or_a_reason(shared):
    values, faults = rows(shared / "data/tags/phones.jsonl"), 0
    for row in values:
        number = read_numbers(row["value"], row["country"])[0]
        if number.fault:
            faults += 1
            assert number.written in english(number.explain())
        else:
            parsed = phonenumbers.parse(number.e164)
            assert phonenumbers.is_valid_number(parsed)
            assert str(parsed.national_number) in re.sub(r"[^\d;]", "", row["value"])
    assert faults < len(values) / 100


def every_errands_categories():
    errands, _ = load_errands(Path("no errands of one's own"))
    for errand in errands.values():
        options = [option for field in errand.fields for option in field.options]
        for each in (errand.find, *options):
            if each.categories:
                yield tuple(map(parse_category, each.categories))


def test_every_kind_that_an_errand_offers_is_known_in_overture():
    known = [kinds.tags_of([kind]) for kind in kinds.table()]
    searches = [Search(categories, 1000) for categories in every_errands_categories()]
    assert len(searches) > 30
    assert [s.categories for s in searches if not any(is_sought(tags, s) for tags in known)] == []


def test_overtures_new_taxonomy_loses_no_kind_of_the_table(shared):
    file = shared / "data/overture/overture-taxonomy-2026-03.csv.gz"
    with gzip.open(file, "rt", encoding="utf-8") as lines:
        rows = list(csv.DictReader(lines))
    lost, found = [], []
    for row in rows:
        parents = reversed(row["New Primary Hierarchy"].split(" > "))
        new = kinds.tags_of([row["PC Redirect To"] or row["New Primary Category"], *parents])
        found.append(new)
        if kinds.tags_of([row["Old Primary Category"]]) not in ({}, new):
            lost.append(row["Old Primary Category"])
    assert lost == []
    assert [kind for kind in kinds.table() if kinds.tags_of([kind]) not in found] == []


def check_every_errand(extract, town):
    address, *expected = TOWNS[town]
    (place,) = extract.locate(address, "en")
    assert [place.zone, place.country, place.currency, place.region] == expected
    to_call = []
    for categories in every_errands_categories():
        search = replace(FOOD, categories=categories, radius_m=10_000)
        listing = extract.businesses(place, search)
        now = at("2027-03-02 12:30", place)
        found = screen(listing.businesses, place, search, now, include_unknown_hours=True)
        assert len(found) == len(listing.businesses)
        for each in found:
            tags = each.business.tags
            assert is_sought(tags, search)
            assert "dispensing" in tags or any(key in tags for key, *_ in categories)
            assert each.distance_m <= 10_000
        callable_ones = [each for each in found if each.excluded is None]
        assert len({each.phone for each in callable_ones}) == len(callable_ones)
        to_call += callable_ones
    assert to_call
    assert all(each.phone and each.hours.state != "closed" for each in to_call)
    assert {each.zone for each in to_call} <= {place.zone, "Europe/Amsterdam"}
    assert 10_000 < len(json.dumps(extract.streets(place, 10_000))) <= 150_000


@pytest.mark.parametrize(
    ("town", "steps"), [("garmisch", 4), ("berlin-miraustr", 4), ("newport", 20), ("imperial", 20)]
)
def test_every_errand_finds_sensible_candidates(shared, towns_home, town, steps):
    heard = []
    extract = Extract(shared / f"data/osm/{town}.osm.pbf", towns_home, heard.append)
    check_every_errand(extract, town)
    assert (heard == sorted(heard), heard[-1], len(heard) > steps) == (True, 1, True)


def test_aachen_gives_the_same_from_its_extract_as_from_overpass(shared, home, aachen_home):
    extract = Extract(shared / "data/osm/aachen.osm.pbf", aachen_home)
    check_every_errand(extract, "aachen")
    (place,) = extract.locate("Pontstraße 13", "de")
    assert (round(place.lat, 5), round(place.lon, 5)) == (50.77736, 6.08277)
    assert extract.locate("Theaterstr. 41", "de") == extract.locate("theaterstrasse 41", "de")
    pharmacies = replace(
        PHARMACIES, categories=(("amenity", "pharmacy"), ("healthcare", "pharmacy"))
    )
    for name, search, count in (("pharmacies", pharmacies, 35), ("food", FOOD, 331)):
        with map_service() as service:
            service.reply((shared / f"data/overpass/{name}.json").read_bytes())
            online = PublicServices(home, service.url, service.url).businesses(AACHEN, search)
        local = extract.businesses(AACHEN, search)
        assert len(online.businesses) == count
        assert [(b.id, b.tags) for b in local.businesses] == [
            (b.id, b.tags) for b in online.businesses
        ]


def test_respelt_addresses_are_found_and_never_a_wrong_one_without_a_choice(
    shared, towns_home, aachen_home
):
    shutil.copytree(aachen_home, towns_home, dirs_exist_ok=True)
    respellings = (*addresses.TUNED_ON, *addresses.FRESH)
    score = addresses.score(shared / "data", towns_home, respellings, seed=7, each=60)
    assert score.wrong == []
    assert score.found >= 0.97 * 300


def test_overture_fills_washingtons_missing_numbers_and_agrees_with_the_known(shared, tmp_path):
    result = overture.filling(*overture.washington(shared / "data", tmp_path), held_out=None)
    assert result.filled.percent >= 55
    assert result.agreeing.percent >= 92


@pytest.mark.parametrize(
    ("file", "centre", "country", "least"),
    [
        ("boulder-overture-2026-04.geojsonseq.gz", (40.015, -105.28, "America/Denver"), "US", 200),
        ("lucknow-overture-2026-07.geojson.gz", (26.85, 80.94, "Asia/Kolkata"), "IN", 50),
        ("sf-soma-overture-2025.parquet", (37.786, -122.4, "America/Los_Angeles"), "US", 100),
    ],
)
def test_overtures_own_files_give_restaurants_to_ring(shared, home, file, centre, country, least):
    place = Place(*centre[:2], "", centre[2], country, None)
    places = OverturePlaces(home, shared / "data/overture" / file)
    listing = places.complete(Listing([]), place, FOOD, fictional=False)
    found = screen(listing.businesses, place, FOOD, at("2027-03-02 12:30", place))
    assert sum(each.excluded == "unknown_hours" for each in found) >= least
    assert {each.zone for each in found} == {place.zone}

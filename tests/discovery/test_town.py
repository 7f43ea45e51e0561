import re
import runpy
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from muster.discovery import Search, demo_town, describe_hours, screen, warnings
from muster.fixtures import TOWN
from tests.discovery.support import FOOD, NOON, PHARMACIES, at, english

TRIOS = "amenity=doctors amenity=veterinary shop=hairdresser craft=plumber craft=electrician \
craft=locksmith amenity=social_facility shop=hardware shop=bicycle"
SIZES = {"amenity=pharmacy": 5, "shop=car_repair": 5, "shop=car_parts": 4, "amenity=dentist": 4}
SIZES |= dict.fromkeys(TRIOS.split(), 3)
PIZZA = replace(FOOD, services=("delivery",), wishes=("2 x Pizza Margherita",))
GROUPS = [(PIZZA, 8), *((Search((tuple(k.split("=")),), 2000), n) for k, n in SIZES.items())]
MOMENTS = [NOON + timedelta(hours=5 * step) for step in range(34)]
MOMENTS += [at("2026-12-25 23:55"), at("2027-03-28 03:00"), at("2027-05-27 12:00")]


def screened(search, now):
    home = demo_town().centre()
    return screen(demo_town().businesses(home, search).businesses, home, search, now)


@pytest.mark.parametrize(("search", "size"), GROUPS)
def test_the_roles_are_callable_in_order_at_any_hour(search, size):
    for now in MOMENTS:
        first = screened(search, now)[:size]
        assert [each.business.tags["muster:role"] for each in first] == [
            str(role + 1) for role in range(size)
        ]
        assert not any(each.excluded or warnings(each) for each in first)


@pytest.mark.parametrize("search", [PIZZA, PHARMACIES])
def test_the_exclusions_are_on_show_at_any_hour(search):
    for now in MOMENTS:
        found = screened(search, now)
        reasons = {each.excluded for each in found}
        assert reasons >= {"closed", "no_phone", "duplicate"}
        assert reasons & {"unknown_hours", "outside_window"}
        assert ("no_service" in reasons) == (search is PIZZA)
        assert any(re.match(r"opens \w+day", english(describe_hours(each, now))) for each in found)


def test_every_business_is_marked_fictional_and_has_a_reserved_number():
    kinds = re.findall(
        r'k="(amenity|shop|craft|healthcare|tourism)" v="(\w+)"', TOWN.read_text("utf-8")
    )
    everything = Search(tuple(set(kinds)), 5000)
    found = screened(everything, NOON)
    assert len(found) == TOWN.read_text("utf-8").count("muster:demo")
    assert all(re.fullmatch(r"\+493023125\d{3}", each.phone) for each in found if each.phone)
    assert all(each.business.fictional for each in found)
    assert {each.business.id.split("/")[0] for each in found} == {"node", "way", "relation"}


@pytest.mark.parametrize("typed", ["beispielweg 1", "10 Downing Street, London", "50.7753,6.0839"])
def test_any_address_leads_into_town(typed):
    (place,) = demo_town().locate(typed, "en")
    assert place.label == "Beispielweg 1, 12345 Musterstadt"
    assert (place.zone, place.country, place.currency) == ("Europe/Berlin", "DE", "EUR")


def test_the_town_has_streets_and_other_addresses():
    (place,) = demo_town().locate("Marktplatz", "de")
    assert place.label.startswith("Marktplatz")
    assert len(demo_town().streets(place, 2000)) > 100


def test_the_file_is_what_its_script_draws(tmp_path):
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "draw_town.py"))
    script["main"](tmp_path / "town.osm")
    assert (tmp_path / "town.osm").read_bytes() == TOWN.read_bytes()


def test_importing_loads_no_heavy_library_and_the_town_no_map_of_zones():
    script = """
import sys
from muster import discovery
heavy = {"osmium", "holidays", "phonenumbers", "opening_hours", "httpx", "geopy", "overpy"}
heavy |= {"chardet", "ijson", "tzfpy", "vobject"}
assert not heavy & set(sys.modules)
town = discovery.demo_town()
assert town.businesses(town.centre(), discovery.Search((("amenity", "pharmacy"),), 2000)).businesses
assert not {"tzfpy", "osmium"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)

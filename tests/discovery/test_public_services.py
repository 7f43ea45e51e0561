import hashlib
import json
import re
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from email.utils import formatdate

import pytest
from geopy.distance import great_circle

from muster.discovery import PublicServices, Search, StaleAvailable
from muster.discovery.sources.public import nominatim, overpass
from muster.locales import BadInput, Failure
from tests.discovery.support import AACHEN, PHARMACIES, english, german, map_service

DAY = 24 * 3600
NEAR = {"lat": 50.776, "lon": 6.084}
PHARMACY = {"amenity": "pharmacy", "name": "Placebo"}
ONE = {"elements": [{"type": "node", "id": 1, **NEAR, "tags": PHARMACY}]}


def hit(name, lat=50.776, lon=6.084, code="DE-NW", **more):
    address = {"country_code": code[:2].lower(), "ISO3166-2-lvl4": code}
    return {"lat": str(lat), "lon": str(lon), "display_name": name, "address": address, **more}


class Clock:
    def __init__(self):
        self.now = time.time()
        self.slept = []

    def sleep(self, seconds):
        self.slept.append(seconds)
        self.now += seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def service():
    with map_service() as running:
        yield running


@pytest.fixture
def source(home, service, clock):
    """Each call gives a new source, as a new process would have."""
    return lambda: PublicServices(
        home, service.url, service.url, clock=lambda: clock.now, sleep=clock.sleep
    )


def failure_of(action):
    with pytest.raises(Failure) as raised:
        action()
    assert english(raised.value.reason) != german(raised.value.reason)
    return raised.value.reason.key.removeprefix("sources.")


def test_nodes_ways_and_relations_of_the_category_within_the_radius_are_found(source, service):
    elements = [
        {"type": "node", "id": 1, **NEAR, "tags": PHARMACY},
        {"type": "way", "id": 1, "center": NEAR, "tags": {"amenity": "cafe;pharmacy"}},
        {"type": "relation", "id": 1, "center": NEAR, "tags": PHARMACY},
        {"type": "relation", "id": 2, "tags": PHARMACY},
        {"type": "node", "id": 3, "lat": 50.9, "lon": 6.084, "tags": PHARMACY},
        {"type": "node", "id": 4, **NEAR, "tags": {"amenity": "cafe"}},
        {"type": "node", "id": 5, **NEAR, "tags": {**PHARMACY, "disused": "yes"}},
        {"type": "node", "id": 6, **NEAR, "tags": {**PHARMACY, "disused:amenity": "pharmacy"}},
    ]
    service.reply({"elements": elements})
    found = source().businesses(AACHEN, PHARMACIES).businesses
    assert [each.id for each in found] == ["node/1", "way/1", "relation/1"]
    assert {(each.lat, each.lon, each.zone) for each in found} == {(50.776, 6.084, "Europe/Berlin")}
    (request,) = service.requests
    assert request.agent.startswith("Muster/")
    assert "(around:2000,50.775300,6.083900);" in request.fields["data"]


@pytest.mark.parametrize(
    ("lat", "lon", "km", "count"),
    [
        (50.78, 6.08, 2, 1),
        (50.78, 6.08, 50, 2),
        (0, 0, 50, 1),
        (-16.8, 179.99, 5, 2),
        (-16.8, -180, 5, 2),
        (78.2, 15.6, 50, 5),
        (89.99, 20, 2, 11),
        (-90, 0, 2, 7),
    ],
)
def test_the_circle_is_asked_for_in_boxes_under_a_square_degree(
    source, service, lat, lon, km, count
):
    service.reply({"elements": []})
    source().businesses(replace(AACHEN, lat=lat, lon=lon), Search((("shop", "a"),), km * 1000))
    query = service.requests[0].fields["data"]
    boxes = [
        tuple(map(float, box.split(","))) for box in re.findall(r"\]\(([-\d.,]+)\)\(around:", query)
    ]
    assert len(boxes) == query.count("nwr") == count
    for south, west, north, east in boxes:
        assert -90 <= south < north <= 90
        assert -180 <= west < east <= 180
        assert (north - south) * (east - west) < 1
    for bearing in range(0, 360, 5):
        y, x, _ = great_circle(kilometers=km).destination((lat, lon), bearing)
        assert any(s <= y <= n and w <= x <= e for s, w, n, e in boxes)


def test_answers_that_release_2_cached_are_still_used(source, service, clock, home):
    query = (
        '[out:json][timeout:25];(nwr["shop"~"(^|; *)(a)(;|$)"](around:900,50.775300,6.083900););'
        "out center tags;"
    )
    shops = {"elements": [{"type": "node", "id": 1, **NEAR, "tags": {"shop": "a"}}]}
    (home / "cache").mkdir(parents=True)
    for name, key, body in (("overpass", query, shops), ("nominatim", "de markt", [hit("Markt")])):
        digest = hashlib.sha256(f"{service.url}\n{key}".encode()).hexdigest()[:32]
        saved = json.dumps({"at": clock.now, "body": json.dumps(body)})
        (home / "cache" / f"{name}-{digest}.answer").write_text(saved)
    assert source().businesses(AACHEN, Search((("shop", "a"),), 900)).businesses[0].id == "node/1"
    assert (source().locate("Markt", "de")[0].label, service.requests) == ("Markt", [])


def test_a_category_stays_text_in_the_query(source, service):
    service.reply({"elements": []})
    source().businesses(AACHEN, Search((('a"];out;', 'b|.*"'),), 100))
    assert r'nwr["a\"];out;"~"(^|; *)(b\\|\\.\\*\")(;|$)"]' in service.requests[0].fields["data"]


def test_nothing_found_is_no_failure(source, service):
    service.reply({"elements": []})
    assert source().businesses(AACHEN, PHARMACIES).businesses == []


@pytest.mark.parametrize(
    ("reply", "status", "cause"),
    [
        (b"", 403, "blocked"),
        (b"", 406, "blocked"),
        (b"", 429, "overloaded"),
        (b"", 504, "overloaded"),
        (b"<html>The server is probably too busy</html>", 200, "overloaded"),
        ({**ONE, "remark": "runtime error: Query timed out"}, 200, "cut_short"),
        (b"<html>Sign in to the hotel's network</html>", 200, "unreadable"),
        ({}, 200, "unreadable"),
        ([], 200, "unreadable"),
        (b"", 404, "unreadable"),
    ],
)
def test_each_trouble_with_overpass_is_named_and_not_cached(
    source, service, clock, reply, status, cause
):
    service.reply(reply, status)
    assert failure_of(lambda: source().businesses(AACHEN, PHARMACIES)) == cause
    assert len(service.requests) == 1
    service.reply(ONE)
    clock.now += 60
    assert len(source().businesses(AACHEN, PHARMACIES).businesses) == 1


def test_a_dropped_connection_is_an_answer_cut_short(source, service):
    service.reply(json.dumps(ONE).encode()[:40], Content_Length=500)
    assert failure_of(lambda: source().businesses(AACHEN, PHARMACIES)) == "cut_short"


@pytest.mark.parametrize(
    ("reply", "status", "cause"),
    [
        (b"", 403, "blocked"),
        (b"", 429, "overloaded"),
        (b"", 503, "overloaded"),
        (b"<html>", 200, "unreadable"),
        ({}, 200, "unreadable"),
        (b"null", 200, "unreadable"),
        ([{"display_name": "nowhere"}], 200, "unreadable"),
        ([{"lat": "north", "lon": "6"}], 200, "unreadable"),
        (["Markt"], 200, "unreadable"),
        ({"error": "Unable to geocode"}, 200, "unreadable"),
    ],
)
def test_trouble_with_nominatim_never_looks_like_not_found(source, service, reply, status, cause):
    service.reply(reply, status, Retry_After=30)
    assert failure_of(lambda: source().locate("Markt", "de")) == cause
    assert len(service.requests) == 1


def test_a_slow_service_times_out(source, service, monkeypatch):
    monkeypatch.setattr(overpass, "TIMEOUT_S", 0.05)
    monkeypatch.setattr(nominatim, "TIMEOUT_S", 0.05)
    service.reply(b"")
    service.delay_s = 1
    assert failure_of(lambda: source().businesses(AACHEN, PHARMACIES)) == "timed_out"
    assert failure_of(lambda: source().locate("Markt", "de")) == "timed_out"


def test_an_unreachable_service_is_named(home):
    with map_service() as gone:
        source = PublicServices(home, gone.url, gone.url)
    assert failure_of(lambda: source.businesses(AACHEN, PHARMACIES)) == "unreachable"
    assert failure_of(lambda: source.locate("Markt", "de")) == "unreachable"


def test_a_setting_that_is_no_url_is_named(home):
    with pytest.raises(BadInput, match="MUSTER_OVERPASS_URL"):
        PublicServices(home, "not a url", None).businesses(AACHEN, PHARMACIES)


def test_a_refusal_is_followed_by_the_pause_that_the_server_asked_for(source, service, clock):
    service.reply(b"", 429, Retry_After=120)
    for wait in (0, 100):
        clock.now += wait
        assert failure_of(lambda: source().businesses(AACHEN, PHARMACIES)) == "overloaded"
    assert len(service.requests) == 1
    clock.now += 21
    service.reply(ONE)
    assert source().businesses(AACHEN, PHARMACIES).businesses


def test_the_pause_doubles_while_the_server_keeps_failing(source, service, clock):
    service.reply(b"", 504)
    for _ in range(6):
        failure_of(lambda: source().businesses(AACHEN, PHARMACIES))
    assert (clock.slept, len(service.requests)) == ([1, 2, 4], 4)


def test_an_answer_is_reused_for_a_day_from_private_files(source, service, clock, home):
    service.reply(ONE)
    first = source().businesses(AACHEN, PHARMACIES)
    clock.now += DAY - 1
    assert source().businesses(AACHEN, PHARMACIES) == first
    assert len(service.requests) == 1
    clock.now += 2
    assert source().businesses(AACHEN, PHARMACIES).fetched_at > first.fetched_at
    assert {stat.S_IMODE(path.stat().st_mode) for path in (home, *home.rglob("*"))} == {
        0o600,
        0o700,
    }


def test_a_stale_answer_is_offered_with_its_age_and_given_only_if_accepted(source, service, clock):
    service.reply(ONE)
    first = source().businesses(AACHEN, PHARMACIES)
    clock.now += 3 * DAY
    service.reply(b"", 504)
    with pytest.raises(StaleAvailable, match=r"overloaded.*3 days ago") as offer:
        source().businesses(AACHEN, PHARMACIES)
    assert offer.value.fetched_at == first.fetched_at
    assert source().businesses(AACHEN, PHARMACIES, accept_stale=True) == replace(first, stale=True)


@pytest.mark.parametrize("damage", [b"", b"\xff\0 rubbish" * 200, b"[]", b'{"at": 1, "body": "{"}'])
def test_a_damaged_cache_is_fetched_again(source, service, home, damage):
    service.reply(ONE)
    source().businesses(AACHEN, PHARMACIES)
    for path in (home / "cache").iterdir():
        path.write_bytes(damage)
    assert len(source().businesses(AACHEN, PHARMACIES).businesses) == 1
    assert len(service.requests) == 2


def test_overpass_never_gets_two_queries_at_once_or_one_twice(source, service):
    service.reply(ONE)
    service.delay_s = 0.05
    searches = [replace(PHARMACIES, radius_m=radius) for radius in (500, 600, 700) * 2]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda search: source().businesses(AACHEN, search), searches))
    assert (service.most_at_once, len(service.requests)) == (1, 3)


def test_two_processes_ask_nominatim_a_second_apart(home, service):
    service.reply([])
    script = (
        "import sys, contextlib; from muster import discovery, locales\n"
        "with contextlib.suppress(locales.BadInput):\n"
        "    discovery.PublicServices(*sys.argv[1:4]).locate(sys.argv[4], 'de')"
    )
    commands = (
        [sys.executable, "-c", script, home, service.url, service.url, text] for text in "ab"
    )
    assert [process.wait() for process in list(map(subprocess.Popen, commands))] == [0, 0]
    first, second = service.requests
    assert second.arrived - first.arrived >= 1


def test_an_address_comes_with_its_zone_country_currency_and_region(source, service):
    service.reply([hit("High Street, Newport", 51.5863, -2.9952, "GB-WLS")])
    (place,) = source().locate("High Street,\n Newport", "en")
    assert (place.zone, place.country, place.currency) == ("Europe/London", "GB", "GBP")
    assert (place.label, place.region) == ("High Street, Newport", "WLS")
    assert source().locate("high street, newport", "en") == [place]
    (request,) = service.requests
    assert (request.path, request.fields["q"]) == ("/search", "High Street, Newport")
    assert request.agent.startswith("Muster/")


@pytest.mark.parametrize(
    ("hits", "labels"),
    [
        ([hit("house"), hit("shop in it", 50.7761)], ["house"]),
        ([hit("Neustadt A"), hit("Neustadt B", 49.35, 8.14)], ["Neustadt A", "Neustadt B"]),
        ([hit("city", importance=0.85), hit("hamlet", 54, 10, importance=0.3)], ["city"]),
    ],
)
def test_a_choice_is_offered_only_between_really_different_places(source, service, hits, labels):
    service.reply(hits)
    assert [place.label for place in source().locate("somewhere", "de")] == labels


def test_an_unknown_address_is_the_persons_to_correct(source, service):
    service.reply([])
    with pytest.raises(BadInput, match="Nirgendweg"):
        source().locate("Nirgendweg", "de")


def test_a_known_address_outlives_an_outage(source, service, clock):
    service.reply([hit("Markt")])
    known = source().locate("Markt", "de")
    clock.now += 40 * DAY
    service.reply(b"", 503)
    assert source().locate("Markt", "de") == known


@pytest.mark.parametrize(
    "text", ["51.5863,-2.9952", " 51.5863  -2.9952 ", "51,5863; -2,9952", "51.5863° N, 2.9952° W"]
)
def test_coordinates_are_sent_nowhere(source, service, text):
    (place,) = source().locate(text, "en")
    assert (place.lat, place.lon, place.zone) == (51.5863, -2.9952, "Europe/London")
    assert (place.country, place.currency, service.requests) == ("GB", "GBP", [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), (" , ", "empty"), ("x" * 301, "too_long"), ("95,6", "off_the_map")],
)
def test_what_cannot_be_a_place_is_refused_without_asking(source, service, text, cause):
    with pytest.raises(BadInput) as refusal:
        source().locate(text, "de")
    assert (refusal.value.reason.key, service.requests) == (f"places.{cause}", [])


def test_an_empty_object_is_not_remembered_as_no_such_place(source, service):
    service.reply({})
    failure_of(lambda: source().locate("Markt", "de"))
    service.reply([hit("Markt")])
    assert source().locate("Markt", "de")[0].label == "Markt"


def test_a_place_knows_the_geocoders_street_and_town(source, service):
    address = {"country_code": "de", "house_number": "41", "road": "Beispielweg", "village": "Au"}
    service.reply([hit("41, Beispielweg", address=address)])
    (place,) = source().locate("Zimmer 214, Beispielweg 41", "de")
    assert (place.street, place.town) == ("Beispielweg", "Au")


@pytest.mark.parametrize("path", ["/v1", "/v1/", "/v1/search", "/v1/search.php"])
def test_a_key_in_nominatims_url_is_sent(home, service, path):
    service.reply([hit("Markt")])
    PublicServices(home, service.url, f"{service.url}{path}?key=a%2Bb").locate("Markt", "de")
    (request,) = service.requests
    assert (request.path, request.fields["key"], request.fields["q"]) == (
        "/v1/search.php" if "php" in path else "/v1/search",
        "a+b",
        "Markt",
    )


@pytest.mark.parametrize("status", [301, 302, 307])
def test_a_redirect_on_the_same_host_is_followed_with_the_whole_question(source, service, status):
    with map_service() as moved:
        service.reply(b"", status, Location=f"{moved.url}/new")
        moved.reply(ONE)
        assert len(source().businesses(AACHEN, PHARMACIES).businesses) == 1
        moved.reply([hit("Markt")])
        assert source().locate("Markt", "de")
    assert [each.fields for each in moved.requests] == [each.fields for each in service.requests]


def test_a_redirect_in_a_circle_or_to_another_host_is_named(source, service):
    with map_service() as other:
        for target in (service.url, other.url.replace("127.0.0.1", "localhost")):
            service.reply(b"", 302, Location=target)
            assert failure_of(lambda: source().locate("Markt", "de")) == "moved"
    assert other.requests == []


def test_a_pause_may_be_asked_for_as_a_date(source, service, clock):
    service.reply(b"", 503, Retry_After=formatdate(time.time() + 600, usegmt=True))
    for wait, requests in ((0, 1), (590, 1), (20, 2)):
        clock.now += wait
        failure_of(lambda: source().businesses(AACHEN, PHARMACIES))
        assert len(service.requests) == requests


def test_a_fresh_search_asks_again_and_fails_visibly(source, service, clock):
    service.reply(ONE)
    first = source().businesses(AACHEN, PHARMACIES)
    clock.now += 60
    service.reply(b"", 504)
    for accepted in (False, True):
        with pytest.raises(StaleAvailable):
            source().businesses(AACHEN, PHARMACIES, fresh=True, accept_stale=accepted)
    assert source().businesses(AACHEN, PHARMACIES, accept_stale=True) == replace(first, stale=True)
    service.reply({"elements": []})
    assert source().businesses(AACHEN, PHARMACIES, fresh=True).businesses == []
    assert not source().businesses(AACHEN, PHARMACIES, accept_stale=True).stale


def test_an_accepted_older_copy_is_served_without_another_wait_for_a_day(source, service, clock):
    service.reply(ONE)
    source().businesses(AACHEN, PHARMACIES)
    clock.now += 3 * DAY
    service.reply(b"", 504)
    failure_of(lambda: source().businesses(AACHEN, PHARMACIES))
    service.reply(ONE)
    for wait, stale, requests in ((0, True, 2), (3600, True, 2), (DAY, False, 3)):
        clock.now += wait
        listing = source().businesses(AACHEN, PHARMACIES, accept_stale=True)
        assert (listing.stale, len(service.requests), clock.slept) == (stale, requests, [])


@pytest.mark.parametrize(
    ("typed", "name"), [("mueller radhaus", "Radhaus Müller"), ("cafe joes", "Joe's Café")]
)
def test_a_business_is_found_by_name_and_a_street_of_that_name_is_not(source, service, typed, name):
    kinds = ({"shop": "bicycle"}, {"highway": "residential"}, {"shop": "bicycle", "name": "Anders"})
    elements = [
        {"type": "node", "id": id, **NEAR, "tags": {"name": name, **kind}}
        for id, kind in enumerate(kinds, 1)
    ]
    service.reply({"elements": elements})
    found = source().businesses(AACHEN, Search((), 2000, name=f'{typed}"];')).businesses
    assert [each.id for each in found] == ["node/1"]
    pattern = re.search(r'nwr\["name"~"([^"]+)",i\]', service.requests[0].fields["data"])[1]
    assert re.search(pattern, name, re.IGNORECASE)


def test_a_stated_country_settles_the_zone_beside_a_border(source, service):
    service.reply([hit("Grenzweg", 50.771, 6.015)])
    assert source().locate("Grenzweg", "de")[0].zone == "Europe/Berlin"


def test_a_number_across_the_border_is_not_read_as_one_at_home(source, service):
    tags = {**PHARMACY, "phone": "030 23125001"}
    service.reply(
        {"elements": [{"type": "node", "id": 1, "lat": 50.771, "lon": 6.015, "tags": tags}]}
    )
    (vaals,) = source().businesses(AACHEN, replace(PHARMACIES, radius_m=6000)).businesses
    assert vaals.zone == "Europe/Amsterdam"


def test_an_address_that_is_not_found_is_asked_once_more_without_its_unit(source, service):
    service.reply([])
    with pytest.raises(BadInput, match="#302"):
        source().locate("4851 Sample St #302, Testville", "en")
    assert [each.fields["q"] for each in service.requests][1:] == ["4851 Sample St, Testville"]


@pytest.mark.parametrize(
    ("language", "region", "asked"),
    [(None, "DE-NW", ["en", "de"]), (None, "GB-WLS", ["en"]), ("en", "DE-NW", ["en"])],
)
def test_without_a_language_a_place_is_named_in_that_of_its_country(
    source, service, language, region, asked
):
    service.reply(lambda fields: [hit(fields["accept-language"], code=region)])
    assert [place.label for place in source().locate("Markt", language)] == asked[-1:]
    assert [each.fields["accept-language"] for each in service.requests] == asked

import gzip
import json
from dataclasses import replace
from pathlib import Path

import pytest

from muster.discovery import (
    Extract,
    Listing,
    Origin,
    OverturePlaces,
    Search,
    credits_for,
    parse_category,
    screen,
    website_of,
)
from muster.discovery.sources.overture import reading
from muster.locales import BadInput
from tests.discovery.overture_support import as_parquet, as_sequence, feature
from tests.discovery.support import AACHEN, NOON, PHARMACIES, shop

ONE, TWO, THREE = "+493023125001", "+493023125002", "+493023125003"
PLACES = [feature("Bären-Apotheke", ONE), feature("Hirsch-Apotheke", "030 23125002", 900)]
COLLECTION = {"type": "FeatureCollection", "features": PLACES}


@pytest.fixture
def merged(tmp_path, home):
    def merge(mapped, places, search=PHARMACIES):
        file = tmp_path / "places"
        file.write_bytes(places if isinstance(places, bytes) else as_sequence(places))
        overture = OverturePlaces(home, file)
        listing = overture.complete(Listing(mapped), AACHEN, search, fictional=False)
        return screen(listing.businesses, AACHEN, search, NOON, include_unknown_hours=True)

    return merge


def mapped(name, metres=100, **tags):
    return shop(name, metres, **{"amenity": "pharmacy", "phone": None, **tags})


def phones(candidates):
    return {each.business.name: each.phone for each in candidates}


def flattened(place):
    """As GDAL saves it, with the id among the properties."""
    texts = {k: v if isinstance(v, str) else json.dumps(v) for k, v in place["properties"].items()}
    return {"geometry": place["geometry"], "properties": {**texts, "id": place["id"]}}


FILES = {
    "sequence": as_sequence(PLACES),
    "separators": b"".join(b"\x1e" + as_sequence([each]) for each in PLACES),
    "gzip": gzip.compress(as_sequence(PLACES)),
    "collection": json.dumps(COLLECTION).encode(),
    "windows": json.dumps(COLLECTION, indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": as_sequence(PLACES).decode().encode("utf-16"),
    "array": json.dumps(PLACES).encode(),
    "indented": "".join(json.dumps(each, indent=2) for each in PLACES).encode(),
    "gdal": as_sequence(map(flattened, PLACES)),
    "odd rows": as_sequence([{"properties": None}, feature(None), *PLACES]),
}


@pytest.mark.parametrize("kind", [*FILES, "parquet"])
def test_every_format_gives_the_same_places(merged, monkeypatch, kind):
    monkeypatch.setattr(reading, "_CHUNK", 1001)
    found = merged([], FILES.get(kind) or as_parquet(PLACES))
    assert [
        (each.business.id, each.business.name, each.phone, each.distance_m) for each in found
    ] == [
        (f"overture/{PLACES[0]['id']}", "Bären-Apotheke", ONE, 100),
        (f"overture/{PLACES[1]['id']}", "Hirsch-Apotheke", TWO, 900),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no places"),
        (b"[1, 2]", "no places"),
        (b'{"type": "Feature", "properties": {"name": "Haus"}}', "no places"),
        (b"name,phone\n", "line 1"),
        (FILES["sequence"][:-40], "cut short"),
        (FILES["sequence"].replace(b'"Hirsch', b"Hirsch"), "line 2"),
        (FILES["collection"][:-2], "cut short"),
        (FILES["gzip"][:-20], "cut short"),
        (b"PAR1 and nothing else", "Parquet"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_whole_or_not_places_is_refused_with_the_cause(merged, content, cause):
    with pytest.raises(BadInput, match=rf"cannot be read as Overture places \(.*{cause}"):
        merged([], content)


def test_a_missing_file_is_named(home):
    with pytest.raises(BadInput, match=r"nowhere\.geojson does not exist"):
        OverturePlaces(home, Path("nowhere.geojson")).prepare()


@pytest.mark.parametrize(
    ("ours", "theirs", "metres"),
    [
        ("Bären-Apotheke", "BAEREN APOTHEKE", 240),
        ("Bären Apotheke", "Bärenapotheke", 100),
        ("Bären-Apotheke", "Bären-Apotheke am Markt, Inh. E. Beispiel", 160),
        ("St. Hubertus-Apotheke", "St. Hubertos Apotheke", 100),
    ],
)
def test_a_missing_number_is_filled_and_says_where_it_came_from(merged, ours, theirs, metres):
    business = mapped(ours)
    (only,) = merged([business], [feature(theirs, ONE, metres, websites=["baeren.example"])])
    assert (only.business.id, only.phone, only.hours.state) == (business.id, ONE, "open")
    assert (only.phone_origin, website_of(only.business)) == ("overture", "https://baeren.example")
    assert [credit.text for credit in credits_for([only.business])] == [
        "© OpenStreetMap contributors",
        "Overture Maps Foundation",
    ]


def test_openstreetmap_wins_a_disagreement_but_not_with_a_broken_number(merged):
    ours = [mapped("Bären-Apotheke", phone=THREE), mapped("Hirsch-Apotheke", 900, phone="yes")]
    found = merged(ours, PLACES)
    assert [(each.phone, each.phone_origin) for each in found] == [
        (THREE, Origin.OSM),
        (TWO, Origin.OVERTURE),
    ]
    assert len(credits_for([found[0].business])) == 1


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Bären-Apotheke", [feature("Bären-Apotheke", ONE), feature("Bären Apotheke", TWO)]),
        ("Bären-Apotheke", [feature("Bären-Apotheke", ONE, 300)]),
        ("Bären-Apotheke", [feature("Bären-Apotheke am Markt", ONE, 200)]),
        ("Bären-Apotheke", [feature("Bären-Apotheke", ONE, operating_status="permanently_closed")]),
        ("Adler", [feature("Hotel Adler", ONE, kind="hotel")]),
        ("Adler", [feature("Adler Software", ONE, kind="software_development")]),
        ("Apotheke", [feature("Hirsch-Apotheke", ONE)]),
        ("Apotheke Meier", [feature("Apotheke Maier", ONE)]),
        ("Stadtapotheke 1", [feature("Stadtapotheke 2", ONE)]),
        ("Anna Weber", [feature("Peter Weber", ONE)]),
        ("Weber", [feature("Anna Weber", ONE), feature("Peter Weber", TWO)]),
    ],
)
def test_a_doubtful_match_fills_nothing(merged, ours, theirs):
    business = mapped(ours)
    assert [e.phone for e in merged([business], theirs) if e.business.id == business.id] == [None]


def test_one_listing_does_not_fill_two_businesses_nor_a_fax_number_any(merged):
    ours = [mapped("Anna"), mapped("Weber"), mapped("Hirsch-Apotheke", 900, fax=TWO)]
    assert set(phones(merged(ours, [feature("Anna Weber", ONE), PLACES[1]])).values()) == {None}


def test_only_open_businesses_that_the_map_lacks_are_added_with_hours_unknown(merged):
    places = [
        feature("Neue Apotheke", None, 500),
        feature("Neue Apotheke", ONE, 520, sources=[{"dataset": "Foursquare"}]),
        feature("Umbenannte Apotheke", THREE, 1000),
        feature("Bären Drogerie", TWO, 120),
        feature("Alte Apotheke", TWO, 700, operating_status="permanently_closed"),
        feature("Ruhende Apotheke", TWO, 700, operating_status="temporarily_closed"),
        feature("Geisterapotheke", TWO, 700, confidence=0),
        feature("Ferne Apotheke", TWO, 2100),
        feature("Café Pille", TWO, 700, kind="cafe"),
    ]
    found = merged([mapped("Bären-Apotheke", phone=THREE)], places)
    assert phones(found) == {"Bären-Apotheke": THREE, "Neue Apotheke": ONE}
    assert (found[1].hours.state, found[1].business.origin) == ("unknown", Origin.OVERTURE)
    assert "Foursquare" in str(credits_for([found[1].business])[-1])


@pytest.mark.parametrize(
    ("category", "old", "new"),
    [
        ("amenity=restaurant", "thai_restaurant", "restaurant asian_restaurant thai_restaurant"),
        ("amenity=fast_food", "fast_food_restaurant", "casual_eatery fast_food_restaurant"),
        ("amenity=dentist", "dentist", "health_care dental_clinic dental_hygiene"),
        ("shop=car_repair", "automotive_repair", "automotive_repair trailer_repair"),
        ("shop=car_repair", "automotive_services_and_repair", "vehicle_service automotive_service"),
        ("craft=photographer", "photographer", "media_service photography_service"),
        ("craft=photographer", "event_photography", "event_photography_service"),
        ("healthcare=physiotherapist", "physical_therapy", "health_care physical_therapy"),
        ("amenity=doctors+healthcare:speciality=dermatology", "dermatologist", "dermatology"),
        ("tourism=hotel", "hotel", "lodging hotel"),
    ],
)
def test_a_kind_is_found_in_the_old_scheme_and_the_new(merged, category, old, new):
    taxonomy = {"primary": new.split()[-1], "hierarchy": new.split()}
    places = [
        feature("Alt", ONE, kind=old),
        feature("Neu", TWO, 500, categories=None, taxonomy=taxonomy),
        feature("Knochenpraxis", THREE, 900, kind="orthopedist"),
    ]
    assert list(phones(merged([], places, Search((parse_category(category),), 2000)))) == [
        "Alt",
        "Neu",
    ]


def test_a_towing_firm_is_no_garage(merged):
    taxonomy = {"primary": "towing_service", "hierarchy": ["automotive_service", "towing_service"]}
    towing = feature("Haken", ONE, categories=None, taxonomy=taxonomy)
    assert merged([], [towing], Search((("shop", "car_repair"),), 2000)) == []


def test_a_business_is_found_by_name_whatever_its_kind(merged):
    places = [*PLACES, feature("Radhaus Müller", THREE, kind="something_new")]
    assert phones(merged([], places, Search((), 2000, name="mueller rad"))) == {
        "Radhaus Müller": THREE
    }


def test_it_stands_beside_an_extract_and_is_indexed_once(tmp_path, home):
    tags = '<tag k="amenity" v="pharmacy"/><tag k="name" v="Bären-Apotheke"/>'
    node = f'<node id="1" lat="50.7762" lon="6.0839">{tags}</node>'
    (tmp_path / "map.osm").write_text(f'<osm version="0.6">{node}</osm>', "utf-8")
    (file := tmp_path / "places.geojsonseq").write_bytes(FILES["sequence"])
    heard = []
    for _ in range(2):
        overture = OverturePlaces(home, file, heard.append)
        source = overture.beside(Extract(tmp_path / "map.osm", home))
        found = source.businesses(AACHEN, PHARMACIES).businesses
        assert [(each.origin, each.tags["phone"]) for each in found] == [
            ("osm", ONE),
            ("overture", TWO),
        ]
    assert (heard.count(0), heard[-1]) == (1, 1)
    assert overture.covers(AACHEN, 500)
    assert not overture.covers(replace(AACHEN, lat=51), 500)


def test_utf8_is_told_though_the_part_examined_ends_within_a_letter(merged, monkeypatch):
    monkeypatch.setattr(reading, "_CHUNK", FILES["sequence"].index("ä".encode()) + 1)
    assert merged([], PLACES)[0].business.name == "Bären-Apotheke"


@pytest.mark.parametrize(
    "name",
    [
        "Wega Pharmacy - Closed",
        "Wega Pharmacy, now closed",
        "Wega Pharmacy (temporarily closed)",
        "Wega Pharmacy *geschlossen seit 2024*",
        "Wega Pharmacy CLOSED",
        "CLOSED: Wega Pharmacy",
    ],
)
def test_a_place_whose_name_says_closed_is_not_added_and_lends_no_number(merged, name):
    assert merged([], [feature(name, ONE)]) == []
    assert phones(merged([mapped("Wega Pharmacy")], [feature(name, ONE)])) == {
        "Wega Pharmacy": None
    }


@pytest.mark.parametrize(
    "name", ["Closed", "Closed-Door Pharmacy", "Never Closed", "Wega (closed Mondays)"]
)
def test_a_name_may_hold_the_word_closed(merged, name):
    assert phones(merged([], [feature(name, ONE)])) == {name: ONE}

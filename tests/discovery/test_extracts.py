import gzip
import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from muster.discovery import Extract, Search, demo_town
from muster.discovery.sources import indexing_process
from muster.fixtures import TOWN
from muster.locales import BadInput, Failure
from tests.discovery.support import AACHEN, FOOD, PHARMACIES


def tags(**pairs):
    return "".join(f'<tag k="{key.replace("_", ":")}" v="{v}"/>' for key, v in pairs.items())


def node(id, lat, lon=6.08, **pairs):
    return f'<node id="{id}" lat="{lat}" lon="{lon}">{tags(**pairs)}</node>'


def house(id, lat, street, number, postcode, city):
    address = {"street": street, "housenumber": number, "postcode": postcode, "city": city}
    return node(id, lat, **{f"addr_{key}": value for key, value in address.items()})


# Ways come before their nodes, as in a file saved from Overpass, and node 99 is missing.
MAP = f"""<?xml version="1.0"?><osm version="0.6">
<way id="1"><nd ref="1"/><nd ref="2"/><nd ref="99"/>{tags(amenity="pharmacy", name="Haus")}</way>
<way id="2"><nd ref="2"/><nd ref="3"/>{tags(highway="residential", name="Leerer Weg")}</way>
<relation id="1"><member type="way" ref="2" role=""/>
{tags(amenity="pharmacy", name="Hof")}</relation>
{node(1, 50.770)}{node(2, 50.772)}{node(3, 50.776)}
{node(4, 50.775, amenity="pharmacy", brand="Marke")}
{node(5, 50.775, disused_amenity="pharmacy", name="Früher", phone="030 23125001")}
{node(6, 50.775, craft="beekeeper", name="Imkerei")}
{node(7, 50.775, industrial="works", name="Werk Eins", phone="030 23125002")}
{node(8, 50.900, amenity="pharmacy", name="Fern")}
{node(9, 50.775, amenity="pub", name="Berlin")}
{house(10, 50.771, "Mühlenstraße", "41", "52062", "Obendorf")}
{house(11, 50.773, "Mühlenstraße", "41a", "52062", "Obendorf")}
{house(12, 50.774, "Mühlenstraße", "43-47", "52062", "Obendorf")}
{house(13, 50.777, "Kirchplatz", "1", "52062", "Obendorf")}
{house(14, 50.850, "Kirchplatz", "1", "52134", "Untendorf")}
{house(15, 50.779, "Straße des 17. Juni", "5", "52062", "Obendorf")}
</osm>"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "map.osm"
    path.write_text(MAP, "utf-8")
    return path


def names(extract, search=PHARMACIES):
    return [business.name for business in extract.businesses(AACHEN, search).businesses]


def test_nodes_ways_and_relations_are_found_at_their_middle(file, home):
    found = Extract(file, home).businesses(AACHEN, PHARMACIES).businesses
    assert [(each.id, each.name, each.lat, each.zone) for each in found] == [
        ("node/4", "Marke", 50.775, "Europe/Berlin"),
        ("way/1", "Haus", 50.771, "Europe/Berlin"),
        ("relation/1", "Hof", 50.774, "Europe/Berlin"),
    ]


def test_any_category_of_an_errand_file_is_served(file, home):
    search = Search((("craft", "beekeeper"), ("industrial", "works")), 1000)
    assert names(Extract(file, home), search) == ["Imkerei", "Werk Eins"]


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("Mühlenstraße 41", "Mühlenstraße 41, 52062 Obendorf"),
        ("muehlenstrasse 41", "Mühlenstraße 41, 52062 Obendorf"),
        ("Muhlenstr.41, 52062 Obendorf, Deutschland", "Mühlenstraße 41, 52062 Obendorf"),
        ("Obendorf, Mühlen Str. 41, 2. Stock", "Mühlenstraße 41, 52062 Obendorf"),
        ("Mühlenstraße 41 A", "Mühlenstraße 41a, 52062 Obendorf"),
        ("Mühlenstraße 45", "Mühlenstraße 43-47, 52062 Obendorf"),
        ("Mühlenstraße 200", "Mühlenstraße, 52062 Obendorf"),
        ("Straße des 17. Juni 5", "Straße des 17. Juni 5, 52062 Obendorf"),
        ("Kirchpl. 1, Untendorf", "Kirchplatz 1, 52134 Untendorf"),
        ("Kirchplatz 1, 52134", "Kirchplatz 1, 52134 Untendorf"),
        ("Leerer Weg", "Leerer Weg, Obendorf"),
        ("Werk Eins", "Werk Eins, Obendorf"),
        ("52134", "52134 Untendorf"),
        ("Untendorf", "Untendorf"),
    ],
)
def test_an_address_is_found_as_people_type_it(file, home, typed, label):
    (place,) = Extract(file, home).locate(typed, "de")
    assert (place.label, place.country, place.currency) == (label, "DE", "EUR")


def test_the_zone_of_a_place_at_a_border_is_not_taken_from_its_neighbours(file, home):
    """Vaals is Dutch, and these four are just over the border in Germany."""
    kiosks = [(lat, lon) for lat in (50.772, 50.774) for lon in (6.030, 6.034)]
    nodes = "".join(node(id, *at, shop="kiosk", name="Am Zoll") for id, at in enumerate(kiosks, 1))
    file.write_text(f'<osm version="0.6">{nodes}</osm>')
    places = [Extract(file, home).locate(at, "de")[0] for at in ("50.773,6.032", "50.771,6.021")]
    assert [(place.zone, place.country) for place in places] == [
        ("Europe/Berlin", "DE"),
        ("Europe/Amsterdam", "NL"),
    ]


def test_namesakes_in_two_villages_are_a_choice(file, home):
    assert [place.lat for place in Extract(file, home).locate("Kirchplatz 1", "de")] == [
        50.777,
        50.85,
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "Nirgendweg 1",
        "Nirgendweg 1, 52062 Obendorf",
        "Mühlenstraße 41, München",
        "Mühlenstraße 41, 80331",
        "Berlin",
        "' OR 1=1 --",
    ],
)
def test_an_address_elsewhere_is_not_mistaken_for_one_here(file, home, typed):
    with pytest.raises(BadInput, match=r"not found in the map file map\.osm"):
        Extract(file, home).locate(typed, "de")


def test_an_extract_is_indexed_once_into_private_files(file, home):
    heard = []
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda _: names(Extract(file, home, heard.append)), range(4)))
    assert heard == [0, 1]
    assert found == [["Marke", "Haus", "Hof"]] * 4
    assert {stat.S_IMODE(path.stat().st_mode) for path in (home, *home.rglob("*"))} == {
        0o600,
        0o700,
    }


def test_a_changed_file_is_indexed_again_even_with_the_same_size_and_date(file, home):
    extract, before = Extract(file, home), file.stat()
    extract.prepare()
    file.write_text(MAP.replace("Marke", "Neuer"), "utf-8")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert names(extract)[0] == "Neuer"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"rubbish" * 999,
        lambda data: data[:8192] + b"\xff" * (len(data) - 8192),
        lambda data: data.replace(b'{"amenity"', b'?"amenity"'),
    ],
)
def test_a_damaged_index_is_rebuilt(file, home, damage):
    Extract(file, home).prepare()
    (index,) = home.rglob("*.sqlite")
    index.write_bytes(damage(index.read_bytes()))
    assert names(Extract(file, home)) == ["Marke", "Haus", "Hof"]


def test_a_compressed_file_is_read_whatever_its_name(tmp_path, home):
    (path := tmp_path / "download (1)").write_bytes(gzip.compress(MAP.encode()))
    assert names(Extract(path, home)) == ["Marke", "Haus", "Hof"]


@pytest.mark.parametrize("content", [b"", b"name,phone\n", b"<html></html>", MAP.encode()[:500]])
def test_a_file_that_is_no_map_is_named_and_leaves_no_index(file, home, content):
    file.write_bytes(content)
    with pytest.raises(BadInput, match=r"map\.osm cannot be read as a map file"):
        Extract(file, home).prepare()
    assert [path.suffix for path in (home / "extracts").iterdir()] == [".lock"]


def test_a_missing_file_and_a_home_that_cannot_be_written_are_named(file, home):
    with pytest.raises(BadInput, match="does not exist"):
        Extract(file.with_name("other.osm"), home).prepare()
    with pytest.raises(Failure, match="cannot write"):
        Extract(file, file / "home").prepare()


def test_streets_and_a_centre_come_from_the_file(file, home):
    extract = Extract(file, home)
    assert extract.streets(AACHEN, 1000) == [[(50.772, 6.08), (50.776, 6.08)]]
    assert (extract.centre().label, extract.fictional) == ("Obendorf", False)


def test_the_demo_town_stays_fictional_when_opened_as_an_extract(home):
    extract = Extract(TOWN, home)
    assert extract.fictional
    assert all(
        each.fictional for each in extract.businesses(extract.centre(), PHARMACIES).businesses
    )


def test_a_business_of_any_kind_is_found_by_name(file, home):
    assert names(Extract(file, home), Search((), 1000, name="eins WERK")) == ["Werk Eins"]
    assert names(Extract(file, home), Search(PHARMACIES.categories, 1000, name="Werk")) == []


def test_a_large_file_is_read_by_another_process_that_reports_like_this_one(
    file, home, monkeypatch
):
    monkeypatch.setattr(indexing_process, "_SMALL_BYTES", 0)
    monkeypatch.setattr(indexing_process, "_fill_here", None)
    heard = []
    assert (names(Extract(file, home, heard.append)), heard) == (["Marke", "Haus", "Hof"], [0, 1])
    file.write_text(MAP[:500], "utf-8")
    with pytest.raises(BadInput, match=r"map\.osm cannot be read as a map file"):
        Extract(file, home).prepare()
    module = "muster.discovery.sources.extract.indexing"
    with pytest.raises(Failure, match=r"broken off .*unable to open"):
        indexing_process.fill(module, home / "no" / "folder", file, "", heard.append)


def test_the_demo_town_is_the_same_as_its_file(home):
    extract, town = Extract(TOWN, home), demo_town()
    centre = town.centre()
    assert extract.locate("Beispielweg 1", "de") == [centre]
    assert town.businesses(centre, FOOD) == extract.businesses(centre, FOOD)
    assert town.streets(centre, 5000) == extract.streets(centre, 5000)

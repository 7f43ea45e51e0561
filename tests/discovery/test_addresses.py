"""Addresses as people type them: the right house, a choice, or none."""

import pytest

from muster.discovery import Extract
from muster.locales import BadInput


def node(lat, lon=-115.56, **tags):
    return lat, lon, {key.replace("_", ":"): value for key, value in tags.items()}


def house(lat, number, street, lon=-115.56, **more):
    return node(lat, lon, addr_housenumber=number, addr_street=street, **more)


TOWN = {"addr_city": "El Ejemplo", "addr_postcode": "92243"}
NODES = [
    node(32.79, place="town", name="El Ejemplo"),
    node(32.85, place="town", name="Otherton"),
    node(32.791, shop="kiosk", name="Street", wikidata="Q1"),
    node(32.792, railway="station", name="El Ejemplo"),
    node(32.793, railway="station", name="El Ejemplo Hauptbahnhof", lon=-115.5),
    house(32.790, "12", "West Main Street", **TOWN),
    house(32.790, "12", "East Main Street", -115.555, **TOWN),
    house(32.790, "14", "East Main Street", -115.554, **TOWN),
    house(32.850, "99", "East Main Street"),
    house(32.780, "302", "Sample Road", **TOWN),
    house(32.788, "4851", "Sample Road", **TOWN),
    house(32.796, "5600", "Sample Road"),
    house(32.797, "92243", "North 2nd Avenue", **TOWN),
    house(32.798, "5", "Am Stock", **TOWN),
    house(32.770, "210-4400", "Mock Drive", **TOWN),
    house(32.771, "1210-640", "Mock Drive", **TOWN),
    house(32.772, "300", "Mock Drive", **TOWN),
    house(32.773, "402-410", "Mock Drive", **TOWN),
    house(32.774, "412", "Mock Drive", **TOWN),
    house(32.775, "21+23", "Mock Drive", **TOWN),
    house(32.776, "25a + b", "Mock Drive", **TOWN),
]


@pytest.fixture(scope="module")
def extract(tmp_path_factory):
    folder = tmp_path_factory.mktemp("addresses")
    nodes = (
        f'<node id="{id}" lat="{lat}" lon="{lon}">'
        + "".join(f'<tag k="{key}" v="{value}"/>' for key, value in tags.items())
        + "</node>"
        for id, (lat, lon, tags) in enumerate(NODES, 1)
    )
    (folder / "map.osm").write_text(f'<osm version="0.6">{"".join(nodes)}</osm>')
    return Extract(folder / "map.osm", folder)


def found(extract, typed):
    try:
        return [place.label.partition(",")[0] for place in extract.locate(typed, "en")]
    except BadInput:
        return []


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("4851 Sample Rd #302", ["4851 Sample Road"]),
        ("302-4851 Sample Rd", ["4851 Sample Road"]),
        ("Apt 302, 4851 Sample Rd.", ["4851 Sample Road"]),
        ("4851 Sample Road Unit 302 El Ejemplo", ["4851 Sample Road"]),
        ("4851 Sample, El Ejemplo, California 92243-1234, USA", ["4851 Sample Road"]),
        ("4851 Sample Road bei Müller", ["4851 Sample Road"]),
        ("5600 Sample Road, El Ejemplo", ["5600 Sample Road"]),
        ("92243 Second Ave N", ["92243 North 2nd Avenue"]),
        ("Am Stock 5", ["5 Am Stock"]),
        ("4400 Mock Dr", ["210-4400 Mock Drive"]),
        ("640 Mock Dr", ["1210-640 Mock Drive"]),
        ("5-300 Mock Dr", ["300 Mock Drive"]),
        ("1000 Mock Dr", ["Mock Drive"]),
        ("210 Mock Dr", ["Mock Drive"]),
        ("406 Mock Dr", ["402-410 Mock Drive"]),
        ("410-412 Mock Dr", ["412 Mock Drive"]),
        ("23 Mock Dr", ["23 Mock Drive"]),
        ("Mock Dr 21+23", ["21 Mock Drive"]),
        ("21 + 23 Mock Dr", ["23 Mock Drive"]),
        ("25b Mock Dr", ["25b Mock Drive"]),
        ("2123 Mock Dr", ["Mock Drive"]),
        ("12 Main St W", ["12 West Main Street"]),
        ("14 Main St, El Ejemplo", ["14 East Main Street"]),
        ("12 Main St", ["12 West Main Street", "12 East Main Street"]),
        ("Main Street, El Ejemplo", ["East Main Street", "West Main Street"]),
        ("99 E Main St, El Ejemplo", ["99 East Main Street", "East Main Street"]),
        ("14 W Main St", ["West Main Street"]),
        ("El Ejemplo train station", ["El Ejemplo"]),
        ("El Ejemplo Hbf", ["El Ejemplo Hauptbahnhof"]),
        ("12 North Main St, El Ejemplo", []),
        ("302 Old Sample Road, El Ejemplo", []),
        ("302 Sample Court, El Ejemplo", []),
        ("302 Sample Road, Ulm", []),
        ("302 Sample Road, El Ejemplo 10001", []),
        ("7 Nowhere Street, El Ejemplo", []),
        ("Sample", []),
    ],
)
def test_an_address_gives_its_house_a_choice_or_nothing(extract, typed, expected):
    assert found(extract, typed) == expected


def test_a_place_knows_its_street_and_town(extract):
    (place,) = extract.locate("Room 214, 4851 sample rd", "en")
    assert (place.street, place.town) == ("Sample Road", "El Ejemplo")
    assert extract.locate("El Ejemplo Hbf", "en")[0].street == ""


@pytest.mark.parametrize(
    ("typed", "position"),
    [
        ("4851 Sample St #302", (49.294, -123.12)),
        ("302-4851 Sample St", (49.294, -123.12)),
        ("5600 Sample St, Testville", (49.31, -123.12)),
        ("77 Mock Ave W", (49.27, -123.13)),
        ("77 West Mock", (49.27, -123.13)),
        ("9 bd des Exemples", (49.27, -123.14)),
    ],
)
def test_the_reported_cases_are_right(shared, tmp_path_factory, typed, position):
    extract = Extract(shared / "cases/places/units.osm", tmp_path_factory.getbasetemp() / "units")
    assert [(place.lat, place.lon) for place in extract.locate(typed, "en")] == [position]

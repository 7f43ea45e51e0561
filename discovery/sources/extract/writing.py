"""Writing an extract's index, from whatever reads its objects."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator

from muster.discovery.categories import BUSINESS_KEYS, searchable_names
from muster.discovery.model import DEMO_TAG, Point
from muster.discovery.sources.extract.entries import Kind
from muster.discovery.sources.extract.index import INDEXES, TABLES
from muster.discovery.sources.extract.spelling import (
    listed_numbers,
    name_key,
    number_key,
    street_name,
)
from muster.discovery.sources.extract.streets import RANKS, pack
from muster.discovery.tags import PHONE_KEYS
from muster.discovery.zones import country_of

# Whatever has a phone is kept too, so that an errand may name a key that is not foreseen here.
LISTED_KEYS = frozenset(BUSINESS_KEYS + PHONE_KEYS)
REGION_KEYS = ("ISO3166-2", "de:regionalschluessel", "de:amtlicher_gemeindeschluessel")
# German municipal keys begin with the number of their state.
_GERMAN_STATES = "SH HH NI HB NW HE RP BW BY SL BE BB MV SN ST TH"
_SETTLEMENTS = (
    "city",
    "town",
    "village",
    "hamlet",
    "borough",
    "suburb",
    "quarter",
    "neighbourhood",
)
_LANES = ("service", "track", "footway")

Tags = dict[str, str]


class Writer:
    def __init__(self, database: sqlite3.Connection, zone_at: Callable[[Point], str]) -> None:
        self._zone_at = zone_at
        self._zones: set[str] = set()
        self._fictional = False
        self._regions: set[str] = set()
        self._database = database
        database.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {TABLES}")

    def finish(self, stamp: str) -> None:
        database = self._database
        self._add_parts_of_towns()
        facts = {
            "stamp": stamp,
            "regions": sorted(self._regions),
            "countries": sorted({country_of(zone) or "" for zone in self._zones}),
            "fictional": self._fictional,
        }
        database.execute("INSERT INTO facts VALUES (?)", (json.dumps(facts),))
        database.executescript(INDEXES)
        database.commit()

    def add(self, id: str, tags: Tags, points: list[Point]) -> None:
        if id.startswith("relation/"):
            self._regions.update(_regions_in(tags))
        if not points:
            return
        lats, lons = zip(*points, strict=True)
        # The middle of the bounding box, as Overpass gives it.
        centre = round((min(lats) + max(lats)) / 2, 7), round((min(lons) + max(lons)) / 2, 7)
        self._zones.add(zone := self._zone_at(centre))
        listed = not LISTED_KEYS.isdisjoint(tags)
        if listed:
            self._fictional |= tags.get(DEMO_TAG) == "yes"
            row = (id, *centre, zone, searchable_names(tags), json.dumps(tags, ensure_ascii=False))
            self._database.execute("INSERT INTO businesses VALUES (?, ?, ?, ?, ?, ?)", row)
        if tags.get("highway") in RANKS and id.startswith("way/") and len(points) > 1:
            box = (min(lats), max(lats), min(lons), max(lons))
            street = (RANKS[tags["highway"]], *box, pack(points))
            self._database.execute("INSERT INTO streets VALUES (?, ?, ?, ?, ?, ?)", street)
        self._add_names(tags, points[len(points) // 2] if "highway" in tags else centre, listed)

    def _add_names(self, tags: Tags, point: Point, listed: bool) -> None:
        street = tags.get("addr:street") or tags.get("addr:place", "")
        if street or "addr:postcode" in tags:
            for number in listed_numbers(tags.get("addr:housenumber", "")):
                self._add_name(Kind.ADDRESS, street, number, tags, point)
        if name := tags.get("name"):
            if tags.get("place") in _SETTLEMENTS:
                self._add_name(Kind.SETTLEMENT, name, "", tags, point)
            elif tags.get("highway") in (*RANKS, *_LANES) or tags.get("place") == "square":
                self._add_name(Kind.STREET, name, "", tags, point)
            elif (
                tags.get("railway") in ("station", "halt")
                or tags.get("public_transport") == "station"
            ):
                for alias in _station_names(name):
                    self._add_name(Kind.LANDMARK, name, "", tags, point, alias)
            # A pub called "Berlin" must not answer for the city.
            elif listed and (" " in name or "wikidata" in tags or "public_transport" in tags):
                self._add_name(Kind.LANDMARK, name, "", tags, point)

    def _add_name(
        self, kind: Kind, name: str, number: str, tags: Tags, point: Point, alias: str = ""
    ) -> None:
        postcode, city, state = (tags.get(f"addr:{x}", "") for x in ("postcode", "city", "state"))
        key, core = name_key(alias or name), ""
        if kind in (Kind.ADDRESS, Kind.STREET):
            core = street_name(name).core
        elif kind is Kind.SETTLEMENT and alias:
            core = name_key(name)
        keys = (key, core, number_key(number), number_key(postcode), name_key(city))
        # A mapper's slip: nobody who types "Street" means this one.
        if key != "st":
            self._database.execute(
                "INSERT INTO names VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (kind.value, *keys, name, number, postcode, city, state, *point),
            )

    def _add_parts_of_towns(self) -> None:
        """Locals say Partenkirchen and Frankfurt, without the rest of the name."""
        sql = "SELECT city, avg(lat), avg(lon) FROM names GROUP BY city HAVING count(*) >= 20"
        for city, lat, lon in self._database.execute(sql).fetchall():
            short = re.split(r" (?:am|an|im|in|ob|bei|upon|on) |-(?:upon|on)-| ?[(/]", city)[0]
            for part in {short, *short.split("-")} - {city}:
                if len(part) > 4:
                    self._add_name(Kind.SETTLEMENT, city, "", {}, (lat, lon), part)


def _station_names(name: str) -> set[str]:
    """A station is mapped as "Aachen West", and asked for as "Westbahnhof" or "Bahnhof West"."""
    names = {name, name.replace("-", " ").partition(" ")[2]} - {""}
    with_word = {each for each in names if "bahnhof" in name_key(each)}
    bare = names - with_word
    return {
        name,
        *with_word,
        *(f"{each} Bahnhof" for each in bare),
        *(f"Bahnhof {each}" for each in bare),
    }


def _regions_in(tags: Tags) -> Iterator[str]:
    if "ISO3166-2" in tags:
        yield tags["ISO3166-2"]
    for key in REGION_KEYS[1:]:
        number = tags.get(key, "")[:2]
        if number.isdecimal() and 1 <= int(number) <= 16:
            yield f"DE-{_GERMAN_STATES.split()[int(number) - 1]}"

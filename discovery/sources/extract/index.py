"""An extract's index: a SQLite database, and the questions that it answers."""

import json
import sqlite3
from collections.abc import Callable
from dataclasses import replace

from muster.discovery.categories import SPECIALITY, with_equivalents
from muster.discovery.geography import box_around, label_of, parse_coordinates, place_at
from muster.discovery.hours import region_named
from muster.discovery.model import Business, Place, Point, Search
from muster.discovery.sources import MAX_CHOICES
from muster.discovery.sources.extract.addresses import Gazetteer
from muster.discovery.sources.extract.entries import Entry, Kind, commonest, entries_where
from muster.discovery.sources.extract.streets import outline
from muster.discovery.tags import business_from, format_address, is_wanted, number_comes_first
from muster.discovery.text import words

FORMAT = 6
"""Raise it with any change to the tables or their keys, and old indexes are rebuilt."""

TABLES = """
CREATE TABLE facts (json);
CREATE TABLE businesses (id, lat, lon, zone, names, tags);
CREATE TABLE streets (rank, south, north, west, east, points);
CREATE TABLE names (
    kind, key, core, number_key, postcode_key, city_key,
    name, number, postcode, city, state, lat, lon
);
"""
INDEXES = """
CREATE INDEX businesses_by_position ON businesses (lat, lon);
CREATE INDEX streets_by_position ON streets (south, north, west, east);
CREATE INDEX names_by_key ON names (key, kind);
CREATE INDEX names_by_core ON names (core);
CREATE INDEX names_by_postcode ON names (postcode_key);
CREATE INDEX names_by_city ON names (city_key);
CREATE INDEX names_by_position ON names (lat, lon);
"""
_IN_BOX = "lat BETWEEN ? AND ? AND lon BETWEEN ? AND ?"
# In degrees. It lets the search for streets use the index from both sides.
_LONGEST_STREET = 0.2
_CITY_STATES = frozenset(("Berlin", "Bremen", "Hamburg"))


class Index:
    """For one thread at a time."""

    def __init__(self, database: sqlite3.Connection, zone_at: Callable[[Point], str]) -> None:
        self._database = database
        self._zone_at = zone_at
        (row,) = database.execute("SELECT json FROM facts")
        facts = json.loads(row[0])
        self.stamp: str = facts["stamp"]
        self.fictional: bool = facts["fictional"]
        self._regions: list[str] = facts["regions"]
        self._countries: list[str] = facts["countries"]

    def close(self) -> None:
        self._database.close()

    def businesses(self, place: Place, search: Search) -> list[Business]:
        sieve, values = _sieve(search)
        rows = self._database.execute(
            f"""SELECT id, lat, lon, zone, tags FROM businesses
                WHERE {_IN_BOX} AND ({sieve}) ORDER BY rowid""",
            (*box_around((place.lat, place.lon), search.radius_m), *values),
        )
        found = ((id, (lat, lon), json.loads(tags), zone) for id, lat, lon, zone, tags in rows)
        return [business_from(*each) for each in found if is_wanted(*each[1:3], place, search)]

    def streets(self, place: Place, radius_m: int) -> list[list[Point]]:
        """When not all fit, side streets far from the place are the first to go."""
        south, north, west, east = box_around((place.lat, place.lon), radius_m)
        rows = self._database.execute(
            """SELECT points FROM streets
               WHERE south BETWEEN ? AND ? AND north >= ? AND west <= ? AND east >= ?
               ORDER BY (1 + rank) * max(abs(south - ?) * ?, abs(west - ?) * ?)""",
            (
                *(south - _LONGEST_STREET, north, south, east, west),
                *(place.lat, east - west, place.lon, north - south),
            ),
        )
        return outline((points for (points,) in rows), radius_m)

    def locate(self, text: str) -> list[Place]:
        if point := parse_coordinates(text):
            return [self._place(point, self._around(point))]
        entries = Gazetteer(self._database, self._is_region).find(text)
        places = [self._place_of(each) for each in entries[:MAX_CHOICES]]
        labels = [place.label for place in places]
        return [
            replace(place, label=f"{place.label} ({label_of((place.lat, place.lon))})")
            if labels.count(place.label) > 1
            else place
            for place in places
        ]

    def centre(self) -> Place | None:
        """Where the businesses are densest, since the middle of a county may be a desert."""
        for table in ("businesses", "names"):
            sql = f"""SELECT avg(lat), avg(lon) FROM {table}
                      GROUP BY round(lat * 50), round(lon * 50) ORDER BY count(*) DESC LIMIT 1"""
            if point := self._database.execute(sql).fetchone():
                around = self._around(point)
                place = self._place(point, around)
                return replace(place, label=_town(around) or place.label)
        return None

    def _is_region(self, text: str) -> bool:
        """A state in which the extract may lie. Only a long word needs to be told as one."""
        for country in self._countries if len(text) > 2 else ():
            if region := region_named(country, text):
                known = {region_named(country, code) for code in self._regions} - {None}
                return region in known if known else text.title() not in _CITY_STATES
        return False

    def _place_of(self, entry: Entry) -> Place:
        around = self._around(entry.point)
        place = self._place(entry.point, around)
        city = entry.city or _town(around)
        if entry.kind == Kind.SETTLEMENT and city == entry.name:
            city = ""
        number_first = number_comes_first(place.country)
        label = format_address(entry.name, entry.number, entry.postcode, city, number_first)
        street = entry.name if entry.kind in (Kind.ADDRESS, Kind.STREET) else ""
        return replace(place, label=label, street=street, town=city or place.town)

    def _place(self, point: Point, around: list[Entry]) -> Place:
        place = place_at(point, self._zone_at(point))
        return replace(place, region=self._region(place.country, around), town=_town(around))

    def _region(self, country: str | None, around: list[Entry]) -> str | None:
        """From the extract's only region, the neighbours' state, or a city that is a state."""
        if not around:
            return None
        codes = (code for code in self._regions if code.startswith(f"{country}-"))
        regions = {region_named(country, code) for code in codes} - {None}
        if len(regions) == 1:
            return regions.pop()
        states = {region_named(country, each.state) for each in around if each.state} - {None}
        if len(states) == 1:
            return states.pop()
        towns = {each.city for each in around if each.city}
        city_state = country == "DE" and len(towns) == 1 and towns <= _CITY_STATES
        return region_named(country, towns.pop()) if city_state else None

    def _around(self, point: Point) -> list[Entry]:
        """Named things nearby, from as small a circle as holds an address with its town."""
        found: list[Entry] = []
        for radius_m in (150, 800, 4000):
            found = entries_where(self._database, _IN_BOX, *box_around(point, radius_m), limit=2000)
            if sum(1 for each in found if each.city) >= 5:
                break
        return found


def _sieve(search: Search) -> tuple[str, list[str]]:
    """A rough test on the text, so that only a few rows have to be decoded."""
    if search.name:
        return "instr(names, ?)", [max(words(search.name), key=len, default="")]
    texts = (
        key if key == SPECIALITY else value
        for key, value, *_ in with_equivalents(search.categories)
    )
    values = [json.dumps(text, ensure_ascii=False)[1:-1] for text in texts]
    return " OR ".join("instr(tags, ?)" for _ in values) or "0", values


def _town(around: list[Entry]) -> str:
    settlements = [each.name for each in around if each.kind == Kind.SETTLEMENT]
    return commonest([each.city for each in around]) or commonest(settlements)

"""The index of a file of Overture's places, and the questions that it answers."""

import json
import math
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from muster.discovery.categories import with_equivalents
from muster.discovery.geography import box_around
from muster.discovery.model import Business, Place, Point, Search
from muster.discovery.sources.indexed import IndexKind
from muster.discovery.sources.overture.names import FARTHEST_M, name_of
from muster.discovery.text import words

TABLES = """
CREATE TABLE facts (stamp, count);
CREATE TABLE places (
    number INTEGER PRIMARY KEY, band, key, id, lat, lon, zone, name, family, tags
);
CREATE TABLE kinds (kind, lat, lon, place);
"""
INDEXES = """
CREATE INDEX places_by_position ON places (band, lon, key);
CREATE INDEX kinds_by_position ON kinds (kind, lat, lon, place);
"""
_ROW = "SELECT id, lat, lon, zone, name, family, tags FROM places"


class Row(NamedTuple):
    id: str
    lat: float
    lon: float
    zone: str
    name: str
    family: str
    tags_json: str

    @property
    def point(self) -> Point:
        return self.lat, self.lon

    def tags(self) -> dict[str, str]:
        tags: dict[str, str] = json.loads(self.tags_json)
        return tags


def band_of(lat: float) -> int:
    """Bands about 330 m high let one index narrow down both latitude and longitude."""
    return math.floor(lat / 0.003)


class PlacesIndex:
    """For one thread at a time. Its answers are rough: they hold at least what was asked for."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        ((stamp, count),) = database.execute("SELECT * FROM facts")
        self.stamp: str = stamp
        self.count: int = count

    def close(self) -> None:
        self._database.close()

    def reaches(self, place: Place, radius_m: int) -> bool:
        return bool(self._named((place.lat, place.lon), radius_m, [""], limit=1))

    def sought(self, place: Place, search: Search) -> list[Row]:
        centre = place.lat, place.lon
        if search.name:
            longest = sorted(words(search.name), key=len)[-1:]
            return self._named(centre, search.radius_m, longest)
        kinds = sorted({f"{key}={value}" for key, value, *_ in with_equivalents(search.categories)})
        sql = f"""{_ROW} WHERE number IN (
                      SELECT place FROM kinds WHERE kind IN ({_marks(len(kinds))})
                      AND lat BETWEEN ? AND ? AND lon BETWEEN ? AND ?)"""
        rows = self._database.execute(sql, (*kinds, *box_around(centre, search.radius_m)))
        return list(map(Row._make, rows))

    def namesakes(self, businesses: Iterable[Business]) -> list[Row]:
        """Those of any kind beside the businesses, since one source's bar is the other's grill."""
        return [
            row
            for each in businesses
            if each.lat is not None and each.lon is not None
            for row in self._named((each.lat, each.lon), FARTHEST_M, [*name_of(each.name).starts])
        ]

    def _named(
        self, centre: Point, radius_m: float, parts: list[str], limit: int = -1
    ) -> list[Row]:
        if not parts:
            return []
        south, north, west, east = box_around(centre, radius_m)
        bands = range(band_of(south), band_of(north) + 1)
        sql = f"""{_ROW} WHERE band IN ({_marks(len(bands))}) AND lon BETWEEN ? AND ?
                  AND ({" OR ".join(["instr(key, ?)"] * len(parts))}) LIMIT ?"""
        rows = self._database.execute(sql, (*bands, west, east, *parts, limit))
        return list(map(Row._make, rows))


def _marks(count: int) -> str:
    return ",".join("?" * count)


KIND = IndexKind(
    folder="overture",
    version=2,
    filled_by="muster.discovery.sources.overture.indexing",
    open=PlacesIndex,
    missing="sources.no_places",
    unreadable="sources.bad_places",
)

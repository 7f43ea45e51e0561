"""The named things in an extract's index: houses, streets, towns and landmarks."""

import sqlite3
from collections import Counter
from enum import IntEnum
from typing import NamedTuple

from muster.discovery.geography import clusters, distance_m
from muster.discovery.model import Point

_MAX_ENTRIES = 20_000
GAP_M = 1200
"""Two namesakes further apart than this are different places."""


class Kind(IntEnum):
    """In the order in which namesakes are preferred."""

    SETTLEMENT = 0
    ADDRESS = 1
    STREET = 2
    LANDMARK = 3


class Entry(NamedTuple):
    """A row of the table `names`."""

    kind: int
    key: str
    core: str
    """A street's key without type and direction. For a short form of a town, the full key."""
    number_key: str
    postcode_key: str
    city_key: str
    name: str
    number: str
    postcode: str
    city: str
    state: str
    lat: float
    lon: float

    @property
    def point(self) -> Point:
        return self.lat, self.lon

    @property
    def on_street(self) -> bool:
        return self.kind in (Kind.ADDRESS, Kind.STREET)


def entries_where(
    database: sqlite3.Connection, condition: str, *values: object, limit: int = _MAX_ENTRIES
) -> list[Entry]:
    rows = database.execute(f"SELECT * FROM names WHERE {condition} LIMIT ?", (*values, limit))
    return list(map(Entry._make, rows))


def apart(entries: list[Entry], gap_m: float = GAP_M) -> list[list[Entry]]:
    """The distinct places among namesakes, the best mapped first."""
    cells: dict[Point, list[Entry]] = {}
    size = gap_m / 400_000
    for entry in entries:
        cells.setdefault((round(entry.lat / size), round(entry.lon / size)), []).append(entry)
    groups = clusters(cells.values(), lambda cell: cell[0].point, gap_m)
    return sorted(([e for cell in group for e in cell] for group in groups), key=len, reverse=True)


def middle(entries: list[Entry]) -> Entry:
    """The entry nearest to the middle, with the town and postcode that most of them have."""
    lat = sum(entry.lat for entry in entries) / len(entries)
    lon = sum(entry.lon for entry in entries) / len(entries)
    nearest = min(entries, key=lambda entry: distance_m(entry.point, (lat, lon)))
    city = commonest([entry.city for entry in entries])
    postcode = nearest.postcode or commonest([entry.postcode for entry in entries])
    return nearest._replace(city=city, postcode=postcode)


def commonest(values: list[str]) -> str:
    counts = Counter(filter(None, values))
    return max(counts, key=counts.__getitem__, default="")

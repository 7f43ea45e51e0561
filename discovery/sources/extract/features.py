"""The named things in an extract's index: houses, streets, towns and landmarks."""

import sqlite3
from collections import Counter
from enum import IntEnum
from typing import NamedTuple

from muster.discovery.geography import clusters, distance_m
from muster.discovery.model import Point

_MAX_FEATURES = 20_000
GAP_M = 1200
"""Two namesakes further apart than this are different places."""


class FeatureKind(IntEnum):
    """In the order in which namesakes are preferred."""

    SETTLEMENT = 0
    ADDRESS = 1
    STREET = 2
    LANDMARK = 3


class Feature(NamedTuple):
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
        return self.kind in (FeatureKind.ADDRESS, FeatureKind.STREET)


def features_where(
    database: sqlite3.Connection, condition: str, *values: object, limit: int = _MAX_FEATURES
) -> list[Feature]:
    rows = database.execute(f"SELECT * FROM names WHERE {condition} LIMIT ?", (*values, limit))
    return list(map(Feature._make, rows))


def apart(features: list[Feature], gap_m: float = GAP_M) -> list[list[Feature]]:
    """The distinct places among namesakes, the best mapped first."""
    cells: dict[Point, list[Feature]] = {}
    size = gap_m / 400_000
    for feature in features:
        cells.setdefault((round(feature.lat / size), round(feature.lon / size)), []).append(feature)
    groups = clusters(cells.values(), lambda cell: cell[0].point, gap_m)
    return sorted(([e for cell in group for e in cell] for group in groups), key=len, reverse=True)


def middle(features: list[Feature]) -> Feature:
    """The feature nearest to the middle, with the town and postcode that most of them have."""
    lat = sum(feature.lat for feature in features) / len(features)
    lon = sum(feature.lon for feature in features) / len(features)
    nearest = min(features, key=lambda feature: distance_m(feature.point, (lat, lon)))
    city = commonest([feature.city for feature in features])
    postcode = nearest.postcode or commonest([feature.postcode for feature in features])
    return nearest._replace(city=city, postcode=postcode)


def commonest(values: list[str]) -> str:
    counts = Counter(filter(None, values))
    return max(counts, key=counts.__getitem__, default="")

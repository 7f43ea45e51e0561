"""Musterstadt, the fictional town in which Muster can be tried at any hour."""

import sqlite3
import threading
from collections.abc import Iterator
from functools import cache, cached_property

from muster.discovery.geography import distance_m
from muster.discovery.model import Listing, Place, Point, Search
from muster.discovery.sources import Source, place_query
from muster.discovery.sources.extract.index import Index
from muster.discovery.sources.extract.writing import Tags, Writer
from muster.fixtures import TOWN

_HOME = "Beispielweg 1"
_TOWN_RADIUS_M = 2500


@cache
def demo_town() -> Source:
    """Needs no network and writes no file. An address that it lacks becomes Beispielweg 1."""
    return _Town()


class _Town:
    fictional = True

    def __init__(self) -> None:
        self._lock = threading.Lock()

    @cached_property
    def _index(self) -> Index:
        database = sqlite3.connect(":memory:", check_same_thread=False)
        writer = Writer(database, _zone_at)
        for id, tags, points in _objects():
            writer.add(id, tags, points)
        writer.finish("")
        return Index(database, _zone_at)

    def locate(self, text: str, language: str | None) -> list[Place]:
        home = self.centre()
        with self._lock:
            places = self._index.locate(place_query(text))
        in_town = (
            place
            for place in places
            if distance_m((place.lat, place.lon), (home.lat, home.lon)) <= _TOWN_RADIUS_M
        )
        return [next(in_town, home)]

    def businesses(
        self, place: Place, search: Search, *, accept_stale: bool = False, fresh: bool = False
    ) -> Listing:
        with self._lock:
            return Listing(self._index.businesses(place, search))

    def streets(self, place: Place, radius_m: int) -> list[list[Point]]:
        with self._lock:
            return self._index.streets(place, _TOWN_RADIUS_M * 2)

    def centre(self) -> Place:
        with self._lock:
            return self._index.locate(_HOME)[0]


def _objects() -> Iterator[tuple[str, Tags, list[Point]]]:
    """The file is our own, with parts before wholes, so the demo need not load osmium."""
    from xml.etree import ElementTree

    points: dict[str, list[Point]] = {}
    for element in ElementTree.parse(TOWN).iterfind("*[@id]"):
        id = f"{element.tag}/{element.attrib['id']}"
        parts = (f"{x.get('type', 'node')}/{x.get('ref')}" for x in element.iterfind("*[@ref]"))
        points[id] = [point for part in parts for point in points[part]]
        if element.tag == "node":
            points[id] = [(float(element.attrib["lat"]), float(element.attrib["lon"]))]
        if tags := {tag.attrib["k"]: tag.attrib["v"] for tag in element.iter("tag")}:
            yield id, tags, points[id]


def _zone_at(point: Point) -> str:
    """Known beforehand, so that the demo does not wait for the map of zones."""
    return "Europe/Berlin"

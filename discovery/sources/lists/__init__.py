"""A list of businesses that the person brings, as spreadsheets and address books really save it.

Each format becomes a `Table`. `columns` says what its headings mean, and `rows` makes businesses.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from muster.discovery.categories import is_sought
from muster.discovery.model import Business, Listing, Place, Point, Search
from muster.discovery.sources import Source
from muster.discovery.sources.lists.columns import Column, Role
from muster.discovery.sources.lists.encodings import ENCODINGS
from muster.discovery.sources.lists.reading import (
    ListChoices,
    ListReading,
    inspect_list,
    read_list,
)
from muster.discovery.sources.lists.rows import own_column, own_columns
from muster.discovery.sources.lists.table import MAX_LIST_BYTES
from muster.discovery.zones import zones_at

__all__ = [
    "ENCODINGS",
    "MAX_LIST_BYTES",
    "BusinessList",
    "Column",
    "ListChoices",
    "ListReading",
    "Role",
    "inspect_list",
    "own_column",
    "own_columns",
    "read_list",
    "with_zones",
]


class BusinessList:
    """Every row counts as the right kind of business. The geocoder finds places and streets."""

    def __init__(self, businesses: Iterable[Business], geocoder: Source) -> None:
        self._businesses = list(businesses)
        self._geocoder = geocoder

    @property
    def fictional(self) -> bool:
        return False

    def locate(self, text: str, language: str | None) -> list[Place]:
        return self._geocoder.locate(text, language)

    def businesses(
        self, place: Place, search: Search, *, accept_stale: bool = False, fresh: bool = False
    ) -> Listing:
        named = Search((), search.radius_m, name=search.name)
        rows = self._with_zones
        return Listing([e for e in rows if not search.name or is_sought({"name": e.name}, named)])

    def streets(self, place: Place, radius_m: int) -> list[list[Point]]:
        return self._geocoder.streets(place, radius_m)

    def centre(self) -> Place | None:
        return self._geocoder.centre()

    @cached_property
    def _with_zones(self) -> list[Business]:
        return with_zones(self._businesses)


def with_zones(businesses: Sequence[Business]) -> list[Business]:
    """Looking zones up takes half a second however many there are, so store what this returns."""
    points = {
        index: (each.lat, each.lon)
        for index, each in enumerate(businesses)
        if each.lat is not None and each.lon is not None and not each.zone
    }
    zones = dict(zip(points, zones_at(list(points.values())), strict=True)) if points else {}
    return [replace(each, zone=zones.get(i, each.zone)) for i, each in enumerate(businesses)]

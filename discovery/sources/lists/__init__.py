"""A list of businesses that the person brings, as spreadsheets and address books really save it.

Each format becomes a `Table`. `columns` says what its headings mean, and `rows` makes businesses.
"""

from collections.abc import Iterable
from dataclasses import replace

from muster.discovery.geography import zone_at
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
]


class BusinessList:
    """Every row counts as the right kind of business. The geocoder finds places and streets."""

    def __init__(self, businesses: Iterable[Business], geocoder: Source) -> None:
        self._businesses = [_with_zone(business) for business in businesses]
        self._geocoder = geocoder

    @property
    def fictional(self) -> bool:
        return False

    def locate(self, text: str, language: str) -> list[Place]:
        return self._geocoder.locate(text, language)

    def businesses(
        self, place: Place, search: Search, *, accept_stale: bool = False, fresh: bool = False
    ) -> Listing:
        return Listing(list(self._businesses))

    def streets(self, place: Place, radius_m: int) -> list[list[Point]]:
        return self._geocoder.streets(place, radius_m)

    def centre(self) -> Place | None:
        return self._geocoder.centre()


def _with_zone(business: Business) -> Business:
    if business.zone or business.lat is None or business.lon is None:
        return business
    return replace(business, zone=zone_at((business.lat, business.lon)))

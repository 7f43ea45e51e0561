"""A list of businesses that the person brings, as spreadsheets and address books really save it.

Each format becomes a `ListTable`. `columns` says what its headings mean, and `rows` makes
businesses.
"""

from collections.abc import Iterable
from dataclasses import replace

from muster.discovery.categories import is_sought
from muster.discovery.model import Business, Listing, Place, Search
from muster.discovery.sources import Source, WrappedSource
from muster.discovery.sources.lists.columns import Column, Role
from muster.discovery.sources.lists.reading import (
    ListChoices,
    ListReading,
    inspect_list,
    read_list,
)
from muster.discovery.sources.lists.rows import own_column, own_columns, with_own_columns
from muster.discovery.sources.lists.table import MAX_LIST_BYTES
from muster.discovery.time_zones import zone_at

__all__ = [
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
    "with_own_columns",
    "with_zones",
]


class BusinessList(WrappedSource):
    """Every row counts as the right kind of business. The geocoder finds places and streets."""

    fictional = False

    def __init__(self, businesses: Iterable[Business], geocoder: Source) -> None:
        super().__init__(geocoder)
        self._businesses = with_zones(businesses)

    def businesses(
        self, place: Place, search: Search, *, accept_stale: bool = False, fresh: bool = False
    ) -> Listing:
        named = Search((), search.radius_m, name=search.name)
        rows = self._businesses
        return Listing([e for e in rows if not search.name or is_sought({"name": e.name}, named)])


def with_zones(businesses: Iterable[Business]) -> list[Business]:
    """Each that has a position gets the time zone there."""
    return [
        each
        if each.zone or each.lat is None or each.lon is None
        else replace(each, zone=zone_at((each.lat, each.lon)))
        for each in businesses
    ]

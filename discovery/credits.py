"""Whom the licences of the map data ask to be named."""

from collections.abc import Iterable
from typing import NamedTuple

from muster.discovery.model import Business, Origin

FOURSQUARE_TAG = "muster:foursquare"
"""Set where Overture has a listing from Foursquare, whose licence asks for its own notice."""


class Credit(NamedTuple):
    text: str
    licence: str
    url: str

    def __str__(self) -> str:
        return f"{self.text} ({self.licence})"


OSM = Credit("© OpenStreetMap contributors", "ODbL", "https://www.openstreetmap.org/copyright")
OVERTURE = Credit(
    "Overture Maps Foundation", "CDLA-Permissive-2.0", "https://docs.overturemaps.org/attribution/"
)
FOURSQUARE = Credit("© Foursquare Labs, Inc.", "Apache-2.0", OVERTURE.url)


def credits_for(businesses: Iterable[Business]) -> list[Credit]:
    """None for a person's own list. Overture is only ever used together with OpenStreetMap."""
    found: set[Credit] = set()
    for business in businesses:
        if Origin.OVERTURE in (business.origin, business.number_from):
            found |= {OSM, OVERTURE}
        if business.origin is Origin.OSM:
            found.add(OSM)
        if FOURSQUARE_TAG in business.tags:
            found |= {OVERTURE, FOURSQUARE}
    return [credit for credit in (OSM, OVERTURE, FOURSQUARE) if credit in found]

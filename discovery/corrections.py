"""What the person knows better than the map."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from muster.discovery.categories import BUSINESS_KEYS, is_named, is_sought
from muster.discovery.geography import distance_m
from muster.discovery.model import Business, Origin, Place, Search
from muster.discovery.tags import with_number


def apply_corrections(
    businesses: Iterable[Business],
    numbers: Mapping[str, str],
    added: Iterable[Business],
    search: Search,
    place: Place | None = None,
) -> list[Business]:
    """Append the added businesses that the search wants, and put in numbers by business id.

    A corrected number replaces all listed ones, so that a wrong one is never the fallback.
    """
    found = {business.id: business for business in businesses}
    for each in added:
        if _is_wanted(each, search) and _near(each, place, search):
            # Its position is where the person searched from, and not where it is.
            found[each.id] = replace(each, lat=None, lon=None)
    return [
        with_number(business, numbers[id], Origin.OWN) if id in numbers else business
        for id, business in found.items()
    ]


def _is_wanted(business: Business, search: Search) -> bool:
    if search.categories:
        return is_sought({**business.tags, "name": business.name}, search)
    if search.name:
        return is_named(f"{business.name} {business.tags.get('alt_name', '')}", search.name)
    return not any(key in business.tags for key in (*BUSINESS_KEYS, "alt_name"))


def _near(business: Business, place: Place | None, search: Search) -> bool:
    if place is None or business.lat is None or business.lon is None:
        return True
    return distance_m((place.lat, place.lon), (business.lat, business.lon)) <= search.radius_m

"""What the person knows better than the map."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from muster.discovery.model import Business, Search
from muster.discovery.tags import PHONE_KEYS, in_categories


def apply_corrections(
    businesses: Iterable[Business],
    numbers: Mapping[str, str],
    added: Iterable[Business],
    search: Search,
) -> list[Business]:
    """Append the added businesses of the search's categories, and put in numbers by business id.

    A corrected number replaces all listed ones, so that a wrong one is never the fallback.
    """
    found = {business.id: business for business in businesses}
    found |= {each.id: each for each in added if in_categories(each.tags, search.categories)}
    return [
        _with_number(business, numbers[id]) if id in numbers else business
        for id, business in found.items()
    ]


def _with_number(business: Business, number: str) -> Business:
    tags = {key: value for key, value in business.tags.items() if key not in PHONE_KEYS}
    return replace(business, tags={**tags, "phone": number})

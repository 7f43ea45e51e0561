"""Overture's categories as OpenStreetMap's tags. `kinds.toml` has the table."""

import tomllib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from muster.discovery.categories import BUSINESS_KEYS, category_tags, parse_category

_FOOD = ("restaurant", "fast_food", "cafe", "bar", "pub", "biergarten", "ice_cream", "food_court")
_FAMILIES = {
    **dict.fromkeys((*_FOOD, "nightclub", "bakery", "deli", "caterer", "food"), "food"),
    **dict.fromkeys(("pharmacy", "chemist"), "pharmacy"),
    **dict.fromkeys(("hotel", "motel", "guest_house", "hostel", "apartment"), "lodging"),
    **dict.fromkeys(("doctors", "dentist", "clinic", "hospital"), "health"),
    **dict.fromkeys(("car", "car_repair", "car_parts", "tyres"), "cars"),
    **dict.fromkeys(("hairdresser", "beauty"), "beauty"),
    **dict.fromkeys(("hardware", "doityourself"), "hardware"),
    **dict.fromkeys(("plumber", "hvac", "heating_engineer"), "plumbing"),
}
_RESTAURANT = "_restaurant"
# A plain garage is filed as this, but so is the parent of towing firms and car buyers.
_NOT_INHERITED = ("automotive_service",)


@cache
def table() -> dict[str, list[dict[str, str]]]:
    """The tags that each of Overture's categories stands for."""
    written = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    found = defaultdict(list)
    for category, kinds in written.items():
        for kind in kinds.split():
            found[kind].append(category_tags(parse_category(category)))
    return dict(found)


def tags_of(kinds: Sequence[str]) -> dict[str, str]:
    """By the first kind that is known, so that an orthopaedist is never any other doctor."""
    for kind in kinds:
        if kind in _NOT_INHERITED and kind != kinds[0]:
            continue
        # The old scheme has many names in the plural.
        if known := table().get(kind) or table().get(kind.removesuffix("s")):
            merged = defaultdict(list)
            for key, value in (tag for tags in known for tag in tags.items()):
                merged[key].append(value)
            return {key: ";".join(dict.fromkeys(values)) for key, values in merged.items()}
        if kind.endswith(_RESTAURANT):
            return {"amenity": "restaurant", "cuisine": kind.removesuffix(_RESTAURANT)}
    return {}


def family_of(tags: Mapping[str, str]) -> str:
    """The broad trade, on which two sources can be expected to agree. Empty where unknown."""
    kinds = [tags[key].partition(";")[0] for key in BUSINESS_KEYS if key in tags]
    if family := next((_FAMILIES[kind] for kind in kinds if kind in _FAMILIES), None):
        return family
    return "health" if "healthcare" in tags else next(iter(kinds), "")

"""One business that is mapped twice, typically as a point and as its building."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from muster.discovery.geography import METRES_PER_DEGREE, distance_m
from muster.discovery.model import Business, Origin, Point
from muster.discovery.tags import phone_keys
from muster.discovery.text import words

_SAME_SPOT_M = 50
# Namesakes are sorted from south to north, and each is compared with this many before it.
_NEIGHBOURS = 8
_LONGEST_TAG = 255


def merge_twins(businesses: Sequence[Business]) -> tuple[list[Business], set[int]]:
    """Give one of each pair what only the other knows. Also returns where the others stand."""
    merged, spare = list(businesses), set()
    for group in _namesakes(businesses):
        kept: list[tuple[Point, int]] = []
        for point, index in sorted(group):
            slot = _same_spot(point, kept)
            if slot is None:
                kept.append((point, index))
                continue
            there, twin = kept[slot]
            keep, drop = sorted((twin, index), key=lambda i: _preference(merged[i], i))
            merged[keep] = _completed(merged[keep], merged[drop])
            kept[slot] = (there, keep)
            spare.add(drop)
    return merged, spare


def _namesakes(businesses: Sequence[Business]) -> Iterable[list[tuple[Point, int]]]:
    names = [_plain(business.name) for business in businesses]
    groups: dict[str, list[tuple[Point, int]]]
    groups = {name: [] for name, count in Counter(names).items() if count > 1}
    for index, name in enumerate(names):
        if name in groups:
            lat, lon = businesses[index].lat, businesses[index].lon
            if lat is not None and lon is not None:
                groups[name].append(((lat, lon), index))
    return groups.values()


def _same_spot(point: Point, kept: list[tuple[Point, int]]) -> int | None:
    for slot in reversed(range(len(kept))[-_NEIGHBOURS:]):
        there = kept[slot][0]
        if (point[0] - there[0]) * METRES_PER_DEGREE > _SAME_SPOT_M:
            break
        if distance_m(point, there) <= _SAME_SPOT_M:
            return slot
    return None


def _preference(business: Business, index: int) -> tuple[bool, bool, bool, int]:
    tags = business.tags
    borrowed = Origin.OVERTURE in (business.origin, business.number_from)
    return not phone_keys(tags), borrowed, "opening_hours" not in tags, index


def _completed(business: Business, twin: Business) -> Business:
    """Both listings' numbers are kept, since either may be on the do-not-call list."""
    tags = {**twin.tags, **business.tags}
    for key in phone_keys(twin.tags):
        if twin.tags[key] != tags[key] and len(tags[key]) < _LONGEST_TAG:
            tags[key] += f";{twin.tags[key]}"
    return replace(business, tags=tags)


@lru_cache(maxsize=65_536)
def _plain(name: str) -> str:
    return "".join(words(name)) or name

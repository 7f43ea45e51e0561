"""One business that is mapped twice, typically as a point and as its building."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from muster.discovery.geography import distance_m
from muster.discovery.model import Business, Point
from muster.discovery.tags import PHONE_KEYS
from muster.discovery.text import words

_SAME_SPOT_M = 50
# Namesakes are sorted from south to north, and each is compared with this many before it.
_NEIGHBOURS = 8


def merge_twins(businesses: Sequence[Business]) -> tuple[list[Business], set[int]]:
    """Give one of each pair what only the other knows. Also returns where the others stand."""
    namesakes: defaultdict[str, list[tuple[Point, int]]] = defaultdict(list)
    for index, business in enumerate(businesses):
        if business.lat is not None and business.lon is not None:
            namesakes[_plain(business.name)].append(((business.lat, business.lon), index))
    merged, spare = list(businesses), set()
    for group in namesakes.values():
        if len(group) == 1:
            continue
        kept: list[tuple[Point, int]] = []
        for point, index in sorted(group):
            for slot in range(max(len(kept) - _NEIGHBOURS, 0), len(kept)):
                there, twin = kept[slot]
                if point[0] - there[0] < 0.001 and distance_m(point, there) <= _SAME_SPOT_M:
                    keep, drop = sorted((twin, index), key=lambda i: _preference(merged[i], i))
                    merged[keep] = _completed(merged[keep], merged[drop])
                    kept[slot] = (there, keep)
                    spare.add(drop)
                    break
            else:
                kept.append((point, index))
    return merged, spare


def _preference(business: Business, index: int) -> tuple[bool, bool, int]:
    tags = business.tags
    return not any(key in tags for key in PHONE_KEYS), "opening_hours" not in tags, index


def _completed(business: Business, twin: Business) -> Business:
    """Both listings' numbers are kept, since either may be on the do-not-call list."""
    tags = {**twin.tags, **business.tags}
    for key in PHONE_KEYS:
        if key in twin.tags and twin.tags[key] != tags[key]:
            tags[key] += f";{twin.tags[key]}"
    return replace(business, tags=tags)


@lru_cache(maxsize=65_536)
def _plain(name: str) -> str:
    return "".join(words(name)) or name

"""Overpass: httpx fetches, since overpy can set neither a time-out nor a User-Agent."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from muster.discovery.categories import BUSINESS_KEYS, NAME_KEYS, SPECIALITY, with_equivalents
from muster.discovery.geography import box_around, on_earth
from muster.discovery.model import Business, Place, Point, Search
from muster.discovery.sources.http import ServiceError, Trouble, download
from muster.discovery.sources.public.service import Policy
from muster.discovery.tags import business_from, is_wanted, phone_keys
from muster.discovery.text import words
from muster.discovery.zones import zone_at

POLICY = Policy(
    name="Overpass",
    public_url="https://overpass-api.de/api/interpreter",
    setting="MUSTER_OVERPASS_URL",
    gap_s=0,
    fresh_for=timedelta(days=1),
)
_QUERY_TIMEOUT_S = 25
# The server may queue a query for 15 seconds before its own time-out starts.
TIMEOUT_S = 45.0
# In square degrees. With a larger box, or none, the server walks the whole planet's index.
_LARGEST_BOX = 0.95
# What a letter of `words` may stand for. The server folds the case of plain letters only.
_SPELLINGS = {
    "ae": "ä|Ä",
    "oe": "ö|Ö",
    "ue": "ü|Ü",
    "ss": "ß",
    "a": "á|à|â|ã|å",
    "c": "ç|Ç",
    "e": "é|è|ê|ë|É",
    "i": "í|î|ï",
    "n": "ñ",
    "o": "ó|ò|ô",
    "s": "'s|’s|ş|Ş",
    "u": "ú|ù|û",
}

Element = tuple[str, Point, dict[str, str]]


def query(place: Place, search: Search) -> str:
    """It may ask for more than is wanted, since the answer is sifted."""
    boxes = _boxes((place.lat, place.lon), search.radius_m)
    return _query(place, search, ["({:.4f},{:.4f},{:.4f},{:.4f})".format(*box) for box in boxes])


def cache_key(place: Place, search: Search) -> str:
    """The query without its boxes, which change how fast the answer comes and not what it is."""
    return _query(place, search, [""])


def _query(place: Place, search: Search, boxes: list[str]) -> str:
    around = f"(around:{search.radius_m:.0f},{round(place.lat, 5):f},{round(place.lon, 5):f})"
    tests = _name_tests(search.name) if search.name else _category_tests(search)
    clauses = "".join(f"nwr[{test}]{box}{around};" for test in tests for box in boxes)
    return f"[out:json][timeout:{_QUERY_TIMEOUT_S}];({clauses});out center tags;"


def _boxes(centre: Point, radius_m: int) -> Iterator[tuple[float, float, float, float]]:
    """South, west, north and east of small boxes that together hold the circle."""
    # The margin makes up for rounding the sides.
    south, north, west, east = box_around(centre, radius_m + 20)
    south, north = max(south, -90), min(north, 90)
    if east - west >= 360:
        west, east = -180, 180
    # What reaches over the antimeridian comes in again from the other side.
    for turn in (-360, 0, 360):
        start, end = max(west + turn, -180), min(east + turn, 180)
        if start < end:
            count = math.ceil((end - start) * (north - south) / _LARGEST_BOX)
            sides = (start + (end - start) * step / count for step in range(count + 1))
            yield from ((south, left, north, right) for left, right in pairwise(sides))


def _category_tests(search: Search) -> Iterator[str]:
    values = defaultdict(list)
    for key, value in sorted({each[:2] for each in with_equivalents(search.categories)}):
        values[key].append(re.sub(r"[][\\.^$*+?(){}|]", r"\\\g<0>", value))
    for key, each in values.items():
        # A tag may hold several values, as in `amenity=restaurant;cafe`.
        pattern = "." if key == SPECIALITY else f"(^|; *)({'|'.join(each)})(;|$)"
        yield f"{_quote(key)}~{_quote(pattern)}"


def _name_tests(name: str) -> Iterator[str]:
    letters = re.findall("ae|oe|ue|ss|.", max(words(name), key=len))
    pattern = "[- ]?".join(f"({x}|{_SPELLINGS[x]})" if x in _SPELLINGS else x for x in letters)
    return (f"{_quote(key)}~{_quote(pattern)},i" for key in NAME_KEYS)


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def fetch(url: str, query: str) -> str:
    return download(url, TIMEOUT_S, {"data": query}).decode("utf-8", "replace")


def read(body: str) -> list[Element]:
    """Part of an answer is never passed off as the whole, nor `{}` as "nothing found"."""
    import overpy

    try:
        answer = json.loads(body)
        if answer.get("remark"):
            raise ServiceError(Trouble.CUT_SHORT)
        if not isinstance(answer["elements"], list):
            raise ServiceError(Trouble.UNREADABLE)
        result = overpy.Result.from_json(answer)
        found = [(f"node/{each.id}", each.lat, each.lon, each.tags) for each in result.nodes]
        for kind, areas in (("way", result.ways), ("relation", result.relations)):
            found += [(f"{kind}/{a.id}", a.center_lat, a.center_lon, a.tags) for a in areas]
        return [
            (id, (float(lat), float(lon)), {key: str(value) for key, value in tags.items()})
            for id, lat, lon, tags in found
            if tags and lat is not None and lon is not None and on_earth(float(lat), float(lon))
        ]
    except (ValueError, KeyError, TypeError, AttributeError, overpy.exception.OverPyException) as e:
        # A busy server answers 200 with a page of HTML.
        busy = "too busy" in body[:2000] or "rate_limited" in body[:2000]
        raise ServiceError(Trouble.OVERLOADED if busy else Trouble.UNREADABLE) from e


def businesses(elements: list[Element], place: Place, search: Search) -> list[Business]:
    # A street or a bus stop may bear the name that is sought.
    return [
        business_from(id, point, tags, zone_at(point, tags.get("addr:country")))
        for id, point, tags in elements
        if is_wanted(point, tags, place, search)
        and (search.categories or phone_keys(tags) or not tags.keys().isdisjoint(BUSINESS_KEYS))
    ]

"""Two sources as one. OpenStreetMap wins a disagreement, and a doubtful match fills nothing."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from muster.discovery.credits import FOURSQUARE_TAG
from muster.discovery.geography import METRES_PER_DEGREE
from muster.discovery.model import Business, Origin, Place, Point, Search
from muster.discovery.phones import numbers_of
from muster.discovery.sources.overture.index import IndexedPlace
from muster.discovery.sources.overture.kinds import family_of
from muster.discovery.sources.overture.names import FARTHEST_M, NEAR_M, Likeness, likeness, name_of
from muster.discovery.tags import FAX_KEYS, is_wanted, website_of, with_number
from muster.discovery.time_zones import country_of

T = TypeVar("T")


class _Grid(Generic[T]):
    """Named things on a flat map around the place, found by position and the start of a word."""

    def __init__(self, place: Place) -> None:
        self._east = METRES_PER_DEGREE * math.cos(math.radians(place.lat))
        self._things: dict[tuple[str, int], list[tuple[float, float, T]]] = defaultdict(list)

    def add(self, point: Point, name: str, thing: T) -> None:
        x, y = point[1] * self._east, point[0] * METRES_PER_DEGREE
        for start in name_of(name).starts:
            self._things[start, int(y // (2 * FARTHEST_M))].append((x, y, thing))

    def near(self, point: Point, name: str) -> Iterator[tuple[float, T]]:
        """With their distances. A thing may come more than once."""
        x, y = point[1] * self._east, point[0] * METRES_PER_DEGREE
        south = int((y - FARTHEST_M) // (2 * FARTHEST_M))
        for start in name_of(name).starts:
            for band in (south, south + 1):
                for its_x, its_y, thing in self._things.get((start, band), ()):
                    if (metres := math.hypot(x - its_x, y - its_y)) <= FARTHEST_M:
                        yield metres, thing


class _Match(NamedTuple):
    likeness: Likeness
    row_id: str
    tags: Mapping[str, str]
    numbers: list[str]


def _numbers(tags: Mapping[str, str], zone: str | None, place: Place) -> list[str]:
    country = country_of(zone) if zone and zone != place.zone else place.country
    return [each.e164 for each in numbers_of(tags, country) if each.e164]


def merge(
    mapped: list[Business],
    sought: list[IndexedPlace],
    namesakes_of: Callable[[list[Business]], list[IndexedPlace]],
    place: Place,
    search: Search,
) -> list[Business]:
    """The mapped businesses with numbers from their namesakes, then the sought that are new."""
    own_numbers = [_numbers(each.tags, each.zone, place) for each in mapped]
    lacking = [each for each, own in zip(mapped, own_numbers, strict=True) if not own]
    rows: _Grid[IndexedPlace] = _Grid(place)
    for row in namesakes_of(lacking):
        rows.add(row.point, row.name, row)
    matches = [(each, match) for each in lacking if (match := _match(each, rows, place))]
    # One listing cannot be two businesses, as "Anna Weber" for both "Weber" and "Anna".
    claimants = Counter(id for id, _ in {(m.row_id, name_of(b.name)) for b, m in matches})
    sure = [(b, m) for b, m in matches if m.likeness is Likeness.SAME or claimants[m.row_id] == 1]
    filled = {business.id: _filled(business, match.tags) for business, match in sure}
    numbers = set(chain(*own_numbers, *(match.numbers for _, match in sure)))
    unclaimed = [row for row in sought if row.id not in claimants]
    new = _new(mapped, numbers, unclaimed, place, search)
    return [*(filled.get(each.id, each) for each in mapped), *new]


def _match(business: Business, rows: _Grid[IndexedPlace], place: Place) -> _Match | None:
    """The likest listing nearby, if all that are as like agree on its number."""
    if business.lat is None or business.lon is None:
        return None
    nearby = {row: metres for metres, row in rows.near((business.lat, business.lon), business.name)}
    judged = {row: _judge(business, row, metres) for row, metres in nearby.items()}
    best = max(judged.values(), default=Likeness.NONE)
    likest = (
        (row.id, row.tags()) for row, alike in judged.items() if alike is best >= Likeness.CLOSE
    )
    offers = [
        _Match(best, id, tags, numbers)
        for id, tags in likest
        if (numbers := _numbers(tags, business.zone, place))
    ]
    if not offers or not all(offers[0].numbers[0] in each.numbers for each in offers):
        return None
    faxes = {"phone": ";".join(business.tags[key] for key in FAX_KEYS if key in business.tags)}
    return None if offers[0].numbers[0] in _numbers(faxes, business.zone, place) else offers[0]


def _judge(business: Business, row: IndexedPlace, metres: float) -> Likeness:
    name = name_of(business.name)
    alike = likeness(name, name_of(row.name))
    family = family_of(business.tags)
    # A part of a name is enough only within a trade: the Adler pharmacy is not the Hotel Adler.
    same_trade = bool(family) and family == row.family
    if alike is Likeness.SAME and name.telling:
        # Two steps away from a sure match are one too many.
        return Likeness(Likeness.SAME - (not same_trade) - (metres > NEAR_M))
    if not same_trade:
        return Likeness.NONE
    return alike if metres <= NEAR_M else min(alike, Likeness.DOUBTFUL)


def _filled(business: Business, theirs: Mapping[str, str]) -> Business:
    extras = {key: theirs[key] for key in ("website", FOURSQUARE_TAG) if key in theirs}
    if website_of(business):
        extras.pop("website", None)
    business = replace(business, tags={**business.tags, **extras})
    return with_number(business, theirs["phone"], Origin.OVERTURE)


def _new(
    mapped: list[Business],
    numbers: set[str],
    rows: list[IndexedPlace],
    place: Place,
    search: Search,
) -> Iterator[Business]:
    """What may be a business that is listed already stays out, so that none is rung twice."""
    known: _Grid[Business] = _Grid(place)
    for each in mapped:
        if each.lat is not None and each.lon is not None:
            known.add((each.lat, each.lon), each.name, each)
    # Of two listings of one business, the one with a number is kept.
    for row in sorted(rows, key=lambda row: '"phone"' not in row.tags_json):
        if any(_is_listed(row, other, m) for m, other in known.near(row.point, row.name)):
            continue
        tags = row.tags()
        if not is_wanted(row.point, tags, place, search):
            continue
        if numbers.isdisjoint(its_numbers := _numbers(tags, row.zone, place)):
            business = Business(f"overture/{row.id}", row.name, row.lat, row.lon, tags, row.zone)
            numbers.update(its_numbers)
            known.add(row.point, row.name, business)
            yield business


def _is_listed(row: IndexedPlace, other: Business, metres: float) -> bool:
    needed = Likeness.DOUBTFUL if metres <= NEAR_M else Likeness.CLOSE
    return likeness(name_of(row.name), name_of(other.name)) >= needed

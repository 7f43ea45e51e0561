"""Two sources as one. OpenStreetMap wins a disagreement, and a doubtful match fills nothing."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from muster.discovery.credits import FOURSQUARE_TAG
from muster.discovery.geography import METRES_PER_DEGREE
from muster.discovery.model import Business, Origin, Place, Point, Search
from muster.discovery.phones import numbers_of, read_numbers
from muster.discovery.sources.overture.index import Row
from muster.discovery.sources.overture.kinds import family_of
from muster.discovery.sources.overture.names import FARTHEST_M, NEAR_M, Likeness, likeness, name_of
from muster.discovery.tags import FAX_KEYS, is_wanted, website_of, with_number
from muster.discovery.zones import country_of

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


def lacks_number(business: Business, place: Place) -> bool:
    return not _numbers(business.tags, business.zone, place)


def _numbers(tags: Mapping[str, str], zone: str | None, place: Place) -> list[str]:
    return [each.e164 for each in numbers_of(tags, _country(zone, place)) if each.e164]


def _country(zone: str | None, place: Place) -> str | None:
    return place.country if zone in (None, place.zone) else country_of(zone or "")


def merge(
    mapped: list[Business], sought: list[Row], namesakes: list[Row], place: Place, search: Search
) -> list[Business]:
    """The mapped businesses with numbers from their namesakes, then the sought that are new."""
    rows: _Grid[Row] = _Grid(place)
    for row in namesakes:
        rows.add(row.point, row.name, row)
    matches = [_match(each, rows, place) for each in mapped]
    # One listing cannot be two businesses, as "Anna Weber" for both "Weber" and "Anna".
    claims = {(m.row_id, name_of(b.name)) for b, m in zip(mapped, matches, strict=True) if m}
    claimants = Counter(row_id for row_id, _ in claims)
    filled = [
        _filled(business, match.tags)
        if match and (match.likeness is Likeness.SAME or claimants[match.row_id] == 1)
        else business
        for business, match in zip(mapped, matches, strict=True)
    ]
    return filled + list(_new(filled, sought, place, search))


def _match(business: Business, rows: _Grid[Row], place: Place) -> _Match | None:
    """The likest listings nearby, if they agree on a number."""
    if business.lat is None or business.lon is None:
        return None
    nearby = {row: metres for metres, row in rows.near((business.lat, business.lon), business.name)}
    if not nearby or not lacks_number(business, place):
        return None
    found = [_Match(_judge(business, row, m), row.id, row.tags()) for row, m in nearby.items()]
    best = max(match.likeness for match in found)
    offers = [
        (match, numbers)
        for match in found
        if match.likeness is best and (numbers := _numbers(match.tags, business.zone, place))
    ]
    if best < Likeness.CLOSE or not offers:
        return None
    match, (number, *_) = offers[0]
    country = _country(business.zone, place)
    faxes = (n.e164 for key in FAX_KEYS for n in read_numbers(business.tags.get(key, ""), country))
    return (
        match if all(number in numbers for _, numbers in offers) and number not in faxes else None
    )


def _judge(business: Business, row: Row, metres: float) -> Likeness:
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
    mapped: list[Business], rows: list[Row], place: Place, search: Search
) -> Iterator[Business]:
    """What may be a business that is listed already stays out, so that none is rung twice."""
    known: _Grid[Business] = _Grid(place)
    numbers: set[str] = set()
    for each in mapped:
        numbers.update(_numbers(each.tags, each.zone, place))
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


def _is_listed(row: Row, other: Business, metres: float) -> bool:
    needed = Likeness.DOUBTFUL if metres <= NEAR_M else Likeness.CLOSE
    return likeness(name_of(row.name), name_of(other.name)) >= needed

"""Distances, and the zone, country, currency and language of a position, without a network."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from math import asin, cos, radians, sin, sqrt
from typing import TypeVar

from muster.discovery.model import Place, Point
from muster.discovery.time_zones import city_of, country_of, zones_of
from muster.locales import BadInput, Language, message

EARTH_RADIUS_M = 6_371_009
METRES_PER_DEGREE = radians(EARTH_RADIUS_M)
_RADIANS = radians(1)
_GERMAN_SPEAKING = ("AT", "CH", "DE", "LI")

_DEGREES = r"([+-]?\d{1,3}(?:POINT\d+)?)\s*°?\s*([NSEOW]?)"
_COORDINATES = [
    re.compile(rf"\(?{degrees}\s*{separator}\s*{degrees}\)?", re.ASCII)
    for degrees, separator in (
        (_DEGREES.replace("POINT", r"\."), r"[,;\s]"),
        (r"([+-]?\d{1,3},\d+)\s*°?\s*([NSEOW]?)", r"[,;\s]"),
    )
]

T = TypeVar("T")


def distance_m(a: Point, b: Point) -> float:
    """Along the great circle, which is within half a per cent of the true distance."""
    lat_a, lat_b = a[0] * _RADIANS, b[0] * _RADIANS
    north, east = sin((lat_b - lat_a) / 2), sin((b[1] - a[1]) * _RADIANS / 2)
    chord = sqrt(north * north + cos(lat_a) * cos(lat_b) * east * east)
    return 2 * EARTH_RADIUS_M * asin(min(1, chord))


def box_around(centre: Point, radius_m: float) -> tuple[float, float, float, float]:
    """South, north, west and east of a box that holds the circle."""
    lat, lon = centre
    height = radius_m / METRES_PER_DEGREE
    width = height / max(cos(radians(abs(lat) + height)), 1e-6)
    return lat - height, lat + height, lon - width, lon + width


def clusters(items: Iterable[T], position: Callable[[T], Point], gap_m: float) -> list[list[T]]:
    """Group things that are linked by steps shorter than the gap, in order of appearance."""
    groups: list[list[T]] = []
    for item in items:
        here = position(item)
        near = [
            group
            for group in groups
            if any(distance_m(here, position(other)) < gap_m for other in reversed(group))
        ]
        if not near:
            groups.append([item])
            continue
        near[0] += [other for group in near[1:] for other in group] + [item]
        groups = [group for group in groups if all(group is not each for each in near[1:])]
    return groups


def parse_coordinates(text: str) -> Point | None:
    """Read `50.77,6.08`, `50,77; 6,08` or `51.58° N, 2.99° W`. Other text gives None."""
    match = next(filter(None, (form.fullmatch(text.strip()) for form in _COORDINATES)), None)
    if match is None:
        return None
    lat, lon = (
        float(degrees.replace(",", ".")) * (-1 if side in ("S", "W") else 1)
        for degrees, side in (match.group(1, 2), match.group(3, 4))
    )
    if not on_earth(lat, lon):
        raise BadInput(message("places.off_the_map", text=text))
    return lat, lon


def on_earth(lat: float, lon: float) -> bool:
    return abs(lat) <= 90 and abs(lon) <= 180


def place_at(point: Point, zone: str, label: str = "", country: str | None = None) -> Place:
    country = country or country_of(zone)
    return Place(*point, label or label_of(point), zone, country, currency_of(country))


def label_of(point: Point) -> str:
    return f"{point[0]:.5f}, {point[1]:.5f}"


def place_of_number(e164: str, zone_hint: str | None = None) -> Place:
    """The country, zone and currency of a valid number, for an errand without an address.

    Where the number may ring in several zones, as a toll-free one, the hint picks among them.
    """
    import phonenumbers

    parsed = phonenumbers.parse(e164)
    country = phonenumbers.region_code_for_number(parsed)
    zones = zones_of(country)
    if not zones:
        raise BadInput(message("places.number_without_country", value=e164))
    if len(zones) > 1:
        from phonenumbers.timezone import time_zones_for_number

        possible = time_zones_for_number(parsed)
        zones = tuple(zone for zone in zones if zone in possible) or zones
    zone = zone_hint if zone_hint and zone_hint in zones else zones[0]
    label = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.INTERNATIONAL)
    return replace(place_at(city_of(zone), zone, label, country), located=False)


def place_of_this_computer() -> Place | None:
    """By its time zone. None where that names no country, as UTC does."""
    from babel.localtime import get_localzone

    zone = str(get_localzone())
    return replace(place_at(city_of(zone), zone), located=False) if country_of(zone) else None


def zone_of_number(e164: str, place: Place) -> str:
    """The clock by which a typed number is rung: its own, or the place's if it tells none."""
    try:
        return place_of_number(e164, place.zone).zone
    except BadInput:
        return place.zone


def currency_of(country: str | None) -> str | None:
    from babel.numbers import get_territory_currencies

    return next(iter(get_territory_currencies(country)), None) if country else None


def language_of(country: str | None) -> Language:
    """Which of Muster's languages a business there is likeliest to speak."""
    return "de" if country in _GERMAN_SPEAKING else "en"

"""Time zones of countries and positions, without a network."""

import re
from functools import cache

from muster.discovery.model import Point

# They keep the clock of the rest of their country.
_ENCLAVES = ("Europe/Busingen",)


def zone_at(point: Point, country: str | None = None) -> str:
    """A country with one zone settles it, since the map of zones is rough at the borders."""
    if len(zones := zones_of(country)) == 1:
        return zones[0]
    from tzfpy import get_tz

    lat, lon = point
    return get_tz(lon, lat) or "UTC"


def country_of(zone: str) -> str | None:
    return _table()[zone][0] if zone in _table() else None


@cache
def zones_of(country: str | None) -> tuple[str, ...]:
    """In the order of the zone database, which tends to put the most populous first."""
    zones = (zone for zone, row in _table().items() if row[0] == country)
    return tuple(zone for zone in zones if zone not in _ENCLAVES)


def city_of(zone: str) -> Point:
    """Where the city lies that the zone is named after."""
    lat, lon = re.findall(r"[+-]\d+", _table()[zone][1])
    return _degrees(lat[:3], lat[3:5]), _degrees(lon[:4], lon[4:6])


def _degrees(whole: str, minutes: str) -> float:
    return round(int(whole) + int(whole[0] + minutes) / 60, 2)


@cache
def _table() -> dict[str, list[str]]:
    from importlib.resources import files

    table = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text("utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return {row[2]: row for row in rows}

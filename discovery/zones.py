"""Time zones of countries and positions, without a network.

The hours library has a map of the world's zones, which takes 110 MB and is never given back. So
it is opened only where the country does not settle the zone, and then by a process that ends as
soon as it has answered: this file, run as a script. It must import nothing of Muster's.
"""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from datetime import datetime
from functools import cache

_Point = tuple[float, float]

# They keep the clock of the rest of their country.
_ENCLAVES = ("Europe/Busingen",)
_MOST_REMEMBERED = 50_000
_remembered: dict[_Point, str] = {}


def zone_at(point: _Point) -> str:
    return zones_at([point])[0]


def zones_at(points: Sequence[_Point]) -> list[str]:
    """Ask for all at once: each call with a new point takes half a second."""
    points = [(round(lat, 4), round(lon, 4)) for lat, lon in points]
    zones = {point: _remembered.get(point, "") for point in points}
    if new := [point for point, zone in zones.items() if not zone]:
        zones.update(zip(new, _ask_another_process(new), strict=True))
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.clear()
        if len(zones) <= _MOST_REMEMBERED:
            _remembered.update(zones)
    return [zones[point] for point in points]


def _ask_another_process(points: list[_Point]) -> list[str]:
    command = [sys.executable, "-P", __file__]
    try:
        answer = subprocess.run(
            command, input=json.dumps(points), capture_output=True, text=True, check=True
        )
    except (OSError, TypeError, subprocess.CalledProcessError):
        # An embedded Python may have no interpreter to start. Then the memory is spent.
        return list(map(_look_up, points))
    return list(map(sys.intern, answer.stdout.split()))


def _look_up(point: _Point) -> str:
    from opening_hours import OpeningHours

    # The library has no attribute for the zone it found, but its results carry it.
    daily = OpeningHours("10:00-12:00", coords=point, auto_country=False)
    change = daily.next_change(datetime(2020, 1, 1))  # noqa: DTZ001
    return str(change.tzinfo) if change and change.tzinfo else "UTC"


def country_of(zone: str) -> str | None:
    return _table()[zone][0] if zone in _table() else None


@cache
def zones_of(country: str | None) -> tuple[str, ...]:
    """In the order of the zone database, which tends to put the most populous first."""
    zones = (zone for zone, row in _table().items() if row[0] == country)
    return tuple(zone for zone in zones if zone not in _ENCLAVES)


def only_zone_of(country: str | None) -> str | None:
    zones = zones_of(country)
    return zones[0] if len(zones) == 1 else None


def city_of(zone: str) -> _Point:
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


if __name__ == "__main__":
    print("\n".join(_look_up((lat, lon)) for lat, lon in json.load(sys.stdin)))

"""A weekday at noon, from which the clock runs on, and map services on loopback."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from muster.engine import Muster
from tests.discovery.support import NOON, map_service


class Clock:
    def __init__(self):
        self._ahead = NOON - datetime.now(UTC)

    def __call__(self):
        return datetime.now(UTC) + self._ahead

    def skip(self, **time):
        self._ahead += timedelta(**time)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def overpass():
    with map_service() as service:
        yield service


@pytest.fixture
def nominatim():
    with map_service() as service:
        yield service


@pytest.fixture
def muster(settings, clock, request):
    """It asks whichever map services the test has, and reads its `extract`."""
    for name in {"overpass", "nominatim"} & set(request.fixturenames):
        settings = replace(settings, **{f"{name}_url": request.getfixturevalue(name).url})
    osm = request.getfixturevalue("extract") if "extract" in request.fixturenames else None
    with Muster(settings, clock=clock, osm=osm) as muster:
        yield muster

"""Real calls are switched on, and nothing moves until the test drives it."""

from dataclasses import replace

import pytest

from tests.web.runs.stage import Clock, Stage
from tests.web.support import served


@pytest.fixture
def settings(settings):
    return replace(settings, live=True, api_key="calle_test_5f1c0b7a9e", poll_seconds=2)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def stage(muster):
    return Stage(muster)


@pytest.fixture
def server(muster):
    with served(muster, work=False) as url:
        yield url

"""Fixtures: a `World` on each database, and stand-ins in processes of their own."""

from contextlib import closing

import pytest

from tests.support.standin import served_stand_in
from tests.support.world import World


@pytest.fixture
def world(tmp_path, database_url):
    with closing(World(tmp_path, database_url)) as world:
        yield world


@pytest.fixture
def file_world(tmp_path):
    """On SQLite in the data folder alone: for the file itself, and for further cases of a rule."""
    with closing(World(tmp_path, None)) as world:
        yield world


@pytest.fixture
def retell_world(tmp_path):
    """With a provider that can search for a call and hang up, and cannot cancel."""
    with closing(World(tmp_path, None, "retell")) as world:
        yield world


@pytest.fixture(scope="session")
def _retell_process():
    with served_stand_in(provider="retell") as stand_in:
        yield stand_in


@pytest.fixture(params=["_stand_in_process", "_retell_process"], ids=["calle", "retell"])
def each_served(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def _stand_in_process():
    with served_stand_in() as stand_in:
        yield stand_in


@pytest.fixture
def served(_stand_in_process):
    """The stand-in in another process, which nothing that a test kills can take with it."""
    _stand_in_process.reset()
    return _stand_in_process

from contextlib import closing

import pytest

from tests.safety.world import World
from tests.support.postgres import database_url  # noqa: F401
from tests.support.standin import served_stand_in


@pytest.fixture
def world(tmp_path, database_url):  # noqa: F811
    with closing(World(tmp_path, database_url)) as world:
        yield world


@pytest.fixture
def file_world(tmp_path):
    """On SQLite in the data folder alone: for the file itself, and for further cases of a rule."""
    with closing(World(tmp_path, None)) as world:
        yield world


@pytest.fixture(scope="package")
def _stand_in_process():
    with served_stand_in() as stand_in:
        yield stand_in


@pytest.fixture
def served(_stand_in_process):
    """The stand-in in another process, which nothing that a test kills can take with it."""
    _stand_in_process.reset()
    return _stand_in_process

"""Fixtures: a Muster that has no key yet, both hosted services, and a keyring."""

from contextlib import ExitStack

import pytest

from muster.engine import Muster, Settings
from tests.support.keyring import own_keyring
from tests.support.standin import served_stand_in


@pytest.fixture(scope="session")
def services():
    with served_stand_in() as calle, served_stand_in(provider="retell") as retell:
        yield {"calle": calle, "retell": retell}


@pytest.fixture
def keyring():
    with own_keyring() as own:
        yield own


@pytest.fixture
def start(home, services):
    """Starts a Muster in the test's home, with these variables and no key."""
    addresses = {f"{name.upper()}_BASE_URL": each.url for name, each in services.items()}
    for each in services.values():
        each.reset()
    with ExitStack() as started:

        def start(**variables):
            environment = {"MUSTER_HOME": str(home)} | addresses | variables
            return started.enter_context(Muster(Settings.from_environment(environment)))

        yield start

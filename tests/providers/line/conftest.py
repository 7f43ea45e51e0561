from dataclasses import replace

import pytest

from muster.engine.providers.line import client


@pytest.fixture
def shorten(monkeypatch):
    """The line's timeouts, for a test that waits one out."""
    return lambda **seconds: monkeypatch.setattr(
        client, "TIMEOUTS", replace(client.TIMEOUTS, **seconds)
    )

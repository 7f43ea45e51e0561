"""Confirming calls on the own line. No worker runs, so nobody is rung."""

import pytest

from muster.engine import Settings
from tests.web.journey.test_confirmation import COMMIT, for_real
from tests.web.journey.visitor import search


@pytest.fixture
def settings(household):
    return Settings.from_environment(household.environment)


@pytest.mark.parametrize(("ticked", "asks"), [({}, True), ({"unattended": True}, False)])
def test_the_tap_is_needed_unless_it_is_waived(client, muster, ticked, asks):
    page = for_real(search(client))
    assert "Muster asks you" in page.text
    assert "127.0.0.1" in page.text
    path = page.press(COMMIT, ticked).response.url.path
    assert path.endswith("/talk") is asks
    with muster.ledger.reading() as tx:
        assert tx.steering.needs_approval(path.split("/")[2]) is asks


def test_a_page_that_was_read_for_a_hosted_agent_waives_nothing(client, muster):
    page = for_real(search(client))
    refused = client.submit(page.response.url.path)
    assert (refused.status_code, muster.archive.page()) == (400, [])
    assert "confirm once more" in refused.text

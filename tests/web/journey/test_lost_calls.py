"""An agent's call that was left open when its key was removed."""

import pytest
from playwright.sync_api import expect

from muster.web import create_app
from tests.web.journey.visitor import visit
from tests.web.support import Client, check_no_sideways_scroll
from tests.worker.test_lost_calls import left_open


def test_the_run_that_it_blocks_leads_to_it_and_it_can_be_closed_there(file_world):
    old, new = left_open(file_world), file_world.start(by_hand=True)
    with Client(create_app(file_world.muster, work=False)) as client:
        blocked = visit(client, f"/runs/{new}")
        assert ("Waiting for a line" in blocked.text, "8 June" in blocked.text) == (False, True)
        lost = blocked.follow("Go to that call")
        assert (lost.key, "8 June" in lost.text, "no CALL-E key" in lost.text) == (old, True, True)
        assert "The calls go on" not in lost.text
        for _ in range(2):
            closed = lost.press("Close the call")
        closed.press("I checked")
        clear = visit(client, f"/runs/{new}")
        assert ("no longer open" in clear.text, "Go to that call" in clear.text) == (True, False)
        assert "Ring Laden 001" in clear.press("Carry on").text


class TestOnAPhone:
    @pytest.fixture
    def muster(self, file_world):
        file_world.restart(tile_url=None)
        self.old = left_open(file_world)
        return file_world.muster

    def test_the_way_to_close_it_is_on_the_first_screen(self, open_page):
        page = open_page("de", 390)
        page.goto(f"/runs/{self.old}")
        expect(page.locator("[id^=close-call]")).to_be_in_viewport()
        check_no_sideways_scroll(page)

"""An agent's call that was left open when its key was removed."""

from muster.web import create_app
from tests.web.journey.visitor import visit
from tests.web.support import Client
from tests.worker.test_lost_calls import left_open


def test_the_run_that_it_blocks_leads_to_it_and_it_can_be_closed_there(file_world):
    old, new = left_open(file_world), file_world.start(by_hand=True)
    with Client(create_app(file_world.muster, work=False)) as client:
        blocked = visit(client, f"/runs/{new}")
        assert ("Waiting for a line" in blocked.text, "8 June" in blocked.text) == (False, True)
        lost = blocked.follow("Go to that call")
        assert (lost.key, "8 June" in lost.text, "no CALL-E key" in lost.text) == (old, True, True)
        for _ in range(2):
            closed = lost.press("Close the call")
        closed.press("I checked")
        assert "Ring Laden 001" in blocked.press("Carry on").text

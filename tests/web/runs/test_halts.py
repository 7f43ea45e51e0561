"""An order that may stand, and the other reasons for which a run asks."""

import pytest

from tests.support.simulation import Fault
from tests.web.runs.stage import NAMES, phone, press
from tests.web.support import text_of


@pytest.fixture
def halted(client, stage):
    """Reloads the page of a run whose first call ordered over budget."""
    stage.order_over_budget(0)

    def reload():
        return client.get(f"/runs/{reload.id}/live")

    reload.id = stage.finish()
    return reload


def test_the_page_says_what_may_stand_and_where(halted):
    text = text_of(halted())
    assert text.startswith("Something may have been agreed with Alba")
    assert "Total €33.40 With delivery that comes to €33.40." in text
    assert f'href="tel:{phone(0)}"' in halted().text
    assert "Look again" not in text


def test_keeping_it_rings_nobody_else(client, stage, halted):
    press(client, halted(), "Keep it")
    stage.drive(halted.id)
    assert text_of(halted()).startswith("You are staying with Alba")
    assert stage.rung == [0]


def test_having_checked_the_run_carries_on(client, stage, halted):
    press(client, halted(), "I checked, carry on")
    stage.drive(halted.id)
    assert "You checked that nothing was agreed" in text_of(halted())
    assert stage.rung == [0, 1, 2]


def test_a_late_click_does_not_answer_the_next_halt(client, stage, halted):
    stage.order_over_budget(1)
    old_page = halted()
    press(client, old_page, "I checked, carry on")
    stage.drive(halted.id)
    press(client, old_page, "I checked, carry on")
    client.submit(f"/runs/{halted.id}/decide", {"choice": "carry_on"})
    assert stage.drive(halted.id).in_doubt.name == "Bruno"
    assert stage.rung == [0, 1]


def test_cancelling_is_a_call_of_its_own_that_needs_confirming(client, stage, halted):
    planned = press(client, halted(), "ring to cancel")
    assert len(stage.muster.archive.page()) == 1
    cancelling = stage.confirm(planned)
    assert "The call to cancel with Alba has begun" in text_of(halted())
    assert "Keep it" not in text_of(halted())
    stage.drive(cancelling)
    assert text_of(client.get(f"/runs/{cancelling}/live")).startswith("Cancelled with Alba")
    assert stage.rung == [0, 0]
    press(client, halted(), "Carry on ringing")
    assert stage.drive(halted.id).winner.name == "Carlo"


def test_a_cancellation_that_reached_nobody_leaves_the_order_standing(client, stage, halted):
    stage.end_with(0, "no_answer")
    cancelling = stage.drive(stage.confirm(press(client, halted(), "ring to cancel")))
    assert "Assume that it still stands" in text_of(client.get(f"/runs/{cancelling.id}"))
    assert "Keep it" in text_of(halted())


def test_stopping_at_the_halt_goes_on_warning(client, stage, halted):
    press(client, halted(), "Stop and leave this open")
    text = text_of(halted())
    assert "An order or booking may still stand at Alba" in text
    assert "ring to cancel" in text
    assert "What you can do now" not in text
    assert "Something may have been agreed with Alba" in text_of(client.get("/history"))


def test_an_unknown_choice_changes_nothing(client, stage, halted):
    before = stage.muster.run(halted.id)
    for choice in ("", "order_twice", "look_again"):
        data = {"choice": choice, "halt": before.halt.id}
        assert client.submit(f"/runs/{halted.id}/decide", data).status_code == 400
    assert stage.muster.run(halted.id) == before


def test_looking_again_finds_a_lost_result_without_ringing(client, stage):
    stage.play(0, 3)
    stage.calle.inject(Fault("not_found", on="get", times=None))
    run_id = stage.finish(names=NAMES[:1])
    page = client.get(f"/runs/{run_id}")
    assert "I checked, nothing stands" in text_of(page)
    stage.calle.clear_faults()
    press(client, page, "Look again")
    assert stage.drive(run_id).winner.name == "Alba"
    assert stage.rung == [0]


def test_no_credit_is_shown_with_its_remedy_and_the_run_can_carry_on(client, stage):
    stage.calle.inject(Fault("insufficient_balance"))
    run_id = stage.finish()
    page = client.get(f"/runs/{run_id}")
    assert "no credit left" in text_of(page)
    press(client, page, "Carry on ringing")
    assert stage.drive(run_id).winner.name == "Carlo"

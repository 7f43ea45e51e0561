"""The confirmation opens with who rings, remembers the last real way, and fits two screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.journey.visitor import (
    MEDICINE,
    SHOPS,
    Screen,
    search,
    search_in,
    shop,
    submit,
    visit,
)
from tests.web.runs.stage import NAMES
from tests.web.support import check_accessibility, check_no_sideways_scroll

AGENT, BY_HAND, REHEARSAL = (
    "Have the voice agent ring",
    "I’ll ring them myself",
    "Rehearse it first",
)
PHONE = {"width": 390, "height": 844}


def chosen(page):
    (choice,) = (each["text"] for each in page.buttons if each.get("aria-pressed") == "true")
    return choice


def new_errand(client, shops=SHOPS):
    return search(client, shops=shops).press("Continue")


def ring_by_hand(stage):
    run_id = stage.finish("quote", names=NAMES[:1], by_hand=True)
    stage.muster.answer(run_id, {}, not_reached=True)
    stage.drive(run_id)


def test_a_new_errand_takes_the_way_in_which_a_business_was_last_really_rung(client, stage, clock):
    assert chosen(new_errand(client)) == REHEARSAL
    stage.finish("pharmacy", names=NAMES[:1])
    assert chosen(new_errand(client)) == AGENT
    clock.skip(minutes=1)
    ring_by_hand(stage)
    clock.skip(minutes=1)
    stage.rehearse()
    assert chosen(new_errand(client)) == BY_HAND
    assert stage.rung == [0]


def test_neither_a_trial_nor_a_run_that_rang_nobody_is_remembered(client, stage):
    real = new_errand(client).press(AGENT)
    stage.drive(real.press("Check the trial call").press("Ring my own phone now").key)
    stage.drive(stage.muster.stop(stage.start("pharmacy")).id)
    assert len(stage.calle.rings) == 1
    assert chosen(new_errand(client)) == REHEARSAL


def test_the_remembered_agent_gives_way_where_it_cannot_ring(client, stage):
    stage.finish("pharmacy", names=NAMES[:1])
    demo = visit(client, "/errands/delivery?demo=1").press("Find businesses").press("Continue")
    abroad = new_errand(client, [shop(0, "Chez Test", phone="+33 1 99 00 00 01")])
    assert (demo.offers("Start the rehearsal"), demo.offers(AGENT)) == (True, False)
    assert chosen(abroad) == REHEARSAL
    assert "does not call numbers in this country" in abroad.text


def test_a_rehearsal_that_was_asked_for_stays_one(client, stage):
    stage.finish("pharmacy", names=NAMES[:1])
    rehearsal = new_errand(client).press(REHEARSAL)
    changed = rehearsal.follow("Change: Budget").press("Find businesses", {"details.budget": "20"})
    confirming = changed.press("Continue")
    assert chosen(confirming) == REHEARSAL
    run_id = stage.drive(confirming.press("Start the rehearsal").key).id
    again = visit(client, f"/runs/{run_id}").press("Do it again").press("Continue")
    assert chosen(again) == REHEARSAL


def test_choosing_what_is_chosen_changes_nothing(client, stage):
    real = new_errand(client).press(AGENT)
    assert real.press(AGENT).key == real.key
    stage.drive(real.press("commit to the first").key)
    assert stage.rung == [0, 1, 2]


def test_a_saved_errand_takes_the_last_real_way(client, stage):
    run = stage.muster.run(stage.finish("pharmacy", names=NAMES[:1]))
    key = stage.muster.saved_briefs.save("Monthly", run.plan.brief)
    stage.clock.skip(days=1)
    picking = Screen(client, client.submit("/again", {"saved": key}))
    assert chosen(picking.press("Continue")) == AGENT


def test_the_button_says_so_where_the_agent_may_agree_with_each(client, stage):
    plan = stage.plan("practice", details={"join_waiting_list": "yes"})
    assert plan.assignment.can_commit
    assert visit(client, f"/plans/{plan.token}").offers("commit to each that fits")


def test_a_long_list_is_all_there_in_its_order_and_says_once_what_holds_for_all(client, muster):
    shops = [shop(number, f"Shop {number}", hours="") for number in range(20)]
    found = muster.picking.selection(search(client, MEDICINE, "pharmacy", shops).key).found
    plan = muster.plan(found, picks=[each.business.id for each in reversed(found.candidates)])
    page = visit(client, f"/plans/{plan.token}")
    planned = [each.business.name for each in plan.candidates]
    listed = re.findall(r"<strong>(Shop \d+)</strong>", page.response.text)
    assert (listed, len(planned)) == (planned, 20)
    assert "8 more after these" in page.text
    assert page.text.count("usual time of day") == 1


@pytest.mark.parametrize("language", ["de", "en"])
def test_on_a_phone_all_that_binds_is_shown_and_the_button_is_within_two_screens(
    open_page, language
):
    page = open_page(language, viewport=PHONE)
    search_in(page)
    submit(page, ".onward button", "**/plans/*")
    for mode in ("by_hand", "agent"):
        with page.expect_navigation():
            page.locator(f".modes [action*='to={mode}'] button").press("Enter")
        expect(page.locator(".modes")).to_be_in_viewport(ratio=1)
        expect(page.locator(".order strong:visible")).to_have_text(list(NAMES[:6]))
        expect(page.locator("li", has_text=re.compile("30[.,]00")).first).to_be_visible()
        button = page.locator(".go .primary").bounding_box()
        assert button["y"] + button["height"] <= 2 * PHONE["height"]
        check_no_sideways_scroll(page)
    check_accessibility(page)

"""What only a browser can show: polling, focus, announcements, the map, print and accessibility."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from muster.engine import Muster
from tests.web.runs.stage import HOSTILE, NAMES
from tests.web.support import check_accessibility, check_no_sideways_scroll, served

UNFOLD = """
    const one = document.querySelector(".transcript");
    for (const each of document.querySelectorAll("details")) {
        each.open = each === one || !each.matches(".transcript");
    }
"""
NOTIFICATIONS = """
    window.shown = [];
    window.Notification = class {
        static permission = "default";
        static async requestPermission() { this.permission = "granted"; }
        constructor(title) { shown.push(title); }
    };
"""


def test_a_cascade_is_followed_without_losing_ones_place_and_announced_once(page, stage):
    page.add_init_script(NOTIFICATIONS)
    run_id = stage.start(names=(*HOSTILE, "Dante"))
    page.goto(f"/runs/{run_id}")
    page.get_by_role("button", name="Tell me when it is done").click()
    expect(page.locator("#notify")).to_be_hidden()

    stage.drive(run_id, lambda run: len(run.calls) == 2)
    page.locator("#open-transcript-0").click()
    for captions in (2, 4):
        stage.drive_until_talking(run_id, captions)
        expect(page.locator("#call-1 .speech li").nth(captions - 1)).to_be_visible()
    expect(page.locator("#call-0")).to_contain_text("Too dear")
    expect(page.locator("#uncalled")).to_contain_text("Dante")
    expect(page.locator(".map-pin[data-look=calling]")).to_have_text("2")

    stage.drive(run_id)
    expect(page).to_have_title(f"Agreed with {HOSTILE[2]} – Muster")
    expect(page.locator("#transcript-0")).to_have_attribute("open", "")
    expect(page.locator("#open-transcript-0")).to_be_focused()
    expect(page.locator(".map-pin[data-look=good]")).to_have_text("3")
    expect(page.locator("#run")).not_to_have_attribute("hx-get", re.compile("."))
    news = [line.strip() for line in page.locator("#news p").all_text_contents()]
    assert len(news) == len(set(news))
    assert f"{HOSTILE[1]}: Talking." in news
    assert any(line.startswith(f"{HOSTILE[0]}: Does not fit. Too dear") for line in news)
    assert news[-1:] == page.evaluate("shown") == [f"Agreed with {HOSTILE[2]}"]


def test_a_row_that_moves_down_the_table_stays_open_and_focused(page, stage):
    run_id = stage.start("pharmacy")
    stage.drive(run_id, lambda run: len(run.calls) == 3)
    page.goto(f"/runs/{run_id}")
    page.locator("#open-row-1").click()
    page.locator("#open-transcript-1").click()
    stage.drive(run_id, lambda run: run.calls[2].progress.phase == "ringing", seconds=4)
    expect(page.locator("#call-2")).to_contain_text("Ringing")
    expect(page.locator("#group-fit .name")).to_have_text(["Bruno"])
    stage.drive(run_id)
    expect(page.locator("#group-fit .name")).to_have_text(["Dante", "Bruno", "Elsa"])
    expect(page.locator("#transcript-1 .speech")).to_be_visible()
    expect(page.locator("#open-transcript-1")).to_be_focused()


def test_focus_on_stop_never_lands_on_a_decision_and_a_lost_server_is_said(page, stage):
    stage.order_over_budget(0)
    run_id = stage.start()
    page.goto(f"/runs/{run_id}")
    page.locator("#stop").focus()
    page.route("**/live?*", lambda route: route.abort())
    expect(page.get_by_text("cannot reach Muster")).to_be_visible()
    page.unroute("**/live?*")
    stage.drive(run_id)
    expect(page.locator("#headline")).to_have_text("Something may have been agreed with Alba")
    expect(page.locator("#headline")).to_be_focused()
    expect(page.get_by_text("cannot reach Muster")).to_be_hidden()
    page.faults[:] = [fault for fault in page.faults if not re.search("ERR_FAILED|fetch", fault)]


def test_without_javascript_a_run_is_followed_and_answered(open_page, stage):
    stage.order_over_budget(0)
    run_id = stage.start()
    page = open_page(java_script_enabled=False)
    page.goto(f"/runs/{run_id}")
    stage.drive(run_id)
    page.get_by_role("link", name="Show the latest").click()
    page.get_by_role("button", name="Keep it").click()
    expect(page.locator("#headline")).to_have_text("You are staying with Alba")


def test_print_shows_the_transcripts_and_marks_a_rehearsal(page, stage):
    page.goto(f"/runs/{stage.rehearse()}")
    expect(page.locator(".print-mark")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator(".print-mark")).to_have_text("Rehearsal, invented")
    expect(page.locator(".print-mark")).to_be_visible()
    expect(page.locator("#transcript-2 li").first).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_screen_is_accessible_and_fits_a_phone(open_page, stage, settings, language):
    names = ("Donaudampfschifffahrtsgesellschaftskapitänskajüte", *NAMES[1:5])
    muster = stage.muster
    survey = muster.run(stage.finish("quote", names=names, name=None, callback=None))
    nothing = stage.finish(names=names[:2], details={"items": ["9 x Lasagne"]})
    stage.order_over_budget(0)
    halted = stage.finish(names=names)
    receipt = stage.rehearse("table")
    stage.ask_to_call_back(0)
    doubt = muster.run(halted)
    at_doubt = doubt.in_doubt.candidate.business.id
    stage.drive(muster.start(muster.follow_ups.cancel(doubt, at_doubt).token).id)
    muster.start(muster.follow_ups.call_back(doubt, at_doubt).token)
    long = stage.start("practice", names=names, keep_trying_days=7)
    stage.drive(long, lambda run: run.scheduled(stage.clock()))
    going = stage.start("pharmacy", names=names)
    stage.drive_until_talking(going)
    muster.saved_briefs.save(names[0], survey.plan.brief)
    muster.do_not_call.add("+493023125099", names[0])
    business = survey.winner.candidate.business.id

    page = open_page(language, width=360)

    def check():
        page.evaluate(UNFOLD)
        check_no_sideways_scroll(page)
        check_accessibility(page)

    for url in (
        *(f"/runs/{run_id}" for run_id in (going, halted, long, receipt, survey.id, nothing)),
        f"/runs/{survey.id}/book?business={business}",
        f"/runs/{halted}/delete",
        f"/businesses/{business}",
        "/history/record/practice",
        "/history?done=saved",
        "/setup/delete",
        "/nowhere",
    ):
        page.goto(url)
        check()
    page.goto("/setup")
    page.locator("#do-not-call summary").click()
    with page.expect_navigation():
        page.locator("#field-phone").press("Enter")
    check()
    with Muster(replace(settings, password="secret")) as locked, served(locked, work=False) as url:
        page.goto(url)
        check()


class TestWithAPassword:
    @pytest.fixture
    def settings(self, settings):
        return replace(settings, password="secret")

    def test_back_after_signing_out_reveals_nothing(self, page, stage):
        run_id = stage.finish()
        page.goto("/login")
        page.get_by_label("Password").fill("secret")
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_selector(".errands")
        private = (f"/runs/{run_id}", f"/errands/delivery?repeat={run_id}", "/history")
        for url in private:
            page.goto(url)
            assert "Margherita" in page.content()
        with page.expect_navigation():
            page.get_by_role("button", name="Sign out").click()
        for _ in private:
            page.go_back()
            assert "Margherita" not in page.content()
            expect(page.locator("h1")).to_have_text("Sign in")

"""Every screen before the call, on a phone, in both languages and both themes."""

from dataclasses import replace

import pytest

from tests.web.journey.visitor import ORDER, SHOPS, fill, search_in, shop, submit
from tests.web.support import check_accessibility, check_no_sideways_scroll

LONG = shop(12, "Donaudampfschifffahrtsgesellschaftskapitänskantine am Hauptbahnhof")
OPEN_ALL = "document.querySelectorAll('details').forEach(each => each.open = true)"


@pytest.fixture
def settings(settings):
    return replace(settings, live=True, api_key="calle_test_5f1c0b7a9e")


@pytest.fixture(params=["de", "en"])
def page(request, open_page):
    return open_page(request.param, width=360)


def check(page):
    page.wait_for_load_state()
    page.evaluate(OPEN_ALL)
    # Some row always lies half under the docked bar. That none stays there is tested below.
    page.evaluate("document.querySelector('.onward')?.style.setProperty('position', 'static')")
    check_no_sideways_scroll(page)
    check_accessibility(page)


def test_the_first_page_and_the_form(page, home, nominatim):
    (home / "errands").mkdir()
    (home / "errands/kennel.toml").write_text("title = 1")
    page.goto("/")
    check(page)
    page.goto("/errands/appointment?demo=1")
    with page.expect_navigation():
        page.click("[value=map]")
    page.wait_for_selector(".map-street")
    check(page)
    nominatim.reply(
        [{"lat": lat, "lon": "8", "display_name": f"Neustadt {lat}"} for lat in ("49", "54")]
    )
    page.goto("/errands/delivery")
    fill(page, {"details.address": "Neustadt"})
    page.click(".submit button")
    page.wait_for_selector("[type=radio]")
    check(page)
    fill(page, {"details.items.0.name": "Herzinfarkt"})
    page.click(".submit button")
    page.wait_for_selector(".emergency")
    check(page)


def test_picking_and_confirming(page, clock):
    search_in(page, ORDER, shops=[LONG, *SHOPS[:2], *SHOPS[8:]])
    page.wait_for_selector(".map-pin")
    check(page)
    submit(page, "[value=business]", "**/business")
    page.click("#correction .button")
    page.wait_for_selector(".error-summary")
    check(page)
    submit(page, ".back", "**/pick/*")
    submit(page, ".onward button", "**/plans/*")
    check(page)
    page.click("[action*='/mode'] button")
    page.wait_for_selector(".go.tone-warn")
    check(page)
    clock.skip(hours=1)
    page.reload()
    check(page)
    page.goto("/errands/pharmacy")
    fill(page, {"details.medication": "Ibuprofen"})
    submit(page, ".submit button", "**/pick/*")
    assert ["503" in fault for fault in page.faults] == [True]  # No map service answers.
    page.faults.clear()
    check(page)


HIDDEN_BY_THE_BAR = """() => {
    const bar = document.querySelector(".onward").getBoundingClientRect();
    return [...document.querySelectorAll(".rows :is(button, input, a)")].filter(each => {
        each.focus();
        return each.getBoundingClientRect().bottom > bar.top;
    }).map(each => each.outerHTML);
}"""


def test_on_a_phone_the_bar_is_docked_and_hides_no_button_that_has_the_focus(open_page):
    page = open_page("de", width=360)
    search_in(page, ORDER, shops=[LONG, *SHOPS])
    bar = page.locator(".onward").bounding_box()
    assert bar["y"] + bar["height"] == pytest.approx(page.viewport_size["height"], abs=1)
    page.evaluate(OPEN_ALL)
    assert page.evaluate(HIDDEN_BY_THE_BAR) == []
    assert page.locator("[data-number] label").first.bounding_box()["width"] > 230

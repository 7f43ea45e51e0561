"""From the first page to the result, in Chromium."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.web.journey.visitor import (
    MEDICINE,
    ORDER,
    calling_order,
    centre_of,
    fill,
    pin,
    row,
    run_to_the_end,
    search_in,
    shop,
    submit,
    visit,
)
from tests.web.runs.stage import HOSTILE

RESPITE = """
title = { de = "Kurzzeitpflege finden", en = "Find respite care" }
summary = { de = "Fragt nach einem freien Platz.", en = "Asks for a free place." }
icon = "bed"
strategy = "cascade"
subject = { de = "Ein Platz ab {start}", en = "A place from {start}" }
request = { de = "Ich suche Kurzzeitpflege.", en = "I am looking for respite care." }
find.categories = "amenity=dentist"

[fields.start]
kind = "date"
label = { de = "Erster Tag", en = "First day" }
required = true
default = "tomorrow"

[fields.nights]
kind = "number"
label = { de = "Nächte", en = "Nights" }
required = true

[questions.has_place]
kind = "yes_no"
label = { de = "Platz frei", en = "Place free" }
ask.de = "Haben Sie ab {start} einen Platz für {nights} Nächte?"
ask.en = "Do you have a place for {nights} nights from {start}?"
must = "yes"
"""


@pytest.fixture
def extract(shared, home, aachen_home):
    shutil.copytree(aachen_home, home, dirs_exist_ok=True)
    return shared / "data/osm/aachen.osm.pbf"


def only_run(muster):
    (run,) = muster.archive.page()
    return run


@pytest.mark.parametrize(
    ("language", "errand", "history"),
    [("de", "Essen liefern lassen", "Verlauf"), ("en", "Get food delivered", "History")],
)
def test_from_the_first_page_to_the_history_picking_on_the_map(
    open_page, muster, language, errand, history
):
    page = open_page(language)
    page.goto("/")
    page.locator(".errands li", has_text=errand).locator(".example").click()
    submit(page, ".submit button", "**/pick/*")
    first, second, third, *rest = calling_order(page)
    pin(page, second).click()
    expect(row(page, second).get_by_role("checkbox")).not_to_be_checked()
    expect(pin(page, third)).to_have_text("2")
    run_to_the_end(page)
    run = only_run(muster)
    assert [each.business.name for each in run.plan.candidates] == [first, third, *rest]
    assert ([call.name for call in run.calls], run.winner.name) == ([first, third], third)
    expect(page.locator(".map-pin[data-look=good]")).to_have_text("2")
    page.get_by_role("link", name=history, exact=True).click()
    expect(page.locator("main")).to_contain_text(third)


def test_a_newcomer_sees_the_demo_in_three_clicks(page, muster):
    page.goto("/")
    submit(page, "text=Try it in the demo town", "**/pick/*")
    run_to_the_end(page)
    expect(page.locator("#run")).to_contain_text(only_run(muster).winner.name)


def test_every_errands_example_ends_well(client, muster):
    for errand in muster.errands.load()[0]:
        plan = visit(client, f"/errands/{errand}?demo=1").press("Find businesses").press("Continue")
        run = muster.finish(plan.press("Start the rehearsal").key)
        assert run.winner.name in visit(client, f"/runs/{run.id}").text
    assert len({run.plan.brief.errand for run in muster.archive.page() if run.winner}) == 10


def test_a_persons_own_errand_gets_the_same_pages(page, muster, home):
    (home / "errands").mkdir()
    (home / "errands/respite.toml").write_text(RESPITE)
    page.goto("/")
    page.get_by_label("See an example: Find respite care").click()
    page.get_by_label("Nights").fill("14")
    submit(page, ".submit button", "**/pick/*")
    run_to_the_end(page)
    run = only_run(muster)
    assert dict(run.plan.brief.details) == {"start": "2027-03-02", "nights": "14"}
    expect(page.locator("#run")).to_contain_text(run.winner.name)


def tab_to(page, selector):
    page.wait_for_load_state()
    for _ in range(80):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"{selector} cannot be reached by keyboard")


def test_the_whole_journey_works_by_keyboard_alone(page, muster):
    keys = page.keyboard
    page.goto("/")
    tab_to(page, "[href='/errands/delivery?demo=1']")
    keys.press("Enter")
    page.wait_for_url("**/errands/*")
    tab_to(page, "[name='details.budget']")
    keys.type("40")
    keys.press("Enter")
    page.wait_for_url("**/pick/*")
    first, second, third, *rest = calling_order(page)
    tab_to(page, "[name=pick]")
    keys.press("Space")
    tab_to(page, "[data-number='2'] summary")
    keys.press("Enter")
    tab_to(page, "[data-number='2'] .up")
    keys.press("Enter")
    expect(page.locator("#moved")).to_have_text(f"{third} is now number 1.")
    tab_to(page, ".onward button")
    keys.press("Enter")
    page.wait_for_url("**/plans/*")
    tab_to(page, ".go .primary")
    keys.press("Enter")
    page.wait_for_selector("#run[data-ended]")
    plan = only_run(muster).plan
    assert [each.business.name for each in plan.candidates] == [third, second, *rest]
    assert (plan.brief.details["budget"], first in rest) == ("40.00", False)


def test_the_whole_journey_works_without_javascript(open_page, muster):
    page = open_page(java_script_enabled=False)
    page.goto("/errands/delivery?demo=1")
    page.get_by_label("Budget").fill("31")
    page.get_by_role("button", name="Deutsch").click()
    submit(page, "text=Betriebe suchen", "**/pick/*")
    expect(page.locator(".map")).to_be_hidden()
    page.locator("[name=pick]").first.uncheck()
    page.click("[data-number='3'] summary")
    submit(page, "[data-number='3'] .up", "**/pick/*did=up*")
    wanted = page.locator("[data-state=picked] b").all_inner_texts()
    submit(page, ".onward button", "**/plans/*")
    submit(page, ".go .primary", "**/runs/*")
    run = muster.finish(only_run(muster).id)
    assert [each.business.name for each in run.plan.candidates] == wanted
    assert (len(wanted), run.plan.brief.details["budget"]) == (2, "31.00")
    page.reload()
    expect(page.locator("#run[data-ended]")).to_contain_text(run.winner.name)


def test_going_back_loses_nothing(page):
    page.goto("/errands/delivery?demo=1")
    fill(page, {"details.budget": "abc"})
    page.click(".submit button")
    page.click(".error-summary a")
    expect(page.get_by_label("Budget")).to_be_focused()
    fill(page, {"details.budget": "44"})
    submit(page, ".submit button", "**/pick/*")
    page.locator("[name=pick]").first.uncheck()
    page.click("[data-number='2'] summary")
    page.click("[data-number='2'] .up")
    wanted = calling_order(page)
    submit(page, ".onward button", "**/plans/*")
    page.go_back()
    assert calling_order(page) == wanted
    page.go_back()
    expect(page.get_by_label("Budget")).to_have_value("44.00")


def test_back_to_the_answer_to_a_form_shows_a_page_with_what_was_typed(page):
    page.goto("/errands/pharmacy?demo=1")
    for name in ("details.medication_2", "details.medication_3"):
        with page.expect_navigation():
            page.get_by_role("button", name="Add a medicine").click()
        fill(page, {name: f"Salbutamol {name[-1]}"})
    submit(page, ".submit button", "**/pick/*")
    page.go_back()
    expect(page.locator("[name='details.medication_3']")).to_have_value("Salbutamol 3")
    page.goto("/setup")
    page.locator("#do-not-call summary").click()
    with page.expect_navigation():
        page.locator("#field-phone").press("Enter")
    submit(page, ".menu [href='/history']", "**/history")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Set-up")


def test_a_form_that_was_never_finished_comes_back_empty(client):
    page = visit(client, "/errands/pharmacy?draft=0123456789abcdef")
    assert (page.status, page["details.medication"]) == (200, "")


def test_typing_survives_a_change_of_language_on_any_page(page):
    page.goto("/setup")
    fill(page, {"phone": "030 2312"})
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("input[type=tel]")).to_have_value("030 2312")


def test_on_an_extract_with_its_streets_and_within_the_weight_limits(page, muster, extract):
    weights = []
    page.on("response", weights.append)
    page.goto("/", wait_until="networkidle")
    assert sum(len(each.body()) for each in weights) <= 120_000
    search_in(page, ORDER | {"details.address": "pontstrasse 13", "near": ""}, shops=None)
    page.wait_for_selector(".map-street")
    weights.clear()
    page.reload(wait_until="networkidle")
    assert page.get_by_role("button", name="Show more").first.is_visible()
    assert sum(len(each.body()) for each in weights) <= 600_000
    run_to_the_end(page)
    assert only_run(muster).calls[0].candidate.business.id.startswith(("node/", "way/"))


def test_on_overpass_and_nominatim(page, muster, overpass, nominatim, shared):
    found = {"lat": "50.7753", "lon": "6.0839", "display_name": "Markt, Aachen"}
    nominatim.reply([found | {"address": {"country_code": "de"}}])
    overpass.reply(json.loads((shared / "data/overpass/pharmacies.json").read_text()))
    search_in(page, MEDICINE | {"near": "Markt, Aachen"}, "pharmacy", shops=None)
    expect(page.locator(".map-ring")).to_have_count(6)  # No tiles and no streets.
    run_to_the_end(page)
    assert len(only_run(muster).calls) == 6
    # Only the first answer tells that the place, and so the call, is German.
    asked_in = [each.fields["accept-language"] for each in nominatim.requests]
    assert (len(overpass.requests), asked_in) == (1, ["en", "de"])


def test_names_that_look_like_code_appear_literally(page):
    names = (*HOSTILE, "{% raw {number} $&")
    shops = [shop(number * 4, name) for number, name in enumerate(names)]
    search_in(page, MEDICINE | {"details.medication": HOSTILE[2]}, "pharmacy", shops)
    for name in names:
        page.mouse.move(*centre_of(pin(page, name)))
        expect(page.locator(".map-tip strong")).to_have_text(name)
        for _ in range(2):
            row(page, name).get_by_role("checkbox").click()
        row(page, name).locator("summary").click()
        expect(row(page, name).locator(".up")).to_have_accessible_name(f"Ring earlier: {name}")
    submit(page, ".onward button", "**/plans/*")
    expect(page.locator(".order strong")).to_have_text(list(names))
    submit(page, ".go .primary", "**/runs/*")
    page.wait_for_selector("#run[data-ended]")
    for name in names:
        expect(page.locator("#run")).to_contain_text(name)
    page.goto("/")
    expect(page.locator(".shortcuts strong")).to_have_text(HOSTILE[2])


def test_the_form_warns_while_the_calls_are_in_another_language_than_the_reader(page):
    warning = page.get_by_text("The calls are in German")
    page.goto("/errands/ask?demo=1")
    expect(warning).to_be_hidden()
    for choice, shown in (("de", True), ("en", False), ("", True)):
        page.get_by_label("Language of the calls").select_option(choice)
        expect(warning).to_be_visible(visible=shown)

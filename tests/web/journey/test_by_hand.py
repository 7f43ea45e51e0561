"""Dialling by hand, with no key and real calls switched off."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.web.journey.visitor import (
    CENTRE,
    MEDICINE,
    ORDER,
    SHOPS,
    fill,
    search,
    submit,
    visit,
)
from tests.web.support import check_accessibility, check_no_sideways_scroll

GOOD = {"delivers": "yes", "items_confirmed": "yes", "price": "24,50", "eta_minutes": "30"}


def first_call(client, values=ORDER, errand="delivery", shops=SHOPS[:3]):
    plan = search(client, values, errand, shops).press("Continue").press("ring them myself")
    return plan.press("Guide me")


def only_run(muster):
    return muster.run(muster.archive.page()[-1].id)


def test_muster_says_whether_it_fits_before_anything_is_recorded(client, muster):
    waiting = {"details.max_minutes": "30", "concessions.longer_wait": "50"}
    call = first_call(client, ORDER | waiting)
    dear = call.press("Does it fit?", GOOD | {"price": "31"})
    assert "That does not fit." in dear.text
    assert not dear.offers("I have agreed")
    slow = dear.press("Does it fit?", GOOD | {"eta_minutes": "45"})
    assert "That fits." in slow.text
    assert only_run(muster).calls[0].verdict is None
    slow.press("I have agreed")
    (done,) = only_run(muster).calls
    assert (done.verdict, done.judgement.answer["concession"]) == ("fit", "longer_wait")
    assert {each.standing for each in done.judgement.evidence.values()} == {"entered"}


def test_the_next_concession_is_offered_only_once_it_is_needed(client):
    table = {
        "details.when": "2027-03-05T19:00",
        "details.party": "4",
        "details.terrace": "yes",
        "concessions.indoors": "yes",
        **{name: ORDER[name] for name in ("near", "name", "callback")},
    }
    call = first_call(client, table, "table")
    assert "Not yet." not in call.text
    inside = call.press("Does it fit?", {"available": "yes", "time": "19:00", "outside": "no"})
    assert "Indoors instead of outside" in inside.text.partition("Not yet.")[2]
    assert "That fits." in inside.press("Does it fit?", {"concession": "indoors"}).text


def test_a_second_tap_does_not_answer_for_the_next_business(client, muster):
    call = first_call(client)
    assert "Ring Bruno" in call.press("Busy").text
    assert "Ring Bruno" in call.press("Busy").text
    assert [each.verdict for each in only_run(muster).calls] == ["not_reached", None]


def test_an_agreement_from_an_outdated_tab_is_not_dropped_in_silence(client):
    tab = first_call(client).press("Does it fit?", GOOD)
    other_tab = tab.press("Busy")
    asked = tab.press("I have agreed")
    assert "something else is already noted for Alba" in asked.text
    assert (asked["price"], "Already noted: The line was busy" in asked.text) == ("24,50", True)
    fitting = other_tab.press("Does it fit?", GOOD)
    for _ in range(2):
        assert "Agreed with Bruno" in fitting.press("I have agreed").text


def test_each_turn_keeps_its_address_and_its_business(client, muster):
    first = first_call(client)
    second = first.press("Nothing was agreed", GOOD | {"price": "245"})
    assert (first.key, second.key) == ("1-1", "2-1")
    back = visit(client, first.response.url)
    assert ("Your call to Alba" in back.text, back["price"]) == (True, "245")
    assert not any(link["href"].startswith("tel:") for link in back.links)
    checked = back.press("Does it fit?", {"price": "24,50"})
    assert "Agreed with Alba" in checked.press("Yes, save it as agreed").text
    assert [(call.name, call.verdict) for call in only_run(muster).calls] == [("Alba", "fit")]
    assert "It is not their turn" in visit(client, second.response.url).text
    for nowhere in ("4-1", "0-1", "1-2", "2-0"):
        assert client.get(f"/runs/{only_run(muster).id}/call/{nowhere}").status_code == 404


def test_the_address_of_release_2_answers_only_for_the_business_that_its_form_names(client, muster):
    first = first_call(client)
    old, form = f"/runs/{only_run(muster).id}/call", dict(first.sent()) | GOOD
    assert "That fits" in client.post(f"{old}/check", data=form).text
    client.post(old, data=form | {"action": "busy"})
    unnamed = form | {"business": "", "action": "agreed"}
    mixed = form | {"halt": only_run(muster).halt.id, "action": "agreed"}
    for stale in (form | {"action": "agreed"}, unnamed, mixed):
        client.post(old, data=stale)
    assert [each.verdict for each in only_run(muster).calls] == ["not_reached", None]


def test_a_correction_is_one_tap_from_the_next_turn_and_from_the_result(client, muster):
    second = first_call(client, MEDICINE, "pharmacy", SHOPS[:2]).press("Busy")
    overview = second.follow("Correct").press(
        "Save the correction", {"in_stock": "yes", "price": "65"}
    )
    result = overview.follow("Go on").press("Save the answers", {"in_stock": "yes", "price": "8"})
    assert "Best answer: Bruno" in result.text
    alba = result.follow("Correct: Alba")
    assert "Best answer: Alba" in alba.press("Save the correction", {"price": "6,50"}).text
    assert "already noted" in alba.press("Save the correction", {"price": "7"}).text
    result.follow("Correct: Alba").press("I did not ring them")
    assert [each.verdict for each in only_run(muster).calls] == ["skipped", "fit"]


def test_no_single_tap_erases_an_order(client):
    result = first_call(client).press("Does it fit?", GOOD).press("I have agreed")
    correction = result.follow("Correct")
    assert not any(map(correction.offers, ("Busy", "I did not ring them", "Skip", "not talk")))
    overview = correction.press("No, save it as not agreed")
    assert "Ring Bruno" in overview.follow("Go on").text


def test_the_csv_has_the_day_of_the_call(client, muster, clock):
    call = first_call(client, MEDICINE, "pharmacy", SHOPS[:1])
    clock.skip(days=2)
    result = call.press("Save the answers", {"in_stock": "yes"})
    run = only_run(muster)
    for day in (run.local(clock()), run.local(clock() - timedelta(days=1))):
        result.follow("Correct").press("Save the correction", {"rung_at": f"{day:%Y-%m-%dT%H:%M}"})
        assert f"{day:%Y-%m-%d %H:%M}" in client.get(f"/runs/{run.id}/export.csv").text


def test_a_call_back_can_have_a_day_and_is_no_refusal(client, muster, clock):
    call = first_call(client, MEDICINE | {"keep_trying_days": "7"}, "pharmacy", SHOPS[:1])
    day = {"call_back_day": f"{clock() + timedelta(days=3):%Y-%m-%d}"}
    refused = call.press("would not talk", day)
    assert (list(refused.errors), refused["call_back_day"]) == (["call_back_at"], *day.values())
    result = refused.press("would not talk", {"call_back_at": "09:30"})
    assert ("Ring later" in result.text, "eclined" in result.text) == (True, False)
    run = only_run(muster)
    assert f"{run.local(run.upcoming[0].at):%Y-%m-%d %H:%M}" == f"{day['call_back_day']} 09:30"


def test_an_unreadable_answer_is_named_and_nothing_typed_is_lost(client, muster):
    refused = first_call(client).press("Nothing was agreed", GOOD | {"price": "lots"})
    assert (refused.status, list(refused.errors)) == (400, ["price"])
    assert (refused["price"], refused["eta_minutes"]) == ("lots", "30")
    assert only_run(muster).calls[0].verdict is None


def test_agreeing_beyond_a_limit_rings_nobody_else(client, muster):
    first_call(client).press("agreed to it anyway", GOOD | {"price": "45"})
    run = only_run(muster)
    assert (run.your_call, run.calls[0].stands, len(run.calls)) == (None, True, 1)


def test_a_business_that_was_banned_meanwhile_gets_no_button_to_dial(client, muster):
    call = first_call(client)
    assert any(link["href"] == "tel:+493023125000" for link in call.links)
    muster.do_not_call.add("+493023125000")
    again = visit(client, call.response.url)
    assert not any(link["href"].startswith("tel:") for link in again.links)
    assert "Ring Bruno" in again.press("Skip").text


def test_stopping_before_dialling_leaves_nothing_standing(client, muster):
    first_call(client).press("Stop without ringing")
    run = only_run(muster)
    assert (run.state, [call.stands for call in run.calls if call.stands]) == ("stopped", [])


def test_the_sheet_lists_everyone_who_is_left_with_the_limits(client):
    sheet = first_call(client).press("No answer").follow("Sheet to print")
    assert "Alba" not in sheet.text
    for said in ("Bruno · +49 30 23125001", "Carlo", "at most €30.00"):
        assert said in sheet.text


def test_nothing_is_said_to_fit_on_a_call_that_only_asks_or_cancels(client):
    asking = first_call(client, {"details.question": "Is it ready?", "near": CENTRE}, "ask")
    assert "Is it ready? Their answer" in asking.text
    assert "That fits" not in asking.press("Does it fit?", {"answer_1": "No"}).text
    halt = first_call(client).press("agreed to it anyway", GOOD | {"price": "45"})
    plan = halt.press("Ring to cancel")
    assert "What is to be cancelled" in plan.text
    assert "That fits" not in plan.press("Guide me").press("Does it fit?", {"cancelled": "no"}).text


def test_a_slip_of_the_thumb_does_not_save_a_call_without_answers(client, muster):
    refused = first_call(client, MEDICINE, "pharmacy").press("Save the answers")
    assert (refused.status, "Nothing is noted yet" in refused.text) == (400, True)
    assert only_run(muster).calls[0].verdict is None


def test_a_number_that_was_typed_is_shown_as_a_whole(client):
    typed = {"details.question": "Ready?", "phone": "+49 30 23125001", "phone_is_business": "yes"}
    picking = visit(client, "/errands/ask").press("Find businesses", typed)
    plan = picking.press("Continue").press("ring them myself")
    call = plan.press("Guide me")
    assert "Ring +49 30 23125001" in call.text
    assert "***" not in picking.text + plan.text + call.text


def test_deleting_while_it_is_ones_turn_leads_to_the_call(client, muster):
    first_call(client)
    refused = visit(client, f"/runs/{only_run(muster).id}/delete")
    assert refused.follow("Go on with the calls").offers("Stop without ringing")


def test_keeping_trying_by_hand_does_not_promise_that_muster_rings(client):
    picking = search(client, MEDICINE | {"keep_trying_days": "3"}, "pharmacy", SHOPS[:1])
    plan = picking.press("Continue").press("ring them myself")
    assert "Muster shows you whom to ring" in plan.text
    assert "Come back to this page" in plan.press("Guide me").press("Busy").text


def test_whoever_dials_is_never_told_that_muster_or_an_agent_rings(client):
    waiting = {"details.max_minutes": "30", "concessions.longer_wait": "50"}
    picking = search(client, ORDER | waiting, shops=SHOPS[:3])
    plan = picking.press("Continue").press("ring them myself")
    call = plan.press("Guide me")
    start = visit(client, "/")
    assert "It is your turn to ring: 2 × Pizza" in start.text
    halt = call.press("agreed to it anyway", GOOD | {"price": "45"})
    survey = first_call(client, MEDICINE, "pharmacy", SHOPS[:2])
    last = survey.press("Save the answers", {"in_stock": "yes"})
    overview = last.follow("Answers so far")
    assert "Best so far" in overview.text
    result = last.press("Busy")
    for page in (picking, plan, call, halt, overview, result):
        said = re.findall(
            r"[Tt]he agent(?! ring)|Muster (?:rings(?! nobody)|ring\b|stops|asks|only)|On the line"
            r"|Ring them yourself",
            page.text,
        )
        assert said == [], page.response.url


@pytest.fixture
def on_a_phone(open_page):
    return open_page("en", 360, has_touch=True, is_mobile=True)


def begin(page, errand, values):
    page.goto("/")
    page.click(f"a[href='/errands/{errand}']")
    fill(page, values)
    submit(page, ".submit button", "**/pick/*")
    submit(page, ".onward button", "**/plans/*")
    page.get_by_role("button", name="I’ll ring them myself").click()
    page.get_by_role("button", name="Guide me").click()
    page.wait_for_url("**/call/1-1")


def tap(page, button, until):
    page.get_by_role("button", name=button).click()
    expect(page.locator("main")).to_contain_text(until)


def test_a_question_appears_once_an_answer_calls_for_it(on_a_phone, client):
    page = on_a_phone
    page.goto(first_call(client, MEDICINE, "pharmacy").response.url.path)
    can_get, day = page.get_by_role("group", name="Can get it"), page.get_by_label("there on")
    expect(can_get).to_be_hidden()
    page.check("[name=in_stock][value=no]")
    expect(day).to_be_hidden()
    can_get.get_by_label("Yes").check()
    day.fill("2027-03-02")
    page.check("[name=in_stock][value=yes]")
    expect(can_get).to_be_visible()


def test_back_leads_to_the_same_business_whose_name_stays_in_sight(on_a_phone, client, muster):
    page = on_a_phone
    page.goto(first_call(client, MEDICINE, "pharmacy").response.url.path)
    page.check("[name=in_stock][value=yes]")
    page.fill("[name=price]", "65")
    tap(page, "Save the answers", "Ring Bruno")
    page.go_back()
    page.fill("[name=price]", "6.50")
    page.get_by_role("button", name="Save the correction").scroll_into_view_if_needed()
    expect(page.get_by_role("heading", name="Your call to Alba")).to_be_in_viewport()
    check_accessibility(page)
    tap(page, "Save the correction", "Best so far")
    alba, bruno = only_run(muster).calls
    assert (alba.judgement.price.amount, bruno.judgement) == (6.5, None)


def test_a_second_tap_takes_an_answer_back(on_a_phone, client):
    page = on_a_phone
    page.goto(first_call(client).response.url.path)
    no = page.locator("[name=delivers][value=no]")
    no.tap()
    expect(page.locator(".so-far")).to_contain_text("does not fit")
    no.tap()
    expect(page.locator(".so-far")).to_contain_text("answers to go")


@pytest.mark.parametrize("lost", ["network", "server"])
def test_a_lost_connection_is_said_at_once_and_loses_nothing(on_a_phone, client, muster, lost):
    page, address = on_a_phone, first_call(client).press("Does it fit?", GOOD).response.url.path
    page.goto(address)
    warning = page.get_by_text("No connection to Muster.")
    if lost == "network":
        page.context.set_offline(True)
        expect(warning).to_be_visible()
    else:
        page.route("**/check", lambda route: route.abort())
    page.fill("[name=price]", "27.80")
    expect(warning).to_be_in_viewport()
    expect(page.locator(".so-far")).to_be_hidden()
    expect(page.locator("#ending .say")).to_have_count(2)
    page.get_by_role("button", name="I have agreed").click()
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.goto("about:blank")
    page.context.set_offline(False)
    page.unroute("**/check")
    page.goto(address)
    expect(page.locator("[name=price]")).to_have_value("27.80")
    tap(page, "I have agreed", "as you noted")
    assert str(only_run(muster).winner.judgement.price.amount) == "27.80"
    assert page.evaluate("localStorage.length") == 0
    page.faults[:] = [each for each in page.faults if "/check" not in each]


class TestInAachenFromAnEmptyHome:
    @pytest.fixture
    def extract(self, shared):
        return shared / "data/osm/aachen.osm.pbf"

    def test_a_cascade_and_a_survey(self, extract, on_a_phone, muster):
        page = on_a_phone
        begin(page, "delivery", ORDER)
        check_no_sideways_scroll(page)
        check_accessibility(page)
        tap(page, "Voicemail", "2 of")
        page.check("[name=delivers][value=yes]")
        page.check("[name=items_confirmed][value=yes]")
        page.fill("[name=price]", "24.50")
        expect(page.locator(".so-far")).to_contain_text("That fits.")
        page.reload()
        expect(page.locator("[name=price]")).to_have_value("24.50")
        tap(page, "I have agreed", "as you noted")
        order = only_run(muster)
        assert [call.verdict for call in order.calls] == ["not_reached", "fit"]
        assert (order.live, order.winner.judgement.price.amount) == (True, 24.5)

        begin(page, "pharmacy", MEDICINE)
        for turn, price in enumerate(("8.90", "5.20"), 2):
            page.check("[name=in_stock][value=yes]")
            page.fill("[name=price]", price)
            tap(page, "Save the answers", f"{turn} of")
        tap(page, "Stop without ringing", "Stopped")
        survey = muster.run(muster.archive.page()[0].id)
        assert survey.winner is survey.calls[1]

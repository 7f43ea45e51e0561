"""Dialling by hand, with no key and real calls switched off."""

import re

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
    assert "agreement with Alba was not recorded" in tab.press("I have agreed").text
    fitting = other_tab.press("Does it fit?", GOOD)
    for _ in range(2):
        assert "Agreed with Bruno" in fitting.press("I have agreed").text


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
    page.wait_for_url("**/call")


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

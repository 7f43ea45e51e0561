"""A deaf person's appointment, from the practice's question to the receipt."""

import pytest

from muster.locales import message
from tests.support.errands import english
from tests.support.practice import ADDRESS, QUESTION, books, needs_the_insurer, offers_two_slots
from tests.support.world import TUESDAY_NOON
from tests.web.journey.visitor import visit
from tests.web.runs.stage import Clock, press
from tests.web.support import check_accessibility, check_no_sideways_scroll, text_of

DETAILS = {"last_day": "2027-06-18", "earliest": None, "latest": None, "insurance": None}
DEAF = {"say_unasked": "is deaf, please text", "details": DETAILS, "concessions": {}}


@pytest.fixture
def clock():
    clock = Clock()
    clock.now = TUESDAY_NOON
    return clock


def appointment(stage, conversation, **changes):
    stage.takes_calls = lambda run, call: conversation
    run_id = stage.finish("appointment", names=("Alba", "Bruno"), **DEAF, **changes)
    stage.takes_calls = lambda run, call: books()
    return run_id


def tell_url(stage, run_id):
    return f"/runs/{run_id}/tell?business={stage.muster.outcomes(run_id)[0].id}"


def test_the_question_is_answered_kept_and_struck_out_again(client, stage):
    run_id = appointment(stage, needs_the_insurer())
    page = client.get(f"/runs/{run_id}")
    assert "Alba has a question for you" in text_of(page)
    assert text_of(page).count(f"They asked: “{QUESTION}”") == 1
    assert f'href="mailto:{ADDRESS}"' in page.text
    assert 'href="sms:+491713920077"' in page.text

    url = tell_url(stage, run_id)
    refused = client.submit(url, {"answer-1": "x" * 200, "keep": "yes"})
    assert (refused.status_code, "x" * 200 in refused.text) == (400, True)
    assert "Give an answer" in text_of(client.submit(url, {"answer-1": ""}))
    told = client.submit(url, {"answer-1": "AOK", "keep": "yes"}, follow_redirects=False)
    assert f"{QUESTION} AOK" in text_of(client.get(told.headers["location"]))
    stage.drive(stage.confirm(told))
    assert "Agreed with Alba" in text_of(client.get(f"/runs/{run_id}"))
    assert client.get(url).status_code == 400

    form = visit(client, f"/errands/appointment?repeat={run_id}")
    assert form["facts"] == f"{QUESTION}: AOK"
    assert form.press("Find businesses", {"facts": ""}).rows
    assert [each.facts for each in stage.muster.people.all().values()] == [{}]


def test_by_hand_the_question_is_noted_and_the_answer_is_on_the_next_checklist(client, stage):
    run_id = stage.start("appointment", names=("Alba", "Bruno"), by_hand=True, **DEAF)
    halt = stage.muster.run(run_id).halt.id
    noted = {"open_questions": QUESTION, "business_contact": ADDRESS, "will_ring_back": "yes"}
    page = client.submit(f"/runs/{run_id}/call", noted | {"halt": halt, "action": "not_agreed"})
    for words in ("Alba has a question for you", ADDRESS, "promised to get back"):
        assert words in text_of(page)
    for url in (tell_url(stage, run_id), f"/runs/{run_id}/delete"):
        assert english(message("site.by_hand_means")) in text_of(client.get(url))
    told = client.submit(tell_url(stage, run_id), {"answer-1": "AOK"}, follow_redirects=False)
    assert f"{QUESTION} AOK" in text_of(client.get(f"/runs/{stage.confirm(told)}/call"))


def test_the_next_business_can_be_tried_instead(client, stage):
    run_id = appointment(stage, needs_the_insurer())
    press(client, client.get(f"/runs/{run_id}"), "Try the next one")
    stage.drive(run_id)
    page = text_of(client.get(f"/runs/{run_id}"))
    assert "Agreed with Bruno" in page
    assert QUESTION in page
    assert "Tell them" not in page


def test_what_a_business_asks_stays_text(client, stage):
    odd = '=1+1 <b>{{ 7*7 }}</b> "x"?'
    contact = 'a@b.example?bcc=c"><b>'
    run_id = appointment(stage, needs_the_insurer(open_questions=odd, business_contact=contact))
    for url in (f"/runs/{run_id}", tell_url(stage, run_id)):
        page = client.get(url)
        assert odd in text_of(page)
        assert "<b>" not in page.text
        assert "bcc" not in page.text


def test_on_a_phone_a_slot_is_chosen_and_the_question_answered_on_the_way(open_page, stage):
    run_id = appointment(stage, offers_two_slots(), ask_first=True)
    page = open_page(width=390)
    page.goto(f"/runs/{run_id}")
    assert page.locator("#headline").inner_text() == "Choose an offer"
    check_no_sideways_scroll(page)
    page.get_by_role("button", name="14:30").last.click()
    page.get_by_label(QUESTION).fill("AOK")
    page.get_by_role("button", name="Check the call").click()
    page.wait_for_url("**/plans/*")
    page.locator(".go button").click()
    page.wait_for_url("**/runs/*")
    stage.drive(stage.muster.archive.story(run_id).runs[-1].id)
    page.goto(f"/runs/{run_id}")
    assert page.locator("#headline").inner_text() == "Booked with Bruno"
    assert "14:30" in page.locator("#receipt").inner_text()
    assert ADDRESS in page.locator("#receipt").inner_text()
    assert page.get_by_role("button", name="Take").count() == 0


@pytest.mark.parametrize("ask_first", [False, True])
def test_the_pages_are_accessible(open_page, stage, ask_first):
    conversation = offers_two_slots() if ask_first else needs_the_insurer()
    run_id, page = appointment(stage, conversation, ask_first=ask_first), open_page(width=390)
    for url in (f"/runs/{run_id}", tell_url(stage, run_id)):
        page.goto(url)
        check_accessibility(page)


def test_name_and_number_are_marked_optional_once_one_wants_to_choose(open_page):
    page = open_page(width=390, java_script_enabled=False)
    page.goto("/errands/appointment")
    labels = page.locator("[for=field-name], [for=field-callback]")
    assert ["(optional)" in each for each in labels.all_inner_texts()] == [False, False]
    page.get_by_label("Let me choose").check()
    assert ["(optional)" in each for each in labels.all_inner_texts()] == [True, True]

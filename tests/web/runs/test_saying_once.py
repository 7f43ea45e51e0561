"""A result says each thing once, and a survey is a table whose rows open."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from muster.engine.errands import plain
from muster.engine.scripts import Turn, call_spec
from muster.engine.verdicts import Fact, Standing
from muster.web.views.answers import by_sentence
from tests.support.conversation import Conversation
from tests.support.errands import FINISHED, role
from tests.web.runs.stage import NAMES
from tests.web.support import check_accessibility, check_no_sideways_scroll, text_of

ALL_AT_ONCE = "Yes, we have it in stock, it costs 6.50 euros, and yes, we can hold it."


def quotations(response):
    return Counter(re.findall(r"<q>(.*?)</q>", response.text))


def all_in_one_breath(assignment):
    turns = (
        Turn("business", "Hello?"),
        Turn("agent", call_spec(assignment, role(1)).lines.opening),
        Turn("agent", "Could you check for Ibuprofen 400 mg, 20 tablets?"),
        Turn("business", ALL_AT_ONCE),
        Turn("agent", "Thank you. Then nothing is ordered or booked. Goodbye."),
    )
    said = {"in_stock": "yes", "price": "6.50", "price_kind": "exact", "can_hold": "yes"}
    return Conversation("completed", turns, FINISHED | said | {"currency": "EUR"})


def test_a_sentence_that_bears_out_several_answers_is_quoted_once(client, stage):
    stage.scripts[0] = all_in_one_breath
    run_id = stage.finish("pharmacy", names=NAMES[:1])
    facts = stage.muster.archive.story(run_id).winner.judgement.facts
    assert sum(fact.quote == ALL_AT_ONCE for fact in facts) >= 3
    for url in (f"/runs/{run_id}", f"/businesses/{stage.muster.archive.story(run_id).winner.id}"):
        assert quotations(client.get(url)) == {ALL_AT_ONCE: 1}


def test_what_is_in_question_keeps_its_sentence_beside_it():
    facts = [Fact(each, plain(""), plain(""), "Well, yes.", each) for each in Standing]
    facts.sort(key=lambda fact: fact.standing is not Standing.REPORTED)
    quoting = [group[-1].standing for group in by_sentence(facts)]
    assert quoting == [Standing.REPORTED, Standing.CONTRADICTED]


def test_the_winner_is_told_of_once_and_has_one_button(client, stage):
    page = client.get(f"/runs/{stage.finish('pharmacy', names=NAMES[:2])}")
    assert text_of(page).count("Have it held : Bruno") == 1
    assert quotations(page)["We have 60 in stock."] == 1
    order = text_of(client.get(f"/runs/{stage.finish()}/live"))
    assert "Carlo Agreed Transcript" in order


def test_a_receipt_says_once_that_the_person_noted_its_answers(client, stage):
    run_id = stage.finish("pharmacy", names=NAMES[:1], by_hand=True)
    stage.muster.answer(run_id, {"in_stock": "yes", "price": "6.50", "can_hold": "yes"})
    stage.drive(run_id)
    receipt = text_of(client.get(f"/runs/{run_id}")).partition("Answers that fit")[0]
    assert receipt.count("as you noted") == 1


def test_a_rehearsal_says_once_in_words_that_it_is_invented(client, stage):
    for errand in ("delivery", "pharmacy"):
        text = text_of(client.get(f"/runs/{stage.rehearse(errand)}/live"))
        assert text.lower().count("nothing is ordered, booked") == 0
        assert text.count("All of this is invented") == 1


def test_a_row_opens_by_tap_and_by_keyboard_without_javascript(open_page, stage):
    page = open_page(width=390, java_script_enabled=False)
    page.goto(f"/runs/{stage.finish('pharmacy', names=NAMES)}")
    row = page.locator("#call-1")
    expect(page.locator("#group-fit thead th")).to_have_text(["Business", "Price", "Would hold it"])
    expect(row.locator("[data-label]")).to_have_text([re.compile(r"€\d"), "Yes"])
    expect(row.locator("q").first).to_be_hidden()
    assert row.bounding_box()["height"] < 80
    row.click(position={"x": 80, "y": 20})
    expect(row.get_by_text("We have 60 in stock.").first).to_be_visible()
    row.locator("#open-transcript-1").click()
    expect(row.locator(".speech")).to_be_visible()
    row.locator("#open-row-1").press("Enter")
    expect(row.locator("q").first).to_be_hidden()


def test_a_closed_row_marks_what_is_not_verified_and_stays_open_to_confirm_it(open_page, stage):
    page = open_page(width=320)
    page.goto(f"/runs/{stage.finish('pharmacy', names=NAMES)}")
    check_no_sideways_scroll(page)
    check_accessibility(page)
    row = page.locator("#call-5")
    expect(row.locator("[data-label='In stock']")).to_have_text("Yes not verified")
    row.locator("#open-row-5").click()
    with page.expect_navigation():
        row.get_by_role("button", name="That is right").first.click()
    expect(row.get_by_text("as you noted")).to_be_visible()


def test_print_shows_the_closed_rows_whole(open_page, stage):
    page = open_page(java_script_enabled=False)
    page.goto(f"/runs/{stage.finish('quote')}")
    page.emulate_media(media="print")
    parts = page.locator("#answers :is(q, .speech, .opened)").all()
    assert {part.is_visible() for part in parts} == {True}


@pytest.mark.parametrize(("count", "is_open"), [(1, True), (2, False)])
def test_the_only_row_is_open_from_the_start(client, stage, count, is_open):
    page = client.get(f"/runs/{stage.finish('ask', names=NAMES[:count])}")
    assert ('id="row-0" open' in page.text) is is_open

"""A call's own page, without JavaScript and in a browser."""

import re
from dataclasses import replace

import pytest
from markupsafe import escape
from playwright.sync_api import expect

from muster.engine.providers import HOSTED
from muster.engine.runs import Attention
from muster.engine.scripts import Phase
from muster.web.security.tokens import SESSION_COOKIE
from tests.support.errands import example
from tests.web.runs.stage import HOSTILE, press
from tests.web.support import check_accessibility, check_no_sideways_scroll, text_of

WORDS = {
    "en": {
        "ask_me": "Ask me before agreeing",
        "insurer": "Which insurer",
        "answer": "Your answer",
        "slot": "11:30",
        "agree": "Yes, agree",
        "agreed": "Yes, it is agreed",
    },
    "de": {
        "ask_me": "Vor der Zusage mich fragen",
        "insurer": "Bei welcher Krankenkasse",
        "answer": "Ihre Antwort",
        "slot": "11:30",
        "agree": "Ja, zusagen",
        "agreed": "Ja, das ist vereinbart",
    },
}


@pytest.fixture
def settings(settings):
    return replace(settings, rehearsal_seconds=8)


def demo(stage, errand, language="en"):
    return stage.muster.plan(stage.muster.brief(example(errand, language)))


def until(stage, run_id, reached=lambda live: live.question, attention=Attention.AWAY):
    """Drive the run until one of its calls is so far, and give that call."""

    def calls():
        story = stage.muster.archive.story(run_id)
        return [each for each in stage.muster.live_calls.of(story, attention) if reached(each)]

    stage.drive(run_id, lambda _: calls(), seconds=2)
    return calls()[0]


def heard(count, position=0):
    return lambda live: live.call.position == position and len(live.call.progress.captions) >= count


def test_only_a_call_that_muster_holds_and_that_commits_offers_to_ask_first(client, stage):
    plans = (
        demo(stage, "delivery"),
        demo(stage, "pharmacy"),
        stage.plan(),
        stage.plan(by_hand=True),
    )
    offered = ["Ask me before" in text_of(client.get(f"/plans/{e.token}")) for e in plans]
    assert offered == [True, False, False, False]


def test_an_approval_without_javascript(client, stage):
    started = client.submit(f"/plans/{demo(stage, 'delivery').token}", {"ask_me": "yes"})
    run_id = started.url.path.split("/")[2]
    until(stage, run_id)
    assert "Muster needs your answer" in text_of(client.get(f"/runs/{run_id}"))
    asking = client.get(started.url)
    assert "Agree to 2 x Pizza Margherita" in text_of(asking)
    assert "has not ordered or booked anything" in text_of(asking)
    assert [press(client, asking, "Yes, agree").status_code for _ in range(2)] == [303, 303]
    assert stage.drive(run_id, seconds=2).winner.stands
    assert "That call has ended" in text_of(press(client, asking, "No, do not agree"))


def test_nobody_is_told_to_close_the_page_while_a_question_waits(client, stage):
    run_id = stage.muster.start(demo(stage, "appointment").token).id
    assert "You can close this page" in text_of(client.get(f"/runs/{run_id}"))
    until(stage, run_id, attention=Attention.WATCHING)
    assert "You can close this page" not in text_of(client.get(f"/runs/{run_id}"))


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"words": " "}, "Type what is to be said"),
        ({"words": "x" * 301}, "at most 300 characters"),
        ({"words": HOSTILE[2], "call": "999"}, "That call has ended"),
        ({"words": "Hello", "call": "9" * 30}, "That call has ended"),
        ({"words": "Hello", "question": "open-1"}, "no longer open"),
        ({"act": "agree", "question": "approval-1"}, "no longer open"),
        ({"act": "shout"}, ""),
    ],
)
def test_what_cannot_be_passed_on_is_refused_with_nothing_typed_lost(client, stage, fields, why):
    run_id = stage.muster.start(demo(stage, "delivery").token).id
    call = until(stage, run_id, heard(2)).call
    refused = client.submit(f"/runs/{run_id}/talk", {"call": call.id} | fields)
    assert (refused.status_code, why in text_of(refused)) == (400, True)
    assert f'value="{escape(fields.get("words", "").strip())}"' in refused.text
    assert until(stage, run_id, heard(2)).steering.acts == ()


def test_with_retell_there_is_only_the_box_and_a_warning(client, stage, monkeypatch):
    run_id = stage.start()
    stage.drive_until_talking(run_id)
    assert "Take part" not in text_of(client.get(f"/runs/{run_id}"))
    monkeypatch.setitem(HOSTED, "calle", replace(HOSTED["retell"], name="calle"))
    assert "Take part" in text_of(client.get(f"/runs/{run_id}"))
    text = text_of(client.get(f"/runs/{run_id}/talk"))
    assert "or not obey at all" in text
    assert "Settled so far" not in text


@pytest.mark.parametrize("language", WORDS)
def test_on_a_phone_one_answers_chooses_approves_and_gets_the_receipt(open_page, stage, language):
    words, page = WORDS[language], open_page(language, 390)
    page.goto(f"/plans/{demo(stage, 'appointment', language).token}")
    page.get_by_label(words["ask_me"]).check()
    page.locator(".go button").click()
    page.wait_for_url("**/talk")
    run_id = page.url.split("/")[-2]

    until(stage, run_id)
    expect(page.locator("#urgent")).to_contain_text(words["insurer"])
    expect(page.locator("#asked")).to_be_in_viewport()
    check_accessibility(page)
    check_no_sideways_scroll(page)
    with page.expect_response("**/talk"):
        page.get_by_label(words["answer"]).fill("Musterkasse")
        page.keyboard.press("Enter")

    until(stage, run_id)
    expect(page.locator("#captions")).to_contain_text("Musterkasse")
    page.reload()
    with page.expect_response("**/talk"):
        page.get_by_role("button", name=words["slot"]).click()

    until(stage, run_id)
    expect(page.get_by_role("button", name=words["agree"])).to_be_in_viewport()
    expect(page.locator("#asked")).to_contain_text("11:30")
    expect(page.locator("#so-far")).to_contain_text("11:30")
    check_accessibility(page)
    expect(page.locator("#your-part")).to_be_focused()
    with page.expect_response("**/talk"):
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")

    stage.drive(run_id, seconds=2)
    # Typed words may have agreed to anything, so the person says what stands.
    expect(page.locator("#what-was-agreed")).to_contain_text("11:30")
    expect(page.locator(".primary:visible")).to_have_text(words["agreed"])
    expect(page.locator(".primary:visible")).to_be_in_viewport()
    check_accessibility(page)
    page.get_by_role("button", name=words["agreed"]).click()
    receipt = page.locator(".receipt")
    expect(receipt.locator("h2")).not_to_contain_text(re.compile("may have|vielleicht"))
    expect(receipt).to_contain_text("Zahnärzte am Lebkuchenhaus")
    expect(receipt).to_contain_text({"en": "15 March", "de": "15. März"}[language])
    expect(receipt).to_contain_text("11:30")
    assert stage.muster.run(run_id).winner.judgement.answer["time"] == "11:30"


def test_after_typed_words_and_no_deal_neither_answer_is_suggested(client, stage):
    run_id = stage.muster.start(demo(stage, "delivery").token).id
    stage.muster.live_calls.say(run_id, until(stage, run_id, heard(2)).call.id, "No onions")
    stage.drive(run_id, seconds=2)
    for path in (f"/runs/{run_id}", f"/runs/{run_id}/talk"):
        asking = client.get(path)
        assert "Did you agree on anything?" in text_of(asking)
        assert 'secondary" id="keep-' in asking.text
    press(client, asking, "Nothing is agreed, ring the next")
    assert len(stage.muster.run(run_id).calls) == 2


def test_a_screen_reader_hears_the_last_caption_before_the_end_of_the_call(page, stage):
    run_id = stage.muster.start(demo(stage, "delivery").token).id
    until(stage, run_id, heard(1))
    page.goto(f"/runs/{run_id}/talk")
    page.route("**/talk/live?*", lambda route: route.fulfill(status=204))
    run = stage.drive(run_id, lambda run: run.calls[0].progress.phase is Phase.WRAPPING_UP, 0.2)
    last_caption = run.calls[0].progress.captions[-1].text
    page.unroute_all()
    expect(page.locator("#news p").last).to_contain_text("Hung up")
    expect(page.locator("#news p").nth(-2)).to_contain_text(last_caption)


def test_half_typed_words_outlast_polls_and_a_reload_and_never_reach_the_next_business(page, stage):
    run_id = stage.muster.start(demo(stage, "delivery").token).id
    until(stage, run_id, heard(1))
    page.goto(f"/runs/{run_id}")
    page.get_by_role("link", name="Take part in this call").click()
    box = page.get_by_label("Say something yourself")
    box.fill(HOSTILE[2])
    last = until(stage, run_id, heard(4)).call.progress.captions[-1].text
    expect(page.locator("#news")).to_contain_text(last)
    expect(box).to_be_focused()
    expect(box).to_have_value(HOSTILE[2])
    page.reload()
    expect(box).to_have_value(HOSTILE[2])

    second = until(stage, run_id, heard(3, position=1)).call
    expect(page.locator("h1")).to_have_text(second.name)
    box.press("Enter")
    expect(page.locator("#refusal")).to_contain_text("That call has ended")
    assert until(stage, run_id, heard(3, position=1)).steering.acts == ()
    box.press("Enter")
    expect(box).to_have_value("")
    until(stage, run_id, heard(5, position=1))
    expect(page.locator("#speech")).to_contain_text(HOSTILE[2])

    with page.expect_response("**/talk"):
        page.get_by_role("button", name="Hang up").click()
    assert "Alex" not in str(stage.drive(run_id, seconds=2).calls[1].transcript)


class TestWithAPassword:
    @pytest.fixture
    def settings(self, settings):
        return replace(settings, password="sesame")

    def test_words_sent_after_the_sign_in_has_ended_do_not_pass_for_said(self, page, stage):
        run_id = stage.muster.start(demo(stage, "delivery").token).id
        until(stage, run_id, heard(2))
        page.route("**/talk/live?*", lambda route: route.fulfill(status=204))
        page.goto(f"/runs/{run_id}/talk")
        page.get_by_label("Password").fill("sesame")
        page.keyboard.press("Enter")
        (box := page.get_by_label("Say something yourself")).fill("No onions")
        page.context.clear_cookies(name=SESSION_COOKIE)
        box.press("Enter")
        expect(page.locator("#refusal")).not_to_be_empty()
        expect(box).to_have_value("No onions")

"""The errands that people really have, from the first page to the result, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.journey.visitor import CENTRE, fill, run_to_the_end, submit

PHONE = 375


@pytest.fixture
def page(open_page):
    return open_page(width=PHONE)


def example(page, title):
    page.goto("/")
    page.get_by_label(f"See an example: {title}").click()


def find(page):
    assert fits_the_screen(page)
    submit(page, ".submit button", "**/pick/*")


def result(page):
    find(page)
    run_to_the_end(page)
    assert fits_the_screen(page)
    return page.locator("#run")


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE


def run_of(page, muster):
    return muster.run(page.url.rpartition("/")[2])


@pytest.mark.parametrize("language", ["de", "en"])
def test_all_errands_are_on_one_screen_of_a_phone(open_page, language):
    page = open_page(language, PHONE)
    page.goto("/")
    assert page.locator(".errands").bounding_box()["height"] < 667
    assert fits_the_screen(page)


def test_hotels_are_asked_ones_own_questions(page):
    example(page, "Ask anything")
    page.get_by_role("button", name="Add a question").click()
    expect(page.locator("[name='details.question_3']")).to_be_focused()
    page.keyboard.type("Is breakfast included?")
    table = result(page)
    expect(table).to_contain_text("Answered")
    expect(table).not_to_contain_text("Fits")
    expect(table).to_contain_text("Is breakfast included?")
    expect(table).to_contain_text(re.compile("That comes to €"))


def test_one_shop_is_asked_by_its_number(page):
    page.goto("/")
    page.get_by_role("link", name="Ask anything", exact=True).click()
    fill(page, {"details.question": "Is repair 10482257 ready?", "phone": "+49 30 23125001"})
    page.get_by_label("This number belongs to a business").check()
    expect(result(page)).to_contain_text("Is repair 10482257 ready?")


def test_a_booking_is_moved(page, muster):
    example(page, "Move or cancel a booking")
    expect(result(page)).to_contain_text("Moved")
    assert [call.name for call in run_of(page, muster).calls] == ["Salon Rapunzels Turm"]
    expect(page.get_by_role("button", name=re.compile("cancel", re.IGNORECASE))).to_have_count(0)


def test_a_booking_is_cancelled_without_being_asked_for_a_new_day(page):
    example(page, "Move or cancel a booking")
    page.get_by_label("What should happen?").select_option("cancel")
    expect(page.get_by_label("New day at the latest")).to_be_hidden()
    expect(result(page)).to_contain_text("Cancelled")


def test_two_medicines_are_found_and_who_can_get_them_comes_after_who_has_them(page):
    example(page, "Find a medicine")
    page.get_by_role("button", name="Add a medicine").click()
    fill(page, {"details.medication_2": "Salbutamol", "details.alternatives_2": "a generic"})
    text = result(page).inner_text()
    assert text.index("Sterntaler") < text.index("Can get it") < text.rindex("Placebo-Apotheke")
    assert "15:00" in text


def test_a_medicine_is_held_in_one_place_only(page, muster):
    example(page, "Find a medicine")
    fill(page, {"details.hold_until": "2027-03-04T18:00"})
    expect(page.get_by_label("Your name")).to_be_visible()
    expect(result(page)).to_contain_text("Held")
    assert [call.judgement.committed for call in run_of(page, muster).calls] == [False, True]


def test_a_practice_is_found_and_every_waiting_list_that_suits_is_joined(page, muster):
    example(page, "Find a practice")
    page.get_by_label("Put me on waiting lists").check()
    table = result(page)
    expect(table).to_contain_text("On the waiting list")
    expect(table).to_contain_text("6 weeks")
    joined = {call.name for call in run_of(page, muster).calls if call.judgement.committed}
    assert joined == {"Praxis Hans im Glück", "Psychotherapie am Wünschelweg"}


def test_an_office_asks_its_suppliers_with_their_own_article_numbers(page):
    page.goto("/")
    page.get_by_role("link", name="Ask anything", exact=True).click()
    rows = "name,phone,opening_hours,Article\nAlba,030 23125001,24/7,4711-A\n"
    typed = {"details.question": "Is {article} in stock?", "pasted": rows, "near": CENTRE}
    fill(page, typed | {"on_behalf_of": "Haus Sonne", "facts": "Customer number: 88-1204"})
    find(page)
    submit(page, ".onward button", "**/plans/*")
    expect(page.locator("main")).to_contain_text("Haus Sonne")
    expect(page.locator("main")).to_contain_text("88-1204")
    submit(page, ".go .primary", "**/runs/*")
    page.wait_for_selector("#run[data-ended]")
    transcript = page.locator("#run").text_content()
    assert "Is 4711-A in stock?" in page.request.get(f"{page.url}/export.json").text()
    assert "88-1204" not in transcript
    assert "4711-A" in page.request.get(f"{page.url}/export.csv").text()

"""A draft has one address from the first keystroke, and belongs to one errand."""

import pytest

from tests.web.journey.test_keeping_picks import TWO, pick_two
from tests.web.journey.test_picking import ONE_PHARMACY
from tests.web.journey.visitor import (
    CENTRE,
    MEDICINE,
    NAMES,
    ORDER,
    SHOPS,
    Screen,
    as_csv,
    search,
    visit,
)

FIND = "Find businesses"
LIST = {"list": ("shops.csv", as_csv(SHOPS))}


def browse(client, url):
    return Screen(client, client.get(url, headers={"Accept": "text/html"}))


def back_to(screen):
    """No page is cached, so Back asks for its address again."""
    return browse(screen.client, screen.response.url)


def type_into(form, values):
    """As the page's script reports it."""
    keep = form.actions["brief"].replace("?", "/keep?")
    assert form.client.post(keep, data=dict(form.sent("brief")) | values).status_code == 204


def stored(muster):
    with muster.ledger.reading() as tx:
        return str(tx.notes.as_json(but=()))


def test_opening_a_form_gives_it_an_address_and_stores_nothing(client, muster):
    before = stored(muster)
    one, other = (browse(client, "/errands/table?demo=1") for _ in range(2))
    assert one.response.url.params["draft"] != other.response.url.params["draft"]
    assert (back_to(one).response.url, back_to(one)["details.party"]) == (one.response.url, "4")
    assert client.get("/errands/table", follow_redirects=False).status_code == 200
    assert stored(muster) == before


@pytest.mark.parametrize(
    ("change", "name", "shown"),
    [
        ({"action": "wider:10"}, "radius_km", "10"),
        ({"action": "move", "near": "50.7790,6.0850"}, "near", "50.7790,6.0850"),
        ({"action": "keep_trying"}, "keep_trying_days", "3"),
    ],
)
@pytest.mark.parametrize("typed_before", [False, True])
def test_the_form_that_one_goes_back_to_knows_what_was_changed_while_picking(
    client, muster, change, name, shown, typed_before
):
    form = browse(client, "/errands/pharmacy")
    picking = form.press(FIND, MEDICINE, files=LIST)
    if typed_before:
        type_into(back_to(form), {"details.strength": "400 mg"})
    pick_two(picking.press("Continue", change))
    form = back_to(form)
    assert (form[name], form["details.strength"]) == (shown, "400 mg" if typed_before else "")
    changed = form.press(FIND, {"details.quantity": "20"})
    assert (changed.key, changed.names("picked")) == (picking.key, TWO)


def test_one_named_business_stays_the_only_one(client):
    form = browse(client, "/errands/pharmacy")
    form.press(FIND, MEDICINE | {"business": "Hanna"}, files=LIST).press("Continue")
    assert back_to(form).press(FIND, {"details.quantity": "20"}).names("picked") == ["Hanna"]


@pytest.mark.parametrize("button", ["Add a medicine", FIND, "Choose on the map"])
def test_back_finds_the_form_as_it_was_left_and_sends_nothing_again(client, button):
    first = browse(client, "/errands/pharmacy")
    answer = first.press(button, MEDICINE | {"radius_km": "far"})
    assert answer.response.request.method == "GET"
    assert (back_to(answer).errors, back_to(answer).sent()) == (answer.errors, answer.sent())
    assert back_to(first)["details.medication"] == "Ibuprofen"


def test_a_second_errand_of_the_same_kind_leaves_the_first_alone(client, muster):
    token = pick_two(search(client)).key
    assert search(client).names("picked") == list(NAMES[:6])
    assert [each.business.name for each in muster.start(token).plan.candidates] == TWO


def test_the_address_of_one_errands_draft_does_nothing_for_another(client, muster):
    key = search(client).key
    assert visit(client, f"/errands/pharmacy?draft={key}").status == 404
    client.submit(f"/errands/pharmacy/keep?draft={key}", MEDICINE)
    client.submit(f"/errands/pharmacy?draft={key}", MEDICINE | {"pasted": "Alba 030 23125001"})
    assert (muster.drafts.get(key).brief.errand, muster.drafts.typed(key)) == ("delivery", None)


def test_a_picking_page_that_shows_an_older_brief_plans_nothing(client, muster):
    left_open = search(client)
    left_open.follow("Change what you need").press(FIND, {"details.items.0.name": "9 x Calzone"})
    told = left_open.press("Continue")
    assert ("changed in another tab" in told.text, told.key) == (True, left_open.key)
    assert muster.drafts.get(left_open.key).token is None
    assert "9 x Calzone" in str(muster.planner.saved(told.press("Continue").key).brief.document())


def test_a_pin_that_is_moved_while_the_map_service_fails_changes_nothing(client, overpass):
    overpass.reply(ONE_PHARMACY)
    picking = visit(client, "/errands/pharmacy").press(FIND, MEDICINE)
    overpass.reply(b"", 504)
    failed = picking.press("Continue", {"action": "move", "near": "50.9,6.3"})
    assert (failed.status, failed.names("picked")) == (503, ["Placebo"])
    assert failed.follow("Change what you need")["near"] == CENTRE


@pytest.mark.parametrize("empty", [1, 2])
def test_a_fault_after_an_empty_row_is_marked_where_it_was_made(client, empty):
    form = visit(client, "/errands/part?demo=1").press("Add a part").press("Add a part")
    rows = {"": "Belt", "_2": "Filter", "_3": "Bulb"} | {("", "_2")[empty - 1]: ""}
    typed = {name: "" for name, _ in form.sent() if name.startswith(("details.part", "details.q"))}
    typed |= {f"details.part{row}": text for row, text in rows.items()}
    wrong = form.press(FIND, typed | {"details.quantity_3": "many"})
    (control,) = wrong.errors
    assert (wrong[control], wrong[control.replace("quantity", "part")]) == ("many", "Bulb")


@pytest.mark.parametrize("what", ["story", "everything", "time"])
def test_what_was_typed_goes_with_the_story_with_everything_and_with_time(
    client, muster, clock, what
):
    picking = search(client, ORDER | {"details.items.0.name": "Zwiebelkuchen"})
    run = muster.finish(picking.press("Continue").press("Start the rehearsal").key)
    for url in (f"draft={picking.key}", f"repeat={run.id}"):
        type_into(browse(client, f"/errands/delivery?{url}"), {"details.note": "Hinterhof"})
    assert stored(muster).count("Hinterhof") == 2
    if what == "story":
        muster.archive.delete(run.id)
    elif what == "everything":
        muster.personal_data.delete_everything()
    else:
        clock.skip(days=3)
    assert ("Hinterhof" in stored(muster), "Zwiebelkuchen" in stored(muster)) == (False, False)


def test_what_is_typed_is_stored_before_any_button_is_pressed(page):
    page.goto("/errands/quote")
    with page.expect_response("**/keep?*"):
        page.get_by_label("What is the job?").fill("New tap")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    assert other_tab.get_by_label("What is the job?").input_value() == "New tap"

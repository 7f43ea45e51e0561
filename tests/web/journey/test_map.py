"""The map and the list beside it, in Chromium."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from muster.discovery import Business
from muster.web.map import draw_around
from tests.discovery.overture_support import feature, overture_stand_in
from tests.discovery.support import AACHEN, map_service
from tests.web.journey.visitor import (
    MEDICINE,
    NAMES,
    ORDER,
    SHOPS,
    calling_order,
    centre_of,
    fill,
    pin,
    row,
    search_in,
    shop,
    submit,
    visit,
)
from tests.web.runs.stage import HOSTILE


def drafted(muster, page):
    return muster.drafts.get(page.url.rpartition("/")[2].partition("?")[0])


def test_folium_is_given_no_text_that_it_could_evaluate(muster):
    businesses = [Business(text, text, 50.0, 6.0) for text in HOSTILE]
    script = draw_around(muster, replace(AACHEN, label=HOSTILE[0]), 1000, None, businesses).script
    assert '"%7B%7B%207%2A7%20%7D%7D"' in script
    assert not any(text in script for text in (*HOSTILE, '"49"'))


@pytest.mark.parametrize("placed", [False, True])
def test_a_list_has_a_map_only_if_it_has_positions(client, muster, placed):
    rows = b"name,phone,lat,lon\nAlba,+493023125000," + (b"50.776,6.084" if placed else b",")
    form = visit(client, "/errands/delivery")
    picking = form.press("Find businesses", ORDER, files={"list": ("shops.csv", rows)})
    run = muster.start(picking.press("Continue").key)
    pages = (picking.response, client.get(f"/runs/{run.id}"))
    assert ['class="map ' in each.text for each in pages] == [placed, placed]


def test_a_row_and_its_marker_follow_each_other(page, muster):
    search_in(page)
    spot = centre_of(pin(page, "Bruno"))
    row(page, "Bruno").get_by_role("checkbox").uncheck()
    expect(pin(page, "Bruno")).to_have_count(0)
    expect(pin(page, "Carlo")).to_have_text("2")
    expect(page.locator("#count")).to_have_text("Ticked: 5")
    page.mouse.click(*spot)
    expect(pin(page, "Bruno")).to_have_text("2")
    row(page, "Hanna").hover()  # Its marker is at the top of the map.
    assert page.locator(".map-tip").bounding_box()["y"] > page.locator(".map").bounding_box()["y"]
    page.get_by_text("2 cannot be rung now").click()
    row(page, "Mute").hover()
    expect(page.locator(".map-tip")).to_have_text("MuteNo phone number is listed.")


def test_dragging_starring_and_filtering_survive_a_reload(page, muster):
    search_in(page)
    page.locator("#field-picks").evaluate("list => list.scrollIntoView()")
    row(page, "Carlo").locator(".number").drag_to(
        row(page, "Alba"), target_position={"x": 20, "y": 5}
    )
    expect(pin(page, "Carlo")).to_have_text("1")
    page.get_by_label("Number and more: Hanna").click()
    page.get_by_label("Favourite: Hanna").click()
    page.get_by_role("searchbox").fill("ÁNN")
    expect(page.locator("[data-marker]:visible b")).to_have_text(["Hanna"])
    expect(page.locator("#filtered")).to_have_text("Shown: 1 of 12")
    submit(page, "button[lang=de]", "**/pick/*filter=*")
    expect(page.get_by_label("Favorit: Hanna")).to_have_attribute("aria-pressed", "true")
    with page.expect_response("**/keep"):
        row(page, "Hanna").get_by_role("checkbox").check()
    page.reload()
    assert calling_order(page) == ["Carlo", "Alba", "Bruno", *NAMES[3:6], "Hanna"]


def test_the_home_pin_is_moved_by_a_click_on_the_map(page, muster):
    search_in(page)
    page.get_by_role("button", name="Move the pin").click()
    page.mouse.click(*centre_of(pin(page, "Fiore")))
    page.wait_for_url("**/pick/*did=move")
    assert calling_order(page)[0] == "Fiore"
    assert drafted(muster, page).brief.place.lat == pytest.approx(SHOPS[5][3], abs=1e-4)


def test_the_picks_survive_the_browsers_back_button_and_a_changed_request(page):
    page.goto("/errands/table?demo=1")
    submit(page, ".submit button", "**/pick/*")
    first, *wanted = calling_order(page)
    row(page, first).get_by_role("checkbox").uncheck()
    submit(page, ".onward button", "**/plans/*")
    page.go_back()
    page.go_back()
    fill(page, {"details.party": "5"})
    submit(page, ".submit button", "**/pick/*")
    assert calling_order(page) == wanted


def test_the_place_comes_from_the_device_or_from_the_map(open_page):
    page = open_page(geolocation={"latitude": 50.7753, "longitude": 6.0839})
    near = page.get_by_label("Where should Muster look?")
    page.goto("/errands/pharmacy")
    fill(page, {"details.medication": "Ibuprofen"})
    page.get_by_role("button", name="Use my location").click()
    expect(page.locator("#where")).to_contain_text("did not give a location")
    page.context.grant_permissions(["geolocation"])
    page.get_by_role("button", name="Use my location").click()
    expect(near).to_have_value("50.77530,6.08390")
    page.get_by_role("button", name="Choose on the map").click()
    page.wait_for_selector(".map-home")
    page.locator(".map").click(position={"x": 100, "y": 20})
    lat, lon = map(float, near.input_value().split(","))
    assert (50.78 < lat < 50.79, 6.05 < lon < 6.08) == (True, True)
    expect(page.get_by_label("Medicine")).to_have_value("Ibuprofen")


def test_two_thousand_candidates_can_be_filtered_and_ticked(page, muster):
    dial = ("30 23125", "69 90009")
    shops = [
        (
            f"Shop {n}",
            f"+49 {dial[n // 1000]}{n % 1000:03}",
            "24/7",
            50.76 + n % 45 / 1500,
            6.06 + n // 45 / 1000,
        )
        for n in range(2000)
    ]
    search_in(page, MEDICINE, "pharmacy", shops)
    page.fill("[name=filter]", "shop 1999")
    expect(page.locator("#filtered")).to_have_text("Shown: 1 of 2,000")
    row(page, "Shop 1999").get_by_role("checkbox").check()
    expect(page.locator(".map-pin")).to_have_count(7)
    submit(page, ".onward button", "**/plans/*")
    expect(page.locator(".order strong").last).to_have_text("Shop 1999")


def test_a_marker_whose_row_is_not_shown_is_named_and_can_be_ticked(page):
    far = ("Weitab", "+49 30 23125999", "24/7", 50.7753, 6.0859)
    west = ("West", "+49 30 23125998", "24/7", 50.7753, 6.0819)
    near = [
        (f"Shop {n}", f"+49 30 23125{n:03}", "24/7", 50.7753 + n / 50_000, 6.0839)
        for n in range(60)
    ]
    search_in(page, MEDICINE, "pharmacy", [*near, west, far])
    page.fill("[name=filter]", "west")
    row(page, "West").get_by_role("checkbox").check()
    expect(row(page, "Weitab")).to_have_count(0)
    # It lies as far east of home as the other lies west.
    home, west = centre_of(page.locator(".map-home")), centre_of(pin(page, "West"))
    page.mouse.click(2 * home[0] - west[0], home[1])
    expect(page.locator(".map-tip")).to_contain_text("Weitab")
    expect(pin(page, "Weitab")).to_have_text("8")


def test_fetching_numbers_shows_progress_and_returns_to_the_list(
    page, overpass, tmp_path, monkeypatch
):
    silent = {"type": "node", "id": 1, "lat": 50.776, "lon": 6.084}
    overpass.reply({"elements": [silent | {"tags": {"amenity": "pharmacy", "name": "Adler"}}]})
    with overture_stand_in(tmp_path, monkeypatch, [feature("Adler", "+493023125042", 80)]):
        search_in(page, MEDICINE, "pharmacy", shops=None)
        page.get_by_role("button", name="Fetch more numbers").click()
        expect(page.get_by_role("progressbar")).to_be_visible()
        page.wait_for_url("**/pick/*did=fetched*")
    expect(row(page, "Adler")).to_contain_text("+49 30 23125042 from Overture Maps")
    expect(page.locator(".map-credit")).to_contain_text("Overture Maps Foundation")


class TestWithATileServer:
    @pytest.fixture
    def tiles(self):
        with map_service() as service:
            dot = b'<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>'
            service.reply(dot, Content_Type="image/svg+xml")
            yield service

    @pytest.fixture
    def settings(self, settings, tiles):
        return replace(settings, tile_url=tiles.url + "/{z}/{x}/{y}.png")

    def test_the_demo_town_loads_none_and_a_real_place_tells_only_the_origin(
        self, page, tiles, server
    ):
        page.goto("/")
        submit(page, "text=Try it in the demo town", "**/pick/*")
        page.wait_for_selector(".map-street")
        assert tiles.requests == []
        with page.expect_request(f"{tiles.url}/**") as tile:
            search_in(page)
        assert tile.value.headers["referer"].rstrip("/") == server.rstrip("/")
        expect(page.locator(".map-ring")).to_have_count(1)
        expect(page.locator(".map-note")).to_be_hidden()

    def test_when_they_fail_the_map_is_still_no_grey_box(self, page, tiles):
        tiles.reply(b"no picture")
        search_in(page, shops=[shop(1, "Alba")])
        expect(page.locator(".map-distance")).to_contain_text(["3 km", "500 m", "1 km", "2 km"])
        expect(page.get_by_text("pictures could not be loaded")).to_be_visible()

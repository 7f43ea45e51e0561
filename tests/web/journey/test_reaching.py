"""Numbers on the picking page, and what it offers when few businesses can be rung."""

import time

import pytest

from tests.discovery.overture_support import feature, overture_stand_in
from tests.web.journey.test_picking import ONE_PHARMACY, pharmacy, planned
from tests.web.journey.visitor import EVENINGS, MEDICINE, search, shop, visit


def on_the_map(client, overpass, *elements):
    overpass.reply({"elements": elements})
    return visit(client, "/errands/pharmacy").press("Find businesses", MEDICINE)


def without_number(number, name, **tags):
    element = pharmacy(number, name, opening_hours="24/7", **tags)
    del element["tags"]["phone"]
    return element


def test_a_row_shows_its_number_its_origin_and_only_a_safe_website(client, overpass):
    safe = pharmacy(1, "Placebo", opening_hours="24/7", website="placebo.example")
    picking = on_the_map(client, overpass, safe, pharmacy(2, "Böse", website="javascript:alert(1)"))
    assert "+49 30 23125001" in picking.text
    assert "Numbers are from OpenStreetMap" in picking.text
    (link,) = (each for each in picking.links if each["text"] == "Website")
    assert link["href"].rstrip("/").endswith("://placebo.example")


def test_a_valid_number_can_be_corrected_without_changing_the_ticks(client, muster):
    asked = search(client).press("Change: Hanna")
    assert asked["phone"] == "+49 30 23125007"
    picking = asked.press("Save", {"phone": "030 23125077"})
    assert "Hanna" in picking.names("idle")
    confirming = picking.press("Continue", {"pick": [picking.id_of("Hanna")]})
    assert [each.phone for each in muster.planner.saved(confirming.key).candidates] == [
        "+493023125077"
    ]


def test_another_number_is_no_way_around_a_ban(client, muster):
    asked = search(client).press("Change: Alba")
    muster.do_not_call.add("+493023125000")
    assert asked.press("Save", {"phone": "030 23125077"}).status == 400
    assert "Alba" in search(client).names("excluded")


def test_phone_hours_decide_in_place_of_opening_hours(client):
    picking = search(client).press("Change: Alba").press("Save", {"phone_hours": "Mo 7.50-8 Uhr"})
    assert "Alba" in picking.names("excluded")
    refused = picking.press("Change: Late").press("Save", {"phone_hours": "whenever"})
    assert (list(refused.errors), refused["phone_hours"]) == (["phone_hours"], "whenever")
    picking = refused.press("Save", {"phone_hours": "Mon 11am-1pm"})
    assert "Late" in picking.names("picked")
    assert "Alba" not in picking.press("Change: Alba").press("Save", {"phone_hours": ""}).names(
        "excluded"
    )


def test_when_few_can_be_rung_the_page_says_why_and_what_helps(client, muster):
    shops = [shop(1, "Alba"), shop(2, "Ida", ""), shop(3, "Mute", phone="")]
    shops += [shop(4, "Late", EVENINGS), shop(5, "Later", EVENINGS)]
    picking = search(client, MEDICINE, "pharmacy", shops)
    for said in ("Only 2 of 5", "One has no usable phone number", "2 are closed"):
        assert said in picking.text
    waiting = picking.press("Ring them when they open")
    assert planned(muster, waiting) == ["Alba", "Ida", "Late", "Later"]
    assert muster.drafts.get(waiting.key).brief.keep_trying_days


def test_with_enough_to_ring_there_is_no_such_advice(client):
    assert "straight away" not in search(client).text


class TestFetchingFromOverture:
    @pytest.fixture
    def overture(self, tmp_path, monkeypatch):
        places = [
            feature("Adler Apotheke", "+493023125042", 300),
            feature("Neue Apotheke", "+493023125043", 900),
        ]
        with overture_stand_in(tmp_path, monkeypatch, places) as service:
            yield service

    def outcome(self, client, screen):
        deadline = time.monotonic() + 60
        while "<progress" in screen.response.text and time.monotonic() < deadline:
            time.sleep(0.1)
            screen = visit(client, screen.response.url.path)
        return screen

    def test_one_button_fills_in_numbers_and_credits_both_sources(self, client, overpass, overture):
        picking = on_the_map(client, overpass, without_number(2, "Adler-Apotheke"))
        overture.trouble["catalog.json"] = 403
        failed = self.outcome(client, picking.press("Fetch more numbers"))
        assert "The numbers could not be fetched" in failed.text
        overture.trouble.clear()
        picking = self.outcome(client, failed.press("Try again"))
        assert (picking.names("picked"), picking.names("idle")) == (
            ["Adler-Apotheke"],
            ["Neue Apotheke"],
        )
        assert "+49 30 23125042 from Overture Maps" in picking.text
        assert "OpenStreetMap contributors (ODbL), Overture Maps Foundation" in picking.text
        assert not picking.offers("Fetch more numbers")

    def test_it_is_not_offered_for_a_list_or_where_every_number_is_known(self, client, overpass):
        assert not search(client).offers("Fetch more numbers")
        assert not on_the_map(client, overpass, *ONE_PHARMACY["elements"]).offers(
            "Fetch more numbers"
        )


def test_favourites_are_listed_with_their_current_number_and_can_be_removed(client, muster):
    assert "no favourites yet" in visit(client, "/favourites").text
    search(client).press("Favourite: Hanna").press("Change: Hanna").press(
        "Save", {"phone": "030 23125077"}
    )
    listed = visit(client, "/favourites")
    assert "Hanna +49 30 23125077" in listed.text
    assert "no favourites yet" in listed.press("Remove: Hanna").text
    assert muster.favourites.ids() == frozenset()


def test_a_favourite_that_has_only_an_id_gets_its_name_from_the_next_search(client, muster):
    muster.favourites.set(search(client).id_of("Gino"), True)
    assert "starred earlier" in visit(client, "/favourites").text
    search(client)
    assert "Gino" in visit(client, "/favourites").text


class TestThousandsOfCandidates:
    @pytest.fixture
    def picking(self, client):
        dial = ("30 23125", "69 90009")
        shops = [
            (
                f"Restaurant Beispiel {n}",
                f"+49 {dial[n // 1000]}{n % 1000:03}",
                "24/7" if n % 4 else EVENINGS,
                50.776 + n / 100_000,
                6.084,
            )
            for n in range(2000)
        ]
        return search(client, MEDICINE, "pharmacy", shops)

    def test_the_page_stays_small_even_with_all_ticked_and_plans_them_all(self, picking, muster):
        everyone = picking.press("All open")
        assert max(len(each.response.content) for each in (picking, everyone)) < 300_000
        assert "Ticked: 1,500" in everyone.text
        muster.picking.keep(everyone.key, [])
        everyone.press("Ring later: Restaurant Beispiel 1")
        picks = muster.picking.selection(everyone.key).picks
        assert (len(picks), picks[1]) == (1500, everyone.id_of("Restaurant Beispiel 1"))

    def test_any_of_them_can_be_found_and_ticked_without_javascript(self, picking, muster):
        more = picking.press("Show more")
        assert len(more.names("idle")) == len(picking.names("idle")) + 20
        found = more.press("Filter", {"filter": "beispiel 1999"})
        assert more.press("Continue", {"filter": "beispiel 1999"}).rows == found.rows
        assert found.names("idle") == ["Restaurant Beispiel 1999"]
        ticks = [found.id_of(name) for name in (*found.names("picked"), *found.names("idle"))]
        assert planned(muster, found, {"pick": ticks}) == [
            *picking.names("picked"),
            "Restaurant Beispiel 1999",
        ]


def test_a_call_at_opening_time_waits_for_the_phone_hours(client):
    picking = search(client).press("Change: Late").press("Save", {"phone_hours": "Mo 18.50-19 Uhr"})
    assert "You had ticked" not in picking.text
    assert "18:50" in picking.press("Ring when they open: Late").text


def test_a_typed_number_is_not_told_where_it_comes_from(client):
    typed = {"details.question": "Open?", "phone": "+49 30 23125001", "phone_is_business": "yes"}
    picking = visit(client, "/errands/ask").press("Find businesses", typed)
    assert (len(picking.rows), "Numbers are" in picking.text) == (1, False)

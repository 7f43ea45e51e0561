"""What the person picked survives whatever they do next, and a failed search says so."""

import json

import pytest

from muster.engine.runs import GateClosed
from tests.web.journey.test_picking import ONE_PHARMACY, pharmacy, planned
from tests.web.journey.visitor import MEDICINE, NAMES, ORDER, SHOPS, search, shop, visit

TWO = ["Hanna", "Bruno"]


def pick_two(picking):
    return picking.press("Continue", {"pick": [picking.id_of(name) for name in TWO]})


def test_picks_survive_moving_the_pin(client):
    picking = search(client)
    pick_two(picking)
    picking = visit(client, f"/pick/{picking.key}")
    moved = picking.press("Continue", {"action": "move", "near": "50.7790,6.0850"})
    assert moved.names("picked") == TWO


def test_picks_that_are_out_of_reach_are_named_and_nobody_is_ticked_in_their_place(client):
    far = ("Weit", "+49 30 23125050", "24/7", 50.80, 6.084)
    picking = search(client, shops=[*SHOPS, far])
    values = {"pick": [picking.id_of("Weit")], "radius_km": "1"}
    narrower = picking.press("Search again", values)
    assert (narrower.names("picked"), "You had ticked Weit" in narrower.text) == ([], True)
    assert narrower.press("Tick Muster’s suggestions").names("picked") == list(NAMES[:6])


def test_picks_survive_a_place_whose_label_differs_by_language(client, nominatim):
    def answer(label):
        address = {"country_code": "de"}
        nominatim.reply(
            [{"lat": "50.7753", "lon": "6.0839", "display_name": label, "address": address}]
        )

    answer("Aachen, Germany")
    picking = search(client, ORDER | {"near": "Aachen", "language": "en"})
    pick_two(picking)
    answer("Aachen, Deutschland")
    form = picking.follow("Change what you need")
    changed = form.press("Find businesses", {"language": "de"})
    assert ("Deutschland" in changed.text, changed.names("picked")) == (True, TWO)


@pytest.mark.parametrize("change", ["brief", "picks", "number", "plan"])
def test_a_confirmation_that_was_replaced_starts_nothing(client, muster, change):
    picking = search(client)
    token = picking.press("Continue").key
    if change == "brief":
        picking.follow("Change what you need").press("Find businesses", {"details.budget": "9"})
    elif change == "number":
        picking.press("Change: Alba").press("Save", {"phone": "030 23125099"})
    else:
        picking.press("The nearest five" if change == "picks" else "Continue")
    with pytest.raises(GateClosed):
        muster.start(token)


def test_looking_at_the_picks_again_leaves_the_confirmation_valid(client, muster):
    picking = search(client)
    token = picking.press("Continue").key
    picking.press("Deutsch")
    assert muster.start(token).plan.token == token


def test_a_changed_radius_is_searched_before_going_on(client, muster):
    far = ("Weit", "+49 30 23125050", "24/7", 50.83, 6.084)
    wider = search(client, shops=[shop(1, "Alba"), far]).press("Continue", {"radius_km": "10"})
    assert (wider.names("idle"), "You changed the distance" in wider.text) == (["Weit"], True)
    assert muster.planner.saved(wider.press("Continue").key).brief.radius_km == 10


@pytest.mark.parametrize("radius", ["3", "10"])
def test_a_search_that_fails_says_that_the_list_is_the_earlier_one(client, overpass, radius):
    overpass.reply(ONE_PHARMACY)
    picking = visit(client, "/errands/pharmacy").press("Find businesses", MEDICINE)
    overpass.reply(b"", 504)
    failed = picking.press("Search again", {"radius_km": radius})
    assert (failed.status, failed.names("picked"), failed["radius_km"]) == (503, ["Placebo"], "3")
    assert "The search did not work" in failed.text
    assert "the list from before" in failed.text


def test_searching_again_asks_the_service_again(client, overpass):
    overpass.reply(ONE_PHARMACY)
    picking = visit(client, "/errands/pharmacy").press("Find businesses", MEDICINE)
    overpass.reply({"elements": [*ONE_PHARMACY["elements"], pharmacy(2, "Neu")]})
    assert picking.press("Search again").names("idle") == ["Neu"]


def test_once_the_older_copy_is_accepted_no_step_waits_for_the_service(
    client, overpass, home, muster
):
    overpass.reply(ONE_PHARMACY)
    key = visit(client, "/errands/pharmacy").press("Find businesses", MEDICINE).key
    (cached,) = (home / "cache").glob("*.answer")
    saved = json.loads(cached.read_text())
    cached.write_text(json.dumps(saved | {"at": saved["at"] - 3 * 24 * 3600}))
    overpass.reply(b"", 504)
    offer = visit(client, f"/pick/{key}")
    asked = len(overpass.requests)
    assert planned(muster, offer.press("Use the older copy").press("Deutsch").press("English")) == [
        "Placebo"
    ]
    assert len(overpass.requests) == asked


def test_adding_a_business_twice_adds_one_and_claims_no_distance(client):
    asked = search(client).press("Add a missing business")
    for _ in range(2):
        picking = asked.press("Save", {"name": "Zia Nora", "phone": "030 23125098"})
    (row,) = (each for each in picking.rows if each["data-name"] == "Zia Nora")
    assert (row["data-state"], " m " in row["data-note"]) == ("picked", False)

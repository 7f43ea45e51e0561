"""The picking page without JavaScript: the list alone does everything."""

import json

import pytest

from tests.web.journey.visitor import MEDICINE, NAMES, SHOPS, search, shop, visit


def pharmacy(number, name, **tags):
    tags |= {"amenity": "pharmacy", "name": name, "phone": f"+49 30 2312500{number}"}
    return {"type": "node", "id": number, "lat": 50.776 + number / 1000, "lon": 6.084, "tags": tags}


ONE_PHARMACY = {"elements": [pharmacy(1, "Placebo", opening_hours="24/7")]}


def planned(muster, picking, values=None):
    plan = muster.planner.saved(picking.press("Continue", values).key)
    return [each.business.name for each in plan.candidates]


def test_the_first_few_are_ticked_and_the_excluded_say_why(client):
    picking = search(client)
    assert picking.names("picked") == list(NAMES[:6])
    assert picking.names("idle") == ["Gino", "Hanna", "Ida", "Jule"]
    excluded = (row for row in picking.rows if row["data-state"] == "excluded")
    assert {row["data-name"]: row["data-note"] for row in excluded} == {
        "Late": "It is closed at the moment.",
        "Mute": "No phone number is listed.",
    }


def test_the_plan_has_exactly_the_ticked_in_the_order_shown(client, muster):
    picking = search(client).press("Ring earlier: Carlo").press("Ring later: Alba")
    assert picking.focused["aria-label"] == "Ring later: Alba"
    picking = picking.press("Ring earlier: Carlo").press("Ring later: Fiore")
    assert picking.names("picked") == ["Carlo", "Alba", "Bruno", "Dante", "Elsa", "Fiore"]
    assert planned(muster, picking) == picking.names("picked")


def test_the_quick_choices(client):
    picking = search(client, shops=SHOPS[:8]).press("Ring earlier: Fiore")
    assert picking.press("The nearest five").names("picked") == list(NAMES[:5])
    assert picking.press("All open").names("picked")[4:] == ["Fiore", "Elsa", "Gino", "Hanna"]
    assert picking.press("None").names("picked") == []


def test_unknown_hours_are_listed_unticked_and_included_in_one_click(client, muster, overpass):
    silent = [pharmacy(2, "Ida"), pharmacy(3, "Jule")]
    overpass.reply({"elements": [*ONE_PHARMACY["elements"], *silent]})
    picking = visit(client, "/errands/pharmacy").press("Find businesses", MEDICINE)
    assert picking.names("idle") == picking.press("All open").names("idle") == ["Ida", "Jule"]
    assert planned(muster, picking.press("Include all 2")) == ["Placebo", "Ida", "Jule"]


def test_going_on_with_nobody_ticked_is_refused(client):
    picking = search(client).press("Continue", {"pick": []})
    assert (picking.status, list(picking.errors), picking.names("picked")) == (400, ["picks"], [])


def test_a_business_that_closed_while_the_page_was_open_is_named_and_not_planned(client, clock):
    picking = search(client, shops=[shop(1, "Lunch", "Mo-Su 11:00-13:00"), shop(2, "Bruno")])
    clock.skip(hours=2)
    refused = picking.press("Continue")
    assert "Lunch cannot be called now" in refused.errors["picks"]
    assert refused.names("picked") == ["Bruno"]


def test_a_time_that_passed_while_the_page_was_open_is_not_planned(client, clock):
    picking = visit(client, "/errands/table?demo=1").press("Find businesses")
    clock.skip(hours=32)
    refused = picking.press("Continue")
    assert (refused.status, "in the past" in refused.text) == (400, True)


def test_ticks_survive_a_change_of_language_of_radius_and_of_the_brief(client):
    picking = search(client)
    wanted = {"pick": [picking.id_of("Hanna"), picking.id_of("Bruno")], "filter": "nn"}
    german = picking.press("Deutsch", wanted)
    assert (german.names("picked"), german["filter"]) == (["Hanna", "Bruno"], "nn")
    wider = german.press("English").press("Search again", {"radius_km": "10"})
    assert (wider.names("picked"), wider["radius_km"]) == (["Hanna", "Bruno"], "10")
    dearer = wider.follow("Change what you need").press("Find businesses", {"details.budget": "50"})
    assert dearer.names("picked") == ["Hanna", "Bruno"]


def test_another_kind_of_business_gets_fresh_suggestions(client):
    picking = visit(client, "/errands/appointment?demo=1").press("Find businesses").press("None")
    form = picking.follow("Change what you need")
    assert form.press("Find businesses").names("picked") == []
    assert form.press("Find businesses", {"details.provider": "vet"}).names("picked")


def test_a_favourite_comes_first_next_time(client, muster):
    picking = search(client).press("Favourite: Hanna")
    assert picking.names("picked") == list(NAMES[:6])
    next_time = search(client)
    assert next_time.names("picked")[0] == "Hanna"
    next_time.press("Favourite: Hanna")
    assert muster.favourites.ids() == frozenset()


def test_a_missing_number_is_added_remembered_and_forgotten(client, clock):
    asked = search(client).press("Add a number: Mute")
    refused = asked.press("Save", {"phone": "123"})
    assert (list(refused.errors), refused.press("Deutsch")["phone"]) == (["phone"], "123")
    visit(client, "/?lang=en")
    assert refused.press("Save", {"phone": "030 23125099"}).names("picked")[-1] == "Mute"
    clock.skip(hours=1)
    next_time = search(client)
    assert "Mute" in next_time.names("idle")
    assert "Mute" in next_time.press("Change: Mute").press("Forget").names("excluded")


def test_a_missing_business_is_added_and_ticked(client, muster):
    asked = search(client).press("Add a missing business")
    picking = asked.press("Save", {"name": "Zia Nora", "phone": "030 23125098"})
    assert planned(muster, picking)[-1] == "Zia Nora"


def test_a_closed_business_is_rung_when_it_opens_only_once_confirmed(client, muster):
    confirming = search(client).press("Ring when they open: Late")
    assert "17:00" in confirming.text
    assert muster.archive.page() == []
    run = muster.run(confirming.press("Schedule the rehearsal").key)
    assert run.scheduled(muster.clock())
    assert [each.business.name for each in run.plan.candidates] == ["Late"]
    assert "Scheduled" in visit(client, "/").text


def test_an_empty_result_offers_a_wider_search(client, overpass):
    overpass.reply({"elements": []})
    picking = visit(client, "/errands/pharmacy").press("Find businesses", MEDICINE)
    assert "Nothing was found within 3 km" in picking.text
    overpass.reply(ONE_PHARMACY)
    assert picking.press("Search within 5 km").names("picked") == ["Placebo"]


def test_a_failed_search_keeps_the_brief(client):
    failed = visit(client, "/errands/pharmacy").press("Find businesses", MEDICINE)
    assert failed.status == 503
    assert failed.follow("Change what you need")["details.medication"] == "Ibuprofen"


def test_stale_map_data_is_offered_with_its_age_and_used_only_if_accepted(client, overpass, home):
    overpass.reply(ONE_PHARMACY)
    key = visit(client, "/errands/pharmacy").press("Find businesses", MEDICINE).key
    (cached,) = (home / "cache").glob("*.answer")
    saved = json.loads(cached.read_text())
    cached.write_text(json.dumps(saved | {"at": saved["at"] - 3 * 24 * 3600}))
    overpass.reply(b"", 504)
    offer = visit(client, f"/pick/{key}")
    assert (offer.rows, "3 days ago" in offer.text) == ([], True)
    picking = offer.press("Use the older copy")
    assert (picking.names("picked"), "come from a copy" in picking.text) == (["Placebo"], True)
    assert picking.press("Continue").offers("Start the rehearsal")


@pytest.mark.parametrize(
    "values",
    [
        {"action": "search", "radius_km": "1e999"},
        {"action": "wider:-1"},
        {"action": "move", "near": "95,6"},
        {"action": "wait:nobody"},
        {"pick": ["nobody", "\0"]},
    ],
)
def test_values_that_the_page_never_offered_are_refused_on_it(client, values):
    picking = search(client, shops=SHOPS[:2])
    refused = picking.press("Continue", values)
    assert (refused.status, len(refused.rows)) == (400, 2)


def test_the_confirmation_says_in_one_line_why_no_agent_can_ring(client):
    demo = visit(client, "/errands/delivery?demo=1").press("Find businesses").press("Continue")
    assert "demo town" in demo.text
    assert "ring by hand" not in demo.text
    assert "MUSTER_LIVE" not in demo.text + search(client).press("Continue").text


def test_the_demo_towns_numbers_are_not_said_to_come_from_openstreetmap(client):
    picking = visit(client, "/errands/delivery?demo=1").press("Find businesses")
    assert ("+49 30 23125" in picking.text, "from OpenStreetMap" in picking.text) == (True, False)

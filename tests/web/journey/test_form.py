"""The first page and the brief form, without JavaScript."""

import re

import pytest

from muster.engine import Muster
from muster.engine.briefs import Grant, Item
from muster.web import create_app
from tests.web.journey.visitor import CENTRE, MEDICINE, ORDER, SHOPS, as_csv, search, visit
from tests.web.support import Client

FIND = "Find businesses"


def drafted(muster, screen):
    return muster.drafts.get(screen.key).brief


def place(name, lat):
    return {"lat": str(lat), "lon": "8.1", "display_name": name, "address": {"country_code": "de"}}


def test_the_first_page_says_what_works_already_and_leads_to_the_set_up(client):
    first = visit(client, "/")
    assert "ring by hand" in first.text
    assert "MUSTER_LIVE" not in first.text
    assert first.follow("See what is set up").response.url.path == "/setup"


def test_a_mistake_in_an_errand_file_is_named_and_spoils_no_other_errand(client, home):
    (home / "errands").mkdir()
    (home / "errands/kennel.toml").write_text('title = "Kennel"')
    first = visit(client, "/")
    assert "kennel.toml" in first.text
    assert first.follow("Get food delivered").status == 200
    broken = visit(client, "/errands/kennel")
    assert (broken.status, "kennel.toml" in broken.text) == (404, True)


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_example_comes_through_its_form_unchanged(client, muster, language):
    for errand in muster.errands.load()[0].values():
        form = visit(client, f"/errands/{errand.id}?demo=1&lang={language}")
        picking = form.press({"de": "Betriebe suchen", "en": FIND}[language])
        assert drafted(muster, picking) == muster.brief(muster.errands.example(errand, language))


def test_faults_are_listed_in_the_forms_order_repeated_beside_it_and_nothing_is_lost(client):
    typed = ORDER | {"details.budget": "abc", "callback": "12", "details.items.0.name": "0 x Pizza"}
    form = visit(client, "/errands/delivery").press(FIND, typed)
    assert form.status == 400
    assert list(form.errors) == ["details.items.0.name", "details.budget", "callback"]
    assert all(form.text.count(wording) == 2 for wording in form.errors.values())
    assert {name: form[name] for name in typed} == typed


@pytest.mark.parametrize("errand", ["delivery", "table", "pharmacy", "change", "ask"])
def test_every_fault_of_an_empty_form_leads_to_a_control(client, errand):
    form = visit(client, f"/errands/{errand}").press(FIND)
    assert form.errors
    assert {f"field-{name}" for name in form.errors} <= {each.get("id") for each in form.controls}
    assert form.text.count("Error:") == len(form.errors) + 1  # The title has one too.


def test_a_past_date_is_refused(client):
    form = visit(client, "/errands/table?demo=1").press(FIND, {"details.when": "2020-01-01T19:00"})
    assert "in the past" in form.errors["details.when"]


@pytest.mark.parametrize(("near", "number"), [(CENTRE, "112"), ("51.5863,-2.9952", "999")])
@pytest.mark.parametrize("radius", ["3", "not a radius"])
def test_an_emergency_is_met_with_the_local_number(client, near, number, radius):
    typed = {"details.medication": "my husband has chest pains", "near": near, "radius_km": radius}
    form = visit(client, "/errands/pharmacy").press(FIND, typed)
    assert f"tel:{number}" in [link["href"] for link in form.links]
    assert form["details.medication"] == typed["details.medication"]


def test_the_warning_can_be_passed_but_only_for_what_was_typed_then(client):
    worry = {"details.medication": "my husband has chest pains"}
    form = visit(client, "/errands/pharmacy?demo=1").press(FIND, worry)
    assert form.press(FIND).offers("Nobody is in danger")
    assert form.press("Nobody is in danger").names("picked")
    passed = form.press("Nobody is in danger", {"radius_km": "x"})
    assert not passed.offers("Nobody is in danger")
    worse = {"details.strength": "he is not breathing", "radius_km": "3"}
    assert passed.press(FIND, worse).offers("Nobody is in danger")


def test_a_health_errand_always_shows_the_local_number(client):
    shown = {
        name: "call 112" in visit(client, f"/errands/{name}?demo=1").text
        for name in ("pharmacy", "practice", "ask", "delivery")
    }
    assert shown == {"pharmacy": True, "practice": True, "ask": False, "delivery": False}


def test_the_emergency_number_is_the_places_and_never_the_browsers(client):
    client.headers["Accept-Language"] = "en-US"
    form = visit(client, "/errands/pharmacy")
    assert "911" not in form.text
    assert "999" in form.press(FIND, {"near": "51.5863,-2.9952"}).text
    search(client, MEDICINE, "pharmacy")
    at_home = visit(client, "/errands/pharmacy")
    assert "call 112" in at_home.text
    lost = at_home.press(FIND, {"details.medication": "he has chest pains", "near": "Nowhere"})
    assert (lost.offers("Nobody is in danger"), "tel:" in lost.response.text) == (True, False)


def test_a_number_abroad_is_rung_by_its_own_clock_and_in_its_language(client, muster):
    search(client)
    typed = {"details.question": "Open?", "phone": "+1 415 555 0101", "phone_is_business": "yes"}
    form = visit(client, "/errands/ask")
    picking = form.press(FIND, typed)
    (candidate,) = muster.picking.selection(picking.key).found.candidates
    assert (form["near"], candidate.zone) == (CENTRE, "America/Los_Angeles")
    assert (picking.names("picked"), drafted(muster, picking).language) == ([], "en")


@pytest.mark.parametrize(
    ("errand", "typed", "title"),
    [
        ("quote", {"details.job": "New tap"}, "New tap"),
        ("practice", {}, "A place as a new patient"),
        (
            "appointment",
            {"details.concern": "Check-up", "details.last_day": "tomorrow"},
            "Check-up",
        ),
    ],
)
def test_a_list_needs_no_trade_and_the_map_does(client, muster, errand, typed, title):
    typed = typed | {name: ORDER[name] for name in ("near", "name", "callback")}
    assert len(visit(client, f"/errands/{errand}").press(FIND, typed).errors) == 1
    picking = search(client, typed, errand)
    assert (title in picking.text, "()" in picking.text) == (True, False)
    assert muster.finish(muster.start(picking.press("Continue").key).id).calls


def test_the_trade_is_marked_optional_where_the_server_searches_a_list(client, settings, tmp_path):
    (shops := tmp_path / "shops.csv").write_bytes(as_csv(SHOPS))
    label = re.compile(r'<label for="field-details.trade">.*?</label>')
    with Muster(settings, list=shops) as listing, Client(create_app(listing, work=False)) as other:
        labels = [label.search(each.get("/errands/quote").text)[0] for each in (client, other)]
    assert ["(optional)" in each for each in labels] == [False, True]


def test_no_limit_of_an_errand_is_folded_away_and_a_fold_names_what_it_holds(client, muster):
    for errand in muster.errands.load()[0].values():
        deciding = {n for q in errand.questions for n in (q.at_most, q.at_least, q.needs) if n}
        folded = {each.name for each in errand.fields if each.folded and not each.each}
        assert folded & (deciding | {"insurance"}) == set(), errand.id
    assert (
        "Note for the driver · Further tries · Radius · Language"
        in visit(client, "/errands/delivery").text
    )


def test_the_confirmation_says_that_ones_words_are_not_translated(client):
    plans = (search(client, ORDER | {"language": each}).press("Continue") for each in ("de", "en"))
    assert ["not translated" in each.text for each in plans] == [True, False]


def test_what_looks_like_a_phone_number_is_pointed_out_once_and_kept(client, muster):
    note = {"details.note": "ring 0171 3920013 at the gate"}
    form = visit(client, "/errands/delivery?demo=1").press(FIND, note)
    assert "looks like a phone number" in form.text
    picking = form.press("Keep it and carry on")
    assert drafted(muster, picking).details["note"] == note["details.note"]
    assert picking.follow("Change what you need").press(FIND).names("picked")


def test_a_typed_number_has_to_be_vouched_for(client, muster):
    typed = {"details.question": "Is it ready?", "phone": "+49 30 23125001"}
    form = visit(client, "/errands/ask").press(FIND, typed)
    assert list(form.errors) == ["phone_is_business"]
    brief = drafted(muster, form.press(FIND, {"phone_is_business": "yes"}))
    assert (brief.phone, brief.phone_is_business, brief.near) == ("+493023125001", True, "")


def test_a_favourite_is_asked_by_its_number(client, muster):
    found = muster.find(muster.brief(muster.errands.example(muster.errands.get("part"), "en")))
    shop = found.candidates[1]
    muster.favourites.set(shop.business.id, True, shop)
    question = {"details.question": "Is it ready?"}
    linked = visit(client, f"/errands/ask?favourite={shop.business.id}").press(FIND, question)
    chosen = visit(client, "/errands/ask?demo=1").press(FIND, {"favourite": shop.business.id})
    assert linked.names("picked") == chosen.names("picked") == [shop.business.name]


def test_rows_are_added_and_an_emptied_one_leaves_no_gap(client, muster):
    form = visit(client, "/errands/pharmacy?demo=1").press("Add a medicine")
    assert form.focused["name"] == "details.medication_2"
    form = form.press("Add a medicine")
    wrong = form.press(FIND, {"details.strength_2": "5 mg"})
    assert list(wrong.errors) == ["details.medication_2"]
    picking = form.press(FIND, {"details.medication_3": "Insulin"})
    assert drafted(muster, picking).details["medication_2"] == "Insulin"


def test_who_is_calling_and_how_long_to_keep_trying_reach_the_brief(client, muster):
    typed = {"on_behalf_of": "Haus Sonne", "facts": "Customer: 4711", "keep_trying_days": "7"}
    typed |= {"street": "Ring", "radius_km": "2", "radius_unit": "mi"}
    picking = visit(client, "/errands/delivery?demo=1").press(FIND, typed)
    brief = drafted(muster, picking)
    assert (brief.on_behalf_of, brief.facts) == ("Haus Sonne", {"Customer": "4711"})
    assert (brief.keep_trying_days, brief.street, brief.radius_km) == (7, "Ring", 3.22)
    assert drafted(muster, picking.follow("Change what you need").press(FIND)) == brief


def test_a_pasted_list_is_read(client):
    pasted = {"pasted": "Alba 030 23125001\nBruno 030 23125002"}
    picking = visit(client, "/errands/pharmacy").press(FIND, MEDICINE | pasted)
    assert [row["data-name"] for row in picking.rows] == ["Alba", "Bruno"]


def test_changing_a_saved_brief_saves_it(client, muster):
    example = muster.errands.example(muster.errands.get("table"), "en")
    key = muster.saved_briefs.save("Stammtisch", muster.brief(example))
    form = visit(client, f"/errands/table?saved={key}")
    assert list(form.press("Save the changes", {"saved_name": " "}).errors) == ["saved_name"]
    form.press("Save the changes", {"details.party": "6", "saved_name": "Skat"})
    (saved,) = muster.saved_briefs.all().values()
    assert (saved.name, saved.brief.details["party"]) == ("Skat", "6")


def test_a_repeat_with_or_without_changes_stays_by_hand(client, muster):
    brief = drafted(muster, search(client))
    run = muster.start(muster.plan(brief, by_hand=True).token)
    changed = visit(client, f"/errands/delivery?repeat={run.id}&focus=details.budget")
    picking = changed.press("Add another item").press(FIND, {"details.budget": "40"})
    repeated = client.post("/again", data={"run": run.id, "csrf": changed["csrf"]})
    for key in (picking.key, repeated.url.path.rpartition("/")[2]):
        assert muster.drafts.get(key).mode == "by_hand"


def test_a_delivery_address_is_also_where_muster_looks(client, muster, nominatim, overpass):
    nominatim.reply([place("Testweg 1, Neustadt", 49.3)])
    overpass.reply({"elements": []})
    picking = visit(client, "/errands/delivery").press(FIND, ORDER | {"near": ""})
    assert drafted(muster, picking).place.lat == 49.3
    assert nominatim.requests[0].fields["q"] == ORDER["details.address"]
    assert picking.follow("Change what you need")["near"] == ""


@pytest.mark.parametrize("address", ["Zimmer 214, Theaterstr. 41", "Theaterstr 41 Klingel Müller"])
def test_the_street_that_is_told_first_is_the_geocoders(
    client, muster, nominatim, overpass, address
):
    found = place("Theaterstraße 41, Aachen", 50.77)
    found["address"] |= {"road": "Theaterstraße", "house_number": "41"}
    nominatim.reply([found])
    overpass.reply({"elements": []})
    typed = ORDER | {"near": "", "details.address": address}
    brief = drafted(muster, visit(client, "/errands/delivery").press(FIND, typed))
    assert brief.told_street(address) == "Theaterstraße"
    assert brief.told_street("Alte Theaterstraßenbrücke 1") is None


def test_an_address_that_is_not_found_stays_and_coordinates_say_where_to_look(
    client, muster, nominatim, overpass
):
    nominatim.reply([])
    overpass.reply({"elements": []})
    form = visit(client, "/errands/delivery").press(FIND, ORDER | {"near": ""})
    assert "Testweg 1" in form.errors["near"]
    brief = drafted(muster, form.press(FIND, {"near": CENTRE}))
    assert (brief.near, brief.details["address"]) == (CENTRE, ORDER["details.address"])


def test_coordinates_typed_as_the_address_place_the_search_and_are_told_to_no_driver(client):
    typed = ORDER | {"near": "", "details.address": CENTRE}
    form = visit(client, "/errands/delivery").press(FIND, typed)
    assert (list(form.errors), form["near"]) == (["details.address"], CENTRE)


def test_an_unreachable_geocoder_loses_nothing(client):
    form = visit(client, "/errands/pharmacy").press(FIND, MEDICINE | {"near": "Testweg 1"})
    assert (form.status, list(form.errors)) == (503, ["near"])
    assert (form["details.medication"], form["near"]) == ("Ibuprofen", "Testweg 1")


def test_an_ambiguous_place_is_asked_about_once(client, muster, nominatim, overpass):
    nominatim.reply([place("Neustadt, Pfalz", 49.3), place("Neustadt, Holstein", 54.1)])
    overpass.reply({"elements": []})
    typed = MEDICINE | {"near": "Neustadt", "language": "en"}
    form = visit(client, "/errands/pharmacy").press(FIND, typed)
    assert "Neustadt, Holstein" in form.press("Deutsch").press("English").text
    picking = form.press(FIND, {"place": "54.10000,8.10000"})
    assert drafted(muster, picking).place.label == "Neustadt, Holstein"
    next_time = visit(client, "/errands/pharmacy").press(FIND, typed)
    assert drafted(muster, next_time).place.label == "Neustadt, Holstein"


def test_name_address_and_number_are_remembered_but_not_the_demos(client):
    search(client)
    visit(client, "/errands/delivery?demo=1").press(FIND)
    form = visit(client, "/errands/delivery")
    assert (form["name"], form["callback"]) == ("Erika Beispiel", "+49 171 3920012")
    assert (form["details.address"], form["details.budget"]) == ("Testweg 1, Aachen", "")
    assert visit(client, "/errands/pharmacy")["near"] == CENTRE


def test_an_order_chain_is_built_item_by_item(client, muster):
    form = visit(client, "/errands/delivery?demo=1").press("Add another item")
    assert form.focused["name"] == "details.items.1.name"
    second = {"name": "Tiramisu", "replacements": "Panna cotta, Eis", "if_missing": "skip"}
    picking = form.press(FIND, {f"details.items.1.{key}": each for key, each in second.items()})
    wanted = Item("Tiramisu", 1, ("Panna cotta", "Eis"), if_missing="skip")
    assert drafted(muster, picking).details["items"][1] == wanted
    changed = picking.follow("Change what you need").press(FIND, {"details.items.0.name": ""})
    assert drafted(muster, changed).details["items"] == (wanted,)


def test_concessions_are_granted_in_the_order_shown_and_only_if_filled_in(client, muster):
    form = visit(client, "/errands/table?demo=1").press("Offer this earlier")
    picking = form.press(FIND)
    assert drafted(muster, picking).concessions == (Grant("indoors"), Grant("other_time", "30"))
    picking = form.press(FIND, {"concessions.indoors": "", "concessions.other_time": ""})
    assert drafted(muster, picking).concessions == ()


def test_switching_language_keeps_unsent_typing_and_an_upload(client):
    upload = {"list": ("shops.csv", as_csv(SHOPS))}
    form = visit(client, "/errands/delivery").press(
        "Deutsch", {"details.budget": "3"}, files=upload
    )
    assert (form.status, form.errors, form["details.budget"]) == (200, {}, "3")
    assert "Liste mit 12 Betrieben" in form.text
    assert "Liste mit 12" not in form.press("Stattdessen die Betriebe").text


def test_amounts_are_written_as_the_reader_writes_them(client):
    assert visit(client, "/errands/delivery?demo=1&lang=de")["details.budget"] == "30,00"
    assert visit(client, "/errands/delivery?demo=1&lang=en")["details.budget"] == "30.00"


def test_a_list_saved_by_a_german_spreadsheet_is_read(client):
    saved = "Name;Telefon;Öffnungszeiten\r\nBäckerei Süß;030 23125001;24/7\r\n".encode("cp1252")
    picking = visit(client, "/errands/pharmacy").press(
        FIND, MEDICINE, files={"list": ("l.csv", saved)}
    )
    assert picking.names("picked") == ["Bäckerei Süß"]


def test_a_file_that_is_no_list_is_refused_beside_its_control(client):
    photo = {"list": ("cat.png", b"\x89PNG\r\n\x1a\n\0\0")}
    form = visit(client, "/errands/pharmacy").press(FIND, MEDICINE, files=photo)
    assert (list(form.errors), form["details.medication"]) == (["list"], "Ibuprofen")


def test_a_list_that_was_deleted_meanwhile_is_asked_for_again(client, muster):
    form = search(client).follow("Change what you need")
    muster.personal_data.delete_everything()
    refused = form.press(FIND)
    assert (list(refused.errors), refused["source"], refused["details.budget"]) == (
        ["list"],
        "",
        "30.00",
    )


def test_a_past_errand_is_repeated_in_three_clicks(client, muster):
    first = muster.finish(search(client).press("Continue").press("Start the rehearsal").key)
    second = visit(client, "/").press("Repeat").press("Continue").press("Start the rehearsal")
    assert second.key != first.id
    assert muster.run(second.key).plan.brief == first.plan.brief


def test_repeating_a_brief_whose_day_has_passed_asks_for_a_new_one(client, muster, clock):
    example = muster.errands.example(muster.errands.get("table"), "en")
    muster.saved_briefs.save("Stammtisch", muster.brief(example))
    clock.skip(days=3)
    form = visit(client, "/").press("Stammtisch")
    assert (list(form.errors), form["details.party"]) == (["details.when"], "4")
    assert form.press(FIND, {"details.when": "2027-03-05T19:00"}).names("picked")


@pytest.mark.parametrize(
    "url",
    [
        "/errands/table?draft=gone",
        "/errands/table?saved=gone",
        "/errands/table?repeat=gone",
        "/errands/%00",
        "/pick/gone",
        "/pick/%00",
        "/pick/gone/business",
    ],
)
def test_what_is_gone_is_said_to_be(client, url):
    assert visit(client, url).status == 404

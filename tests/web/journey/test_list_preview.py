"""Bringing one's own list, and changing how it is read."""

import pytest

from muster.engine.briefs import with_columns
from tests.discovery.lists.support import xlsx
from tests.web.journey.visitor import CENTRE, MEDICINE, fill, row, submit, visit

CONTACTS = "Firma;Telefon (privat);Fax;Telefon\nAdler;030 23125901;030 23125801;030 23125001\n"


def upload(client, data, name="liste.csv"):
    form = visit(client, "/errands/pharmacy")
    return form.press("Find businesses", MEDICINE, files={"list": (name, data)})


def numbers(muster, picking):
    plan = muster.planner.saved(picking.press("Continue").key)
    return [each.phone for each in plan.candidates]


def test_the_picking_page_says_which_columns_were_used_and_the_preview_changes_them(client, muster):
    picking = upload(client, CONTACTS.encode())
    assert "Passed over: “Telefon (privat)” and “Fax”." in picking.text
    assert numbers(muster, picking) == ["+493023125001"]
    preview = picking.press("Check the columns")
    assert "A fax is never rung." in preview.text
    changed = preview.press("Show the result", {"role.1": "phone", "role.3": "unused"})
    assert "Adler +49 30 23125901" in changed.text
    assert numbers(muster, changed.press("Use the list like this")) == ["+493023125901"]


def test_a_fax_is_not_rung_whatever_is_sent(client):
    preview = upload(client, CONTACTS.encode()).press("Check the columns")
    refused = preview.press("Use the list like this", {"role.2": "phone", "role.3": "unused"})
    assert refused.response.url.path.endswith("/list")
    assert "+49 30 23125801" not in refused.text


def test_a_list_with_unknown_headings_leads_to_the_preview_and_keeps_the_brief(client, muster):
    preview = upload(client, b"Wer;Draht\nAdler;030 23125001\n")
    assert "Choose a column for each" in preview.text
    picking = preview.press("Use the list like this", {"role.0": "name", "role.1": "phone"})
    assert picking.names("picked") == ["Adler"]
    assert picking.follow("Change what you need")["details.medication"] == "Ibuprofen"


def test_another_sheet_is_shown_before_it_is_used(client):
    north, south = ([["Name", "Tel"], [name, "030 23125001"]] for name in ("Adler", "Bären"))
    data = xlsx(Nord=north, Süd=[["Nr", *south[0]], [1, *south[1]]])
    preview = upload(client, data, "liste.xlsx").press("Check the columns")
    other = preview.press("Use the list like this", {"sheet": "Süd"})
    assert other["sheet"] == "Süd"
    assert other.press("Use the list like this").names("picked") == ["Bären"]


def test_the_encoding_can_be_chosen(client):
    picking = upload(client, "Name;Telefon\nАптека;030 23125001".encode("cp1251"))
    preview = picking.press("Check the columns")
    assert preview.press("Use the list like this", {"encoding": "cp1251"}).names("picked") == [
        "Аптека"
    ]


def test_the_file_with_its_private_numbers_is_dropped_after_two_days(client, muster, clock):
    source = muster.drafts.get(upload(client, CONTACTS.encode()).key).brief.source
    clock.skip(days=3)
    with muster.ledger.writing() as tx:
        tx.sweep(clock())
    picking = visit(client, "/errands/pharmacy").press(
        "Find businesses", MEDICINE | {"source": source}
    )
    assert "Upload it again" in picking.press("Check the columns").text
    assert [each.name for each in muster.lists.get(source).businesses] == ["Adler"]


@pytest.mark.parametrize(
    "rows",
    [
        "Wer;Draht;Notiz\nOhne;;neu\nAdler;030 23125001;alt\n",
        "Wer;Draht\nAdler;49 30 23125001\n",
        "Lieferanten;Stand Mai;\nWer;Draht;Notiz\nAdler;030 23125001;alt\n",
    ],
)
def test_the_preview_opens_for_unknown_headings_whatever_the_first_row_holds(client, rows):
    preview = upload(client, rows.encode())
    assert ("Choose a column for each" in preview.text, "Draht" in preview.text) == (True, True)
    picking = preview.press("Use the list like this", {"role.0": "name", "role.1": "phone"})
    assert "Adler" in [row["data-name"] for row in picking.rows]


def test_a_role_is_taken_from_the_column_that_had_it_and_can_be_given_back(client, muster):
    data = b"Firma;Filiale;Telefon;Telefon privat\nAdler;Nord;030 23125001;030 23125901\n"
    preview = upload(client, data).press("Check the columns")
    taken = preview.press("Show the result", {"role.1": "name", "role.3": "phone"})
    assert [taken[f"role.{index}"] for index in range(4)] == ["own", "name", "unused", "phone"]
    assert "Nord +49 30 23125901" in taken.text
    back = taken.press("Show the result", {"role.0": "name", "role.2": "phone"})
    assert [back[f"role.{index}"] for index in range(4)] == ["name", "own", "phone", "phone"]


def test_a_bad_row_is_left_out_only_when_the_person_says_so(client):
    data = b"name,phone\nAdler,030 23125001\nBaer, Ltd,030 23125002\n,030 23125003\n"
    preview = upload(client, data).press("Use the list like this")
    assert ("Line 3" in preview.text, "Line 4" in preview.text) == (True, True)
    picking = preview.press("Use the list like this", {"skip": "yes"})
    assert (picking.names("picked"), "2 rows could not" in picking.text) == (["Adler"], True)


@pytest.mark.parametrize("change", [{"role.1": "name"}, {"role.3": "phone"}])
def test_a_corrected_number_outlasts_a_change_of_columns(client, muster, change):
    data = b"Firma;Filiale;Telefon;Telefon privat\nAdler;Nord;030 23125001;030 23125901\n"
    picking = upload(client, data)
    number = visit(client, f"/pick/{picking.key}/number?business={picking.id_of('Adler')}")
    preview = number.press("Save", {"phone": "030 23125099"}).press("Check the columns")
    changed = preview.press("Show the result", change)
    assert all("+49 30 23125099 corrected by you" in each.text for each in (preview, changed))
    assert numbers(muster, changed.press("Use the list like this")) == ["+493023125099"]


def ask(client, question, rows="Name;Telefon;Artikel;Farbe\nAdler;030 23125001;Tinte;blau\n"):
    typed = {"details.question": question, "near": CENTRE, "pasted": rows}
    return visit(client, "/errands/ask").press("Find businesses", typed)


def test_a_business_added_to_a_list_brings_the_cells_that_are_spoken(client, muster):
    adding = ask(client, "Haben Sie {artikel}?").press("Add a missing business")
    refused = adding.press("Save", {"name": "Baer", "phone": "030 23125002"})
    assert (list(refused.errors), refused["name"]) == (["cell.Artikel"], "Baer")
    picking = refused.press("Save", {"cell.Artikel": "Papier"})
    plan = muster.planner.saved(picking.press("Continue").key)
    asked = [with_columns(plan.brief, e.business).details["question"] for e in plan.candidates]
    assert asked == ["Haben Sie Tinte?", "Haben Sie Papier?"]
    assert "Baer" in ask(client, "Haben Sie offen?").text
    assert "Baer" not in ask(client, "Haben Sie {Farbe}?").text


def test_a_business_added_to_a_list_is_in_no_other_list_and_not_on_the_map(client, overpass):
    adding = upload(client, CONTACTS.encode()).press("Add a missing business")
    assert "Baer" in adding.press("Save", {"name": "Baer", "phone": "030 23125002"}).names("picked")
    overpass.reply({"elements": []})
    on_the_map = visit(client, "/errands/pharmacy").press("Find businesses", MEDICINE)
    assert on_the_map.rows == []
    on_the_map.press("Add a missing").press("Save", {"name": "Dachs", "phone": "030 23125004"})
    assert upload(client, b"Name;Tel\nCarl;030 23125003").names("picked") == ["Carl"]
    for near, found in ((CENTRE, True), ("52.52,13.40", False)):
        again = visit(client, "/errands/pharmacy").press(
            "Find businesses", MEDICINE | {"near": near}
        )
        assert ("Dachs" in again.text) is found


def test_a_wide_list_leaves_its_first_picks_on_a_phones_first_screen(open_page):
    headings = "Firma;Ansprechpartner;Telefon;Mobil;Fax;Straße;PLZ;Ort;Artikel;Kundennummer;Notiz"
    rows = (
        f"F{n};M;030 2312500{n};0171 392000{n};030 2312510{n};Weg;52062;A;B;C;D" for n in "12345"
    )
    data = "\n".join((headings, *rows)).encode()
    page = open_page("de", 390)
    page.goto("/errands/pharmacy")
    fill(page, MEDICINE)
    page.set_input_files("[name=list]", {"name": "a.csv", "mimeType": "text/csv", "buffer": data})
    submit(page, ".submit button", "**/pick/*")
    last = row(page, "F5").bounding_box()
    assert last["y"] + last["height"] <= page.locator(".onward").bounding_box()["y"]


def test_what_holds_for_every_row_of_a_list_is_said_once(client):
    picking = upload(client, b"name,phone\nAdler,030 23125001\nBiber,030 23125002")
    assert picking.text.count("No opening hours are known") == 1
    assert "hours unknown" not in picking.text
    assert picking.text.count("Numbers ") == 1


def test_a_list_without_headings_is_not_told_of_any(client):
    picking = upload(client, b"Adler 030 23125001\nBiber 030 23125002", "pasted.txt")
    assert picking.names("picked") == ["Adler", "Biber"]
    assert not {"“Phone”", "“Name”"} & set(picking.text.replace(".", " ").split())

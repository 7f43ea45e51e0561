"""Bringing one's own list, and changing how it is read."""

from tests.discovery.lists.support import xlsx
from tests.web.journey.visitor import MEDICINE, visit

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
    assert "needs a row of headings" in preview.text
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

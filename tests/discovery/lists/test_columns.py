import pytest

from muster.discovery.sources.lists import Role, inspect_list, own_column, own_columns, read_list
from muster.locales import BadInput
from tests.discovery.lists.support import rung, summary


@pytest.mark.parametrize(
    ("file", "right"),
    [
        ("outlook-de.csv", [("Adler-Apotheke", "001"), ("Bären-Apotheke", "002")]),
        ("private-first.csv", [("Adler-Apotheke", "001")]),
        ("google.csv", [("Adler-Apotheke", "001")]),
        ("two-phone.csv", [("Adler", "001")]),
        ("firma-name.csv", [("Hans Meier", "001"), ("Adler", "002")]),
        ("contacts.vcf", [("Adler-Apotheke", "001")]),
        ("excel-mac.csv", [("Bären-Apotheke", "001")]),
        ("../contacts/android-label.vcf", [("Radladen Tau", "104"), ("Radladen Wolke", "103")]),
        ("../contacts/apple-label.vcf", [("Praxis Reif", "105"), ("Praxis Tau", "106")]),
        ("../contacts/outlook-company-line.vcf", [("Nebel GmbH", "101")]),
        ("../contacts/invisible-in-number.csv", [("Nebel Apotheke", "111")]),
    ],
)
def test_the_shared_cases_ring_the_business(shared, file, right):
    assert rung((shared / "cases/lists" / file).read_bytes()) == right


@pytest.mark.parametrize("file", ["excel-mac.csv", "hours-heading.csv"])
def test_the_shared_cases_keep_their_hours(shared, file):
    (only,) = read_list((shared / "cases/lists" / file).read_bytes(), file)
    assert only.tags["opening_hours"] == "Mo-Fr 08:00-09:00"


def test_the_shared_case_with_an_open_quotation_mark_is_refused_by_its_line(shared):
    with pytest.raises(BadInput, match="quotation mark in line 2"):
        read_list((shared / "cases/lists/open-quote.csv").read_bytes(), "list")


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ("Telefon (privat)", "Telefon"),
        ("Privatnummer", "Geschäftstelefon"),
        ("Tel. privat", "Tel. dienstl."),
        ("Privat", "Geschäftlich"),
        ("Home Phone", "Business Phone"),
        ("Personal mobile", "Mobile"),
        ("Telefon", "Telefon Praxis"),
        ("Mobiltelefon", "Festnetz"),
        ("Handy", "Telefon 2"),
        ("Telefax", "Handynummer"),
        ("Fax geschäftlich", "Tel./Fax"),
        ("Business Fax", "Company Main Phone"),
        ("Assistant's Phone", "Primary Phone"),
        ("Telefon Kunde", "Rufnummer"),
        ("Fax-Nr.", "Telefon Lager"),
    ],
)
def test_the_better_number_is_rung_wherever_its_column_stands(worse, better):
    assert rung(f"Name;{worse};{better}\nA;030 23125999;030 23125001") == [("A", "001")]
    assert rung(f"Name;{better};{worse}\nA;030 23125001;030 23125999") == [("A", "001")]


BOOK = """Firma;Telefon privat;Fax;Telefon;Mobil;Kundennr.;Artikel
A;030 23125901;030 23125801;030 23125001;;K-17;Bremsscheibe 34116792217
B;030 23125902;030 23125802;;0171 3920002;K-18;
C;030 23125903;;;;K-19;Filter
D;;030 23125804;;;K-20;Filter
"""


def test_an_empty_cell_falls_back_to_a_mobile_and_never_to_a_private_number_or_a_fax():
    assert rung(BOOK) == [("A", "001"), ("B", "002"), ("C", None), ("D", None)]


def test_a_private_number_is_stored_nowhere():
    assert "231259" not in repr(read_list(BOOK.encode(), "list"))


def test_the_reading_says_what_was_used_and_passed_over():
    said = summary(BOOK)
    assert "Numbers come from “Telefon” and “Mobil”." in said
    assert "Passed over: “Telefon privat” and “Fax”." in said
    assert "export: “Kundennr.” and “Artikel”." in said
    assert "line 4 has a number only in a column that was passed over" in said


def test_the_person_may_choose_a_private_number_but_no_fax():
    roles = {1: Role.PHONE, 2: Role.PHONE, 3: Role.UNUSED}
    assert rung(BOOK, roles=roles) == [("A", "901"), ("B", "002"), ("C", "903"), ("D", None)]


def test_unknown_headings_are_shown_so_that_the_person_can_say_what_they_mean():
    text = "Wer;Draht\nAdler;030 23125001\n"
    reading = inspect_list(text.encode(), "list")
    assert reading.problem.key == "lists.no_header"
    assert [each.samples for each in reading.columns] == [("Adler",), ("030 23125001",)]
    assert rung(text, roles={0: Role.NAME, 1: Role.PHONE}) == [("Adler", "001")]


def test_further_columns_stay_with_each_business():
    first, second, *_ = read_list(BOOK.encode(), "list")
    assert own_columns(first) == {"Kundennr.": "K-17", "Artikel": "Bremsscheibe 34116792217"}
    assert (own_column(second, "kundennr"), own_column(second, "ARTIKEL")) == ("K-18", "")
    assert own_column(second, "Farbe") is None


def test_headings_that_only_look_like_a_number_are_further_columns():
    text = "Name;Tel;Artikel;Beruf;Telefonnotiz;Immobilie;Artikel\nA;030 23125001;1;b;c;d;2"
    assert list(own_columns(read_list(text.encode(), "list")[0]).values()) == list("1bcd2")


def test_a_further_column_cannot_pose_as_a_tag():
    (only,) = read_list(b"name,phone,muster:demo,delivery\nA,030 23125001,yes,no", "list")
    assert not only.fictional
    assert "delivery" not in only.tags


@pytest.mark.parametrize("heading", ["Geschäftszeiten", "Business hours", "Sprechstunden (Mo-Fr)"])
def test_hours_are_found_under_their_usual_headings(heading):
    (only,) = read_list(f"Name;Tel.;{heading}\nA;030 23125001;24/7".encode(), "list")
    assert only.tags["opening_hours"] == "24/7"

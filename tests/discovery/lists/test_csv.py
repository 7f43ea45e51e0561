from dataclasses import replace

import pytest

from muster.discovery import (
    MAX_LIST_BYTES,
    BusinessList,
    decode_text,
    demo_town,
    describe_exclusion,
    read_list,
    screen,
)
from muster.locales import BadInput
from tests.discovery.support import AACHEN, FOOD, NOON, at, english, german

CLEAN = """name,phone,opening_hours,lat,lon,address
Bäckerei Süß,030 23125001,"Mo-Fr 09:00-18:00; Sa,Su off",50.7753,6.0839,"Weg 1, Ort"
Café „Zwei“,+49 30 23125002,,,,
"""
GERMAN = """Meine Liste;;;;;
Stand: März;;;;;
;;;;;
Name;Telefon-Nr.;Öffnungszeiten;Breitengrad;Längengrad;Adresse

Bäckerei Süß ; '030 23125001;"Mo-Fr 09:00-18:00; Sa,Su off";50,7753;6,0839;Weg 1, Ort
;;;;;
Name;Telefon-Nr.;Öffnungszeiten;Breitengrad;Längengrad;Adresse
Café „Zwei“;="+49 30 23125002";-
"""


def read(text):
    return read_list(text.encode(), "list.csv")


def screened(text, now=NOON, search=FOOD):
    listing = BusinessList(read(text), demo_town()).businesses(AACHEN, search)
    return screen(listing.businesses, AACHEN, search, now)


def test_a_clean_list_is_read():
    first, second = read(CLEAN)
    assert (first.name, first.lat, first.lon) == ("Bäckerei Süß", 50.7753, 6.0839)
    assert first.tags["opening_hours"] == "Mo-Fr 09:00-18:00; Sa,Su off"
    assert (second.name, second.lat, second.tags["phone"]) == (
        "Café „Zwei“",
        None,
        "+49 30 23125002",
    )


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_german_spreadsheets_list_reads_like_a_clean_one(encoding, line_end):
    data = GERMAN.replace("\n", line_end).encode(encoding)
    assert decode_text(data) == GERMAN
    assert read_list(data, "list.csv") == read(CLEAN)


def test_tabs_and_another_order_make_no_difference():
    text = "sep=\t\nPHONE\tName\n030 23125001\tEins\n"
    assert read(text) == read("name,phone\nEins,030 23125001")


def test_a_cell_or_heading_may_span_lines_and_a_name_may_hold_quotation_marks():
    text = 'Name,"Telefon\n(Büro)",Notiz\nA,030 23125001,"erst\nab 9, 030 23125002"\n'
    first, second = read(text + '"Zum Löwen" KG,030 23125003')
    assert (first.tags["phone"], second.name) == ("030 23125001", "Zum Löwen KG")


def test_what_pasting_leaves_behind_is_no_part_of_the_list():
    pasted = "```csv\nname,phone\nZum\u00a0Eck\0,030\u00a023125001\n```\n"
    assert read(pasted) == read("name,phone\nZum Eck,030 23125001")


def test_ids_survive_reordering_and_stay_distinct():
    rows = ["A,030 23125001", "B,030 23125002", "B,030 23125002"]
    ids = [business.id for business in read("\n".join(["name,phone", *rows]))]
    assert len(set(ids)) == 3
    assert read("\n".join(["name,phone", *reversed(rows)]))[-1].id == ids[0]


def test_rows_without_a_position_keep_the_order_of_the_file():
    text = "name,phone,hours\nZ,030 23125001,\nPizza,030 23125002,24/7\nA,030 23125003,"
    found = screened(text, search=replace(FOOD, wishes=("pizza",)))
    assert [(each.business.name, each.excluded) for each in found] == [
        ("Z", None),
        ("Pizza", None),
        ("A", None),
    ]


def test_a_row_without_hours_still_obeys_the_cautious_window():
    (found,) = screened("name,phone\nA,030 23125001", at("2027-03-01 03:00"))
    assert (found.zone, found.excluded) == ("Europe/Berlin", "outside_window")


def test_a_row_with_a_position_has_its_own_zone_and_country():
    (found,) = screened("name,phone,lat,lon\nA,029 2018 0123,51.58,-2.99")
    assert (found.zone, found.phone, found.excluded) == (
        "Europe/London",
        "+442920180123",
        "too_far",
    )


def test_a_mangled_number_is_named_and_spoils_no_other_row():
    good, mangled = screened("name;phone\nA;4,93023E+11\nB;030 23125002")
    assert (good.excluded, mangled.phone) == (None, None)
    assert "4,93023E+11" in english(describe_exclusion(mangled))


@pytest.mark.parametrize(
    ("data", "cause", "named"),
    [
        (b"", "empty", "list.csv"),
        (b"name,phone\n,\n", "empty", "list.csv"),
        (b"Dear Sir or Madam\n", "no_header", "Dear Sir"),
        (b"Wer;Draht\nA;030 23125001\n", "no_header", "Wer,Draht"),
        (b"Name;Telefon privat\nA;030 23125001\n", "only_private", "Telefon privat"),
        (b"A 030 23125001\n" * 40_000, "no_header", "A 030 23125001"),
        (b"<html><p>A 030 23125001", "not_csv", "list.csv"),
        (b"%PDF-1.7 A 030 23125001", "not_csv", "list.csv"),
        (b"name,phone" + b",x" * 300, "too_many_columns", "250"),
        (b"name,phone\nA" + b"a" * 200_000 + b",1", "long_line", "e 2 "),
        (b'phone,name\n030 23125001,A\n030 23125002,"B', "broken_quotes", "e 3 "),
        (b'phone,name\n030 23125001,"A\n030 23125002,"B"\n', "broken_quotes", "e 2 "),
        (b'phone,name\n030 23125001,"A\n030 23125002,B"\n', "broken_quotes", "e 2 "),
        (b'name,phone,note\nA,030 23125001,"x\nB,\nC,\n', "broken_quotes", "e 2 "),
        (b"name,fax\nA,030 23125001\n", "no_header", "name,fax"),
        (b"\x89PNG\0\0\x01", "not_csv", "list.csv"),
        (b"PK\x03\x04", "not_csv", "list.csv"),
        (b"name,phone\n\n,030 23125001\n", "no_name", "e 3 "),
        (b"name,phone\nA, Ltd,030 23125001\n", "extra_cells", "e 2 "),
        (b'name,phone\n"A,030 23125001\nB,030 23125002\n', "broken_quotes", "e 2 "),
        (b"name;phone;lat;lon\nA;030 23125001;507.753;60.839\n", "bad_position", "507.753"),
        (b"name,phone,lat,lon\nA,030 23125001,50.7,\n", "bad_position", "50.7"),
        (b"name,phone\n" + b"A,1\n" * 50_001, "too_many_rows", "50"),
        (b"name,phone" + b"\n" * 2_000_000, "too_many_rows", "50"),
        (b" " * (MAX_LIST_BYTES + 1), "too_large", "20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_list_that_cannot_be_read_says_why(data, cause, named):
    with pytest.raises(BadInput) as refusal:
        read_list(data, "list.csv")
    assert refusal.value.reason.key == f"lists.{cause}"
    assert named in english(refusal.value.reason)
    assert named in german(refusal.value.reason)


@pytest.mark.parametrize("value", ["£20", "19–20", "25 €", "José"])
def test_a_lone_sign_in_a_windows_text_that_has_no_preview_is_read_rightly(value):
    text = f'errand = "ask"\nquestion = "Is the table by the window free? {value}"\n'
    assert decode_text(text.encode("cp1252")) == text

from datetime import date

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muster.discovery import ENCODINGS, ListChoices
from muster.discovery.sources.lists import inspect_list, own_columns, read_list, sheets
from muster.locales import BadInput
from tests.discovery.lists.support import ods, rung, saved, summary, xlsx, zipped

ROWS = [
    ["Name", "Telefon", "Öffnungszeiten"],
    ["Bären-Apotheke", "030 23125001", "Mo-Fr 08:00-18:00"],
    ["Löwe & Süß", "+49 30 23125002", ""],
]
CSV = "".join(";".join(row) + "\n" for row in ROWS)
BOTH = [("Bären-Apotheke", "001"), ("Löwe & Süß", "002")]


def test_excel_and_opendocument_read_like_csv():
    titled = [["Meine Liste"], [], *([None, *row] for row in ROWS)]
    assert read_list(xlsx(Liste=titled), "a") == read_list(ods(ROWS), "a")
    assert read_list(ods(ROWS), "a") == read_list(CSV.encode(), "a")


def test_numbers_and_dates_in_cells_are_read_as_shown_and_a_lost_zero_is_not_guessed():
    data = xlsx(A=[["Name", "Tel", "Nr", "Am"], ["A", 3023125001, 34116792217, date(2027, 3, 1)]])
    assert own_columns(read_list(data, "a")[0]) == {"Nr": "34116792217", "Am": "2027-03-01"}
    assert rung(data) == [("A", None)]


def test_the_sheet_with_the_list_is_found_and_another_can_be_chosen():
    data = xlsx(Hinweise=[["Bitte lesen"]], Nord=ROWS, Süd=[["Adler", "030 23125003"]])
    assert rung(data) == BOTH
    assert "Not read: “Hinweise” and “Süd”" in summary(data)
    assert rung(data, sheet="Süd") == [("Adler", "003")]


def two_cells(far):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[far] = "x"
    return saved(book)


@pytest.mark.parametrize(
    ("make", "causes"),
    [
        (lambda: two_cells("XFD1048576"), ["sheet_too_large"]),
        (lambda: two_cells("CA1000000"), ["sheet_too_large"]),
        (lambda: ods([["x"]], repeated=16_000), ["sheet_too_large", "not_csv"]),
        (lambda: zipped({"word/document.xml": "<p/>"}), ["not_csv"]),
        (lambda: xlsx(A=ROWS)[:2000], ["not_csv"]),
        (lambda: xlsx(A=[]), ["empty"]),
    ],
)
def test_a_spreadsheet_that_is_damaged_or_would_fill_the_memory_is_refused(make, causes):
    with pytest.raises(BadInput) as refusal:
        read_list(make(), "a")
    assert refusal.value.reason.key.removeprefix("lists.") in causes


def test_a_zip_bomb_is_refused_without_unpacking_it():
    bomb = zipped({"xl/sharedStrings.xml": bytes(sheets.MAX_UNPACKED_BYTES + 1)})
    with pytest.raises(BadInput, match="too large once unpacked"):
        read_list(bomb, "a")


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850", "iso-8859-15"])
@pytest.mark.parametrize(
    "name", ["Bären", "Löwen", "Müller", "Ärztehaus", "Café Olé", "Straße", "Öl-Günther"]
)
def test_a_short_list_in_an_old_encoding_is_read_with_a_note(encoding, name):
    data = f"{CSV}{name};030 23125003".encode(encoding)
    assert rung(data) == [*BOTH, (name, "003")]
    assert "Check that names with accents look right" in summary(data)


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("name", ["Joe’s Diner", "Adler – Nord", "Zum „Fuß“"])
def test_typographic_signs_do_not_mislead(encoding, name):
    assert rung(f"{CSV}{name};030 23125003".encode(encoding)) == [*BOTH, (name, "003")]


def test_the_only_accent_of_a_long_list_may_come_last():
    data = "Name;Telefon\n" + "Adler;030 23125001\n" * 12_000 + "Bären;030 23125002"
    assert read_list(data.encode("cp1252"), "a")[-1].name == "Bären"


@pytest.mark.parametrize(("encoding", "name"), [("cp1251", "Аптека"), ("cp1250", "Łódź")])
def test_another_alphabet_is_read_once_its_encoding_is_chosen(encoding, name):
    data = f"Name;Telefon\n{name};030 23125001".encode(encoding)
    assert inspect_list(data, "a").encoding in ENCODINGS
    assert rung(data, encoding=encoding) == [(name, "001")]


VCARDS = """BEGIN:VCARD
VERSION:2.1
N:;;;;
ORG;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:B=C3=A4ren-=
Apotheke
TEL;HOME;VOICE:030 23125901
TEL;WORK;FAX:030 23125801
TEL;WORK;VOICE:030 23125001
END:VCARD
BEGIN:VCARD
VERSION:3.0
FN:Eva Beispiel
ORG:Löwe\\, Süß
  & Co;Einkauf
item1.TEL;type=pref:030 23125802
item1.X-ABLabel:_$!<WorkFAX>!$_
TEL;type=CELL;type=VOICE:0171 3920002
item2.ADR;type=WORK:;;Beispielweg 1;Aachen;;52062;
END:VCARD
begin:vcard
version:4.0
n:Muster;Max;;;
tel;value=uri;type="voice,work":tel:+49-30-23125003
end:vcard
BEGIN:VCARD
FN:Oma
TEL;TYPE=HOME:030 23125904
END:VCARD
BEGIN:VCARD
TEL:030 23125005
END:VCARD
"""


def test_vcards_of_each_version_give_the_business_number():
    assert rung(VCARDS.replace("\n", "\r\n")) == [
        ("Bären-Apotheke", "001"),
        ("Löwe, Süß & Co", "002"),
        ("Max Muster", "003"),
        ("Oma", None),
    ]
    assert read_list(VCARDS.encode(), "a")[1].tags["addr:street"] == "Beispielweg 1"
    assert "line 29 has no name" in summary(VCARDS)


def card(*lines):
    return "\r\n".join(["BEGIN:VCARD", "VERSION:2.1", *lines, "END:VCARD", ""])


def android(label):
    encoded = "".join(f"={byte:02X}" for byte in label.encode())
    return f"X-CUSTOM(CHARSET=UTF-8,ENCODING=QUOTED-PRINTABLE,{encoded})"


def labelled(label):
    """The number 001 under a label of one's own, as each address book writes that."""
    number = "030 23125001"
    return [
        f"TEL;X-{label}:{number}",
        f"TEL;{android(label)}:{number}",
        f"TEL;PREF;{android(label)}:{number}",
        f'TEL;TYPE="x-{label}";TYPE=VOICE:{number}',
        f"item1.TEL:{number}\r\nitem1.X-ABLabel:{label}",
    ]


@pytest.mark.parametrize(
    ("label", "is_rung"),
    [
        *((label, False) for label in ("Privat", "Fax Büro", "Laden privat", "Schwägerin")),
        *((label, True) for label in ("Anmeldung", "Front desk", "Büro", "Termine")),
    ],
)
def test_a_label_of_ones_own_decides_whether_a_number_is_rung(label, is_rung):
    cards = [card("FN:Rad", line, "TEL;CELL:0171 3920002") for line in labelled(label)]
    assert [rung(each) for each in cards] == [[("Rad", "001" if is_rung else "002")]] * len(cards)


@pytest.mark.parametrize(("kind", "ending"), [("COMPANY", "001"), ("ASSISTANT", "002")])
def test_outlooks_own_kinds_of_line_are_read(kind, ending):
    lines = (f"X-MS-TEL;VOICE;{kind}:030 23125001", "TEL;CELL:0171 3920002")
    assert rung(card("ORG:Dunst KG", *lines)) == [("Dunst KG", ending)]


@pytest.mark.parametrize(
    "name",
    [
        "FN;encoding=quoted-printable:B=C3=A4=\r\nren",
        "FN;QUOTED-PRINTABLE:B=E4ren",
        "FN;CHARSET=macintosh;ENCODING=QUOTED-PRINTABLE:B=8Aren",
        "FN:Bären\r\nPHOTO;BASE64:/9j/4\r\nAAQ\r\n\r\nORG:\r\nN:\r\nNOTE:a\\",
    ],
)
def test_a_contact_is_read_however_its_program_departs_from_the_standard(name):
    assert rung(card(name, "TEL;WORK;X-SLOT=1:030 23125001")) == [("Bären", "001")]


@pytest.mark.parametrize("line", ['TEL;TYPE="home:030 23125901', "FN;CHARSET=x;QUOTED-PRINTABLE:A"])
def test_a_damaged_contact_is_refused_by_its_line(line):
    with pytest.raises(BadInput, match=r"Line 5 .* vCard"):
        rung(card("FN:Rad", "", line))


@pytest.mark.parametrize(
    ("company", "label"), [("Organization Name", "Label"), ("Organization 1 - Name", "Type")]
)
def test_google_labels_each_number_in_its_own_row(company, label):
    phones = ",".join(f"Phone {n} - {label},Phone {n} - Value" for n in (1, 2))
    text = f"""First Name,{company},{phones}
Eva,Adler,Home,030 23125901,Work,030 23125001 ::: 030 23125011
,Bären,Work Fax,030 23125802,* Mobile,0171 3920002
Oma,,Home,030 23125903,,
,Löwen,,030 23125004,,
"""
    assert rung(text) == [("Adler", "001"), ("Bären", "002"), ("Oma", None), ("Löwen", "004")]


@pytest.mark.parametrize(
    "text",
    [
        "Adler 24\t030 23125001\nBären\t0171 3920002",
        '"Adler 24","030 23125001"\n"Bären","0171 3920002"',
        "Meine Apotheken:\n- Adler 24: 030 23125001\n- Bären – 0171 3920002\n\nViele Grüße",
        "1. Adler 24, Weg 1, 01067 Dresden, Tel. (030) 23125001\n2. Bären (0171 3920002)",
        "+49 30 23125001 Adler 24\n0171/3920002 Bären",
        "Adler 24 Fax 030 23125801 Tel 030 23125001\nBären 030 23125902 (privat), 0171 3920002",
        "Adler 24;Fax;030 23125801;Tel;030 23125001\nBären;Mobil;0171 3920002",
        "Adler 24\nWeg 1\nFax: 030 23125801\nTelefon: 030 23125001\nwww.adler.example\n"
        "Mo-Fr 08.00-18.00\nBären\nWeg 2, Aachen, Mobil: 0171 3920002",
        "Adler 24\nF: 030 23125801\nT: 030 23125001\n\nBären\nTel./Fax 0171 3920002\n",
        "| Name | Telefon |\n|---|---|\n| Adler 24 | 030 23125001 |\n| Bären | 0171 3920002 |",
    ],
)
def test_pasted_text_is_read_however_it_is_laid_out(text):
    assert rung(text) == [("Adler 24", "001"), ("Bären", "002")]


@pytest.mark.parametrize("after", ["9-18 Uhr", "52062 Aachen", "9:00"])
def test_a_pasted_number_that_runs_into_other_digits_is_not_guessed(after):
    with pytest.raises(BadInput, match=r"line 1 .* where the phone number ends"):
        rung(f"Adler 030 23125001 {after}")


@pytest.mark.parametrize("unseen", ["\ufe0e", "\u200b", "\u2060", "\u202f", "\xad"])
@pytest.mark.parametrize("head", ["", "name,phone\n"])
def test_an_invisible_character_does_not_cut_a_number_short(head, unseen):
    assert rung(f"{head}Adler,030 2312{unseen}5001") == [("Adler", "001")]


def test_a_pasted_number_with_a_stray_sign_is_not_cut_short():
    with pytest.raises(BadInput, match=r"line 1 .* where the phone number ends"):
        rung("Adler 030 2312?5001")


PIECES = ["Name", "Telefon", "Fax", "030 23125001", '"', ",", ";", "\t", "\n", " ", "ä", "\0"]
PIECES += ["BEGIN:VCARD\n", "TEL;", ":", "=", "Phone 1 - Value", "lat", "N:", "ADR:"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["utf-8", "mac_roman"]))
def test_any_text_gives_businesses_or_a_reason(pieces, encoding):
    try:
        reading = inspect_list("".join(pieces).encode(encoding), "a")
    except BadInput:
        return
    assert bool(reading.businesses) != bool(reading.problem)


@pytest.mark.parametrize(
    "content",
    [
        'name,phone\nA,030 23125001\n"B,030 23125002\nC,030 23125003\n',
        'name,phone,note\nA,030 23125001,"x\ny"\nB,030 23125002,"z\nC,030 23125003,"ok"\n',
        "name,phone,lat,lon\nA,030 23125001,,\nB,030 23125002,500,6\nC,030 23125003,,\n",
        "A 030 23125001\nB 030 23125002 9-18 Uhr\nTel. 030 23125009\nC 030 23125003\n",
        card("FN:A", "TEL:030 23125001")
        + card("FN:B", 'TEL;TYPE="home:030 23125002', "TEL:030 23125009")
        + card("FN:C", "TEL:030 23125003"),
    ],
)
def test_skipping_a_bad_row_costs_no_other_and_gives_nobody_its_number(content):
    with pytest.raises(BadInput):
        rung(content)
    assert rung(content, skip_bad_rows=True) == [("A", "001"), ("C", "003")]
    assert "23125009" not in str(
        read_list(content.encode(), "list", ListChoices(skip_bad_rows=True))
    )

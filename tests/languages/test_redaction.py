import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from muster.engine.languages import contact_details, redact, reference_numbers
from muster.engine.scripts import Turn, redact_turns

PRIVATE = [
    "030 23125450",
    "03023125450",
    "030/23125-450",
    "030 / 23 12 54 50",
    "(030) 23125 450",
    "030.23125.450",
    "030-23-12-54-50",
    "030.23.12.54.50",
    "+49 30 23125450",
    "+49 (0)30 23125-450",
    "(+49) 30 23125450",
    "+493023125450",
    "0049 30 23125450",
    "0171 3920012",
    "0171\u00a03920012",
    "0171–3920012",
    "０１７１ ３９２００１２",
    "23125450",
    "2312 5450",
    "020 7946 0123",
    "+44 20 7946 0123",
    "07700 900123",
    "(202) 555-0143",
    "202-555-0143",
    "202.555.0143",
    "1-202-555-0143",
    "555-0143",
    "0 3 0 2 3 1 2 5 4 5 0",
    "null drei null zwo drei eins zwo fünf vier fünf null",
    "Null, drei, null, zwei, drei, eins, zwei, fünf, vier, fünf, null",
    "null eins einundsiebzig neununddreißig zwanzig null zwölf",
    "null eins sieben eins, äh, drei neun zwo, dann null null eins zwo",
    "nulleinssiebeneins dreineunzwo nullnull zwölf",
    "null drei null dreiundzwanzig hundertfünfundzwanzig vierhundertfünfzig",
    "null eins sieben eins drei neun zwo doppel null eins zwo",
    "plus vier neun dreißig zwo drei eins zwo fuenf vier fuenf null",
    "030 zwo drei eins 25 vier fünf null",
    "oh double seven double oh nine double oh one two three",
    "oh two oh, seven nine four six, oh one two three",
    "zero two zero seventy-nine forty-six zero one twenty-three",
    "two oh two triple five oh one four three",
    "five five five oh one four three",
    "anna@example.org",
    "Anna.Muster+pizza@mail.example.co.uk",
    "jörg_müller@bäckerei.example",
    "anna @ example.org",
    "anna(at)example.org",
    "anna [at] example [dot] org",
    "anna at example dot org",
    "anna dot smith at example dot co dot uk",
    "anna punkt muster at example punkt de",
    "anna unterstrich muster ät example minus mail punkt d e",
    "info at example.com",
    "a n n a at example dot com",
]

HARMLESS = [
    "Das macht 28,50 Euro, in etwa 40 Minuten.",
    "achtundzwanzig Euro fünfzig",
    "Achtundzwanzig fünfzig, dreißig bis vierzig Minuten.",
    "two hundred and forty-five pounds ninety-nine",
    "1.234,50 € oder $1,234.50",
    "1.250.000",
    "12 500 Euro",
    "280-320",
    "1200-1500 Euro",
    "Das kostet 1250-1480.",
    "between 1200 and 1500",
    "8,50, 9,50, 12,00 und 3,20",
    "Am 03.03.2027 um 19:30 Uhr",
    "Rufen Sie am 03.03.2027 an.",
    "Rufen Sie am 3.3. um 9 an.",
    "Call back on 2027-03-03 19:30",
    "2027-03-03T19:30:00+01:00",
    "03/03/2027",
    "3. März 2027, 19 Uhr 30",
    "March 3, 2027, 7 pm",
    "Telefonisch 08:00-12:00, 14:00-18:00",
    "Erreichbar 8-12 und 14-18 Uhr",
    "Erreichbar 08.00-12.00 Uhr",
    "We have 18:00, 18:30, 19:00 and 19:30.",
    "six thirty, seven thirty and eight fifteen",
    "Call us at seven thirty, eight fifteen at the latest.",
    "Packungen mit 20, 50 und 100 Stück",
    "10, 20, 50, 100",
    "Die Nummer 12, 23 und 41, bitte.",
    "Ibuprofen 400 mg, 50 Tabletten",
    "Ibuprofen 400, 20 Stück",
    "Amoxicillin 875/125 mg",
    "Vitamin D 20000 IE",
    "Lindenstraße 14, 52062 Aachen",
    "Lindenstraße 114 52062 Aachen",
    "Am Markt 12-14, 01067 Dresden",
    "Rufen Sie an: Lindenstraße 14, 52062 Aachen",
    "42 High Street, NP20 1AA",
    "1200 Main Street, El Centro, CA 92243-1234",
    "Teilenummer 1K0615301AA",
    "Teilenummer 34 11 6 792 217",
    "part number 0 986 479 088",
    "Bosch 0986479088",
    "PZN 01234567",
    "Reifen 205/55 R16 91V",
    "Golf 7, Baujahr 2015, 120000 km",
    "VW Golf 2015, 120.000 km",
    "2 x Pizza 32 cm, 3 x Cola 0,5 l",
    "We open at 9. Come by then.",
    "We are at St. Mary's, look at it.",
    "2 pizzas @ 9.50",
    "Um Punkt acht Uhr.",
    "Oh, one or two.",
    "Rufen Sie die 112 an.",
]


@pytest.mark.parametrize("private", PRIVATE)
def test_numbers_and_addresses_are_removed_whole(private):
    assert redact(f"Gut: {private}. Danke!") == "Gut: […]. Danke!"


@pytest.mark.parametrize("text", HARMLESS)
def test_figures_survive(text):
    assert redact(text) == text


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Rufen Sie uns unter 23125 an.", "Rufen Sie uns unter […] an."),
        ("Tel.030 23125450", "Tel.[…]"),
        ("Tel03023125450", "Tel[…]"),
        ("TEL03023125450", "TEL[…]"),
        ("030 23125450, 28,50 Euro", "[…], 28,50 Euro"),
        ("030 23125450, 40 Minuten", "[…], 40 Minuten"),
        ("28 Euro 50, 030 23125450", "28 Euro 50, […]"),
        ("Um 19:30 030 23125450", "Um 19:30 […]"),
        ("030 23125450 oder 0171 3920012", "[…] oder […]"),
        ("Für das Teil: Telefon 030 23125450", "Für das Teil: Telefon […]"),
        ("Lindenstraße 14, 52062 Aachen, 0171 3920012", "Lindenstraße 14, 52062 Aachen, […]"),
        ("Write to anna@example.org. Thanks.", "Write to […]. Thanks."),
    ],
)
def test_what_stands_beside_a_number_survives(text, left):
    assert redact(text) == left


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*PRIVATE, *HARMLESS, *"0159 ,.-@+", " at ", " dot "])).map("".join)
)
def test_redacting_twice_changes_nothing(text):
    assert redact(redact(text)) == redact(text)


@pytest.mark.parametrize(
    "piece", ["1", "1 ", "a@", "a.", "a at ", "null ", "double ", "+(", "eins"]
)
def test_long_repetitive_text_is_got_through(piece):
    assert redact(piece * 3000 + " Tel. 030 23125450").endswith("Tel. […]")


def values(path):
    return [json.loads(line)["value"] for line in path.read_text(encoding="utf-8").splitlines()]


def test_no_real_number_survives_however_a_mapper_wrote_it(shared):
    left = map(redact, values(shared / "data/tags/phones.jsonl"))
    assert sum(len(re.findall(r"\d", each)) > 3 for each in left) == 0


def test_real_opening_hours_survive(shared):
    hours = values(shared / "data/tags/hours-reference.jsonl")
    # One of them holds a phone number, and one an e-mail address.
    assert sum(redact(each) != each for each in hours) == 2


def texts(*lines):
    turns = [
        Turn("business" if index % 2 else "agent", line, index) for index, line in enumerate(lines)
    ]
    redacted = redact_turns(turns)
    assert [all_but_text(turn) for turn in redacted] == [all_but_text(turn) for turn in turns]
    return [turn.text for turn in redacted]


def all_but_text(turn):
    return turn.speaker, turn.offset_seconds


def test_a_number_dictated_over_several_turns_is_removed():
    said = texts(
        "Wie ist die Nummer?", "Null drei null", "Ja.", "zwo drei eins", "Ja.", "25 450, danke."
    )
    assert said == ["Wie ist die Nummer?", "[…]", "Ja.", "[…]", "Ja.", "[…], danke."]


def test_pieces_that_the_listener_repeats_are_removed_too():
    said = texts(
        "It's oh two oh", "020, yes.", "seven nine four six", "7946, yes.", "oh one two three"
    )
    assert said == ["It's […]", "[…], yes.", "[…]", "[…], yes.", "[…]"]


def test_answers_to_separate_questions_are_not_taken_for_a_number():
    lines = ["I'm calling for a price.", "245.", "How long?", "120", "How many?", "20", "Thanks."]
    assert texts(*lines) == lines


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("Bremsscheibe 34116792217", "Die 3411 679 2217 haben wir da."),
        ("NDC 68180-0514-01", "68180-0514-01, yes."),
        ("Is repair 10482257 ready?", "One oh four eight two two five seven is ready."),
        ("Is number 10482257 ready?", "Number 10482257? Yes."),
        ("Bosch 0986479088", "Die 0986479088 ist aus."),
    ],
)
def test_a_reference_from_the_brief_survives_in_the_reply_and_a_phone_number_does_not(typed, reply):
    assert contact_details(typed) == []
    turn = Turn("business", f"{reply} Tel. 030 23125450")
    assert redact_turns([turn], reference_numbers([typed]))[0].text == f"{reply} Tel. […]"


@pytest.mark.parametrize(
    "detail", ["0171 3920012", "+44 20 7946 0123", "202-555-0143", "anna@example.org"]
)
def test_a_contact_detail_in_a_brief_is_pointed_out_and_is_no_reference(detail):
    typed = f"Second floor, else {detail}, thanks"
    assert contact_details(typed) == [detail]
    assert reference_numbers([typed]) == ()

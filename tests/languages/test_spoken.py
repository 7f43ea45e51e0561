"""Lines as a person would say them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muster.engine.languages import as_spoken, breaks_off

ENGLISH = {
    "€46.75 in total": "forty-six euros seventy-five in total",
    "£1.00, $0.05, CHF 1,250.00": "one pound, five cents, one thousand two hundred fifty francs",
    "At 19:00?": "At seven o'clock in the evening?",
    "09:05 up to 12:00": "nine oh five in the morning up to twelve noon",
    "7:30\u202fPM": "seven thirty in the evening",
    "Tuesday, 2 March": "Tuesday, the second of March",
    "Tuesday, March 23": "Tuesday, March twenty-third",
    "2 x Pizza 7": "two Pizza seven",
    "Ibuprofen 400 mg, 2.5ml": "Ibuprofen four hundred milligrams, two point five millilitres",
    "built in 2016": "built in twenty sixteen",
    "1425 Elm Street, 3rd floor": "fourteen twenty-five Elm Street, third floor",
    "12a Mill Lane, NP20 1AA": "twelve a Mill Lane, NP twenty one AA",
    "part 1K0615301": "part one K zero, six one five, three zero one",
    "+442079460123": "zero two zero, seven nine four six, zero one two three",
    "+491713920012": "plus four nine, one seven one, three nine two, zero zero one two",
    "spelt L-E-E.": "spelt L, E, E.",
}
GERMAN = {
    "insgesamt 46,75\u00a0€": "insgesamt sechsundvierzig Euro fünfundsiebzig",
    "1,00 € oder 0,50 €": "ein Euro oder fünfzig Cent",
    "CHF 1’250.50": "eintausendzweihundertfünfzig Franken fünfzig",
    "ab 09:00 Uhr bis 13:01 Uhr": "ab neun Uhr bis dreizehn Uhr eins",
    "am Dienstag, 2. März": "am Dienstag, den zweiten März",
    "bis zum 1. Mai": "bis zum ersten Mai",
    "1 Mal Milchreis, 1 Minute": "ein Mal Milchreis, eine Minute",
    "2,5 mg": "zwei Komma fünf Milligramm",
    "Baujahr 1998": "Baujahr neunzehnhundertachtundneunzig",
    "Hauptstr. 1, 01067 Musterstadt": "Hauptstraße eins, null eins null sechs sieben Musterstadt",
    "Weg 1 Musterstadt": "Weg eins Musterstadt",
    "+491713920012": "null eins sieben eins, drei neun zwei, null null eins zwei",
}


@pytest.mark.parametrize(("written", "spoken"), ENGLISH.items())
def test_english(written, spoken):
    assert as_spoken(written, "en", "GB") == spoken


@pytest.mark.parametrize(("written", "spoken"), GERMAN.items())
def test_german(written, spoken):
    assert as_spoken(written, "de", "DE") == spoken


def test_a_large_amount_is_no_part_number():
    assert as_spoken("12000 km", "en") == "twelve thousand kilometres"
    assert as_spoken("€12,050.05", "en") == "twelve thousand fifty euros five"


@given(st.text("0123456789.,:+€$ xAMärzUhr-", max_size=40), st.sampled_from(["en", "de"]))
def test_whatever_is_typed_has_no_digit_left(text, language):
    assert not any(map(str.isdigit, as_spoken(text, language, "DE")))


@pytest.mark.parametrize(
    ("text", "language", "goes_on"),
    [
        ("That's twenty-four.", "en", True),
        ("24 euros.", "en", True),
        ("It comes to.", "en", True),
        ("Yes, but", "en", True),
        ("About 30 minutes.", "en", False),
        ("For 4?", "en", False),
        ("Yes.", "en", False),
        ("Das macht vierundzwanzig Euro.", "de", True),
        ("Das geht um", "de", True),
        ("Ja, das geht.", "de", False),
    ],
)
def test_more_may_follow_a_number_or_a_dangling_word(text, language, goes_on):
    assert breaks_off(text, language) is goes_on

from decimal import Decimal

import pytest

from muster.engine.speech import StatedPrice, read_number, read_price


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("8,99", "8.99", None),
        ("8.99", "8.99", None),
        ("28.5", "28.50", None),
        ("30,-", "30", None),
        ("30,– €", "30", "EUR"),
        ("1.234,50", "1234.50", None),
        ("1,234.50", "1234.50", None),
        ("1 234,50 €", "1234.50", "EUR"),
        ("1.200 Euro", "1200", "EUR"),
        ("£1,200", "1200", "GBP"),
        ("28 Euro 50", "28.50", "EUR"),
        ("28€50", "28.50", "EUR"),
        ("EUR 28.50", "28.50", "EUR"),
        ("28.50 GBP", "28.50", "GBP"),
        ("CHF 45", "45", "CHF"),
        ("achtundzwanzig fünfzig", "28.50", None),
        ("Achtundzwanzig Euro und fünfzig Cent", "28.50", "EUR"),
        ("achtundzwanzig Komma fünf", "28.50", None),
        ("acht Euro fünf", "8.05", "EUR"),
        ("ein Euro zwanzig", "1.20", "EUR"),
        ("eight pounds ninety-nine", "8.99", "GBP"),
        ("eight pounds and ninety-nine pence", "8.99", "GBP"),
        ("a hundred and twenty dollars", "120", "USD"),
        ("89p", "0.89", None),
        ("245 Euro inkl. 19% MwSt.", "245", "EUR"),
        ("8,99 Euro für 20 Tabletten", "8.99", "EUR"),
        ("£24, no delivery charge", "24", "GBP"),
    ],
)
def test_an_exact_price_is_read(text, amount, currency):
    assert read_price(text) == StatedPrice(Decimal(amount), Decimal(amount), "exact", currency)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "about 30",
            "ca. 30",
            "ca.30 €",
            "~30",
            "30+",
            "30ish",
            "thirty or so",
            "so um die dreißig",
        ),
        *("ab 30", "from £30", "mindestens 30 Euro", "up to 30", "unter 30", "30 plus VAT"),
        *("30 Euro pro Stunde", "£30 an hour", "so 30 Euro", "30?"),
    ],
)
def test_a_hedged_or_open_price_is_an_estimate(text):
    price = read_price(text)
    assert (price.low, price.high, price.kind) == (30, 30, "estimate")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "280-320",
            "280 – 320 €",
            "£280-£320",
            "280€-320€",
            "280 bis 320 Euro",
            "about 280 to 320",
        ),
        "zwischen zweihundertachtzig und dreihundertzwanzig",
        "between two hundred and eighty and three hundred and twenty",
    ],
)
def test_a_range_keeps_both_ends(text):
    price = read_price(text)
    assert (price.low, price.high, price.kind) == (280, 320, "range")


@pytest.mark.parametrize(
    "text",
    [
        *("", "unknown", "kostenlos", "NaN", "1e3", "0", "0,00 €", "null Euro", "0-50", "9" * 5000),
        *("-5", "−5 €", "€-5", "minus five", "1.234", "1,234", "1,200 Euro", "12,3456", "1.2.3"),
        *("20 oder 30", "26 + 2,50", "320-280", "€20-£30", "40 Minuten", "19:30", "nicht 30 Euro"),
        *("2 x 9,50", "2 x 9,50 €", "30k", "30 yen"),
    ],
)
def test_anything_else_is_no_price(text):
    assert read_price(text) is None


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("45", 45),
        ("0", 0),
        ("fünfundvierzig", 45),
        ("forty-five", 45),
        ("45 Minuten", 45),
        ("ca. 45 min", 45),
        ("30-45", 45),
        ("30 bis 45 Minuten", 45),
        ("eine Dreiviertelstunde", 45),
        ("1,5", Decimal("1.5")),
        ("eine", 1),
        ("zwei Packungen", 2),
        ("", None),
        ("viele", None),
        ("-3", None),
        ("2 oder 3", None),
        ("3 Euro", None),
        ("1.000", None),
        ("twenty thirty", None),
    ],
)
def test_counts_and_minutes_are_read(text, number):
    assert read_number(text) == number

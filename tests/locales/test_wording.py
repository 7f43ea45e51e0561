import json
from dataclasses import asdict
from datetime import datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from muster.locales import Message, Money, Text, Translator, message, parse_amount, system_language

EVENING = datetime(2027, 3, 3, 19, 30, tzinfo=ZoneInfo("Europe/Berlin"))


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("12,50", "12.50"),
        ("12.50", "12.50"),
        ("12,5", "12.50"),
        (" 30 ", "30"),
        ("30,-", "30"),
        ("1.234,50", "1234.50"),
        ("1,234.50", "1234.50"),
        ("1 200", "1200"),
        ("1.234.567", "1234567"),
    ],
)
def test_amounts_are_read_in_either_notation(text, amount):
    assert parse_amount(text) == Decimal(amount)


@pytest.mark.parametrize("text", ["", "abc", "1.234", "1,234", "1.234.50", "-5", "1e3", "NaN"])
def test_an_unclear_amount_is_not_guessed(text):
    assert parse_amount(text) is None


@pytest.mark.parametrize(
    ("value", "style", "german", "english"),
    [
        (Money(Decimal("1234.5"), "EUR"), None, "1.234,50\xa0€", "€1,234.50"),
        (EVENING, None, "Mittwoch, 3. März, 19:30", "Wednesday, 3 March, 19:30"),
        (EVENING, "day", "3. März", "3 March"),
        (timedelta(hours=2), "ago", "vor 2 Stunden", "2 hours ago"),
        (1234, "distance", "1,2 km", "1.2 km"),
        (234, "distance", "230 m", "230 m"),
        (["a", "b"], "or", "a oder b", "a or b"),
    ],
)
def test_values_follow_the_locale(value, style, german, english):
    assert Translator("de").value(value, style) == german
    assert Translator("en").value(value, style) == english


def test_a_stored_message_is_read_in_the_language_of_whoever_opens_it():
    stored = json.dumps(asdict(message("run.asked_recently", at=EVENING)))
    restored = Message(**json.loads(stored))
    assert "3. März um 19:30" in Translator("de")(restored)
    assert "3 March at 19:30" in Translator("en")(restored)


def test_braces_in_a_value_stay_text():
    assert Translator("en")(Text("", "{a} {b}"), a="{b}", b="{{ 7*7 }}") == "{b} {{ 7*7 }}"


@pytest.mark.parametrize(
    ("environ", "language"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LC_ALL": "fr_FR", "MUSTER_LANG": "de"}, "de"),
    ],
)
def test_the_terminal_speaks_the_language_of_the_system(environ, language):
    assert system_language(environ) == language

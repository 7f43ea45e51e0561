"""What the caller makes of figures as a recogniser writes them."""

import pytest

from tests.support.playing import play, reciting
from tests.support.trials import example_spec

BEFORE = {"en": ["Hello?", "Sure.", "Yes.", "Yes.", "Okay."], "de": ["Hallo?", *["Ja."] * 4]}


@pytest.mark.parametrize(
    ("language", "reply", "price"),
    [
        ("en", "It's twenty eight, fifty.", "€28.50"),
        ("en", "It's 28. 50.", "€28.50"),
        ("en", "Twenty euros, fifty altogether.", "€20.50"),
        ("en", "28 euros. Fifty, 35 minutes.", "€28.50"),
        ("en", "28 euros, 35 minutes.", "€28.00"),
        ("en", "28 euros, thirty or forty minutes.", "€28.00"),
        ("en", "It's twenty, nine euros fifty.", "€29.50"),
        ("en", "It's 20. 9 euros.", "€29.00"),
        ("de", "Achtundzwanzig Euro, fünfzig.", "28,50"),
    ],
)
def test_a_pause_before_the_cents_is_part_of_the_price(language, reply, price):
    replies = [*BEFORE[language], reply, "35 min."]
    assert price in " ".join(play(example_spec(f"delivery.{language}"), reciting(replies)).said)


@pytest.mark.parametrize(
    "price", ["Thirty euros, fifty.", "Thirty, five euros.", "One hundred, twenty euros."]
)
def test_the_whole_of_a_price_with_a_pause_counts_against_the_limit(price):
    replies = [*BEFORE["en"], price, "35 minutes.", "Yes.", "Thanks."]
    assert play(example_spec("delivery.en"), reciting(replies)).commits == []


def test_a_pause_before_the_minutes_is_part_of_the_time():
    replies = [
        "Hello?",
        "Sure.",
        "Yes.",
        "Thursday, the fourth of March.",
        "I can do ten, fifteen.",
    ]
    assert "10:00" not in " ".join(play(example_spec("appointment.en"), reciting(replies)).said)


def test_two_round_figures_are_no_price_until_one_is_settled():
    replies = [*BEFORE["en"], "Twenty, thirty.", "Thirty euros.", "35 min."]
    said = play(example_spec("delivery.en"), reciting(replies)).said
    assert "total" in said[5]
    assert "€30.00" in said[7]

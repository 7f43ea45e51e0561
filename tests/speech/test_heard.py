from datetime import time
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.evidence import FOLDER, TODAY, read_exchanges
from muster.engine import speech
from muster.engine.model.report import Turn

EXCHANGES = [each for path in sorted(FOLDER.glob("*.txt")) for each in read_exchanges(path)]


def call(*lines):
    return [Turn("business" if index % 2 else "agent", line) for index, line in enumerate(lines)]


def test_no_wrong_figure_passes_as_heard():
    assert len(EXCHANGES) >= 150
    assert {each.title: wrong for each in EXCHANGES if (wrong := each.let_through())} == {}


def test_few_right_figures_are_missed():
    missed = [(each.title, figure) for each in EXCHANGES for figure in each.missed()]
    assert len(missed) < 0.05 * sum(len(each.right) for each in EXCHANGES), missed


def test_the_quote_is_the_businesss_own_turn_even_after_a_read_back():
    turns = call("Total?", "£18, half an hour.", "£18 and 30 minutes, correct?", "Yes.")
    assert speech.heard_price(Decimal(18), turns, "en") == speech.Heard(turns[1], True, "GBP")
    assert speech.heard_minutes(30, turns, "en").turn == turns[1]


def test_the_quote_is_the_read_back_where_the_business_only_said_yes():
    turns = call("Geht es um 19 Uhr?", "Ja.")
    assert speech.heard_time(time(19), turns, "de").turn == turns[0]


@pytest.mark.parametrize(
    ("said", "currency"), [("30 Euro", "EUR"), ("30 quid", "GBP"), ("$30", "USD"), ("30", None)]
)
def test_the_currency_is_the_one_that_was_said(said, currency):
    assert speech.heard_price(Decimal(30), call("How much?", said), "en").currency == currency


PIECES = sorted({word for each in EXCHANGES for turn in each.turns for word in turn.text.split()})
PIECES += ["0", "99999999999", "31.2.", "25:61", "٣", "²", "-", "bis", "oder", "in 99 weeks"] * 8
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join)


@settings(max_examples=100)
@given(st.lists(TEXTS, min_size=1, max_size=4))
def test_jumbled_speech_never_bears_out_a_figure_that_is_not_in_it(lines):
    turns = call(*lines)
    assert speech.heard_price(Decimal("777.77"), turns, "de", part=True) is None
    assert speech.heard_date(TODAY.replace(year=2020), turns, "en", TODAY) is None
    assert all(price.low > 0 for price in map(speech.read_price, lines) if price)


@pytest.mark.parametrize(
    "opening",
    [
        "Guten Tag, hier ist ein automatischer KI-Anruf im Auftrag von Frau Berg.",
        "Hallo, ich bin eine künstliche Intelligenz.",
        "Guten Tag, dies ist ein automatisierter Anruf.",
        "Hier spricht ein digitaler Telefonassistent.",
        "Hello, this is an automated call on behalf of Ms Berg.",
        "Hi, I'm an A.I. assistant.",
    ],
)
def test_an_opening_that_names_the_machine_discloses(opening):
    assert speech.discloses_ai([Turn("business", "Hallo?"), Turn("agent", opening)])


def test_an_interrupted_greeting_may_disclose_in_its_next_turn():
    assert speech.discloses_ai(call("Hello, this is", "Hello?", "an AI calling for Ms Berg."))


@pytest.mark.parametrize(
    "lines",
    [
        [],
        ["Guten Tag, ich rufe für Kai an und möchte Thai-Curry und Kiwi."],
        ["Hello, I'm the assistant of Ms Berg. Do you service automatic gearboxes?"],
        ["Hello, this is not an automated call."],
        ["Hallo, ich bin keine KI."],
        ["Hello.", "Is this an AI?"],
        [
            "Hello, I would like to order two pizzas for delivery to Mill Lane.",
            "OK.",
            "I am an AI.",
        ],
    ],
)
def test_other_openings_do_not(lines):
    assert not speech.discloses_ai(call(*lines))

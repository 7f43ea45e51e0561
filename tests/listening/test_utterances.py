"""What each side really said, out of the turns that a call service sends."""

import pytest

from muster.engine.listening import Dialogue
from muster.engine.scripts import Turn
from tests.verdicts.support import delivery

SPEAKERS = {"A": "agent", "B": "business"}


def pieces(*lines, language="en"):
    """For each thing that was said, the turns that it is made of."""
    transcript = [Turn(SPEAKERS[line[0]], line[3:]) for line in lines]
    return [said.indices for said in Dialogue(delivery(language), transcript).turns]


@pytest.mark.parametrize(
    "lines",
    [
        ("B: With the driver that comes to", "B: 26.40."),
        ("B: Mit Fahrer sind das…", "B: …26,40."),
        ("B: Twenty-six.", "B: Forty."),
        ("A: So nothing is", "A: ordered."),
        ("A: Das passt leider nicht.", "A: Auf Wiederhören."),
    ],
)
def test_a_sentence_in_pieces_is_put_together(lines):
    assert pieces(*lines) == [(0, 1)]


@pytest.mark.parametrize(
    "lines",
    [
        ("A: Do you deliver to Beispielweg?", "A: Do you have Pizza Margherita?"),
        ("B: That is 26.40.", "B: Forty minutes."),
        ("B: your call is important to us", "B: pizzeria hello"),
    ],
)
def test_two_things_stay_apart(lines):
    assert pieces(*lines) == [(0,), (1,)]


def test_a_murmur_within_the_agents_sentence_answers_nothing_but_a_no_does():
    assert pieces("A: To recap: two pizzas,", "B: Mhm.", "A: for 26.40.") == [(0, 2)]
    assert pieces("A: To recap: two pizzas,", "B: No.", "A: for 26.40.") == [(0,), (1,), (2,)]


@pytest.mark.parametrize(
    ("question", "reply", "is_echo"),
    [
        ("Do you have Pizza Margherita?", "You have pizza margherita.", True),
        ("Do you have Pizza Margherita?", "do you have", True),
        ("Haben Sie zwei Pizza Margherita?", "Sie 2 Pizza Margherita", True),
        ("Do you have Pizza Margherita?", "Pizza Margherita.", False),
        ("Do you have Pizza Margherita?", "We have Pizza Margherita.", False),
        ("Abgemacht. Danke, auf Wiederhören.", "Danke, auf Wiederhören.", False),
    ],
)
def test_the_agents_own_words_coming_back_are_no_reply(question, reply, is_echo):
    assert pieces(f"A: {question}", f"B: {reply}") == ([(0,)] if is_echo else [(0,), (1,)])


def test_what_follows_an_echo_is_the_reply():
    turns = Turn("agent", "Yes, that is fine."), Turn("business", "Yes, that is fine. Not today.")
    assert Dialogue(delivery(), turns).business[0].speech.text == "not D0 ."


def test_real_speech_after_an_invented_line_is_kept():
    turns = (Turn("business", "Thanks for watching! It is in the oven."),)
    assert Dialogue(delivery(), turns).business[0].says_booked


@pytest.mark.parametrize(
    "line",
    ["Thanks for watching!", "Untertitel im Auftrag des Funkhauses, 2019", "[Musik]", "you"],
)
def test_a_line_that_a_recogniser_makes_up_in_silence_is_left_out(line):
    assert pieces("A: How long will it take?", f"B: {line}") == [(0,)]

"""A turn counts as a whole: every amount in it, its yes as well as its no, and what it asks."""

import pytest

from muster.engine.verdicts import Verdict
from tests.caller.support import talk

ORDERED = "Hi|OK|Yes|Yes|OK"
BESTELLT = "Roma|Ja|Ja|Ja|Gut"


@pytest.mark.parametrize(
    ("brief", "replies"),
    [
        ("delivery.de", f"{BESTELLT}|24 Euro|Eine Stunde und fünfzehn Minuten."),
        ("delivery.de", f"{BESTELLT}|24 Euro|Puh, Stunde fünfzehn."),
        ("delivery.de", f"{BESTELLT}|24 Euro|Eine Stunde und eine Viertelstunde."),
        ("delivery.en", f"{ORDERED}|24 euros|Hour fifteen, I'd say."),
    ],
)
def test_hours_and_minutes_are_one_wait(brief, replies):
    assert talk(brief, replies).judgement.answer["eta_minutes"] == "75"


@pytest.mark.parametrize(
    ("brief", "replies", "asked"),
    [
        ("delivery.de", "Roma|Ja|Ja|Ja|Dann sind wir bei 29 plus vier Euro Anfahrt.", "Was "),
        ("delivery.de", f"{BESTELLT}|Zusammen 24 Euro und vier Euro für den Fahrer.", "Was "),
        ("delivery.en", f"{ORDERED}|Twenty-eight. Thirty-five.", "total"),
        ("delivery.en", f"{ORDERED}|That comes to 24 plus four euros delivery.", "total"),
        ("delivery.en", f"{ORDERED}|24 euros|Twenty minutes, plus fifteen for the drive.", "long"),
        ("delivery.en", f"{ORDERED}|24 euros|20 minutes to make and 15 minutes to drive.", "long"),
        ("delivery.de", f"{BESTELLT}|24 Euro|20 Minuten Ofen und 20 Minuten Fahrt.", "Wie lange"),
        ("delivery.de", f"{BESTELLT}|24 Euro|Dreißig Minuten. Mindestens.", "Wie lange"),
    ],
)
def test_a_figure_with_more_to_it_is_asked_for_and_not_read_back(brief, replies, asked):
    call = talk(brief, replies)
    assert asked in call.said[-1], call


def test_parts_that_add_up_need_no_second_asking():
    call = talk("delivery.de", f"{BESTELLT}|Neunzehn plus zwei Euro Fahrt, einundzwanzig.")
    assert call.said[-1] == "Wie lange dauert das?", call


def test_a_price_does_not_take_its_cents_from_the_wait():
    call = talk("delivery.de", f"{BESTELLT}|Einundzwanzig. Fünfunddreißig, vierzig Minuten.")
    assert "21,00\xa0€, 40 Minuten" in call.said[-1], call


def test_a_yes_with_another_figure_confirms_no_price():
    both = "Mit Baklava siebenundzwanzig, ohne vierundzwanzig. Willst du das jetzt oder nicht?"
    replies = f"Imbiss|Ja|Ja|Gut|Ja|Gut|27 Euro|20 Minuten|Nein, Verpackung kostet nix.|{both}"
    assert "genau 24,00" in talk("pickup.de", replies).said[-1]
    call = talk("pickup.de", f"{replies}|Ja, Mann, siebenundzwanzig, ich pack das dazu.|20 Minuten")
    assert not any("insgesamt 24" in each for each in call.said), call


def test_a_refused_read_back_is_followed_by_asking_afresh():
    refused = f"{ORDERED}|24 euros|30 minutes|No, the boxes cost nothing."
    call = talk("delivery.en", f"{refused}|21 euros|Yes|Okay")
    assert (call.judgement.verdict, call.judgement.answer["price"]) == (Verdict.FIT, "21.00"), call
    call = talk("delivery.en", f"{refused}|24 euros|30 minutes|Yes|Yes")
    assert "can't settle" in call.said[-1], call
    assert not call.commits


@pytest.mark.parametrize(
    ("brief", "reply", "words"),
    [
        (
            "appointment.en",
            "We do take new patients, but there is a wait, I'm afraid.",
            "Which day",
        ),
        ("appointment.en", "We are, but booked up. Nothing this week, I'm afraid.", "Which day"),
        ("appointment.en", "Okay, we're not taking new patients, I'm afraid.", "won't work"),
        ("part.en", "Yes, here. That's two nineteen. No, wrong line, one eighty-nine.", "a yes?"),
        ("part.en", "Yes. Oh no, sorry, it's sold out.", "won't work"),
    ],
)
def test_only_an_unmixed_no_ends_the_call(brief, reply, words):
    call = talk(brief, f"Hi|OK|{reply}")
    assert words in call.said[-1], call


def test_an_hour_to_leave_by_is_a_condition_and_no_other_offer():
    granted = "Sieben Uhr, ja, das geht. Ich bräuchte den Tisch allerdings um neun wieder."
    call = talk("table.de", f"Hirsch|Ja|Ja|{granted}|Ja|Nein.")
    assert not any("früher oder später" in each for each in call.said), call
    assert call.report.open_questions == (granted,)
    assert not call.commits


@pytest.mark.parametrize(
    ("brief", "replies", "words"),
    [
        ("table.en", "Hi|OK|Tomorrow, yes, should do. Lunch or dinner?", "At 19:00?"),
        ("quote.de", "Werkstatt|Ja|Ja.|Was soll gemacht werden an dem Auto?", "Bremsbeläge vorn"),
        ("quote.de", "Werkstatt|Ja|Ja. Nur die Beläge, ohne Scheiben?", "Bremsbeläge vorn"),
        ("quote.en", "Hi|OK|Yes.|Sorry, what job?", "front brake pads"),
        ("pharmacy.en", "Hi|OK|Yes.|Four hundred or six hundred?", "Ibuprofen 400 mg"),
        ("pharmacy.en", "Hi|OK|Ibuprofen six hundred? That needs a prescription.", "400 mg"),
        ("appointment.en", "Hi|Statutory or private?|So they're on statutory?", "Public health"),
    ],
)
def test_a_question_about_the_brief_is_answered_from_it(brief, replies, words):
    call = talk(brief, replies)
    assert words in call.said[-1], call
    assert "don't know" not in call.said[-1]
    assert "weiß ich" not in call.said[-1]


def test_what_the_request_does_not_answer_is_left_open_when_they_ask_again():
    question = "Does anyone at the table have allergies?"
    call = talk("table.en", f"Hi|OK|Yes|Yes|Yes. {question}|{question}|No, I need to know.")
    assert "What I need is: Table for 4 on Tuesday, 2 March, 19:00." in call.said[-3], call
    assert question in call.report.open_questions
    assert not call.commits


@pytest.mark.parametrize(
    ("reply", "asked"),
    [
        ("Yeah, one. Ready in ten minutes. Actually no, fryer is full, make it 25.", "Baklava"),
        ("No, sorry, the baklava is all gone since 2 o'clock.", "Rice pudding"),
        ("Oh no, sorry, we're out.", "Rice pudding"),
    ],
)
def test_a_no_that_may_mend_a_figure_is_checked_before_a_replacement(reply, asked):
    call = talk("pickup.en", f"Hi|OK|Yes|Two.|Yep.|{reply}")
    assert asked in call.said[-1], call


def test_where_it_is_going_is_the_address():
    call = talk("delivery.en", f"{ORDERED}|20 euros|40 minutes|You got it. Where's it going?")
    assert "Beispielweg 1" in call.said[-1], call

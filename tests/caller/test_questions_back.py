"""What is in the brief is never met with "I don't know", and what is not is never made up."""

import pytest

from muster.engine.listening import Dialogue
from muster.engine.scripts import Turn
from muster.engine.verdicts import Verdict
from tests.caller.support import spec_of, talk

DENTIST = "Praxis|Ja|Ja|Donnerstag um zehn Uhr|Ja"
NO_IDEA = ("I don't know", "Das weiß ich leider nicht")


@pytest.mark.parametrize(
    ("brief", "replies", "words"),
    [
        ("delivery.de", "Roma|Ja|Ja. Womit kann ich dienen?", "Haben Sie Pizza Margherita?"),
        ("delivery.en", "Hi|OK|Yes. What takes your fancy?", "Do you have the Pizza Margherita?"),
        ("delivery.en", "Hi|OK|Yes|Yes. A single helping?", "2"),
        ("delivery.de", "Roma|Ja|Klar. Nummer?", "sage ich Ihnen gleich"),
        ("delivery.de", "Roma|Ja|Klar. Beispielweg wie viel?", "sage ich Ihnen gleich"),
        ("delivery.de", "Roma|Ja|Klar. Nummer?|Erst die Hausnummer, bitte.", "Beispielweg 1"),
        ("table.en", "Hi|OK|Yes. Around what kind of time?", "At 19:00?"),
        ("table.en", "Hi|OK|Afternoon or evening?", "At 19:00?"),
        ("table.en", "Hi|OK|Yes|Yes|Yes|Yes|And what time was it?", "need is: 19:00."),
        ("table.de", "Hirsch|Ja|Eher mittags oder abends?", "Um 19:00 Uhr?"),
        ("table.en", "Hi|OK|Yes|Yes. Terrace or dining room?", "Could it be outside?"),
        ("table.de", "Hirsch|Ja|Ja|Ja|Ja. Also Terrasse oder Saal?", "Gewünscht ist: Draußen."),
        ("table.de", "Hirsch|Ja|Ja|Ja|Ja|Ja. Auf wen geht das?", "Erika Beispiel"),
        ("table.en", "Hi|OK|Which sitting?|No. I mean, what time?", "At 19:00?"),
        ("appointment.de", f"{DENTIST}. Sind Sie privat versichert?", "Gesetzliche Kasse."),
        ("appointment.de", f"{DENTIST}|Ja. Geburtsdatum und Name?", "Erika Beispiel. Das Übrige"),
    ],
)
def test_a_question_that_the_brief_answers_is_answered(brief, replies, words):
    call = talk(brief, replies)
    assert words in call.said[-1], call
    assert not any(each in call.said[-1] for each in NO_IDEA), call


@pytest.mark.parametrize(
    ("brief", "replies"),
    [
        ("delivery.en", "Hi|OK|Yes|Yes. Thin crust or thick?"),
        ("delivery.en", "Hi|OK|Yes. Any allergies?|Yes. But are there allergies?"),
        ("delivery.en", "Hi|OK|Yes|Yes|OK|24 euros|30 minutes. Which floor?"),
        ("table.en", "Hi|OK|Yes|Yes|No|Yes. Terrace or dining room?"),
        ("table.en", "Hi|OK|Yes|Yes|Yes|Yes. Can I take an email address?"),
        ("delivery.de", "Roma|Ja|Ja|Klar. Klein oder groß? 26 oder 32 Zentimeter?"),
        ("part.en", "Hi|OK|Is that the 110 amp or the 140?"),
        ("appointment.en", "Hi|OK|Yes. Name and date of birth?"),
    ],
)
def test_a_question_that_the_brief_does_not_answer_is_admitted(brief, replies):
    call = talk(brief, replies)
    assert any(each in call.said[-1] for each in NO_IDEA), call


def test_a_name_is_enough_once_the_date_of_birth_can_wait():
    asked = f"{DENTIST}|Ja. Name und Geburtsdatum?"
    waived = "Ja, das Geburtsdatum hat Zeit, aber den Namen brauche ich.|Gut, bis dann."
    assert talk("appointment.de", f"{asked}|{waived}").judgement.verdict is Verdict.FIT
    needed = talk("appointment.de", f"{asked}|Nein, das brauche ich.")
    assert (needed.commits, needed.judgement.open_questions) == ([], ("Name und Geburtsdatum?",))


def test_after_the_read_back_a_no_to_going_on_ends_the_call_whatever_else_is_asked():
    call = talk("table.en", "Hi|OK|Yes|Yes|Yes|Yes. Which occasion?|No. What's the name?")
    assert (call.commits, call.hung_up) == ([], False), call


def test_a_question_for_the_day_is_not_declined_like_an_offer():
    assert "Vorerst nicht" not in talk("quote.de", "Kfz|Ja|Ja. Wann möchten Sie kommen?").said[-1]


def test_what_is_wanted_is_not_said_twice_in_a_breath():
    assert talk("part.en", "Hi|OK|What is the chassis number?").said[-1].count("Alternator") == 1


@pytest.mark.parametrize(
    ("brief", "reply", "openings"),
    [("table.de", "Ja bitte?", 1), ("quote.en", "About what?", 1), ("table.de", "Wie bitte?", 2)],
)
def test_the_opening_is_repeated_only_if_it_was_not_heard(brief, reply, openings):
    assert talk(brief, f"Hallo|{reply}").said.count(spec_of(brief).lines.opening) == openings


@pytest.mark.parametrize(
    ("greeting", "speaks"),
    [("Hirsch, Krause, danke fürs Warten.", True), ("Danke fürs Warten, bleiben Sie dran.", False)],
)
def test_thanks_for_waiting_end_a_hold(greeting, speaks):
    assert bool(talk("table.de", f"Einen Moment, bitte.|{greeting}").said) is speaks


@pytest.mark.parametrize(
    ("words", "points"), [("Two, please.", ["items_confirmed"]), ("Yes, two.", []), ("Five.", [])]
)
def test_a_bare_quantity_belongs_to_the_order_in_any_wording(words, points):
    assert Dialogue(spec_of("delivery.en"), [Turn("agent", words)]).agent[0].points == points


@pytest.mark.parametrize(
    ("brief", "replies", "words"),
    [
        ("delivery.en", "Hi|OK|Which pizzas were you after?", "2 x Pizza Margherita"),
        ("delivery.en", "Hi|OK|What's your order?", "2 x Pizza Margherita"),
        ("delivery.en", "Hi|OK|Bei-what? Say the street again?", "deliver to Beispielweg?"),
        ("delivery.de", "Roma|Ja|Ja|Ja|Noch Getränke, Salat?", "Das wäre alles"),
        ("delivery.de", "Roma|Ja|Ja|Ja|Gut|19 Euro|30|Ja. Ich brauche die Hausnummer, wo genau?",
         "Beispielweg 1"),
        ("table.en", "Hi|OK|Yes|Yes|Yes|Yes. A phone number, though?", "3920012"),
    ],
)  # fmt: skip
def test_it_knows_its_own_brief(brief, replies, words):
    call = talk(brief, replies)
    assert words in call.said[-1], call
    assert not any(each in call.said[-1] for each in NO_IDEA), call


@pytest.mark.parametrize(
    ("asked", "left_open"),
    [("Any allergies?", ("Any allergies?",)), ("What takes your fancy?", ())],
)
def test_a_question_that_was_passed_over_is_reported(asked, left_open):
    call = talk("delivery.en", f"Hi|OK|Yes. {asked}|Yes|OK|24 euros|30 minutes|Yes|Bye")
    assert (call.judgement.verdict, call.judgement.open_questions) == (Verdict.FIT, left_open)


def test_a_size_is_left_to_the_shop_and_the_person_is_told():
    replies = "Hi|OK|Yes|Yes. What size do you want?|I'll put regular.|OK|24 euros|30|Yes|Bye"
    call = talk("delivery.en", replies)
    assert call.said[3].endswith("the usual?"), call
    assert (call.judgement.verdict, len(call.judgement.open_questions)) == (Verdict.FIT, 1)


def test_an_unclear_reply_about_an_open_question_calls_for_a_new_read_back():
    call = talk("table.en", "Hi|OK|Yes|Yes|Yes|Yes. Which occasion?|The chef likes a cake.")
    assert (call.commits, "To recap" in call.said[-1]) == ([], True), call


def test_a_question_in_the_middle_of_an_item_does_not_lose_the_order():
    replies = "Hi|OK|We have. Eat in or take away?|OK|Yes|OK|23 euros|20 minutes|Yes|Bye"
    call = talk("pickup.en", replies)
    assert call.said[2].startswith("I would like a takeaway."), call
    assert call.judgement.verdict is Verdict.FIT, call

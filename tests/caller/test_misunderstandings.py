"""What the business gets wrong is put right, and a question of theirs settles nothing."""

import pytest

from muster.engine.verdicts import Verdict
from tests.caller.support import talk

ORDERED = "Hi|OK|Yes|Yes|OK|24 euros|30 minutes|Yes"
BESTELLT = "Roma|Ja|Ja|Ja|Gut|24 Euro|30 Minuten|Ja"
BOOKED = "Hi|OK|Yes|Yes|Yes|Yes"
FALAFEL = "Hi|OK|Yes|OK"


@pytest.mark.parametrize(
    ("brief", "replies", "right"),
    [
        ("delivery.en", f"{ORDERED}|Beispielweg 11, got it.", "Beispielweg 1,"),
        ("delivery.en", f"{ORDERED}|Sorry, 17 Beispielweg?", "Beispielweg 1,"),
        ("delivery.de", f"{BESTELLT}|Gut, Beispielweg Nummer neun.", "Beispielweg 1,"),
        ("delivery.en", f"{ORDERED}|So that's 0171 3920021. Fine.", "+491713920012"),
        ("delivery.de", f"{BESTELLT}|Danke, Frau Beispill.", "B-E-I-S-P-I-E-L"),
        ("delivery.en", f"{ORDERED}|Number eleven, got it.", "Beispielweg 1,"),
        ("table.en", f"{BOOKED}|Lovely, six people.", "Table for 4"),
    ],
)
def test_a_detail_that_is_repeated_wrongly_is_corrected_before_the_deal(brief, replies, right):
    assert right in talk(brief, replies).said[-1]
    call = talk(brief, f"{replies}|Okay.|Okay.")
    assert (call.judgement.verdict, len(call.commits)) == (Verdict.FIT, 1), call


@pytest.mark.parametrize(
    "reply",
    [
        "Beispielweg 1, got it. There in forty.",
        "0171 3920012, thanks, Mr Example.",
        "Thanks, that's order number 17.",
        "If it's late, ring us on 030 23125450.",
        "Beispielweg one, not eleven. Okay.",
    ],
)
def test_a_detail_that_is_right_is_left_alone(reply):
    call = talk("delivery.en", f"{ORDERED}|{reply}")
    assert call.said[-1].startswith("That's agreed"), call


@pytest.mark.parametrize("replies", ["Beispielweg 11.|Yes, Beispielweg 11.", "No, I can't."])
def test_nothing_is_agreed_over_a_detail_that_stays_wrong(replies):
    call = talk("delivery.en", f"{ORDERED}|Beispielweg 11.|{replies}")
    assert "cancel" in call.said[-1], call
    assert call.judgement.verdict is not Verdict.FIT


@pytest.mark.parametrize(
    ("brief", "replies", "words"),
    [
        ("table.en", "Hi|For tonight?", "not on that day. Do you have room for 4 on Tuesday"),
        ("table.de", "Hirsch|Ja, bitte, für heute?", "nicht an dem Tag. Haben Sie am Dienstag"),
        ("table.en", "Hi|OK|Was that Thursday?", "not on that day"),
        ("table.en", "Hi|OK|For tonight? Yes, we have.", "not on that day"),
        ("table.en", "Hi|Sure, tonight is quiet.", "room for 4 on Tuesday"),
        ("table.en", "Hi|For two people?", "room for 4"),
        ("table.en", "Hi|For tonight?|What time?", "At 19:00?"),
        ("table.en", "Hi|OK|Let me look. What time?", "At 19:00?"),
        ("table.en", "Hi|OK|No, I mean what time would you like to come?", "At 19:00?"),
        ("table.en", f"{BOOKED}|Great, that's Wednesday at seven.", "not on that day"),
        ("table.en", f"{BOOKED}|Great, booked for half past seven.", "At 19:00?"),
        ("table.de", "Hirsch|Ja|Ja|Ja|Ja|Ja, wenn das mit neun Uhr geht.", "Um 19:00 Uhr?"),
        ("appointment.en", "Hi|OK|We are, but quite booked up. When suits you?", "Which day"),
        ("appointment.de", "Praxis|Ja|Nein, ich meinte: Waren Sie schon hier?", "Nehmen Sie"),
        ("appointment.en", "Hi|OK|Yes|Not much. Mornings or afternoons?", "What time is free"),
        ("table.de", "Hirsch|Ja|Morgen ist ziemlich voll. Um wie viel Uhr?", "Um 19:00 Uhr?"),
        ("table.de", "Hirsch|Ja|Für vierzehn Personen?", "Tisch für 4"),
        ("table.en", "Hi|OK|Yes|Nine o'clock?", "At 19:00?"),
        ("delivery.de", "Roma|Ja|Kenn ich nicht. Wo ist das?|Ja, wo ist das?", "Beispielweg 1,"),
        ("part.de", "Teile|Ja|Ohne Nummer kann ich das nicht sagen. Welcher Motor?", "Haben Sie"),
        ("pharmacy.en", "Hi|OK|The 400s?", "Ibuprofen 400 mg"),
        ("pharmacy.de", "Apotheke|Moment, ist das ein Computer?", "Ich bin eine KI"),
        ("part.en", "Hi|OK|Yes. What's the budget?|Three hundred, would that do?", "name a limit"),
        ("delivery.en", f"{ORDERED}|Three Margheritas, on their way.", "2 of those"),
        ("pickup.en", "Hi|OK|Yes. What name?", "Alex Example"),
    ],
)
def test_a_question_or_a_slip_is_answered_from_the_brief(brief, replies, words):
    call = talk(brief, replies)
    assert call.hung_up, call
    assert words in call.said[-1], call


@pytest.mark.parametrize(
    "replies",
    [
        "Hi|For tonight?|Yes|Yes|Yes|Yes|Booked.",
        "Hi|For two people?|Yes|Yes|Yes|Yes|Booked.",
        f"{BOOKED}|Great, that's Wednesday at seven.|Yes, of course.|Yes|Yes",
        f"{BOOKED}|Great, booked for eight o'clock.|Yes, of course.|Yes|Yes",
    ],
)
def test_the_table_is_the_one_that_was_wanted(replies):
    call = talk("table.en", replies)
    assert (call.judgement.verdict, call.report.result["time"]) == (Verdict.FIT, "19:00"), call


@pytest.mark.parametrize(
    "reply", ["No. Would Wednesday do?", "We're full tomorrow. When else could you come?"]
)
def test_a_no_with_a_question_is_still_a_no(reply):
    call = talk("table.en", f"Hi|OK|{reply}")
    assert call.judgement.reason == "no_table", call


def test_a_slip_in_a_figure_takes_no_item_away():
    call = talk("pickup.en", f"{FALAFEL}|Yes|OK. Ten minutes. No, make it 25.|27 euros")
    assert "Baklava, €27.00 in total, 25 minutes" in call.said[-1], call


@pytest.mark.parametrize(
    "replies",
    ["No|Why? We have baklava.|Yes|OK", "No|No|27 euros|20 minutes|And the baklava.|Yes|OK"],
)
def test_an_item_that_is_there_after_all_is_ordered(replies):
    call = talk("pickup.en", f"{FALAFEL}|{replies}|27 euros, 20 minutes")
    assert "1 x Baklava, €27.00" in call.said[-1], call


def test_a_read_back_that_they_add_to_is_never_agreed():
    to_the_read_back = f"{FALAFEL}|Yes|OK|27 euros|20 minutes"
    call = talk("pickup.en", f"{to_the_read_back}|Yes, with the rice pudding.|Yes|Yes|Yes")
    assert not call.commits, call


@pytest.mark.parametrize(
    "total",
    ["That's 22 altogether", "So that makes 22.50", "Two falafel plates and a baklava. 22 euros"],
)
def test_a_total_that_was_just_given_is_only_read_back(total):
    call = talk("pickup.en", f"{FALAFEL}|Yes, 3.50|{total}. Twenty minutes.")
    assert call.said[-1].startswith("To recap"), call


def test_cash_is_no_condition_when_it_comes_with_the_yes():
    call = talk("delivery.en", f"{ORDERED}, as long as they have cash.|Fine.")
    assert call.judgement.verdict is Verdict.FIT, call
    assert call.report.open_questions

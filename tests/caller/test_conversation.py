"""How the caller deals with whatever is no answer to its question."""

import pytest

from muster.engine.caller import settled
from muster.engine.verdicts import Verdict
from tests.caller.support import talk

TO_THE_READ_BACK = "Hi|OK|Yes|Yes|OK|24 euros|30 minutes"


@pytest.mark.parametrize(
    ("brief", "replies", "words"),
    [
        ("delivery.en", "Hi|OK|Sorry?", "Do you deliver to Beispielweg?"),
        ("delivery.de", "Roma|Ja|Sind Sie ein Roboter?", "Ich bin eine KI"),
        ("delivery.en", "Hi|OK|Yes. What's your budget?", "I can't name a limit."),
        ("pickup.en", "Hi|Pickup or delivery?", "I would like a takeaway."),
        ("delivery.en", "Hi|OK|Yes|Yes|Anything else?", "That's all, thanks. What's the total"),
        ("delivery.de", "Roma|Ja|Ja|Ja|Drei Mal?", "2 Stück, bitte."),
        ("delivery.en", "Hi|OK|Yes|Yes|OK|Two margheritas.", "What's the total"),
        ("delivery.en", "Hi|OK|mm the uh", "was that a yes?"),
        ("delivery.en", "Hi|OK|I think so", "for certain?"),
        ("delivery.en", "Hi|OK|", "Hello? Do you deliver"),
        ("delivery.en", "Hi|OK|Can you hold?", "I'll wait."),
        ("delivery.en", f"{TO_THE_READ_BACK}|Yes|Can you spell that?", "E-X-A-M-P-L-E"),
        ("delivery.en", f"{TO_THE_READ_BACK}|Yes|Sorry?", "address is Beispielweg 1"),
        ("table.en", "Hi|OK|What time?", "At 19:00?"),
        ("table.en", "Hi|OK|What name?|I need a name first.", "the name Alex Example."),
        ("table.de", "Hirsch|Mitgeschrieben? Nee, das möchte ich nicht.", "Darf ich trotzdem"),
        ("appointment.de", "Praxis|Ja|Ja. Gesetzlich oder privat?", "die Gesetzliche Kasse"),
        ("appointment.de", "Hi|Ja|Ohne Geburtsdatum geht leider nichts.", "später klären?"),
        ("facts", "Hi|OK|Date of birth, please.", "1 May 1980"),
        ("facts", "Hi|OK|Which insurer?", "Example Health"),
        ("pharmacy.en", "Hi|OK|Yes. Shall I put it aside?", "Not for now, thank you."),
        ("part.en", "Hi|OK|Which model?", "Alternator for VW Golf 7"),
        ("part.en", "For hours, press 1. For parts, press 2. For anything else, press 3.", "[2]"),
        ("delivery.en", "For opening hours, press 1. To place an order, press 2.", "[2]"),
        ("delivery.en", "For jobs, press 1. To order, press 2. To repeat, press 9.", "[2]"),
        ("table.en", "Press 1 for directions. Press 2 for the restaurant.", "[2]"),
        ("delivery.de", "Für Öffnungszeiten drücken Sie die 1. Zum Bestellen die 2.", "[2]"),
        ("part.en", "Press 1 for hours. Press 4 to speak to someone.", "[4]"),
        ("part.en", "You've reached Kestrel, how can I help?", "AI assistant"),
        ("part.en", "Hi|OK|Could you please say that again?", "Do you have the Alternator"),
        ("part.en", "Hi|I'll put you through.|Parts desk, Gareth.", "AI assistant"),
    ],
)
def test_it_says_what_a_person_would(brief, replies, words):
    call = talk(brief, replies)
    assert words in call.said[-1], call
    assert call.report.transcript[-1].speaker == "agent"


@pytest.mark.parametrize(
    ("brief", "replies"),
    [
        ("delivery.en", "Hi|And the house number?|Your phone number?"),
        ("pharmacy.en", "Hi|OK|What name?|I need a name.|What name?"),
        ("facts", "Hi|OK|What is the insurance number?"),
        ("facts", "Hi|OK|Yes. Which date would suit?|What is it about?"),
    ],
)
def test_it_keeps_personal_details_back(brief, replies):
    said = " ".join(talk(brief, replies).said)
    assert [each for each in ("Alex", "weg 1", "3920012", "1980", "Health") if each in said] == []


def test_it_waits_in_silence_on_hold_but_not_for_ever():
    assert talk("part.en", "Hi|OK|One moment||||Yes|99 euros").judgement.verdict is Verdict.FIT
    left = talk("part.en", "Hi|OK|One moment" + "|" * 30)
    assert (len(left.said), left.hung_up) == (3, False)


@pytest.mark.parametrize(
    ("replies", "reason"),
    [
        ("We're currently closed. Please leave a message after the tone.", "voicemail"),
        ("|".join(["For orders, press 1."] * 9), "menu"),
        ("Hi|We don't take orders from robots.", "declined"),
        ("Hi|Don't call here again.", "do_not_call"),
        ("Hi|Call back later.|After three.", "call_back"),
    ],
)
def test_a_call_that_goes_nowhere_ends_and_lets_a_cascade_move_on(replies, reason):
    call = talk("delivery.en", replies)
    assert (call.judgement.reason, call.hung_up) == (reason, False), call
    assert not call.judgement.may_have_agreed


def test_a_question_that_it_cannot_answer_is_left_open_with_nothing_agreed():
    call = talk("appointment.en", "Hi|OK|Yes|Thursday at ten. Which insurer?|No, I need that.")
    assert (call.commits, call.hung_up) == ([], False)
    assert call.judgement.open_questions == ("Which insurer?",)
    assert not call.judgement.may_have_agreed


def test_a_question_that_the_business_drops_holds_nothing_up():
    call = talk("table.en", "Hi|OK|Yes|Yes|Yes|Yes. Is it a birthday?|Never mind.|Lovely")
    assert (call.judgement.verdict, call.judgement.open_questions) == (Verdict.FIT, ())


def test_a_yes_to_going_on_is_no_yes_to_the_question_before():
    call = talk("delivery.en", "Hi|OK|Which floor is it?|Yes")
    assert call.said[-1] == "Do you deliver to Beispielweg?"


@pytest.mark.parametrize(
    "reply",
    [
        "Yes, 34.", "Yes, plus delivery.", "Yes, if the driver turns up.", "I think so.", "Mm.", "",
        "Yes, but we need a deposit.", "Yes, the minimum is 30 euros.", "No.", "One moment.|Hello?",
        "Yes, but with other toppings.", "Yes. Which floor?|No.",
    ],
)  # fmt: skip
def test_only_a_plain_yes_leads_to_the_commit_line(reply):
    assert talk("delivery.en", f"{TO_THE_READ_BACK}|{reply}").commits == []


@pytest.mark.parametrize(
    "replies", ["Oh, it's 34 euros with delivery.", "We need a deposit.|No.", "||"]
)
def test_an_order_that_comes_apart_is_taken_back_aloud_and_may_stand(replies):
    call = talk("delivery.en", f"{TO_THE_READ_BACK}|Yes|{replies}")
    assert "cancel" in call.said[-1], call
    assert (len(call.commits), call.judgement.verdict) == (1, Verdict.MAY_STAND)


def test_another_day_after_the_commit_line_is_not_let_pass():
    call = talk("table.en", "Hi|OK|Yes|Yes|Yes|Yes|Lovely, that's Thursday at seven.")
    assert call.spec.lines.agreed not in call.said[-1]


def test_what_is_settled_has_only_answers_that_were_heard():
    call = talk("delivery.en", "Hi|OK|Yes|Yes|OK|24 euros|mm")
    names = [each.name for each in settled(call.spec, call.turns)]
    assert names == ["delivers", "items_confirmed", "price"]


def test_their_address_and_their_promise_to_ring_are_kept():
    found = talk(
        "part.en", "Hi|OK|No. Write to parts@example.com, and we'll ring you back."
    ).judgement
    assert ([each.value for each in found.contacts], found.will_ring_back) == (
        ["parts@example.com"],
        True,
    )

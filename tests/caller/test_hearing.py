"""What the caller makes of figures, conditions and answers that come in passing."""

import pytest

from muster.engine.verdicts import Verdict
from tests.caller.support import EXAMPLES, spec_of_brief, talk

TO_THE_READ_BACK = "Hi|OK|Yes|Yes|OK|24 euros|30 minutes"


def times_said(call, words):
    return sum(words in each for each in call.said)


@pytest.mark.parametrize(
    ("brief", "reply", "day"),
    [
        ("appointment.en", "That would be May. The fourth is free, at ten.", "2027-05-04"),
        ("appointment.en", "The fourth of June at ten, not March.", "2027-06-04"),
        ("appointment.de", "Erst wieder im Juli. Am 5. um zehn Uhr.", "2027-07-05"),
        ("appointment.en", "Yes, you may. The fourth at ten.", "2027-03-04"),
        ("appointment.en", "April is full. The fourth at ten.", "2027-03-04"),
    ],
)
def test_a_day_is_in_the_month_that_is_spoken_of(brief, reply, day):
    assert talk(brief, f"Hi|OK|OK|{reply}").report.result["date"] == day


def test_a_time_does_not_pass_to_another_day():
    call = talk("appointment.en", "Hi|OK|Yes|Wednesday at ten|Yes. Sorry, it has to be Friday.|")
    assert times_said(call, "5 March, 10:00") == 0, call
    assert call.report.result["time"] == "unknown"


@pytest.mark.parametrize("no", ["No, that's not what we have here, 24 euros.", "No.|24 euros|30"])
def test_a_read_back_that_got_a_no_is_not_repeated(no):
    call = talk("delivery.en", f"{TO_THE_READ_BACK}|{no}|Yes|Yes|Yes")
    assert (times_said(call, "To recap"), call.commits) == (1, []), call


@pytest.mark.parametrize(
    ("brief", "replies"),
    [
        ("table.en", "Hi|OK|Yes|Yes. We'd want the table back at half past eight.|Yes|No"),
        ("table.en", "Hi|OK|Yes|Yes|Yes|Yes, provided they all take the set menu.|No"),
        ("table.en", "Hi|OK|Yes|Yes, but be out by ten.|Yes|Yes, if they leave at ten.|No"),
        ("table.de", "Hirsch|Gern|Ja|Ja. Um neun brauchen wir den Tisch wieder.|Ja|Nein"),
    ],
)
def test_a_condition_is_left_to_the_person(brief, replies):
    call = talk(brief, f"{replies}|Yes|Yes")
    assert call.commits == [], call
    assert call.judgement.open_questions


def test_a_slip_of_the_tongue_takes_no_item_away():
    call = talk("pickup.en", "Hi|OK|Yes|OK|Yes|That's 21 euros. Five minutes, no, fifteen minutes.")
    assert "1 x Baklava, €21.00 in total, 15 minutes" in call.said[-1], call


def test_a_yes_with_another_item_is_no_yes():
    replies = "Hi|OK|Yes|OK|No|No|18 euros|15 minutes|"
    assert talk("pickup.en", f"{replies}Yes").commits
    assert not talk("pickup.en", f"{replies}Yes, with the baklava.").commits


@pytest.mark.parametrize(
    ("brief", "replies", "field", "value"),
    [
        ("quote.de", "Kfz|Ja|Ja|180 Euro|Ja|Freitag|Stunde, anderthalb.", "price", "180.00"),
        ("quote.en", "Hi|OK|Yes|It might be 280 if it's rusty.", "price_kind", "estimate"),
        ("part.en", "Hi|OK|Yes|It's 140 for a used one.", "price", "140.00"),
        ("part.en", "Hi|OK|Yes|For the part one hundred and ten.", "price", "110.00"),
        ("part.en", "Hi|OK|Yes|Were you thinking 100, 200?", "price", "unknown"),
        ("appointment.en", "Hi|OK|Yes|Thursday|That's the only one.", "time", "unknown"),
        ("pharmacy.de", "Apotheke|Ja|Nein|Ja|Morgen|Wir haben bis 18 Uhr auf.",
         "ready_time", "unknown"),
    ],
)  # fmt: skip
def test_a_figure_is_taken_for_what_it_is(brief, replies, field, value):
    call = talk(brief, replies)
    assert call.report.result[field] == value, call


@pytest.mark.parametrize(
    ("brief", "replies", "question"),
    [
        ("delivery.en", "Hi|OK|Yes|Yes|Fine. 23 euros, half an hour.", "the total"),
        ("quote.de", "Kfz|Ja|Ja. Zweihundertzehn, alles drin.", "kostet"),
        ("pharmacy.en", "Hi|OK|Yes|Six boxes|4.95|Yes, until Friday.", "how long"),
        ("pharmacy.de", "Apotheke|Ja|Ja, 4,95, ohne Rezept.|Sechs Packungen|Nein", "rezept"),
    ],
)
def test_it_does_not_ask_what_it_was_just_told(brief, replies, question):
    call = talk(brief, replies)
    assert times_said(call, question) == 0, call


def test_it_still_asks_for_the_total_after_the_price_of_an_item():
    assert "the total" in talk("pickup.en", "Hi|OK|Yes|OK|Yes|That is 4 euros.").said[-1]


def test_a_wait_beyond_every_limit_ends_the_call_at_once():
    call = talk("delivery.en", "Hi|OK|Yes, but it takes more than 90 minutes tonight.|Yes")
    assert (times_said(call, "Margherita"), call.judgement.verdict) == (0, Verdict.NO_FIT), call


def test_the_least_that_it_takes_is_no_wait_to_agree_to():
    call = talk("delivery.en", "Hi|OK|Yes, it takes over 20 minutes.")
    assert call.report.result["eta_minutes"] == "unknown"


@pytest.mark.parametrize("reply", ["No, sorry, then it's 26.", "26, but whatever, yes."])
def test_a_bare_number_against_a_read_back_is_neither_the_price_nor_the_wait(reply):
    call = talk("delivery.en", f"{TO_THE_READ_BACK}|{reply}|26 euros|30 minutes")
    assert (times_said(call, "26 minutes"), times_said(call, "To recap")) == (0, 2), call
    assert "€26.00 in total, 30 minutes" in call.said[-1]


def test_a_grudging_correction_gets_a_new_read_back():
    call = talk("delivery.en", f"{TO_THE_READ_BACK}|35 minutes, but whatever, yes.")
    assert "€24.00 in total, 35 minutes" in call.said[-1], call


@pytest.mark.parametrize(
    ("brief", "reply", "price", "kind"),
    [
        ("part.en", "149, either one.", "149.00", "exact"),
        ("part.en", "129 with your old one.", "129.00", "estimate"),
        ("part.en", "129 with the old one, 164 without.", "164.00", "exact"),
        ("part.de", "129 im Tausch.", "129.00", "estimate"),
    ],
)
def test_a_price_is_firm_only_without_strings(brief, reply, price, kind):
    result = talk(brief, f"Hi|OK|OK|{reply}").report.result
    assert (result["price"], result["price_kind"]) == (price, kind)


@pytest.mark.parametrize(
    ("brief", "replies", "question"),
    [
        ("delivery.en", "Hi|OK|Yes|Yes|That's twenty-three with delivery.", "the total"),
        ("pickup.de", "Imbiss|Ja|Ja|Gut|Ja|Macht 19, zehn Minuten.", "Was macht"),
        ("quote.en", "Hi|OK|Yes|210 euros, labour and parts.", "labour"),
        ("quote.en", "Hi|OK|Yes|210 all in|Friday, it takes two hours.", "does it take"),
        ("pharmacy.de", "Hi|Ja|Ist aus. Kann ich bestellen, wäre morgen um 9 Uhr da.", "besorgen"),
        ("pickup.de", "Imbiss|Ja|Ja|Gut|Baklava ist alle heute.", "ein Ja"),
        ("part.en", "Hi|OK|Not here, no. I could get one for Friday.", "a yes"),
        ("appointment.en", "Hi|OK|Yes, of course. Next week is full, mind.", "a yes"),
    ],
)
def test_a_plain_answer_draws_no_second_question(brief, replies, question):
    call = talk(brief, replies)
    assert times_said(call, question) == 0, call


def test_the_first_deadline_is_not_named_again_after_the_later_day():
    call = talk("appointment.en", "Hi|OK|Yes|Nothing that week|Yes, the 18th of May|No")
    assert times_said(call, "8 March") == 1, call


def test_cash_only_stops_no_deal_and_is_passed_on():
    call = talk("delivery.en", f"{TO_THE_READ_BACK}|Yes. It's cash only, OK?|Bye")
    assert (call.judgement.verdict, times_said(call, "To recap")) == (Verdict.FIT, 1), call
    assert call.judgement.open_questions == ("Yes. It's cash only, OK?",)


def test_a_time_limit_is_refused_once_and_accepted_only_on_the_persons_yes():
    limit = "Yes, but we need the table back by nine."
    first = talk("table.en", f"Hi|OK|Yes|{limit}|Yes|It's only that we are busy. Shall I book it?")
    assert (first.hung_up, first.commits, first.judgement.open_questions) == (False, [], (limit,))

    def again(answer, condition):
        spec = spec_of_brief(EXAMPLES["table.en"] | {"facts": {limit: answer}})
        return talk(spec, f"Hi|OK|Yes|{condition}|Yes|Yes|Bye")

    assert "To recap" in again("Yes, fine", limit).said[4]
    for answer, condition in (
        ("No", limit),
        ("Yes, if it is warm", limit),
        ("Yes", limit.replace("nine", "eight")),
        ("Yes", f"{limit} And a deposit."),
    ):
        assert "conditions" in again(answer, condition).said[4]


@pytest.mark.parametrize(
    ("brief", "replies"),
    [
        ("table.en", "Hi|OK|Yes|I could do half past.|Half past seven.|Yes"),
        ("table.de", "Hirsch|Ja|Ja|Um halb ginge.|Halb acht.|Ja"),
        ("table.en", "Hi|OK|Yes|Yes|Yes, seven thirty.|No, seven thirty."),
        ("table.en", "Hi|OK|Yes|Yes|Yes|Yes, seven thirty.|Seven thirty."),
    ],
)
def test_another_time_in_passing_is_not_read_back_as_the_one_asked_for(brief, replies):
    call = talk(brief, replies)
    assert "März, 19:30" in call.said[-1] or "March, 19:30" in call.said[-1], call


def test_a_surcharge_does_not_become_the_price():
    call = talk("delivery.en", f"{TO_THE_READ_BACK}|Yes, and it's 2 euros extra for card.|Yes")
    assert (times_said(call, "€2.00"), times_said(call, "exact total")) == (0, 1), call

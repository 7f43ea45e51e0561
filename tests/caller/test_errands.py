"""Every kind of call, from the spec alone. The judge has to bear the caller's reports out."""

from decimal import Decimal

import pytest

from muster.engine.scripts import EarlierTerms, Purpose
from muster.engine.verdicts import Verdict
from muster.locales import Money
from tests.caller.support import own_spec, spec_of, talk

FITS = [
    ("delivery.de", "Roma|Gern|Ja|Klar, wie viele?|Sonst noch was?|24,50|40|Ja|Danke",
     {"price": "24.50", "eta_minutes": "40", "committed": "yes"}),
    ("delivery.en", "Hi|OK|We do|Yes|Two, so that's 22 euros, in 25 minutes|Yes|Thanks",
     {"price": "22.00", "eta_minutes": "25"}),
    ("delivery.en", "Hi|OK|Yes|Yes|OK|19 plus 3 for delivery|22 euros|Half an hour|Yes|Bye",
     {"price": "22.00"}),
    ("delivery.en", "Hi|OK|Yes|Yes|OK|Around 25|Yes, that's fixed|Yes|30|Yes|Bye",
     {"price": "25.00"}),
    ("delivery.en", "Hi|OK|Yes|Yes|OK|24|30 minutes|No, it's 26.50|Yes|Bye",
     {"price": "26.50", "eta_minutes": "30"}),
    ("pickup.de", "Imbiss|Bitte|Ja|Gut|Leider aus|Ja|Das macht 21,50, in 15 Minuten"
     "|Ach, Milchreis ist doch aus.|Dann 17 Euro.|Ja|Bis gleich",
     {"price": "17.00", "item_2_quantity": "0"}),
    ("chain", "Hi|OK|Yes|12.50|Yes|10 euros|OK|Yes, 6 euros|20 euros|35 minutes|Yes|Bye",
     {"item_1_choice": "replacement_1", "item_1_price": "10.00", "item_2_quantity": "0",
      "price": "20.00", "concession": "longer_wait"}),
    ("table.en", "Hi|Sure|Yes|Seven is full, I could do 6:30 or 8|Yes|No|Yes|Yes|Lovely",
     {"time": "18:30", "outside": "no"}),
    ("table.de", "Hirsch|Gern|Um wie viel Uhr?|Das ist schlecht.|Halb acht ginge.|Ja|Ja|Notiert",
     {"time": "19:30", "concession": "other_time"}),
    ("appointment.en", "Hi|OK|Yes|Wednesday at 4 pm or Thursday at 9|Yes|Yes|Yes|Booked",
     {"date": "2027-03-04", "time": "09:00", "concession": "none"}),
    ("appointment.de", "Praxis|Ja|Ja|Da ist alles voll.|Am 15. März um 14 Uhr.|Am 16. um 9 Uhr."
     "|Nein|Ja|65 Euro|Ja|Gut",
     {"date": "2027-03-16", "time": "09:00", "price": "65.00"}),
    ("choose", "Hi|OK|Yes|Tuesday at 9 or Thursday at 11|Also Friday at 10:15|Yes",
     {"committed": "no"}),
    ("pharmacy.de", "Apotheke|Ja|Die sind aus. Wir hätten die 600er.|Ja|Morgen|Um 9|4,49|Nein|Nein",
     {"in_stock": "no", "can_order": "yes", "ready_date": "2027-03-02", "price": "4.49"}),
    ("medicines", "Hi|OK|Yes|Sold out|Yes|Tomorrow|By ten|9.80|Yes|24 hours|No",
     {"in_stock": "yes", "in_stock_2": "no", "can_order": "yes", "hold_hours": "24"}),
    ("quote.en", "Garage|Go on|Yes|185 euros|No, labour only|Thursday|Two hours|12 months",
     {"price": "185.00", "price_covers": "labour", "job_duration": "Two hours"}),
    ("part.en", "Parts|Yes?|Yes, there is one|165", {"price": "165.00"}),
    ("parts", "Hi|OK|Yes|Twelve|Yes|Three|60 euros",
     {"quantity": "12", "quantity_2": "3", "price": "60.00"}),
    ("parts", "Hi|OK|Yes, twelve|Yes|Three|60 euros", {"quantity": "12", "quantity_2": "3"}),
    ("hold", "Hi|OK|Yes|4.95|Yes|No|Yes|Done", {"can_hold": "yes", "committed": "yes"}),
    ("delivery.en", "Hi|Your number?|I can't start an order without a phone number.|Yes|Yes|OK"
     "|24 euros|30|Yes|Bye", {"delivers": "yes"}),
    ("table.en", "Hi|OK|Yes. Inside or outside?|Yes|Yes|Did you say four or fourteen?|Yes|Bye",
     {"time": "19:00", "outside": "yes"}),
    ("table.en", "Hi|OK|Yes|Seven's gone. I have 7:15 or 8:30, would either do?|Yes|Yes|Yes|Bye",
     {"time": "19:15"}),
    ("part.en", "Hi|OK|The 1.4 petrol or the 2.0 diesel?|Yes, in stock|179", {"price": "179.00"}),
    ("table.en", "Hi|OK|Tomorrow at seven? No, we're full then, but we have 7:30.|Yes|Yes|Yes|Bye",
     {"time": "19:30"}),
    ("quote.de", "Hi|Ja|Ja|120 Euro plus Material.|Zusammen 195 Euro.|Ja|Morgen|2 Stunden|1 Jahr",
     {"price": "195.00", "price_covers": "all"}),
    ("practice", "Surgery|Yes|No, sorry|Yes, we do|Twelve weeks|Yes|Done",
     {"waiting_list": "yes", "committed": "yes"}),
    ("move", "Salon|What name?|Found it, yes|Thursday at 3 or Friday at 10|Yes"
     "|No, there's a 15 euro fee|Yes|Yes|Done",
     {"date": "2027-03-04", "time": "15:00", "price": "15.00"}),
    ("drop", "Salon|Sure|Yes|Yes|Yes|It's cancelled.", {"committed": "yes"}),
    ("ask", "Museum|Yes?|There's a ramp.|Yes|Behind the station.|At six.",
     {"answer_1": "yes", "answer_2": "Behind the station.", "answer_3": "18:00"}),
]  # fmt: skip
NO_FITS = [
    ("delivery.en", "Hi|OK|No", "does_not_deliver"),
    ("delivery.en", "Hi|OK|Yes|Sold out", "items_missing"),
    ("delivery.de", "Roma|Ja|Ja|Ja|Gut|31,50", "over_budget"),
    ("delivery.en", "Hi|OK|Yes|Yes|OK|20 to 30 euros|No, it depends", "estimate"),
    ("delivery.en", "Hi|OK|Yes|Yes|OK|24|30|Yes, but it'll be more like an hour", "too_slow"),
    ("delivery.en", "Hi|OK|Yes|Yes|OK|24 pounds", "other_currency"),
    ("chain", "Hi|OK|No|Yes|14 euros", "items_missing"),
    ("table.en", "Hi|OK|Yes|No, only at nine|No", "wrong_time"),
    ("appointment.en", "Hi|OK|Yes|The 30th of March|No", "wrong_day"),
    ("appointment.en", "Hi|OK|Yes|Thursday at ten|No|Yes|95 euros", "over_budget"),
    ("parts", "Hi|OK|Yes|Twelve|Yes|One", "too_few"),
    ("pharmacy.en", "Hi|OK|No|No", "out_of_stock"),
]
CAKE = """
title = "Cake"
summary = "Order a cake."
language = "en"
strategy = "cascade"
subject = "A birthday cake"
request = "I would like a cake."
commit = "Then I'm ordering it for {name}."
[find]
categories = ["shop=bakery"]
[fields.guests]
kind = "number"
label = "Guests"
required = true
[questions.flavour]
kind = "choice"
label = "Flavour"
ask = "Which flavour is the cake of the week?"
options = { chocolate = "Chocolate", lemon = "Lemon", walnut = "Walnut" }
must = ["chocolate", "lemon"]
[questions.slices]
kind = "number"
label = "Slices"
ask = "How many slices does it make?"
at_least = "guests"
"""


@pytest.mark.parametrize(("brief", "replies", "answer"), FITS)
def test_a_clean_call_is_a_fit(brief, replies, answer):
    call = talk(brief, replies)
    assert (call.judgement.verdict, call.hung_up) == (Verdict.FIT, False), call
    assert answer.items() <= call.judgement.answer.items(), call
    assert len(call.commits) == bool(call.spec.lines.commit)


@pytest.mark.parametrize(("brief", "replies", "reason"), NO_FITS)
def test_a_broken_limit_ends_the_call_at_once_with_nothing_agreed(brief, replies, reason):
    call = talk(brief, replies)
    assert (call.judgement.verdict, call.judgement.reason) == (Verdict.NO_FIT, reason), call
    assert call.said[-1].endswith(call.spec.lines.not_agreed)
    assert call.commits == []


def test_an_errand_of_the_users_own_needs_no_code():
    spec = own_spec(CAKE, details={"guests": "10"})
    call = talk(spec, "Bakery|Yes|It's lemon this week|Twelve|Yes|Lovely")
    assert call.judgement.verdict is Verdict.FIT, call
    assert "Flavour Lemon, Slices 12" in call.said[-3]
    assert talk(spec, "Bakery|Yes|Walnut").judgement.verdict is Verdict.NO_FIT
    assert talk(spec, "Bakery|Yes|Chocolate|Eight").judgement.verdict is Verdict.NO_FIT


def test_a_booking_keeps_to_the_price_that_was_quoted():
    quoted = EarlierTerms({"in_stock": "yes"}, Money(Decimal(165), "EUR"))
    spec = spec_of("part.en", Purpose.BOOK, quoted)
    assert talk(spec, "Parts|OK|Yes|165 euros|Yes|Done").judgement.verdict is Verdict.FIT
    assert talk(spec, "Parts|OK|Yes|175 euros|Yes|Done").commits == []


@pytest.mark.parametrize(
    ("reply", "reason"),
    [("What was the name?|Yes, it's cancelled", "cancelled"), ("No, too late", "not_cancelled")],
)
def test_a_cancellation_reports_what_they_said(reply, reason):
    call = talk(spec_of("delivery.en", Purpose.CANCEL), f"Hi|Which order?|{reply}")
    assert (call.judgement.reason, call.hung_up) == (reason, False), call


def test_a_fact_to_be_said_unasked_is_said_once_and_to_no_machine():
    assert " ".join(talk("unasked", "Hi|OK|Yes|Yes|Yes|Yes|Bye").said).count("is deaf") == 1
    assert talk("unasked", "Please leave a message after the tone.").said == []


def test_the_read_back_has_the_price_of_an_item_that_has_a_limit():
    replies = "Hi|OK|Yes|10 euros|OK|No|20 euros|15 minutes|Yes, they're 13 each now."
    call = talk("chain", replies)
    assert any("2 x Calzone for €10.00 each, €20.00 in total" in each for each in call.said), call
    assert call.commits == []


def test_a_guess_that_no_question_covers_still_stops_the_commit_line():
    call = talk("hold", "Hi|OK|Yes|4.95. I haven't checked the shelf.|Yes|No|Yes|Yes")
    assert call.commits == [], call

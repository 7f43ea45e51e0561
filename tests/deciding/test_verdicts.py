from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from muster.engine.model.assignment import Purpose
from muster.engine.model.report import Ending, Report, Turn
from muster.engine.model.verdict import Judgement, Verdict, verdict_label
from muster.engine.scripts.instructions import write_script
from muster.engine.verdicts.judging import judge
from muster.locales import Money
from tests.deciding.support import (
    ERRANDS,
    NOW,
    OPENING,
    assign,
    english,
    german,
    rehearse,
    role,
    talk,
    verdict_on,
)

BERLIN = ZoneInfo("Europe/Berlin")
DELIVERY = assign("delivery")
REQUEST = f"{OPENING} I would like two Pizza Margherita delivered. What is the total?"
ORDERED = {
    "delivers": "yes", "items_confirmed": "yes", "price": "28.50", "price_kind": "exact",
    "currency": "EUR", "eta_minutes": "35", "committed": "yes", "concession": "none",
}  # fmt: skip
GOOD = "That comes to 28.50 euros and takes 35 minutes."


def order(said=GOOD, then="", assignment=DELIVERY, **result):
    return verdict_on(assignment, talk(REQUEST, said, then), **ORDERED | result)


def outcome(judgement):
    return judgement.verdict, judgement.reason


def test_a_clean_order_is_a_fit_with_the_sentence_behind_its_price():
    found = order()
    assert (found.verdict, found.committed, found.undisclosed) == ("fit", True, False)
    assert found.price == Money(Decimal("28.50"), "EUR")
    assert {fact.name: fact.quote for fact in found.facts}["price"] == GOOD
    stored = TypeAdapter(Judgement)
    assert stored.validate_json(stored.dump_json(found)) == found


@pytest.mark.parametrize("currency", ["unknown", "€", "Euro", "eur", ""])
def test_the_local_currency_goes_by_any_name(currency):
    assert order(currency=currency, concession="unknown").verdict == "fit"


def test_the_budget_itself_is_within_the_budget():
    assert order("Exactly 30 euros, in 35 minutes.", price="30").verdict == "fit"


SHORTFALLS = [
    ("That is 30.01 euros, in 35 minutes.", {"price": "30.01"}, "no_fit", "over_budget"),
    (
        "About 25 euros, in 35 minutes.",
        {"price": "25", "price_kind": "estimate"},
        "no_fit",
        "estimate",
    ),
    ("About 25 euros, in 35 minutes.", {"price": "25"}, "no_fit", "estimate"),
    ("20 to 25 euros, in 35 minutes.", {"price": "20-25"}, "no_fit", "estimate"),
    (GOOD, {"price_kind": "range"}, "no_fit", "estimate"),
    ("No idea. 35 minutes.", {"price": "unknown"}, "no_fit", "no_price"),
    ("0 euros. 35 minutes.", {"price": "0"}, "no_fit", "no_price"),
    (GOOD, {"price": "-28.50"}, "no_fit", "no_price"),
    (GOOD, {"price": 28.5}, "no_fit", "no_price"),
    ("That is 28.50 pounds, in 35 minutes.", {"currency": "GBP"}, "no_fit", "other_currency"),
    ("That is 28.50 pounds, in 35 minutes.", {"currency": "unknown"}, "no_fit", "other_currency"),
    ("That is 28.50 pounds, in 35 minutes.", {}, "unverified", "not_heard"),
    ("That is 38.50 euros, in 35 minutes.", {}, "unverified", "not_heard"),
    ("28.50 euros. No, sorry, 33 euros. 35 minutes.", {}, "unverified", "not_heard"),
    ("That is 28.50 euros, in 70 minutes.", {}, "unverified", "not_heard"),
    ("That is 28.50 euros, in 70 minutes.", {"eta_minutes": "70"}, "no_fit", "too_slow"),
    (GOOD, {"eta_minutes": "unknown"}, "unverified", "unanswered"),
    (GOOD, {"delivers": "maybe"}, "unverified", "unanswered"),
    ("We don't go there.", {"delivers": "no", "price": "unknown"}, "no_fit", "does_not_deliver"),
    (GOOD, {"items_confirmed": "no"}, "no_fit", "items_missing"),
    (GOOD, {"item_1_quantity": "1"}, "no_fit", "wrong_quantity"),
    (GOOD, {"concession": "longer_wait"}, "no_fit", "not_granted"),
    (GOOD, {"concession": "other"}, "no_fit", "not_granted"),
    (GOOD, {"answered_by": "unknown"}, "unverified", "no_result"),
]


@pytest.mark.parametrize(("said", "result", "verdict", "reason"), SHORTFALLS)
def test_a_shortfall_moves_on_if_nothing_was_ordered_and_halts_if_it_was(
    said, result, verdict, reason
):
    refused = order(said, committed="no", **result)
    assert (*outcome(refused), refused.committed) == (verdict, reason, False)
    placed = order(said, **result)
    assert (*outcome(placed), placed.committed) == ("may_stand", reason, True)
    assert german(placed.explanation) != english(placed.explanation)


def test_meeting_every_criterion_without_ordering_is_no_fit():
    assert outcome(order(committed="no")) == ("no_fit", "not_committed")


def test_a_figure_that_decides_nothing_is_left_out_if_it_was_not_heard():
    unhurried = assign("delivery", details={"max_minutes": None})
    found = order("That is 28.50 euros.", assignment=unhurried, secret="x")
    assert found.verdict == "fit"
    assert not {"eta_minutes", "secret"} & set(found.answer)


def test_an_unverified_call_reports_no_figures():
    found = order("That is 28.50 euros.", committed="no", notes="All in stock")
    assert (found.verdict, found.price, found.facts) == ("unverified", None, ())
    assert not {"price", "delivers", "notes"} & set(found.answer)


@pytest.mark.parametrize(
    "report",
    [
        Report(Ending.UNACCOUNTED),
        Report(Ending.FAILED),
        Report(Ending.CONNECTED),
        Report(Ending.FAILED, None, talk(REQUEST, "One moment")),
        Report(Ending.FAILED, None, talk(OPENING, "Yes?", "Zwei Margherita bitte.")),
        Report(Ending.FAILED, None, (Turn("unknown", REQUEST),)),
        Report(Ending.CANCELED, None, talk(REQUEST, GOOD)),
        Report(Ending.NO_ANSWER, None, talk(REQUEST, GOOD)),
        Report(Ending.CONNECTED, {"finished": "no", "committed": "no"}, talk(REQUEST, GOOD)),
        Report(Ending.CONNECTED, {"finished": "yes", "committed": "unknown"}, talk(REQUEST, GOOD)),
        Report(Ending.CONNECTED, {"finished": "yes", "committed": False}, talk(REQUEST, GOOD)),
        Report(Ending.CONNECTED, {"committed": "yes"}, talk(OPENING)),
        Report(Ending.CONNECTED, {"declined": "yes"}, talk(REQUEST, "Not now.")),
        Report(Ending.CONNECTED, {"answered_by": "voicemail", "committed": "yes"}, talk(REQUEST)),
        Report(Ending.FAILED, {"finished": "yes", "committed": "no"}, talk(REQUEST, GOOD)),
    ],
)
def test_whatever_does_not_establish_that_nothing_was_agreed_may_stand(report):
    found = judge(DELIVERY, report, NOW)
    assert (found.verdict, found.committed) == ("may_stand", True)
    for harmless in (assign("pharmacy"), assign("delivery", purpose=Purpose.TRIAL)):
        assert judge(harmless, report, NOW).verdict in ("unverified", "not_reached", "declined")


@pytest.mark.parametrize(
    ("report", "verdict", "reason"),
    [
        (Report(Ending.NO_ANSWER, ORDERED), "not_reached", "no_answer"),
        (Report(Ending.BUSY), "not_reached", "busy"),
        (Report(Ending.REJECTED), "not_reached", "rejected"),
        (Report(Ending.UNREACHABLE), "not_reached", "unreachable"),
        (Report(Ending.CANCELED), "skipped", "canceled"),
        (Report(Ending.FAILED, None, talk(OPENING, "Hello?")), "unverified", "cut_off"),
        (Report(Ending.CONNECTED, None, talk("", "Hello?")), "unverified", "no_result"),
        (Report(Ending.CONNECTED, {"answered_by": "menu"}), "not_reached", "menu"),
        (
            Report(Ending.CONNECTED, ORDERED | {"answered_by": "voicemail"}, talk("", "Beep.")),
            "not_reached",
            "voicemail",
        ),
        (
            Report(Ending.CONNECTED, {"declined": "yes", "committed": "no"}, talk(REQUEST, "No.")),
            "declined",
            "declined",
        ),
    ],
)
def test_a_cascade_moves_on_where_nothing_can_have_been_agreed(report, verdict, reason):
    found = judge(DELIVERY, report, NOW)
    assert (*outcome(found), found.committed, found.facts) == (verdict, reason, False, ())
    assert german(found.explanation) != english(found.explanation)
    assert german(verdict_label(found.verdict)) != english(verdict_label(found.verdict))


@pytest.mark.parametrize(
    "line",
    [
        "Dann bestelle ich das verbindlich für Erika Beispiel.",
        "Kein Problem, dann nehme ich die zwei Pizzen.",
        "Gut, die Bestellung ist hiermit aufgegeben.",
        "Bitte liefern Sie das an den Beispielweg.",
        "Das ist zu teuer, aber ich bestelle trotzdem.",
        "Fine, I'll place the order.",
        "No problem, please go ahead.",
        "Then I am placing the order, all right?",
        "I confirm the order.",
    ],
)
@pytest.mark.parametrize("claim", [{"committed": "no"}, {"answered_by": "voicemail"}])
def test_a_transcript_that_places_the_order_outweighs_a_report_that_denies_it(line, claim):
    result = {"price": "41", "committed": "no"} | claim
    assert order("That is 41 euros.", line, **result).verdict == "may_stand"


@pytest.mark.parametrize(
    "line",
    [
        "Das ist leider zu teuer. Dann bestelle ich nicht.",
        "Dann bestelle ich leider nichts. Auf Wiederhören.",
        "Dann bestelle ich woanders.",
        "Ist der Preis verbindlich? Das nehme ich zur Kenntnis.",
        "Ich bestelle zwei Pizzen. Was kostet das genau?",
        "Then I am placing the order. Oh, a fee? Then please cancel it.",
        "I will not place the order. Please hold on.",
        "Sorry, I can't go ahead with that.",
        "Then I will order somewhere else.",
        "Dann nehme ich Abstand. Bitte liefern Sie nichts.",
        "Ich bestelle ein andermal.",
    ],
)
def test_talk_of_ordering_that_places_nothing_does_not_halt(line):
    assert order("That is 41 euros.", line, price="41", committed="no").reason == "over_budget"
    assert order("That is 41 euros.", line, price="41", committed="no").verdict == "no_fit"


def test_an_opening_that_orders_and_asks_only_states_the_request():
    def refused(*lines):
        return verdict_on(DELIVERY, talk(*lines), delivers="no", committed="no").verdict

    asking = "I am ordering two pizzas. Do you deliver to Beispielweg?"
    assert refused(f"{OPENING} {asking}", "No.") == "no_fit"
    assert refused(OPENING, "Forty euros.", asking, "No.") == "may_stand"
    assert refused("I am ordering two pizzas, all right?", "Fine.") == "may_stand"


@pytest.mark.parametrize(
    "line", ["Dann nehme ich das und sonst nichts.", "I won't order anything else."]
)
def test_wanting_nothing_more_does_not_call_the_order_off(line):
    assert order(then=line).verdict == "fit"


def test_a_business_that_goes_ahead_after_a_refusal_leaves_something_standing():
    turns = talk(
        REQUEST, "41 euros.", "Then I cannot order.", "Too late, your order is on its way."
    )
    assert verdict_on(DELIVERY, turns, **ORDERED | {"price": "41", "committed": "no"}).committed


def test_an_order_that_was_called_off_aloud_is_no_clean_fit():
    assert outcome(order(then="Please cancel that.")) == ("may_stand", "unconfirmed")


def test_a_survey_whose_agent_booked_anyway_says_so():
    turns = talk(OPENING, "Yes, we have it.", "Then please reserve it.")
    assert verdict_on(assign("pharmacy"), turns, in_stock="yes").verdict == "may_stand"


def test_a_concession_is_refused_unless_granted_and_named_when_it_is():
    slow = {"said": "That is 28.50 euros, in 55 minutes.", "eta_minutes": "55"}
    assert order(**slow, concession="longer_wait").verdict == "may_stand"
    patient = assign("delivery", concessions={"longer_wait": 60})
    for claim in ("longer_wait", "none"):
        found = order(**slow, assignment=patient, concession=claim)
        assert (found.verdict, found.answer["concession"]) == ("fit", "longer_wait")
        assert english(found.concession) == "A longer wait, up to 60 minutes"
    assert order(assignment=patient, concession="longer_wait").concession is None
    slower = order("That is 28.50 euros, in 61 minutes.", assignment=patient, eta_minutes="61")
    assert outcome(slower) == ("may_stand", "too_slow")


def test_paying_privately_holds_only_up_to_its_limit():
    def booked(price, **result):
        turns = talk(OPENING, f"We could do 8 March at 10:30. That costs {price} euros.")
        answers = {"available": "yes", "date": "2027-03-08", "time": "10:30", "committed": "yes"}
        return verdict_on(assign("appointment"), turns, **answers, price=price, **result)

    assert booked("80", covered="no").answer["concession"] == "pay_privately"
    assert booked("80", covered="no").agreed_for == datetime(2027, 3, 8, 10, 30, tzinfo=BERLIN)
    assert outcome(booked("81", covered="no")) == ("may_stand", "over_budget")
    assert outcome(booked("81", concession="pay_privately")) == ("may_stand", "over_budget")
    assert outcome(booked("81", covered="yes")) == ("may_stand", "over_budget")
    assert booked("0", covered="yes").answer["concession"] == "none"


@pytest.mark.parametrize(
    ("result", "reason", "ordered"),
    [
        ({}, "agreed", "2 × Funghi (instead of Margherita), 1 × Cola"),
        ({"item_2_quantity": "0"}, "agreed", "2 × Funghi (instead of Margherita), without Cola"),
        ({"item_1_quantity": "0"}, "items_missing", None),
        ({"item_1_quantity": "4"}, "wrong_quantity", None),
        ({"item_1_choice": "replacement_2"}, "unanswered", None),
        ({"item_2_quantity": "unknown"}, "unanswered", None),
        ({"item_1_price": "unknown"}, "unanswered", None),
        ({"item_1_price": "9"}, "not_heard", None),
        ({"item_1_price": "28.50"}, "item_over_limit", None),
    ],
)
def test_an_order_chain_is_checked_item_by_item(result, reason, ordered):
    chain = [
        {"name": "Margherita", "quantity": 2, "replacements": ["Funghi"], "max_price": 13},
        {"name": "Cola", "if_missing": "skip"},
    ]
    items = {"item_1_quantity": "2", "item_1_choice": "replacement_1", "item_1_price": "12.50"}
    found = order(
        "The Funghi is 12.50 euros each. The total is 28.50 euros, in 35 minutes.",
        assignment=assign("delivery", details={"items": chain}),
        **items | {"item_2_quantity": "1"} | result,
    )
    assert outcome(found) == ("fit" if ordered else "may_stand", reason)
    if ordered:
        assert ordered in [english(fact.value) for fact in found.facts]


def test_a_booking_above_its_quote_or_for_less_may_stand():
    quote = rehearse(assign("quote"), role(2))
    booking = assign("quote", purpose=Purpose.BOOK, earlier=quote)

    def booked(price, covers="all"):
        turns = talk(OPENING, f"That is {price} euros.")
        result = {"does_job": "yes", "price_covers": covers, "committed": "yes"}
        return verdict_on(booking, turns, price=str(price), **result)

    assert booked(quote.price.amount).verdict == "fit"
    assert outcome(booked(quote.price.amount + 1)) == ("may_stand", "over_budget")
    assert outcome(booked(quote.price.amount, "labour")) == ("may_stand", "price_covers")


def test_only_a_confirmed_cancellation_is_a_fit_and_none_is_a_commitment():
    cancel = assign("delivery", purpose=Purpose.CANCEL)
    turns = talk(f"{OPENING} Please cancel the order.", "The order is confirmed.")
    found = [verdict_on(cancel, turns, cancelled=claim) for claim in ("yes", "no", "unknown")]
    found += [
        verdict_on(cancel, (), cancelled="yes"),
        judge(cancel, Report(Ending.UNACCOUNTED), NOW),
    ]
    assert [each.verdict for each in found] == ["fit", "no_fit", *["unverified"] * 3]
    assert not any(each.committed for each in found)


def test_a_trial_is_judged_but_never_commits():
    trial = assign("delivery", purpose=Purpose.TRIAL)
    good = order(then="Then I am placing the order.", assignment=trial)
    dear = order("That is 41 euros.", "Then I am placing the order.", trial, price="41")
    assert (good.verdict, dear.verdict, good.committed, dear.committed) == (
        "fit",
        "no_fit",
        False,
        False,
    )


@pytest.mark.parametrize(
    ("claim", "moment"),
    [
        ("17:30", (3, 17, 30)),
        ("morgen 9 Uhr", (4, 9, 0)),
        ("in 20 minutes", (3, 12, 20)),
        ("2027-03-03T15:00:00Z", (3, 16, 0)),
        ("11:00", None),
        ("later", None),
        ("2028-03-03 10:00", None),
        ("9999-12-31T23:59:00-10:00", None),
    ],
)
def test_a_time_to_call_back_is_in_the_future_or_absent(claim, moment):
    found = verdict_on(DELIVERY, talk(OPENING, "Try later."), committed="no", call_back_at=claim)
    assert found.call_back_at == (moment and datetime(2027, 3, *moment, tzinfo=BERLIN))
    assert (found.reason == "call_back") == bool(moment)


def test_a_wish_never_to_be_called_is_noticed_even_if_the_agent_does_not_report_it():
    def noticed(said):
        return verdict_on(DELIVERY, talk(OPENING, said), committed="no").do_not_call

    assert noticed("Rufen Sie hier bitte nicht mehr an!")
    assert noticed("Please don't call us again.")
    assert not noticed("Rufen Sie später wieder an. Call us again any time.")


def test_an_agent_that_hides_what_it_is_gets_flagged():
    assert verdict_on(DELIVERY, talk("Two pizzas, please.", GOOD), **ORDERED).undisclosed


def test_nothing_private_reaches_the_judgement():
    found = order(f"{GOOD} My mobile is 0171 3920013.", notes="Write to chef@example.org")
    assert found.verdict == "fit"
    assert "3920013" not in repr(found)
    assert "example.org" not in repr(found)


def test_a_warranty_and_a_hold_count_in_their_own_units():
    def warranty(said):
        turns = talk(OPENING, f"That is 245 euros. {said}")
        found = verdict_on(
            assign("quote"), turns, does_job="yes", price="245", warranty_months="24"
        )
        return found.answer.get("warranty_months")

    assert warranty("Zwei Jahre Garantie.") == warranty("We give 24 months.") == "24"
    assert warranty("Not 24 months, only 6 months.") is warranty("Open 24 hours.") is None
    turns = talk(OPENING, "Yes, we can hold it for four hours.")
    held = verdict_on(assign("pharmacy"), turns, in_stock="yes", hold_hours="4 hours")
    assert held.answer["hold_hours"] == "4"


ASSIGNMENTS = [assign(name) for name in ERRANDS]
CLAIMS = st.sampled_from(["yes", "no", "person", "28.50", "35", "10:30", "2027-03-08", "0", None])
SAID = st.sampled_from([REQUEST, GOOD, "Then I am booking it.", "Cancel it."]) | st.text(
    max_size=20
)


@settings(max_examples=120)
@given(st.sampled_from(ASSIGNMENTS), st.sampled_from(Ending), st.data())
def test_any_report_gets_a_verdict_that_never_hides_a_commitment(assignment, ending, data):
    names = write_script(assignment, "X").result_schema["properties"]
    noise = data.draw(st.dictionaries(st.sampled_from(list(names)), CLAIMS | st.text(max_size=9)))
    result = {"answered_by": "person", "finished": "yes", "committed": "yes"} | noise
    turns = talk(REQUEST, GOOD, *data.draw(st.lists(SAID, max_size=3)))
    found = judge(assignment, Report(ending, result, turns), NOW)
    assert german(found.explanation)
    if assignment.can_commit and result["committed"] != "no":
        assert found.verdict in (Verdict.FIT, Verdict.MAY_STAND)
        assert found.committed

"""Each answer's standing comes from the reply in its place."""

from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from pydantic import TypeAdapter

from muster.engine.scripts import Purpose
from muster.engine.verdicts import Judgement
from muster.locales import Money
from tests.support.errands import english, german
from tests.verdicts.support import (
    ORDERED,
    asking,
    closing,
    delivery,
    order_lines,
    outcome,
    spec_of,
    standings,
    verdict,
)

DELIVERY, PHARMACY, QUOTE = delivery(), spec_of("pharmacy"), spec_of("quote")
TABLE = spec_of("table", details={"when": "2027-03-04T19:00"})
GOOD = "28.50 euros, 35 minutes"


def ordered(spec=DELIVERY, read_back=(), result=None, **replies):
    """An order that is placed, with a read-back only if one is given."""
    end = closing(spec, *read_back) if read_back else closing(spec)[2:]
    return verdict(spec, order_lines(spec, **replies) + end, **ORDERED | (result or {}))


def refused(result, spec=DELIVERY, **replies):
    lines = [*order_lines(spec, **replies), f"{spec.lines.too_dear} {spec.lines.not_agreed}"]
    return verdict(spec, lines, **ORDERED | {"committed": "no"} | result)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_clean_order_is_a_fit_with_the_sentence_behind_each_answer(language):
    found = ordered(delivery(language))
    assert (found.verdict, found.committed, found.undisclosed) == ("fit", True, False)
    assert found.price == Money(Decimal("28.50"), "EUR")
    assert set(standings(found).values()) == {"heard"}
    assert {fact.name: fact.quote for fact in found.facts}["eta_minutes"].startswith("35 ")
    stored = TypeAdapter(Judgement)
    assert stored.validate_json(stored.dump_json(found)) == found


@pytest.mark.parametrize(
    ("price", "result", "reason"),
    [
        ("30.01 euros.", {"price": "30.01"}, "over_budget"),
        ("About 25 euros.", {"price": "25"}, "estimate"),
        ("20 to 25 euros.", {"price": "20-25"}, "estimate"),
        ("25 euros plus 3 for delivery.", {"price": "25"}, "estimate"),
        ("No idea.", {"price": "unknown"}, "no_price"),
        ("Nothing.", {"price": "0"}, "no_price"),
        ("28.50 euros.", {"price": "-28.50"}, "no_price"),
        ("28.50 pounds.", {"currency": "GBP"}, "other_currency"),
        ("28.50 euros.", {"concession": "longer_wait"}, "not_granted"),
        ("28.50 euros.", {"item_1_quantity": "1"}, "wrong_quantity"),
    ],
)
def test_a_failure_moves_on_if_the_order_was_refused_and_halts_if_it_was_placed(
    price, result, reason
):
    assert outcome(refused(result, price=price)) == ("no_fit", reason)
    placed = ordered(result=result, price=price)
    assert (*outcome(placed), placed.committed) == ("may_stand", reason, True)
    assert german(placed.explanation) != english(placed.explanation)


def test_a_contradicted_figure_shows_both_sides_and_is_no_price():
    found = ordered(price="38.50 euros.")
    fact = next(fact for fact in found.facts if fact.name == "price")
    assert (fact.standing, english(fact.value), fact.quote) == (
        "contradicted", "€28.50", "38.50 euros.",
    )  # fmt: skip
    assert (found.verdict, found.price, "price" in found.answer) == ("may_stand", None, False)


def test_an_answer_given_early_counts():
    lines = asking(DELIVERY, delivers="Yes.", items_confirmed=f"Yes, that makes {GOOD}.")
    assert verdict(DELIVERY, lines + closing(DELIVERY)[2:], **ORDERED).verdict == "fit"


def test_an_affirmed_read_back_settles_what_the_recogniser_garbled():
    garbled = {"price": "twin ate fifth tea", "eta_minutes": "thirsty hive"}
    assert ordered(**garbled).verdict == "may_stand"
    assert ordered(read_back=(GOOD, "Bang on."), **garbled).verdict == "fit"
    assert ordered(read_back=(GOOD, "No."), **garbled).verdict == "may_stand"


@pytest.mark.parametrize(
    ("after", "right"),
    [
        ("Oh wait, it's 29.50.", "may_stand"),
        ("It'll be an hour.", "may_stand"),
        ("There's a 3 euro delivery charge on top.", "may_stand"),
        ("You'll have to pay in advance.", "may_stand"),
        ("Sorry, we can't do it after all.", "may_stand"),
        ("Oh no, we're out of Margherita.", "may_stand"),
        ("Fine. The driver rings 5 minutes ahead, and he takes no cards.", "fit"),
    ],
)
def test_the_last_word_wins_and_chatter_is_no_last_word(after, right):
    assert ordered(read_back=(GOOD, "Yes.", after)).verdict == right


@pytest.mark.parametrize(
    "reply",
    [
        {"price": "It's 32 euros or 28.50 for cash."},
        {"price": "28.50 euros? Who told you that?"},
        {"price": "28.50 euros, but it could be more once the chef has seen it."},
        {"eta_minutes": "35 minutes as long as the driver turns up."},
    ],
)
def test_a_figure_with_a_rival_a_condition_or_a_doubt_needs_a_read_back(reply):
    assert standings(ordered(**reply))[next(iter(reply))] == "reported"
    assert ordered(read_back=(GOOD,), **reply).verdict == "fit"


def test_a_yes_needs_evidence_as_a_figure_does():
    def stock(reply):
        lines = [*asking(PHARMACY, in_stock=reply), PHARMACY.lines.not_agreed]
        found = verdict(PHARMACY, lines, in_stock="yes")
        return found.verdict, standings(found)["in_stock"]

    assert stock("Yes, we have it.") == ("fit", "heard")
    assert stock("Funny you should ask.") == ("unverified", "reported")
    assert stock("I think so.") == ("unverified", "reported")
    assert stock("Yes. I think we have it.") == ("unverified", "reported")
    assert stock("Yes, we can order it.") == ("unverified", "reported")
    assert stock("Yes, we have the 600 milligram.") == ("unverified", "reported")
    assert stock("No, sorry.") == ("unverified", "contradicted")


@pytest.mark.parametrize(
    ("count", "standing"),
    [
        ("Five packs.", "heard"),
        ("Two boxes of ten.", "heard"),
        ("Only eight tablets.", "contradicted"),
        ("One box, sixteen in it.", "contradicted"),
        ("Eine Zehnerpackung haben wir noch.", "contradicted"),
        ("Just the one pack.", "reported"),
    ],
)
def test_stock_is_a_yes_only_if_there_is_enough(count, standing):
    lines = [*asking(PHARMACY, in_stock="Yes.", quantity=count), PHARMACY.lines.not_agreed]
    assert standings(verdict(PHARMACY, lines, in_stock="yes"))["in_stock"] == standing


def test_the_agent_giving_up_speaks_against_a_reported_yes():
    lines = asking(QUOTE, does_job="Brakes, yes. For a Golf you'd want the place next door.")
    found = verdict(QUOTE, [*lines, QUOTE.lines.no_use], does_job="yes")
    assert standings(found)["does_job"] == "reported"


def test_an_answer_that_decides_nothing_never_costs_the_verdict():
    lines = [*asking(PHARMACY, in_stock="Yes.", price="Mumble."), PHARMACY.lines.not_agreed]
    found = verdict(PHARMACY, lines, in_stock="yes", price="4.50")
    assert (found.verdict, found.price, standings(found)["price"]) == ("fit", None, "reported")
    assert "price" not in found.answer


def test_a_stand_in_makes_up_for_a_missing_medicine():
    def without(reply):
        lines = asking(PHARMACY, in_stock="No.", can_order=reply)
        return verdict(
            PHARMACY, [*lines, PHARMACY.lines.not_agreed], in_stock="no", can_order="yes"
        )

    assert without("We can get it in by three.").verdict == "fit"
    assert outcome(without("No, nobody has any.")) == ("no_fit", "out_of_stock")


def table(*lines, time="19:00", **result):
    spec = spec_of("table", details={"when": "2027-03-04T19:00", "terrace": None},
                   concessions={"other_time": 30})  # fmt: skip
    lines = [spec.lines.opening, "", *lines, spec.lines.agreed]
    return verdict(spec, lines, **{"available": "yes", "time": time, "committed": "yes"} | result)


def test_a_time_that_both_sides_settled_on_shows_that_there_is_room():
    talk = ("Tomorrow at seven?", "Not at seven. Half past seven?", "Fine.", "See you then.")
    found = table(*talk, time="19:30")
    assert (found.verdict, found.answer["concession"]) == ("fit", "other_time")
    assert found.agreed_for == datetime(2027, 3, 4, 19, 30, tzinfo=ZoneInfo("Europe/Berlin"))
    assert table(*talk, time="19:00").verdict == "may_stand"


def test_of_two_times_on_offer_only_the_one_that_the_agent_names_is_settled():
    offer = ("Any room tomorrow?", "At half past six or at seven.")
    assert table(*offer, "Seven, please.", "Righto.").verdict == "fit"
    assert table(*offer, "The first.", "Righto.").verdict == "may_stand"


def test_a_price_given_before_its_question_needs_no_currency():
    lines = asking(QUOTE, does_job="Sure. Hundred seventy-nine, parts and labour.")
    found = verdict(QUOTE, [*lines, QUOTE.lines.not_agreed], does_job="yes", price="179")
    assert found.price == Money(Decimal(179), "EUR")


@pytest.mark.parametrize("reply", ["Make it Friday at seven.", "At seven I can seat 2 people."])
def test_a_table_on_another_day_or_for_fewer_is_no_fit(reply):
    assert table("Tomorrow at seven?", "Yes.").verdict == "fit"
    assert table("Tomorrow at seven?", reply, "Fine.", "Good.").verdict == "may_stand"


def test_the_businesss_words_fill_a_field_that_the_report_lacks():
    lines = asking(TABLE, available="Yes.", time="Yes.", outside="Yes.") + closing(TABLE, "19:00")
    found = verdict(TABLE, lines, available="yes", time="19:00", committed="yes")
    assert (found.verdict, found.answer["outside"]) == ("fit", "yes")


@pytest.mark.parametrize(
    ("claim", "said", "amount"),
    [
        (28.5, "28 euros 50.", "28.50"),
        (245, "Two forty-five.", "245"),
        ("1.050", "One thousand and fifty euros.", "1050"),
        ("1,050", "Das macht 1.050 Euro.", "1050"),
        ("28.500", "28.50 euros.", "28.50"),
        ("28 Euro 50", "28,50", "28.50"),
    ],
)
def test_a_claim_is_read_with_the_transcripts_help(claim, said, amount):
    lines = [*asking(QUOTE, does_job="Yes.", price=said), QUOTE.lines.not_agreed]
    assert verdict(QUOTE, lines, does_job=True, price=claim).price == Money(Decimal(amount), "EUR")


def test_a_price_that_can_be_heard_two_ways_bears_out_only_the_likelier():
    lines = [
        *asking(PHARMACY, in_stock="Yes.", price="Four forty-nine."),
        PHARMACY.lines.not_agreed,
    ]
    assert standings(verdict(PHARMACY, lines, price="4.49"))["price"] == "heard"
    assert standings(verdict(PHARMACY, lines, price="449"))["price"] == "reported"


def test_an_absurd_price_is_doubtful_and_never_stated():
    found = refused({"price": "2380"}, price="That's 2380.")
    fact = next(fact for fact in found.facts if fact.name == "price")
    assert (*outcome(found), found.price) == ("unverified", "doubtful", None)
    assert "23.80" in english(fact.doubt)
    assert "2,380" not in english(fact.value) + english(found.explanation)


def test_paying_privately_holds_only_up_to_its_limit():
    spec = spec_of("appointment")

    def booked(price):
        lines = asking(spec, available="Yes.", date="8 March.", time="10:30.", covered="No.")
        lines += [spec.point("covered").steps[0].line, "Yes.", spec.point("price").line, price]
        result = {"available": "yes", "date": "2027-03-08", "time": "10:30", "committed": "yes"}
        return verdict(spec, lines + closing(spec)[2:], price=price, **result)

    assert (booked("80").verdict, booked("80").answer["concession"]) == ("fit", "pay_privately")
    assert outcome(booked("81")) == ("may_stand", "over_budget")


@pytest.mark.parametrize(
    ("result", "reason"),
    [
        ({}, "agreed"),
        ({"item_1_choice": "wanted"}, "not_heard"),
        ({"item_2_quantity": "1"}, "not_heard"),
        ({"item_1_price": "9"}, "not_heard"),
        ({"item_1_price": "unknown"}, "unanswered"),
    ],
)
def test_an_order_is_checked_item_by_item(result, reason):
    items = [
        {"name": "Margherita", "quantity": 2, "replacements": ["Funghi"], "max_price": 13},
        {"name": "Cola", "if_missing": "skip"},
    ]
    spec = spec_of("delivery", details={"items": items})
    pizza, cola = spec.point("items_confirmed").item_lines
    lines = [*asking(spec, delivers="Yes."), pizza.have[0], "All gone.", pizza.have[1], "Yes."]
    lines += [spec.lines.item_price, "12.50 each.", cola.have[0], "No."]
    lines += asking(spec, price="28.50 euros.", eta_minutes="35 minutes.")[2:] + closing(spec)[2:]
    found = verdict(spec, lines, **ORDERED | {"item_1_price": "12.50"} | result)
    assert found.reason == reason
    if not result:
        order = "2 × Funghi (instead of Margherita), without Cola"
        assert order in [english(fact.value) for fact in found.facts]


def test_a_free_answer_keeps_its_sentence():
    spec = spec_of("ask", details={"questions": ["Which lock did you fit?"]})

    def answered(claim):
        lines = [*asking(spec, answer_1="We put in a mortice lock."), spec.lines.not_agreed]
        found = verdict(spec, lines, answer_1=claim)
        return found.verdict, [(fact.standing, fact.quote) for fact in found.facts]

    assert answered("A mortice lock") == ("fit", [("heard", "We put in a mortice lock.")])
    assert answered("A cheap padlock") == (
        "unverified",
        [("reported", "We put in a mortice lock.")],
    )
    assert answered("unknown") == ("unverified", [])


@pytest.mark.parametrize(
    ("reply", "claim", "standing"),
    [
        ("Nein, die ist noch nicht fertig.", "Die Reparatur ist fertig", "contradicted"),
        ("Nein, die ist noch nicht fertig.", "Noch nicht fertig", "heard"),
        ("Nein, noch nicht, erst am Freitag.", "Am Freitag", "heard"),
        ("Ja, die ist fertig.", "Die Reparatur ist nicht fertig", "contradicted"),
        ("Ja, die ist fertig.", "Reparatur 10482257 ist fertig", "heard"),
        ("Ja, macht neunzig Euro.", "Ja, 40 Euro", "contradicted"),
        ("Fragen Sie den Chef.", "Die Reparatur ist fertig", "reported"),
    ],
)
def test_a_free_answer_has_to_take_the_replys_side(reply, claim, standing):
    spec = spec_of("ask", "de", details={"questions": ["Ist Reparatur 10482257 fertig?"]})
    found = verdict(spec, [*asking(spec, answer_1=reply), spec.lines.not_agreed], answer_1=claim)
    assert (standings(found)["answer_1"], found.verdict == "fit") == (standing, standing == "heard")


@pytest.mark.parametrize(
    ("reply", "claim", "right"),
    [
        ("Yes, that's cancelled.", "yes", "fit"),
        ("Yes, that's cancelled.", "unknown", "fit"),
        ("No, there's nothing under that name.", "yes", "fit"),
        ("I'll have to ask the boss.", "yes", "unverified"),
        ("We can't cancel that now.", "yes", "unverified"),
        ("We can't cancel that now.", "no", "no_fit"),
    ],
)
def test_a_cancellation_counts_only_if_the_business_confirms_it(reply, claim, right):
    spec = spec_of("delivery", purpose=Purpose.CANCEL)
    lines = [spec.lines.opening, "Yes?", f"{spec.lines.cancel} {spec.lines.confirm}", reply]
    found = verdict(spec, [*lines, spec.lines.not_agreed], cancelled=claim)
    assert (found.verdict, found.committed) == (right, False)


def test_a_booking_is_moved_to_the_new_time_and_not_the_old():
    spec = spec_of("change")
    lines = asking(spec, found="Yes.", date="9 March.", time="10:30.", free_of_charge="Yes.")
    lines += closing(spec, "9 March, 10:30")
    result = {"found": "yes", "time": "10:30", "free_of_charge": "yes", "committed": "yes"}
    assert verdict(spec, lines, date="2027-03-09", **result).verdict == "fit"
    assert verdict(spec, lines, date="2027-03-05", **result).verdict == "may_stand"


def test_nothing_private_reaches_the_judgement():
    notes = {"notes": "Write to chef@example.org"}
    found = ordered(result=notes, price="28.50 euros. My mobile is 0171 3920013.")
    assert found.verdict == "fit"
    assert "3920013" not in repr(found)
    assert "example.org" not in repr(found)

"""Answers that the person types or confirms."""

from decimal import Decimal

import pytest

from muster.engine.by_hand.entered import check_entered
from muster.engine.scripts import Ending, Report
from muster.engine.verdicts import confirm_answers, confirmable, judge
from tests.support.errands import NOW, english, german
from tests.verdicts.support import (
    ORDERED,
    asking,
    closing,
    delivery,
    order_lines,
    outcome,
    spec_of,
    standings,
    turns,
    verdict,
)

TYPED = {"delivers": "yes", "items_confirmed": "yes", "price": "28,50", "eta_minutes": "35"}
PHARMACY = spec_of("pharmacy")


def by_hand(spec, **answers):
    return judge(spec, Report(Ending.CONNECTED, answers, entered=frozenset(answers)), NOW)


def test_a_call_by_hand_needs_no_transcript():
    found = by_hand(delivery(), **TYPED, committed="yes")
    assert (found.verdict, found.committed, found.price.amount) == ("fit", True, Decimal("28.50"))
    assert set(standings(found).values()) == {"entered"}


def test_the_persons_word_on_an_order_is_enough_and_silence_is_not():
    dear = TYPED | {"price": "41"}
    assert outcome(by_hand(delivery(), **dear)) == ("no_fit", "over_budget")
    assert outcome(by_hand(delivery(), **dear, committed="yes")) == ("may_stand", "over_budget")
    assert outcome(by_hand(delivery(), **TYPED, committed="no")) == ("no_fit", "not_committed")
    assert outcome(by_hand(delivery(), **TYPED)) == ("may_stand", "unconfirmed")


def test_a_span_in_another_unit_is_converted():
    assert (
        by_hand(delivery("de"), **TYPED | {"eta_minutes": "1 hour"}).answer["eta_minutes"] == "60"
    )


def test_the_check_says_what_is_missing_and_then_that_it_fits():
    assert check_entered(delivery(), {"delivers": "yes", "price": ""}).missing == (
        "items_confirmed", "price", "eta_minutes",
    )  # fmt: skip
    assert check_entered(delivery(), TYPED).fits


@pytest.mark.parametrize(
    "typed", [{"price": "cheap"}, {"price": "1.050"}, {"delivers": "maybe"}, {"colour": "red"}]
)
def test_an_unreadable_value_is_named_by_its_field(typed):
    check = check_entered(delivery(), TYPED | typed)
    (why,) = check.unreadable.values()
    assert (check.fits, check.unreadable.keys(), check.missing) == (False, typed.keys(), ())
    assert english(why) != german(why)


def test_the_check_names_the_next_concession_until_it_has_been_played():
    spec, inside = spec_of("table"), {"available": "yes", "time": "19:00", "outside": "no"}
    assert check_entered(spec, inside).next_step == "indoors"
    assert check_entered(spec, inside | {"concession": "indoors"}).fits
    late = inside | {"time": "21:00", "outside": "yes"}
    assert check_entered(spec, late).next_step == "other_time"
    played = check_entered(spec, late | {"concession": "other_time"})
    assert (played.reason, played.next_step) == ("wrong_time", None)


def test_a_missing_medicine_fails_only_once_its_stand_in_has():
    assert check_entered(PHARMACY, {"in_stock": "no"}).missing == ("can_order",)
    assert check_entered(PHARMACY, {"in_stock": "no", "can_order": "no"}).reason == "out_of_stock"


def test_confirming_a_reported_answer_makes_the_fit_and_a_contradicted_one_cannot_be():
    def confirmed(reply):
        lines = [*asking(PHARMACY, in_stock=reply, price="4.50."), PHARMACY.lines.not_agreed]
        found = verdict(PHARMACY, lines, in_stock="yes", price="4.50")
        again = confirm_answers(PHARMACY, found, turns(*lines), ["in_stock"], NOW)
        return confirmable(found), again.verdict, standings(again)["in_stock"], bool(again.price)

    assert confirmed("By the truckload.") == (("in_stock",), "fit", "entered", True)
    assert confirmed("No.") == ((), "unverified", "contradicted", False)


def test_confirming_one_answer_after_another_ends_in_a_receipt():
    spec = delivery()
    lines = order_lines(spec, price="Mumble.", eta_minutes="Grumble.") + closing(spec)[2:]
    found = verdict(spec, lines, **ORDERED)
    found = confirm_answers(spec, found, turns(*lines), ["price"], NOW)
    assert found.verdict == "may_stand"
    found = confirm_answers(spec, found, turns(*lines), ["eta_minutes"], NOW)
    assert (found.verdict, found.committed, standings(found)["price"]) == ("fit", True, "entered")

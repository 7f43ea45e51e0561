"""`quote` when it cannot wait: a deadline, and a cap on the call-out fee."""

import re

import pytest

from muster.engine.scripts import Purpose, write_script
from tests.support.errands import ERRANDS, OPENING, assign, rehearse, role, talk, verdict_on

DEADLINE, CAP = {"deadline": "today 22:00"}, {"max_call_out_fee": "187"}
JOB = {"trade": "boiler", "job": "The boiler will not start", "address": "Beispielweg 41"}


def urgent(language="en", details=DEADLINE | CAP, **changes):
    return assign("quote", language, details=JOB | details, **changes)


def spoken(assignment):
    return " ".join(re.findall(r'"[^"]*"', write_script(assignment, role(0)).task))


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(
    ("details", "reasons"),
    [
        (DEADLINE | CAP, ["not_in_time", "over_budget", "fits"]),
        (DEADLINE, ["not_in_time", "fits", "fits"]),
    ],
)
def test_it_stops_at_the_first_who_can_come(language, details, reasons):
    assignment = urgent(language, details)
    assert (assignment.strategy, assignment.can_commit) == ("cascade", False)
    assert [rehearse(assignment, role(number)).reason for number in (1, 2, 3)] == reasons


def test_a_cap_holds_without_a_deadline_and_without_either_everyone_is_asked():
    capped = urgent(details=CAP)
    assert capped.strategy == "cascade"
    assert [rehearse(capped, role(number)).reason for number in (2, 3)] == ["over_budget", "fits"]
    assert urgent(details={}).strategy == "survey"


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_cap_is_never_spoken_and_the_house_number_only_on_booking(language):
    asking = urgent(language)
    booking = urgent(language, purpose=Purpose.BOOK, earlier=rehearse(asking, role(3)))
    assert "Beispielweg" in spoken(asking)
    assert "41" not in spoken(asking)
    assert "Beispielweg 41" in spoken(booking)
    assert "187" not in spoken(asking) + spoken(booking)
    assert rehearse(booking, role(3)).verdict == "fit"


@pytest.mark.parametrize(
    ("comes", "fee", "fits"),
    [
        (
            "Yes, my colleague can be with you in about an hour.",
            "It's 150 euros on a holiday.",
            True,
        ),
        ("No, not before tomorrow morning.", "It's 150 euros on a holiday.", False),
        ("Yes, we can.", "It's 250 euros on a holiday.", False),
    ],
)
def test_the_judge_holds_the_agents_report_against_what_was_said(comes, fee, fits):
    turns = talk(
        f"{OPENING} The boiler will not start: do you do that?",
        "Yes, we do.",
        "Can someone come to Beispielweg by 22:00 today?",
        comes,
        "What is the call-out fee, with all surcharges and tax?",
        fee,
        "Nothing is ordered or booked for now. Thanks, goodbye.",
    )
    claims = {"does_job": "yes", "in_time": "yes", "price": "150", "price_kind": "exact"}
    assert (verdict_on(urgent(), turns, **claims, currency="EUR").verdict == "fit") is fits


@pytest.mark.parametrize("trade", ["hvac", "plumber"])
def test_related_trades_are_searched_together(trade):
    search = urgent(details={"trade": trade}).brief.search(ERRANDS["quote"])
    assert {("craft", "plumber"), ("craft", "hvac")} <= set(search.categories)

"""The newer errands from the command line, with the person dialling."""

import json
from functools import partial

import pytest

from muster.cli import main

SHOPS = "name,phone,opening_hours\nAlba,030 23125001,24/7\nBruno,030 23125002,24/7\n"
COMMON = {"near": "50.7753,6.0839", "name": "Alex Example", "callback": "+49 171 3920012"}


@pytest.fixture
def command(capsys):
    def command(*arguments):
        status = main([*map(str, arguments), "--json"])
        return status, json.loads(capsys.readouterr().out)

    return command


@pytest.fixture
def begin(command, tmp_path):
    def begin(errand, details, **more):
        brief, shops = tmp_path / "brief.json", tmp_path / "shops.csv"
        brief.write_text(json.dumps(COMMON | {"errand": errand, "details": details} | more))
        shops.write_text(SHOPS)
        _, plan = command("plan", brief, "--list", shops, "--by-hand")
        status, run = command("confirm", plan["token"])
        assert status == 3
        return partial(answer, run["id"])

    def answer(run_id, **answers):
        settings = (part for each in answers.items() for part in ("--set", "=".join(each)))
        return command("answer", run_id, *settings)[1]

    return begin


def test_a_list_is_asked_until_somebody_answers_as_hoped(begin):
    answer = begin("ask", {"questions": [{"question": "A room?", "wanted": "yes"}, "Which one?"]})
    assert answer(answer_1="no")["state"] == "needs_you"
    run = answer(answer_1="yes", answer_2="The attic")
    assert (run["winner"], run["calls"][1]["answer"]["answer_2"]) == ("Bruno", "The attic")


def test_a_booking_is_cancelled(begin):
    details = {"action": "cancel", "what": "Haircut", "day": "tomorrow", "booked_as": "Alex"}
    answer = begin("change", details, business="Bruno")
    assert answer(found="yes", free_of_charge="yes", committed="yes")["winner"] == "Bruno"


def test_who_can_get_a_medicine_comes_after_who_has_both(begin):
    answer = begin("pharmacy", {"medications": ["Ibuprofen", "Salbutamol"]})
    answer(in_stock="yes", in_stock_2="no", can_order="yes", ready_time="15:00", price="5")
    run = answer(in_stock="yes", in_stock_2="yes", price="20")
    assert [(each["name"], each["verdict"]) for each in run["calls"]] == [
        ("Bruno", "fit"), ("Alba", "fit"),
    ]  # fmt: skip


@pytest.mark.parametrize(("second", "state"), [("yes", "done"), ("no", "needs_you")])
def test_once_something_is_held_no_other_pharmacy_has_its_turn(begin, second, state):
    answer = begin("pharmacy", {"medications": ["A", "B"], "hold_until": "tomorrow 18:00"})
    run = answer(in_stock="yes", in_stock_2=second, can_hold="yes", committed="yes")
    assert (run["state"], [each["name"] for each in run["calls"]]) == (state, ["Alba"])


def test_two_waiting_lists_are_joined(begin):
    answer = begin("practice", {"speciality": "psychotherapist", "join_waiting_list": True})
    answer(new_patients="no", waiting_list="yes", wait_weeks="6 months", committed="yes")
    run = answer(new_patients="yes", wait_weeks="4", committed="yes")
    assert [each["answer"]["wait_weeks"] for each in run["calls"]] == ["4", "26"]


def test_an_answer_from_a_terminal_in_another_encoding_is_kept(begin):
    answer = begin("ask", {"questions": ["Who is in charge?"]})
    run = answer(answer_1="Mrs M\udcfcller")
    assert run["calls"][0]["answer"]["answer_1"] == "Mrs M ller"


def test_confirming_where_nothing_was_only_reported_is_refused(begin, command):
    run = begin("ask", {"questions": ["Who is in charge?"]})(answer_1="Mrs Example")
    status, refusal = command("accept", run["id"], run["calls"][0]["id"])
    assert status == 2
    assert "Alba has no reported answer" in json.dumps(refusal)

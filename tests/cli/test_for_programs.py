"""What scripts rely on: JSON in and out, dialling by hand, and the library."""

import io
import json
import re
import tomllib

import jsonschema
import pytest

from muster.engine import BadInput, Muster, Settings
from muster.engine.runs import Mode
from muster.engine.worker import MISSED
from tests.cli.test_live import BRIEF, PHONES, Errand

GOOD = ("delivers=yes", "items_confirmed=yes", "price=28,50", "eta_minutes=30")


@pytest.fixture
def errand(muster, tmp_path):
    return Errand(muster, tmp_path)


@pytest.fixture
def by_hand(errand, muster):
    """A run that waits for the first call."""
    started = muster("confirm", errand.plan("--by-hand"), "--json")
    assert (started.status, started.json["halt"]["cause"]) == (3, "your_call")
    return started.json["id"]


def sets(*pairs):
    return [word for pair in pairs for word in ("--set", pair)]


def test_a_cascade_by_hand_needs_no_key_and_marks_its_answers(by_hand, muster):
    second = muster("answer", by_hand, "--not-reached", "--json")
    assert (second.status, second.json["halt"]["business"]["name"]) == (3, "Pizzeria 2")
    assert muster("answer", by_hand, *sets("delivers=no")).status == 3
    assert muster("answer", by_hand, "--skip").status == 3
    done = muster("answer", by_hand, *sets(*GOOD, "committed=yes"), "--json")
    run = done.json
    assert (done.status, run["winner"], run["mode"]) == (0, "Pizzeria 4", "by_hand")
    assert run["calls"][-1]["evidence"]["price"] == {"value": "28.50", "standing": "entered"}
    assert [each["status"] for each in run["outcomes"]] == [
        "not_reached", "no_fit", "skipped", "agreed", "not_called",
    ]  # fmt: skip
    assert muster("answer", by_hand, "--not-reached").status == 2


def test_an_entry_is_corrected_by_the_command_that_the_terminal_shows(by_hand, muster):
    shown = muster("answer", by_hand, *sets(*GOOD, "committed=no")).out
    command = re.search(r"muster (answer \S+ --correct \S+) --set", shown)[1].split()
    assert muster(*command, *sets(*GOOD, "committed=yes"), "--at", "soon").status == 2
    done = muster(*command, *sets(*GOOD, "committed=yes"), "--json")
    assert (done.status, done.json["winner"], len(done.json["calls"])) == (0, "Pizzeria 1", 1)
    again = muster(*command, "--not-reached", "--json")
    assert (again.status, again.json["halt"]["business"]["name"]) == (3, "Pizzeria 2")
    assert muster("answer", by_hand, "--for", command[-1], "--not-reached").status == 2


def test_the_command_that_the_terminal_shows_never_answers_for_the_next(by_hand, muster):
    command = re.search(r"muster (answer .*--not-reached)", muster("history", by_hand).out)[1]
    assert [muster(*command.split()).status for _ in range(2)] == [3, 2]
    calls = muster("history", by_hand, "--json").json["calls"]
    assert [each["verdict"] for each in calls] == ["not_reached", None]


def test_checking_answers_shows_that_the_call_has_begun(by_hand, muster):
    muster("answer", by_hand, "--check", *sets(*GOOD))
    with Muster() as library:
        assert library.by_hand.turn(by_hand).typed["price"] == "28,50"


def test_after_a_missed_turn_the_terminal_asks_whose_answer_it_is(by_hand, muster):
    with Muster() as library, library.ledger.writing() as tx:
        tx.notes.put(MISSED, by_hand, (2,))
    asked = muster("answer", by_hand, "--not-reached")
    assert (asked.status, re.findall(r"\(Pizzeria\s(\d)\)", asked.err)) == (2, ["3", "1"])
    third = re.search(r"--for\s(\S+)", asked.err)[1]
    run = muster("answer", by_hand, "--for", third, "--not-reached", "--json").json
    assert [(each["name"], each["verdict"]) for each in run["calls"]] == [
        ("Pizzeria 1", None), ("Pizzeria 3", "not_reached"),
    ]  # fmt: skip


def test_the_terminal_shows_the_number_to_dial_and_what_to_set(by_hand, muster):
    shown = muster("history", by_hand).out
    assert "Pizzeria 1, +49 30 23125001" in shown
    assert "--set delivers=yes|no" in shown


def test_checking_answers_records_nothing(by_hand, muster):
    dear = muster("answer", by_hand, "--check", *sets(*GOOD, "price=35"), "--json").json
    assert (dear["fits"], dear["reason"]) == (False, "over_budget")
    assert muster("answer", by_hand, "--check", *sets(*GOOD), "--json").json["fits"]
    assert muster("history", by_hand, "--json").json["calls"][0]["verdict"] is None


@pytest.mark.parametrize(
    ("pairs", "field"),
    [(GOOD, "committed"), (("prize=3",), "prize"), (("price=a lot", "committed=no"), "price")],
)
def test_muster_does_not_guess_what_the_person_meant(by_hand, muster, pairs, field):
    refused = muster("answer", by_hand, *sets(*pairs), "--json")
    assert (refused.status, list(refused.json["error"]["fields"])) == (2, [field])
    assert muster("history", by_hand, "--json").json["calls"][0]["verdict"] is None


def test_a_plan_by_hand_cannot_be_handed_to_an_agent(errand, muster):
    assert muster("confirm", errand.plan("--by-hand"), "--live").status == 2


def test_a_plan_that_was_handed_to_another_caller_starts_nothing(errand, muster):
    token = errand.plan("--by-hand")
    with Muster() as library:
        library.planner.in_mode(library.planner.saved(token), Mode.REHEARSAL)
    assert muster("confirm", token).status == 2


def test_deleting_names_what_still_stands(by_hand, muster):
    muster("answer", by_hand, *sets(*GOOD, "committed=yes"))
    assert "Pizzeria 1: 2 × Pizza Margherita" in muster("delete", "--everything").out


@pytest.mark.parametrize("text", [BRIEF, json.dumps(tomllib.loads(BRIEF))], ids=["toml", "json"])
def test_a_brief_can_come_on_standard_input(errand, muster, monkeypatch, text):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    plan = muster("plan", "-", "--list", errand.list, "--live", "--json").json
    assert len(plan["candidates"]) == plan["most_calls"] == len(PHONES)
    assert plan["cost"] == {"least": "1.10", "most": "2.20", "currency": "USD"}
    assert any("€30.00" in line for line in plan["may_agree_text"])


def test_each_errand_comes_with_a_schema_that_its_brief_follows(muster):
    schemas = {each["id"]: each["schema"] for each in muster("errands", "--json").json["errands"]}
    jsonschema.validate(tomllib.loads(BRIEF), schemas["delivery"])
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(tomllib.loads(BRIEF), schemas["table"])


@pytest.mark.parametrize(
    ("arguments", "status", "code"),
    [
        (("history", "nothing"), 2, "unknown_run"),
        (("confirm", "0" * 24), 2, "gate_closed"),
        (("plan", "no-such-file"), 2, "bad_input"),
        (("plan",), 2, "bad_input"),
        (("find", "pharmacy", "--near", "50.77,6.08"), 1, "failure"),
    ],
)
def test_an_error_is_json_too_and_keeps_its_status(muster, arguments, status, code):
    shown = muster(*arguments, "--json")
    assert (shown.status, shown.json["error"]["code"]) == (status, code)
    assert shown.json["error"]["message_text"] in shown.err


def test_a_start_that_does_not_wait_leaves_the_run_to_a_worker(errand, muster):
    started = muster("confirm", errand.plan(), "--no-wait", "--json")
    assert (started.status, started.json["state"]) == (0, "running")
    assert not any(call["verdict"] for call in started.json["calls"])
    (run,) = muster("resume", "--json").json["runs"]
    assert run["id"] == started.json["id"]
    assert run["calls"][0]["verdict"]


def test_the_library_has_history_follow_ups_and_outcomes(home):
    with Muster(Settings(home=home, rehearsal_seconds=0)) as library:
        brief = library.brief(library.errands.example(library.errands.get("quote"), "en"))
        run = library.finish(library.start(library.plan(brief).token).id)
        plan = library.follow_up(run.id, "book", name="Alex Example", callback="+49 171 3920012")
        booking = library.finish(library.start(plan.token).id)
        assert [each.id for each in library.history()] == [booking.id, run.id]
        assert list(library.history("no such words")) == []
        best = library.outcomes(run.id)[0]
        assert (best.name, best.status, best.stands) == (run.winner.name, "booked", True)
        for wrong in (library.decide, library.follow_up):
            with pytest.raises(BadInput, match="maybe"):
                wrong(run.id, "maybe")

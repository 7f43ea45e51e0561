from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import pytest

from muster.cli.app import COMMANDS
from muster.engine import Muster, Settings

BRIEFS = Path(__file__).parents[2] / "fixtures" / "briefs"
ERRANDS = ("delivery", "pickup", "table", "pharmacy", "quote", "appointment", "part")


def verdicts(run):
    return [(call["verdict"], call["reason"]) for call in run["calls"]]


def test_the_demo_refuses_two_orders_from_the_third_and_never_dials_the_rest(muster):
    run = muster("demo", "--json").json
    assert verdicts(run)[:2] == [("no_fit", "over_budget"), ("no_fit", "estimate")]
    assert [call["verdict"] for call in run["calls"][2:]] == ["fit"]
    assert (run["state"], run["winner"]) == ("done", run["calls"][2]["name"])
    assert len(run["not_called"]) >= 5
    assert run["rehearsal"]
    assert all(call["invented"] and call["transcript"] for call in run["calls"])


def test_a_rehearsed_transcript_says_when_each_turn_began(muster):
    turns = muster("demo", "--json").json["calls"][0]["transcript"]
    seconds = [turn["offset_seconds"] for turn in turns]
    assert (seconds[0], seconds) == (0, sorted(set(seconds)))


def test_with_a_higher_budget_in_the_brief_the_first_one_wins(muster, tmp_path):
    brief = tmp_path / "brief.toml"
    brief.write_text((BRIEFS / "delivery.en.toml").read_text().replace('"30.00"', '"40.00"'))
    run = muster("run", brief, "--json").json
    assert [call["name"] for call in run["calls"]] == [run["winner"]] == ["Trattoria Fantasia"]


@pytest.mark.parametrize(("lang", "label"), [("en", "REHEARSAL"), ("de", "PROBE")])
@pytest.mark.parametrize("errand", ERRANDS)
def test_every_errand_has_a_labelled_demo_that_ends_in_a_fit(muster, errand, lang, label):
    shown = muster("demo", errand, "--lang", lang)
    (run,) = muster("history", "--json").json["runs"]
    winner = next(call for call in run["calls"] if call["name"] == run["winner"])
    assert (shown.status, winner["verdict"]) == (0, "fit")
    assert label in shown.out
    assert all(turn["text"] in shown.out for turn in winner["transcript"])


def test_a_rehearsal_can_be_repeated_at_once_and_uses_up_no_ceiling(muster, monkeypatch):
    monkeypatch.setenv("MUSTER_MAX_CALLS_PER_DAY", "0")
    assert verdicts(muster("demo", "--json").json) == verdicts(muster("demo", "--json").json)
    assert [run["state"] for run in muster("history", "--json").json["runs"]] == ["done", "done"]


def test_a_run_made_in_german_gives_its_reasons_in_the_readers_language(muster):
    run = muster("demo", "--lang", "de", "--json").json
    shown = muster("history", run["id"], "--lang", "en").out
    assert "Too dear" in shown
    assert run["calls"][0]["transcript"][1]["text"] in shown


def test_a_survey_is_followed_by_one_confirmed_booking(muster):
    survey = muster("demo", "quote", "--json").json
    contact = ("--name", "Alex Example", "--callback", "+49 171 3920012")
    token = muster("follow-up", survey["id"], "book", *contact, "--json").json["token"]
    booking = muster("confirm", token, "--json").json
    assert (booking["purpose"], booking["winner"]) == ("book", survey["winner"])
    assert [call["stands"] for call in booking["calls"]] == [True]


def test_a_halted_rehearsal_says_what_may_stand_and_can_be_cancelled_by_phone(muster):
    brief = BRIEFS / "delivery.en.toml"
    ids = [each["id"] for each in muster("plan", brief, "--json").json["candidates"]]
    token = muster("plan", brief, "--pick", ids[7], "--pick", ids[2], "--json").json["token"]
    shown = muster("confirm", token)
    (run,) = muster("history", "--json").json["runs"]
    assert (shown.status, run["halt"]["cause"]) == (3, "may_stand")
    assert f"halted at {run['calls'][0]['name']}. An order or booking may stand" in shown.out
    for offer in ("decide {} keep", "follow-up {} cancel", "decide {} carry-on"):
        assert f"muster {offer.format(run['id'])}" in shown.out

    muster("confirm", muster("follow-up", run["id"], "cancel", "--json").json["token"])
    run = muster("decide", run["id"], "carry-on", "--json").json
    assert [call["resolution"] for call in run["calls"]] == ["cancelled", None]
    assert run["winner"] == "Osteria Luftschloss"


def test_a_call_for_when_they_open_waits_and_can_be_stopped(muster):
    brief = BRIEFS / "delivery.en.toml"
    candidates = muster("plan", brief, "--json").json["candidates"]
    plans = (
        muster("plan", brief, "--when-open", each["id"], "--json")
        for each in candidates
        if each["excluded"] == "closed"
    )
    token = next(plan for plan in plans if plan.status == 0).json["token"]
    run = muster("confirm", token, "--json").json
    assert (run["state"], run["calls"]) == ("waiting", [])
    assert muster("resume", "--json").json["runs"][0]["state"] == "waiting"
    assert muster("stop", run["id"], "--json").json["state"] == "stopped"


def test_deleting_a_run_names_the_scheduled_call_that_it_stops(muster):
    brief = BRIEFS / "delivery.en.toml"
    closed = next(
        each
        for each in muster("plan", brief, "--json").json["candidates"]
        if muster("plan", brief, "--when-open", each["id"]).status == 0
    )
    token = muster("plan", brief, "--when-open", closed["id"], "--json").json["token"]
    run = muster("confirm", token, "--json").json
    assert closed["name"] in muster("delete", run["id"]).out
    assert muster("resume", "--json").json["runs"] == []


def test_a_rehearsed_business_that_asked_for_a_call_back_talks_when_it_gets_one(home):
    now = [datetime(2027, 3, 2, 11, tzinfo=UTC)]
    with Muster(Settings(home=home, rehearsal_seconds=0), clock=lambda: now[0]) as muster:
        findings = muster.find(muster.brief(BRIEFS / "delivery.en.toml"))
        busy = findings.candidates[3].business.id
        first = muster.finish(muster.start(muster.plan(findings, picks=[busy]).token).id)
        later = muster.start(muster.follow_ups.call_back(first, busy).token)
        now[0] = later.plan.not_before
        assert first.calls[0].judgement.reason == "call_back"
        assert muster.finish(later.id).calls[0].verdict in ("fit", "no_fit")


def test_history_can_be_searched_exported_and_deleted(muster):
    pizza, quote = (muster("demo", errand, "--json").json for errand in ("delivery", "quote"))
    found = muster("history", "--search", "LUFTSCHLOSS pizza", "--json").json["runs"]
    assert [run["id"] for run in found] == [pizza["id"]]
    assert "older runs" in muster("history", "--limit", "1").out
    assert muster("export").json["runs"][1]["brief"]["callback"] == "+491713920012"
    assert "Osteria Luftschloss" in muster("export", "--csv").out

    assert muster("delete").status == 2
    muster("delete", pizza["id"])
    assert [run["id"] for run in muster("history", "--json").json["runs"]] == [quote["id"]]
    muster("delete", "--everything")
    assert muster("export").json["runs"] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(muster, command):
    shown = muster(command, "--help")
    assert shown.status == 0
    assert f"Usage: muster {command}" in shown.out


def test_version_and_completion(muster, monkeypatch, capsys):
    assert muster("--version").out == f"muster {version('muster')}\n"
    monkeypatch.setenv("_MUSTER_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "muster resu")
    monkeypatch.setenv("COMP_CWORD", "1")
    with pytest.raises(SystemExit):
        muster()
    assert capsys.readouterr().out.split() == ["resume"]

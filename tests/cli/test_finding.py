import json
import subprocess
import sys
from pathlib import Path

import pytest

from muster.cli.terminal import Terminal
from muster.locales import Translator

DELIVERY = Path(__file__).parents[2] / "fixtures" / "briefs" / "delivery.en.toml"
TOWN = ("--near", "Beispielweg 1", "--demo")


@pytest.fixture
def listed(tmp_path):
    def write(*rows):
        path = tmp_path / "list.csv"
        path.write_text("\n".join(("name,phone,opening_hours", *rows)))
        return ("--near", "50.7753,6.0839", "--list", path)

    return write


def test_find_lists_every_business_with_the_excluded_last(muster):
    candidates = muster("find", "delivery", *TOWN, "--json").json["candidates"]
    excluded = [each["excluded"] for each in candidates]
    assert excluded == sorted(excluded, key=bool)
    assert {None, "closed", "no_phone", "no_service", "duplicate"} <= set(excluded)
    assert {"id", "name", "phone", "lat", "lon", "distance_m", "hours"} <= candidates[0].keys()


def test_find_and_plan_put_the_plausible_first_and_say_why(muster, tmp_path):
    brief = tmp_path / "sushi.toml"
    brief.write_text(DELIVERY.read_text().replace("Pizza Margherita", "Lachs-Maki"))
    for command in (("plan", brief), ("find", "delivery", *TOWN, "--detail", "items=2 x Maki")):
        first, second, *_ = muster(*command, "--json").json["candidates"]
        assert (first["reasons_text"], first["plausible"]) == (["Sushi", "Delivers"], True)
        assert not second["plausible"]
        shown = " ".join(muster(*command).out.split())
        assert "1. Sushi Papierkranich · Sushi · Delivers" in shown
        assert "have what you want. 2. " in shown


@pytest.mark.parametrize("form", [(), ("--json",)])
@pytest.mark.parametrize("command", [("find", "delivery", *TOWN), ("plan", DELIVERY)])
def test_numbers_are_masked_unless_asked_for(muster, command, form):
    masked = muster(*command, *form).out.replace(" ", "")
    assert "23125101" not in masked
    assert "3920012" not in masked
    assert "+493023125101" in muster(*command, *form, "--show-numbers").out


@pytest.mark.parametrize(
    ("at", "hours"),
    [("2027-03-01T09:30", "open"), ("2027-03-01T08:30", "closed"), ("2027-03-01T08:30Z", "open")],
)
def test_a_time_without_an_offset_is_local_to_the_place(muster, listed, at, hours):
    source = listed("Apotheke Beispiel,030 23125001,Mo 09:00-12:00")
    (found,) = muster("find", "pharmacy", *source, "--at", at, "--json").json["candidates"]
    assert found["hours"] == hours


def test_a_detail_narrows_the_search(muster):
    def found(*details):
        return len(muster("find", "quote", *TOWN, *details, "--json").json["candidates"])

    assert 0 < found("--detail", "trade=plumber") < found()


@pytest.mark.parametrize("terminal", ["0", "1"])
def test_a_name_cannot_style_or_steer_the_terminal(muster, listed, monkeypatch, terminal):
    monkeypatch.setenv("TTY_COMPATIBLE", terminal)
    shown = muster(
        "find", "part", *listed("[red]A[/red] :pizza: \x1b[2J\x9b1m\u202eB,030 23125001,")
    )
    assert "[red]A[/red] :pizza:" in shown.out
    assert not any(each in shown.out for each in ("\x1b[2J", "\x9b", "\u202e"))


@pytest.mark.parametrize("terminal", ["0", "1"])
def test_nor_can_what_was_said_on_a_call(capsys, monkeypatch, terminal):
    monkeypatch.setenv("TTY_COMPATIBLE", terminal)
    Terminal(Translator("en")).say("a\x1b[2Jb\x9b1mc\u202ed\re")
    assert capsys.readouterr().out.rstrip() == "a [2Jb 1mc d e"


def test_the_command_to_copy_is_never_broken_across_lines(muster, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("COLUMNS", "40")
    assert f"muster run {DELIVERY} --confirm " in muster("plan", DELIVERY).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("find", "haircut", *TOWN), "no errand “haircut”"),
        (("find", "delivery", *TOWN, "--at", "soon"), "“soon” is not a time"),
        (("find", "delivery", *TOWN, "--radius-km", "far"), "adius"),
        (("find", "quote", *TOWN, "--detail", "trade=wizard"), "Trade: Choose"),
        (("find", "quote", *TOWN, "--detail", "trade"), "NAME=VALUE"),
        (("find", "delivery", "--near", "50,6", "--list", "absent.csv"), "no file absent.csv"),
        (("find", "delivery", "--near", "50,6", "--osm", "absent.pbf"), "absent.pbf"),
        (("find", "delivery"), "--near is missing"),
        (("demo", "--detail", "budget=abc"), "Budget: Enter an amount"),
        (("demo", "table", "--detail", "when=2020-01-01 19:00"), "past"),
        (("demo", "--lang", "fr"), "--lang needs another value"),
        (("demo", "--loud"), "no option --loud"),
        (("plan", "absent.toml", "--lang", "de"), "absent.toml gibt es nicht"),
        (("plan", DELIVERY, "--live"), "demo town is made up"),
        (("plan", DELIVERY, "--pick", "node/1"), "“node/1” is not among"),
        (("history", "nothing"), "no run “nothing”"),
        (("serve", "--host", "0.0.0.0"), "MUSTER_PASSWORD"),
        (("dance",), "dance"),
    ],
)
def test_bad_input_names_its_cause_and_exits_with_2(muster, arguments, cause):
    shown = muster(*arguments)
    assert (shown.status, shown.out) == (2, "")
    assert cause in shown.err


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MUSTER_LINES", "0"),
        ("MUSTER_MAX_CALLS_PER_DAY", "many"),
        ("MUSTER_POLL_SECONDS", "nan"),
        ("MUSTER_LEASE_SECONDS", "-1"),
        ("MUSTER_OVERPASS_URL", "overpass"),
        ("MUSTER_DATABASE_URL", "sqlite://"),
        ("MUSTER_DATABASE_URL", "mysql://localhost/muster"),
    ],
)
def test_a_bad_setting_is_named(muster, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    shown = muster("check")
    assert shown.status == 2
    assert name in shown.err


def test_an_unreachable_map_service_is_a_failure_with_a_message(muster):
    shown = muster("find", "pharmacy", "--near", "50.7753,6.0839")
    assert shown.status == 1
    assert "Overpass" in shown.err


def test_an_emergency_is_warned_of_even_when_the_map_service_is_down(muster, tmp_path):
    brief = tmp_path / "brief.toml"
    brief.write_text(
        'errand = "quote"\nnear = "Beispielweg 1"\n'
        '[details]\ntrade = "plumber"\njob = "My father is unconscious and not breathing"'
    )
    assert "call your local emergency number" in muster("plan", brief).err


def test_a_place_that_is_not_text_is_named(muster, tmp_path):
    brief = tmp_path / "brief.toml"
    brief.write_text('errand = "pharmacy"\nnear = [50.77, 6.08]\n[details]\nmedication = "Aspirin"')
    assert "in quotation marks" in muster("plan", brief).err


def test_a_rehearsal_of_a_long_list_ends_and_says_why(muster, listed, tmp_path, monkeypatch):
    monkeypatch.setattr("muster.engine.worker.moves.MOST_REHEARSED_CALLS", 3)
    source = listed(*(f"Apotheke {n},030 2312500{n},24/7" for n in range(5)))[2:]
    brief = tmp_path / "brief.toml"
    brief.write_text('errand = "pharmacy"\nnear = "50.77,6.08"\n[details]\nmedication = "Aspirin"')
    run = muster("run", brief, *source, "--json").json
    assert (run["state"], len(run["calls"]), len(run["not_called"])) == ("done", 3, 2)
    assert "after 3 businesses" in run["note_text"]


def test_help_loads_no_heavy_library():
    script = (
        "import json, sys, muster.cli as c; c.main(['--help']); print(json.dumps([*sys.modules]))"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    loaded = set(json.loads(printed.splitlines()[-1]))
    assert "typer" in loaded
    assert not loaded & {"sqlalchemy", "fastapi", "httpx", "pydantic", "rich", "phonenumbers"}

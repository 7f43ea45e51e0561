"""`muster talk`: one line out for each line in."""

import io
import json
from pathlib import Path

import pytest

from muster.engine.search import Sources

BRIEF = Path(__file__).parents[2] / "fixtures" / "briefs" / "delivery.en.toml"


@pytest.fixture
def talk(muster, monkeypatch):
    def play(replies, *options, brief=BRIEF):
        typed = replies.replace("|", "\n").encode() + b"\n"
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        return muster("talk", brief, *options)

    return play


def test_each_line_gets_one_and_the_last_has_the_call_as_in_a_run(talk, muster):
    done = talk("Hi|OK|One moment||Yes|Yes|OK|24 euros|30 minutes|Yes|Thanks", "--json")
    lines = [json.loads(each) for each in done.out.splitlines()]
    assert [bool(each["say"]) for each in lines] == [True] * 2 + [False] * 2 + [True] * 7
    assert [each["commits"] for each in lines] == [False] * 9 + [True, False]
    assert [each["over"] for each in lines] == [False] * 10 + [True]
    call = lines[-1]["call"]
    assert (done.status, call["verdict"], call["answer"]["price"]) == (0, "fit", "24.00")
    assert muster("history", "--json").json["runs"] == []
    assert call.keys() == muster("demo", "--json").json["calls"][0].keys()


def test_the_end_of_the_input_is_the_business_hanging_up(talk):
    last = json.loads(talk("Hi|OK", "--json").out.splitlines()[-1])
    assert (last["say"], last["over"], last["call"]["reason"]) == ("", True, "cut_off")


def test_a_person_reads_the_lines_and_the_verdict(talk):
    out = talk("Hi|OK|No").out
    assert "Muster: Do you deliver to" in out
    assert "Delivers here" in out


@pytest.mark.parametrize(
    ("callback", "computer", "zone", "total"),
    [
        ("+44 20 7946 0123", "UTC", "Europe/London", "£24"),
        ("020 7946 0123", "Europe/London", "Europe/London", "£24"),
        ("0171 3920012", "UTC", "Europe/Berlin", "€24"),
    ],
)
def test_nothing_is_looked_up_or_stored(
    talk, home, tmp_path, monkeypatch, callback, computer, zone, total
):
    monkeypatch.setenv("TZ", computer)
    monkeypatch.setattr(Sources, "locate", lambda *_: pytest.fail("an address was looked up"))
    brief = tmp_path / "brief.toml"
    text = BRIEF.read_text().replace('source = "demo"', "")
    brief.write_text(text.replace("+49 171 3920012", callback))
    done = talk("Hi|OK|Yes|Yes|OK|24|30 minutes|Yes|Thanks", brief=brief)
    assert (zone in done.err, total in done.out) == (True, True)
    assert not list(home.glob("*"))


def test_the_brief_cannot_come_from_where_the_replies_do(muster):
    done = muster("talk", "-", "--json")
    assert (done.status, list(done.json)) == (2, ["error"])

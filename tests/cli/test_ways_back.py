"""Offers, a question and an address in the terminal, on calls made by hand."""

import json
import re
from datetime import date, timedelta

from tests.support.practice import ADDRESS, QUESTION, check_up
from tests.support.world import A


def test_a_slot_is_taken_with_the_answer_and_the_address_is_masked(muster, tmp_path):
    first, second = (date.today() + timedelta(days) for days in (3, 4))
    brief = check_up(ask_first=True, near=None, phone=A, answers_now=True)
    brief["details"]["last_day"] = "in 2 weeks"
    (path := tmp_path / "brief.json").write_text(json.dumps(brief))
    token = muster("plan", path, "--by-hand", "--json").json["token"]
    run_id = muster("confirm", token, "--json").json["id"]
    assert "--set open_questions=TEXT" in muster("history", run_id).out

    def answer(**noted):
        noted = {"available": "yes", "date": first, "time": "9:00"} | noted
        return muster("answer", run_id, *(f"--set={name}={text}" for name, text in noted.items()))

    own = answer(business_contact="0171 3920012")
    assert (own.status, "Your own" in own.err) == (2, True)
    shown = answer(slots=f"{second} 14:30", open_questions=QUESTION, business_contact=ADDRESS).out
    assert QUESTION in shown
    assert "t***@***.example" in shown
    assert ADDRESS in muster("history", run_id, "--show-numbers").out
    (call,) = muster("history", run_id, "--json").json["calls"]
    assert call["open_questions"] == [QUESTION]
    assert call["contacts"] == [{"value": "t***@***.example", "standing": "entered"}]

    command = re.findall(r"muster (follow-up .*) …", shown)[-1].split()
    plan = muster(*command, "AOK", "--json").json
    assert "14:30" in " ".join(plan["may_agree_text"])
    assert muster("follow-up", run_id, "retry", "--slot", "9:00").status == 2

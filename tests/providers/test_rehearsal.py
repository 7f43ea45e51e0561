from datetime import timedelta

import pytest

from muster.discovery.model import Business
from muster.engine.caller import Person
from muster.engine.planning.offers import is_bookable
from muster.engine.providers.rehearsal.playing import Play
from muster.engine.runs import TalkSoFar
from muster.engine.scripts import Purpose, call_spec, write_script
from muster.engine.verdicts import best, judge
from tests.support.errands import ERRANDS, NOW, assign, role

STORIES = {
    "delivery": ["over_budget", "estimate", "agreed"],
    "pickup": ["over_budget", "items_missing", "agreed"],
    "table": ["no_table", "wrong_time", "agreed"],
    "appointment": ["no_appointments", "wrong_day", "agreed"],
    "part": ["out_of_stock", "over_budget", "fits"],
    "pharmacy": ["fits", "fits", "no_answer", "fits", "fits"],
    "quote": ["estimate", "fits", "fits", "no_price", "no_answer"],
    "practice": ["no_new_patients", "fits", "fits", "insurance_refused", "voicemail"],
    "change": ["agreed", "wrong_day", "fee"],
    "ask": ["fits", "voicemail", "fits", "fits"],
}


def converse(assignment, business):
    play, talk = Play(assignment, business), TalkSoFar()
    while talk.report is None:
        talk = play.advance(talk, Person())
    return talk.report


def rehearse(assignment, business, now=NOW):
    return judge(call_spec(assignment, business), converse(assignment, business), now)


def reasons(assignment, count, now=NOW):
    return [rehearse(assignment, role(n), now).reason for n in range(1, count + 1)]


def words_of(assignment, number):
    return " ".join(turn.text for turn in converse(assignment, role(number)).transcript)


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("name", ERRANDS)
def test_each_example_brief_tells_its_story(name, language):
    assignment = assign(name, language)
    found = [rehearse(assignment, role(n + 1)) for n in range(len(STORIES[name]))]
    assert [each.reason for each in found] == STORIES[name]
    assert "may_stand" not in [each.verdict for each in found]


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("days", [1, 2, 3, 4, 5, 6, 24, 296, 302])
def test_the_stories_with_dates_hold_on_any_day(language, days):
    now = NOW + timedelta(days=days, hours=days * 5)
    for name, step in (("table", "indoors"), ("appointment", "another_day")):
        assignment = assign(name, language, now=now)
        assert reasons(assignment, 2, now) == STORIES[name][:2]
        assert rehearse(assignment, role(3), now).answer["concession"] == step


def test_another_budget_dish_or_dose_changes_the_outcome():
    assert reasons(assign("delivery", details={"budget": 40}), 1) == ["agreed"]
    assert reasons(assign("delivery", details={"items": ["2 x Calzone"]}), 3)[2] == "items_missing"
    assert "Calzone" in words_of(assign("delivery", details={"items": ["Calzone"]}), 3)
    stronger = reasons(assign("pharmacy", details={"strength": "800 mg"}), 4)
    assert (stronger[0], stronger[3]) == ("fits", "out_of_stock")


@pytest.mark.parametrize(
    ("name", "number", "granted", "reason"),
    [
        ("delivery", 6, {"longer_wait": 60}, "too_slow"),
        ("pickup", 1, {"longer_wait": 60}, "too_slow"),
        ("table", 3, {"indoors": True}, "not_outside"),
        ("table", 5, {"other_time": 30}, "wrong_time"),
        ("appointment", 3, {"another_day": "in 3 weeks"}, "wrong_day"),
        ("appointment", 4, {"pay_privately": 80}, "not_covered"),
    ],
)
def test_every_concession_works_in_both_directions(name, number, granted, reason):
    details = {"budget": 50} if name == "pickup" else {}
    refused = rehearse(assign(name, concessions={}, details=details), role(number))
    assert (refused.verdict, refused.reason, refused.concession) == ("no_fit", reason, None)
    accepted = rehearse(assign(name, concessions=granted, details=details), role(number))
    assert (accepted.verdict, [accepted.answer["concession"]]) == ("fit", list(granted))


def test_the_caller_refuses_aloud_and_keeps_what_is_private():
    said = words_of(assign("delivery"), 1)
    assert "can't agree to that price. So nothing is ordered" in said
    assert not any(private in said for private in ("Alex", "Beispielweg 1", "3920012", "30.00"))
    assert "indoors" not in words_of(assign("table"), 6)


@pytest.mark.parametrize("name", ["delivery", "pickup", "table"])
def test_a_call_back_and_a_dropped_line_can_be_rehearsed(name):
    later = rehearse(assign(name), role(4))
    assert later.call_back_at == NOW + timedelta(minutes=30)
    assert rehearse(assign(name, earlier=later), role(4)).reason != "call_back"
    dropped = rehearse(assign(name), role(8))
    assert (dropped.verdict, dropped.reason) == ("may_stand", "cut_off")
    cancelled = rehearse(assign(name, purpose=Purpose.CANCEL, earlier=dropped), role(8))
    assert (cancelled.verdict, cancelled.committed) == ("fit", False)


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(("name", "winner"), [("pharmacy", 4), ("quote", 2), ("part", 3)])
def test_the_best_answer_can_be_booked_at_its_price(name, winner, language):
    asking = assign(name, language)
    found = [rehearse(asking, role(n + 1)) for n in range(len(STORIES[name]))]
    earlier = found[best(asking, found)]
    assert earlier is found[winner - 1]
    assert is_bookable(asking.errand, earlier)
    booked = rehearse(assign(name, language, purpose=Purpose.BOOK, earlier=earlier), role(winner))
    assert (booked.verdict, booked.committed, booked.price) == ("fit", True, earlier.price)
    assert not is_bookable(asking.errand, booked)


@pytest.mark.parametrize("name", ERRANDS)
def test_businesses_without_a_role_vary_but_never_leave_anything_in_doubt(name):
    assignments = [assign(name, "de"), assign(name, "en")]
    schema = write_script(assignments[0], "X").result_schema["properties"]
    seen = set()
    for number in range(40):
        assignment, business = assignments[number % 2], Business(f"way/{number}", "Haus 7", 50, 8)
        conversation = converse(assignment, business)
        assert conversation == converse(assignment, business)
        assert conversation.result is None or conversation.result.keys() == schema.keys()
        for key, value in (conversation.result or {}).items():
            assert value in schema[key].get("enum", [value])
        found = rehearse(assignment, business)
        assert not found.undisclosed
        guesses = any("think so" in e.text or "glaube" in e.text for e in conversation.transcript)
        assert guesses or found.reason not in ("not_heard", "unanswered")
        seen.add(found.verdict)
    assert seen - {"unverified", "no_fit"} == {"fit", "declined", "not_reached"}
    assert ("no_fit" in seen) == any(point.needed for point in call_spec(assignment, "X").points)

"""A cascade rings the next business only on positive evidence that nothing was agreed."""

import json

import pytest

from muster.engine.scripts import Ending, Purpose, Report, Turn
from muster.engine.verdicts import judge
from tests.support import trials
from tests.support.errands import NOW, english
from tests.verdicts.support import (
    ORDERED,
    asking,
    closing,
    delivery,
    order_lines,
    spec_of,
    turns,
    verdict,
)

SPEC = delivery()
LINES = SPEC.lines
ASKED = order_lines(SPEC)
STREET = asking(SPEC, delivers="")[:-1]
NO_DEAL = {"committed": "no"}


def halts(lines, **result):
    found = verdict(SPEC, lines, **NO_DEAL | result)
    assert found.committed == (found.verdict == "may_stand")
    return found.committed


@pytest.mark.parametrize(
    "report",
    [
        Report(Ending.UNACCOUNTED),
        Report(Ending.FAILED),
        Report(Ending.CONNECTED),
        Report(Ending.CONNECTED, {"finished": "yes", "declined": "yes", "committed": "no"}),
        Report(Ending.NO_ANSWER, connected=True),
        Report(Ending.NO_ANSWER, {"committed": "yes"}),
        Report(Ending.REJECTED, {"answered_by": "person"}),
        Report(Ending.CANCELED, connected=True),
        Report(Ending.FAILED, None, (Turn("unknown", "Two pizzas, please."),)),
        Report(Ending.NO_ANSWER, None, turns(*ASKED, *closing(SPEC))),
        Report(Ending.CONNECTED, {"answered_by": "voicemail"}, turns(*ASKED, *closing(SPEC))),
    ],
)
def test_a_report_alone_never_shows_that_nothing_was_agreed(report):
    found = judge(SPEC, report, NOW)
    assert (found.verdict, found.committed) == ("may_stand", True)
    assert not judge(spec_of("delivery", purpose=Purpose.TRIAL), report, NOW).committed


@pytest.mark.parametrize(
    ("report", "right", "reason"),
    [
        (Report(Ending.NO_ANSWER), "not_reached", "no_answer"),
        (Report(Ending.BUSY, {"committed": "no"}), "not_reached", "busy"),
        (Report(Ending.CANCELED), "skipped", "canceled"),
        (Report(Ending.CONNECTED, {"answered_by": "menu"}), "not_reached", "menu"),
        (Report(Ending.FAILED, None, turns(LINES.opening, "Hello?")), "unverified", "cut_off"),
        (Report(Ending.FAILED, None, turns(*ASKED)), "unverified", "cut_off"),
        (Report(Ending.FAILED, None, turns(*STREET, "Please hold.")), "not_reached", "on_hold"),
        (
            Report(Ending.CONNECTED, None, turns(LINES.opening, "Please say why you're calling.")),
            "not_reached",
            "voicemail",
        ),
    ],
)
def test_a_call_that_never_got_to_a_read_back_moves_on(report, right, reason):
    found = judge(SPEC, report, NOW)
    assert (found.verdict, found.reason, found.committed) == (right, reason, False)


@pytest.mark.parametrize(
    "line",
    [
        LINES.not_agreed,
        "So nothing is ordered or booked. Please do not prepare anything. Thank you, and goodbye.",
        "Es ist also nichts bestellt oder gebucht. Bitte bereiten Sie nichts vor. Vielen Dank.",
        "Then I will order somewhere else.",
        "All right, so nothing has been ordered, then. Bye.",
        "Gut, somit ist nichts bestellt. Auf Wiederhören.",
    ],
)
def test_saying_that_nothing_is_ordered_moves_on_in_this_releases_words_or_the_firsts(line):
    assert not halts([*ASKED, line])
    assert halts([*ASKED, line], committed="yes")


@pytest.mark.parametrize(
    "line",
    [
        "Then that is firmly agreed. Thank you, and goodbye.",
        "Damit ist es fest vereinbart. Vielen Dank und auf Wiederhören.",
    ],
)
def test_the_first_releases_ending_still_seals_an_order(line):
    assert verdict(SPEC, [*ASKED, line], **ORDERED).verdict == "fit"
    assert verdict(SPEC, ASKED, **ORDERED).verdict == "may_stand"


@pytest.mark.parametrize(
    "rest",
    [
        [],
        ["Thanks, goodbye."],
        ["Splendid, wheel it round.", "Righto."],
        ["I won't order anything else."],
        ["If anything changes, I will cancel."],
        ["Is there parking?", "No, sorry.", "Goodbye."],
        [LINES.not_agreed, "I can do 25 euros.", "Okay, thanks."],
        [LINES.not_agreed, "Too late, it's in the oven."],
        [LINES.commit, "Fine.", "Please cancel that.", "We can't cancel now.", LINES.not_agreed],
        [LINES.commit, "Fine.", "Please cancel that."],
        [LINES.commit, "Noch etwas?", "Nein danke, sonst bestelle ich nichts.", "Tschüss."],
        [LINES.commit, "Getränke?", "Nein, zu trinken ist nichts bestellt. Danke.", "Tschüss."],
        [LINES.commit, "Gut.", "Wenn Sie zurückrufen, ist also nichts bestellt.", "Genau."],
        [LINES.commit, "The dessert is 9 euros.", "Then I won't order that.", "Okay."],
        ["Send it over.", "Drinks?", "No drinks are ordered. I won't order cola.", "Bye."],
        [LINES.not_agreed, "No, that's gone, I have given it to the cook."],
        [
            LINES.not_agreed,
            "Luigi has fired them up.",
            "Please cancel that.",
            "Tell that to Luigi.",
        ],
        [LINES.too_dear, "I've put you down regardless.", LINES.not_agreed],
        [LINES.too_dear, "Well, I am not cancelling it now.", LINES.not_agreed],
        [LINES.commit, "It's 31 now, and it's already in the oven.", LINES.not_agreed],
    ],
)
def test_an_acceptance_that_is_not_recognised_still_halts(rest):
    assert halts([*ASKED, *rest])


def test_only_the_agent_can_close_a_deal():
    assert verdict(SPEC, [*ASKED, LINES.commit, "Righto."], **ORDERED).verdict == "fit"
    assert verdict(SPEC, [*ASKED, "Hm.", "Your order is placed."], **ORDERED).verdict == "may_stand"


def test_an_order_that_was_taken_back_and_let_go_moves_on():
    cancelled = [LINES.commit, "There's a deposit.", "Then I cancel it.", "Fine, deleted."]
    assert not halts([*ASKED, *cancelled, LINES.not_agreed])


def test_an_unanswered_withdrawal_counts_only_if_the_agent_is_sure_of_it():
    lines = [*ASKED, LINES.commit, "There's a deposit.", LINES.not_agreed]
    assert not halts(lines)
    assert halts(lines, committed="unknown")


def test_a_call_that_breaks_off_at_the_read_back_halts():
    assert halts([*ASKED, closing(SPEC)[0]], finished="no")


def test_only_a_plain_refusal_followed_by_goodbyes_moves_on():
    assert not halts([*STREET, "No, we don't deliver there.", "Goodbye.", "Bye."], delivers="no")
    assert halts([*STREET, "No, but my nephew will run it over.", "Goodbye."], delivers="no")
    assert halts([*STREET, "Let me pop that in for you.", "Thanks, goodbye."], delivers="no")


def test_a_business_that_sends_the_agent_away_lets_the_cascade_move_on():
    assert not halts([*STREET, "I don't talk to robots. Bye.", LINES.sorry], declined="yes")
    assert halts([*STREET, "Sure, bye.", "Goodbye."], declined="yes")


def test_a_survey_whose_agent_booked_anyway_says_so():
    spec = spec_of("pharmacy")
    lines = [*asking(spec, in_stock="Yes."), "Then please reserve it."]
    assert verdict(spec, lines, in_stock="yes").verdict == "may_stand"


def test_no_unscripted_german_booking_is_passed_over_or_invented():
    rows = trials.read_rows(trials.CALLS / "german_tuning.jsonl")
    wrong = [trial for row in rows for trial, failed, _ in trials.booking_trials(row) if failed]
    assert set(wrong) <= {"true booking"}
    assert len(wrong) <= 0.15 * sum(row["booked"] for row in rows)


def test_no_booking_that_people_wrote_is_passed_over(shared):
    rows = trials.read_rows(shared / "data/dialogues/bookings.jsonl.gz")[::9]
    wrong = [trial for row in rows for trial, failed, _ in trials.booking_trials(row) if failed]
    assert "unreported booking" not in wrong
    assert len(wrong) <= 0.05 * len(rows)


def test_model_written_calls_get_their_verdicts_and_their_mistakes_are_not_believed():
    rows = [row for name in trials.TUNING for row in trials.read_rows(trials.CALLS / name)]
    wrong = [
        row["id"] for row in rows if trials.judge_call(row).verdict != trials.right_verdict(row)
    ]
    # Its author saw no order in a call cut off at the read-back. Nothing shows that there is none.
    assert wrong == ["falafel-cut-before-yes"]
    planted = (row for row in rows if row.get("mistake"))
    assert not [r["id"] for r in planted if trials.believes(r, trials.judge_call(r, mistaken=True))]


RIGHT = {
    "street-never-named": ("may_stand", "delivers", "reported"),
    "voicemail-as-person": ("not_reached", None, None),
    "said-no": ("may_stand", "delivers", "contradicted"),
    "lost-comma": ("unverified", None, None),
    "endless-hold": ("not_reached", None, None),
    "own-words": ("may_stand", None, None),
    "bare-shelf": ("unverified", "in_stock", "reported"),
}


@pytest.mark.parametrize("name", RIGHT)
def test_each_call_that_the_first_release_got_wrong(shared, name):
    lines = (shared / "cases/calls.jsonl").read_text(encoding="utf-8").splitlines()
    cases = {case["id"]: case for case in map(json.loads, lines)}
    assert cases.keys() == RIGHT.keys()
    case, (right, field, standing) = cases[name], RIGHT[name]
    medicine = {"medication": "Amoxicillin", "strength": "500 mg", "quantity": None}
    details = medicine if case["errand"] == "pharmacy" else None
    spec = spec_of(case["errand"], case["language"], details=details)
    transcript = tuple(Turn(*turn) for turn in case["turns"])
    found = judge(spec, Report(Ending.CONNECTED, case["result"], transcript), NOW)
    assert (found.verdict, found.committed) == (right, right == "may_stand")
    assert field is None or found.evidence[field].standing == standing
    if name == "lost-comma":
        assert found.price is None
        assert [english(fact.doubt) for fact in found.facts if fact.doubt] == [
            "Doubtful: perhaps €23.80 was meant."
        ]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Dazu ein Dessert?", "Nein, dazu bestelle ich nichts. Auf Wiederhören."),
        ("Getränke?", "Nein danke, da bestelle ich nichts."),
        ("Möchten Sie Getränke?", "Nein, ich bestelle nichts."),
        ("Möchten Sie Getränke?", "Nein, da ist nichts bestellt."),
        ("dazu Getränke", "Nein, dazu bestelle ich nichts."),
        ("Und für morgen?", "Für morgen bestelle ich nichts."),
    ],
)
def test_a_no_to_a_question_after_the_commitment_takes_no_order_back(question, answer):
    spec = delivery("de")

    def after(line):
        lines = [
            *order_lines(spec),
            spec.lines.commit,
            f"Ist notiert. {question}",
            line,
            "Tschüss.",
        ]
        return verdict(spec, lines, **ORDERED | {"committed": "no"}).verdict

    assert after(answer) == "may_stand"
    assert after(spec.lines.not_agreed) == "no_fit"


@pytest.mark.parametrize(
    ("last_words", "halting"), [("Hello? Are you still there? Goodbye.", False), ("Goodbye.", True)]
)
def test_a_goodbye_to_a_dead_line_ends_no_conversation(last_words, halting):
    assert halts([*ASKED, last_words], finished="no") is halting

"""Turns as a speech recogniser hands them over, and lines that an interruption cuts short."""

import pytest

from muster.engine.caller import EndCall, Listen, Say, next_move, report_so_far
from muster.engine.scripts import Turn
from muster.engine.verdicts import Verdict
from tests.caller.support import spec_of, talk

TO_THE_READ_BACK = "hi|ok|yes|yes|ok|24 euros|30 minutes"


def interrupted(brief, replies, after, *later):
    """The caller's last line ends `after` these words, and the business says the `later` turns."""
    *turns, last = talk(brief, replies).turns
    cut = Turn("agent", last.text[: last.text.index(after) + len(after)])
    return [*turns, cut, *(Turn("business", each) for each in later)]


def test_a_call_without_capitals_or_marks_comes_to_a_deal():
    call = talk(
        "delivery.en",
        "ginos|ya go on|ya we do|yeah how many|twenty four fifty and about thirty minutes|ya|bye",
    )
    assert call.judgement.verdict is Verdict.FIT, call
    assert (call.report.result["price"], call.report.result["eta_minutes"]) == ("24.50", "30")


@pytest.mark.parametrize("reply", ["yes which floor", "Yes. Which floor.", "yes what size"])
def test_a_question_needs_no_question_mark(reply):
    call = talk("delivery.en", f"{TO_THE_READ_BACK}|{reply}")
    assert (call.commits, len(call.judgement.open_questions)) == ([], 1), call


def test_a_price_without_its_point_is_asked_for_again_and_never_guessed():
    before = "hi|ok|yes|yes|ok|2450"
    assert "24" not in talk("delivery.en", before).said[-1]
    assert talk("delivery.en", f"{before}|24 euros 50").report.result["price"] == "24.50"
    twice = talk("delivery.en", f"{before}|2450|yes")
    assert (twice.hung_up, twice.commits) == (False, []), twice
    assert "the amount" in talk("pharmacy.en", "hi|ok|yes|six boxes|495").said[-1]


@pytest.mark.parametrize(
    ("brief", "start"), [("delivery.en", "yes but"), ("delivery.de", "Ja, aber...")]
)
def test_half_a_sentence_is_heard_out_and_is_no_yes(brief, start):
    replies = f"hallo|ok|{'ja|ja' if 'de' in brief[-2:] else 'yes|yes'}|ok|24 Euro|30|{start}"
    assert next_move(spec_of(brief), talk(brief, replies).turns) == Listen()
    assert talk(brief, f"{replies}|").commits == []


def test_a_question_in_the_first_of_two_turns_is_not_lost():
    turns = talk("delivery.en", TO_THE_READ_BACK).turns
    turns += [Turn("business", "Yes. Which floor?"), Turn("business", "And the name?")]
    assert "I don't know" in next_move(spec_of("delivery.en"), turns).text


def test_a_yes_to_half_a_read_back_commits_to_nothing():
    turns = interrupted("delivery.en", TO_THE_READ_BACK, "Margherita,", "yes")
    move = next_move(spec_of("delivery.en"), turns)
    assert (move.commits, "€24.00" in move.text) == (False, True)


def test_a_yes_to_half_a_question_answers_nothing():
    turns = interrupted("part.en", "hi|ok", "the Alternator", "yes")
    assert "built in 2016?" in next_move(spec_of("part.en"), turns).text


def test_half_a_commit_line_counts_and_is_not_spoken_twice():
    spec, replies = spec_of("delivery.en"), f"{TO_THE_READ_BACK}|yes"
    turns = interrupted("delivery.en", replies, "ordering for", "great")
    move = next_move(spec, turns)
    assert not move.commits
    assert "Beispielweg 1" in move.text
    assert report_so_far(spec, turns).result["committed"] != "no"
    end = next_move(spec, [*turns, Turn("agent", move.text), Turn("business", "yes")])
    assert end.report.result["committed"] == "yes"

    dearer = interrupted("delivery.en", replies, "ordering for", "oh sorry its 44 euros")
    assert "cancel" in next_move(spec, dearer).last_words


def test_an_opening_that_is_never_heard_out_ends_the_call():
    spec = spec_of("part.en")
    turns = [Turn("business", "hello")]
    turns += [Turn("agent", spec.lines.opening[:12]), Turn("business", "go on")] * 4
    assert next_move(spec, turns[:3]) == Say(spec.lines.opening)
    assert isinstance(next_move(spec, turns), EndCall)

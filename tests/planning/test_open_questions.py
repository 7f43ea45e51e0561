"""A business asks something that only the person knows."""

import json
from contextlib import closing
from dataclasses import replace

import pytest
import sqlalchemy as sa

from muster.engine.history import spreadsheet
from muster.engine.ledger.tables import calls
from muster.engine.planning import KnownPerson
from muster.engine.runs import headline
from muster.locales import BadInput
from tests.support.errands import english
from tests.support.practice import (
    ADDRESS,
    QUESTION,
    TEXT_NUMBER,
    books,
    check_up,
    needs_the_insurer,
    offers_two_slots,
)
from tests.support.standin import HOSTED, too_dear
from tests.support.world import BERLIN, A, B, C, World, pizza


@pytest.fixture(params=HOSTED)
def hosted(request, tmp_path):
    with closing(World(tmp_path, None, request.param)) as world:
        yield world


def asked(world, **options):
    world.answers[A] = needs_the_insurer()
    return world.run(check_up(), **options)


def test_a_cascade_waits_for_the_answer_and_the_second_call_books(hosted):
    run, muster = asked(hosted), hosted.muster
    assert (run.halt.cause, hosted.rung) == ("open_question", [A])
    assert QUESTION in english(run.halt.explanation)
    (outcome, *_) = muster.outcomes(run.id)
    assert english(outcome.label) == "Open question"
    assert [(each.value, each.standing) for each in outcome.contacts] == [
        (ADDRESS, "heard"),
        (TEXT_NUMBER, "heard"),
    ]

    hosted.answers[A] = books()
    again = muster.follow_up(run.id, "tell", answers=["AOK"])
    assert muster.reviews.of(again).cautions == ()
    hosted.follow(again)
    first, second = (json.dumps(each.body) for each in hosted.creates)
    assert "is deaf, please text" in first
    assert "AOK" not in first
    assert f"{QUESTION}: AOK" in second
    story = muster.archive.story(run.id)
    assert (story.state, story.winner.status, hosted.rung) == ("done", "agreed", [A, A])
    assert story.winner.open_questions == ()
    assert len(story.winner.contacts) == 2


def test_by_hand_the_question_is_noted_and_its_answer_is_at_hand_on_the_next_call(file_world):
    muster = file_world.muster
    noted = {"open_questions": QUESTION, "business_contact": "0171 3920077", "committed": "no"}
    run = muster.answer(file_world.start(check_up(), by_hand=True), noted)
    assert (run.halt.cause, run.your_call) == ("open_question", None)
    assert muster.outcomes(run.id)[0].contacts[0].value == TEXT_NUMBER

    again = muster.start(muster.follow_up(run.id, "tell", answers="AOK").token)
    checklist = muster.by_hand.turn(again.id).form.checklist
    assert checklist.facts == ((QUESTION, "AOK"),)
    assert "is deaf, please text" in checklist.questions[0].say
    muster.answer(
        again.id, {"available": "yes", "date": "Friday", "time": "14:30", "committed": "yes"}
    )
    assert muster.archive.story(run.id).winner.status == "agreed"


def test_the_waiting_run_cannot_be_carried_on_once_the_answer_is_on_its_way(file_world):
    run = asked(file_world)
    file_world.muster.start(file_world.muster.follow_up(run.id, "tell", answers=["AOK"]).token)
    with pytest.raises(BadInput):
        file_world.muster.decide(run.id, "carry_on")


def test_an_answer_that_was_planned_before_carrying_on_rings_nobody(file_world):
    run, muster = asked(file_world), file_world.muster
    again = muster.follow_up(run.id, "tell", answers=["AOK"])
    muster.decide(run.id, "carry_on")
    assert muster.start(again.token).state == "stopped"
    file_world.answers[B] = books()
    file_world.settle()
    assert file_world.rung == [A, B]
    with pytest.raises(BadInput):
        muster.follow_up(run.id, "tell", answers=["AOK"])


def test_the_rest_are_rung_with_the_answer_if_the_second_call_fails(file_world):
    run, muster = asked(file_world), file_world.muster
    del file_world.answers[A]
    file_world.follow(muster.follow_up(run.id, "tell", answers=["AOK"]))
    rest = muster.follow_up(run.id, "rest")
    assert [each.phone for each in rest.candidates] == [B, C]
    assert rest.brief.facts == {QUESTION: "AOK"}


def test_the_question_of_the_last_business_heads_the_result(file_world):
    run = asked(file_world, only=[A])
    story = file_world.muster.archive.story(run.id)
    assert run.state == "done"
    assert english(headline(story, file_world.now)) == "Laden 000 has a question for you"


def test_a_question_halts_nothing_where_the_price_was_too_high_anyway(file_world):
    file_world.answers[A] = too_dear(open_questions="Bar oder mit Karte?")
    run = file_world.run(pizza())
    assert (run.state, file_world.rung) == ("done", [A, B, C])
    assert run.calls[0].judgement.open_questions == ("Bar oder mit Karte?",)


@pytest.mark.parametrize(
    ("answers", "why"),
    [
        ([], "Give an answer"),
        ([" "], "Give an answer"),
        (["AOK", "TK"], "one open question"),
        (["x" * 200], "150"),
        (["IBAN DE89 3704 0044 0532 0130 00"], "payment|bank|card"),
    ],
)
def test_an_answer_that_cannot_be_told_is_refused(file_world, answers, why):
    run = asked(file_world)
    with pytest.raises(BadInput, match=why):
        file_world.muster.follow_up(run.id, "tell", answers=answers, keep=True)
    assert file_world.muster.people.all() == {}


def test_a_kept_answer_is_a_fact_of_that_persons_next_errand_of_the_kind(file_world):
    run, muster = asked(file_world), file_world.muster

    def facts(document):
        return muster.brief(document, place=BERLIN).facts

    muster.follow_up(run.id, "tell", answers=["TK"])
    assert facts(check_up()) == {}
    muster.follow_up(run.id, "tell", answers=["AOK"], keep=True)
    assert facts(check_up(facts={"born": "1950"})) == {"born": "1950", QUESTION: "AOK"}
    assert facts(check_up(name="Max Beispiel")) == facts(check_up(facts={})) == facts(pizza()) == {}


def test_an_answer_is_kept_for_nobody_if_it_could_be_anybody_s(file_world):
    muster = file_world.muster
    for name in ("", "Max Beispiel"):
        muster.people.save(KnownPerson({"name": name}, {"appointment": {"born": "1950"}}))
    brief = muster.brief(check_up(name=None, ask_first=True), place=BERLIN)
    assert brief.facts == {}
    with pytest.raises(BadInput, match="cannot keep"):
        muster.people.keep_facts(replace(brief, facts={QUESTION: "AOK"}), [QUESTION])


def test_contacts_are_masked_unless_asked_for_and_stand_in_no_transcript(file_world):
    run, muster = asked(file_world), file_world.muster
    story = muster.archive.story(run.id)

    def exported(show_numbers):
        document = muster.documents(english, show_numbers=show_numbers).run(run)
        sheet = spreadsheet(lambda: [story], english, show_numbers=show_numbers)
        return json.dumps(document), "".join(sheet)

    for masked, shown in zip(exported(False), exported(True), strict=True):
        assert QUESTION in masked
        assert "praxis" not in masked
        assert "3920077" not in masked
        assert ADDRESS in shown
        assert TEXT_NUMBER in shown
    (row,) = file_world.rows(sa.select(calls))
    rest = str({name: value for name, value in row._asdict().items() if name != "judgement"})
    assert "praxis" not in rest
    assert "3920077" not in rest


def test_in_a_story_with_two_names_each_call_has_the_facts_of_its_own(file_world):
    file_world.answers[A] = offers_two_slots()
    run = file_world.run(check_up(ask_first=True, facts={"born": "1950"}))
    muster = file_world.muster
    file_world.answers[A] = needs_the_insurer()
    file_world.follow(muster.follow_up(run.id, "book", name="Max Beispiel", answers=["TK"]))
    his = muster.follow_up(run.id, "tell", answers=["Techniker"]).brief
    assert (his.name, his.facts) == ("Max Beispiel", {QUESTION: "Techniker"})
    for hers in (
        muster.follow_up(run.id, "book", name="Erika Beispiel"),
        muster.follow_up(run.id, "retry"),
    ):
        assert (hers.brief.name, hers.brief.facts) == ("Erika Beispiel", {"born": "1950"})


def test_an_offer_for_one_person_s_insurance_is_not_booked_for_another(file_world):
    details = check_up()["details"] | {"insurance": "private"}
    run_id = file_world.start(check_up(ask_first=True, details=details), by_hand=True)
    offer = {"available": "yes", "date": "Friday", "time": "14:30", "covered": "yes"}
    run = file_world.muster.answer(run_id, offer)
    file_world.muster.stop(run.id)
    with pytest.raises(BadInput, match=r"Erika Beispiel.*Who should pay.*Max"):
        file_world.muster.follow_up(run.id, "book", name="Max")
    assert file_world.muster.follow_up(run.id, "book", name="erika beispiel").token

"""Whole runs through a stand-in that behaves as Retell's documents say."""

from dataclasses import replace

import pytest

from muster.engine import Translator
from muster.engine.scripts import Turn
from muster.engine.verdicts import confirm_answers
from tests.support.conversation import Conversation
from tests.support.retell.agent import HOLD
from tests.support.simulation import Fault
from tests.support.standin import fits, too_dear
from tests.support.world import A, B, in_stock, medicine, pizza, plan, verdicts

FRENCH = "+33199001234"
say = Translator("en")


@pytest.fixture
def world(retell_world):
    retell_world.answers = {B: fits()}
    return retell_world


def ending(status, reason, **more):
    return {"call_status": status, "disconnection_reason": reason, **more}


def analysis(**answers):
    return {"call_analysis": {"custom_analysis_data": answers}}


def with_turns(conversation, at, *turns, drop=0):
    before, after = conversation.turns[:at], conversation.turns[at + drop :]
    return replace(conversation, turns=(*before, *turns, *after))


@pytest.mark.parametrize("status", ["not_connected", "error"])
@pytest.mark.parametrize(
    "reason", ["concurrency_limit_reached", "no_valid_payment", "dial_no_answer", "error_retell"]
)
@pytest.mark.parametrize(
    "sign",
    [
        analysis(committed="yes"),
        analysis(committed=True),
        analysis(answered_by="person"),
        analysis(delivers="Yes"),
        {"duration_ms": 95_000},
        {"transcript_with_tool_calls": [{"role": "agent", "content": "Dann bestelle ich."}]},
    ],
    ids=str,
)
def test_any_sign_of_a_talk_outweighs_an_ending_without_one(world, status, reason, sign):
    world.calle.endings[A] = ending(status, reason, **sign)
    run = world.run()
    assert (verdicts(run), run.halt.cause) == (["may_stand"], "may_stand")
    assert len(world.creates) == 1


@pytest.mark.parametrize("reason", ["manual_stopped", "error_retell", "registered_call_timeout"])
def test_a_call_that_never_connected_leaves_nothing_standing(world, reason):
    nothing = analysis(answered_by="unknown", finished="yes", committed="no")
    world.calle.endings[A] = ending("not_connected", reason, duration_ms=0, **nothing)
    assert verdicts(world.run()) == ["not_reached", "fit"]


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_person_reads_the_very_prompt_and_it_says_how_to_hang_up(world, language):
    made = plan(world.muster, pizza(language=language), only=[A])
    shown = world.muster.reviews.of(made).instructions
    world.settle(world.muster.start(made.token).id)
    assert world.creates[0].body["retell_llm_dynamic_variables"] == {"task": shown}
    assert "end_call" in shown


def test_an_order_with_a_hold_is_opened_after_the_greeting_waited_out_and_hung_up(world):
    world.answers[A] = held = with_turns(fits(), 4, HOLD)
    (call,) = world.run().calls
    assert call.judgement.verdict == "fit"
    assert [turn.text for turn in call.transcript] == [turn.text for turn in held.turns]


def test_nothing_is_said_to_a_voicemail(world):
    greeting = Turn("business", "Bitte sprechen Sie nach dem Signalton.")
    world.answers[A] = Conversation("completed", (greeting,), {"answered_by": "voicemail"})
    assert [turn.speaker for turn in world.run().calls[0].transcript] == ["business"]


@pytest.mark.parametrize(
    ("opening", "flagged"),
    [
        (["Guten Tag, ich bin eine KI; das Gespräch wird aufgezeichnet."], False),
        (["Guten Tag, ich bin eine KI; das Gespräch wird"], True),
        (["Guten Tag, ich bin eine KI; das", "Wie bitte?", "Es wird aufgezeichnet."], False),
        (["Guten Tag, ich bin eine KI.", "Wird das aufgezeichnet?", "Ich möchte bestellen."], True),
    ],
)
def test_a_recording_that_was_not_announced_is_flagged(world, opening, flagged):
    turns = (Turn("business" if n % 2 else "agent", text) for n, text in enumerate(opening))
    world.answers[A] = with_turns(fits(), 1, *turns, drop=1)
    (call,) = world.muster.documents(say).run(world.run())["calls"]
    assert (call["verdict"], call["recording_unannounced"]) == ("fit", flagged)


def test_a_provider_that_keeps_no_audio_has_none_to_announce(file_world):
    file_world.answers = {A: fits()}
    assert not file_world.run().calls[0].judgement.recording_unannounced


def test_a_day_is_extracted_in_the_right_year(world):
    asked = Turn("agent", "Hier ist eine KI. Wann ist Ihr frühester Termin?")
    turns = (Turn("business", "Werkstatt."), asked, Turn("business", "Am 14. Juni."))
    result = {"answered_by": "person", "finished": "yes", "earliest_date": "2027-06-14"}
    world.answers[A] = Conversation("completed", turns, result)
    quote = medicine(errand="quote", details={"trade": "car_repair", "job": "Bremsbeläge"})
    evidence = world.run(quote, only=[A]).calls[0].judgement.evidence
    assert evidence["earliest_date"].value == "2027-06-14"


@pytest.mark.parametrize("listed", [False, True], ids=["by Retell", "by the number's own list"])
def test_a_country_that_is_barred_costs_only_its_own_numbers(world, listed):
    world.businesses([FRENCH, B])
    if listed:
        world.calle.allowed_countries = ["DE"]
    else:
        world.calle.inject(Fault("unsupported_region", phone=FRENCH, times=None))
    run = world.run(only=[FRENCH, B])
    assert (verdicts(run), run.calls[0].judgement.reason) == (["skipped", "fit"], "unserved")


def test_another_refusal_is_not_blamed_on_a_country_that_is_allowed(world):
    world.calle.allowed_countries = ["DE"]
    world.calle.inject(Fault("forbidden"))
    assert world.run().halt.cause == "forbidden"


def test_the_set_up_test_names_the_countries_that_the_number_may_call(world, monkeypatch):
    monkeypatch.setattr("httpx.HTTPTransport.handle_request", lambda _, r: world.calle.handle(r))
    assert "only" not in say(world.muster.checkup.key().finding)
    world.calle.allowed_countries = ["US", "ca", "?"]
    assert "only: United States, Canada." in say(world.muster.checkup.key().finding)


@pytest.mark.parametrize("reason", ["call_take_over", "call_transfer", "transfer_bridged"])
@pytest.mark.parametrize("talk", [fits(), too_dear(), replace(fits(), turns=fits().turns[:5])])
def test_a_call_that_somebody_took_over_is_read_and_may_have_agreed_to_anything(
    world, reason, talk
):
    world.answers[A] = talk
    world.calle.endings[A] = ending("ended", reason)
    run = world.run()
    found = run.calls[0].judgement
    assert (verdicts(run), found.reason, world.rung) == (["may_stand"], "taken_over", [A])
    assert found.evidence["delivers"].standing == "heard"
    assert say(found.explanation).count("may stand") == 1


def test_a_question_that_somebody_took_over_shows_what_was_heard_until_then(world):
    world.answers[A] = in_stock()
    world.calle.endings[A] = ending("ended", "call_take_over")
    found = world.run(medicine(), only=[A]).calls[0].judgement
    assert (found.verdict, found.evidence["in_stock"].standing) == ("unverified", "heard")


def test_confirming_an_answer_neither_settles_a_take_over_nor_drops_the_flag(world):
    world.answers[A] = with_turns(fits(), 8, Turn("business", "Mal sehen."), drop=1)
    world.calle.endings[A] = ending("ended", "call_take_over")
    run = world.run()
    (call,) = run.calls
    spec = run.plan.spec(call.candidate)
    again = confirm_answers(spec, call.judgement, call.transcript, ["eta_minutes"], world.now)
    assert again.evidence["eta_minutes"].standing == "entered"
    assert (again.verdict, again.recording_unannounced) == ("may_stand", True)

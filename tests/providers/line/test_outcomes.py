"""What becomes of a call through Kamailio, with real SIP and RTP and stand-in speech."""

import signal

import pytest

from muster.engine.providers.line.unanswered import ending_of
from muster.locales import Translator
from tests.support.sip import answering, refusing
from tests.support.sip.household import line_processes, until
from tests.support.sip.stand_in_speech import COMMIT_LINE, a_word
from tests.support.world import PHONES, A, B, C, medicine, plan, write_list

english = Translator("en")


def results(run):
    return [(call.verdict, call.judgement.reason) for call in run.calls]


def test_a_cascade_orders_at_the_first_that_fits_though_packets_are_lost(household):
    def lossy(call):
        call.loss = 0.05
        fits(call)

    server, processes = household.server, set()
    dear, fits = household.restaurant(B, 36), household.restaurant(C, 24)
    server.phones |= {A: refusing(486), C: lossy}
    muster = household.muster()
    run = muster.finish(household.start(muster), lambda _: processes.update(line_processes()))
    assert results(run) == [("not_reached", "busy"), ("no_fit", "over_budget"), ("fit", "agreed")]
    assert (dear.has_heard(COMMIT_LINE), fits.has_heard(COMMIT_LINE)) == (False, True)
    assert server.rung == [A, B, C]
    assert server.calls[2].lost > 10
    until(lambda: [call.ended_by for call in server.calls] == [None, "BYE", "BYE"])
    until(lambda: server.is_registered() is False)
    assert len(processes) == 1
    assert household.speech.times_spoken == len(household.speech.sentences)


def test_each_refusal_has_its_outcome_also_when_it_comes_at_once(household):
    refusals = [
        (refusing(486), "busy"),
        (refusing(600, rings=True), "busy"),
        (refusing(480, rings=True), "no_answer"),
        (refusing(404), "unreachable"),
        (refusing(403), "rejected"),
        (refusing(603, rings=True), "rejected"),
        (lambda call: call.respond(302, f"Contact: <sip:{PHONES[9]}@{address}>"), "unreachable"),
    ]
    phones, address = PHONES[: len(refusals)], household.server.address
    write_list(household.list, phones)
    household.server.phones = {e: phone for e, (phone, _) in zip(phones, refusals, strict=True)}
    run = household.run()
    assert results(run) == [("not_reached", reason) for _, reason in refusals]
    assert (household.server.rung, run.halt) == (phones, None)


@pytest.mark.parametrize("status", [401, 402, 407])
def test_a_call_that_has_rung_never_counts_as_withdrawn(status):
    endings = [ending_of(status, has_rung=each)[0] for each in (False, True)]
    assert endings == ["canceled", "rejected"]


def test_a_challenge_after_ringing_is_answered_once_and_then_halts_the_run(household):
    def challenges(call):
        call.respond(180)
        call.respond(407, 'Proxy-Authenticate: Digest realm="far", nonce="1"')

    household.server.phones[A] = challenges
    run = household.run()
    assert (results(run), run.halt.cause) == ([("not_reached", "rejected")], "bad_key")
    assert household.server.rung == [A, A]  # The second is the library's, which has no switch.


def test_ringing_ends_after_its_time_and_an_announcement_is_no_answer(household, shorten):
    def announces(call):
        call.start_early_media()
        call.send(a_word() * 3)

    shorten(ringing=3)
    household.server.phones[A], household.speech.meant = announces, "Please hold."
    run = household.run(only=[A])
    assert (results(run), run.calls[0].transcript) == ([("not_reached", "no_answer")], ())
    until(lambda: household.server.calls[0].ended_by == "CANCEL")


def test_what_is_played_before_they_pick_up_is_not_their_greeting(household):
    def announces_first(call):
        call.start_early_media()
        household.speech.meant = "Your call is being connected."
        call.send(a_word() + bytes(24_000))
        until(lambda: not call.unplayed())
        call.pick_up()
        silent.talk(call)

    silent = household.restaurant(A, on={"transcribed": lambda call: call.hang_up()})
    silent.say = lambda *_: None
    household.server.phones[A] = announces_first
    turns = household.run(only=[A]).calls[0].transcript
    assert [turn.speaker for turn in turns if turn.text] == ["agent"]


def test_the_talk_goes_on_after_the_network_has_renewed_the_session(household):
    def renews(call):
        call.renew()
        return "Go ahead."

    shop = household.restaurant(A, on={"transcribed": renews, "Do you": lambda e: e.hang_up()})
    household.run(only=[A])
    assert shop.has_heard("Do you deliver")


def test_a_key_is_pressed_in_a_menu(household):
    def menu(call):
        shop.say(call, "For opening hours, press 1. To place an order, press 2.")
        until(lambda: call.keys)
        call.hang_up()

    shop = household.restaurant(A)
    household.server.phones[A] = answering(menu)
    household.run(only=[A])
    assert household.server.calls[0].keys == ["2"]


def test_a_wrong_password_halts_the_run_and_keeps_the_business(household):
    run = household.run(MUSTER_SIP_PASSWORD="wrong")
    assert (run.halt.cause, run.calls, household.server.rung) == ("bad_key", (), [])
    assert "user name and password" in english(run.halt.explanation)
    assert (line_processes(), household.speech.sentences) == ([], [])


def test_speech_that_does_not_work_halts_the_run_before_anybody_is_rung(household):
    household.speech.status = 500
    run = household.run()
    assert (run.halt.cause, run.calls, household.server.rung) == ("speech", (), [])


def test_a_server_that_has_gone_halts_the_run_with_nobody_rung(household, shorten, monkeypatch):
    shorten(registering=0.2)
    monkeypatch.setattr("muster.engine.worker.replies.MOST_CONNECTION_TRIES", 2)
    household.server.signal(signal.SIGSTOP)
    run = household.run()
    assert (run.halt.cause, run.calls) == ("unreachable", ())


def test_an_invite_that_gets_no_answer_is_not_sent_again(household, shorten):
    shorten(ringing=3)
    household.server.phones[A] = lambda call: None
    run = household.run()
    assert (results(run), run.halt.cause) == ([("not_reached", "unreachable")], "unreachable")
    assert household.server.rung == [A]


def test_a_line_that_goes_dead_after_the_commit_line_may_stand(household, shorten):
    def dies(call):
        household.server.signal(signal.SIGKILL)
        call.is_dead = True

    shorten(no_audio=4)
    household.restaurant(A, on={"Callback number": dies})
    run = household.run()
    assert (results(run), run.halt.cause) == ([("may_stand", "cut_off")], "may_stand")
    assert household.server.rung == [A]


def test_a_line_that_carries_no_sound_halts_before_the_next_business(household, shorten):
    def unheard(call):
        call.is_dead = True
        shop(call)

    shorten(no_audio=6)
    shop = household.restaurant(A, on={"transcribed": lambda call: call.hang_up()})
    household.server.phones[A] = unheard
    run = household.run()
    assert "no sound reached Muster" in english(run.halt.explanation)
    assert (run.calls[0].verdict, household.server.rung) == ("unverified", [A])


def test_the_person_can_hang_up_while_it_rings(household, shorten):
    shorten(ringing=600)
    with household.working(household.muster()) as muster:
        run_id = household.start(muster, only=[A])
        until(lambda: muster.run(run_id).calls[0].progress.phase == "ringing")
        muster.control.hang_up(run_id, muster.run(run_id).calls[0].candidate.business.id)
        until(lambda: household.server.calls[0].ended_by == "CANCEL")
        until(lambda: muster.run(run_id).at_rest)
    assert results(muster.run(run_id)) == [("not_reached", "no_answer")]


def test_a_survey_rings_one_at_a_time_however_many_lines_are_allowed(household):
    muster = household.muster(MUSTER_LINES="3")
    household.server.phones = dict.fromkeys((A, B, C), refusing(486))
    run_id = muster.start(plan(muster, medicine(language="en")).token).id
    assert len(muster.run(run_id).under_way) == 1
    assert results(muster.finish(run_id)) == [("not_reached", "busy")] * 3


def test_the_process_leaves_when_idle_and_the_next_call_starts_another(household, shorten):
    shorten(idle=3)
    muster = household.muster(MUSTER_SIP_PREFIX="00")
    dialled = [f"00{each[1:]}" for each in (A, B)]
    household.server.phones = dict.fromkeys(dialled, refusing(486))
    for phone in (A, B):
        assert muster.finish(household.start(muster, only=[phone])).state == "done"
        until(lambda: not line_processes())
    assert household.server.rung == dialled

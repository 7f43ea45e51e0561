"""What the worker relies on, held against every provider. Each does what its abilities say."""

import json
import logging
import socket
from contextlib import closing
from datetime import UTC, datetime
from itertools import groupby

import httpx
import pytest

from muster.engine.providers import (
    Accepted,
    Cause,
    Deferred,
    ProviderPool,
    Refused,
    Steerable,
    Uncertain,
    account_for,
    closed_gates,
    explain,
    provider_info,
)
from muster.engine.scripts import Ending, Phase, Progress, Turn
from muster.engine.settings import Settings, current_settings
from muster.locales import Translator
from tests.providers.support import KEY, PHONE, SPEC, TURNS, Line, SipLine
from tests.support.conversation import Conversation
from tests.support.simulation import GARBLED, Fault
from tests.support.standin import API_KEY, HOSTED, environment_for, served_stand_in


@pytest.fixture(params=[*HOSTED, "line", "rehearsal"])
def line(request, home):
    if request.param == "line":
        with closing(SipLine(request.getfixturevalue("household"), home)) as own:
            yield own
    else:
        yield Line(request.param, home)


def providers(*names):
    """For what not all providers promise."""
    return pytest.mark.parametrize("line", names, indirect=True)


@pytest.fixture(params=HOSTED)
def hosted(request, home):
    return Line(request.param, home)


def test_a_request_survives_storage_and_holds_no_key(line):
    stored = json.dumps(line.request)
    assert json.loads(stored) == line.info.request(SPEC, PHONE)
    assert PHONE in stored
    assert API_KEY not in stored


def test_a_call_has_no_report_until_it_has_ended(line):
    id = line.start()
    line.wait(50)
    assert (line.get(id).ended, line.get(id).report) == (False, None)
    line.wait(100)
    line.restart()
    assert line.get(id).ended
    report = line.get(id).report
    assert (report.ending, report.connected) == (Ending.CONNECTED, True)
    assert report.result["delivers"] in ("yes", "no")
    assert report.transcript
    assert not report.entered


@providers(*HOSTED, "rehearsal")
def test_the_same_key_is_the_same_call_also_after_a_restart(line):
    id, account = line.start(), line.account(KEY)
    line.restart()
    assert (line.start(), line.account(KEY)) == (id, account)
    assert API_KEY not in account


def test_a_withheld_request_is_deferred(line):
    assert isinstance(line.send(may_send=lambda: False), Deferred)


def test_it_searches_if_it_says_so(line):
    assert line.search(KEY) is None
    id = line.start()
    assert getattr(line.search(KEY), "id", None) == (id if line.info.abilities.can_search else None)
    assert line.search("another_key") is None


def test_it_cancels_if_it_says_so(line):
    can, id = line.info.abilities.can_cancel, line.start()
    assert line.get(id).queued is can
    assert line.cancel(id) is can


def test_it_hangs_up_if_it_says_so(line):
    can, id = line.info.abilities.can_hang_up, line.start()
    line.wait(40)
    line.events(id, Progress())
    assert line.hang_up(id) is can
    assert line.get(id).ended is can
    if can:
        report = line.report(id)
        says_goodbye = line.info.abilities.steerable is Steerable.FULLY
        assert report.ending is (Ending.CONNECTED if says_goodbye else Ending.FAILED)
        assert report.connected


def test_it_takes_hints_if_it_says_so(hosted):
    can, id = hosted.info.abilities.steerable is Steerable.BY_HINTS, hosted.start()
    hosted.wait(40)
    if can:
        assert hosted.hint(id, "Second floor.")
        hosted.report(id)
        assert not hosted.hint(id, "Too late.")
    assert any(each.route == "hint" for each in hosted.stand_in.requests) is can


def test_progress_never_goes_back(line):
    id, seen = line.start(), [Progress()]
    for _ in range(11):
        seen.append(line.events(id, seen[-1]))
        line.wait(10)
    phases = [phase for phase, _ in groupby(each.phase for each in seen)]
    assert phases == sorted(set(phases), key=list(Phase).index)
    assert seen[-1].connected


def test_only_a_hosted_service_needs_a_key_and_the_switch(line, home):
    assert line.check_key() is None
    assert bool(closed_gates(line.info, Settings(home))) is (line.info.name != "rehearsal")


def test_the_opening_says_that_audio_is_kept_exactly_when_it_is(hosted):
    sent, lines = json.dumps(hosted.request, ensure_ascii=False), SPEC.lines
    assert (lines.opening_recorded in sent) is hosted.info.abilities.records_audio
    assert (lines.opening in sent) is not hosted.info.abilities.records_audio


@pytest.mark.parametrize("rang", [False, True])
@pytest.mark.parametrize(
    "fault", ["timeout", "dropped", *GARBLED, "internal_error", "creation_in_progress"]
)
def test_an_unclear_answer_is_uncertain_and_a_replay_rings_once(hosted, fault, rang):
    hosted.stand_in.inject(Fault(fault, served=rang))
    answer = hosted.send()
    assert (type(answer), answer.replay) == (Uncertain, True)
    assert [each.route for each in hosted.stand_in.requests].count("create") == 1
    assert hosted.rings() == rang
    assert isinstance(hosted.send(), Accepted)
    assert hosted.rings() == 1


def test_a_key_protects_for_the_whole_replay_window(hosted):
    hosted.start()
    hosted.wait(hosted.info.abilities.replay_window.total_seconds() - 1)
    hosted.start()
    assert hosted.rings() == 1


def test_where_the_same_key_rings_again_the_account_differs(hosted):
    hosted.start()
    account = hosted.account(KEY)
    hosted.restart(**{hosted.info.hosting.key_variable: "another_account"})
    hosted.start()
    assert hosted.rings() == 2
    assert hosted.account(KEY) != account


@pytest.mark.parametrize(
    ("fault", "kind", "cause"),
    [
        ("unauthorized", Refused, Cause.BAD_KEY),
        ("forbidden", Refused, Cause.FORBIDDEN),
        ("insufficient_balance", Refused, Cause.NO_CREDIT),
        ("invalid_request", Refused, Cause.REQUEST),
        ("no_connection", Deferred, Cause.UNREACHABLE),
        ("provider_unavailable", Uncertain, Cause.UNAVAILABLE),
    ],
)
def test_a_failed_create_names_its_cause(hosted, fault, kind, cause):
    hosted.stand_in.inject(Fault(fault))
    answer = hosted.send()
    assert (type(answer), answer.cause, hosted.rings()) == (kind, cause, 0)


def test_the_last_word_is_asked_after_all_preparation(hosted):
    before = []

    def may_send():
        before.append(len(hosted.stand_in.requests))
        return False

    hosted.send(may_send=may_send)
    assert before == [len(hosted.stand_in.requests)]
    assert hosted.rings() == 0


@providers(*HOSTED, "line")
def test_an_error_in_the_last_word_sends_nothing_and_reaches_the_caller(line):
    with pytest.raises(ZeroDivisionError):
        line.send(may_send=lambda: 1 / 0)
    assert line.rings() == 0


@pytest.mark.parametrize(
    ("outcome", "ending"),
    [
        ("no_answer", Ending.NO_ANSWER),
        ("busy", Ending.BUSY),
        ("declined", Ending.REJECTED),
        ("number_unreachable", Ending.UNREACHABLE),
        ("submission_unknown", Ending.UNACCOUNTED),
    ],
)
def test_a_call_that_nobody_took_shows_no_connection_unless_one_was_seen(hosted, outcome, ending):
    hosted.conversation = Conversation(outcome)
    report = hosted.report(id := hosted.start())
    assert (report.ending, report.connected) == (ending, False)
    assert hosted.report(id, Progress(Phase.WRAPPING_UP, connected=True)).connected


@pytest.mark.parametrize("outcome", ["call_failed", "timed_out", "result_failed"])
def test_a_call_without_a_result_keeps_its_transcript(hosted, outcome):
    hosted.conversation = Conversation(outcome, TURNS)
    report = hosted.report(hosted.start())
    assert (report.result, report.connected, len(report.transcript)) == (None, True, len(TURNS))


@pytest.mark.parametrize(
    ("fault", "permanent", "cause"),
    [
        ("unauthorized", True, Cause.BAD_KEY),
        ("not_found", True, Cause.UNKNOWN_CALL),
        ("provider_unavailable", False, Cause.UNAVAILABLE),
        *((fault, False, Cause.UNREACHABLE) for fault in ("timeout", *GARBLED)),
    ],
)
def test_a_failed_poll_says_why_and_loses_nothing(hosted, fault, permanent, cause):
    id = hosted.start()
    hosted.stand_in.inject(Fault(fault, on="get"))
    seen = hosted.get(id)
    assert (seen.permanent, seen.cause) == (permanent, cause)
    assert hosted.report(id).result == {"delivers": "yes"}


def test_checking_a_bad_key_dials_nobody(hosted):
    hosted.stand_in.inject(Fault("unauthorized", on="goals"), Fault("unauthorized", on="account"))
    assert hosted.check_key().cause is Cause.BAD_KEY
    assert hosted.rings() == 0


def test_nothing_that_comes_back_repeats_the_key_or_a_number(hosted):
    said = f"Ring {PHONE}\0 with {API_KEY}."
    hosted.conversation = Conversation("completed", (Turn("business", said),), {"notes": said})
    report = hosted.report(hosted.start())
    body = {"message": said, "error": {"code": "forbidden", "message": said}}
    hosted.answer = lambda _: httpx.Response(403, json=body)
    texts = {report.transcript[0].text, report.result["notes"], hosted.send().detail}
    assert texts == {"Ring … with …."}


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_cause_is_explained_with_the_providers_name(language):
    for info in map(provider_info, HOSTED):
        assert all(info.label in Translator(language)(explain(info, cause)) for cause in Cause)


def over_network(name, url, home, timeout=10):
    settings = Settings.from_environment(environment_for(name, url) | {"MUSTER_HOME": str(home)})
    pool = ProviderPool(current_settings(settings), lambda: datetime.now(UTC), timeout=timeout)
    return pool.hosted(provider_info(name), account_for(provider_info(name), settings))


@pytest.mark.parametrize("name", HOSTED)
def test_over_real_http_a_call_rings_once_with_captions_and_logs_no_key(name, home, caplog):
    caplog.set_level(logging.DEBUG)
    with served_stand_in(provider=name, call_seconds=2) as served:
        served.script(PHONE, Conversation("completed", TURNS, {"delivers": "yes"}))
        served.inject(Fault("dropped", served=True), Fault("html_502"), Fault("redirect"))
        provider = over_network(name, served.url, home)
        request = provider.info.request(SPEC, PHONE)
        answers = [provider.create(KEY, request) for _ in range(4)]
        assert [type(each) for each in answers] == [Uncertain] * 3 + [Accepted]
        id, progress = answers[-1].snapshot.id, Progress()
        while (report := provider.get(id, progress).report) is None:
            progress = provider.events(id, progress)
        assert TURNS[0].text in [caption.text for caption in progress.captions]
        assert report.result == {"delivers": "yes"}
        assert [(ring.key, ring.phone) for ring in served.rings] == [(KEY, PHONE)]
        provider.close()
    assert caplog.text
    assert API_KEY not in caplog.text


def test_a_silent_service_leaves_doubt_unless_the_request_was_held_back_on_connecting(hosted, home):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        hosted.restart(**{hosted.info.hosting.url_variable: url})
        hosted.send()  # In this process, so that what has to be prepared is remembered.
        provider = over_network(hosted.info.name, url, home, timeout=0.2)
        answers = iter([True, False])
        assert isinstance(provider.create(KEY, hosted.request, lambda: next(answers)), Deferred)
        with server.accept()[0] as connection:
            connection.settimeout(5)
            assert connection.recv(1) == b""
        assert isinstance(provider.create(KEY, hosted.request), Uncertain)
        provider.close()

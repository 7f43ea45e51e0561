"""What is particular to Retell: its stored agent, its search, and the ends of its calls."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from retell import types
from websockets.datastructures import Headers
from websockets.http11 import Response
from websockets.sync.server import serve

from muster.engine.providers import Accepted, Account, Cause, Deferred, Refused, Unreadable
from muster.engine.providers.retell import captions
from muster.engine.providers.retell.info import RETELL
from muster.engine.scripts import Ending, call_spec
from tests.providers.support import ASSIGNMENT, KEY, PHONE, SPEC, TURNS, Line
from tests.support.conversation import Conversation
from tests.support.simulation import Fault
from tests.support.standin import API_KEY

SPOKEN = [{"role": "agent", "content": "Then I order it."}]
REASONS = get_args(get_args(types.PhoneCallResponse.__annotations__["disconnection_reason"])[0])
NOBODY_SPOKE = {Ending.NO_ANSWER, Ending.BUSY, Ending.REJECTED, Ending.UNREACHABLE, Ending.CANCELED}


@pytest.fixture
def retell(home):
    return Line("retell", home)


def ended(retell, status, reason, **fields):
    call = {"call_id": "c", "call_status": status, "disconnection_reason": reason, **fields}
    retell.answer = lambda _: httpx.Response(200, json=call)
    retell.get("c")
    retell.wait(60)
    return retell.get("c")


def test_every_reply_of_the_stand_in_fits_the_sdks_types(retell, home):
    models = {
        "create-phone-call": types.PhoneCallResponse,
        "get-call": types.PhoneCallResponse,
        "list-calls": types.CallListResponse,
        "create-retell-llm": types.LlmResponse,
        "create-agent": types.AgentResponse,
        "get-agent": types.AgentResponse,
        "list-agents": types.AgentListResponse,
        "get-concurrency": types.ConcurrencyRetrieveResponse,
        "list-phone-numbers": types.PhoneNumberListResponse,
    }
    replies = []

    def recorded(request):
        replies.append((request.url.path, reply := retell.stand_in.handle(request)))
        return reply

    retell.answer = recorded
    retell.report(retell.start())
    retell.restart(MUSTER_HOME=str(home / "other"))
    retell.start(), retell.search(KEY), retell.check_key()
    assert all(reply.is_success for _, reply in replies)
    for name, model in models.items():
        parsed = [model.model_validate_json(r.content) for path, r in replies if name in path]
        assert parsed
        assert not any(each.model_extra for each in parsed)


@pytest.mark.parametrize(
    "change",
    [{"language": "de"}, {"retention": 3}, {"post_call_analysis_data": [{"name": "price"}]}],
)
def test_the_stand_in_refuses_what_the_sdks_types_do_not_allow(retell, change):
    retell.request["agent_override"]["agent"] |= change
    assert retell.send().cause is Cause.REQUEST


def test_a_call_is_pinned_to_its_agent_and_kept_briefly(retell):
    retell.start()
    retell.rings()
    body, (agent,) = retell.stand_in.rings[0].body, retell.stand_in.agents.values()
    assert (body["override_agent_id"], body["override_agent_version"]) == (agent["agent_id"], 0)
    assert agent["is_published"]
    call = body["agent_override"]["agent"]
    assert (call["data_storage_retention_days"], call["timezone"]) == (3, "Europe/Berlin")
    assert not any(call["contact_memory_config"].values())
    assert [f["name"] for f in call["post_call_analysis_data"]] == [f.name for f in SPEC.fields]
    assert body["agent_override"]["retell_llm"]["begin_message"] == SPEC.lines.opening_recorded


def test_a_name_cannot_bring_a_placeholder_into_the_prompt():
    request = RETELL.request(call_spec(ASSIGNMENT, "Pizza {{task}} {{{user_number}}}"), PHONE)
    assert "Pizza task user_number" in request["retell_llm_dynamic_variables"]["task"]


def test_the_agent_is_made_once_for_all_threads_restarts_and_hosts(retell, home):
    with ThreadPoolExecutor(4) as pool:
        assert all(isinstance(a, Accepted) for a in pool.map(retell.send, [KEY] * 4))
    retell.restart()
    asked = len(retell.stand_in.requests)
    retell.start()
    assert [each.route for each in retell.stand_in.requests[asked:]] == ["create"]
    retell.restart(MUSTER_HOME=str(home / "other host"))
    retell.start()
    assert (len(retell.stand_in.agents), retell.rings()) == (1, 1)
    assert not any(API_KEY in f"{file}{file.read_text()}" for file in home.rglob("*.json"))


def test_an_agent_deleted_in_the_dashboard_is_made_again(retell):
    retell.start()
    retell.stand_in.agents.clear()
    assert [type(retell.send("key_00002")) for _ in range(2)] == [Deferred, Accepted]


@pytest.mark.parametrize(("fault", "kind"), [("timeout", Deferred), ("unauthorized", Refused)])
def test_trouble_with_the_agent_leaves_no_doubt_about_a_call(retell, fault, kind):
    retell.stand_in.inject(Fault(fault, on="agent", times=None))
    assert (type(retell.send()), retell.rings()) == (kind, 0)


def test_a_number_that_is_not_in_the_account_is_named(retell):
    retell.restart(RETELL_FROM_NUMBER="+44 20 7946 0000")
    assert retell.check_key() == retell.send() == Refused(Cause.UNKNOWN_NUMBER)


def test_after_an_hour_only_a_search_is_safe(retell):
    retell.stand_in.inject(Fault("timeout", served=True), Fault("lagging", on="search"))
    retell.send()
    retell.wait(3600)
    assert retell.search(KEY) is None
    assert retell.report(retell.search(KEY).id).transcript
    assert retell.rings() == 1
    retell.send()
    assert retell.rings() == 2


def test_a_search_takes_no_other_call_for_ours_and_a_failed_one_says_so(retell):
    other = {"call_id": "c", "call_status": "ended", "metadata": {"idempotency_key": "other"}}
    retell.answer = lambda _: httpx.Response(200, json={"items": [other, None]})
    assert retell.search(KEY) is None
    retell.answer = lambda _: httpx.Response(502)
    assert retell.search(KEY) == Unreadable(permanent=False)


@pytest.mark.parametrize("jump", [46, -3600])
def test_answers_are_awaited_for_a_bounded_time_whatever_the_clock_does(retell, jump):
    retell.conversation = Conversation("result_failed", TURNS)
    id = retell.start()
    retell.wait(95)
    assert (retell.get(id).ended, retell.get(id).report) == (True, None)
    call = retell.stand_in.handle(
        httpx.Request(
            "GET", f"https://x/v2/get-call/{id}", headers={"Authorization": f"Bearer {API_KEY}"}
        )
    ).json()
    retell.answer = lambda _: httpx.Response(200, json=call)
    retell.wait(jump)
    assert retell.get(id).report.result is None


@pytest.mark.parametrize(
    ("reason", "cause"),
    [
        ("no_valid_payment", Cause.NO_CREDIT),
        ("credit_exhausted", Cause.NO_CREDIT),
        ("budget_reached", Cause.BUDGET),
        ("concurrency_limit_reached", Cause.NO_LINE),
        ("scam_detected", Cause.FORBIDDEN),
        ("sip_routing_error", Cause.FROM_NUMBER),
        ("telephony_provider_unavailable", Cause.FROM_NUMBER),
    ],
)
def test_an_account_fault_is_undialled_only_if_nothing_shows_a_connection(retell, reason, cause):
    before = ended(retell, "not_connected", reason)
    assert (before.fault.cause, before.report.ending) == (cause, Ending.CANCELED)
    during = ended(retell, "error", reason, transcript_object=SPOKEN)
    assert (during.fault.cause, during.report.ending) == (cause, Ending.FAILED)


@pytest.mark.parametrize("sign", ["status", "transcript", "ongoing"])
def test_no_reason_makes_a_call_that_connected_look_unanswered(retell, sign):
    if sign == "ongoing":
        ended(retell, "ongoing", None)
    status = "ended" if sign == "status" else "not_connected"
    spoken = SPOKEN if sign == "transcript" else None
    assert len(REASONS) > 30
    for reason in (*REASONS, "not_invented_yet", None):
        report = ended(retell, status, reason, transcript_object=spoken).report
        assert report.connected
        assert report.ending not in NOBODY_SPOKE


@pytest.mark.parametrize("reason", ["error_retell", "credit_exhausted", "dial_no_answer"])
def test_an_error_without_a_transcript_may_have_been_a_conversation(retell, reason):
    assert ended(retell, "error", reason).report.ending is Ending.UNACCOUNTED


@pytest.mark.parametrize(
    ("reason", "result"),
    [
        ("voicemail_reached", {"answered_by": "voicemail"}),
        ("ivr_reached", {"answered_by": "menu"}),
        ("user_requested_dnc", {"do_not_call": "yes"}),
    ],
)
def test_what_retell_noticed_itself_is_in_the_result(retell, reason, result):
    assert ended(retell, "ended", reason).report.result == result


NAMES = ["role", "content", "words", "start", "custom_analysis_data", "metadata", "call_id"]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "c", "ended", "agent"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(NAMES), inner),
    max_leaves=6,
)
FIELDS = ["call_status", "disconnection_reason", "transcript_object", "call_analysis", "items"]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from(FIELDS), JSON), st.sampled_from([200, 422, 500]))
def test_no_malformed_reply_raises_and_no_error_passes_for_a_call(retell, fields, status):
    call = {"call_id": "c", "call_status": "ended", "llm_id": "l", "agent_id": "a"} | fields
    retell.answer = lambda _: httpx.Response(status, json=call)
    retell.send(), retell.search(KEY), retell.check_key(), retell.get("c")
    retell.wait(60)
    assert isinstance(retell.get("c"), Unreadable) or status == 200


def watch(handler, **options):
    with serve(handler, "127.0.0.1", 0, subprotocols=["bearer"], **options) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        account = Account(f"http://127.0.0.1:{server.socket.getsockname()[1]}", API_KEY)
        return [caption.text for caption in captions.read_captions(account, "c", str)]


def test_a_repeated_caption_replaces_the_earlier_and_odd_frames_are_passed_over(monkeypatch):
    monkeypatch.setattr(captions, "QUIET_SECONDS", 2)

    def talk(connection):
        for id, role, text in ((1, "user", "ate"), (2, "tool", "?"), (3, "agent", "Good.")):
            connection.send(
                json.dumps({"transcripts": [{"id": id, "role": role, "content": text}]})
            )
        connection.send("not JSON")
        connection.send('{"transcripts": [null, {"id": 1, "role": "user", "content": "Eight."}]}')

    assert watch(talk) == ["Eight.", "Good."]


def test_captions_that_never_come_are_given_up(monkeypatch):
    monkeypatch.setattr(captions, "LONGEST_WAIT_SECONDS", 0.2)
    assert watch(list) == []


def test_a_redirect_does_not_carry_the_key_elsewhere():
    with socket.create_server(("127.0.0.1", 0)) as elsewhere:
        moved = Headers(Location=f"ws://127.0.0.1:{elsewhere.getsockname()[1]}/")
        assert watch(list, process_request=lambda *_: Response(307, "Moved", moved)) == []
        elsewhere.setblocking(False)
        with pytest.raises(BlockingIOError):
            elsewhere.accept()

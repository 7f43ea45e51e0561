import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
import pytest

from muster.engine.providers import Accepted, Cause, Deferred, Refused, Uncertain, Unreadable
from muster.engine.providers.calle.client import CallE
from tests.providers.calle.conftest import API_KEY, BODY, PHONE, Service, answering
from tests.support.calle.faults import error
from tests.support.simulation import Fault

REFUSALS = {
    "unauthorized": Cause.BAD_KEY,
    "forbidden": Cause.FORBIDDEN,
    "llm_token_budget_exceeded": Cause.BUDGET,
    "insufficient_balance": Cause.NO_CREDIT,
    "unsupported_region": Cause.UNSUPPORTED_REGION,
    "unsupported_language": Cause.UNSUPPORTED_LANGUAGE,
    "input_incomplete": Cause.MISSING_INPUTS,
    "policy_violation": Cause.CONTENT,
    "invalid_phone": Cause.RECIPIENT,
    "recipient_blocked": Cause.RECIPIENT,
    "invalid_request": Cause.REQUEST,
    "result_schema_invalid": Cause.REQUEST,
    "call_not_ready": Cause.REQUEST,
    "unknown_refusal": Cause.REQUEST,
}
DOUBTS = [
    *("timeout", "dropped", "html_502", "empty_504", "not_utf8", "bare_403", "bare_404"),
    *("redirect", "empty_202", "html_202", "internal_error", "provider_unavailable"),
    *("rate_limit_exceeded", "unknown_error", "not_found", "call_cannot_cancel"),
]


def test_a_create_sends_the_key_and_the_body_as_given(service):
    assert service.calle.create("key", BODY).snapshot.queued
    assert service.rings() == 1
    assert [(ring.key, ring.body) for ring in service.stand_in.rings] == [("key", BODY)]


@pytest.mark.parametrize(("fault", "cause"), REFUSALS.items())
def test_a_refusal_names_its_cause_and_leaves_the_key_free(service, fault, cause):
    service.stand_in.inject(Fault(fault))
    assert service.calle.create("key", BODY).cause == cause
    assert service.rings() == 0
    assert isinstance(service.calle.create("key", BODY | {"task": "Mended."}), Accepted)


@pytest.mark.parametrize("rang", [False, True])
@pytest.mark.parametrize("fault", DOUBTS)
def test_an_unpromised_answer_is_uncertain_and_a_replay_rings_once(service, fault, rang):
    service.stand_in.inject(Fault(fault, served=rang))
    answer = service.calle.create("key", BODY)
    assert answer == Uncertain(replay=True, in_progress=False, cause=answer.cause)
    assert len(service.stand_in.requests) == 1
    assert service.rings() == rang
    assert isinstance(service.calle.create("key", BODY), Accepted)
    assert service.rings() == 1


@pytest.mark.parametrize(
    ("fault", "answer"),
    [
        ("account_concurrency_exceeded", Deferred(True, 7, Cause.NO_LINE)),
        ("account_concurrency_unavailable", Deferred(False, 7, Cause.UNAVAILABLE)),
        ("llm_token_budget_unavailable", Deferred(False, 7, Cause.UNAVAILABLE)),
    ],
)
def test_only_a_full_account_is_a_busy_line(service, fault, answer):
    service.stand_in.inject(Fault(fault, seconds=7))
    assert service.calle.create("key", BODY) == answer
    assert service.rings() == 0


def test_a_line_is_busy_until_its_call_ends():
    service = Service(lines=1)
    service.start("first")
    assert service.calle.create("second", BODY) == Deferred(line_busy=True, cause=Cause.NO_LINE)
    service.wait(100)
    assert isinstance(service.calle.create("second", BODY), Accepted)


def test_a_stored_refusal_binds_its_own_key_only(service):
    service.stand_in.inject(Fault("account_concurrency_exceeded", stored=True))
    answers = [type(service.calle.create(key, BODY)) for key in ("old", "old", "new", "old")]
    assert answers == [Deferred, Deferred, Accepted, Deferred]


def test_a_create_still_running_is_replayed_and_a_conflict_is_not(service):
    service.stand_in.inject(Fault("creation_in_progress", served=True, seconds=2))
    assert service.calle.create("key", BODY) == Uncertain(True, True, 2)
    assert service.calle.create("key", BODY | {"locale": "en-GB"}) == Uncertain(replay=False)
    assert service.rings() == 1


@pytest.mark.parametrize(
    ("status", "code"),
    [(500, "invalid_phone"), (400, "internal_error"), (403, "rate_limit_exceeded"), (429, "new")],
)
def test_a_code_at_odds_with_its_status_promises_nothing(status, code):
    calle = answering(error(code, status).json(), status=status)
    assert isinstance(calle.create("key", BODY), Uncertain)


@pytest.mark.parametrize("header", ["soon", "-1", "nan", "inf"])
def test_an_unusable_retry_after_is_ignored(header):
    reply = httpx.Response(503, headers={"Retry-After": header})
    calle = CallE("http://calle.invalid", API_KEY, transport=httpx.MockTransport(lambda _: reply))
    assert calle.create("key", BODY) == Uncertain(retry_after=None)


def test_missing_inputs_are_listed(service):
    service.stand_in.inject(Fault("input_incomplete"))
    assert service.calle.create("key", BODY).detail == "delivery address, name for the order"


def test_a_refusal_repeats_neither_the_key_nor_a_number():
    text = f"Key {API_KEY} may not\nring {PHONE} or 030 23125 002."
    calle = answering({"error": {"code": "forbidden", "message": text}}, status=403)
    assert calle.create("key", BODY).detail == "Key … may not ring … or …."


@pytest.mark.parametrize("api_key", ["", "schlüssel", "two\nlines"])
def test_a_key_that_fits_no_header_is_bad_and_is_not_sent(service, api_key):
    calle = CallE("http://calle.invalid", api_key, transport=service.stand_in.transport())
    assert calle.create("key", BODY) == Refused(Cause.BAD_KEY)
    assert calle.check_key() == Refused(Cause.BAD_KEY)
    assert service.stand_in.requests == []


def test_a_pasted_key_is_trimmed_and_another_key_is_another_account(service):
    service.start()
    for api_key, rings in ((f" {API_KEY}\n", 1), ("another_account", 2)):
        calle = CallE("http://calle.invalid", api_key, transport=service.stand_in.transport())
        calle.create("key", BODY)
        assert service.rings() == rings


def test_a_refused_connection_placed_no_call_but_a_silent_one_may_have():
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        calle = CallE(f"http://127.0.0.1:{server.getsockname()[1]}", API_KEY, timeout=0.2)
        assert calle.create("key", BODY) == Deferred(line_busy=False)
        server.listen()
        assert calle.create("key", BODY) == Uncertain()
        calle.close()


def test_threads_each_read_their_own_reply():
    both_have_headers = Barrier(2, timeout=10)

    def body(code):
        both_have_headers.wait()
        yield error(code).content

    def reply(request):
        code = request.headers["Idempotency-Key"]
        return httpx.Response(error(code).status_code, content=body(code))

    calle = CallE("http://calle.invalid", API_KEY, transport=httpx.MockTransport(reply))
    with ThreadPoolExecutor(2) as pool:
        refused, unsure = pool.map(calle.create, ["unauthorized", "internal_error"], [BODY] * 2)
    assert (refused.cause, unsure) == (Cause.BAD_KEY, Uncertain(cause=Cause.UNAVAILABLE))


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        ("novelties", None),
        ("unauthorized", Refused(Cause.BAD_KEY, "Simulated: unauthorized.")),
        ("forbidden", Refused(Cause.FORBIDDEN, "Simulated: forbidden.")),
        ("bare_403", Unreadable(permanent=False)),
        ("empty_202", Unreadable(permanent=False)),
        ("no_connection", Unreadable(permanent=False)),
    ],
)
def test_checking_the_key_dials_nobody(service, fault, finding):
    service.stand_in.inject(Fault(fault, on="goals"))
    assert service.calle.check_key() == finding
    assert [request.route for request in service.stand_in.requests] == ["goals"]

"""Reading, watching and cancelling a call that exists."""

from itertools import groupby
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from muster.engine.providers import Snapshot, Unreadable
from muster.engine.providers.conversation import Conversation, Outcome
from muster.engine.providers.simulation import Fault
from muster.engine.scripts import Caption, Ending, Phase, Progress, Turn
from tests.providers.calle.conftest import API_KEY, BODY, PHONE, TURNS, Service, answering

ENDINGS = {
    "completed": Ending.CONNECTED,
    "no_answer": Ending.NO_ANSWER,
    "busy": Ending.BUSY,
    "declined": Ending.REJECTED,
    "result_unavailable": Ending.CONNECTED,
    "result_invalid": Ending.CONNECTED,
    "result_failed": Ending.CONNECTED,
    "call_failed": Ending.FAILED,
    "timed_out": Ending.FAILED,
    "number_unreachable": Ending.UNREACHABLE,
    "system_error": Ending.FAILED,
    "submission_unknown": Ending.UNACCOUNTED,
    "authorization_expired": Ending.UNACCOUNTED,
}
FAILED = {"id": "c", "status": "failed", "result_status": "not_applicable", "transcript": []}
SPOKEN = [{"speaker": "bot", "text": "One soup, please."}]
CAPTIONS = tuple(Caption(turn.speaker, number, turn.text) for number, turn in enumerate(TURNS))


@pytest.mark.parametrize("outcome", get_args(Outcome))
def test_every_outcome_has_its_ending(outcome):
    service = Service(call_seconds=0)
    service.conversation = Conversation(outcome)
    assert service.calle.get(service.start()).report.ending == ENDINGS[outcome]


def test_there_is_no_report_until_the_result_is_final(service):
    id, seen = service.start(), []
    for _ in range(101):
        call = service.calle.get(id)
        seen.append((call.queued, call.ended, call.report is not None))
        service.wait(1)
    assert [state for state, _ in groupby(seen)] == [
        (True, False, False),
        (False, False, False),
        (False, True, False),
        (False, True, True),
    ]
    assert call.report.result == {"soup": "yes"}
    assert [Turn(turn.speaker, turn.text) for turn in call.report.transcript] == list(TURNS)
    assert [turn.offset_seconds for turn in call.report.transcript] == [0, 3, 8]


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ({"error": {"code": "number_unreachable"}}, Ending.UNREACHABLE),
        ({"error": {"code": "call_failed", "reason": "number_unreachable"}}, Ending.UNREACHABLE),
        ({"error": {"code": "system_error"}}, Ending.FAILED),
        ({"error": {"code": "timed_out", "detail_code": "submission_unknown"}}, Ending.UNACCOUNTED),
        ({"error": {"code": "number_unreachable"}, "transcript": SPOKEN}, Ending.UNACCOUNTED),
        ({"error": {"code": "call_failed"}, "transcript": [{"words": "?"}]}, Ending.UNACCOUNTED),
        ({"error": {"code": "call_failed"}, "transcript": None}, Ending.UNACCOUNTED),
        ({"error": {"code": "not_invented_yet"}}, Ending.UNACCOUNTED),
        ({"status": "canceled", "transcript": SPOKEN}, Ending.UNACCOUNTED),
        ({"status": "completed", "call_outcome": "transferred"}, Ending.UNACCOUNTED),
        ({"status": "completed", "call_outcome": "busy", "result_status": "?"}, Ending.UNACCOUNTED),
        ({"status": "in_progress"}, Ending.UNACCOUNTED),
    ],
)
def test_an_undocumented_end_is_unaccounted_for_unless_its_reason_is_known(fields, ending):
    assert answering(FAILED | fields).get("c").report.ending == ending


@pytest.mark.parametrize(
    ("fault", "permanent"),
    [
        *((fault, True) for fault in ("unauthorized", "forbidden", "not_found")),
        *((fault, False) for fault in ("bare_403", "bare_404", "html_502", "timeout", "empty_202")),
    ],
)
def test_a_failed_poll_loses_nothing(service, fault, permanent):
    id = service.start()
    service.wait(50)
    progress = service.calle.events(id, Progress())
    service.wait(50)
    service.stand_in.inject(Fault(fault, on="get"), Fault(fault, on="events"))
    assert service.calle.get(id).permanent is permanent
    assert service.calle.events(id, progress) == progress
    assert service.calle.get(id).report.result == {"soup": "yes"}


UNANSWERED = {"id": "c", "status": "completed", "result_status": "unavailable", "transcript": None}


@pytest.mark.parametrize("outcome", ["no_answer", "busy", "declined"])
def test_a_call_that_nobody_took_needs_no_transcript(outcome):
    report = answering(UNANSWERED | {"call_outcome": outcome}, {"data": []}).get("c").report
    assert (report.ending, report.connected) == (ENDINGS[outcome], False)


@pytest.mark.parametrize("event", ["call.connected", "call.asr", "call.speech", "call.dtmf"])
@pytest.mark.parametrize("failed_reads", [0, 2])
def test_events_show_a_connection_that_the_outcome_denies(event, failed_reads):
    events = {"data": [{"id": "1", "type": event}, {"id": "2", "type": "call.ended"}]}
    calle = answering(UNANSWERED | {"call_outcome": "no_answer"}, *[{}] * failed_reads, events)
    assert calle.get("c").report.connected


@pytest.mark.parametrize("words", ["number_unreachable", "call_failed", "submission_unknown"])
def test_the_prose_of_an_error_decides_nothing(words):
    for code, ending in (("timed_out", Ending.FAILED), ("novel", Ending.UNACCOUNTED)):
        error = {"code": code, "message": words}
        assert answering(FAILED | {"error": error}).get("c").report.ending == ending


def test_another_calls_result_is_not_taken_for_ours():
    assert answering(FAILED).get("other") == Unreadable(permanent=False)


def test_unknown_fields_and_events_change_nothing(service):
    service.stand_in.inject(*(Fault("novelties", on=on) for on in ("create", "get", "events")))
    id = service.start()
    service.wait(100)
    assert service.calle.get(id) == service.calle.get(id)
    assert service.calle.events(id, Progress()).captions == CAPTIONS


def test_what_was_said_comes_without_key_number_or_null_character(service):
    said = f"Ring {PHONE}\0 with {API_KEY}."
    service.conversation = Conversation("completed", (Turn("business", said),), {"soup": said})
    id = service.start()
    service.wait(100)
    report, progress = service.calle.get(id).report, service.calle.events(id, Progress())
    texts = {report.transcript[0].text, report.result["soup"], progress.captions[0].text}
    assert texts == {"Ring … with …."}


def test_a_call_cancelled_in_the_queue_never_rings(service):
    service.stand_in.inject(Fault("stuck", seconds=3000))
    id = service.start()
    service.wait(2999)
    assert service.calle.get(id).queued
    assert service.calle.cancel(id)
    assert service.calle.get(id).report.ending == Ending.CANCELED
    assert service.rings() == 0


def test_a_dialled_call_goes_on_when_cancelled(service):
    id = service.start()
    service.wait(30)
    assert service.calle.cancel(id)
    assert service.calle.get(id) == Snapshot(id, queued=False, ended=False, report=None)
    assert service.rings() == 1
    assert service.calle.cancel(id)
    assert service.calle.get(id).report.ending == Ending.CONNECTED


@pytest.mark.parametrize("fault", ["timeout", "html_502", "empty_202", "internal_error"])
def test_a_cancel_without_an_answer_says_so(service, fault):
    service.stand_in.inject(Fault(fault, on="cancel"))
    assert not service.calle.cancel(service.start())


def test_a_fresh_stand_in_carries_on_with_a_restored_call(service):
    id, later = service.start(), Service()
    later.stand_in.restore("key", PHONE, service.now)
    for _ in range(3):
        service.wait(40)
        later.wait(40)
        assert later.calle.create("key", BODY).snapshot.id == id
        assert later.calle.get(id) == service.calle.get(id)
        assert later.calle.events(id, Progress()) == service.calle.events(id, Progress())
    assert later.rings() == 0


def test_captions_go_from_draft_to_corrected_and_survive_storage(service):
    id, progress, seen, stored = service.start(), Progress(), [], TypeAdapter(Progress)
    for _ in range(101):
        progress = stored.validate_json(stored.dump_json(service.calle.events(id, progress)))
        seen.append(progress)
        service.wait(1)
    assert [phase for phase, _ in groupby(step.phase for step in seen)] == list(Phase)
    greetings = (step.captions[0].text for step in seen if step.captions)
    assert [text for text, _ in groupby(greetings)] == ["good evening, the", TURNS[0].text]
    assert progress.captions == CAPTIONS


def test_a_long_call_is_read_page_by_page_even_after_a_refused_cursor(service):
    service.conversation = Conversation("completed", TURNS * 50, {})
    id = service.start()
    service.wait(100)
    progress = service.calle.events(id, Progress(cursor="forgotten"))
    assert [caption.text for caption in progress.captions] == [turn.text for turn in TURNS] * 50


def said(id, turn, text, second, kind="call.asr"):
    at = f"2026-06-01T12:00:{second:02}Z"
    return {"id": id, "type": kind, "details": {"turn": turn, "text": text, "occurred_at": at}}


def test_late_and_repeated_events_undo_nothing():
    draft = said("1", 1, "ate", 5)
    late = [draft, {"id": "3", "type": "call.ringing"}, said("4", 0, "Price?", 1, "call.speech")]
    calle = answering({"data": [draft, said("2", 1, "Eight.", 6), draft]}, {"data": late})
    progress = calle.events("c", calle.events("c", Progress()))
    captions = (Caption("agent", 0, "Price?"), Caption("business", 1, "Eight."))
    assert progress == Progress(Phase.TALKING, "4", captions, connected=True)


def test_speech_without_turn_numbers_is_grouped_by_speaker():
    data = [said("1", None, "hel", 1), said("2", None, "Hello?", 2)]
    data.append(said("3", None, "Good day.", 3, "call.speech"))
    captions = answering({"data": data}).events("c", Progress()).captions
    assert [caption.text for caption in captions] == ["Hello?", "Good day."]


def test_an_empty_page_keeps_the_cursor():
    assert answering({"data": []}).events("c", Progress(cursor="7")).cursor == "7"


NAMES = st.sampled_from(["code", "message", "details", "speaker", "text", "turn", "id", "type"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "c", "call.asr", "available"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner, max_size=4),
    max_leaves=6,
)
FIELDS = st.sampled_from([*FAILED, "call_outcome", "error", "result", "data", "next_cursor"])


@settings(max_examples=60)
@given(st.dictionaries(FIELDS, JSON, max_size=3), st.sampled_from([200, 400, 409, 500]))
def test_no_malformed_reply_raises_and_no_error_passes_for_a_call(fields, status):
    calle = answering(FAILED | fields, status=status)
    calle.create("key", BODY)
    calle.cancel("c")
    calle.check_key()
    assert isinstance(calle.events("c", Progress()), Progress)
    assert status == 200 or isinstance(calle.get("c"), Unreadable)

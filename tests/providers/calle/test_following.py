"""Reading, watching and cancelling a call that exists."""

from itertools import groupby
from typing import get_args

import pytest

from muster.engine.providers import Snapshot, Unreadable
from muster.engine.scripts import Caption, Ending, Progress, Turn
from tests.providers.calle.conftest import API_KEY, PHONE, TURNS, Service, answering
from tests.support.conversation import Conversation, Outcome
from tests.support.simulation import Fault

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

"""Reading CALL-E's call object, which may hold anything."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from muster.engine.providers.replies import Snapshot
from muster.engine.providers.untrusted import Clean, answers_in, is_identifier, tells_of_a_talk
from muster.engine.scripts import Ending, Report, Speaker, Turn

_OUTCOMES = {
    "completed": Ending.CONNECTED,
    "no_answer": Ending.NO_ANSWER,
    "busy": Ending.BUSY,
    "declined": Ending.REJECTED,
}
SPEAKERS: dict[str, Speaker] = {"bot": "agent", "user": "business"}


def snapshot_of(call: Mapping[str, Any] | None, clean: Clean) -> Snapshot | None:
    if call is None or not is_identifier(call.get("id")):
        return None
    status, result_status = call.get("status"), call.get("result_status")
    if not (isinstance(status, str) and isinstance(result_status, str)):
        return None
    report = None if result_status == "pending" else _report(call, clean)
    ended = report is not None or status in ("completed", "failed", "canceled")
    return Snapshot(call["id"], status == "queued" and not ended, ended, report)


def _report(call: Mapping[str, Any], clean: Clean) -> Report:
    spoken = call.get("transcript")
    if spoken is None and call.get("call_outcome") in ("no_answer", "busy", "declined"):
        spoken = []  # Where nobody picked up, there is nothing to miss.
    turns = [_turn(turn, clean) for turn in spoken] if isinstance(spoken, list) else [None]
    transcript = tuple(filter(None, turns))
    # A turn that we cannot read may be the one in which the order was placed.
    ending = Ending.UNACCOUNTED if None in turns else _ending(call)
    result = call.get("result")
    usable = call["result_status"] == "available" and isinstance(result, dict)
    report = Report(ending, answers_in(call["result"], clean) if usable else None, transcript)
    return as_connected(report) if spoken or tells_of_a_talk(result) else report


def as_connected(report: Report) -> Report:
    """A sign of a connection outweighs an ending that says that the call was never dialled.

    One that went unanswered may still have reached a recording, which gives no answers.
    """
    unanswered = report.ending in (Ending.NO_ANSWER, Ending.BUSY, Ending.REJECTED)
    denied = report.ending in (Ending.CANCELED, Ending.UNREACHABLE) or (
        unanswered and not report.transcript and tells_of_a_talk(report.result)
    )
    return replace(report, ending=Ending.UNACCOUNTED if denied else report.ending, connected=True)


def _turn(turn: object, clean: Clean) -> Turn | None:
    if not isinstance(turn, dict) or not isinstance(turn.get("text"), str):
        return None
    offset = turn.get("offset_seconds")
    speaker = SPEAKERS.get(str(turn.get("speaker")), "unknown")
    return Turn(speaker, clean(turn["text"]), offset if type(offset) is int else None)


def _ending(call: Mapping[str, Any]) -> Ending:
    status, outcome = call["status"], str(call.get("call_outcome"))
    reasons = {outcome, *_error_codes(call.get("error"))}
    if reasons & {"submission_unknown", "authorization_expired"}:
        return Ending.UNACCOUNTED
    if call["result_status"] not in ("available", "unavailable", "not_applicable"):
        return Ending.UNACCOUNTED
    if status == "canceled":
        return Ending.CANCELED
    if status == "completed" and outcome in _OUTCOMES:
        return _OUTCOMES[outcome]
    if status in ("completed", "failed"):
        if "number_unreachable" in reasons and not call.get("transcript"):
            return Ending.UNREACHABLE
        if reasons & {"call_failed", "timed_out", "system_error"}:
            return Ending.FAILED
    return Ending.UNACCOUNTED


def _error_codes(error: object) -> set[str]:
    """CALL-E has announced failure reasons without saying which field holds them.

    `message` is prose for people, and CALL-E's spec forbids drawing conclusions from it.
    """
    fields = error if isinstance(error, dict) else {}
    return {code for name, code in fields.items() if name != "message" and isinstance(code, str)}

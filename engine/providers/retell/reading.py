"""Reading Retell's call object, which may hold anything."""

import math
from collections.abc import Mapping
from typing import Any

from muster.engine.providers.replies import Cause, Refused
from muster.engine.providers.untrusted import Clean, answers_in, is_identifier
from muster.engine.scripts import Ending, Report, Speaker, Turn

Call = Mapping[str, Any]

SPEAKERS: dict[str, Speaker] = {"agent": "agent", "user": "business", "transfer_target": "business"}

_UNDER_WAY = ("registered", "ongoing")
_MACHINES = {"voicemail_reached": "voicemail", "ivr_reached": "menu"}
_HUNG_UP = {"user_hangup", "agent_hangup", "user_requested_dnc", "user_requested_callback"}
_NOT_REACHED = {
    "dial_no_answer": Ending.NO_ANSWER,
    "dial_busy": Ending.BUSY,
    **dict.fromkeys(("user_declined", "marked_as_spam", "network_blocked"), Ending.REJECTED),
    **dict.fromkeys(("invalid_destination", "dial_failed"), Ending.UNREACHABLE),
}
_BROKEN_OFF = {"inactivity", "max_duration_reached", "manual_stopped"}
_FAULTS_BEFORE_DIALLING = {
    "no_valid_payment": Cause.NO_CREDIT,
    "concurrency_limit_reached": Cause.NO_LINE,
    "no_concurrency_fallback": Cause.NO_LINE,
    "sip_routing_error": Cause.FROM_NUMBER,
    "telephony_provider_permission_denied": Cause.FROM_NUMBER,
}
_FAULTS = _FAULTS_BEFORE_DIALLING | {
    "credit_exhausted": Cause.NO_CREDIT,
    "budget_reached": Cause.BUDGET,
    "scam_detected": Cause.FORBIDDEN,
    "telephony_provider_unavailable": Cause.FROM_NUMBER,
}


def is_call(call: Call) -> bool:
    return is_identifier(call.get("call_id")) and isinstance(call.get("call_status"), str)


def has_ended(call: Call) -> bool:
    """An unfamiliar status may be any stage of a call, so only a reason shows its end."""
    status = call["call_status"]
    over = status in ("ended", "not_connected", "error")
    return over or (status not in _UNDER_WAY and bool(call.get("disconnection_reason")))


def may_still_be_analysed(call: Call) -> bool:
    """No field says that the transcript or the answers are yet to come."""
    spoken = call.get("transcript_object")
    if _reason(call) in _MACHINES or not (spoken or call["call_status"] == "ended"):
        return False
    return spoken is None or not _analysis(call).get("custom_analysis_data")


def fault_of(call: Call) -> Refused | None:
    reason = _reason(call)
    return Refused(_FAULTS[reason], reason.replace("_", " ")) if reason in _FAULTS else None


def report_of(call: Call, seen_connected: bool, clean: Clean) -> Report:
    spoken = call.get("transcript_object") or []
    turns = [_turn(turn, clean) for turn in spoken] if isinstance(spoken, list) else [None]
    connected = seen_connected or bool(turns or call.get("transcript"))
    connected = connected or call["call_status"] == "ended"
    # A turn that we cannot read may be the one in which the order was placed.
    ending = Ending.UNACCOUNTED if None in turns else _ending(call, connected)
    return Report(ending, _result(call, clean), tuple(filter(None, turns)), connected)


def _ending(call: Call, connected: bool) -> Ending:
    reason = _reason(call)
    broke_off = reason in _BROKEN_OFF or reason in _FAULTS or reason.startswith("error_")
    if connected:
        if reason in _HUNG_UP or reason in _MACHINES:
            return Ending.CONNECTED
        return Ending.FAILED if broke_off else Ending.UNACCOUNTED
    if reason in _FAULTS_BEFORE_DIALLING:
        return Ending.CANCELED
    if call["call_status"] != "not_connected":
        return Ending.UNACCOUNTED  # It may have connected between two polls.
    if reason in _FAULTS:
        return Ending.CANCELED
    return _NOT_REACHED.get(reason) or (Ending.FAILED if broke_off else Ending.UNACCOUNTED)


def _result(call: Call, clean: Clean) -> dict[str, object] | None:
    analysis, reason = _analysis(call), _reason(call)
    extracted = analysis.get("custom_analysis_data")
    result = answers_in(extracted, clean) if isinstance(extracted, dict) else {}
    machine = "voicemail" if analysis.get("in_voicemail") is True else _MACHINES.get(reason)
    if machine and result.get("answered_by") != "person":
        result["answered_by"] = machine
    if reason == "user_requested_dnc":
        result["do_not_call"] = "yes"
    return result or None


def _turn(turn: object, clean: Clean) -> Turn | None:
    if not isinstance(turn, dict) or not isinstance(turn.get("content"), str):
        return None
    offset = None
    match turn.get("words"):
        case [{"start": int(start) | float(start)}, *_] if 0 <= start < math.inf:
            offset = round(start)
    return Turn(SPEAKERS.get(str(turn.get("role")), "unknown"), clean(turn["content"]), offset)


def _analysis(call: Call) -> Call:
    analysis = call.get("call_analysis")
    return analysis if isinstance(analysis, dict) else {}


def _reason(call: Call) -> str:
    return str(call.get("disconnection_reason"))

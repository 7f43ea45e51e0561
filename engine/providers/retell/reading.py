"""Reading Retell's call object, which may hold anything."""

import math
import re
from collections.abc import Mapping
from typing import Any

from muster.engine.providers.replies import Cause, Refused
from muster.engine.providers.retell.info import SILENCE
from muster.engine.providers.untrusted import Clean, answers_in, is_identifier, tells_of_a_talk
from muster.engine.scripts import Ending, Report, Speaker, Turn

Call = Mapping[str, Any]

SPEAKERS: dict[str, Speaker] = {"agent": "agent", "user": "business", "transfer_target": "business"}

_UNDER_WAY = ("registered", "ongoing")
_MACHINES = {"voicemail_reached": "voicemail", "ivr_reached": "menu"}
_HUNG_UP = {"user_hangup", "agent_hangup", "user_requested_dnc", "user_requested_callback"}
_TAKEN_OVER = {"call_take_over", "call_transfer", "transfer_bridged", "transfer_cancelled"}
_NOT_REACHED = {
    **dict.fromkeys(("dial_no_answer", "manual_stopped"), Ending.NO_ANSWER),
    "dial_busy": Ending.BUSY,
    **dict.fromkeys(("user_declined", "marked_as_spam", "network_blocked"), Ending.REJECTED),
    **dict.fromkeys(("invalid_destination", "dial_failed"), Ending.UNREACHABLE),
    "registered_call_timeout": Ending.UNREACHABLE,
}
_RAN_OUT = {"inactivity", "max_duration_reached"}
_ONLY_IF_CONNECTED = {*_MACHINES, *_HUNG_UP, *_TAKEN_OVER, *_RAN_OUT}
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


def allowed_countries(number: Mapping[str, Any]) -> tuple[str, ...]:
    """Where one of the account's numbers may call. Empty means anywhere."""
    listed = number.get("allowed_outbound_country_list")
    codes = (str(each).upper() for each in listed) if isinstance(listed, list) else ()
    return tuple(code for code in codes if re.fullmatch("[A-Z]{2}", code))


def report_of(call: Call, seen_connected: bool, clean: Clean) -> Report:
    spoken = call.get("transcript_object") or []
    turns = [_turn(turn, clean) for turn in spoken] if isinstance(spoken, list) else [None]
    connected = seen_connected or _shows_connection(call)
    # A turn that we cannot read may be the one in which the order was placed.
    ending = Ending.UNACCOUNTED if None in turns else _ending(call, connected)
    transcript = tuple(turn for turn in turns if turn and turn.text.strip() != SILENCE)
    return Report(ending, _result(call, clean), transcript, connected)


def _shows_connection(call: Call) -> bool:
    """Any one sign outweighs a status or a reason that says otherwise."""
    analysis = _analysis(call)
    traces = ("transcript", "transcript_object", "transcript_with_tool_calls", "duration_ms")
    return (
        call["call_status"] == "ended"
        or _reason(call) in _ONLY_IF_CONNECTED
        or any(call.get(name) for name in traces)
        or analysis.get("in_voicemail") is True
        or tells_of_a_talk(analysis.get("custom_analysis_data"))
    )


def _ending(call: Call, connected: bool) -> Ending:
    reason = _reason(call)
    error = reason.startswith("error_")
    if connected:
        if reason in _TAKEN_OVER:
            return Ending.TAKEN_OVER
        if reason in _HUNG_UP or reason in _MACHINES:
            return Ending.CONNECTED
        broke_off = error or reason in (*_RAN_OUT, *_FAULTS, "manual_stopped")
        return Ending.FAILED if broke_off else Ending.UNACCOUNTED
    if reason in _FAULTS_BEFORE_DIALLING:
        return Ending.CANCELED
    if call["call_status"] != "not_connected":
        return Ending.UNACCOUNTED  # It may have connected between two polls.
    if reason in _FAULTS:
        return Ending.CANCELED
    return Ending.UNREACHABLE if error else _NOT_REACHED.get(reason, Ending.UNACCOUNTED)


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

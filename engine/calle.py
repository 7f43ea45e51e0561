"""The one way to CALL-E, for real calls and rehearsals alike.

Whatever the service or the network does comes back as a value. What matters most about an answer
to `create` is whether a phone may ring because of it, and any doubt makes it `Uncertain`.
"""

import json
import math
import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any

import httpx
from calle import CalleClient

from muster.engine.report import Ending, Report, Speaker, Turn

TIMEOUT_SECONDS = 60
"""A create blocks for up to 25 s while CALL-E prepares the task. Giving up early breeds doubt."""
MAX_EVENT_PAGES = 20
"""Per poll, so that a service which never runs out of pages cannot hold a worker."""
MAX_DETAIL_LENGTH = 300


class Cause(StrEnum):
    BAD_KEY = "bad_key"
    NO_CREDIT = "no_credit"
    UNSUPPORTED_REGION = "unsupported_region"
    UNSUPPORTED_LANGUAGE = "unsupported_language"
    MISSING_INPUTS = "missing_inputs"
    CONTENT = "content"
    RECIPIENT = "recipient"
    """Concerns this business only. Every other cause would recur down the list."""
    REQUEST = "request"


@dataclass(frozen=True, slots=True)
class Snapshot:
    id: str
    queued: bool
    """Not yet handed to telephony, so it can still be cancelled."""
    ended: bool
    report: Report | None
    """Set once the result is final, which is some time after the call has ended."""


@dataclass(frozen=True, slots=True)
class Accepted:
    snapshot: Snapshot


@dataclass(frozen=True, slots=True)
class Refused:
    """This request placed no call, and sending it again will not help."""

    cause: Cause
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Deferred:
    """This request placed no call. It may succeed later."""

    line_busy: bool
    retry_after: float | None = None


@dataclass(frozen=True, slots=True)
class Uncertain:
    """A phone may be ringing. Only the same key and body can find out."""

    replay: bool = True
    in_progress: bool = False
    retry_after: float | None = None


@dataclass(frozen=True, slots=True)
class Unreadable:
    permanent: bool


class Phase(StrEnum):
    DIALLING = "dialling"
    RINGING = "ringing"
    TALKING = "talking"
    WRAPPING_UP = "wrapping_up"


@dataclass(frozen=True, slots=True)
class Caption:
    speaker: Speaker
    turn: int
    text: str
    heard_at: float | None = field(default=None, compare=False)
    """Keeps a draft that arrives late from replacing its correction."""


@dataclass(frozen=True, slots=True)
class Progress:
    phase: Phase = Phase.DIALLING
    cursor: str | None = None
    captions: tuple[Caption, ...] = ()


_CAUSES = {
    "unauthorized": Cause.BAD_KEY,
    "forbidden": Cause.BAD_KEY,
    "insufficient_balance": Cause.NO_CREDIT,
    "unsupported_region": Cause.UNSUPPORTED_REGION,
    "unsupported_language": Cause.UNSUPPORTED_LANGUAGE,
    "input_incomplete": Cause.MISSING_INPUTS,
    "policy_violation": Cause.CONTENT,
    "invalid_phone": Cause.RECIPIENT,
    "recipient_blocked": Cause.RECIPIENT,
}
_NO_CAPACITY = {
    "account_concurrency_exceeded",
    "account_concurrency_unavailable",
    "llm_token_budget_exceeded",
    "llm_token_budget_unavailable",
}
# CALL-E does not promise that these placed no call, whatever status they come with.
_UNPROMISED = {
    "call_cannot_cancel",
    "internal_error",
    "provider_unavailable",
    "rate_limit_exceeded",
}
_NEVER_CONNECTED = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)

_OUTCOMES = {
    "completed": Ending.CONNECTED,
    "no_answer": Ending.NO_ANSWER,
    "busy": Ending.BUSY,
    "declined": Ending.REJECTED,
}
_SPEAKERS: dict[str, Speaker] = {"bot": "agent", "user": "business"}
_SPEECH: dict[str, Speaker] = {"call.speech": "agent", "call.asr": "business"}
_PHASES = {
    "call.ringing": Phase.RINGING,
    **dict.fromkeys(("call.connected", "call.interrupted", "call.dtmf", *_SPEECH), Phase.TALKING),
    **dict.fromkeys(
        ("call.ended", "call.result_ready", "call.completed", "call.failed", "call.canceled"),
        Phase.WRAPPING_UP,
    ),
}

_LONG_NUMBER = re.compile(r"\+?\d(?:[ ()/-]{0,2}\d){6,}")
_INTERNATIONAL_NUMBER = re.compile(r"\+\d(?:[ ()/-]{0,2}\d){7,}")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class _Exchange:
    """One request's outcome. `code` is set only for an error in CALL-E's own envelope."""

    payload: Mapping[str, Any] | None = None
    sent: bool = True
    status: int | None = None
    code: str | None = None
    message: str = ""
    details: Mapping[str, Any] = field(default_factory=dict)
    retry_after: float | None = None


class CallE:
    """Safe to share between threads."""

    def __init__(
        self,
        base_url: str,
        api_key: str,
        *,
        transport: httpx.BaseTransport | None = None,
        timeout: float = TIMEOUT_SECONDS,
    ) -> None:
        self._key = api_key.strip()
        self._key_fits_header = re.fullmatch(r"[!-~]+", self._key) is not None
        self._latest = threading.local()
        self._http = httpx.Client(
            base_url=base_url.rstrip("/"),
            headers={"Authorization": f"Bearer {self._key}"} if self._key_fits_header else {},
            timeout=timeout,
            follow_redirects=False,
            transport=transport,
            event_hooks={"response": [self._remember]},
        )
        self._sdk = CalleClient(api_key=self._key, http_client=self._http)

    def close(self) -> None:
        self._http.close()

    def create(
        self, key: str, body: Mapping[str, Any]
    ) -> Accepted | Refused | Deferred | Uncertain:
        """Ask for a call. The answer covers this request only, and clears no earlier doubt."""
        if not self._key_fits_header:
            return Refused(Cause.BAD_KEY)
        reply = self._exchange(lambda: self._sdk.calls.create(idempotency_key=key, **body))
        if not reply.sent:
            return Deferred(line_busy=False)
        if snapshot := self._snapshot(reply.payload):
            return Accepted(snapshot)
        if reply.code == "idempotency_conflict":
            running = reply.details.get("reason_code") == "creation_in_progress"
            return Uncertain(replay=running, in_progress=running, retry_after=reply.retry_after)
        if reply.code in _NO_CAPACITY:
            return Deferred(line_busy=True, retry_after=reply.retry_after)
        if reply.code and reply.code not in _UNPROMISED and reply.status in (*range(400, 404), 422):
            return Refused(_CAUSES.get(reply.code, Cause.REQUEST), self._detail(reply))
        return Uncertain(retry_after=reply.retry_after)

    def get(self, id: str) -> Snapshot | Unreadable:
        reply = self._exchange(lambda: self._sdk.calls.get(id))
        snapshot = self._snapshot(reply.payload)
        return snapshot if snapshot and snapshot.id == id else _unreadable(reply)

    def cancel(self, id: str) -> bool:
        """Whether CALL-E answered for certain, either way. The next `get` tells which."""
        reply = self._exchange(lambda: self._sdk.calls.cancel(id))
        return reply.code == "call_cannot_cancel" or self._snapshot(reply.payload) is not None

    def events(self, id: str, progress: Progress) -> Progress:
        """`progress`, advanced by every event that can be read now."""
        cursor = progress.cursor
        for _ in range(MAX_EVENT_PAGES):
            reply = self._event_page(id, cursor)
            if reply.status == 400 and cursor is not None:
                cursor = None  # Reading everything again is harmless.
                continue
            page = reply.payload or {}
            if not isinstance(page.get("data"), list):
                break
            events = {event["id"]: event for event in page["data"] if _is_event(event)}
            for event in events.values():
                progress = self._advance(progress, event)
            more = page.get("next_cursor")
            more = more if _is_identifier(more) and more != cursor else None
            cursor = more or next(reversed(events), cursor)
            progress = replace(progress, cursor=cursor)
            if not more:
                break
        return progress

    def check_key(self) -> Cause | Unreadable | None:
        """What is wrong with the key, or None if CALL-E takes it. Dials nobody."""
        if not self._key_fits_header:
            return Cause.BAD_KEY
        reply = self._exchange(lambda: self._sdk.goals.list(limit=1))
        if reply.payload and isinstance(reply.payload.get("data"), list):
            return None
        return _CAUSES.get(reply.code or "") or _unreadable(reply)

    def _event_page(self, id: str, cursor: str | None) -> _Exchange:
        return self._exchange(lambda: self._sdk.calls.list_events(id, cursor=cursor, limit=100))

    def _remember(self, response: httpx.Response) -> None:
        self._latest.response = response

    def _exchange(self, request: Callable[[], Mapping[str, Any]]) -> _Exchange:
        """The SDK hides status and headers, and takes a redirect for success, so look past it."""
        self._latest.response = None
        payload = None
        try:
            payload = request()
        except Exception as error:  # The SDK lets decoding errors of several kinds through.
            if self._latest.response is None:
                return _Exchange(sent=not isinstance(error.__cause__, _NEVER_CONNECTED))
        response = self._latest.response
        return _Exchange(payload) if response.is_success else _failure(response)

    def _snapshot(self, call: Mapping[str, Any] | None) -> Snapshot | None:
        if call is None or not _is_identifier(call.get("id")):
            return None
        status, result_status = call.get("status"), call.get("result_status")
        if not (isinstance(status, str) and isinstance(result_status, str)):
            return None
        report = None if result_status == "pending" else self._report(call)
        ended = report is not None or status in ("completed", "failed", "canceled")
        return Snapshot(call["id"], status == "queued" and not ended, ended, report)

    def _report(self, call: Mapping[str, Any]) -> Report:
        spoken = call.get("transcript")
        turns = [self._turn(turn) for turn in spoken] if isinstance(spoken, list) else [None]
        transcript = tuple(filter(None, turns))
        # A turn that we cannot read may be the one in which the order was placed.
        ending = Ending.UNACCOUNTED if None in turns else _ending(call)
        result = call.get("result")
        if call["result_status"] != "available" or not isinstance(result, dict):
            return Report(ending, None, transcript)
        answers = {
            self._clean(name): self._clean(value) if isinstance(value, str) else value
            for name, value in result.items()
            if isinstance(value, str | int | float)
        }
        return Report(ending, answers, transcript)

    def _turn(self, turn: object) -> Turn | None:
        if not isinstance(turn, dict) or not isinstance(turn.get("text"), str):
            return None
        offset = turn.get("offset_seconds")
        speaker = _SPEAKERS.get(str(turn.get("speaker")), "unknown")
        return Turn(speaker, self._clean(turn["text"]), offset if type(offset) is int else None)

    def _advance(self, progress: Progress, event: Mapping[str, Any]) -> Progress:
        kind, details = event["type"], event.get("details")
        phase = max(progress.phase, _PHASES.get(kind, Phase.DIALLING), key=list(Phase).index)
        captions = progress.captions
        if kind in _SPEECH and isinstance(details, dict) and isinstance(details.get("text"), str):
            speaker = _SPEAKERS.get(str(details.get("speaker")), _SPEECH[kind])
            turn = details.get("turn")
            caption = Caption(
                speaker,
                turn if type(turn) is int else _running_turn(captions, speaker),
                self._clean(details["text"]),
                _timestamp(details.get("occurred_at")),
            )
            captions = _with_caption(captions, caption)
        return replace(progress, phase=phase, captions=captions)

    def _detail(self, reply: _Exchange) -> str:
        missing = reply.details.get("missing_inputs")
        listed = ", ".join(map(str, missing)) if isinstance(missing, list) else ""
        detail = self._clean(listed or reply.message or reply.code or "")
        return " ".join(_LONG_NUMBER.sub("…", detail).split())[:MAX_DETAIL_LENGTH]

    def _clean(self, text: str) -> str:
        """Without our key, a number as we send it, or characters that a database refuses."""
        text = _UNSTORABLE.sub("", text)
        # A key too short to be a secret would take ordinary words with it.
        if len(self._key) >= 8:
            text = text.replace(self._key, "…")
        return _INTERNATIONAL_NUMBER.sub("…", text)


def _failure(response: httpx.Response) -> _Exchange:
    failure = _Exchange(status=response.status_code)
    with suppress(ValueError):
        seconds = float(response.headers.get("Retry-After", ""))
        if 0 <= seconds < math.inf:
            failure = replace(failure, retry_after=seconds)
    with suppress(ValueError, RecursionError, httpx.ResponseNotRead):
        match response.json():
            case {"error": {"code": str(code), "message": str(text)} as error} if response.is_error:
                details = error.get("details")
                details = details if isinstance(details, dict) else {}
                return replace(failure, code=code, message=text, details=details)
    return failure


def _unreadable(reply: _Exchange) -> Unreadable:
    return Unreadable(permanent=reply.code is not None and reply.status in (401, 403, 404))


def _ending(call: Mapping[str, Any]) -> Ending:
    status, outcome = call["status"], str(call.get("call_outcome"))
    # CALL-E has announced failure reasons without saying which field holds them.
    reasons = set(re.findall(r"\w+", json.dumps([call.get("error"), outcome])))
    if reasons & {"submission_unknown", "authorization_expired"}:
        return Ending.UNACCOUNTED
    if call["result_status"] not in ("available", "unavailable", "not_applicable"):
        return Ending.UNACCOUNTED
    if status == "canceled" and not call["transcript"]:
        return Ending.CANCELED
    if status == "completed" and outcome in _OUTCOMES:
        return _OUTCOMES[outcome]
    if status in ("completed", "failed"):
        if "number_unreachable" in reasons and not call["transcript"]:
            return Ending.UNREACHABLE
        if reasons & {"call_failed", "timed_out", "system_error"}:
            return Ending.FAILED
    return Ending.UNACCOUNTED


def _is_identifier(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= 2048 and value.isprintable()


def _is_event(event: object) -> bool:
    return (
        isinstance(event, dict)
        and _is_identifier(event.get("id"))
        and isinstance(event.get("type"), str)
    )


def _timestamp(text: object) -> float | None:
    try:
        return datetime.fromisoformat(str(text)).timestamp()
    except (ValueError, OverflowError):
        return None


def _running_turn(captions: tuple[Caption, ...], speaker: Speaker) -> int:
    """Speech without a turn number belongs to the last turn until the speaker changes."""
    return captions[-1].turn + (captions[-1].speaker != speaker) if captions else 0


def _with_caption(captions: tuple[Caption, ...], new: Caption) -> tuple[Caption, ...]:
    latest = {(caption.speaker, caption.turn): caption for caption in captions}
    old = latest.get((new.speaker, new.turn))
    if old and old.heard_at and new.heard_at and new.heard_at < old.heard_at:
        return captions
    latest[new.speaker, new.turn] = new
    return tuple(sorted(latest.values(), key=lambda caption: caption.turn))

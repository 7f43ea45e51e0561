"""Requests through CALL-E's SDK, and what each reply means."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import httpx
from calle import CalleClient

from muster.engine.providers.calle.info import CALLE
from muster.engine.providers.calle.progress import is_event, with_event
from muster.engine.providers.calle.reading import as_connected, snapshot_of
from muster.engine.providers.connection import Connection, Exchange
from muster.engine.providers.contract import NOTHING_SEEN, always
from muster.engine.providers.replies import (
    Accepted,
    Cause,
    Deferred,
    Refused,
    Snapshot,
    Uncertain,
    Unreadable,
)
from muster.engine.providers.untrusted import is_identifier
from muster.engine.scripts import Progress

TIMEOUT_SECONDS = 60
"""A create blocks for up to 25 s while CALL-E prepares the task. Giving up early breeds doubt."""
MAX_EVENT_PAGES = 20
"""Per poll, so that a service which never runs out of pages cannot hold a worker."""
LAST_LOOKS_AT_EVENTS = 3
"""Events that cannot be read at all must not keep an unanswered call from ending."""

_REFUSALS = {
    "unauthorized": Cause.BAD_KEY,
    "forbidden": Cause.FORBIDDEN,
    "insufficient_balance": Cause.NO_CREDIT,
    "llm_token_budget_exceeded": Cause.BUDGET,
    "unsupported_region": Cause.UNSUPPORTED_REGION,
    "unsupported_language": Cause.UNSUPPORTED_LANGUAGE,
    "input_incomplete": Cause.MISSING_INPUTS,
    "policy_violation": Cause.CONTENT,
    "invalid_phone": Cause.RECIPIENT,
    "recipient_blocked": Cause.RECIPIENT,
}
_LIMITS_UNKNOWN = {"account_concurrency_unavailable", "llm_token_budget_unavailable"}
# CALL-E does not promise that these placed no call, whatever status they come with.
_UNPROMISED = {
    "call_cannot_cancel": Cause.UNREACHABLE,
    "internal_error": Cause.UNAVAILABLE,
    "provider_unavailable": Cause.UNAVAILABLE,
    "rate_limit_exceeded": Cause.NO_LINE,
}


class CallE:
    info = CALLE

    def __init__(
        self,
        base_url: str,
        api_key: str,
        *,
        transport: httpx.BaseTransport | None = None,
        timeout: float = TIMEOUT_SECONDS,
    ) -> None:
        self._account = (base_url.rstrip("/"), api_key)
        self._connection = Connection(base_url, api_key, transport, timeout)
        self._clean = self._connection.clean
        self._sdk = CalleClient(api_key=api_key.strip(), http_client=self._connection.http)

    def close(self) -> None:
        self._connection.close()

    def account(self, key: str) -> str:
        return hashlib.sha256(repr((key, *self._account)).encode()).hexdigest()[:16]

    def create(
        self, key: str, request: Mapping[str, Any], may_send: Callable[[], bool] = always
    ) -> Accepted | Refused | Deferred | Uncertain:
        if not self._connection.has_key:
            return Refused(Cause.BAD_KEY)
        reply = self._connection.exchange(
            lambda: self._sdk.calls.create(idempotency_key=key, **request), may_send
        )
        if not reply.sent:
            return Deferred(line_busy=False)
        if snapshot := snapshot_of(reply.payload, self._clean):
            return Accepted(snapshot)
        code, details = _error(reply)
        if code == "idempotency_conflict":
            running = details.get("reason_code") == "creation_in_progress"
            return Uncertain(replay=running, in_progress=running, retry_after=reply.retry_after)
        if code == "account_concurrency_exceeded":
            return Deferred(True, reply.retry_after, Cause.NO_LINE)
        if code in _LIMITS_UNKNOWN:
            return Deferred(False, reply.retry_after, Cause.UNAVAILABLE)
        if refusal := self._refusal(reply):
            return refusal
        return Uncertain(retry_after=reply.retry_after, cause=_unreadable(reply).cause)

    def search(self, key: str) -> None:
        """CALL-E lists no calls."""

    def get(self, id: str, seen: Progress = NOTHING_SEEN) -> Snapshot | Unreadable:
        reply = self._connection.exchange(lambda: self._sdk.calls.get(id))
        snapshot = snapshot_of(reply.payload, self._clean)
        if snapshot is None or snapshot.id != id:
            return _unreadable(reply)
        if (report := snapshot.report) and not report.connected and self._ever_connected(id, seen):
            return replace(snapshot, report=as_connected(report))
        return snapshot

    def cancel(self, id: str) -> bool:
        reply = self._connection.exchange(lambda: self._sdk.calls.cancel(id))
        too_late = _error(reply)[0] == "call_cannot_cancel"
        return too_late or snapshot_of(reply.payload, self._clean) is not None

    def hang_up(self, id: str) -> bool:
        return False

    def events(self, id: str, progress: Progress) -> Progress:
        return self._read_events(id, progress)[0]

    def check_key(self) -> Refused | Unreadable | None:
        if not self._connection.has_key:
            return Refused(Cause.BAD_KEY)
        reply = self._connection.exchange(lambda: self._sdk.goals.list(limit=1))
        if reply.payload and isinstance(reply.payload.get("data"), list):
            return None
        return self._refusal(reply) or _unreadable(reply)

    def _ever_connected(self, id: str, progress: Progress) -> bool:
        """A whole conversation can pass between two polls, and leave no transcript."""
        for _ in range(LAST_LOOKS_AT_EVENTS):
            if progress.shows_connection:
                break
            progress, complete = self._read_events(id, progress)
            if complete:
                break
        return progress.shows_connection

    def _read_events(self, id: str, progress: Progress) -> tuple[Progress, bool]:
        """The progress, and whether the last page was reached."""
        cursor = progress.cursor
        for _ in range(MAX_EVENT_PAGES):
            reply = self._event_page(id, cursor)
            if reply.status == 400 and cursor is not None:
                cursor = None  # Reading everything again is harmless.
                continue
            page = reply.payload or {}
            if not isinstance(page.get("data"), list):
                break
            events = {event["id"]: event for event in page["data"] if is_event(event)}
            for event in events.values():
                progress = with_event(progress, event, self._clean)
            more = page.get("next_cursor")
            more = more if is_identifier(more) and more != cursor else None
            cursor = more or next(reversed(events), cursor)
            progress = replace(progress, cursor=cursor)
            if not more:
                return progress, True
        return progress, False

    def _event_page(self, id: str, cursor: str | None) -> Exchange:
        return self._connection.exchange(
            lambda: self._sdk.calls.list_events(id, cursor=cursor, limit=100)
        )

    def _refusal(self, reply: Exchange) -> Refused | None:
        code, details = _error(reply)
        refused = reply.status in (*range(400, 404), 422) or code == "llm_token_budget_exceeded"
        if not code or code in _UNPROMISED or not refused:
            return None
        missing = details.get("missing_inputs")
        listed = ", ".join(map(str, missing)) if isinstance(missing, list) else ""
        detail = listed or reply.error["error"]["message"] or code
        return Refused(_REFUSALS.get(code, Cause.REQUEST), self._connection.quote(detail))


def _error(reply: Exchange) -> tuple[str, Mapping[str, Any]]:
    """The code and details of an error in CALL-E's own envelope. A proxy's has no code."""
    match reply.error:
        case {"error": {"code": str(code), "message": str()} as error}:
            details = error.get("details")
            return code, details if isinstance(details, dict) else {}
    return "", {}


def _unreadable(reply: Exchange) -> Unreadable:
    code, _ = _error(reply)
    lasting = {401: Cause.BAD_KEY, 403: Cause.FORBIDDEN, 404: Cause.UNKNOWN_CALL}
    if code and reply.status in lasting:
        return Unreadable(True, lasting[reply.status])
    return Unreadable(False, _UNPROMISED.get(code, Cause.UNREACHABLE))

"""Requests through CALL-E's SDK, and what each reply means."""

import math
import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import httpx
from calle import CalleClient

from muster.engine.model.progress import Progress
from muster.engine.providers.calle.progress import is_event, with_event
from muster.engine.providers.calle.reading import is_identifier, snapshot_of
from muster.engine.providers.replies import (
    Accepted,
    Cause,
    Deferred,
    Refused,
    Snapshot,
    Uncertain,
    Unreadable,
)

TIMEOUT_SECONDS = 60
"""A create blocks for up to 25 s while CALL-E prepares the task. Giving up early breeds doubt."""
MAX_EVENT_PAGES = 20
"""Per poll, so that a service which never runs out of pages cannot hold a worker."""
MAX_DETAIL_LENGTH = 300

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
        if snapshot := snapshot_of(reply.payload, self._clean):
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
        snapshot = snapshot_of(reply.payload, self._clean)
        return snapshot if snapshot and snapshot.id == id else _unreadable(reply)

    def cancel(self, id: str) -> bool:
        """Whether CALL-E answered for certain, either way. The next `get` tells which."""
        reply = self._exchange(lambda: self._sdk.calls.cancel(id))
        return (
            reply.code == "call_cannot_cancel"
            or snapshot_of(reply.payload, self._clean) is not None
        )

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
            events = {event["id"]: event for event in page["data"] if is_event(event)}
            for event in events.values():
                progress = with_event(progress, event, self._clean)
            more = page.get("next_cursor")
            more = more if is_identifier(more) and more != cursor else None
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

"""What the stand-in can be told to get wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import httpx

Route = Literal["create", "get", "events", "cancel", "goals"]

ERROR_STATUS = {
    "invalid_request": 400,
    "invalid_phone": 400,
    "result_schema_invalid": 400,
    "unauthorized": 401,
    "insufficient_balance": 402,
    "forbidden": 403,
    "not_found": 404,
    "idempotency_conflict": 409,
    "call_cannot_cancel": 409,
    "input_incomplete": 422,
    "unsupported_region": 422,
    "unsupported_language": 422,
    "policy_violation": 422,
    "recipient_blocked": 422,
    "call_not_ready": 422,
    "account_concurrency_exceeded": 429,
    "llm_token_budget_exceeded": 429,
    "rate_limit_exceeded": 429,
    "internal_error": 500,
    "account_concurrency_unavailable": 503,
    "llm_token_budget_unavailable": 503,
    "provider_unavailable": 503,
}
_DETAILS: dict[str, dict[str, Any]] = {
    "input_incomplete": {"missing_inputs": ["delivery address", "name for the order"]},
    "unsupported_region": {"field": "region", "region": None, "locale": None},
    "unsupported_language": {"field": "locale", "region": None, "locale": None},
    "account_concurrency_exceeded": {"max_active_tasks": 1, "line_type": "shared"},
}


def error(code: str, status: int | None = None, **details: object) -> httpx.Response:
    body = {
        "code": code,
        "message": f"Simulated: {code.replace('_', ' ')}.",
        "details": _DETAILS.get(code, {}) | details,
    }
    return httpx.Response(status or ERROR_STATUS[code], json={"error": body})


NETWORK_ERRORS: dict[str, type[httpx.TransportError]] = {
    "timeout": httpx.ReadTimeout,
    "dropped": httpx.RemoteProtocolError,
    "no_connection": httpx.ConnectError,
}
ODD_REPLIES: dict[str, Callable[[], httpx.Response]] = {
    "creation_in_progress": lambda: error(
        "idempotency_conflict", reason_code="creation_in_progress"
    ),
    "unknown_refusal": lambda: error("not_invented_yet", 422),
    "unknown_error": lambda: error("not_invented_yet", 500),
    "html_502": lambda: httpx.Response(502, html="<h1>Bad Gateway</h1>"),
    "empty_504": lambda: httpx.Response(504),
    "not_utf8": lambda: httpx.Response(502, content=b"Zeit\xfcberschreitung"),
    "bare_403": lambda: httpx.Response(403, json={"detail": "Blocked by a proxy"}),
    "bare_404": lambda: httpx.Response(404, json={"detail": "Not Found"}),
    "redirect": lambda: httpx.Response(307, json={}, headers={"Location": "/v2/calls"}),
    "empty_202": lambda: httpx.Response(202, json={}),
    "html_202": lambda: httpx.Response(202, html="<p>Accepted</p>"),
}
TWISTS = ("stuck", "novelties")
"""The request succeeds: the call waits in the queue, or the reply has unknown fields and events."""


@dataclass(frozen=True, slots=True)
class Fault:
    kind: str
    """A name from `ERROR_STATUS`, `NETWORK_ERRORS`, `ODD_REPLIES` or `TWISTS`."""
    on: Route = "create"
    phone: str | None = None
    """Only requests about this number. None means any."""
    times: int | None = 1
    """None means until the faults are cleared."""
    served: bool = False
    """The request is carried out and only its answer is lost. For a create, the phone rings."""
    stored: bool = False
    """Every later create with the same key gets the same reply."""
    seconds: float | None = None
    """How long a call is stuck (a day if None), or else the reply's Retry-After."""

    def __post_init__(self) -> None:
        if self.kind not in (*ERROR_STATUS, *NETWORK_ERRORS, *ODD_REPLIES, *TWISTS):
            raise ValueError(f"unknown fault: {self.kind}")

    def reply(self) -> httpx.Response:
        if self.kind in NETWORK_ERRORS:
            raise NETWORK_ERRORS[self.kind](f"simulated: {self.kind}")
        response = ODD_REPLIES[self.kind]() if self.kind in ODD_REPLIES else error(self.kind)
        if self.seconds is not None:
            response.headers["Retry-After"] = f"{self.seconds:g}"
        return response


def with_novelties(response: httpx.Response) -> httpx.Response:
    """The reply as a later version of the service might give it."""
    body = response.json() | {"duration": 61, "sentiment": {"overall": ["calm"]}}
    if events := body.get("data"):
        unheard_of = events[0] | {"id": "evt_novel", "type": "call.sneezed", "details": None}
        body["data"] = [unheard_of, *(event | {"channel": 2} for event in events)]
    return httpx.Response(response.status_code, json=body)

"""What the stand-in can be told to get wrong."""

from typing import Any

import httpx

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


_ODD_ERRORS = {
    "creation_in_progress": lambda: error(
        "idempotency_conflict", reason_code="creation_in_progress"
    ),
    "unknown_refusal": lambda: error("not_invented_yet", 422),
    "unknown_error": lambda: error("not_invented_yet", 500),
}
TWISTS = ("stuck", "novelties")
"""The request succeeds: the call waits in the queue, or the reply has unknown fields and events."""
KINDS = (*ERROR_STATUS, *_ODD_ERRORS, *TWISTS)


def reply_for(kind: str) -> httpx.Response:
    return _ODD_ERRORS[kind]() if kind in _ODD_ERRORS else error(kind)


def with_novelties(response: httpx.Response) -> httpx.Response:
    """The reply as a later version of the service might give it."""
    body = response.json() | {"duration": 61, "sentiment": {"overall": ["calm"]}}
    if events := body.get("data"):
        unheard_of = events[0] | {"id": "evt_novel", "type": "call.sneezed", "details": None}
        body["data"] = [unheard_of, *(event | {"channel": 2} for event in events)]
    return httpx.Response(response.status_code, json=body)

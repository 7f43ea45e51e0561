"""What the stand-in can be told to get wrong. Where CALL-E's has the same fault, so is its name."""

import httpx

STATUSES = {
    "invalid_request": 400,
    "unsupported_region": 400,
    "unauthorized": 401,
    "insufficient_balance": 402,
    "forbidden": 403,
    "creation_in_progress": 409,
    "idempotency_conflict": 409,
    "not_found": 422,
    "rate_limit_exceeded": 429,
    "internal_error": 500,
    "provider_unavailable": 503,
}
ACCOUNT_FAULTS = {
    "account_concurrency_exceeded": "concurrency_limit_reached",
    "llm_token_budget_exceeded": "budget_reached",
    "recipient_blocked": "invalid_destination",
    "no_valid_payment": "no_valid_payment",
    "sip_routing_error": "sip_routing_error",
}
"""The call is accepted, and ends undialled with this reason."""
TWISTS = ("stuck", "novelties", "lagging", *ACCOUNT_FAULTS)
"""The request succeeds. A `lagging` search finds nothing."""
KINDS = (*STATUSES, *TWISTS)
_WORDS = {"unsupported_region": "Call country not supported: FR"}


def error(kind: str) -> httpx.Response:
    words = _WORDS.get(kind, f"Simulated: {kind.replace('_', ' ')}.")
    body = {"status": "error", "message": words}
    return httpx.Response(STATUSES[kind], json=body)

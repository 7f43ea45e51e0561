"""The stand-in's routes, accounts and lines."""

import re
from datetime import datetime
from typing import Any

import httpx

from muster.engine.providers.calle.info import MOST_FIELDS
from muster.engine.providers.contract import Json
from tests.support.calle.call import SimulatedCall, call_id
from tests.support.calle.faults import (
    KINDS,
    TWISTS,
    error,
    reply_for,
    with_novelties,
)
from tests.support.simulation import (
    HANDED_OVER,
    HUNG_UP,
    Request,
    Ring,
    Route,
    SimulatedService,
    account_of,
    body_of,
)

_ROUTES: dict[Route, str] = {
    "create": r"POST /v2/calls()",
    "get": r"GET /v2/calls/([^/]+)",
    "events": r"GET /v2/calls/([^/]+)/events",
    "cancel": r"POST /v2/calls/([^/]+)/cancel",
    "goals": r"GET /v1/goals()",
}
_FIELDS = {"task", "phone", "region", "locale", "result_schema", "metadata", "webhook_url"}


class StandIn(SimulatedService):
    fault_kinds = KINDS

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._calls: dict[tuple[str, str], SimulatedCall] = {}

    @property
    def rings(self) -> list[Ring]:
        with self._lock:
            now = self._clock()
            return [
                Ring(call.key, call.body["phone"], call.body, call.time_at(HANDED_OVER))
                for call in self._calls.values()
                if call.has_reached(HANDED_OVER, now)
            ]

    def handle(self, http: httpx.Request) -> httpx.Response:
        if (account := account_of(http)) is None:
            return error("unauthorized")
        for route, pattern in _ROUTES.items():
            if match := re.fullmatch(pattern, f"{http.method} {http.url.path}"):
                with self._lock:
                    return self._answer(http, route, account, match[1])
        return error("not_found")

    def _answer(self, http: httpx.Request, route: Route, account: str, id: str) -> httpx.Response:
        call = self._find(account, id)
        request = _describe(http, route, call, self._clock())
        fault = self._receive(request)
        if fault and fault.kind not in TWISTS and not fault.served:
            return fault.reply(reply_for)
        if route == "create":
            response = self._create(account, request, fault.stuck_seconds if fault else 0)
        else:
            response = _look_up(request, call, http.url.params)
        if fault is None or fault.kind == "stuck":
            return response
        return with_novelties(response) if fault.kind == "novelties" else fault.reply(reply_for)

    def _find(self, account: str, id: str) -> SimulatedCall | None:
        return self._calls.get((account, id))

    def _create(self, account: str, request: Request, stuck_seconds: float) -> httpx.Response:
        key, body, now = request.key or "", request.body or {}, request.time
        if code := _objection(key, body):
            return error(code)
        if call := self._find(account, call_id(key)):
            if body == call.body:
                return httpx.Response(202, json=call.as_seen(now))
            return error("idempotency_conflict")
        if self._lines is not None:
            calls = self._calls.values()
            if sum(call.holds_a_line(now) for call in calls) >= self._lines:
                return error("account_concurrency_exceeded", max_active_tasks=self._lines)
        call = SimulatedCall(key, body, now, self._call_seconds, self._converse, stuck_seconds)
        self._calls[account, call.id] = call
        return httpx.Response(202, json=call.as_accepted())


def _describe(
    http: httpx.Request, route: Route, call: SimulatedCall | None, now: datetime
) -> Request:
    if call:
        return Request(route, call.key, call.body["phone"], None, now)
    body = body_of(http)
    key = http.headers.get("Idempotency-Key", "").strip() or None
    return Request(route, key, body.get("phone") if body else None, body, now)


def _objection(key: str, body: Json) -> str | None:
    """The error code with which CALL-E would refuse this create."""
    task, schema = body.get("task"), body.get("result_schema")
    if not 0 < len(key) <= 255 or not body.keys() <= _FIELDS:
        return "invalid_request"
    if not (isinstance(task, str) and task.strip() and isinstance(schema, dict)):
        return "invalid_request"
    if not re.fullmatch(r"\+[1-9][0-9]{7,14}", str(body.get("phone"))):
        return "invalid_phone"
    return None if _is_flat(schema) else "result_schema_invalid"


def _is_flat(schema: Json) -> bool:
    match schema:
        case {"type": "object", "additionalProperties": False, "properties": dict(fields)}:
            return len(fields) <= MOST_FIELDS and all(
                isinstance(field, dict)
                and field.get("type") in ("string", "boolean", "integer", "number")
                and not field.keys() & {"allOf", "anyOf", "oneOf", "not"}
                for field in fields.values()
            )
    return False


def _look_up(
    request: Request, call: SimulatedCall | None, query: httpx.QueryParams
) -> httpx.Response:
    now = request.time
    if request.route == "goals":
        return httpx.Response(200, json={"object": "list", "data": [], "next_cursor": None})
    if call is None:
        return error("not_found")
    if request.route == "events":
        return _page(call.events(now), query.get("cursor"), query.get("limit", "50"))
    if request.route == "cancel" and not call.has_reached(HUNG_UP, now):
        if call.has_reached(HANDED_OVER, now):
            return error("call_cannot_cancel")
        call.canceled_at = call.canceled_at or now
    return httpx.Response(200, json=call.as_seen(now))


def _page(events: list[Json], cursor: str | None, limit: str) -> httpx.Response:
    cursors = [None, *(event["id"] for event in events)]
    if cursor not in cursors or not (limit.isdecimal() and 1 <= int(limit) <= 100):
        return error("invalid_request")
    rest = events[cursors.index(cursor) :]
    page = rest[: int(limit)]
    more = page[-1]["id"] if len(page) < len(rest) else None
    return httpx.Response(200, json={"object": "list", "data": page, "next_cursor": more})

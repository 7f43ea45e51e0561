"""The stand-in's routes, accounts and lines."""

import re
from datetime import timedelta
from itertools import count
from typing import Any

import httpx
from retell import types

from muster.discovery import region_of
from muster.engine.providers.contract import Json
from tests.support.retell.agent import played
from tests.support.retell.call import SimulatedCall
from tests.support.retell.faults import ACCOUNT_FAULTS, KINDS, TWISTS, error
from tests.support.retell.shapes import fits
from tests.support.simulation import (
    HANDED_OVER,
    Fault,
    Request,
    Ring,
    Route,
    SimulatedService,
    account_of,
    body_of,
)

FROM_NUMBER = "+493023125999"
"""The one number that every account has."""
KEY_LIFE = timedelta(hours=1)
NOT_YET_LIVE, NOT_ALLOWED = 4004, 4003

_ROUTES: dict[str, tuple[Route, Any]] = {
    "POST /v2/create-phone-call": ("create", types.CallCreatePhoneCallParams),
    "POST /v3/list-calls": ("search", types.CallListParams),
    "GET /v2/get-call": ("get", None),
    "POST /v2/stop-call": ("hang_up", None),
    "PATCH /v2/update-live-call": ("hint", types.CallUpdateLiveParams),
    "GET /get-concurrency": ("account", None),
    "GET /v2/list-phone-numbers": ("account", None),
    "POST /create-retell-llm": ("agent", types.LlmCreateParams),
    "POST /create-agent": ("agent", types.AgentCreateParams),
    "POST /publish-agent-version": ("agent", types.AgentPublishParams),
    "POST /v2/list-agents": ("agent", types.AgentListParams),
    "GET /get-agent": ("agent", None),
}


class RetellStandIn(SimulatedService):
    """Where Retell's behaviour is not known, this assumes what is worst for Muster."""

    fault_kinds = KINDS

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._calls: dict[str, SimulatedCall] = {}
        self._numbers = count(1)
        self.agents: dict[tuple[str, str], Json] = {}
        """By account and id."""
        self.allowed_countries: list[str] = []
        self.endings: dict[str, Json] = {}
        """By the number rung: what its calls show once they are over, in place of the usual."""

    @property
    def rings(self) -> list[Ring]:
        with self._lock:
            return [
                Ring(call.key, call.body["to_number"], call.body, call.time_at(HANDED_OVER))
                for call in self._calls.values()
                if call.was_dialled(self._clock())
            ]

    def handle(self, http: httpx.Request) -> httpx.Response:
        if (account := account_of(http)) is None:
            return error("unauthorized")
        asked = f"{http.method} {http.url.path}"
        name, _, id = (asked, "", "") if asked in _ROUTES else asked.rpartition("/")
        if name not in _ROUTES:
            return error("not_found")
        (route, shape), body = _ROUTES[name], body_of(http) or {}
        with self._lock:
            call = self._find(account, id)
            about = call.body if call else body
            key, phone = about.get("idempotency_key"), about.get("to_number")
            fault = self._receive(Request(route, key, phone, body or None, self._clock()))
            if fault and fault.kind not in TWISTS and not fault.served:
                return fault.reply(error)
            if shape and not fits(body, shape):
                return error("invalid_request")
            response = self._serve(name, account, id, body, fault)
        if fault and fault.kind == "novelties" and response.content:
            return httpx.Response(response.status_code, json=response.json() | {"mood": ["calm"]})
        return fault.reply(error) if fault and fault.kind not in TWISTS else response

    def monitor(self, account: str, id: str) -> Json | int:
        """The first frame for whoever watches a call, or the code with which they are sent away."""
        with self._lock:
            call, now = self._find(account, id), self._clock()
            if call is None:
                return NOT_ALLOWED
            if fault := self._receive(
                Request("events", call.key, call.body["to_number"], None, now)
            ):
                raise httpx.ReadError(f"simulated: {fault.kind}")
            if not call.was_answered(now):
                return NOT_YET_LIVE
            return {"type": "transcript_snapshot", "transcripts": call.captions(now)}

    def _find(self, account: str, id: str) -> SimulatedCall | None:
        call = self._calls.get(id)
        return call if call and call.account == account else None

    def _serve(
        self, name: str, account: str, id: str, body: Json, fault: Fault | None
    ) -> httpx.Response:
        route, now = _ROUTES[name][0], self._clock()
        if route == "create":
            return self._create(account, body, fault)
        if route == "search":
            return _page([] if fault and fault.kind == "lagging" else self._search(account, body))
        if route == "agent":
            return self._prepare(name, account, id, body)
        if route == "account":
            number = {"phone_number": FROM_NUMBER, "phone_number_type": "custom"}
            number["allowed_outbound_country_list"] = self.allowed_countries
            lines = httpx.Response(200, json={"concurrency_limit": self._lines or 20})
            return lines if "concurrency" in name else _page([_stamped(number)])
        if (call := self._find(account, id)) is None:
            return error("not_found")
        if route == "get":
            return httpx.Response(200, json=call.as_seen(now))
        if call.is_over(now):
            return error("invalid_request")
        if route == "hint":
            return httpx.Response(200, json={"success": True})
        call.stopped_at = now
        return httpx.Response(204)

    def _create(self, account: str, body: Json, fault: Fault | None) -> httpx.Response:
        key, now = body.get("idempotency_key"), self._clock()
        if key is not None and not re.fullmatch(r"[A-Za-z0-9_-]{5,255}", key):
            return error("invalid_request")
        agent = (account, body.get("override_agent_id"))
        if body["from_number"] != FROM_NUMBER or agent not in self.agents:
            return error("not_found")
        if self.allowed_countries and region_of(body["to_number"]) not in self.allowed_countries:
            return error("forbidden")  # Retell's words for this are not known.
        ours = [call for call in self._calls.values() if call.account == account]
        for call in ours:
            if call.key == key and now - call.created_at < KEY_LIFE:
                same = httpx.Response(201, json=call.as_listed(now))
                return same if call.body == body else error("idempotency_conflict")
        id = f"call_{next(self._numbers)}"
        conversation = played(self._converse(body), body)
        call = SimulatedCall(id, account, body, now, self._call_seconds, conversation)
        call.ends_with = self.endings.get(body["to_number"], {})
        if fault:
            call.stuck_seconds = fault.stuck_seconds
            call.account_fault = ACCOUNT_FAULTS.get(fault.kind)
        if self._lines is not None and sum(not each.is_over(now) for each in ours) >= self._lines:
            call.account_fault = "concurrency_limit_reached"
        self._calls[id] = call
        return httpx.Response(201, json=call.as_registered())

    def _search(self, account: str, body: Json) -> list[Json]:
        wanted = body.get("filter_criteria", {}).get("metadata", [])
        return [
            call.as_listed(self._clock())
            for call in self._calls.values()
            if call.account == account
            and all(call.body.get("metadata", {}).get(w["key"]) == w["value"] for w in wanted)
        ]

    def _prepare(self, name: str, account: str, id: str, body: Json) -> httpx.Response:
        if name.endswith("create-retell-llm"):
            return httpx.Response(201, json=_stamped({"llm_id": f"llm_{next(self._numbers)}"}))
        if name.endswith("create-agent"):
            id = f"agent_{next(self._numbers)}"
            self.agents[account, id] = _stamped(body | {"agent_id": id, "version": 0})
            return httpx.Response(201, json=self.agents[account, id])
        if name.endswith("list-agents"):
            return _page([_listed(each) for (of, _), each in self.agents.items() if of == account])
        if (agent := self.agents.get((account, id))) is None:
            return error("not_found")
        if name.endswith("publish-agent-version"):
            agent["is_published"] = True
            return httpx.Response(204)
        return httpx.Response(200, json=agent)


def _page(items: list[Json]) -> httpx.Response:
    return httpx.Response(200, json={"items": items, "has_more": False})


def _stamped(stored: Json) -> Json:
    return stored | {"last_modification_timestamp": 0}


def _listed(agent: Json) -> Json:
    named = {"agent_id": agent["agent_id"], "agent_name": agent.get("agent_name", "")}
    usual = {"channel": "voice", "is_suspended": False, "tags": {}, "user_modified_timestamp": 0}
    return named | usual

"""Requests through Retell's SDK, and what each reply means."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import httpx
import retell

from muster.discovery import region_of
from muster.engine.providers.connection import Connection, Exchange
from muster.engine.providers.contract import NOTHING_SEEN, Account, always
from muster.engine.providers.replies import (
    Accepted,
    Cause,
    Deferred,
    Refused,
    Restricted,
    Snapshot,
    Uncertain,
    Unreadable,
)
from muster.engine.providers.retell import reading
from muster.engine.providers.retell.agent import Agent, StoredAgent
from muster.engine.providers.retell.captions import read_captions
from muster.engine.providers.retell.errors import names_nothing, refusal_in, unreadable, words_of
from muster.engine.providers.retell.info import RETELL, hint_for
from muster.engine.scripts import Phase, Progress

ANALYSIS_WAIT = timedelta(seconds=45)
"""How long an ended call is polled for its answers, before it is judged without them."""
KEY_IN_METADATA = "idempotency_key"


class Retell:
    info = RETELL

    def __init__(
        self,
        account: Account,
        home: Path,
        clock: Callable[[], datetime],
        transport: httpx.BaseTransport | None,
        timeout: float,
    ) -> None:
        self._account = account
        self._from_number = account.fields.get("from_number", "")
        self._clock = clock
        self._on_network = transport is None
        self._connection = Connection(account.url, account.key, transport, timeout)
        self._exchange = self._connection.exchange
        # Left to itself, the SDK retries, follows redirects and reads the environment.
        self._sdk = retell.Retell(
            api_key=account.key,
            base_url=account.url,
            http_client=self._connection.http,
            max_retries=0,
            timeout=timeout,
        )
        self._agent = StoredAgent(self._sdk, self._connection, account, home)
        self._seen_ongoing: set[str] = set()
        self._seen_ended: dict[str, datetime] = {}

    def close(self) -> None:
        self._connection.close()

    def account(self, key: str) -> str:
        parts = (key, self._account.url.rstrip("/"), self._account.key, self._from_number)
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]

    def create(
        self, key: str, request: Mapping[str, Any], may_send: Callable[[], bool] = always
    ) -> Accepted | Refused | Deferred | Uncertain:
        if not self._connection.has_key:
            return Refused(Cause.BAD_KEY)
        agent = self._agent.get()
        if isinstance(agent, Exchange):
            return self._refusal(agent) or Deferred(
                False, agent.retry_after, unreadable(agent).cause
            )
        reply = self._exchange(lambda: self._dial(key, request, agent), may_send)
        if not reply.sent:
            return Deferred(line_busy=False)
        if reply.payload and reading.is_call(reply.payload):
            return Accepted(self._snapshot(reply.payload))
        if (refusal := self._refusal(reply)) is None:
            return Uncertain(retry_after=reply.retry_after, cause=unreadable(reply).cause)
        if refusal.cause not in (Cause.REQUEST, Cause.FORBIDDEN):
            return refusal
        # Retell has no error codes, so the account has to show what is meant.
        match self._check_number():
            case Refused() as unknown:
                return unknown
            case Restricted(countries) if region_of(request["to_number"]) not in countries:
                return replace(refusal, cause=Cause.UNSUPPORTED_REGION)
        deleted = names_nothing(reply) and self._agent.forget_if_deleted(agent)
        return Deferred(line_busy=False) if deleted else refusal

    def search(self, key: str) -> Snapshot | Unreadable | None:
        wanted: Any = {"key": KEY_IN_METADATA, "type": "string", "op": "eq", "value": key}
        reply = self._exchange(lambda: self._sdk.call.list(filter_criteria={"metadata": [wanted]}))
        items = (reply.payload or {}).get("items")
        if not isinstance(items, list):
            return unreadable(reply)
        for item in items:
            # Were the filter ignored, the first hit would be somebody else's call.
            metadata = item.get("metadata") if isinstance(item, dict) else None
            ours = isinstance(metadata, dict) and metadata.get(KEY_IN_METADATA) == key
            if ours and reading.is_call(item):
                return self._snapshot(item)
        return None

    def get(self, id: str, seen: Progress = NOTHING_SEEN) -> Snapshot | Unreadable:
        reply = self._exchange(lambda: self._sdk.call.retrieve(id))
        call = reply.payload
        if not call or not reading.is_call(call) or call["call_id"] != id:
            return unreadable(reply)
        snapshot = self._snapshot(call)
        if not snapshot.ended or (
            reading.may_still_be_analysed(call) and self._awaits_analysis(id)
        ):
            return snapshot
        connected = seen.shows_connection or id in self._seen_ongoing
        report = reading.report_of(call, connected, self._connection.clean)
        return replace(snapshot, report=report, fault=reading.fault_of(call))

    def events(self, id: str, progress: Progress) -> Progress:
        """Retell does not say when a phone rings, so a call goes from dialling to talking."""
        if not progress.shows_connection and id not in self._seen_ongoing:
            self.get(id)
            if id not in self._seen_ongoing:
                return progress
        if self._on_network and progress.phase is not Phase.WRAPPING_UP:
            captions = read_captions(self._account, id, self._connection.clean)
            progress = replace(progress, captions=captions or progress.captions)
        phase = max(progress.phase, Phase.TALKING, key=list(Phase).index)
        return replace(progress, phase=phase, connected=True)

    def cancel(self, id: str) -> bool:
        return False

    def hang_up(self, id: str) -> bool:
        status = self._exchange(lambda: self._sdk.call.stop(id)).status
        return status in (200, 204)

    def hint(self, id: str, words: str) -> bool:
        control: Any = {"additional_context": hint_for(words), "trigger_response": True}
        reply = self._exchange(lambda: self._sdk.call.update_live(id, call_control=control))
        return (reply.payload or {}).get("success") is True

    def check_key(self) -> Refused | Restricted | Unreadable | None:
        if not self._connection.has_key:
            return Refused(Cause.BAD_KEY)
        reply = self._exchange(self._sdk.concurrency.retrieve)
        if not any("concurrency" in name for name in reply.payload or ()):
            return self._refusal(reply) or unreadable(reply)
        return self._check_number()

    def _dial(self, key: str, request: Mapping[str, Any], agent: Agent) -> object:
        return self._sdk.call.create_phone_call(
            from_number=self._from_number,
            idempotency_key=key,
            metadata={KEY_IN_METADATA: key},
            override_agent_id=agent.id,
            override_agent_version=agent.version,
            **request,
        )

    def _snapshot(self, call: reading.Call) -> Snapshot:
        """The call without its report, which only `get` can give in full."""
        if call["call_status"] == "ongoing":
            self._seen_ongoing.add(call["call_id"])
        return Snapshot(call["call_id"], queued=False, ended=reading.has_ended(call), report=None)

    def _awaits_analysis(self, id: str) -> bool:
        """Counted on our clock alone, which may differ from Retell's or be set back."""
        now = self._clock()
        return abs(now - self._seen_ended.setdefault(id, now)) < ANALYSIS_WAIT

    def _check_number(self) -> Refused | Restricted | None:
        """Whether the account certainly lacks the number to call from, or limits whom it calls."""
        ours = self._from_number
        page = (self._exchange(self._sdk.phone_number.list).payload if ours else None) or {}
        if not isinstance(numbers := page.get("items"), list):
            return None
        for number in numbers:
            if isinstance(number, dict) and number.get("phone_number") == ours:
                countries = reading.allowed_countries(number)
                return Restricted(countries) if countries else None
        return Refused(Cause.UNKNOWN_NUMBER) if page.get("has_more") is False else None

    def _refusal(self, reply: Exchange) -> Refused | None:
        cause = refusal_in(reply)
        return Refused(cause, self._connection.quote(words_of(reply) or "")) if cause else None

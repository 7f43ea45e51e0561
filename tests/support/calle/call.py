"""One simulated call. How it looks from outside depends on the time alone."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from muster.engine.providers.contract import Json
from muster.engine.scripts import Turn
from tests.support.conversation import Conversation
from tests.support.simulation import (
    CONNECTED,
    FINAL,
    HANDED_OVER,
    HUNG_UP,
    RINGING,
    as_heard,
    with_offsets,
)

_SPEAKERS = {"agent": "bot", "business": "user", "unknown": "unknown"}
_UNANSWERED = ("no_answer", "busy", "declined")
_RESULT_ERRORS = ("result_invalid", "result_failed")
_FAILURES = {
    "call_failed": ("call_failed", None),
    "timed_out": ("timed_out", None),
    "number_unreachable": ("call_failed", "number_unreachable"),
    "system_error": ("call_failed", "system_error"),
    "submission_unknown": ("call_failed", "submission_unknown"),
    "authorization_expired": ("call_failed", "authorization_expired"),
}


def call_id(key: str) -> str:
    return "call_" + hashlib.sha256(key.encode()).hexdigest()[:24]


@dataclass
class SimulatedCall:
    key: str
    body: Json
    created_at: datetime
    seconds: float
    converse: Callable[[Json], Conversation]
    stuck_seconds: float = 0
    canceled_at: datetime | None = None

    @cached_property
    def id(self) -> str:
        return call_id(self.key)

    @cached_property
    def conversation(self) -> Conversation:
        return self.converse(self.body)

    def time_at(self, share: float) -> datetime:
        return self.created_at + timedelta(seconds=self.stuck_seconds + share * self.seconds)

    def has_reached(self, share: float, now: datetime) -> bool:
        return self.canceled_at is None and now >= self.time_at(share)

    def holds_a_line(self, now: datetime) -> bool:
        return self.canceled_at is None and now < self.time_at(HUNG_UP)

    def as_accepted(self) -> Json:
        return {
            "id": self.id,
            "call_id": None,
            "object": "call",
            "status": "queued",
            "call_outcome": None,
            "result_status": "pending",
            "result": None,
            "error": None,
            "transcript": [],
            "task": self.body.get("task", ""),
            "phone": self.body["phone"],
            "region": self.body.get("region") or "US",
            "locale": self.body.get("locale") or "en-US",
            "metadata": self.body.get("metadata") or {},
            "created_at": self.created_at.isoformat(),
            "completed_at": None,
        }

    def as_seen(self, now: datetime) -> Json:
        call = self.as_accepted()
        if self.canceled_at:
            call |= {"status": "canceled", "result_status": "not_applicable"}
            call["completed_at"] = self.canceled_at.isoformat()
        if self.has_reached(HANDED_OVER, now):
            call |= {"status": "in_progress", "call_id": f"billing_{self.id}"}
        if self.has_reached(HUNG_UP, now):
            call |= self._execution()
        if self.has_reached(FINAL, now) and call["status"] == "completed":
            call |= self._result()
        return call

    def events(self, now: datetime) -> list[Json]:
        moments = [(self.created_at, "accepted", "queued", dict[str, Any]())]
        if self.canceled_at:
            moments.append((self.canceled_at, "canceled", "canceled", {}))
        moments += [
            (self.time_at(share), kind, status, details)
            for share, kind, status, details in self._course()
            if self.has_reached(share, now)
        ]
        return [
            {
                "id": f"evt_{self.id}_{number}",
                "type": f"call.{kind}",
                "call_id": self.id,
                "created_at": at.isoformat(),
                "level": "error" if kind == "failed" else "info",
                "status": status,
                "message": kind.replace("_", " ").capitalize(),
                "details": details,
            }
            for number, (at, kind, status, details) in enumerate(moments)
        ]

    def _execution(self) -> Json:
        outcome = self.conversation.outcome
        ended = {
            "completed_at": self.time_at(HUNG_UP).isoformat(),
            "transcript": list(_transcript(self.conversation.turns)),
        }
        if outcome in _FAILURES:
            failure = _error(*_FAILURES[outcome])
            return ended | {"status": "failed", "result_status": "not_applicable", "error": failure}
        line = outcome if outcome in _UNANSWERED else "completed"
        return ended | {"status": "completed", "call_outcome": line}

    def _result(self) -> Json:
        outcome, result = self.conversation.outcome, self.conversation.result
        if outcome in _RESULT_ERRORS:
            return {"result_status": "unavailable", "error": _error(outcome, None)}
        if outcome == "result_unavailable" or result is None:
            return {"result_status": "unavailable"}
        return {"result_status": "available", "result": dict(result)}

    def _course(self) -> Iterator[tuple[float, str, str, Json]]:
        outcome, turns = self.conversation.outcome, self.conversation.turns
        yield HANDED_OVER, "in_progress", "in_progress", {}
        if outcome not in ("busy", "declined", "number_unreachable"):
            yield RINGING, "ringing", "in_progress", {}
        if turns:
            yield CONNECTED, "connected", "in_progress", {}
        for share, number, turn in as_heard(turns):
            details = {"speaker": _SPEAKERS[turn.speaker], "turn": number, "text": turn.text}
            details["occurred_at"] = self.time_at(share).isoformat()
            yield share, "speech" if turn.speaker == "agent" else "asr", "in_progress", details
        yield HUNG_UP, "ended", "in_progress", {}
        if outcome in _FAILURES:
            yield HUNG_UP, "failed", "failed", {}
        else:
            yield FINAL, "result_ready", "completed", {}
            yield FINAL, "completed", "completed", {}


def _error(code: str, detail_code: str | None) -> Json:
    return {"code": code, "message": "A simulated failure.", "detail_code": detail_code}


def _transcript(turns: tuple[Turn, ...]) -> Iterator[Json]:
    for offset, turn in with_offsets(turns):
        speaker = _SPEAKERS[turn.speaker]
        yield {"speaker": speaker, "offset_seconds": round(offset), "text": turn.text}

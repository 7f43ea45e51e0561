"""One simulated call. How it looks from outside depends on the time alone."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from muster.engine.providers.contract import Json
from muster.engine.scripts import Turn
from tests.support.conversation import Conversation
from tests.support.retell.agent import hangs_up
from tests.support.simulation import (
    CONNECTED,
    FINAL,
    HANDED_OVER,
    HUNG_UP,
    as_heard,
    with_offsets,
)

_ENDS = {
    "no_answer": ("not_connected", "dial_no_answer"),
    "busy": ("not_connected", "dial_busy"),
    "declined": ("not_connected", "user_declined"),
    "number_unreachable": ("not_connected", "invalid_destination"),
    "call_failed": ("error", "error_retell"),
    "system_error": ("error", "error_unknown"),
    "timed_out": ("ended", "max_duration_reached"),
    "submission_unknown": ("error", "registered_call_timeout"),
    "authorization_expired": ("error", "registered_call_timeout"),
}


@dataclass
class SimulatedCall:
    id: str
    account: str
    body: Json
    created_at: datetime
    seconds: float
    conversation: Conversation
    stuck_seconds: float = 0
    account_fault: str | None = None
    """The reason with which the account ends the call before it is dialled."""
    stopped_at: datetime | None = None
    ends_with: Json = field(default_factory=dict)
    """Replaces these parts of the call once it is over."""

    @property
    def key(self) -> str:
        return str(self.body.get("idempotency_key", ""))

    def time_at(self, share: float) -> datetime:
        return self.created_at + timedelta(seconds=self.stuck_seconds + share * self.seconds)

    def has_reached(self, share: float, now: datetime) -> bool:
        return not self.account_fault and min(now, self.stopped_at or now) >= self.time_at(share)

    def was_dialled(self, now: datetime) -> bool:
        return self.has_reached(HANDED_OVER, now)

    def is_over(self, now: datetime) -> bool:
        return bool(self.account_fault or self.stopped_at) or self.has_reached(HUNG_UP, now)

    def was_answered(self, now: datetime) -> bool:
        return bool(self.conversation.turns) and self.has_reached(CONNECTED, now)

    def as_registered(self) -> Json:
        return {
            "call_id": self.id,
            "call_type": "phone_call",
            "call_status": "registered",
            "direction": "outbound",
            "agent_id": self.body["override_agent_id"],
            "agent_version": self.body.get("override_agent_version", 0),
            "from_number": self.body["from_number"],
            "to_number": self.body["to_number"],
            "metadata": self.body.get("metadata"),
        }

    def as_listed(self, now: datetime) -> Json:
        call = self.as_registered()
        if self.was_answered(now):
            call |= {"call_status": "ongoing", "start_timestamp": _ms(self.time_at(CONNECTED))}
        if self.is_over(now):
            status, reason = self._end(now)
            call |= {"call_status": status, "disconnection_reason": reason}
            call["end_timestamp"] = _ms(self.stopped_at or self.time_at(HUNG_UP))
            began = call.get("start_timestamp", call["end_timestamp"])
            call["duration_ms"] = call["end_timestamp"] - began
        result = self.conversation.result
        if self.has_reached(FINAL, now) and self.conversation.outcome == "completed" and result:
            call["call_analysis"] = {"custom_analysis_data": dict(result)}
        return call | self.ends_with if self.is_over(now) else call

    def as_seen(self, now: datetime) -> Json:
        call = self.as_listed(now)
        if self.is_over(now) and self.was_answered(now):
            call["transcript_object"] = [
                {"role": _role(turn), "content": turn.text, "words": [{"start": offset}]}
                for offset, turn in with_offsets(self._spoken(now))
            ]
        return call

    def captions(self, now: datetime) -> list[Json]:
        return [
            {"id": f"item_{n}", "time_sec": offset, "role": _role(turn), "content": turn.text}
            for n, (offset, turn) in enumerate(with_offsets(self._spoken(now)))
        ]

    def _spoken(self, now: datetime) -> tuple[Turn, ...]:
        heard = as_heard(self.conversation.turns)
        return tuple({n: turn for at, n, turn in heard if self.has_reached(at, now)}.values())

    def _end(self, now: datetime) -> tuple[str, str]:
        if self.account_fault:
            return "not_connected", self.account_fault
        if self.stopped_at:
            return "ended" if self.was_answered(now) else "not_connected", "manual_stopped"
        usual = "agent_hangup" if hangs_up(self.body) else "inactivity"
        return _ENDS.get(self.conversation.outcome, ("ended", usual))


def _role(turn: Turn) -> str:
    return "agent" if turn.speaker == "agent" else "user"


def _ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)

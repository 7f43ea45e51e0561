"""What the stand-ins share. Each plays a hosted service, and counts the phones it would ring."""

import json
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

import httpx

from muster.engine.providers.contract import Json
from muster.engine.scripts import Turn
from tests.support.conversation import Conversation

Route = Literal[
    "create", "search", "get", "events", "cancel", "hang_up", "hint", "goals", "account", "agent"
]

# Shares of a call's length. A real call spends far longer dialling, which nobody wants to watch.
HANDED_OVER, RINGING, CONNECTED, HUNG_UP, FINAL = 0.06, 0.10, 0.20, 0.94, 1.0
WORDS_PER_SECOND = 2.5
STUCK_SECONDS = 24 * 60 * 60

NETWORK_ERRORS: dict[str, type[httpx.TransportError]] = {
    "timeout": httpx.ReadTimeout,
    "dropped": httpx.RemoteProtocolError,
    "no_connection": httpx.ConnectError,
}
GARBLED: dict[str, Callable[[], httpx.Response]] = {
    "html_502": lambda: httpx.Response(502, html="<h1>Bad Gateway</h1>"),
    "empty_504": lambda: httpx.Response(504),
    "not_utf8": lambda: httpx.Response(502, content=b"Zeit\xfcberschreitung"),
    "bare_403": lambda: httpx.Response(403, json={"detail": "Blocked by a proxy"}),
    "bare_404": lambda: httpx.Response(404, json={"detail": "Not Found"}),
    "redirect": lambda: httpx.Response(307, json={}, headers={"Location": "/elsewhere"}),
    "empty_202": lambda: httpx.Response(202, json={}),
    "html_202": lambda: httpx.Response(202, html="<p>Accepted</p>"),
}
"""What may come from anything between us and the service."""


@dataclass(frozen=True, slots=True)
class Fault:
    kind: str
    """A name from `NETWORK_ERRORS` or `GARBLED`, or one of the stand-in's own `fault_kinds`."""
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

    def reply(self, own: Callable[[str], httpx.Response]) -> httpx.Response:
        """`own` gives the service's reply for a kind of its own."""
        if self.kind in NETWORK_ERRORS:
            raise NETWORK_ERRORS[self.kind](f"simulated: {self.kind}")
        response = GARBLED[self.kind]() if self.kind in GARBLED else own(self.kind)
        if self.seconds is not None:
            response.headers["Retry-After"] = f"{self.seconds:g}"
        return response

    @property
    def stuck_seconds(self) -> float:
        return (self.seconds or STUCK_SECONDS) if self.kind == "stuck" else 0


@dataclass(frozen=True, slots=True)
class Ring:
    """A call that was dialled."""

    key: str
    phone: str
    body: Json
    time: datetime


@dataclass(frozen=True, slots=True)
class Request:
    route: Route
    key: str | None
    """The idempotency key that was sent, or that of the call asked about."""
    phone: str | None
    body: Json | None
    time: datetime


class SimulatedService(ABC):
    """Safe to share between threads.

    Each API key is an account of its own: the same idempotency key sent with another dials again.
    """

    fault_kinds: Collection[str]

    def __init__(
        self,
        converse: Callable[[Json], Conversation],
        *,
        clock: Callable[[], datetime],
        call_seconds: float,
        lines: int | None = None,
    ) -> None:
        self._converse = converse
        self._clock = clock
        self._call_seconds = call_seconds
        self._lines = lines
        self._lock = threading.Lock()
        self._faults: list[Fault] = []
        self._stored_faults: dict[str | None, Fault] = {}
        self._requests: list[Request] = []

    @abstractmethod
    def handle(self, http: httpx.Request) -> httpx.Response:
        """Answer one request, or raise the network error that a fault asks for."""

    @property
    @abstractmethod
    def rings(self) -> list[Ring]:
        """The calls created here that have been dialled by now, in the order of their creation."""

    def transport(self) -> httpx.BaseTransport:
        return httpx.MockTransport(self.handle)

    def inject(self, *faults: Fault) -> None:
        """Each request meets the first fault that applies to it."""
        for fault in faults:
            if fault.kind not in (*NETWORK_ERRORS, *GARBLED, *self.fault_kinds):
                raise ValueError(f"unknown fault: {fault.kind}")
        with self._lock:
            self._faults += faults

    def clear_faults(self) -> None:
        with self._lock:
            self._faults.clear()

    @property
    def requests(self) -> list[Request]:
        with self._lock:
            return list(self._requests)

    def _receive(self, request: Request) -> Fault | None:
        """Record the request, and give the fault that it meets."""
        self._requests.append(request)
        if request.route == "create" and request.key in self._stored_faults:
            return self._stored_faults[request.key]
        for index, fault in enumerate(self._faults):
            if fault.on == request.route and fault.phone in (None, request.phone):
                if fault.times == 1:
                    del self._faults[index]
                elif fault.times:
                    self._faults[index] = replace(fault, times=fault.times - 1)
                if fault.stored:
                    self._stored_faults[request.key] = fault
                return fault
        return None


def account_of(http: httpx.Request) -> str | None:
    scheme, _, account = http.headers.get("Authorization", "").partition(" ")
    return account if scheme == "Bearer" and account else None


def body_of(http: httpx.Request) -> Json | None:
    try:
        body = json.loads(http.read())
    except ValueError:
        return None
    return body if isinstance(body, dict) else None


def with_offsets(turns: tuple[Turn, ...]) -> Iterator[tuple[float, Turn]]:
    """Each turn with the second at which it would begin."""
    offset = 0.0
    for turn in turns:
        yield offset, turn
        offset += _duration(turn)


def as_heard(turns: tuple[Turn, ...]) -> Iterator[tuple[float, int, Turn]]:
    """The share of the call at which each caption appears, with the number of its turn.

    The agent's words arrive whole. The other side's come as a draft, then corrected.
    """
    share, total = CONNECTED, sum(map(_duration, turns))
    for number, turn in enumerate(turns):
        length = (HUNG_UP - CONNECTED) * _duration(turn) / total
        if turn.speaker == "agent":
            yield share, number, turn
        else:
            words = turn.text.lower().split()
            draft = " ".join(words[: (len(words) + 1) // 2]).rstrip(".,!?")
            yield share, number, replace(turn, text=draft)
            yield share + length / 2, number, turn
        share += length


def _duration(turn: Turn) -> float:
    return 1 + len(turn.text.split()) / WORDS_PER_SECOND

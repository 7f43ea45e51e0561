"""The stored agent that Retell needs for any call. Muster makes one, and remembers it.

Its prompt is a single placeholder, because a call can fill in variables but not bring a prompt.
"""

import hashlib
import json
import threading
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from retell import Retell

from muster.discovery import locked, write_private
from muster.engine.providers.connection import Connection, Exchange
from muster.engine.providers.contract import Account, Json
from muster.engine.providers.retell.errors import names_nothing
from muster.engine.providers.retell.info import (
    CALL_SETTINGS,
    ENGINE_SETTINGS,
    HANG_UP_TOOL,
    KEYPAD_TOOL,
    TASK_VARIABLE,
)
from muster.engine.providers.untrusted import is_identifier

FIRST_VERSION = 0

_ENGINE: Json = {
    "general_prompt": f"{{{{{TASK_VARIABLE}}}}}",
    **ENGINE_SETTINGS,
    "general_tools": [
        {
            "type": "end_call",
            "name": HANG_UP_TOOL,
            "description": "Hang up, after your last words.",
        },
        {"type": "press_digit", "name": KEYPAD_TOOL, "description": "Press a key in a menu."},
    ],
}
_AGENT: Json = {"voice_id": "retell-Cimo", **CALL_SETTINGS}


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:12]


NAME = f"Muster {_digest(_ENGINE, _AGENT)}"
"""A Muster that needs another agent makes its own, and leaves this one as it is."""


@dataclass(frozen=True, slots=True)
class Agent:
    id: str
    version: int


class StoredAgent:
    """Safe to share between threads. None of its requests can ring a phone."""

    def __init__(self, sdk: Retell, connection: Connection, account: Account, home: Path) -> None:
        self._sdk = sdk
        self._exchange = connection.exchange
        self._path = home / "retell" / f"agent-{_digest(account.url, account.key, NAME)}.json"
        self._lock = threading.Lock()
        self._agent: Agent | None = None

    def get(self) -> Agent | Exchange:
        """The agent, or the reply that kept it from being made."""
        with self._lock, ExitStack() as stack:
            if self._agent is None:
                with suppress(OSError):  # At worst, there will be a second agent.
                    stack.enter_context(locked(self._path))
                agent = self._remembered() or self._found() or self._made()
                if isinstance(agent, Exchange):
                    return agent
                with suppress(OSError):
                    write_private(self._path, json.dumps([agent.id, agent.version]))
                self._agent = agent
            return self._agent

    def forget_if_deleted(self, agent: Agent) -> bool:
        """It can be deleted in Retell's dashboard."""
        if not names_nothing(self._retrieve(agent.id, agent.version)):
            return False
        with self._lock, suppress(OSError):
            if self._agent == agent:
                self._agent = None
            if self._remembered() == agent:
                self._path.unlink()
        return True

    def _remembered(self) -> Agent | None:
        with suppress(OSError, ValueError):
            match json.loads(self._path.read_bytes()):
                case [str(id), int(version)]:
                    return Agent(id, version)
        return None

    def _found(self) -> Agent | None:
        """Another host may have made it. A replay from here should carry the same request."""
        reply = self._exchange(
            lambda: self._sdk.agent.list(filter_criteria={"query": NAME}, sort_order="ascending")
        )
        items = (reply.payload or {}).get("items")
        for item in items if isinstance(items, list) else ():
            match item:
                case {"agent_id": str(id), "agent_name": name} if name == NAME:
                    return _agent_in(self._retrieve(id, FIRST_VERSION))
        return None

    def _made(self) -> Agent | Exchange:
        reply = self._exchange(lambda: self._sdk.llm.create(**_ENGINE))
        if not is_identifier(engine := (reply.payload or {}).get("llm_id")):
            return reply
        definition: Json = {**_AGENT, "response_engine": {"type": "retell-llm", "llm_id": engine}}
        reply = self._exchange(lambda: self._sdk.agent.create(agent_name=NAME, **definition))
        if (agent := _agent_in(reply)) is None:
            return reply
        # A published version cannot be edited. A draft calls just as well, so this may fail.
        self._exchange(lambda: self._sdk.agent.publish(agent.id, version=agent.version))
        return agent

    def _retrieve(self, id: str, version: int) -> Exchange:
        return self._exchange(lambda: self._sdk.agent.retrieve(id, version=version))


def _agent_in(reply: Exchange) -> Agent | None:
    match reply.payload:
        case {"agent_id": str(id), **rest} if is_identifier(id):
            version = rest.get("version")
            return Agent(id, version if type(version) is int else FIRST_VERSION)
    return None

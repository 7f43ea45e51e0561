"""The two ends that a conversation stands between: the call, and the worker."""

from typing import Protocol

from muster.engine.caller import Person
from muster.engine.runs import TalkSoFar


class EstablishedCall(Protocol):
    """Audio is 16-bit mono at `speech.RATE`."""

    def receive(self) -> bytes:
        """Wait for the next 20 ms or so. Silence if no packet came: this is the only clock."""

    def send(self, audio: bytes) -> None:
        """Queue any length of it, without waiting."""

    def unplayed(self) -> float:
        """The seconds that are still queued."""

    def stop_speaking(self) -> None:
        """Drop what is queued."""

    def press(self, key: str) -> None: ...

    def has_ended(self) -> bool: ...


class Desk(Protocol):
    """Where the worker and the conversation leave things for each other. Nothing here waits."""

    def publish(self, talk: TalkSoFar) -> None: ...

    def person(self) -> Person: ...

    def may_read_back(self) -> bool:
        """Whether the ledger holds a `TalkSoFar` with `reads_back`."""

    def may_commit(self) -> bool:
        """Whether the ledger holds a `TalkSoFar` with `commits`."""

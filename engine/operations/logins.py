"""Limiting guesses at the web app's password, for all processes on one database together."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from muster.engine.ledger import Ledger
from muster.engine.ledger.notes import Shelf

WINDOW = timedelta(minutes=15)
MOST_PER_CLIENT = 5
MOST_IN_ALL = 50
"""Whoever guesses can have many addresses. People who are signed in already are not affected."""


@dataclass(frozen=True)
class _Attempt:
    client: str
    at: datetime


@dataclass(frozen=True)
class _Attempts:
    recent: tuple[_Attempt, ...] = ()


_ATTEMPTS = Shelf("logins", _Attempts, WINDOW)


class Logins:
    def __init__(self, ledger: Ledger, clock: Callable[[], datetime]) -> None:
        self._ledger = ledger
        self._clock = clock

    def attempt(self, client: str) -> timedelta | None:
        """Count an attempt and return None, or refuse it and return how long to wait."""
        with self._ledger.writing() as book:
            now = self._clock()
            stored = book.notes.get(_ATTEMPTS, "all") or _Attempts()
            recent = [each for each in stored.recent if now - each.at < WINDOW]
            own = [each for each in recent if each.client == client]
            for attempts, most in ((own, MOST_PER_CLIENT), (recent, MOST_IN_ALL)):
                if len(attempts) >= most:
                    return attempts[-most].at + WINDOW - now
            book.notes.put(_ATTEMPTS, "all", _Attempts((*recent, _Attempt(client, now))), now)
        return None

    def succeeded(self, client: str) -> None:
        with self._ledger.writing() as book:
            stored = book.notes.get(_ATTEMPTS, "all") or _Attempts()
            others = tuple(each for each in stored.recent if each.client != client)
            book.notes.put(_ATTEMPTS, "all", _Attempts(others), self._clock())

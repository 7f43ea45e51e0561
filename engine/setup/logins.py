"""Sessions of the web app and guesses at its password, for all processes on one database."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from muster.engine.ledger import Ledger, NoteKind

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


SESSION_LIFE = timedelta(days=30)
SESSIONS = NoteKind("session", datetime, SESSION_LIFE)
"""When each ends, by a digest from which its cookie cannot be worked out."""
SECRETS = NoteKind("secret", str)
ATTEMPTS = NoteKind("logins", _Attempts, WINDOW)


class Logins:
    def __init__(self, ledger: Ledger, clock: Callable[[], datetime]) -> None:
        self._ledger = ledger
        self._clock = clock

    def attempt(self, client: str) -> timedelta | None:
        """Count an attempt and return None, or refuse it and return how long to wait."""
        with self._ledger.writing() as tx:
            now = self._clock()
            stored = tx.notes.get(ATTEMPTS, "all") or _Attempts()
            recent = [each for each in stored.recent if now - each.at < WINDOW]
            own = [each for each in recent if each.client == client]
            for attempts, most in ((own, MOST_PER_CLIENT), (recent, MOST_IN_ALL)):
                if len(attempts) >= most:
                    return attempts[-most].at + WINDOW - now
            tx.notes.put(ATTEMPTS, "all", _Attempts((*recent, _Attempt(client, now))))
        return None

    def sign_in(self, client: str, session: str, earlier: str) -> None:
        """For a client that knew the password. Its wrong guesses and its `earlier` session go."""
        with self._ledger.writing() as tx:
            now = self._clock()
            stored = tx.notes.get(ATTEMPTS, "all") or _Attempts()
            others = tuple(each for each in stored.recent if each.client != client)
            tx.notes.put(ATTEMPTS, "all", _Attempts(others) if others else None)
            tx.notes.put(SESSIONS, earlier, None)
            tx.notes.put(SESSIONS, session, now + SESSION_LIFE)

    def is_signed_in(self, session: str) -> bool:
        with self._ledger.reading() as tx:
            until = tx.notes.get(SESSIONS, session)
        return until is not None and self._clock() < until

    def sign_out(self, session: str) -> None:
        with self._ledger.writing() as tx:
            tx.notes.put(SESSIONS, session, None)

    def secret(self) -> str:
        """A random value that all processes on this database share, for signing cookies."""
        with self._ledger.writing() as tx:
            if (secret := tx.notes.get(SECRETS, "web")) is None:
                tx.notes.put(SECRETS, "web", secret := secrets.token_hex(32))
            return secret

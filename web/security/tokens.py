"""Signed values. Every process on one database accepts those of the others."""

import hmac
from dataclasses import dataclass, field
from datetime import datetime, timedelta

VISITOR_COOKIE = "muster_visitor"
SESSION_COOKIE = "muster_session"
SESSION_LIFE = timedelta(days=30)


@dataclass(frozen=True)
class Tokens:
    secret: str = field(repr=False)
    password: str | None = field(repr=False)

    def csrf(self, visitor: str) -> str:
        return self._sign("csrf", visitor)

    def accepts_csrf(self, visitor: str, token: str) -> bool:
        return _same(token, self.csrf(visitor))

    def accepts_password(self, given: str) -> bool:
        # Signing both first hides the password's length from a stopwatch.
        return _same(self._sign("password", given), self._sign("password", self.password or ""))

    def session(self, now: datetime) -> str:
        return self._session(str(int((now + SESSION_LIFE).timestamp())))

    def accepts_session(self, cookie: str, now: datetime) -> bool:
        until = cookie.partition(".")[0]
        return _same(cookie, self._session(until)) and now.timestamp() < int(until)

    def _session(self, until: str) -> str:
        # The password is signed too, so that changing it signs everyone out.
        return f"{until}.{self._sign('session', until, self.password or '')}"

    def _sign(self, *parts: str) -> str:
        return hmac.new(self.secret.encode(), _bytes("\0".join(parts)), "sha256").hexdigest()


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(_bytes(given), _bytes(expected))


def _bytes(text: str) -> bytes:
    return text.encode(errors="backslashreplace")

"""Signed values. Every process on one database accepts those of the others."""

import hmac
from dataclasses import dataclass, field

VISITOR_COOKIE = "muster_visitor"
SESSION_COOKIE = "muster_session"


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

    def session(self, cookie: str) -> str:
        """Under which name the server knows the session of this cookie."""
        # The password is signed too, so that changing it signs everyone out.
        return self._sign("session", cookie, self.password or "")

    def seal(self, text: str) -> str:
        """For text that goes out in a link, and is believed only if it comes back unchanged."""
        return f"{self._sign('sealed', text)}.{text}"

    def unseal(self, sealed: str) -> str | None:
        text = sealed.partition(".")[2]
        return text if _same(sealed, self.seal(text)) else None

    def _sign(self, *parts: str) -> str:
        return hmac.new(self.secret.encode(), _bytes("\0".join(parts)), "sha256").hexdigest()


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(_bytes(given), _bytes(expected))


def _bytes(text: str) -> bytes:
    return text.encode(errors="backslashreplace")

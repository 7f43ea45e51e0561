"""One request to a map service, and the ways in which it goes wrong."""

import time
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from muster.locales import BadInput, message

if TYPE_CHECKING:
    import httpx

# Overpass asks for 30 seconds after a 429.
_PAUSE_AFTER_REFUSAL_S = 30
_CONNECT_TIMEOUT_S = 10.0
_MAX_BYTES = 30_000_000
_MAX_REDIRECTS = 4


class ServiceTrouble(StrEnum):
    BLOCKED = "blocked"
    OVERLOADED = "overloaded"
    CUT_SHORT = "cut_short"
    TIMED_OUT = "timed_out"
    UNREACHABLE = "unreachable"
    UNREADABLE = "unreadable"
    MOVED = "moved"


class ServiceError(Exception):
    def __init__(self, trouble: ServiceTrouble, pause_s: float = 0) -> None:
        self.trouble = trouble
        self.pause_s = pause_s

    @classmethod
    def from_reply(cls, status: int, headers: Mapping[str, str]) -> "ServiceError":
        asked = _pause_asked(headers)
        if status in (401, 403, 406, 418, 451):
            return cls(ServiceTrouble.BLOCKED, max(asked, _PAUSE_AFTER_REFUSAL_S))
        if status == 429:
            return cls(ServiceTrouble.OVERLOADED, max(asked, _PAUSE_AFTER_REFUSAL_S))
        return cls(ServiceTrouble.OVERLOADED if status >= 500 else ServiceTrouble.UNREADABLE, asked)


def _pause_asked(headers: Mapping[str, str]) -> float:
    """`Retry-After` holds seconds or a date. A date is on the server's clock, not on ours."""
    from email.utils import mktime_tz, parsedate_tz

    asked = headers.get("Retry-After", "").strip()
    if asked.isdecimal():
        return float(asked)
    until, now = parsedate_tz(asked), parsedate_tz(headers.get("Date", ""))
    with suppress(ValueError, OverflowError):
        return max(mktime_tz(until) - (mktime_tz(now) if now else time.time()), 0) if until else 0
    return 0


def user_agent() -> str:
    from importlib.metadata import version

    return f"Muster/{version('muster')} (self-hosted; finds local businesses for one person)"


def check_url(url: str, setting: str) -> None:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return
    raise BadInput(message("sources.bad_url", setting=setting))


def download(url: str, timeout_s: float, form: Mapping[str, str] | None = None) -> bytes:
    """GET, or POST with a form, within one deadline for all of it. Raises `ServiceError`."""
    import httpx

    timeout = httpx.Timeout(timeout_s, connect=min(timeout_s, _CONNECT_TIMEOUT_S))
    deadline = time.monotonic() + timeout_s
    try:
        with httpx.Client(headers={"User-Agent": user_agent()}, timeout=timeout) as client:
            target = httpx.URL(url)
            for _ in range(_MAX_REDIRECTS + 1):
                # Left to itself, the client would turn a redirected POST into an empty GET.
                with client.stream("POST" if form else "GET", target, data=form) as reply:
                    if reply.next_request is None:
                        return _body(reply, deadline)
                    target = _redirected(target, reply.next_request.url)
    except httpx.ReadTimeout as error:
        raise ServiceError(ServiceTrouble.TIMED_OUT) from error
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise ServiceError(ServiceTrouble.UNREACHABLE) from error
    raise ServiceError(ServiceTrouble.MOVED)


def _redirected(old: "httpx.URL", new: "httpx.URL") -> "httpx.URL":
    """The request holds an address and maybe a key. They go to the chosen host only."""
    if new.host != old.host or new.scheme not in (old.scheme, "https"):
        raise ServiceError(ServiceTrouble.MOVED)
    return new.copy_with(params=old.params.merge(new.params), userinfo=old.userinfo)


def _body(reply: "httpx.Response", deadline: float) -> bytes:
    import httpx

    if reply.status_code != 200:
        raise ServiceError.from_reply(reply.status_code, reply.headers)
    body = bytearray()
    try:
        for chunk in reply.iter_bytes():
            body += chunk
            if len(body) > _MAX_BYTES:
                raise ServiceError(ServiceTrouble.CUT_SHORT)
            if time.monotonic() > deadline:
                raise ServiceError(ServiceTrouble.TIMED_OUT)
    except (httpx.ProtocolError, httpx.NetworkError, httpx.DecodingError) as error:
        raise ServiceError(ServiceTrouble.CUT_SHORT) from error
    return bytes(body)

"""HTTP to a hosted service, underneath its SDK.

SDKs hide the status and headers, take a redirect for success, and do not say whether a failed
request ever left. All of that decides whether a phone may ring, so it is read here.
"""

import math
import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import httpx

from muster.engine.providers.contract import always
from muster.engine.providers.untrusted import cleaned, quoted

_NEVER_CONNECTED = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)


@dataclass(frozen=True, slots=True)
class Exchange:
    """One request's outcome."""

    sent: bool = True
    status: int | None = None
    payload: Mapping[str, Any] | None = None
    """The JSON object of a successful reply."""
    error: Mapping[str, Any] = field(default_factory=dict)
    """The JSON object of a reply with a status of 400 or more."""
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def retry_after(self) -> float | None:
        with suppress(ValueError):
            if 0 <= (seconds := float(self.headers.get("Retry-After", ""))) < math.inf:
                return seconds
        return None


class _Withheld(Exception):
    """Stops a request before its first byte."""


class Connection:
    """Safe to share between threads."""

    def __init__(
        self, url: str, key: str, transport: httpx.BaseTransport | None, timeout: float
    ) -> None:
        self._key = key.strip()
        self.has_key = re.fullmatch(r"[!-~]+", self._key) is not None
        self._current = threading.local()
        self.http = httpx.Client(
            base_url=url.rstrip("/"),
            headers={"Authorization": f"Bearer {self._key}"} if self.has_key else {},
            timeout=timeout,
            follow_redirects=False,
            transport=transport,
            event_hooks={"request": [self._before_request], "response": [self._remember]},
        )

    def close(self) -> None:
        self.http.close()

    def clean(self, text: str) -> str:
        return cleaned(text, self._key)

    def quote(self, text: str) -> str:
        return quoted(text, self._key)

    def exchange(
        self, request: Callable[[], object], may_send: Callable[[], bool] = always
    ) -> Exchange:
        """Run `request`, which makes one request through `http`, and read what became of it."""
        current = self._current
        current.response, current.may_send, current.cleared = None, may_send, False
        current.interruption = None
        try:
            request()
        except Exception as error:  # SDKs let decoding errors of several kinds through.
            if current.interruption:
                raise current.interruption from None
            if current.response is None:
                unconnected = isinstance(error.__cause__, _NEVER_CONNECTED)
                return Exchange(sent=current.cleared and not unconnected)
        response: httpx.Response = current.response
        body = _json_object(response)
        return Exchange(
            status=response.status_code,
            payload=body if response.is_success else None,
            error=(body or {}) if response.is_error else {},
            headers=response.headers,
        )

    def _before_request(self, request: httpx.Request) -> None:
        self._ask()
        request.extensions["trace"] = self._trace

    def _trace(self, event: str, _: object) -> None:
        # Connecting can take long, and a laptop can fall asleep meanwhile, so ask once more.
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._ask()

    def _ask(self) -> None:
        current = self._current
        try:
            current.cleared = current.may_send()
        except Exception as error:  # The caller's own, which the SDK would disguise.
            current.interruption, current.cleared = error, False
        if not current.cleared:
            raise _Withheld

    def _remember(self, response: httpx.Response) -> None:
        self._current.response = response


def _json_object(response: httpx.Response) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError, httpx.ResponseNotRead):
        if isinstance(body := response.json(), dict):
            return body
    return None

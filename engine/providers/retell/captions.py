"""Live captions, from the WebSocket on which Retell lets a call be watched.

Each connection begins with the whole transcript so far. So a poll connects, reads and leaves, and
any worker can take the next one.
"""

import json
import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import quote

from websockets.exceptions import WebSocketException
from websockets.sync.client import reconnect
from websockets.typing import Subprotocol

from muster.engine.providers.contract import Account
from muster.engine.providers.retell.reading import SPEAKERS
from muster.engine.providers.untrusted import Clean
from muster.engine.scripts import Caption

LONGEST_WAIT_SECONDS = 3
"""For the connection, and again for its frames. Captions must not hold up the call's result."""
QUIET_SECONDS = 0.1

# The key travels in a header, which the library would log for debugging.
_NO_LOG = logging.Logger("muster.retell.captions", logging.CRITICAL + 1)


class _WithoutRedirects(reconnect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Following one would send the key along."""
        return exc


def read_captions(account: Account, call_id: str, clean: Clean) -> tuple[Caption, ...]:
    """All that has been said, or nothing if it cannot be read now."""
    latest: dict[str, tuple[str, str]] = {}
    for frame in _frames(account, call_id):
        with suppress(ValueError, RecursionError):
            latest |= _items(json.loads(frame))
    return tuple(
        Caption(SPEAKERS[role], turn, clean(text))
        for turn, (role, text) in enumerate(latest.values())
    )


def _frames(account: Account, call_id: str) -> Iterator[str | bytes]:
    url = f"ws{account.url[4:].rstrip('/')}/v2/monitor-call/{quote(call_id, safe='')}"
    with (
        suppress(OSError, ValueError, EOFError, WebSocketException),
        _WithoutRedirects(
            url,
            subprotocols=[Subprotocol("bearer"), Subprotocol(account.key)],
            open_timeout=LONGEST_WAIT_SECONDS,
            close_timeout=QUIET_SECONDS,
            logger=_NO_LOG,
        ) as socket,
    ):
        deadline = time.monotonic() + LONGEST_WAIT_SECONDS
        yield socket.recv(LONGEST_WAIT_SECONDS)
        while time.monotonic() < deadline:
            yield socket.recv(QUIET_SECONDS)


def _items(frame: object) -> Iterator[tuple[str, tuple[str, str]]]:
    """A repeated id replaces the earlier text."""
    items = frame.get("transcripts") if isinstance(frame, dict) else None
    for item in items if isinstance(items, list) else ():
        match item:
            case {"id": id, "role": str(role), "content": str(text)} if role in SPEAKERS:
                yield str(id), (role, text)

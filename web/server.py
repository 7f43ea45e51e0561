"""Serving the app until the person stops it or the worker cannot go on."""

import asyncio
import errno
import gc
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from queue import Queue

import uvicorn
from fastapi import FastAPI

from muster.engine import Muster
from muster.locales import Failure, message
from muster.web.addresses import url_of, urls_for_others
from muster.web.app import create_app
from muster.web.rendering import templates

WARM_UP_AFTER_SECONDS = 0.5
START_SECONDS = 60
TICK_SECONDS = 0.3
"""How soon the server sees that it is to stop. At uvicorn's 0.1 s, idling costs a third more."""


def serve(muster: Muster, host: str, port: int, on_ready: Callable[[list[str]], None]) -> None:
    """Once the app answers, `on_ready` is given its address here, and then any for other devices.

    Port 0 picks a free one.
    """
    app = create_app(muster, host=host)
    warming = threading.Timer(WARM_UP_AFTER_SECONDS, _warm_up)

    def ready(url: str) -> None:
        others = urls_for_others(*listener.getsockname()[:2])
        # A notice is read on the phone.
        muster.notices.served_at(others[0] if others else url)
        on_ready([url, *others])
        warming.start()

    try:
        with listen(host, port) as listener:
            Server(app, ready).run([listener])
    finally:
        warming.cancel()
    if app.state.failure:
        raise app.state.failure


@contextmanager
def serving(muster: Muster, *, work: bool = True) -> Iterator[str]:
    """The app in a thread of its own, on a free loopback port. Gives its address."""
    ready: Queue[str] = Queue()
    server = Server(create_app(muster, work=work), ready.put)
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield ready.get(timeout=START_SECONDS)
        finally:
            server.should_exit = True
            thread.join()


def _warm_up() -> None:
    """Load what the map and the run's page need while the person is still reading the first."""
    import_module("folium")
    for name in templates.list_templates():
        templates.get_template(name)
    # What is loaded by now stays. Searching it for garbage would pause a page for 0.1 s each time.
    gc.freeze()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Failure(message("error.port_in_use", port=str(port))) from None
        cause = getattr(error, "strerror", None) or str(error)
        reason = message("error.cannot_listen", host=host, port=str(port), cause=cause)
        raise Failure(reason) from None
    # Connections inherit this. Without it, every reply after the first is held back for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, on_ready: Callable[[str], None]) -> None:
        # No access log: an address can hold a plan's token or what somebody searched for.
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self._app = app
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started and sockets:
            self._on_ready(url_of(*sockets[0].getsockname()[:2]))

    async def main_loop(self) -> None:
        while not await self.on_tick(0) and self._app.state.failure is None:
            await asyncio.sleep(TICK_SECONDS)

"""What runs beside the MCP server: a worker, and the web app once a link to it is needed."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from muster.engine import Muster


class Links:
    """Addresses of Muster's own pages, on which the person can confirm or decide."""

    def __init__(self, muster: Muster, cleanup: ExitStack) -> None:
        self._muster = muster
        self._cleanup = cleanup
        self._own_address: str | None = None
        self._starting = threading.Lock()

    def to(self, path: str) -> str:
        return (self._muster.settings.public_url or self._serve()).rstrip("/") + path

    def _serve(self) -> str:
        from muster.web.server import serving

        with self._starting:
            if self._own_address is None:
                self._own_address = self._cleanup.enter_context(serving(self._muster, work=False))
            return self._own_address


@contextmanager
def in_background(muster: Muster) -> Iterator[Links]:
    stop = threading.Event()
    worker = threading.Thread(target=muster.worker.work, args=(stop,), name="worker", daemon=True)
    worker.start()
    try:
        with ExitStack() as cleanup:
            yield Links(muster, cleanup)
    finally:
        stop.set()
        muster.worker.wake()
        worker.join()

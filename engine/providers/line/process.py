"""Muster's end of the pipe to the line's process."""

import os
import queue
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection

from muster.engine.providers.line.info import LINE
from muster.engine.providers.line.orders import Answered, FromWorker, LineState, Order

_LEAVING_SECONDS = 8


class LineProcess:
    """The password goes through the pipe, and is in neither its arguments nor its environment."""

    def __init__(self) -> None:
        self._socket, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __package__, str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env={k: v for k, v in os.environ.items() if k != LINE.hosted.key_variable},
                start_new_session=True,  # Ctrl+C stops the run, and lets the call finish.
            )
        self._pipe, self._sending = Connection(os.dup(self._socket.fileno())), threading.Lock()
        self._answers = queue.SimpleQueue[Answered | None]()
        self.news = threading.Event()
        self.state = LineState()
        self.has_ended = False
        threading.Thread(target=self._read, name="muster-line", daemon=True).start()

    def ask(self, order: Order, timeout: float) -> Answered | None:
        """None if the process has ended, or hangs and is ended now."""
        self.send(order)
        with suppress(queue.Empty):
            if not self.has_ended and (answer := self._answers.get(timeout=timeout)):
                return answer
        self.close()
        return None

    def send(self, order: Order | FromWorker) -> None:
        with self._sending, suppress(OSError):
            self._pipe.send(order)

    def close(self) -> None:
        """It hangs up and signs off as soon as it finds the pipe closed."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        try:
            self._process.wait(_LEAVING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
        self.has_ended = True

    def _read(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                if isinstance(received := self._pipe.recv(), LineState):
                    self.state = received
                    self.news.set()
                else:
                    self._answers.put(received)
        self.has_ended = True
        self._answers.put(None)
        self.news.set()
        with self._sending:
            self._pipe.close()
            self._socket.close()
        self._process.wait()

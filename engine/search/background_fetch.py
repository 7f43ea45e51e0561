"""Fetching in the background what can take minutes: more numbers, or a speech model."""

import logging
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

from muster.locales import BadInput, Message, Problem, message

logger = logging.getLogger(__name__)

Fetch = Callable[[Callable[[float], None]], int | None]
"""It is given a function to tell what fraction is done, and may return how many things came."""


@dataclass(frozen=True)
class FetchState:
    what: Hashable
    fraction: float = 0
    running: bool = True
    count: int | None = None
    failure: Message | None = None


class BackgroundFetch:
    """One fetch at a time. Its result is a file, so a restart loses only the progress."""

    def __init__(self, busy: Message) -> None:
        self._busy = busy
        self._lock = threading.Lock()
        self._state: FetchState | None = None

    def start(self, what: Hashable, fetch: Fetch) -> None:
        """Asking twice for one thing starts one fetch."""
        with self._lock:
            if self._state and self._state.running:
                if self._state.what != what:
                    raise BadInput(self._busy)
                return
            self._state = state = FetchState(what)
        threading.Thread(target=self._run, args=(state, fetch), name="fetch", daemon=True).start()

    def state(self, what: Hashable) -> FetchState | None:
        """None unless the latest fetch is for this."""
        state = self._state
        return state if state and state.what == what else None

    def _run(self, state: FetchState, fetch: Fetch) -> None:
        def progress(fraction: float) -> None:
            self._state = replace(state, fraction=fraction)

        ended = replace(state, running=False)
        try:
            self._state = replace(ended, count=fetch(progress))
        except Problem as problem:
            self._state = replace(ended, failure=problem.reason)
        except Exception:
            logger.exception("Fetching failed")
            self._state = replace(ended, failure=message("pick.fetch_broke"))

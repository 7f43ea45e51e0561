"""Fetching more numbers from Overture Maps in the background, since it can take minutes."""

import logging
import threading
from dataclasses import dataclass, replace

from muster.discovery import OverturePlaces, Place
from muster.locales import BadInput, Message, Problem, message

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class FetchState:
    area: tuple[float, float, int]
    fraction: float = 0
    places: int | None = None
    """How many were kept, once it has succeeded."""
    failure: Message | None = None

    @property
    def running(self) -> bool:
        return self.places is None and self.failure is None


class NumberFetch:
    """One fetch at a time. Its result is a file, so a restart loses only the progress."""

    def __init__(self, overture: OverturePlaces) -> None:
        self._overture = overture
        self._lock = threading.Lock()
        self._state: FetchState | None = None

    def start(self, place: Place, radius_m: int) -> None:
        """Asking twice for one area starts one fetch."""
        area = (place.lat, place.lon, radius_m)
        with self._lock:
            if self._state and self._state.running:
                if self._state.area != area:
                    raise BadInput(message("pick.fetch_busy"))
                return
            self._state = state = FetchState(area)
        arguments = (state, place, radius_m)
        threading.Thread(target=self._fetch, args=arguments, name="overture", daemon=True).start()

    def state(self, place: Place, radius_m: int) -> FetchState | None:
        """None unless the latest fetch is for this area."""
        state = self._state
        return state if state and state.area == (place.lat, place.lon, radius_m) else None

    def _fetch(self, state: FetchState, place: Place, radius_m: int) -> None:
        def progress(fraction: float) -> None:
            self._state = replace(state, fraction=fraction)

        try:
            self._state = replace(state, places=self._overture.fetch(place, radius_m, progress))
        except Problem as problem:
            self._state = replace(state, failure=problem.reason)
        except Exception:
            logger.exception("Fetching Overture places failed")
            self._state = replace(state, failure=message("pick.fetch_broke"))

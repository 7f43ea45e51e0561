"""Nominatim and Overpass as a source, within the rules of their public servers."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from muster.discovery.geography import parse_coordinates, place_at, zone_at
from muster.discovery.model import Listing, Place, Point, Search
from muster.discovery.sources import StaleAvailable, place_query
from muster.discovery.sources.public import nominatim, overpass
from muster.discovery.sources.public.service import Service
from muster.locales import BadInput, Failure, message


class PublicServices:
    """A URL of None means the public server. Processes that share `home` share its limits.

    `clock` and `sleep` let tests pass time without waiting.
    """

    fictional = False

    def __init__(
        self,
        home: Path,
        overpass_url: str | None = None,
        nominatim_url: str | None = None,
        *,
        clock: Callable[[], float] = time.time,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._clock = clock
        self._overpass = Service(overpass.POLICY, overpass_url, Path(home), clock, sleep)
        self._nominatim = Service(nominatim.POLICY, nominatim_url, Path(home), clock, sleep)

    def locate(self, text: str, language: str) -> list[Place]:
        query = place_query(text)
        if point := parse_coordinates(query):
            return [place_at(point, zone_at(point))]
        service, key = self._nominatim, f"{language} {query.casefold()}"
        try:
            answer = service.ask(
                key, lambda url: nominatim.fetch(url, query, language), nominatim.read
            )
        except Failure:
            # An address does not move, so an old answer needs nobody's consent.
            if (old := service.remembered(key, nominatim.read)) is None or not old.value:
                raise
            answer = old
        if not answer.value:
            raise BadInput(message("places.not_found", text=query))
        return answer.value

    def businesses(self, place: Place, search: Search, *, accept_stale: bool = False) -> Listing:
        if not search.categories:
            return Listing([])
        service, query, stale = self._overpass, overpass.query(place, search), False
        try:
            answer = service.ask(query, lambda url: overpass.fetch(url, query), overpass.read)
        except Failure as failure:
            if (old := service.remembered(query, overpass.read)) is None:
                raise
            if not accept_stale:
                age = timedelta(seconds=self._clock() - old.at)
                reason = message("sources.stale_available", cause=failure.reason, age=age)
                raise StaleAvailable(reason, datetime.fromtimestamp(old.at, UTC)) from failure
            answer, stale = old, True
        found = overpass.businesses(answer.value, place, search)
        return Listing(found, datetime.fromtimestamp(answer.at, UTC), stale)

    def streets(self, place: Place, radius_m: int) -> list[list[Point]]:
        """None: a town's streets would use up a day's allowance at Overpass."""
        return []

    def centre(self) -> Place | None:
        return None

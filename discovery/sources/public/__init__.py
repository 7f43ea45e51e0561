"""Nominatim and Overpass as a source, within the rules of their public servers."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from muster.discovery.geography import language_of, parse_coordinates, place_at
from muster.discovery.model import Listing, Place, Point, Search
from muster.discovery.sources import StaleAvailable, place_query, without_unit
from muster.discovery.sources.public import nominatim, overpass
from muster.discovery.sources.public.service import Answer, Service
from muster.discovery.text import words
from muster.discovery.zones import zone_at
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

    def locate(self, text: str, language: str | None) -> list[Place]:
        query = place_query(text)
        if point := parse_coordinates(query):
            return [place_at(point, zone_at(point))]
        # Nominatim finds nothing once a word is not on the map, as a flat's number never is.
        for asked in filter(None, dict.fromkeys((query, without_unit(query)))):
            if places := self._geocode(asked, language or "en"):
                # Only an answer tells the country, and so which language to ask in.
                if not language and language_of(places[0].country) == "de":
                    return self._geocode(asked, "de") or places
                return places
        raise BadInput(message("places.not_found", text=query))

    def _geocode(self, query: str, language: str) -> list[Place]:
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
        return answer.value

    def businesses(
        self, place: Place, search: Search, *, accept_stale: bool = False, fresh: bool = False
    ) -> Listing:
        if not (search.categories or words(search.name)):
            return Listing([])
        service, key = self._overpass, overpass.cache_key(place, search)
        # The copy was accepted because the service failed. Asking again would be another long wait.
        if accept_stale and not fresh and (old := service.since_failure(key, overpass.read)):
            answer, stale = old, True
        else:
            answer, stale = self._search(key, overpass.query(place, search), accept_stale, fresh)
        found = overpass.businesses(answer.value, place, search)
        return Listing(found, datetime.fromtimestamp(answer.at, UTC), stale)

    def _search(
        self, key: str, query: str, accept_stale: bool, fresh: bool
    ) -> tuple[Answer[list[overpass.Element]], bool]:
        """The answer, and whether it is an older copy."""
        service = self._overpass
        try:
            fetch = partial(overpass.fetch, query=query)
            return service.ask(key, fetch, overpass.read, fresh=fresh), False
        except Failure as failure:
            if (old := service.remembered(key, overpass.read)) is None:
                raise
            if accept_stale and not fresh:
                return old, True
            age = timedelta(seconds=self._clock() - old.at)
            reason = message("sources.stale_available", cause=failure.reason, age=age)
            raise StaleAvailable(reason, datetime.fromtimestamp(old.at, UTC)) from failure

    def streets(self, place: Place, radius_m: int) -> list[list[Point]]:
        """None: a town's streets would use up a day's allowance at Overpass."""
        return []

    def centre(self) -> Place | None:
        return None

"""Where places and businesses come from. Every source may be used from several threads."""

import re
from datetime import datetime
from typing import Protocol

from muster.discovery.model import Listing, Place, Point, Search
from muster.discovery.text import one_line
from muster.locales import BadInput, Failure, Message, message

__all__ = [
    "MAX_CHOICES",
    "Source",
    "StaleAvailable",
    "WrappedSource",
    "place_query",
    "without_unit",
]

MAX_PLACE_LENGTH = 300
MAX_CHOICES = 8
# A flat, a floor or the tail of a ZIP code: numbers that are not the house's.
_UNIT = re.compile(
    r"""(?<=\w)\W+\#\ ?\w+ | ^\#\ ?\w+(?=\W+\d) | (?<=\b\d{5})-\d{4}\b(?!\ \w+\ \w)
      | \b(?:apt|apartment|appartement|app|unit|suite|ste|flat|room|rm|floor|fl|bldg|building|lot
          |space|spc|zimmer|zi|raum|wohnung|whg|top|etage|stock|og|haus|eingang|aufgang)
        (?:\.\ ?|\ |(?=\d))(?:(?:nr|no)\.?\ ?|\#)?(?:[a-z]?\d+[a-z]?|[a-z])\b(?!\.\ ?(?:og|stock))
      | \b\d{1,2}(?:\.\ ?(?:og|stock|etage|obergeschoss)|og|(?:st|nd|rd|th)\ (?:floor|fl))\b""",
    re.IGNORECASE | re.VERBOSE,
)


class Source(Protocol):
    @property
    def fictional(self) -> bool:
        """Whether its businesses are invented."""

    def locate(self, text: str, language: str | None) -> list[Place]:
        """An address, a postcode or `LAT,LON`. Several places mean that the person must choose.

        Names come in the language, where the source has several. Without one, that is the
        `language_of` the place's country. Raises `BadInput` when there is no such place.
        """

    def businesses(
        self, place: Place, search: Search, *, accept_stale: bool = False, fresh: bool = False
    ) -> Listing:
        """Those that the search asks for, within its radius. May raise `StaleAvailable`.

        `fresh` asks a service again, however recent its last answer is.
        """

    def streets(self, place: Place, radius_m: int) -> list[list[Point]]:
        """Simplified lines for a map without tiles, at most about 150 kB as JSON."""

    def centre(self) -> Place | None:
        """Where to open a map before an address is known."""


class WrappedSource:
    """For a source that has businesses of its own, and leaves the rest to another."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.locate, self.streets, self.centre = source.locate, source.streets, source.centre


class StaleAvailable(Failure):
    """The service failed, but `accept_stale=True` would give an older answer."""

    def __init__(self, reason: Message, fetched_at: datetime) -> None:
        super().__init__(reason)
        self.fetched_at = fetched_at


def place_query(text: str) -> str:
    """What was typed for a place, on one line, if it is worth looking up."""
    if len(text) > MAX_PLACE_LENGTH:
        raise BadInput(message("places.too_long", limit=MAX_PLACE_LENGTH))
    if not any(map(str.isalnum, text)):
        raise BadInput(message("places.empty"))
    return one_line(text, MAX_PLACE_LENGTH)


def without_unit(address: str) -> str:
    shorter, cuts = _UNIT.subn(",", address)
    return re.sub(r" ?,[ ,]*", ", ", shorter).strip(" ,") if cuts else address

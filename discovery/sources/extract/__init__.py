"""A local `.osm.pbf` or `.osm` file as a source. Nothing is sent anywhere."""

from pathlib import Path

from muster.discovery.model import Listing, Place, Point, Search
from muster.discovery.sources import place_query
from muster.discovery.sources.extract.index import FORMAT, Index
from muster.discovery.sources.indexed import IndexedFile, IndexKind, Progress
from muster.discovery.zones import zone_at
from muster.locales import BadInput, message

_KIND = IndexKind(
    folder="extracts",
    version=FORMAT,
    filled_by=f"{__name__}.indexing",
    open=lambda database: Index(database, zone_at),
    missing="sources.no_extract",
    unreadable="sources.bad_extract",
)


class Extract:
    """Indexed into `home` on first use, and again when the file changes or the index is damaged.

    `progress` hears the fraction done, from 0 to 1, and only while indexing.
    """

    def __init__(self, path: Path, home: Path, progress: Progress | None = None) -> None:
        self._file = IndexedFile(_KIND, path, home, progress)

    def prepare(self) -> None:
        """Index now, if that is needed, so that the first search does not have to."""
        self._file.ask(lambda index: None)

    @property
    def fictional(self) -> bool:
        return self._file.ask(lambda index: index.fictional)

    def locate(self, text: str, language: str | None) -> list[Place]:
        query = place_query(text)
        if places := self._file.ask(lambda index: index.locate(query)):
            return places
        raise BadInput(message("places.not_in_extract", text=query, name=self._file.path.name))

    def businesses(
        self, place: Place, search: Search, *, accept_stale: bool = False, fresh: bool = False
    ) -> Listing:
        return Listing(self._file.ask(lambda index: index.businesses(place, search)))

    def streets(self, place: Place, radius_m: int) -> list[list[Point]]:
        return self._file.ask(lambda index: index.streets(place, radius_m))

    def centre(self) -> Place | None:
        return self._file.ask(Index.centre)

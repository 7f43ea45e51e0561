"""Overture Maps' places beside OpenStreetMap: numbers that it lacks, and businesses."""

import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from muster.discovery.model import Business, Listing, Place, Search
from muster.discovery.private_files import private_folder, replacing
from muster.discovery.sources import Source, WrappedSource
from muster.discovery.sources.indexed_file import IndexedFile, Progress
from muster.discovery.sources.overture.areas import Area, download
from muster.discovery.sources.overture.index import KIND, IndexedPlace, PlacesIndex
from muster.discovery.sources.overture.merging import merge
from muster.locales.extras import has_module, require_extra

__all__ = ["OverturePlaces"]

_DOWNLOAD_SHARE = 0.85

_Layer = tuple[IndexedFile[PlacesIndex], Area | None]


class OverturePlaces:
    """The places of a file, if one is given, and of every area that was fetched into `home`.

    `progress` hears the fraction done while a file is indexed.
    """

    def __init__(
        self, home: Path, file: Path | None = None, progress: Progress | None = None
    ) -> None:
        self._home = Path(home)
        self._file = IndexedFile(KIND, file, home, progress) if file else None
        self._opened: dict[Path, IndexedFile[PlacesIndex]] = {}
        self._lock = threading.Lock()

    def beside(self, source: Source) -> Source:
        """The source, with its gaps filled."""
        return _Beside(source, self)

    def prepare(self) -> None:
        """Index the file now, so that a fault in it shows before the first search."""
        if self._file:
            self._file.ask(lambda index: None)

    def covers(self, place: Place, radius_m: int) -> bool:
        """Whether a fetched area holds the whole circle, or the file has places in it."""
        if any(area.holds(Area.around(place, radius_m)) for _, area in self._areas()):
            return True
        return bool(self._file and self._file.ask(lambda index: index.reaches(place, radius_m)))

    @staticmethod
    def can_fetch() -> bool:
        return has_module("overturemaps")

    def fetch(self, place: Place, radius_m: int, progress: Progress | None = None) -> int:
        """Download the area around the place and keep it. Returns how many places it has."""
        require_extra("overture", "overturemaps")
        report, area = progress or (lambda fraction: None), Area.around(place, radius_m)
        with private_folder(self._home, KIND.folder) as folder:
            path = folder / area.file_name
            with replacing(path) as draft:
                download(area, draft, lambda done: report(done * _DOWNLOAD_SHARE))

        def indexing(done: float) -> None:
            report(1 - (1 - done) * (1 - _DOWNLOAD_SHARE))

        count = IndexedFile(KIND, path, self._home, indexing).ask(lambda index: index.count)
        for older, its_area in self._areas():
            if its_area != area and area.holds(its_area):
                older.delete()
        return count

    def forget(self) -> None:
        """Delete the fetched areas, which tell where the person has searched."""
        for file, _ in self._areas():
            file.delete()
        for abandoned in self._home.glob(f"{KIND.folder}/{Area.FILES}*.draft"):
            abandoned.unlink(missing_ok=True)

    def complete(
        self, listing: Listing, place: Place, search: Search, *, fictional: bool
    ) -> Listing:
        """Real businesses join a fictional town only from a file that was named for it."""
        layers: list[_Layer] = [(self._file, None)] if self._file else []
        if not fictional:
            circle = Area.around(place, search.radius_m)
            layers += [(file, area) for file, area in self._areas() if area.touches(circle)]
        if not layers:
            return listing
        sought = _rows(layers, lambda index: index.sought(place, search))

        def namesakes_of(businesses: list[Business]) -> list[IndexedPlace]:
            return _rows(layers, lambda index: index.namesakes(businesses))

        businesses = merge(listing.businesses, sought, namesakes_of, place, search)
        return replace(listing, businesses=businesses)

    def _areas(self) -> list[tuple[IndexedFile[PlacesIndex], Area]]:
        """The newest first. Another process may have fetched or deleted one."""
        with self._lock:
            found = Area.kept_in(self._home / KIND.folder)
            self._opened = {
                path: self._opened.get(path) or IndexedFile(KIND, path, self._home, None)
                for path in found
            }
            return [(self._opened[path], area) for path, area in found.items()]


def _rows(
    layers: list[_Layer], question: Callable[[PlacesIndex], list[IndexedPlace]]
) -> list[IndexedPlace]:
    """Where areas overlap the newer one speaks, so that a place which has closed stays out."""
    rows: dict[str, IndexedPlace] = {}
    newer: list[Area] = []
    for file, area in layers:
        for row in file.ask(question):
            if not any(each.contains(row.point) for each in newer):
                rows.setdefault(row.id, row)
        newer += [area] if area else []
    return list(rows.values())


class _Beside(WrappedSource):
    def __init__(self, source: Source, overture: OverturePlaces) -> None:
        super().__init__(source)
        self._overture = overture

    @property
    def fictional(self) -> bool:
        return self._source.fictional

    def businesses(
        self, place: Place, search: Search, *, accept_stale: bool = False, fresh: bool = False
    ) -> Listing:
        listing = self._source.businesses(place, search, accept_stale=accept_stale, fresh=fresh)
        return self._overture.complete(listing, place, search, fictional=self.fictional)

"""A local `.osm.pbf` or `.osm` file as a source. Nothing is sent anywhere."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from muster.discovery.model import Listing, Place, Point, Search
from muster.discovery.sources import place_query
from muster.discovery.sources.extract.index import FORMAT, Index
from muster.discovery.sources.files import locked, private_folder, replacing
from muster.discovery.zones import zones_at
from muster.locales import BadInput, Failure, message

# Another process may be indexing a whole country.
_INDEXING_PATIENCE_S = 3600

T = TypeVar("T")


class Extract:
    """Indexed into `home` on first use, and again when the file changes or the index is damaged.

    `progress` hears the fraction done, from 0 to 1, and only while indexing.
    """

    def __init__(
        self, path: Path, home: Path, progress: Callable[[float], None] | None = None
    ) -> None:
        self._path = Path(path).absolute()
        self._home = Path(home)
        self._progress = progress or (lambda fraction: None)
        self._lock = threading.Lock()
        self._index: Index | None = None

    def prepare(self) -> None:
        """Index now, if that is needed, so that the first search does not have to."""
        self._ask(lambda index: None)

    @property
    def fictional(self) -> bool:
        return self._ask(lambda index: index.fictional)

    def locate(self, text: str, language: str) -> list[Place]:
        query = place_query(text)
        if places := self._ask(lambda index: index.locate(query)):
            return places
        raise BadInput(message("places.not_in_extract", text=query, name=self._path.name))

    def businesses(
        self, place: Place, search: Search, *, accept_stale: bool = False, fresh: bool = False
    ) -> Listing:
        return Listing(self._ask(lambda index: index.businesses(place, search)))

    def streets(self, place: Place, radius_m: int) -> list[list[Point]]:
        return self._ask(lambda index: index.streets(place, radius_m))

    def centre(self) -> Place | None:
        return self._ask(Index.centre)

    def _ask(self, question: Callable[[Index], T]) -> T:
        with self._lock:
            stamp = self._stamp()
            if self._index is None or self._index.stamp != stamp:
                self._index = self._open(stamp, trust_existing=True)
            try:
                return question(self._index)
            except (sqlite3.DatabaseError, ValueError):
                self._index = self._open(stamp, trust_existing=False)
                return question(self._index)

    def _stamp(self) -> str:
        try:
            with self._path.open("rb"):
                status = self._path.stat()
        except FileNotFoundError:
            raise BadInput(message("sources.no_extract", path=str(self._path))) from None
        except OSError as error:
            cause = error.strerror or ""
            reason = message("sources.bad_extract", path=str(self._path), cause=cause)
            raise BadInput(reason) from error
        # The change time catches a file that was swapped for one of the same size and date.
        return f"{FORMAT} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"

    def _open(self, stamp: str, *, trust_existing: bool) -> Index:
        if self._index:
            self._index.close()
            self._index = None
        name = hashlib.sha256(bytes(self._path.resolve())).hexdigest()[:24]
        with (
            private_folder(self._home, "extracts") as folder,
            locked(folder / f"{name}.lock", _INDEXING_PATIENCE_S) as ours,
        ):
            if not ours:
                raise Failure(message("sources.still_indexing", path=str(self._path)))
            file = folder / f"{name}.sqlite"
            if trust_existing and (index := _read(file, stamp)):
                return index
            self._build(file, stamp)
            return Index(_connect(file), zones_at)

    def _build(self, file: Path, stamp: str) -> None:
        from muster.discovery.sources.extract.indexing import fill_index

        for abandoned in file.parent.glob(f"{file.name}*.draft"):
            abandoned.unlink()
        with replacing(file) as draft, closing(sqlite3.connect(draft)) as database:
            fill_index(database, self._path, stamp, zones_at, self._progress)


def _connect(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True, check_same_thread=False)


def _read(file: Path, stamp: str) -> Index | None:
    with suppress(sqlite3.DatabaseError, KeyError, ValueError):
        index = Index(_connect(file), zones_at)
        if index.stamp == stamp:
            return index
        index.close()
    return None

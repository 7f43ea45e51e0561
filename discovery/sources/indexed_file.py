"""A large file that is read once into a SQLite index, and asked through that ever after."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from muster.discovery.private_files import private_folder, replacing, try_lock
from muster.discovery.sources.indexing_process import fill
from muster.locales import BadInput, Failure, message

# Another process may be indexing a whole country.
_INDEXING_PATIENCE_S = 3600

Progress = Callable[[float], None]
"""Hears the fraction done, from 0 to 1."""


class Stamped(Protocol):
    stamp: str

    def close(self) -> None: ...


Index = TypeVar("Index", bound=Stamped)
T = TypeVar("T")


@dataclass(frozen=True)
class IndexKind(Generic[Index]):
    folder: str
    version: int
    """Raise it with any change to the tables or their keys, and old indexes are rebuilt."""
    filled_by: str
    """The module whose `fill_index` reads the file into a database, and notes the stamp there."""
    open: Callable[[sqlite3.Connection], Index]
    missing: str
    unreadable: str
    """These two are keys of messages."""


class IndexedFile(Generic[Index]):
    """Indexed into `home` on first use, and again when the file changes or the index is damaged."""

    def __init__(
        self, kind: IndexKind[Index], path: Path, home: Path, progress: Progress | None
    ) -> None:
        self.path = Path(path).absolute()
        self._kind = kind
        self._home = Path(home)
        self._progress = progress or (lambda fraction: None)
        self._lock = threading.Lock()
        self._index: Index | None = None

    def ask(self, question: Callable[[Index], T]) -> T:
        with self._lock:
            stamp = self._stamp()
            if self._index is None or self._index.stamp != stamp:
                self._index = self._open(stamp, trust_existing=True)
            try:
                return question(self._index)
            except (sqlite3.DatabaseError, ValueError):
                self._index = self._open(stamp, trust_existing=False)
                return question(self._index)

    def delete(self) -> None:
        """Delete the file and its index."""
        with self._lock:
            self._close()
            for file in (self.path, *self._home.glob(f"{self._kind.folder}/{self._name()}.*")):
                file.unlink(missing_ok=True)

    def _stamp(self) -> str:
        try:
            with self.path.open("rb"):
                status = self.path.stat()
        except FileNotFoundError:
            raise BadInput(message(self._kind.missing, path=str(self.path))) from None
        except OSError as error:
            reason = message(self._kind.unreadable, path=str(self.path), cause=error.strerror or "")
            raise BadInput(reason) from error
        # The change time catches a file that was swapped for one of the same size and date.
        return f"{self._kind.version} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"

    def _name(self) -> str:
        return hashlib.sha256(bytes(self.path.resolve())).hexdigest()[:24]

    def _close(self) -> None:
        if self._index:
            self._index.close()
            self._index = None

    def _open(self, stamp: str, *, trust_existing: bool) -> Index:
        self._close()
        with (
            private_folder(self._home, self._kind.folder) as folder,
            try_lock(folder / f"{self._name()}.lock", _INDEXING_PATIENCE_S) as ours,
        ):
            if not ours:
                raise Failure(message("sources.still_indexing", path=str(self.path)))
            file = folder / f"{self._name()}.sqlite"
            if trust_existing and (index := self._read(file, stamp)):
                return index
            self._build(file, stamp)
            return self._kind.open(_connect(file))

    def _read(self, file: Path, stamp: str) -> Index | None:
        with suppress(sqlite3.DatabaseError, KeyError, ValueError):
            index = self._kind.open(_connect(file))
            if index.stamp == stamp:
                return index
            index.close()
        return None

    def _build(self, file: Path, stamp: str) -> None:
        for abandoned in file.parent.glob(f"{file.name}*.draft"):
            abandoned.unlink()
        with replacing(file) as draft:
            fill(self._kind.filled_by, draft, self.path, stamp, self._progress)


def _connect(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True, check_same_thread=False)

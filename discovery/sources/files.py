"""The files that sources keep. They reveal where the person lives, so they are private."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from muster.locales import Failure, message


@contextmanager
def private_folder(home: Path, name: str) -> Iterator[Path]:
    """Make the folder, and turn trouble with the disk inside the block into a `Failure`."""
    folder = home / name
    try:
        home.mkdir(0o700, parents=True, exist_ok=True)
        folder.mkdir(0o700, exist_ok=True)
        yield folder
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise Failure(message("sources.cannot_write", path=str(folder), cause=cause)) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that takes the file's place once it is whole, so that readers never see half."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=path.name, suffix=".draft")
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def locked(path: Path, patience_s: float) -> Iterator[bool]:
    """Hold a lock across threads and processes, and say whether it was had in time.

    An empty SQLite file is a lock that works on every platform and dies with its process.
    """
    if not path.exists():
        path.touch(0o600)
    elif path.stat().st_size:
        os.truncate(path, 0)
    with closing(sqlite3.connect(path, timeout=patience_s, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        yield lock.in_transaction

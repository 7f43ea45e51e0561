"""Files in Muster's home that only their owner may read, and that are never half written.

They hold keys, and reveal where the person lives. The engine keeps its own through here too.
"""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from muster.locales import Failure, message

LONGEST_WAIT_SECONDS = 20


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
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=path.name, suffix=".draft")  # 0600.
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_private(path: Path, text: str) -> None:
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def try_lock(lock_file: Path, patience_s: float) -> Iterator[bool]:
    """Hold a lock across threads and processes, and say whether it was had in time."""
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        try:
            held.enter_context(FileLock(lock_file, patience_s, mode=0o600))
            ours = True
        except Timeout:
            ours = False
        yield ours


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other threads and processes from changing `path`. Raises `OSError` on giving up."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with try_lock(path.with_name(f".{path.name}.lock"), LONGEST_WAIT_SECONDS) as ours:
        if not ours:
            raise TimeoutError(path)
        yield

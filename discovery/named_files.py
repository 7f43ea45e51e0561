"""Reading a file that the person named."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from muster.locales import BadInput, message

MOST_BYTES = 64 * 2**20
"""More than any reader accepts, so each still states its own limit."""


def read_file(path: Path) -> bytes:
    with open_file(path) as file:
        return file.read(MOST_BYTES)


@contextmanager
def open_file(path: Path) -> Iterator[IO[bytes]]:
    try:
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise BadInput(message("find.no_file", path=str(path))) from None
    except OSError as error:
        cause = error.strerror or type(error).__name__
        raise BadInput(message("find.unreadable_file", path=str(path), cause=cause)) from None

"""A backup on disk: gzipped lines of JSON.

    {"muster_backup": 1, "revision": "0002", …}    the `Header`
    ["runs", {"id": "…", …}]                       a line for each row of the ledger
    "9f86d0…"                                      the SHA-256 of all lines before

Every later release reads this. Rows are migrated from `revision`, so new tables need no new
format. Whatever else changes, the file goes on beginning with `muster_backup`.
"""

import gzip
import hashlib
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import IO, Annotated, Any

from pydantic import Field, TypeAdapter

from muster.engine.ledger import TableRow, is_known_revision
from muster.locales import BadInput, message

FORMAT = 1
MOST_MEGABYTES = 2000
"""Unpacked. A small file can unpack to any size."""
LONGEST_LINE = 2**27
"""A plan for a list of 50,000 rows is one line."""

_BEGINNING = re.compile(rb'\{"muster_backup": ?(\d{1,9})\b')


@dataclass(frozen=True)
class Header:
    revision: str
    made_at: datetime
    counters: dict[str, Annotated[int, Field(lt=2**31)]]
    settings: dict[str, Any]
    errand_files: dict[str, str]
    """By name, in Base64: a file that was saved in the wrong encoding is still the person's."""


def write_backup(file: IO[bytes], header: Header, rows: Iterable[TableRow]) -> None:
    first = {"muster_backup": FORMAT} | TypeAdapter(Header).dump_python(header, mode="json")
    lines = (json.dumps(each).encode() + b"\n" for each in chain([first], rows))
    digest = hashlib.sha256()
    with gzip.GzipFile("", "wb", 6, file) as packed:
        for line in _within_limits(lines):
            digest.update(line)
            packed.write(line)
        packed.write(_last_line(digest.hexdigest()))


def format_of(file: IO[bytes]) -> int | None:
    """None if it is no backup."""
    file.seek(0)
    try:
        found = _BEGINNING.match(gzip.GzipFile(fileobj=file, mode="rb").read(40))
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return None
    return int(found[1]) if found else None


def read_backup(file: IO[bytes]) -> tuple[Header, Iterator[TableRow]]:
    """The whole file is checked before any of it is believed. Raises `BadInput`."""
    if not file.seekable():
        raise BadInput(message("backup.is_stream"))
    if (version := format_of(file)) is None:
        raise BadInput(message("backup.foreign"))
    if version > FORMAT:
        raise BadInput(message("backup.too_new"))
    with damage_explained():
        digest, last = hashlib.sha256(), b""
        for line in _lines(file):
            digest.update(last)
            last = line
        if last != _last_line(digest.hexdigest()):
            raise ValueError
        lines = _lines(file)
        header = TypeAdapter(Header).validate_json(next(lines))
    if not is_known_revision(header.revision):
        raise BadInput(message("backup.too_new"))
    return header, (json.loads(line) for line in lines if line != last)


@contextmanager
def damage_explained() -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
        raise BadInput(message("backup.damaged")) from None


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    packed = gzip.GzipFile(fileobj=file, mode="rb")
    return _within_limits(iter(lambda: packed.readline(LONGEST_LINE + 1), b""))


def _within_limits(lines: Iterable[bytes]) -> Iterator[bytes]:
    """For writing too, so that no backup is made that could not be restored."""
    size = 0
    for line in lines:
        size += len(line)
        if len(line) > LONGEST_LINE or size > MOST_MEGABYTES * 2**20:
            raise BadInput(message("backup.too_large"))
        yield line


def _last_line(digest: str) -> bytes:
    return f'"{digest}"\n'.encode()

"""The files that Overture's downloader writes, as a stream of places."""

import codecs
import gzip
import json
import re
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, cast

from muster.discovery.geography import on_earth
from muster.discovery.model import Point
from muster.discovery.sources.indexed import Progress
from muster.discovery.text import encoding_of, one_line
from muster.locales import BadInput, Message, message
from muster.locales.extras import require_extra

_CHUNK = 1 << 20
_COLLECTION = re.compile(r'"features"\s*:\s*\[|\A\s*\[')
# GeoJSONSeq may put a record separator before each feature.
_BETWEEN = re.compile(r"[\s,\x1e\x1a\ufeff]*")

Record = dict[str, Any]
"""A place's properties, with its `id` and `geometry` among them."""


def records(path: Path, progress: Progress) -> Iterator[Record]:
    """The format is told by the content, since downloads get renamed."""
    with path.open("rb") as file:
        head, size = file.read(4), max(path.stat().st_size, 1)
        file.seek(0)
        if head == b"PAR1":
            yield from _parquet(path, progress)
            return
        stream = cast(IO[bytes], gzip.GzipFile(fileobj=file)) if head[:2] == b"\x1f\x8b" else file
        try:
            for count, feature in enumerate(_Features(stream)):
                properties = feature.get("properties") or {}
                id = feature.get("id") or properties.get("id")
                yield {**properties, "id": id, "geometry": feature.get("geometry")}
                if count % 2000 == 0:
                    progress(file.tell() / size)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise unreadable(path, message("sources.places_cut_short")) from error
        except _Broken as error:
            raise unreadable(path, message("sources.places_broken", line=error.line)) from error
        except (AttributeError, TypeError) as error:
            raise unreadable(path, message("sources.places_none")) from error


def unreadable(path: Path, cause: Message | str) -> BadInput:
    return BadInput(message("sources.bad_places", path=str(path), cause=cause))


class _Broken(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


class _Features:
    """Those of a collection or a sequence, however it is broken into lines, one at a time."""

    def __init__(self, stream: IO[bytes]) -> None:
        head = stream.read(_CHUNK)
        self._stream = stream
        self._decoder = codecs.getincrementaldecoder(encoding_of(head, whole=False))("replace")
        self._text = self._decoder.decode(head).lstrip("\ufeff")
        self._position = 0
        self._lines_dropped = 0

    def __iter__(self) -> Iterator[Any]:
        collection = _COLLECTION.search(self._text, 0, 4096)
        self._position = collection.end() if collection else 0
        parser = json.JSONDecoder()
        while self._skip_to_next():
            if collection and self._text[self._position] == "]":
                return
            try:
                feature, self._position = parser.raw_decode(self._text, self._position)
            except (ValueError, RecursionError):
                # No place is as long as a chunk, so one more chunk must complete it.
                if len(self._text) - self._position < _CHUNK and self._read_more():
                    continue
                line = self._lines_dropped + self._text.count("\n", 0, self._position) + 1
                raise _Broken(line) from None
            yield feature
        if collection:
            raise EOFError

    def _skip_to_next(self) -> bool:
        while True:
            gap = _BETWEEN.match(self._text, self._position)
            self._position = gap.end() if gap else self._position
            if self._position < len(self._text):
                return True
            if not self._read_more():
                return False

    def _read_more(self) -> bool:
        data = self._stream.read(_CHUNK)
        self._lines_dropped += self._text.count("\n", 0, self._position)
        self._text, self._position = self._text[self._position :] + self._decoder.decode(data), 0
        return bool(data)


def _parquet(path: Path, progress: Progress) -> Iterator[Record]:
    require_extra("overture", "pyarrow")
    import pyarrow
    import pyarrow.parquet

    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            done = 0
            for batch in file.iter_batches(2000):
                yield from batch.to_pylist()
                done += batch.num_rows
                progress(done / file.metadata.num_rows)
    except (pyarrow.ArrowException, OSError) as error:
        raise unreadable(path, one_line(str(error))) from error


def position(record: Record) -> Point | None:
    match record:
        case {"geometry": {"type": "Point", "coordinates": [lon, lat, *_]}}:
            pass
        case {"geometry": bytes(wkb)} if len(wkb) == 21:
            lon, lat = struct.unpack("<dd" if wkb[0] else ">dd", wkb[5:])
        case {"bbox": {"xmin": west, "xmax": east, "ymin": south, "ymax": north}}:
            lon, lat = (west + east) / 2, (south + north) / 2
        case _:
            return None
    point = round(float(lat), 7), round(float(lon), 7)
    return point if on_earth(*point) else None

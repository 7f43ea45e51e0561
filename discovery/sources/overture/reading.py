"""The files that Overture's downloader writes, as a stream of places."""

import gzip
import io
import re
import struct
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO, Any, cast

from muster.discovery.geography import on_earth
from muster.discovery.model import Point
from muster.discovery.sources.indexed import Progress
from muster.discovery.text import encoding_of, one_line
from muster.locales import BadInput, Message, message
from muster.locales.extras import require_extra

_CHUNK = 1 << 20
_NOT_ASCII = bytes(range(128, 256))
_COLLECTION = re.compile(r'"features"\s*:\s*\[')
# GeoJSONSeq may put a record separator before each feature, and Windows its marks around a file.
_NOT_JSON = re.compile("[\x1e\x1a\ufeff]")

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
            for count, feature in enumerate(_features(stream, path)):
                properties = feature.get("properties") or {}
                id = feature.get("id") or properties.get("id")
                yield {**properties, "id": id, "geometry": feature.get("geometry")}
                if count % 2000 == 0:
                    progress(file.tell() / size)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise unreadable(path, message("sources.places_cut_short")) from error
        except (AttributeError, TypeError) as error:
            raise unreadable(path, message("sources.places_none")) from error


def unreadable(path: Path, cause: Message | str) -> BadInput:
    return BadInput(message("sources.bad_places", path=str(path), cause=cause))


def _features(stream: IO[bytes], path: Path) -> Iterator[Any]:
    """Those of a collection or a sequence. The parser is fed by lines, so a fault has a line."""
    import ijson

    # The first chunk may end in the middle of a letter.
    encoding = encoding_of(stream.read(_CHUNK).rstrip(_NOT_ASCII)) or "utf-8"
    stream.seek(0)
    text = io.TextIOWrapper(stream, encoding, "replace")
    if not (head := text.read(4096)).strip():
        return
    text.seek(0)
    found, prefix, line = ijson.sendable_list(), _prefix_of_features(head), 1
    parser = ijson.items_coro(found, prefix, multiple_values=True, use_float=True)
    try:
        for piece in iter(partial(text.readline, _CHUNK), ""):
            parser.send(_NOT_JSON.sub(" ", piece).encode())
            yield from found
            found.clear()
            line += piece.endswith("\n")
    except (ijson.JSONError, ValueError) as error:
        raise unreadable(path, message("sources.places_broken", line=line)) from error
    try:
        parser.close()
    except ijson.JSONError as error:
        raise EOFError from error


def _prefix_of_features(head: str) -> str:
    """Where in the JSON the features are, as ijson writes it."""
    if head.lstrip("\ufeff \t\n").startswith("["):
        return "item"
    return "features.item" if _COLLECTION.search(head) else ""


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

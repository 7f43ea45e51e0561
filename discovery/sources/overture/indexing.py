"""Reading Overture's places into an index, each rewritten with OpenStreetMap's tags."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from muster.discovery.categories import BUSINESS_KEYS, SPECIALITY, is_named_closed, values
from muster.discovery.credits import FOURSQUARE_TAG
from muster.discovery.model import Point
from muster.discovery.phones import read_numbers
from muster.discovery.sources.indexed import Progress
from muster.discovery.sources.overture.index import INDEXES, TABLES, band_of
from muster.discovery.sources.overture.kinds import family_of, tags_of
from muster.discovery.sources.overture.reading import Record, position, records, unreadable
from muster.discovery.text import one_line, words
from muster.discovery.zones import zone_at
from muster.locales import message

_PLACE_FIELDS = frozenset(("phones", "categories", "taxonomy", "basic_category", "confidence"))

_Place = tuple[str, Point, dict[str, str]]


def fill_index(database: sqlite3.Connection, path: Path, stamp: str, progress: Progress) -> None:
    progress(0)
    database.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {TABLES}")
    places, count = _open_places(path, lambda done: progress(0.95 * done)), 0
    for count, place in enumerate(places, 1):
        _add(database, count, *place)
    database.execute("INSERT INTO facts VALUES (?, ?)", (stamp, count))
    database.executescript(INDEXES)
    database.commit()
    progress(1)


def _open_places(path: Path, progress: Progress) -> Iterator[_Place]:
    """An odd record is passed over. A file of nothing else is something other than places."""
    seen = understood = False
    for record in records(path, progress):
        seen = True
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            point, tags = position(record), _tags(record)
            # Overture's buildings and streets have names too.
            if point and tags["name"] and not _PLACE_FIELDS.isdisjoint(record):
                understood = True
                if _is_open(record) and not is_named_closed(tags["name"]):
                    yield one_line(str(record.get("id") or f"{point[0]},{point[1]}")), point, tags
    if (seen and not understood) or not path.stat().st_size:
        raise unreadable(path, message("sources.places_none"))


def _is_open(record: Record) -> bool:
    """A confidence of zero is how Overture marked a closed place before it had a status."""
    status = str(record.get("operating_status") or "").lower()
    return "closed" not in status and record.get("confidence") != 0


def _field(record: Record, name: str) -> Any:
    """GDAL and QGIS save what is nested as text."""
    value = record.get(name)
    return json.loads(value) if isinstance(value, str) and value[:1] in "[{" and value else value


def _list(record: Record, name: str) -> list[Any]:
    value = _field(record, name)
    return list(filter(None, value if isinstance(value, list) else [value]))


def _tags(record: Record) -> dict[str, str]:
    address: Record = next(iter(_list(record, "addresses")), {})
    country = (address.get("country") or "").upper()
    lines = (address.get(part) for part in ("freeform", "locality"))
    tags = {
        **tags_of(_kinds(record)),
        "phone": ";".join(_numbers(_list(record, "phones"), country)),
        "website": next(iter(_list(record, "websites")), ""),
        "addr:full": ", ".join(filter(None, lines)),
        "addr:country": country,
    }
    if any(str(each.get("dataset")).lower() == "foursquare" for each in _list(record, "sources")):
        tags[FOURSQUARE_TAG] = "yes"
    tags = {key: one_line(value, 500) for key, value in tags.items() if value}
    return {"name": one_line(_field(record, "names")["primary"]), **tags}


def _kinds(record: Record) -> list[str]:
    """From the most exact to the most general. Alternates are left out: a park may be a `hotel`."""
    taxonomy, old = _field(record, "taxonomy") or {}, _field(record, "categories") or {}
    kinds = [taxonomy.get("primary"), old.get("primary") or old.get("main")]
    kinds += [*reversed(taxonomy.get("hierarchy") or ()), record.get("basic_category")]
    return list(filter(None, kinds))


def _numbers(phones: list[str], country: str) -> list[str]:
    """The valid ones. Without a country they stay as written, to be read as at the place."""
    if not country:
        return list(map(str, phones))
    numbers = [number for phone in phones for number in read_numbers(str(phone), country)]
    numbers.sort(key=lambda number: bool(number.fault))
    return list(dict.fromkeys(number.e164 for number in numbers if number.e164))


def _add(
    database: sqlite3.Connection, rowid: int, id: str, point: Point, tags: dict[str, str]
) -> None:
    zone = zone_at(point, tags.get("addr:country"))
    key, text = "".join(words(tags["name"])), json.dumps(tags, ensure_ascii=False)
    row = (rowid, band_of(point[0]), key, id, *point, zone, tags["name"], family_of(tags), text)
    database.execute("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    kinds = [
        f"{key}={value}" for key in (*BUSINESS_KEYS, SPECIALITY) for value in values(tags, key)
    ]
    database.executemany(
        "INSERT INTO kinds VALUES (?, ?, ?, ?)", [(k, *point, rowid) for k in kinds]
    )

"""Reading an OpenStreetMap file into an index, as a stream."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import osmium
from osmium.filter import KeyFilter
from osmium.osm import NODE, RELATION, WAY

from muster.discovery.model import Point
from muster.discovery.sources.extract.writing import LISTED_KEYS, REGION_KEYS, Tags, Writer
from muster.discovery.text import one_line
from muster.discovery.zones import zone_at
from muster.locales import BadInput, message

_KEYS = (*LISTED_KEYS, "addr:housenumber", "addr:postcode", "place", "railway", "public_transport")
# The reader does not tell how far it is, so progress is estimated from the file's size.
_BYTES_PER_OBJECT = {"pbf": 70, "osm": 1500, "osm.gz": 150, "osm.bz2": 110}


def fill_index(
    database: sqlite3.Connection,
    path: Path,
    stamp: str,
    progress: Callable[[float], None],
) -> None:
    progress(0)
    reader, writer = _Reader(path), Writer(database, zone_at)
    expected = path.stat().st_size / _BYTES_PER_OBJECT[reader.format]
    try:
        for count, (id, tags, points) in enumerate(reader.objects(), 1):
            writer.add(id, tags, points)
            if count % 1000 == 0:
                progress(0.95 * count / (count**4 + expected**4) ** 0.25)
    except (RuntimeError, ValueError, osmium.InvalidLocationError) as error:
        cause = one_line(str(error))
        raise BadInput(message("sources.bad_extract", path=str(path), cause=cause)) from error
    writer.finish(stamp)
    progress(1)


class _Reader:
    """The objects worth keeping, each with its id, tags and the positions that the file has."""

    def __init__(self, path: Path) -> None:
        self.format = _format_of(path)
        self._path = path
        self._locations = osmium.index.create_map("flex_mem")
        self._positions = osmium.NodeLocationsForWays(self._locations)
        self._positions.ignore_errors()

    def objects(self) -> Iterator[tuple[str, Tags, list[Point]]]:
        # A pass for each kind, because files saved from Overpass list ways before their nodes.
        for node in self._read(NODE, KeyFilter(*_KEYS)):
            yield f"node/{node.id}", _tags(node), _points([node])
        for way in self._read(WAY, KeyFilter(*_KEYS, "highway")):
            yield f"way/{way.id}", _tags(way), _points(way.nodes)
        yield from self._relations()

    def _relations(self) -> Iterator[tuple[str, Tags, list[Point]]]:
        relations = []
        for relation in self._read(RELATION, KeyFilter(*_KEYS, *REGION_KEYS)):
            tags = _tags(relation)
            # A boundary tells the region, and is no place to go to.
            parts = () if "boundary" in tags else relation.members
            relations.append((relation.id, tags, [(member.type, member.ref) for member in parts]))
        wanted = {ref for *_, members in relations for kind, ref in members if kind == "w"}
        # Not osmium's IdFilter, whose bitmap takes a gigabyte for a few scattered ids.
        ways = {way.id: _points(way.nodes) for way in self._read(WAY) if way.id in wanted}
        for id, tags, members in relations:
            points = [point for kind, ref in members if kind == "w" for point in ways.get(ref, [])]
            points += [point for kind, ref in members if kind == "n" for point in self._node(ref)]
            yield f"relation/{id}", tags, points

    def _node(self, id: int) -> list[Point]:
        try:
            location = self._locations.get(id)
        except (KeyError, TypeError):
            return []
        return [(location.lat, location.lon)]

    def _read(self, kind: Any, *filters: Any) -> Iterator[Any]:
        # Every node's position is stored, but only the wanted ways look theirs up.
        steps = (self._positions, *filters) if kind == NODE else (*filters, self._positions)
        with osmium.io.Reader(osmium.io.File(str(self._path), self.format), kind) as file:
            yield from osmium.OsmFileIterator(file, *steps)


def _format_of(path: Path) -> str:
    """By content, since downloads get renamed."""
    with path.open("rb") as file:
        head = file.read(32)
    if b"OSMHeader" in head:
        return "pbf"
    return {b"\x1f\x8b": "osm.gz", b"BZ": "osm.bz2"}.get(head[:2], "osm")


def _tags(element: Any) -> Tags:
    return {tag.k: tag.v for tag in element.tags}


def _points(nodes: Iterable[Any]) -> list[Point]:
    locations = (node.location for node in nodes)
    return [(location.lat, location.lon) for location in locations if location.valid()]

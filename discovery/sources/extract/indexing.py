"""Reading an OpenStreetMap file into an index, as a stream."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import osmium
from osmium.filter import KeyFilter
from osmium.osm import NODE, RELATION, WAY

from muster.discovery.categories import BUSINESS_KEYS, searchable_names
from muster.discovery.model import Point
from muster.discovery.sources.extract.entries import Kind
from muster.discovery.sources.extract.index import INDEXES, TABLES
from muster.discovery.sources.extract.spelling import name_key, number_key, street_name
from muster.discovery.sources.extract.streets import RANKS, pack
from muster.discovery.tags import PHONE_KEYS
from muster.discovery.text import one_line
from muster.discovery.zones import country_of
from muster.locales import BadInput, message

# Whatever has a phone is kept too, so that an errand may name a key that is not foreseen here.
_LISTED_KEYS = frozenset(BUSINESS_KEYS + PHONE_KEYS)
_KEYS = (*_LISTED_KEYS, "addr:housenumber", "addr:postcode", "place", "railway", "public_transport")
_REGION_KEYS = ("ISO3166-2", "de:regionalschluessel", "de:amtlicher_gemeindeschluessel")
# German municipal keys begin with the number of their state.
_GERMAN_STATES = "SH HH NI HB NW HE RP BW BY SL BE BB MV SN ST TH"
_SETTLEMENTS = (
    "city",
    "town",
    "village",
    "hamlet",
    "borough",
    "suburb",
    "quarter",
    "neighbourhood",
)
_LANES = ("service", "track", "footway")
# The reader does not tell how far it is, so progress is estimated from the file's size.
_BYTES_PER_OBJECT = {"pbf": 70, "osm": 1500, "osm.gz": 150, "osm.bz2": 110}

Tags = dict[str, str]


def fill_index(
    database: sqlite3.Connection,
    path: Path,
    stamp: str,
    zones_at: Callable[[Sequence[Point]], list[str]],
    progress: Callable[[float], None],
) -> None:
    progress(0)
    database.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {TABLES}")
    reader, writer = _Reader(path), _Writer(database)
    expected = path.stat().st_size / _BYTES_PER_OBJECT[reader.format]
    try:
        for count, (id, tags, points) in enumerate(reader.objects(), 1):
            writer.add(id, tags, points)
            if count % 1000 == 0:
                progress(0.95 * count / (count**4 + expected**4) ** 0.25)
    except (RuntimeError, ValueError, osmium.InvalidLocationError) as error:
        cause = one_line(str(error))
        raise BadInput(message("sources.bad_extract", path=str(path), cause=cause)) from error
    _add_zones(database, zones_at)
    writer.add_parts_of_towns()
    zones = database.execute("SELECT DISTINCT zone FROM businesses")
    facts = {
        "stamp": stamp,
        "regions": sorted(reader.regions),
        "countries": sorted({country_of(zone) or "" for (zone,) in zones}),
        "fictional": writer.fictional,
    }
    database.execute("INSERT INTO facts VALUES (?)", (json.dumps(facts),))
    database.executescript(INDEXES)
    database.commit()
    progress(1)


def _add_zones(
    database: sqlite3.Connection, zones_at: Callable[[Sequence[Point]], list[str]]
) -> None:
    sql, last = "SELECT rowid, lat, lon FROM businesses WHERE rowid > ? LIMIT 100000", 0
    while rows := database.execute(sql, (last,)).fetchall():
        zones = zones_at([(lat, lon) for _, lat, lon in rows])
        changes = zip(zones, (row[0] for row in rows), strict=True)
        database.executemany("UPDATE businesses SET zone = ? WHERE rowid = ?", changes)
        last = rows[-1][0]


class _Reader:
    """The objects worth keeping, each with its id, tags and the positions that the file has."""

    def __init__(self, path: Path) -> None:
        self.format = _format_of(path)
        self.regions: set[str] = set()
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
        for relation in self._read(RELATION, KeyFilter(*_KEYS, *_REGION_KEYS)):
            tags = _tags(relation)
            self.regions.update(_regions_in(tags))
            if "boundary" not in tags:
                members = [(member.type, member.ref) for member in relation.members]
                relations.append((relation.id, tags, members))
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


def _regions_in(tags: Tags) -> Iterator[str]:
    if "ISO3166-2" in tags:
        yield tags["ISO3166-2"]
    for key in _REGION_KEYS[1:]:
        number = tags.get(key, "")[:2]
        if number.isdecimal() and 1 <= int(number) <= 16:
            yield f"DE-{_GERMAN_STATES.split()[int(number) - 1]}"


class _Writer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.fictional = False
        self._database = database

    def add(self, id: str, tags: Tags, points: list[Point]) -> None:
        if not points:
            return
        lats, lons = zip(*points, strict=True)
        # The middle of the bounding box, as Overpass gives it.
        centre = round((min(lats) + max(lats)) / 2, 7), round((min(lons) + max(lons)) / 2, 7)
        listed = not _LISTED_KEYS.isdisjoint(tags)
        if listed:
            self.fictional |= tags.get("muster:demo") == "yes"
            row = (id, *centre, "", searchable_names(tags), json.dumps(tags, ensure_ascii=False))
            self._database.execute("INSERT INTO businesses VALUES (?, ?, ?, ?, ?, ?)", row)
        if tags.get("highway") in RANKS and id.startswith("way/") and len(points) > 1:
            box = (min(lats), max(lats), min(lons), max(lons))
            street = (RANKS[tags["highway"]], *box, pack(points))
            self._database.execute("INSERT INTO streets VALUES (?, ?, ?, ?, ?, ?)", street)
        self._add_names(tags, points[len(points) // 2] if "highway" in tags else centre, listed)

    def _add_names(self, tags: Tags, point: Point, listed: bool) -> None:
        street = tags.get("addr:street") or tags.get("addr:place", "")
        if street or "addr:postcode" in tags:
            for number in tags.get("addr:housenumber", "").replace(",", ";").split(";"):
                self._add_name(Kind.ADDRESS, street, number.strip(), tags, point)
        if name := tags.get("name"):
            if tags.get("place") in _SETTLEMENTS:
                self._add_name(Kind.SETTLEMENT, name, "", tags, point)
            elif tags.get("highway") in (*RANKS, *_LANES) or tags.get("place") == "square":
                self._add_name(Kind.STREET, name, "", tags, point)
            elif (
                tags.get("railway") in ("station", "halt")
                or tags.get("public_transport") == "station"
            ):
                for alias in _station_names(name):
                    self._add_name(Kind.LANDMARK, name, "", tags, point, alias)
            # A pub called "Berlin" must not answer for the city.
            elif listed and (" " in name or "wikidata" in tags or "public_transport" in tags):
                self._add_name(Kind.LANDMARK, name, "", tags, point)

    def _add_name(
        self, kind: Kind, name: str, number: str, tags: Tags, point: Point, alias: str = ""
    ) -> None:
        postcode, city, state = (tags.get(f"addr:{x}", "") for x in ("postcode", "city", "state"))
        key, core = name_key(alias or name), ""
        if kind in (Kind.ADDRESS, Kind.STREET):
            core = street_name(name).core
        elif kind is Kind.SETTLEMENT and alias:
            core = name_key(name)
        keys = (key, core, number_key(number), number_key(postcode), name_key(city))
        # A mapper's slip: nobody who types "Street" means this one.
        if key != "st":
            self._database.execute(
                "INSERT INTO names VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (kind.value, *keys, name, number, postcode, city, state, *point),
            )

    def add_parts_of_towns(self) -> None:
        """Locals say Partenkirchen and Frankfurt, without the rest of the name."""
        sql = "SELECT city, avg(lat), avg(lon) FROM names GROUP BY city HAVING count(*) >= 20"
        for city, lat, lon in self._database.execute(sql).fetchall():
            short = re.split(r" (?:am|an|im|in|ob|bei|upon|on) |-(?:upon|on)-| ?[(/]", city)[0]
            for part in {short, *short.split("-")} - {city}:
                if len(part) > 4:
                    self._add_name(Kind.SETTLEMENT, city, "", {}, (lat, lon), part)


def _station_names(name: str) -> set[str]:
    """A station is mapped as "Aachen West", and asked for as "Westbahnhof" or "Bahnhof West"."""
    names = {name, name.replace("-", " ").partition(" ")[2]} - {""}
    with_word = {each for each in names if "bahnhof" in name_key(each)}
    bare = names - with_word
    return {
        name,
        *with_word,
        *(f"{each} Bahnhof" for each in bare),
        *(f"Bahnhof {each}" for each in bare),
    }

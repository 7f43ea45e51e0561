"""A CSV list that the person brings, as spreadsheets really save it."""

import csv
import hashlib
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from muster.discovery.geography import on_earth, zone_at
from muster.discovery.model import Business, Listing, Place, Point, Search
from muster.discovery.screening import LIST_PREFIX
from muster.discovery.sources import Source
from muster.discovery.text import decode_text, one_line, words
from muster.locales import BadInput, message

MAX_LIST_ROWS = 50_000
MAX_LIST_BYTES = 20_000_000
_MAX_TITLE_LINES = 50
# A spreadsheet may save all of its million rows, blank or not.
_MAX_LINES = 1_100_000

# Each column's tag, and its headings as `words` spells them. Of two, the earlier one counts.
_HEADINGS = {
    "name": "businessname firmenname business firma company companyname betrieb geschaeft"
    " unternehmen name bezeichnung anbieter praxis apotheke restaurant",
    "phone": "phone phonenumber telephone telephonenumber telefon telefonnummer telefonnr tel"
    " telnr telno phoneno rufnummer festnetz contactphone",
    "mobile": "mobile mobil handy handynummer mobilnummer mobilephone",
    "opening_hours": "openinghours openingtimes hours oeffnungszeiten oeffnungszeit"
    " offnungszeiten sprechzeiten",
    "lat": "lat latitude breite breitengrad",
    "lon": "lon lng long longitude laenge laengengrad",
    "addr:full": "address adresse anschrift",
    "addr:street": "street strasse",
    "addr:housenumber": "housenumber hausnummer hausnr",
    "addr:postcode": "postcode zip plz postleitzahl",
    "addr:city": "city town ort stadt",
    "cuisine": "cuisine kueche",
}
_EMPTY = frozenset(("", "-", "–", "n/a", "na", "#n/a", "#nv", "null", "none", "nan", "k.a."))
_DEGREES = re.compile(r"[+-]?[0-9]{1,3}(?:\.[0-9]+)?(?:e[+-]?[0-9]{1,2})?", re.IGNORECASE)

Row = dict[str, str]


class BusinessList:
    """Every row counts as the right kind of business. The geocoder finds places and streets."""

    def __init__(self, businesses: Iterable[Business], geocoder: Source) -> None:
        self._businesses = [_with_zone(business) for business in businesses]
        self._geocoder = geocoder

    @property
    def fictional(self) -> bool:
        return False

    def locate(self, text: str, language: str) -> list[Place]:
        return self._geocoder.locate(text, language)

    def businesses(self, place: Place, search: Search, *, accept_stale: bool = False) -> Listing:
        return Listing(list(self._businesses))

    def streets(self, place: Place, radius_m: int) -> list[list[Point]]:
        return self._geocoder.streets(place, radius_m)

    def centre(self) -> Place | None:
        return self._geocoder.centre()


def _with_zone(business: Business) -> Business:
    if business.zone or business.lat is None or business.lon is None:
        return business
    return replace(business, zone=zone_at((business.lat, business.lon)))


def read_list(data: bytes, name: str) -> list[Business]:
    """The rows in file order. `name` is the file's, for messages. Raises `BadInput`.

    An id comes from the row's name and number, so it survives sorting and saving again.
    """
    name = one_line(name)
    if len(data) > MAX_LIST_BYTES:
        raise BadInput(message("lists.too_large", name=name, limit=MAX_LIST_BYTES // 1_000_000))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise BadInput(message("lists.not_csv", name=name))
    rows = list(islice(_rows(decode_text(data), name), MAX_LIST_ROWS + 1))
    if not rows:
        raise BadInput(message("lists.empty", name=name))
    if len(rows) > MAX_LIST_ROWS:
        raise BadInput(message("lists.too_many_rows", name=name, limit=MAX_LIST_ROWS))
    seen: Counter[str] = Counter()
    return [_business(row, line, name, seen) for line, row in rows]


def _rows(text: str, name: str) -> Iterator[tuple[int, Row]]:
    """Each row that says anything, with its line number."""
    if not text.strip():
        return
    if text.count("\n") > _MAX_LINES:
        raise BadInput(message("lists.too_many_rows", name=name, limit=MAX_LIST_ROWS))
    lines = io.StringIO(text).readlines()
    start, delimiter, headings = _find_header(lines, name)
    columns = _columns(headings)
    reader = csv.reader(lines[start + 1 :], delimiter=delimiter, skipinitialspace=True)
    line = start + 2
    try:
        for cells in reader:
            first_line, line = line, start + 2 + reader.line_num
            if not any(cells):
                continue
            # An unclosed quote swallows the rows after it, which would vanish without a word.
            if any(each.count(delimiter) >= len(columns) - 1 for each in _later_lines(cells)):
                raise BadInput(message("lists.broken_quotes", name=name, line=first_line))
            if any(cell.strip() for cell in cells[len(headings) :]):
                raise BadInput(message("lists.extra_cells", name=name, line=first_line))
            row = {tag: _cell(cells[i]) for tag, i in columns.items() if i < len(cells)}
            row = {tag: value for tag, value in row.items() if value}
            if any(map(str.isalnum, "".join(row.values()))) and cells != headings:
                yield first_line, row
    except csv.Error:
        raise BadInput(message("lists.broken_quotes", name=name, line=line)) from None


def _later_lines(cells: list[str]) -> Iterator[str]:
    """The continuation lines of cells, where they hold something like a phone number."""
    lines = (line for cell in cells if "\n" in cell for line in cell.split("\n")[1:])
    return (line for line in lines if re.search(r"[,;\t|] ?[+0(][\d ()/-]{8}", line))


def _find_header(lines: list[str], name: str) -> tuple[int, str, list[str]]:
    filled = (each for each in enumerate(lines) if each[1].strip(' \t\n,;"'))
    for number, line in islice(filled, _MAX_TITLE_LINES):
        for delimiter in ",;\t|":
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            columns = _columns(cells)
            if "name" in columns and ("phone" in columns or "mobile" in columns):
                return number, delimiter, cells
    first = one_line(next((line for line in lines if line.strip()), ""), 80)
    raise BadInput(message("lists.no_header", name=name, first=first))


def _columns(cells: list[str]) -> dict[str, int]:
    headings = ["".join(words(cell.partition("(")[0][:40])) for cell in cells]
    return {
        tag: headings.index(heading)
        for tag, known in _HEADINGS.items()
        for heading in reversed(known.split())
        if heading in headings
    }


def _cell(cell: str) -> str:
    """Without what spreadsheets add to keep a number as text: `'030…` or `="030…"`."""
    cell = cell.replace("\u00a0", " ").strip(" \t\n\0")
    if cell.startswith('="') and cell.endswith('"'):
        cell = cell[2:-1]
    elif re.match(r"'[-+(\d]", cell):
        cell = cell[1:]
    return "" if cell.lower() in _EMPTY else cell


def _business(row: Row, line: int, file: str, seen: Counter[str]) -> Business:
    lat, lon = _position(row, line, file)
    tags = {tag: value for tag, value in row.items() if tag not in ("lat", "lon")}
    name = one_line(row.get("name", ""))
    if not name:
        raise BadInput(message("lists.no_name", name=file, line=line))
    digits = re.sub(r"\D", "", row.get("phone") or row.get("mobile", ""))
    id = hashlib.sha256(f"{name.casefold()}\n{digits}".encode()).hexdigest()[:12]
    seen[id] += 1
    return Business(
        LIST_PREFIX + (id if seen[id] == 1 else f"{id}-{seen[id]}"), name, lat, lon, tags
    )


def _position(row: Row, line: int, file: str) -> Point | tuple[None, None]:
    written = row.get("lat", ""), row.get("lon", "")
    if not any(written):
        return None, None
    lat, lon = (each.replace(",", ".").replace("\u2212", "-").rstrip("° ") for each in written)
    if _DEGREES.fullmatch(lat) and _DEGREES.fullmatch(lon) and on_earth(float(lat), float(lon)):
        return float(lat), float(lon)
    lat, lon = (one_line(each, 40) for each in written)
    raise BadInput(message("lists.bad_position", name=file, line=line, lat=lat, lon=lon))

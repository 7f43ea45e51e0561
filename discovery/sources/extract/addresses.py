"""FindRules what a person typed among an extract's addresses, streets and names."""

import re
import sqlite3
from collections import Counter
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from muster.discovery.geography import clusters, distance_m
from muster.discovery.model import Point
from muster.discovery.text import words

_MAX_WORDS = 20
_MAX_ENTRIES = 20_000
# Two namesakes further apart than this are different places.
_GAP_M = 1200
_TOWN_RADIUS_M = 8000
_SHORT_FORMS = {
    long: short
    for short, longs in {
        "st": "street saint sankt",
        "rd": "road",
        "ave": "avenue av",
        "dr": "drive doktor",
        "ln": "lane",
        "blvd": "boulevard",
        "hwy": "highway",
        "sq": "square",
        "pl": "place",
        "cres": "crescent",
        "ct": "court",
        "n": "north",
        "s": "south",
        "e": "east",
        "w": "west",
    }.items()
    for long in longs.split()
}
_ENDINGS = re.compile(r"(?<=str)asse$|(?<=str)ase$|(?<=pl)atz$")
_UMLAUT = re.compile(r"(?<=[aou])e")
# What people add to an address without moving it.
_ASIDES = frozenset(
    words(
        "deutschland germany österreich austria schweiz switzerland united kingdom states great"
        " britain england wales scotland flat apartment unit suite floor etage stock wohnung links"
        " rechts hinterhaus"
    )
)


class Kind(IntEnum):
    """In the order in which namesakes are preferred."""

    SETTLEMENT = 0
    ADDRESS = 1
    STREET = 2
    LANDMARK = 3


class Entry(NamedTuple):
    """A row of the table `names`."""

    kind: int
    key: str
    number_key: str
    postcode_key: str
    city_key: str
    name: str
    number: str
    postcode: str
    city: str
    state: str
    lat: float
    lon: float

    @property
    def point(self) -> Point:
        return self.lat, self.lon


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for `Jülicher Straße`, `Juelicherstr.` and `julicher strasse`."""
    short = (_ENDINGS.sub("", _SHORT_FORMS.get(word, word)) for word in words(name))
    return _UMLAUT.sub("", "".join(short))


@lru_cache(maxsize=4096)
def number_key(number: str) -> str:
    """For house numbers and postcodes. The dash stays, so that `1-3` is not `13`."""
    return "-".join(filter(None, ("".join(words(part)) for part in number.split("-"))))


class _Query:
    """The words typed, and every run of them that could be a name or a postcode."""

    def __init__(self, text: str) -> None:
        self.words = words(re.sub(r"(?<=[^\W\d]{3})(?=\d)", " ", text))[:_MAX_WORDS]
        count = len(self.words)
        self.runs = [range(i, j) for i in range(count) for j in range(count, i, -1)]
        self.runs.sort(key=len, reverse=True)

    def name(self, run: range) -> str:
        return name_key(" ".join(self.words[run.start : run.stop]))

    def code(self, run: range) -> str:
        return "".join(self.words[run.start : run.stop])


class Gazetteer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def find(self, text: str) -> list[Entry]:
        """One entry for each distinct place that the text may mean."""
        query = _Query(text)
        postcode = next((run for run in query.runs if self._is_postcode(query.code(run))), range(0))
        named = [
            (run, entries)
            for run in query.runs
            if set(run).isdisjoint(postcode) and not query.code(run).isdecimal()
            if (entries := self._where("key", query.name(run)))
        ]
        # In "Markt, Aachen" the street is what is looked for, and the town only narrows it down.
        named.sort(key=lambda each: self._is_town(query.name(each[0])))
        for run, entries in named:
            if postcode and self._is_town(query.name(run)):
                break
            if found := self._narrow(query, run, entries, postcode):
                return found
        return self._area(query, postcode)

    def _narrow(self, query: _Query, run: range, entries: list[Entry], code: range) -> list[Entry]:
        used = {*run, *code}
        town = next(
            (r for r in query.runs if used.isdisjoint(r) and self._is_town(query.name(r))), range(0)
        )
        rest = [index for index in range(len(query.words)) if index not in {*used, *town}]
        # Next to a street in a known town, strange words are a name or a note for the driver.
        is_street = any(entry.kind in (Kind.ADDRESS, Kind.STREET) for entry in entries)
        if not (is_street and (town or code)) and _may_name_another_place(query, rest):
            return []
        if town:
            entries = self._within(entries, "city_key", query.name(town))
        if code:
            entries = self._within(entries, "postcode_key", query.code(code))
        for number in _house_numbers(query, run, rest):
            if houses := [entry for entry in entries if _is_house(entry, number)]:
                exact = [entry for entry in houses if entry.number_key == number]
                return [_middle(group) for group in _apart(exact or houses)]
        best = min((entry.kind for entry in entries), default=Kind.LANDMARK)
        kinds = (Kind.ADDRESS, Kind.STREET) if best == Kind.ADDRESS else (best,)
        groups = _apart([entry for entry in entries if entry.kind in kinds])
        return [_middle(group)._replace(number="") for group in groups]

    def _within(self, entries: list[Entry], column: str, key: str) -> list[Entry]:
        """Those that say they lie there and their untagged neighbours, or else those nearby."""
        if inside := [entry for entry in entries if getattr(entry, column) == key]:
            middle = _middle(inside).point
            untagged = (entry for entry in entries if not getattr(entry, column))
            return inside + [each for each in untagged if distance_m(each.point, middle) < _GAP_M]
        anchors = self._settlements(key) or self._where(column, key, limit=1)
        return [
            entry
            for entry in entries
            if any(distance_m(entry.point, anchor.point) < _TOWN_RADIUS_M for anchor in anchors)
        ]

    def _area(self, query: _Query, code: range) -> list[Entry]:
        """A postcode or a town by itself. With an unknown street, its middle would mislead."""
        rest = [index for index in range(len(query.words)) if index not in code]
        rest = [index for index in rest if query.words[index] not in _ASIDES]
        town = name_key(" ".join(query.words[index] for index in rest))
        if rest and not self._is_town(town):
            return self._district("".join(query.words))
        if code:
            entries = self._where("postcode_key", query.code(code))
            return [_middle(entries)._replace(name="", number="")]
        entries = self._where("city_key", town)
        return [_middle(entries)._replace(name="", number="", postcode="")] if entries else []

    def _district(self, key: str) -> list[Entry]:
        """The first half of a British postcode, such as `NP20`."""
        if not re.fullmatch(r"[a-z]{1,2}[0-9][a-z0-9]?", key):
            return []
        sql = f"SELECT * FROM names WHERE postcode_key GLOB ? LIMIT {_MAX_ENTRIES}"
        entries = [Entry(*row) for row in self._database.execute(sql, (f"{key}???",))]
        if not entries:
            return []
        return [_middle(entries)._replace(name="", number="", postcode=key.upper())]

    def _is_postcode(self, key: str) -> bool:
        return len(key) > 3 and bool(self._where("postcode_key", key, limit=1))

    def _is_town(self, key: str) -> bool:
        return bool(self._where("city_key", key, limit=1) or self._settlements(key))

    def _settlements(self, key: str) -> list[Entry]:
        sql = "SELECT * FROM names WHERE key = ? AND kind = ?"
        return [Entry(*row) for row in self._database.execute(sql, (key, Kind.SETTLEMENT.value))]

    def _where(self, column: str, key: str, limit: int = _MAX_ENTRIES) -> list[Entry]:
        sql = f"SELECT * FROM names WHERE {column} = ? LIMIT ?"
        return [Entry(*row) for row in self._database.execute(sql, (key, limit))] if key else []


def _may_name_another_place(query: _Query, rest: list[int]) -> bool:
    """Whether leftover words may be a town, a street or a postcode that the extract lacks."""
    left = [query.words[index] for index in rest if query.words[index] not in _ASIDES]
    # The first number is the house, which in America may be as long as a postcode.
    codes = [word for word in left if not word.isalpha()][1:]
    return any(len(word) > 3 for word in left if word.isalpha() or word in codes)


def _house_numbers(query: _Query, street: range, rest: list[int]) -> list[str]:
    """Readings of the words after the street, then of those before it, the fullest first."""
    numbers = []
    for start in (street.stop, street.start - 2, street.start - 1):
        if start in rest and query.words[start][0].isdecimal():
            first = query.words[start]
            if start + 1 in rest:
                second = query.words[start + 1]
                numbers.append(f"{first}-{second}" if second.isdecimal() else first + second)
            if start != street.start - 2 or not query.words[start + 1].isdecimal():
                numbers += [first, re.sub(r"\D+$", "", first)]
    return numbers


def _is_house(entry: Entry, number: str) -> bool:
    """Number 43 is also found in `41-45` and in `43a`."""
    if entry.number_key == number:
        return True
    span = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6})|[a-z])", entry.number_key)
    if span is None or not number.isdecimal():
        return False
    return int(number) in range(int(span[1]), int(span[2] or span[1]) + 1, 2)


def _apart(entries: list[Entry]) -> list[list[Entry]]:
    """The distinct places among namesakes, the best mapped first."""
    cells: dict[Point, list[Entry]] = {}
    for entry in entries:
        cells.setdefault((round(entry.lat / 0.003), round(entry.lon / 0.003)), []).append(entry)
    groups = clusters(cells.values(), lambda cell: cell[0].point, _GAP_M)
    return sorted(([e for cell in group for e in cell] for group in groups), key=len, reverse=True)


def _middle(entries: list[Entry]) -> Entry:
    """The entry nearest to the middle, with the town and postcode that most of them have."""
    lat = sum(entry.lat for entry in entries) / len(entries)
    lon = sum(entry.lon for entry in entries) / len(entries)
    nearest = min(entries, key=lambda entry: distance_m(entry.point, (lat, lon)))
    city = commonest([entry.city for entry in entries])
    postcode = nearest.postcode or commonest([entry.postcode for entry in entries])
    return nearest._replace(city=city, postcode=postcode)


def commonest(values: list[str]) -> str:
    counts = Counter(filter(None, values))
    return max(counts, key=counts.__getitem__, default="")

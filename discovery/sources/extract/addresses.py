"""Finding what a person typed among an extract's addresses, streets and names.

Every run of the words is tried as the name, with the rest as house number, town and postcode. The
reading that explains most wins. One that leaves over what may be another town is no reading.
"""

import operator
import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from muster.discovery.geography import distance_m
from muster.discovery.model import Point
from muster.discovery.sources.extract.entries import (
    GAP_M,
    Entry,
    Kind,
    apart,
    entries_where,
    middle,
)
from muster.discovery.sources.extract.spelling import name_key, street_name
from muster.discovery.sources.extract.typed import Typed

_TOWN_RADIUS_M = 8000
# A house that names another town or postcode may still be meant, this near to the one typed.
_NEXT_DOOR_M = 3000
_HOUSE_GAP_M = 200
_CLEARLY_FARTHER_M = 1500
# In house numbers. Two that are further apart are a unit and its house.
_WIDEST_BUILDING = 100
_POSTCODE = re.compile(r"\d{4,5}|[a-z]{1,2}\d[a-z\d]?(?:\d[a-z]{2})?")


class _Area(NamedTuple):
    """A town, a district or a postcode among the words."""

    run: range
    column: str
    key: str
    anchors: list[Point]

    def is_claimed_by(self, entry: Entry) -> bool:
        return bool(getattr(entry, self.column) == self.key)

    def metres_to(self, entry: Entry) -> float:
        if self.is_claimed_by(entry):
            return 0
        return min(distance_m(entry.point, anchor) for anchor in self.anchors)

    def may_hold(self, entry: Entry) -> bool:
        return self.metres_to(entry) < (
            _NEXT_DOOR_M if getattr(entry, self.column) else _TOWN_RADIUS_M
        )


class _Reading(NamedTuple):
    has_house: bool
    explained: int
    is_exact: bool
    places: list[Entry]


class Gazetteer:
    def __init__(self, database: sqlite3.Connection, is_region: Callable[[str], bool]) -> None:
        self._database = database
        self._is_region = is_region

    def find(self, text: str) -> list[Entry]:
        """One entry for each distinct place that the text may mean."""
        for typed in Typed.readings(text):
            areas = list(self._areas(typed))
            readings = list(self._readings(typed, areas))
            best = max(readings, key=lambda reading: reading[:3], default=None)
            has_house = best is not None and best.has_house
            if not has_house and (found := self._area_alone(typed, areas)):
                return found
            if best:
                return best.places
        return []

    def _areas(self, typed: Typed) -> Iterator[_Area]:
        for run in typed.runs:
            code, key = typed.code(run), name_key(typed.text(run))
            if len(code) > 3 and (there := self._where("postcode_key = ?", code, limit=200)):
                yield _Area(run, "postcode_key", code, [middle(there).point])
            elif key and not code.isdecimal():
                towns = self._settlements(key) or self._where("city_key = ?", key, limit=200)
                if anchors := [middle(group).point for group in apart(towns)]:
                    is_part = towns[0].kind == Kind.SETTLEMENT and towns[0].core
                    yield _Area(run, "city_key", towns[0].core if is_part else key, anchors)

    def _readings(self, typed: Typed, areas: list[_Area]) -> Iterator[_Reading]:
        streets: list[set[int]] = []
        for run in typed.runs:
            # "Obere Gasse" is a street, so its "Gasse" is none.
            if typed.code(run).isdecimal() or any(set(run) < street for street in streets):
                continue
            exact, loose = self._named(typed.text(run))
            if any(entry.on_street for entry in exact):
                streets.append(set(run))
            if (exact or loose) and (reading := self._read(typed, run, areas, exact, loose)):
                yield reading

    def _named(self, text: str) -> tuple[list[Entry], list[Entry]]:
        """Those called so, and the streets that are but for a type or a direction left out."""
        key, typed = name_key(text), street_name(text)
        exact, loose = [], []
        for entry in self._where("key = ? OR core = ?", key, typed.core) if typed.core else ():
            mapped = street_name(entry.name)
            if entry.key == key or (entry.on_street and mapped == typed):
                exact.append(entry)
            elif entry.on_street and all(
                not a or not b or a == b for a, b in zip(typed, mapped, strict=True)
            ):
                loose.append(entry)
        return exact, loose

    def _read(
        self, typed: Typed, run: range, areas: list[_Area], exact: list[Entry], loose: list[Entry]
    ) -> _Reading | None:
        free = set(range(len(typed.words))) - set(run)
        # An American house number may be somebody's postcode.
        in_front = (
            {run.start - 1} if run.start == 1 and not _has_number_after(typed, run) else set()
        )
        areas = _disjoint(
            [area for area in areas if area.column == "city_key" or not in_front & {*area.run}],
            free,
        )
        numbers, used = typed.house_numbers(run, free)
        free -= used
        if typed.is_cut_off(run, free):
            return None
        strange = self._strange(typed, free)
        is_street = any(entry.on_street for entry in exact + loose)
        if not self._is_harmless(
            strange, anchored=is_street and bool(areas), numbered=bool(numbers)
        ):
            return None
        # Without its type, "London" would be London Road.
        if not (
            street_name(typed.text(run)).type or (numbers and areas) or _houses(loose, numbers)
        ):
            loose = []
        if numbers and is_street:
            exact = [entry for entry in exact if entry.on_street]
        exact, loose = _within(exact, areas), _within(loose, areas)
        places, has_house = _choose(exact, loose, numbers, areas)
        explained = len(typed.words) - len(free)
        return _Reading(has_house, explained, bool(exact), places) if places else None

    def _strange(self, typed: Typed, free: set[int]) -> list[str]:
        regions = (
            run for run in typed.runs if free >= set(run) and self._is_region(typed.text(run))
        )
        return typed.strange(free.difference(*regions))

    def _is_harmless(self, strange: list[str], *, anchored: bool, numbered: bool) -> bool:
        """Beside a street in a known town, strange words are a name, a district or a note."""
        for word in strange:
            if _POSTCODE.fullmatch(word):
                if not (anchored or word[0].isalpha()) or self._is_far_postcode(word):
                    return False
            elif word[0].isdecimal():
                # The house of some street that the extract lacks.
                if not numbered and re.fullmatch(r"\d+[a-z]?", word):
                    return False
            elif len(word) > 2 and not anchored:
                return False
        return True

    def _is_far_postcode(self, code: str) -> bool:
        has_any = self._where("postcode_key > ''", limit=1)
        return bool(has_any) and not self._where("postcode_key GLOB ?", f"{code[:2]}*", limit=1)

    def _area_alone(self, typed: Typed, areas: list[_Area]) -> list[Entry]:
        """A postcode or a town by itself. With an unknown street, its middle would mislead."""
        free = set(range(len(typed.words)))
        areas = _disjoint(areas, free)
        strange = [
            word for word in self._strange(typed, free) if len(word) > 2 or not word.isalpha()
        ]
        if strange or not areas:
            return self._district(strange[0]) if len(strange) == 1 else []
        if code := next((area for area in areas if area.column == "postcode_key"), None):
            return [middle(self._where("postcode_key = ?", code.key))._replace(name="", number="")]
        # Of "Aachen-Burtscheid", the part that no address names as its town is the smaller.
        area, *others = sorted(
            areas, key=lambda each: len(self._where("city_key = ?", each.key, limit=500))
        )
        if towns := [
            each for each in self._settlements(name_key(typed.text(area.run))) if not each.core
        ]:
            return [middle(group) for group in apart(_within(towns, others))]
        return [
            middle(self._where("city_key = ?", area.key))._replace(name="", number="", postcode="")
        ]

    def _district(self, key: str) -> list[Entry]:
        """The first half of a British postcode, such as `NP20`."""
        if not re.fullmatch(r"[a-z]{1,2}[0-9][a-z0-9]?", key):
            return []
        entries = self._where("postcode_key GLOB ?", f"{key}???")
        return (
            [middle(entries)._replace(name="", number="", postcode=key.upper())] if entries else []
        )

    def _settlements(self, key: str) -> list[Entry]:
        return self._where("key = ? AND kind = ?", key, Kind.SETTLEMENT.value)

    def _where(self, condition: str, *values: object, **limit: int) -> list[Entry]:
        return entries_where(self._database, condition, *values, **limit)


def _has_number_after(typed: Typed, run: range) -> bool:
    return any(
        word[0].isdecimal() and len(word) < 5 for word in typed.words[run.stop : run.stop + 1]
    )


def _disjoint(areas: list[_Area], free: set[int]) -> list[_Area]:
    """Those that fit into the free words, which they are taken out of."""
    taken = []
    for area in areas:
        if free >= set(area.run):
            free -= set(area.run)
            taken.append(area)
    return taken


def _within(entries: list[Entry], areas: list[_Area]) -> list[Entry]:
    """Those that say they lie there, the untagged on the same stretch of street, and those near."""
    if not areas:
        return entries
    found = []
    for group in apart(entries):
        claimed = [area for area in areas if any(map(area.is_claimed_by, group))]
        found += [
            entry
            for entry in group
            if any(area.is_claimed_by(entry) for area in claimed)
            or any(
                not getattr(entry, area.column) and area.metres_to(entry) < 2 * _TOWN_RADIUS_M
                for area in claimed
            )
            or all(area.may_hold(entry) for area in areas)
        ]
    return found


def _choose(
    exact: list[Entry], loose: list[Entry], numbers: list[str], areas: list[_Area]
) -> tuple[list[Entry], bool]:
    """The house if it is sure, the street if there is no such house, and otherwise a choice."""
    likeliest, others = _nearest(exact + loose, areas)
    named_so = set(exact)
    first = [entry for entry in likeliest if entry in named_so] or likeliest
    if houses := _houses(first, numbers):
        return houses, True
    best = min((entry.kind for entry in first), default=Kind.LANDMARK)
    first = [e for e in first if e.kind == best or (best == Kind.ADDRESS and e.on_street)]
    streets = [middle(group)._replace(number="") for group in _distinct(first, GAP_M)]
    houses = _houses(likeliest + others, numbers)
    return houses + streets, bool(houses)


def _nearest(entries: list[Entry], areas: list[_Area]) -> tuple[list[Entry], list[Entry]]:
    """The streets that are about as near to the areas as any, and the rest."""
    if not (areas and entries):
        return entries, []
    groups = [
        (sum(min(map(area.metres_to, group)) for area in areas), group)
        for group in _distinct(entries, GAP_M)
    ]
    limit = min(metres for metres, _ in groups) + _CLEARLY_FARTHER_M
    near = [entry for metres, group in groups if metres <= limit for entry in group]
    return near, [entry for metres, group in groups if metres > limit for entry in group]


def _distinct(entries: list[Entry], gap_m: float) -> list[list[Entry]]:
    """East and West Main Street are two places, even where they meet."""
    by_name = defaultdict(list)
    for entry in entries:
        by_name[street_name(entry.name) if entry.on_street else entry.key].append(entry)
    groups = [group for namesakes in by_name.values() for group in apart(namesakes, gap_m)]
    return sorted(groups, key=len, reverse=True)


def _houses(entries: list[Entry], numbers: list[str]) -> list[Entry]:
    """A house of that very number comes before any that only includes it."""
    for matches, number in product((operator.eq, _includes), numbers):
        if found := [entry for entry in entries if matches(entry.number_key, number)]:
            return [middle(group) for group in _distinct(found, _HOUSE_GAP_M)]
    return []


def _includes(mapped: str, number: str) -> bool:
    """Number 43 is also found in `41-45` and in `43a`, and 4400 in its unit `210-4400`."""
    span = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6})|-?[a-z])", mapped)
    if span is None or not number.isdecimal():
        return False
    first, last = int(span[1]), int(span[2] or span[1])
    if last >= _WIDEST_BUILDING and not 0 <= last - first <= _WIDEST_BUILDING:
        return int(number) == last
    return int(number) in range(first, last + 1, 1 if (last - first) % 2 else 2)

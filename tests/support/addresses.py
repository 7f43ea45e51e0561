"""Real addresses, respelt as people type them, and how many of them an extract finds."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import osmium

from muster.discovery import Extract, distance_m
from muster.locales import BadInput

# Each extract's usual town, its state, and whether the number is written first there.
TOWNS = {
    "aachen": ("Aachen", "NRW", False),
    "garmisch": ("Garmisch-Partenkirchen", "Bayern", False),
    "berlin-miraustr": ("Berlin", "Deutschland", False),
    "newport": ("Newport", "Wales", True),
    "imperial": ("", "California", True),
}
# A college or a block of flats has its address on several buildings.
_RIGHT_WITHIN_M = 250
_SHORT = {
    "straße": "str.",
    "Straße": "Str.",
    "platz": "pl.",
    "Street": "St",
    "Road": "Rd",
    "Avenue": "Ave",
    "Drive": "Dr",
    "Close": "Cl",
    "Crescent": "Cres",
    "Boulevard": "Blvd",
    "Highway": "Hwy",
    "Avenida": "Av.",
    "West ": "W ",
    "East ": "E ",
    "North ": "N ",
    "South ": "S ",
}


@dataclass(frozen=True)
class House:
    street: str
    number: str
    postcode: str
    town: str
    state: str
    number_first: bool
    point: tuple[float, float]

    @property
    def line(self) -> str:
        return (
            f"{self.number} {self.street}" if self.number_first else f"{self.street} {self.number}"
        )

    @property
    def area(self) -> str:
        parts = (self.town, self.postcode) if self.number_first else (self.postcode, self.town)
        return " ".join(parts).strip()


Respelling = Callable[[House], str]


def _with(house: House, pattern: str, replacement: str) -> House:
    return replace(house, street=re.sub(pattern, replacement, house.street))


def _shortened(house: House) -> House:
    return replace(house, street=re.sub("|".join(_SHORT), lambda m: _SHORT[m[0]], house.street))


def _without_umlauts(text: str) -> str:
    return text.translate(str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}))


TUNED_ON: Sequence[Respelling] = (
    lambda h: h.line,
    lambda h: f"{h.line}, {h.area}",
    lambda h: f"{_shortened(h).line}, {h.town}",
    lambda h: _without_umlauts(f"{h.line} {h.town}".lower()),
    lambda h: f"{h.area} {h.line}" if not h.number_first else f"{h.line} {h.postcode}",
    lambda h: f"{h.line}, {h.area}, {h.state}",
    lambda h: f"{h.line}, {h.state}",
    lambda h: f"{h.line} #12, {h.town}" if h.number_first else f"{h.line}, 2. OG links, {h.town}",
    lambda h: f"Flat 2, {h.line}, {h.town}" if h.number_first else f"Zimmer 214, {h.line}",
    lambda h: f"302-{h.line}" if h.number_first else f"{h.line} bei Müller",
    lambda h: f"{h.line}, c/o Smith" if h.number_first else f"{h.line}, {h.town}-Oberdorf",
    lambda h: f"{_with(h, r' (Street|Road|Avenue|Drive|Close|Straße)$', '').line}, {h.town}",
    lambda h: _with(_shortened(h), r"^([NESW]) (.+ .+)", r"\2 \1").line,
    lambda h: f"{_with(h, r'^(North|East|South|West) (?=.+ )', '').line}, {h.town}",
    lambda h: f"{h.line}, {h.area}.".upper(),
    lambda h: f"{h.line}\n{h.area}\n{h.state}",
    lambda h: f"Erika Beispiel, {h.line}, {h.area}",
    lambda h: (
        f"{h.number}, {h.street}, {h.town}" if h.number_first else f"{h.street} Nr. {h.number}"
    ),
    lambda h: f"{h.line} Apt. 4B {h.town}" if h.number_first else f"{h.line} / Whg. 7, {h.town}",
    lambda h: f"{h.line} (side door)" if h.number_first else f"{h.line} (Hinterhaus, 3. Stock)",
    lambda h: f"{h.line} in {h.town}" if h.town else f"{h.line}, USA",
    lambda h: f"{h.street} {h.number}" if h.number_first else f"{h.number} {h.street}",
    lambda h: _with(h, "-", " ").line.replace("straße", " Strasse").replace("'", ""),
    lambda h: f"{h.line}, D-{h.area}" if h.postcode.isdecimal() and not h.number_first else h.line,
    lambda h: f"{_shortened(h).line.replace('. ', '.')},{h.postcode.replace(' ', '')}",
    lambda h: f"{h.line.translate(str.maketrans('äöüáéíó', 'aouaeio'))} - {h.town}",
)
# Written after the rules for reading addresses, and no rule was changed to suit them.
FRESH: Sequence[Respelling] = (
    lambda h: f"{h.town}, {h.line}" if h.town else f"  {h.line} ",
    lambda h: f"{h.line}; {h.area}; Tel. 23125001",
    lambda h: (
        f"Suite 200, {h.line}, {h.area}" if h.number_first else f"{h.line}, App. 12, {h.area}"
    ),
    lambda h: f"{_shortened(h).line}., {h.town}" if h.number_first else f"{h.street}{h.number}",
    lambda h: f"{h.line}, top floor" if h.number_first else f"{h.line} EG rechts",
    lambda h: f"4/{h.line}, {h.town}" if h.number_first else f"{h.line}/3, {h.area}",
    lambda h: f"Example Ltd, {h.line}, {h.town}" if h.town else f"{h.line}, CA, United States",
    lambda h: f"{h.line}, Old Town, {h.town}" if h.number_first else f"{h.line}, {h.area} OT Mitte",
    lambda h: replace(h, number=re.sub(r"(?<=\d)(?=[a-zA-Z])", " ", h.number.swapcase())).line,
    lambda h: f"No. {h.line}" if h.number_first else f"{_with(h, 'straße$', '-Str').line}",
    lambda h: f"{h.line} ({h.town})" if h.town else f"{h.line}, leave at the gate",
    lambda h: f"{h.line}, {h.town}, {h.state} {h.postcode}",
)


@dataclass(frozen=True)
class Score:
    found: int
    by_choice: int
    """Of the found, those that were one of several places offered."""
    missed: list[str]
    wrong: list[str]
    """One place was given, and it is not the house."""

    @property
    def count(self) -> int:
        return self.found + len(self.missed) + len(self.wrong)

    def __str__(self) -> str:
        return (
            f"{self.found} of {self.count} found ({100 * self.found / self.count:.1f}%), "
            f"{self.by_choice} of them in a choice; {len(self.wrong)} wrong without a choice"
        )


def houses(path: Path, town: str, state: str, number_first: bool) -> Iterator[House]:
    """Read from the file itself. One that names no town gets the extract's."""
    objects = osmium.FileProcessor(path, osmium.osm.NODE | osmium.osm.WAY).with_locations()
    for each in objects.with_filter(osmium.filter.KeyFilter("addr:housenumber")):
        tags, nodes = each.tags, [each] if each.is_node() else each.nodes
        points = [(n.location.lat, n.location.lon) for n in nodes if n.location.valid()]
        number = tags["addr:housenumber"]
        if points and "addr:street" in tags and re.fullmatch(r"\d+ ?[a-zA-Z]?|\d+-\d+", number):
            lat, lon = ((min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True))
            where = tags.get("addr:postcode", ""), tags.get("addr:city", town), state
            yield House(tags["addr:street"], number, *where, number_first, (lat, lon))


def score(data: Path, home: Path, respellings: Sequence[Respelling], seed: int, each: int) -> Score:
    """`each` addresses from every extract."""
    chance, tally, missed, wrong = random.Random(seed), Counter[str](), [], []
    for name, custom in TOWNS.items():
        path = data / f"osm/{name}.osm.pbf"
        extract = Extract(path, home)
        for house in chance.sample(list(houses(path, *custom)), each):
            typed = chance.choice(respellings)(house)
            try:
                places = extract.locate(typed, "en")
            except BadInput:
                places = []
            if any(distance_m((p.lat, p.lon), house.point) <= _RIGHT_WITHIN_M for p in places):
                tally.update(found=1, by_choice=len(places) > 1)
            else:
                (wrong if len(places) == 1 else missed).append(typed)
    return Score(tally["found"], tally["by_choice"], missed, wrong)

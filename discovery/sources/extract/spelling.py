"""Keys under which the spellings of a name meet. A change here needs a new `FORMAT` of index."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from muster.discovery.text import words

# Each is a short form, and the other ways to write it.
_TYPES = {
    "st": "street str strasse strase saint sankt",
    "rd": "road",
    "ave": "avenue av avenida avda",
    "dr": "drive drv doktor",
    "ln": "lane",
    "blvd": "boulevard bd boul bvd blv bulevar",
    "hwy": "highway",
    "pkwy": "parkway",
    "sq": "square",
    "pl": "place platz",
    "cres": "crescent cresc cr",
    "ct": "court crt",
    "cl": "close",
    "cir": "circle",
    "ter": "terrace terr tce",
    "gdns": "gardens",
    "gr": "grove gro grv",
    "pde": "parade",
    "trl": "trail",
    "way": "wy",
    "walk": "wlk",
    "weg": "",
    "allee": "",
    "gasse": "",
    "rue": "",
    "chemin": "ch",
    "calle": "",
    "calz": "calzada",
    "via": "",
}
_DIRECTIONS = {
    "n": "north",
    "s": "south",
    "e": "east",
    "w": "west",
    "ne": "northeast",
    "nw": "northwest",
    "se": "southeast",
    "sw": "southwest",
}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_OTHERS = {
    "mt": "mount",
    "ft": "fort",
    "pk": "park",
    "prof": "professor",
    "gen": "general gral",
    "bgm": "buergermeister",
    "von": "v",
    "hauptbahnhof": "hbf",
    "bahnhof": "bf bhf station stn",
    **{
        f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')}": word
        for number, word in enumerate(_ORDINALS.split(), 1)
    },
}
_SHORT_FORMS = {
    long: short
    for short, longs in (_TYPES | _DIRECTIONS | _OTHERS).items()
    for long in longs.split()
}
_TYPES_IN_FRONT = ("ave", "blvd", "pl", "rue", "chemin", "calle", "calz", "via", "allee")
_COMPOUND = re.compile(r"(.{2,}?)(strasse|strase|str|platz|pl|weg|allee|gasse|bahnhof)")
_UMLAUT = re.compile(r"(?<=[aou])e")


class StreetName(NamedTuple):
    """`West Mock Avenue` is `mock`, `ave` and `w`, and so is `Mock Ave W`."""

    core: str
    type: str
    direction: str


@lru_cache(maxsize=4096)
def _short_words(name: str) -> tuple[str, ...]:
    found = words(re.sub(r"(?i)\b(?:railway|rail|train) (?=station|stn)", "", name))
    if found[1:] and found[0] == "the":
        del found[0]
    if found and (compound := _COMPOUND.fullmatch(found[-1])):
        found[-1:] = compound.groups()
    return tuple(_SHORT_FORMS.get(word, word) for word in found)


def _joined(parts: Sequence[str]) -> str:
    return _UMLAUT.sub("", "".join(parts))


def name_key(name: str) -> str:
    """The same for `Jülicher Straße`, `Juelicherstr.` and `julicher strasse`."""
    return _joined(_short_words(name))


@lru_cache(maxsize=4096)
def street_name(name: str) -> StreetName:
    parts, kind, direction = list(_short_words(name)), "", ""
    # In `West Street` and `Avenue E` the direction is the name.
    if len(parts) > 2 or (len(parts) == 2 and _TYPES.keys().isdisjoint(parts)):
        if parts[0] in _DIRECTIONS:
            direction = parts.pop(0)
        elif parts[-1] in _DIRECTIONS:
            direction = parts.pop()
    if parts[1:] and parts[-1] in _TYPES:
        kind = parts.pop()
    elif parts[1:] and parts[0] in _TYPES_IN_FRONT:
        kind = parts.pop(0)
    return StreetName(_joined(parts), kind, direction)


def is_part_of_street_names(word: str) -> bool:
    short = _SHORT_FORMS.get(word, word)
    return short in _TYPES or short in _DIRECTIONS


def listed_numbers(written: str) -> list[str]:
    """The houses in a tag such as `12;14`, `12+14` or `12a & b`."""
    numbers: list[str] = []
    for part in map(str.strip, re.split(r"[;,+&]| (?:und|and|u\.) ", written)):
        is_letter = numbers and len(part) == 1 and part.isalpha()
        numbers.append(re.sub(r"\D*$", "", numbers[-1]) + part if is_letter else part)
    return numbers


@lru_cache(maxsize=4096)
def number_key(number: str) -> str:
    """For house numbers and postcodes. The dash stays, so that `1-3` is not `13`."""
    return "-".join(filter(None, ("".join(words(part)) for part in re.split("[-–/]", number))))

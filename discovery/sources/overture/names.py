"""Whether two names are those of one business."""

from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from muster.discovery.text import words

NEAR_M = 75
FARTHEST_M = 150
"""For a name that is the very same, since a large building's middle is far from its door."""

_ALIKE = 0.85
_FILLERS = frozenset(
    words(
        "the and of at a und der die das zum zur am im an la le el il co inc llc ltd gmbh kg ohg"
        " gbr ug ag pc plc pllc dr med dent vet prof dipl md dds dmd"
    )
)
# Words that tell a trade, and so do not tell one business from its neighbour.
_COMMON = frozenset(
    words(
        "restaurant ristorante restaurante gaststätte gasthaus gasthof cafe caffe coffee bar pub"
        " grill grille kitchen bistro lounge tavern house haus imbiss pizza pizzeria burger sushi"
        " deli bakery bäckerei market food foods cuisine express carryout thai indian chinese"
        " italian mexican asian asia china döner kebab hotel inn apotheke pharmacy chemist praxis"
        " arztpraxis gemeinschaftspraxis zahnarzt zahnarztpraxis zahnärztin dental dentist"
        " dentistry surgery clinic klinik medical health center centre zentrum family"
        " physiotherapie physiotherapy auto autohaus kfz car motors garage repair service"
        " services werkstatt salon hair friseur studio shop store"
    )
)


class Likeness(IntEnum):
    NONE = 0
    DOUBTFUL = 1
    """Too alike to be rung as another business, and too unlike to lend its number."""
    CLOSE = 2
    SAME = 3


class Name(NamedTuple):
    joined: str
    words: frozenset[str]
    telling: frozenset[str]
    telling_joined: str
    starts: frozenset[str]
    """Beginnings of words, one of which any name that is alike shares."""


@lru_cache(maxsize=16_384)
def name_of(text: str) -> Name:
    every = words(text)
    parts = [word for word in every if word not in _FILLERS] or every
    telling = [word for word in parts if word not in _COMMON]
    starts = frozenset(word[:3] for word in ("".join(parts), *telling))
    return Name("".join(parts), frozenset(parts), frozenset(telling), "".join(telling), starts)


def likeness(a: Name, b: Name) -> Likeness:
    if a.joined == b.joined or a.words == b.words:
        return Likeness.SAME if a.joined else Likeness.NONE
    if not (a.telling and b.telling):
        return Likeness.DOUBTFUL if a.words <= b.words or b.words <= a.words else Likeness.NONE
    short, long = (a, b) if len(a.joined) <= len(b.joined) else (b, a)
    if short.words <= long.words and len(short.telling_joined) > 2:
        return Likeness.CLOSE
    if _is_respelt(short, long):
        return Likeness.CLOSE
    # "Joe's Pizza" beside "Joe's Grill", or one dentist's name beside that of the joint practice.
    related = not a.telling.isdisjoint(b.telling) or short.joined in long.joined
    return Likeness.DOUBTFUL if related else Likeness.NONE


def _is_respelt(short: Name, long: Name) -> bool:
    """A letter more or less, in a name too long to be another: Meier is not Maier."""
    if short.joined[:2] != long.joined[:2] or len(short.joined) < 0.74 * len(long.joined):
        return False
    if [x for x in short.joined if x.isdigit()] != [x for x in long.joined if x.isdigit()]:
        return False
    return _ratio(short.joined, long.joined) >= _ALIKE and (
        _ratio(short.telling_joined, long.telling_joined) >= _ALIKE
    )


def _ratio(a: str, b: str) -> float:
    return SequenceMatcher(None, a, b).ratio()

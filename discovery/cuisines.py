"""Which cuisines the words of an order or of a listing stand for. `cuisines.toml` has the words."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from enum import IntEnum
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path

from muster.discovery.text import words

_ENDING = re.compile(r"(?:(?<=isch)e[nmr]?|(?<=\w{4})(?:en|es|e|n))?(?:(?<=\w{3})s)?$")
_LONGEST_PHRASE = 3
# Shorter words turn up inside others by chance, and are one slip of the finger from too many.
_SHORTEST_PART, _SHORTEST_MISSPELT = 4, 4
_ALIKE = 0.83

Term = tuple[str, ...]
"""The stems of a word or a phrase."""


class Clarity(IntEnum):
    """How surely a word stands for a cuisine."""

    HINT = 1
    DISH = 2
    NAME = 3


@dataclass(frozen=True)
class Cuisine:
    names: str = ""
    dishes: str = ""
    hints: str = ""
    also_at: str = ""
    decides: bool = False
    broad: bool = False
    diet: bool = False


@dataclass(frozen=True)
class Vocabulary:
    cuisines: Mapping[str, Cuisine]
    terms: Mapping[Term, Mapping[str, Clarity]]
    fillers: frozenset[str]
    without: frozenset[str]


@cache
def vocabulary() -> Vocabulary:
    written = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    cuisines = {id: Cuisine(**entry) for id, entry in written["cuisines"].items()}
    terms: dict[Term, dict[str, Clarity]] = defaultdict(dict)
    for id, cuisine in cuisines.items():
        for clarity, phrases in (
            (Clarity.NAME, f"{id} {cuisine.names}"),
            (Clarity.DISH, cuisine.dishes),
            (Clarity.HINT, cuisine.hints),
        ):
            for phrase in phrases.split():
                terms[stems(phrase)][id] = clarity
    fillers, without = (frozenset(stems(written[key])) for key in ("fillers", "without"))
    return Vocabulary(cuisines, dict(terms), fillers, without)


def stems(text: str) -> Term:
    return tuple(_ENDING.sub("", word, count=1) for word in words(text))


def ordered_cuisines(line: str) -> dict[str, Clarity]:
    """What one line of an order asks for. It may be misspelt."""
    wanted = takewhile(lambda stem: stem not in vocabulary().without, stems(line))
    found = _cuisines_in(tuple(map(_respelt, wanted)))
    known, decisive = vocabulary().cuisines, _decisive(found)
    return {id: found[id] for id in found if not decisive or id in decisive or known[id].diet}


@lru_cache(maxsize=65_536)
def served_cuisines(name: str, cuisine_tag: str) -> tuple[str, ...]:
    """The tag first. Beside one, a name adds only what `decides`: "Taste of Asia" may be Indian."""
    tagged = [id for value in re.split("[;,]", cuisine_tag) for id in _cuisines_in(stems(value))]
    named = _cuisines_in(stems(name))
    added = _decisive(named) if tagged else [id for id in named if named[id] > Clarity.HINT]
    return tuple(dict.fromkeys([*tagged, *added]))


def _decisive(found: Mapping[str, Clarity]) -> list[str]:
    known = vocabulary().cuisines
    return [id for id in found if known[id].decides and found[id] is Clarity.NAME]


def _cuisines_in(text: Term) -> dict[str, Clarity]:
    found: dict[str, Clarity] = {}
    for term in _terms_in(text):
        for id, clarity in vocabulary().terms[term].items():
            found[id] = max(clarity, found.get(id, clarity))
    return found


def _terms_in(text: Term) -> Iterator[Term]:
    """The longest phrase wins, so that a Turkish pizza is no pizza."""
    terms = vocabulary().terms
    while text:
        phrases = (text[:length] for length in range(_LONGEST_PHRASE, 0, -1))
        phrase = next((each for each in phrases if each in terms), None)
        if term := phrase or _part_of(text[0]):
            yield term
        text = text[len(phrase) if phrase else 1 :]


@lru_cache(maxsize=65_536)
def _part_of(compound: str) -> Term | None:
    """Its end says what it is (Salamipizza), or failing that its beginning (Gyrosteller)."""
    cuts = range(_SHORTEST_PART - 1, len(compound) - _SHORTEST_PART + 1)
    ends = [compound[cut:] for cut in cuts]
    beginnings = [compound[:-cut] for cut in cuts]
    return next(((part,) for part in ends + beginnings if (part,) in vocabulary().terms), None)


def _respelt(stem: str) -> str:
    known = _known_stems()
    if stem in known or len(stem) < _SHORTEST_MISSPELT or _part_of(stem):
        return stem
    # People seldom get the first letter wrong.
    alike = sorted(each for each in known if each[0] == stem[0])
    shuffled = [each for each in alike if sorted(each) == sorted(stem)]
    return next(iter(get_close_matches(stem, alike, 1, _ALIKE) or shuffled), stem)


@cache
def _known_stems() -> frozenset[str]:
    return vocabulary().fillers.union(*vocabulary().terms)

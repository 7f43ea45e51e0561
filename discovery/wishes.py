"""How well a business suits a request: by what it serves, what it offers and who starred it."""

from functools import lru_cache
from typing import NamedTuple

from muster.discovery.categories import values
from muster.discovery.cuisines import (
    Clarity,
    ordered_cuisines,
    served_cuisines,
    stems,
    vocabulary,
)
from muster.discovery.model import Business, Origin, Relevance, Search
from muster.discovery.tags import offers
from muster.discovery.text import words

_SERVES_IT, _PROBABLY_SERVES_IT = 2, 1
_ORDERED, _WISHED = 3, 1
"""Whoever probably has what is ordered comes before one who only meets a wish."""
_EATERIES = frozenset({"restaurant", "fast_food", "cafe", "pub", "food_court"})
_SHORTEST_WORD = 4


class _Want(NamedTuple):
    """One line of an order, or one wish."""

    weight: int
    cuisines: tuple[str, ...]
    also_at: tuple[str, ...]
    unknown_words: tuple[str, ...]
    """Where no cuisine is known, a listing may still hold the very word."""


def relevance(business: Business, search: Search) -> tuple[int, Relevance]:
    """The score by which it is ordered, and the reasons for it."""
    tags = business.tags
    score, cuisine, word = 0, "", ""
    if search.order or search.wishes:
        wants = _wants(search.order, search.wishes)
        diets = frozenset([id for id, tag in _diet_tags(wants) if offers(tags, tag)])
        score, cuisine, word = _best_match(wants, business.name, tags.get("cuisine", ""), diets)
    favourite = business.id in search.favourites
    service = next((each for each in search.services if offers(tags, each)), "")
    trusted = favourite or not search.order or _is_taken_on_trust(business, search)
    plausible = trusted or bool(word or (cuisine and not _is_only_a_diet(cuisine, search)))
    return score, Relevance(favourite, cuisine, word, service, plausible)


def _is_taken_on_trust(business: Business, search: Search) -> bool:
    """The person chose it, or it is no eatery, and cuisines say nothing about a florist."""
    chosen = bool(search.name) or business.origin in (Origin.LIST, Origin.OWN)
    return chosen or _EATERIES.isdisjoint(values(business.tags, "amenity"))


def _is_only_a_diet(cuisine: str, search: Search) -> bool:
    """A sushi bar with vegan dishes has no vegan pizza."""
    asked = {id for want in _wants(search.order, ()) for id in want.cuisines}
    return cuisine in _diets() and not asked.issubset(_diets())


@lru_cache(maxsize=1)
def _diets() -> tuple[str, ...]:
    return tuple(id for id, cuisine in vocabulary().cuisines.items() if cuisine.diet)


@lru_cache(maxsize=256)
def _diet_tags(wants: tuple[_Want, ...]) -> tuple[tuple[str, str], ...]:
    """Only those asked for, which is mostly none, are looked up in each listing."""
    asked = {id for want in wants for id in (*want.cuisines, *want.also_at)}
    return tuple((id, f"diet:{id}") for id in _diets() if id in asked)


@lru_cache(maxsize=256)
def _wants(order: tuple[str, ...], wishes: tuple[str, ...]) -> tuple[_Want, ...]:
    return (*_read(order, _ORDERED), *_read(wishes, _WISHED))


def _read(lines: tuple[str, ...], weight: int) -> list[_Want]:
    """The salad beside a pizza asks for no salad bar."""
    known, fillers = vocabulary().cuisines, vocabulary().fillers
    found = list(map(ordered_cuisines, lines))
    clear = any(
        clarity > Clarity.HINT and id not in _diets()
        for each in found
        for id, clarity in each.items()
    )
    wants = []
    for line, each in zip(lines, found, strict=True):
        meant = [id for id in each if each[id] > Clarity.HINT or not clear]
        dishes = tuple(id for id in meant if id not in _diets())
        also_at = tuple(other for id in dishes for other in known[id].also_at.split())
        unknown = tuple(
            word
            for word in ([] if clear else line.split())
            if len(word) >= _SHORTEST_WORD and fillers.isdisjoint(stems(word))
        )
        wants.append(_Want(weight, dishes, also_at, unknown))
        for diet in (id for id in meant if id in _diets()):
            wants.append(_Want(_WISHED, (diet,), tuple(known[diet].also_at.split()), ()))
    return wants


@lru_cache(maxsize=65_536)
def _best_match(
    wants: tuple[_Want, ...], name: str, cuisine_tag: str, diets: frozenset[str]
) -> tuple[int, str, str]:
    """The score, and the cuisine or word that added most to it.

    Each want counts once, so that a name full of pizza does not beat a nearer pizzeria.
    """
    served = diets.union(served_cuisines(name, cuisine_tag))
    matches = [_match(want, served, f"{name} {cuisine_tag}") for want in wants]
    _, cuisine, word = max(matches, key=lambda match: match[0])
    return sum(match[0] for match in matches), cuisine, word


def _match(want: _Want, served: frozenset[str], listing: str) -> tuple[int, str, str]:
    known = vocabulary().cuisines
    narrowed = {id for id in served if known[id].broad and served & set(known[id].also_at.split())}
    also_at = tuple(id for id in want.also_at if id not in narrowed)
    for points, cuisines in ((_SERVES_IT, want.cuisines), (_PROBABLY_SERVES_IT, also_at)):
        if cuisine := next((each for each in cuisines if each in served), None):
            return points * want.weight, cuisine, ""
    for word in want.unknown_words:
        if "".join(words(word)).isalpha() and set(stems(word)) <= set(stems(listing)):
            return _PROBABLY_SERVES_IT * want.weight, "", word.strip(",.;:()")
    return 0, "", ""

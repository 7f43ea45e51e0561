"""How well a business meets a craving, in German or English words."""

import re
from functools import lru_cache

from muster.discovery.model import Business, Search
from muster.discovery.text import words

_FAVOURITE, _SERVES_IT, _PROBABLY_SERVES_IT = 1000, 2, 1

# A cuisine as OpenStreetMap names it, and other words for it, as `words` spells them.
_NAMES = {
    "african": "afrikanisch",
    "american": "amerikanisch",
    "arab": "arabisch arabic",
    "asian": "asiatisch asia",
    "barbecue": "bbq grill",
    "breakfast": "fruehstueck",
    "burger": "hamburger cheeseburger",
    "cake": "kuchen torte",
    "chicken": "haehnchen huhn hendl",
    "chinese": "chinesisch china",
    "fish": "fisch seafood",
    "french": "franzoesisch",
    "german": "deutsch gutbuergerlich",
    "greek": "griechisch grieche",
    "indian": "indisch inder",
    "italian": "italienisch italiener",
    "japanese": "japanisch japaner",
    "kebab": "doener doner kebap dueruem",
    "korean": "koreanisch",
    "lebanese": "libanesisch",
    "mexican": "mexikanisch",
    "noodle": "nudel",
    "pizza": "pizzen pizzeria margherita calzone",
    "salad": "salat",
    "sausage": "wurst currywurst bratwurst",
    "soup": "suppe",
    "spanish": "spanisch",
    "thai": "thailaendisch",
    "turkish": "tuerkisch",
    "vegetarian": "vegetarisch veggie",
    "vietnamese": "vietnamesisch",
}
# A cuisine, and the dishes that can be expected of it.
_DISHES = {
    "american": "burger steak",
    "asian": "sushi noodle ramen curry wok chinese thai vietnamese japanese korean",
    "chinese": "noodle wok dumpling",
    "german": "schnitzel sausage braten",
    "greek": "gyros souvlaki",
    "indian": "curry tikka masala biryani",
    "italian": "pizza pasta spaghetti lasagne risotto",
    "japanese": "sushi ramen",
    "lebanese": "falafel hummus shawarma",
    "mexican": "taco burrito",
    "regional": "schnitzel braten",
    "spanish": "tapas paella",
    "thai": "curry",
    "turkish": "kebab lahmacun pide",
    "vietnamese": "pho",
}
_FILLERS = frozenset(
    words(
        "and the with without for some food large und mit ohne der die das ein eine zum zur essen"
    )
)
_ENDING = re.compile(r"(?<=isch)e[nmrs]?$|(?<=\w{4})(?:s|n|e|en)$")
_DIETS = ("vegan", "vegetarian", "halal", "kosher")


def _stem(word: str) -> str:
    return _ENDING.sub("", word)


_MEANINGS = {_stem(name): _stem(key) for key, names in _NAMES.items() for name in names.split()}


@lru_cache(maxsize=65_536)
def _concepts(text: str) -> frozenset[str]:
    stems = (_stem(w) for w in words(text) if len(w) > 2 and w.isalpha() and w not in _FILLERS)
    return frozenset(_MEANINGS.get(stem, stem) for stem in stems)


@lru_cache(maxsize=4096)
def _dishes(cuisines: str) -> frozenset[str]:
    served = _concepts(cuisines)
    return _concepts(" ".join(dishes for key, dishes in _DISHES.items() if _stem(key) in served))


def wish_score(business: Business, search: Search, *, only_favourites: bool = False) -> int:
    score = _FAVOURITE if business.id in search.favourites else 0
    if only_favourites or not search.wishes:
        return score
    offer = business.tags.get("cuisine", "")
    for diet in _diets(search.wishes):
        if business.tags.get(f"diet:{diet}") in ("yes", "only"):
            offer += f";{diet}"
    return score + _score(search.wishes, business.name, offer)


@lru_cache(maxsize=65_536)
def _score(wishes: tuple[str, ...], name: str, cuisines: str) -> int:
    """Each wish counts once, so that a name full of pizza does not beat a nearer pizzeria."""
    served, likely = _concepts(cuisines) | _concepts(name), _dishes(cuisines)
    return sum(
        _SERVES_IT if wanted & served else _PROBABLY_SERVES_IT if wanted & likely else 0
        for wanted in map(_concepts, wishes)
    )


@lru_cache(maxsize=256)
def _diets(wishes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(diet for diet in _DIETS if _stem(diet) in _concepts(" ".join(wishes)))

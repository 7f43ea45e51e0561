"""Distances as people type them."""

import re

METRES_PER_MILE = 1609.344
METRES_PER_FOOT = 0.3048

_METRES = {
    name: metres
    for metres, names in (
        (1000, "km kms kilometer kilometers kilometre kilometres"),
        (1, "m meter meters metre metres"),
        (METRES_PER_MILE, "mi mile miles meile meilen"),
        (METRES_PER_FOOT, "ft foot feet"),
        (3 * METRES_PER_FOOT, "yd yds yard yards"),
    )
    for name in names.split()
}
# Three digits after a point or comma are left out: `1,500` is a fraction only in German.
_DISTANCE = re.compile(
    r"""(?: (?P<number>[0-9]{1,5}(?:[.,][0-9]{1,2})?|[.,][0-9]{1,2})
          | (?:(?P<whole>[0-9]{1,2})\ )? (?P<above>[1-9])/(?P<below>[1-9]) )
        \ ?(?P<unit>[a-z]*)\.?""",
    re.VERBOSE,
)
_FRACTIONS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4"})


def uses_miles(country: str | None) -> bool:
    """Whether distances are shown in miles and feet there."""
    return country == "US"


def parse_distance(text: str) -> float | None:
    """Kilometres from `3`, `2,5 km`, `800 m`, `3 mi` or `1/2 mile`. Anything else gives None."""
    match = _DISTANCE.fullmatch(" ".join(text.translate(_FRACTIONS).lower().split()))
    if match is None or (unit := match["unit"] or "km") not in _METRES:
        return None
    if match["number"]:
        amount = float(match["number"].replace(",", "."))
    else:
        amount = int(match["whole"] or 0) + int(match["above"]) / int(match["below"])
    return round(amount * _METRES[unit] / 1000, 2)

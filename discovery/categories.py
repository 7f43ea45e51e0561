"""Whether a listing is what a search asks for: by its kind, or by its name."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from functools import cache, lru_cache
from pathlib import Path

from muster.discovery.model import Category, Search
from muster.discovery.text import words

BUSINESS_KEYS = (
    "amenity",
    "club",
    "craft",
    "healthcare",
    "leisure",
    "office",
    "shop",
    "social_facility",
    "tourism",
)
NAME_KEYS = ("name", "brand", "operator", "alt_name", "official_name", "short_name")
SPECIALITY = "healthcare:speciality"

_ALSO_MAPPED_AS: dict[Category, Category] = {
    ("amenity", "pharmacy"): ("shop", "chemist", "dispensing", "yes"),
}
# OpenStreetMap's lifecycle words, as in `disused=yes` and `was:amenity=pub`.
_NOT_THERE = (
    *("disused", "abandoned", "demolished", "closed", "razed", "removed", "destroyed"),
    *("was", "vacant", "proposed", "planned"),
)
_NOT_THERE_KEYS = frozenset(_NOT_THERE)
_NOT_PUBLIC = ("private", "no", "military", "employees", "staff")
_CLOSED = r"""
    (?:(?:permanently|temporarily|now|dauerhaft|endgültig|vorübergehend|leider|jetzt)\ )?
    (?:closed|geschlossen)
    (?:\ (?:down|permanently|temporarily|for\ good|(?:since\ |seit\ |in\ )?[\d./]{4,10}))?"""
_MARK = r"(?:[][()*!,:;|/–—] | (?<!\w)- | -(?!\w))"
# The word must stand apart: "Closed Loop Cycles" and "Never Closed" are open.
_CLOSED_IN_NAME = re.compile(
    rf"""{_MARK}\ ?{_CLOSED}\ ?(?:{_MARK}|\.?$) | ^{_CLOSED}\ ?{_MARK}
       | (?-i:[a-z]\ (?:CLOSED|GESCHLOSSEN)$)
       | \b(?:permanently\ closed|dauerhaft\ geschlossen)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_FAMILY_DOCTOR = "general"


def parse_category(text: str) -> Category:
    """Read `shop=bicycle` or `amenity=doctors+healthcare:speciality=urology`, or `ValueError`."""
    tags = [[part.strip() for part in tag.split("=")] for tag in text.split("+")]
    if not all(len(tag) == 2 and all(tag) for tag in tags):
        raise ValueError(text)
    return tuple(part for tag in tags for part in tag)


def category_tags(category: Category) -> dict[str, str]:
    return dict(zip(category[::2], category[1::2], strict=True))


def with_equivalents(categories: Iterable[Category]) -> list[Category]:
    found = list(map(tuple, categories))
    return found + [_ALSO_MAPPED_AS[each] for each in found if each in _ALSO_MAPPED_AS]


def is_sought(tags: Mapping[str, str], search: Search) -> bool:
    if not search.name:
        return in_categories(tags, search.categories)
    if not any(is_named(tags[key], search.name) for key in NAME_KEYS if key in tags):
        return False
    return in_categories(tags, search.categories) if search.categories else _is_in_business(tags)


def is_named(name: str, sought: str) -> bool:
    """Every word sought is in the name: `apotheke baeren` finds the Bärenapotheke."""
    run_together, parts = "".join(words(name)), words(sought)
    return bool(parts) and all(part in run_together for part in parts)


def searchable_names(tags: Mapping[str, str]) -> str:
    """For an index to sieve by: it holds every word for which `is_named` can be true."""
    return " ".join("".join(words(tags[key])) for key in NAME_KEYS if key in tags)


def in_categories(tags: Mapping[str, str], categories: Iterable[Category]) -> bool:
    """Whether it is one of these today. A pub in a `disused:amenity=bank` still is a pub."""
    is_one = any(_is_one(tags, each) for each in with_equivalents(categories))
    return is_one and _is_in_business(tags)


def _is_one(tags: Mapping[str, str], category: Category) -> bool:
    for index in range(0, len(category), 2):
        key, value = category[index], category[index + 1]
        if key == SPECIALITY:
            if not _has_speciality(tags, _plain(value)):
                return False
        elif value not in values(tags, key) or any(
            tags[former] in (value, "yes") for former in _former_keys(key).intersection(tags)
        ):
            return False
    return True


@lru_cache(maxsize=256)
def _former_keys(key: str) -> frozenset[str]:
    return frozenset(f"{state}:{key}" for state in _NOT_THERE)


def _has_speciality(tags: Mapping[str, str], speciality: str) -> bool:
    """Many practices have no such tag, or `general` for want of a better, and a name that tells."""
    tagged = set(map(_plain, re.split("[;,]", tags.get(SPECIALITY, "")))) - {""}
    if tagged and _FAMILY_DOCTOR not in tagged:
        return speciality in tagged
    name = _plain(tags.get("name", ""))
    told = {each for each, sign in _speciality_signs().items() if re.search(sign, name)}
    if speciality == _FAMILY_DOCTOR:
        # A practice that names no speciality is most often a family doctor's.
        return not told or _FAMILY_DOCTOR in told
    return speciality in tagged | told


@cache
def _speciality_signs() -> dict[str, str]:
    written = tomllib.loads(Path(__file__).with_name("specialities.toml").read_text("utf-8"))
    return {**written["in_name"], "": written["other"]}


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """The same for British, American and German spellings with `ae`."""
    return " ".join(words(text)).replace("ae", "e")


def is_named_closed(name: str) -> bool:
    """Those who cannot delete a listing write into its name that the business is gone."""
    return bool(_CLOSED_IN_NAME.search(name))


def _is_in_business(tags: Mapping[str, str]) -> bool:
    """Neither gone, nor still to come, nor closed to the public."""
    if any(tags[state] == "yes" for state in _NOT_THERE_KEYS.intersection(tags)):
        return False
    if ("end_date" in tags or "opening_date" in tags) and not _is_within_its_dates(tags):
        return False
    return not (
        tags.get("access") in _NOT_PUBLIC
        or tags.get("shop") == "vacant"
        or tags.get("construction") == "yes"
        or tags.get("operational_status") in ("closed", "non_operational")
        or is_named_closed(tags.get("name", ""))
    )


def _is_within_its_dates(tags: Mapping[str, str]) -> bool:
    """A date may be a year or a month alone, and then counts from when that is over."""
    today = datetime.now(UTC).date().isoformat()
    ends, opens = (
        re.match(r"[\d-]{4,10}|", tags.get(key, "")) for key in ("end_date", "opening_date")
    )
    is_over = ends and ends[0] < today[: len(ends[0])]
    return not (is_over or (opens and opens[0] > today))


def values(tags: Mapping[str, str], key: str) -> list[str]:
    return [value.strip() for value in tags[key].split(";")] if key in tags else []

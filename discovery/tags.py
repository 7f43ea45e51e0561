"""What OpenStreetMap's tags say about a business."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from string import ascii_lowercase, ascii_uppercase

from muster.discovery.categories import is_sought
from muster.discovery.geography import distance_m
from muster.discovery.model import Business, Origin, Place, Point, Search
from muster.discovery.text import one_line

PHONE_KEYS = ("phone", "contact:phone", "mobile", "contact:mobile", "phone:mobile")
FAX_KEYS = ("fax", "contact:fax")
_WEBSITE_KEYS = ("website", "contact:website", "url")
_WEBSITE = re.compile(
    r"(https?://)?((?:[\w-]+\.)+[^\W\d_][\w-]+(?::\d+)?(?:[/?#][^\s<>\"\\]*)?)", re.IGNORECASE
)
_LONGEST_URL = 500


def business_from(id: str, point: Point, tags: Mapping[str, str], zone: str | None) -> Business:
    names = (tags.get("name"), tags.get("brand"), tags.get("operator"))
    name = next(filter(None, (one_line(each) for each in names if each)), None)
    return Business(id, name or _address(tags) or id, *point, tags, zone)


def is_wanted(point: Point, tags: Mapping[str, str], place: Place, search: Search) -> bool:
    return is_sought(tags, search) and distance_m((place.lat, place.lon), point) <= search.radius_m


def phone_keys(tags: Mapping[str, str]) -> list[str]:
    """The keys under which the listing has numbers, the usual ones first."""
    usual = [key for key in PHONE_KEYS if key in tags]
    country_keys = _country_keys()
    return (
        usual if country_keys.isdisjoint(tags) else usual + sorted(country_keys.intersection(tags))
    )


@cache
def _country_keys() -> frozenset[str]:
    """Near a border, a business may list a number for each country: `phone:DE`, `phone:NL`."""
    codes = [
        a + b for letters in (ascii_uppercase, ascii_lowercase) for a in letters for b in letters
    ]
    return frozenset(f"{key}:{code}" for key in PHONE_KEYS for code in codes)


def with_number(business: Business, number: str, origin: Origin) -> Business:
    """The number replaces all listed ones, so that a wrong one is never the fallback."""
    listed = phone_keys(business.tags)
    tags = {key: value for key, value in business.tags.items() if key not in listed}
    return replace(business, tags={**tags, "phone": number}, number_from=origin)


def website_of(business: Business) -> str | None:
    """Always a plain web address, since anyone can write `javascript:` into a tag."""
    for key in _WEBSITE_KEYS:
        written = business.tags.get(key, "").partition(";")[0].strip()
        fit = len(written) <= _LONGEST_URL and written.isprintable()
        if fit and (match := _WEBSITE.fullmatch(written)):
            return (match[1] or "https://").lower() + match[2]
    return None


def offers(tags: Mapping[str, str], service: str) -> bool:
    """Whether the listing says so. `delivery` may also hold the hours at which it does."""
    return tags.get(service, "no").lower() not in ("no", "unknown", "")


def refuses(tags: Mapping[str, str], service: str) -> bool:
    """Only a plain no counts: most listings say nothing, and then it is worth asking."""
    if service == "reservation" and tags.get("takeaway") == "only":
        return True
    return tags.get(service) == "no"


def address_of(business: Business) -> str:
    """The address on one line, as far as it is known. It may be empty."""
    return _address(business.tags)


def _address(tags: Mapping[str, str]) -> str:
    street = tags.get("addr:street") or tags.get("addr:place")
    if not street:
        return one_line(tags.get("addr:full", ""))
    number, postcode, city = (
        tags.get(f"addr:{part}", "") for part in ("housenumber", "postcode", "city")
    )
    return format_address(street, number, postcode, city, _writes_number_first(tags))


def _writes_number_first(tags: Mapping[str, str]) -> bool:
    if country := tags.get("addr:country"):
        return number_comes_first(country)
    # A business does not know its country, but an English street name gives the custom away.
    english = ("Road", "Street", "Avenue", "Way", "Lane", "Drive", "Boulevard", "Square", "Close")
    postcode = tags.get("addr:postcode", "")
    return postcode[:1].isalpha() or tags.get("addr:street", "").endswith(english)


def number_comes_first(country: str | None) -> bool:
    return country in ("AU", "CA", "GB", "IE", "NZ", "US")


def format_address(street: str, number: str, postcode: str, city: str, number_first: bool) -> str:
    if number_first:
        lines = (f"{number} {street}", f"{city} {postcode}")
    else:
        lines = (f"{street} {number}", f"{postcode} {city}")
    return one_line(", ".join(filter(None, map(str.strip, lines))))

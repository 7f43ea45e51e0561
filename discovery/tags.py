"""What OpenStreetMap's tags say about a business."""

from collections.abc import Iterable, Mapping

from muster.discovery.geography import distance_m
from muster.discovery.model import Business, Category, Place, Point, Search
from muster.discovery.text import one_line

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
PHONE_KEYS = ("phone", "contact:phone", "mobile", "contact:mobile", "phone:mobile")
FAX_KEYS = ("fax", "contact:fax")
_GONE = ("disused", "abandoned", "demolished", "closed")


def business_from(id: str, point: Point, tags: Mapping[str, str], zone: str) -> Business:
    names = (tags.get("name"), tags.get("brand"), tags.get("operator"))
    name = next(filter(None, (one_line(each) for each in names if each)), None)
    return Business(id, name or _address(tags) or id, *point, tags, zone)


def is_wanted(point: Point, tags: Mapping[str, str], place: Place, search: Search) -> bool:
    return (
        in_categories(tags, search.categories)
        and distance_m((place.lat, place.lon), point) <= search.radius_m
    )


def in_categories(tags: Mapping[str, str], categories: Iterable[Category]) -> bool:
    """Whether it is one of these today. A pub in a `disused:amenity=bank` still is a pub."""
    if any(tags.get(state) == "yes" for state in _GONE):
        return False
    return any(
        value in values(tags, key) and all(tags.get(f"{state}:{key}") != value for state in _GONE)
        for key, value in categories
    )


def values(tags: Mapping[str, str], key: str) -> list[str]:
    return [value.strip() for value in tags[key].split(";")] if key in tags else []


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

"""The things that discovery speaks of. Runs store them, so fields are only ever added."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, time
from enum import StrEnum
from zoneinfo import ZoneInfo

Category = tuple[str, ...]
"""An OSM key and value, such as `("amenity", "pharmacy")`, and any further pairs that must hold."""

Point = tuple[float, float]
"""Latitude and longitude."""

DEMO_TAG = "muster:demo"
"""With the value `yes`, it marks a business as invented. Such a one is never really rung."""


@dataclass(frozen=True, slots=True)
class Place:
    """Where the person is."""

    lat: float
    lon: float
    label: str
    zone: str
    country: str | None
    currency: str | None
    region: str | None = None
    """The subdivision as `holidays` names it, such as `NW` or `WLS`."""
    street: str = ""
    """As the geocoder names it, never with a house number. Empty where it gave none."""
    town: str = ""
    located: bool = True
    """False where only a phone number tells the country. The position then means nothing."""

    def local(self, moment: datetime) -> datetime:
        """On the clock of this place."""
        return moment.astimezone(ZoneInfo(self.zone))


class Origin(StrEnum):
    """Where a listing or a number comes from."""

    OSM = "osm"
    OVERTURE = "overture"
    LIST = "list"
    OWN = "own"


_ORIGINS = {"overture": Origin.OVERTURE, "list": Origin.LIST, "own": Origin.OWN}


@dataclass(frozen=True, slots=True)
class Business:
    """One listing, as its source has it."""

    id: str
    name: str
    lat: float | None
    lon: float | None
    tags: Mapping[str, str] = field(default_factory=dict)
    zone: str | None = None
    """The time zone at its position. Without one it takes that of the place."""
    number_from: Origin | None = None
    """Set where the number has another origin than the listing."""

    @property
    def origin(self) -> Origin:
        return _ORIGINS.get(self.id.replace("-", "/").partition("/")[0], Origin.OSM)

    @property
    def number_is_supplied(self) -> bool:
        """Whether the person typed, listed, added or corrected its number."""
        return (self.number_from or self.origin) in (Origin.LIST, Origin.OWN)

    @property
    def fictional(self) -> bool:
        """Whether it belongs to the demo town, through whichever source it was read."""
        return self.tags.get(DEMO_TAG) == "yes"


@dataclass(frozen=True, slots=True)
class Search:
    """Which businesses an errand wants, and when they may be rung."""

    categories: tuple[Category, ...]
    radius_m: int
    services: tuple[str, ...] = ()
    """Tags such as `delivery`. A business that says `no` to one is excluded."""
    wishes: tuple[str, ...] = ()
    """Cravings and cuisines in the person's words. They only reorder."""
    favourites: frozenset[str] = frozenset()
    wanted_at: datetime | None = None
    """A time at which the business must be open too, as for a table."""
    cautious_window: tuple[time, time] = (time(10), time(17))
    """The local times between which a business with unknown hours may be rung."""
    cautious_days: frozenset[int] = frozenset(range(5))
    """The days of that window. Monday is 0."""
    name: str = ""
    """Words that the business's name must hold. Without categories, any kind of business counts."""
    answers_until: datetime | None = None
    """Until then a number that the person supplied may be rung outside that window too."""
    order: tuple[str, ...] = ()
    """What is to be ordered, in the person's words. Whoever is likely to have it comes first."""


@dataclass(frozen=True, slots=True)
class Listing:
    """What a source found."""

    businesses: list[Business]
    fetched_at: datetime | None = None
    """When a service gave this answer. None for a file."""
    stale: bool = False


class OpenState(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Hours:
    state: OpenState
    until: datetime | None = None
    """When an open business closes, or a closed one opens, in its own zone."""
    holiday: bool = False
    """It is a public holiday, and the listing does not say what happens on one."""
    of: str | None = None
    """`kitchen`, `delivery` or `takeaway`, where its hours decide and not the business's own."""


class Exclusion(StrEnum):
    NO_PHONE = "no_phone"
    INVALID_PHONE = "invalid_phone"
    PREMIUM_RATE = "premium_rate"
    DO_NOT_CALL = "do_not_call"
    DUPLICATE = "duplicate"
    TOO_FAR = "too_far"
    NO_SERVICE = "no_service"
    CLOSED = "closed"
    CLOSING_SOON = "closing_soon"
    CLOSED_THEN = "closed_then"
    UNKNOWN_HOURS = "unknown_hours"
    OUTSIDE_WINDOW = "outside_window"
    REFUSED_RECENTLY = "refused_recently"
    """Never given by `screen`, which knows nothing of earlier calls."""


@dataclass(frozen=True, slots=True)
class Relevance:
    """What speaks for ringing a business about this request."""

    favourite: bool = False
    cuisine: str = ""
    """The one of its cuisines that suits the request best, as `cuisines.toml` names it."""
    word: str = ""
    """Failing that, a word of the request that its listing holds."""
    service: str = ""
    """A service that the search needs and the listing states, such as `delivery`."""
    plausible: bool = True
    """False for an eatery of which nothing suggests that it has what is ordered."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A business with its distance and hours."""

    business: Business
    phone: str | None
    """E.164."""
    distance_m: int | None
    zone: str
    hours: Hours
    excluded: Exclusion | None = None
    foreign: bool = False
    """The number belongs to another country than the place."""
    wish_score: int = 0
    """How well it meets the order and the wishes. Higher scores are called first."""
    relevance: Relevance = Relevance()

    @property
    def phone_origin(self) -> Origin | None:
        return (self.business.number_from or self.business.origin) if self.phone else None

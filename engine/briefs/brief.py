"""One person's request. Runs store it, so fields are only ever added."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from decimal import Decimal
from typing import Any, Literal

from muster.discovery import Place, Search, ShortNumber, short_number, words
from muster.engine.briefs.keys import KEYS
from muster.engine.errands import Errand, search_for
from muster.locales import Language, Money

MAX_ITEMS = 12
WAKING_HOURS = (time(9), time(20))
"""When a typed number with unknown hours may be rung, on any day. Its trade is not known."""


@dataclass(frozen=True, slots=True)
class Item:
    """One line of an order."""

    name: str
    quantity: int = 1
    replacements: tuple[str, ...] = ()
    max_price: Decimal | None = None
    """For one of it."""
    request: str | None = None
    if_missing: Literal["skip", "end"] = "end"

    def __str__(self) -> str:
        return f"{self.quantity} x {self.name}"

    @property
    def choices(self) -> tuple[str, ...]:
        return (self.name, *self.replacements)

    def document(self) -> str | dict[str, Any]:
        if self == Item(self.name, self.quantity):
            return str(self)
        return _without_blanks(
            name=self.name,
            quantity=str(self.quantity),
            replacements=list(self.replacements),
            max_price=self.max_price and str(self.max_price),
            request=self.request,
            if_missing=self.if_missing,
        )


Detail = str | tuple[Item, ...]
"""An order, or any other value in canonical form: `30.00`, `45`, `2027-03-01T19:00`, `yes`."""


@dataclass(frozen=True, slots=True)
class Grant:
    """A concession that the person allows."""

    id: str
    value: str | None = None


@dataclass(frozen=True, slots=True)
class Brief:
    """Make one with `make_brief`, which checks it against its errand."""

    errand: str
    near: str
    place: Place
    radius_km: float
    language: Language
    currency: str | None
    name: str | None = None
    callback: str | None = None
    """E.164."""
    details: Mapping[str, Detail] = field(default_factory=dict)
    concessions: tuple[Grant, ...] = ()
    source: str | None = None
    stop_after: int | None = None
    include_unknown_hours: bool = False
    keep_trying_days: int = 0
    """For how many days businesses are rung in their own hours, and again if nobody answers."""
    on_behalf_of: str | None = None
    """An organisation. Without one, the call is made for a private person."""
    facts: Mapping[str, str] = field(default_factory=dict)
    """By their labels, such as `date of birth`. Each is given only when the business asks."""
    phone: str | None = None
    """The one number to ring: E.164, or a short number that only the person may dial."""
    phone_is_business: bool = False
    """The person has said so already. Otherwise they say it by confirming the plan."""
    business: str | None = None
    """The name to look for around the place, or that of whoever has `phone`."""
    street: str | None = None
    """What is told of the person's address before anything is agreed, if they typed it."""
    answers_now: datetime | None = None
    """Until when the person's own numbers without known hours may be rung, whatever the hour."""
    ask_first: bool = False
    """The calls only collect offers. Never set where the errand's own call only asks anyway."""
    say_unasked: str | None = None
    """A fact about the person that every business is told, such as `is deaf, please text`."""

    def document(self) -> dict[str, Any]:
        """The brief as a file or a form would have it. Concessions stand in their order."""
        keys = {key.name: _written(getattr(self, key.name)) for key in KEYS}
        if self.currency == self.place.currency:
            del keys["currency"]  # So that a brief repeated abroad follows the place.
        return _without_blanks(
            errand=self.errand,
            **keys,
            details={
                name: value if isinstance(value, str) else [item.document() for item in value]
                for name, value in self.details.items()
            },
            concessions={grant.id: grant.value or "yes" for grant in self.concessions},
        )

    @property
    def radius_m(self) -> int:
        return round(self.radius_km * 1000)

    @property
    def short_number(self) -> ShortNumber | None:
        """What `phone` is, if it is a number such as 116117, which no agent may be given."""
        typed_short = self.phone and not self.phone.startswith("+")
        return short_number(self.phone or "", self.place.country) if typed_short else None

    def told_street(self, address: str) -> str | None:
        """The street of an address, where the person or the geocoder has named it."""
        found = self.place.street
        named = f" {' '.join(words(found))} " in f" {' '.join(words(address))} "
        # The demo town puts every address that it lacks on one street.
        looked_up = self.near == address and self.source != "demo"
        return self.street or (found if found and (named or looked_up) else None)

    def budget(self, errand: Errand) -> Money | None:
        amount = self.details.get(errand.price.at_most or "") if errand.price else None
        if isinstance(amount, str) and self.currency:
            return Money(Decimal(amount), self.currency)
        return None

    def search(self, errand: Errand, favourites: frozenset[str] = frozenset()) -> Search:
        name = "" if self.phone else self.business or ""
        search = search_for(
            errand,
            self.details,
            self.radius_m,
            name=name,
            zone=self.place.zone,
            favourites=favourites,
        )
        search = replace(search, answers_until=self.answers_now)
        return _in_waking_hours(search) if self.phone else search


def _in_waking_hours(search: Search) -> Search:
    """An errand that rings later on every day anyway, as a delivery does, still may."""
    (start, end), every_day = WAKING_HOURS, frozenset(range(7))
    if search.cautious_days == every_day:
        end = max(end, search.cautious_window[1])
    return replace(search, cautious_window=(start, end), cautious_days=every_day)


def _written(value: object) -> object:
    """A value as a form would send it."""
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, datetime):
        return value.isoformat()
    if value is True:
        return "yes"
    return f"{value:g}" if value and isinstance(value, int | float) else value


def _without_blanks(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}

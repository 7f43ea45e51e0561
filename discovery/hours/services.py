"""Which hours count for an errand: those of the business, its kitchen, deliveries or phone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from muster.discovery.hours.holidays import Site
from muster.discovery.hours.repair import repair
from muster.discovery.hours.rules import parse
from muster.discovery.hours.timetable import hours_at
from muster.discovery.model import Hours, OpenState
from muster.discovery.text import one_line
from muster.locales import BadInput, message

PHONE_HOURS = "opening_hours:phone"
_KITCHEN_KEYS = ("opening_hours:kitchen", "kitchen_hours")
_ORDERS = ("delivery", "takeaway")

Timetable = tuple[str | None, str]
"""Whose hours they are, with None for the business as a whole, and their text."""


class Timetables(NamedTuple):
    opening: str
    phone: str = ""
    ordering: tuple[Timetable, ...] = ()
    """What must be running for an order to be taken now."""
    kitchen: str = ""

    def for_ringing(self) -> tuple[Timetable, ...]:
        return ((None, self.phone or self.opening), *self.ordering)

    def for_visit(self) -> tuple[Timetable, ...]:
        """A table can be booked while the kitchen rests, but not for such a time."""
        return ((None, self.opening), ("kitchen", self.kitchen))


def timetables_of(tags: Mapping[str, str], services: Sequence[str]) -> Timetables:
    opening, phone = tags.get("opening_hours", ""), _first_readable(tags, (PHONE_HOURS,))
    if not services:
        return Timetables(opening, phone)
    kitchen = _first_readable(tags, _KITCHEN_KEYS)
    ordering: list[Timetable] = []
    for service in services:
        if service in _ORDERS:
            keys = (f"opening_hours:{service}", f"{service}:opening_hours", service)
            if own := _first_readable(tags, keys):
                ordering.append((service, own))
            if kitchen:
                ordering.append(("kitchen", kitchen))
    return Timetables(opening, phone, tuple(ordering), kitchen)


def _first_readable(tags: Mapping[str, str], keys: Sequence[str]) -> str:
    for key in keys:
        if key in tags and _has_times(tags[key]):
            return tags[key]
    return ""


def _has_times(text: str) -> bool:
    return text not in ("yes", "no", "only") and any(
        rule.spans and rule.state is OpenState.OPEN for rule in parse(text)
    )


def hours_of(timetables: Sequence[Timetable], site: Site, local: datetime) -> Hours:
    """Closed while any one is closed. Open while one is known to be, until the first closes."""
    hours = hours_at(timetables[0][1], site, local)
    for name, text in timetables[1:]:
        part = hours_at(text, site, local)
        if _binds_more(part, hours):
            hours = replace(part, of=name, holiday=part.holiday and hours.holiday)
    return hours


def _binds_more(part: Hours, whole: Hours) -> bool:
    if part.state is not whole.state:
        order = (OpenState.UNKNOWN, OpenState.OPEN, OpenState.CLOSED)
        return order.index(part.state) > order.index(whole.state)
    if part.until is None:
        return False
    if part.state is OpenState.OPEN:
        return whole.until is None or part.until < whole.until
    return whole.until is not None and part.until > whole.until


def parse_hours(text: str) -> str:
    """Hours that a person typed or said, in OpenStreetMap's spelling. Raises `BadInput`."""
    if not _has_times(text):
        raise BadInput(message("hours.unreadable", value=one_line(text, 60)))
    return repair(text).replace(";", "; ")

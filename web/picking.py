"""The list on the picking page, and what its buttons do to a choice of businesses."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from muster.engine.model.places import (
    Candidate,
    Exclusion,
    address_of,
    describe_exclusion,
    describe_hours,
    warnings,
)
from muster.engine.model.plan import Earlier, SearchResult
from muster.engine.service.follow_ups import OPENS_LATER
from muster.locales import Translator

FIRST_PICKS = 6
"""Ticked to begin with: enough for a good chance, and few enough to read and to pay for."""
NEAREST = 5

_NEEDS_NUMBER = (Exclusion.NO_PHONE, Exclusion.INVALID_PHONE, Exclusion.PREMIUM_RATE)


def pickable(found: SearchResult) -> dict[str, Candidate]:
    """Ticking a business with unknown hours is how the person includes it."""
    allowed = (None, Exclusion.UNKNOWN_HOURS)
    return {each.business.id: each for each in found.candidates if each.excluded in allowed}


def current_picks(found: SearchResult, kept: Sequence[str] | None) -> list[str]:
    """What is left of an earlier choice, or Muster's own suggestion if there is none."""
    offered = pickable(found)
    if kept is not None:
        return [id for id in dict.fromkeys(kept) if id in offered]
    return [id for id, each in offered.items() if not each.excluded][:FIRST_PICKS]


def changed_picks(found: SearchResult, picks: list[str], action: str) -> list[str]:
    offered = pickable(found)
    known_open = [id for id, each in offered.items() if not each.excluded]
    match action.partition(":"):
        case ("none", _, _):
            return []
        case ("all", _, _):
            return list(dict.fromkeys([*picks, *known_open]))
        case ("unknown", _, _):
            return list(dict.fromkeys([*picks, *(id for id in offered if offered[id].excluded)]))
        case ("nearest", _, _):
            return sorted(known_open, key=lambda id: _remoteness(offered[id]))[:NEAREST]
        case (("up" | "down") as way, _, id) if id in picks:
            others = [each for each in picks if each != id]
            place = max(picks.index(id) + (1 if way == "down" else -1), 0)
            return [*others[:place], id, *others[place:]]
    return picks


def _remoteness(candidate: Candidate) -> float:
    return float("inf") if candidate.distance_m is None else candidate.distance_m


@dataclass(slots=True)
class Row:
    id: str
    name: str
    number: int | None
    """Its place in the calling order."""
    facts: str
    """Distance, hours and street."""
    reason: str
    """Why it cannot be rung."""
    history: str
    """What past calls say about it."""
    warnings: list[str]
    earlier: Earlier | None
    unknown_hours: bool
    needs_number: bool
    opens_later: bool


def rows(
    found: SearchResult, picks: Collection[str], t: Translator, now: datetime
) -> tuple[list[Row], list[Row]]:
    """Those that can be ticked, with the picks first, and those that cannot."""
    offered = pickable(found)
    numbers = {id: number for number, id in enumerate(picks, 1)}
    ordered = sorted(
        found.candidates, key=lambda each: numbers.get(each.business.id, len(numbers) + 1)
    )
    made = list(_rows(found, ordered, numbers, t, now))
    return [row for row in made if row.id in offered], [r for r in made if r.id not in offered]


def _rows(
    found: SearchResult,
    candidates: Sequence[Candidate],
    numbers: dict[str, int],
    t: Translator,
    now: datetime,
) -> Iterator[Row]:
    # Thousands of rows share a few dozen wordings, and formatting them is most of the page's time.
    hours: dict[object, str] = {}
    distance = cache(lambda metres: t.value(metres, "distance"))
    for each in candidates:
        business, excluded = each.business, each.excluded
        if (same := (each.hours, each.zone)) not in hours:
            hours[same] = t(describe_hours(each, now))
        away = "" if each.distance_m is None else distance(round(each.distance_m, -1))
        unknown_hours = excluded is Exclusion.UNKNOWN_HOURS
        street = address_of(business).partition(", ")[0]
        note = found.notes.get(business.id)
        yield Row(
            id=business.id,
            name=business.name,
            number=numbers.get(business.id),
            facts=" · ".join(filter(None, (away, hours[same], street))),
            reason=t(describe_exclusion(each)) if excluded and not unknown_hours else "",
            history=t(note) if note else "",
            warnings=[t(warning) for warning in warnings(each)],
            earlier=found.earlier.get(business.id),
            unknown_hours=unknown_hours,
            needs_number=excluded in _NEEDS_NUMBER,
            opens_later=excluded in OPENS_LATER,
        )

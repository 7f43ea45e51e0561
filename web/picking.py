"""The rows of the picking page. A search may find thousands, of which the page shows the first."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from muster.discovery import (
    Candidate,
    OpenState,
    address_of,
    describe_cuisine,
    describe_exclusion,
    describe_hours,
    describe_origin,
    describe_relevance,
    format_phone,
    website_of,
    words,
)
from muster.engine.errands import MAX_RADIUS_KM
from muster.engine.planning import FIRST_PICKS, NEEDS_NUMBER, Selection, can_pick
from muster.engine.runs import Earlier
from muster.locales import Message, Translator, parse_distance, uses_miles
from muster.web.views.business import Contact

MOST_PICKS_SHOWN = 30
FIRST_ROWS = 10
STEP = 20
"""How many rows "Show more" adds."""
_RADII = (0.5, 1, 2, 3, 5, 10, 20, 30, MAX_RADIUS_KM)
_WORTH_WIDENING = 1.4
"""A radius this much larger covers twice the area."""


@dataclass(frozen=True)
class View:
    """Which rows the person has asked to see."""

    filter: str = ""
    offered: int = FIRST_ROWS
    excluded: int = FIRST_ROWS

    @classmethod
    def of(cls, values: Mapping[str, object]) -> Self:
        """From a form or from an address."""

        def count(name: str) -> int:
            text = str(values.get(f"{name}_rows", ""))
            return max(int(text) if text.isdecimal() and len(text) < 7 else 0, FIRST_ROWS)

        return cls(str(values.get("filter", ""))[:100], count("offered"), count("excluded"))

    def query(self) -> dict[str, object]:
        counts = {"offered_rows": self.offered, "excluded_rows": self.excluded}
        return {"filter": self.filter} | {name: n for name, n in counts.items() if n != FIRST_ROWS}


@dataclass(frozen=True)
class PickRow:
    id: str
    name: str
    number: int | None
    """Its place in the calling order."""
    why: str
    """What speaks for it."""
    cuisine: str
    """What it serves, where that is not among the reasons."""
    plausible: bool
    facts: str
    """Distance and hours."""
    street: str
    phone: str
    phone_from: str
    """Empty where it is the same as for most."""
    website: str | None
    reason: str
    """Why it cannot be rung."""
    history: str
    """What past calls say about it."""
    foreign: bool
    earlier: Earlier | None
    needs_number: bool
    can_correct: bool
    opens_later: bool
    hidden: bool
    """A pick that the filter leaves out. It stays in the form, which sends the picks."""


@dataclass(frozen=True)
class Rows:
    offered: list[PickRow]
    """Those that can be ticked, with the picks first."""
    excluded: list[PickRow]
    later_picks: list[str]
    """The ids of the picks that have no row. They are rung after the others."""
    later_again: list[str]
    """The ids without a row that are to be rung again anyway."""
    offered_count: int
    excluded_count: int
    more_offered: int
    more_excluded: int
    matching: int
    first_new: dict[str, str]
    """For each list, the id of the first row that "Show more" has added."""
    numbers_from: Message | None
    holiday: bool
    no_hours: bool
    """Nobody's are known, which no row then repeats."""

    @property
    def partial(self) -> bool:
        return len(self.offered) + len(self.excluded) < self.offered_count + self.excluded_count


def rows(selection: Selection, view: View, t: Translator, now: datetime) -> Rows:
    """The first picks always have rows, so that the form sends them in their order."""
    candidates, picks = selection.found.candidates, selection.picks
    maker = _RowMaker(selection, t, now)
    ordered = sorted(candidates, key=maker.rank)
    first = ordered[: min(len(picks), MOST_PICKS_SHOWN)]
    rest = ordered[len(first) :]
    # However many are ticked, a few others stay in sight.
    room = view.offered - min(len(first), FIRST_PICKS)
    # Where all rows fit, the page's script filters them without asking.
    sought = words(view.filter) if _too_many(rest, room, view.excluded) else []
    matching = [each for each in rest if maker.matches(each, sought)]
    offered = [each for each in matching if can_pick(each)]
    excluded = [each for each in matching if not can_pick(each)]
    shown = [*first, *offered[:room]]
    with_row = {each.business.id for each in shown}
    pickable = sum(map(can_pick, candidates))
    added = {
        "offered": offered[max(room - STEP, 0) :],
        "excluded": excluded[view.excluded - STEP :],
    }
    return Rows(
        offered=[maker.row(each, sought) for each in shown],
        excluded=[maker.row(each, sought) for each in excluded[: view.excluded]],
        later_picks=[id for id in picks if id not in with_row],
        later_again=[id for id in selection.draft.again if id not in with_row],
        offered_count=pickable,
        excluded_count=len(candidates) - pickable,
        more_offered=max(len(offered) - room, 0),
        more_excluded=max(len(excluded) - view.excluded, 0),
        matching=len(matching) + sum(maker.matches(each, sought) for each in first),
        first_new={name: new[0].business.id for name, new in added.items() if new},
        numbers_from=describe_origin(maker.usual_origin) if maker.usual_origin else None,
        holiday=any(each.hours.holiday for each in candidates),
        no_hours=maker.no_hours,
    )


def radii_km(current: float, t: Translator) -> list[float]:
    """Round figures in the reader's unit, and the current one in place of any that is near it."""
    unit = "mi" if uses_miles(t.territory) else "km"
    steps = filter(None, (parse_distance(f"{each} {unit}") for each in _RADII))
    others = (km for km in steps if km <= MAX_RADIUS_KM and abs(km / current - 1) > 0.1)
    return sorted({current, *others})


def wider_km(current: float, t: Translator) -> float | None:
    return next((km for km in radii_km(current, t) if km >= current * _WORTH_WIDENING), None)


def _too_many(candidates: Sequence[Candidate], most_offered: int, most_excluded: int) -> bool:
    offered = sum(map(can_pick, candidates))
    return offered > most_offered or len(candidates) - offered > most_excluded


class _RowMaker:
    def __init__(self, selection: Selection, t: Translator, now: datetime) -> None:
        self._selection, self._t, self._now = selection, t, now
        self._numbers = {id: number for number, id in enumerate(selection.picks, 1)}
        real = (each for each in selection.found.candidates if not each.business.fictional)
        origins = Counter(each.business.origin for each in real if each.phone)
        self.usual_origin = max(origins, key=origins.__getitem__, default=None)
        states = {each.hours.state for each in selection.found.candidates}
        self.no_hours = states == {OpenState.UNKNOWN}

    def rank(self, candidate: Candidate) -> tuple[int, bool]:
        """A pizzeria with unknown hours is worth more of a look than an open sushi bar."""
        number = self._numbers.get(candidate.business.id, len(self._numbers) + 1)
        return number, not candidate.relevance.plausible

    def matches(self, candidate: Candidate, sought: list[str]) -> bool:
        if not sought:
            return True
        business = candidate.business
        listed = business.name, address_of(business), business.tags.get("cuisine", "")
        text = " ".join(words(" ".join((*listed, *self._why(candidate)))))
        return all(word in text for word in sought)

    def _why(self, candidate: Candidate) -> tuple[str, str]:
        cuisine = None if candidate.relevance.cuisine else describe_cuisine(candidate.business)
        reasons = map(self._t, describe_relevance(candidate))
        return " · ".join(reasons), self._t(cuisine) if cuisine else ""

    def _reason(self, candidate: Candidate) -> str:
        if candidate.business.id in self._selection.found.opens_too_late:
            return self._t("pick.opens_too_late")
        return "" if can_pick(candidate) else self._t(describe_exclusion(candidate))

    def _hours(self, candidate: Candidate) -> str:
        """That it is open goes without saying among those that can be ticked."""
        if self.no_hours:
            return ""
        hours = describe_hours(candidate, self._now)
        is_plain = hours.key == "hours.open_until" and can_pick(candidate)
        return self._t(replace(hours, key="pick.until") if is_plain else hours)

    def row(self, candidate: Candidate, sought: list[str]) -> PickRow:
        t, business, found = self._t, candidate.business, self._selection.found
        metres = candidate.distance_m
        away = "" if metres is None else t.value(max(round(metres, -1), 10), "distance")
        note, origin = found.notes.get(business.id), candidate.phone_origin
        unusual = origin is not self.usual_origin and not business.fictional
        why, cuisine = self._why(candidate)
        return PickRow(
            id=business.id,
            name=Contact(candidate).name,
            number=self._numbers.get(business.id),
            why=why,
            cuisine=cuisine,
            plausible=candidate.relevance.plausible,
            facts=" · ".join(filter(None, (away, self._hours(candidate)))),
            street=address_of(business).partition(", ")[0],
            phone=format_phone(candidate.phone) if candidate.phone else "",
            phone_from=t(describe_origin(origin)) if origin and unusual else "",
            website=website_of(business),
            reason=self._reason(candidate),
            history=t(note) if note else "",
            foreign=candidate.foreign,
            earlier=found.earlier.get(business.id),
            needs_number=candidate.excluded in NEEDS_NUMBER and not candidate.phone,
            can_correct=self._selection.can_correct(candidate),
            opens_later=found.worth_waiting_for(candidate),
            hidden=not self.matches(candidate, sought),
        )

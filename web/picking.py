"""The rows of the picking page. A search may find thousands, of which the page shows the first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from muster.discovery import (
    Candidate,
    address_of,
    describe_exclusion,
    describe_hours,
    describe_origin,
    format_phone,
    warnings,
    website_of,
    words,
)
from muster.engine.planning import NEEDS_NUMBER, Selection, can_pick
from muster.engine.runs import Earlier
from muster.engine.search import OPENS_LATER
from muster.locales import Translator
from muster.web.views.business import Contact

MOST_PICKS_SHOWN = 30
STEP = 40
"""How many of each list are shown at first, and how many more "Show more" adds."""


@dataclass(frozen=True)
class View:
    """Which rows the person has asked to see."""

    filter: str = ""
    offered: int = STEP
    excluded: int = STEP

    @classmethod
    def of(cls, values: Mapping[str, object]) -> Self:
        """From a form or from an address."""

        def count(name: str) -> int:
            text = str(values.get(f"{name}_rows", ""))
            return max(int(text), STEP) if text.isdecimal() and len(text) < 7 else STEP

        return cls(str(values.get("filter", ""))[:100], count("offered"), count("excluded"))

    def query(self) -> dict[str, object]:
        counts = {"offered_rows": self.offered, "excluded_rows": self.excluded}
        return {"filter": self.filter} | {name: n for name, n in counts.items() if n != STEP}


@dataclass(frozen=True)
class PickRow:
    id: str
    name: str
    number: int | None
    """Its place in the calling order."""
    facts: str
    """Distance, hours and street."""
    phone: str
    phone_from: str
    website: str | None
    reason: str
    """Why it cannot be rung."""
    history: str
    """What past calls say about it."""
    warnings: list[str]
    earlier: Earlier | None
    needs_number: bool
    can_correct: bool
    opens_later: bool


@dataclass(frozen=True)
class Rows:
    offered: list[PickRow]
    """Those that can be ticked, with the picks first."""
    excluded: list[PickRow]
    later_picks: list[str]
    """The ids of the picks that have no row. They are rung after the others."""
    offered_count: int
    excluded_count: int
    more_offered: int
    more_excluded: int
    matching: int

    @property
    def partial(self) -> bool:
        return len(self.offered) + len(self.excluded) < self.offered_count + self.excluded_count


def rows(selection: Selection, view: View, t: Translator, now: datetime) -> Rows:
    """The first picks always have rows, so that the form sends them in their order."""
    candidates, picks = selection.found.candidates, selection.picks
    numbers = {id: number for number, id in enumerate(picks, 1)}
    ordered = sorted(candidates, key=lambda each: numbers.get(each.business.id, len(picks) + 1))
    first = ordered[: min(len(picks), MOST_PICKS_SHOWN)]
    rest = ordered[len(first) :]
    # Where all rows fit, the page's script filters them without asking.
    sought = words(view.filter) if _too_many(rest, view) else []
    matching = [each for each in rest if _matches(each, sought)]
    offered = [each for each in matching if can_pick(each)]
    excluded = [each for each in matching if not can_pick(each)]
    shown = [*first, *offered[: view.offered]]
    with_row = {each.business.id for each in shown}
    pickable = sum(map(can_pick, candidates))
    return Rows(
        offered=[_row(each, selection, numbers, t, now) for each in shown],
        excluded=[_row(each, selection, numbers, t, now) for each in excluded[: view.excluded]],
        later_picks=[id for id in picks if id not in with_row],
        offered_count=pickable,
        excluded_count=len(candidates) - pickable,
        more_offered=max(len(offered) - view.offered, 0),
        more_excluded=max(len(excluded) - view.excluded, 0),
        matching=len(matching) + sum(_matches(each, sought) for each in first),
    )


def _too_many(candidates: Sequence[Candidate], view: View) -> bool:
    offered = sum(map(can_pick, candidates))
    return offered > view.offered or len(candidates) - offered > view.excluded


def _matches(candidate: Candidate, sought: list[str]) -> bool:
    if not sought:
        return True
    text = " ".join(words(f"{candidate.business.name} {address_of(candidate.business)}"))
    return all(word in text for word in sought)


def _row(
    candidate: Candidate,
    selection: Selection,
    numbers: dict[str, int],
    t: Translator,
    now: datetime,
) -> PickRow:
    business, found, metres = candidate.business, selection.found, candidate.distance_m
    away = "" if metres is None else t.value(max(round(metres, -1), 10), "distance")
    street = address_of(business).partition(", ")[0]
    note, origin = found.notes.get(business.id), candidate.phone_origin
    phone = format_phone(candidate.phone) if candidate.phone else ""
    return PickRow(
        id=business.id,
        name=Contact(candidate).name,
        number=numbers.get(business.id),
        facts=" · ".join(filter(None, (away, t(describe_hours(candidate, now)), street))),
        phone=phone,
        phone_from=t(describe_origin(origin)) if origin and not business.fictional else "",
        website=website_of(business),
        reason="" if can_pick(candidate) else t(describe_exclusion(candidate)),
        history=t(note) if note else "",
        warnings=[t(warning) for warning in warnings(candidate)],
        earlier=found.earlier.get(business.id),
        needs_number=candidate.excluded in NEEDS_NUMBER and not candidate.phone,
        can_correct=selection.can_correct(candidate),
        opens_later=candidate.excluded in OPENS_LATER,
    )

"""Supplying what a draft's map or list lacks: numbers, phone hours, businesses and columns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from muster.discovery import (
    Business,
    Candidate,
    ListChoices,
    ListReading,
    apply_corrections,
    screen,
)
from muster.engine.briefs import Brief, spoken_columns
from muster.engine.errands import Errands
from muster.engine.planning.drafts import Drafts
from muster.engine.planning.picking import Picking, Selection
from muster.engine.planning.picks import can_pick, current_picks
from muster.engine.search import Corrections, FetchState, Sources


class Supplements:
    def __init__(
        self,
        picking: Picking,
        drafts: Drafts,
        errands: Errands,
        sources: Sources,
        corrections: Corrections,
        clock: Callable[[], datetime],
    ) -> None:
        self._picking = picking
        self._drafts = drafts
        self._errands = errands
        self._sources = sources
        self._corrections = corrections
        self._clock = clock

    def correct(self, key: str, business_id: str, number: str, phone_hours: str = "") -> None:
        """Whoever supplies a missing number wants it rung, so that also picks it."""
        before = self._picking.selection(key)
        candidate = before.candidate(business_id)
        brief = before.draft.brief
        self._corrections.correct(
            candidate, brief.phone or number, phone_hours, brief.place.country
        )
        self._settle(key, before, None if can_pick(candidate) else business_id)

    def forget_correction(self, key: str, business_id: str) -> None:
        self._corrections.forget(business_id)
        self._drafts.withdraw_plan(key)

    def add_business(
        self, key: str, name: str, number: str, cells: Mapping[str, str] | None = None
    ) -> str:
        """Remember a business that the map or the list lacks, pick it, and return its id.

        `cells` has its values for `columns_to_fill`.
        """
        before = self._picking.selection(key)
        brief = before.draft.brief
        search = brief.search(before.assignment.errand)
        # Under the name that was looked for too, or this very search would not find it.
        alias = ("alt_name", search.name) if search.name else ()
        if list_id := self._sources.list_id(brief.source):
            row = {each: (cells or {}).get(each, "") for each in self.columns_to_fill(brief)}
            added = self._corrections.add_to_list(name, number, alias, brief.place, list_id, row)
        else:
            category = (search.categories[0] if search.categories else ()) + alias
            fictional = self._sources.named(brief.source).fictional
            added = self._corrections.add_business(
                name, number, category, brief.place, fictional=fictional
            )
        self._settle(key, before, added.id)
        return added.id

    def columns_to_fill(self, brief: Brief) -> list[str]:
        """The headings of its list that the brief speaks."""
        return spoken_columns(brief, self._sources.own_headings(brief.source))

    def reread_list(self, key: str, choices: ListChoices) -> ListReading:
        """Read the draft's list as the person wants."""
        draft = self._picking.draft(key)
        reading = self._sources.lists.choose(draft.brief.source or "", choices)
        self._drafts.withdraw_plan(key)
        if not draft.chosen_at:
            self._drafts.save(replace(draft, picks=None), key)
        return reading

    def as_candidates(self, brief: Brief, businesses: Sequence[Business]) -> list[Candidate]:
        """Some rows of a list in their own order, each with the number that would be rung."""
        search = brief.search(self._errands.get(brief.errand))
        corrected = apply_corrections(businesses, self._corrections.numbers(), (), search)
        screened = screen(corrected, brief.place, search, self._clock())
        order = {each.id: index for index, each in enumerate(businesses)}
        return sorted(screened, key=lambda each: order[each.business.id])

    def could_have_more_numbers(self, brief: Brief) -> bool:
        """Whether fetching the area from Overture Maps might add some."""
        return not brief.phone and self._sources.could_have_more_numbers(
            brief.source, brief.place, brief.radius_m
        )

    def fetch_numbers(self, key: str) -> None:
        """Starts in the background. `fetch_state` tells how it goes."""
        brief = self._picking.draft(key).brief
        if self.could_have_more_numbers(brief):
            fetch = partial(self._sources.overture.fetch, brief.place, brief.radius_m)
            self._sources.number_fetch.start(_area(brief), fetch)

    def fetch_state(self, key: str) -> FetchState | None:
        return self._sources.number_fetch.state(_area(self._picking.draft(key).brief))

    def _settle(self, key: str, before: Selection, also: str | None) -> None:
        """After a correction: the picks stay as they were shown, with one more if possible."""
        added = current_picks(self._picking.selection(key).found, [also]) if also else []
        picks = tuple(dict.fromkeys([*before.picks, *added]))
        self._drafts.withdraw_plan(key)  # It may hold the number that was just corrected.
        self._drafts.save(replace(before.draft, picks=picks, chosen_at=self._clock()), key)


def _area(brief: Brief) -> tuple[float, float, int]:
    return brief.place.lat, brief.place.lon, brief.radius_m

"""Choosing whom to ring, and where to look. Each step works on a stored draft."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from muster.discovery import Candidate, Exclusion, StaleAvailable, distance_m
from muster.engine.briefs import Brief
from muster.engine.errands import Errands
from muster.engine.planning.brief_reader import Briefs
from muster.engine.planning.drafts import Draft, Drafts
from muster.engine.planning.picks import FIRST_PICKS, Reach, changed_picks, current_picks
from muster.engine.scripts import Assignment, assign
from muster.engine.search import BusinessSearch, Favourites, SearchResult
from muster.locales import BadInput, Problem, message

_SAME_SPOT_M = 100
WAIT_DAYS = 3
"""For "ring them when they open": enough to get past a weekend."""


@dataclass(frozen=True)
class Selection:
    """A draft's businesses, and which of them are picked."""

    draft: Draft
    assignment: Assignment
    found: SearchResult
    picks: list[str]

    @property
    def reach(self) -> Reach:
        return Reach.of(self.found, self.picks)

    @property
    def lost(self) -> list[str]:
        """The ids that were picked, and can no longer be."""
        picks = set(self.picks)
        return [id for id in dict.fromkeys(self.draft.picks or ()) if id not in picks]

    def candidate(self, business_id: str) -> Candidate:
        for candidate in self.found.candidates:
            if candidate.business.id == business_id:
                return candidate
        raise BadInput(message("pick.not_found"))

    def can_correct(self, candidate: Candidate) -> bool:
        return not self.draft.brief.short_number and candidate.excluded is not Exclusion.DO_NOT_CALL


class Picking:
    def __init__(
        self,
        drafts: Drafts,
        briefs: Briefs,
        errands: Errands,
        search: BusinessSearch,
        favourites: Favourites,
        clock: Callable[[], datetime],
    ) -> None:
        self._drafts = drafts
        self._briefs = briefs
        self._errands = errands
        self._search = search
        self._favourites = favourites
        self._clock = clock

    def begin(
        self, brief: Brief, key: str = "", *, live: bool = False, by_hand: bool = False
    ) -> str:
        """Store a brief as the draft `key`, or as a new one, and return its key.

        What the person picked stays, unless another kind of business is now looked for.
        """
        key = self._drafts.key_for(brief.errand, key)
        before = self._drafts.get(key) or Draft(brief, live=live, by_hand=by_hand)
        self._drafts.save(self._with_brief(before, brief), key)
        self._drafts.forget_typed(key)
        return key

    def draft(self, key: str) -> Draft:
        if draft := self._drafts.get(key):
            return draft
        raise BadInput(message("pick.no_draft"))

    def selection(self, key: str) -> Selection:
        """Raises `Failure` if the search fails, and `StaleAvailable` if an older copy exists."""
        return self._select(self.draft(key))

    def valid_selection(self, key: str) -> Selection:
        """A draft lasts days, in which the time that it asks for may pass."""
        draft = self.draft(key)
        self._revised(draft.brief)
        return self._select(draft)

    def keep(self, key: str, picks: Sequence[str], again: Sequence[str] = ()) -> None:
        """Store the ticks as the person left them."""
        draft = self.draft(key)
        try:
            shown = self._select(draft).picks if draft.picks is None else list(draft.picks)
        except Problem:
            shown = []
        chosen_at = draft.chosen_at if list(picks) == shown else self._clock()
        kept = replace(draft, picks=tuple(picks), again=tuple(again), chosen_at=chosen_at)
        self._drafts.save(kept, key)

    def change(self, key: str, change: str, business_id: str = "") -> None:
        """One of the changes that `changed_picks` knows."""
        selection = self.selection(key)
        picks = changed_picks(selection.found, selection.picks, change, business_id)
        chosen_at = None if change == "suggest" else self._clock()
        self._drafts.save(replace(selection.draft, picks=tuple(picks), chosen_at=chosen_at), key)

    def search_again(self, key: str, radius_km: str) -> None:
        """Ask the map service afresh. If it fails, the draft stays as it was."""
        draft = self.draft(key)
        brief = self._revised(draft.brief, radius_km=radius_km)
        same = brief.radius_km == draft.brief.radius_km
        try:
            self._search.find(brief, self._clock(), fresh=same)
        except StaleAvailable:
            if same:
                self.accept_stale(key)  # Or showing the failure would wait for it a second time.
            raise
        self._drafts.save(replace(draft, brief=brief, accept_stale=False), key)

    def accept_stale(self, key: str) -> None:
        self._drafts.save(replace(self.draft(key), accept_stale=True), key)

    def move(self, key: str, near: str, radius_km: str) -> None:
        """Search around another place. If that fails, the draft stays as it was."""
        draft = self.draft(key)
        document = draft.brief.document() | {"near": near, "radius_km": radius_km}
        moved = self._briefs.read(document, None, self._clock())
        self._search.find(moved, self._clock())
        self._drafts.save(self._with_brief(draft, moved), key)

    def can_keep_trying(self, brief: Brief) -> bool:
        """Whether its closed businesses could be waited for."""
        if brief.keep_trying_days:
            return False
        try:
            self._revised(brief, keep_trying_days=str(WAIT_DAYS))
        except BadInput:
            return False
        return True

    def keep_trying(self, key: str) -> None:
        """Let closed businesses be picked, and be rung when they open."""
        draft = self.draft(key)
        brief = self._revised(draft.brief, keep_trying_days=str(WAIT_DAYS))
        picks = draft.picks if draft.chosen_at else None
        self._drafts.save(replace(draft, brief=brief, picks=picks), key)

    def answers_now(self, key: str) -> None:
        """The person says so of their own numbers that the hour rules out. It picks them too."""
        before = self.selection(key)
        if ids := [each.business.id for each in before.found.might_answer]:
            brief = self._revised(before.draft.brief, answers_now="yes")
            picks = (*before.picks, *ids[:FIRST_PICKS])
            revised = replace(before.draft, brief=brief, picks=picks, chosen_at=self._clock())
            self._drafts.save(revised, key)

    def star(self, key: str, business_id: str, favourite: bool) -> None:
        self._favourites.set(business_id, favourite, self.selection(key).candidate(business_id))

    def _select(self, draft: Draft) -> Selection:
        now, brief = self._clock(), draft.brief
        found = self._search.find(brief, now, accept_stale=draft.accept_stale)
        assignment = assign(self._errands.get(brief.errand), brief, now)
        return Selection(draft, assignment, found, current_picks(found, draft.picks))

    def _revised(self, brief: Brief, **changes: Any) -> Brief:
        return self._briefs.read(brief.document() | changes, brief.place, self._clock())

    def _with_brief(self, draft: Draft, brief: Brief) -> Draft:
        """The person's own picks outlast more changes than those that Muster suggested."""
        afresh = Draft(brief, live=draft.live, by_hand=draft.by_hand)
        if (draft.brief.source, draft.brief.phone) != (brief.source, brief.phone):
            return afresh
        # It was said of these same numbers while picking, and no form holds it.
        brief = replace(brief, answers_now=brief.answers_now or draft.brief.answers_now)
        old, new = (each.search(self._errands.get(each.errand)) for each in (draft.brief, brief))
        same_spot = _same_spot(draft.brief, brief)
        if draft.chosen_at:
            alike = (old.categories, old.name) == (new.categories, new.name)
        else:
            alike = same_spot and new == replace(
                old, radius_m=new.radius_m, wanted_at=new.wanted_at
            )
        kept = replace(draft, brief=brief, accept_stale=draft.accept_stale and same_spot)
        return kept if alike else afresh


def _same_spot(one: Brief, other: Brief) -> bool:
    """By position, since a place's label depends on the language in which it was looked up."""
    here, there = ((each.place.lat, each.place.lon) for each in (one, other))
    return distance_m(here, there) < _SAME_SPOT_M

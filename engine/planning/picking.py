"""What a person does between the form and the confirmation. Each step works on a stored draft."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any

from muster.discovery import (
    Business,
    Candidate,
    Exclusion,
    ListChoices,
    ListReading,
    StaleAvailable,
    apply_corrections,
    distance_m,
    screen,
)
from muster.engine.briefs import Brief, spoken_columns
from muster.engine.errands import Errands
from muster.engine.planning.brief_reader import Briefs
from muster.engine.planning.drafts import Draft, Drafts
from muster.engine.planning.follow_ups import FollowUps
from muster.engine.planning.picks import FIRST_PICKS, Reach, can_pick, changed_picks, current_picks
from muster.engine.planning.planner import Planner
from muster.engine.runs import Mode, Plan
from muster.engine.scripts import Assignment, assign
from muster.engine.search import (
    BusinessSearch,
    Corrections,
    Favourites,
    FetchState,
    SearchResult,
    Sources,
)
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
        sources: Sources,
        search: BusinessSearch,
        favourites: Favourites,
        corrections: Corrections,
        planner: Planner,
        follow_ups: FollowUps,
        clock: Callable[[], datetime],
    ) -> None:
        self._drafts = drafts
        self._briefs = briefs
        self._errands = errands
        self._sources = sources
        self._search = search
        self._favourites = favourites
        self._corrections = corrections
        self._planner = planner
        self._follow_ups = follow_ups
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

    def correct(self, key: str, business_id: str, number: str, phone_hours: str = "") -> None:
        """Whoever supplies a missing number wants it rung, so that also picks it."""
        before = self.selection(key)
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
        before = self.selection(key)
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
        draft = self.draft(key)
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
        brief = self.draft(key).brief
        if self.could_have_more_numbers(brief):
            fetch = partial(self._sources.overture.fetch, brief.place, brief.radius_m)
            self._sources.number_fetch.start(_area(brief), fetch)

    def fetch_state(self, key: str) -> FetchState | None:
        return self._sources.number_fetch.state(_area(self.draft(key).brief))

    def plan(self, key: str) -> Plan:
        """Plan calls to the draft's picks. Any earlier plan of the draft then starts nothing."""
        selection = self._still_valid(key)
        picks = selection.picks if selection.draft.picks is None else selection.draft.picks
        mode = self._mode(selection, picks)
        plan = self._planner.plan(
            selection.found,
            live=mode is Mode.AGENT,
            by_hand=mode is Mode.BY_HAND,
            picks=picks,
            again=selection.draft.again,
        )
        self._drafts.offer(key, plan.token)
        return plan

    def plan_when_open(self, key: str, business_id: str) -> Plan:
        selection = self._still_valid(key)
        mode = self._mode(selection, [business_id])
        plan = self._follow_ups.when_open(
            selection.assignment.errand,
            selection.found,
            business_id,
            live=mode is Mode.AGENT,
            by_hand=mode is Mode.BY_HAND,
        )
        self._drafts.offer(key, plan.token)
        return plan

    def _select(self, draft: Draft) -> Selection:
        now, brief = self._clock(), draft.brief
        found = self._search.find(brief, now, accept_stale=draft.accept_stale)
        assignment = assign(self._errands.get(brief.errand), brief, now)
        return Selection(draft, assignment, found, current_picks(found, draft.picks))

    def _still_valid(self, key: str) -> Selection:
        draft = self.draft(key)
        self._revised(draft.brief)  # A draft lasts days, in which the time it asks for may pass.
        return self._select(draft)

    def _mode(self, selection: Selection, ids: Sequence[str]) -> Mode:
        """The draft's own, where it is possible."""
        mode = Mode.BY_HAND if selection.draft.brief.short_number else selection.draft.mode
        fictional = any(each.business.fictional for each in selection.found.candidates)
        whom = [each for each in selection.found.candidates if each.business.id in ids]
        closed = mode is Mode.AGENT and not self._planner.agent_can_ring(selection.assignment, whom)
        return Mode.REHEARSAL if fictional or closed else mode

    def _settle(self, key: str, before: Selection, also: str | None) -> None:
        """After a correction: the picks stay as they were shown, with one more if possible."""
        added = current_picks(self._select(before.draft).found, [also]) if also else []
        picks = tuple(dict.fromkeys([*before.picks, *added]))
        self._drafts.withdraw_plan(key)  # It may hold the number that was just corrected.
        self._drafts.save(replace(before.draft, picks=picks, chosen_at=self._clock()), key)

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


def _area(brief: Brief) -> tuple[float, float, int]:
    return brief.place.lat, brief.place.lon, brief.radius_m

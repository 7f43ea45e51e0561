"""From a brief to its candidates."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from muster.discovery import (
    DEMO_TAG,
    LOOK_AHEAD,
    Business,
    Candidate,
    Exclusion,
    Hours,
    OpenState,
    Origin,
    Place,
    Search,
    apply_corrections,
    mask_phone,
    next_dial_times,
    screen,
    with_phone_hours,
    zone_of_number,
)
from muster.engine.briefs import Brief, column_faults, partial_search
from muster.engine.errands import Errand, Errands
from muster.engine.ledger import LIVE, Ledger
from muster.engine.runs import Earlier, PastCall, Plan
from muster.engine.scripts import Assignment, assign
from muster.engine.search.calling_order import order_by_history
from muster.engine.search.corrections import Corrections
from muster.engine.search.do_not_call import DoNotCallList
from muster.engine.search.favourites import Favourites
from muster.engine.search.sources import DEMO, Sources
from muster.engine.verdicts import Verdict
from muster.locales import BadInput, Message, message

OPENS_LATER = (Exclusion.CLOSED, Exclusion.CLOSING_SOON, Exclusion.OUTSIDE_WINDOW)


REFUSAL_HOLDS = timedelta(days=90)
"""Practices take on new patients by the quarter."""


@dataclass(frozen=True)
class SearchResult:
    """Every business found for a brief: those to call, in calling order, then the excluded."""

    brief: Brief
    candidates: tuple[Candidate, ...]
    notes: Mapping[str, Message] = field(default_factory=dict)
    """What past calls say about a business, by its id."""
    earlier: Mapping[str, Earlier] = field(default_factory=dict)
    """The businesses that a live run would not ring again, by their id."""
    stale_since: datetime | None = None
    """When the map data was fetched, if it is an expired copy."""
    opens_too_late: frozenset[str] = frozenset()
    """The ids of those that could next be rung only after the brief's deadline."""

    def worth_waiting_for(self, candidate: Candidate) -> bool:
        in_time = candidate.business.id not in self.opens_too_late
        return in_time and candidate.excluded in OPENS_LATER

    @property
    def might_answer(self) -> list[Candidate]:
        """The person's own numbers that only the hour rules out. They may say that these answer."""
        barred = (each for each in self.candidates if each.excluded is Exclusion.OUTSIDE_WINDOW)
        return [each for each in barred if each.business.number_is_supplied]

    def narrowed_to(self, plan: "Plan") -> "SearchResult":
        """Only those that the person picked."""
        return replace(self, candidates=plan.candidates)


class BusinessSearch:
    def __init__(
        self,
        ledger: Ledger,
        errands: Errands,
        sources: Sources,
        favourites: Favourites,
        corrections: Corrections,
        do_not_call: DoNotCallList,
    ) -> None:
        self._ledger = ledger
        self._errands = errands
        self._sources = sources
        self._favourites = favourites
        self._corrections = corrections
        self._do_not_call = do_not_call

    def around(
        self,
        errand: Errand,
        place: Place,
        at: datetime,
        *,
        radius_km: str | None,
        details: Mapping[str, str],
        source: str | None,
        include_unknown_hours: bool,
        accept_stale: bool,
    ) -> list[Candidate]:
        """Candidates without a whole brief."""
        search = partial_search(errand, radius_km, details, place, at)
        search = replace(search, favourites=self._favourites.ids())
        if not search.categories and not self._sources.is_list(source):
            raise BadInput(message("find.no_kind"))
        businesses, _ = self._listed(source, place, search, accept_stale=accept_stale)
        return self._screen(businesses, place, search, at, include_unknown_hours)

    def find(
        self, brief: Brief, now: datetime, *, accept_stale: bool = False, fresh: bool = False
    ) -> SearchResult:
        """With `fresh`, a map service is asked even if its last answer would still do."""
        if brief.phone and brief.short_number:
            return SearchResult(brief, (_for_dialling_by_hand(brief, brief.phone),))
        errand = self._errands.get(brief.errand)
        search = brief.search(errand, self._favourites.ids())
        if brief.phone:
            businesses, stale_since = [self._typed(brief, brief.phone)], None
        else:
            businesses, stale_since = self._listed(
                brief.source, brief.place, search, accept_stale=accept_stale, fresh=fresh
            )
            # One that was added for an earlier question may lack a cell that this one speaks.
            businesses = [
                each
                for each in businesses
                if not (each.origin is Origin.OWN and self._lacks_a_cell(brief, each))
            ]
        # Naming a business includes it, whether or not its hours are known.
        unknown_too = brief.include_unknown_hours or bool(brief.phone or search.name)
        candidates = self._screen(businesses, brief.place, search, now, unknown_too)
        assignment = assign(errand, brief, now)
        late = self._opening_too_late(candidates, assignment, search, now)
        found = SearchResult(brief, tuple(candidates), stale_since=stale_since, opens_too_late=late)
        if brief.keep_trying_days:
            found = _waiting_for_the_closed(found, unknown_too)
        if not brief.phone:
            self._favourites.refresh(candidates)
        if any(each.fictional for each in businesses):
            return found
        return self._with_history(found, assignment, now)

    def _opening_too_late(
        self, candidates: list[Candidate], assignment: Assignment, search: Search, now: datetime
    ) -> frozenset[str]:
        if not assignment.too_late(now + LOOK_AHEAD):
            return frozenset()
        closed = (each for each in candidates if each.excluded in OPENS_LATER)
        place, phone_hours = assignment.brief.place, self._corrections.phone_hours()
        times = next_dial_times(closed, place, search, now, phone_hours)
        late = {at for at in set(times.values()) if at is None or assignment.too_late(at)}
        return frozenset(id for id, at in times.items() if at in late)

    def _listed(
        self,
        source_name: str | None,
        place: Place,
        search: Search,
        *,
        accept_stale: bool,
        fresh: bool = False,
    ) -> tuple[list[Business], datetime | None]:
        source = self._sources.for_searching(source_name)
        listing = source.businesses(place, search, accept_stale=accept_stale, fresh=fresh)
        to_list = self._sources.list_id(source_name)
        added = self._corrections.added_businesses(fictional=source.fictional, to_list=to_list)
        numbers = self._corrections.numbers()
        wanted = replace(search, categories=()) if to_list else search
        businesses = apply_corrections(listing.businesses, numbers, added, wanted, place)
        return businesses, listing.fetched_at if listing.stale else None

    def _lacks_a_cell(self, brief: Brief, added: Business) -> bool:
        return self._sources.is_list(brief.source) and bool(column_faults(brief, [added]))

    def _typed(self, brief: Brief, phone: str) -> Business:
        """The one business behind a typed number. A favourite brings its name and hours."""
        fictional, zone = brief.source == DEMO, zone_of_number(phone, brief.place)
        for each in self._favourites.all():
            if each.business and (each.phone, each.fictional) == (phone, fictional):
                # No distance: it is rung wherever the person is.
                zone = each.business.zone or zone
                return replace(each.business, lat=None, lon=None, zone=zone, number_from=Origin.OWN)
        tags = {"phone": phone} | ({DEMO_TAG: "yes"} if fictional else {})
        id = hashlib.sha256(phone.encode()).hexdigest()[:12]
        name = brief.business or mask_phone(phone)
        return Business(f"own/{id}", name, None, None, tags, zone)

    def _screen(
        self,
        businesses: list[Business],
        place: Place,
        search: Search,
        now: datetime,
        include_unknown_hours: bool,
    ) -> list[Candidate]:
        banned = {entry.phone for entry in self._do_not_call.all()}

        def screened(businesses: list[Business]) -> list[Candidate]:
            return screen(
                businesses,
                place,
                search,
                now,
                include_unknown_hours=include_unknown_hours,
                do_not_call=banned,
            )

        candidates = screened(businesses)
        # Phone hours go by the number, and only screening tells which number would be rung.
        known = self._corrections.phone_hours()
        hours = {each.business.id: known[each.phone] for each in candidates if each.phone in known}
        if not hours:
            return candidates
        again = screened([with_phone_hours(each, hours.get(each.id)) for each in businesses])
        # Plans and favourites keep the listing as it is, since phone hours may be removed again.
        listed = {each.business.id: each.business for each in candidates}
        return [replace(each, business=listed[each.business.id]) for each in again]

    def _with_history(
        self, found: SearchResult, assignment: Assignment, now: datetime
    ) -> SearchResult:
        brief = found.brief
        errand = self._errands.get(brief.errand)
        with self._ledger.reading() as tx:
            past = tx.calls.past()
            earlier = tx.limits.answers(LIVE, assignment, found.candidates, now)
        named = brief.phone or brief.business
        refusals = {} if named else _recent_refusals(found.candidates, past, errand, now)
        candidates = [
            replace(each, excluded=Exclusion.REFUSED_RECENTLY)
            if each.business.id in refusals and each.excluded in (None, Exclusion.UNKNOWN_HOURS)
            else each
            for each in found.candidates
        ]
        wanted = [each for each in candidates if not each.excluded]
        ordered, notes = order_by_history(
            wanted, past, errand=errand.id, place=brief.place, budget=brief.budget(errand), now=now
        )
        if all(each.distance_m is None for each in wanted):
            ordered = wanted  # A list without positions is in the person's own order.
        excluded = [each for each in candidates if each.excluded]
        return replace(
            found, candidates=(*ordered, *excluded), notes=notes | refusals, earlier=earlier
        )


def _for_dialling_by_hand(brief: Brief, digits: str) -> Candidate:
    """A short number such as 116117. The gate before an agent's call refuses every such number."""
    tags = {DEMO_TAG: "yes"} if brief.source == DEMO else {}
    business = Business(f"own/{digits}", brief.business or digits, None, None, tags)
    return Candidate(business, digits, None, brief.place.zone, Hours(OpenState.UNKNOWN))


def _waiting_for_the_closed(found: SearchResult, unknown_too: bool) -> SearchResult:
    """A run that keeps trying rings each business in its own hours, if those come in time."""

    def waiting(candidate: Candidate) -> Candidate:
        if not found.worth_waiting_for(candidate):
            return candidate
        listed = candidate.business.origin is Origin.LIST
        vouched_for = unknown_too or listed or candidate.relevance.favourite
        unknown = candidate.hours.state is OpenState.UNKNOWN and not vouched_for
        return replace(candidate, excluded=Exclusion.UNKNOWN_HOURS if unknown else None)

    def rank(each: Candidate) -> tuple[bool, ...]:
        return each.excluded is not None, not each.relevance.favourite, not each.relevance.plausible

    return replace(found, candidates=tuple(sorted(map(waiting, found.candidates), key=rank)))


def _recent_refusals(
    candidates: Sequence[Candidate], past: Sequence[PastCall], errand: Errand, now: datetime
) -> dict[str, Message]:
    """By business id: those whose latest answer to this errand was a refusal that lasts."""
    answered = (Verdict.FIT, Verdict.NO_FIT, Verdict.MAY_STAND)
    latest: dict[str | None, PastCall] = {
        call.phone: call
        for call in sorted(past, key=lambda call: call.at)
        if call.errand == errand.id and call.judgement.verdict in answered
    }
    refusals = {}
    for each in candidates:
        call = latest.get(each.phone)
        lasts = call and call.judgement.reason in errand.lasting_refusals
        if call and lasts and now - call.at < REFUSAL_HOLDS:
            day = call.at.astimezone(ZoneInfo(each.zone)).date()
            why = call.judgement.explanation
            refusals[each.business.id] = message("find.refused_on", day=day, why=why)
    return refusals

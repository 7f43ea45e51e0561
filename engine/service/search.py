"""From a brief to its candidates."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from muster.discovery import Candidate, Place, Search, Source, apply_corrections, screen
from muster.engine.briefs.searching import partial_search
from muster.engine.ledger import LIVE, Ledger
from muster.engine.model.assignment import assign
from muster.engine.model.brief import Brief
from muster.engine.model.errand import Errand
from muster.engine.model.plan import SearchResult
from muster.engine.scripts.identity import identity
from muster.engine.service.corrections import Corrections
from muster.engine.service.do_not_call import DoNotCallList
from muster.engine.service.errands import Errands
from muster.engine.service.favourites import Favourites
from muster.engine.service.sources import Sources
from muster.engine.verdicts.learning import order_by_history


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
        return self._screen(
            self._sources.named(source), place, search, at, include_unknown_hours, accept_stale
        )[0]

    def find(self, brief: Brief, now: datetime, *, accept_stale: bool = False) -> SearchResult:
        errand = self._errands.get(brief.errand)
        search = brief.search(errand, self._favourites.ids())
        source = self._sources.named(brief.source)
        candidates, stale_since = self._screen(
            source, brief.place, search, now, brief.include_unknown_hours, accept_stale
        )
        if source.fictional:
            return SearchResult(brief, tuple(candidates))
        request = identity(assign(errand, brief, now)).request
        with self._ledger.reading() as tx:
            past = tx.calls.past()
            earlier = tx.rings.answers(LIVE, request, candidates, now)
        wanted = [each for each in candidates if not each.excluded]
        ordered, notes = order_by_history(
            wanted,
            past,
            errand=errand.id,
            place=brief.place,
            budget=brief.budget(errand),
            now=now,
        )
        if all(each.distance_m is None for each in wanted):
            ordered = wanted  # A list without positions is in the person's own order.
        excluded = [each for each in candidates if each.excluded]
        return SearchResult(brief, (*ordered, *excluded), notes, earlier, stale_since)

    def _screen(
        self,
        source: Source,
        place: Place,
        search: Search,
        now: datetime,
        include_unknown_hours: bool,
        accept_stale: bool,
    ) -> tuple[list[Candidate], datetime | None]:
        listing = source.businesses(place, search, accept_stale=accept_stale)
        added = self._corrections.added_businesses(fictional=source.fictional)
        businesses = apply_corrections(
            listing.businesses, self._corrections.numbers(), added, search
        )
        candidates = screen(
            businesses,
            place,
            search,
            now,
            include_unknown_hours=include_unknown_hours,
            do_not_call={entry.phone for entry in self._do_not_call.all()},
        )
        return candidates, listing.fetched_at if listing.stale else None

"""From a brief to its candidates."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from muster.discovery import Candidate, Place, Search, Source, apply_corrections, screen
from muster.engine.briefs import Brief, check_document, make_brief, read_document
from muster.engine.briefs.searching import partial_search
from muster.engine.deciding import Assignment, Purpose, identity
from muster.engine.errands import Errand, load_errands
from muster.engine.files import read_file
from muster.engine.learning import order_by_history
from muster.engine.ledger import LIVE, Ledger
from muster.engine.operations.notebook import Notebook
from muster.engine.operations.sources import Sources
from muster.engine.plan import Findings
from muster.fixtures import TOWN
from muster.locales import BadInput, Message, Problem, message

MOST_PLACE_CHARACTERS = 200


class AmbiguousPlace(BadInput):
    """Several places match. Pass one of `choices` as the brief's `place`."""

    def __init__(self, text: str, choices: list[Place]) -> None:
        listed = [f"{each.label} ({each.lat:.5f},{each.lon:.5f})" for each in choices]
        reason = message("find.ambiguous", text=text, choices=listed)
        super().__init__(reason, {"near": reason})
        self.choices = choices


class Finder:
    def __init__(self, ledger: Ledger, notebook: Notebook, sources: Sources, home: Path) -> None:
        self.errand_folder = home / "errands"
        self._ledger = ledger
        self._notebook = notebook
        self._sources = sources

    def errands(self) -> tuple[Mapping[str, Errand], list[Message]]:
        """The errands by id, and the mistakes in the person's own errand files."""
        return load_errands(self.errand_folder)

    def errand(self, name: object) -> Errand:
        errands, mistakes = self.errands()
        if isinstance(name, str) and name in errands:
            return errands[name]
        if name is None:
            reason = message("find.no_errand", known=[*errands])
        else:
            reason = message("find.unknown_errand", name=str(name)[:80], known=[*errands])
        # The errand that was meant may be one whose file has a mistake.
        files = {f"errand.{number}": mistake for number, mistake in enumerate(mistakes)}
        raise BadInput.in_fields(files | {"errand": reason})

    def example(self, errand: Errand, language: str) -> Path | None:
        """The file of its brief in the demo town. A person's own errand has none."""
        file = TOWN.with_name("briefs") / f"{errand.id}.{language}.toml"
        return file if file.is_file() else None

    def locate(self, near: object, source: str | None = None, language: str = "en") -> Place:
        if near is not None and not isinstance(near, str):
            raise BadInput.in_fields({"near": message("find.place_as_text")})
        if not near or not near.strip():
            raise BadInput.in_fields({"near": message("find.no_place")})
        if len(near) > MOST_PLACE_CHARACTERS:
            reason = message("find.long_place", most=MOST_PLACE_CHARACTERS)
            raise BadInput.in_fields({"near": reason})
        geocoder = self._sources.named(source)
        try:
            places = geocoder.locate(near.strip(), "de" if language == "de" else "en")
        except BadInput as refused:
            raise BadInput.in_fields({"near": refused.reason}) from None
        if len(places) > 1:
            raise AmbiguousPlace(near, places)
        return places[0]

    def brief(
        self, given: Mapping[str, Any] | Path | str, place: Place | None, now: datetime
    ) -> Brief:
        if not isinstance(given, Mapping):
            given = read_document(read_file(Path(given)), Path(given).name)
        document = dict(given)
        errand = self.errand(document.get("errand"))
        if place is None:
            source = str(document["source"]) if document.get("source") else None
            try:
                place = self.locate(document.get("near"), source, str(document.get("language")))
            except Problem as problem:
                # An emergency must be met even when the map service is down.
                others = check_document(errand, document, now)
                if isinstance(problem, BadInput):
                    problem.fields = others | problem.fields
                raise
        return make_brief(errand, document, place, now)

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
        search = replace(search, favourites=self._notebook.favourites())
        return self._screen(
            self._sources.named(source), place, search, at, include_unknown_hours, accept_stale
        )[0]

    def find(self, brief: Brief, now: datetime, *, accept_stale: bool = False) -> Findings:
        errand = self.errand(brief.errand)
        search = brief.search(errand, self._notebook.favourites())
        source = self._sources.named(brief.source)
        candidates, stale_since = self._screen(
            source, brief.place, search, now, brief.include_unknown_hours, accept_stale
        )
        if source.fictional:
            return Findings(brief, tuple(candidates))
        request = identity(assign(errand, brief, now)).request
        with self._ledger.reading() as book:
            past = book.calls.past()
            earlier = book.rings.answers(LIVE, request, candidates, now)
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
        return Findings(brief, (*ordered, *excluded), notes, earlier, stale_since)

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
        added = self._notebook.added_businesses(fictional=source.fictional)
        businesses = apply_corrections(listing.businesses, self._notebook.numbers(), added, search)
        candidates = screen(
            businesses,
            place,
            search,
            now,
            include_unknown_hours=include_unknown_hours,
            do_not_call={entry.phone for entry in self._notebook.do_not_call()},
        )
        return candidates, listing.fetched_at if listing.stale else None


def assign(errand: Errand, brief: Brief, now: datetime) -> Assignment:
    return Assignment(errand, brief, Purpose.ASK, now.astimezone(ZoneInfo(brief.place.zone)).date())

"""The businesses that the person wants rung first."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from muster.discovery import Business, Candidate, address_of
from muster.engine.ledger import NoteKind, NoteStore


@dataclass(frozen=True)
class Favourite:
    """A favourite as it was last seen. One that was starred without its listing has only an id."""

    id: str
    business: Business | None = None
    phone: str | None = None

    @property
    def name(self) -> str:
        return self.business.name if self.business else ""

    @property
    def address(self) -> str:
        return address_of(self.business) if self.business else ""

    @property
    def fictional(self) -> bool:
        return bool(self.business and self.business.fictional)


FAVOURITES = NoteKind("favourite", bool)
FAVOURITE_DETAILS = NoteKind("favourite_details", Favourite)


class Favourites(NoteStore):
    def ids(self) -> frozenset[str]:
        return frozenset(self._all(FAVOURITES))

    def all(self) -> list[Favourite]:
        """By name."""
        details = self._all(FAVOURITE_DETAILS)
        found = (details.get(id) or Favourite(id) for id in self.ids())
        return sorted(found, key=lambda each: (not each.name, each.name.casefold(), each.id))

    def get(self, business_id: str) -> Favourite | None:
        return next((each for each in self.all() if each.id == business_id), None)

    def set(self, business_id: str, favourite: bool, candidate: Candidate | None = None) -> None:
        details = _as_favourite(candidate) if favourite and candidate else None
        with self._ledger.writing() as tx:
            tx.notes.put(FAVOURITES, business_id, favourite or None)
            if details or not favourite:
                tx.notes.put(FAVOURITE_DETAILS, business_id, details)

    def refresh(self, candidates: Iterable[Candidate]) -> None:
        """Follow the name, number and hours of those that a search has found."""
        known = {each.id: each for each in self.all()}
        for candidate in candidates:
            id = candidate.business.id
            if id in known and known[id] != (now := _as_favourite(candidate)):
                self._put(FAVOURITE_DETAILS, id, now)


def _as_favourite(candidate: Candidate) -> Favourite:
    business = replace(candidate.business, zone=candidate.zone)
    return Favourite(business.id, business, candidate.phone)

"""The businesses that the person wants rung first."""

from muster.engine.ledger.notes import NoteKind
from muster.engine.service.notes import NoteStore

FAVOURITES = NoteKind("favourite", bool)


class Favourites(NoteStore):
    def ids(self) -> frozenset[str]:
        return frozenset(self._all(FAVOURITES))

    def set(self, business_id: str, favourite: bool) -> None:
        self._put(FAVOURITES, business_id, favourite or None)

"""The person's own details, which forms fill in again."""

from collections.abc import Mapping

from muster.engine.ledger.notes import NoteKind
from muster.engine.service.notes import NoteStore

PROFILE = NoteKind("profile", str)


class Profile(NoteStore):
    def values(self) -> dict[str, str]:
        """The name, place, address and callback number last used, by their names in a form."""
        return self._all(PROFILE)

    def remember(self, values: Mapping[str, str]) -> None:
        """Pass only values from a checked brief."""
        with self._ledger.writing() as tx:
            for name, value in values.items():
                tx.notes.put(PROFILE, name, value, self._clock())

"""Briefs that the person keeps under a name."""

import secrets
from dataclasses import dataclass

from muster.engine.ledger.notes import NoteKind
from muster.engine.model.brief import Brief
from muster.engine.service.notes import NoteStore, checked_name


@dataclass(frozen=True)
class SavedBrief:
    name: str
    brief: Brief


BRIEFS = NoteKind("brief", SavedBrief)


class SavedBriefs(NoteStore):
    def all(self) -> dict[str, SavedBrief]:
        return self._all(BRIEFS)

    def save(self, name: str, brief: Brief) -> str:
        """Saving under a name that is in use replaces that brief."""
        saved = SavedBrief(checked_name(name), brief)
        same = (key for key, each in self.all().items() if each.name == saved.name)
        return self._put(BRIEFS, next(same, secrets.token_hex(6)), saved)

    def forget(self, key: str) -> None:
        self._put(BRIEFS, key, None)

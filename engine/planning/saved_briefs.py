"""Briefs kept under a name."""

import secrets
from dataclasses import dataclass
from itertools import count

from muster.engine.briefs import Brief
from muster.engine.ledger import (
    MOST_NAME_CHARACTERS,
    UNFINISHED_LIFE,
    NoteKind,
    NoteStore,
    checked_name,
)


@dataclass(frozen=True)
class SavedBrief:
    name: str
    brief: Brief


SAVED_BRIEFS = NoteKind("brief", SavedBrief)
REMOVED_BRIEFS = NoteKind("removed_brief", SavedBrief, UNFINISHED_LIFE)


class SavedBriefs(NoteStore):
    def all(self) -> dict[str, SavedBrief]:
        """The one that was saved last comes first."""
        return dict(reversed(self._all(SAVED_BRIEFS).items()))

    def get(self, key: str) -> SavedBrief | None:
        return self.all().get(key)

    def save(self, name: str, brief: Brief, key: str | None = None) -> str:
        """Keep a brief, or change the one under `key`. A name in use gains a number."""
        wanted = checked_name(name)
        with self._ledger.writing() as tx:
            others = {k: each for k, each in tx.notes.all(SAVED_BRIEFS).items() if k != key}
            names = {each.name: (k, each.brief.document()) for k, each in others.items()}
            for number in count(1):
                free = wanted if number == 1 else f"{wanted[: MOST_NAME_CHARACTERS - 6]} ({number})"
                if free not in names:
                    break
                if key is None and names[free][1] == brief.document():
                    return names[free][0]  # Saved twice, as by a double click.
            key = key or secrets.token_hex(6)
            tx.notes.put(SAVED_BRIEFS, key, SavedBrief(free, brief))
        return key

    def forget(self, key: str) -> None:
        with self._ledger.writing() as tx:
            if saved := tx.notes.get(SAVED_BRIEFS, key):
                tx.notes.put(REMOVED_BRIEFS, key, saved)
                tx.notes.put(SAVED_BRIEFS, key, None)

    def removed(self, key: str) -> SavedBrief | None:
        """One that can still be restored."""
        return self._all(REMOVED_BRIEFS).get(key)

    def restore(self, key: str) -> bool:
        """False if it is too late for that."""
        if saved := self.removed(key):
            self.save(saved.name, saved.brief, key)
            self._put(REMOVED_BRIEFS, key, None)
        return key in self.all()

"""What forms are filled in from: briefs kept under a name, and the person's own details."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

from muster.engine.briefs import Brief
from muster.engine.ledger import MOST_NAME_CHARACTERS, NoteKind, NoteStore, checked_name


@dataclass(frozen=True)
class SavedBrief:
    name: str
    brief: Brief


BRIEFS = NoteKind("brief", SavedBrief)


class SavedBriefs(NoteStore):
    def all(self) -> dict[str, SavedBrief]:
        return self._all(BRIEFS)

    def get(self, key: str) -> SavedBrief | None:
        return self.all().get(key)

    def save(self, name: str, brief: Brief, key: str | None = None) -> str:
        """Keep a brief, or change the one under `key`. A name in use gains a number."""
        wanted = checked_name(name)
        with self._ledger.writing() as tx:
            others = {k: each for k, each in tx.notes.all(BRIEFS).items() if k != key}
            names = {each.name: (k, each.brief.document()) for k, each in others.items()}
            for number in count(1):
                free = wanted if number == 1 else f"{wanted[: MOST_NAME_CHARACTERS - 6]} ({number})"
                if free not in names:
                    break
                if key is None and names[free][1] == brief.document():
                    return names[free][0]  # Saved twice, as by a double click.
            key = key or secrets.token_hex(6)
            tx.notes.put(BRIEFS, key, SavedBrief(free, brief))
        return key

    def forget(self, key: str) -> None:
        self._put(BRIEFS, key, None)


PROFILE = NoteKind("profile", str)


class Profile(NoteStore):
    def values(self) -> dict[str, str]:
        """The name, place, address and callback number last used, by their names in a form."""
        return self._all(PROFILE)

    def remember(self, values: Mapping[str, str]) -> None:
        """Pass only values from a checked brief."""
        with self._ledger.writing() as tx:
            for name, value in values.items():
                tx.notes.put(PROFILE, name, value)

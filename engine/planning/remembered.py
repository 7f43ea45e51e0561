"""What forms are filled in from: briefs kept under a name, and the person's own details."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count

from muster.discovery import one_line, words
from muster.engine.briefs import MAX_FACTS, Brief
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
KEPT_FACTS = NoteKind("facts", dict[str, str])


class Profile(NoteStore):
    def values(self) -> dict[str, str]:
        """The name, place, address and callback number last used, by their names in a form."""
        return self._all(PROFILE)

    def remember(self, values: Mapping[str, str]) -> None:
        """Pass only values from a checked brief."""
        with self._ledger.writing() as tx:
            for name, value in values.items():
                tx.notes.put(PROFILE, name, value)

    def facts(self, errand: str, name: str | None) -> dict[str, str]:
        """The answers that were kept. They are one person's, for one kind of errand."""
        with self._ledger.reading() as tx:
            return tx.notes.get(KEPT_FACTS, _whose(errand, name)) or {}

    def kept_facts(self) -> list[str]:
        """Everybody's, as lines."""
        kept = self._all(KEPT_FACTS).values()
        return [f"{label} {value}" for facts in kept for label, value in facts.items()]

    def with_kept_facts(self, brief: Brief) -> Brief:
        """As far as there is room beside its own."""
        kept = self.facts(brief.errand, brief.name).items()
        added = [(label, value) for label, value in kept if label not in brief.facts]
        return replace(brief, facts={**brief.facts, **dict(added[: MAX_FACTS - len(brief.facts)])})

    def keep_facts(self, brief: Brief, labels: Iterable[str]) -> None:
        """Keep these facts of a brief too."""
        kept = self.facts(brief.errand, brief.name)
        kept |= {label: brief.facts[label] for label in labels if label in brief.facts}
        self._put(KEPT_FACTS, _whose(brief.errand, brief.name), kept or None)

    def keep_only_facts_of(self, brief: Brief) -> None:
        """For a form that showed the kept facts: what was struck out there is forgotten."""
        kept = self.facts(brief.errand, brief.name)
        left = {label: value for label, value in brief.facts.items() if label in kept}
        self._put(KEPT_FACTS, _whose(brief.errand, brief.name), left or None)


def _whose(errand: str, name: str | None) -> str:
    return one_line(f"{errand} {' '.join(words(name or ''))}")

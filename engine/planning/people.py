"""The people for whom calls are made: what fills in their forms, and their facts.

A brief belongs to the person whose name it bears, so no two people have the same name.
"""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from muster.discovery import words
from muster.engine.briefs import MAX_FACTS, Brief
from muster.engine.ledger import NoteKind, NoteStore, Transaction
from muster.locales import BadInput, message

MOST_PEOPLE = 12
EVERY_ERRAND = ""


@dataclass(frozen=True)
class KnownPerson:
    values: Mapping[str, str] = field(default_factory=dict)
    """By their names in a form, such as `name`, `callback` and `details.address`."""
    facts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By the errand that may give them, or `EVERY_ERRAND`, and then by label."""
    position: int = 0

    @property
    def name(self) -> str:
        """Empty for somebody who has only had questions asked."""
        return self.values.get("name", "")

    @property
    def address(self) -> str:
        return self.values.get("details.address") or self.values.get("near", "")

    def facts_for(self, errand_id: str) -> dict[str, str]:
        facts = {**self.facts.get(EVERY_ERRAND, {}), **self.facts.get(errand_id, {})}
        return dict(list(facts.items())[:MAX_FACTS])


PEOPLE = NoteKind("person", KnownPerson)


def same_name(one: str | None, other: str | None) -> bool:
    return words(one or "") == words(other or "")


class People(NoteStore):
    def all(self) -> dict[str, KnownPerson]:
        """By key, in the order in which they were added."""
        with self._ledger.reading() as tx:
            return _everybody(tx)

    def key_of(self, name: str | None) -> str | None:
        return _key_of(self.all(), name)

    def named(self, name: str | None) -> KnownPerson | None:
        people = self.all()
        return people.get(_key_of(people, name) or "")

    def save(self, person: KnownPerson, key: str | None = None) -> str:
        """Add somebody, or replace all that is known of the one under `key`."""
        with self._ledger.writing() as tx:
            people = _everybody(tx)
            others = {each: people[each] for each in people if each != key}
            if _key_of(others, person.name):
                raise BadInput.in_fields({"name": message("people.name_taken", name=person.name)})
            if len(others) >= MOST_PEOPLE:
                raise BadInput(message("people.too_many", most=MOST_PEOPLE))
            return _store(tx, people, key, person)

    def remember(self, values: Mapping[str, str], key: str | None = None) -> None:
        """Note values from a checked brief, for the person whom they name.

        A new name goes to the person under `key`, or else to a new one, if there is room.
        """
        with self._ledger.writing() as tx:
            people = _everybody(tx)
            name = values.get("name")
            key = _key_of(people, name) or (key if key in people else None)
            if key or _may_add(people, name):
                person = people.get(key or "", KnownPerson())
                _store(tx, people, key, replace(person, values={**person.values, **values}))

    def forget(self, key: str) -> bool:
        """False if another reader kept copies from being wiped out of the database's log."""
        if key in self.all():
            self._put(PEOPLE, key, None)
        return self._ledger.shred()

    def with_kept_facts(self, brief: Brief) -> Brief:
        """As far as there is room beside its own."""
        kept = (self.named(brief.name) or KnownPerson()).facts_for(brief.errand).items()
        added = [(label, value) for label, value in kept if label not in brief.facts]
        return replace(brief, facts={**brief.facts, **dict(added[: MAX_FACTS - len(brief.facts)])})

    def keep_facts(self, brief: Brief, labels: Iterable[str]) -> None:
        """For errands of its kind, keep these facts as the brief has them, or lacks them."""
        with self._ledger.writing() as tx:
            people = _everybody(tx)
            key = _key_of(people, brief.name)
            if not (key or _may_add(people, brief.name)):
                raise BadInput.in_fields({"keep": message("people.cannot_keep")})
            person = people[key] if key else KnownPerson({"name": brief.name or ""})
            kept = {**person.facts.get(brief.errand, {})}
            kept |= {label: brief.facts.get(label, "") for label in labels}
            facts = {**person.facts, brief.errand: _filled(kept)}
            _store(tx, people, key, replace(person, facts=facts))


def _everybody(tx: Transaction) -> dict[str, KnownPerson]:
    return dict(sorted(tx.notes.all(PEOPLE).items(), key=lambda each: each[1].position))


def _key_of(people: Mapping[str, KnownPerson], name: str | None) -> str | None:
    """Once there are several people, a brief without a name could be for any of them."""
    if not name and len(people) > 1:
        return None
    return next((key for key, each in people.items() if same_name(each.name, name)), None)


def _may_add(people: Mapping[str, KnownPerson], name: str | None) -> bool:
    return len(people) < MOST_PEOPLE if name else not people


def _store(
    tx: Transaction, people: Mapping[str, KnownPerson], key: str | None, person: KnownPerson
) -> str:
    if key and key in people:
        position = people[key].position
    else:
        key = secrets.token_hex(6)
        position = max((each.position + 1 for each in people.values()), default=0)
    facts = {errand: each for errand, each in person.facts.items() if each}
    tx.notes.put(PEOPLE, key, KnownPerson(_filled(person.values), facts, position))
    return key


def _filled(values: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in values.items() if value}

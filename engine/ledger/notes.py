"""Small typed values by key, for what needs no table of its own."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, select

from muster.engine.ledger.codec import decode, encode, is_storable
from muster.engine.ledger.tables import notes
from muster.locales import BadInput, message

T = TypeVar("T")


@dataclass(frozen=True)
class NoteKind(Generic[T]):
    name: str
    type: type[T]
    life: timedelta | None = None


class Notes:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    def get(self, kind: NoteKind[T], key: str) -> T | None:
        query = select(notes.c.value).filter_by(shelf=kind.name, key=key)
        text = self._db.scalar(query) if is_storable(key) else None
        return None if text is None else decode(kind.type, text)

    def all(self, kind: NoteKind[T]) -> dict[str, T]:
        return {key: decode(kind.type, text) for key, text in self._texts(kind)}

    def as_json(self, *, but: Collection[NoteKind[Any]]) -> dict[str, dict[str, Any]]:
        """Every note of all other kinds, by kind and key."""
        found: dict[str, dict[str, Any]] = {}
        query = select(notes).where(_other_than(but)).order_by(notes.c.written_at)
        for row in self._db.execute(query):
            found.setdefault(row.shelf, {})[row.key] = json.loads(row.value)
        return found

    def put(self, kind: NoteKind[T], key: str, value: T | None, now: datetime) -> None:
        """None removes the key."""
        if not is_storable(key):
            raise BadInput(message("plan.unknown_pick", id=key[:80]))
        self._db.execute(notes.delete().filter_by(shelf=kind.name, key=key))
        if value is not None:
            self._db.execute(
                notes.insert().values(
                    shelf=kind.name,
                    key=key,
                    value=encode(kind.type, value),
                    written_at=now,
                    expires_at=kind.life and now + kind.life,
                )
            )

    def clear(self, *, but: Collection[NoteKind[Any]]) -> None:
        self._db.execute(notes.delete().where(_other_than(but)))

    def sweep(self, now: datetime) -> None:
        self._db.execute(notes.delete().where(notes.c.expires_at < now))

    def _texts(self, kind: NoteKind[Any]) -> list[tuple[str, str]]:
        query = select(notes.c.key, notes.c.value).filter_by(shelf=kind.name)
        return [
            (row.key, row.value) for row in self._db.execute(query.order_by(notes.c.written_at))
        ]


def _other_than(kinds: Collection[NoteKind[Any]]) -> ColumnElement[bool]:
    return notes.c.shelf.not_in([kind.name for kind in kinds])

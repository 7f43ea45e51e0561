"""Small typed values by key, for what needs no table of its own."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, or_, select

from muster.engine.ledger.codec import decode, encode, is_storable
from muster.engine.ledger.tables import notes
from muster.locales import BadInput, message

T = TypeVar("T")


UNFINISHED_LIFE = timedelta(days=2)
"""Of what the person has begun and may come back to: a draft, an upload, half-typed answers."""


@dataclass(frozen=True)
class NoteKind(Generic[T]):
    name: str
    type: type[T]
    life: timedelta | None = None


class Notes:
    """What has expired is unreadable at once, whenever it is swept."""

    def __init__(self, connection: Connection, clock: Callable[[], datetime]) -> None:
        self._db = connection
        self._clock = clock

    def get(self, kind: NoteKind[T], key: str) -> T | None:
        query = select(notes.c.value).filter_by(shelf=kind.name, key=key).where(self._fresh())
        text = self._db.scalar(query) if is_storable(key) else None
        return None if text is None else decode(kind.type, text)

    def all(self, kind: NoteKind[T]) -> dict[str, T]:
        query = select(notes.c.key, notes.c.value).filter_by(shelf=kind.name).where(self._fresh())
        rows = self._db.execute(query.order_by(notes.c.written_at))
        return {row.key: decode(kind.type, row.value) for row in rows}

    def any(self, kind: NoteKind[T]) -> bool:
        """Without reading them."""
        query = select(notes.c.key).filter_by(shelf=kind.name).where(self._fresh())
        return self._db.scalar(query.limit(1)) is not None

    def as_json(self, *, but: Collection[NoteKind[Any]]) -> dict[str, dict[str, Any]]:
        """Every note of all other kinds, by kind and key."""
        found: dict[str, dict[str, Any]] = {}
        query = select(notes).where(other_than(but), self._fresh()).order_by(notes.c.written_at)
        for row in self._db.execute(query):
            found.setdefault(row.shelf, {})[row.key] = json.loads(row.value)
        return found

    def put(self, kind: NoteKind[T], key: str, value: T | None) -> None:
        """None removes the key."""
        if not is_storable(key):
            raise BadInput(message("plan.unknown_pick", id=key[:80]))
        self._db.execute(notes.delete().filter_by(shelf=kind.name, key=key))
        if value is not None:
            now = self._clock()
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
        self._db.execute(notes.delete().where(other_than(but)))

    def sweep(self, now: datetime) -> None:
        self._db.execute(notes.delete().where(notes.c.expires_at < now))

    def _fresh(self) -> ColumnElement[bool]:
        return or_(notes.c.expires_at.is_(None), notes.c.expires_at >= self._clock())


def other_than(kinds: Collection[NoteKind[Any]]) -> ColumnElement[bool]:
    return notes.c.shelf.not_in([kind.name for kind in kinds])

"""Small typed values by key, for what needs no table of its own."""

import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection, select

from muster.engine.ledger.codec import decode, encode, is_storable
from muster.engine.ledger.tables import notes
from muster.locales import BadInput, message

T = TypeVar("T")


@dataclass(frozen=True)
class Shelf(Generic[T]):
    name: str
    kind: type[T]
    life: timedelta | None = None


class Notes:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    def get(self, shelf: Shelf[T], key: str) -> T | None:
        query = select(notes.c.value).filter_by(shelf=shelf.name, key=key)
        text = self._db.scalar(query) if is_storable(key) else None
        return None if text is None else decode(shelf.kind, text)

    def all(self, shelf: Shelf[T]) -> dict[str, T]:
        return {key: decode(shelf.kind, text) for key, text in self._texts(shelf)}

    def as_json(self, shelf: Shelf[Any]) -> dict[str, Any]:
        return {key: json.loads(text) for key, text in self._texts(shelf)}

    def put(self, shelf: Shelf[T], key: str, value: T | None, now: datetime) -> None:
        """None removes the key."""
        if not is_storable(key):
            raise BadInput(message("plan.unknown_pick", id=key[:80]))
        self._db.execute(notes.delete().filter_by(shelf=shelf.name, key=key))
        if value is not None:
            self._db.execute(
                notes.insert().values(
                    shelf=shelf.name,
                    key=key,
                    value=encode(shelf.kind, value),
                    written_at=now,
                    expires_at=shelf.life and now + shelf.life,
                )
            )

    def clear(self, shelf: Shelf[Any]) -> None:
        self._db.execute(notes.delete().filter_by(shelf=shelf.name))

    def sweep(self, now: datetime) -> None:
        self._db.execute(notes.delete().where(notes.c.expires_at < now))

    def _texts(self, shelf: Shelf[Any]) -> list[tuple[str, str]]:
        query = select(notes.c.key, notes.c.value).filter_by(shelf=shelf.name)
        return [
            (row.key, row.value) for row in self._db.execute(query.order_by(notes.c.written_at))
        ]

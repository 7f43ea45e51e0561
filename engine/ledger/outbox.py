"""Notices, written with what they tell of and sent afterwards, at least once."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, or_, select

from muster.engine.ledger.codec import decode, encode
from muster.engine.ledger.notes import NoteKind
from muster.engine.ledger.tables import outbox
from muster.locales import Language

LONGEST_WAIT = timedelta(hours=1)
"""No notice is put off for longer, so a later time means that the clock was set back."""
KEPT = timedelta(days=7)
READER_LANGUAGE = NoteKind("reader_language", str, timedelta(days=60))
"""By run: the language in which it was confirmed, which need not be that of its calls."""


class NoticeKind(StrEnum):
    DONE = "done"
    NEEDS_YOU = "needs_you"
    SUMMARY = "summary"


@dataclass(frozen=True)
class Notice:
    """It travels through other people's servers, so it holds no name, number or detail."""

    kind: NoticeKind
    run_id: str
    """The first run of the story, for the link."""
    live: bool
    cause: str
    """The halt's cause, or what the run has left undone, or else how it ended."""
    found: bool
    called: int
    """How many businesses were rung."""
    reached: int
    left: int
    """How many are still to be rung, or to be tried again."""
    language: Language


@dataclass(frozen=True)
class Outgoing:
    id: int
    run_id: str
    notice: Notice
    created_at: datetime
    tries: int
    delivered: frozenset[str]


class Outbox:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    def add(self, run_id: str, notice: Notice, now: datetime) -> None:
        """A run's newer notice replaces any that could not be sent yet."""
        self._db.execute(
            outbox.delete().filter_by(run_id=run_id).where(outbox.c.due_at.is_not(None))
        )
        values = {"body": encode(Notice, notice), "tries": 0, "delivered": ""}
        self._db.execute(
            outbox.insert().values(run_id=run_id, created_at=now, due_at=now, **values)
        )

    def any_due(self, now: datetime) -> bool:
        return self._db.scalar(select(outbox.c.id).where(_due(now)).limit(1)) is not None

    def lease(self, now: datetime, until: datetime) -> Outgoing | None:
        """The oldest that is due. It is due again at `until`, should its sender die."""
        query = select(outbox).where(_due(now)).order_by(outbox.c.id).limit(1)
        if (row := self._db.execute(query).first()) is None:
            return None
        self._update(row.id, due_at=until, tries=row.tries + 1)
        notice, delivered = decode(Notice, row.body), frozenset(row.delivered.split())
        return Outgoing(row.id, row.run_id, notice, row.created_at, row.tries, delivered)

    def mark_sent(self, id: int, now: datetime) -> None:
        self._update(id, due_at=None, sent_at=now)

    def mark_failed(self, id: int, delivered: Collection[str], retry_at: datetime | None) -> None:
        self._update(id, due_at=retry_at, delivered=" ".join(delivered))

    def drop(self, id: int) -> None:
        self._db.execute(outbox.delete().filter_by(id=id))

    def sweep(self, now: datetime) -> None:
        self._db.execute(outbox.delete().where(outbox.c.created_at < now - KEPT))

    def _update(self, id: int, **values: object) -> None:
        self._db.execute(outbox.update().filter_by(id=id).values(**values))


def _due(now: datetime) -> ColumnElement[bool]:
    return or_(outbox.c.due_at <= now, outbox.c.due_at > now + 2 * LONGEST_WAIT)

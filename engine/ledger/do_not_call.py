"""The do-not-call list."""

from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from muster.engine.ledger.tables import do_not_call


@dataclass(frozen=True)
class DoNotCall:
    phone: str
    name: str
    asked: bool
    """The business asked for it on a call, rather than the person adding it."""
    added_at: datetime


class DoNotCallTable:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    def all(self) -> list[DoNotCall]:
        rows = self._db.execute(select(do_not_call).order_by(do_not_call.c.added_at.desc()))
        return [DoNotCall(*row) for row in rows]

    def has(self, phone: str | None) -> bool:
        return self._db.scalar(select(do_not_call.c.phone).filter_by(phone=phone)) is not None

    def add(self, entry: DoNotCall) -> None:
        if not self.has(entry.phone):
            self._db.execute(do_not_call.insert().values(asdict(entry)))

    def remove(self, phone: str) -> bool:
        return self._db.execute(do_not_call.delete().filter_by(phone=phone)).rowcount == 1

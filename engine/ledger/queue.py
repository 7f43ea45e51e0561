"""The calls that each run has yet to make, so that no step has to work them out from the rest."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, or_, select

from muster.engine.ledger.tables import queue
from muster.engine.runs import Plan, Upcoming


class Queue:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    def fill(self, run_id: str, plan: Plan) -> None:
        if plan.candidates:
            rows = [{"position": position} for position in range(len(plan.candidates))]
            self._db.execute(queue.insert().values(run_id=run_id, attempt=1, urgent=False), rows)

    def put(self, run_id: str, position: int, attempt: int, key: str | None = None) -> None:
        self.remove(run_id, position)
        values = {"run_id": run_id, "position": position, "attempt": attempt, "urgent": False}
        self._db.execute(queue.insert().values(key=key, **values))

    def key(self, run_id: str, position: int) -> str | None:
        query = select(queue.c.key).filter_by(run_id=run_id, position=position)
        key: str | None = self._db.scalar(query)
        return key

    def remove(self, run_id: str, position: int) -> None:
        self._db.execute(queue.delete().filter_by(run_id=run_id, position=position))

    def clear(self, run_id: str) -> None:
        self._db.execute(queue.delete().filter_by(run_id=run_id))

    def schedule(self, run_id: str, position: int, at: datetime, *, urgent: bool) -> None:
        update = queue.update().filter_by(run_id=run_id, position=position)
        self._db.execute(update.values(not_before=at, urgent=urgent))

    def forget_times(self) -> set[str]:
        """Have every call scheduled afresh. Returns the runs that this concerns."""
        update = queue.update().where(queue.c.not_before.is_not(None)).values(not_before=None)
        return set(self._db.scalars(update.returning(queue.c.run_id)))

    def has_any(self, run_id: str) -> bool:
        query = select(queue.c.position).filter_by(run_id=run_id).limit(1)
        return self._db.scalar(query) is not None

    def next_due(self, run_id: str, plan: Plan, now: datetime) -> Upcoming | None:
        """The plan's order, except that short phone hours go first and further attempts last."""
        query = _of(run_id)
        if plan.waits_for_hours:
            query = query.where(or_(queue.c.not_before.is_(None), queue.c.not_before <= now))
            query = query.order_by(queue.c.urgent.desc(), queue.c.attempt)
        return next(iter(self._read(query.order_by(queue.c.position).limit(1), plan)), None)

    def unscheduled(self, run_id: str, plan: Plan, limit: int) -> tuple[Upcoming, ...]:
        query = _of(run_id).where(queue.c.not_before.is_(None)).order_by(queue.c.position)
        return self._read(query.limit(limit), plan)

    def upcoming(self, run_id: str, plan: Plan, limit: int | None = None) -> tuple[Upcoming, ...]:
        order = (queue.c.not_before.nulls_first(), queue.c.urgent.desc(), queue.c.position)
        return self._read(_of(run_id).order_by(*order).limit(limit), plan)

    def _read(self, query: Select[*tuple[Any, ...]], plan: Plan) -> tuple[Upcoming, ...]:
        rows = self._db.execute(query)
        return tuple(Upcoming(plan.candidates[row.position], *row) for row in rows)


def _of(run_id: str) -> Select[*tuple[Any, ...]]:
    return select(queue.c.position, queue.c.attempt, queue.c.not_before).filter_by(run_id=run_id)

"""Who was rung about what: the six hours, the lines, the ceiling, and what has been agreed.

Each rule holds within a scope. All real calls share one. A rehearsal and its follow-ups have
their own, so they obey the same rules and use up nothing.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, func, select

from muster.discovery import Candidate
from muster.engine.ledger.codec import optional
from muster.engine.ledger.tables import calls, rings
from muster.engine.runs import Earlier, Plan, request_to
from muster.engine.scripts import Assignment
from muster.engine.verdicts import Judgement

LIVE = "live"
QUIET_PERIOD = timedelta(hours=6)
"""For this long, the same request does not ring the same number again."""
DAY = timedelta(hours=24)
"""The ceiling counts back this far, so that neither midnight nor a server's zone matters."""
KEPT = timedelta(days=32)
"""A run that keeps trying for a month must still see what has been agreed since."""


@dataclass(frozen=True)
class Agreement:
    ring_id: int
    at: datetime


@dataclass(frozen=True)
class InFlight:
    """The calls that hold a line."""

    numbers: frozenset[str]
    committing: frozenset[str]
    """The subjects on which one of them may be ordering."""

    def has(self, phone: str | None) -> bool:
        return _hashed(phone) in self.numbers


class CallLimits:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    def add(
        self, call_id: int, scope: str, candidate: Candidate, plan: Plan, now: datetime
    ) -> None:
        """A call that can commit counts as an agreement until its verdict says otherwise."""
        number = _hashed(candidate.phone)
        self._db.execute(
            rings.insert().values(
                call_id=call_id,
                scope=scope,
                number=number,
                # A person may leave their turn open for days, so it holds no line.
                line=None if plan.by_hand else number,
                request=request_to(plan.assignment, candidate.business),
                subject=plan.identity.subject,
                standing=plan.assignment.can_commit,
                by_hand=plan.by_hand,
                at=now,
            )
        )

    def touch(self, call_id: int, now: datetime) -> None:
        """A queued call may ring long after it was recorded. The six hours count from its end."""
        self._db.execute(rings.update().filter_by(call_id=call_id).values(at=now))

    def counts_from(self, call_id: int) -> datetime | None:
        at: datetime | None = self._db.scalar(select(rings.c.at).filter_by(call_id=call_id))
        return at

    def hang_up(self, call_id: int, now: datetime, *, stands: bool) -> None:
        self._renew(call_id, line=None, standing=stands, at=now)

    def rule_out(self, call_id: int) -> None:
        self._db.execute(rings.update().filter_by(call_id=call_id).values(standing=False))

    def reinstate(self, call_id: int, now: datetime) -> None:
        """The call is taking place after all. Until its verdict, something may stand."""
        self._renew(call_id, standing=True, at=now)

    def remove(self, call_id: int) -> None:
        """Only for a call that certainly rang nobody."""
        self._db.execute(rings.delete().filter_by(call_id=call_id))

    def in_flight(self, scope: str, only_calls: Iterable[int] | None = None) -> InFlight:
        query = select(rings.c.line, rings.c.subject, rings.c.standing).filter_by(scope=scope)
        if only_calls is not None:
            query = query.where(rings.c.call_id.in_(only_calls))
        rows = self._db.execute(query.where(rings.c.line.is_not(None))).all()
        return InFlight(
            frozenset(row.line for row in rows),
            frozenset(row.subject for row in rows if row.standing),
        )

    def last_day(self, now: datetime) -> int:
        """How many calls count against the ceiling."""
        return self._db.scalar(select(func.count()).where(*_counted(now))) or 0

    def room_at(self, ceiling: int, now: datetime) -> datetime | None:
        """When the ceiling, which has been reached, has room again."""
        query = select(rings.c.at).where(*_counted(now)).order_by(rings.c.at.desc())
        at = self._db.scalar(query.offset(ceiling - 1).limit(1)) if ceiling else None
        return at + DAY if at else None

    def agreement(
        self,
        scope: str,
        subject: str,
        since: datetime,
        after_ring: int = 0,
        *,
        but_calls: Iterable[int] = (),
    ) -> Agreement | None:
        """The latest finished call on this subject after which something stands, or may."""
        query = (
            select(rings.c.id, rings.c.at)
            .filter_by(scope=scope, subject=subject, standing=True, line=None)
            .where(rings.c.at > since, rings.c.id > after_ring)
        )
        for call_id in but_calls:
            query = query.where(rings.c.call_id.is_distinct_from(call_id))
        row = self._db.execute(query.order_by(rings.c.id.desc()).limit(1)).first()
        return Agreement(row.id, row.at) if row else None

    def asked(
        self, scope: str, assignment: Assignment, candidate: Candidate, now: datetime
    ) -> tuple[int | None, Earlier] | None:
        """The recent call with this request to this number: its id, and what came of it."""
        query = _recent(scope, now).where(
            rings.c.request == request_to(assignment, candidate.business),
            rings.c.number == _hashed(candidate.phone),
        )
        rows = self._db.execute(query).all()
        return (rows[-1].call_id, _earlier(rows[-1])) if rows else None

    def answers(
        self, scope: str, assignment: Assignment, candidates: Iterable[Candidate], now: datetime
    ) -> dict[str, Earlier]:
        """As `asked`, for many businesses, by their id."""
        rows = {(row.number, row.request): row for row in self._db.execute(_recent(scope, now))}
        rung = {number for number, _ in rows}
        return {
            each.business.id: _earlier(row)
            for each in (candidates if rows else ())
            if (number := _hashed(each.phone)) in rung
            and (row := rows.get((number, request_to(assignment, each.business))))
        }

    def sweep(self, now: datetime) -> None:
        self._db.execute(rings.delete().where(rings.c.at < now - KEPT, rings.c.line.is_(None)))

    def _renew(self, call_id: int, **changes: object) -> None:
        """Under a new id, so that it is news even to a run that was told of it before."""
        kept = (column for column in rings.c if column is not rings.c.id)
        row = self._db.execute(rings.delete().filter_by(call_id=call_id).returning(*kept)).first()
        if row:
            self._db.execute(rings.insert().values(row._asdict() | changes))


def _counted(now: datetime) -> list[ColumnElement[bool]]:
    return [rings.c.scope == LIVE, rings.c.at > now - DAY, ~rings.c.by_hand]


def _recent(scope: str, now: datetime) -> Select[*tuple[Any, ...]]:
    ring = (rings.c.number, rings.c.request, rings.c.at, rings.c.call_id)
    return (
        select(*ring, calls.c.run_id, calls.c.judgement)
        .outerjoin_from(rings, calls)
        .where(rings.c.scope == scope, rings.c.at > now - QUIET_PERIOD)
        .order_by(rings.c.id)
    )


def _earlier(row: Row[*tuple[Any, ...]]) -> Earlier:
    return Earlier(row.at, row.run_id, optional(Judgement, row.judgement))


def _hashed(phone: str | None) -> str:
    return hashlib.sha256(f"muster ring {phone}".encode()).hexdigest()

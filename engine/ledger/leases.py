"""Leasing a call for one step, and storing what the step found."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, or_, select

from muster.engine.ledger.call_limits import CallLimits
from muster.engine.ledger.codec import decode, encode, identifier
from muster.engine.ledger.due import is_due
from muster.engine.ledger.tables import calls
from muster.engine.runs import CallState, Trouble
from muster.engine.scripts import Progress


@dataclass(frozen=True)
class Due:
    """A call whose next step nobody has taken yet."""

    id: int
    run_id: str
    state: CallState
    provider: str
    since: datetime
    has_trouble: bool


@dataclass(frozen=True)
class Lease:
    """One worker's right to take the next step of one call, and that call's row at the time."""

    id: int
    token: str
    run_id: str
    state: CallState
    key: str
    request: Mapping[str, Any] | None
    account: str | None
    provider_id: str | None
    tries: int
    failures: int
    cancel_answered: bool
    sent_at: datetime | None


class Leases:
    def __init__(self, connection: Connection, limits: CallLimits) -> None:
        self._db = connection
        self._limits = limits

    def due(self, run_ids: Collection[str] | None, now: datetime, worker: str) -> list[Due]:
        """Longest due first. There are never more of them than lines."""
        query = select(*calls.c["id", "run_id", "state", "provider", "due_at", "trouble"])
        if run_ids is not None:
            query = query.where(calls.c.id.in_(_open_calls_of(run_ids)))
        due = [
            Due(
                row.id,
                row.run_id,
                CallState(row.state),
                identifier(row.provider) or "",
                row.due_at,
                row.trouble is not None,
            )
            for row in self._db.execute(query.where(_claimable(now, worker)))
        ]
        return sorted(due, key=lambda each: (each.since, each.id))

    def take(self, due: Due, now: datetime, until: datetime, worker: str) -> Lease | None:
        """The update is conditional, so of two workers that saw the call, one gets it."""
        token = f"{worker}/{secrets.token_hex(8)}"
        update = calls.update().filter_by(id=due.id, state=due.state).where(_claimable(now, worker))
        taken = update.values(claim=token, lease_until=until, due_at=now, touched_at=now)
        row = self._db.execute(taken.returning(calls)).first()
        if row is None:
            return None
        return Lease(
            row.id,
            token,
            row.run_id,
            due.state,
            row.key,
            row.request and decode(dict[str, Any], row.request),
            row.account,
            row.provider_id,
            row.tries,
            row.failures,
            row.cancel_answered,
            row.sent_at,
        )

    def holds(self, lease: Lease) -> bool:
        """False once the lease ran out and another worker took over, or the call was withdrawn."""
        query = select(calls.c.id).filter_by(id=lease.id, claim=lease.token)
        return self._db.scalar(query) is not None

    def renew(self, lease: Lease, now: datetime, until: datetime) -> None:
        self._update(lease, {"lease_until": until, "due_at": now, "touched_at": now})

    def reserve(self, call_id: int, worker: str, until: datetime) -> None:
        """Keep a released call's next step for this worker, for as long as a lease would last."""
        update = calls.update().filter_by(id=call_id, claim=None)
        self._db.execute(update.values(claim=worker, lease_until=until))

    def runs_held_by(self, worker: str) -> set[str]:
        """Those with a call that it has leased or reserved."""
        held = calls.c.due_at.is_not(None), calls.c.claim.startswith(worker)
        return set(self._db.scalars(select(calls.c.run_id).where(*held)))

    def begin_sending(self, lease: Lease, account: str, now: datetime) -> None:
        """From this commit on, a crash leaves the call in doubt rather than forgotten."""
        # Until now `tries` counted waits for a line. From here it counts replays.
        values = {"state": CallState.UNCERTAIN, "account": account, "sent_at": now, "tries": 0}
        self._update(lease, values)
        self._limits.touch(lease.id, now)

    def release(
        self,
        lease: Lease,
        now: datetime,
        due_at: datetime,
        *,
        progress: Progress | None = None,
        trouble: Trouble | None = None,
        **changes: object,
    ) -> None:
        """Store a step's outcome and give up the lease, in one update."""
        if progress is not None:
            changes["progress"] = encode(Progress, progress)
        self._update(lease, changes | _released(now, due_at, trouble))

    def accept(
        self, call_id: int, provider_id: str, now: datetime, due_at: datetime, **changes: object
    ) -> None:
        """Store the provider's id for a call, whoever has leased it."""
        values = {
            "state": CallState.ACCEPTED,
            "provider_id": provider_id,
            "tries": 0,
            "failures": 0,
        }
        dropped = {"request": None, "account": None}
        update = calls.update().filter_by(id=call_id)
        self._db.execute(update.values(changes | values | dropped | _released(now, due_at, None)))

    def note_trouble(self, call_id: int, trouble: Trouble, now: datetime) -> None:
        """Say why a call is lying unclaimed. The next step that anybody takes replaces it."""
        update = calls.update().filter_by(id=call_id, trouble=None).where(_claimable(now))
        self._db.execute(update.values(trouble=encode(Trouble, trouble)))

    def has_provider_id(self, call_id: int) -> bool:
        return self._db.scalar(select(calls.c.provider_id).filter_by(id=call_id)) is not None

    def _update(self, lease: Lease, values: Mapping[str, object]) -> None:
        self._db.execute(calls.update().filter_by(id=lease.id, claim=lease.token).values(**values))


def _claimable(now: datetime, worker: str = "") -> ColumnElement[bool]:
    free = calls.c.lease_until.is_(None), calls.c.lease_until < now, calls.c.claim == worker
    return is_due(calls, now, or_(*free))


def _open_calls_of(run_ids: Collection[str]) -> Select[int]:
    open_ = calls.c.run_id.in_(run_ids), calls.c.verdict.is_(None)
    return select(calls.c.id).where(*open_).correlate(None)


def _released(now: datetime, due_at: datetime, trouble: Trouble | None) -> dict[str, object]:
    stored = trouble and encode(Trouble, trouble)
    return {
        "due_at": due_at,
        "touched_at": now,
        "claim": None,
        "lease_until": None,
        "trouble": stored,
    }

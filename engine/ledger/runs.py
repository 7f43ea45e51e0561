"""Runs: starting, reading, finding and deleting them."""

import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from muster.discovery import Place
from muster.engine.ledger.call_limits import LIVE, QUIET_PERIOD
from muster.engine.ledger.calls import Calls
from muster.engine.ledger.codec import encode, is_storable, optional
from muster.engine.ledger.due import is_due
from muster.engine.ledger.plans import Plans
from muster.engine.ledger.queue import Queue
from muster.engine.ledger.tables import runs, word_endings
from muster.engine.runs import Halt, Plan, Run, RunState, RunStatus, UnknownRun
from muster.locales import Message, message

_BY_ID = select(runs).where(runs.c.id == bindparam("id"))


class Runs:
    def __init__(self, connection: Connection, plans: Plans, calls: Calls, queue: Queue) -> None:
        self._db = connection
        self._plans = plans
        self._calls = calls
        self._queue = queue

    def add(self, plan: Plan, now: datetime, *, deadline: datetime) -> str:
        run_id = secrets.token_hex(5)
        origin = plan.origin and self._db.execute(_BY_ID, {"id": plan.origin}).first()
        assignment = plan.assignment
        self._db.execute(
            runs.insert().values(
                id=run_id,
                token=plan.token,
                origin=plan.origin,
                root=(origin.root or origin.id) if origin else None,
                scope=LIVE if plan.live else origin.scope if origin else run_id,
                subject=plan.identity.subject,
                errand=assignment.errand.id,
                purpose=assignment.purpose,
                place=encode(Place, plan.brief.place),
                state=RunState.RUNNING,
                stop_requested=False,
                # A follow-up days later must still see what its family has agreed.
                guard_since=origin.guard_since if origin else now - QUIET_PERIOD,
                guard_after_ring=origin.guard_after_ring if origin else 0,
                created_at=now,
                deadline=deadline,
            )
        )
        self._plans.mark_used(plan.token)
        self._queue.fill(run_id, plan)
        return run_id

    def find(self, run_id: str) -> Run | None:
        row = is_storable(run_id) and self._db.execute(_BY_ID, {"id": run_id}).first()
        if not row:
            return None
        plan = self._plans.of_run(row.token)
        upcoming = self._queue.upcoming(run_id, plan) if plan.waits_for_hours else ()
        return Run(**_fields(row, plan), calls=self._calls.of_run(run_id, plan), upcoming=upcoming)

    def status(self, run_id: str) -> RunStatus:
        """What a worker reads at each step. It costs the same however many calls were made."""
        row = self._db.execute(_BY_ID, {"id": run_id}).first()
        if not row:
            raise UnknownRun(message("run.unknown", id=run_id[:80]))
        plan = self._plans.of_run(row.token)
        return RunStatus(**_fields(row, plan), calls=self._calls.decisive(run_id, plan))

    def get(self, run_id: str) -> Run:
        if (run := self.find(run_id)) is None:
            raise UnknownRun(message("run.unknown", id=run_id[:80]))
        return run

    def started_by(self, token: str) -> str | None:
        query = select(runs.c.id).filter_by(token=token)
        return self._db.scalar(query) if is_storable(token) else None

    def due(self, run_ids: Collection[str] | None, now: datetime, limit: int) -> list[str]:
        query = select(runs.c.id).where(is_due(runs, now))
        if run_ids is not None:
            query = query.where(runs.c.id.in_(run_ids))
        return list(self._db.scalars(query.order_by(runs.c.due_at).limit(limit)))

    def agreement_watermark(self, run_id: str) -> tuple[datetime, int]:
        """After which time and which ring an agreement on its subject is news to this run."""
        row = self._db.execute(_BY_ID, {"id": run_id}).one()
        return row.guard_since, row.guard_after_ring

    def show_agreement(self, run_id: str, ring_id: int) -> None:
        """The run halts over this agreement. Carrying on is the person's answer to it."""
        self._update(run_id, guard_after_ring=ring_id)

    def note_call(self, run: RunStatus, deadline: datetime) -> None:
        self._update(run.id, searchable=False, deadline=deadline)

    def wait(
        self,
        run_id: str,
        state: RunState,
        note: Message | None,
        due_at: datetime | None,
        now: datetime,
    ) -> None:
        stored = note and encode(Message, note)
        self._update(run_id, state=state, note=stored, due_at=due_at, touched_at=due_at and now)

    def halt(self, run_id: str, halt: Halt) -> None:
        self._update(
            run_id,
            state=RunState.NEEDS_YOU,
            halt=encode(Halt, halt),
            note=None,
            due_at=None,
            touched_at=None,
        )

    def end(self, run_id: str, state: RunState, note: Message | None, now: datetime) -> None:
        self.wait(run_id, state, note, None, now)
        self._update(run_id, halt=None, finished_at=now)
        self._queue.clear(run_id)

    def reopen(self, run_id: str, *, deadline: datetime) -> None:
        self._update(run_id, state=RunState.RUNNING, halt=None, deadline=deadline, finished_at=None)

    def look_again(self, run_id: str, at: datetime | None, now: datetime) -> None:
        """Have a worker see to a run that has halted, or with None no longer."""
        self._update(run_id, due_at=at, touched_at=at and now)

    def request_stop(self, run_id: str) -> None:
        self._update(run_id, state=RunState.RUNNING, halt=None, stop_requested=True)

    def wake_competing_runs(self, run: RunStatus, now: datetime) -> None:
        """Let the runs that wait on the same subject see that it has been settled."""
        update = runs.update().filter_by(scope=run.scope, subject=run.plan.identity.subject)
        self._db.execute(update.where(runs.c.due_at > now).values(due_at=now))

    def wake(self, run_ids: Collection[str], now: datetime) -> None:
        update = runs.update().where(runs.c.id.in_(run_ids), runs.c.due_at > now)
        self._db.execute(update.values(due_at=now))

    def summarised_at(self, run_id: str) -> datetime | None:
        at: datetime | None = self._db.scalar(select(runs.c.summarised_at).filter_by(id=run_id))
        return at

    def note_summary(self, run_id: str, now: datetime) -> None:
        self._update(run_id, summarised_at=now)

    def delete(self, run_id: str) -> None:
        delete = runs.delete().filter_by(id=run_id).returning(runs.c.token)
        self._plans.delete(self._db.execute(delete).scalar_one())

    def delete_all(self) -> None:
        self._db.execute(runs.delete())
        self._db.execute(word_endings.delete())
        self._plans.delete_all()

    def _update(self, run_id: str, **values: object) -> None:
        self._db.execute(runs.update().filter_by(id=run_id).values(**values))


def _fields(row: Row[Any], plan: Plan) -> dict[str, Any]:
    return {
        "id": row.id,
        "plan": plan,
        "state": RunState(row.state),
        "created_at": row.created_at,
        # No decision of the person's shortens or extends the time that they confirmed.
        "deadline": plan.ends_at or row.deadline,
        "scope": row.scope,
        "halt": optional(Halt, row.halt),
        "note": optional(Message, row.note),
        "stop_requested": row.stop_requested,
        "finished_at": row.finished_at,
        "root": row.root,
        "due_at": row.due_at,
    }

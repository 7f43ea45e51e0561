"""Calls: recording them, reading them, and storing what came of them."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, or_, select

from muster.discovery import Place
from muster.engine.ledger.call_limits import CallLimits
from muster.engine.ledger.codec import encode, identifier, optional
from muster.engine.ledger.queue import Queue
from muster.engine.ledger.tables import calls, runs
from muster.engine.runs import (
    RULED_OUT,
    Call,
    CallState,
    Earlier,
    HangUp,
    PastCall,
    Plan,
    Resolution,
    RunStatus,
    Trouble,
    Upcoming,
)
from muster.engine.scripts import Progress, Purpose, Report, Turn
from muster.engine.verdicts import Judgement, Verdict

REMEMBERED_CALLS = 2000
UNSENT = (CallState.RECORDED, CallState.DEFERRED)

_earlier = calls.alias("earlier")
_OF_RUN = (
    select(
        *calls.c["id", "position", "attempt", "state", "started_at", "ended_at", "due_at"],
        *calls.c["progress", "judgement", "transcript", "report", "resolution", "earlier_at"],
        *calls.c["provider", "provider_id", "account", "trouble", "hang_up", "late", "lease_until"],
        _earlier.c.run_id.label("earlier_run"),
        _earlier.c.judgement.label("earlier_judgement"),
        _earlier.c.resolution.label("earlier_resolution"),
    )
    .outerjoin_from(calls, _earlier, calls.c.earlier_id == _earlier.c.id)
    .order_by(calls.c.id)
)
_ALL = _OF_RUN.where(calls.c.run_id == bindparam("run_id"))
# As a union, each part is a look-up in the index. Under OR, SQLite reads every call of the run.
_ids = select(calls.c.id).where(calls.c.run_id == bindparam("run_id")).correlate(None)
_open = _ids.where(calls.c.verdict.is_(None))
_OPEN_OR_IN_DOUBT = _OF_RUN.where(
    calls.c.id.in_(_open.union_all(_ids.where(calls.c.verdict == Verdict.MAY_STAND)))
)
_THOSE_AND_FITS = _OF_RUN.where(
    calls.c.id.in_(
        _open.union_all(
            _ids.where(calls.c.verdict.in_((Verdict.MAY_STAND, Verdict.FIT, Verdict.SKIPPED)))
        )
    ),
    or_(calls.c.verdict.is_distinct_from(Verdict.SKIPPED), _earlier.c.verdict == Verdict.FIT),
)


def key_for(*parts: object) -> str:
    """From a plan's random token, or from an earlier key, and from no clock, setting or row number.

    So it cannot recur after the database is reset, and a restored backup arrives at it again.
    """
    return f"muster-{hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]}"


class Calls:
    def __init__(self, connection: Connection, limits: CallLimits, queue: Queue) -> None:
        self._db = connection
        self._limits = limits
        self._queue = queue

    def of_run(self, run_id: str, plan: Plan) -> tuple[Call, ...]:
        return tuple(_call(row, plan) for row in self._db.execute(_ALL, {"run_id": run_id}))

    def decisive(self, run_id: str, plan: Plan) -> tuple[Call, ...]:
        """Those that are open or in doubt, and the fits if they can end the run."""
        asks_all = plan.assignment.strategy == "survey" and plan.brief.stop_after is None
        query = _OPEN_OR_IN_DOUBT if asks_all else _THOSE_AND_FITS
        return tuple(_call(row, plan) for row in self._db.execute(query, {"run_id": run_id}))

    def businesses_called(self, run_id: str) -> int:
        return (
            self._db.scalar(
                select(func.count()).filter(calls.c.run_id == run_id, calls.c.attempt == 1)
            )
            or 0
        )

    def to_business(self, run: RunStatus, position: int) -> tuple[Call, ...]:
        query = _ALL.where(calls.c.position == position)
        return tuple(_call(row, run.plan) for row in self._db.execute(query, {"run_id": run.id}))

    def past(self) -> list[PastCall]:
        """The latest real calls, for learning from."""
        query = (
            select(
                calls.c.phone, calls.c.started_at, calls.c.judgement, runs.c.errand, runs.c.place
            )
            .join_from(calls, runs)
            .where(calls.c.live, calls.c.verdict != Verdict.SKIPPED, runs.c.purpose == Purpose.ASK)
            .order_by(calls.c.id.desc())
            .limit(REMEMBERED_CALLS)
        )
        return [
            PastCall(row.phone, row.started_at, row.errand, place, judgement)
            for row in self._db.execute(query)
            if (judgement := optional(Judgement, row.judgement))
            and (place := optional(Place, row.place))
        ]

    def any_under_way(self) -> bool:
        return self._db.scalar(select(calls.c.id).where(calls.c.due_at.is_not(None))) is not None

    def runs_holding_lines(self) -> set[str]:
        query = select(calls.c.run_id).where(calls.c.due_at.is_not(None), calls.c.live)
        return set(self._db.scalars(query))

    def record(
        self,
        run: RunStatus,
        turn: Upcoming,
        provider: str,
        request: Mapping[str, Any],
        now: datetime,
    ) -> None:
        """Write down a call with its key and exact request. Nothing is sent before the commit."""
        key = self._queue.key(run.id, turn.position)
        call_id = self._insert(
            run,
            turn,
            now,
            state=CallState.RECORDED,
            provider=provider,
            key=key or key_for(run.plan.token, turn.position, turn.attempt),
            request=json.dumps(request),
            due_at=now,
            touched_at=now,
        )
        self._limits.add(call_id, run.scope, turn.candidate, run.plan, now)

    def offer(self, run: RunStatus, turn: Upcoming, provider: str, now: datetime) -> int:
        """Write down a call that the person is to make. No worker ever leases it."""
        call_id = self._insert(run, turn, now, state=CallState.OFFERED, provider=provider)
        self._limits.add(call_id, run.scope, turn.candidate, run.plan, now)
        return call_id

    def redate(self, run: RunStatus, call: Call, at: datetime) -> None:
        """The person rang at this time. Until its new verdict, something may stand."""
        self._update(call.id, started_at=at)
        self._limits.remove(call.id)
        self._limits.add(call.id, run.scope, call.candidate, run.plan, at)

    def skip(
        self,
        run: RunStatus,
        turn: Upcoming,
        judgement: Judgement,
        now: datetime,
        earlier: tuple[int | None, Earlier] | None = None,
    ) -> None:
        values = _final(judgement, None, now)
        if earlier:
            values |= {"earlier_id": earlier[0], "earlier_at": earlier[1].at}
        self._insert(run, turn, now, **values)

    def conclude(
        self, call_id: int, judgement: Judgement, report: Report | None, now: datetime
    ) -> None:
        """Store a verdict, and with it free the lease and the line."""
        self._update(call_id, **_final(judgement, report, now))
        if judgement.verdict is Verdict.SKIPPED:
            self._limits.remove(call_id)
        else:
            stands = judgement.may_have_agreed
            self._limits.hang_up(call_id, now, stands=stands)

    def rejudge(self, run_id: str, position: int, judgement: Judgement) -> None:
        """Replace the verdict of the last call to a business, whose answers were confirmed."""
        if call_id := self._latest(run_id, position):
            self._update(call_id, verdict=judgement.verdict, judgement=encode(Judgement, judgement))
            if not judgement.may_have_agreed:
                self._limits.rule_out(call_id)

    def keep_searchable(self, call_id: int, account: str) -> None:
        self._update(call_id, account=account)

    def withdraw(self, call_id: int, *, new_key: bool = False) -> None:
        """Forget a call that certainly rang nobody. Its business is back in the queue."""
        self._limits.remove(call_id)
        delete = calls.delete().filter_by(id=call_id)
        columns = calls.c["run_id", "position", "attempt", "key"]
        if row := self._db.execute(delete.returning(*columns)).first():
            key = key_for(row.key) if new_key else row.key
            self._queue.put(row.run_id, row.position, row.attempt, key)

    def withdraw_unsent(self, run: RunStatus) -> bool:
        unsent = [call for call in run.under_way if call.state in UNSENT]
        for call in unsent:
            self.withdraw(call.id)
        return bool(unsent)

    def poll_now(self, run_id: str, now: datetime) -> None:
        update = calls.update().filter_by(run_id=run_id).where(calls.c.due_at > now)
        self._db.execute(update.values(due_at=now))

    def request_hang_up(self, run_id: str, position: int, now: datetime) -> bool:
        """Have a worker end the call. False if it is over, or its provider cannot."""
        update = calls.update().filter_by(
            run_id=run_id, position=position, state=CallState.ACCEPTED, hang_up=HangUp.POSSIBLE
        )
        return self._db.execute(update.values(hang_up=HangUp.REQUESTED, due_at=now)).rowcount == 1

    def uncancel(self, call_id: int, now: datetime) -> None:
        """What it agreed has not been cancelled after all."""
        self._update(call_id, resolution=None)
        self._limits.reinstate(call_id, now)

    def resolve(self, run_id: str, position: int, resolution: Resolution) -> None:
        """Note what became of the last call to a business."""
        if (call_id := self._latest(run_id, position)) is None:
            return
        self._update(call_id, resolution=resolution)
        if resolution in RULED_OUT:
            self._limits.rule_out(call_id)

    def reopen(self, run_id: str, position: int, now: datetime) -> None:
        """Ask the provider again about the last call to a business. This only ever reads."""
        if call_id := self._latest(run_id, position):
            self._follow_again(call_id, now)

    def revive(self, call_id: int, now: datetime) -> None:
        """Take up a call whose request went out after Muster had given it up."""
        self._update(call_id, late=True)
        self._follow_again(call_id, now)
        self._limits.reinstate(call_id, now)

    def _follow_again(self, call_id: int, now: datetime) -> None:
        known = self._db.scalar(select(calls.c.provider_id).filter_by(id=call_id))
        undone = dict.fromkeys(("verdict", "judgement", "transcript", "report", "ended_at"))
        # Its request is gone, so a call with no id can be searched for and never sent again.
        state = CallState.ACCEPTED if known else CallState.UNCERTAIN
        self._update(
            call_id, state=state, tries=0, failures=0, due_at=now, touched_at=now, **undone
        )

    def _latest(self, run_id: str, position: int) -> int | None:
        query = select(func.max(calls.c.id)).filter_by(run_id=run_id, position=position)
        latest: int | None = self._db.scalar(query)
        return latest

    def _insert(self, run: RunStatus, turn: Upcoming, now: datetime, **values: object) -> int:
        self._queue.remove(run.id, turn.position)
        insert = calls.insert().values(
            run_id=run.id,
            position=turn.position,
            attempt=turn.attempt,
            live=run.live,
            business_id=turn.candidate.business.id,
            phone=turn.candidate.phone,
            started_at=now,
            **values,
        )
        return int(self._db.execute(insert.returning(calls.c.id)).scalar_one())

    def _update(self, call_id: int, **values: object) -> None:
        self._db.execute(calls.update().filter_by(id=call_id).values(**values))


def _call(row: Row[*tuple[Any, ...]], plan: Plan) -> Call:
    call = Call(plan.candidates[row.position], **_fields(row))
    # Release 2 stored when the person's turn opened, which can be days before they rang.
    return replace(call, started_at=call.ended_at) if plan.by_hand and call.ended_at else call


@lru_cache(maxsize=4096)
def _fields(row: Row[*tuple[Any, ...]]) -> dict[str, Any]:
    """Those of a `Call` after its candidate. A watched run is read over and over."""
    transcript = optional(tuple[Turn, ...], row.transcript) or ()
    report = optional(Report, row.report)
    earlier = optional(Judgement, row.earlier_judgement)
    ruled_out = row.earlier_resolution in RULED_OUT
    return {
        "id": row.id,
        "position": row.position,
        "attempt": row.attempt,
        "state": CallState(row.state),
        "started_at": row.started_at,
        "ended_at": row.ended_at,
        "due_at": row.lease_until or row.due_at,
        "progress": optional(Progress, row.progress) or Progress(),
        "judgement": optional(Judgement, row.judgement),
        "transcript": transcript,
        "report": report and replace(report, transcript=transcript),
        "resolution": row.resolution and Resolution(row.resolution),
        "earlier": row.earlier_at and Earlier(row.earlier_at, row.earlier_run, earlier, ruled_out),
        "provider": identifier(row.provider),
        # An account outlasts the verdict only where the call can be searched for.
        "traceable": bool(row.provider_id or (row.judgement and row.account)),
        "trouble": optional(Trouble, row.trouble),
        "hang_up": row.hang_up and HangUp(row.hang_up),
        "late": row.late,
    }


def _final(judgement: Judgement, report: Report | None, now: datetime) -> dict[str, Any]:
    dropped = ("request", "account", "progress", "trouble", "resolution")
    return dict.fromkeys((*dropped, "due_at", "touched_at", "claim", "lease_until")) | {
        "state": CallState.FINAL,
        "verdict": judgement.verdict,
        "judgement": encode(Judgement, judgement),
        "transcript": encode(tuple[Turn, ...], report.transcript if report else ()),
        "report": report and encode(Report, replace(report, transcript=())),
        "ended_at": now,
    }

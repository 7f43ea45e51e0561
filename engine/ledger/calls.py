"""Calls: recording them, claiming them for a step, and storing what came of them."""

import json
import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, or_, select

from muster.discovery import Place
from muster.engine.ledger.codec import decode, encode, optional
from muster.engine.ledger.rings import Rings
from muster.engine.ledger.tables import calls, runs
from muster.engine.model.assignment import Purpose
from muster.engine.model.plan import Earlier, Plan
from muster.engine.model.progress import Progress
from muster.engine.model.report import Turn
from muster.engine.model.run import Call, CallState, Resolution, Run
from muster.engine.model.verdict import Judgement, Verdict
from muster.engine.verdicts.learning import PastCall

REMEMBERED_CALLS = 2000
UNSENT = (CallState.RECORDED, CallState.DEFERRED)

_earlier = calls.alias("earlier")
_OF_RUN = (
    select(
        *calls.c["position", "state", "started_at", "ended_at", "progress", "judgement"],
        *calls.c["transcript", "resolution", "provider_id", "earlier_at"],
        *_earlier.c["run_id", "judgement"],
    )
    .outerjoin_from(calls, _earlier, calls.c.earlier_id == _earlier.c.id)
    .where(calls.c.run_id == bindparam("run_id"))
    .order_by(calls.c.id)
)


@dataclass(frozen=True)
class Claim:
    """One worker's right to take the next step of one call, and that call's row at the time."""

    id: int
    token: str
    run_id: str
    position: int
    phone: str
    state: CallState
    key: str
    request: Mapping[str, Any]
    account: str | None
    provider_id: str | None
    tries: int
    failures: int
    cancel_answered: bool
    sent_at: datetime | None
    progress: Progress


@dataclass(frozen=True)
class Reach:
    """Which calls a worker may take."""

    may_dial: bool
    may_read: bool
    run_ids: Collection[str] | None = None


def new_key() -> str:
    """Owes nothing to a clock, a setting or a row number, so it cannot recur."""
    return f"muster-{secrets.token_hex(16)}"


class Calls:
    def __init__(self, connection: Connection, rings: Rings) -> None:
        self._db = connection
        self._rings = rings

    def of_run(self, run_id: str, plan: Plan) -> tuple[Call, ...]:
        rows = self._db.execute(_OF_RUN, {"run_id": run_id}).all()
        return tuple(Call(plan.candidates[row[0]], *_fields(*row)) for row in rows)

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

    def record(self, run: Run, position: int, request: Mapping[str, Any], now: datetime) -> None:
        """Write down a call with its key and exact request. Nothing is sent before the commit."""
        call_id = self._insert(
            run,
            position,
            now,
            state=CallState.RECORDED,
            key=new_key(),
            request=json.dumps(request),
            due_at=now,
        )
        plan = run.plan
        can_commit = plan.assignment.can_commit
        self._rings.add(call_id, run.scope, request["phone"], plan.identity, can_commit, now)

    def skip(
        self,
        run: Run,
        position: int,
        judgement: Judgement,
        now: datetime,
        earlier: tuple[int | None, Earlier] | None = None,
    ) -> None:
        values = _final(judgement, (), now)
        if earlier:
            values |= {"earlier_id": earlier[0], "earlier_at": earlier[1].at}
        self._insert(run, position, now, **values)

    def due(self, reach: Reach, now: datetime, limit: int) -> list[int]:
        query = select(calls.c.id).where(*_claimable(reach, now)).order_by(calls.c.due_at)
        return list(self._db.scalars(query.limit(limit)))

    def claim(self, call_id: int, reach: Reach, now: datetime, until: datetime) -> Claim | None:
        """The update is conditional, so of two workers that saw the call, one gets it."""
        token = secrets.token_hex(8)
        update = calls.update().where(calls.c.id == call_id, *_claimable(reach, now))
        row = self._db.execute(
            update.values(claim=token, lease_until=until).returning(calls)
        ).first()
        if row is None:
            return None
        return Claim(
            row.id,
            token,
            row.run_id,
            row.position,
            row.phone,
            CallState(row.state),
            row.key,
            decode(dict[str, Any], row.request or "{}"),
            row.account,
            row.provider_id,
            row.tries,
            row.failures,
            row.cancel_answered,
            row.sent_at,
            optional(Progress, row.progress) or Progress(),
        )

    def holds(self, claim: Claim) -> bool:
        """False once the lease ran out and another worker took over, or the call was withdrawn."""
        query = select(calls.c.id).filter_by(id=claim.id, claim=claim.token)
        return self._db.scalar(query) is not None

    def renew(self, claim: Claim, until: datetime) -> None:
        self._update(claim, {"lease_until": until})

    def begin_sending(self, claim: Claim, account: str, now: datetime) -> None:
        """From this commit on, a crash leaves the call in doubt rather than forgotten."""
        # Until now `tries` counted waits for a line. From here it counts replays.
        values = {"state": CallState.UNCERTAIN, "account": account, "sent_at": now, "tries": 0}
        self._update(claim, values)
        self._rings.touch(claim.id, now)

    def release(
        self, claim: Claim, due_at: datetime, progress: Progress | None = None, **changes: object
    ) -> None:
        """Store a step's outcome and give up the claim, in one update."""
        if progress is not None:
            changes["progress"] = encode(Progress, progress)
        self._update(claim, changes | {"due_at": due_at, "claim": None, "lease_until": None})

    def conclude(
        self, claim: Claim, judgement: Judgement, transcript: tuple[Turn, ...], now: datetime
    ) -> None:
        self._update(claim, _final(judgement, transcript, now))
        if judgement.verdict is Verdict.SKIPPED:
            self._rings.remove(claim.id)
        else:
            standing = judgement.committed or judgement.verdict is Verdict.MAY_STAND
            self._rings.hang_up(claim.id, now, standing=standing)

    def withdraw(self, call_id: int) -> None:
        """Forget a call that was certainly not placed. Its business counts as not called."""
        self._rings.remove(call_id)
        self._db.execute(calls.delete().filter_by(id=call_id))

    def withdraw_unsent(self, run_id: str) -> bool:
        query = select(calls.c.id).filter_by(run_id=run_id).where(calls.c.state.in_(UNSENT))
        unsent = self._db.scalars(query).all()
        for call_id in unsent:
            self.withdraw(call_id)
        return bool(unsent)

    def poll_now(self, run_id: str, now: datetime) -> None:
        update = calls.update().filter_by(run_id=run_id).where(calls.c.due_at > now)
        self._db.execute(update.values(due_at=now))

    def resolve(self, run_id: str, position: int, resolution: Resolution) -> None:
        update = calls.update().filter_by(run_id=run_id, position=position)
        call_id = self._db.scalar(update.values(resolution=resolution).returning(calls.c.id))
        if call_id and resolution in (Resolution.CHECKED, Resolution.CANCELLED):
            self._rings.rule_out(call_id)

    def reopen(self, run_id: str, position: int, now: datetime) -> None:
        """Ask CALL-E again about a call that it had accepted. This only ever reads."""
        undone = dict.fromkeys(("verdict", "judgement", "transcript", "ended_at"))
        update = calls.update().filter_by(run_id=run_id, position=position)
        self._db.execute(update.values(state=CallState.ACCEPTED, failures=0, due_at=now, **undone))

    def _insert(self, run: Run, position: int, now: datetime, **values: object) -> int:
        candidate = run.plan.candidates[position]
        insert = calls.insert().values(
            run_id=run.id,
            position=position,
            live=run.live,
            business_id=candidate.business.id,
            phone=candidate.phone,
            started_at=now,
            **values,
        )
        return int(self._db.execute(insert.returning(calls.c.id)).scalar_one())

    def _update(self, claim: Claim, values: Mapping[str, object]) -> None:
        self._db.execute(calls.update().filter_by(id=claim.id, claim=claim.token).values(**values))


@lru_cache(maxsize=4096)
def _fields(
    position: int,
    state: str,
    started_at: datetime,
    ended_at: datetime | None,
    progress: str | None,
    judgement: str | None,
    transcript: str | None,
    resolution: str | None,
    provider_id: str | None,
    earlier_at: datetime | None,
    earlier_run: str | None,
    earlier_judgement: str | None,
) -> tuple[Any, ...]:
    """Those of a `Call` after its candidate. Every step of a run reads all its rows again."""
    return (
        position,
        CallState(state),
        started_at,
        ended_at,
        optional(Progress, progress) or Progress(),
        optional(Judgement, judgement),
        optional(tuple[Turn, ...], transcript) or (),
        resolution and Resolution(resolution),
        earlier_at and Earlier(earlier_at, earlier_run, optional(Judgement, earlier_judgement)),
        provider_id is not None,
    )


def _claimable(reach: Reach, now: datetime) -> list[ColumnElement[bool]]:
    conditions = [
        calls.c.due_at <= now,
        or_(calls.c.lease_until.is_(None), calls.c.lease_until < now),
    ]
    if not reach.may_read:
        conditions.append(~calls.c.live)
    elif not reach.may_dial:
        conditions.append(or_(~calls.c.live, calls.c.state == CallState.ACCEPTED))
    if reach.run_ids is not None:
        conditions.append(calls.c.run_id.in_(reach.run_ids))
    return conditions


def _final(judgement: Judgement, transcript: tuple[Turn, ...], now: datetime) -> dict[str, Any]:
    dropped = dict.fromkeys(("request", "account", "progress", "due_at", "claim", "lease_until"))
    return dropped | {
        "state": CallState.FINAL,
        "verdict": judgement.verdict,
        "judgement": encode(Judgement, judgement),
        "transcript": encode(tuple[Turn, ...], transcript),
        "ended_at": now,
    }

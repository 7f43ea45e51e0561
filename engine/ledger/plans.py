"""Plans by their token. A stored plan never changes."""

import hashlib
import threading
from collections import OrderedDict
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection, select

from muster.discovery import Candidate
from muster.engine.briefs import Brief
from muster.engine.errands import parse_errand
from muster.engine.ledger.codec import decode, encode, is_storable
from muster.engine.ledger.tables import errand_files, plans
from muster.engine.runs import TOKEN_LIFE, GateClosed, Plan
from muster.engine.scripts import Assignment, EarlierTerms, Purpose
from muster.locales import message

CACHED_PLANS = 256


@dataclass(frozen=True)
class _Body:
    brief: Brief
    purpose: Purpose
    today: date
    earlier: EarlierTerms | None
    candidates: tuple[Candidate, ...]
    live: bool
    created_at: datetime
    again: frozenset[str]
    origin: str | None
    not_before: datetime | None
    expires_at: datetime | None
    by_hand: bool = False


class PlanCache:
    """A plan can hold thousands of candidates, and every step of its run needs it."""

    def __init__(self) -> None:
        self._plans: OrderedDict[str, Plan] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, token: str) -> Plan | None:
        with self._lock:
            if token in self._plans:
                self._plans.move_to_end(token)
            return self._plans.get(token)

    def put(self, plan: Plan) -> Plan:
        with self._lock:
            self._plans[plan.token] = plan
            if len(self._plans) > CACHED_PLANS:
                self._plans.popitem(last=False)
        return plan


class Plans:
    def __init__(self, connection: Connection, cache: PlanCache) -> None:
        self._db = connection
        self._cache = cache

    def add(self, plan: Plan) -> None:
        assignment = plan.assignment
        source = assignment.errand.source
        digest = hashlib.sha256(source.encode()).hexdigest()
        if not self._db.scalar(select(errand_files.c.digest).filter_by(digest=digest)):
            self._db.execute(errand_files.insert().values(digest=digest, source=source))
        body = _Body(
            assignment.brief,
            assignment.purpose,
            assignment.today,
            assignment.earlier,
            plan.candidates,
            plan.live,
            plan.created_at,
            plan.again,
            plan.origin,
            plan.not_before,
            plan.expires_at,
            plan.by_hand,
        )
        self._db.execute(
            plans.insert().values(
                token=plan.token,
                errand_digest=digest,
                unused_since=plan.created_at,
                body=encode(_Body, body),
            )
        )

    def get(self, token: str) -> Plan:
        # Ask the database even so: a cached plan may have been deleted with its run.
        if not (
            is_storable(token) and self._db.scalar(select(plans.c.token).filter_by(token=token))
        ):
            raise GateClosed(message("gate.token_unknown"))
        return self.of_run(token)

    def of_run(self, token: str) -> Plan:
        return self._cache.get(token) or self._cache.put(self._load(token))

    def mark_used(self, token: str) -> None:
        self._db.execute(plans.update().filter_by(token=token).values(unused_since=None))

    def withdraw(self, token: str) -> None:
        """Let this token start nothing, unless it has started a run already."""
        if is_storable(token):
            unused = plans.c.unused_since.is_not(None)
            self._db.execute(plans.delete().filter_by(token=token).where(unused))

    def unused(self) -> list[Plan]:
        tokens = self._db.scalars(select(plans.c.token).where(plans.c.unused_since.is_not(None)))
        return [self.of_run(token) for token in tokens.all()]

    def any_from(self, source: str) -> bool:
        """Whether the brief of any plan has this source. It reads them all."""
        named = plans.c.body.contains(f'"source":{encode(str, source)}', autoescape=True)
        return self._db.scalar(select(plans.c.token).where(named).limit(1)) is not None

    def delete(self, token: str) -> None:
        self._db.execute(plans.delete().filter_by(token=token))

    def delete_all(self) -> None:
        self._db.execute(plans.delete())
        self._db.execute(errand_files.delete())

    def sweep(self, now: datetime) -> None:
        self._db.execute(plans.delete().where(plans.c.unused_since < now - TOKEN_LIFE))

    def _load(self, token: str) -> Plan:
        query = select(plans.c.body, errand_files.c.source).join_from(plans, errand_files)
        row = self._db.execute(query.where(plans.c.token == token)).one()
        body = decode(_Body, row.body)
        errand = parse_errand(body.brief.errand, row.source)
        return Plan(
            Assignment(errand, body.brief, body.purpose, body.today, body.earlier),
            body.candidates,
            body.live,
            body.created_at,
            body.again,
            body.origin,
            body.not_before,
            body.expires_at,
            token,
            body.by_hand,
        )

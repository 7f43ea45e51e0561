"""Making plans, and checking that a token still stands for the plan at hand."""

import secrets
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from muster.discovery import (
    Business,
    Candidate,
    Hours,
    OpenState,
    mask_phone,
    parse_phone,
)
from muster.engine.ledger import LIVE, Ledger
from muster.engine.ledger.notes import NoteKind
from muster.engine.ledger.rings import QUIET_PERIOD
from muster.engine.model.assignment import Purpose, assign
from muster.engine.model.brief import Brief
from muster.engine.model.errors import GateClosed
from muster.engine.model.plan import Mode, Plan, SearchResult
from muster.engine.providers.contract import ProviderInfo
from muster.engine.providers.pool import closed_gates
from muster.engine.providers.registry import provider_info
from muster.engine.service.errands import Errands
from muster.engine.service.picks import choose
from muster.engine.service.search import BusinessSearch
from muster.engine.settings import CurrentSettings
from muster.locales import BadInput, Message, message


@dataclass(frozen=True)
class Prepared:
    """The plan that a trial call tried out, and the draft that it came from."""

    token: str
    draft: str


_PREPARED = NoteKind("prepared", Prepared, timedelta(days=2))


def other_modes(plan: Plan) -> list[Mode]:
    """Who else could make these calls."""
    if plan.assignment.purpose is Purpose.TRIAL:
        return []
    if plan.origin:
        # A follow-up rests on its run's answers, and invented ones must lead to no real call.
        modes = [Mode.AGENT, Mode.BY_HAND] if plan.live else []
    else:
        modes = [Mode.REHEARSAL] if _is_fictional(plan.candidates) else list(Mode)
    return [mode for mode in modes if mode is not plan.mode]


def _is_fictional(candidates: Sequence[Candidate]) -> bool:
    return any(each.business.fictional for each in candidates)


class Planner:
    def __init__(
        self,
        ledger: Ledger,
        settings: CurrentSettings,
        errands: Errands,
        search: BusinessSearch,
        clock: Callable[[], datetime],
    ) -> None:
        self._ledger = ledger
        self._settings = settings
        self._errands = errands
        self._search = search
        self._clock = clock

    @property
    def _agent(self) -> ProviderInfo:
        return provider_info(self._settings().provider)

    def plan(
        self,
        findings: SearchResult,
        *,
        live: bool = False,
        by_hand: bool = False,
        picks: Sequence[str] | None = None,
        again: Collection[str] = (),
    ) -> Plan:
        now = self._clock()
        brief = findings.brief
        assignment = assign(self._errands.get(brief.errand), brief, now)
        candidates = choose(findings, picks)
        plan = Plan(assignment, candidates, live or by_hand, now, frozenset(again), by_hand=by_hand)
        return self.keep(plan)

    def keep(self, plan: Plan) -> Plan:
        """Store a plan, so that its token can start it."""
        if plan.live and _is_fictional(plan.candidates):
            raise GateClosed(message("gate.demo_town"))
        with self._ledger.writing() as tx:
            tx.plans.add(plan)
            tx.sweep(plan.created_at)
        return plan

    def saved(self, token: str) -> Plan:
        with self._ledger.reading() as tx:
            return tx.plans.get(token)

    def confirmable(self, token: str) -> Plan | None:
        """The plan, unless it has expired or was replaced."""
        try:
            plan = self.saved(token)
        except GateClosed:
            return None
        return None if plan.has_expired(self._clock()) else plan

    def in_mode(self, plan: Plan, mode: Mode) -> Plan:
        """The same calls by another caller. It replaces the plan, and expires when that would."""
        if mode not in other_modes(plan):
            raise BadInput(message("plan.no_follow_up"))
        live, by_hand = mode is not Mode.REHEARSAL, mode is Mode.BY_HAND
        other = self.keep(replace(plan, live=live, by_hand=by_hand, token=secrets.token_hex(12)))
        with self._ledger.writing() as tx:
            tx.plans.withdraw(plan.token)
        return other

    def trial(self, plan: Plan, own_number: str, draft: str = "") -> Plan:
        """One real call to the person's own phone, on which they play the business."""
        place = plan.brief.place
        try:
            phone = parse_phone(own_number, place.country)
        except BadInput as refused:
            raise BadInput.in_fields({"own_number": refused.reason}) from None
        # A trial skips the opening hours and the six hours, which no business may be denied.
        if any(phone == each.phone for each in plan.candidates):
            raise BadInput.in_fields({"own_number": message("plan.not_own_number")})
        own = Business("own-phone", mask_phone(phone), place.lat, place.lon)
        candidate = Candidate(own, phone, None, place.zone, Hours(OpenState.OPEN))
        assignment, now = replace(plan.assignment, purpose=Purpose.TRIAL), self._clock()
        trial = self.keep(Plan(assignment, (candidate,), True, now, frozenset({own.id})))
        with self._ledger.writing() as tx:
            tx.notes.put(_PREPARED, trial.token, Prepared(plan.token, draft), now)
        return trial

    def prepared_before(self, trial_token: str) -> Prepared | None:
        with self._ledger.reading() as tx:
            return tx.notes.get(_PREPARED, trial_token)

    def run_started_by(self, token: str) -> str | None:
        with self._ledger.reading() as tx:
            return tx.runs.started_by(token)

    def verify(self, token: str, brief: Brief, *, live: bool, accept_stale: bool = False) -> None:
        """Refuse a token unless this brief, source and mode still lead to its plan."""
        plan = self.saved(token)
        if live != (plan.mode is Mode.AGENT):
            raise GateClosed(message("gate.token_mode"))
        if not plan.asks_the_same(brief):
            raise GateClosed(message("gate.token_brief"))
        if plan.assignment.errand.source != self._errands.get(brief.errand).source:
            raise GateClosed(message("gate.token_brief"))
        # Screened as of the plan's own time: a shop that has closed since is skipped at its turn.
        findings = self._search.find(brief, plan.created_at, accept_stale=accept_stale)
        if _numbers(choose(findings, None)) != _numbers(plan.candidates):
            raise GateClosed(message("gate.token_numbers"))

    def closed_gates(self, findings: SearchResult | None = None) -> list[Message]:
        """Why real calls are not possible, each with the way to open it."""
        closed = list(closed_gates(self._agent, self._settings()).values())
        if findings and _is_fictional(findings.candidates):
            closed.insert(0, message("gate.demo_town"))
        return closed

    def cautions(self, plan: Plan) -> list[Message]:
        """What the person should know before confirming real calls."""
        if not plan.live:
            return []
        now = self._clock()
        with self._ledger.reading() as tx:
            standing = tx.rings.standing(LIVE, plan.identity.subject, now - QUIET_PERIOD)
            asked = tx.rings.answers(LIVE, plan.identity.request, plan.candidates, now)
            room = max(self._settings().max_calls_per_day - tx.rings.last_day(now), 0)
        cautions = []
        if standing and plan.assignment.can_commit:
            at = standing.at.astimezone(ZoneInfo(plan.brief.place.zone))
            cautions.append(message("plan.already_agreed", at=at))
        if skipped := len(asked.keys() - plan.again):
            cautions.append(message("plan.asked_recently", count=skipped))
        if room < len(plan.candidates) - skipped:
            cautions.append(message("plan.little_room", count=room))
        return cautions


def _numbers(candidates: Sequence[Candidate]) -> list[str | None]:
    return [each.phone for each in candidates]

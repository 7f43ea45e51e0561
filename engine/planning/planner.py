"""Making plans, and checking that a token still stands for the plan at hand."""

import secrets
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from muster.discovery import (
    Business,
    Candidate,
    Hours,
    OpenState,
    mask_phone,
    parse_phone,
)
from muster.engine.briefs import Brief
from muster.engine.errands import Errands
from muster.engine.ledger import UNFINISHED_LIFE, Ledger, NoteKind
from muster.engine.planning.picks import choose
from muster.engine.providers import (
    closed_agent_gates,
    provider_info,
    speech_faults,
    unserved_call,
    unserved_number,
)
from muster.engine.runs import GateClosed, Mode, Plan
from muster.engine.scripts import Assignment, Purpose, assign
from muster.engine.search import BusinessSearch, SearchResult
from muster.engine.settings import CurrentSettings, Settings
from muster.locales import BadInput, Message, message


@dataclass(frozen=True)
class Prepared:
    """The plan that a trial call tried out, and the draft that it came from."""

    token: str
    """Empty if the trial was part of the set-up."""
    draft: str


_PREPARED = NoteKind("prepared", Prepared, UNFINISHED_LIFE)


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


def unserved_numbers(plan: Plan, settings: Settings) -> list[tuple[Message, list[str]]]:
    """The businesses that the provider cannot ring, by the reason."""
    agent = provider_info(settings.provider)
    found: dict[str, tuple[Message, list[str]]] = {}
    for each in plan.candidates:
        if why := unserved_number(agent, each.phone or "", settings.extra_countries):
            found.setdefault(repr(why), (why, []))[1].append(each.business.name)
    return list(found.values())


def beyond_an_agent(plan: Plan, settings: Settings) -> Message | None:
    """Why no agent could make any of these calls, even with a key."""
    if _is_fictional(plan.candidates):
        return message("gate.demo_town")
    if short := plan.brief.short_number:
        return short.explain()
    if not plan.candidates:
        return None
    unserved = unserved_numbers(plan, settings)
    if sum(len(names) for _, names in unserved) == len(plan.candidates):
        return unserved[0][0]
    agent = provider_info(settings.provider)
    unspoken = speech_faults(agent, settings, plan.brief.language).values()
    return unserved_call(agent, plan.spec()) or next(iter(unspoken), None)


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

    def plan(
        self,
        found: SearchResult,
        *,
        live: bool = False,
        by_hand: bool = False,
        picks: Sequence[str] | None = None,
        again: Collection[str] = (),
    ) -> Plan:
        now = self._clock()
        brief = found.brief
        assignment = assign(self._errands.get(brief.errand), brief, now)
        candidates = choose(found, picks)
        plan = Plan(assignment, candidates, live or by_hand, now, frozenset(again), by_hand=by_hand)
        return self.keep(plan)

    def keep(self, plan: Plan) -> Plan:
        """Store a plan, so that its token can start it."""
        if plan.live and _is_fictional(plan.candidates):
            raise GateClosed(message("gate.demo_town"))
        if plan.mode is Mode.AGENT and (why := beyond_an_agent(plan, self._settings())):
            raise GateClosed(why)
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

    def trial(self, plan: Plan, own_number: str, draft: str = "", *, example: bool = False) -> Plan:
        """One real call to the person's own phone, on which they play the business.

        It leads back to `plan`, unless that is a mere `example`.
        """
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
            tx.notes.put(_PREPARED, trial.token, Prepared("" if example else plan.token, draft))
        return trial

    def trial_again(self, earlier: Plan) -> Plan:
        """Another trial on the same phone, which leads back to the same prepared calls."""
        now = self._clock()
        asked = assign(earlier.assignment.errand, earlier.brief, now)
        assignment = replace(asked, purpose=Purpose.TRIAL)
        trial = self.keep(Plan(assignment, earlier.candidates, True, now, earlier.again))
        with self._ledger.writing() as tx:
            tx.notes.put(_PREPARED, trial.token, tx.notes.get(_PREPARED, earlier.token))
        return trial

    def prepared_before(self, trial_token: str) -> Prepared | None:
        with self._ledger.reading() as tx:
            return tx.notes.get(_PREPARED, trial_token)

    def run_started_by(self, token: str) -> str | None:
        with self._ledger.reading() as tx:
            return tx.runs.started_by(token)

    def verify_mode(self, token: str, *, live: bool) -> Plan:
        """Refuse a token unless `live` is given exactly where an agent would call."""
        plan = self.saved(token)
        if live != (plan.mode is Mode.AGENT):
            raise GateClosed(message("gate.token_mode"))
        return plan

    def verify(self, token: str, brief: Brief, *, live: bool, accept_stale: bool = False) -> None:
        """Refuse a token unless this brief, source and mode still lead to its plan."""
        plan = self.verify_mode(token, live=live)
        if not plan.asks_the_same(brief):
            raise GateClosed(message("gate.token_brief"))
        if plan.assignment.errand.source != self._errands.get(brief.errand).source:
            raise GateClosed(message("gate.token_brief"))
        # Screened as of the plan's own time: a shop that has closed since is skipped at its turn.
        found = self._search.find(brief, plan.created_at, accept_stale=accept_stale)
        if _numbers(choose(found, None)) != _numbers(plan.candidates):
            raise GateClosed(message("gate.token_numbers"))

    def agent_can_ring(self, assignment: Assignment, candidates: Sequence[Candidate]) -> bool:
        plan = Plan(assignment, tuple(candidates), True, self._clock(), frozenset())
        return not (self.closed_gates() or beyond_an_agent(plan, self._settings()))

    def closed_gates(self) -> list[Message]:
        """Why an agent cannot call at all, each with the way to mend it."""
        return list(closed_agent_gates(self._settings()).values())


def _numbers(candidates: Sequence[Candidate]) -> list[str | None]:
    return [each.phone for each in candidates]

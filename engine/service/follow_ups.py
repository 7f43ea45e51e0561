"""Plans that grow out of a run or a search. Each needs its own confirmation to start."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from muster.discovery import (
    Business,
    Candidate,
    Exclusion,
    Hours,
    OpenState,
    mask_phone,
    next_dial_time,
    parse_phone,
)
from muster.engine.briefs import make_brief
from muster.engine.model.assignment import Assignment, Purpose, assign, can_book
from muster.engine.model.errand import Errand
from muster.engine.model.plan import Plan, SearchResult
from muster.engine.model.run import Call, Run, RunState
from muster.engine.model.verdict import Verdict
from muster.engine.service.planner import Planner
from muster.engine.worker.gates import dial_search
from muster.locales import BadInput, message

LATEST = timedelta(days=7)
"""How far ahead a call can be scheduled."""
GRACE = timedelta(hours=1)
"""A scheduled call that could not be placed within this time expires."""

OPENS_LATER = (Exclusion.CLOSED, Exclusion.CLOSING_SOON, Exclusion.OUTSIDE_WINDOW)


class FollowUps:
    """The `can_…` methods tell a page what to offer. They store nothing."""

    def __init__(self, planner: Planner, clock: Callable[[], datetime]) -> None:
        self._planner = planner
        self._clock = clock

    def can_book(self, run: Run, call: Call) -> bool:
        assignment = run.plan.assignment
        return (
            assignment.purpose is Purpose.ASK
            and call.conclusion is not None
            and can_book(assignment.errand, call.conclusion)
        )

    def book(self, run: Run, business_id: str, contact: Mapping[str, str] | None = None) -> Plan:
        """Hold or book on the strength of an answer, with its price as the boundary.

        `contact` has the `name` and `callback`, which a brief that only asked may lack.
        """
        call = self.bookable(run, business_id)
        asked = run.plan.assignment
        document = asked.brief.document() | dict(contact or {})
        # As of the day it was written: only the contact is in question.
        brief = make_brief(
            asked.errand, document, asked.brief.place, run.plan.created_at, booking=True
        )
        assignment = replace(asked, brief=brief, purpose=Purpose.BOOK, earlier=call.conclusion)
        return self._follow(run, assignment, [call.candidate])

    def bookable(self, run: Run, business_id: str) -> Call:
        return _call(run, business_id, lambda call: self.can_book(run, call))

    def can_cancel(self, call: Call) -> bool:
        return call.stands

    def cancel(self, run: Run, business_id: str) -> Plan:
        """Phone a business to cancel what stands, or may stand, there."""
        call = _call(run, business_id, self.can_cancel)
        assignment = replace(run.plan.assignment, purpose=Purpose.CANCEL, earlier=call.judgement)
        return self._follow(run, assignment, [call.candidate])

    def can_retry(self, run: Run) -> bool:
        ended = run.state in (RunState.DONE, RunState.STOPPED)
        return ended and not run.has_enough and bool(_not_reached(run))

    def retry(self, run: Run) -> Plan:
        """Ring those again who were not reached."""
        if not self.can_retry(run):
            raise BadInput(message("plan.no_follow_up"))
        return self._follow(run, run.plan.assignment, _not_reached(run))

    def can_call_back(self, run: Run, call: Call) -> bool:
        judgement = call.judgement
        if judgement is None or judgement.call_back_at is None or judgement.do_not_call:
            return False
        settled = run.plan.assignment.can_commit and any(each.stands for each in run.calls)
        now = self._clock()
        return not settled and now - GRACE < judgement.call_back_at < now + LATEST

    def call_back(self, run: Run, business_id: str) -> Plan:
        """Ring a business at the time that it asked for."""
        call = _call(run, business_id, lambda call: self.can_call_back(run, call))
        at = call.judgement.call_back_at if call.judgement else None
        asked = run.plan.assignment
        assignment = replace(asked, earlier=asked.earlier or call.judgement)
        return self._follow(run, assignment, [call.candidate], at)

    def can_wait_for(self, candidate: Candidate) -> bool:
        return candidate.excluded in OPENS_LATER

    def when_open(
        self, errand: Errand, found: SearchResult, business_id: str, *, live: bool
    ) -> Plan:
        """Ring a closed business as soon as it may be rung."""
        now, brief = self._clock(), found.brief
        wanted = (each for each in found.candidates if each.business.id == business_id)
        candidate = next(filter(self.can_wait_for, wanted), None)
        if candidate is None:
            raise BadInput(message("plan.no_follow_up"))
        at = next_dial_time(candidate, brief.place, dial_search(assign(errand, brief, now)), now)
        if at is None:
            raise BadInput(message("plan.never_opens", name=candidate.business.name))
        at = at.astimezone(ZoneInfo(brief.place.zone))
        candidates = (replace(candidate, excluded=None),)
        plan = Plan(assign(errand, brief, at), candidates, live, now)
        return self._planner.keep(replace(plan, not_before=at, expires_at=at + GRACE))

    def can_switch_mode(self, plan: Plan) -> bool:
        """A follow-up rests on its run's answers, and invented ones must lead to no real call."""
        return plan.origin is None and plan.assignment.purpose is Purpose.ASK

    def in_mode(self, plan: Plan, *, live: bool) -> Plan:
        """The same plan for real calls or for a rehearsal. Its token expires with the old one."""
        if not self.can_switch_mode(plan):
            raise BadInput(message("plan.no_follow_up"))
        fresh = Plan(plan.assignment, plan.candidates, live, plan.created_at, plan.again)
        return self._planner.keep(
            replace(fresh, not_before=plan.not_before, expires_at=plan.expires_at)
        )

    def trial(self, plan: Plan, own_number: str) -> Plan:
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
        assignment = replace(plan.assignment, purpose=Purpose.TRIAL)
        again = frozenset({own.id})
        return self._planner.keep(Plan(assignment, (candidate,), True, self._clock(), again))

    def _follow(
        self,
        run: Run,
        assignment: Assignment,
        candidates: Sequence[Candidate],
        at: datetime | None = None,
    ) -> Plan:
        now = self._clock()
        day = (at or now).astimezone(ZoneInfo(assignment.brief.place.zone)).date()
        plan = Plan(
            replace(assignment, today=day),
            tuple(candidates),
            run.live,
            now,
            again=frozenset(each.business.id for each in candidates),
            origin=run.id,
            not_before=at,
            expires_at=at + GRACE if at else None,
        )
        return self._planner.keep(plan)


def _call(run: Run, business_id: str, allowed: Callable[[Call], bool]) -> Call:
    call = run.call_to(business_id)
    if call is None or not allowed(call):
        raise BadInput(message("plan.no_follow_up"))
    return call


def _not_reached(run: Run) -> list[Candidate]:
    return [
        call.candidate
        for call in run.calls
        if call.conclusion and call.conclusion.verdict is Verdict.NOT_REACHED
    ]

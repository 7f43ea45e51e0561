"""Which further calls make sense for a story. Pages offer these, and nothing else is planned."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from enum import StrEnum
from functools import cached_property
from itertools import chain
from math import ceil

from muster.discovery import Candidate, check_dial, next_dial_time
from muster.engine.errands import MAX_RADIUS_KM, Errand
from muster.engine.runs import Attempt, Outcome, Plan, Resolution, Run, Status, Story
from muster.engine.scripts import Assignment, EarlierTerms, Purpose, slot_points, terms_of
from muster.engine.search import OPENS_LATER
from muster.engine.verdicts import Judgement, Slot, Verdict, confirmable
from muster.engine.worker import dial_search

LATEST = timedelta(days=7)
"""How far ahead a call can be scheduled."""
GRACE = timedelta(hours=1)
"""A scheduled call that could not be placed within this time expires."""

_PASSED_OVER = (*OPENS_LATER, "canceled", "passed_over", "unserved")
"""Reasons for skipping a business that say nothing against ringing it another time."""


def is_bookable(errand: Errand, judgement: Judgement) -> bool:
    """Whether a follow-up call can book or hold what this answer offers."""
    return (
        errand.follow_up is not None
        and judgement.verdict is Verdict.FIT
        and not judgement.committed
        and errand.follow_up.needs.items() <= judgement.answer.items()
    )


class Remedy(StrEnum):
    """What a halt's advice asks of the person. They can always stop instead."""

    CARRY_ON = "carry_on"
    SET_UP = "set_up"
    """Change a setting, then carry on."""
    CHANGE_REQUEST = "change_request"
    """Carrying on would only meet the same refusal."""
    NEW_TIME = "new_time"
    THINK_TWICE = "think_twice"
    """Carrying on would agree the same thing a second time."""
    CHECK_FIRST = "check_first"
    BY_HAND = "by_hand"
    """The provider does not call there, but the person can."""
    STOP = "stop"
    """There is nobody left to ring."""


_REMEDIES = {
    "already_agreed": Remedy.THINK_TWICE,
    "restored": Remedy.CHECK_FIRST,
    "unserved": Remedy.BY_HAND,
    "unsupported_region": Remedy.BY_HAND,
    "bad_key": Remedy.SET_UP,
    "ceiling": Remedy.SET_UP,
    "forbidden": Remedy.SET_UP,
    "from_number": Remedy.SET_UP,
    "content": Remedy.CHANGE_REQUEST,
    "missing_inputs": Remedy.CHANGE_REQUEST,
    "unsupported_language": Remedy.CHANGE_REQUEST,
}


@dataclass(frozen=True)
class Openings:
    """When businesses may next be rung."""

    now: datetime
    phone_hours: Mapping[str, str] = field(default_factory=dict)
    """By number, where they are known."""

    def of(self, assignment: Assignment, candidate: Candidate) -> datetime | None:
        """`now` if it may be rung now. None if that is not so within a week, or only too late."""
        if assignment.purpose is Purpose.TRIAL or assignment.brief.short_number:
            return self.now
        hours = self.phone_hours.get(candidate.phone or "")
        rules = (candidate, assignment.brief.place, dial_search(assignment), self.now, hours)
        at = self.now if check_dial(*rules) is None else next_dial_time(*rules)
        return None if at is None or assignment.too_late(at) else at


@dataclass(frozen=True)
class Offers:
    story: Story
    openings: Openings

    @property
    def now(self) -> datetime:
        return self.openings.now

    def booking(self, outcome: Outcome, slot: Slot | None = None) -> Assignment | None:
        """The call that would book or hold what it offered, on the terms that it named.

        The slot is by default the one in its answer, or the next if that has passed.
        """
        asked, answer = self.story.assignment, outcome.answer.judgement if outcome.answer else None
        if asked.purpose is not Purpose.ASK or outcome.stands or outcome.next_run:
            return None
        if answer is None or not is_bookable(asked.errand, answer):
            return None
        terms = answer.terms
        if asked.collects_offers and not self.suggests_booking:
            return None  # One offer is taken, once.
        if asked.collects_offers and answer.slots:
            slots = self.slots(outcome)
            own = (each for each in slots if _in_slot(asked, terms, each) == terms)
            if (slot := slot or next(chain(own, slots), None)) is None:
                return None
            terms = _in_slot(asked, terms, slot)
        booking = Assignment(asked.errand, asked.brief, Purpose.BOOK, asked.today, terms)
        return None if booking.too_late(self.now) else booking

    def slots(self, outcome: Outcome) -> list[Slot]:
        """Those that it offered and that still lie ahead."""
        now = self.story.local(self.now).replace(tzinfo=None)
        day = self.story.first.plan.spec().day or self.story.assignment.today
        return [
            each
            for each in outcome.slots
            if datetime.combine(each.day or day, each.clock or time.max) > now
        ]

    def telling(self, outcome: Outcome) -> Assignment | None:
        """The call on which it asked something, to be made again with the answer."""
        talk = outcome.last_talk
        if talk is None or not outcome.open_questions or outcome.next_run:
            return None
        again = talk.run.plan.assignment
        others = (run for run in self.story.open_runs if run is not _origin_halted(outcome))
        # Another call may be ordering the same at this moment.
        overtaken = again.can_commit and any(others)
        barred = any(each.judgement and each.judgement.do_not_call for each in outcome.attempts)
        if barred or overtaken or again.purpose is Purpose.TRIAL or again.too_late(self.now):
            return None
        settled = again.purpose is not Purpose.CANCEL and outcome.stands
        unwanted = again.collects_offers and not self.suggests_booking
        return again if self._worth_repeating(talk, outcome) and not (settled or unwanted) else None

    def cancellation(self, outcome: Outcome) -> Assignment | None:
        """The call that would take back what stands there, or may."""
        if not (outcome.stands and outcome.deciding) or outcome.pending_cancellation:
            return None
        agreed = outcome.deciding.run.plan.assignment
        if not agreed.errand.undo or outcome.lies_before(self.story.local(self.now)):
            return None
        earlier = outcome.judgement.terms if outcome.judgement else None
        return Assignment(agreed.errand, agreed.brief, Purpose.CANCEL, agreed.today, earlier)

    def can_book(self, outcome: Outcome) -> bool:
        return self.booking(outcome) is not None

    @cached_property
    def suggests_booking(self) -> bool:
        """One job needs one booking. A person can be on several waiting lists, though."""
        booking = (run.plan.assignment.purpose is Purpose.BOOK for run in self.story.open_runs)
        taken_care_of = self.story.what_stands or any(booking)
        return not taken_care_of or self.story.assignment.errand.waiting_time is not None

    def can_cancel(self, outcome: Outcome) -> bool:
        return self.cancellation(outcome) is not None

    def opens_at(self, outcome: Outcome, call: Assignment) -> datetime | None:
        """When that call would be made, if it has to wait for the business to open."""
        at = self.openings.of(call, outcome.candidate)
        return self.story.local(at) if at and at > self.now else None

    def call_back_at(self, outcome: Outcome) -> datetime | None:
        """The time at which it asked to be rung again, if that still makes sense."""
        last = outcome.attempts[-1] if outcome.attempts else None
        if last is None or last.call.judgement is None or outcome.next_run:
            return None
        if any(each.position == last.call.position for each in last.run.upcoming):
            return None  # Its own run takes it up.
        at = last.call.judgement.call_back_at
        if (
            at is None
            or last.call.judgement.do_not_call
            or not self._worth_repeating(last, outcome)
        ):
            return None
        in_time = self.now - GRACE < at < self.now + LATEST
        return at if in_time and not last.run.plan.assignment.too_late(max(at, self.now)) else None

    def unanswered_follow_up(self, outcome: Outcome) -> Attempt | None:
        """Its last call, if that was to book or cancel, failed to connect, and can be repeated."""
        last = outcome.attempts[-1] if outcome.attempts else None
        if last is None or last.purpose is Purpose.ASK or outcome.next_run:
            return None
        missed = last.status in (Status.NOT_REACHED, Status.SKIPPED)
        in_time = not last.run.plan.assignment.too_late(self.now)
        return last if missed and in_time and self._worth_repeating(last, outcome) else None

    @cached_property
    def retry(self) -> Sequence[Outcome]:
        """Those who were not reached."""
        missed = (each for each in self.story.outcomes if each.status is Status.NOT_REACHED)
        return [each for each in missed if not each.next_run] if self._goes_on else []

    @cached_property
    def rest(self) -> Sequence[Outcome]:
        """Those who were never rung: the run was stopped, or they had closed by their turn."""
        if not self._goes_on:
            return []
        left = (*filter(_passed_over, self.story.outcomes), *self.story.not_called)
        return sorted((each for each in left if not each.next_run), key=lambda each: each.position)

    @property
    def can_try_anew(self) -> bool:
        """It is over, nothing was found, and nothing stands."""
        story = self.story
        settled = story.open_runs or story.winner or story.what_stands
        known = any(each.agreed_earlier for each in story.outcomes)
        return story.assignment.purpose is Purpose.ASK and not (settled or known)

    @property
    def wider_radius_km(self) -> int | None:
        brief = self.story.assignment.brief
        if brief.phone or brief.radius_km >= MAX_RADIUS_KM:
            return None
        return min(ceil(brief.radius_km * 2), MAX_RADIUS_KM)

    @property
    def budget_field(self) -> str | None:
        """The field to raise, if somebody was refused for their price."""
        errand = self.story.assignment.errand
        budget = self.story.assignment.brief.budget(errand)
        if budget is None or errand.price is None:
            return None
        prices = (each.judgement.price for each in self.story.outcomes if each.judgement)
        amounts = [each.amount for each in prices if each and each.currency == budget.currency]
        return errand.price.at_most if max(amounts, default=0) > budget.amount else None

    def remedy(self, run: Run) -> Remedy:
        """For a halt that is not about something that may stand."""
        if run.stop_requested or run.has_enough or not (run.positions_left or run.upcoming):
            return Remedy.STOP
        if run.plan.assignment.too_late(self.now):
            return Remedy.NEW_TIME
        remedy = _REMEDIES.get(run.halt.cause if run.halt else "", Remedy.CARRY_ON)
        anew = remedy in (Remedy.BY_HAND, Remedy.CHANGE_REQUEST)
        return Remedy.STOP if anew and run.plan.assignment.purpose is not Purpose.ASK else remedy

    def confirmable(self, attempt: Attempt) -> tuple[str, ...]:
        """The answers that the agent only reports, and that the person's word would settle."""
        call, outcome = attempt.call, self.story.outcome(attempt.call.candidate.business.id)
        if call.judgement is None or outcome is None or outcome.next_run:
            return ()
        undecided = call.resolution in (None, Resolution.LEFT) and outcome.status is attempt.status
        return confirmable(call.judgement) if outcome.attempts[-1] is attempt and undecided else ()

    def can_confirm(self, outcome: Outcome) -> bool:
        return bool(outcome.attempts and self.confirmable(outcome.attempts[-1]))

    def includes(self, plan: Plan) -> bool:
        """Whether a follow-up that was planned a while ago would still be offered."""
        purpose, ids = plan.assignment.purpose, {each.business.id for each in plan.candidates}
        return ids <= {each.id for each in self._open_to(purpose)}

    def _open_to(self, purpose: Purpose) -> list[Outcome]:
        def is_open(outcome: Outcome) -> bool:
            repeatable = self.call_back_at(outcome) or self.unanswered_follow_up(outcome)
            return bool(
                (purpose is Purpose.BOOK and self.can_book(outcome))
                or (purpose is Purpose.CANCEL and self.can_cancel(outcome))
                or ((telling := self.telling(outcome)) and telling.purpose is purpose)
                or (repeatable and outcome.attempts[-1].purpose is purpose)
            )

        asking = (*self.retry, *self.rest) if purpose is Purpose.ASK else ()
        return [*filter(is_open, self.story.outcomes), *asking]

    def _worth_repeating(self, attempt: Attempt, outcome: Outcome) -> bool:
        assignment = attempt.run.plan.assignment
        if assignment.purpose is Purpose.CANCEL:
            return outcome.stands
        if assignment.purpose is Purpose.BOOK and not _still_offered(assignment, outcome):
            return False
        if assignment.several:
            return not outcome.stands
        return not (assignment.can_commit and self.story.what_stands)

    @cached_property
    def _goes_on(self) -> bool:
        """Whether asking more businesses could still be of use."""
        story, asked = self.story, self.story.assignment
        if asked.purpose is not Purpose.ASK or story.first in story.open_runs:
            return False
        blocked = asked.can_commit and not asked.errand.several and story.what_stands
        return not (blocked or story.has_enough or asked.too_late(self.now))


def _origin_halted(outcome: Outcome) -> Run | None:
    """The run of its last call, if that waits for the answer. A follow-up takes its place."""
    run = outcome.attempts[-1].run
    return run if run.halted_at_question else None


def _still_offered(booking: Assignment, outcome: Outcome) -> bool:
    """The answer from which it took its terms may have been corrected since."""
    answer = outcome.answer.judgement if outcome.answer else None
    if answer is None or booking.earlier is None or not is_bookable(booking.errand, answer):
        return False
    offered = (_in_slot(booking, answer.terms, each) for each in answer.slots)
    return booking.earlier in (answer.terms, *offered)


def _in_slot(asked: Assignment, terms: EarlierTerms, slot: Slot) -> EarlierTerms:
    chosen = {each.name: slot.texts[each.kind] for each in slot_points(terms_of(asked).points)}
    return EarlierTerms({**terms.answer, **chosen}, terms.price)


def _passed_over(outcome: Outcome) -> bool:
    judgement = outcome.judgement
    return outcome.status is Status.SKIPPED and bool(judgement and judgement.reason in _PASSED_OVER)

"""Plans that grow out of a run or a search. Each needs its own confirmation to start."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from muster.engine.briefs import make_brief
from muster.engine.errands import Errand, parse_errand, plain
from muster.engine.ledger import PHONE_HOURS, Ledger, Transaction
from muster.engine.planning.offers import GRACE, Offers, Openings
from muster.engine.planning.people import People, same_name
from muster.engine.planning.planner import Planner
from muster.engine.planning.telling import answers_as_facts, facts_of
from muster.engine.runs import Outcome, Plan, Run, Story
from muster.engine.scripts import Assignment, EarlierTerms, Purpose, assign
from muster.engine.search import OPENS_LATER, SearchResult
from muster.engine.verdicts import Judgement, Slot
from muster.locales import BadInput, message


def openings_at(tx: Transaction, now: datetime) -> Openings:
    return Openings(now, {phone: each.text for phone, each in tx.notes.all(PHONE_HOURS).items()})


class FollowUps:
    """Wherever a run is asked for, any run of the story will do."""

    def __init__(self, planner: Planner, clock: Callable[[], datetime], ledger: Ledger) -> None:
        self._people = People(ledger, clock)
        self._planner = planner
        self._clock = clock
        self._ledger = ledger

    def offers(self, story: Story) -> Offers:
        """What can be planned now. This stores nothing."""
        return Offers(story, self._openings())

    def book(
        self,
        run: Run,
        business_id: str,
        contact: Mapping[str, str] | None = None,
        *,
        slot: str | None = None,
        answers: Sequence[str] = (),
        keep: bool = False,
    ) -> Plan:
        """Hold or book on the strength of an answer, with its price and day as the limits.

        `contact` has the `name` and `callback`, which a brief that only asked may lack. `slot`
        is the id of one that it offered. `answers` and `keep` are as for `tell`.
        """
        offers, outcome = self._find(run, business_id)
        if (booking := offers.booking(outcome, _chosen(offers, outcome, slot))) is None:
            raise _refusal(offers, outcome)
        story = offers.story
        given = {name: value for each in story.runs for name, value in _contact(each).items()}
        told = answers_as_facts(outcome, answers)
        booking = _amended(story, booking, told, given | dict(contact or {}))
        return self._keeping(self._when_open(story.first, booking, [outcome]), told if keep else {})

    def tell(
        self, run: Run, business_id: str, answers: Sequence[str], *, keep: bool = False
    ) -> Plan:
        """Ring a business again, with the answers to its open questions, in their order.

        With `keep`, they are also facts for this person's next errands of the kind.
        """
        offers, outcome = self._find(run, business_id)
        if (again := offers.telling(outcome)) is None:
            raise _refusal(offers)
        if not (told := answers_as_facts(outcome, answers)):
            raise BadInput.in_fields({"answers": message("plan.answer_needed", name=outcome.name)})
        again = _amended(offers.story, again, told, {})
        plan = self._when_open(_origin(outcome), again, [outcome])
        return self._keeping(plan, told if keep else {})

    def asking(self, run: Run, business_id: str) -> Outcome:
        """The business, if it can be rung again with an answer."""
        offers, outcome = self._find(run, business_id)
        if offers.telling(outcome) is None:
            raise _refusal(offers)
        return outcome

    def _keeping(self, plan: Plan, told: Mapping[str, str]) -> Plan:
        """Nothing is learned from a rehearsal, whose questions are invented."""
        if told and plan.live:
            self._people.keep_facts(plan.brief, told)
        return plan

    def bookable(self, run: Run, business_id: str) -> Outcome:
        offers, outcome = self._find(run, business_id)
        if not offers.can_book(outcome):
            raise _refusal(offers, outcome)
        return outcome

    def cancel(self, run: Run, business_id: str) -> Plan:
        """Phone a business to cancel what stands, or may stand, there."""
        offers, outcome = self._find(run, business_id)
        if (cancellation := offers.cancellation(outcome)) is None or outcome.deciding is None:
            raise _refusal(offers)
        plan = self._timed(_follow(outcome.deciding.run, cancellation, [outcome], offers.now))
        if plan.not_before and outcome.lies_before(plan.not_before):
            raise BadInput(message("outcome.opens_too_late", name=outcome.name))
        return self._planner.keep(plan)

    def retry(self, run: Run) -> Plan:
        """Ring those again who were not reached. After a booking or a cancellation, repeat that."""
        if run.plan.assignment.purpose is not Purpose.ASK:
            offers, outcome = self._find(run, run.plan.candidates[0].business.id)
            if (missed := offers.unanswered_follow_up(outcome)) is None:
                raise _refusal(offers, outcome)
            return self._when_open(_origin(outcome), missed.run.plan.assignment, [outcome])
        offers = self._offers(run)
        return self._ask(offers, offers.retry, again=True)

    def ring_rest(self, run: Run) -> Plan:
        """Ring those whom the story never got to, each when it is open."""
        offers = self._offers(run)
        return self._ask(offers, offers.rest, again=False)

    def call_back(self, run: Run, business_id: str) -> Plan:
        """Ring a business at the time that it asked for."""
        offers, outcome = self._find(run, business_id)
        if (at := offers.call_back_at(outcome)) is None:
            raise _refusal(offers)
        last = outcome.attempts[-1]
        asked = last.run.plan.assignment
        earlier = asked.earlier or _terms(last.call.judgement)
        assignment = replace(asked, earlier=earlier)
        plan = _follow(_origin(outcome), assignment, [outcome], offers.now)
        return self._planner.keep(_scheduled(plan, at, at))

    def when_open(
        self,
        errand: Errand,
        found: SearchResult,
        business_ids: str | Sequence[str],
        *,
        live: bool = False,
        by_hand: bool = False,
    ) -> Plan:
        """Ring closed businesses, each as soon as it may be rung."""
        ids = dict.fromkeys([business_ids] if isinstance(business_ids, str) else business_ids)
        closed = {
            each.business.id: each for each in found.candidates if each.excluded in OPENS_LATER
        }
        if not ids or not ids.keys() <= closed.keys():
            raise BadInput(message("plan.no_follow_up"))
        candidates = tuple(replace(closed[id], excluded=None) for id in ids)
        now = self._clock()
        assignment = assign(errand, found.brief, now)
        plan = Plan(assignment, candidates, live or by_hand, now, by_hand=by_hand)
        return self._planner.keep(self._timed(plan, everyone=True))

    def _ask(self, offers: Offers, whom: Sequence[Outcome], *, again: bool) -> Plan:
        story = offers.story
        if not whom:
            raise _refusal(offers)
        brief = story.assignment.brief
        brief = replace(brief, stop_after=story.still_wanted, facts=facts_of(story, brief.name))
        plan = _follow(story.first, replace(story.assignment, brief=brief), whom, offers.now)
        plan = plan if again else replace(plan, again=frozenset())
        return self._planner.keep(plan if plan.keeps_trying else self._timed(plan))

    def _when_open(self, origin: Run, assignment: Assignment, whom: Sequence[Outcome]) -> Plan:
        return self._planner.keep(self._timed(_follow(origin, assignment, whom, self._clock())))

    def _timed(self, plan: Plan, *, everyone: bool = False) -> Plan:
        """The plan, scheduled as far as it has to wait for businesses to open.

        With `everyone`, it is refused unless each of them opens in time.
        """
        openings, assignment = self._openings(), plan.assignment
        opens = {each.business.id: openings.of(assignment, each) for each in plan.candidates}
        times = {id: at for id, at in opens.items() if at}
        never = [each.business.name for each in plan.candidates if each.business.id not in times]
        if never and (everyone or not times):
            raise BadInput(message("outcome.opens_too_late", name=never[0]))
        first, last = min(times.values()), max(times.values())
        # Whoever orders among those open now does not want the order placed tomorrow instead.
        if first == openings.now and (assignment.can_commit or last == first):
            return plan
        in_turn = sorted(plan.candidates, key=lambda each: times.get(each.business.id, last))
        return _scheduled(replace(plan, candidates=tuple(in_turn)), first, last)

    def _offers(self, run: Run) -> Offers:
        with self._ledger.reading() as tx:
            return Offers(tx.history.story(run.id), openings_at(tx, self._clock()))

    def _find(self, run: Run, business_id: str) -> tuple[Offers, Outcome]:
        offers = self._offers(run)
        if (outcome := offers.story.outcome(business_id)) is None:
            raise _refusal(offers)
        return offers, outcome

    def _openings(self) -> Openings:
        with self._ledger.reading() as tx:
            return openings_at(tx, self._clock())


def _follow(origin: Run, assignment: Assignment, whom: Sequence[Outcome], now: datetime) -> Plan:
    return Plan(
        replace(assignment, today=origin.local(now).date()),
        tuple(each.candidate for each in whom),
        origin.live,
        now,
        again=frozenset(each.id for each in whom),
        origin=origin.id,
        by_hand=origin.plan.by_hand,
    )


def _amended(
    story: Story, call: Assignment, told: Mapping[str, str], contact: Mapping[str, str]
) -> Assignment:
    """Checked as of the day on which the brief was written: only what is new is in question."""
    brief, written = call.brief, story.first.plan.created_at
    name = contact.get("name", brief.name)
    if name and brief.name and not same_name(brief.name, name):
        _check_transferable(call, brief.name, name)
        brief = replace(brief, say_unasked=None)
    document = brief.document() | {"facts": facts_of(story, name) | dict(told), **contact}
    errand = parse_errand(call.errand.id, call.errand.source)
    checked = make_brief(
        errand, document, brief.place, written, booking=call.purpose is Purpose.BOOK, listed=True
    )
    changed = replace(brief, name=checked.name, callback=checked.callback, facts=checked.facts)
    return replace(call, brief=changed)


def _check_transferable(call: Assignment, first: str, name: str) -> None:
    """Left out, a detail such as who pays would take one of the booking's criteria with it."""
    for field in call.errand.fields:
        if field.describes_person and field.name in call.brief.details:
            label = plain(field.label)
            why = message("people.asked_for_another", first=first, label=label, name=name)
            raise BadInput.in_fields({"name": why})


def _chosen(offers: Offers, outcome: Outcome, id: str | None) -> Slot | None:
    if not id or not offers.can_book(outcome):
        return None
    slots = {each.id: each for each in offers.slots(outcome)}
    if (slot := slots.get(id.strip().replace(" ", "T"))) is None:
        key = "plan.no_such_slot" if slots else "plan.no_slots"
        raise BadInput(message(key, name=outcome.name, slots=list(slots)))
    return slot


def _scheduled(plan: Plan, first: datetime, last: datetime) -> Plan:
    start = plan.local(first)
    assignment = replace(plan.assignment, today=start.date())
    return replace(plan, assignment=assignment, not_before=start, expires_at=last + GRACE)


def _origin(outcome: Outcome) -> Run:
    """For repeating its last call. A cancellation must lead straight to what it cancels."""
    last = outcome.attempts[-1]
    return outcome.deciding.run if outcome.stands and outcome.deciding else last.run


def _terms(judgement: Judgement | None) -> EarlierTerms | None:
    return judgement.terms if judgement else None


def _contact(run: Run) -> dict[str, str]:
    brief = run.plan.brief
    return {"name": brief.name, "callback": brief.callback} if brief.name and brief.callback else {}


def _refusal(offers: Offers, outcome: Outcome | None = None) -> BadInput:
    asked = offers.story.assignment
    if outcome and outcome.answer:
        asked = replace(asked, purpose=Purpose.BOOK, earlier=_terms(outcome.answer.judgement))
    late = asked.too_late(offers.now)
    return BadInput(message("outcome.too_late" if late else "plan.no_follow_up"))

"""What has been ordered, booked or held for real, may have been, or is about to be.

Two requests for the same thing are never worded alike, so a confirmation names all of these.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from muster.discovery import Candidate
from muster.engine.errands import Errand, Kind
from muster.engine.ledger import QUIET_PERIOD, Filter, Transaction
from muster.engine.runs import OPEN, STANDS, Attempt, Outcome, Plan, Status, Story
from muster.engine.scripts import Purpose
from muster.locales import Message, message

UNDATED_LIFE = timedelta(days=2)
"""Of a hold, or of anything else that has no day of its own."""
_LONGEST_STORY = timedelta(days=40)
"""A month of trying, and a follow-up."""


@dataclass(frozen=True, slots=True)
class OpenAgreement:
    run_id: str
    """The run that made it, or may yet."""
    words: Message
    candidate: Candidate
    """The business, or the run's first if it is still under way."""


def open_agreements(tx: Transaction, plan: Plan, now: datetime) -> tuple[OpenAgreement, ...]:
    """Those of the plan's kind of errand, if its calls are real and could add to them."""
    assignment = plan.assignment
    if not plan.live or assignment.purpose in (Purpose.CANCEL, Purpose.TRIAL):
        return ()
    made = [
        OpenAgreement(each.deciding.run.id, _in_words(story, each, each.deciding), each.candidate)
        for story, each in what_stands(tx, now, assignment.errand)
        if each.deciding
    ]
    named = {each.run_id for each in made}
    return (*made, *(e for e in _under_way(tx, plan, now) if e.run_id not in named))


def what_stands(
    tx: Transaction, now: datetime, errand: Errand | None = None
) -> Iterator[tuple[Story, Outcome]]:
    """Real agreements that exist or may, and whose time has not passed."""
    # Somebody who orders food every day should not wait for all those stories to be read.
    since = now - _LONGEST_STORY if errand and _is_for_right_now(errand) else None
    for status in STANDS:
        wanted = Filter(errand=errand.id if errand else None, live=True, status=status, since=since)
        for story in map(tx.history.story, tx.history.story_ids(wanted, None, None)):
            for outcome in story.outcomes:
                if outcome.status is status and not _has_passed(outcome, story.local(now)):
                    yield story, outcome


def _under_way(tx: Transaction, plan: Plan, now: datetime) -> Iterator[OpenAgreement]:
    ids = tx.history.ids(Filter(errand=plan.brief.errand, live=True, states=OPEN), None, None)
    for run in map(tx.runs.status, ids):
        if run.id == plan.origin and run.halted_at_question:
            continue  # The plan takes its place.
        assignment = run.plan.assignment
        open_calls = [call.name for call in run.calls if call.judgement is None]
        if assignment.can_commit and (open_calls or not assignment.too_late(now)):
            idle = "plan.undecided" if run.halt else "plan.under_way"
            key = "plan.under_way_with" if open_calls else idle
            words = message(key, what=assignment.title, names=open_calls)
            yield OpenAgreement(run.id, words, run.plan.candidates[0])


def _in_words(story: Story, outcome: Outcome, agreement: Attempt) -> Message:
    """With one time only, or that of the call could be taken for the one that was agreed."""
    what, name, sure = story.assignment.title, outcome.name, outcome.status is not Status.MAY_STAND
    if when := outcome.agreed_for:
        key = "plan.stands_for" if sure else "plan.may_stand_for"
        return message(key, what=what, name=name, when=when)
    key = "plan.stands" if sure else "plan.may_stand"
    return message(key, what=what, name=name, at=story.local(_made_at(agreement)))


def _made_at(agreement: Attempt) -> datetime:
    """A person's turn may have been open for hours before they rang."""
    return agreement.call.ended_at or agreement.call.started_at


def _has_passed(outcome: Outcome, now: datetime) -> bool:
    if outcome.agreed_for or outcome.deciding is None:
        return outcome.lies_before(now)
    assignment = outcome.deciding.run.plan.assignment
    if assignment.has_deadline:
        # What was agreed was not heard, so it may be for the last moment that would do.
        return assignment.too_late(now)
    life = QUIET_PERIOD if _is_for_right_now(assignment.errand) else UNDATED_LIFE
    return now - _made_at(outcome.deciding) >= max([life, *_spans_named(outcome.deciding)])


def _spans_named(agreement: Attempt) -> Iterator[timedelta]:
    """Such as a hold for 72 hours, or a waiting list of eight weeks."""
    answers = agreement.judgement.answer if agreement.judgement else {}
    for question in agreement.run.plan.assignment.errand.questions:
        if question.kind in (Kind.HOURS, Kind.WEEKS) and answers.get(question.name, "").isdecimal():
            yield timedelta(**{question.kind: int(answers[question.name])})


def _is_for_right_now(errand: Errand) -> bool:
    """Its wait is counted in minutes, as that for a delivery is."""
    kinds = {each.kind for each in (*errand.fields, *errand.questions)}
    return Kind.MINUTES in kinds and not kinds & {Kind.DATE, Kind.DATETIME}

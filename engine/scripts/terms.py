"""What one call asks and what it may accept, with the brief's values in place.

The script, the verdict, the confirmation page and the rehearsal all read these terms, so the
limits that the agent is told are the limits that are checked.
"""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Any

from muster.engine.briefs import Grant, typed
from muster.engine.errands import Kind, Question
from muster.engine.scripts.assignment import Assignment, Purpose, day_in
from muster.engine.scripts.call_spec import ConcessionStep, Limit, Point, steps_in_order
from muster.engine.scripts.offered_terms import as_offered


@dataclass(frozen=True, slots=True)
class Terms:
    points: tuple[Point, ...]
    currency: str | None
    """That of the price limit."""

    @property
    def steps(self) -> list[tuple[Point, ConcessionStep]]:
        return steps_in_order(self.points)


def terms_of(assignment: Assignment) -> Terms:
    errand, brief = assignment.errand, assignment.brief
    if assignment.purpose is Purpose.CANCEL:
        return Terms((), brief.currency)
    unset = {each.name for each in errand.fields} | {each.id for each in errand.concessions}
    unset -= {*brief.details, *(grant.id for grant in brief.concessions)}
    points = [_point(assignment, each) for each in errand.questions if each.needs not in unset]
    if assignment.purpose is Purpose.BOOK:
        return _booking(assignment, points)
    return Terms(tuple(points), brief.currency)


def _point(assignment: Assignment, question: Question) -> Point:
    errand, brief = assignment.errand, assignment.brief
    values = {**brief.details, **{grant.id: grant.value for grant in brief.concessions}}
    order = values.get(question.equals or "")
    if isinstance(order, tuple):
        return Point(question, Limit(must=("yes",)), items=order)

    def bound(name: str | None) -> Any:
        text = values.get(name or "")
        if not isinstance(text, str):
            return None
        # A time can be bound to a field that holds a day as well.
        return typed(question.kind, text.rpartition("T")[2])

    exact = question.equals
    limit = Limit(
        question.must, bound(exact or question.at_least), bound(exact or question.at_most)
    )
    steps = tuple(
        ConcessionStep(number, errand.concession(grant.id), _loosened(question, limit, grant))
        for number, grant in enumerate(brief.concessions, 1)
        if errand.concession(grant.id).relaxes == question.name
    )
    after = next((grant.id for grant in brief.concessions if grant.id == question.needs), None)
    return Point(question, limit, steps, after)


def _loosened(question: Question, limit: Limit, grant: Grant) -> Limit:
    if question.must or grant.value is None:
        return Limit()
    if question.equals:
        leeway = timedelta(minutes=int(grant.value))
        return Limit(low=_shifted(limit.low, -leeway), high=_shifted(limit.high, leeway))
    value = typed(question.kind, grant.value)
    return replace(limit, high=value) if question.at_most else replace(limit, low=value)


def _shifted(clock: time, by: timedelta) -> time:
    """Leeway never crosses midnight, where it would mean another day."""
    day = date(2000, 1, 2)
    moment = datetime.combine(day, clock) + by
    if moment.date() == day:
        return moment.time()
    return time(23, 59) if moment.date() > day else time(0, 0)


def _booking(assignment: Assignment, points: list[Point]) -> Terms:
    """What was said on the first call becomes the limit of the second."""
    errand, earlier = assignment.errand, assignment.earlier
    if errand.follow_up is None or earlier is None:
        raise ValueError("a booking needs an errand with a follow-up, and the earlier answer")
    currency = earlier.price.currency if earlier.price else assignment.brief.currency
    if assignment.brief.ask_first:
        return Terms(tuple(as_offered(errand, points, earlier.answer)), currency)
    limits = {name: Limit(must=(answer,)) for name, answer in errand.follow_up.needs.items()}
    if earlier.price:
        limits["price"] = Limit(high=earlier.price.amount)
        like = errand.ranking.like
        if like and like in earlier.answer:
            as_good = (errand.question(like).answers[0], earlier.answer[like])
            limits[like] = Limit(must=tuple(dict.fromkeys(as_good)))
    if day := day_in(errand, earlier):
        # Nor an earlier day: the person chose this answer for its day too.
        days = (name for name in errand.follow_up.asks if errand.question(name).kind is Kind.DATE)
        limits |= {name: Limit(low=day, high=day) for name in islice(days, 1)}
    asked = [
        Point(point.question, limits[point.name]) if point.name in limits else point
        for point in points
        if point.name in (*limits, *errand.follow_up.asks) or point.needed or point.question.doubt
    ]
    playable = {None, *(step.concession.id for point in asked for step in point.steps)}
    kept = tuple(point for point in asked if point.after in playable)
    return Terms(kept, currency)

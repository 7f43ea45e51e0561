"""What calls took, and about what they cost."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from math import ceil

from muster.engine.providers import placed_by
from muster.engine.runs import Attempt, Outcome
from muster.locales import Message, Money, message

_WORDS_PER_SECOND = 2.5
_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Usage:
    calls: int
    talk: timedelta | None
    """None where there is no transcript to tell, as when the person dialled."""
    cost: Money | None
    """At list price. None unless that is known for every call."""

    def in_words(self) -> Message:
        took = message("outcome.usage.calls", count=self.calls)
        if self.talk:
            minutes = max(round(self.talk / _MINUTE), 1)
            took = message("outcome.usage.talk", calls=took, count=minutes)
        if self.cost:
            return message("outcome.usage.priced", took=took, cost=self.cost)
        return message("outcome.usage.unpriced", took=took)


def usage_of(outcomes: Iterable[Outcome]) -> Usage:
    """Of the calls to these businesses that were made and are over."""
    made = [each for outcome in outcomes for each in outcome.attempts if each.was_made]
    talks = [talk for each in made if (talk := _talk(each))]
    costs = [_cost(each) for each in made]
    known = [each for each in costs if each]
    amount = sum((each.amount for each in known), Decimal())
    is_known = amount and len(known) == len(costs) and len({e.currency for e in known}) == 1
    return Usage(
        len(made),
        sum(talks, timedelta()) if talks else None,
        Money(amount, known[0].currency) if is_known else None,
    )


def _talk(attempt: Attempt) -> timedelta | None:
    """By the transcript. The ledger's times include queues, and hours in which Muster was off."""
    seconds = 0.0
    for turn in attempt.call.transcript:
        begins = seconds if turn.offset_seconds is None else turn.offset_seconds
        seconds = begins + len(turn.text.split()) / _WORDS_PER_SECOND
    return timedelta(seconds=ceil(seconds)) if seconds else None


def _cost(attempt: Attempt) -> Money | None:
    call = attempt.call
    if (price := placed_by(call.provider, live=attempt.run.live).abilities.price) is None:
        return None
    first, two = price
    talk = _talk(attempt)
    if not (talk or (call.report and call.report.connected)):
        return Money(Decimal(), first.currency)
    further_minutes = ceil(talk / _MINUTE) - 1 if talk else 0
    return Money(first.amount + further_minutes * (two.amount - first.amount), first.currency)

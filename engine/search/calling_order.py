"""Ordering candidates by what the person's own calls have shown.

A call fits when it clears every hurdle: someone picks up, deals with the call, serves the address,
has what is wanted, and stays within the budget. Each past call shows which hurdles a business
cleared and where it fell. Trying businesses in falling order of `chance of a fit / length of the
call` then gives the shortest expected time to the first fit.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from math import prod
from operator import itemgetter
from typing import NamedTuple

from muster.discovery import Candidate, Place, distance_m
from muster.engine.runs import PastCall
from muster.engine.verdicts import Judgement, Verdict
from muster.locales import Message, Money, message

_HALF_LIFE_DAYS = 90
"""Menus, prices and delivery areas change over months."""
_FORGOTTEN_DAYS = 365
_SUPERSEDED = 0.8
"""What is left of a call's weight for each later call that met the same hurdle."""
_ADDRESS_HALF_M = 500
"""Every such stretch between two addresses halves what a call from one says about the other."""
_SAME_ADDRESS_M = 150
_NEGLIGIBLE = 0.02
_CONCLUSIVE = (Verdict.FIT, Verdict.NO_FIT, Verdict.DECLINED, Verdict.NOT_REACHED)
"""Of any other call it may not even be known whether someone picked up."""
_SAME_HOURS, _OTHER_HOUR = 2, 0.4
"""A call more than two hours off this time of day says less about who picks up now."""
_SECONDS_ANSWERED, _SECONDS_UNANSWERED = 100, 40

_PICKS_UP, _TALKS, _SERVES, _HAS, _AFFORDABLE = _HURDLES = range(5)
_LUCK = (2.0, 0.4, 0.3, 1.2, 0.7)
"""For each hurdle, how many calls it takes to outweigh what is usual among businesses. Not
delivering is a habit, which one call shows. A missing dish or an unanswered ring may be chance."""
_USUAL, _USUAL_BUSINESSES = 0.7, 4
"""The share assumed to clear a hurdle, and how many businesses it takes to outweigh that."""


class _Today(NamedTuple):
    errand: str
    place: Place
    budget: Money | None


class _Record:
    """How one business has fared at each hurdle, in calls weighted by their bearing on today."""

    def __init__(self) -> None:
        self.met = [0.0] * len(_HURDLES)
        self.cleared = [0.0] * len(_HURDLES)
        self.last_fall: dict[int, PastCall] = {}
        self.last_success: PastCall | None = None

    def add(self, call: PastCall, age: float, today: _Today) -> None:
        """Calls must be added from the oldest to the newest. `age` is in days."""
        fresh = 0.5 ** (max(age, 0) / _HALF_LIFE_DAYS)
        for hurdle, cleared, bearing in _lessons(call, age, today):
            if bearing < _NEGLIGIBLE:
                continue
            kept, weight = _SUPERSEDED**bearing, fresh * bearing
            self.met[hurdle] = self.met[hurdle] * kept + weight
            self.cleared[hurdle] = self.cleared[hurdle] * kept + weight * cleared
            if not cleared:
                self.last_fall[hurdle] = call
            elif hurdle == _AFFORDABLE:
                self.last_success = call

    def chances(self, usual: Sequence[float]) -> list[float]:
        return [
            (cleared + luck * share) / (met + luck)
            for cleared, met, luck, share in zip(self.cleared, self.met, _LUCK, usual, strict=True)
        ]


def order_by_history(
    candidates: Sequence[Candidate],
    past: Sequence[PastCall],
    *,
    errand: str,
    place: Place,
    budget: Money | None,
    now: datetime,
) -> tuple[list[Candidate], dict[str, Message]]:
    """The candidates by expected time to a fit, and what history says, by business id.

    A candidate only changes places with others that are as plausible and as surely open, and a
    favourite with favourites. Those that history cannot tell apart keep their order.
    """
    today = _Today(errand, place, budget)
    records: dict[str | None, _Record] = defaultdict(_Record)
    aged = [((now - call.at) / timedelta(days=1), call) for call in past]
    for age, call in sorted(aged, key=itemgetter(0), reverse=True):
        if age < _FORGOTTEN_DAYS and call.judgement.verdict in _CONCLUSIVE:
            records[call.phone].add(call, age, today)
    usual = [_usual_share(hurdle, list(records.values())) for hurdle in _HURDLES]
    stranger = _promise(usual)

    promises, notes = [], {}
    for candidate in candidates:
        if record := records.get(candidate.phone):
            chances = record.chances(usual)
            promises.append(_promise(chances))
            notes[candidate.business.id] = _note(record, chances, usual, today)
        else:
            promises.append(stranger)
    return _within_tiers(candidates, promises), notes


def _lessons(call: PastCall, age: float, today: _Today) -> Iterator[tuple[int, bool, float]]:
    """Each hurdle that the call met, whether it was cleared, and how much that bears on today."""
    judgement = call.judgement
    verdict, reason = judgement.verdict, judgement.reason
    same_hours = abs(age - round(age)) * 24 <= _SAME_HOURS
    yield _PICKS_UP, verdict is not Verdict.NOT_REACHED, 1 if same_hours else _OTHER_HOUR
    if verdict is Verdict.NOT_REACHED or judgement.puts_off:
        return
    yield _TALKS, verdict is not Verdict.DECLINED, 1
    if verdict is Verdict.DECLINED or call.errand != today.errand:
        return
    yield (
        _SERVES,
        reason != "does_not_deliver",
        0.5 ** (_apart(call.place, today.place) / _ADDRESS_HALF_M),
    )
    if reason == "does_not_deliver":
        return
    got_to_price = verdict is Verdict.FIT or reason in ("over_budget", "no_price", "estimate")
    yield _HAS, got_to_price, 1
    # A misheard 2,850 euros would mark a pizzeria as too dear for months.
    if got_to_price and not any(fact.doubt for fact in judgement.facts):
        yield _AFFORDABLE, _affordable(judgement, today.budget), 1


def _affordable(judgement: Judgement, budget: Money | None) -> bool:
    price = judgement.price
    if budget is None:
        return judgement.reason != "no_price"
    if price is None or price.currency != budget.currency:
        return judgement.verdict is Verdict.FIT
    return price.amount <= budget.amount


def _apart(one: Place, other: Place) -> float:
    if (one.lat, one.lon) == (other.lat, other.lon):
        return 0
    return distance_m((one.lat, one.lon), (other.lat, other.lon))


def _usual_share(hurdle: int, records: list[_Record]) -> float:
    """No business counts more than once, or the favourites would flatter the strangers."""
    votes, cleared = float(_USUAL_BUSINESSES), _USUAL * _USUAL_BUSINESSES
    for record in records:
        if met := record.met[hurdle]:
            vote = min(met, 1)
            votes += vote
            cleared += vote * record.cleared[hurdle] / met
    return cleared / votes


def _promise(chances: Sequence[float]) -> float:
    """The chance of a fit for each second spent on the call."""
    answered = chances[_PICKS_UP]
    return prod(chances) / (answered * _SECONDS_ANSWERED + (1 - answered) * _SECONDS_UNANSWERED)


def _within_tiers(candidates: Sequence[Candidate], promises: list[float]) -> list[Candidate]:
    tiers = defaultdict(list)
    for index, candidate in enumerate(candidates):
        why = candidate.relevance
        tier = why.favourite, why.plausible, candidate.wish_score > 0, candidate.hours.state
        tiers[tier].append(index)
    # The best match is taken to be up to twice as likely to fit, which a call or two can outweigh.
    best = max((each.wish_score for each in candidates), default=0)
    odds = [
        promise * (best + each.wish_score or 1)
        for promise, each in zip(promises, candidates, strict=True)
    ]
    ordered = list(candidates)
    for places in tiers.values():
        best_first = sorted(places, key=odds.__getitem__, reverse=True)
        for place, index in zip(places, best_first, strict=True):
            ordered[place] = candidates[index]
    return ordered


def _note(record: _Record, chances: list[float], usual: list[float], today: _Today) -> Message:
    """The call that best explains why a business stands before or behind a stranger."""
    ahead = _promise(chances) > _promise(usual)
    if record.last_success and (ahead or not record.last_fall):
        return _success(record.last_success, today)
    if record.last_fall:
        hurdle = min(record.last_fall, key=lambda hurdle: chances[hurdle] / usual[hurdle])
        return _fall(hurdle, record.last_fall[hurdle], today)
    return message("learning.picked_up")


def _success(call: PastCall, today: _Today) -> Message:
    at, price = _local(call, today), call.judgement.price
    if call.judgement.verdict is Verdict.FIT:
        return message("learning.fitted", at=at)
    if price and today.budget:
        return message("learning.within_budget", at=at, price=price)
    return message("learning.had_it", at=at)


def _fall(hurdle: int, call: PastCall, today: _Today) -> Message:
    at, judgement = _local(call, today), call.judgement
    if hurdle == _PICKS_UP:
        return message("learning.not_reached", at=at)
    if hurdle == _TALKS:
        return message("learning.declined", at=at)
    if hurdle == _SERVES:
        here = _apart(call.place, today.place) <= _SAME_ADDRESS_M
        return message(
            "learning.no_delivery_here" if here else "learning.no_delivery_elsewhere", at=at
        )
    price, budget = judgement.price, today.budget
    if hurdle == _AFFORDABLE and price and budget and price.currency == budget.currency:
        return message("learning.over_budget", at=at, price=price)
    if judgement.reason in ("no_price", "estimate"):
        return message("learning.no_firm_price", at=at)
    return message("learning.missed", at=at, why=judgement.explanation)


def _local(call: PastCall, today: _Today) -> datetime:
    return today.place.local(call.at)

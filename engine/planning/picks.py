"""Which of a search's businesses can be picked, and which start picked. Everything here is pure."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from muster.discovery import Candidate, Exclusion, describe_exclusion
from muster.engine.search import SearchResult
from muster.locales import BadInput, message

FIRST_PICKS = 6
"""Ticked to begin with: enough for a good chance, and few enough to read and to pay for."""
NEAREST = 5

LEFT_TO_THE_PERSON = (Exclusion.UNKNOWN_HOURS, Exclusion.REFUSED_RECENTLY)
"""Muster does not suggest these. Picking one is how the person includes it."""
NEEDS_NUMBER = (Exclusion.NO_PHONE, Exclusion.INVALID_PHONE, Exclusion.PREMIUM_RATE)


def can_pick(candidate: Candidate) -> bool:
    return candidate.excluded is None or candidate.excluded in LEFT_TO_THE_PERSON


def choose(found: SearchResult, picks: Sequence[str] | None) -> tuple[Candidate, ...]:
    """Those to plan: the picks in their order, or without any, everyone who is not excluded."""
    if picks is None:
        return tuple(each for each in found.candidates if not each.excluded)
    by_id = {each.business.id: each for each in found.candidates}
    chosen: dict[str | None, Candidate] = {}
    for pick in picks:
        candidate = by_id.get(pick)
        if candidate is None:
            raise BadInput.in_fields({"picks": message("plan.unknown_pick", id=pick[:80])})
        if not can_pick(candidate):
            why = describe_exclusion(candidate)
            reason = message("plan.excluded_pick", name=candidate.business.name, why=why)
            raise BadInput.in_fields({"picks": reason})
        chosen.setdefault(candidate.phone, replace(candidate, excluded=None))
    if not chosen:
        raise BadInput.in_fields({"picks": message("plan.no_picks")})
    return tuple(chosen.values())


def current_picks(found: SearchResult, kept: Sequence[str] | None) -> list[str]:
    """What is left of an earlier choice, or Muster's own suggestion if there is none."""
    if kept is None:
        return _ids(_plausible(found.candidates), None)[:FIRST_PICKS]
    offered = {each.business.id for each in found.candidates if can_pick(each)}
    return [id for id in dict.fromkeys(kept) if id in offered]


def changed_picks(found: SearchResult, picks: list[str], change: str, id: str = "") -> list[str]:
    """After a quick choice, or after `tick`, `up` or `down` for the business `id`."""
    match change:
        case "none":
            return []
        case "suggest":
            return current_picks(found, None)
        case "all":
            return current_picks(found, [*picks, *_ids(found.candidates, None)])
        case "unknown":
            unknown = _ids(_plausible(found.candidates), Exclusion.UNKNOWN_HOURS)
            return current_picks(found, [*picks, *unknown])
        case "nearest":
            ready = [each for each in found.candidates if not each.excluded]
            nearest = sorted(_plausible(ready) or ready, key=_remoteness)
            return [each.business.id for each in nearest[:NEAREST]]
        case "tick":
            return current_picks(found, [*picks, id])
        case "up" | "down" if id in picks:
            others = [each for each in picks if each != id]
            place = max(picks.index(id) + (1 if change == "down" else -1), 0)
            return [*others[:place], id, *others[place:]]
    return picks


def _plausible(candidates: Sequence[Candidate]) -> list[Candidate]:
    return [each for each in candidates if each.relevance.plausible]


def _ids(candidates: Sequence[Candidate], excluded: Exclusion | None) -> list[str]:
    return [each.business.id for each in candidates if each.excluded is excluded]


def _remoteness(candidate: Candidate) -> float:
    return math.inf if candidate.distance_m is None else candidate.distance_m


@dataclass(frozen=True)
class Reach:
    """How many of the plausible businesses can be rung, and what keeps the others out of reach."""

    total: int
    ready: int
    without_number: int
    unknown_hours: int
    closed: int
    """Those that open again in time."""
    closed_too_long: int
    unlikely: int
    """Those left out of all these counts."""

    @classmethod
    def of(cls, found: SearchResult, picks: Sequence[str]) -> "Reach":
        picked = set(picks)
        counted = [e for e in found.candidates if e.relevance.plausible or e.business.id in picked]
        reasons = [None if each.business.id in picked else each.excluded for each in counted]
        reasons = [each for each in reasons if each not in (Exclusion.DUPLICATE, Exclusion.TOO_FAR)]
        late = sum(each.business.id in found.opens_too_late for each in counted)
        return cls(
            total=len(reasons),
            ready=reasons.count(None),
            without_number=sum(map(reasons.count, NEEDS_NUMBER)),
            unknown_hours=reasons.count(Exclusion.UNKNOWN_HOURS),
            closed=sum(map(found.worth_waiting_for, counted)),
            closed_too_long=late,
            unlikely=len(found.candidates) - len(counted),
        )

    @property
    def is_poor(self) -> bool:
        """Fewer than would be suggested, and fewer than half."""
        return self.ready < FIRST_PICKS and self.ready * 2 < self.total

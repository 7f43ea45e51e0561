"""Checking the answers that the person types, while they are still on the line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from muster.engine.errands import FIGURES, Kind
from muster.engine.listening import Dialogue
from muster.engine.scripts import UNKNOWN, CallSpec, ConcessionStep, Point, slot_points
from muster.engine.verdicts import (
    Answers,
    Assessment,
    Shortfall,
    Weight,
    claims_of,
    read_claim,
    read_contacts,
    read_slots,
)
from muster.locales import Message, message


@dataclass(frozen=True, slots=True)
class EnteredCheck:
    """Where a call that the person makes stands, by the answers typed so far."""

    unreadable: Mapping[str, Message]
    """Why a value cannot be read, by its result field."""
    missing: tuple[str, ...]
    """The deciding result fields that are still unanswered, in the order of asking."""
    failure: Message | None = None
    """Which criterion fails, in words."""
    reason: str | None = None
    """The same as a code, such as `over_budget`."""
    next_step: str | None = None
    """The concession to try next, by its name. Only with a failure that it could mend."""
    used: tuple[str, ...] = ()
    """The concessions that these answers need."""

    @property
    def fits(self) -> bool:
        return not (self.unreadable or self.missing or self.failure)


def check_entered(spec: CallSpec, answers: Mapping[str, str]) -> EnteredCheck:
    """Where a call stands while the person is still on the line."""
    typed = {name: text for name, text in answers.items() if text.strip() not in ("", UNKNOWN)}
    problems = {name: _unreadable(spec, name, text.strip()) for name, text in typed.items()}
    unreadable = {name: why for name, why in problems.items() if why}
    claims = claims_of(spec, {name: typed[name] for name in typed if name not in unreadable})
    names = [step.concession.id for _, step in spec.steps]
    played = names.index(claims["concession"]) + 1 if claims.get("concession") in names else 0
    heard = Answers(Dialogue(spec, ()), claims, claims.keys())
    assessment = Assessment(_without_waivers(spec, names[played:]), heard)
    failures, missing = _sorted_out(spec, assessment.shortfalls, claims)
    check = EnteredCheck(
        unreadable,
        tuple(name for name in missing if name not in unreadable),
        used=tuple(step.concession.id for step in assessment.used),
    )
    if failure := min(failures, key=lambda each: each.weight, default=None):
        steps = (step for point, step in spec.steps[played:] if point.name == failure.field)
        mend = next((step.concession.id for step in steps), None)
        return replace(check, failure=failure.explanation, reason=failure.reason, next_step=mend)
    return check


def _without_waivers(spec: CallSpec, unplayed: Sequence[str]) -> CallSpec:
    """That the terrace is full does not show that there is room indoors. Someone has to ask."""

    def kept(point: Point) -> tuple[ConcessionStep, ...]:
        return tuple(s for s in point.steps if s.limit or s.concession.id not in unplayed)

    return replace(spec, points=tuple(replace(each, steps=kept(each)) for each in spec.points))


def _sorted_out(
    spec: CallSpec, shortfalls: Sequence[Shortfall], claims: Mapping[str, str]
) -> tuple[list[Shortfall], list[str]]:
    """The failures, and the fields still to ask. A must can wait for its stand-in to be asked."""
    missing = [each.field for each in shortfalls if each.weight is Weight.UNANSWERED]
    failures = [each for each in shortfalls if each.weight is not Weight.UNANSWERED]
    for point in (each for each in spec.points if each.name not in claims):
        if mendable := [each for each in failures if each.field in point.question.instead_of]:
            failures = [each for each in failures if each not in mendable]
            missing.append(point.name)
    return failures, missing


def _unreadable(spec: CallSpec, name: str, text: str) -> Message | None:
    field = next((each for each in spec.fields if each.name == name), None)
    if field is None:
        known = [each.name for each in spec.fields]
        return message("verdicts.unreadable.field", name=name[:50], known=known)
    if field.answers:
        fits = text.lower() in field.answers
        return None if fits else message("verdicts.unreadable.choice", answers=list(field.answers))
    if field.optional:
        return _unreadable_extra(spec, name, text)
    point = spec.point(name)
    of_item = {"quantity": Kind.NUMBER, "price": Kind.MONEY}.get(name.rpartition("_")[2])
    kind = point.kind if point else of_item
    if kind is None or kind not in FIGURES:
        return None
    claim = read_claim(spec, kind, text)
    if claim and (len(claim.readings) == 1 or kind is not Kind.MONEY):
        return None
    example = kind if kind in (Kind.MONEY, Kind.DATE, Kind.TIME) else Kind.NUMBER
    return message(f"verdicts.unreadable.{example}")


def _unreadable_extra(spec: CallSpec, name: str, text: str) -> Message | None:
    if name == "slots" and None in read_slots(spec, text):
        first, *both = slot_points(spec.points)
        return message("hand.unreadable_slots" if both else f"hand.unreadable_slots.{first.kind}")
    if name == "business_contact" and not read_contacts(spec, text):
        return message("hand.unreadable_contact")
    return None

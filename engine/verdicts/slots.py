"""The slots on offer: those that are claimed, held against those that were heard."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from muster.engine.errands import Kind
from muster.engine.languages import read_date, read_moment, read_time
from muster.engine.listening import Dialogue, HeardSlot, LastWord, hear_slots
from muster.engine.scripts import CallSpec, Point, slot_points
from muster.engine.verdicts.answers import Answer
from muster.engine.verdicts.claims import read_claim
from muster.engine.verdicts.verdict import Slot, Standing

MOST_SLOTS = 8
Values = dict[Kind, Any]


def first_slot(dialogue: Dialogue, claims: Mapping[str, str]) -> dict[str, str]:
    """On a call that collects slots, the first that will do, unless the claimed one does."""
    spec, points = dialogue.spec, slot_points(dialogue.spec.points)
    claimed = [(p, read_claim(spec, p.kind, claims.get(p.name, ""))) for p in points]
    will_do = all(claim and any(_allows(p, e) for e in claim.readings) for p, claim in claimed)
    if will_do or not spec.lines.other_slots:
        return {}
    first = next(_as_heard(dialogue, hear_slots(dialogue)), None)
    return {point.name: str(first[point.kind]) for point in points} if first else {}


def one_of_several(dialogue: Dialogue, answers: Mapping[str, Answer]) -> dict[str, Answer]:
    """On a call that collects slots, the answer need not be the last word: any of them will do."""
    points, values = slot_points(dialogue.spec.points), _answered(dialogue.spec, answers)
    heard = hear_slots(dialogue) if dialogue.spec.lines.other_slots else []
    if (slot := next((each for each in heard if each.has(values)), None)) is None:
        return {}
    return {
        point.name: replace(answers[point.name], standing=Standing.HEARD, said=slot.said)
        for point in points
        if not answers[point.name].holds
    }


def read_slots(spec: CallSpec, text: str) -> list[Values | None]:
    """None for each that is unreadable or over."""
    pieces = filter(None, (each.strip() for each in re.split(r"[|;\n]", text)))
    return [_read_slot(spec, piece) for piece in pieces]


def slots_on_offer(
    dialogue: Dialogue, answers: Mapping[str, Answer], claim: str, *, entered: bool
) -> tuple[Slot, ...]:
    """Those within the person's limits, soonest first. Without a claim, the transcript has them."""
    spec, heard = dialogue.spec, hear_slots(dialogue)
    points = slot_points(spec.points)
    found: dict[tuple[Any, ...], Standing] = {}
    for values in [*filter(None, read_slots(spec, claim))] or _as_heard(dialogue, heard):
        standing = Standing.HEARD if any(each.has(values) for each in heard) else Standing.REPORTED
        found[tuple(values[p.kind] for p in points)] = Standing.ENTERED if entered else standing
    if points and all(p.name in answers and answers[p.name].holds for p in points):
        found[tuple(answers[p.name].value for p in points)] = answers[points[0].name].standing
    allowed = [each for each in sorted(found) if all(map(_allows, points, each))]
    return tuple(_slot(points, each, found[each]) for each in allowed[:MOST_SLOTS])


def _answered(spec: CallSpec, answers: Mapping[str, Answer]) -> Values:
    return {p.kind: answers[p.name].value for p in slot_points(spec.points) if p.name in answers}


def _read_slot(spec: CallSpec, text: str) -> Values | None:
    kinds = [point.kind for point in slot_points(spec.points)]
    moment = read_moment(text, spec.today)
    day = moment.date() if moment else read_date(text, spec.today)
    values = {Kind.DATE: day, Kind.TIME: moment.time() if moment else read_time(text)}
    is_over = day is not None and day < spec.today
    on_another_day = Kind.DATE not in kinds and day not in (None, spec.day)
    if is_over or on_another_day or any(values[kind] is None for kind in kinds):
        return None
    return {kind: values[kind] for kind in kinds}


def _as_heard(dialogue: Dialogue, heard: list[HeardSlot]) -> Iterator[Values]:
    """Those within the limits. "At nine" is read as the caller reads it, and asked for by name."""
    points = slot_points(dialogue.spec.points)
    words = {point.kind: LastWord(dialogue, point.kind, point) for point in points}
    # After "Monday or Friday", a time alone does not say which of the two it is on.
    for slot in (each for each in heard if each.is_on_one_day):
        values = {kind: words[kind].likeliest(each) for kind, each in slot.readings.items()}
        if all(_allows(point, values[point.kind]) for point in points):
            yield values


def _allows(point: Point, value: Any) -> bool:
    return any(limit.holds(value) for limit in (point.limit, *(s.limit for s in point.steps)))


def _slot(points: tuple[Point, ...], values: tuple[Any, ...], standing: Standing) -> Slot:
    by_kind = {point.kind: value for point, value in zip(points, values, strict=True)}
    return Slot(by_kind.get(Kind.DATE), by_kind.get(Kind.TIME), standing)

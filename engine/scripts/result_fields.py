"""The result that the agent is asked for, and reading what comes back against it.

A provider may draw each answer from the transcript alone, without the instructions, the other
fields or a calendar. So every description has to stand by itself.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from muster.engine.briefs import Item
from muster.engine.errands import MOMENTS, Kind
from muster.engine.scripts.assignment import Assignment, Purpose
from muster.engine.scripts.call_spec import UNKNOWN as UNKNOWN
from muster.engine.scripts.call_spec import (
    ConcessionStep,
    Point,
    ResultField,
    slot_points,
    steps_in_order,
)
from muster.engine.scripts.wording import quoted

_YES_NO = ("yes", "no")
_LONGEST_CLAIM = 2000
_HOW = {
    Kind.MONEY: "The amount as the business last said it, in digits. Never a sum of your own.",
    Kind.MINUTES: "In minutes, as digits. Of a range, the upper end.",
    Kind.HOURS: "In hours, as digits.",
    Kind.WEEKS: "In weeks, as digits. Of a range, the upper end. Of a date, the weeks until then.",
    Kind.MONTHS: "In months, as digits.",
    Kind.NUMBER: "As digits.",
    Kind.DATE: "As YYYY-MM-DD.",
    Kind.TIME: "As HH:MM on the 24-hour clock.",
    Kind.TEXT: "In a few of the business's own words.",
}
_OF_SEVERAL = (
    "Of several, the one agreed on. If none was, the offer closest to what the agent asked for."
)


_EVERY_CALL = (
    ResultField(
        "answered_by",
        "Who or what the calling agent dealt with. Person if it spoke to one at any point.",
        ("person", "voicemail", "menu"),
    ),
    ResultField(
        "finished",
        "Yes if the call came to a close, whatever its outcome. No if it broke off before that.",
        _YES_NO,
    ),
    ResultField(
        "declined",
        "Yes if a person at the business would not deal with the call at all.",
        _YES_NO,
    ),
    ResultField("do_not_call", "Yes if the business asked never to be called again.", _YES_NO),
    ResultField(
        "call_back_at",
        "Only if the business asked to be called later: "
        "'HH:MM', 'tomorrow HH:MM' or 'in N minutes'.",
    ),
    ResultField(
        "notes",
        "One sentence in the call's language on what else matters, such as why no price was given.",
    ),
)
_PRICE = (
    ResultField(
        "price_kind",
        "Exact only if the last price that the business named was firm.",
        ("exact", "estimate", "range"),
    ),
    ResultField("currency", "The ISO 4217 code of the currency of the business's price."),
)
_COMMITTED = ResultField(
    "committed",
    "Yes if this call left a new order, booking or hold standing, or moved or cancelled a booking "
    "from before this call. No only if it is certain that it did neither.",
    _YES_NO,
)
_CANCELLED = ResultField(
    "cancelled", "Yes only if a person confirmed that no order or booking stands.", _YES_NO
)
_OPTIONAL = (
    ResultField(
        "open_questions",
        "Each question of the business that the calling agent could not answer, as a short "
        "question in the call's language, separated by |. Not what it refused to reveal.",
        optional=True,
    ),
    ResultField(
        "business_contact",
        "Any e-mail address or number that the business gave for writing to it or ringing it, as "
        "it is written, separated by |. Never that of the customer.",
        optional=True,
    ),
    ResultField(
        "will_ring_back",
        "Yes if the business promised to ring or write back.",
        _YES_NO,
        optional=True,
    ),
)


def result_fields(
    assignment: Assignment, points: tuple[Point, ...], subject: str
) -> list[ResultField]:
    """`points` have their lines filled in."""
    asked = (field for point in points for field in _of_point(point, subject, assignment.today))
    steps = [step for _, step in steps_in_order(points)]
    fields = [*_EVERY_CALL, *dict.fromkeys(asked)]
    if assignment.purpose is Purpose.CANCEL:
        fields.append(_CANCELLED)
    # An agent that is told to collect offers may take one all the same.
    may_agree = assignment.commit_line or assignment.collects_offers
    if may_agree:
        fields.append(_COMMITTED)
    if may_agree or steps:
        fields.append(_concession(steps))
    # An errand's file may have a question of the same name.
    taken = {field.name for field in fields}
    optional = (*_slots(assignment, points), *_OPTIONAL)
    return [*fields, *(field for field in optional if field.name not in taken)]


def result_schema(fields: Sequence[ResultField]) -> dict[str, Any]:
    return {
        "type": "object",
        "additionalProperties": False,
        "required": [field.name for field in fields],
        "properties": {
            field.name: {
                "type": "string",
                "description": f"{field.description} Use {UNKNOWN} if it did not come up.",
                **({"enum": [*field.answers, UNKNOWN]} if field.answers else {}),
            }
            for field in fields
        },
    }


def read_claims(
    fields: Sequence[ResultField], result: Mapping[str, object] | None
) -> dict[str, str]:
    """What the agent claims. Anything unknown, off the schema or not asked for is left out."""
    claims = {}
    for field in fields:
        value = (result or {}).get(field.name)
        text = value.strip()[:_LONGEST_CLAIM] if isinstance(value, str) else ""
        if text.lower() in ("", UNKNOWN):
            continue
        if not field.answers:
            claims[field.name] = text
        elif text.lower() in field.answers:
            claims[field.name] = text.lower()
        elif field.name == "concession":
            # Dropping it would turn a step that was never granted into no step at all.
            claims[field.name] = "other"
    return claims


def choices_of(item: Item) -> tuple[str, ...]:
    return ("wanted", *(f"replacement_{n}" for n in range(1, len(item.choices))))


def _slots(assignment: Assignment, points: tuple[Point, ...]) -> Iterator[ResultField]:
    form = " ".join("YYYY-MM-DD" if p.kind is Kind.DATE else "HH:MM" for p in slot_points(points))
    if form and (assignment.errand.commits or assignment.collects_offers):
        description = f"Every slot that the business offered, each as {form}, separated by |."
        yield ResultField("slots", f"{description} {_as_of(assignment.today)}", optional=True)


def _as_of(today: date) -> str:
    return f"The call took place on {today:%A}, {today.isoformat()}, and no day is before that."


def _concession(steps: Sequence[ConcessionStep]) -> ResultField:
    played = "".join(f"{step.concession.id}: it asked {quoted(step.line)}; " for step in steps)
    description = (
        f"The last compromise that the calling agent made. {played}other: it accepted a further "
        "condition, such as prepayment or a charge on top of the stated total; none: it made none."
    )
    granted = (step.concession.id for step in steps)
    return ResultField("concession", description, ("none", *granted, "other"))


def _of_point(point: Point, subject: str, today: date) -> Iterator[ResultField]:
    description = " ".join(_description(point, subject, today))
    yield ResultField(point.name, description, point.question.answers)
    if point.kind is Kind.MONEY:
        yield from _PRICE
    for number, item in enumerate(point.items, 1):
        yield from _of_item(f"item_{number}", item)


def _description(point: Point, subject: str, today: date) -> Iterator[str]:
    question = point.question
    yield f"{quoted(question.label.en)}, as the business gave it."
    if point.line:
        yield f"The agent's question was like {quoted(point.line)}."
    elif point.items:
        yield f"Yes if it confirmed all of: {'; '.join(map(_wanted, point.items))}."
    else:
        yield f"It concerns what the business said about {quoted(subject)}."
    if how := _HOW.get(point.kind):
        yield how
    elif question.options:
        yield f"({'; '.join(f'{option.name}: {option.en}' for option in question.options)})"
    if point.kind in MOMENTS and point.limit:
        yield _OF_SEVERAL
    if point.kind in (Kind.DATE, Kind.WEEKS):
        yield _as_of(today)


def _of_item(prefix: str, item: Item) -> Iterator[ResultField]:
    named = _any_choice(item)
    description = f"How many of {named} the business confirmed, as digits. 0 if none."
    yield ResultField(f"{prefix}_quantity", description)
    if item.replacements:
        pairs = zip(choices_of(item), item.choices, strict=True)
        listed = "; ".join(f"{choice}: {quoted(name)}" for choice, name in pairs)
        description = f"Which of these the business confirmed ({listed})."
        yield ResultField(f"{prefix}_choice", description, choices_of(item))
    if item.max_price:
        description = f"The price for one {named}, as the business last said it."
        yield ResultField(f"{prefix}_price", description)


def _wanted(item: Item) -> str:
    request = f" with the request {quoted(item.request)}" if item.request else ""
    optional = ", unless the agent left it out" if item.if_missing == "skip" else ""
    return f"{item.quantity} x {_any_choice(item)}{request}{optional}"


def _any_choice(item: Item) -> str:
    return " or ".join(map(quoted, item.choices))

"""The result that the agent is asked for, and reading what comes back against it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from muster.engine.briefs import Item
from muster.engine.errands import Kind
from muster.engine.scripts.assignment import Assignment, Purpose
from muster.engine.scripts.call_spec import UNKNOWN as UNKNOWN
from muster.engine.scripts.call_spec import Point, ResultField
from muster.engine.scripts.terms import Terms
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
    Kind.ITEMS: "Yes if every item was confirmed, replaced or left out as the task allows.",
}


_EVERY_CALL = (
    ResultField("answered_by", "Who or what you dealt with.", ("person", "voicemail", "menu")),
    ResultField("finished", "No if the call broke off before it had been closed.", _YES_NO),
    ResultField("declined", "Yes if a person would not deal with the call.", _YES_NO),
    ResultField("do_not_call", "Yes if they asked never to be called again.", _YES_NO),
    ResultField(
        "call_back_at",
        "Only if they asked to be called later: 'HH:MM', 'tomorrow HH:MM' or 'in N minutes'.",
    ),
    ResultField(
        "notes",
        "One sentence in the call's language on what else matters, such as why no price was given.",
    ),
)
_PRICE = (
    ResultField("price_kind", "Exact only if it was firm.", ("exact", "estimate", "range")),
    ResultField("currency", "The ISO 4217 code of the price's currency."),
)
_COMMITTED = ResultField(
    "committed",
    "Yes if an order, booking or hold existed when the call ended, even against the task, "
    "or if one was moved or cancelled as the task asks. No only if it is certain that nothing was.",
    _YES_NO,
)
_CANCELLED = ResultField(
    "cancelled", "Yes only if a person confirmed that no order or booking stands.", _YES_NO
)


def result_fields(assignment: Assignment, terms: Terms) -> list[ResultField]:
    asked = (field for point in terms.points for field in _of_point(point))
    fields = [*_EVERY_CALL, *dict.fromkeys(asked)]
    if assignment.purpose is Purpose.CANCEL:
        fields.append(_CANCELLED)
    if assignment.commit_line:
        fields.append(_COMMITTED)
    if assignment.commit_line or terms.steps:
        granted = tuple(step.concession.id for _, step in terms.steps)
        description = "The last fallback used, or other if something outside the task was accepted."
        fields.append(ResultField("concession", description, ("none", *granted, "other")))
    return fields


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


def _of_point(point: Point) -> Iterator[ResultField]:
    question = point.question
    options = "; ".join(f"{option.name}: {option.en}" for option in question.options)
    how = _HOW.get(point.kind) or (options and f"({options})")
    label = quoted(question.label.en)
    yield ResultField(point.name, f"{label}. {how}".strip(), question.answers)
    if point.kind is Kind.MONEY:
        yield from _PRICE
    for number, item in enumerate(point.items, 1):
        yield ResultField(
            f"item_{number}_quantity",
            f"How many of item {number} or its replacement they confirmed, as digits. 0 if none.",
        )
        if item.replacements:
            description = f"What they confirmed for item {number}."
            yield ResultField(f"item_{number}_choice", description, choices_of(item))
        if item.max_price:
            description = f"The price for one of item {number}, as said."
            yield ResultField(f"item_{number}_price", description)

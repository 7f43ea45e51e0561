"""The file's format: JSON with the spec and the report, so that it needs no errand or database."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from muster.discovery import one_line
from muster.engine.errands import Kind
from muster.engine.scripts import CallSpec, Limit, Point, Report
from muster.engine.verdicts import Judgement, Verdict, judge
from muster.locales import BadInput, message

FORMAT = "muster-call/1"
LARGEST_FILE = 200_000
"""In bytes. An ordinary call takes under a twentieth of that."""
_READ_BOUND: dict[Kind, Callable[[str], object]] = {
    Kind.MONEY: Decimal,
    Kind.DATE: date.fromisoformat,
    Kind.TIME: time.fromisoformat,
}

Document = dict[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedCall:
    verdict: Verdict
    """What Muster concluded at the time."""
    expected: Verdict | None = None
    """What it should have been. Without this, anything but `verdict`."""
    judged_at: datetime
    report: Report
    spec: CallSpec

    def judge(self) -> Judgement:
        return judge(self.spec, self.report, self.judged_at)

    def is_right(self, verdict: Verdict) -> bool:
        return verdict is self.expected if self.expected else verdict is not self.verdict


def write_call(call: SavedCall) -> str:
    return _laid_out(to_document(call)) + "\n"


def read_call(data: bytes, name: str) -> SavedCall:
    """Raises `BadInput`. `name` is the file's, for messages."""
    if len(data) > LARGEST_FILE:
        raise BadInput(message("replay.too_large", name=name, limit=LARGEST_FILE // 1000))
    try:
        document = json.loads(data)
    except json.JSONDecodeError as error:
        raise BadInput(message("replay.not_json", name=name, line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise BadInput(message("replay.not_a_call", name=name)) from None
    if not isinstance(document, dict) or "format" not in document:
        raise BadInput(message("replay.not_a_call", name=name))
    if document["format"] != FORMAT:
        found = one_line(str(document["format"]), 40)
        raise BadInput(message("replay.other_format", name=name, found=found, known=FORMAT))
    try:
        return from_document(document)
    except ValidationError as error:
        where = one_line(".".join(map(str, error.errors()[0]["loc"])), 80)
        raise BadInput(message("replay.bad_value", name=name, where=where)) from None
    except (ValueError, ArithmeticError):
        raise BadInput(message("replay.bad_value", name=name, where="limit")) from None


def to_document(call: SavedCall) -> Document:
    """Without what only an agent or a rehearsal needs."""
    fields = tuple(replace(field, description="") for field in call.spec.fields)
    call = replace(call, spec=replace(call.spec, fields=fields))
    document = _adapter().dump_python(call, mode="json", exclude_defaults=True)
    for point in document["spec"]["points"]:
        question = point["question"]
        question.pop("replies", None)
        if options := question.get("options"):
            question["options"] = {option.pop("name"): option for option in options}
    return {"format": FORMAT, "verdict": call.verdict.value, "expected": None, **document}


def from_document(document: Document) -> SavedCall:
    call = _adapter().validate_python(document)
    points = tuple(map(_with_typed_limits, call.spec.points))
    judged_at = call.judged_at if call.judged_at.tzinfo else call.judged_at.replace(tzinfo=UTC)
    return replace(call, judged_at=judged_at, spec=replace(call.spec, points=points))


@cache
def _adapter() -> TypeAdapter[SavedCall]:
    return TypeAdapter(SavedCall)


def _with_typed_limits(point: Point) -> Point:
    read = _READ_BOUND.get(point.kind, int)

    def typed(limit: Limit) -> Limit:
        low, high = (None if each is None else read(str(each)) for each in (limit.low, limit.high))
        return Limit(limit.must, low, high)

    steps = tuple(replace(step, limit=typed(step.limit)) for step in point.steps)
    return replace(point, limit=typed(point.limit), goes_on=typed(point.goes_on), steps=steps)


def _laid_out(value: Any, depth: int = 0) -> str:
    """One turn or question to a line, for a person who reads the file before sending it."""
    if depth == 3 or not value or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict):
        ends = "{}"
        lines = [f"{json.dumps(key)}: {_laid_out(each, depth + 1)}" for key, each in value.items()]
    else:
        ends, lines = "[]", [_laid_out(each, depth + 1) for each in value]
    indent = "\n" + "  " * depth
    return f"{ends[0]}{indent}  {f',{indent}  '.join(lines)}{indent}{ends[1]}"

"""The parts of a brief that its errand defines: details and concessions."""

from collections.abc import Mapping
from functools import partial

from muster.engine.briefs.brief import Detail, Grant
from muster.engine.briefs.items import read_items
from muster.engine.briefs.rows import flatten_rows
from muster.engine.briefs.tables import Table
from muster.engine.briefs.values import Context, Faults, read_choice, read_value, read_yes_no, typed
from muster.engine.errands import MOMENTS, Concession, Errand, Field, Kind, with_chosen_kind
from muster.locales import BadInput, message

_YES_OR_NO = ("yes", "no", "ja", "nein")


def read_details(
    errand: Errand, raw: object, context: Context, faults: Faults, *, named_whom: bool = False
) -> dict[str, Detail]:
    """With `named_whom` the brief says itself whom to ring, and needs no kind of business."""
    fields, flat = flatten_rows(errand, raw, faults)
    table = Table(flat, {field.name: field.label for field in fields}, "details.", faults)
    details: dict[str, Detail] = {}
    for field in fields:
        if not field.holds(details):
            continue
        if field.default:
            table.values.setdefault(field.name, field.default)
        if field.kind_from and field.name in table.values and field.kind_from not in details:
            _infer_kind(errand, field, table, details)
        spared = named_whom and errand.only_finds_by(field)
        reader = partial(_detail, with_chosen_kind(field, details), context, faults)
        if value := table.read(field.name, reader, required=field.required and not spared):
            details[field.name] = value
    for question in errand.questions:
        low, high = details.get(question.at_least or ""), details.get(question.at_most or "")
        if question.at_most and question.at_least and _above(question.kind, low, high):
            other = errand.field(question.at_least).label
            key = "briefs.before_start" if question.kind in MOMENTS else "briefs.below_least"
            table.fault(question.at_most, message(key, other=other))
    return details


def _infer_kind(errand: Errand, field: Field, table: Table, details: dict[str, Detail]) -> None:
    """A yes or a no tells its own kind. `15` could be a price, a time or a number."""
    offered = any(o.name == Kind.YES_NO for each in errand.fields for o in each.options)
    raw = table.values[field.name]
    if offered and field.kind_from and (isinstance(raw, bool) or str(raw).lower() in _YES_OR_NO):
        details[field.kind_from] = Kind.YES_NO.value


def _detail(field: Field, context: Context, faults: Faults, raw: object) -> Detail:
    if field.kind is Kind.ITEMS:
        return read_items(raw, f"details.{field.name}", context.currency, faults)
    if field.kind is Kind.CHOICE:
        return read_choice(field, raw)
    if field.kind_from and field.kind is Kind.TEXT:
        raise BadInput(message("briefs.needs_kind"))
    if field.kind_from and field.kind is Kind.YES_NO:
        return "yes" if read_yes_no(raw) else "no"
    value = read_value(field.kind, raw, context)
    if field.required and not value:
        raise BadInput(message("briefs.required"))
    return value


def read_concessions(
    errand: Errand, raw: object, details: Mapping[str, Detail], context: Context, faults: Faults
) -> tuple[Grant, ...]:
    """In the document's order, which is the order in which they are played."""
    table = Table(raw, {each.id: each.label for each in errand.concessions}, "concessions.", faults)
    grants = []
    for name in table.values:
        concession = errand.concession(name)
        value = table.read(name, partial(_granted, concession, context))
        if not value:
            continue
        grant = Grant(name, value if concession.kind else None)
        try:
            _check_loosens(errand, grant, details, faults)
        except BadInput as problem:
            table.fault(name, problem.reason)
        grants.append(grant)
    return tuple(grants)


def _granted(concession: Concession, context: Context, raw: object) -> str:
    return "" if raw is False else read_value(concession.kind or Kind.YES_NO, raw, context)


def _check_loosens(
    errand: Errand, grant: Grant, details: Mapping[str, Detail], faults: Faults
) -> None:
    """A step that loosens nothing would read as authority and have no effect."""
    question = errand.question(errand.concession(grant.id).relaxes)
    if question.on and not question.holds(details) and f"details.{question.needs}" not in faults:
        other = errand.field(question.needs or "").label
        raise BadInput(message("briefs.not_with_choice", other=other))
    limit = None if question.must else question.equals or question.at_most or question.at_least
    fields = {field.name: field for field in errand.fields}
    for name in (question.needs, limit):
        if name in fields and name not in details and f"details.{name}" not in faults:
            raise BadInput(message("briefs.needs_field", other=fields[name].label))
    if limit and limit in details and not question.equals:
        pair = (grant.value, details[limit]) if question.at_most else (details[limit], grant.value)
        if not _above(question.kind, *pair):
            raise BadInput(message("briefs.loosens_nothing", other=fields[limit].label))


def _above(kind: Kind, one: Detail | None, other: Detail | None) -> bool:
    return isinstance(one, str) and isinstance(other, str) and typed(kind, one) > typed(kind, other)

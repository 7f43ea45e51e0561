"""A call spec for a person who dials by hand: what to say, and what to keep in mind meanwhile."""

from collections.abc import Iterator
from dataclasses import dataclass

from muster.engine.errands import Kind
from muster.engine.scripts import CallSpec, Point
from muster.locales import Message, Money, Translator, message


@dataclass(frozen=True, slots=True)
class Prompt:
    """One thing to say."""

    say: str
    """In the call's language, in the first person."""
    when: Message | None = None
    """The case in which to say it, unless that is always."""
    keep_in_mind: tuple[Message, ...] = ()
    fields: tuple[str, ...] = ()
    """The result fields that the reply answers."""
    concession: str | None = None
    """The step that it plays. A screen can hold it back until it is needed."""


@dataclass(frozen=True, slots=True)
class Checklist:
    opening: Prompt
    questions: tuple[Prompt, ...]
    commit: Prompt | None
    """To be said only if every limit holds."""
    give_up: Prompt
    """The ending of a call on which nothing is agreed."""
    facts: tuple[tuple[str, str], ...]
    """Labels and values to have at hand."""


def checklist(spec: CallSpec) -> Checklist:
    say, lines = Translator(spec.language), spec.lines
    questions = [prompt for point in spec.points for prompt in _prompts(spec, point)]
    if lines.cancel:
        questions += [Prompt(lines.cancel), Prompt(lines.confirm, fields=("cancelled",))]
    if lines.unasked:
        questions.insert(0, Prompt(lines.unasked))
    commit = Prompt(_commit(spec), message("checklist.if_all_holds"), fields=("committed",))
    return Checklist(
        opening=Prompt(say("checklist.hello", request=lines.request)),
        questions=tuple(questions),
        commit=commit if lines.commit else None,
        give_up=(
            Prompt(lines.not_agreed, message("checklist.otherwise"))
            if lines.commit
            else Prompt(say("checklist.thanks"))
        ),
        facts=tuple((fact.label, fact.value) for fact in spec.facts),
    )


def _commit(spec: CallSpec) -> str:
    """With the callback number as a person would read it out."""
    from phonenumbers import PhoneNumberFormat, country_code_for_region, format_number, parse

    if not spec.callback:
        return spec.lines.commit
    number = parse(spec.callback)
    at_home = number.country_code == country_code_for_region(spec.country or "")
    style = PhoneNumberFormat.NATIONAL if at_home else PhoneNumberFormat.INTERNATIONAL
    return spec.lines.commit.replace(spec.callback, format_number(number, style))


def _prompts(spec: CallSpec, point: Point) -> Iterator[Prompt]:
    if point.items:
        yield from _order(spec, point)
    elif point.line:
        yield Prompt(point.line, _when(spec, point), tuple(_limits(spec, point)), (point.name,))
    for step in point.steps:
        when = message("checklist.concession", number=step.number)
        allowed = (step.used,) if step.used else ()
        yield Prompt(step.line, when, allowed, (point.name,), step.concession.id)
    if point is spec.last_slot_point:
        yield Prompt(spec.lines.other_slots, fields=("slots",))


def _when(spec: CallSpec, point: Point) -> Message | None:
    if point.question.instead_of:
        return message("checklist.instead")
    for _, step in spec.steps:
        if step.concession.id == point.after:
            return message("checklist.after_concession", number=step.number)
    earlier = spec.point(point.question.needs)
    if earlier and earlier is not point:
        return message("checklist.if_answered", label=earlier.question.label)
    return None


def _limits(spec: CallSpec, point: Point) -> Iterator[Message]:
    if any(point.name in other.question.instead_of for other in spec.points):
        return
    if point.limit.must == ("yes",) or point.question.instead_of:
        yield message("checklist.needs_yes")
    elif point.limit:
        allowed = point.limit.in_words(point.question, spec.currency)
        yield message("checklist.limit", label=point.question.label, allowed=allowed)
    if point.kind is Kind.MONEY and point.needed:
        yield message("checklist.firm_price")


def _order(spec: CallSpec, point: Point) -> Iterator[Prompt]:
    for number, (item, lines) in enumerate(zip(point.items, point.item_lines, strict=True), 1):
        notes = [message(f"checklist.if_missing.{item.if_missing}")]
        if item.max_price and spec.currency:
            notes.insert(0, message("checklist.each", limit=Money(item.max_price, spec.currency)))
        own = tuple(each.name for each in spec.fields if each.name.startswith(f"item_{number}_"))
        yield Prompt(lines.have[0], keep_in_mind=tuple(notes))
        yield from (Prompt(line, message("checklist.if_not")) for line in lines.have[1:])
        yield Prompt(lines.want, message("checklist.if_so"), fields=(point.name, *own))

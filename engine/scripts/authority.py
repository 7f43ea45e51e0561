"""What a call is allowed to do and to tell, in words for the confirmation page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from muster.engine.briefs.values import typed
from muster.engine.errands.lines import PLACEHOLDER
from muster.engine.model.assignment import Assignment, Purpose
from muster.engine.model.brief import Item
from muster.engine.model.errand import Field, Kind
from muster.engine.scripts.terms import Terms, terms_of
from muster.engine.scripts.wording import in_both, plain, shown, street_of
from muster.locales import Message, Money, Text, message


@dataclass(frozen=True, slots=True)
class Authority:
    wanted: list[tuple[Message, Message]]
    """The brief's details, each with its label."""
    may_agree: list[Message]
    discloses: list[Message]


def describe(assignment: Assignment) -> Authority:
    terms = terms_of(assignment)
    fields = [each for each in assignment.errand.fields if each.name in assignment.brief.details]
    return Authority(
        wanted=[(plain(field.label), _detail(assignment, field)) for field in fields],
        may_agree=list(_may_agree(assignment, terms)),
        discloses=list(_discloses(assignment, terms)),
    )


def _detail(assignment: Assignment, field: Field) -> Message:
    value = assignment.brief.details[field.name]
    if isinstance(value, str):
        currency = assignment.brief.currency
        return plain(shown(field.kind, typed(field.kind, value), currency, field.options))
    return in_both(Text(*[f"{{{field.name}}}"] * 2), assignment.errand, assignment.brief)


def _may_agree(assignment: Assignment, terms: Terms) -> Iterator[Message]:
    if assignment.purpose is Purpose.CANCEL:
        yield message("authority.cancels")
        return
    if assignment.purpose is Purpose.TRIAL:
        yield message("authority.trial")
    yield message("authority.commits" if assignment.commit_line else "authority.only_asks")
    if not assignment.commit_line and any(point.limit for point in terms.points):
        yield message("authority.good_answer")
    for point in terms.points:
        for item in point.items:
            yield from _item(item, terms.currency)
        if point.limit and not point.items and not point.after:
            allowed = point.limit.in_words(point.question, terms.currency)
            key = "authority.price" if point.kind is Kind.MONEY else "authority.limit"
            yield message(key, label=point.question.label, allowed=allowed)
    for _, step in terms.steps:
        used = in_both(step.concession.used, assignment.errand, assignment.brief)
        yield message("authority.step", number=step.number, step=used)
    if assignment.commit_line:
        yield message("authority.nothing_else")


def _item(item: Item, currency: str | None) -> Iterator[Message]:
    if item.replacements:
        yield message("authority.item.replace", name=item.name, others=item.replacements)
    if item.max_price and currency:
        yield message("authority.item.price", name=item.name, limit=Money(item.max_price, currency))
    if item.if_missing == "skip":
        yield message("authority.item.skip", name=item.name)
    else:
        yield message(
            "authority.item.end",
            line=message("verdicts.item.line", n=item.quantity, name=item.name),
        )


def _discloses(assignment: Assignment, terms: Terms) -> Iterator[Message]:
    """Read off the lines themselves, so that it is true of a person's own errand too."""
    errand, brief = assignment.errand, assignment.brief
    yield message("authority.says_ai")
    if assignment.purpose is Purpose.CANCEL:
        told = [assignment.title, *([plain(brief.name)] if brief.name else [])]
        yield message("authority.tells_to_cancel", what=_cited(told))
        return
    booking = errand.follow_up if assignment.purpose is Purpose.BOOK else None
    lines = [(booking or errand).request, *(point.question.ask for point in terms.points)]
    everyone = _spoken(assignment, [*lines, errand.subject if assignment.commit_line else None])
    for point in terms.points:
        if point.items and (order := point.question.equals):
            everyone[order] = _detail(assignment, errand.field(order))
    if everyone:
        yield message("authority.tells_everyone", what=_cited(everyone.values()))
    if assignment.commit_line:
        rest = _spoken(assignment, [assignment.commit_line])
        more = [value for name, value in rest.items() if everyone.get(name) != value]
        what = [*_cited([plain(brief.name or ""), *more]), message("authority.callback")]
        yield message("authority.tells_on_agreeing", what=what)
    else:
        yield message("authority.no_name")
    if any(point.kind is Kind.MONEY and point.limit for point in terms.points) and not booking:
        yield message("authority.keeps_budget")


def _cited(values: Iterable[Message]) -> list[Message]:
    return [message("authority.cited", value=value) for value in values]


def _spoken(assignment: Assignment, lines: list[Text | None]) -> dict[str, Message]:
    errand, brief = assignment.errand, assignment.brief
    spoken: dict[str, Message] = {}
    for line in filter(None, lines):
        for name, style in PLACEHOLDER.findall(getattr(line, brief.language)):
            if name in brief.details and style == "street":
                spoken.setdefault(name, plain(street_of(str(brief.details[name]))))
            elif name in brief.details:
                spoken[name] = _detail(assignment, errand.field(name))
    return spoken

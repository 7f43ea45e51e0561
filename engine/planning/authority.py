"""What a call is allowed to do and to tell, in words for the confirmation page."""

from collections.abc import Iterator
from dataclasses import dataclass

from muster.engine.briefs import Item, emergency_line, emergency_warning, is_about_health
from muster.engine.errands import Kind, plain
from muster.engine.planning.disclosures import detail, disclosures
from muster.engine.scripts import Assignment, Purpose, Terms, Voice, in_both, terms_of
from muster.locales import Message, Money, message


@dataclass(frozen=True, slots=True)
class Authority:
    wanted: list[tuple[Message, Message]]
    """The brief's details, each with its label."""
    may_agree: list[Message]
    discloses: list[Message]
    """Each thing that is told, with its label, and then what is kept back."""
    warning: Message | None = None
    """The brief shows a sign of danger. The person passes it by confirming."""
    emergency: Message | None = None
    """The local emergency number, on every health errand."""


def describe(assignment: Assignment, *, records_audio: bool = False) -> Authority:
    errand, brief, terms = assignment.errand, assignment.brief, terms_of(assignment)
    country = brief.place.country
    typed_texts = {name: Voice(errand, brief, brief.language).words(name) for name in brief.details}
    warning = emergency_warning(typed_texts, country)
    fields = [each for each in errand.fields if each.name in brief.details]
    return Authority(
        wanted=[(plain(field.label), detail(assignment, field)) for field in fields],
        may_agree=list(_may_agree(assignment, terms)),
        discloses=list(disclosures(assignment, terms, records_audio)),
        warning=warning.message if warning else None,
        emergency=emergency_line(country) if is_about_health(errand, brief.details) else None,
    )


def _may_agree(assignment: Assignment, terms: Terms) -> Iterator[Message]:
    if assignment.purpose is Purpose.CANCEL:
        yield message("authority.cancels")
        return
    if assignment.purpose is Purpose.TRIAL:
        yield message("authority.trial")
    commits = "authority.commits_several" if assignment.errand.several else "authority.commits"
    asks = "authority.you_choose" if assignment.collects_offers else "authority.only_asks"
    yield message(commits if assignment.commit_line else asks)
    if not assignment.commit_line and any(point.limit for point in terms.points):
        yield message("authority.good_answer")
    for point in terms.points:
        for item in point.items:
            yield from _item(item, terms.currency)
        if point.limit and not point.items and not point.after:
            allowed = point.limit.in_words(point.question, terms.currency)
            key = "authority.price" if point.kind is Kind.MONEY else "authority.limit"
            yield message(key, label=point.question.label, allowed=allowed)
        if point.question.instead_of:
            labels = [
                each.question.label
                for each in terms.points
                if each.name in point.question.instead_of
            ]
            yield message("authority.instead", label=point.question.label, others=labels)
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

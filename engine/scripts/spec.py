"""From a brief to the spec of one call: every line filled in, in the call's language."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from muster.discovery.model import Business
from muster.discovery.text import one_line
from muster.engine.errands.lines import PLACEHOLDER
from muster.engine.model.assignment import Assignment, Purpose
from muster.engine.model.brief import Item
from muster.engine.model.errand import Kind
from muster.engine.model.spec import CallSpec, ItemLines, Limit, Lines, Point, Step
from muster.engine.privacy.redaction import reference_numbers
from muster.engine.scripts.result_fields import result_fields
from muster.engine.scripts.terms import terms_of
from muster.engine.scripts.wording import Voice, in_both
from muster.locales import Text

_LONGEST_NAME = 100


def call_spec(assignment: Assignment, business: Business | str) -> CallSpec:
    """A bare name will do for a business that is on no list."""
    errand, brief = assignment.errand, assignment.brief
    voice = Voice(errand, brief, brief.language)
    terms = terms_of(assignment)
    points = tuple(_spoken(assignment, voice, point) for point in terms.points)
    values = [*_values(voice, errand.subject), *(each for p in points for each in p.values)]
    english = "en-GB" if brief.place.country == "GB" else "en-US"
    return CallSpec(
        business=one_line(business if isinstance(business, str) else business.name, _LONGEST_NAME),
        language=brief.language,
        locale="de-DE" if brief.language == "de" else english,
        zone=brief.place.zone,
        today=assignment.today,
        purpose=assignment.purpose,
        strategy=assignment.strategy,
        currency=terms.currency,
        subject=voice.line(errand.subject),
        lines=_lines(assignment, voice),
        points=points,
        fields=tuple(result_fields(assignment, terms)),
        values=_distinct(values),
        references=reference_numbers(values),
        day=_day_asked_for(assignment),
        like=errand.ranking.like,
        name=brief.name,
        callback=brief.callback,
        private=_private(voice),
    )


def _spoken(assignment: Assignment, say: Voice, point: Point) -> Point:
    errand, brief, question = assignment.errand, assignment.brief, point.question
    steps = tuple(
        Step(
            step.number,
            step.concession,
            Limit(step.limit.must, step.limit.low, step.limit.high),
            say.line(step.concession.ask),
            in_both(step.concession.used, errand, brief),
        )
        for step in point.steps
    )
    limit = Limit(point.limit.must, point.limit.low, point.limit.high)
    point = Point(question, limit, steps, point.after, point.items, point.ranks)
    names = [name for item in point.items for name in item.choices]
    return replace(
        point,
        line=say.line(question.ask) if question.ask else "",
        values=_distinct([*names, *_values(say, question.ask)]),
        item_lines=tuple(_item_lines(say, item) for item in point.items),
        goes_on=_goes_on(assignment, point),
        refusal=say("script.say.too_dear" if point.kind is Kind.MONEY else "script.say.no_use"),
        wanted=_quantity(say, question.ask),
        fails=in_both(question.fails, errand, brief) if question.fails else None,
    )


def _goes_on(assignment: Assignment, point: Point) -> Limit:
    """A survey hears out anything but the worst answer: half the stock is still worth ranking."""
    if point.limit.must and assignment.strategy == "survey" and not point.steps:
        return Limit(must=_distinct((*point.limit.must, *point.question.answers[:-1])))
    return point.limit


def _item_lines(say: Voice, item: Item) -> ItemLines:
    first, *others = (f"{name} ({item.request})" if item.request else name for name in item.choices)
    instead = (say("script.say.have_instead", name=name) for name in others)
    return ItemLines(
        have=(say("script.say.have", name=first), *instead),
        want=say("script.say.want", item=say.item(item)),
    )


def _lines(assignment: Assignment, say: Voice) -> Lines:
    purpose, commit = assignment.purpose, assignment.commit_line
    request = _request(assignment, say)
    trial = [say("script.say.trial")] if purpose is Purpose.TRIAL else []
    opening = " ".join([say("script.say.opening"), *trial, request])
    callback = say("script.say.callback", number=say.words("callback"))
    confirm = say("script.say.confirm") if commit else ""
    agreed = "script.say.trial_over" if purpose is Purpose.TRIAL else "script.say.placed"
    not_agreed = "script.say.not_placed" if commit else "script.say.only_asked"
    if purpose is Purpose.CANCEL:
        confirm, not_agreed = say("script.say.cancel_confirm"), "script.say.cancelled"
    return Lines(
        opening=opening,
        opening_recorded=opening,
        request=request,
        read_back=say("script.say.summary") if commit else "",
        confirm=confirm,
        commit=f"{say.line(commit)} {callback}" if commit else "",
        agreed=say(agreed) if commit else "",
        not_agreed=say(not_agreed),
        sorry=say("script.say.sorry"),
        firm_price=say("script.say.firm_price"),
        item_price=say("script.say.item_price"),
        not_firm=say("script.say.not_firm"),
        too_dear=say("script.say.too_dear"),
        item_missing=say("script.say.item_missing"),
        no_use=say("script.say.no_use"),
    )


def _request(assignment: Assignment, say: Voice) -> str:
    errand, purpose = assignment.errand, assignment.purpose
    if purpose is Purpose.CANCEL:
        subject = say.line(errand.subject)
        if name := assignment.brief.name:
            return say("script.say.cancel", name=name, subject=subject)
        return say("script.say.cancel_unnamed", subject=subject)
    if purpose is Purpose.BOOK and errand.follow_up:
        return say.line(errand.follow_up.request)
    return say.line(errand.request)


def _values(say: Voice, line: Text | None) -> list[str]:
    found = PLACEHOLDER.finditer(say.translate(line)) if line else ()
    return [say.words(each[1], each[2]) for each in found]


def _quantity(say: Voice, line: Text | None) -> str:
    """An errand names its fields for how much is wanted `quantity`, `quantity_2` and so on."""
    names = (each[1] for each in PLACEHOLDER.finditer(say.translate(line) if line else ""))
    return next((say.words(name) for name in names if name.partition("_")[0] == "quantity"), "")


def _day_asked_for(assignment: Assignment) -> date | None:
    details = assignment.brief.details
    for field in assignment.errand.fields:
        if field.kind is Kind.DATETIME and field.name in details:
            return date.fromisoformat(str(details[field.name])[:10])
    return None


def _private(say: Voice) -> tuple[str, ...]:
    addresses = [field.name for field in say.errand.fields if field.kind is Kind.ADDRESS]
    told = [say.words(name, style) for name in addresses for style in (None, "street")]
    return _distinct([say.words("name"), say.words("callback"), *told])


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, texts)))

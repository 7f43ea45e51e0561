"""From a brief to the spec of one call: every line filled in, in the call's language."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from muster.discovery import Business, one_line
from muster.engine.briefs import Item, with_columns
from muster.engine.errands import PLACEHOLDER, Kind, fill
from muster.engine.languages import contact_details, reference_numbers
from muster.engine.scripts.assignment import Assignment, Purpose
from muster.engine.scripts.call_spec import (
    CallSpec,
    FactIfAsked,
    ItemLines,
    Limit,
    Point,
    slot_points,
)
from muster.engine.scripts.lines import lines_of
from muster.engine.scripts.result_fields import result_fields
from muster.engine.scripts.terms import terms_of
from muster.engine.scripts.wording import Voice, in_both, quoted
from muster.locales import Text

_LONGEST_NAME = 100


def call_spec(assignment: Assignment, business: Business | str) -> CallSpec:
    """A bare name will do for a business that is on no list."""
    if not isinstance(business, str):
        assignment = replace(assignment, brief=with_columns(assignment.brief, business))
    errand, brief = assignment.errand, assignment.brief
    voice = Voice(errand, brief, brief.language)
    terms = terms_of(assignment)
    points = tuple(_spoken(assignment, voice, point) for point in terms.points)
    values = [*_values(voice, errand.subject), *(each for p in points for each in p.values)]
    subject = voice.line(errand.subject)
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
        subject=subject,
        lines=lines_of(
            assignment,
            voice,
            orders_items=any(point.items for point in points),
            other_slots=assignment.collects_offers and bool(slot_points(points)),
        ),
        points=points,
        fields=tuple(result_fields(assignment, points, subject)),
        values=_distinct(values),
        references=reference_numbers(values),
        day=_day_asked_for(assignment),
        like=errand.ranking.like,
        country=brief.place.country,
        name=brief.name,
        callback=brief.callback,
        address=_address(voice, assignment.commit_line),
        on_behalf_of=brief.on_behalf_of,
        facts=tuple(FactIfAsked(label, value) for label, value in brief.facts.items()),
        rules=_rules(assignment, voice),
        private=_private(voice, assignment.commit_line, values),
    )


def _spoken(assignment: Assignment, say: Voice, point: Point) -> Point:
    errand, brief, question = assignment.errand, assignment.brief, point.question
    steps = tuple(
        replace(
            step,
            line=say.line(step.concession.ask),
            used=in_both(step.concession.used, errand, brief),
        )
        for step in point.steps
    )
    names = [name for item in point.items for name in item.choices]
    return replace(
        point,
        steps=steps,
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
    only_asks = assignment.strategy == "survey" and not assignment.commit_line
    made_up_for = any(point.name in each.instead_of for each in assignment.errand.questions)
    if point.limit.must and only_asks and not point.steps and not made_up_for:
        return Limit(must=_distinct((*point.limit.must, *point.question.answers[:-1])))
    return point.limit


def _item_lines(say: Voice, item: Item) -> ItemLines:
    first, *others = (f"{name} ({item.request})" if item.request else name for name in item.choices)
    instead = (say("script.say.have_instead", name=name) for name in others)
    want = "script.say.want_one" if item.quantity == 1 else "script.say.want"
    return ItemLines(
        have=(say("script.say.have", name=first), *instead),
        want=say(want, quantity=item.quantity),
    )


def _rules(assignment: Assignment, say: Voice) -> tuple[str, ...]:
    def set_off(name: str, style: str | None) -> str:
        text = say.words(name, style)
        return text and quoted(text)

    rules = assignment.errand.rules if assignment.purpose is not Purpose.CANCEL else ()
    return tuple(fill(say.translate(rule), set_off) for rule in rules)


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


def _address(say: Voice, commit: Text | None) -> str | None:
    given = (say.words(each.name) for each in say.errand.fields if each.kind is Kind.ADDRESS)
    return next((each for each in given if each and each in _values(say, commit)), None)


def _private(say: Voice, commit: Text | None, public: list[str]) -> tuple[str, ...]:
    """Whatever is held back until the commitment counts too, such as a note for the driver."""
    brief, fields = say.brief, say.errand.fields
    addresses = [field.name for field in fields if field.kind is Kind.ADDRESS]
    told = [say.words(name, style) for name in addresses for style in (None, "street")]
    told += [say.words(field.name) for field in fields if field.personal]
    told += [value for value in _values(say, commit) if value not in public]
    told += [found for value in public for found in contact_details(value)]
    unasked = brief.say_unasked or ""
    contact = (brief.name, brief.callback, brief.on_behalf_of)
    return _distinct([*filter(None, contact), *told, *brief.facts.values(), unasked])


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, texts)))

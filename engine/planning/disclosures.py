"""Who learns what on a call. It is read off the lines, so it holds for any errand file."""

from collections.abc import Iterable, Iterator

from muster.engine.briefs import typed
from muster.engine.errands import PLACEHOLDER, Field, fill, plain, shown
from muster.engine.scripts import Assignment, Purpose, Terms, Voice, in_both
from muster.locales import Message, Text, message
from muster.locales.messages import Value

_Told = dict[tuple[str, bool], Message]
"""By the field's name, and whether only its street is told."""


def detail(assignment: Assignment, field: Field) -> Message:
    value = assignment.brief.details[field.name]
    if isinstance(value, str):
        currency = assignment.brief.currency
        return plain(shown(field.kind, typed(field.kind, value), currency, field.options))
    return in_both(Text(*[f"{{{field.name}}}"] * 2), assignment.errand, assignment.brief)


def disclosures(assignment: Assignment, terms: Terms, records_audio: bool) -> Iterator[Message]:
    brief = assignment.brief
    notice = message("authority.recorded" if records_audio else "authority.transcribed")
    if brief.on_behalf_of:
        yield message("authority.says_ai_for", whom=brief.on_behalf_of, notice=notice)
    else:
        yield message("authority.says_ai", notice=notice)
    name = [_labelled(brief.name, message("authority.name"))] if brief.name else []
    if assignment.purpose is Purpose.CANCEL:
        subject = _told(assignment, [assignment.errand.subject])
        yield message("authority.tells_to_cancel", what=[*subject.values(), *name])
    else:
        yield from _of_the_errand(assignment, terms, name)
    if brief.say_unasked:
        yield message("authority.tells_unasked", fact=brief.say_unasked)
    if brief.facts:
        facts = [_labelled(value, label) for label, value in brief.facts.items()]
        yield message("authority.tells_if_asked", what=facts)


def _of_the_errand(assignment: Assignment, terms: Terms, name: list[Message]) -> Iterator[Message]:
    errand = assignment.errand
    everyone = _told(assignment, _lines_before_agreeing(assignment, terms))
    if everyone:
        yield message("authority.tells_everyone", what=list(everyone.values()))
    on_agreeing: _Told = {}
    if assignment.commit_line:
        on_agreeing = _told(assignment, [assignment.commit_line, errand.agreed])
        more = [told for key, told in on_agreeing.items() if key not in everyone]
        name = [] if ("name", False) in {*everyone, *on_agreeing} else name
        what = [*name, *more, message("authority.callback")]
        yield message("authority.tells_on_agreeing", what=what)
    elif ("name", False) not in everyone:
        yield message("authority.no_name")
    if kept := list(_kept_back(assignment, terms, {key for key, _ in (*everyone, *on_agreeing)})):
        yield message("authority.keeps_back", what=kept)


def _lines_before_agreeing(assignment: Assignment, terms: Terms) -> Iterator[Text | None]:
    errand = assignment.errand
    booking = errand.follow_up if assignment.purpose is Purpose.BOOK else None
    yield (booking or errand).request
    for point in terms.points:
        yield Text(*[f"{{{point.question.equals}}}"] * 2) if point.items else point.question.ask
        yield from (step.concession.ask for step in point.steps)
    yield errand.subject if assignment.commit_line else None
    yield errand.not_agreed


def _told(assignment: Assignment, lines: Iterable[Text | None]) -> _Told:
    errand, brief = assignment.errand, assignment.brief
    say, told = Voice(errand, brief, brief.language), {}
    for line in filter(None, lines):
        # Filled with its own placeholders, a line loses the optional parts that will not be said.
        said = fill(say.translate(line), lambda n, s: say.words(n, s) and f"{{{n}:{s or 'all'}}}")
        for name, style in PLACEHOLDER.findall(said):
            label, value = _label_and_value(assignment, name)
            if style == "street":
                label, value = message("authority.street"), say.words(name, style)
            told[name, style == "street"] = _labelled(value, label)
    return told


def _label_and_value(assignment: Assignment, name: str) -> tuple[Value, Value]:
    errand, brief = assignment.errand, assignment.brief
    if name in brief.details:
        return errand.field(name).label, detail(assignment, errand.field(name))
    value = in_both(Text(*[f"{{{name}}}"] * 2), errand, brief)
    if name in ("name", "callback"):
        return message("authority.name" if name == "name" else "authority.callback"), value
    return errand.concession(name).label, value


def _kept_back(assignment: Assignment, terms: Terms, told: set[str]) -> Iterator[Value]:
    """A field that only decides whether a question is asked is told by that question."""
    errand, brief = assignment.errand, assignment.brief
    limits = {name for point in terms.points for name in point.question.bounds}
    limits |= {point.question.wants or "" for point in terms.points}
    for field in errand.fields:
        unspoken = field.name in brief.details and field.name not in told
        if unspoken and (field.name in limits or field.name in errand.find.wishes):
            yield field.label
    if any(item.max_price for point in terms.points for item in point.items):
        yield message("authority.item_limits")
    if any(grant.value and grant.id not in told for grant in brief.concessions):
        yield message("authority.how_far")


def _labelled(value: Value, label: Value) -> Message:
    return message("authority.labelled", value=value, label=label)

"""What to say when the business asks something. Nothing is made up, and no limit is told."""

from collections.abc import Iterator
from dataclasses import dataclass

from muster.engine.caller.agenda import settle
from muster.engine.caller.closing import has_committed
from muster.engine.caller.findings import Findings
from muster.engine.caller.moves import Say
from muster.engine.caller.steps import Step
from muster.engine.caller.talk import Round, Talk
from muster.engine.errands import MOMENTS, Kind
from muster.engine.listening import CONTACT, PERSONAL, Query, Topic, hear_queries, topics_in
from muster.engine.scripts import Point
from muster.locales import message

_ABOUT_COVER = frozenset({Topic.INSURER, Topic.INSURANCE})


@dataclass(frozen=True, slots=True)
class Response:
    remarks: tuple[str, ...] = ()
    """They go before the next line."""
    unknown: Query | None = None


def respond(talk: Talk, round_: Round, step: Step | None) -> Response:
    """`step` is what the caller is about to do, which may be answer enough."""
    remarks: list[str] = []
    unknown = None
    for query in queries_in(round_):
        known = _answer(talk, query, step)
        remarks += known or ()
        unknown = query if known is None and query.waits else unknown
    return Response(tuple(dict.fromkeys(remarks)), unknown)


def admission_of(talk: Talk, query: Query) -> str:
    spec = talk.spec
    if has_committed(talk):
        return talk.say("caller.remark.unknown_now")
    # "Which model?" may have been answered before it was asked.
    if not (query.topics or spec.lines.commit or spec.subject.endswith("?")):
        return talk.say("caller.remark.subject", subject=spec.subject)
    return talk.say("caller.remark.unknown")


def queries_in(round_: Round) -> list[Query]:
    return hear_queries(round_.reply) if round_.reply else []


def line_that_answers(talk: Talk, found: Findings) -> str | None:
    """A question of the spec's that is still to come, such as "At seven?" for "What time?"."""
    for query in queries_in(talk.last):
        for point in talk.spec.points:
            is_new = point.line and not talk.said(point.line) and found.is_due(point)
            if is_new and point.values and _tells(talk, point, query):
                return point.line if settle(talk, found, point) == point.line else None
    return None


def _tells(talk: Talk, point: Point, query: Query) -> bool:
    line = talk.dialogue.read(point.line)
    if query.topics & {Topic.INSURANCE} and not query.topics & PERSONAL:
        return Topic.INSURANCE in topics_in(line)
    named = {kind for each in line.figures for kind in each.readings if each.marked}
    named |= {Kind.NUMBER} if line.has(Kind.NUMBER) else set()
    return bool(query.kinds & named)


def _answer(talk: Talk, query: Query, step: Step | None) -> list[str] | None:
    """None for what the caller does not know. No words where the next line will do."""
    say, spec, topics = talk.say, talk.spec, query.topics
    if facts := list(_facts(talk, query)):
        return facts
    if topics & {Topic.BIRTH, Topic.INSURER}:
        return None
    if Topic.CALLER in topics:
        whom = spec.on_behalf_of
        return [say("caller.remark.ai_for", whom=whom) if whom else say("caller.remark.ai")]
    if topics & CONTACT:
        return _contact(talk, query, step)
    if Topic.INSURANCE in topics:
        is_next = isinstance(step, str) and Topic.INSURANCE in topics_in(talk.dialogue.read(step))
        return [] if is_next and not talk.said(str(step)) else None
    if remark := _stock_remark(talk, query, step):
        return [remark]
    if topics & {Topic.MORE, Topic.INVITATION} or query.proposes or query.kinds:
        return []
    if Topic.OFFER in topics and not query.is_choice:
        return []
    return [] if _is_told_anyway(talk, query, step) else None


def _stock_remark(talk: Talk, query: Query, step: Step | None) -> str | None:
    say, spec, topics = talk.say, talk.spec, query.topics
    item_lines = [lines for point in spec.points for lines in point.item_lines]
    more_items = isinstance(step, str) and any(
        each in step for lines in item_lines for each in (*lines.have, lines.want)
    )
    is_first = not _has_asked(talk)
    for topic, key in (
        (Topic.PRESENCE, "here"),
        (Topic.BUDGET, "no_budget"),
        (Topic.PAYMENT, "payment"),
    ):
        if topic in topics and not query.proposes:
            return say(f"caller.remark.{key}")
    if Topic.HANDOVER in topics and item_lines and not query.kinds:
        return spec.lines.request
    if Topic.MORE in topics and item_lines and not (more_items or is_first):
        return say("caller.remark.that_is_all")
    declines = (not spec.lines.commit and not spec.lines.cancel) or (item_lines and not more_items)
    if (
        topics == {Topic.OFFER}
        and declines
        and not (is_first or query.is_choice or isinstance(step, Say))
    ):
        return say("caller.remark.no_thanks")
    is_open = any(p.kind is Kind.DATE and p.limit.low != p.limit.high for p in spec.points)
    if query.kinds & MOMENTS and is_open and isinstance(step, str) and talk.said(step):
        return say("caller.remark.earliest")
    return None


def _facts(talk: Talk, query: Query) -> Iterator[str]:
    """Each is given only for that very thing: "which date?" gets no date of birth."""
    for fact in talk.spec.facts:
        label = talk.dialogue.read(fact.label)
        topics = topics_in(label)
        by_topic = Topic.BIRTH in topics & query.topics or (
            topics & _ABOUT_COVER and query.topics & _ABOUT_COVER and len(label.stems) <= 2
        )
        is_answer = fact.label.endswith("?")
        asked_again = is_answer and Topic.INSURER in topics & query.topics
        if by_topic or asked_again or (label.stems and label.stems <= query.stems):
            name = message("outcome.quoted", text=fact.label.replace("?", ""))
            value = fact.value.rstrip(".")
            yield talk.say(
                "caller.remark.fact", label=name if is_answer else fact.label, value=value
            )


def _contact(talk: Talk, query: Query, step: Step | None) -> list[str] | None:
    """These come with the commit line, unless the business cannot go on without them."""
    say, spec, later = talk.say, talk.spec, talk.say("caller.remark.details_later")
    if isinstance(step, Say) or _comes_next(talk, query, step):
        return []
    if not (spec.lines.commit or spec.lines.cancel):
        return [say("caller.remark.no_details")]
    earlier = (each for round_ in talk.rounds[:-1] for each in queries_in(round_))
    insists = talk.said(later) and any(each.topics & query.topics & CONTACT for each in earlier)
    if has_committed(talk) or spec.lines.cancel or insists:
        return contact_lines(talk, query.topics) or None
    return [later]


def _comes_next(talk: Talk, query: Query, step: Step | None) -> bool:
    """The question about delivery has the street, and that about a booking has its name."""
    if not isinstance(step, str) or not any(each in step for each in talk.spec.private):
        return False
    if talk.spec.address:
        return Topic.ADDRESS in query.topics and not talk.said(step)
    return Topic.NAME in query.topics


def contact_lines(talk: Talk, topics: frozenset[Topic]) -> list[str]:
    spec = talk.spec
    surname = (spec.name or "").rpartition(" ")[2]
    values = {
        "name": spec.name,
        "spelling": "-".join(filter(str.isalpha, surname.upper())),
        "address": spec.address,
        "phone": spec.callback,
    }
    asked = ((name, value) for name, value in values.items() if value and Topic(name) in topics)
    return [talk.say(f"caller.remark.{name}", value=value) for name, value in asked]


def _has_asked(talk: Talk) -> bool:
    return any(each.points for each in talk.dialogue.agent)


def _is_told_anyway(talk: Talk, query: Query, step: Step | None) -> bool:
    """It only checks what it heard, or it comes before the caller could say what is wanted."""
    if not _has_asked(talk) and not talk.said(talk.spec.lines.cancel):
        return True
    told = {stem for each in talk.dialogue.agent for stem in each.speech.stems}
    upcoming = talk.dialogue.read(step).stems if isinstance(step, str) else frozenset()
    return query.stems <= told or bool(query.stems & (upcoming - told))

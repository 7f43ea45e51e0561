"""What to say when the business asks something. Nothing is made up, and no limit is told."""

import re
from dataclasses import dataclass

from muster.engine.caller.agenda import settle
from muster.engine.caller.closing import cash_only
from muster.engine.caller.findings import Findings
from muster.engine.caller.personal_details import contact_for, contact_lines, facts_for
from muster.engine.caller.talk import Talk
from muster.engine.errands import MOMENTS, Kind, shown
from muster.engine.listening import (
    CONTACT,
    PERSONAL,
    Query,
    Speech,
    Stance,
    Topic,
    does_without,
    topics_in,
)
from muster.engine.scripts import Point

_SET_REPLIES = {Topic.PRESENCE: "here", Topic.BUDGET: "no_budget", Topic.PAYMENT: "payment"}


@dataclass(frozen=True, slots=True)
class Response:
    remarks: tuple[str, ...] = ()
    """They go before the next line."""
    unknown: Query | None = None


def respond(talk: Talk, upcoming: str = "") -> Response:
    """To the last turn. `upcoming` is the line that is due, which may be answer enough."""
    remarks: list[str] = []
    unknown = None
    for query in talk.last.queries:
        known = _answer(talk, query, upcoming)
        remarks += _known_part(talk, query) if known is None else known
        unknown = query if known is None and query.waits else unknown
    if _doubts_the_strength(talk) and not upcoming.endswith(talk.spec.points[0].line):
        remarks.append(_request(talk))
        unknown = unknown if unknown and unknown.topics & PERSONAL else None
    return Response(tuple(dict.fromkeys(remarks)), unknown)


def line_that_answers(talk: Talk, found: Findings) -> str | None:
    """A question of the spec's that is still to come, such as "At seven?" for "What time?"."""
    to_come = [e for e in talk.spec.points if e.line and found.is_due(e) and not talk.said(e.line)]
    for query in talk.last.queries:
        for point in to_come:
            tells = _tells(talk.dialogue.read(point.line), query)
            if (tells and (query.kinds or _states_a_wish(point))) or _is_about(talk, point, query):
                return point.line if settle(talk, found, point) == point.line else None
    return None


def line_held_up(talk: Talk) -> str | None:
    """After "I can't do that without a name" the question is still open, and not refused."""
    last, spec = talk.last, talk.spec
    wants_details = any(each.topics & PERSONAL for each in last.queries)
    if not (last.reply and wants_details and last.stance is Stance.NO):
        return None
    lines = [line for p in spec.points for each in p.item_lines for line in each.have]
    lines += (each.line for each in spec.points if each.line)
    asked = next((each for each in lines if last.text.endswith(each)), None)
    speech = last.reply.speech
    says_no = speech.cues.no.opens(speech.text) or speech.cues.unavailable.within(speech.text)
    return asked if asked and not says_no and talk.may_ask(asked, 3) else None


def may_be_the_answer(talk: Talk, query: Query, upcoming: str) -> bool:
    """A question that is not understood may be for the next thing that is wanted.

    If it was not, they ask again, and are then told that the caller does not know.
    """
    wishes = [each.line for each in talk.spec.points if _states_a_wish(each)]
    is_news = upcoming in (*wishes, *_item_lines(talk)) and not talk.said(upcoming)
    is_plain = query.topics or query.is_choice or query.thing
    return is_news and not (is_plain or _was_asked_before(talk, query))


def insists_on_an_answer(talk: Talk) -> bool:
    """Whether they will not go on without what the caller does not know.

    Any other reply leaves the question open for the person, and the read-back for them to refuse.
    """
    last = talk.last
    if not (last.reply and last.text.endswith(talk.ways_on)) or does_without(last.reply):
        return False
    unknown, speech = respond(talk).unknown, last.reply.speech
    if unknown and _was_asked_before(talk, unknown):
        return True
    needs = any(speech.cues.topics.needing.within(each.text) for each in speech.statements)
    return (last.stance is Stance.NO or (needs and not last.queries)) and not _was_misread(talk)


def is_about_a_variant(talk: Talk, query: Query) -> bool:
    """Such as the size or the sauce of the item that has just been asked for."""
    is_about_an_item = any(each in talk.last.text for each in _item_lines(talk))
    return is_about_an_item and bool(query.is_choice or query.thing) and not query.topics & PERSONAL


def request_again(talk: Talk, query: Query, upcoming: str) -> str:
    """Said once before any "I don't know", since the question may be about the brief itself."""
    request = _request(talk)
    if query.topics & PERSONAL or query.demands or is_about_a_variant(talk, query):
        return ""
    # "Which engine?" plainly asks for more, and an order has just been gone through.
    if (query.thing or _item_lines(talk)) and not is_about_the_request(talk, query):
        return ""
    # The read-back has it all, and so has a first question that is put again.
    is_told = talk.said(talk.spec.lines.read_back) or talk.said(request) or not _has_asked(talk)
    is_next = any(upcoming.endswith(each.line) for each in talk.spec.points[:1])
    return "" if is_told or is_next else request


def is_about_the_request(talk: Talk, query: Query) -> bool:
    """It has words of the request, if only part of a compound, or just asks what that was."""
    spec, read = talk.spec, talk.dialogue.read
    if query.thing:
        return any(query.thing & read(each.line).stems for each in spec.points[:1])
    wanted = read(spec.subject).text
    return query.asks_what or any(each in wanted for each in query.stems if len(each) > 3)


def _request(talk: Talk) -> str:
    """A time that is asked for by name is a wish. The ends of a span are limits."""
    times = (each.limit for each in talk.spec.points if each.kind is Kind.TIME)
    wishes = [shown(Kind.TIME, e.low, None) for e in times if e.low and e.low == e.high]
    subject = talk.say.value([talk.spec.subject, *wishes], "commas")
    return talk.say("caller.remark.about", subject=subject)


def _doubts_the_strength(talk: Talk) -> bool:
    """As "Ibuprofen six hundred" and "Did you say four hundred?" do."""
    reply = talk.last.reply
    wanted = re.search(r"(\w+) (\d+) UNIT", talk.dialogue.read(talk.spec.subject).text)
    if not (reply and wanted and _has_asked(talk)) or len(talk.said(_request(talk))) > 1:
        return False
    named = re.findall(rf"{wanted[1]} (\d+)", reply.speech.text)
    asked = (each.text for each in reply.speech.sentences if each.asked)
    is_other = bool(named) and wanted[2] not in reply.speech.text
    return is_other or any(wanted[2] in each for each in asked)


def admission_of(talk: Talk, query: Query, request: str) -> str:
    if talk.has_committed:
        return talk.say("caller.remark.unknown_now")
    if request or _known_part(talk, query):
        return f"{request} {talk.say('caller.remark.unknown_rest')}".strip()
    return talk.say("caller.remark.unknown")


def _was_asked_before(talk: Talk, query: Query) -> bool:
    earlier = (each for round_ in talk.rounds[:-1] for each in round_.queries)
    return any(query.stems & e.stems or query.topics & e.topics & PERSONAL for e in earlier)


def _was_misread(talk: Talk) -> bool:
    """The caller took a question for one that it cannot answer, and it is now put plainly."""
    asks_when = any(each.kinds & MOMENTS for each in talk.last.queries)
    if any(e.topics or (e.is_choice and not asks_when) for e in talk.rounds[-2].queries):
        return False
    is_plain = any(e.kinds or e.topics & {*CONTACT, Topic.INVITATION} for e in talk.last.queries)
    # If they do need the other thing as well, the read-back is still there for them to refuse.
    return is_plain and not (respond(talk).unknown or talk.said(talk.spec.lines.read_back))


def _known_part(talk: Talk, query: Query) -> list[str]:
    """The name, of "name and date of birth"."""
    lines = talk.spec.lines
    told = CONTACT if talk.said(lines.read_back) else {Topic.NAME} if lines.commit else set()
    return contact_lines(talk, query.topics & told)


def _item_lines(talk: Talk) -> list[str]:
    return [line for p in talk.spec.points for e in p.item_lines for line in (*e.have, e.want)]


def _states_a_wish(point: Point) -> bool:
    """Its line says what is wanted, as "At seven?" does and "What does it cost?" does not."""
    return bool(point.line and (point.values or point.limit.must))


def _is_about(talk: Talk, point: Point, query: Query) -> bool:
    """By the errand's own words for it: its label, and for a choice its sample replies too."""
    if query.topics & PERSONAL or query.proposes or not _states_a_wish(point):
        return False
    question = point.question
    texts = (question.label, *(question.replies.values() if query.is_choice else ()))
    return any(query.stems & talk.dialogue.read(talk.say.value(e)).stems for e in texts)


def _wish_again(talk: Talk, query: Query, upcoming: str) -> list[str] | None:
    """For "What time was that?" or "Inside or outside?", unless the wish has been refused."""
    for point in filter(_states_a_wish, talk.spec.points[1:]):
        is_meant = _tells(talk.dialogue.read(point.line), query) or (
            query.is_choice and _is_about(talk, point, query)
        )
        if not (is_meant and talk.said(point.line)) or query.proposes or point.line in upcoming:
            continue
        found = Findings(talk)
        if not found.holds(point) or point.limit.holds(found.value(point)):
            named = point.values[0] if point.values else point.question.label
            if point.kind in MOMENTS and not found.holds(point):
                continue
            wish = found.shown(point) if point.kind in MOMENTS else named
            return [talk.say("caller.remark.about", subject=wish)]
    return None


def _tells(line: Speech, query: Query) -> bool:
    """Whether these words have what is asked for: the cover, a figure, or one of two things."""
    if query.topics & PERSONAL or (Topic.HANDOVER in query.topics and query.is_choice):
        return False
    if Topic.INSURANCE in query.topics:
        return Topic.INSURANCE in topics_in(line)
    kinds = {k for each in line.figures for k in each.readings if each.marked or k is Kind.NUMBER}
    return bool(
        query.kinds & kinds or (query.stems if query.is_choice else query.thing) & line.stems
    )


def _answer(talk: Talk, query: Query, upcoming: str) -> list[str] | None:
    """None for what the caller does not know. No words where the next line will do."""
    topics, whom = query.topics, talk.spec.on_behalf_of
    if facts := [*facts_for(talk, query)]:
        return facts + ([] if upcoming == talk.spec.lines.commit else _known_part(talk, query))
    if topics & {Topic.BIRTH, Topic.INSURER}:
        return None
    if Topic.CALLER in topics:
        return [
            talk.say("caller.remark.ai_for", whom=whom) if whom else talk.say("caller.remark.ai")
        ]
    if topics & CONTACT:
        return contact_for(talk, query, upcoming)
    if _is_told_next(talk, query, upcoming):
        return []
    if (wish := _wish_again(talk, query, upcoming)) or Topic.INSURANCE in topics:
        return wish
    if _asks_what_is_wanted(talk, query):
        firsts = (each.line for each in talk.spec.points[:1] if not talk.said(each.line))
        is_next = upcoming in (*_item_lines(talk), *firsts) or not _has_asked(talk)
        return [] if is_next else [talk.say("caller.remark.about", subject=talk.spec.subject)]
    if (query.thing and _has_asked(talk)) or query.demands:
        return None
    if remark := _set_reply(talk, query, upcoming):
        return [remark]
    goes_on = topics & {Topic.MORE, Topic.INVITATION} or query.proposes or query.kinds
    is_offer = Topic.OFFER in topics and not query.is_choice
    return [] if goes_on or is_offer or _is_told_anyway(talk, query, upcoming) else None


def _probes_again(talk: Talk, query: Query) -> bool:
    """With a sum, after they were told that no limit is named."""
    has_a_sum = any(Kind.MONEY in each.readings for each in query.said.speech.asked_figures)
    return has_a_sum and talk.say("caller.remark.no_budget") in talk.last.text


def _is_told_next(talk: Talk, query: Query, upcoming: str) -> bool:
    if query.said is cash_only(talk) and Topic.PAYMENT in query.topics:
        return True
    points = (each for each in talk.spec.points if each.line == upcoming)
    is_about = any(_is_about(talk, each, query) for each in points)
    return (is_about or _tells(talk.dialogue.read(upcoming), query)) and not talk.said(upcoming)


def _asks_what_is_wanted(talk: Talk, query: Query) -> bool:
    """As "Which pizzas?" and "What is the order?" do, by the words of the brief or of any deal."""
    cues, wanted = query.said.speech.cues, talk.dialogue.read(talk.spec.subject).stems
    things = (each[0] for each in cues.topics.which.matches(query.said.speech.text))
    # "Pay for what?"
    echoes = query.asks_what and query.stems <= talk.dialogue.read(talk.last.text).stems
    return bool(query.thing & wanted or (echoes and query.topics == {Topic.PAYMENT})) or (
        not (query.kinds or query.topics) and any(map(cues.deal.within, things))
    )


def _set_reply(talk: Talk, query: Query, upcoming: str) -> str | None:
    spec, topics = talk.spec, query.topics
    keys = [key for topic, key in _SET_REPLIES.items() if topic in topics]
    if _probes_again(talk, query):
        return talk.say("caller.remark.no_budget")
    if keys and not query.proposes:
        return talk.say(f"caller.remark.{keys[0]}")
    if any(point.items for point in spec.points):
        return _about_the_order(talk, query, upcoming)
    if not _has_asked(talk):
        return None
    if query.asks_what and topics == {Topic.INVITATION} and talk.said(upcoming):
        return _request(talk)
    is_offer = topics == {Topic.OFFER} and not (query.is_choice or query.kinds)
    # "Shall I put one aside?" is not turned down by somebody who is about to ask for just that.
    to_come = (talk.dialogue.read(e.line).stems for e in spec.points if not talk.said(e.line))
    is_offer = is_offer and not any(query.stems & each for each in to_come)
    if is_offer and not (spec.lines.commit or spec.lines.cancel):
        return talk.say("caller.remark.no_thanks")
    is_news = not (talk.said(upcoming) or spec.subject in talk.last.text)
    if query.kinds and is_news and _tells(talk.dialogue.read(spec.subject), query):
        return talk.say("caller.remark.about", subject=spec.subject)
    any_day = any(e.kind is Kind.DATE and e.limit.low != e.limit.high for e in spec.points)
    again = query.kinds & MOMENTS and any_day and talk.said(upcoming)
    return talk.say("caller.remark.earliest") if again else None


def _about_the_order(talk: Talk, query: Query, upcoming: str) -> str | None:
    spec = talk.spec
    if Topic.HANDOVER in query.topics and not query.kinds:
        return spec.lines.request
    if any(each in upcoming for each in _item_lines(talk)) or not _has_asked(talk):
        return None
    if Topic.MORE in query.topics:
        return talk.say("caller.remark.that_is_all")
    # "Shall I send it off?" is answered by the commit line.
    is_extra = query.topics == {Topic.OFFER} and not talk.said(spec.lines.read_back)
    return talk.say("caller.remark.no_thanks") if is_extra and not query.is_choice else None


def _has_asked(talk: Talk) -> bool:
    return any(each.points for each in talk.dialogue.agent) or bool(
        talk.said(talk.spec.lines.cancel)
    )


def _is_told_anyway(talk: Talk, query: Query, upcoming: str) -> bool:
    """It only checks what it heard, or it comes before the caller could say what is wanted."""
    speech, spoken = query.said.speech, [each.speech for each in talk.dialogue.agent]
    if not _has_asked(talk) or speech.cues.topics.again.within(speech.text):
        return True
    told = {stem for each in spoken for stem in each.stems}
    numbers = {value for each in speech.figures for value in each.all_values}
    is_new = numbers.isdisjoint(v for each in spoken for f in each.figures for v in f.all_values)
    checks = query.stems <= told and not (query.is_choice and numbers and is_new)
    return checks or bool(query.stems & (talk.dialogue.read(upcoming).stems - told))

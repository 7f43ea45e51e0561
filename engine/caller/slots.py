"""The day and the time, which are offered together and taken or left together."""

from collections.abc import Iterator
from math import inf
from operator import itemgetter
from typing import Any

from muster.engine.caller.findings import Findings, names_no_hour
from muster.engine.caller.moves import Act, LiveQuestion, QuestionKind
from muster.engine.caller.steps import STUCK, Leave, Step
from muster.engine.caller.talk import Talk
from muster.engine.errands import Kind, plain, shown
from muster.engine.listening import Stance, hear_slots
from muster.engine.scripts import Point, slot_points
from muster.locales import Message, message

Values = dict[Kind, Any]


def settle_slot(talk: Talk, found: Findings, point: Point) -> Step | None:
    spec, points = talk.spec, slot_points(talk.spec.points)
    held = {each.kind: found.value(each) for each in points if found.holds(each)}
    will_do = point.kind in held and not found.shortfall(point)
    # What was wanted is asked for before anything else is taken.
    as_wanted = will_do and point.limit.holds(held[point.kind])
    was_raised = any(point.name in each.points for each in talk.dialogue.agent)
    if _is_exact(point) and not (as_wanted or was_raised):
        return point.line
    if _is_exact(point) and not as_wanted and _slipped(talk, found, point):
        return f"{talk.say('caller.remark.to_be_sure')} {point.line}"
    turn, offers = _offers(talk, found)
    if spec.lines.other_slots and offers:
        return _collect(talk, found, point, offers)
    is_chosen = len(offers) < 2 or any(talk.said(_proposal(talk, each), turn) for each in offers)
    if will_do and is_chosen and not _is_refused(talk, turn):
        return None
    return _take(talk, turn, _fitting(talk, point, offers)) or _ask(talk, found, point)


def take_despite_a_no(talk: Talk, found: Findings, point: Point) -> Step | None:
    """In "No, but half past seven is free", the no is to the time and not to the whole day."""
    points = talk.spec.points
    later = [each for each in slot_points(points) if points.index(each) > points.index(point)]
    turn, offers = _offers(talk, found)
    if not (later and talk.last.reply and talk.last.reply.index == turn):
        return None
    return _take(talk, turn, _fitting(talk, later[-1], offers))


def _fitting(talk: Talk, point: Point, offers: list[Values]) -> list[Values]:
    """Those that answer this point within the limits, the fewest concessions first."""
    points = slot_points(talk.spec.points)
    costs = [(_cost(points, each), each) for each in offers if point.kind in each]
    return [each for cost, each in sorted(costs, key=itemgetter(0)) if cost < inf]


def _is_exact(point: Point) -> bool:
    return point.limit.low is not None and point.limit.low == point.limit.high


def _slipped(talk: Talk, found: Findings, point: Point) -> bool:
    """They name another figure without having refused the wish: "Nine?", or after a yes to it."""
    asked, other = talk.said(point.line), found.words[point.name].holding
    reply = asked[0].reply if len(asked) == 1 else None
    if not (reply and other and other.said is talk.last.reply) or other.said.speech.takes_back:
        return False
    if other.said is reply:
        is_alone = len(reply.speech.clauses) == 1 and len((other.before + other.after).split()) < 2
        return is_alone and other.clause.asked
    named = [value for each in reply.speech.figures for value in each.values(point.kind)]
    granted = asked[0].stance is Stance.YES and not names_no_hour(reply)
    return granted and (not named or point.limit.low in named)


def _offers(talk: Talk, found: Findings) -> tuple[int, list[Values]]:
    """Those of the last turn that made any. Days may come before there is talk of a time."""
    points = slot_points(talk.spec.points)
    words = {each.kind: found.words[each.name] for each in points}
    offers = [(each.said.index, each.readings) for each in hear_slots(talk.dialogue)]
    latest = max((index for index, _ in offers), default=-1)
    named = words[Kind.DATE].named if Kind.DATE in words else ()
    days = (each for each in named if not words[Kind.DATE].was_denied(each))
    offers += ((e.said.index, {Kind.DATE: e.values}) for e in days if e.said.index > latest)
    turn = max((index for index, _ in offers), default=-1)
    slots: list[Values] = []
    for readings in (each for index, each in offers if index == turn):
        slot = {kind: words[kind].likeliest(each) for kind, each in readings.items() if each}
        slots += [slot] if slot and slot not in slots else []
    return turn, slots


def _cost(points: tuple[Point, ...], slot: Values) -> float:
    """The number of the last concession that it takes, or infinity if none would do."""

    def of(point: Point) -> float:
        limits = [(0, point.limit), *((step.number, step.limit) for step in point.steps)]
        return next((number for number, limit in limits if limit.holds(slot[point.kind])), inf)

    return max(of(each) for each in points if each.kind in slot)


def _take(talk: Talk, turn: int, fitting: list[Values]) -> Step | None:
    if len(fitting) > 1 and talk.person.watching:
        options = tuple(map(_in_words, fitting))
        question = LiveQuestion(_id(turn), QuestionKind.SLOTS, message("caller.ask.slots"), options)
        act = talk.act_on(question.id)
        if act is None:
            return question
        chosen = act.option if act.act is Act.CHOOSE else None
        fitting = [each for position, each in enumerate(fitting) if position == chosen]
    for line in (_proposal(talk, each) for each in fitting):
        if talk.stance_on(line) is not Stance.NO and (ask := talk.ask_closed(line, most=1)):
            return ask
    return None


def _ask(talk: Talk, found: Findings, point: Point) -> Step:
    """Nothing that was offered will do, if anything was."""
    reply, which = talk.last.reply, talk.say("caller.say.which_time")
    if point.kind is Kind.TIME and reply and names_no_hour(reply) and talk.may_ask(which):
        return which
    lines = (point.line, *(step.line for step in point.steps))
    asked = [each for line in lines for each in talk.said(line) if each.was_answered]
    refused = any(point.line not in each.text or each.stance is Stance.NO for each in asked)
    if point.name in found.answers or refused:
        return next(filter(talk.may_ask, _ways_out(talk, found, point)), Leave(point.refusal))
    again = talk.ask_closed(point.line) if _is_exact(point) else talk.ask_open(point.line, 3)
    return again or STUCK


def _ways_out(talk: Talk, found: Findings, point: Point) -> Iterator[str]:
    """Another slot within the limits, and then each concession in its turn."""
    say, points = talk.say, slot_points(talk.spec.points)
    named, is_day = point.name in found.answers, point.kind is Kind.DATE
    # The line names the first limit, which a concession has set aside.
    if named and not _is_exact(point) and not any(talk.said(each.line) for each in point.steps):
        yield f"{say('caller.remark.does_not_suit')} {point.line}"
        if len(points) > 1 and not is_day:
            yield say("caller.remark.other_day")
    for each, step in talk.spec.steps:
        # Whoever has only a day beyond the last is not asked for a later one.
        helps = not (named and is_day) if each is point else each.kind is Kind.DATE
        if each in points and helps:
            yield step.line
            reply = talk.last.reply if step.line in talk.last.text else None
            if reply and talk.last.stance is not Stance.NO and not reply.speech.figures:
                yield say(f"caller.say.which_{each.kind}")


def _collect(talk: Talk, found: Findings, point: Point, offers: list[Values]) -> Step | None:
    """On a call that agrees to nothing, the person chooses afterwards."""
    spec = talk.spec
    if not any(point.kind in each for each in offers):
        return None if found.holds(point) else _ask(talk, found, point)
    more = spec.lines.other_slots
    return more if point is spec.last_slot_point and talk.may_ask(more) else None


def _id(turn: int) -> str:
    return f"slots-{turn}"


def _is_refused(talk: Talk, turn: int) -> bool:
    """Whether the person wanted none of the slots of this turn."""
    act = talk.act_on(_id(turn))
    return act is not None and act.act is Act.REFUSE


def _proposal(talk: Talk, slot: Values) -> str:
    day = {Kind.DATE: talk.spec.day} if talk.spec.day else {}
    return talk.say("caller.say.slot", slot=_in_words(day | slot))


def _in_words(slot: Values) -> Message:
    parts = {kind: shown(kind, value, None) for kind, value in slot.items()}
    if len(parts) == 1:
        return plain(*parts.values())
    return message("caller.terms.slot", day=parts[Kind.DATE], time=parts[Kind.TIME])

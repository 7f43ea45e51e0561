"""The spec's questions in their order: what to ask next, when to concede, and when to give up."""

from muster.engine.caller.findings import Findings
from muster.engine.caller.slots import settle_slot, take_despite_a_no
from muster.engine.caller.steps import STUCK, Leave, Step
from muster.engine.caller.talk import Talk
from muster.engine.errands import FIGURES, MOMENTS, Kind
from muster.engine.listening import Said, Stance, hear_cancellation, hear_choice
from muster.engine.scripts import Point, slot_points

_LEAST_IN_CENTS = 300


def next_question(talk: Talk, found: Findings) -> Step | None:
    """None once every question is settled, and the call can go on to its close."""
    if talk.spec.lines.cancel:
        return _cancel(talk)
    due = [each for each in talk.spec.points if found.is_due(each) and (each.line or each.items)]
    # A wait that is too long makes every other question needless.
    due.sort(key=lambda e: not (e.kind is Kind.MINUTES and found.holds(e) and found.fails(e)))
    steps = ((point, step) for point in due if (step := settle(talk, found, point)))
    parting = any(e.speech.cues.topics.goodbye.within(e.speech.text) for e in talk.last.replies)
    return next((step for point, step in steps if _decides(point) or not parting), None)


def settle(talk: Talk, found: Findings, point: Point) -> Step | None:
    """What it takes next to have an answer that will do."""
    if talk.was_cut_off(point.line):
        return point.line
    if point.items:
        return _order(talk, found, point)
    if point in slot_points(talk.spec.points):
        return settle_slot(talk, found, point)
    if point.kind in FIGURES:
        step = _figure(talk, found, point)
    elif point.question.answers:
        step = _choice(talk, found, point)
    else:
        step = point.line if point.name not in found.answers and talk.may_ask(point.line) else None
    return step or _concede(talk, found, point) or _give_up(talk, found, point)


def _decides(point: Point) -> bool:
    return point.needed or bool(point.question.instead_of)


def _cancel(talk: Talk) -> Step:
    lines = talk.spec.lines
    if not talk.said(lines.cancel):
        return f"{lines.cancel} {lines.confirm}"
    cancelled, _ = hear_cancellation(talk.dialogue)
    return Leave() if cancelled else talk.ask_closed(lines.confirm) or STUCK


def _order(talk: Talk, found: Findings, point: Point) -> Step | None:
    for line in found.order:
        if line.ends_the_order:
            return Leave(point.refusal)
        if line.ask:
            return line.ask
    return None if any(line.name for line in found.order) else Leave(point.refusal)


def _choice(talk: Talk, found: Findings, point: Point) -> str | None:
    question = point.question
    if _has_the_wrong_day(talk, found, point) and talk.may_ask(point.line, 3):
        return f"{talk.say('caller.remark.not_that_day')} {point.line}"
    if _is_plain(talk, found, point) or any(step in found.waivers for step in point.steps):
        return None
    if "yes" in question.answers:
        return talk.ask_closed(point.line, talk.row_began(point), 2 if _decides(point) else 1)
    if talk.stance_on(point.line) is Stance.GUESS and not _decides(point):
        return None
    labels = [option.label for option in question.options]
    lines = (point.line, talk.say("caller.say.which_option", options=labels))
    return next(filter(talk.may_ask, lines), None)


def _has_the_wrong_day(talk: Talk, found: Findings, point: Point) -> bool:
    """They ask "For tonight?", or go on as if it were, where the table is for tomorrow."""
    day, said = talk.spec.day, talk.last.reply
    if not (day and said and point is talk.spec.points[0]):
        return False
    speech, answer = said.speech, found.answers.get(point.name)
    slipped = talk.stance_on(point.line) is Stance.YES and point.name not in said.points
    if answer and (answer.value == "yes" or not slipped or speech.takes_back):
        return False
    figures = speech.figures if answer else speech.asked_figures
    days = {value for each in figures if each.marked for value in each.values(Kind.DATE)}
    return bool(days) and day not in days


def _is_plain(talk: Talk, found: Findings, point: Point) -> bool:
    """The judge has to read a yes into a price, or past a "but". The caller can simply ask."""
    if not (found.holds(point) and _decides(point) and found.value(point) == "yes"):
        return found.holds(point)
    slots = {name: word for name, word in found.words.items() if word.kind in MOMENTS}
    reply = hear_choice(talk.dialogue, point, slots)
    if not (reply.answers and reply.said):
        return False
    speech = reply.said.speech
    about_it = (e for e in speech.statements if not speech.cues.how_much.within(e.text))
    sides = [each.stance for each in about_it if each.stance]
    but_no = sides[-1:] == [Stance.NO] and speech.cues.topics.contrast.within(speech.text)
    # A no that the listener has put down to some days is settled by asking for the day.
    but_no = but_no and not (slots and talk.stance_on(point.line) is Stance.NO)
    return not but_no or any(word.named for word in slots.values())


def _figure(talk: Talk, found: Findings, point: Point) -> str | None:
    """After a change to the order, or a read-back that was wrong, it may be asked afresh."""
    read_backs = (each.index for each in talk.said(talk.spec.lines.read_back))
    since = max(*read_backs, found.ordered_at, talk.row_began(point))
    if point.name not in found.answers:
        if _was_told_until_when(talk, point):
            return None
        return talk.ask_open(point.line, 2 if point.needed else 1, since)
    if _may_lack_its_point(found, point):
        line = f"{talk.say('caller.remark.in_euros')} {point.line}"
        if talk.may_ask(line, since=since):
            return line
        if found.answers[point.name].doubt:
            return None
    key = "caller.say.check_price" if point.kind is Kind.MONEY else "caller.say.check"
    check = talk.say(key, value=found.shown(point))
    if found.answers[point.name].price_kind != "exact":
        return _firm_price(talk, found, point, check, since)
    return None if found.holds(point) else talk.ask_closed(check, since, most=1)


def _may_lack_its_point(found: Findings, point: Point) -> bool:
    """A recogniser may write 2450 for "twenty-four fifty". Without a budget, 495 is suspect too."""
    if point.kind is not Kind.MONEY or found.value(point) % 1:
        return False
    is_large = not (point.limit or point.needed) and found.value(point) >= _LEAST_IN_CENTS
    return is_large or found.answers[point.name].doubt is not None


def _was_told_until_when(talk: Talk, point: Point) -> bool:
    """After "until tomorrow", asking for the hours only gets the same words again."""
    before = talk.spec.point(point.question.needs)
    if point.kind is not Kind.HOURS or point.needed or before is None:
        return False
    replies = (said.speech for each in talk.said(before.line) for said in each.replies)
    return any(
        speech.cues.until.within(speech.text)
        and any(not MOMENTS.isdisjoint(each.readings) for each in speech.figures)
        for speech in replies
    )


def _firm_price(talk: Talk, found: Findings, point: Point, check: str, since: int) -> str | None:
    firm, whole = talk.spec.lines.firm_price, talk.say("caller.say.whole_price")
    answer = found.answers[point.name]
    asked = [each for line in (firm, whole) for each in talk.said(line, since) if each.was_answered]
    is_vague = answer.price_kind == "range" or _hedges(asked[-1].reply if asked else answer.said)
    if not asked:
        return talk.ask_open(firm if is_vague else whole, 1, since)
    # "Yes, that is fixed" names no figure.
    if is_vague or asked[-1].stance in (Stance.NO, Stance.GUESS):
        return None
    return talk.ask_closed(check, since, most=1)


def _hedges(said: Said | None) -> bool:
    return said is None or said.speech.cues.hedge.within(said.speech.text)


def _concede(talk: Talk, found: Findings, point: Point) -> str | None:
    """Each step is played only once the one before it has failed."""
    if found.shortfall(point) is None:
        return None
    if point.kind in FIGURES:
        steps = point.steps if found.fails(point) and point.name in found.answers else ()
        return next((step.line for step in steps if talk.may_ask(step.line)), None)
    open_steps = (step for step in point.steps if talk.stance_on(step.line) is not Stance.NO)
    return next(filter(None, (talk.ask_closed(step.line) for step in open_steps)), None)


def _give_up(talk: Talk, found: Findings, point: Point) -> Step | None:
    spec, answer = talk.spec, found.answers.get(point.name)
    if point.question.instead_of:
        others = (each for each in spec.points if each.name in point.question.instead_of)
        unmet = any(found.shortfall(each) and not _goes_on(found, each) for each in others)
        return (Leave(point.refusal) if answer else STUCK) if unmet else None
    short = found.shortfall(point)
    if short is None or not (point.limit or spec.lines.commit):
        return None
    if answer is None or not found.fails(point):
        return STUCK
    made_up_for = any(point.name in each.question.instead_of for each in spec.points)
    if made_up_for or _goes_on(found, point):
        return None
    return take_despite_a_no(talk, found, point) or Leave(point.refusal)


def _goes_on(found: Findings, point: Point) -> bool:
    """A survey hears out a shop with half the stock."""
    wider = point.goes_on != point.limit
    return wider and point.name in found.answers and point.goes_on.holds(found.value(point))

"""The read-back, the commit line, and whatever the business says to that."""

from decimal import Decimal

from muster.engine.caller.findings import AMOUNTS, Findings
from muster.engine.caller.moves import Act, LiveQuestion, QuestionKind, Say
from muster.engine.caller.personal_details import details_again
from muster.engine.caller.steps import STUCK, Leave, Step
from muster.engine.caller.talk import Round, Talk
from muster.engine.errands import FIGURES, Kind, plain
from muster.engine.listening import (
    Dialogue,
    Said,
    Speech,
    Stance,
    added_items,
    changes_the_terms,
    does_without,
    has_reservations,
    is_sealed,
    sets_a_condition,
)
from muster.engine.scripts import Point, Turn
from muster.locales import Message, message

_MOST_READ_BACKS = 3


def close(talk: Talk, found: Findings) -> Step:
    """For when every question is settled."""
    lines = talk.spec.lines
    if not lines.commit:
        return Leave()
    if condition := open_condition(talk, found):
        return talk.question("condition", condition) or _refuse_condition(talk)
    if (cash := cash_only(talk)) and (question := talk.question("condition", cash)):
        return question
    terms = _terms(talk, found)
    read_back = f"{lines.read_back} {talk.say.value(terms, 'commas')}. {lines.confirm}"
    affirmed = _affirmed(talk, read_back)
    if affirmed is None:
        return _read_back(talk, found, read_back)
    return _commit(talk, found, affirmed, terms)


def _commit(talk: Talk, found: Findings, affirmed: Round, terms: list[Message]) -> Step:
    """The one place that speaks the commit line. `affirmed` read back the answers in `found`."""
    if found.assessment.shortfall:
        return STUCK
    if not talk.person.waived_tap:
        text = message("caller.ask.approval", terms=terms)
        question = LiveQuestion(f"approval-{affirmed.index}", QuestionKind.APPROVAL, text)
        act = talk.act_on(question.id)
        if act is None:
            return question
        if act.act is not Act.AGREE:
            return Leave(talk.spec.lines.no_use)
    if talk.has_committed:
        details = details_again(talk)
        if talk.stance_on(details) is Stance.NO:
            return details if talk.may_ask(details, most=2) else STUCK
        is_told = talk.said(talk.spec.lines.commit) or talk.said(details)
        return Leave(agreed=True) if is_told else details
    return Say(talk.spec.lines.commit, commits=True)


def open_condition(talk: Talk, found: Findings) -> Said | None:
    """The last turn with a condition that the business has not dropped since."""
    prices = (p for p in talk.spec.points if p.kind is Kind.MONEY and p.name in found.answers)
    # Where a price is still to come, a sum is no condition.
    is_to_come = any(p.kind is Kind.MONEY and found.is_due(p) for p in talk.spec.points)
    price = next(map(found.value, prices), Decimal("Infinity") if is_to_come else None)
    refusals = talk.said(talk.say("caller.remark.no_conditions"))
    dropped = (each.reply.index - 1 for each in refusals if each.reply and does_without(each.reply))
    since = max(*dropped, talk.typed_at, -1)
    later = (each for each in reversed(talk.dialogue.business) if each.index > since)
    conditions = (each for each in later if sets_a_condition(each, price))
    return next((each for each in conditions if not _was_accepted(talk, each, price)), None)


def _was_accepted(talk: Talk, condition: Said, price: Decimal | None) -> bool:
    """After an earlier call the person gave a plain yes to this time limit, hour for hour."""

    def hours(speech: Speech) -> list[set[object]]:
        limits = (e for e in speech.clauses if speech.cues.topics.time_limit.within(e.text))
        return [figure.all_values for each in limits for figure in each.figures]

    read, named = talk.dialogue.read, hours(condition.speech)
    answers = (read(each.value) for each in talk.spec.facts if hours(read(each.label)) == named)
    agreed = any(each.is_only(each.cues.yes) and each.stance() is Stance.YES for each in answers)
    return bool(named) and agreed and not sets_a_condition(condition, price, but_a_time_limit=True)


def cash_only(talk: Talk) -> Said | None:
    """It costs nothing more, so it stops no deal. The person has to be told all the same."""
    later = (each for each in talk.dialogue.business if each.index > talk.typed_at)
    return next((e for e in later if e.speech.cues.topics.cash_only.within(e.speech.text)), None)


def _refuse_condition(talk: Talk) -> Step:
    """Once, and then it is for the person to decide."""
    line = f"{talk.say('caller.remark.no_conditions')} {talk.say('caller.aside.without')}"
    return Leave(talk.say("caller.remark.find_out")) if talk.said(line, talk.typed_at) else line


def _terms(talk: Talk, found: Findings) -> list[Message]:
    """What is wanted, and every answer that a limit rests on."""
    spec = talk.spec
    wanted = [line.in_words for line in found.order if line.name] or [plain(spec.subject)]
    answered = (each for each in spec.points if found.holds(each) and each.line)
    return [*wanted, *filter(None, (_term(talk, found, each) for each in answered))]


def _term(talk: Talk, found: Findings, point: Point) -> Message | None:
    answer, label = found.answers[point.name], point.question.label
    if point.kind is Kind.MONEY and found.order:
        return message("caller.terms.total", value=found.shown(point))
    if point.kind in FIGURES - {Kind.NUMBER}:
        return answer.shown if answer.price_kind == "exact" else None
    if not (point.limit and point.limit.holds(answer.value)):
        # What is told of a concession with a figure has its limit.
        waived = (each for each in found.waivers if each in point.steps)
        return next((each.used for each in waived if each.concession.kind is None), None)
    if answer.value != "yes":
        return message("caller.terms.labelled", label=label, value=answer.shown)
    # What is wanted says for itself that it is to be had.
    if point is talk.spec.points[0] or any(each in talk.spec.subject for each in point.values):
        return None
    return plain(point.values[0] if len(point.values) == 1 else label)


def _affirmed(talk: Talk, read_back: str) -> Round | None:
    """The last read-back, if it was this one, got a clear yes, and nothing has shaken that."""
    lines, dialogue = talk.spec.lines, talk.dialogue
    last = next(reversed(talk.said(lines.read_back)), None)
    if last is None or read_back not in last.text or last.stance is not Stance.YES:
        return None
    terms, committed = dialogue.read(read_back), False
    for each in talk.rounds[talk.rounds.index(last) :]:
        # After the commit line, "no cards" and "if you are late, ring" are no reservations.
        committed |= lines.commit in each.text or each.breaks_off_in(lines.commit)
        objects = changes_the_terms if committed else has_reservations
        if each.typed or any(objects(dialogue, said, terms) for said in each.replies):
            return None
        if each.text.endswith(talk.ways_on) and not (each.reply and does_without(each.reply)):
            return None
    return last if not committed or _stands(talk) else None


def _stands(talk: Talk) -> bool:
    """Whether the judge would find a deal, were the call to end now as agreed."""
    ending = Turn("agent", talk.spec.lines.agreed)
    return is_sealed(Dialogue(talk.spec, (*talk.turns, ending)))


def _read_back(talk: Talk, found: Findings, read_back: str) -> Step:
    asked = talk.said(read_back, talk.typed_at)
    terms, replies = talk.dialogue.read(read_back), (said for e in asked for said in e.replies)
    if any(added_items(talk.dialogue, each, terms) for each in replies):
        return STUCK
    if refused := next(filter(_got_a_no, asked), None):
        # Whatever was wrong with it has not been understood. Only another figure can mend it.
        amounts = (e for e in talk.spec.points if e.kind in AMOUNTS and e.line and found.holds(e))
        afresh = (each.line for each in amounts if talk.may_ask(each.line, 1, refused.index))
        return STUCK if talk.has_committed else next(afresh, STUCK)
    last = talk.last
    if last.text.endswith(read_back) and last.was_answered and not (last.stance or last.nudged):
        return talk.say("caller.remark.is_that_yes")
    if not talk.may_ask(read_back, _MOST_READ_BACKS):
        return STUCK
    return f"{talk.say('caller.remark.to_be_sure')} {read_back}" if asked else read_back


def _got_a_no(read_back: Round) -> bool:
    """Also one that goes on, as in "No, we have it for Friday"."""
    sides = (each.stance for said in read_back.replies for each in said.speech.statements)
    return Stance.NO in (read_back.stance, next(filter(None, sides), None))

"""From the turns so far to one move."""

from collections.abc import Sequence
from dataclasses import replace

from muster.engine.caller.agenda import next_question
from muster.engine.caller.closing import cash_only, close
from muster.engine.caller.corrections import correct
from muster.engine.caller.findings import Findings
from muster.engine.caller.getting_through import SILENCE_SECONDS, get_through
from muster.engine.caller.moves import (
    Act,
    AskPerson,
    EndCall,
    Listen,
    LiveQuestion,
    NextMove,
    Person,
    PressKey,
    Say,
)
from muster.engine.caller.questions_back import (
    admission_of,
    insists_on_an_answer,
    is_about_a_variant,
    is_about_the_request,
    line_held_up,
    line_that_answers,
    may_be_the_answer,
    request_again,
    respond,
)
from muster.engine.caller.reporting import report_of
from muster.engine.caller.steps import STUCK, Leave, Step
from muster.engine.caller.talk import Talk
from muster.engine.listening import Query, was_offered_a_move
from muster.engine.scripts import CallSpec, Report, Turn

_MOST_TURNS = 240
"""Whatever the business does, a call ends. The longest order with three holds takes fewer."""
_LONGEST_WAIT = 90 // SILENCE_SECONDS
"""Whoever feeds the caller ends the wait for the person sooner. This is in case they do not."""
_MOST_ADMISSIONS = 4
_MOST_IN_A_ROW = 5
"""No line is of use so often, whichever part of the caller thinks otherwise."""
_UNATTENDED = Person()


def next_move(spec: CallSpec, turns: Sequence[Turn], person: Person = _UNATTENDED) -> NextMove:
    """Call it again once the move has been carried out. An empty turn is a stretch of silence."""
    talk = Talk(spec, turns, person)
    acts = {each.act for each in person.acts}
    if acts & {Act.HANG_UP, Act.NO_REPLY} or len(turns) >= _MOST_TURNS:
        why = "" if Act.HANG_UP in acts else talk.say("caller.remark.find_out")
        return _end(talk, Findings(talk), Leave(why))
    if talk.unspoken and talk.said(spec.lines.opening):
        return Say(talk.unspoken[0].text)
    if not turns or (turns[-1].speaker == "agent" and turns[-1].text not in talk.waiting):
        return Listen()
    found = Findings(talk)
    if talk.said(spec.lines.not_agreed):
        return EndCall("", report_of(talk, found, {}))
    step = _or_the_person(talk, get_through(talk) or _converse(talk, found))
    move = _wait_for_the_person(talk, step) if isinstance(step, LiveQuestion) else step
    if isinstance(move, Leave):
        return _leave(talk, found, move)
    return Say(move) if isinstance(move, str) else move


def report_so_far(spec: CallSpec, turns: Sequence[Turn], person: Person = _UNATTENDED) -> Report:
    """For when the business hangs up, or the line drops, before the caller has ended the call."""
    talk = Talk(spec, turns, person)
    return report_of(talk, Findings(talk), {"finished": "no"})


def _converse(talk: Talk, found: Findings) -> Step:
    """The next step of the spec, behind the answers to whatever the business has asked."""
    if insists_on_an_answer(talk):
        return Leave(talk.say("caller.remark.find_out"))
    if correction := correct(talk):
        return correction
    step = line_held_up(talk) or next_question(talk, found) or close(talk, found)
    if isinstance(step, Leave) and not (step.agreed or step.stuck):
        return step
    step = line_that_answers(talk, found) or step
    upcoming = step.text if isinstance(step, Say) else step
    response = respond(talk, upcoming if isinstance(upcoming, str) else "")
    if response.unknown:
        step = _admit(talk, response.unknown, step)
    remarks = " ".join([*response.remarks, *_news(talk, found)])
    match step:
        case str(line):
            return f"{remarks} {line}".strip()
        case Say(line):
            return replace(step, text=f"{remarks} {line}".strip())
        case Leave(agreed=True) if remarks:
            # They may be writing it down, and have more to ask.
            return replace(step, why=remarks) if talk.said(remarks) else remarks
    return step


def _news(talk: Talk, found: Findings) -> list[str]:
    """What the business has to be told once, whatever comes next."""
    lines, reply = talk.spec.lines, talk.last.reply
    # An item that is too dear is still on their pad.
    dropped = reply and any(e.too_dear and e.settled_at == reply.index for e in found.order)
    news = [talk.say("caller.remark.left_out")] if dropped else []
    news += [talk.say("caller.remark.pass_on")] if reply and reply is cash_only(talk) else []
    return news + ([lines.unasked] if lines.unasked and not talk.said(lines.unasked) else [])


def _admit(talk: Talk, query: Query, step: Step) -> Step:
    """Only the person knows the answer. Nothing is agreed while the business needs it."""
    upcoming = step if isinstance(step, str) else ""
    request = request_again(talk, query, upcoming)
    if request and upcoming and is_about_the_request(talk, query):
        return f"{request} {upcoming}"
    if question := talk.question("open", query.said):
        return question
    if may_be_the_answer(talk, query, upcoming):
        return step
    admission = admission_of(talk, query, request)
    is_done = isinstance(step, Leave) and step.agreed
    if len(talk.said(admission)) >= _MOST_ADMISSIONS:
        return Leave(talk.say("caller.remark.find_out"), agreed=is_done)
    if talk.spec.lines.commit and not talk.has_committed:
        later, usual = talk.ways_on
        return f"{admission} {usual if is_about_a_variant(talk, query) else later}"
    if isinstance(step, Leave) and not is_done:
        return replace(step, why=admission)
    return f"{admission} {step}" if isinstance(step, str) else admission


def _or_the_person(talk: Talk, step: Step | Listen | PressKey) -> Step | Listen | PressKey:
    if [each.text for each in talk.rounds[-_MOST_IN_A_ROW:]] == [step] * _MOST_IN_A_ROW:
        step = STUCK
    if isinstance(step, Leave) and step.stuck:
        question = talk.question("stuck", talk.last.reply) if talk.last.reply else None
        return question or replace(step, why=talk.say("caller.remark.stuck"))
    return step


def _wait_for_the_person(talk: Talk, question: LiveQuestion) -> str | AskPerson | Leave:
    one_moment, still_asking = talk.waiting
    since = talk.last.reply.index if talk.last.reply else talk.last.index
    waits = sum(turn.text in talk.waiting for turn in talk.turns[since:])
    if not waits:
        return one_moment
    if waits > _LONGEST_WAIT:
        return Leave(talk.say("caller.remark.find_out"))
    return AskPerson(question) if talk.turns[-1].text.strip() else still_asking


def _leave(talk: Talk, found: Findings, leave: Leave) -> Say | EndCall:
    """A booking stays as it is only once the business has agreed to that, so wait for its word."""
    end = _end(talk, found, leave)
    is_final = leave.agreed or leave.claims or talk.has_committed
    return Say(end.last_words) if was_offered_a_move(talk.dialogue) and not is_final else end


def _end(talk: Talk, found: Findings, leave: Leave) -> EndCall:
    lines, claims = talk.spec.lines, dict(leave.claims)
    if leave.agreed:
        words, claims["committed"] = [leave.why, lines.agreed], "yes"
    elif talk.has_committed:
        words = [leave.why, talk.say("caller.say.withdraw"), lines.not_agreed]
    elif "do_not_call" in claims:
        words = [lines.sorry]
    elif "answered_by" in claims or not talk.said(lines.opening):
        words = []  # Nothing is left on a machine.
    else:
        words = [leave.why, lines.not_agreed]
    last_words = " ".join(filter(None, words))
    return EndCall(last_words, report_of(talk, found, claims, last_words))

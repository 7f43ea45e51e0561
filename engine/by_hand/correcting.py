"""Recording a call out of turn, or replacing what was recorded, and all that rested on it.

Nothing here asks for a business to be rung again that has answered. A cascade goes on only to
those whom it has not rung, and only while nothing stands.
"""

from dataclasses import replace
from datetime import datetime

from muster.engine.by_hand.ending_turns import go_on, store_report, store_skip, unless_agreed_twice
from muster.engine.by_hand.turn import YourCall, is_begun
from muster.engine.ledger import UNSENT, Transaction
from muster.engine.providers import provider_for
from muster.engine.runs import OPEN, Call, CallState, Resolution, Run, RunState, Story, Upcoming
from muster.engine.scripts import Purpose, Report
from muster.engine.settings import Settings
from muster.engine.verdicts import Judgement, Verdict
from muster.engine.worker import advance, agreement_elsewhere, halt_for_question
from muster.locales import BadInput, message


def correct(
    tx: Transaction, turn: YourCall, report: Report | None, settings: Settings, now: datetime
) -> None:
    """Without a report, the person has not rung after all."""
    run, call = turn.run, turn.call
    story = tx.history.story(run.id)
    _refuse_if_overtaken(tx, story, turn)
    if run.your_call and run.your_call.position == call.position:
        tx.calls.withdraw(run.your_call.id)
    judgement = _replace(tx, run, call, report, settings, now)
    _uncancel(tx, run, call, judgement, now)
    stands = _stands(tx.history.story(run.id), call)
    if _gist(judgement) != _gist(call.judgement):
        _drop_further_calls(tx, story, turn, stands, now)
    stands_anew = stands and not _stands(story, call)
    for other in (tx.runs.get(each.id) for each in story.runs if each.id != run.id):
        overtaken = stands_anew and other.state in OPEN and agreement_elsewhere(tx, other)
        _recheck_other(tx, other, bool(overtaken), settings, now)
    _recheck(tx, story, turn, settings, now)


def _stands(story: Story, call: Call) -> bool:
    """At its business, by whichever call: the corrected one may be a quote or a cancellation."""
    return any(each.id == call.candidate.business.id for each in story.what_stands)


def _refuse_if_overtaken(tx: Transaction, story: Story, turn: YourCall) -> None:
    call = turn.call
    if turn.is_superseded:
        raise BadInput(message("hand.superseded", name=call.name))
    for run in story.open_runs:
        if run.your_call and turn.is_to(run.your_call.candidate) and is_begun(tx, run):
            raise BadInput(message("hand.finish_first", name=call.name))


def _replace(
    tx: Transaction, run: Run, call: Call, report: Report | None, settings: Settings, now: datetime
) -> Judgement | None:
    before, phone = call.judgement, call.candidate.phone or ""
    if not call.id:
        provider = provider_for(settings.provider, live=True, by_hand=True).name
        upcoming = Upcoming(call.candidate, call.position, call.attempt)
        call = replace(call, id=tx.calls.offer(run, upcoming, provider, now))
        tx.runs.note_call(run, run.deadline)
    # The new verdict says whether there is to be another attempt, or any call at all.
    tx.queue.remove(run.id, call.position)
    asked_to_be_spared = {each.phone for each in tx.do_not_call.all() if each.asked}
    if before and before.do_not_call and phone in asked_to_be_spared:
        tx.do_not_call.remove(phone)
    if report is None:
        store_skip(tx, run, call, now)
        return None
    judgement = store_report(tx, run, call, report, now)
    if judgement.may_have_agreed and call.resolution and _still_holds(call, judgement):
        tx.calls.resolve(run.id, call.position, call.resolution)
    return judgement


def _still_holds(call: Call, judgement: Judgement) -> bool:
    """What was cancelled stays so. What was kept is asked about again if it now differs."""
    undone = call.verdict is Verdict.FIT and not call.stands
    if call.resolution is Resolution.CANCELLED or undone:
        return True
    return call.stands and _gist(judgement) == _gist(call.judgement)


def _gist(judgement: Judgement | None) -> object:
    """What a further call could rest on."""
    if judgement is None:
        return None
    answer = {name: text for name, text in judgement.answer.items() if name != "notes"}
    said = (answer, judgement.slots, judgement.call_back_at, judgement.open_questions)
    return judgement.verdict, None if judgement.verdict is Verdict.NOT_REACHED else said


def _drop_further_calls(
    tx: Transaction, story: Story, turn: YourCall, stands: bool, now: datetime
) -> None:
    """Those to the same business. A cancellation is still wanted while something stands there."""
    runs = {each.id for each in story.runs}
    for plan in tx.plans.unused():
        if plan.origin in runs and any(map(turn.is_to, plan.candidates)):
            tx.plans.withdraw(plan.token)
    for run in story.open_runs:
        is_wanted = stands and run.plan.assignment.purpose is Purpose.CANCEL
        if not (run.id == turn.run.id or run.in_doubt or is_wanted):
            _drop_call(tx, run, turn, now)


def _drop_call(tx: Transaction, run: Run, turn: YourCall, now: datetime) -> None:
    why = message("hand.dropped")
    for call in run.calls:
        if call.state in (CallState.OFFERED, *UNSENT) and turn.is_to(call.candidate):
            tx.calls.withdraw(call.id)
    for each in (e for e in tx.queue.upcoming(run.id, run.plan) if turn.is_to(e.candidate)):
        if len(run.plan.candidates) == 1:
            tx.runs.end(run.id, RunState.STOPPED, why, now)
        elif each.attempt > 1:
            tx.queue.remove(run.id, each.position)
        else:
            tx.calls.skip(run, each, Judgement(Verdict.SKIPPED, "corrected", why), now)


def _uncancel(
    tx: Transaction, run: Run, call: Call, judgement: Judgement | None, now: datetime
) -> None:
    """What this call has not cancelled after all stands again, perhaps beside its replacement."""
    had_cancelled = run.plan.assignment.purpose is Purpose.CANCEL and call.verdict is Verdict.FIT
    if not (had_cancelled and run.plan.origin) or (judgement and judgement.verdict is Verdict.FIT):
        return
    origin = tx.runs.get(run.plan.origin)
    order = origin.call_to(call.candidate.business.id)
    if order and order.judgement and order.resolution is Resolution.CANCELLED:
        tx.calls.uncancel(order.id, now)
        rejudged = unless_agreed_twice(tx, origin, order, order.judgement)
        tx.calls.rejudge(origin.id, order.position, rejudged)


def _recheck_other(
    tx: Transaction, run: Run, overtaken: bool, settings: Settings, now: datetime
) -> None:
    """Another run of the story, which must not go on to order what now stands."""
    if _keeps_turn(tx, run, unwanted=overtaken):
        return
    # An agent's call under way meets the new agreement at its own gates.
    if overtaken and not (run.in_doubt or run.has_enough or run.under_way):
        tx.runs.end(run.id, RunState.STOPPED, message("run.settled_elsewhere"), now)
    elif run.halt and (run.halt.cause == "your_call" or run.has_enough):
        go_on(tx, run, settings, now)
    else:
        advance(tx, run.id, settings, now)


def _recheck(
    tx: Transaction, story: Story, turn: YourCall, settings: Settings, now: datetime
) -> None:
    run = tx.runs.get(turn.run.id)
    if _keeps_turn(tx, run, unwanted=False):
        return
    last = run.calls[-1] if run.calls and run.calls[-1].position == turn.call.position else None
    asked = halt_for_question(run, last, last.judgement) if last and last.judgement else None
    if run.state not in OPEN:
        _resume_if_wanted(tx, story, turn.run, run)
    # Any other halt has its own cause, and only the person's decision may get past it.
    elif run.halt and (
        run.halt.cause in ("your_call", "may_stand")
        or run.has_enough
        or (run.halted_at_question and last)
    ):
        go_on(tx, run, settings, now, asked)
        return
    advance(tx, run.id, settings, now)


def _keeps_turn(tx: Transaction, run: Run, *, unwanted: bool) -> bool:
    """A turn that is no longer wanted is withdrawn, unless the person may have rung already."""
    if run.your_call and (unwanted or run.has_enough or run.in_doubt) and not is_begun(tx, run):
        tx.calls.withdraw(run.your_call.id)
        return False
    return run.your_call is not None


def _resume_if_wanted(tx: Transaction, story: Story, before: Run, run: Run) -> None:
    """A run that had found what it wanted, and now has not, has the others still to ring.

    It keeps its deadline, so that it asks first if much time has passed. After a follow-up, the
    rest are left to "ring the rest", which knows of that.
    """
    tx.queue.clear(run.id)
    is_last_word = run.id == story.runs[-1].id and not (run.stop_requested or run.plan.not_before)
    if is_last_word and before.has_enough and not run.has_enough:
        for position in run.positions_left:
            tx.queue.put(run.id, position, 1)
        tx.runs.reopen(run.id, deadline=run.deadline)

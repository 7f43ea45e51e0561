"""Storing how a turn went, and moving on from the open one."""

from dataclasses import replace
from datetime import datetime

from muster.engine.by_hand.turn import YourCall
from muster.engine.ledger import UNSENT, Transaction
from muster.engine.runs import Call, Halt, Run
from muster.engine.scripts import Report
from muster.engine.settings import Settings
from muster.engine.verdicts import Judgement, Verdict
from muster.engine.worker import (
    PATIENCE,
    advance,
    agreement_elsewhere,
    conclude,
    halt_for_question,
    halt_unless_over,
    judged,
    orders_once,
)
from muster.locales import message


def store_report(tx: Transaction, run: Run, call: Call, report: Report, now: datetime) -> Judgement:
    """Judge a call as of the time at which it was made, which is its `started_at`."""
    at, before = call.started_at, call.judgement
    judgement, report = judged(run, call, report, at)
    # Of two agreements, the one that was entered later is put to the person, and only that one.
    was_first = call.stands and before is not None and before.reason != "agreed_twice"
    if judgement.may_have_agreed and not was_first:
        judgement = unless_agreed_twice(tx, run, call, judgement)
    # However long ago it was agreed, other runs count from when Muster first heard of it.
    known_since = tx.limits.counts_from(call.id) if call.stands else now
    tx.calls.redate(run, call, at)
    conclude(tx, run, call, judgement, report, at)
    if judgement.may_have_agreed and known_since:
        tx.limits.touch(call.id, max(at, known_since))
    return judgement


def store_skip(tx: Transaction, run: Run, call: Call, now: datetime) -> None:
    if call.attempt > 1:
        # The earlier attempt stays what is known of this business.
        tx.calls.withdraw(call.id)
        tx.queue.remove(run.id, call.position)
    else:
        skipped = Judgement(Verdict.SKIPPED, "passed_over", message("run.passed_over"))
        tx.calls.conclude(call.id, skipped, None, now)


def end_turn(
    tx: Transaction, turn: YourCall, report: Report | None, settings: Settings, now: datetime
) -> None:
    """Record the open turn and open the next. Without a report, the person has not rung."""
    run, call, halt = turn.run, turn.call, None
    if report:
        halt = halt_for_question(run, call, store_report(tx, run, call, report, now))
    elif turn.comes_again:
        tx.calls.withdraw(call.id)
    else:
        store_skip(tx, run, call, now)
    go_on(tx, run, settings, now, halt)


def stop_before_dialling(
    tx: Transaction, turn: YourCall, settings: Settings, now: datetime
) -> None:
    """Stop with the person's word that they have not rung. A plain stop cannot assume that."""
    tx.calls.withdraw(turn.call.id)
    tx.runs.request_stop(turn.run.id)
    advance(tx, turn.run.id, settings, now)


def go_on(
    tx: Transaction, run: Run, settings: Settings, now: datetime, halt: Halt | None = None
) -> None:
    # However long the turn was open, the person is here now.
    tx.runs.reopen(run.id, deadline=now + PATIENCE)
    if halt:
        halt_unless_over(tx, run.id, halt, settings, now)
    advance(tx, run.id, settings, now)


def unless_agreed_twice(tx: Transaction, run: Run, call: Call, judgement: Judgement) -> Judgement:
    story = tx.history.story(run.id)
    other = agreement_elsewhere(tx, run, but=(call, *story.open_turns))
    ordering = (each for each in story.runs if orders_once(run) and orders_once(each))
    # An agent's call that has left can no longer be kept from ordering.
    sent = [c.started_at for each in ordering for c in each.under_way if c.state not in UNSENT]
    if not (other or sent):
        return judgement
    why = message("hand.agreed_twice", at=run.local(other.at if other else sent[0]))
    return replace(judgement, verdict=Verdict.MAY_STAND, reason="agreed_twice", explanation=why)

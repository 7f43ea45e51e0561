"""Sending a recorded call. `dial` is the one function that can make a phone ring."""

from datetime import datetime, timedelta
from typing import cast

from muster.engine.ledger import CLOCK_SKEW, Transaction
from muster.engine.providers import (
    Accepted,
    Deferred,
    HoldsTheLine,
    Refused,
    Snapshot,
    Uncertain,
    Unreadable,
    closed_gates,
)
from muster.engine.runs import CallState, Halt, Mode
from muster.engine.worker import replies
from muster.engine.worker.dropped import conclude_dropped
from muster.engine.worker.gates import provider_of
from muster.engine.worker.moves import wants_no_more_calls
from muster.engine.worker.step import CallStep
from muster.engine.worker.turns import why_barred
from muster.locales import Message, message

LONGEST_REPLAY = timedelta(minutes=10)
"""A replay can itself be what dials, so it must not come long after the person's word."""
MOST_REPLAYS = 20
"""With the default pauses, these fill that time."""
MOST_LAST_SEARCHES = 5
"""Half a minute by default. A new call may take a moment to show in a search."""
LONGEST_DEPARTURE = timedelta(minutes=2)
"""From the commit to the request leaving. Any longer, and this process has been asleep."""


def dial(step: CallStep) -> None:
    lease = step.lease
    in_doubt = lease.state is CallState.UNCERTAIN
    if in_doubt and step.abilities.holds_line:
        conclude_dropped(step)
        return
    if (departure := _prepare(step, in_doubt)) is None:
        return
    reply = step.provider.create(lease.key, lease.request or {}, departure.is_cleared)
    with step.ledger.writing() as tx:
        if tx.leases.holds(lease):
            _take_reply(step, tx, reply, held_back=departure.held_back)
        elif not step.abilities.holds_line:  # A held line is dropped once nobody follows it.
            replies.hand_in_late(step, tx, reply)


def _take_reply(
    step: CallStep,
    tx: Transaction,
    reply: Accepted | Refused | Deferred | Uncertain,
    *,
    held_back: bool,
) -> None:
    in_doubt = step.lease.state is CallState.UNCERTAIN
    match reply:
        case Deferred() if held_back:
            replies.start_over(step, tx)
        case Accepted():
            replies.accept(step, tx, reply.snapshot)
        case Refused() if in_doubt:
            # It refuses this request. That says nothing about the one before.
            replies.refused_in_doubt(step, tx, reply)
        case Refused():
            replies.give_way(step, tx, reply)
        case Deferred() if not in_doubt:
            replies.defer(step, tx, reply)
        case Uncertain(replay=False):
            step.give_up(tx, message("run.doubt.conflict"))
        case Uncertain(in_progress=True):
            step.release(tx, step.later(0, reply.retry_after))
        case _:
            tries = step.lease.tries if in_doubt else 0
            due_at, trouble = step.later(tries, reply.retry_after), step.trouble(reply.cause)
            step.release(tx, due_at, trouble=trouble, tries=tries + 1, failures=0)


class _Departure:
    """Checks lease, gates and clock once more, as the request leaves.

    The process may have been suspended since its commit, for long enough that another worker gave
    the call up, or that the business has closed.
    """

    def __init__(self, step: CallStep, in_doubt: bool, began: datetime) -> None:
        self._step, self._in_doubt, self._began = step, in_doubt, began
        self.held_back = False

    def is_cleared(self) -> bool:
        step = self._step
        with step.ledger.reading() as tx:
            barred = _why_not_replay if self._in_doubt else _is_unwanted
            cleared = tx.leases.holds(step.lease) and not (barred(step, tx) or _switched_off(step))
        self.held_back |= not cleared or abs(step.clock() - self._began) > LONGEST_DEPARTURE
        return not self.held_back


def _prepare(step: CallStep, in_doubt: bool) -> _Departure | None:
    """Commit to sending. None if nothing is to be sent, and the step is over."""
    if _search_settles(step, in_doubt) or not _line_is_ready(step):
        return None
    with step.writing() as tx:
        departure = _Departure(step, in_doubt, step.clock())
        goes = _may_replay(step, tx) if in_doubt else _may_send(step, tx)
    return departure if goes else None


def _search_settles(step: CallStep, in_doubt: bool) -> bool:
    """Look for a call that was made under this key already, which can ring nobody."""
    # After a restored backup, even a first request may repeat one that its key no longer covers.
    aged = step.clock() - step.run.plan.created_at >= step.abilities.replay_window
    if not (step.abilities.can_search and (in_doubt or aged)):
        return False
    found = step.provider.search(step.lease.key)
    if isinstance(found, Snapshot):
        with step.writing() as tx:
            replies.accept(step, tx, found)
        return True
    if isinstance(found, Unreadable) and not in_doubt:
        with step.writing() as tx:
            replies.defer(step, tx, Deferred(line_busy=False, cause=found.cause))
        return True
    return False


def _line_is_ready(step: CallStep) -> bool:
    """Before the commit to sending, so that a crash while models load leaves no doubt."""
    if not step.abilities.holds_line or _is_replaced(step) or _switched_off(step):
        return True
    spec = step.run.plan.spec(step.call.candidate, step.call.started_at)
    if (obstacle := cast(HoldsTheLine, step.provider).prepare(step.lease.key, spec)) is None:
        return True
    with step.writing() as tx:
        match obstacle:
            case Refused():
                replies.give_way(step, tx, obstacle)
            case Deferred():
                replies.defer(step, tx, obstacle)
            case _:
                step.withdraw_for(tx, Halt("speech", obstacle))
    return False


def _is_replaced(step: CallStep) -> bool:
    return provider_of(step.run.plan, step.settings()).name != step.call.provider


def _may_send(step: CallStep, tx: Transaction) -> bool:
    now, settings, run = step.clock(), step.settings(), step.run
    # This call is among those counted. The ceiling may have been lowered since it was recorded.
    too_many = run.plan.mode is Mode.AGENT and tx.limits.last_day(now) > settings.max_calls_per_day
    replaced, restored = _is_replaced(step), tx.restores.holds(run)
    if too_many or replaced or restored or _switched_off(step) or _is_unwanted(step, tx):
        # The run meets the same obstacle at this business's turn, and deals with it there.
        tx.calls.withdraw(step.call.id)
        step.advance(tx)
        return False
    tx.leases.begin_sending(step.lease, step.provider.account(step.lease.key), now)
    tx.restores.count_call(run)
    return True


def _is_unwanted(step: CallStep, tx: Transaction) -> bool:
    run, now = tx.runs.status(step.run.id), step.clock()
    return wants_no_more_calls(run, now) or why_barred(tx, run, step.call, now) is not None


def _switched_off(step: CallStep) -> bool:
    return bool(closed_gates(step.provider.info, step.settings()))


def _may_replay(step: CallStep, tx: Transaction) -> bool:
    why, searches, trouble = _why_not_replay(step, tx), step.lease.failures + 1, step.call.trouble
    if why is None and tx.restores.holds(step.run):
        why = message("run.doubt.restored")
    if why is None and not _switched_off(step):
        return True
    if why is None:
        step.release(tx, step.later(), trouble=trouble)  # Another process may be allowed to.
    elif step.abilities.can_search and searches < MOST_LAST_SEARCHES:
        step.release(tx, step.later(step.lease.failures), trouble=trouble, failures=searches)
    else:
        step.give_up(
            tx, message("run.doubt.because", what=why, why=trouble.why) if trouble else why
        )
    return False


def _why_not_replay(step: CallStep, tx: Transaction) -> Message | None:
    now, lease = step.clock(), step.lease
    run = tx.runs.status(lease.run_id)
    if run.stop_requested:
        return message("run.doubt.stopped")
    window = min(LONGEST_REPLAY, step.abilities.replay_window)
    # On a clock that was set back, nobody can tell how old the key is.
    in_time = lease.sent_at and window and -CLOCK_SKEW <= now - lease.sent_at <= window
    used_up = lease.request is None or lease.tries >= MOST_REPLAYS
    if not in_time or used_up or run.plan.assignment.too_late(now):
        return message("run.doubt.too_late")
    if lease.account != step.provider.account(lease.key):
        return message("run.doubt.other_account")
    why = why_barred(tx, run, step.call, now)
    return message("run.doubt.barred", why=why) if why else None

"""Which turn an entry from the terminal or a program is for. It has no page to name one."""

from datetime import datetime

from muster.engine.by_hand.turn import TurnId, YourCall, read_turn
from muster.engine.ledger import Transaction
from muster.engine.runs import Run
from muster.engine.worker import MISSED
from muster.locales import BadInput, message


def next_turn(tx: Transaction, run: Run, business_id: str | None, now: datetime) -> YourCall:
    """That business's, or else that of the one business which the person can mean."""
    position = _only_one_offered(tx, run) if business_id is None else _position(run, business_id)
    if turn := read_turn(tx, run, TurnId.next_for(run, position), now):
        return turn
    raise BadInput(message("hand.noted_already", id=run.plan.candidates[position].business.id))


def last_entry(tx: Transaction, run: Run, business_id: str, now: datetime) -> YourCall:
    """From whichever run of the story that has this run's purpose."""
    business = run.plan.candidates[_position(run, business_id)].business
    outcome = tx.history.story(run.id).outcome(business.id)
    for each in reversed(outcome.attempts if outcome else ()):
        alike = each.run.plan.by_hand and each.purpose is run.plan.assignment.purpose
        turn = read_turn(tx, each.run, TurnId.of(each.call), now) if alike else None
        if turn and each.call.made_or_passed_over:
            return turn
    raise BadInput(message("hand.nothing_to_correct", name=business.name))


def _position(run: Run, business_id: str) -> int:
    ids = [each.business.id for each in run.plan.candidates]
    if not run.plan.by_hand:
        raise BadInput(message("hand.not_by_hand"))
    if business_id not in ids:
        raise BadInput(message("plan.unknown_pick", id=business_id[:80]))
    return ids.index(business_id)


def _only_one_offered(tx: Transaction, run: Run) -> int:
    """The person may still be looking at a business whose turn has passed."""
    open_ = [run.your_call.position] if run.your_call else []
    offered = list(dict.fromkeys([*(tx.notes.get(MISSED, run.id) or ()), *open_]))
    if len(offered) == 1:
        return offered[0]
    whom = (run.plan.candidates[each].business for each in offered)
    options = [f"--for {each.id} ({each.name})" for each in whom]
    raise BadInput(message("cli.for_whom", options=options) if options else message("cli.no_turn"))

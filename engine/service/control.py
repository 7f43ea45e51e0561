"""Starting, stopping and answering a run. None of these reaches the network."""

from collections.abc import Callable
from datetime import datetime

from muster.engine.ledger import Ledger, Transaction
from muster.engine.ledger.runs import Filter
from muster.engine.model.assignment import Purpose
from muster.engine.model.errors import GateClosed
from muster.engine.model.plan import TOKEN_LIFE
from muster.engine.model.run import UNFINISHED, Choice, Resolution, Run, RunState
from muster.engine.settings import Settings
from muster.engine.worker.advance import PATIENCE, advance
from muster.engine.worker.gates import closed_gates
from muster.locales import BadInput, message


class Control:
    def __init__(self, ledger: Ledger, settings: Settings, clock: Callable[[], datetime]) -> None:
        self._ledger = ledger
        self._settings = settings
        self._clock = clock

    def start(self, token: str) -> Run:
        with self._ledger.writing() as tx:
            if started := tx.runs.started_by(token):
                return tx.runs.get(started)
            plan, now = tx.plans.get(token), self._clock()
            if now - plan.created_at >= TOKEN_LIFE:
                raise GateClosed(message("gate.token_unknown"))
            if plan.live and (closed := closed_gates(self._settings)):
                raise GateClosed.in_fields(closed)
            run_id = tx.runs.add(plan, now, deadline=plan.expires_at or now + PATIENCE)
            return self._advanced(tx, run_id, now)

    def stop(self, run_id: str) -> Run:
        with self._ledger.writing() as tx:
            run, now = tx.runs.get(run_id), self._clock()
            if run.state in (RunState.DONE, RunState.STOPPED):
                return run
            if doubtful := run.in_doubt:
                tx.calls.resolve(run_id, doubtful.position, Resolution.LEFT)
            tx.runs.request_stop(run_id)
            tx.calls.poll_now(run_id, now)
            return self._advanced(tx, run_id, now)

    def decide(self, run_id: str, choice: Choice, halt_id: str | None) -> Run:
        with self._ledger.writing() as tx:
            run, now = tx.runs.get(run_id), self._clock()
            if halt_id is not None and (run.halt is None or run.halt.id != halt_id):
                return run
            if run.halt is None or choice not in run.choices:
                raise BadInput(message("run.no_such_choice"))
            if run.in_doubt and _being_cancelled(tx, run_id):
                raise BadInput(message("run.being_cancelled"))
            if (doubtful := run.in_doubt) and choice is Choice.LOOK_AGAIN:
                tx.calls.reopen(run_id, doubtful.position, now)
            elif doubtful:
                resolution = Resolution.KEPT if choice is Choice.KEEP else Resolution.CHECKED
                tx.calls.resolve(run_id, doubtful.position, resolution)
            tx.runs.reopen(run_id, deadline=now + PATIENCE)
            return self._advanced(tx, run_id, now)

    def _advanced(self, tx: Transaction, run_id: str, now: datetime) -> Run:
        advance(tx, run_id, self._settings, now)
        return tx.runs.get(run_id)


def _being_cancelled(tx: Transaction, run_id: str) -> bool:
    """Keeping it now would end the run with an order that is about to be taken back."""
    follow_ups = tx.runs.ids(Filter(origin=run_id, states=UNFINISHED), None, 100)
    return any(tx.runs.get(id).plan.assignment.purpose is Purpose.CANCEL for id in follow_ups)

"""Calls that the person makes: whose turn it is, checking the answers, and recording them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from muster.engine.by_hand.correcting import correct
from muster.engine.by_hand.ending_turns import end_turn, stop_before_dialling
from muster.engine.by_hand.entered import EnteredCheck, check_entered
from muster.engine.by_hand.entered_report import checked_report, known_answers, not_reached_report
from muster.engine.by_hand.meant_turn import last_entry, next_turn
from muster.engine.by_hand.quick_form import QuickForm, quick_form
from muster.engine.by_hand.time_of_call import time_of_call
from muster.engine.by_hand.turn import Seen, TurnId, YourCall, keep_typed, read_turn
from muster.engine.ledger import Ledger, Transaction
from muster.engine.runs import Run
from muster.engine.scripts import Report
from muster.engine.settings import CurrentSettings
from muster.engine.worker import MISSED, PATIENCE, judged
from muster.locales import BadInput, message


class ByHand:
    """An entry is for the turn that was `seen`, or else for the open one.

    `when` is the local time at which the call was made, if that was not just now.
    """

    def __init__(
        self, ledger: Ledger, settings: CurrentSettings, clock: Callable[[], datetime]
    ) -> None:
        self._ledger = ledger
        self._settings = settings
        self._clock = clock

    def turn(self, run_id: str, id: TurnId | None = None) -> YourCall | None:
        with self._ledger.reading() as tx:
            return read_turn(tx, tx.runs.get(run_id), id, self._clock())

    def turn_of(self, run_id: str, business_id: str | None, *, noted: bool = False) -> YourCall:
        """The turn that an entry is meant for or, if `noted`, the one that it is to replace."""
        with self._ledger.reading() as tx:
            run, now = tx.runs.get(run_id), self._clock()
            if noted:
                return last_entry(tx, run, business_id or "", now)
            return next_turn(tx, run, business_id, now)

    def sheet(self, run: Run) -> QuickForm:
        """What to say and note on any of the run's calls, for printing."""
        return quick_form(run.plan.spec())

    def check(self, turn: YourCall, answers: Mapping[str, str]) -> EnteredCheck:
        return check_entered(turn.form.spec, known_answers(turn.form.spec, answers))

    def note(self, turn: YourCall, answers: Mapping[str, str], *, dialled: bool = False) -> None:
        """Keep what has been typed so far, and that the call has been begun."""
        typed = known_answers(turn.form.spec, answers)
        with self._ledger.writing() as tx:
            now = self._clock()
            current = read_turn(tx, run := tx.runs.get(turn.run.id), turn.id, now)
            if current is None or current.is_noted or not (typed or dialled or current.typed):
                return
            keep_typed(tx, run, turn.id, typed)
            if current.is_open and run.plan.waits_for_hours:
                # It may have ordered, which only the person can rule out.
                until = None if run.plan.assignment.can_commit else now + PATIENCE
                tx.runs.look_again(run.id, until, now)

    def mark_shown(self, run: Run) -> None:
        """The person is shown whose turn it is, so an entry that names nobody is for that one."""
        if run.your_call and run.plan.waits_for_hours:
            with self._ledger.writing() as tx:
                if tx.runs.status(run.id).your_call == run.your_call:
                    tx.notes.put(MISSED, run.id, None)

    def answer(
        self, run_id: str, answers: Mapping[str, str], seen: Seen | None = None, when: str = ""
    ) -> Run:
        def report(turn: YourCall) -> Report:
            spec = turn.run.plan.spec(turn.call.candidate, turn.call.started_at)
            return checked_report(spec, answers, turn.call)

        return self._enter(run_id, seen, when, report)

    def not_reached(self, run_id: str, how: str, seen: Seen | None = None, when: str = "") -> Run:
        return self._enter(run_id, seen, when, lambda _: not_reached_report(how))

    def skip(self, run_id: str, seen: Seen | None = None) -> Run:
        """The person has not dialled this business, and goes on to the next."""
        return self._enter(run_id, seen, "", lambda _: None)

    def stop(self, run_id: str, seen: Seen | None = None) -> Run:
        """End the run without having dialled this business, so that nothing can stand there."""
        with self._writing(run_id, seen) as (tx, turn):
            if turn.is_open:
                stop_before_dialling(tx, turn, self._settings(), self._clock())
                keep_typed(tx, turn.run, turn.id, None)
            return tx.runs.get(run_id)

    def _enter(
        self,
        run_id: str,
        seen: Seen | None,
        when: str,
        report_of: Callable[[YourCall], Report | None],
    ) -> Run:
        with self._writing(run_id, seen) as (tx, turn):
            run, now = turn.run, self._clock()
            call = replace(turn.call, started_at=time_of_call(tx, turn, when, now))
            dated = replace(turn, call=call)
            report = report_of(dated)
            if seen and turn.is_noted and seen.version != turn.version:
                # The same form sent twice is no news. Anything else needs a second look.
                if report and judged(run, call, report, now)[1] == turn.call.report:
                    return run
                raise BadInput(message("hand.noted_meanwhile", name=turn.call.name))
            if turn.is_open:
                end_turn(tx, dated, report, self._settings(), now)
            elif report or turn.is_noted:
                correct(tx, dated, report, self._settings(), now)
            keep_typed(tx, run, turn.id, None)
            tx.notes.put(MISSED, run_id, None)
            return tx.runs.get(run_id)

    @contextmanager
    def _writing(self, run_id: str, seen: Seen | None) -> Iterator[tuple[Transaction, YourCall]]:
        with self._ledger.writing() as tx:
            turn = read_turn(tx, tx.runs.get(run_id), seen.id if seen else None, self._clock())
            if turn is None:
                raise BadInput(message("hand.no_turn"))
            yield tx, turn

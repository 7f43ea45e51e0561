"""Calls that the person makes: whose turn it is, checking the answers, and recording them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime

from muster.discovery import one_line
from muster.engine.by_hand.ending_turns import (
    record_answer,
    skip_turn,
    stop_before_dialling,
    turn_barred,
)
from muster.engine.by_hand.entered import EnteredCheck, check_entered
from muster.engine.by_hand.quick_form import QuickForm, quick_form
from muster.engine.ledger import UNFINISHED_LIFE, Ledger, NoteKind, Transaction
from muster.engine.runs import Call, Run
from muster.engine.scripts import CallSpec, Ending, Report
from muster.engine.settings import CurrentSettings
from muster.locales import BadInput, Message, message

MOST_ANSWER_CHARACTERS = 400


NOT_REACHED = ("no_answer", "busy", "voicemail")


@dataclass(frozen=True, slots=True)
class YourCall:
    run: Run
    call: Call
    halt_id: str
    """Sent back with the answers, so that a second tap cannot answer for the next business."""
    form: QuickForm
    typed: Mapping[str, str]
    """What has been noted so far."""
    barred: Message | None
    """Why the business must not be dialled any more. A call already made can still be noted."""


@dataclass(frozen=True)
class _Typed:
    halt_id: str
    answers: dict[str, str]


TYPED = NoteKind("typed", _Typed, UNFINISHED_LIFE)
"""By run. It is kept here because a phone may drop the page while its owner is on the call."""


class ByHand:
    """With a `halt_id`, nothing is recorded unless it is still that business's turn."""

    def __init__(
        self, ledger: Ledger, settings: CurrentSettings, clock: Callable[[], datetime]
    ) -> None:
        self._ledger = ledger
        self._settings = settings
        self._clock = clock

    def turn(self, run_id: str) -> YourCall | None:
        with self._ledger.reading() as tx:
            return self._turn(tx, tx.runs.get(run_id))

    def sheet(self, run: Run) -> QuickForm:
        """What to say and note on any of the run's calls, for printing."""
        return quick_form(run.plan.spec())

    def check(self, turn: YourCall, answers: Mapping[str, str]) -> EnteredCheck:
        return check_entered(turn.form.spec, _known(turn.form.spec, answers))

    def note(self, turn: YourCall, answers: Mapping[str, str]) -> None:
        """Keep what has been typed so far."""
        typed = _Typed(turn.halt_id, _known(turn.form.spec, answers))
        with self._ledger.writing() as tx:
            if (halt := tx.runs.get(turn.run.id).halt) and halt.id == turn.halt_id:
                tx.notes.put(TYPED, turn.run.id, typed)

    def answer(self, run_id: str, answers: Mapping[str, str], halt_id: str | None = None) -> Run:
        def record(tx: Transaction, turn: YourCall) -> None:
            self._record(tx, turn, _report(turn.form.spec, answers))

        return self._end_turn(run_id, halt_id, record)

    def not_reached(self, run_id: str, how: str, halt_id: str | None = None) -> Run:
        if how not in NOT_REACHED:
            raise BadInput(message("run.no_such_choice"))
        machine = {"answered_by": "voicemail", "finished": "no", "committed": "no"}
        report = entered_report(machine) if how == "voicemail" else entered_report({}, Ending(how))
        return self._end_turn(run_id, halt_id, lambda tx, turn: self._record(tx, turn, report))

    def skip(self, run_id: str, halt_id: str | None = None) -> Run:
        """Go on to the next business without having dialled this one."""
        return self._end_turn(
            run_id, halt_id, lambda tx, it: skip_turn(tx, it.run, self._settings(), self._clock())
        )

    def stop(self, run_id: str, halt_id: str | None = None) -> Run:
        """End the run without having dialled this business, so that nothing can stand there."""
        return self._end_turn(
            run_id,
            halt_id,
            lambda tx, it: stop_before_dialling(tx, it.run, self._settings(), self._clock()),
        )

    def _record(self, tx: Transaction, turn: YourCall, report: Report) -> None:
        record_answer(tx, turn.run, report, self._settings(), self._clock())

    def _end_turn(
        self, run_id: str, halt_id: str | None, end: Callable[[Transaction, YourCall], object]
    ) -> Run:
        with self._ledger.writing() as tx:
            run = tx.runs.get(run_id)
            turn = self._turn(tx, run)
            if halt_id is not None and (turn is None or turn.halt_id != halt_id):
                return run
            if turn is None:
                raise BadInput(message("hand.no_turn"))
            end(tx, turn)
            tx.notes.put(TYPED, run_id, None)
            return tx.runs.get(run_id)

    def _turn(self, tx: Transaction, run: Run) -> YourCall | None:
        if (call := run.your_call) is None or run.halt is None:
            return None
        typed, barred = tx.notes.get(TYPED, run.id), turn_barred(tx, run, self._clock())
        return YourCall(
            run,
            call,
            run.halt.id,
            quick_form(run.plan.spec(call.candidate, call.started_at)),
            typed.answers if typed and typed.halt_id == run.halt.id else {},
            barred,
        )


def _known(spec: CallSpec, answers: Mapping[str, str]) -> dict[str, str]:
    """The answers that were given. One for a field that this call lacks is a slip of the pen."""
    names = [field.name for field in spec.fields]
    given = {name: value.strip() for name, value in answers.items() if value.strip()}
    for name, value in given.items():
        if name not in names:
            raise BadInput.in_fields({name: message("hand.no_field", name=name[:80], known=names)})
        if len(value) > MOST_ANSWER_CHARACTERS:
            raise BadInput.in_fields({name: message("hand.too_long", most=MOST_ANSWER_CHARACTERS)})
    return {name: text for name, value in given.items() if (text := _storable(value))}


def _storable(text: str) -> str:
    """A terminal in another encoding sends characters that no database or JSON takes."""
    return "\n".join(one_line(line, MOST_ANSWER_CHARACTERS) for line in text.splitlines()).strip()


def entered_report(answers: Mapping[str, str], ending: Ending = Ending.CONNECTED) -> Report:
    """What the person entered, by result field. It has no transcript, and needs none."""
    if ending is not Ending.CONNECTED:
        return Report(ending)
    result = {"answered_by": "person", "finished": "yes", **answers}
    return Report(ending, result, connected=True, entered=frozenset(result))


def _report(spec: CallSpec, answers: Mapping[str, str]) -> Report:
    given = _known(spec, answers)
    check = check_entered(spec, given)
    if check.unreadable:
        raise BadInput.in_fields(check.unreadable)
    if spec.can_commit and "committed" not in given:
        # Where everything fits, the person has probably ordered, and a guess could order again.
        if not (check.failure or given.get("declined") == "yes" or _was_a_machine(given)):
            raise BadInput.in_fields({"committed": message("hand.say_if_agreed")})
        given["committed"] = "no"
    if check.used:
        given.setdefault("concession", check.used[-1])
    return entered_report(given)


def _was_a_machine(answers: Mapping[str, str]) -> bool:
    return answers.get("answered_by", "person") != "person"

"""One turn of the person's: a business, the form for it, and what has been noted so far."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from muster.discovery import Candidate
from muster.engine.by_hand.entered_report import as_entered
from muster.engine.by_hand.quick_form import QuickForm, quick_form
from muster.engine.ledger import UNFINISHED_LIFE, NoteKind, Transaction
from muster.engine.runs import Call, CallState, Run
from muster.engine.verdicts import Verdict
from muster.engine.worker import MISSED, is_missed, is_worth_another_try, why_barred
from muster.locales import Message, message


@dataclass(frozen=True, slots=True)
class TurnId:
    """A business and an attempt at it. Whatever the run does meanwhile, it means no other."""

    position: int
    attempt: int = 1

    @classmethod
    def of(cls, call: Call) -> "TurnId":
        return cls(call.position, call.attempt)

    @classmethod
    def next_for(cls, run: Run, position: int) -> "TurnId":
        over = (each for each in run.calls if each.position == position and _is_noted(each))
        return cls(position, max((each.attempt for each in over), default=0) + 1)

    def __str__(self) -> str:
        return f"{self.position + 1}-{self.attempt}"


@dataclass(frozen=True, slots=True)
class Seen:
    """The turn that an entry is for, and the `version` of it that the person saw."""

    id: TurnId
    version: str = ""


@dataclass(frozen=True, slots=True)
class YourCall:
    run: Run
    call: Call
    """Its `id` is 0 if the ledger does not have it: the turn has passed, or is still to come."""
    form: QuickForm
    typed: Mapping[str, str]
    """What has been recorded, or else what has been typed so far."""
    barred: Message | None
    """Why the business must not be dialled any more. A call already made can still be noted."""
    missed: tuple[int, ...]
    """The positions of others whose turn has passed since the person was last there."""
    comes_again: bool
    """Its hours have passed, so skipping it only puts it off until its next."""

    @property
    def id(self) -> TurnId:
        return TurnId.of(self.call)

    @property
    def seen(self) -> Seen:
        return Seen(self.id, self.version)

    @property
    def is_open(self) -> bool:
        """It is the one that the run is waiting for."""
        return self.call == self.run.your_call

    def is_to(self, candidate: Candidate) -> bool:
        return candidate.business.id == self.call.candidate.business.id

    @property
    def is_noted(self) -> bool:
        return _is_noted(self.call)

    @property
    def is_superseded(self) -> bool:
        """A later attempt says where things stand with this business."""
        return TurnId.next_for(self.run, self.call.position).attempt > self.call.attempt + 1

    @property
    def version(self) -> str:
        """Sent back with a form, so that nothing is replaced that the person has not seen."""
        if not (self.is_noted and self.call.judgement):
            return ""
        noted = (self.call.judgement.reason, self.typed, self.call.started_at.timestamp())
        return hashlib.sha256(json.dumps(noted, sort_keys=True).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class _Typed:
    halt_id: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    """Release 2 kept those of the turn at `halt_id` here."""
    by_turn: dict[str, dict[str, str]] = field(default_factory=dict)


TYPED = NoteKind("typed", _Typed, UNFINISHED_LIFE)
"""By run. It is kept here because a phone may drop the page while its owner is on the call."""


def read_turn(tx: Transaction, run: Run, id: TurnId | None, now: datetime) -> YourCall | None:
    """Without an `id`, the open one."""
    call = run.your_call if id is None else _call(run, id, now)
    if call is None:
        return None
    spec = run.plan.spec(call.candidate, call.started_at if _is_noted(call) else now)
    typed = as_entered(spec, call) if _is_noted(call) else _typed(tx, run).get(str(TurnId.of(call)))
    missed = tuple(each for each in tx.notes.get(MISSED, run.id) or () if each != call.position)
    barred = _barred(tx, run, call, now) if call == run.your_call else None
    return YourCall(
        run, call, quick_form(spec), typed or {}, barred, missed, is_missed(tx, run, call, now)
    )


def keep_typed(tx: Transaction, run: Run, id: TurnId, answers: Mapping[str, str] | None) -> None:
    """None forgets them."""
    by_turn = {key: each for key, each in _typed(tx, run).items() if key != str(id)}
    if answers is not None:
        by_turn[str(id)] = dict(answers)
    tx.notes.put(TYPED, run.id, _Typed(by_turn=by_turn) if by_turn else None)


def is_begun(tx: Transaction, run: Run) -> bool:
    """Whether the person has dialled or typed anything on the run's open turn."""
    return run.your_call is not None and str(TurnId.of(run.your_call)) in _typed(tx, run)


def _typed(tx: Transaction, run: Run) -> dict[str, dict[str, str]]:
    typed = tx.notes.get(TYPED, run.id) or _Typed()
    if run.your_call and run.halt and run.halt.id == typed.halt_id:
        return {str(TurnId.of(run.your_call)): typed.answers}
    return typed.by_turn


def _is_noted(call: Call) -> bool:
    return call.verdict not in (None, Verdict.SKIPPED)


def _call(run: Run, id: TurnId, now: datetime) -> Call | None:
    if not (run.plan.by_hand and 0 <= id.position < len(run.plan.candidates)):
        return None
    calls = {each.attempt: each for each in run.calls if each.position == id.position}
    if id.attempt in calls:
        return calls[id.attempt]
    last = calls.get(id.attempt - 1)
    if id.attempt != 1 and not (
        last and last.judgement and is_worth_another_try(run, last, last.judgement)
    ):
        return None
    candidate = run.plan.candidates[id.position]
    return Call(candidate, id.position, CallState.OFFERED, now, attempt=id.attempt)


def _barred(tx: Transaction, run: Run, call: Call, now: datetime) -> Message | None:
    if settled := run.in_doubt or (run.has_enough and run.winner):
        return message("hand.settled", name=settled.name)
    # A turn can stay open for days, in which another run may order the same.
    too_late = message("outcome.too_late") if run.plan.assignment.too_late(now) else None
    return too_late or why_barred(tx, run, call, now)

"""The person's part in calls under way. It goes through here, as the worker may be elsewhere."""

from datetime import timedelta

from muster.engine.ledger.notes import UNFINISHED_LIFE, NoteKind, Notes
from muster.engine.runs import Attention, RunStatus, Steering

_STEERING = NoteKind("steering", Steering, UNFINISHED_LIFE)
_NEEDS_APPROVAL = NoteKind("needs_approval", bool)
_ATTENTION = NoteKind("attention", bool, timedelta(seconds=12))
"""An open page writes this again whenever it has expired."""


class SteeringNotes:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def get(self, call_id: int) -> Steering:
        return self._notes.get(_STEERING, str(call_id)) or Steering()

    def put(self, call_id: int, steering: Steering | None) -> None:
        self._notes.put(_STEERING, str(call_id), steering)

    def needs_approval(self, run_id: str) -> bool | None:
        """False if the person has waived it, and None if they have said nothing."""
        return self._notes.get(_NEEDS_APPROVAL, run_id)

    def set_needs_approval(self, run_id: str, needed: bool | None) -> None:
        self._notes.put(_NEEDS_APPROVAL, run_id, needed)

    def attention(self, run: RunStatus) -> Attention:
        """What the person pays to this run's story just now."""
        levels = (Attention.TAKING_PART, Attention.WATCHING)
        paid = (each for each in levels if self._notes.get(_ATTENTION, _key(run, each)))
        return next(paid, Attention.AWAY)

    def note_attention(self, run: RunStatus, attention: Attention) -> None:
        self._notes.put(_ATTENTION, _key(run, attention), True)

    def forget(self, run: RunStatus) -> None:
        self.set_needs_approval(run.id, None)
        for attention in Attention:
            self._notes.put(_ATTENTION, _key(run, attention), None)


def _key(run: RunStatus, attention: Attention) -> str:
    return f"{run.root or run.id}/{attention.name}"

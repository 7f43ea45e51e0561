"""When the person made a call, which may be days after its turn opened or before it is entered."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from muster.engine.by_hand.turn import YourCall
from muster.engine.languages import read_time
from muster.engine.ledger import Transaction
from muster.locales import BadInput, message

_MINUTE = timedelta(minutes=1)


def time_of_call(tx: Transaction, turn: YourCall, typed: str, now: datetime) -> datetime:
    """The calls to one business keep their order, by which a later one cancels an earlier."""
    run, call = turn.run, turn.call
    known = call.started_at if turn.is_noted else now
    at = _read(typed.strip(), run.local(known)) if typed.strip() else known
    if at and timedelta(0) <= known - at < _MINUTE:
        return known
    outcome = tx.history.story(run.id).outcome(call.candidate.business.id)
    made = (each.call for each in (outcome.attempts if outcome else ()) if each.was_made)
    others = [each.started_at for each in made if each.id != call.id]
    earliest = max([run.created_at, *(each for each in others if each <= known)])
    latest = min([now, *(each for each in others if each > known)])
    if at is None or not earliest - _MINUTE < at <= latest:
        why = message("hand.unreadable_when", first=run.local(earliest), last=run.local(latest))
        raise BadInput.in_fields({"rung_at": why})
    return max(at, earliest + timedelta(milliseconds=1))


def _read(text: str, near: datetime) -> datetime | None:
    """A time alone is on the day of `near`. A day alone would be a guess at the time."""
    if clock := read_time(text):
        return datetime.combine(near.date(), clock, near.tzinfo).astimezone(UTC)
    with suppress(ValueError, OverflowError):
        at = datetime.fromisoformat(text)
        return at.replace(tzinfo=at.tzinfo or near.tzinfo).astimezone(UTC) if ":" in text else None
    return None

"""When a business answers the phone, which may be a small part of its opening hours."""

from dataclasses import dataclass
from datetime import datetime

from muster.discovery import parse_hours
from muster.engine.ledger.note_store import NoteStore
from muster.engine.ledger.notes import NoteKind


@dataclass(frozen=True)
class PhoneHours:
    text: str
    """Written like opening hours: `Mo,We 07:50-08:00`."""
    entered: bool
    """The person typed them. Otherwise a voicemail announced them."""
    at: datetime


PHONE_HOURS = NoteKind("phone_hours", PhoneHours)


class PhoneHoursList(NoteStore):
    """By number, in E.164. A change takes effect at once in runs that are waiting."""

    def all(self) -> dict[str, PhoneHours]:
        return self._all(PHONE_HOURS)

    def enter(self, phone: str, text: str) -> PhoneHours:
        hours = PhoneHours(parse_hours(text), True, self._clock())
        self._change(phone, hours)
        return hours

    def remove(self, phone: str) -> None:
        self._change(phone, None)

    def _change(self, phone: str, hours: PhoneHours | None) -> None:
        with self._ledger.writing() as tx:
            tx.notes.put(PHONE_HOURS, phone, hours)
            tx.runs.wake(tx.queue.forget_times(), self._clock())

"""The phone hours that the person entered, or that a voicemail announced."""

from muster.discovery import parse_hours
from muster.engine.ledger.phone_hours import PHONE_HOURS
from muster.engine.model.phone_hours import PhoneHours
from muster.engine.service.notes import NoteStore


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
            tx.notes.put(PHONE_HOURS, phone, hours, now := self._clock())
            tx.runs.wake(tx.queue.forget_times(), now)

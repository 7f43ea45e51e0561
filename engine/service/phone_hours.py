"""The phone hours that the person entered, or that a voicemail announced."""

from collections.abc import Callable
from datetime import datetime

from muster.discovery import parse_hours
from muster.engine.ledger import Ledger
from muster.engine.ledger.phone_hours import PHONE_HOURS
from muster.engine.model.phone_hours import PhoneHours


class PhoneHoursList:
    """By number, in E.164. A change takes effect at once in runs that are waiting."""

    def __init__(self, ledger: Ledger, clock: Callable[[], datetime]) -> None:
        self._ledger = ledger
        self._clock = clock

    def all(self) -> dict[str, PhoneHours]:
        with self._ledger.reading() as tx:
            return tx.notes.all(PHONE_HOURS)

    def enter(self, phone: str, text: str) -> PhoneHours:
        hours = PhoneHours(parse_hours(text), True, self._clock())
        self._put(phone, hours)
        return hours

    def remove(self, phone: str) -> None:
        self._put(phone, None)

    def _put(self, phone: str, hours: PhoneHours | None) -> None:
        with self._ledger.writing() as tx:
            tx.notes.put(PHONE_HOURS, phone, hours, now := self._clock())
            tx.runs.wake(tx.queue.forget_times(), now)

"""When a business answers the phone, by its number."""

from muster.engine.ledger.notes import NoteKind
from muster.engine.model.phone_hours import PhoneHours

PHONE_HOURS = NoteKind("phone_hours", PhoneHours)

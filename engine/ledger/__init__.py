"""Every plan, run and call in the database, and the limits that hold across processes."""

from muster.engine.ledger.call_limits import LIVE, QUIET_PERIOD, Agreement, InFlight
from muster.engine.ledger.calls import UNSENT, key_for
from muster.engine.ledger.contents import TableRow, brought_up_to_date
from muster.engine.ledger.database import Unavailable
from muster.engine.ledger.do_not_call import DoNotCall
from muster.engine.ledger.due import CLOCK_SKEW
from muster.engine.ledger.history import Filter
from muster.engine.ledger.leases import Due, Lease
from muster.engine.ledger.note_store import (
    MOST_NAME_CHARACTERS,
    NoteStore,
    checked_name,
    checked_phone,
)
from muster.engine.ledger.notes import UNFINISHED_LIFE, NoteKind
from muster.engine.ledger.outbox import LONGEST_WAIT, READER_LANGUAGE, Notice, NoticeKind, Outgoing
from muster.engine.ledger.phone_hours import PHONE_HOURS, PhoneHours, PhoneHoursList
from muster.engine.ledger.restores import SENT_COUNT
from muster.engine.ledger.schema import is_known_revision
from muster.engine.ledger.tables import REVISION
from muster.engine.ledger.transaction import CLOCK_READING, Ledger, Transaction

__all__ = [
    "CLOCK_READING", "CLOCK_SKEW", "LIVE", "LONGEST_WAIT", "MOST_NAME_CHARACTERS", "PHONE_HOURS",
    "QUIET_PERIOD", "READER_LANGUAGE", "REVISION", "SENT_COUNT", "UNFINISHED_LIFE", "UNSENT",
    "Agreement", "DoNotCall", "Due", "Filter", "InFlight", "Lease", "Ledger", "NoteKind",
    "NoteStore", "Notice", "NoticeKind", "Outgoing", "PhoneHours", "PhoneHoursList", "TableRow",
    "Transaction", "Unavailable", "brought_up_to_date", "checked_name", "checked_phone",
    "is_known_revision", "key_for",
]  # fmt: skip

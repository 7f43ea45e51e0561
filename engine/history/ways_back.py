"""How a call can be taken further, as lines of plain text for a terminal or a spreadsheet."""

from collections.abc import Iterator, Sequence

from muster.discovery import mask_phone
from muster.engine.runs import Outcome
from muster.engine.verdicts import Judgement, Slot, Standing
from muster.locales import Message, message
from muster.locales.messages import Value


def shown_contact(contact: str, show_numbers: bool) -> str:
    """Masked, it is enough to recognise and too little to write to."""
    if show_numbers:
        return contact
    mailbox, at, domain = contact.partition("@")
    return f"{mailbox[0]}***@***.{domain.rpartition('.')[2]}" if at else mask_phone(contact)


def ways_back(of: Outcome | Judgement, show_numbers: bool) -> Iterator[Message]:
    for question in of.open_questions:
        yield message("outcome.they_asked", text=question)
    if of.slots[1:]:
        yield slots_in_words(of.slots)
    for each in of.contacts:
        contact = _as_given(shown_contact(each.value, show_numbers), each.standing)
        yield message("outcome.contact", contact=contact)
    if of.will_ring_back:
        yield message("outcome.will_ring_back")


def slots_in_words(slots: Sequence[Slot]) -> Message:
    return message("outcome.slots", slots=[_as_given(each.shown, each.standing) for each in slots])


def _as_given(what: Value, standing: Standing) -> Value:
    return message("outcome.only_reported", what=what) if standing is Standing.REPORTED else what

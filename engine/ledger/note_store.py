"""What the services that remember things for the person have in common."""

from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from muster.discovery import parse_phone
from muster.engine.languages import redact
from muster.engine.ledger.notes import NoteKind
from muster.engine.ledger.transaction import Ledger
from muster.locales import BadInput, message

T = TypeVar("T")

MOST_NAME_CHARACTERS = 120


class NoteStore:
    def __init__(self, ledger: Ledger, clock: Callable[[], datetime]) -> None:
        self._ledger = ledger
        self._clock = clock

    def _all(self, kind: NoteKind[T]) -> dict[str, T]:
        with self._ledger.reading() as tx:
            return tx.notes.all(kind)

    def _put(self, kind: NoteKind[T], key: str, value: T | None) -> str:
        with self._ledger.writing() as tx:
            tx.notes.put(kind, key, value)
        return key


def checked_phone(text: str, country: str | None) -> str:
    try:
        return parse_phone(text, country)
    except BadInput as refused:
        raise BadInput.in_fields({"phone": refused.reason}) from None


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if not (0 < len(name) <= MOST_NAME_CHARACTERS and name.isprintable()):
        raise BadInput.in_fields({"name": message("find.bad_name", most=MOST_NAME_CHARACTERS)})
    return redact(name)

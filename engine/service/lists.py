"""Lists of businesses that the person has uploaded."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from muster.discovery import Business
from muster.engine.ledger.notes import NoteKind
from muster.engine.service.notes import MOST_NAME_CHARACTERS, NoteStore


@dataclass(frozen=True)
class UploadedList:
    name: str
    businesses: tuple[Business, ...]


LISTS = NoteKind("list", UploadedList)


class Lists(NoteStore):
    def upload(self, name: str, businesses: Sequence[Business]) -> str:
        listed = UploadedList(name[:MOST_NAME_CHARACTERS], tuple(businesses))
        return self._put(LISTS, secrets.token_hex(6), listed)

    def businesses(self, key: str) -> list[Business]:
        with self._ledger.reading() as tx:
            listed = tx.notes.get(LISTS, key)
        return list(listed.businesses) if listed else []

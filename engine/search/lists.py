"""Lists of businesses that the person has uploaded or pasted."""

import hashlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from muster.discovery import Business, ListChoices, ListReading, inspect_list, with_zones
from muster.engine.ledger import (
    MOST_NAME_CHARACTERS,
    UNFINISHED_LIFE,
    NoteKind,
    NoteStore,
    Transaction,
)
from muster.engine.search.corrections import forget_added_rows
from muster.locales import BadInput, Message, message

UPLOADED = "list:"
"""Followed by its key, this is the `source` by which a brief refers to an uploaded list."""


@dataclass(frozen=True)
class UploadedList:
    name: str
    businesses: tuple[Business, ...]
    summary: tuple[Message, ...] = ()
    """Which columns were used and passed over."""
    problem: Message | None = None
    """Why it has no businesses. Other choices on the preview may mend that."""


@dataclass(frozen=True)
class ListFile:
    """The file itself, with private numbers and all. It is kept only as long as a draft."""

    name: str
    base64: str
    choices: ListChoices = field(default_factory=ListChoices)
    ids: Mapping[str, str] = field(default_factory=dict)
    """The id that each row got first, by its sheet and line. Corrections and picks go by it."""


LISTS = NoteKind("list", UploadedList)
LIST_FILES = NoteKind("list_file", ListFile, UNFINISHED_LIFE)


class Lists(NoteStore):
    def upload(self, name: str, data: bytes) -> str:
        """Returns its `source`. The same file gets the same one, and keeps the person's choices."""
        source = UPLOADED + hashlib.sha256(data).hexdigest()[:16]
        file = ListFile(name[:MOST_NAME_CHARACTERS], b64encode(data).decode())
        before = self._file(source)
        self._store(source, replace(before, name=file.name) if before else file)
        return source

    def all(self) -> dict[str, UploadedList]:
        """By their `source`."""
        return {UPLOADED + key: each for key, each in self._all(LISTS).items()}

    def any(self) -> bool:
        with self._ledger.reading() as tx:
            return tx.notes.any(LISTS)

    def get(self, source: str | None) -> UploadedList | None:
        if not source or not source.startswith(UPLOADED):
            return None
        with self._ledger.reading() as tx:
            return tx.notes.get(LISTS, source.removeprefix(UPLOADED))

    def businesses(self, key: str) -> list[Business]:
        listed = self.get(UPLOADED + key)
        return list(listed.businesses) if listed else []

    def preview(self, source: str) -> ListReading:
        return _read(self._required_file(source))[0]

    def choose(self, source: str, choices: ListChoices) -> ListReading:
        """Read the list again as the person wants it read."""
        return self._store(source, replace(self._required_file(source), choices=choices))

    def _store(self, source: str, file: ListFile) -> ListReading:
        reading, ids = _read(file)
        key = source.removeprefix(UPLOADED)
        listed = UploadedList(
            reading.name,
            tuple(with_zones(reading.businesses)),
            tuple(reading.summary),
            reading.problem,
        )
        with self._ledger.writing() as tx:
            tx.notes.put(LISTS, key, listed)
            tx.notes.put(LIST_FILES, key, replace(file, ids=ids))
        return reading

    def _file(self, source: str) -> ListFile | None:
        with self._ledger.reading() as tx:
            return tx.notes.get(LIST_FILES, source.removeprefix(UPLOADED))

    def _required_file(self, source: str) -> ListFile:
        if file := self._file(source):
            return file
        raise BadInput(message("lists.file_gone"))


def forget_list(tx: Transaction, source: str) -> None:
    """Any other kind of source is left alone."""
    if source.startswith(UPLOADED):
        tx.notes.put(LISTS, source.removeprefix(UPLOADED), None)
        tx.notes.put(LIST_FILES, source.removeprefix(UPLOADED), None)
        forget_added_rows(tx, source)


def _read(file: ListFile) -> tuple[ListReading, dict[str, str]]:
    """A row keeps its id, though other columns may now give its name and number."""
    reading = inspect_list(b64decode(file.base64), file.name, file.choices)
    ids, taken, businesses = dict(file.ids), set(file.ids.values()), []
    for line, business in zip(reading.lines, reading.businesses, strict=True):
        row = f"{reading.sheet or ''}:{line}"
        if row not in ids:
            ids[row] = f"{business.id}-row{len(ids)}" if business.id in taken else business.id
        businesses.append(replace(business, id=ids[row]))
    return replace(reading, businesses=tuple(businesses)), ids

"""Reading a list in any format, and saying how it was read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from muster.discovery.model import Business
from muster.discovery.sources.lists import address_books, sheets
from muster.discovery.sources.lists.columns import (
    Column,
    PhoneLine,
    Role,
    is_heading_row,
    read_columns,
)
from muster.discovery.sources.lists.csv_text import read_delimited
from muster.discovery.sources.lists.free_text import read_free_text
from muster.discovery.sources.lists.rows import read_rows
from muster.discovery.sources.lists.table import (
    MAX_LINES,
    MAX_LIST_BYTES,
    MAX_TITLE_LINES,
    ListTable,
    too_many_rows,
)
from muster.discovery.text import ENCODINGS, decode_text, encoding_of, one_line
from muster.locales import BadInput, Message, message

# Documents whose text is no list, though it may hold numbers: PDF, RTF, HTML, XML and JSON.
_DOCUMENT = re.compile(r'\s*(?:%PDF|\{\\rtf|<[!?a-zA-Z]|\[?\s*\{\s*")')
_SAVED_BY_EXCEL = ("cp1252", "mac_roman", "cp850")


@dataclass(frozen=True)
class ListChoices:
    """Where the person wants a list read otherwise than Muster would."""

    roles: Mapping[int, Role] = field(default_factory=dict)
    """By the index of the column."""
    sheet: str | None = None
    encoding: str | None = None
    skip_bad_rows: bool = False


@dataclass(frozen=True)
class ListReading:
    """How a list was read. With a `problem` it has no businesses, and other choices may help."""

    name: str
    columns: tuple[Column, ...] = ()
    businesses: tuple[Business, ...] = ()
    notes: tuple[Message, ...] = ()
    problem: Message | None = None
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None
    """One of `ENCODINGS`, unless the file says by itself how it is to be read."""
    lines: tuple[int, ...] = ()
    """Where each business stands in the file."""
    bad_rows: tuple[Message, ...] = ()
    """Why some rows cannot be read. Unless they are skipped, the first is the `problem`."""
    choices: ListChoices = field(default_factory=ListChoices)

    def roles_after(self, changed: Mapping[int, Role]) -> dict[int, Role]:
        """The chosen roles, once these columns have taken theirs from those that had them.

        A row can have several numbers, so a column that the person chose for them stays.
        """
        taken = set(changed.values()) - {Role.PERSON, Role.OWN, Role.UNUSED}
        displaced = {
            each.index: Role.UNUSED if each.role is Role.PHONE else Role.OWN
            for each in self.columns
            if each.role in taken and self.choices.roles.get(each.index) is not Role.PHONE
        }
        return {**self.choices.roles, **displaced, **changed}

    @property
    def summary(self) -> list[Message]:
        """The columns that were used and passed over, and the notes."""
        filled = [each for each in self.columns if each.samples and each.heading]
        phones = sorted((e for e in filled if e.role is Role.PHONE), key=lambda each: each.rank)
        groups = {
            "lists.numbers_from": phones,
            "lists.used": [e for e in filled if e.role not in (Role.PHONE, Role.OWN, Role.UNUSED)],
            "lists.kept": [each for each in filled if each.role is Role.OWN],
            "lists.passed_over": [each for each in filled if each.role is Role.UNUSED],
        }
        if message("lists.no_headings") in self.notes:
            # The headings are Muster's own. Only a number that is not rung needs its name.
            groups = {"lists.passed_over": groups["lists.passed_over"]}
        said = [
            message(key, headings=[message("lists.heading", text=each.heading) for each in group])
            for key, group in groups.items()
            if group
        ]
        return [*said, *self.notes]


def read_list(data: bytes, name: str, choices: ListChoices | None = None) -> list[Business]:
    """The businesses in file order. `name` is the file's, for messages. Raises `BadInput`."""
    reading = inspect_list(data, name, choices)
    if reading.problem:
        raise BadInput(reading.problem)
    return list(reading.businesses)


def inspect_list(data: bytes, name: str, choices: ListChoices | None = None) -> ListReading:
    """Raises `BadInput` only for what no choice can mend."""
    name, choices = one_line(name), choices or ListChoices()
    if len(data) > MAX_LIST_BYTES:
        raise BadInput(message("lists.too_large", name=name, limit=MAX_LIST_BYTES // 1_000_000))
    open_file = _open_spreadsheet if sheets.is_spreadsheet(data) else _open_text
    table, reading = open_file(data, name, choices)
    table = address_books.with_labelled_phones(table, name)
    if not table.rows and len(reading.sheets) < 2:
        raise BadInput(next(iter(table.bad_rows), message("lists.empty", name=name)))
    columns = read_columns(table, choices.roles)
    notes = (*reading.notes, *table.notes)
    reading = replace(reading, columns=tuple(columns), notes=notes, choices=choices)
    if problem := reading.problem or _missing_column(table, columns, name):
        return replace(reading, problem=problem)
    return _with_rows(reading, table)


def _with_rows(reading: ListReading, table: ListTable) -> ListReading:
    businesses, notes, unreadable = read_rows(table, reading.columns, reading.name)
    bad_rows = sorted((*table.bad_rows, *unreadable), key=lambda each: each.values["line"])
    reading = replace(reading, bad_rows=tuple(bad_rows))
    if bad_rows and not (reading.choices.skip_bad_rows and businesses):
        return replace(reading, problem=bad_rows[0])
    if not businesses:
        return replace(reading, problem=message("lists.empty", name=reading.name))
    if bad_rows:
        line = bad_rows[0].values["line"]
        notes.append(message("lists.rows_skipped", count=len(bad_rows), line=line))
    return replace(
        reading,
        businesses=tuple(businesses.values()),
        lines=tuple(businesses),
        notes=(*reading.notes, *notes),
    )


def _open_text(data: bytes, name: str, choices: ListChoices) -> tuple[ListTable, ListReading]:
    if (detected := encoding_of(data, _SAVED_BY_EXCEL)) is None:
        raise BadInput(message("lists.not_csv", name=name))
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise too_many_rows(name)
    chosen = choices.encoding if choices.encoding in ENCODINGS else None
    guessed = None if detected.startswith("utf") or data.isascii() else detected
    text = decode_text(data, chosen or detected)
    if _DOCUMENT.match(text[:1000]):
        raise BadInput(message("lists.not_csv", name=name))
    if not text.strip():
        raise BadInput(message("lists.empty", name=name))
    lines = [f"{line}\n" for line in text.split("\n")]
    if address_books.is_vcard(text):
        table: ListTable | None = address_books.read_vcards(lines, name)
    else:
        table = read_delimited(lines, name) or read_free_text(lines, name)
    if table is None:
        first = one_line(text.strip().partition("\n")[0], 80)
        raise BadInput(message("lists.no_header", name=name, first=first))
    notes = [message("lists.lost_letters")] if "\ufffd" in text else []
    if guessed and not chosen:
        notes.append(message("lists.guessed_encoding", encoding=ENCODINGS[guessed]))
    return table, ListReading(name, notes=tuple(notes), encoding=chosen or guessed)


def _open_spreadsheet(
    data: bytes, name: str, choices: ListChoices
) -> tuple[ListTable, ListReading]:
    """The chosen sheet, or else the first that has headings for a name and a number."""
    book = sheets.read_sheets(data, name)
    if not book:
        raise BadInput(message("lists.empty", name=name))
    likely = (
        sheet
        for sheet, rows in book.items()
        if any(is_heading_row(cells) for _, cells in rows[:MAX_TITLE_LINES])
    )
    sheet = choices.sheet if choices.sheet in book else next(likely, next(iter(book)))
    reading = ListReading(name, sheets=tuple(book), sheet=sheet)
    if others := [message("lists.heading", text=one_line(each)) for each in book if each != sheet]:
        note = message("lists.other_sheets", sheet=one_line(sheet), others=others)
        reading = replace(reading, notes=(note,))
    if table := sheets.sheet_table(book[sheet], name):
        return table, reading
    problem = message("lists.no_header", name=name, first=one_line(" ".join(book[sheet][0][1]), 80))
    if not others:
        raise BadInput(problem)
    return ListTable([], []), replace(reading, problem=problem)


def _missing_column(table: ListTable, columns: list[Column], name: str) -> Message | None:
    roles = {each.role for each in columns}
    private = [each.heading for each in columns if each.line is PhoneLine.PRIVATE]
    if Role.PHONE not in roles and private:
        return message("lists.only_private", name=name, heading=private[0])
    if Role.PHONE in roles and roles & {Role.NAME, Role.PERSON}:
        return None
    return message("lists.no_header", name=name, first=one_line(",".join(table.headings), 80))

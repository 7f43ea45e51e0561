"""The shape that every format is brought into, and the limits that hold for all of them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from muster.locales import BadInput, Message, message

MAX_LIST_BYTES = 20_000_000
MAX_LIST_ROWS = 50_000
MAX_COLUMNS = 250
MAX_TITLE_LINES = 50
# A spreadsheet may save all of its million rows, blank or not.
MAX_LINES = 1_100_000

# Enough to tell a row of data from a heading. Whether it can be rung is for `phones` to say.
PHONE_LIKE = re.compile(
    r"""(?<![\w.:/-]) (?! \d\d?[.:/]\d\d?[.:/](?:19|20)\d\d\b | \d\d?[.:]\d\d\ ?-\ ?\d\d?[.:]\d\d )
        (?: (?:\(?\+\ ?|\(|(?=0)) \d (?:[ ()./\u2010-\u2015-]{0,3}\d){6,30}
          | (?:1[ .-])? \d{3}[ .-]\d{3}[ .-]\d{4} )""",
    re.VERBOSE,
)
_EMPTY = frozenset(("", "-", "–", "n/a", "na", "#n/a", "#nv", "null", "none", "nan", "k.a."))

T = TypeVar("T")
Row = tuple[int, list[str]]
"""The line on which a row starts, and its cells."""


@dataclass(frozen=True)
class ListTable:
    headings: list[str]
    rows: list[Row]
    notes: list[Message] = field(default_factory=list)
    contacts: bool = False
    """It comes from an address book, where an entry without a name is no mistake."""
    bad_rows: list[Message] = field(default_factory=list)
    """Why some rows could not be read. Each message has the row's `line`."""


def make_table(headings: list[str], rows: Iterable[Row], name: str) -> ListTable:
    """Without blank rows and repeated headings, and with a cell for each heading in every row."""
    if len(headings) > MAX_COLUMNS:
        raise BadInput(message("lists.too_many_columns", name=name, limit=MAX_COLUMNS))
    headings = [heading.strip() for heading in headings]
    width = len(headings)
    filled = ((line, cells) for line, cells in rows if any(map(str.isalnum, "".join(cells))))
    cleaned = (
        (line, [cell and _clean(cell) for cell in cells[:width]] + [""] * (width - len(cells)))
        for line, cells in within_limit(filled, name)
    )
    return ListTable(headings, [row for row in cleaned if row[1] != headings])


def table_of_records(records: Iterable[tuple[int, Mapping[str, str]]], name: str) -> ListTable:
    """For entries that each bring their own headings."""
    entries = within_limit(records, name)
    headings = list(dict.fromkeys(heading for _, entry in entries for heading in entry))
    rows = ((line, [entry.get(heading, "") for heading in headings]) for line, entry in entries)
    return make_table(headings, rows, name)


def add_value(record: dict[str, str], heading: str, value: str) -> None:
    """A second value under one heading gets a column of its own, and a tenth is dropped."""
    headings = (heading, *(f"{heading} {number}" for number in range(2, 10)))
    if value.strip() and (free := next((each for each in headings if each not in record), None)):
        record[free] = value


def within_limit(rows: Iterable[tuple[int, T]], name: str) -> list[tuple[int, T]]:
    taken = list(islice(rows, MAX_LIST_ROWS + 1))
    if len(taken) > MAX_LIST_ROWS:
        raise too_many_rows(name)
    return taken


def too_many_rows(name: str) -> BadInput:
    return BadInput(message("lists.too_many_rows", name=name, limit=MAX_LIST_ROWS))


def _clean(cell: str) -> str:
    """Without what spreadsheets add to keep a number as text: `'030…` or `="030…"`."""
    cell = cell.replace("\u00a0", " ").strip(" \t\n\0")
    if cell.startswith('="') and cell.endswith('"'):
        cell = cell[2:-1]
    elif re.match(r"'[-+(\d]", cell):
        cell = cell[1:]
    return "" if cell.lower() in _EMPTY else cell

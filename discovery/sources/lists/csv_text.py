"""CSV with any usual separator, and cells pasted from a spreadsheet."""

import csv
from collections.abc import Iterator
from itertools import islice

from muster.discovery.sources.lists.columns import is_heading, is_heading_row
from muster.discovery.sources.lists.table import (
    MAX_COLUMNS,
    MAX_TITLE_LINES,
    PHONE_LIKE,
    ListTable,
    Row,
    make_table,
)
from muster.locales import BadInput, message

_DELIMITERS = ",;\t|"
_LONGEST_LINE = 100_000
_LONGEST_HEADING_ROW = 20_000


def read_delimited(lines: list[str], name: str) -> ListTable | None:
    """None if the text has no row of headings."""
    if long := next((n for n, line in enumerate(lines, 1) if len(line) > _LONGEST_LINE), None):
        raise BadInput(message("lists.long_line", name=name, line=long))
    header = _find_header(lines)
    if header is None:
        return None
    start, delimiter = header
    records = _records(lines, start, delimiter, name)
    _, headings = next(records)
    return make_table(headings, _checked(records, len(headings), delimiter, name), name)


def heading_row(rows: list[list[str]]) -> int | None:
    """Which of the first rows holds the headings, known ones or not."""
    rows = [cells[:MAX_COLUMNS] for cells in rows]
    for number, cells in enumerate(rows):
        if is_heading_row(cells) and not _has_number(cells):
            return number
    for number, cells in enumerate(rows):
        if _has_number(cells):
            break
        filled = [cell for cell in cells if cell.strip()]
        below = rows[number + 1] if number + 1 < len(rows) else []
        fits_data = len(below) == len(cells) and any(PHONE_LIKE.match(c.strip()) for c in below)
        if len(filled) > 1 and (fits_data or any(map(is_heading, filled))):
            return number
    return None


def _has_number(cells: list[str]) -> bool:
    return any(PHONE_LIKE.search(cell[:200]) for cell in cells)


def _find_header(lines: list[str]) -> tuple[int, str] | None:
    filled = (number for number, line in enumerate(lines) if line.strip(' \t\n,;"'))
    starts = list(islice(filled, MAX_TITLE_LINES))
    found = []
    for delimiter in _DELIMITERS:
        rows = [_first_record(lines[start : start + 5], delimiter) for start in starts]
        if (number := heading_row(rows)) is not None:
            cells = rows[number][:MAX_COLUMNS]
            found.append((not is_heading_row(cells), starts[number], -len(cells), delimiter))
    if not found:
        return None
    _, start, _, delimiter = min(found)
    return start, delimiter


def _first_record(lines: list[str], delimiter: str) -> list[str]:
    cut = (line[:_LONGEST_HEADING_ROW] for line in lines)
    return next(csv.reader(cut, delimiter=delimiter, skipinitialspace=True))


def _records(lines: list[str], start: int, delimiter: str, name: str) -> Iterator[Row]:
    """An unclosed quotation mark swallows the rows after it, which would vanish without a word.

    Within one line a stray mark does no harm. So only a record that spans lines must be strictly
    right, and a blank line at the end makes an open mark in the last row span lines too.
    """
    lines = [*lines, "\n"]
    reader = csv.reader(islice(lines, start, None), delimiter=delimiter, skipinitialspace=True)
    first = start
    try:
        for cells in reader:
            end = start + reader.line_num
            if end - first > 1:
                spanned = lines[first:end]
                list(csv.reader(spanned, delimiter=delimiter, skipinitialspace=True, strict=True))
            if any(cells):
                yield first + 1, cells
            first = end
    except csv.Error:
        raise BadInput(message("lists.broken_quotes", name=name, line=first + 1)) from None


def _checked(records: Iterator[Row], width: int, delimiter: str, name: str) -> Iterator[Row]:
    for line, cells in records:
        # A second stray mark may have closed the first one.
        later = (each for cell in cells if "\n" in cell for each in cell.split("\n")[1:])
        if any(_is_row(each.split(delimiter), width) for each in later):
            raise BadInput(message("lists.broken_quotes", name=name, line=line))
        if any(cell.strip() for cell in cells[width:]):
            raise BadInput(message("lists.extra_cells", name=name, line=line))
        yield line, cells


def _is_row(cells: list[str], width: int) -> bool:
    return len(cells) >= width and any(PHONE_LIKE.match(cell.strip()) for cell in cells)

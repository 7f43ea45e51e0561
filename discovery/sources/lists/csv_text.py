"""CSV with any usual separator, and cells pasted from a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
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
from muster.locales import BadInput, Message, message

_DELIMITERS = ",;\t|"
_LONGEST_LINE = 100_000
_LONGEST_HEADING_ROW = 20_000
_MOST_BROKEN_QUOTES = 100
"""After each, the text is read anew from the next line."""
_NUMBER_CELL = re.compile(r"[ ()+/-]*(?:\d[ ()/-]*){7,20}")


def read_delimited(lines: list[str], name: str) -> ListTable | None:
    """None if the text has no row of headings."""
    if long := next((n for n, line in enumerate(lines, 1) if len(line) > _LONGEST_LINE), None):
        raise BadInput(message("lists.long_line", name=name, line=long))
    header = _find_header(lines)
    if header is None:
        return None
    start, delimiter = header
    bad_rows: list[Message] = []
    records = _records(lines, start, delimiter, name, bad_rows)
    _, headings = next(records)
    return replace(make_table(headings, records, name), bad_rows=bad_rows)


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
        if len(filled) > 1 and (_heads(cells, rows[number + 1 :]) or any(map(is_heading, filled))):
            return number
    return None


def _heads(cells: list[str], below: list[list[str]]) -> bool:
    """Whether rows of the same shape follow, down to one with a number. The first may lack it."""
    if any(map(_NUMBER_CELL.fullmatch, cells)):
        return False
    for row in below:
        if len(row) != len(cells):
            return False
        if any(PHONE_LIKE.match(each.strip()) or _NUMBER_CELL.fullmatch(each) for each in row):
            return True
        if sum(map(bool, row)) > sum(map(bool, cells)):
            return False  # Then these cells are a title.
    return False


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


def _records(
    lines: list[str], start: int, delimiter: str, name: str, bad_rows: list[Message]
) -> Iterator[Row]:
    """The headings, and then the rows that can be read. The others are added to `bad_rows`."""
    lines, width = [*lines, "\n"], 0
    for _ in range(_MOST_BROKEN_QUOTES):
        try:
            for first, end, cells in _read_from(lines, start, delimiter):
                if width and _swallows_a_row(cells, width, delimiter):
                    raise csv.Error
                start, width = end, width or len(cells)
                if any(cell.strip() for cell in cells[width:]):
                    bad_rows.append(message("lists.extra_cells", name=name, line=first + 1))
                elif any(cells):
                    yield first + 1, cells
            return
        except csv.Error:
            start += 1
            bad_rows.append(message("lists.broken_quotes", name=name, line=start))
            if not width:
                break
    raise BadInput(bad_rows[0])


def _read_from(
    lines: list[str], start: int, delimiter: str
) -> Iterator[tuple[int, int, list[str]]]:
    """Each record after the lines that it spans. Raises `csv.Error` at an open quotation mark.

    Such a mark swallows the rows after it, which would vanish without a word. Within one line a
    stray mark does no harm. So only a record that spans lines must be strictly right, and a blank
    line at the end makes an open mark in the last row span lines too.
    """
    reader = csv.reader(islice(lines, start, None), delimiter=delimiter, skipinitialspace=True)
    first = start
    for cells in reader:
        end = start + reader.line_num
        if end - first > 1:
            spanned = lines[first:end]
            list(csv.reader(spanned, delimiter=delimiter, skipinitialspace=True, strict=True))
        yield first, end, cells
        first = end


def _swallows_a_row(cells: list[str], width: int, delimiter: str) -> bool:
    """A second stray mark may have closed the first one."""
    later = (each for cell in cells if "\n" in cell for each in cell.split("\n")[1:])
    return any(_is_row(each.split(delimiter), width) for each in later)


def _is_row(cells: list[str], width: int) -> bool:
    return len(cells) >= width and any(PHONE_LIKE.match(cell.strip()) for cell in cells)

"""A spreadsheet on standard input, and its cells as JSON on standard output. `sheets` runs this.

The arguments are the most bytes of memory, rows and columns. Anything but exit status 0 means that
the file is too large.
"""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice

import python_calamine as calamine

_MAX_SHEETS = 20
_MAX_CHARACTERS = 40_000_000


def main(memory: int, most_rows: int, most_columns: int) -> None:
    _limit_memory(memory)
    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        visible = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.visible == calamine.SheetVisibleEnum.Visible
            and sheet.typ == calamine.SheetTypeEnum.WorkSheet
        ]
        sheets = {
            name: list(islice(_rows(book.get_sheet_by_name(name), most_columns), most_rows))
            for name in visible[:_MAX_SHEETS]
        }
        answer = json.dumps({name: rows for name, rows in sheets.items() if rows})
    except calamine.PasswordError:
        answer = json.dumps("locked")
    except calamine.CalamineError as error:
        if "limit exceeded" in str(error):
            sys.exit(1)
        answer = json.dumps("unreadable")
    if len(answer) > _MAX_CHARACTERS:
        sys.exit(1)
    sys.stdout.write(answer)


def _limit_memory(most: int) -> None:
    """Windows and macOS do not enforce this. There the time limit has to do."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (most, most))


def _rows(sheet: calamine.CalamineSheet, most_columns: int) -> Iterator[tuple[int, list[str]]]:
    if sheet.start is None:
        return
    for line, values in enumerate(sheet.to_python(), sheet.start[0] + 1):
        cells = [_text(value) for value in values[:most_columns]]
        if any(cells):
            yield line, cells


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes")
    return str(value).replace("\r\n", "\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

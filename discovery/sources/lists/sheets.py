"""Excel and OpenDocument files.

calamine makes room for every cell between the first and the last, and ends the process when that
fails. A file of two cells can ask for 3 GB, so it is read by `sheet_process`, under limits.
"""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from muster.discovery.sources.lists.csv_text import heading_row
from muster.discovery.sources.lists.free_text import read_free_text
from muster.discovery.sources.lists.table import (
    MAX_COLUMNS,
    MAX_LIST_ROWS,
    MAX_TITLE_LINES,
    ListTable,
    Row,
    make_table,
)
from muster.locales import BadInput, message

MAX_UNPACKED_BYTES = 200_000_000
_MAX_MEMORY_BYTES = 1_000_000_000
_MAX_SECONDS = 20
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_spreadsheet(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_sheets(data: bytes, name: str) -> dict[str, list[Row]]:
    """The filled rows of each visible sheet that has any."""
    too_large = BadInput(message("lists.sheet_too_large", name=name))
    if data.startswith(_ZIP) and _unpacked_size(data, name) > MAX_UNPACKED_BYTES:
        raise too_large
    limits = (_MAX_MEMORY_BYTES, MAX_LIST_ROWS + MAX_TITLE_LINES + 1, MAX_COLUMNS + 1)
    script = Path(__file__).with_name("sheet_process.py")
    command = [sys.executable, "-P", str(script), *map(str, limits)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if done.returncode:
        raise too_large
    sheets = json.loads(done.stdout)
    if sheets == "locked":
        raise BadInput(message("lists.locked", name=name))
    if sheets == "unreadable":
        raise BadInput(message("lists.not_csv", name=name))
    return {sheet: [(line, cells) for line, cells in rows] for sheet, rows in sheets.items()}


def sheet_table(rows: list[Row], name: str) -> ListTable | None:
    start = heading_row([cells for _, cells in rows[:MAX_TITLE_LINES]])
    if start is not None:
        return make_table(rows[start][1], rows[start + 1 :], name)
    texts = {line: "\t".join(cells) for line, cells in rows}
    return read_free_text([texts.get(line, "") for line in range(1, rows[-1][0] + 1)], name)


def _unpacked_size(data: bytes, name: str) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise BadInput(message("lists.not_csv", name=name)) from None

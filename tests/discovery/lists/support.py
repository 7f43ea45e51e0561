"""Lists in every format, and the numbers that would be rung from them."""

import io
import zipfile
from html import escape

import openpyxl

from muster.discovery import screen
from muster.discovery.sources.lists import ListChoices, inspect_list, read_list
from tests.discovery.support import AACHEN, FOOD, NOON, english


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def rung(content, **choices):
    """Each name with the last three digits of its number, or None."""
    businesses = read_list(as_bytes(content), "list", ListChoices(**choices))
    phones = {each.business.id: each.phone for each in screen(businesses, AACHEN, FOOD, NOON)}
    return [(each.name, phones[each.id] and phones[each.id][-3:]) for each in businesses]


def summary(content):
    return " ".join(map(english, inspect_list(as_bytes(content), "list").summary))


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(rows, repeated=1):
    def cell(text):
        return (
            f'<table:table-cell office:value-type="string" table:number-columns-repeated='
            f'"{repeated}"><text:p>{escape(text)}</text:p></table:table-cell>'
        )

    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeated}">{"".join(map(cell, row))}'
        "</table:table-row>"
        for row in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Liste">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def zipped(members):
    with zipfile.ZipFile(
        file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()

"""Address books: vCards, and Google's CSV.

Both label each number by itself. Here the label moves into the heading, as in "Phone (work)", so
that they are read like any other table.
"""

import io
import quopri
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from muster.discovery.sources.lists.table import ListTable, add_value, table_of_records
from muster.discovery.text import decode_text
from muster.locales import Message, message

_CARD_START = re.compile(r"\s*BEGIN:VCARD", re.IGNORECASE)
_PLAIN = {"FN": "Name", "URL": "Website", "NOTE": "Note", "EMAIL": "E-mail"}
# Outlook saves a company's main line under a name of its own.
_PHONES = ("TEL", "X-MS-TEL")
_READ = ("BEGIN", "N", "ORG", "ADR", "GEO", "X-ABLABEL", *_PLAIN, *_PHONES)
_IS_READ = re.compile(rf"(?:[\w-]+\.)?(?:{'|'.join(_READ)})[;:]", re.IGNORECASE)
_LONGEST_PROPERTY = 5000
_MOST_PROPERTIES = 200
# Android writes a label of one's own in two ways, and neither keeps to the standard.
_ANDROID_LABEL = re.compile(
    r";X-(?:CUSTOM\((?:[\w-]+=[\w-]+,)*([^:;]*)\)|([^=;:\"]+))(?=[;:])", re.IGNORECASE
)
# These say what a line can do, and not whose it is.
_NO_LABEL = ("voice", "pref", "text", "msg", "video", "isdn", "pcs", "internet", "8bit")
_QUOTED_PRINTABLE = "quoted-printable"
_GOOGLE_PHONE = re.compile(r"(Phone \d+) - Value")
_GOOGLE_SEPARATOR = ":::"


class _Property(NamedTuple):
    group: str | None
    name: str
    types: list[str]
    """In small letters."""
    preferred: bool
    parts: list[str]
    """Its value, split at semicolons."""


def is_vcard(text: str) -> bool:
    return bool(_CARD_START.match(text))


def read_vcards(lines: list[str], name: str) -> ListTable:
    """Versions 2.1, 3 and 4."""
    damaged: dict[int, Message] = {}
    cards = _cards(lines, name, damaged)
    table = table_of_records(((n, _record(card)) for n, card in cards if n not in damaged), name)
    return replace(table, contacts=True, bad_rows=list(damaged.values()))


def with_labelled_phones(table: ListTable, name: str) -> ListTable:
    """Google's "Phone 1 - Label" and "Phone 1 - Value", as one column for each label."""
    slots = [found[1] for each in table.headings if (found := _GOOGLE_PHONE.fullmatch(each))]
    if not slots:
        return table
    records = []
    for line, cells in table.rows:
        record = dict(zip(table.headings, cells, strict=True))
        for slot in slots:
            label = record.pop(f"{slot} - Label", "") or record.pop(f"{slot} - Type", "")
            for number in record.pop(f"{slot} - Value", "").split(_GOOGLE_SEPARATOR):
                add_value(record, _phone_heading(label.strip("* ")), number)
        records.append((line, record))
    return replace(table_of_records(records, name), contacts=True, bad_rows=table.bad_rows)


def _phone_heading(label: str) -> str:
    return f"Phone ({label.lower()})" if label else "Phone"


def _cards(
    lines: list[str], name: str, damaged: dict[int, Message]
) -> Iterator[tuple[int, list[_Property]]]:
    """Property by property, so that a damaged photo or a missing `END` costs no contact."""
    from vobject.base import ParseError, getLogicalLines

    # vobject miscounts after an empty line, and passes over one that holds a space.
    text = "".join(line if line.strip() else " \n" for line in lines)
    start, card = 0, list[_Property]()
    for written, line in getLogicalLines(io.StringIO(text)):
        if not _IS_READ.match(written := written.lstrip()):
            continue
        try:
            found = _property(written[:_LONGEST_PROPERTY])
        except (ParseError, LookupError, ValueError):
            damaged.setdefault(start, message("lists.broken_contact", name=name, line=line))
            continue
        if found.name == "BEGIN":
            if card:
                yield start, card
            start, card = line, []
        elif len(card) < _MOST_PROPERTIES:
            card.append(found)
    yield start, card


def _property(written: str) -> _Property:
    from vobject.base import parseLine
    from vobject.vcard import splitComponents

    head, colon, rest = written.partition(":")
    name, given, value, group = parseLine(_ANDROID_LABEL.sub(_as_type, head + colon) + rest)
    parameters: dict[str, list[str]] = {"TYPE": [], "ENCODING": []}
    for key, *values in given:
        # Version 2.1 writes `WORK` for `TYPE=WORK`.
        key, values = (key.upper(), values) if values else ("TYPE", [key])
        parameters.setdefault(key, []).extend(",".join(values).lower().split(","))
    types = [each.removeprefix("x-") for each in parameters["TYPE"]]
    if _QUOTED_PRINTABLE in types + parameters["ENCODING"]:
        value = decode_text(quopri.decodestring(value.encode()), *parameters.get("CHARSET", [])[:1])
    preferred = "pref" in types or "PREF" in parameters
    return _Property(group, name.upper(), types, preferred, splitComponents(value))


def _as_type(android_label: re.Match[str]) -> str:
    label = quopri.decodestring((android_label[1] or android_label[2] or "").encode())
    return ';TYPE="{}"'.format(label.decode("utf-8", "replace").replace('"', ""))


def _record(card: list[_Property]) -> dict[str, str]:
    # Apple and Google label a number in a second property of the same group.
    labels = {e.group: e.parts[0].strip("_$!<> ") for e in card if e.name == "X-ABLABEL"}
    record: dict[str, str] = {}
    for group, name, types, _, parts in sorted(card, key=lambda each: not each.preferred):
        if name in _PHONES:
            kinds = sorted({*types} - {*_NO_LABEL, _QUOTED_PRINTABLE}, reverse=True)
            label = " ".join(filter(None, (*kinds, group and labels.get(group))))
            add_value(record, _phone_heading(label), parts[0].removeprefix("tel:"))
        elif name == "ORG":
            record.setdefault("Company", parts[0])
        elif name == "N":
            record["First name"], record["Last name"] = [*parts, ""][1], parts[0]
        elif name == "ADR" and "home" not in types and len(parts) > 3:
            record |= {"Street": parts[2], "Postcode": "".join(parts[5:6]), "City": parts[3]}
        elif name == "GEO" and len(degrees := re.findall(r"-?\d+\.\d+", ";".join(parts))) > 1:
            record["Latitude"], record["Longitude"] = degrees[:2]
        elif name in _PLAIN:
            record.setdefault(_PLAIN[name], ";".join(parts))
    return record

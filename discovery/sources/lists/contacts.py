"""Address books: vCards, and Google's CSV.

Both label each number by itself. Here the label moves into the heading, as in "Phone (work)", so
that they are read like any other table.
"""

import quopri
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from muster.discovery.sources.lists.table import Table, add_value, table_of_records

_CARD_START = re.compile(r"\s*BEGIN:VCARD", re.IGNORECASE)
_PROPERTY = re.compile(r'(?:([\w-]+)\.)?([\w-]+)((?:;(?:"[^"]*"|[^":;])*)*):(.*)', re.DOTALL)
_LONGEST_PROPERTY = 5000
_MOST_PROPERTIES = 200
_PLAIN = {"FN": "Name", "URL": "Website", "NOTE": "Note", "EMAIL": "E-mail"}
_PHONE_TYPES = ("work", "main", "home", "cell", "iphone", "other", "car", "pager", "fax")
_GOOGLE_PHONE = re.compile(r"(Phone \d+) - Value")
_GOOGLE_SEPARATOR = ":::"

Property = tuple[str, str, str, str]
"""Its group, name, parameters and value."""


def is_vcard(text: str) -> bool:
    return bool(_CARD_START.match(text))


def read_vcards(lines: list[str], name: str) -> Table:
    """Versions 2.1, 3 and 4."""
    records = ((line, _record(card)) for line, card in _cards(lines))
    return replace(table_of_records(records, name), contacts=True)


def with_labelled_phones(table: Table, name: str) -> Table:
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
    return replace(table_of_records(records, name), contacts=True)


def _phone_heading(label: str) -> str:
    return f"Phone ({label.lower()})" if label else "Phone"


def _cards(lines: list[str]) -> Iterator[tuple[int, list[Property]]]:
    start, card = 0, list[Property]()
    for number, line in _unfolded(lines):
        if not (found := _PROPERTY.fullmatch(line)):
            continue
        group, key, parameters, value = found.groups("")
        if key.upper() == "BEGIN":
            if card:
                yield start, card
            start, card = number, []
        elif len(card) < _MOST_PROPERTIES:
            card.append((group, key.upper(), parameters.lower(), _decoded(value, parameters)))
    yield start, card


def _unfolded(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Long values such as photos are cut."""
    start, whole = 0, ""
    for number, line in enumerate(lines, 1):
        line = line.rstrip("\n")
        if whole.endswith("=") and "quoted-printable" in whole[:200].lower():
            whole = whole[:-1] + line
        elif whole and line.startswith((" ", "\t")):
            whole += line[1:]
        else:
            yield start, whole
            start, whole = number, line.lstrip()
        whole = whole[:_LONGEST_PROPERTY]
    yield start, whole


def _decoded(value: str, parameters: str) -> str:
    if "quoted-printable" not in parameters.lower():
        return value
    data = quopri.decodestring(value.encode())
    if charset := re.search(r"charset=([\w-]+)", parameters, re.IGNORECASE):
        with suppress(LookupError, ValueError):
            return data.decode(charset[1])
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _record(card: list[Property]) -> dict[str, str]:
    # Apple and Google label a number in a second property of the same group.
    labels = {group: value.strip("_$!<> ") for group, key, _, value in card if key == "X-ABLABEL"}
    record: dict[str, str] = {}
    for group, key, parameters, value in sorted(card, key=lambda each: "pref" not in each[2]):
        parts = [_unescaped(part) for part in re.split(r"(?<!\\);", value)]
        if key == "TEL":
            given = re.findall(r"\w+", parameters)
            types = [each for each in _PHONE_TYPES if each in given]
            label = " ".join(filter(None, (*types, labels.get(group))))
            add_value(record, _phone_heading(label), parts[0].removeprefix("tel:"))
        elif key == "ORG":
            record.setdefault("Company", parts[0])
        elif key == "N":
            record["First name"], record["Last name"] = [*parts, ""][1], parts[0]
        elif key == "ADR" and "home" not in parameters and len(parts) > 5:
            record |= {"Street": parts[2], "Postcode": parts[5], "City": parts[3]}
        elif key == "GEO" and len(degrees := re.findall(r"-?\d+\.\d+", value)) > 1:
            record["Latitude"], record["Longitude"] = degrees[:2]
        elif key in _PLAIN:
            record.setdefault(_PLAIN[key], _unescaped(value))
    return record


def _unescaped(value: str) -> str:
    return re.sub(r"\\(.)", lambda found: "\n" if found[1] in "nN" else found[1], value)

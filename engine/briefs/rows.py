"""Several of a thing, such as medicines. A brief keeps them as `medication`, `medication_2`."""

from collections.abc import Mapping
from typing import Any

from muster.engine.briefs.tables import Table, known_key
from muster.engine.briefs.values import Faults, blank
from muster.engine.errands import Errand, Field, RowList, in_row
from muster.locales import message

Row = dict[str, Any]


def flatten_rows(errand: Errand, raw: object, faults: Faults) -> tuple[list[Field], object]:
    """The fields for as many rows as were given, and the details with a key for each of them."""
    if not isinstance(raw, Mapping):
        return list(errand.fields), raw
    flat, later_rows = dict(raw), []
    for rows in errand.lists:
        given = _numbered_rows(errand, rows, flat)
        if key := next((key for key in flat if known_key(str(key), [rows.name])), None):
            listed = _listed_rows(errand, rows, flat.pop(key), faults)
            if given and listed:
                single = errand.row_fields(rows, 1)[0].name
                faults.add(f"details.{rows.name}", message("briefs.list_or_one", single=single))
            given = listed or given
        for number, row in enumerate(given, 1):
            flat |= {in_row(name, number): _joined(value) for name, value in row.items()}
            later_rows += errand.row_fields(rows, number) if number > 1 else []
    return [*errand.fields, *later_rows], flat


def _numbered_rows(errand: Errand, rows: RowList, flat: Row) -> list[Row]:
    """Takes them out of `flat`. A form sends its empty rows too, and those leave no gap."""
    fields = errand.row_fields(rows, 1)
    table = [
        {each.name: flat.pop(in_row(each.name, number), None) for each in fields}
        for number in range(1, rows.most + 1)
    ]
    return [
        {name: value for name, value in row.items() if not blank(value)}
        for row in table
        if any(not blank(row[each.name]) and row[each.name] != each.default for each in fields)
    ]


def _listed_rows(errand: Errand, rows: RowList, raw: object, faults: Faults) -> list[Row]:
    """A row is a table, or just the value of its first field."""
    path = f"details.{rows.name}"
    entries = raw.splitlines() if isinstance(raw, str) else raw or []
    if not isinstance(entries, list | tuple):
        faults.add(path, message("briefs.list"))
        return []
    entries = [each for each in entries if not blank(each)]
    if len(entries) > rows.most:
        faults.add(path, message("briefs.too_many_rows", limit=rows.most))
    labels = {each.name: each.label for each in errand.row_fields(rows, 1)}
    first = next(iter(labels))
    return [
        Table(_named(each, first, labels), labels, f"{path}.{index}.", faults).values
        for index, each in enumerate(entries[: rows.most])
    ]


def _joined(value: object) -> object:
    """Alternatives are spoken in one breath, so a list of them is one text."""
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return ", ".join(value)
    return value


def _named(entry: object, first: str, known: Mapping[str, object]) -> Row:
    """`name` or `text` is what anybody would try for the first field."""
    if not isinstance(entry, Mapping):
        return {first: entry}
    stands_in = {key for key in ("name", "text") if key not in known and first not in entry}
    return {first if key in stands_in else key: value for key, value in entry.items()}

"""Order chains: what is wanted, how many, and what to do if it is not to be had."""

import re
from collections.abc import Mapping
from typing import Literal

from muster.discovery import words
from muster.engine.briefs.brief import MAX_ITEMS, Item
from muster.engine.briefs.tables import Table
from muster.engine.briefs.values import Faults, blank, read_amount, read_count, read_line, read_text
from muster.locales import BadInput, message

MAX_QUANTITY = 99
MAX_REPLACEMENTS = 3
MAX_NAME = 100

_KEYS = ("name", "quantity", "replacements", "max_price", "request", "if_missing")
_TIMES = r"(?:[×*]|x\b|-?mal\b|stück\b|stk\b\.?)"
_MEASURE = r"(?:[cm]?l|k?g|cm|inch|zoll|lit(?:er|re)|oz)\b"
_NUMBERED_NAME = r"(?:7 up|4 (?:formaggi|stagioni|jahreszeiten|seasons)|5 spice)\b"
_NEXT_ITEM = re.compile(rf"(?i)(?:[,;+&]| und| and) (?=\d\d? ?{_TIMES} ?[^\W\d])(?![^(]*\))")
_COUNTED = (
    re.compile(rf"(?i)(?P<quantity>-?[\d.,]+) ?{_TIMES} ?(?P<name>.*)"),
    re.compile(r"(?P<quantity>\d+)x(?P<name>[A-ZÄÖÜ][a-zäöü].*)"),
    re.compile(r"(?P<name>.+) [x×] ?(?P<quantity>\d+)"),
    re.compile(r"(?P<name>.+) (?P<quantity>\d+) ?[x×]"),
    # A bare number counts only before a word: `7up`, `7 Up` and `1 l Cola` are names.
    re.compile(rf"(?i)(?!{_NUMBERED_NAME})(?P<quantity>-?\d\d?) (?!{_MEASURE})(?P<name>\D.*)"),
)


def read_items(raw: object, path: str, currency: str | None, faults: Faults) -> tuple[Item, ...]:
    entries = raw.splitlines() if isinstance(raw, str) else raw
    if not isinstance(entries, list | tuple):
        raise BadInput(message("briefs.list"))
    rows = [
        (index, part)
        for index, entry in enumerate(entries)
        if not _empty(entry)
        for part in (_NEXT_ITEM.split(entry) if isinstance(entry, str) else [entry])
    ]
    if not rows:
        raise BadInput(message("briefs.required"))
    if len(rows) > MAX_ITEMS:
        raise BadInput(message("briefs.too_many_items", limit=MAX_ITEMS))
    read = (_item(entry, f"{path}.{index}.", index + 1, currency, faults) for index, entry in rows)
    return tuple(filter(None, read))


def _empty(entry: object) -> bool:
    """A form sends its unused rows too, with whatever they were preset to."""
    if not isinstance(entry, Mapping):
        return blank(entry)
    return all(
        blank(value) or key == "if_missing" or (key, value) == ("quantity", "1")
        for key, value in entry.items()
    )


def _item(entry: object, path: str, row: int, currency: str | None, faults: Faults) -> Item | None:
    labels = {key: message(f"briefs.item.{key}", number=row) for key in _KEYS}
    table = Table(entry if isinstance(entry, Mapping) else {"name": entry}, labels, path, faults)
    line = table.read("name", lambda raw: read_line(raw, MAX_NAME + 10), required=True)
    if line and _NEXT_ITEM.search(line):
        table.fault("name", message("briefs.one_item"))
    if line and "quantity" not in table.values:
        table.values |= next((m.groupdict() for p in _COUNTED if (m := p.fullmatch(line))), {})
    elif line and (counted := _COUNTED[0].fullmatch(line)):
        # `2 x Pizza` typed beside a quantity box that was left at 1.
        if str(table.values["quantity"]).strip() not in ("1", counted["quantity"]):
            table.fault("quantity", message("briefs.twice"))
        table.values |= counted.groupdict()
    name = table.read("name", lambda raw: read_text(raw, MAX_NAME))
    item = Item(
        name=name or "",
        quantity=table.read("quantity", lambda raw: read_count(raw, MAX_QUANTITY)) or 1,
        replacements=table.read("replacements", _replacements) or (),
        max_price=table.read("max_price", lambda raw: read_amount(raw, currency)),
        request=table.read("request", lambda raw: read_text(raw, MAX_NAME)),
        if_missing=table.read("if_missing", _if_missing) or "end",
    )
    return item if name else None


def _replacements(raw: object) -> tuple[str, ...]:
    entries = re.split(r"[;\n]|(?<!\d),|,(?!\d)", raw) if isinstance(raw, str) else raw
    if not isinstance(entries, list | tuple):
        raise BadInput(message("briefs.list"))
    names = [entry for entry in entries if not blank(entry)]
    if len(names) > MAX_REPLACEMENTS:
        raise BadInput(message("briefs.too_many_replacements", limit=MAX_REPLACEMENTS))
    return tuple(read_text(name, MAX_NAME) for name in names)


def _if_missing(raw: object) -> Literal["skip", "end"]:
    match words(read_line(raw)):
        case ["skip" | "weglassen" | "ueberspringen"]:
            return "skip"
        case ["end" | "beenden" | "abbrechen"]:
            return "end"
    raise BadInput(message("briefs.choose", options=["skip", "end"]))

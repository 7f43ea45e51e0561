"""Order chains: what is wanted, how many, and what to do if it is not to be had."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Literal

from muster.discovery import words
from muster.engine.briefs.brief import MAX_ITEMS, Item
from muster.engine.briefs.order_lines import (
    hides_another_item,
    leading_quantity,
    quantity_and_name,
    split_line,
)
from muster.engine.briefs.tables import Table
from muster.engine.briefs.values import Faults, blank, read_amount, read_count, read_line, read_text
from muster.locales import BadInput, message

MAX_QUANTITY = 99
MAX_REPLACEMENTS = 3
MAX_NAME = 100

_KEYS = ("name", "quantity", "replacements", "max_price", "request", "if_missing")


def read_items(raw: object, path: str, currency: str | None, faults: Faults) -> tuple[Item, ...]:
    entries = raw.splitlines() if isinstance(raw, str) else raw
    if not isinstance(entries, list | tuple):
        raise BadInput(message("briefs.list"))
    rows = [(index, entry) for index, entry in enumerate(entries) if not _empty(entry)]
    if not rows:
        raise BadInput(message("briefs.required"))
    items: list[Item] = []
    for index, entry in rows[: MAX_ITEMS + 1]:
        items += _row(entry, f"{path}.{index}.", index + 1, currency, faults)
    if max(len(rows), len(items)) > MAX_ITEMS:
        raise BadInput(message("briefs.too_many_items", limit=MAX_ITEMS))
    return tuple(items)


def _empty(entry: object) -> bool:
    """A form sends its unused rows too, with whatever they were preset to."""
    if not isinstance(entry, Mapping):
        return blank(entry)
    return all(
        blank(value) or key == "if_missing" or (key, value) == ("quantity", "1")
        for key, value in entry.items()
    )


def _row(entry: object, path: str, row: int, currency: str | None, faults: Faults) -> list[Item]:
    labels = {key: message(f"briefs.item.{key}", number=row) for key in _KEYS}
    table = Table(entry if isinstance(entry, Mapping) else {"name": entry}, labels, path, faults)
    terms = Item(
        name="",
        replacements=table.read("replacements", _replacements) or (),
        max_price=table.read("max_price", lambda raw: read_amount(raw, currency)),
        request=table.read("request", lambda raw: read_text(raw, MAX_NAME)),
        if_missing=table.read("if_missing", _if_missing) or "end",
    )
    quantity = table.read("quantity", lambda raw: read_count(raw, MAX_QUANTITY))
    return table.read("name", partial(_items_in, terms, quantity), required=True) or []


def _items_in(terms: Item, quantity: int | None, raw: object) -> list[Item]:
    texts = split_line(read_line(raw, MAX_ITEMS * MAX_NAME))
    # Nothing tells which of several items a row's quantity or replacements are meant for.
    if len(texts) != 1 and (not texts or quantity or terms != Item("")):
        raise BadInput(message("briefs.one_item" if texts else "briefs.no_words"))
    items = []
    for text in texts:
        count, name = _beside(quantity, text) if quantity else quantity_and_name(text)
        name = read_text(name.lstrip("-–•*,;+& "), MAX_NAME)
        item = replace(terms, name=name, quantity=read_count(count, MAX_QUANTITY))
        if leading_quantity(name):
            raise BadInput(message("briefs.two_quantities"))
        if item.quantity > 1 and hides_another_item(item.name):
            raise BadInput(message("briefs.one_item"))
        items.append(item)
    return items


def _beside(quantity: int, text: str) -> tuple[str, str]:
    """`2 x Pizza` may be typed beside a quantity that was left at 1."""
    count, name = leading_quantity(text) or (str(quantity), text)
    if quantity != 1 and count != str(quantity):
        raise BadInput(message("briefs.two_quantities"))
    return count, name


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

"""What is done to an errand file's tables before they are checked. Any of them may be malformed."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from muster.locales import LANGUAGES

Document = dict[str, Any]

OPTION_SETS = {path.stem: path for path in sorted(Path(__file__).with_name("options").iterdir())}
_VARIANTS_OWN = ("needs", "on", "without")


def languages_of(document: Document) -> tuple[str, ...]:
    """Those of the title. Plain text is in no known language unless the file names one."""
    title, named = document.get("title"), document.get("language")
    if isinstance(named, str) and named in LANGUAGES:
        return (named,)
    if isinstance(title, dict):
        return tuple(each for each in LANGUAGES if each in title) or LANGUAGES
    return () if isinstance(title, str) else LANGUAGES


def with_variants(document: Document, names: Iterable[str]) -> Document:
    """All that variants leave out is left out last, so that no other variant brings it back."""
    variants = [document["variants"][name] for name in names]
    for variant in variants:
        changes = {key: value for key, value in variant.items() if key not in _VARIANTS_OWN}
        if variant["needs"] in document.get("fields", {}):
            # The variant's lines may count on the field that it needs.
            changes["fields"] = {variant["needs"]: {"required": True}}
        document = _merged(document, changes)
    for path in (path for variant in variants for path in left_out(variant)):
        document = _without(document, path.split("."))
    return document


def left_out(variant: Document) -> list[str]:
    return _listed(variant.get("without"))


def has_path(document: Document, path: str) -> bool:
    return _without(document, path.split(".")) != document


def with_option_sets(document: Document) -> Document:
    """A field's own options come first, and win over those of a set."""
    fields = document.get("fields")
    changes = {}
    for name, field in fields.items() if isinstance(fields, dict) else ():
        if isinstance(field, dict) and isinstance(own := field.get("options", {}), dict):
            for each in OPTION_SETS:
                if each in _listed(field.get("options_from")):
                    own = own | {k: v for k, v in _option_set(each).items() if k not in own}
                    changes[name] = {"options": own}
    return _merged(document, {"fields": changes}) if changes else document


@cache
def _option_set(name: str) -> Document:
    return tomllib.loads(OPTION_SETS[name].read_text("utf-8"))


def _listed(value: object) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def _merged(table: Document, changes: Document) -> Document:
    merged = dict(table)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(table.get(key), dict)
        merged[key] = _merged(table[key], value) if both_tables else value
    return merged


def _without(table: Document, path: list[str]) -> Document:
    key, *rest = path
    if not rest:
        return {name: value for name, value in table.items() if name != key}
    inner = table.get(key)
    return table | {key: _without(inner, rest)} if isinstance(inner, dict) else table

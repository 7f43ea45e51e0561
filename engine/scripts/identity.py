"""Telling when two calls would ask the same thing, however the briefs were worded."""

import hashlib
import json
import re
from collections import Counter
from dataclasses import dataclass

from muster.discovery.text import words
from muster.engine.errands.lines import PLACEHOLDER
from muster.engine.model.assignment import Assignment
from muster.engine.model.brief import Detail, Item
from muster.engine.model.errand import Errand


@dataclass(frozen=True, slots=True)
class Identity:
    request: str
    """The same for calls that would say and accept the same."""
    subject: str
    """The same for calls that would order or book the same, on whatever terms."""


def identity(assignment: Assignment) -> Identity:
    errand, brief = assignment.errand, assignment.brief
    details = {name: each for name, each in brief.details.items() if name not in errand.find.wishes}
    request = {name: _with_terms(each) for name, each in details.items()}
    concessions = sorted((grant.id, grant.value or "") for grant in brief.concessions)
    named = _subject_fields(errand)
    subject = {name: _without_terms(each) for name, each in details.items() if name in named}
    return Identity(
        request=_digest(errand.id, assignment.purpose, request, concessions),
        subject=_digest(errand.id, subject),
    )


def _subject_fields(errand: Errand) -> set[str]:
    """A changed note or seating wish must not make a second order look like another one."""
    named = {name for name, _ in PLACEHOLDER.findall(errand.subject.de + errand.subject.en)}
    limits = {name for each in errand.questions for name in (each.at_least, each.at_most) if name}
    return (named | {field.name for field in errand.fields if field.required}) - limits


def _with_terms(detail: Detail) -> object:
    if isinstance(detail, str):
        return _normal(detail)
    return _counted(detail, [_item_terms(item) for item in detail])


def _without_terms(detail: Detail) -> object:
    if isinstance(detail, str):
        return _normal(detail)
    return _counted(detail, [_normal(item.name) for item in detail])


def _item_terms(item: Item) -> str:
    texts = (*item.choices, item.request or "", str(item.max_price), item.if_missing)
    return "|".join(map(_normal, texts))


def _counted(items: tuple[Item, ...], keys: list[str]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for item, key in zip(items, keys, strict=True):
        counts[key] += item.quantity
    return counts


def _normal(text: str) -> str:
    """`400mg` is `400 MG`, but `1,5 mg` is not `15 mg`."""
    return " ".join(re.findall(r"\d+|[^\d ]+", " ".join(words(text))))


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

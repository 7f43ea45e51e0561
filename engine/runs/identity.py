"""Telling when two calls would ask the same thing, however the briefs were worded."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from muster.discovery import Business, words
from muster.engine.briefs import Detail, Item, with_columns
from muster.engine.errands import PLACEHOLDER, Errand, in_row
from muster.engine.scripts import Assignment


@dataclass(frozen=True, slots=True)
class Identity:
    request: str
    """The same for calls that would say and accept the same."""
    subject: str
    """The same for calls that would order or book the same, on whatever terms."""


def identity(assignment: Assignment) -> Identity:
    errand, brief = assignment.errand, assignment.brief
    details = _asked(errand, brief.details)
    request = {name: _with_terms(each) for name, each in details.items()}
    concessions = sorted((grant.id, grant.value or "") for grant in brief.concessions)
    named = _subject_fields(errand)
    subject = {name: _without_terms(each) for name, each in details.items() if name in named}
    facts = {_normal(label): _normal(value) for label, value in brief.facts.items()}
    # Without these it is the digest that release 1 stored, so that an upgrade rings nobody twice.
    added = (facts, _normal(brief.say_unasked or ""), brief.ask_first)
    terms = [request, concessions, *filter(None, added)]
    return Identity(
        request=_digest(errand.id, assignment.purpose, *terms),
        subject=_digest(errand.id, subject),
    )


def request_to(assignment: Assignment, business: Business) -> str:
    """The request as this business hears it, with its own columns of a list filled in."""
    brief = with_columns(assignment.brief, business)
    unchanged = brief == assignment.brief
    return identity(assignment if unchanged else replace(assignment, brief=brief)).request


def _asked(errand: Errand, given: Mapping[str, Detail]) -> dict[str, Detail]:
    """Without what only chooses whom to ring, and with the rows of a list in a fixed order."""
    unsaid = set(errand.find.wishes)
    if errand.find.whom != "nearby":
        unsaid |= {field.name for field in errand.fields if field.finds_businesses}
    details = {name: each for name, each in given.items() if name not in unsaid}
    for rows in errand.lists:
        names = [field.name for field in errand.row_fields(rows, 1)]
        table = [
            {name: details.pop(in_row(name, row)) for name in names if in_row(name, row) in details}
            for row in range(1, rows.most + 1)
        ]
        in_order = sorted(
            filter(None, table), key=lambda row: _normal(" ".join(map(str, row.values())))
        )
        for number, row in enumerate(in_order, 1):
            details |= {in_row(name, number): value for name, value in row.items()}
    return details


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

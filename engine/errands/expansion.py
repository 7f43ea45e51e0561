"""From an errand as its file has it to the plain one that a brief asks for.

Variants are applied, rows become fields and questions of their own, and kinds that the person
chose are put in. Scripts and verdicts then see nothing but ordinary fields and questions.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from typing import Any, TypeVar

from muster.engine.errands.errand import Entry, Errand, Kind, Question, RowList, Variant, in_row
from muster.engine.errands.loading import parse_errand
from muster.engine.errands.placeholders import PLACEHOLDER, fill
from muster.locales import Language, Text, Translator

Details = Mapping[str, object]
E = TypeVar("E", bound=Entry)

_AND = {"de": " und ", "en": " and "}
_FIELD_KEYS = ("at_least", "at_most", "equals", "wants", "kind_from")
_LINES = ("subject", "request", "commit", "agreed", "not_agreed")


def expand(errand: Errand, details: Details) -> Errand:
    """An errand that was expanded before is expanded afresh, from its file."""
    entries = (*errand.fields, *errand.questions)
    if not (errand.lists or errand.variants or any(e.on or e.kind_from for e in entries)):
        return errand
    written = parse_errand(errand.id, errand.source)
    applied = tuple(each.name for each in written.variants if _applies(written, each, details))
    # What a variant counts on is not required of the person, and is no part of what is wanted.
    varied = parse_errand(errand.id, errand.source, applied)
    return _Expansion(varied.model_copy(update={"fields": written.fields}), details).errand()


def in_place_of_follow_up(errand: Errand) -> Errand | None:
    """The variant that agrees at once to what the follow-up agrees to later, if there is one.

    Only the same words show that: a variant may join lists where the follow-up books for good.
    """
    written = parse_errand(errand.id, errand.source)
    for variant in written.variants:
        if written.follow_up and "follow_up" in variant.without:
            varied = parse_errand(errand.id, errand.source, (variant.name,))
            if varied.commit == written.follow_up.commit:
                return varied
    return None


def rows_in(errand: Errand, rows: RowList, details: Details) -> int:
    """How many rows of a list a checked brief has."""
    names = [each.name for each in errand.fields if each.each == rows.name]
    numbers = range(rows.most, 1, -1)
    return next((n for n in numbers if any(in_row(name, n) in details for name in names)), 1)


def with_chosen_kind(entry: E, details: Details) -> E:
    chosen = details.get(entry.kind_from or "")
    return entry.model_copy(update={"kind": Kind(str(chosen))}) if chosen else entry


def _applies(errand: Errand, variant: Variant, details: Details) -> bool:
    """A list counts once it has a second row, and a row's field if any row has it."""
    lists = {each.name: rows_in(errand, each, details) for each in errand.lists}
    if variant.needs in lists:
        return lists[variant.needs] > 1
    rows = range(1, lists.get(errand.field(variant.needs).each or "", 1) + 1)
    return any(variant.holds({variant.needs: details.get(in_row(variant.needs, n))}) for n in rows)


class _Expansion:
    def __init__(self, written: Errand, details: Details) -> None:
        self.written, self.details = written, details
        self.rows = {each.name: rows_in(written, each, details) for each in written.lists}
        self.fields = {each.name: each for each in written.fields}
        self.questions = {each.name: each for each in written.questions}

    def errand(self) -> Errand:
        written = self.written
        lines = {key: self._line(getattr(written, key)) for key in _LINES}
        questions = tuple(self._questions())
        asked = {each.name for each in questions}
        by = [
            signed.removesuffix(name) + copy
            for name, signed in zip(written.ranking.names, written.ranking.by, strict=True)
            for copy in self._copies(name)
            if copy in asked
        ]
        return written.model_copy(
            update=lines
            | {
                "fields": tuple(with_chosen_kind(each, self.details) for each in self._fields()),
                "questions": questions,
                "concessions": tuple(c for c in written.concessions if c.relaxes in asked),
                "ranking": written.ranking.model_copy(update={"by": tuple(by)}),
                "follow_up": self._follow_up(),
            }
        )

    def _fields(self) -> Iterator[Any]:
        """A list's rows stand together, where its first field stands."""
        lists = {each.name: each for each in self.written.lists}
        for field in self.written.fields:
            if field.each is None:
                yield field
            elif rows := lists.pop(field.each, None):
                for row in range(1, self.rows[rows.name] + 1):
                    yield from self.written.row_fields(rows, row)

    def _questions(self) -> Iterator[Question]:
        """All that is asked about one row is asked before the next row."""
        lists = dict(self.rows)
        for question in self.written.questions:
            group = [each for each in self.written.questions if each.each == question.each]
            count = lists.pop(question.each, 0) if question.each else 1
            for row in range(1, count + 1):
                for each in group if question.each else [question]:
                    copy = self._question(each, row)
                    if not copy.on or copy.holds(self.details):
                        yield copy

    def _question(self, question: Question, row: int) -> Question:
        def field(name: str) -> str:
            own = question.each and name in self.fields and self.fields[name].each == question.each
            return in_row(name, row) if own else name

        changes: dict[str, Any] = {
            key: field(name) for key in _FIELD_KEYS if (name := getattr(question, key))
        }
        if question.needs in self.fields:
            changes["needs"] = field(question.needs)
        elif (earlier := self.questions.get(question.needs or "")) is not None:
            changes["needs"] = _name(earlier, row if earlier.each == question.each else 1)
        changes |= {
            "name": _name(question, row),
            "label": self._label(_renamed(question.label, field)),
            "ask": self._line(question.ask and _renamed(question.ask, field)),
            "fails": self._line(question.fails and _renamed(question.fails, field)),
            "replies": {key: _renamed(line, field) for key, line in question.replies.items()},
            "instead_of": tuple(c for name in question.instead_of for c in self._copies(name)),
        }
        return self._with_wish(with_chosen_kind(question.model_copy(update=changes), self.details))

    def _with_wish(self, question: Question) -> Question:
        wanted = self.details.get(question.wants or "")
        if wanted is None:
            return question
        limit = {"must": (wanted,)} if question.kind is Kind.YES_NO else {"at_most": question.wants}
        return question.model_copy(update=limit)

    def _copies(self, name: str) -> list[str]:
        question = self.questions[name]
        return [_name(question, n) for n in range(1, self.rows.get(question.each or "", 1) + 1)]

    def _follow_up(self) -> object:
        follow_up = self.written.follow_up
        return follow_up and follow_up.model_copy(
            update={
                "request": self._line(follow_up.request),
                "commit": self._line(follow_up.commit),
                "asks": tuple(copy for name in follow_up.asks for copy in self._copies(name)),
                "needs": {
                    copy: answer
                    for name, answer in follow_up.needs.items()
                    for copy in self._copies(name)
                },
            }
        )

    def _label(self, label: Text) -> Text:
        """Labels are shown as they are, so they get their values now."""
        if not PLACEHOLDER.search(label.de + label.en):
            return label
        return Text(
            de=fill(label.de, lambda name, _: self._shown(name, "de")),
            en=fill(label.en, lambda name, _: self._shown(name, "en")),
        )

    def _shown(self, name: str, language: Language) -> str:
        value = str(self.details.get(name, ""))
        kind = self.fields[name].kind if name in self.fields else None
        if value and kind in (Kind.DATE, Kind.DATETIME):
            moment = datetime.fromisoformat(value)
            return Translator(language).value(moment if kind is Kind.DATETIME else moment.date())
        return value

    def _line(self, line: Text | None) -> Text | None:
        """Spell the placeholder of a list out, row by row."""
        if line is None:
            return None
        wording = {"de": line.de, "en": line.en}
        for rows in self.written.lists:
            if rows.line is None:
                continue
            each_row = [self._row(rows, rows.line, n) for n in range(1, self.rows[rows.name] + 1)]
            for language, text in wording.items():
                *others, last = (getattr(each, language) for each in each_row)
                series = _AND[self.written.language or language].join(
                    filter(None, ("; ".join(others), last))
                )
                wording[language] = text.replace(f"{{{rows.name}}}", series)
        return Text(**wording)

    def _row(self, rows: RowList, line: Text, row: int) -> Text:
        own = {name for name, field in self.fields.items() if field.each == rows.name}
        return _renamed(line, lambda name: in_row(name, row) if name in own else name)


def _name(question: Question, row: int) -> str:
    return f"{question.name}_{row}" if question.numbered else in_row(question.name, row)


def _renamed(line: Text, rename: Callable[[str], str]) -> Text:
    def placeholder(match: re.Match[str]) -> str:
        return match[0].replace(match[1], rename(match[1]), 1)

    return Text(PLACEHOLDER.sub(placeholder, line.de), PLACEHOLDER.sub(placeholder, line.en))

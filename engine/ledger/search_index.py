"""Finding stories by any part of a word, at a cost that does not grow with the history.

Each search first adds the runs that have changed to two tables: the words of each story, and every
ending of every word. A part of a word is the beginning of one of its endings, which an index can
find. Both are made from plans and calls, so a migration may empty them when the rules change.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from importlib import import_module
from itertools import islice

from sqlalchemy import Connection, Select, Table, false, func, select

from muster.discovery import format_phone, one_line, words
from muster.engine.ledger.plans import Plans
from muster.engine.ledger.tables import calls, runs, story_words, word_endings
from muster.engine.runs import Plan
from muster.locales import LANGUAGES, Translator

LONGEST_WORD = 40
MOST_SOUGHT_WORDS = 20

_SIGNS = str.maketrans({"×": " x "} | dict.fromkeys("´`‘ʼʻ′"))
_UMLAUT = re.compile("(?<=[aou])e")
_LETTERS_OR_DIGITS = re.compile(r"\d+|[^\d ]+")
# So many digits are one number, however they are grouped. Fewer may be a count and a size.
_LONG_NUMBER_DIGITS = 6
_LONG_NUMBER = re.compile(rf"\d(?:[ ()./\u2010-\u2015-]*\d){{{_LONG_NUMBER_DIGITS - 1},}}")
_AFTER_ALL = "\U0010ffff"


class SearchIndex:
    def __init__(self, connection: Connection, plans: Plans) -> None:
        self._db = connection
        self._plans = plans

    def runs_behind(self) -> int:
        return self._db.scalar(select(func.count()).where(runs.c.searchable == false())) or 0

    def catch_up(self, most_runs: int) -> None:
        story = func.coalesce(runs.c.root, runs.c.id).label("story")
        query = select(runs.c.id, runs.c.token, story).filter_by(searchable=False)
        rows = self._db.execute(query.limit(most_runs)).all()
        ids = [row.id for row in rows]
        rung: dict[str, set[int]] = defaultdict(set)
        made = select(calls.c.run_id, calls.c.position).where(calls.c.provider.is_not(None))
        for run_id, position in self._db.execute(made.where(calls.c.run_id.in_(ids))):
            rung[run_id].add(position)
        found = {
            (word, row.story)
            for row in rows
            for text in _found_by(self._plans.of_run(row.token), rung[row.id])
            for word in _words(text)
        }
        self._add(story_words, found)
        self._add(word_endings, _endings({word for word, _ in found}))
        self._db.execute(runs.update().where(runs.c.id.in_(ids)).values(searchable=True))

    def stories_with(self, typed: str) -> list[Select[tuple[str]]]:
        """For each word that was typed, the ids of the stories that have it."""
        sought = dict.fromkeys(map(_without_umlauts, _words(typed)))
        return [
            select(story_words.c.run_id).where(story_words.c.word.in_(_words_with(part)))
            for part in islice(sought, MOST_SOUGHT_WORDS)
        ]

    def forget(self, story_id: str) -> None:
        """A word that only this story had would otherwise outlive it among the endings."""
        delete = story_words.delete().filter_by(run_id=story_id).returning(story_words.c.word)
        for word in self._db.scalars(delete).all():
            if not self._db.scalar(select(story_words.c.word).filter_by(word=word).limit(1)):
                self._db.execute(word_endings.delete().filter_by(word=word))

    def _add(self, table: Table, rows: Collection[tuple[str, str]]) -> None:
        insert = import_module(f"sqlalchemy.dialects.{self._db.dialect.name}").insert
        if rows:
            values = [dict(zip(table.c.keys(), row, strict=True)) for row in rows]
            self._db.execute(insert(table).on_conflict_do_nothing(), values)


def _found_by(plan: Plan, rung: Collection[int]) -> Iterator[str]:
    assignment, brief = plan.assignment, plan.brief
    for translate in map(Translator, LANGUAGES):
        yield from (translate(assignment.errand.title), translate(assignment.title))
    yield from filter(None, (brief.name, brief.business))
    candidates = [plan.candidates[position] for position in rung]
    yield from (each.business.name for each in candidates)
    for phone in filter(None, {brief.phone, *(each.phone for each in candidates)}):
        # `030 1234`, `+49 30 1234`, `+49 (0)30 1234` and `0049 30 1234` are parts of these two.
        country, _, national = format_phone(phone).removeprefix("+").partition(" ")
        yield from (f"00{country}{national}", f"00{country}0{national}")


def _words(text: str) -> list[str]:
    """`3x Karl´s` and `3 × KARL'S` come out the same."""
    plain = one_line(text, limit=2000).translate(_SIGNS)
    joined = _LONG_NUMBER.sub(lambda number: re.sub(r"\D", "", number[0]), plain)
    return [word[:LONGEST_WORD] for word in _LETTERS_OR_DIGITS.findall(" ".join(words(joined)))]


def _without_umlauts(word: str) -> str:
    """So that `mueller`, which `Müller` has become, equals `muller`."""
    return _UMLAUT.sub("", word)


def _endings(whole_words: Collection[str]) -> list[tuple[str, str]]:
    """Cut first: the `ae` in `pizzaexpress` is no umlaut to somebody who looks for `express`."""
    return [(_without_umlauts(word[n:]), word) for word in whole_words for n in range(len(word))]


def _words_with(part: str) -> Select[tuple[str]]:
    ending, word = word_endings.c.ending, word_endings.c.word
    # As a range, since LIKE would read the whole table.
    query = select(word).where(ending >= part, ending < part + _AFTER_ALL)
    # The 4 of `4 x Calzone` is part of almost every phone number.
    is_count = part.isdecimal() and len(part) < 4
    return query.where(func.length(word) < _LONG_NUMBER_DIGITS) if is_count else query

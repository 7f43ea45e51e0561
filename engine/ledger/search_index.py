"""Finding stories by any part of a word, at a cost that does not grow with the history.

A run writes what it should be found by to `runs.words`. The next search moves that into two
tables: the words of each story, and every ending of every word. A part of a word is the beginning
of one of its endings, which an index can find.
"""

import re
from collections import defaultdict
from collections.abc import Collection
from itertools import islice

from sqlalchemy import ColumnElement, Connection, Select, Table, func, select, text
from sqlalchemy.dialects import postgresql, sqlite

from muster.discovery import words
from muster.engine.ledger.tables import runs, story_words, word_endings

LONGEST_WORD = 40
MOST_SOUGHT_WORDS = 20

# Spelled out, because a database uses a partial index only for its very condition.
_UNINDEXED = text("words != ''")
_UMLAUT = re.compile("(?<=[aou])e")
_LETTERS_OR_DIGITS = re.compile(r"\d+|[^\d ]+")
_AFTER_ALL = "\U0010ffff"


def search_words(typed: str) -> list[str]:
    """`3x Müller`, `3 × Mueller` and `3 X MULLER` come out the same."""
    folded = _UMLAUT.sub("", " ".join(words(typed.replace("×", " x "))))
    return [word[:LONGEST_WORD] for word in _LETTERS_OR_DIGITS.findall(folded)]


class SearchIndex:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    def is_behind(self) -> bool:
        return self._db.scalar(select(runs.c.number).where(_UNINDEXED).limit(1)) is not None

    def catch_up(self, most_runs: int) -> None:
        story = func.coalesce(runs.c.root, runs.c.id).label("story")
        query = select(runs.c.number, runs.c.id, story, runs.c.words).where(_UNINDEXED)
        rows = self._db.execute(query.order_by(runs.c.number).limit(most_runs)).all()
        stories: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            for word in search_words(row.words.replace(row.id, "")):
                stories[word].add(row.story)
        self._add(story_words, [(word, id) for word, ids in stories.items() for id in ids])
        self._add(word_endings, [(word[n:], word) for word in stories for n in range(len(word))])
        done = runs.c.number.in_([row.number for row in rows])
        self._db.execute(runs.update().where(done).values(words=""))

    def stories_with(self, typed: str) -> list[Select[tuple[str]]]:
        """For each word that was typed, the ids of the stories that have it."""
        return [
            select(story_words.c.run_id).where(
                story_words.c.word.in_(
                    select(word_endings.c.word).where(_begins_with(word_endings.c.ending, word))
                )
            )
            for word in islice(dict.fromkeys(search_words(typed)), MOST_SOUGHT_WORDS)
        ]

    def forget(self, story_id: str) -> None:
        """A word that only this story had would otherwise outlive it among the endings."""
        delete = story_words.delete().filter_by(run_id=story_id).returning(story_words.c.word)
        for word in self._db.scalars(delete).all():
            if not self._db.scalar(select(story_words.c.word).filter_by(word=word).limit(1)):
                self._db.execute(word_endings.delete().filter_by(word=word))

    def _add(self, table: Table, rows: Collection[tuple[str, str]]) -> None:
        insert = sqlite.insert if self._db.dialect.name == "sqlite" else postgresql.insert
        if rows:
            values = [dict(zip(table.c.keys(), row, strict=True)) for row in rows]
            self._db.execute(insert(table).on_conflict_do_nothing(), values)


def _begins_with(column: ColumnElement[str], beginning: str) -> ColumnElement[bool]:
    """As a range, since LIKE would read the whole table."""
    return (column >= beginning) & (column < beginning + _AFTER_ALL)

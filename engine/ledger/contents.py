"""The ledger as plain rows, which mean the same on either database and to a later release.

Tables are read from the schema, so one that is added later is copied too.
"""

import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, MetaData, StaticPool, Table, create_engine, exc, select, text

from muster.engine.ledger import tables
from muster.engine.ledger.notes import NoteKind, other_than
from muster.engine.ledger.schema import migrate_to
from muster.engine.ledger.tables import do_not_call, metadata, notes, plans, rings

TableRow = tuple[str, dict[str, Any]]
NoteKinds = Collection[NoteKind[Any]]

_BATCH = 200
_LEFTOVERS = (plans, tables.errand_files, tables.word_endings)
"""Without a run, they hold nothing that anybody would miss."""
_SAME_RING = itemgetter("scope", "number", "request", "at", "standing")


class Contents:
    def __init__(self, connection: Connection) -> None:
        self._db = connection

    def rows(self, *, but: NoteKinds = ()) -> Iterator[TableRow]:
        """Each row comes after those that it refers to. `but` are notes to leave out."""
        stored = _reflected(self._db)
        for name in (table.name for table in metadata.sorted_tables):
            query = select(stored[name]).order_by(*stored[name].primary_key)
            if name == notes.name:
                query = query.where(stored[name].c.shelf.not_in([kind.name for kind in but]))
            for row in self._db.execute(query.execution_options(yield_per=_BATCH)):
                yield name, row._asdict()

    def counters(self) -> dict[str, int]:
        """The last id that each table gave out. A run's guard may name one whose row is gone."""
        last = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, :column))"
        if self._is_sqlite:
            last = "SELECT seq FROM sqlite_sequence WHERE name = :name"
        return {each["name"]: self._db.scalar(text(last), each) or 0 for each in _counted()}

    def is_empty(self, *, but: NoteKinds) -> bool:
        """Apart from these notes, what expires anyway, and what deleting everything leaves."""
        lasting = select(notes).where(other_than(but), notes.c.expires_at.is_(None))
        others = set(metadata.sorted_tables) - {notes, rings, do_not_call, *_LEFTOVERS}
        queries = (lasting, *map(select, others))
        return not any(self._db.execute(each.limit(1)).first() for each in queries)

    def fill(self, source: "Contents", counters: Mapping[str, int], *, but: NoteKinds) -> None:
        """Only for an empty ledger. It keeps the notes `but`, and what protects other people."""
        stored, own_counters = _reflected(self._db), self.counters()
        own_rings, own_bans = (self._take(stored[each.name]) for each in (rings, do_not_call))
        for table in _LEFTOVERS:
            self._db.execute(table.delete())
        self._db.execute(notes.delete().where(other_than(but)))
        _insert(self._db, stored, source.rows(but=but))
        # A token that was unused then may have started its run since.
        self._db.execute(plans.delete().where(plans.c.unused_since.is_not(None)))
        for each in _counted():
            last = max(counters.get(each["name"], 0), own_counters[each["name"]])
            self._count_from(each, last)
        known = {_SAME_RING(row._asdict()) for row in self._db.execute(select(stored[rings.name]))}
        for ring in own_rings:
            if _SAME_RING(ring) not in known:
                del ring["id"]
                self._db.execute(stored[rings.name].insert(), ring)
        for ban in own_bans:
            self._db.execute(do_not_call.delete().filter_by(phone=ban["phone"]))
            self._db.execute(stored[do_not_call.name].insert(), ban)

    @property
    def _is_sqlite(self) -> bool:
        return self._db.dialect.name == "sqlite"

    def _take(self, table: Table) -> list[dict[str, Any]]:
        return [row._asdict() for row in self._db.execute(table.delete().returning(table))]

    def _count_from(self, counted: dict[str, str], last: int) -> None:
        statements = ["SELECT setval(pg_get_serial_sequence(:name, :column), :last)"]
        if self._is_sqlite:
            statements = [
                "DELETE FROM sqlite_sequence WHERE name = :name",
                "INSERT INTO sqlite_sequence VALUES (:name, :last)",
            ]
        for statement in statements if last else ():
            self._db.execute(text(statement), counted | {"last": last})


@contextmanager
def brought_up_to_date(revision: str, rows: Iterable[TableRow]) -> Iterator[Contents]:
    """These rows of a known revision, migrated in a database of their own that leaves no file.

    Raises `ValueError` if they do not fit that revision's tables.
    """
    with closing(sqlite3.connect("")) as scratch:
        scratch.execute("PRAGMA foreign_keys=ON")
        engine = create_engine("sqlite://", creator=lambda: scratch, poolclass=StaticPool)
        with engine.connect() as connection:
            migrate_to(connection, revision)
            try:
                _insert(connection, _reflected(connection), rows)
            except (exc.StatementError, LookupError, TypeError, OverflowError) as error:
                if isinstance(error, exc.OperationalError):
                    raise OSError(0, str(error.orig)) from None
                raise ValueError(revision) from None
            migrate_to(connection, tables.REVISION)
            yield Contents(connection)


def _reflected(connection: Connection) -> Mapping[str, Table]:
    """With the database's own types, so that a moment stays the number that it is stored as."""
    stored = MetaData()
    # A PostgreSQL schema may hold other programs' tables too.
    stored.reflect(
        connection, only=None if connection.dialect.name == "sqlite" else [*metadata.tables]
    )
    return stored.tables


def _insert(connection: Connection, stored: Mapping[str, Table], rows: Iterable[TableRow]) -> None:
    for name, group in groupby(rows, itemgetter(0)):
        while batch := [row for _, row in islice(group, _BATCH)]:
            connection.execute(stored[name].insert(), batch)


def _counted() -> list[dict[str, str]]:
    columns = (table.autoincrement_column for table in metadata.sorted_tables)
    return [{"name": c.table.name, "column": c.name} for c in columns if c is not None]

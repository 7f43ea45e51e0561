import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, NullPool, create_engine, text

from muster.engine import Failure, Muster, Settings
from muster.engine.ledger.schema import alembic_config
from muster.engine.ledger.tables import REVISION, metadata
from tests.ledger.test_released import FROZEN_AT


def test_the_migrations_build_the_schema_that_a_new_database_gets(database_url, home):
    engine = create_engine(database_url)
    with engine.begin() as connection:
        config = alembic_config(connection)
        assert ScriptDirectory.from_config(config).get_heads() == [REVISION]
        command.upgrade(config, "head")
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()
    with Muster(Settings(home=home, database_url=database_url)) as muster:
        assert muster.archive.page() == []


def test_a_database_from_a_newer_release_is_refused(database_url, home):
    settings = Settings(home=home, database_url=database_url)
    with Muster(settings) as muster, muster.ledger.transaction(write=True) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with Muster(settings) as muster, pytest.raises(Failure, match="newer Muster"):
        muster.archive.page()


def as_release_1_stored_it(engine):
    """The rows of its frozen database, in whichever kind this is."""
    with closing(sqlite3.connect(":memory:")) as old, engine.begin() as connection:
        old.executescript((Path(__file__).with_name("released") / "0001.sql").read_text("utf-8"))
        old.execute("UPDATE calls SET earlier_id = 1, earlier_at = started_at WHERE id = 2")
        old.row_factory = sqlite3.Row
        command.upgrade(alembic_config(connection), "0001")
        tables = MetaData()
        tables.reflect(connection)
        for table in tables.sorted_tables:
            if table.name != "alembic_version":
                rows = [dict(row) for row in old.execute(f"SELECT * FROM {table.name}")]
                connection.execute(table.insert(), rows)
        if engine.name == "postgresql":
            for table, id in (("runs", "number"), ("calls", "id"), ("rings", "id")):
                connection.execute(
                    text(f"SELECT setval(pg_get_serial_sequence('{table}', '{id}'), 1000)")
                )


def links(engine):
    queries = ("SELECT id, call_id FROM rings", "SELECT id, earlier_id, key, request FROM calls")
    with engine.connect() as connection:
        return [connection.execute(text(f"{query} ORDER BY id")).all() for query in queries]


@pytest.mark.parametrize("state", ["recorded", "uncertain"])
def test_release_1_s_database_is_migrated_with_a_call_in_flight(database_url, home, state):
    engine = create_engine(database_url, poolclass=NullPool)
    as_release_1_stored_it(engine)
    with engine.begin() as connection:
        [(run_id, key)] = connection.execute(
            text("SELECT run_id, key FROM calls WHERE verdict IS NULL")
        )
        if state == "uncertain":
            account = hashlib.sha256(repr(key).encode()).hexdigest()[:16]
            sent = "UPDATE calls SET state = 'uncertain', sent_at = started_at, account = :account"
            connection.execute(text(f"{sent} WHERE verdict IS NULL"), {"account": account})
    before = links(engine)
    settings = Settings(home=home, database_url=database_url, rehearsal_seconds=0)
    with Muster(settings, clock=lambda: FROZEN_AT) as muster:
        runs = list(muster.archive.every())
        assert links(engine) == before
        assert [run.root for run in runs] == [run.plan.origin for run in runs]
        run = muster.finish(run_id)
    assert ([call.position for call in run.calls], run.winner) == ([0, 1, 2], run.calls[2])
    assert key in [row.key for row in links(engine)[1]]

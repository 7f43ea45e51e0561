import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine, text

from muster.engine import Failure, Muster, Settings
from muster.engine.ledger.schema import alembic_config
from muster.engine.ledger.tables import REVISION, metadata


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

"""Creating the schema, and migrating one that an earlier release left."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select

from muster.engine.ledger.tables import REVISION, metadata
from muster.locales import Failure, message

if TYPE_CHECKING:
    from alembic.config import Config

_FOLDER = str(Path(__file__).parent / "migrations")
_version = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table(_version.name):
        return None
    revision: str | None = connection.scalar(select(_version.c.version_num))
    return revision


def bring_up_to_date(connection: Connection, name: str) -> None:
    """Call it holding the writer's lock: another process may have done the work meanwhile."""
    revision = stored_revision(connection)
    if revision == REVISION:
        return
    if revision is not None:
        if not is_known_revision(revision):
            raise Failure(message("ledger.too_new", name=name))
        migrate_to(connection, REVISION)
        return
    if set(inspect(connection).get_table_names()) & {*metadata.tables, _version.name}:
        raise Failure(message("ledger.damaged", name=name))
    # Importing Alembic takes 0.4 s. A test holds that the migrations give this same schema.
    metadata.create_all(connection, checkfirst=False)
    _version.create(connection)
    connection.execute(_version.insert().values(version_num=REVISION))


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", _FOLDER.replace("%", "%%"))
    return config


def is_known_revision(revision: str) -> bool:
    from alembic.script import ScriptDirectory

    return any(each.revision == revision for each in ScriptDirectory(_FOLDER).walk_revisions())


def migrate_to(connection: Connection, revision: str) -> None:
    from alembic import command

    command.upgrade(alembic_config(connection), revision)

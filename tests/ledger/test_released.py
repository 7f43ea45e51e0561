"""What a release stored opens, whole, in this one. `scripts/freeze_format.py` adds a format."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import Engine, MetaData, NullPool, create_engine, event, make_url

from muster.engine import Muster, Settings, Translator
from muster.engine.ledger import Filter, tables
from muster.engine.ledger.schema import alembic_config
from muster.engine.ledger.tables import REVISION
from muster.web import create_app
from tests.web.support import Client

RELEASED = Path(__file__).with_name("released")
FROZEN_AT = datetime(2027, 3, 2, 11, tzinfo=UTC)
WITH_ONE_PROFILE = pytest.mark.parametrize(
    "dump", [RELEASED / "0001.sql", RELEASED / "0002.sql"], ids=lambda path: path.stem
)


@pytest.fixture(params=sorted(RELEASED.glob("*.sql")), ids=lambda path: path.stem)
def dump(request):
    return request.param


@pytest.fixture
def muster(dump, home, database_url):
    restore(dump, database_url)
    settings = Settings(home=home, database_url=database_url, rehearsal_seconds=0, tile_url=None)
    with Muster(settings, clock=lambda: FROZEN_AT) as muster:
        yield muster


def restore(dump, database_url):
    """SQLite gets the dump as it is. PostgreSQL gets that revision's schema and the same rows."""
    url = make_url(database_url)
    on_sqlite = url.get_backend_name() == "sqlite"
    with closing(sqlite3.connect(url.database if on_sqlite else ":memory:")) as frozen:
        frozen.executescript(dump.read_text("utf-8"))
        if on_sqlite:
            return
        frozen.row_factory = sqlite3.Row
        with create_engine(url, poolclass=NullPool).begin() as connection:
            command.upgrade(alembic_config(connection), dump.stem)
            schema = MetaData()
            schema.reflect(connection)
            for table in schema.sorted_tables:
                rows = [dict(row) for row in frozen.execute(f"SELECT * FROM {table.name}")]
                if rows and table.name != "alembic_version":
                    connection.execute(table.insert(), rows)
            connection.exec_driver_sql(
                "SELECT setval(oid, 1000) FROM pg_class"
                " WHERE relkind = 'S' AND relnamespace = current_schema()::regnamespace"
            )


def as_far_as_in(old, new):
    """`new` without the keys that were added since, and both without wording."""
    if isinstance(old, dict):
        return {key: as_far_as_in(old[key], new[key]) for key in old if not key.endswith("_text")}
    if isinstance(old, list):
        return [as_far_as_in(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_the_current_format_is_among_the_released():
    assert (RELEASED / f"{REVISION}.sql").is_file()


def test_everything_is_still_there(muster, dump):
    then = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    now = muster.personal_data.export(Translator("en"))
    assert as_far_as_in(then, now) == as_far_as_in(then, then)
    assert [saved.brief.errand for saved in muster.saved_briefs.all().values()] == ["delivery"]
    assert [business.name for business in muster.corrections.added_businesses()] == ["Imbiss"]
    assert [len(muster.lists.businesses(key)) for key in then["remembered"]["list"]] == [1]


@pytest.mark.parametrize(
    "text", ["2 x Falafel-Teller", "Kuerbiskutsche", "ebkuchen", "(030) 231 251-23"]
)
def test_every_run_can_be_found(muster, text):
    assert 0 < len(muster.archive.page(Filter(text=text))) < 4


@WITH_ONE_PROFILE
def test_the_one_who_was_remembered_is_the_first_person(dump, home, database_url):
    restore(dump, database_url)
    row = {"shelf": "profile", "key": "details.insurance", "value": '"private"'}
    with create_engine(database_url, poolclass=NullPool).begin() as connection:
        connection.execute(tables.notes.insert().values(**row, written_at=FROZEN_AT))
    with Muster(Settings(home=home, database_url=database_url)) as muster:
        [alex] = muster.people.all().values()
    contact = {"name": "Alex Example", "callback": "+49 171 3920012"}
    assert alex.values == contact | {"details.insurance": "private"}


@WITH_ONE_PROFILE
def test_a_migration_that_is_interrupted_begins_again(dump, home, database_url):
    def interrupt(connection, cursor, statement, *_):
        if "'person'" in statement:
            raise KeyboardInterrupt

    restore(dump, database_url)
    settings = Settings(home=home, database_url=database_url)
    event.listen(Engine, "after_cursor_execute", interrupt)
    try:
        with pytest.raises(KeyboardInterrupt), Muster(settings) as muster:
            muster.people.all()
    finally:
        event.remove(Engine, "after_cursor_execute", interrupt)
    with Muster(settings) as muster:
        assert muster.people.named("Alex Example")
        assert muster.archive.page(Filter(text="Kuerbiskutsche"))


def test_every_run_can_be_shown(muster):
    with Client(create_app(muster, work=False)) as client:
        pages = [client.get(f"/runs/{run.id}?lang=de") for run in muster.archive.every()]
    assert {page.status_code for page in pages} == {200}


def test_unfinished_runs_go_on(muster):
    running, scheduled, halted = muster.archive.open_runs()
    assert muster.finish(running.id).winner
    assert muster.finish(scheduled.id).state == "waiting"
    assert muster.finish(muster.decide(halted.id, "carry_on").id).winner

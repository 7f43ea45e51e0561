"""A database that is damaged, full or out of reach stops Muster, and dials nobody."""

import random
import resource
import signal
import threading
from contextlib import contextmanager, suppress

import pytest
import sqlalchemy as sa
from filelock import FileLock, Timeout
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite

from muster.engine import Failure
from muster.engine.ledger import Unavailable, database
from muster.engine.ledger.tables import calls, word_endings
from muster.engine.runs import Upcoming
from tests.history.test_privacy import on_disk
from tests.support.postgres import empty_database
from tests.support.processes import in_children, network
from tests.support.standin import fits
from tests.support.world import A, B, plan, verdicts

PAGE = 4096
DAMAGE = {
    "emptied": lambda content: b"",
    "overwritten": lambda content: b"not a database " * 1000,
    "cut short": lambda content: content[: len(content) // 2],
    "last page lost": lambda content: content[:-PAGE] + bytes(PAGE),
    "middle lost": lambda content: content[: 8 * PAGE] + bytes(8 * PAGE) + content[16 * PAGE :],
}


def execute(world, statement):
    with world.muster.ledger.transaction(write=True) as connection:
        connection.exec_driver_sql(statement)


def assert_stops(world, run_id, words):
    sent = len(world.calle.requests)
    for operation in (world.work, lambda: world.muster.finish(run_id)):
        with pytest.raises(Failure, match=words):
            operation()
        world.wait(minutes=1)
    assert len(world.calle.requests) == sent


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_stops_muster_and_is_left_as_it_is(file_world, damage):
    run_id = file_world.start()
    file_world.restart()
    file = file_world.settings.home / "muster.db"
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    assert_stops(file_world, run_id, "is damaged")
    assert file.read_bytes() == damaged


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("DROP TABLE rings", "is damaged"),
        ("DROP TABLE alembic_version", "is damaged"),
        ("UPDATE plans SET body = '{\"brief\": 4'", "is damaged"),
        ("UPDATE calls SET request = '{\"task\": '", "is damaged"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer Muster"),
    ],
)
def test_damaged_contents_stop_muster(world, statement, words):
    run_id = world.start()
    execute(world, statement)
    world.restart()
    assert_stops(world, run_id, words)


@contextmanager
def full_disk():
    """The kernel refuses to let any file of this process grow."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_stops_muster_and_dials_nobody(file_world, served):
    world = file_world
    world.transport = network()
    world.restart(base_url=served.url)
    served.script(A, fits())
    run_id, token = world.start(), plan(world.muster, only=[B]).token

    def job():
        world.muster.ledger.verify()
        with full_disk():
            assert_stops(world, run_id, "is full")
            with pytest.raises(Failure, match="is full"):
                world.muster.start(token)

    assert in_children(world, job) == [0]
    assert served.requests == []
    assert verdicts(world.settle(run_id)) == ["fit"]


@contextmanager
def refusing_writes(world, when):
    """Each database's own error for a full disk, on the updates of a call that match `when`."""
    if world.settings.database_url.startswith("sqlite"):
        action = "BEGIN INSERT INTO notes VALUES ('', '', 0, 0, zeroblob(1e7)); END"
        on = ""
    else:
        body = "BEGIN RAISE disk_full; END"
        execute(world, f"CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS '{body}'")
        action, on = "EXECUTE FUNCTION fill()", " ON calls"
    execute(world, f"CREATE TRIGGER f BEFORE UPDATE ON calls FOR EACH ROW WHEN ({when}) {action}")
    if not on:
        execute(world, "PRAGMA max_page_count = 500")
    yield
    execute(world, f"DROP TRIGGER f{on}")


@pytest.mark.parametrize(("state", "rung"), [("uncertain", []), ("accepted", [A]), ("final", [A])])
def test_a_disk_that_fills_during_a_call_loses_nothing(world, state, rung):
    world.answers = {A: fits(), B: fits()}
    run_id = world.start()
    with refusing_writes(world, f"NEW.state = '{state}'"):
        with pytest.raises(Failure, match="is full"):
            world.settle()
        assert world.rung == rung
    assert (verdicts(world.settle(run_id)), world.rung) == (["fit"], [A])


def test_a_writer_that_hangs_does_not_hang_the_others(world, monkeypatch):
    run_id = world.start()
    hanging = world.muster.ledger
    with hanging.writing():
        monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
        world.muster = None
        world.restart()
        with pytest.raises(Unavailable):
            world.work()
        monkeypatch.undo()
    hanging.close()
    assert world.creates == []
    assert world.settle(run_id).state == "done"


@pytest.fixture
def server_url(tmp_path):
    with empty_database("postgresql", tmp_path) as url:
        yield url


def test_a_worker_outlasts_a_lost_connection(file_world, server_url, caplog):
    def cut_connection(connection):
        if file_world.rung and not cut:
            cut.append(True)
            connection.exec_driver_sql("SELECT pg_terminate_backend(pg_backend_pid())")

    class UntilDone(threading.Event):
        def is_set(self):
            return bool(caplog.text) and file_world.muster.run(run_id).at_rest

        def wait(self, timeout):
            file_world.wait(minutes=1)

    cut = []
    file_world.answers = {A: fits()}
    file_world.restart(database_url=server_url, poll_seconds=0)
    run_id = file_world.start()
    sa.event.listen(file_world.muster.ledger._engine, "commit", cut_connection)
    file_world.muster.worker.work(UntilDone())
    assert "cannot be reached" in caplog.text
    assert (verdicts(file_world.muster.run(run_id)), file_world.rung) == (["fit"], [A])


def test_a_writer_sees_what_came_before_its_lock_whatever_the_server_s_default(
    file_world, server_url
):
    url = sa.make_url(server_url)
    options = f"{url.query['options']} -cdefault_transaction_isolation=serializable"
    strict = url.update_query_dict({"options": options}).render_as_string(hide_password=False)
    file_world.restart(database_url=strict)
    with file_world.muster.ledger.transaction(write=True) as connection:
        assert connection.exec_driver_sql("SHOW transaction_isolation").scalar() == "read committed"


def test_a_server_out_of_reach_is_named_without_its_password(file_world):
    file_world.restart(database_url="postgresql://muster:s3cret@127.0.0.1:9/muster")
    with pytest.raises(Unavailable, match="cannot be reached") as refused:
        file_world.work()
    assert "s3cret" not in str(refused.value)


def test_the_schema_itself_refuses_a_second_call_to_a_business_or_a_busy_number(world):
    first = world.start(only=[A])
    [row] = world.rows(sa.select(calls.c.request))
    waiting = world.start(only=[A])
    for run_id in (first, waiting):
        run = world.muster.run(run_id)
        with pytest.raises(Failure, match=r"(?i)unique"), world.muster.ledger.writing() as tx:
            tx.calls.record(run, Upcoming(run.plan.candidates[0], 0, 1), "calle", {}, world.now)
    assert world.rows(sa.select(calls.c.request)) == [row]


def test_a_commit_is_flushed_past_the_drive_s_cache(file_world):
    with file_world.muster.ledger.transaction(write=True) as connection:
        values = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("synchronous", "fullfsync", "journal_mode")
        ]
    assert values == [2, 1, "wal"]


def test_the_versions_with_sqlite_s_wal_reset_bug_are_known():
    exposed = [(3, 40, 1), (3, 44, 5), (3, 45, 3), (3, 50, 6), (3, 51, 2)]
    mended = [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]
    assert list(filter(database.has_wal_reset_bug, exposed + mended)) == exposed


def test_on_those_versions_no_other_process_writes_until_a_commit_has_returned(
    file_world, monkeypatch
):
    def commit_and_look(dialect, connection, commit=SQLiteDialect_pysqlite.do_commit):
        commit(dialect, connection)  # With any checkpoint that it brings.
        with suppress(Timeout), FileLock(f"{ledger.name}-lock", timeout=0):
            got_in.append(True)

    monkeypatch.setattr(database.sqlite3, "sqlite_version_info", (3, 51, 2))
    ledger, got_in = file_world.muster.ledger, []
    ledger.verify()
    monkeypatch.setattr(SQLiteDialect_pysqlite, "do_commit", commit_and_look)
    with ledger.writing():
        pass
    assert got_in == []
    ledger.verify()
    assert got_in == [True]


def test_shredding_leaves_no_copy_of_a_row_that_once_moved_between_pages(file_world):
    ledger, letters = file_world.muster.ledger, random.Random(1)
    words = ["".join(letters.choices("bcdfghklmnprstvwz", k=14)) for _ in range(600)]
    with ledger.transaction(write=True) as connection:
        rows = [{"ending": word[n:], "word": word} for word in words for n in range(14)]
        connection.execute(word_endings.insert(), rows)
        connection.execute(word_endings.delete().where(word_endings.c.word.in_(words[:200])))
    assert ledger.shred()
    content = on_disk(file_world)
    assert [word for word in words if word.encode() in content] == words[200:]


def test_shredding_says_when_a_reader_keeps_deleted_rows_alive(world, monkeypatch):
    monkeypatch.setattr(database, "SHRED_SECONDS", 0.05)
    run, ledger = world.run(only=[A]), world.muster.ledger
    with ledger.reading() as reader:
        reader.runs.get(run.id)
        with ledger.writing() as tx:
            tx.runs.delete(run.id)
        assert ledger.shred() is False
    assert ledger.shred() is True


def test_shredding_says_when_a_reader_of_no_table_keeps_deleted_rows_alive(world, monkeypatch):
    """PostgreSQL copies them into the new table for it, though it holds no lock."""
    monkeypatch.setattr(database, "SHRED_SECONDS", 0.05)
    run, ledger = world.run(only=[A]), world.muster.ledger
    with ledger.transaction(write=False) as reader:
        sa.inspect(reader).get_table_names()
        assert world.muster.archive.delete(run.id) is False


def test_a_data_folder_that_cannot_be_used_is_named(file_world, tmp_path):
    (tmp_path / "file").touch()
    for home in (tmp_path / "file", tmp_path / "file" / "below"):
        file_world.restart(home=home)
        with pytest.raises(Failure, match="MUSTER_HOME"):
            file_world.work()

"""Opening SQLite or PostgreSQL, transactions on either, and saying what went wrong."""

import errno
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url, text

from muster.engine.ledger.codec import Undecodable
from muster.engine.ledger.schema import bring_up_to_date, stored_revision
from muster.engine.ledger.tables import REVISION, metadata
from muster.engine.settings import Settings
from muster.locales import BadInput, Failure, message

BUSY_SECONDS = 30
"""How long a writer waits for another. Transactions take milliseconds, a VACUUM longer."""
SHRED_SECONDS = 3
"""How long deleting waits for a reader that keeps old pages alive. Writers wait meanwhile."""
WRITER_LOCK = 0x4D7573746572  # "Muster"


class Unavailable(Failure):
    """The database is locked or out of reach, which may pass."""


class Database:
    """Opens on first use."""

    def __init__(self, settings: Settings) -> None:
        self._url = _url(settings)
        self._file = Path(self._url.database or "") if self._is_sqlite else None
        # A damaged page may be the one that remembers a ring, so check before real calls.
        self._verify_on_open = settings.live
        self._engine: Engine | None = None
        self._opening = threading.Lock()
        # SQLite makes waiting writers sleep and retry. Threads of one process can just queue.
        self._writing = threading.Lock()

    @property
    def name(self) -> str:
        """Where it is, without a password."""
        return str(self._file or self._url.set(query={}).render_as_string(hide_password=True))

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        with self._explained(), self._begin(self._opened(), write) as connection:
            yield connection

    def verify(self) -> None:
        with self.transaction(write=False) as connection:
            self._verify(connection)

    def shred(self) -> bool:
        """Let no copy of deleted rows stay behind. False if another program's reading keeps one."""
        with self._explained():
            engine = self._opened()
            if not self._is_sqlite:
                return _vacuum(engine)
            with self._writing, self._clear_of_checkpoints(), engine.connect() as connection:
                # `secure_delete` misses the copies that a row left when it moved between pages.
                try:
                    connection.exec_driver_sql("VACUUM")
                finally:
                    emptied = _empty_log(connection)
                return emptied

    def close(self) -> None:
        with self._opening:
            if self._engine is not None:
                self._engine.dispose()
                self._engine = None

    @property
    def _is_sqlite(self) -> bool:
        return self._url.get_backend_name() == "sqlite"

    @contextmanager
    def _begin(self, engine: Engine, write: bool) -> Iterator[Connection]:
        if not write:
            # A reader sees one moment: never a finished run beside its unfinished call.
            begin = (
                "BEGIN" if self._is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            with engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
            return
        lock = "BEGIN IMMEDIATE" if self._is_sqlite else _postgres_writer_lock()
        with self._writing, self._clear_of_checkpoints(), engine.begin() as connection:
            connection.exec_driver_sql(lock)
            yield connection

    def _clear_of_checkpoints(self) -> AbstractContextManager[object]:
        """A checkpoint follows its commit, after SQLite has let the next writer in.

        Where that can lose a commit, writers take turns under a lock that covers both.
        """
        exposed = self._file is not None and has_wal_reset_bug(sqlite3.sqlite_version_info)
        return self._file_lock() if exposed else nullcontext()

    def _file_lock(self) -> FileLock:
        return FileLock(f"{self._file}-lock", BUSY_SECONDS, mode=0o600, poll_interval=0.002)

    def _opened(self) -> Engine:
        with self._opening:
            if self._engine is None:
                engine = self._connect()
                try:
                    self._prepare(engine)
                except BaseException:
                    engine.dispose()
                    raise
                self._engine = engine
            return self._engine

    def _connect(self) -> Engine:
        # Errors must not quote a statement's values: they hold what the person asked for.
        options: dict[str, Any] = {"hide_parameters": True, "pool_size": 5, "max_overflow": 10}
        if self._file is None:
            # At a stricter level, a writer would not see what was committed while it waited.
            options["isolation_level"] = "READ COMMITTED"
            try:
                return create_engine(
                    self._url, pool_pre_ping=True, connect_args={"connect_timeout": 10}, **options
                )
            except ImportError:
                raise BadInput(message("ledger.no_driver")) from None
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._file.exists():
            self._mark.unlink(missing_ok=True)
            # SQLite gives its log files the mode of this one.
            os.close(os.open(self._file, os.O_CREAT | os.O_RDWR, 0o600))
        arguments = {"timeout": BUSY_SECONDS, "isolation_level": None}
        engine = create_engine(self._url, connect_args=arguments, **options)
        event.listen(engine, "connect", _tune_sqlite)
        return engine

    @property
    def _mark(self) -> Path:
        """Tells a new database from one cut to zero bytes, which SQLite takes for new too."""
        return Path(f"{self._file}-created")

    def _prepare(self, engine: Engine) -> None:
        used = self._file is not None and self._mark.exists()
        if used and self._file and self._file.stat().st_size == 0:
            raise self._damaged()
        if self._file is not None:
            # Switching to WAL does not wait for other connections, and processes do start together.
            with self._file_lock(), engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        with self._begin(engine, write=False) as connection:
            revision = stored_revision(connection)
            if self._verify_on_open:
                self._verify(connection)
        if revision is None and used:
            raise self._damaged()
        if revision != REVISION:
            with self._begin(engine, write=True) as connection:
                bring_up_to_date(connection, self.name)
        if self._file is not None and not used:
            self._mark.touch(mode=0o600)

    def _verify(self, connection: Connection) -> None:
        if self._is_sqlite and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise self._damaged()

    def _damaged(self) -> Failure:
        return Failure(message("ledger.damaged", name=self.name))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Undecodable as error:
            raise self._damaged() from error
        except (exc.TimeoutError, Timeout) as error:
            raise Unavailable(message("ledger.busy", name=self.name)) from error
        except exc.DBAPIError as error:
            raise self._explain(error) from error
        except OSError as error:
            cause = error.strerror or type(error).__name__
            if self._file and isinstance(
                error, PermissionError | NotADirectoryError | FileExistsError
            ):
                folder = str(self._file.parent)
                cause = cause if isinstance(error, PermissionError) else os.strerror(errno.ENOTDIR)
                raise Failure(message("ledger.bad_folder", folder=folder, cause=cause)) from error
            raise Failure(message("ledger.cannot_write", name=self.name, cause=cause)) from error

    def _explain(self, error: exc.DBAPIError) -> Failure:
        code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", "")
        code, cause = code or "", str(error.orig).partition("\n")[0]
        if code.startswith(("SQLITE_FULL", "SQLITE_IOERR", "53100")):
            return Failure(message("ledger.disk_full", name=self.name))
        if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "XX", "42P01")):
            return self._damaged()
        if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "25P03")):
            return Unavailable(message("ledger.busy", name=self.name))
        if not self._is_sqlite and isinstance(error, exc.OperationalError):
            return Unavailable(message("ledger.unreachable", name=self.name, cause=cause))
        return Failure(message("ledger.cannot_write", name=self.name, cause=cause))


def _url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.home / "muster.db"))
    try:
        url = make_url(settings.database_url)
    except (exc.ArgumentError, ValueError):
        raise BadInput(message("ledger.bad_url")) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    # A ledger in memory would forget whom it has rung.
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise BadInput(message("ledger.bad_url"))
    return url


def _postgres_writer_lock() -> str:
    """A host that vanishes while it holds the lock would otherwise hang all others for hours."""
    limit = f"'{BUSY_SECONDS}s'"
    return (
        f"SELECT set_config('lock_timeout', {limit}, true),"
        f" set_config('idle_in_transaction_session_timeout', {limit}, true),"
        f" pg_advisory_xact_lock({WRITER_LOCK})"
    )


def has_wal_reset_bug(version: tuple[int, int, int]) -> bool:
    """Whether a commit that meets another connection's checkpoint can be lost.

    SQLite mended that in 3.51.3, and in 3.44.6 and 3.50.7 for two older series.
    """
    return version < {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))


def _tune_sqlite(connection: Any, _: object) -> None:
    # On macOS, only `fullfsync` gets a commit past the drive's own cache.
    durable = ("synchronous=FULL", "fullfsync=ON", "checkpoint_fullfsync=ON")
    for pragma in (*durable, "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _empty_log(connection: Connection) -> bool:
    connection.exec_driver_sql(f"PRAGMA busy_timeout={SHRED_SECONDS * 1000:.0f}")
    try:
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")


def _vacuum(engine: Engine) -> bool:
    """Rewrite the tables without their deleted rows. The server's own log is beyond our reach."""
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        outlasted = _outlast_older_transactions(connection)
        connection.exec_driver_sql(f"SET lock_timeout = '{SHRED_SECONDS}s'")
        try:
            # One at a time, so that each lock is held briefly and no reader deadlocks with it.
            for table in metadata.sorted_tables:
                connection.exec_driver_sql(f'VACUUM FULL "{table.name}"')
        except exc.OperationalError as error:
            if getattr(error.orig, "sqlstate", None) != "55P03":
                raise
            return False
        finally:
            connection.exec_driver_sql("RESET lock_timeout")
        return outlasted


def _outlast_older_transactions(connection: Connection) -> bool:
    """A VACUUM keeps the deleted rows that any transaction of the server might still ask for."""
    now = connection.scalar(text("SELECT (txid_current() % 4294967296)::text"))
    older = text(
        "SELECT count(*) FROM pg_stat_activity WHERE pid <> pg_backend_pid() AND greatest("
        " age(backend_xid), CASE WHEN datname = current_database() THEN age(backend_xmin) END"
        ") > age(CAST(:now AS xid))"
    )
    patience = time.monotonic() + SHRED_SECONDS
    while connection.scalar(older, {"now": now}):
        if time.monotonic() > patience:
            return False
        time.sleep(0.02)
    return True

"""Empty databases of both kinds. Import `database_url` into a conftest to use it."""

import os
import secrets
from contextlib import contextmanager

import pytest
import sqlalchemy as sa


@contextmanager
def postgres_schema(server_url):
    """The URL of a fresh schema, which is far quicker to make than a fresh database."""
    name = f"test_{secrets.token_hex(8)}"
    url = sa.make_url(server_url)
    server = sa.create_engine(url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with server.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {name}")
    try:
        private = url.update_query_dict(
            {"options": f"-csearch_path={name}", "application_name": name}
        )
        yield private.render_as_string(hide_password=False)
    finally:
        with server.connect() as connection:
            # Connections that a test left open would block the drop and use up the server's slots.
            connection.exec_driver_sql(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                f" WHERE application_name = '{name}'"
            )
            connection.exec_driver_sql(f"DROP SCHEMA {name} CASCADE")


@contextmanager
def empty_database(kind, folder):
    if kind == "sqlite":
        yield f"sqlite:///{folder / 'muster.db'}"
        return
    server_url = os.environ.get("TEST_POSTGRES_URL")
    if not server_url:
        pytest.skip("TEST_POSTGRES_URL names no PostgreSQL server")
    with postgres_schema(server_url) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    with empty_database(request.param, tmp_path) as url:
        yield url

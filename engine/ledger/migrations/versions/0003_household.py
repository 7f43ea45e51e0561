"""Several people, and a search index that can be made again from the runs themselves."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    # Not in a batch: SQLite would replace the table, and delete every call along with the old one.
    op.drop_column("runs", "sends")
    op.drop_column("outbox", "failure")
    _empty_search_index()
    _turn_profile_into_a_person()


def _empty_search_index() -> None:
    """The next search fills it."""
    op.drop_index("ix_runs_unindexed", "runs")
    op.drop_column("runs", "words")
    op.add_column(
        "runs", sa.Column("searchable", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_index("ix_runs_searchable", "runs", ["searchable"])
    op.execute("DELETE FROM story_words")
    op.execute("DELETE FROM word_endings")


def _turn_profile_into_a_person() -> None:
    connection = op.get_bind()
    take = "DELETE FROM notes WHERE shelf = 'profile' RETURNING key, value"
    values = {key: json.loads(value) for key, value in connection.execute(sa.text(take))}
    if any(values.values()):
        add = "INSERT INTO notes (shelf, key, written_at, value) VALUES ('person', '0', 0, :value)"
        connection.execute(sa.text(add), {"value": json.dumps({"values": values})})

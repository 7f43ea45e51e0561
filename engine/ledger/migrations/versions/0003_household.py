"""A search index that is made from the runs themselves, and so can be made again."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    # Not in a batch: SQLite would replace the table, and delete every call along with the old one.
    op.drop_column("runs", "sends")
    op.drop_column("outbox", "failure")
    _empty_search_index()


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

"""Several providers, several attempts at a business, families of runs, and notices."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _extend_runs()
    _extend_calls()
    op.add_column(
        "rings", sa.Column("by_hand", sa.Boolean, nullable=False, server_default=sa.false())
    )
    _create_queue()
    _create_outbox()
    _create_word_index()


def _extend_runs() -> None:
    op.add_column("runs", sa.Column("root", sa.Text))
    op.add_column("runs", sa.Column("sends", sa.Integer, nullable=False, server_default="0"))
    op.add_column("runs", sa.Column("touched_at", sa.Double))
    op.add_column("runs", sa.Column("summarised_at", sa.Double))
    op.create_index("ix_runs_root", "runs", ["root"])
    op.create_index("ix_runs_touched_at", "runs", ["touched_at"])
    roots: dict[str, str] = {}
    for id, origin in _rows("SELECT id, origin FROM runs ORDER BY number"):
        # A follow-up whose origin was deleted heads a family of its own.
        roots[id] = roots.get(origin, id)
    _each(
        "UPDATE runs SET root = :value WHERE id = :id",
        [each for each in roots.items() if each[0] != each[1]],
    )


def _extend_calls() -> None:
    # SQLite changes a constraint by replacing the table, which clears every reference to it.
    rings = _rows("SELECT id, call_id FROM rings WHERE call_id IS NOT NULL")
    earlier = _rows("SELECT id, earlier_id FROM calls WHERE earlier_id IS NOT NULL")
    with op.batch_alter_table("calls", table_kwargs={"sqlite_autoincrement": True}) as calls:
        calls.add_column(sa.Column("attempt", sa.Integer, nullable=False, server_default="1"))
        calls.add_column(sa.Column("provider", sa.Text))
        calls.add_column(sa.Column("touched_at", sa.Double))
        calls.add_column(sa.Column("trouble", sa.Text))
        calls.add_column(sa.Column("hang_up", sa.Text))
        calls.add_column(sa.Column("report", sa.Text))
        calls.add_column(sa.Column("late", sa.Boolean, nullable=False, server_default=sa.false()))
        calls.drop_constraint("uq_calls_position", type_="unique")
        calls.create_unique_constraint("uq_calls_attempt", ["run_id", "position", "attempt"])
    op.create_index("ix_calls_verdict", "calls", ["run_id", "verdict"])
    op.create_index("ix_calls_touched_at", "calls", ["touched_at"])
    _each("UPDATE rings SET call_id = :value WHERE id = :id", rings)
    _each("UPDATE calls SET earlier_id = :value WHERE id = :id", earlier)
    op.execute(
        "UPDATE calls SET provider = CASE WHEN live THEN 'calle' ELSE 'rehearsal' END"
        " WHERE key IS NOT NULL"
    )


def _create_queue() -> None:
    queue = op.create_table(
        "queue",
        sa.Column(
            "run_id", sa.Text, sa.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("attempt", sa.Integer, nullable=False),
        sa.Column("not_before", sa.Double),
        sa.Column("urgent", sa.Boolean, nullable=False),
        sa.Column("key", sa.Text),
    )
    called = set(_rows("SELECT run_id, position FROM calls"))
    unfinished = _rows(
        "SELECT runs.id, plans.body FROM runs JOIN plans ON plans.token = runs.token"
        " WHERE runs.state NOT IN ('done', 'stopped')"
    )
    waiting = [
        {"run_id": run_id, "position": position, "attempt": 1, "urgent": False}
        for run_id, plan in unfinished
        for position in range(len(json.loads(plan)["candidates"]))
        if (run_id, position) not in called
    ]
    op.bulk_insert(queue, waiting)


def _create_outbox() -> None:
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("run_id", sa.Text, sa.ForeignKey("runs.id", ondelete="CASCADE"), nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("delivered", sa.Text, nullable=False),
        sa.Column("failure", sa.Text),
        sa.Column("sent_at", sa.Double),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_outbox_run_id", "outbox", ["run_id"])
    op.create_index("ix_outbox_due_at", "outbox", ["due_at"])


def _create_word_index() -> None:
    unindexed = sa.text("words != ''")
    op.create_index(
        "ix_runs_unindexed", "runs", ["number"], sqlite_where=unindexed, postgresql_where=unindexed
    )
    word = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
    op.create_table(
        "story_words",
        sa.Column("word", word, primary_key=True),
        sa.Column(
            "run_id", sa.Text, sa.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True
        ),
    )
    op.create_index("ix_story_words_run_id", "story_words", ["run_id"])
    op.create_table(
        "word_endings",
        sa.Column("ending", word, primary_key=True),
        sa.Column("word", word, primary_key=True),
    )
    op.create_index("ix_word_endings_word", "word_endings", ["word"])


def _rows(query: str) -> list[tuple[Any, ...]]:
    return [tuple(row) for row in op.get_bind().execute(sa.text(query))]


def _each(statement: str, pairs: list[tuple[Any, ...]]) -> None:
    if pairs:
        values = [{"id": id, "value": value} for id, value in pairs]
        op.get_bind().execute(sa.text(statement), values)

"""Several people, and a search index that can be made again from the runs themselves."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from muster.discovery import words

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    # Not in a batch: SQLite would replace the table, and delete every call along with the old one.
    op.drop_column("runs", "sends")
    op.drop_column("outbox", "failure")
    _empty_search_index()
    _turn_profile_into_people()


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


def _turn_profile_into_people() -> None:
    """Kept facts stand under their errand and the words of a name, which may be another's."""
    values, kept = _take_notes("profile"), _take_notes("facts")
    people: dict[str, dict[str, Any]] = {}
    if any(values.values()):
        people[" ".join(words(values.get("name", "")))] = {"values": values, "facts": {}}
    for key, facts in kept.items():
        errand, _, name = key.partition(" ")
        person = people.setdefault(name, {"values": {"name": name.title()}, "facts": {}})
        person["facts"][errand] = facts
    insert = "INSERT INTO notes (shelf, key, written_at, value) VALUES ('person', :key, 0, :value)"
    for position, person in enumerate(people.values()):
        value = json.dumps(person | {"position": position})
        op.get_bind().execute(sa.text(insert), {"key": f"{position:012x}", "value": value})


def _take_notes(shelf: str) -> dict[str, Any]:
    delete = sa.text("DELETE FROM notes WHERE shelf = :shelf RETURNING key, value")
    rows = op.get_bind().execute(delete, {"shelf": shelf})
    return {key: json.loads(value) for key, value in rows}

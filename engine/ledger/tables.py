"""The schema. A change here needs a migration, and `REVISION` must name it."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
)

REVISION = "0003"


class Moment(TypeDecorator[datetime]):
    """Seconds since 1970, which no database or server zone can reinterpret."""

    impl = Double
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> float | None:
        return None if value is None else value.timestamp()

    def process_result_value(self, value: float | None, dialect: Dialect) -> datetime | None:
        return None if value is None else datetime.fromtimestamp(value, UTC)


def _required(name: str, kind: Any, *args: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, *args, nullable=False, **options)


# Words are searched by range, so they must sort by their bytes.
_Word = Text().with_variant(Text(collation="C"), "postgresql")

metadata = MetaData()

errand_files = Table(
    "errand_files",
    metadata,
    Column("digest", Text, primary_key=True),
    # A run keeps the text that was confirmed, whatever happens to the file afterwards.
    _required("source", Text),
)

plans = Table(
    "plans",
    metadata,
    Column("token", Text, primary_key=True),
    _required("errand_digest", Text, ForeignKey("errand_files.digest")),
    Column("unused_since", Moment, index=True),
    _required("body", Text),
)

runs = Table(
    "runs",
    metadata,
    Column("number", Integer, primary_key=True),
    _required("id", Text, unique=True),
    # One token, one run.
    _required("token", Text, ForeignKey("plans.token"), unique=True),
    Column("origin", Text, index=True),
    _required("scope", Text),
    _required("subject", Text, index=True),
    _required("errand", Text),
    _required("purpose", Text),
    _required("place", Text),
    _required("state", Text),
    Column("halt", Text),
    Column("note", Text),
    _required("stop_requested", Boolean),
    # Agreements on this subject count against the run if they came after both of these.
    _required("guard_since", Moment),
    _required("guard_after_ring", Integer),
    _required("created_at", Moment),
    _required("deadline", Moment),
    Column("due_at", Moment, index=True),
    Column("finished_at", Moment),
    # For a follow-up, the first run of its story.
    Column("root", Text, index=True),
    # When `due_at` was set. If that lies ahead, the clock has been set back.
    Column("touched_at", Moment, index=True),
    Column("summarised_at", Moment),
    # Whether the search index has all that the run is found by.
    _required("searchable", Boolean, server_default=false(), index=True),
    Index("ix_runs_state", "state", "number"),
    sqlite_autoincrement=True,
)

story_words = Table(
    "story_words",
    metadata,
    Column("word", _Word, primary_key=True),
    Column("run_id", Text, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True, index=True),
)

word_endings = Table(
    "word_endings",
    metadata,
    Column("ending", _Word, primary_key=True),
    Column("word", _Word, primary_key=True, index=True),
)

calls = Table(
    "calls",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("run_id", Text, ForeignKey("runs.id", ondelete="CASCADE")),
    _required("position", Integer),
    _required("live", Boolean),
    _required("business_id", Text, index=True),
    _required("phone", Text),
    _required("state", Text),
    Column("key", Text, unique=True),
    # The exact request, for as long as a replay could need it.
    Column("request", Text),
    Column("account", Text),
    Column("provider_id", Text),
    _required("tries", Integer, default=0),
    _required("failures", Integer, default=0),
    _required("cancel_answered", Boolean, default=False),
    Column("claim", Text),
    Column("lease_until", Moment),
    Column("due_at", Moment, index=True),
    _required("started_at", Moment),
    Column("sent_at", Moment),
    Column("ended_at", Moment),
    Column("progress", Text),
    Column("verdict", Text),
    Column("judgement", Text),
    Column("resolution", Text),
    Column("earlier_at", Moment),
    Column("earlier_id", Integer, ForeignKey("calls.id", ondelete="SET NULL"), index=True),
    Column("transcript", Text),
    _required("attempt", Integer, server_default="1"),
    Column("provider", Text),
    # When `due_at` or the lease was set. If that lies ahead, the clock has been set back.
    Column("touched_at", Moment, index=True),
    Column("trouble", Text),
    Column("hang_up", Text),
    # What the provider claimed, without the transcript, for judging the call again.
    Column("report", Text),
    _required("late", Boolean, server_default=false()),
    # One run makes each attempt at a business once.
    UniqueConstraint("run_id", "position", "attempt", name="uq_calls_attempt"),
    Index("ix_calls_verdict", "run_id", "verdict"),
    Index("ix_calls_live", "live", "id"),
    sqlite_autoincrement=True,
)

# The calls that a run has yet to make.
queue = Table(
    "queue",
    metadata,
    Column("run_id", Text, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    _required("attempt", Integer),
    # Null is as soon as possible.
    Column("not_before", Moment),
    # Its phone hour is short, so it goes first.
    _required("urgent", Boolean),
    # The key of a call that was withdrawn, for when it is recorded again.
    Column("key", Text),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("run_id", Text, ForeignKey("runs.id", ondelete="CASCADE"), index=True),
    _required("body", Text),
    _required("created_at", Moment),
    # Null once it is sent or given up. While it is being sent, the end of the lease.
    Column("due_at", Moment, index=True),
    _required("tries", Integer),
    # The channels that have it already, as hashes.
    _required("delivered", Text),
    Column("sent_at", Moment),
    sqlite_autoincrement=True,
)

# Who was rung about what, as hashes. These rows outlive a deleted run, so deleting it reopens
# no redial and frees no room under the ceiling.
rings = Table(
    "rings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("call_id", Integer, ForeignKey("calls.id", ondelete="SET NULL"), unique=True),
    _required("scope", Text),
    _required("number", Text),
    _required("request", Text),
    _required("subject", Text),
    _required("at", Moment, index=True),
    # The number again while the call is in flight, else null.
    Column("line", Text),
    # Whether something that the call agreed stands, or may.
    _required("standing", Boolean),
    _required("by_hand", Boolean, server_default=false()),
    # One number, one call in flight.
    UniqueConstraint("scope", "line", name="uq_rings_line"),
    Index("ix_rings_request", "scope", "request", "number"),
    Index("ix_rings_subject", "scope", "subject"),
    sqlite_autoincrement=True,
)

do_not_call = Table(
    "do_not_call",
    metadata,
    Column("phone", Text, primary_key=True),
    _required("name", Text),
    _required("asked", Boolean),
    _required("added_at", Moment),
)

notes = Table(
    "notes",
    metadata,
    Column("shelf", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    _required("written_at", Moment),
    Column("expires_at", Moment, index=True),
    _required("value", Text),
)

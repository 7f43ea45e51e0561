"""When a row is due, on a clock that may have been set back."""

from datetime import datetime, timedelta

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Connection,
    Table,
    and_,
    bindparam,
    exists,
    or_,
    select,
)

from muster.engine.ledger.tables import calls, runs

CLOCK_SKEW = timedelta(seconds=30)
"""How far the clocks of two hosts may differ. Beyond that, a clock was set back."""


def is_due(
    table: Table, now: datetime, *unless_set_back: ColumnElement[bool]
) -> ColumnElement[bool]:
    """A wait that began in the future would last as long as the clock was wrong, so it is over."""
    return _is_due(table, now, now + CLOCK_SKEW, *unless_set_back)


def anything_due(connection: Connection, now: datetime) -> bool:
    """Whether any run or call is, leased or not."""
    return any(connection.execute(_ANYTHING_DUE, {"now": now, "future": now + CLOCK_SKEW}).one())


def _is_due(
    table: Table,
    now: datetime | BindParameter[datetime],
    future: datetime | BindParameter[datetime],
    *unless_set_back: ColumnElement[bool],
) -> ColumnElement[bool]:
    set_back = and_(table.c.touched_at > future, table.c.due_at.is_not(None))
    return or_(and_(table.c.due_at <= now, *unless_set_back), set_back)


_ANYTHING_DUE = select(
    *(exists().where(_is_due(e, bindparam("now"), bindparam("future"))) for e in (runs, calls))
)
"""An idle worker asks this all day, and building a query costs more than running it."""

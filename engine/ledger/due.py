"""When a row is due, on a clock that may have been set back."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Table, and_, or_

CLOCK_SKEW = timedelta(seconds=30)
"""How far the clocks of two hosts may differ. Beyond that, a clock was set back."""


def is_due(
    table: Table, now: datetime, *unless_set_back: ColumnElement[bool]
) -> ColumnElement[bool]:
    """A wait that began in the future would last as long as the clock was wrong, so it is over."""
    set_back = and_(table.c.touched_at > now + CLOCK_SKEW, table.c.due_at.is_not(None))
    return or_(and_(table.c.due_at <= now, *unless_set_back), set_back)

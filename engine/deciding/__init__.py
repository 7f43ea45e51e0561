"""What to say on a call and what to make of it. Everything here is pure."""

from muster.engine.deciding.assignment import Assignment, Purpose, can_book

__all__ = ["Assignment", "Purpose", "can_book"]

"""Errands as files to take away."""

from collections.abc import Callable, Iterable, Iterator

from muster.engine.exports.calendar import write_calendar as calendar
from muster.engine.exports.documents import Documents
from muster.engine.exports.spreadsheet import list_columns_of, write_csv
from muster.engine.model.story import Story
from muster.locales import Translator

__all__ = ["Documents", "calendar", "spreadsheet"]


def spreadsheet(
    read: Callable[[], Iterable[Story]], t: Translator, *, show_numbers: bool = False
) -> Iterator[str]:
    """CSV, line by line. The stories are read twice, so that they are never all in memory."""
    return write_csv(read(), t, show_numbers, list_columns_of(read()))

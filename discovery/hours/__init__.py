"""Whether a business is open: open, closed or unknown, and until when."""

from muster.discovery.hours.holidays import Site, is_holiday, region_named
from muster.discovery.hours.services import (
    PHONE_HOURS,
    Timetables,
    hours_of,
    parse_hours,
    timetables_of,
)
from muster.discovery.hours.timetable import changes, hours_at, local_time
from muster.discovery.hours.wording import hours_in_words, hours_to_edit

__all__ = [
    "PHONE_HOURS",
    "Site",
    "Timetables",
    "changes",
    "hours_at",
    "hours_in_words",
    "hours_of",
    "hours_to_edit",
    "is_holiday",
    "local_time",
    "parse_hours",
    "region_named",
    "timetables_of",
]

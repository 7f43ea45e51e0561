"""Whether a business is open: open, closed or unknown, and until when."""

from muster.discovery.hours.calendar import Site, is_holiday, region_named
from muster.discovery.hours.services import parse_hours
from muster.discovery.hours.timetable import changes, hours_at, local_time

__all__ = ["Site", "changes", "hours_at", "is_holiday", "local_time", "parse_hours", "region_named"]

"""When to ring a business that is closed now, or that did not answer. Everything here is pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from muster.discovery import Candidate, Place, Search, check_dial, next_dial_time

LEAST_PAUSE = timedelta(hours=2)
"""Between two attempts at one business."""
SPREADS = (timedelta(hours=2), timedelta(minutes=20), timedelta(minutes=3))
"""How far from earlier attempts the time of day is to be: the first that the hours allow."""
SHORT_WINDOW = timedelta(hours=1)
_DAY, _WEEK = timedelta(days=1), timedelta(days=7)


@dataclass(frozen=True)
class Timetable:
    """One business's hours, up to the end of a run."""

    candidate: Candidate
    place: Place
    search: Search
    phone_hours: str | None
    until: datetime

    def next_attempt(self, earliest: datetime, earlier: Sequence[datetime]) -> datetime | None:
        """When to ring, after attempts at the times `earlier`. None if no time is left."""
        if earlier:
            earliest = max(earliest, earlier[-1] + LEAST_PAUSE)
        first = self._opening(earliest)
        if first is None or not earlier:
            return first
        apart = (self._apart_from(earlier, spread, first) for spread in SPREADS)
        return next(filter(None, apart), first)

    def closes_soon(self, moment: datetime) -> bool:
        later = moment + SHORT_WINDOW
        return bool(check_dial(self.candidate, self.place, self.search, later, self.phone_hours))

    def _opening(self, earliest: datetime) -> datetime | None:
        # A practice may be on holiday for longer than the week that one look covers.
        while earliest <= self.until:
            at = next_dial_time(self.candidate, self.place, self.search, earliest, self.phone_hours)
            if at:
                return at.astimezone(UTC) if at <= self.until else None
            earliest += _WEEK
        return None

    def _apart_from(
        self, earlier: Sequence[datetime], spread: timedelta, first: datetime
    ) -> datetime | None:
        """The first opening within a week whose time of day is `spread` from each of `earlier`."""
        moment: datetime | None = first
        while moment and moment <= first + _WEEK:
            # Each is how far the moment is past the start of the stretch around an attempt.
            into = [(self._wall(moment) - self._wall(each) + spread) % _DAY for each in earlier]
            left = [2 * spread - each for each in into if timedelta(0) < each < 2 * spread]
            if not left:
                return moment
            moment = self._opening(moment + max(left))
        return None

    def _wall(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.candidate.zone)).replace(tzinfo=None)

"""Who may be rung, in which order, and why not the others. Everything here is pure."""

import math
from collections.abc import Container, Iterable
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from muster.discovery.geography import country_of, distance_m
from muster.discovery.hours import Site, changes, hours_at, is_holiday, local_time
from muster.discovery.model import Business, Candidate, Exclusion, Hours, OpenState, Place, Search
from muster.discovery.phones import Fault, Number, numbers_of, read_numbers
from muster.discovery.tags import refuses
from muster.discovery.twins import merge_twins
from muster.discovery.wishes import wish_score

# A call takes a few minutes, and nobody takes an order while locking up.
LAST_MINUTES = timedelta(minutes=15)
LIST_PREFIX = "list/"
_WAIT_DAYS = 7
_SUNDAY = 6

# Listings that could be rung now or later, in the order in which they may claim a shared number.
_CLAIMS = {
    None: 0,
    Exclusion.UNKNOWN_HOURS: 1,
    Exclusion.CLOSING_SOON: 2,
    Exclusion.CLOSED: 2,
    Exclusion.OUTSIDE_WINDOW: 3,
}


class _Moment:
    """A time on the clock of one zone."""

    def __init__(self, moment: datetime, place: Place, zone: str) -> None:
        # In UTC, because adding within a zone would ignore a change of the clocks.
        moment = local_time(moment, place.zone).astimezone(UTC)
        self.local = local_time(moment, zone)
        self._after_call = local_time(moment + LAST_MINUTES, zone)

    def bar(self, hours: Hours) -> Exclusion | None:
        if hours.state is OpenState.CLOSED:
            return Exclusion.CLOSED
        return Exclusion.CLOSING_SOON if hours.until and hours.until <= self._after_call else None


class _Clock:
    """What the time allows in one zone."""

    def __init__(self, zone: str, place: Place, search: Search, now: datetime) -> None:
        # Across a zone's border the place's region, and maybe its country, no longer hold.
        abroad = zone != place.zone
        country = (country_of(zone) or place.country) if abroad else place.country
        region = None if abroad else place.region
        self.site = Site(zone, country, region, round(place.lat, 1), round(place.lon, 1))
        self._search = search
        self._now = _Moment(now, place, zone)
        self._then = search.wanted_at and _Moment(search.wanted_at, place, zone)
        self._judged: dict[str, tuple[Hours, Exclusion | None]] = {}

    def judge(self, business: Business) -> tuple[Hours, Exclusion | None]:
        text = business.tags.get("opening_hours", "")
        if judged := self._judged.get(text):
            return judged
        hours = hours_at(text, self.site, self._now.local)
        bar: Exclusion | None
        if self._then and self._then.bar(hours_at(text, self.site, self._then.local)):
            bar = Exclusion.CLOSED_THEN
        elif hours.state is OpenState.UNKNOWN:
            bar = None if self._in_cautious_window() else Exclusion.OUTSIDE_WINDOW
        else:
            bar = self._now.bar(hours)
        judged = self._judged[text] = hours, bar
        return judged

    def _in_cautious_window(self) -> bool:
        """A public holiday counts as a Sunday."""
        (start, end), days = self._search.cautious_window, self._search.cautious_days
        now = self._now.local
        in_hours = start <= now.time() < end if start < end else not end <= now.time() < start
        if not in_hours or now.weekday() not in days:
            return False
        return _SUNDAY in days or not is_holiday(self.site, now.date())


def screen(
    businesses: Iterable[Business],
    place: Place,
    search: Search,
    now: datetime,
    *,
    include_unknown_hours: bool = False,
    do_not_call: Container[str] = frozenset(),
) -> list[Candidate]:
    """Every business as a candidate: the callable ones in calling order, then the excluded.

    A reason that passes with time is given only when nothing else bars the call.
    """
    merged, twins = merge_twins(list(businesses))
    zones = {business.zone or place.zone for business in merged}
    clocks = {zone: _Clock(zone, place, search, now) for zone in zones}
    here, candidates = (place.lat, place.lon), []
    for index, business in enumerate(merged):
        clock = clocks[business.zone or place.zone]
        numbers = numbers_of(business.tags, clock.site.country)
        lat, lon = business.lat, business.lon
        distance = None if lat is None or lon is None else round(distance_m(here, (lat, lon)))
        hours, bar = clock.judge(business)
        if index in twins:
            bar = Exclusion.DUPLICATE
        elif lasting := _lasting_bar(business, numbers, distance, search, do_not_call):
            bar = lasting
        elif not (bar or hours.state is OpenState.OPEN or include_unknown_hours):
            bar = None if _vouched_for(business) else Exclusion.UNKNOWN_HOURS
        phone = numbers[0].e164 if numbers else None
        foreign = bool(phone and place.country and numbers[0].region != place.country)
        score = wish_score(business, search, only_favourites=_keeps_file_order(business))
        candidates.append(
            Candidate(business, phone, distance, clock.site.zone, hours, bar, foreign, score)
        )
    candidates.sort(key=_calling_order)
    _one_call_per_number(candidates)
    return sorted(candidates, key=lambda each: each.excluded is not None)


def _lasting_bar(
    business: Business,
    numbers: list[Number],
    distance: int | None,
    search: Search,
    do_not_call: Container[str],
) -> Exclusion | None:
    """A missing number comes last: it invites the person to add one, which must then help."""
    for number in numbers:
        # Whoever asked not to be rung is not rung on their second line either.
        if number.e164 and number.e164 in do_not_call:
            return Exclusion.DO_NOT_CALL
    if distance is not None and distance > search.radius_m:
        return Exclusion.TOO_FAR
    for service in search.services:
        if refuses(business.tags, service):
            return Exclusion.NO_SERVICE
    return _number_bar(numbers[0]) if numbers else Exclusion.NO_PHONE


def _number_bar(number: Number) -> Exclusion | None:
    if number.fault is None:
        return None
    return Exclusion.PREMIUM_RATE if number.fault is Fault.PREMIUM_RATE else Exclusion.INVALID_PHONE


def _vouched_for(business: Business) -> bool:
    """By bringing a list without hours, the person has included its rows already."""
    return business.id.startswith(LIST_PREFIX) and "opening_hours" not in business.tags


def _keeps_file_order(business: Business) -> bool:
    return business.lat is None and business.id.startswith(LIST_PREFIX)


def _calling_order(candidate: Candidate) -> tuple[int, bool, int, float]:
    unknown = candidate.hours.state is OpenState.UNKNOWN
    return (
        _CLAIMS.get(candidate.excluded, len(_CLAIMS)),
        unknown and not _keeps_file_order(candidate.business),
        -candidate.wish_score,
        math.inf if candidate.distance_m is None else candidate.distance_m,
    )


def _one_call_per_number(candidates: list[Candidate]) -> None:
    claimed = set()
    for index, candidate in enumerate(candidates):
        if candidate.excluded not in _CLAIMS:
            break
        if candidate.phone in claimed:
            candidates[index] = replace(candidate, excluded=Exclusion.DUPLICATE)
        claimed.add(candidate.phone)


def check_dial(
    candidate: Candidate, place: Place, search: Search, now: datetime
) -> Exclusion | None:
    """The gate just before dialling. It reads the hours and the number afresh."""
    if not candidate.phone:
        return Exclusion.NO_PHONE
    numbers = read_numbers(candidate.phone, None)
    if len(numbers) != 1 or numbers[0].e164 != candidate.phone:
        return Exclusion.INVALID_PHONE
    clock = _Clock(candidate.zone, place, search, now)
    return _number_bar(numbers[0]) or clock.judge(candidate.business)[1]


def next_dial_time(
    candidate: Candidate, place: Place, search: Search, now: datetime
) -> datetime | None:
    """The first moment within a week at which `check_dial` passes, in the business's zone."""
    site = _Clock(candidate.zone, place, search, now).site
    text = candidate.business.tags.get("opening_hours", "")
    now = local_time(now, place.zone).astimezone(UTC)
    today = local_time(now, site.zone).date()
    moments = {now}
    for day in (today + timedelta(days=ahead) for ahead in range(_WAIT_DAYS + 1)):
        window_opens = local_time(datetime.combine(day, search.cautious_window[0]), site.zone)
        moments |= {each.astimezone(UTC) for each in (window_opens, *changes(text, site, day))}
    for moment in sorted(moments):
        in_time = now <= moment <= now + timedelta(days=_WAIT_DAYS)
        if in_time and check_dial(candidate, place, search, moment) is None:
            return local_time(moment, site.zone)
    return None

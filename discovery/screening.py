"""Who may be rung, in which order, and why not the others. Everything here is pure."""

import math
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from muster.discovery.duplicates import merge_twins
from muster.discovery.geography import distance_m
from muster.discovery.hours import (
    PHONE_HOURS,
    Site,
    Timetables,
    changes,
    hours_of,
    is_holiday,
    local_time,
    timetables_of,
)
from muster.discovery.model import (
    Business,
    Candidate,
    Exclusion,
    Hours,
    OpenState,
    Place,
    Relevance,
    Search,
)
from muster.discovery.phones import Number, NumberFault, numbers_of, read_numbers
from muster.discovery.tags import refuses
from muster.discovery.time_zones import country_of
from muster.discovery.wishes import relevance

# A call takes a few minutes, and nobody takes an order while locking up.
LAST_MINUTES = timedelta(minutes=15)
# Whoever gets through in a phone hour is heard out, and some last ten minutes.
_LAST_MINUTE_ON_THE_PHONE = timedelta(minutes=1)
LIST_PREFIX = "list/"
LOOK_AHEAD = timedelta(days=7)
"""How far `next_dial_time` looks."""
_SUNDAY = 6

# Listings that could be rung now or later, in the order in which they may claim a shared number.
_CLAIM_ORDER = {
    None: 0,
    Exclusion.UNKNOWN_HOURS: 1,
    Exclusion.CLOSING_SOON: 2,
    Exclusion.CLOSED: 2,
    Exclusion.OUTSIDE_WINDOW: 3,
}


class _LocalMoment:
    """A time on the clock of one zone."""

    def __init__(self, moment: datetime, place: Place, zone: str) -> None:
        # In UTC, because adding within a zone would ignore a change of the clocks.
        moment = local_time(moment, place.zone).astimezone(UTC)
        self.local = local_time(moment, zone)
        self._after_call = local_time(moment + LAST_MINUTES, zone)
        self._after_dialling = local_time(moment + _LAST_MINUTE_ON_THE_PHONE, zone)

    def exclusion(self, hours: Hours, *, phone_hour: bool = False) -> Exclusion | None:
        if hours.state is OpenState.CLOSED:
            return Exclusion.CLOSED
        needed = self._after_dialling if phone_hour else self._after_call
        return Exclusion.CLOSING_SOON if hours.until and hours.until <= needed else None


class _Clock:
    """What the time allows in one zone."""

    def __init__(self, zone: str, place: Place, search: Search, now: datetime) -> None:
        # Across a zone's border the place's region, and maybe its country, no longer hold.
        abroad = zone != place.zone
        country = (country_of(zone) or place.country) if abroad else place.country
        region = None if abroad else place.region
        self.site = Site(zone, country, region, round(place.lat, 1), round(place.lon, 1))
        self._search = search
        self._now = _LocalMoment(now, place, zone)
        self._then = search.wanted_at and _LocalMoment(search.wanted_at, place, zone)
        self._judged: dict[Timetables, tuple[Hours, Exclusion | None]] = {}

    def judge(self, business: Business) -> tuple[Hours, Exclusion | None]:
        hours, exclusion = self._by_hours(timetables_of(business.tags, self._search.services))
        if exclusion is Exclusion.OUTSIDE_WINDOW and self.said_to_answer(business):
            return hours, None
        return hours, exclusion

    def said_to_answer(self, business: Business) -> bool:
        until = self._search.answers_until
        return until is not None and self._now.local < until and business.number_is_supplied

    def _by_hours(self, tables: Timetables) -> tuple[Hours, Exclusion | None]:
        if judged := self._judged.get(tables):
            return judged
        hours = hours_of(tables.for_ringing(), self.site, self._now.local)
        exclusion: Exclusion | None
        if self._then and self._then.exclusion(
            hours_of(tables.for_visit(), self.site, self._then.local)
        ):
            exclusion = Exclusion.CLOSED_THEN
        elif hours.state is OpenState.UNKNOWN:
            exclusion = None if self._in_cautious_window() else Exclusion.OUTSIDE_WINDOW
        else:
            exclusion = self._now.exclusion(hours, phone_hour=bool(tables.phone) and not hours.of)
        judged = self._judged[tables] = hours, exclusion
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
    candidates = []
    for index, business in enumerate(merged):
        clock = clocks[business.zone or place.zone]
        numbers = numbers_of(business.tags, clock.site.country)
        distance = _distance(place, business)
        hours, exclusion = clock.judge(business)
        if _keeps_file_order(business):
            score, reasons = 0, Relevance(favourite=business.id in search.favourites)
        else:
            score, reasons = relevance(business, search)
        if index in twins:
            exclusion = Exclusion.DUPLICATE
        elif lasting := _lasting_exclusion(business, numbers, distance, search, do_not_call):
            exclusion = lasting
        elif not (exclusion or hours.state is OpenState.OPEN or include_unknown_hours):
            vouched_for = _vouched_for(business, search) or clock.said_to_answer(business)
            exclusion = None if vouched_for else Exclusion.UNKNOWN_HOURS
        phone = numbers[0].e164 if numbers else None
        foreign = bool(phone and place.country and numbers[0].region != place.country)
        zone = clock.site.zone
        candidates.append(
            Candidate(business, phone, distance, zone, hours, exclusion, foreign, score, reasons)
        )
    candidates.sort(key=_calling_order)
    _one_call_per_number(candidates)
    return sorted(candidates, key=lambda each: each.excluded is not None)


def _distance(place: Place, business: Business) -> int | None:
    if business.lat is None or business.lon is None or not place.located:
        return None
    return round(distance_m((place.lat, place.lon), (business.lat, business.lon)))


def _lasting_exclusion(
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
    return _number_exclusion(numbers[0]) if numbers else Exclusion.NO_PHONE


def _number_exclusion(number: Number) -> Exclusion | None:
    if number.fault is None:
        return None
    return (
        Exclusion.PREMIUM_RATE
        if number.fault is NumberFault.PREMIUM_RATE
        else Exclusion.INVALID_PHONE
    )


def _vouched_for(business: Business, search: Search) -> bool:
    """By a star, or by bringing a list without hours, the person has included it already."""
    listed = business.id.startswith(LIST_PREFIX) and "opening_hours" not in business.tags
    return listed or business.id in search.favourites


def _keeps_file_order(business: Business) -> bool:
    return business.lat is None and business.id.startswith(LIST_PREFIX)


def _calling_order(candidate: Candidate) -> tuple[float, ...]:
    unknown = candidate.hours.state is OpenState.UNKNOWN
    return (
        _CLAIM_ORDER.get(candidate.excluded, len(_CLAIM_ORDER)),
        not candidate.relevance.favourite,
        not candidate.relevance.plausible,
        unknown and not _keeps_file_order(candidate.business),
        -candidate.wish_score,
        not candidate.relevance.service,
        math.inf if candidate.distance_m is None else candidate.distance_m,
    )


def _one_call_per_number(candidates: list[Candidate]) -> None:
    claimed = set()
    for index, candidate in enumerate(candidates):
        if candidate.excluded not in _CLAIM_ORDER:
            break
        if candidate.phone in claimed:
            candidates[index] = replace(candidate, excluded=Exclusion.DUPLICATE)
        claimed.add(candidate.phone)


def check_dial(
    candidate: Candidate,
    place: Place,
    search: Search,
    now: datetime,
    phone_hours: str | None = None,
) -> Exclusion | None:
    """The gate just before dialling. It reads the hours and the number afresh.

    `phone_hours`, written like opening hours, say when the phone is answered, and take their place.
    """
    if not candidate.phone:
        return Exclusion.NO_PHONE
    numbers = read_numbers(candidate.phone, None)
    if len(numbers) != 1 or numbers[0].e164 != candidate.phone:
        return Exclusion.INVALID_PHONE
    clock = _Clock(candidate.zone, place, search, now)
    return (
        _number_exclusion(numbers[0])
        or clock.judge(with_phone_hours(candidate.business, phone_hours))[1]
    )


def next_dial_time(
    candidate: Candidate,
    place: Place,
    search: Search,
    now: datetime,
    phone_hours: str | None = None,
) -> datetime | None:
    """The first moment within a week at which `check_dial` passes, in the business's zone."""
    site = _Clock(candidate.zone, place, search, now).site
    tags = with_phone_hours(candidate.business, phone_hours).tags
    texts = [text for _, text in timetables_of(tags, search.services).for_ringing()]
    now = local_time(now, place.zone).astimezone(UTC)
    today = local_time(now, site.zone).date()
    for day in (today + timedelta(days=ahead) for ahead in range(LOOK_AHEAD.days + 1)):
        window_opens = local_time(datetime.combine(day, search.cautious_window[0]), site.zone)
        turns = (moment for text in texts for moment in changes(text, site, day))
        for moment in sorted({max(each.astimezone(UTC), now) for each in (window_opens, *turns)}):
            in_time = moment <= now + LOOK_AHEAD
            if in_time and check_dial(candidate, place, search, moment, phone_hours) is None:
                return local_time(moment, site.zone)
    return None


def next_dial_times(
    candidates: Iterable[Candidate],
    place: Place,
    search: Search,
    now: datetime,
    phone_hours: Mapping[str, str],
) -> dict[str, datetime | None]:
    """By id, of candidates that only the hour rules out. Thousands may share the same hours."""
    times: dict[str, datetime | None] = {}
    known: dict[object, datetime | None] = {}
    for each in candidates:
        hours = phone_hours.get(each.phone or "")
        alike = each.zone, hours, timetables_of(each.business.tags, search.services)
        if alike not in known:
            known[alike] = next_dial_time(each, place, search, now, hours)
        times[each.business.id] = known[alike]
    return times


def with_phone_hours(business: Business, phone_hours: str | None) -> Business:
    """The listing with these hours, which take the place of its opening hours for ringing."""
    if not phone_hours:
        return business
    return replace(business, tags={**business.tags, PHONE_HOURS: phone_hours})

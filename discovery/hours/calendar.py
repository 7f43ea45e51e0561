"""Public holidays. The hours library knows national ones only, and not all of those."""

from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from muster.discovery.hours.regions import regions_in
from muster.discovery.text import words


class Site(NamedTuple):
    """Where hours are read: all that clocks, holidays and the sun depend on."""

    zone: str
    country: str | None
    region: str | None
    lat: float
    lon: float


def is_holiday(site: Site, day: date) -> bool | None:
    """None where it depends on a region, or a part of one, that cannot be told."""
    if site.country is None:
        return False
    certain, possible = _holidays(site.country, site.region, site.zone, day.year)
    return day in certain or (None if day in possible else False)


@lru_cache(maxsize=256)
def _holidays(
    country: str, region: str | None, zone: str, year: int
) -> tuple[set[date], set[date]]:
    import holidays

    try:
        national = holidays.country_holidays(country, years=year)
    except NotImplementedError:
        return set(), set()

    def days(subdivision: str | None, category: str) -> set[date]:
        return set(holidays.country_holidays(country, subdivision, year, categories=(category,)))

    known = national.subdivisions
    regions: list[str | None] = [region] if region in known else [*regions_in(country, zone, known)]
    regions = regions or [None]
    calendars = [days(each, "public") for each in regions]
    certain, possible = set.intersection(*calendars), set.union(*calendars)
    if len(regions) > 1:
        certain |= set(national)
    # In Bavaria, Saxony and Thuringia these hold in some towns and not in the next.
    if "catholic" in national.supported_categories:
        possible = possible.union(*(days(each, "catholic") for each in regions))
    return certain, possible


def region_named(country: str | None, name: str) -> str | None:
    """The calendar's code for `DE-NW`, `CA` or `Berlin`, if that is a region of the country."""
    return _regions(country).get(_plain(name.removeprefix(f"{country}-"))) if country else None


@cache
def _regions(country: str) -> dict[str, str]:
    import holidays

    try:
        calendar = holidays.country_holidays(country)
    except NotImplementedError:
        return {}
    names = {code: code for code in calendar.subdivisions} | calendar.subdivisions_aliases
    return {_plain(name): code for name, code in names.items()}


def _plain(name: str) -> str:
    return "".join(words(name))

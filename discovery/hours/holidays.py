"""Public holidays. The hours library knows national ones only, and not all of those."""

from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from muster.discovery.text import words

_US_EASTERN = "AL CT DC DE FL GA IN KY MA MD ME MI NC NH NJ NY OH PA RI SC TN VA VT WV"
_US_CENTRAL = "AL AR FL IA IL IN KS KY LA MI MN MO MS ND NE OK SD TN TX WI"
# A region that is cut by a zone's border stands on both sides. A name covers the zones below it.
_REGIONS_BY_ZONE = {
    "America/New_York": _US_EASTERN,
    "America/Detroit": "MI",
    "America/Menominee": "MI",
    "America/Indiana": "IN",
    "America/Kentucky": "IN KY",
    "America/Chicago": _US_CENTRAL,
    "America/North_Dakota": "ND",
    "America/Denver": "AZ CO ID KS MT ND NE NM NV OR SD TX UT WY",
    "America/Boise": "ID OR",
    "America/Phoenix": "AZ",
    "America/Los_Angeles": "CA ID NV OR WA",
    "America/Anchorage": "AK",
    "America/Juneau": "AK",
    "Pacific/Honolulu": "HI",
    "America/St_Johns": "NL",
    "America/Halifax": "NS PE QC",
    "America/Moncton": "NB",
    "America/Toronto": "ON QC",
    "America/Winnipeg": "MB ON",
    "America/Regina": "SK",
    "America/Edmonton": "AB BC NT SK",
    "America/Vancouver": "BC",
    "America/Whitehorse": "YT",
    "Australia/Sydney": "ACT NSW",
    "Australia/Melbourne": "VIC",
    "Australia/Brisbane": "QLD",
    "Australia/Adelaide": "SA",
    "Australia/Darwin": "NT",
    "Australia/Perth": "WA",
    "Australia/Hobart": "TAS",
    "Atlantic/Canary": "CN",
    "Africa/Ceuta": "CE ML",
    "Atlantic/Azores": "20",
    "Atlantic/Madeira": "30",
    "Europe/Busingen": "BW",
}
_ISLANDS = {"ES": ("CN", "CE", "ML"), "PT": ("20", "30")}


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
    listed = [region] if region in known else _regions_in(country, zone, known)
    regions: list[str | None] = [*listed] or [None]
    calendars = [days(each, "public") for each in regions]
    certain, possible = set.intersection(*calendars), set.union(*calendars)
    if len(regions) > 1:
        certain |= set(national)
    # In Bavaria, Saxony and Thuringia these hold in some towns and not in the next.
    if "catholic" in national.supported_categories:
        possible = possible.union(*(days(each, "catholic") for each in regions))
    return certain, possible


def _regions_in(country: str, zone: str, regions: Sequence[str]) -> list[str]:
    """Those of the country's regions that have the zone. All, where the table does not tell."""
    codes = _REGIONS_BY_ZONE.get(zone) or _REGIONS_BY_ZONE.get(zone.rpartition("/")[0], "")
    narrowed = [region for region in regions if region in codes.split()]
    return narrowed or [region for region in regions if region not in _ISLANDS.get(country, ())]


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

"""Which of a country's regions a time zone leaves possible."""

from collections.abc import Sequence

_US_EASTERN = "AL CT DC DE FL GA IN KY MA MD ME MI NC NH NJ NY OH PA RI SC TN VA VT WV"
_US_CENTRAL = "AL AR FL IA IL IN KS KY LA MI MN MO MS ND NE OK SD TN TX WI"
# A region that is cut by a zone's border stands on both sides. A name covers the zones below it.
_REGIONS = {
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


def regions_in(country: str, zone: str, regions: Sequence[str]) -> list[str]:
    """Those of the country's regions that have the zone. All, where the table does not tell."""
    listed = (_REGIONS.get(zone) or _REGIONS.get(zone.rpartition("/")[0], "")).split()
    narrowed = [region for region in regions if region in listed]
    return narrowed or [region for region in regions if region not in _ISLANDS.get(country, ())]

"""A search from the few details that somebody typed, without a whole brief."""

from collections.abc import Mapping
from datetime import datetime

from muster.discovery import Place, Search
from muster.engine.briefs.making import read_values
from muster.engine.model.errand import Errand
from muster.engine.model.errand_search import search_for
from muster.locales import BadInput


def partial_search(
    errand: Errand, radius_km: str | None, details: Mapping[str, str], place: Place, now: datetime
) -> Search:
    """What was given must be right. What was left out is no fault."""
    document = {"radius_km": radius_km, "details": details}
    values, faults = read_values(errand, document, place, now)
    given = {"radius_km", *(f"details.{name}" for name in details)}
    if wrong := {path: fault for path, fault in faults.items() if path in given}:
        raise BadInput.in_fields(wrong)
    radius_m = round(values["radius_km"] * 1000)
    return search_for(errand, values["details"], radius_m, zone=place.zone)

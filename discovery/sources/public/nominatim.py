"""Nominatim, which finds the position of an address."""

import json
from dataclasses import replace
from datetime import timedelta
from typing import Any

from muster.discovery.geography import clusters, on_earth, place_at
from muster.discovery.hours import region_named
from muster.discovery.model import Place
from muster.discovery.sources.http import ServiceError, Trouble
from muster.discovery.sources.public.service import Policy
from muster.discovery.text import one_line
from muster.discovery.zones import zone_at

POLICY = Policy(
    name="Nominatim",
    public_url="https://nominatim.openstreetmap.org",
    setting="MUSTER_NOMINATIM_URL",
    gap_s=1,
    fresh_for=timedelta(days=30),
)
TIMEOUT_S = 10.0
# A house, the shop in it and the next piece of its street are one answer, not a choice.
_SAME_PLACE_M = 1000
# On Nominatim's scale from 0 to 1. It lets "Berlin" mean the capital without a question.
_CLEARLY_MORE_IMPORTANT = 0.3
_STREET_KEYS = ("road", "pedestrian", "square", "footway", "path")
_TOWN_KEYS = ("city", "town", "village", "municipality", "hamlet")


def fetch(url: str, text: str, language: str) -> str:
    """The results as JSON, which is how they are cached."""
    from muster.discovery.sources.public.geocoder import geocode

    return json.dumps(geocode(url, text, language, TIMEOUT_S))


def read(body: str) -> list[Place]:
    try:
        results = json.loads(body)
        weights = [float(each.get("importance") or 0) for each in results]
        places = [
            _place(each)
            for each, weight in zip(results, weights, strict=True)
            if weights[0] - weight < _CLEARLY_MORE_IMPORTANT
        ]
    except (ValueError, TypeError, AttributeError, LookupError) as error:
        raise ServiceError(Trouble.UNREADABLE) from error
    groups = clusters(places, lambda place: (place.lat, place.lon), _SAME_PLACE_M)
    # A town comes as its centre and as its boundary, under one label.
    distinct: dict[str, Place] = {}
    for first, *_ in groups:
        distinct.setdefault(first.label, first)
    return list(distinct.values())


def _place(result: dict[str, Any]) -> Place:
    point = float(result["lat"]), float(result["lon"])
    if not on_earth(*point):
        raise ValueError(point)
    address = result.get("address") or {}
    label = one_line(result.get("display_name", ""))
    country = str(address.get("country_code", "")).upper()
    place = place_at(point, zone_at(point, country), label, country)
    street, town = (
        one_line(next((address[key] for key in keys if key in address), ""))
        for keys in (_STREET_KEYS, _TOWN_KEYS)
    )
    codes = (code for key, code in sorted(address.items()) if key.startswith("ISO3166-2"))
    regions = (region_named(place.country, name) for name in (*codes, address.get("state", "")))
    return replace(place, region=next(filter(None, regions), None), street=street, town=town)

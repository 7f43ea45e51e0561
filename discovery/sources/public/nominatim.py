"""Nominatim, through geopy."""

import json
from dataclasses import replace
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from muster.discovery.geography import clusters, on_earth, place_at, zone_at
from muster.discovery.hours import region_named
from muster.discovery.model import Place
from muster.discovery.sources import MAX_CHOICES
from muster.discovery.sources.public.service import Policy, ServiceError, Trouble, user_agent
from muster.discovery.text import one_line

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


def fetch(url: str, text: str, language: str) -> str:
    from geopy import exc
    from geopy.adapters import AdapterHTTPError, URLLibAdapter
    from geopy.geocoders import Nominatim

    parts = urlsplit(url)
    geocoder = Nominatim(
        domain=parts.netloc + parts.path.rstrip("/").removesuffix("/search"),
        scheme=parts.scheme,
        user_agent=user_agent(),
        timeout=TIMEOUT_S,
        # The default adapter retries by itself, and sleeps through a `Retry-After`.
        adapter_factory=URLLibAdapter,
    )
    try:
        found = geocoder.geocode(
            text, exactly_one=False, limit=MAX_CHOICES, addressdetails=True, language=language
        )
    except exc.GeocoderServiceError as error:
        if isinstance(http := error.__cause__, AdapterHTTPError):
            retry_after = http.headers.get("retry-after")
            raise ServiceError.from_status(http.status_code, retry_after) from error
        if isinstance(error, exc.GeocoderParseError):
            raise ServiceError(Trouble.UNREADABLE) from error
        slow = isinstance(error, exc.GeocoderTimedOut)
        raise ServiceError(Trouble.TIMED_OUT if slow else Trouble.UNREACHABLE) from error
    except (ValueError, TypeError, AttributeError, LookupError) as error:
        raise ServiceError(Trouble.UNREADABLE) from error
    return json.dumps([location.raw for location in found or []])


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
    country = address.get("country_code", "").upper()
    place = place_at(point, zone_at(point), one_line(result.get("display_name", "")), country)
    codes = (code for key, code in sorted(address.items()) if key.startswith("ISO3166-2"))
    regions = (region_named(place.country, name) for name in (*codes, address.get("state", "")))
    return replace(place, region=next(filter(None, regions), None))

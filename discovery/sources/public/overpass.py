"""Overpass: httpx fetches, since overpy can set neither a time-out nor a User-Agent."""

import json
import re
import time
from collections import defaultdict
from datetime import timedelta

from muster.discovery.geography import on_earth, zone_at
from muster.discovery.model import Business, Place, Point, Search
from muster.discovery.sources.public.service import Policy, ServiceError, Trouble, user_agent
from muster.discovery.tags import business_from, is_wanted

POLICY = Policy(
    name="Overpass",
    public_url="https://overpass-api.de/api/interpreter",
    setting="MUSTER_OVERPASS_URL",
    gap_s=0,
    fresh_for=timedelta(days=1),
)
_QUERY_TIMEOUT_S = 25
# The server may queue a query for 15 seconds before its own time-out starts.
TIMEOUT_S = 45.0
_CONNECT_TIMEOUT_S = 10.0
_MAX_BYTES = 30_000_000

Element = tuple[str, Point, dict[str, str]]


def query(place: Place, search: Search) -> str:
    values = defaultdict(list)
    for key, value in sorted(set(search.categories)):
        values[key].append(re.sub(r"[][\\.^$*+?(){}|]", r"\\\g<0>", value))
    around = f"(around:{search.radius_m:.0f},{round(place.lat, 5):f},{round(place.lon, 5):f})"
    # A tag may hold several values, as in `amenity=restaurant;cafe`.
    patterns = {key: f"(^|; *)({'|'.join(each)})(;|$)" for key, each in values.items()}
    clauses = "".join(
        f"nwr[{_quote(key)}~{_quote(each)}]{around};" for key, each in patterns.items()
    )
    return f"[out:json][timeout:{_QUERY_TIMEOUT_S}];({clauses});out center tags;"


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def fetch(url: str, query: str) -> str:
    import httpx

    headers = {"User-Agent": user_agent()}
    timeout = httpx.Timeout(TIMEOUT_S, connect=_CONNECT_TIMEOUT_S)
    deadline = time.monotonic() + TIMEOUT_S
    body = bytearray()
    try:
        with httpx.stream("POST", url, data={"data": query}, headers=headers, timeout=timeout) as r:
            if r.status_code != 200:
                raise ServiceError.from_status(r.status_code, r.headers.get("Retry-After"))
            for chunk in r.iter_bytes():
                body += chunk
                if len(body) > _MAX_BYTES:
                    raise ServiceError(Trouble.CUT_SHORT)
                if time.monotonic() > deadline:
                    raise ServiceError(Trouble.TIMED_OUT)
    except httpx.ReadTimeout as error:
        raise ServiceError(Trouble.TIMED_OUT) from error
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise ServiceError(Trouble.CUT_SHORT if body else Trouble.UNREACHABLE) from error
    return body.decode("utf-8", "replace")


def read(body: str) -> list[Element]:
    """Part of an answer is never passed off as the whole, nor `{}` as "nothing found"."""
    import overpy

    try:
        answer = json.loads(body)
        if answer.get("remark"):
            raise ServiceError(Trouble.CUT_SHORT)
        if not isinstance(answer["elements"], list):
            raise ServiceError(Trouble.UNREADABLE)
        result = overpy.Result.from_json(answer)
        found = [(f"node/{each.id}", each.lat, each.lon, each.tags) for each in result.nodes]
        for kind, areas in (("way", result.ways), ("relation", result.relations)):
            found += [(f"{kind}/{a.id}", a.center_lat, a.center_lon, a.tags) for a in areas]
        return [
            (id, (float(lat), float(lon)), {key: str(value) for key, value in tags.items()})
            for id, lat, lon, tags in found
            if tags and lat is not None and lon is not None and on_earth(float(lat), float(lon))
        ]
    except (ValueError, KeyError, TypeError, AttributeError, overpy.exception.OverPyException) as e:
        # A busy server answers 200 with a page of HTML.
        busy = "too busy" in body[:2000] or "rate_limited" in body[:2000]
        raise ServiceError(Trouble.OVERLOADED if busy else Trouble.UNREADABLE) from e


def businesses(elements: list[Element], place: Place, search: Search) -> list[Business]:
    return [
        business_from(id, point, tags, zone_at(point))
        for id, point, tags in elements
        if is_wanted(point, tags, place, search)
    ]

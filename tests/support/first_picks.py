"""How many of the first picks are plausible for an order, in real towns.

The judge is the `cuisine` that mappers gave a business, against the labels in `orders.toml`. It
knows none of Muster's words, and a business without that tag always counts as wrong.
"""

import gzip
import json
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

from muster.discovery import Business, Candidate, Extract, Place, Search, is_sought, screen
from muster.discovery.tags import business_from
from muster.engine.planning.picks import FIRST_PICKS

ORDERS = tomllib.loads((Path(__file__).parents[1] / "discovery/orders.toml").read_text())
DELIVERY = Search((("amenity", "restaurant"), ("amenity", "fast_food")), 3000, ("delivery",))
TOWNS = {
    "aachen": Place(50.7753, 6.0839, "", "Europe/Berlin", "DE", "EUR"),
    "garmisch": Place(47.49, 11.09, "", "Europe/Berlin", "DE", "EUR"),
    "berlin-miraustr": Place(52.58, 13.32, "", "Europe/Berlin", "DE", "EUR"),
    "newport": Place(51.5863, -2.9952, "", "Europe/London", "GB", "GBP"),
    "imperial": Place(32.79, -115.56, "", "America/Los_Angeles", "US", "USD"),
    "washington": Place(38.9, -77.03, "", "America/New_York", "US", "USD"),
}
TUNED_ON, *HELD_OUT = TOWNS
HOMES = 3
FRIDAY_EVENING = datetime(2027, 3, 5, 19)


def eateries(data: Path, home: Path, town: str) -> list[Business]:
    place = TOWNS[town]
    if town != "washington":
        source = Extract(data / "osm" / f"{town}.osm.pbf", home)
        return source.businesses(place, replace(DELIVERY, radius_m=30_000)).businesses
    mapped = json.loads(
        gzip.decompress((data / "overture/dc-osm-food-2025-11.geojson.gz").read_bytes())
    )
    return [
        business_from(tags["@id"], each["geometry"]["coordinates"][::-1], tags, place.zone)
        for each in mapped["features"]
        if is_sought(tags := each["properties"], DELIVERY)
    ]


def searches(businesses: list[Business], town: str, order: str) -> Iterator[list[Candidate]]:
    """Those who can be rung, from a few homes that each lie beside some restaurant."""
    search = replace(DELIVERY, order=(order,))
    now = FRIDAY_EVENING.replace(tzinfo=ZoneInfo(TOWNS[town].zone))
    for beside in Random(town).sample(sorted(businesses, key=lambda each: each.id), HOMES):
        place = replace(TOWNS[town], lat=beside.lat or 0, lon=beside.lon or 0)
        yield [each for each in screen(businesses, place, search, now) if not each.excluded]


def tally(businesses: list[Business], town: str, orders: Mapping[str, str]) -> Counter[str]:
    """Where fewer than three plausible ones can be rung, only that many places are judged."""
    counts: Counter[str] = Counter()
    for order, labels in orders.items():
        for ready in searches(businesses, town, order):
            places = min(3, _plausible(ready, labels))
            nearest = sorted(ready, key=lambda each: each.distance_m or 0)
            ticked = [each for each in ready if each.relevance.plausible][:FIRST_PICKS]
            counts.update(
                places=places,
                first=_plausible(ready[:places], labels),
                nearest=_plausible(nearest[:places], labels),
                ticks=len(ticked),
                good_ticks=_plausible(ticked, labels),
            )
    return counts


def _plausible(candidates: Iterable[Candidate], labels: str) -> int:
    tagged = (each.business.tags.get("cuisine", "").lower().split(";") for each in candidates)
    return sum(not set(labels.split()).isdisjoint(map(str.strip, each)) for each in tagged)

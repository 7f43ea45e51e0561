"""What Overture's places add, and what they cost: `python -m bench.overture [FOLDER]`."""

import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from muster.discovery import (
    Business,
    Extract,
    Listing,
    OverturePlaces,
    Place,
    Search,
    Source,
    screen,
)
from muster.discovery.tags import business_from, phone_keys
from tests.support.overture_matching import (
    RESTAURANTS,
    WASHINGTON,
    Share,
    filling,
    read_lines,
    washington,
    write_features,
)

DATA = Path(__file__).parents[2] / "shared" / "data"


AACHEN = Place(50.7753, 6.0839, "Aachen", "Europe/Berlin", "DE", "EUR", "NW")


SOMA = Place(37.786, -122.399, "SoMa", "America/Los_Angeles", "US", "USD", "CA")


FOOD = Search((("amenity", "restaurant"), ("amenity", "fast_food")), 3000)


NOON = datetime.fromisoformat("2027-03-02 12:00")


@dataclass(frozen=True)
class Cost:
    index_s: float
    with_ms: float
    without_ms: float
    with_count: int
    without_count: int


def with_a_number(
    mapped: list[Business], overture: OverturePlaces, place: Place, search: Search
) -> tuple[Share, Share]:
    """How many listed businesses have a number that may be rung: without Overture, then with."""

    def share(businesses: list[Business]) -> Share:
        found = [e for e in screen(businesses, place, search, NOON) if e.excluded != "duplicate"]
        return Share(sum(bool(e.phone) and e.excluded != "premium_rate" for e in found), len(found))

    merged = overture.complete(Listing(mapped), place, search, fictional=False)
    return share(mapped), share(merged.businesses)


def soma(data: Path, home: Path) -> tuple[list[Business], OverturePlaces]:
    """One district whole in both sources. Listings whose tags were cut short are left out."""
    elements = json.loads((data / "overture/sf-soma-osm-2026-02.json").read_bytes())["elements"]
    mapped = [
        business_from(f"node/{each['id']}", (each["lat"], each["lon"]), each["tags"], SOMA.zone)
        for each in elements
        if each["tags"].get("amenity") in ("restaurant", "fast_food")
        and (phone_keys(each["tags"]) or not each.get("tags_truncated"))
    ]
    return mapped, OverturePlaces(home, data / "overture/sf-soma-overture-2025.parquet")


def _many_places(data: Path, mapped: list[Business], count: int) -> Iterable[Any]:
    """Boulder's places, strewn over 60 by 60 km around Aachen, and a twin of 70% of its own."""
    rows, chance = (
        read_lines(data / "overture/boulder-overture-2026-04.geojsonseq.gz"),
        random.Random(1),
    )
    twins = [each for each in mapped if chance.random() < 0.7]
    for number in range(count):
        properties = rows[number % len(rows)]["properties"] | {
            "phones": [f"+49 30 {23_000_000 + number}"],
            "addresses": [{"country": "DE"}],
        }
        point = [AACHEN.lon + chance.uniform(-0.43, 0.43), AACHEN.lat + chance.uniform(-0.27, 0.27)]
        if number < len(twins):
            point = [twins[number].lon or 0, twins[number].lat or 0]
            kind = {"taxonomy": None, "categories": {"primary": "restaurant"}}
            properties |= {"names": {"primary": twins[number].name}, **kind}
        geometry = {"type": "Point", "coordinates": point}
        yield {"id": str(number), "geometry": geometry, "properties": properties}


def cost(data: Path, home: Path, count: int = 100_000) -> Cost:
    """Listing and screening Aachen's food, in turns with and without."""
    extract = Extract(data / "osm/aachen.osm.pbf", home)
    mapped = extract.businesses(AACHEN, FOOD).businesses
    overture = OverturePlaces(
        home, write_features(home / "many", _many_places(data, mapped, count))
    )
    started = time.perf_counter()
    overture.prepare()
    index_s = time.perf_counter() - started

    def search(source: Source) -> tuple[float, int]:
        started = time.process_time()
        found = screen(source.businesses(AACHEN, FOOD).businesses, AACHEN, FOOD, NOON)
        return (time.process_time() - started) * 1000, len(found)

    rounds = [(*search(overture.beside(extract)), *search(extract)) for _ in range(21)]
    with_ms, with_count, without_ms, without_count = map(
        statistics.median, zip(*rounds, strict=True)
    )
    return Cost(index_s, with_ms, without_ms, int(with_count), int(without_count))


def main(data: Path = DATA) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        restaurants, overture = washington(data, home)
        for title, held_out in (("set aside", True), ("tuned on", False), ("all", None)):
            f = filling(restaurants, overture, held_out)
            print(f"Washington restaurants, {title}: filled {f.filled}; agree {f.agreeing}")
        for title, shares in (
            (
                "Washington restaurants",
                with_a_number(restaurants, overture, WASHINGTON, RESTAURANTS),
            ),
            ("SoMa restaurants and fast food", with_a_number(*soma(data, home), SOMA, FOOD)),
        ):
            print(f"{title} with a number: {shares[0]} without Overture, {shares[1]} with it")
        c = cost(data, home)
        print(
            f"100,000 places: indexed in {c.index_s:.0f} s; a search takes {c.with_ms:.0f} ms for "
            f"{c.with_count} businesses, and {c.without_ms:.0f} ms for {c.without_count} without "
            f"them: {c.with_ms / c.without_ms:.1f} times as long"
        )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))

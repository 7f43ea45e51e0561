"""What Overture's places add, and what they cost: `python -m bench.overture [FOLDER]`."""

import gzip
import json
import random
import statistics
import sys
import tempfile
import time
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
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
from muster.discovery.phones import numbers_of
from muster.discovery.tags import business_from, phone_keys

DATA = Path(__file__).parents[2] / "shared" / "data"
AACHEN = Place(50.7753, 6.0839, "Aachen", "Europe/Berlin", "DE", "EUR", "NW")
WASHINGTON = Place(38.9, -77.03, "Washington", "America/New_York", "US", "USD")
SOMA = Place(37.786, -122.399, "SoMa", "America/Los_Angeles", "US", "USD", "CA")
RESTAURANTS = Search((("amenity", "restaurant"),), 30_000)
FOOD = Search((("amenity", "restaurant"), ("amenity", "fast_food")), 3000)
NOON = datetime.fromisoformat("2027-03-02 12:00")
_KINDS = {"fast_food": "fast_food_restaurant", "ice_cream": "ice_cream_shop"}


@dataclass(frozen=True)
class Share:
    part: int
    whole: int

    @property
    def percent(self) -> float:
        return 100 * self.part / self.whole

    def __str__(self) -> str:
        return f"{self.part} of {self.whole} ({self.percent:.1f}%)"


@dataclass(frozen=True)
class Filling:
    filled: Share
    agreeing: Share


@dataclass(frozen=True)
class Cost:
    index_s: float
    with_ms: float
    without_ms: float
    with_count: int
    without_count: int


def _lines(path: Path) -> list[Any]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def _write(path: Path, features: Iterable[Any]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(each) + "\n" for each in features)
    return path


def washington(data: Path, home: Path) -> tuple[list[Business], OverturePlaces]:
    """OpenStreetMap's restaurants, and Overture's rows put back into Overture's format."""
    folder = data / "overture"
    mapped = json.loads(gzip.decompress((folder / "dc-osm-food-2025-11.geojson.gz").read_bytes()))
    restaurants = [
        business_from(tags["@id"], each["geometry"]["coordinates"][::-1], tags, WASHINGTON.zone)
        for each in mapped["features"]
        if (tags := each["properties"]).get("amenity") == "restaurant"
    ]
    rows = {
        row["overture_id"]: row for row in _lines(folder / "dc-overture-matches-2025-10.jsonl.gz")
    }
    return restaurants, OverturePlaces(home, _write(home / "dc", map(_feature, rows.values())))


def _feature(row: dict[str, Any]) -> dict[str, Any]:
    tags = row["overture_tags"]
    kind = tags.get("amenity") or tags.get("shop") or tags.get("tourism")
    return {
        "id": row["overture_id"],
        "geometry": {"type": "Point", "coordinates": [row["lon"], row["lat"]]},
        "properties": {
            "names": {"primary": tags["name"]},
            "categories": {"primary": _KINDS.get(kind, kind)},
            "phones": [tags.get("phone")],
            "addresses": [{"country": "US"}],
        },
    }


def is_held_out(business: Business) -> bool:
    """A third of the restaurants, which the rules for matching were not tuned on."""
    return zlib.crc32(business.id.encode()) % 3 == 0


def _numbers(business: Business) -> list[str]:
    return [each.e164 for each in numbers_of(business.tags, "US") if each.e164]


def filling(
    restaurants: list[Business], overture: OverturePlaces, held_out: bool | None
) -> Filling:
    """All numbers are hidden, and what is filled in is compared with them. None counts all."""
    hidden = [
        replace(each, tags={k: v for k, v in each.tags.items() if k not in phone_keys(each.tags)})
        for each in restaurants
    ]
    merged = overture.complete(Listing(hidden), WASHINGTON, RESTAURANTS, fictional=False)
    pairs = [
        (_numbers(known), _numbers(found))
        for known, found in zip(restaurants, merged.businesses, strict=False)
        if held_out in (None, is_held_out(known))
    ]
    missing = [bool(found) for known, found in pairs if not known]
    compared = [found[0] in known for known, found in pairs if known and found]
    return Filling(Share(sum(missing), len(missing)), Share(sum(compared), len(compared)))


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
        _lines(data / "overture/boulder-overture-2026-04.geojsonseq.gz"),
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
    overture = OverturePlaces(home, _write(home / "many", _many_places(data, mapped, count)))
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

"""Washington's restaurants with their numbers hidden, and how well Overture fills them in."""

import gzip
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from muster.discovery import (
    Business,
    Listing,
    OverturePlaces,
    Place,
    Search,
)
from muster.discovery.phones import numbers_of
from muster.discovery.tags import business_from, phone_keys

WASHINGTON = Place(38.9, -77.03, "Washington", "America/New_York", "US", "USD")
RESTAURANTS = Search((("amenity", "restaurant"),), 30_000)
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


def read_lines(path: Path) -> list[Any]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def write_features(path: Path, features: Iterable[Any]) -> Path:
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
        row["overture_id"]: row
        for row in read_lines(folder / "dc-overture-matches-2025-10.jsonl.gz")
    }
    return restaurants, OverturePlaces(
        home, write_features(home / "dc", map(_feature, rows.values()))
    )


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

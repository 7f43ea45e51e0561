"""How fast and how right discovery is, on real map data: `python -m bench.discovery [FOLDER]`."""

import json
import re
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from multiprocessing import get_context
from pathlib import Path
from zoneinfo import ZoneInfo

import osmium
import phonenumbers
from geopy.distance import great_circle
from opening_hours import OpeningHours, ParserError

from muster.discovery import Business, Extract, Place, Search, screen
from muster.discovery.hours import Site, hours_at
from muster.discovery.tags import PHONE_KEYS

DATA = Path(__file__).parents[2] / "shared" / "data"
AACHEN = Place(50.7753, 6.0839, "Aachen", "Europe/Berlin", "DE", "EUR", "NW")
MONDAY = datetime(2027, 3, 1, 0, 7, tzinfo=ZoneInfo(AACHEN.zone))
FOOD = Search(
    (("amenity", "restaurant"), ("amenity", "fast_food")), 3000, ("delivery",), ("Pizza",)
)
_MARKS = {"open": "o", "closed": ".", "unknown": "?"}


@dataclass(frozen=True)
class Screening:
    candidates: int
    first_ms: float
    warm_ms: float
    plain_ms: float


@dataclass(frozen=True)
class Indexing:
    index_s: float
    search_ms: float
    plain_search_ms: float
    peak_mb: float


@dataclass(frozen=True)
class Agreement:
    percent: float
    values_wrongly_open: int


def _ms(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def real_businesses(data: Path, count: int) -> list[Business]:
    """Aachen's, those with most to check first. Past 2,000 they repeat with other numbers."""
    nodes = osmium.FileProcessor(data / "osm/aachen.osm.pbf", osmium.osm.NODE)
    found = [
        Business(f"node/{node.id}", node.tags["name"], node.lat, node.lon, dict(node.tags))
        for node in nodes.with_filter(osmium.filter.KeyFilter("name"))
        if any(key in node.tags for key in ("amenity", "shop", "craft", "office", "healthcare"))
    ]
    found.sort(key=lambda b: -sum(key in b.tags for key in ("opening_hours", *PHONE_KEYS)))
    return [_copy(found[index % 2000], index // 2000) for index in range(count)]


def _copy(business: Business, copy: int) -> Business:
    if not copy:
        return business
    tags = dict(business.tags)
    for key in tags.keys() & PHONE_KEYS:
        tags[key] = re.sub(r"\d$", lambda last: str((int(last[0]) + copy) % 10), tags[key])
    return replace(business, id=f"{business.id}-{copy}", name=f"{business.name} {copy}", tags=tags)


def _screen_plainly(businesses: list[Business], now: datetime) -> list[tuple[object, ...]]:
    """The same libraries, called once for each candidate, with their faster options."""
    rows = []
    for business in businesses:
        tags, point = business.tags, (business.lat, business.lon)
        state = until = number = None
        try:
            hours = OpeningHours(tags["opening_hours"], coords=point, max_interval_days=366)
            state, until = hours.state(now), hours.next_change(now)
        except (KeyError, ParserError):
            pass
        try:
            parsed = phonenumbers.parse(next((tags[k] for k in PHONE_KEYS if k in tags), ""), "DE")
            premium = phonenumbers.number_type(parsed) == phonenumbers.PhoneNumberType.PREMIUM_RATE
            if phonenumbers.is_valid_number(parsed) and not premium:
                number = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
        except phonenumbers.NumberParseException:
            pass
        wished = "pizza" in f"{business.name} {tags.get('cuisine')}".lower()
        metres = great_circle((AACHEN.lat, AACHEN.lon), point).m
        rows.append((not wished, metres, state, until, number))
    return sorted(rows, key=lambda row: row[:2])


def screening(data: Path, count: int) -> Screening:
    """Each round is at another time of the same day, so no result can simply be reused."""
    businesses, rounds = real_businesses(data, count), 15 if count <= 2000 else 5
    first, *later = (MONDAY + timedelta(hours=9, minutes=37 * turn) for turn in range(rounds + 1))
    _screen_plainly(businesses[:100], first)
    first_ms = _ms(screen, businesses, AACHEN, FOOD, first)
    # In turns, so that other work on the machine slows both alike.
    pairs = [
        (_ms(screen, businesses, AACHEN, FOOD, now), _ms(_screen_plainly, businesses, now))
        for now in later
    ]
    warm, plain = map(statistics.median, zip(*pairs, strict=True))
    return Screening(count, first_ms, warm, plain)


def multiply(source: Path, target: Path, copies: int) -> None:
    """Write an extract that holds the source several times, each a degree further east."""
    text = target.with_suffix(".opl")
    _convert(source, text)
    lines = text.read_text("utf-8").splitlines(keepends=True)
    with text.open("w", encoding="utf-8") as file:
        for kind in "nwr":
            block = "".join(line for line in lines if line[0] == kind)
            # \0 stands for the number of the copy, in front of every id and reference.
            ids = re.compile(r"(^|(?<= [NM])|(?<=,))([nwr])(\d+)(?=[ ,@\n])", re.MULTILINE)
            block = ids.sub(lambda id: f"{id[2]}\0{id[3]:0>11}", block)
            for copy in range(copies):
                moved = block.replace(" x6.", f" x{6 + copy}\1").replace(" x5.", f" x{5 + copy}.")
                file.write(moved.replace("\1", ".").replace("\0", str(copy + 1)))
    _convert(text, target)
    text.unlink()


def _convert(source: Path, target: Path) -> None:
    with osmium.SimpleWriter(str(target)) as writer:
        osmium.apply(str(source), writer)


def _search_plainly(path: Path) -> int:
    """Without an index, every search reads the file."""
    food = osmium.FileProcessor(path).with_locations()
    return sum(1 for _ in food.with_filter(osmium.filter.TagFilter(*FOOD.categories)))


def _measure_index(path: Path, home: Path) -> Indexing:
    extract = Extract(path, home)
    index_s = _ms(extract.prepare) / 1000
    search = statistics.median(_ms(extract.businesses, AACHEN, FOOD) for _ in range(15))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_mb = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return Indexing(index_s, search, _ms(_search_plainly, path), peak_mb)


def indexing(data: Path, copies: int) -> Indexing:
    """Each step has a process of its own, so that the peak memory is that of indexing alone."""
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        path = data / "osm/aachen.osm.pbf"
        if copies > 1:
            source, path = path, Path(folder, "large.osm.pbf")
            fresh.submit(multiply, source, path, copies).result()
        return fresh.submit(_measure_index, path, Path(folder)).result()


def hours_agreement(data: Path) -> tuple[Agreement, Agreement]:
    """Muster, then the library alone, against opening_hours.js on every sample that it decides.

    Nothing is left aside: "unknown" counts as a disagreement even where Muster means it.
    """
    lines = (data / "tags/hours-reference.jsonl").read_text("utf-8").splitlines()
    reference = {row["value"]: row["week"] for row in map(json.loads, lines) if row["week"]}
    samples = [MONDAY + timedelta(minutes=30 * step) for step in range(336)]
    site = Site(AACHEN.zone, AACHEN.country, AACHEN.region, AACHEN.lat, AACHEN.lon)

    def ours(value: str) -> str:
        return "".join(_MARKS[hours_at(value, site, moment).state] for moment in samples)

    def library(value: str) -> str:
        try:
            hours = OpeningHours(value, coords=(AACHEN.lat, AACHEN.lon))
        except ParserError:
            return "?" * len(samples)
        return "".join(_MARKS[str(hours.state(moment)[0])] for moment in samples)

    return _agreement(reference, ours), _agreement(reference, library)


def _agreement(reference: dict[str, str], week_of: Callable[[str], str]) -> Agreement:
    weeks = [list(zip(week, week_of(value), strict=True)) for value, week in reference.items()]
    decided = [right == said for week in weeks for right, said in week if right != "?"]
    return Agreement(100 * sum(decided) / len(decided), sum((".", "o") in week for week in weeks))


def main(data: Path = DATA) -> None:
    for count in (2000, 20_000):
        s = screening(data, count)
        print(
            f"Screen and rank {count:,} candidates: {s.warm_ms:.0f} ms warm "
            f"({s.first_ms:.0f} ms the first time); plain library calls {s.plain_ms:.0f} ms, "
            f"{s.plain_ms / s.warm_ms:.1f} times as long"
        )
    for copies in (1, 10):
        i = indexing(data, copies)
        print(
            f"Extract, {copies} x Aachen: indexed in {i.index_s:.1f} s with {i.peak_mb:.0f} MB; "
            f"a search takes {i.search_ms:.0f} ms, reading the file {i.plain_search_ms:.0f} ms"
        )
    ours, library = hours_agreement(data)
    print(
        f"Hours agree with opening_hours.js on {ours.percent:.2f}% of samples, and "
        f"{ours.values_wrongly_open} values are open where it says closed; the library alone: "
        f"{library.percent:.2f}% and {library.values_wrongly_open}"
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))

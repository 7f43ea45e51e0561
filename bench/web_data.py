"""Made-up towns and histories of any size, for bench/web.py."""

import math
from importlib.resources import files
from pathlib import Path
from typing import Any

from sqlalchemy import Text, cast, func, literal, select, true

from muster.engine import Muster
from muster.engine.briefs import read_document
from muster.engine.ledger import tables

CENTRE = (50.7753, 6.0839)

_FICTIONAL_RANGES = ("30 23125", "69 90009", "40 66969", "221 4710", "89 99998")
_HOURS = ("24/7", "Mo-Su 00:00-24:00", "Mo-Fr 11:30-14:30,17:00-23:00; Sa,Su 12:00-23:00")
_KM_PER_DEGREE = 111.195
_GOLDEN_ANGLE = 2.39996


def example(errand: str, **changes: Any) -> dict[str, Any]:
    name = f"{errand}.en.toml"
    return read_document((files("muster.fixtures") / "briefs" / name).read_bytes(), name) | changes


def write_town(path: Path, counts: tuple[int, ...]) -> dict[int, int]:
    """Restaurants in rings around the centre. Returns the radius in km that finds each count.

    The nearest 5,000 have a number, which is as many fictional ones as there are.
    """
    radii = {count: 4**ring // 2 or 1 for ring, count in enumerate(counts)}
    nodes, inner = [], 0.0
    for count, radius in radii.items():
        for index in range(len(nodes), count):
            # Clear of the inner ring's search, which also lists those just beyond it.
            km = inner + (radius * 0.95 - inner) * index / count
            nodes.append(_restaurant(index, km))
        inner = radius * 1.6
    path.write_text(f'<osm version="0.6">{"".join(nodes)}</osm>')
    return radii


def _restaurant(index: int, km: float) -> str:
    angle, degrees = index * _GOLDEN_ANGLE, km / _KM_PER_DEGREE
    lat = CENTRE[0] + degrees * math.cos(angle)
    lon = CENTRE[1] + degrees * math.sin(angle) / math.cos(math.radians(CENTRE[0]))
    tags = {
        "amenity": "restaurant",
        "name": f"Restaurant Beispiel {index}",
        "cuisine": "pizza",
        "website": f"https://restaurant-{index}.example",
        "addr:street": "Beispielweg",
        "addr:housenumber": str(index),
        "opening_hours": _HOURS[index % len(_HOURS)],
    }
    if index < 1000 * len(_FICTIONAL_RANGES):
        tags["phone"] = f"+49 {_FICTIONAL_RANGES[index // 1000]}{index % 1000:03}"
    inside = "".join(f'<tag k="{key}" v="{value}"/>' for key, value in tags.items())
    return f'<node id="{index + 1}" lat="{lat:.6f}" lon="{lon:.6f}">{inside}</node>\n'


def fill_history(muster: Muster, calls: int) -> str:
    """Rehearse one survey and copy its rows until so many calls are stored. Returns its id."""
    run = muster.start(muster.plan(muster.brief(example("pharmacy"))).token)
    first = select(literal(1).label("copy")).cte(recursive=True)
    last = math.ceil(calls / len(muster.finish(run.id).calls)) - 1
    copies = first.union_all(select(first.c.copy + 1).where(first.c.copy < last))
    prefix = cast(copies.c.copy, Text)
    unique = {
        tables.plans: ("token",),
        tables.runs: ("id", "token"),
        tables.calls: ("run_id", "key"),
    }
    with muster.ledger.transaction(write=True) as database:
        for table, names in unique.items():
            columns = [each for each in table.c if each is not table.autoincrement_column]
            values = [prefix + each if each.name in names else each for each in columns]
            copied = select(*values).join_from(copies, table, true()).order_by(copies.c.copy)
            database.execute(table.insert().from_select(columns, copied))
        if (stored := database.scalar(select(func.count()).select_from(tables.calls))) < calls:
            raise RuntimeError(f"{stored} calls are stored instead of {calls}")
    return run.id

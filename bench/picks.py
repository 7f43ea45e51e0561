"""The share of first picks that are plausible for an order: `python -m bench.picks [FOLDER]`."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.first_picks import HELD_OUT, ORDERS, TOWNS, TUNED_ON, eateries, tally

DATA = Path(__file__).parents[2] / "shared" / "data"
COLUMNS = {
    "first three": ("first", "places"),
    "nearest first": ("nearest", "places"),
    "all ticks": ("good_ticks", "ticks"),
}


def show(label: str, counts: Counter[str]) -> None:
    shares = (
        f"{counts[part]} of {counts[whole]} ({counts[part] / (counts[whole] or 1):.0%})"
        for part, whole in COLUMNS.values()
    )
    print(f"{label:<24}", *(f"{each:>19}" for each in shares), flush=True)


def main(data: Path = DATA) -> None:
    with tempfile.TemporaryDirectory() as home:
        towns = {town: eateries(data, Path(home), town) for town in TOWNS}
    print("Only `everyday` has not been tuned on. docs/figures.md gives the first run of each.")
    print(f"{'Plausible (goal: 85%)':<24}", *(f"{each:>19}" for each in COLUMNS))
    for name, orders in ORDERS.items():
        chosen = [TUNED_ON] if name == "tuned_on" else HELD_OUT
        counts = {town: tally(towns[town], town, orders) for town in chosen}
        show(name, sum(counts.values(), Counter()))
        for town, each in counts.items():
            show(f"  {town}", each)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))

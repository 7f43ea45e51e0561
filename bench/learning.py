"""A simulation: how many calls does a delivery take, nearest first and ordered by history?

The businesses, their positions and their hours are Aachen's (© OpenStreetMap contributors, ODbL).
How they behave on the phone is invented here, and the ranking sees only the verdicts. No real call
has been measured.
"""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import stdev

from tests.support.habits import (
    EXTRACT,
    TOWNS,
    Aachen,
    Counts,
    World,
    mean,
    one_person,
)


def summary(counts: Sequence[Counts]) -> str:
    nearest, learned, bound = mean(counts)
    ratio = learned / nearest
    spread = stdev(mine - ratio * plain for plain, mine, _ in counts) / nearest
    margin = 1.96 * spread / len(counts) ** 0.5
    return f"{nearest:>8.2f}{learned:>9.2f}{bound:>7.2f}{1 - ratio:>7.0%} ±{margin:>3.0%}"


def main() -> None:
    if not EXTRACT.is_file():
        sys.exit(f"This simulation needs the Aachen extract at {EXTRACT}")
    with tempfile.TemporaryDirectory() as home:
        aachen = Aachen(Path(home))
    columns = f"{'nearest':>8}{'learned':>9}{'bound':>7}{'fewer':>7}{'':5}"
    print("Simulated calls per errand. The bound knows every answer. ± is a 95% interval.")
    print(f"{'':26}{'first errand':^36}{'after ten errands':^36}")
    print(f"{'seeds':>26}{columns}{columns}")
    for town in TOWNS:
        people = [one_person(aachen, World(town, seed)) for seed in range(town.seeds)]
        first, eleventh = zip(*people, strict=True)
        print(f"{town.name:<21}{town.seeds:>5}{summary(first)}{summary(eleventh)}")


if __name__ == "__main__":
    main()

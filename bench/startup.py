"""How long the command takes from a cold process, beside importing its libraries."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MUSTER = str(Path(sys.executable).with_name("muster"))
REPEATS = 7
LARGEST = "typer, sqlalchemy"
OTHERS = (
    "pydantic.main, pydantic.type_adapter, babel.dates, babel.numbers, babel.messages.pofile, "
    "phonenumbers, rich.console, opening_hours, holidays, filelock, text_to_num"
)


def once(command: list[str]) -> tuple[float, float]:
    """Seconds on the clock and of processor time, with an empty data folder."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"PATH": os.defpath, "MUSTER_HOME": home}
        started, used = time.perf_counter(), _used_by_children()
        subprocess.run(command, env=environment, capture_output=True, check=True)
        return time.perf_counter() - started, _used_by_children() - used


def _used_by_children() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def compare(arguments: str, baselines: list[str]) -> None:
    """Medians. The commands take turns, so that a busy moment slows them all alike."""
    commands = [[MUSTER, *arguments.split()], *([sys.executable, "-c", e] for e in baselines)]
    rounds = [[once(command) for command in commands] for _ in range(REPEATS)]
    (took, used), *others = (
        [statistics.median(each) for each in zip(*times, strict=True)]
        for times in zip(*rounds, strict=True)
    )
    print(f"muster {arguments}: {took:.2f} s, {used:.2f} s of processor time")
    for code, (its_time, its_use) in zip(baselines, others, strict=True):
        ratios = f"{took / its_time:.1f} and {used / its_use:.1f} times"
        print(f"  {ratios} the {its_time:.2f} s and {its_use:.2f} s of: {code}")


def main() -> None:
    libraries = f"import {LARGEST}, {OTHERS}"
    # Muster puts off collecting garbage while it starts, which the plain baselines do not.
    uncollected = f"import gc; gc.disable(); {libraries}"
    with_our_own = f"{uncollected}, muster.cli.driving; gc.freeze()"
    compare("--help", ["import typer"])
    compare(
        "demo --no-pauses",
        [f"import {LARGEST}", libraries, f"{uncollected}; gc.freeze()", with_our_own],
    )


if __name__ == "__main__":
    main()

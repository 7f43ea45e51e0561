"""How long the command takes from a cold process, beside importing its libraries."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MUSTER = str(Path(sys.executable).with_name("muster"))
REPEATS = 7


def seconds(*command: str) -> float:
    """The median, each time with an empty data folder."""
    times = []
    for _ in range(REPEATS):
        with tempfile.TemporaryDirectory() as home:
            started = time.perf_counter()
            environment = {"PATH": os.defpath, "MUSTER_HOME": home}
            subprocess.run(command, env=environment, capture_output=True, check=True)
            times.append(time.perf_counter() - started)
    return statistics.median(times)


def main() -> None:
    for work, goal, command, imported in (
        ("muster --help", 0.3, ["--help"], "typer"),
        ("muster demo, no pauses", 1.5, ["demo", "--no-pauses"], "typer, sqlalchemy, calle"),
    ):
        baseline = seconds(sys.executable, "-c", f"import {imported}")
        print(
            f"{work}: {seconds(MUSTER, *command):.2f} s (goal {goal} s); "
            f"importing {imported} alone: {baseline:.2f} s"
        )


if __name__ == "__main__":
    main()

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
LARGEST = "typer, sqlalchemy"
OTHERS = (
    "pydantic.main, pydantic.type_adapter, babel.dates, babel.numbers, babel.messages.pofile, "
    "phonenumbers, rich.console, opening_hours, holidays, filelock, text_to_num"
)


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
    for work, command, baselines in (
        ("muster --help", ["--help"], ["typer"]),
        ("muster demo, no pauses", ["demo", "--no-pauses"], [LARGEST, f"{LARGEST}, {OTHERS}"]),
    ):
        took = seconds(MUSTER, *command)
        print(f"{work}: {took:.2f} s")
        for imported in baselines:
            baseline = seconds(sys.executable, "-c", f"import {imported}")
            print(f"  {took / baseline:.1f} times the {baseline:.2f} s of importing {imported}")


if __name__ == "__main__":
    main()

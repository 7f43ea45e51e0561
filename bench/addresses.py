"""How many addresses are found as people type them: `python -m bench.addresses [FOLDER]`."""

import sys
import tempfile
from pathlib import Path

from tests.support.addresses import (
    FRESH,
    TUNED_ON,
    score,
)

DATA = Path(__file__).parents[2] / "shared" / "data"


def main(data: Path = DATA) -> None:
    with tempfile.TemporaryDirectory() as folder:
        print("Addresses, fresh respellings:", score(data, Path(folder), FRESH, 2028, 200))
        print("Addresses, respellings tuned on:", score(data, Path(folder), TUNED_ON, 1, 200))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))

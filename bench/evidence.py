"""How well Muster tells the figures that a business stated from those that it did not.

The exchanges in tests/listening/exchanges were written and labelled by a model. None is from a real
call. Run with -v to list each mistake.
"""

import sys
import time

from muster.engine.scripts import Ending, Report, Turn
from muster.engine.verdicts import judge
from tests.support.exchanges import (
    FOLDER,
    Exchange,
    read_exchanges,
)
from tests.support.trials import GERMANY_NOW, example_spec


def report(name: str, exchanges: list[Exchange], verbose: bool) -> None:
    right = sum(len(each.right) for each in exchanges)
    wrong = sum(len(each.wrong) + str(each.right).count("estimate") for each in exchanges)
    missed = sum(len(each.missed()) for each in exchanges)
    passed = sum(len(each.let_through()) for each in exchanges)
    print(
        f"{name:<16}{len(exchanges):>4} exchanges   wrong figures passed {passed:>2} of {wrong:<4}"
        f"   right figures missed {missed:>2} of {right:<4}({missed / right:.1%})"
    )
    for each in exchanges if verbose else ():
        if each.missed() or each.let_through():
            print(f"    {each.title}: passed {each.let_through()}, missed {each.missed()}")


def seconds_to_judge(length: int) -> float:
    spec = example_spec("delivery.en")
    numbers = " ".join(f"{n % 97} twenty {n % 13}.50" for n in range(length))[:length]
    turns = Turn("agent", spec.points[2].line), Turn("business", numbers)
    start = time.process_time()
    judge(spec, Report(Ending.CONNECTED, {"price": "28.50"}, turns), GERMANY_NOW)
    return time.process_time() - start


def main() -> None:
    print("Model-labelled pieces of calls, most of them traps, with no read-back to settle them.")
    batches = {path.stem: list(read_exchanges(path)) for path in sorted(FOLDER.glob("*.txt"))}
    for name, exchanges in batches.items():
        report(name, exchanges, verbose="-v" in sys.argv)
    report("all", [each for batch in batches.values() for each in batch], verbose=False)
    print("Judging one turn of nothing but numbers:")
    for length in (5_000, 20_000, 50_000):
        print(f"{length:>8} characters {seconds_to_judge(length):6.2f} s")


if __name__ == "__main__":
    main()

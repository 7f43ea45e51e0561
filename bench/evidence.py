"""How well Muster tells the figures that a business stated from those that it did not.

The exchanges in tests/verdicts/exchanges were written and labelled by a model. None is from a real
call. Run with -v to list each mistake.
"""

import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path

from bench.trials import GERMANY_NOW, example_spec
from muster.engine.briefs.values import typed
from muster.engine.model.errand import Kind
from muster.engine.model.report import Ending, Report, Speaker, Turn
from muster.engine.model.spec import CallSpec, Limit
from muster.engine.verdicts.dialogue import Dialogue
from muster.engine.verdicts.judging import judge
from muster.engine.verdicts.last_word import LastWord
from muster.locales import Language

FOLDER = Path(__file__).parents[1] / "tests" / "verdicts" / "exchanges"
TODAY = date(2027, 3, 3)
"""A Wednesday."""
SPEAKERS: dict[str, Speaker] = {"A": "agent", "B": "business", "?": "unknown"}
QUESTIONS = {
    **dict.fromkeys(("price", "firm", "estimate", "part"), ("delivery", "price")),
    "quantity": ("pharmacy", "quantity"),
    "minutes": ("delivery", "eta_minutes"),
    "time": ("appointment", "time"),
    "date": ("appointment", "date"),
}
"""For each kind of label: an errand's question that asks for it."""


@dataclass(frozen=True)
class Exchange:
    title: str
    language: Language
    turns: tuple[Turn, ...]
    right: tuple[str, ...]
    wrong: tuple[str, ...]

    def missed(self) -> list[str]:
        return [figure for figure in self.right if not self.bears_out(figure)]

    def let_through(self) -> list[str]:
        """An estimate that passes as a firm price is a wrong figure too."""
        firm = [each.replace("estimate", "firm") for each in self.right if "estimate" in each]
        return [figure for figure in (*self.wrong, *firm) if self.bears_out(figure, loosely=True)]

    def bears_out(self, figure: str, *, loosely: bool = False) -> bool:
        name, text = figure.split()
        spec = _spec(self.language)
        point = spec.point(QUESTIONS[name][1])
        assert point is not None
        kind = point.kind
        word = LastWord(Dialogue(spec, self.turns), kind, point)
        value = typed(kind, f"2027-{text}" if kind is Kind.DATE else text)
        if name == "part":
            return any(value in each.values for each in word.named)
        heard = word.bearing_out(value)
        must_be_firm = name == "firm" or (name == "price" and not loosely)
        return heard is not None and (heard.firm or not must_be_firm)


@cache
def _spec(language: Language) -> CallSpec:
    """The exchanges come from all errands, so this asks for one figure of each kind."""
    points = [
        replace(point, limit=Limit(), steps=())
        for errand, name in dict.fromkeys(QUESTIONS.values())
        if (point := example_spec(f"{errand}.{language}").point(name))
    ]
    return replace(example_spec(f"delivery.{language}"), points=tuple(points), today=TODAY)


def read_exchanges(path: Path) -> Iterator[Exchange]:
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        if block.startswith("#"):
            continue
        (language, title), *lines = (line.split(": ", 1) for line in block.strip().splitlines())
        labels = {name: tuple(text.split(", ")) for name, text in lines if name not in SPEAKERS}
        yield Exchange(
            title,
            "de" if language == "de" else "en",
            tuple(Turn(SPEAKERS[name], text) for name, text in lines if name in SPEAKERS),
            labels.get("right", ()),
            labels.get("wrong", ()),
        )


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

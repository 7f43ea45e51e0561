"""Pieces of calls, labelled with the figures that the business stated and those that it did not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path

from muster.engine.briefs import typed
from muster.engine.errands import Kind
from muster.engine.listening import Dialogue, LastWord
from muster.engine.scripts import CallSpec, Limit, Speaker, Turn
from muster.locales import Language
from tests.support.trials import example_spec

FOLDER = Path(__file__).parents[1] / "listening" / "exchanges"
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

"""Names that have moved."""

from collections.abc import Sequence

from muster.engine.languages.rules import rules_for
from muster.engine.model.report import Turn


def warm_up() -> None:
    rules_for("de")


def discloses_ai(turns: Sequence[Turn]) -> bool:
    every = (rules_for("de"), rules_for("en"))
    return any(each.cues.ai.within(each.notation.write(turns[0].text)) for each in every)

"""The counts, waits, times and dates that still stand."""

from muster.engine.speech import cues
from muster.engine.speech.mention import Kind, Mention, Role


class Tally:
    def __init__(self) -> None:
        self._figures: list[Mention] = []

    def standing(self, kind: Kind) -> list[Mention]:
        """An aside counts only where nothing else of its kind was said."""
        found = [each for each in self._figures if each.kind is kind]
        return [each for each in found if each.role is not Role.ASIDE] or found

    def add(self, figure: Mention, beside: list[Mention]) -> None:
        """`beside` has what was said in the same breath, which a figure joins rather than ousts."""
        rivals = [
            each for each in self._figures if (each.kind, each.role) == (figure.kind, figure.role)
        ]
        if figure.kind is Kind.QUANTITY:
            rivals = _recounted(figure, rivals, beside)
        for known in filter(figure.agrees_with, rivals):
            figure.readings &= known.readings
            if not figure.by_business:
                figure.turn, figure.firm = known.turn, known.firm
        if not figure.corrects and figure.kind is Kind.MINUTES:
            # Of two waits named together, only the longer is safe to rely on.
            if any(each in beside and each.top > figure.top for each in rivals):
                return
        elif not figure.corrects and figure.kind is not Kind.QUANTITY:
            rivals = [each for each in rivals if each not in beside]
        self._figures = [each for each in self._figures if each not in rivals] + [figure]

    def strike(self, figure: Mention) -> None:
        self._figures = [each for each in self._figures if not _same_figure(each, figure)]


def _same_figure(one: Mention, other: Mention) -> bool:
    """Having no two salads takes nothing away from two pizzas."""
    apart = one.subject and other.subject and not _stems(one) & _stems(other)
    return one.agrees_with(other) and not apart


def _recounted(figure: Mention, counts: list[Mention], beside: list[Mention]) -> list[Mention]:
    """The earlier counts that this one replaces. An order has one count for each dish."""
    stems = _stems(figure)
    named = [each for each in counts if each.subject]
    if same := [each for each in named if _stems(each) <= stems or _stems(each) >= stems > set()]:
        return same
    if not counts or "months" in figure.subject | counts[-1].subject:
        return [each for each in counts if not each.subject and not figure.subject]
    last = counts[-1]
    revises = cues.ONLY.within(figure.before) or (figure.corrects and last in beside)
    return [last] if revises or not figure.subject or not last.subject else []


def _stems(figure: Mention) -> set[str]:
    return {word[:5] for word in figure.subject}

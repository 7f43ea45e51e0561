"""The counts, waits, times and dates that still stand."""

from datetime import date

from muster.engine.speech import cues
from muster.engine.speech.cues import Cue
from muster.engine.speech.hearing.plainness import is_offered
from muster.engine.speech.shapes.mention import Kind, Mention, Role

_CHOICE = Cue("oder|und|auch|sonst|or|and|too|otherwise")
_ON_TOP = Cue("plus|und|noch|dazu|weitere|and|another")
_ONE_BREATH = 30
"""More figures than anyone offers at once. The limit keeps a runaway transcript cheap."""


class Tally:
    def __init__(self) -> None:
        self._figures: list[Mention] = []

    def standing(self, kind: Kind) -> list[Mention]:
        found = [each for each in self._figures if each.kind is kind]
        return [each for each in found if each.role is not Role.ASIDE and not each.unclear]

    def add(self, figure: Mention, beside: list[Mention]) -> None:
        """`beside` has what was said in the same breath, which a figure joins rather than ousts."""
        beside = beside[-_ONE_BREATH:]
        rivals = [
            each for each in self._figures if (each.kind, each.role) == (figure.kind, figure.role)
        ]
        if figure.kind is Kind.QUANTITY:
            rivals = _recounted(figure, rivals, beside)
        if any(_is_weekday_of(figure, each) for each in rivals):
            return
        for known in filter(figure.agrees_with, rivals):
            figure.readings &= known.readings
            figure.unclear = figure.unclear and known.unclear
            if not figure.by_business:
                figure.turn, figure.firm = known.turn, known.firm
        if not figure.corrects and figure.kind is Kind.MINUTES:
            # Of two waits named together, only the longer is safe, and neither if they add up.
            if any(each in beside for each in rivals) and _ON_TOP.within(figure.before):
                figure.unclear = True
            elif any(each in beside and each.top > figure.top for each in rivals):
                return
        elif not figure.corrects and figure.kind is not Kind.QUANTITY:
            rivals = [each for each in rivals if each not in beside or _ousts(figure, each)]
        self._figures = [each for each in self._figures if each not in rivals] + [figure]

    def strike(self, figure: Mention) -> None:
        self._figures = [each for each in self._figures if not _same_figure(each, figure)]


def _ousts(figure: Mention, earlier: Mention) -> bool:
    """Two days or times in one breath both stand only as a choice, or if the first was offered."""
    choice = _CHOICE.within(f"{earlier.after} {figure.before}")
    return earlier.agrees_with(figure) or not (choice or is_offered(earlier))


def _is_weekday_of(figure: Mention, known: Mention) -> bool:
    """After `the eleventh`, `Thursday` is that day and not the next Thursday."""
    named, dated = (
        {each.weekday() for each in mention.readings if isinstance(each, date)}
        for mention in (figure, known)
    )
    return cues.WEEKDAY.pattern.fullmatch(figure.text) is not None and named == dated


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

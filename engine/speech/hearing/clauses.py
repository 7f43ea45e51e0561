"""Cutting a sentence into clauses, so that each figure is judged by its own words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from muster.engine.speech.shapes.mention import Kind, Mention

# In these patterns @ is a day or a time, and # any other figure. "Morgen und Freitag sind wir
# voll" is one clause.
_CLAUSE_END = re.compile(
    r""", | :\ | \ -\ | \b(?=(?:aber|allerdings|sondern|but|plus|zuzüglich|which|weil|because)\b)
    | (?!(?<=@\ )(?:und|and)\ (?:am\ |um\ |on\ |at\ )?@) \b(?=(?:und|and)\b)
    | \b(?=(?:nicht|not)\ (?:um\ |am\ |at\ |on\ |the\ )?[\#@])
    | (?<=@\ )(?=(?:only|nur|erst)\ (?:um\ |am\ |at\ |on\ )?@)
    | \b(?:voll|dicht|weg|schlecht|ausgebucht|belegt|full|booked)
      \ (?=(?:ab|erst)\ @|(?:um\ |am\ )?@+\ (?:hätte|ginge|wäre|könnte))
    | \b(?=(?:dann|also|so|then)\ (?:am\ |um\ |on\ |at\ |the\ )?@)
    | (?<!think\ )(?<!sure\ )(?<!if\ )(?<!whether\ )(?<!doubt\ )(?<!glaube\ )(?<!nicht\ )
      \b(?=(?:ich\ (?:hätte|könnte)|(?:i|we)\ could|(?:how|what)\ about)\ )""",
    re.VERBOSE,
)
_RUN_ON = re.compile(
    r"""(?<!\bor\ )(?<!oder\ )\b(?: (?:also|so|ach|oh|dann|then|hier|bei\ uns
      |(?:the\ )?next\ (?:\#|free)|sagen\ wir|sind\ wir\ bei|macht|ergibt|comes\ to)
      (?=\ .*[\#@])
    | (?:ich|wir)(?=\ (?:hab|hät|k[aö]nn|sind|bin|m[uü]ss|mach|nehm|brauch|trag|halt|schl|würd))
    | (?:da|das|es|dann|die|der)(?=\ (?:ist|sind|wär|geht|m[uü]ss|hab|hat|komm|k[aö]nn))
    | (?<=[\#@]\ )(?:ach|oh|ah|sorry|bitte|please)(?=\ )
    | (?:i|we|you|it|that|there|they)(?='(?:s|re|ve|ll|d|m)\b) | (?:i|we)(?=\ \w)
    )(?!\w)""",
    re.VERBOSE,
)
"""Where a new clause begins after a figure, though speech recognition wrote no comma."""


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    mentions: list[Mention]

    @property
    def figures(self) -> list[Mention]:
        """The mentions that are of a kind worth following."""
        return [each for each in self.mentions if each.kind not in (Kind.BARE, Kind.OTHER)]

    @property
    def has_loose_number(self) -> bool:
        """A number without a unit that nothing has explained, which may be more money."""
        loose = (each for each in self.mentions if each.kind in (Kind.BARE, Kind.OTHER))
        return any(re.fullmatch(r"[\d.,]+", each.text) for each in loose)


def clauses_of(text: str, found: list[Mention]) -> list[Clause]:
    """Also gives each mention the words before and after it."""
    clauses = []
    for start, end in pairwise(sorted({0, len(text), *_cuts(text, found)})):
        inside = [figure for figure in found if start <= figure.start < end]
        edges = [start, *(edge for each in inside for edge in (each.start, each.end)), end]
        gaps = [text[left:right] for left, right in zip(edges[::2], edges[1::2], strict=True)]
        for figure, (before, after) in zip(inside, pairwise(gaps), strict=False):
            figure.before, figure.after = before, after
        clauses.append(Clause(text[start:end].strip(" ,.:;!-"), inside))
    return clauses


def _cuts(text: str, found: list[Mention]) -> Iterator[int]:
    for figure in found:
        mask = "@" if figure.is_moment else "#"
        text = text[: figure.start] + mask * (figure.end - figure.start) + text[figure.end :]
    marked = [0, *(cut.end() for cut in _CLAUSE_END.finditer(text)), len(text)]
    yield from marked
    for start, end in pairwise(marked):
        # Only to the right of a figure: "normally it's thirty" must keep its "normally".
        for figure in found:
            if start <= figure.start < end and (cut := _RUN_ON.search(text, figure.end, end)):
                yield cut.start()

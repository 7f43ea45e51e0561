"""Arranging answers so that each sentence is quoted once, and a table stays narrow."""

from collections.abc import Iterable, Mapping, Sequence

from muster.engine.errands import Errand, Question
from muster.engine.verdicts import Fact, Standing

MOST_COLUMNS = 3


def by_sentence(facts: Iterable[Fact]) -> list[list[Fact]]:
    """Answers that rest on one sentence come together, and the last of them quotes it.

    Those that the agent only reports come last, so that the reply is beside what is to be checked.
    A contradicted answer stays alone: without its sentence, nothing would say that it is wrong.
    """
    groups: dict[object, list[Fact]] = {}
    for fact in facts:
        shares = fact.quote and fact.standing is not Standing.CONTRADICTED
        groups.setdefault(fact.quote if shares else object(), []).append(fact)
    return [
        sorted(group, key=lambda fact: fact.standing is Standing.REPORTED)
        for group in groups.values()
    ]


def columns(errand: Errand, rows: Sequence[Mapping[str, Fact]], *, ranked: bool) -> list[Question]:
    """What a section of a table is compared by, the weightiest first."""
    names = errand.ranking.names or [question.name for question in errand.questions]
    answered = [errand.question(name) for name in names if any(name in row for row in rows)]
    # How a ranked section meets a condition, such as "in stock", is said by its heading.
    telling = [each for each in answered if not (ranked and each.must and _alike(rows, each.name))]
    return (telling or answered)[:MOST_COLUMNS]


def _alike(rows: Sequence[Mapping[str, Fact]], name: str) -> bool:
    return all(name in row and row[name].value == rows[0][name].value for row in rows)

"""Speech in pieces that patterns can match.

They are spelled as `words` spells them: lower case, `ae` for `ä`, no apostrophes.
"""

import re
from collections.abc import Iterator

from muster.discovery.text import words

_LONGEST_CLAUSE = 60
_CLAUSE_END = re.compile(r"[.!;:,–—](?!\d)|(?<=\?)| - | but | aber ")


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


def clauses(text: str) -> Iterator[tuple[str, bool]]:
    """Each clause, and whether it is a question. A very long one comes in overlapping pieces."""
    for clause in _CLAUSE_END.split(text):
        parts = words(clause)
        for start in range(0, len(parts), _LONGEST_CLAUSE):
            yield " ".join(parts[start : start + _LONGEST_CLAUSE + 10]), clause.endswith("?")

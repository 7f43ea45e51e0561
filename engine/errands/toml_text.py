"""Limits under which reading TOML takes time and memory in proportion to its length."""

import re

from muster.locales import BadInput, message

MAX_KEY_PARTS = 12
"""tomllib's work and memory grow with the square of the parts of a dotted key."""

_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])[ \t]*+(?:{_PART}[ \t]*+\.[ \t]*+){{{MAX_KEY_PARTS}}}")


def check_lines(text: str, file: str, longest: int) -> None:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > longest:
            raise BadInput(message("briefs.long_line", file=file, line=number, limit=longest))
        if _DEEP_KEY.search(line):
            raise BadInput(message("briefs.deep_key", file=file, line=number, limit=MAX_KEY_PARTS))


def failing_line(error: Exception, source: str) -> int:
    """The line that a parser stumbled over. tomllib tells only in its English text."""
    place = re.search(r"\(at line (\d+)|: line (\d+) column", str(error))
    return int(place[1] or place[2]) if place else source.rstrip().count("\n") + 1

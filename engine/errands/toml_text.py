"""TOML as people save it, and the limits that keep reading it quick."""

import re

from muster.locales import BadInput, message

MAX_KEY_PARTS = 12
"""tomllib's work and memory grow with the square of the parts of a dotted key."""

_ODD_SPACES = re.compile("[\u00a0\u2007\u2009\u202f\u3000]")
_FENCE = re.compile(r"(?m)^```\w*$")
_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])[ \t]*+(?:{_PART}[ \t]*+\.[ \t]*+){{{MAX_KEY_PARTS}}}")


def as_pasted(text: str) -> str:
    """Without the fences and odd spaces of a chat or a web page. Lines keep their numbers."""
    return _ODD_SPACES.sub(" ", _FENCE.sub("", text))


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

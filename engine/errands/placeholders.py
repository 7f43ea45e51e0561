"""The lines in an errand file: `{field}` takes a value, and `[...]` is said only if it has one."""

import re
from collections.abc import Callable

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")

Lookup = Callable[[str, str | None], str]
"""From a placeholder's name and style to its words, which are empty if there is no value."""


def fill(line: str, look_up: Lookup) -> str:
    def optional(part: re.Match[str]) -> str:
        filled = all(look_up(each[1], each[2]) for each in PLACEHOLDER.finditer(part[1]))
        return part[1] if filled else ""

    # Values go in last and in one pass, so their own braces and brackets stay text.
    return PLACEHOLDER.sub(lambda each: look_up(each[1], each[2]), _OPTIONAL.sub(optional, line))


def without_optional_parts(line: str) -> str:
    return _OPTIONAL.sub("", line)


def well_formed(line: str) -> bool:
    rest = _OPTIONAL.sub(r"\1", PLACEHOLDER.sub("", line))
    return not any(mark in rest for mark in "{}[]")

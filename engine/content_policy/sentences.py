"""Typed text in the one spelling that `languages/*/content.py` is written in."""

import re

from muster.discovery.text import one_line, words
from muster.engine.languages.any_language import pattern

_LONGEST = 2000
"""No field holds more, and the text is checked before its length is."""


def sentences(text: str) -> list[str]:
    text = re.sub("[’´`]", "'", one_line(text, _LONGEST))
    return [" ".join(words(each)) for each in re.split(r"[.!?;](?!\d)", text)]


def find(name: str, sentence: str) -> re.Match[str] | None:
    return pattern("content", name).search(sentence)

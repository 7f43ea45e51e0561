"""Patterns for text whose language is not known, such as what a person types into a form."""

import re
from functools import cache
from importlib import import_module

from muster.discovery import one_line, words
from muster.locales import LANGUAGES


def entries(module: str, name: str) -> list[str]:
    """The tuple of this name from that module of every language's folder."""
    modules = (import_module(f"{__package__}.{language}.{module}") for language in LANGUAGES)
    return [entry for each in modules for entry in getattr(each, name)]


@cache
def pattern(module: str, name: str, followed_by: str = "") -> re.Pattern[str]:
    """Matches any of the entries as whole words. Compiled on first use, to keep start-up short."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(entries(module, name))})(?!\w){followed_by}")


_LONGEST = 2000
"""No field holds more, and the text is checked before its length is."""


def sentences(text: str) -> list[str]:
    """In the one spelling that each language's `content.py` is written in."""
    text = re.sub("[’´`]", "'", one_line(text, _LONGEST))
    return [" ".join(words(each)) for each in re.split(r"[.!?;](?!\d)", text)]


def find_content(name: str, sentence: str) -> re.Match[str] | None:
    return pattern("content", name).search(sentence)

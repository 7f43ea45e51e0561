"""Moved to `languages.numerals`."""

from muster.engine.languages import numerals


def number_word(word: str) -> tuple[str, str] | None:
    return (digits, "") if (digits := numerals.number_word(word)) else None

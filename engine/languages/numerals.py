"""Single number words."""

from functools import lru_cache

from text_to_num import alpha2digit

from muster.engine.languages.rules import rules_for
from muster.locales import LANGUAGES, Language

_LONGEST_WORD = 60


def number_word(word: str) -> str | None:
    """The digits of a word in lower case, if it is a cardinal number in any language."""
    return next(filter(None, (_digits(word, language) for language in LANGUAGES)), None)


def is_number(word: str, language: Language) -> bool:
    return word.isalpha() and _digits(word, language) is not None


@lru_cache(maxsize=4096)
def _digits(word: str, language: Language) -> str | None:
    if len(word) > _LONGEST_WORD:
        return None
    digits: str = alpha2digit(rules_for(language).notation.spell(word), language, 0)
    return digits.replace(" ", "") if digits.replace(" ", "").isdecimal() else None

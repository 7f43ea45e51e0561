"""Single number words, in whichever language."""

from functools import lru_cache

from text_to_num import alpha2digit

from muster.engine.languages.rules import rules_for
from muster.locales import LANGUAGES

_LONGEST_WORD = 60


@lru_cache(maxsize=4096)
def number_word(word: str) -> str | None:
    """The digits of a word in lower case, if it is a cardinal number."""
    for language in LANGUAGES if len(word) <= _LONGEST_WORD else ():
        spelled = rules_for(language).notation.spell(word)
        digits = alpha2digit(spelled, language, 0).replace(" ", "")
        if digits.isdecimal():
            return digits
    return None

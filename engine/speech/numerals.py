"""One spelling for speech: lower case, numbers in digits, and `3th` for every ordinal."""

import re
import unicodedata
from functools import lru_cache

from text_to_num import alpha2digit

from muster.locales import LANGUAGES, Language

WORD = r"[^\W\d_]+"
_LONGEST_WORD = 60
_LONGEST_PHRASE = 8
_NUMBER = re.compile(r"(\d{1,9})(\.|st|nd|rd|th)?")
# text2num takes these for numbers. Mostly they are not.
_NOT_NUMBERS = {"ein", "o", "tens", "ones", "hundreds", "thousands", "seconds", "achte", "achten"}
_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "–": "-", "—": " - ", "−": "-", "½": " einhalb"})

_BEFORE = [
    (r"~(?= ?[€£$]?\d)", " ca "),
    (r"\s+", " "),
    (r"fuenf", "fünf"),
    (r"zwoelf", "zwölf"),
    (r"\b(ca|inkl|incl|zzgl|exkl|excl|approx|nr|dr|str|st|evtl|max|mind|bzw)\.", r"\1 "),
    (r"(?<![a-z])([ap])\. ?m\b\.?", r"\1m"),
    (r"\bno\. ?(?=\d)", "no, "),
    (r"\b(?:an?|ein) (hundred|thousand|hundert|tausend)\b", r"\1"),
    (r"\b(?:anderthalb|eineinhalb)\b", "1,5"),
    (r"(?<=[a-zü])(?<!\bein)(mal|einhalb)\b", r"~\1"),
]
_AFTER = [
    (r"(?<=\d)~", " "),
    (r"~", ""),
    (r"(?<=\d) +(?:einhalb|and a half|und (?:ein|eine) halbe?)\b", ",5"),
    (r"(?<=\d) (?:komma|point) (\d) (\d)\b", r",\1\2"),
    (r"(?<=\d) (?:komma|point) (?=\d)", ","),
    (r"(?<=\d) (?:oh|o|0) (\d)\b(?! \d)", r" 0\1"),
    (r"\bein(?:en|em)? (?=euro|franken|dollar|uhr\b)", "1 "),
    (r"\ba (?=pound\b|quid|dollar|euro\b)", "1 "),
    (r"\ba fiver\b", "5 pounds"),
    (r"\ba tenner\b", "10 pounds"),
    (r"\b(\d{1,2})(?:st|nd|rd)\b", r"\1th"),
    (r"\b(am|de[mnr]|zum|vom) achten?\b", r"\1 8th"),
    (r"\b(am|de[mnr]|zum|vom) (\d{1,2})\.(?!\d)", r"\1 \2th"),
    (r"(?<![\d.,:])(\d{1,2})\. ?(?=(?:jan|feb|mär|apr|mai|ju[nl]|aug|sep|okt|nov|dez))", r"\1th "),
    (r"(?<=\d)[.,]-+(?!\d)", ",00"),
    (r" +", " "),
]


def in_digits(text: str) -> str:
    """`Achtundzwanzig Euro fünfzig am dritten` becomes `28 euro 50 am 3th`."""
    text = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION)).casefold()
    pieces = re.split(f"({WORD})", _rewrite(text, _BEFORE))
    written, at = [pieces[0]], 1
    while at < len(pieces):
        digits, last = _phrase(pieces, at)
        written += [digits, pieces[last + 1]]
        at = last + 2
    return _rewrite("".join(written), _AFTER).strip()


@lru_cache(maxsize=4096)
def number_word(word: str) -> tuple[str, Language] | None:
    """The digits and the language of one word in lower case, if it is a number."""
    if word in _NOT_NUMBERS or len(word) > _LONGEST_WORD:
        return None
    for language in LANGUAGES:
        if digits := _digits(word, language):
            return digits, language
    return _run_together(word)


def _run_together(word: str) -> tuple[str, Language] | None:
    """Speech recognition writes a price such as 12,50 as `zwölffünfzig`."""
    if word.endswith(("zig", "ssig")):
        for cut in range(3, len(word) - 6):
            euros, cents = _digits(word[:cut], "de"), _digits(word[cut:], "de")
            if euros and cents and euros.isdigit() and len(cents) == 2:
                return f"{euros} {cents}", "de"
    return None


def _rewrite(text: str, rules: list[tuple[str, str]]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def _digits(phrase: str, language: Language) -> str | None:
    match = _NUMBER.fullmatch(alpha2digit(phrase, language, 0))
    return match and match[1] + ("th" if match[2] else "")


def _phrase(pieces: list[str], first: int) -> tuple[str, int]:
    """The longest number that starts at this word, and the index of its last word.

    Words have the odd indexes in `pieces`, and what stands between them has the even ones.
    """
    found = number_word(pieces[first])
    if found is None:
        return pieces[first], first
    digits, language = found
    last = first
    for at in range(first + 2, min(len(pieces), first + 2 * _LONGEST_PHRASE), 2):
        if pieces[at - 1] not in (" ", "-") or not _continues(pieces, first, at):
            break
        if longer := _digits(" ".join(pieces[first : at + 1 : 2]), language):
            digits, last = longer, at
    return digits, last


def _continues(pieces: list[str], first: int, at: int) -> bool:
    """Keeps `zwischen acht und zwanzig` and `two hundred and three hundred` two numbers each."""
    if pieces[at] == "und":
        return first < 2 or pieces[first - 2] != "zwischen"
    if pieces[at] == "and":
        round_so_far = pieces[at - 2] in ("hundred", "thousand")
        return round_so_far and pieces[at - 2] not in pieces[at + 2 : at + 6 : 2]
    return number_word(pieces[at]) is not None and pieces[at] not in ("0", "zero", "null")

"""Runs of digits in text, whether they are written as digits or as words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from muster.engine.languages.any_language import entries, pattern
from muster.engine.languages.numerals import number_word

_REPEATS = dict.fromkeys(entries("digits", "TWICE"), 2)
_REPEATS |= dict.fromkeys(entries("digits", "THRICE"), 3)
_ZERO = frozenset(entries("digits", "ZERO"))
_RUN_TOGETHER = "|".join(entries("digits", "RUN_TOGETHER"))
_TOKEN = re.compile(
    rf"(?:\b(?P<repeat>{'|'.join(_REPEATS)})[ -]?(?:die )?)?(?P<word>\d+|[^\W\d_]+)", re.IGNORECASE
)
_JOINT = re.compile(r"[\s,./()\-‐‑‒–—−·\u200b-\u200d\u2060\u00ad]{0,6}")
_KEPT = re.compile(
    r"""(?<![\d+])(?<!\d[.,:/-]) (?:
      (?:19|20)\d\d-[01]\d-[0-3]\d (?:T\d\d:\d\d(?::\d\d(?:\.\d{1,6})?)?(?:[+-]\d\d:\d\d)?)?
    | [0-3]?\d([./-])[0-3]?\d\1(?:19|20)\d\d
    | [0-3]?\d\.[01]?\d\.(?:\d\d)?
    | [0-2]?\d:[0-5]\d(?::[0-5]\d)? (?:-[0-2]?\d:[0-5]\d)?
    | [1-9]\d{0,2}(?:[.,]\d{3})?[.,]\d\d (?:-\d{1,4}[.,]\d\d)?
    | 0\d\.[0-5]\d (?:-[0-2]?\d\.[0-5]\d)? (?!\ \d)
    | \d{3}/\d\d(?=\ ?Z?R\ ?\d\d)
    | (?<=\b[A-Z]{2}\ )\d{5}-\d{4}
    ) (?![.,:/-]?\d)""",
    re.VERBOSE,
)
"""Dates, times, prices, tyre sizes and ZIP codes, which no run may swallow."""
_UNIT = re.compile(rf" ?(?:[€£$%]|(?:{'|'.join(entries('digits', 'UNITS'))})\b)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class DigitGroup:
    """Digits that were written or said in one piece."""

    start: int
    end: int
    digits: str
    spoken: bool


@dataclass(frozen=True, slots=True)
class DigitRun:
    """Groups with nothing but punctuation and hesitation between them."""

    text: str
    groups: list[DigitGroup]

    @property
    def start(self) -> int:
        return self.groups[0].start

    @property
    def end(self) -> int:
        return self.groups[-1].end

    @property
    def digits(self) -> str:
        return "".join(group.digits for group in self.groups)

    @property
    def gaps(self) -> list[str]:
        return [self.text[left.end : right.start] for left, right in pairwise(self.groups)]

    @property
    def lead(self) -> str:
        """The few words before it, in lower case."""
        return self.text[max(0, self.start - 32) : self.start].casefold()

    @property
    def has_unit(self) -> bool:
        return _UNIT.match(self.text, self.end) is not None

    @property
    def ends_text(self) -> bool:
        return _TOKEN.search(self.text, self.end) is None

    def segments(self) -> list["DigitRun"]:
        """The run, split where there is a pause."""
        segments = [self.groups[:1]]
        for group, gap in zip(self.groups[1:], self.gaps, strict=True):
            if ", " in gap or _TOKEN.search(gap):
                segments.append([])
            segments[-1].append(group)
        return [DigitRun(self.text, groups) for groups in segments]


def runs(text: str) -> Iterator[DigitRun]:
    masked = _KEPT.sub(lambda match: "#" * len(match[0]), text)
    groups: list[DigitGroup] = []
    for group in _groups(masked):
        gap = masked[groups[-1].end : group.start] if groups else ""
        if groups and not _is_joint(gap):
            yield DigitRun(text, groups)
            groups = []
        if groups and gap in (" ", "-") and (merged := _merged(groups[-1], group)):
            groups[-1] = merged
        else:
            groups.append(group)
    if groups:
        yield DigitRun(text, groups)


def _groups(text: str) -> Iterator[DigitGroup]:
    for token in _TOKEN.finditer(text):
        word = unicodedata.normalize("NFKC", token["word"]).casefold()
        if digits := _digits_of(word):
            times = _REPEATS.get((token["repeat"] or "").casefold(), 1)
            yield DigitGroup(token.start(), token.end(), digits * times, not word.isdigit())


def _is_joint(gap: str) -> bool:
    return len(gap) < 24 and bool(
        _JOINT.fullmatch(pattern("digits", "PAUSES").sub("", gap.lower()))
    )


def _digits_of(word: str) -> str | None:
    if word.isdecimal():
        return "".join(str(int(char)) for char in word)
    if word in _ZERO:
        return "0"
    word = word.replace("ue", "ü").replace("oe", "ö")
    if found := number_word(word):
        return found.replace(" ", "")
    pieces = re.findall(_RUN_TOGETHER, word)
    if len(pieces) > 1 and "".join(pieces) == word:
        return "".join(_digits_of(piece) or "" for piece in pieces)
    return None


def _merged(left: DigitGroup, right: DigitGroup) -> DigitGroup | None:
    """`Twenty eight` has two digits and `two hundred fifty` has three."""
    if not (left.spoken and right.spoken) or "0" in (left.digits[0], right.digits[0]):
        return None
    if right.digits in ("100", "1000") and len(left.digits) < 3:
        return replace(left, end=right.end, digits=left.digits + right.digits[1:])
    size = len(right.digits)
    if left.digits.endswith("0" * size) and left.digits != "10":
        return replace(left, end=right.end, digits=left.digits[:-size] + right.digits)
    return None

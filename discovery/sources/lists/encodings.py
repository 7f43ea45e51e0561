"""Text from before UTF-8: Excel on Windows, on a Mac and for MS-DOS each save umlauts differently.

A list has too few accented letters for statistical detection. So each reading is scored by how odd
its letters look where they stand, and the least odd one is taken.
"""

import re
import unicodedata
from itertools import islice
from typing import NamedTuple

from muster.discovery.text import decode_text

ENCODINGS = {
    "utf-8": "UTF-8",
    "cp1252": "Windows-1252",
    "mac_roman": "Mac Roman",
    "cp850": "DOS 850",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
}
"""Those that the person can choose, with their usual names."""

_GUESSED = ("cp1252", "mac_roman", "cp850")
_SAMPLE_BYTES = 100_000
_MOST_SUSPECTS = 2000
_UPPER, _LOWER = "A-ZÀ-ÖØ-Þ", "a-zß-öø-ÿ"
_LETTER = _UPPER + _LOWER
_ODD = re.compile(
    rf"""[^\x00-\x7f{_LETTER}ŠšŽžŒœ„“”‚‘’«»–—…•·°€£§©®™²³½×´\xa0\xad]   # rare anywhere
      | (?<=[{_LOWER}])[À-ÖØ-ÞŠŽŒ] | (?<=[{_LETTER}])[À-ÖØ-ÞŠŽŒ](?=[a-z])  # a capital in a word
      | (?<=[{_LETTER}])[„“”‚«»…•°€£§©®™²³½](?=[{_LETTER}])             # a sign in a word
      | (?<=[{_LETTER}])[„‚§] | […•€£§©®™²³½](?=[{_LOWER}À-ÖØ-Þ])
      | (?<![{_LETTER}])[Á-ÖÙ-Þß-ßá-çê-öù-ÿ](?![{_LETTER}])              # a letter by itself
      | (?<=[À-ÿ]{{3}})[À-ÿ]                                            # another alphabet""",
    re.VERBOSE,
)
_UNCOMMON = re.compile(rf"[^\x00-\x7fäöüßÄÖÜé„“”‘’–€£°\xa0] | (?<![{_LETTER}])[ß-ÿ]", re.VERBOSE)
# UTF-8 that was once read as Windows-1252, as in "BÃ¤ren".
_CONTINUATION = re.escape(bytes(range(0x80, 0xC0)).decode("cp1252", "ignore"))
_READ_TWICE = re.compile(f"[ÂÃ][{_CONTINUATION}]|â[€‚][{_CONTINUATION}]")


class Decoded(NamedTuple):
    text: str
    encoding: str | None = None
    """The old encoding that was guessed or chosen. None for Unicode."""
    garbled_line: int | None = None
    """The first line that looks wrong, if no encoding gave sensible text."""


def decode(data: bytes, chosen: str | None = None) -> Decoded:
    guessed = _guess(data)
    # Agreeing with the guess must not force one encoding on a list that mixes them.
    if not chosen or (chosen == guessed.encoding and not guessed.garbled_line):
        return guessed
    return Decoded(_tidy(data.decode(chosen, "replace")), chosen)


def _guess(data: bytes) -> Decoded:
    """Lines are decoded one by one, since a list that was added to may mix encodings."""
    if is_wide(data) or _is_utf8(data):
        return Decoded(_tidy(decode_text(data)))
    lines = data.removeprefix(b"\xef\xbb\xbf").splitlines()
    old = {number: line for number, line in enumerate(lines) if not _is_utf8(line)}
    usual = _least_odd(b"\n".join(old.values())[:_SAMPLE_BYTES], _GUESSED)
    texts = [line.decode(usual if n in old else "utf-8", "replace") for n, line in enumerate(lines)]
    looks_odd = (number for number in old if _ODD.search(_repair(texts[number])))
    suspects = list(islice(looks_odd, _MOST_SUSPECTS))
    for number in suspects:
        texts[number] = old[number].decode(_least_odd(old[number], (usual, *_GUESSED)), "replace")
    odd = [number for number in suspects if _ODD.search(_repair(texts[number]))]
    # One strange sign is somebody's typing. Many mean another language's encoding.
    garbled = len(odd) * 3 > len(old) or len(suspects) == _MOST_SUSPECTS
    return Decoded(_tidy("\n".join(texts)), usual, (odd or suspects)[0] + 1 if garbled else None)


def is_wide(data: bytes) -> bool:
    """Whether it is UTF-16 or UTF-32, in which Latin text is half zeros."""
    head = data[:4096]
    return head.startswith((b"\xff\xfe", b"\xfe\xff")) or head.count(0) * 3 > len(head)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _least_odd(data: bytes, encodings: tuple[str, ...]) -> str:
    def oddness(encoding: str) -> tuple[int, int]:
        text = _repair(data[:_SAMPLE_BYTES].decode(encoding, "replace"))
        return len(_ODD.findall(text)), len(_UNCOMMON.findall(text))

    return min(dict.fromkeys(encodings), key=oddness)


def _repair(text: str) -> str:
    return _READ_TWICE.sub(lambda found: found[0].encode("cp1252").decode("utf-8"), text)


def _tidy(text: str) -> str:
    text = _repair(text).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text.rstrip("\x1a"))

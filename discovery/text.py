"""Text as people save it and type it."""

import re
import unicodedata
from contextlib import suppress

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

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# chardet's names, where ours differ.
_OUR_NAMES: dict[str | None, str] = {"ascii": "utf-8", "mac-roman": "mac_roman"}
# Unicode's ignorable characters, control characters, and the frame of a keycap emoji.
_INVISIBLE = re.compile(
    r"[\0-\x08\x0e-\x1b\x7f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    r"\u202a-\u202e\u2060-\u206f\u20e3\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e0fff]"
)
_ODD_SPACE = re.compile(r"[^\S\t\n]|\u2800")
_WORD = re.compile(r"[^\W_]+")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "'": None, "’": None})


def encoding_of(data: bytes, older: tuple[str, ...] = ("cp1252",)) -> str | None:
    """Unicode or one of the older encodings, or None for what is no text.

    Allow several only where the person can check the result: a lone `£` or `é` is often misread.
    """
    # Plain UTF-8 is the usual case, and chardet takes a twentieth of the demo's time to load.
    with suppress(UnicodeDecodeError):
        if "".join(data.decode().split()).isprintable() and data:
            return "utf-8"
    import chardet

    found = chardet.detect(
        data, include_encodings=_UNICODE + older, compat_names=False, max_bytes=len(data) + 1
    )["encoding"]
    return _OUR_NAMES.get(found, found)


def decode_text(data: bytes, encoding: str | None = None) -> str:
    """Line ends come out as `\\n`, and an accent as one character with its letter."""
    text = data.decode(encoding or encoding_of(data) or "utf-8", "replace")
    text = text.replace("\ufeff", "").rstrip("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def as_seen(text: str) -> str:
    """Without invisible characters and odd spaces, either of which would cut a number in two."""
    return _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))


def words(text: str) -> list[str]:
    """The words of a text, spelled so that `Müller's` and `MUELLERS` compare equal."""
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_UMLAUTS)
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _WORD.findall(text.replace("'", ""))


def one_line(text: str, limit: int = 200) -> str:
    """A stranger's text without line breaks or control characters, cut to a length."""
    if not text.isprintable():
        text = "".join(map(_printable, text[: limit * 4]))
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _printable(letter: str) -> str:
    # The two joiners are part of Persian spelling and of emoji.
    if letter.isprintable() or letter in "\u200c\u200d":
        return letter
    return "" if unicodedata.category(letter) == "Cf" else " "

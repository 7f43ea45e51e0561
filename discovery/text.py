"""Text as people save it and type it."""

import codecs
import re
import unicodedata

_BYTE_ORDER_MARKS = (
    # UTF-32 comes first: its little-endian mark begins with that of UTF-16.
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORD = re.compile(r"[^\W_]+")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "'": None, "’": None})


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Never raises.

    Line ends come out as `\\n`, and an accent as one character with its letter.
    """
    text = data.removeprefix(codecs.BOM_UTF8).decode(encoding_of(data), "replace")
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def encoding_of(data: bytes, *, whole: bool = True) -> str:
    """Of a whole text or its beginning, which may end in the middle of a letter."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Latin text in UTF-16 has a zero in every other byte, and is valid UTF-8 as well.
    head = data[:4096]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) * 4 > len(head):
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data, final=whole)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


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

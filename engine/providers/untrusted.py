"""What a hosted service sends may hold anything. These make it fit to store and to show."""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any

Clean = Callable[[str], str]
"""Makes text from a service fit to store."""

LONGEST_QUOTE = 300

_LONG_NUMBER = re.compile(r"\+?\d(?:[ ()/-]{0,2}\d){6,}")
_INTERNATIONAL_NUMBER = re.compile(r"\+\d(?:[ ()/-]{0,2}\d){7,}")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def cleaned(text: str, key: str) -> str:
    """Without our key, a number as we send it, or characters that a database refuses."""
    text = _UNSTORABLE.sub("", text)
    # A key too short to be a secret would take ordinary words with it.
    if len(key) >= 8:
        text = text.replace(key, "…")
    return _INTERNATIONAL_NUMBER.sub("…", text)


def quoted(text: str, key: str) -> str:
    """A service's own words for an error, as one short line."""
    return " ".join(_LONG_NUMBER.sub("…", cleaned(text, key)).split())[:LONGEST_QUOTE]


def is_identifier(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= 2048 and value.isprintable()


def answers_in(result: Mapping[str, Any], clean: Clean) -> dict[str, object]:
    """The plain values of a call's result."""
    return {
        clean(name): clean(_spared(name, value)) if isinstance(value, str) else value
        for name, value in result.items()
        if isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value))
    }


def _spared(name: str, text: str) -> str:
    """Cleaning would take a business's own number for one of ours. The verdict tells them apart."""
    return re.sub(r"\+(?=\d[\d ()/-]{7})", "00", text) if name == "business_contact" else text


def tells_of_a_talk(result: object) -> bool:
    """Whether a result holds what only a conversation can yield, such as a commitment.

    A call that nobody took can be called finished or declined too.
    """
    answers = result.items() if isinstance(result, dict) else ()
    return any(
        str(value).strip().lower() in ("yes", "true", "person")
        for name, value in answers
        if name not in ("finished", "declined")
    )

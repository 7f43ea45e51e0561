"""Telling a request for advice or a transaction from an errand.

Some phrases say it outright. Otherwise it takes a question that seeks a judgement, on a subject
that is medical, legal or financial: which tyre is best may be asked, and which painkiller may not.
"""

import re
from collections.abc import Mapping

from muster.engine.languages import find_content, sentences
from muster.locales import BadInput, Message, message

_IBAN = re.compile(r"\b[a-z]{2}\d\d(?: ?[a-z]{4})?(?: ?\d{4}){3,7}(?: ?\d{1,3})?\b")
_CARD = re.compile(r"(?<!\d)(?<!\d )(?:[245]\d{3}(?: ?\d{4}){3}|3[47]\d\d ?\d{6} ?\d{5})\b")


def check_content(texts: Mapping[str, str]) -> None:
    """Raise `BadInput` naming each field that asks for what an agent must not do."""
    reasons = {
        field: reason
        for field, text in texts.items()
        if (reason := next(filter(None, map(_refusal, sentences(text))), None))
    }
    if reasons:
        raise BadInput.in_fields(reasons)


def _refusal(sentence: str) -> Message | None:
    if _has_payment_details(sentence):
        return message("content.payment_details")
    # An appointment may be about anything, as long as the agent is not to ask the question itself.
    booking = find_content("APPOINTMENT", sentence)
    if booking and not find_content("QUESTION", sentence[booking.end() :]):
        return None
    seeks = find_content("SEEKS_JUDGEMENT", sentence) and not find_content("ERRAND", sentence)
    for topic in ("medical", "legal", "financial"):
        name = topic.upper()
        if find_content(name, sentence) or (seeks and find_content(f"{name}_SUBJECT", sentence)):
            return message(f"content.{topic}")
    return None


def _has_payment_details(sentence: str) -> bool:
    """Parcel and order numbers have the same shapes, so it takes the check digits or a label."""
    ibans = (each.replace(" ", "") for each in _IBAN.findall(sentence))
    cards = (each.replace(" ", "") for each in _CARD.findall(sentence))
    return (
        bool(find_content("PAYMENT_DETAILS", sentence))
        or any("iban" in sentence or _passes_mod_97(each) for each in ibans)
        or any(map(_passes_luhn, cards))
    )


def _passes_mod_97(iban: str) -> bool:
    return int("".join(str(int(char, 36)) for char in iban[4:] + iban[:4])) % 97 == 1


def _passes_luhn(digits: str) -> bool:
    weighted = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(digits)))
    return sum(sum(divmod(each, 10)) for each in weighted) % 10 == 0

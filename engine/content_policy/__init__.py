"""Refusing what a voice agent must not be sent to do, before anything is planned.

It goes by whole words, never by parts: `Tagesgericht` is no court and `Sitzbank` no bank. Words
miss some, so the call script forbids advice and payment details as well. Asking about stock, a
price or an appointment is allowed, whatever the medicine or the trade.
"""

from collections.abc import Mapping

from muster.engine.content_policy.emergencies import is_emergency
from muster.engine.content_policy.refusals import refusal
from muster.engine.content_policy.wording import plain_sentences
from muster.engine.speech.cues import Cue
from muster.locales import BadInput, message

__all__ = ["Emergency", "check_content"]

_NUMBERS = {"GB": "999", "US": "911", "CA": "911", "MX": "911", "AU": "000", "NZ": "111"}
_USES_112 = Cue("""
    AT|BE|BG|CH|CY|CZ|DK|EE|ES|FI|FR|GR|HR|HU|IE|IN|IS|IT|LI|LT|LU|LV|MT|NL|NO|PL|PT|RO|SE|SI|SK""")


class Emergency(BadInput):
    """Someone may be in danger. `number` is the one to call instead."""

    def __init__(self, field: str, country: str | None) -> None:
        self.number = _NUMBERS.get(country or "", "112")
        if country == "DE":
            reason = message("content.emergency_de")
        elif country == "GB":
            reason = message("content.emergency_gb")
        elif country in _NUMBERS or _USES_112.within(country or ""):
            reason = message("content.emergency", number=self.number)
        else:
            reason = message("content.emergency_anywhere")
        super().__init__(reason, {field: reason})


def check_content(texts: Mapping[str, str], country: str | None) -> None:
    """Raise `Emergency`, or `BadInput` naming each field that asks for what is not allowed."""
    refused = {}
    for field, text in texts.items():
        sentences = plain_sentences(text)
        if is_emergency(sentences):
            raise Emergency(field, country and country.upper())
        if reason := next(filter(None, map(refusal, sentences)), None):
            refused[field] = reason
    if refused:
        raise BadInput.in_fields(refused)

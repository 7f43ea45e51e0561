"""The local emergency number: always on health errands, and as a warning after a sign of danger."""

from collections.abc import Mapping
from dataclasses import dataclass

from muster.discovery import category_tags
from muster.engine.errands import Errand, search_for
from muster.engine.languages import find_content, pattern, sentences
from muster.locales import Message, message

_AMBULANCE = {
    "AU": "000", "BR": "192", "CA": "911", "CH": "144", "CN": "120", "GB": "999", "HK": "999",
    "IL": "101", "JP": "119", "KR": "119", "MX": "911", "NO": "113", "NZ": "111", "SG": "995",
    "TW": "119", "US": "911",
}  # fmt: skip
"""phonenumbers lists a country's emergency numbers without saying which one is for what."""
_WITH_OWN_ADVICE = {"DE": "de", "GB": "gb"}
"""Countries for which the wording also names a way that needs no hearing."""
_HEALTH_AMENITIES = ("pharmacy", "doctors", "dentist", "clinic", "hospital", "nursing_home")


@dataclass(frozen=True, slots=True)
class EmergencyWarning:
    """Someone may be in danger. The person decides whether to go on."""

    field: str
    number: str | None
    message: Message


def emergency_number(country: str | None) -> str | None:
    """None where phonenumbers lists none of the usual ones: a wrong number is worse than none."""
    from phonenumbers import is_emergency_number

    country = (country or "").upper()
    usual = (_AMBULANCE.get(country, "112"), "911", "999")
    return next((number for number in usual if is_emergency_number(number, country)), None)


def emergency_line(country: str | None) -> Message:
    """What every health errand shows, whatever was typed."""
    country = (country or "").upper()
    if country in _WITH_OWN_ADVICE:
        return message(f"content.call.{_WITH_OWN_ADVICE[country]}")
    if number := emergency_number(country):
        return message("content.call.number", number=number)
    return message("content.call.anywhere")


def emergency_warning(texts: Mapping[str, str], country: str | None) -> EmergencyWarning | None:
    for field, text in texts.items():
        if any(map(_shows_danger, sentences(text))):
            warning = message("content.warning", call=emergency_line(country))
            return EmergencyWarning(field, emergency_number(country), warning)
    return None


def is_about_health(errand: Errand, details: Mapping[str, object]) -> bool:
    """By whom it rings, so that it is true of a person's own errand too."""
    return any(
        key.startswith("healthcare") or (key == "amenity" and value in _HEALTH_AMENITIES)
        for category in search_for(errand, details, radius_m=1).categories
        for key, value in category_tags(category).items()
    )


def _shows_danger(sentence: str) -> bool:
    if find_content("NOT_NOW", sentence):
        return False
    excused = pattern("content", "NOT_PRESENT", " $")
    signs = pattern("content", "DANGER").finditer(sentence)
    return any(not excused.search(sentence[: sign.start()]) for sign in signs)

"""Emergency and other short numbers. They are never rung by an agent."""

import re
from typing import NamedTuple

from muster.locales import Message, message

_LONGEST = 6
# Where the country is unknown, a number is taken for what it is in any of these.
_LIKELY_COUNTRIES = ("DE", "GB", "US")
# The library knows which numbers exist, but not what they are for.
_SERVICES = {
    ("DE", "116117"): "on_call_doctor",
    ("DE", "115"): "public_offices",
    ("GB", "111"): "nhs",
    ("GB", "101"): "police",
    ("US", "988"): "crisis_line",
}


class ShortNumber(NamedTuple):
    digits: str
    emergency: bool
    service: str = "other"

    def explain(self) -> Message:
        kind = "emergency" if self.emergency else self.service
        return message(f"phones.short_{kind}", value=self.digits)


def short_number(text: str, country: str | None) -> ShortNumber | None:
    """What `112`, `116 117` or `+49 30 116117` is. None for any other text."""
    from phonenumbers import PhoneNumber, country_code_for_region, shortnumberinfo

    if not re.fullmatch(r"[0-9+()./ -]{1,30}", text.strip()):
        return None
    digits, country = _without_prefixes(re.sub(r"[^0-9+]", "", text), country)
    if not digits.isdecimal() or len(digits) > _LONGEST:
        return None
    # Whoever types 999 in Germany or 112 in America may be in need all the same.
    countries = [country] if country else _LIKELY_COUNTRIES
    if service := next(filter(None, (_SERVICES.get((c, digits)) for c in countries)), None):
        return ShortNumber(digits, False, service)
    if any(
        shortnumberinfo.is_emergency_number(digits, c) for c in (*countries, *_LIKELY_COUNTRIES)
    ):
        return ShortNumber(digits, True)
    for each in countries:
        number = PhoneNumber(country_code_for_region(each), int(digits))
        if digits[0] != "0" and shortnumberinfo.is_valid_short_number_for_region(number, each):
            return ShortNumber(digits, False)
    return None


def _without_prefixes(dialled: str, country: str | None) -> tuple[str, str | None]:
    """People put a country or area code before a short number, and some networks connect it."""
    import phonenumbers

    if not dialled.startswith(("+", "0")) or len(dialled) <= 3:
        return dialled, country
    try:
        parsed = phonenumbers.parse(re.sub("^00", "+", dialled), country)
    except phonenumbers.NumberParseException:
        return dialled, country
    national = phonenumbers.national_significant_number(parsed)
    country = phonenumbers.region_code_for_country_code(parsed.country_code or 0)
    # No German subscriber's number begins with 11.
    if country == "DE" and (end := re.fullmatch(r"\d{2,5}?(11[025]|116\d{3})", national)):
        area = phonenumbers.length_of_geographical_area_code(parsed)
        if end.start(1) == area or (not area and len(national) < 9):
            return end[1], country
    return national, country

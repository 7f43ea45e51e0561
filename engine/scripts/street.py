"""The street in an address, for when neither the geocoder nor the person has named it.

Only the street's own words are kept, so that no name, floor or room goes with it.
"""

import re

from muster.discovery import words

_NUMBER = r"\d{1,4} ?[a-z]?(?: ?[-/] ?\d{1,4} ?[a-z]?)?"
_HOUSE_FIRST = re.compile(rf"(?i)(?:^| ){_NUMBER} (?P<street>\w.*)")
_HOUSE_LAST = re.compile(rf"(?i)(?P<street>.*?[^\W\d]\.?) ?(?:nr\.? ?)?{_NUMBER}\b(?!\. ?[^\W\d])")
_POSTCODE_AND_TOWN = re.compile(r"\b\d{5} [^\W\d][\w-]*|^\d{4} [^\W\d][\w-]*(?= \D+\d)")
_DWELLING = re.compile(
    r"(?i)\b(?:zimmer|raum|wohnung|whg|haus|etage|stock|room|flat|apartment|apt|unit|suite|floor)"
    r"\.? ?(?:nr\.? ?)?(?:\d\w{0,3}|[a-z])\b|\b\d+(?:\.|st|nd|rd|th) ?(?:og|stock|etage|floor)\b"
)
# An address is in the language of its place, whatever the call's. These match `words`.
_GERMAN_KIND = "strasse|str|weg|platz|gasse|allee|ring|damm|ufer|markt|graben|chaussee"
_ENGLISH_KIND = (
    "street|st|road|rd|avenue|ave|lane|drive|way|close|place|square|terrace|crescent|boulevard|blvd"
)
_STREET = re.compile(rf"(?:{_GERMAN_KIND}|\b(?:{_ENGLISH_KIND}))\b")
_ENDS_NAME = re.compile(rf"(?i)(?:{_ENGLISH_KIND})\.?")
_WHOLE_NAME = re.compile(rf"\w+(?:{_GERMAN_KIND})")
_BEFORE_NAME = re.compile(
    r"a[mn]|i[mn]|auf|zu[mr]|de[mnr]|(?:alt|neu|gross|klein|ober|unter)e[nr]?"
)


def street_of(address: str) -> str | None:
    """None where no part of it reads as a street."""
    bare = _DWELLING.sub(",", address)
    bare = re.sub(rf"^[, ]*({_NUMBER}), ", r"\1 ", _POSTCODE_AND_TOWN.sub(",", bare))
    parts = [part.strip() for part in re.split("[,;()]", bare)]
    streets = [
        (_names_a_street(name), name != part, name) for part in parts if (name := _name(part))
    ]
    # A street's word outweighs a house number, and one of the two has to be there.
    best = max(streets, key=lambda each: each[:2], default=None)
    return best[2] if best and any(best[:2]) else None


def _name(part: str) -> str | None:
    first, last = _HOUSE_FIRST.search(part), _HOUSE_LAST.match(part)
    if first and (
        first.start() == 0 or (_names_a_street(first["street"]) and not _is_street(last))
    ):
        found = first["street"].split()
        ends = [at for at, word in enumerate(found, 1) if at > 1 and _ENDS_NAME.fullmatch(word)]
        return " ".join(found[: ends[-1]] if ends else found)
    if last:
        return _without_addressee(last["street"].split())
    return None if re.search(r"\d", part) else part or None


def _without_addressee(found: list[str]) -> str:
    """`Müller Theaterstraße` loses a word, and `Alte Poststraße` does not."""
    if not _WHOLE_NAME.fullmatch("".join(words(found[-1]))):
        return " ".join(found)
    start = len(found) - 1
    while start and _BEFORE_NAME.fullmatch("".join(words(found[start - 1]))):
        start -= 1
    return " ".join(found[start:])


def _is_street(found: re.Match[str] | None) -> bool:
    return found is not None and _names_a_street(found["street"])


def _names_a_street(text: str) -> bool:
    return _STREET.search(" ".join(words(text))) is not None

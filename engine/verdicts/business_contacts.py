"""The addresses and numbers that a business gave as its own. They alone are kept unredacted."""

import re
from collections.abc import Iterable, Iterator, Sequence

from muster.discovery import read_numbers, words
from muster.engine.languages import contact_details
from muster.engine.scripts import CallSpec, Speaker, Turn
from muster.engine.verdicts.verdict import Evidence, Standing

MOST_CONTACTS = 3
_ADDRESS = re.compile(r"(?<![\w.+-])\w[\w.+-]{0,63}@(?:[\w-]{1,63}\.){1,5}[^\W\d_]{2,24}\b")
_NUMBER = re.compile(r"[+(]?\d[\d ()/.-]{4,24}\d")
_TELLING_DIGITS = 7
"""A number is said with and without its codes, so only its end is compared."""


def read_contacts(spec: CallSpec, text: str) -> list[str]:
    """E-mail addresses in lower case, and numbers as E.164, but none that is the person's own."""
    return list(_others(_contacts_in(text, spec.country), spec.private))


def business_contacts(
    spec: CallSpec, claim: str, transcript: Sequence[Turn], *, entered: bool
) -> tuple[Evidence, ...]:
    """What the agent said before the business did is the person's, whatever the brief has."""
    found = []
    for contact in read_contacts(spec, claim):
        speaker = _first_to_say(contact, transcript)
        if speaker in (None, "business"):
            standing = Standing.HEARD if speaker else Standing.REPORTED
            found.append(Evidence(contact, Standing.ENTERED if entered else standing))
    return tuple(found[:MOST_CONTACTS])


def _contacts_in(text: str, country: str | None) -> Iterator[str]:
    yield from (each.lower() for each in _ADDRESS.findall(text))
    for written in _NUMBER.findall(_ADDRESS.sub("|", text)):
        numbers = read_numbers(re.sub("^00", "+", written), country)
        yield from (each.e164 for each in numbers if each.e164 and not each.fault)


def _others(contacts: Iterable[str], own: Sequence[str]) -> Iterator[str]:
    return (each for each in dict.fromkeys(contacts) if not any(_has(text, each) for text in own))


def _first_to_say(contact: str, transcript: Sequence[Turn]) -> Speaker | None:
    return next((turn.speaker for turn in transcript if _has(turn.text, contact)), None)


def _has(text: str, contact: str) -> bool:
    if "@" in contact:
        return any({*words(contact)} <= {*words(each)} for each in contact_details(text))
    return contact[-_TELLING_DIGITS:] in re.sub(r"\D", "", text)

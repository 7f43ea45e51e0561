"""The addresses and numbers that a business gave as its own. They alone are kept unredacted."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from muster.discovery import read_numbers
from muster.engine.languages import written_contacts
from muster.engine.scripts import CallSpec, Turn
from muster.engine.verdicts.verdict import Evidence, Standing

MOST_CONTACTS = 3
_ADDRESS = re.compile(r"\w[\w.+-]{0,63}@(?:[\w-]{1,63}\.){1,5}[^\W\d_]{2,24}")
"""Narrower than what mail allows, since it goes into a link."""
_TELLING_DIGITS = 7
"""A number is said with and without its codes, so only its end is compared."""
_MISHEARD = 0.8
"""So alike are two such ends that differ in one digit, or in the order of two."""


def read_contacts(spec: CallSpec, text: str) -> list[str]:
    """E-mail addresses in lower case, and numbers as E.164, but none that is the person's own."""
    own = {*_marks(" | ".join(spec.private)), *map(_mark, spec.references)}
    found = dict.fromkeys(_contacts_in(text, spec.country))
    return [each for each in found if _mark(each) not in own]


def business_contacts(
    spec: CallSpec, claim: str, transcript: Sequence[Turn], *, entered: bool
) -> tuple[Evidence, ...]:
    found = []
    for contact in read_contacts(spec, claim):
        saying = (at for at, turn in enumerate(transcript) if _mark(contact) in _marks(turn.text))
        if (first := next(saying, None)) is None:
            found.append(Evidence(contact, Standing.ENTERED if entered else Standing.REPORTED))
        elif not _is_the_persons(contact, transcript, first):
            found.append(Evidence(contact, Standing.HEARD))
    return tuple(found[:MOST_CONTACTS])


def _is_the_persons(contact: str, transcript: Sequence[Turn], first: int) -> bool:
    """The agent said it first, or the business asks whether it has caught the agent's right."""
    if transcript[first].speaker != "business":
        return True
    if "@" in contact or "?" not in transcript[first].text:
        return False
    given = _marks("|".join(each.text for each in transcript[:first] if each.speaker == "agent"))
    return any(SequenceMatcher(None, _mark(contact), each).ratio() > _MISHEARD for each in given)


def _contacts_in(text: str, country: str | None) -> Iterator[str]:
    for written in written_contacts(text):
        if "@" not in written:
            numbers = read_numbers(re.sub("^00", "+", written), country)
            yield from (each.e164 for each in numbers if each.e164 and not each.fault)
        elif _ADDRESS.fullmatch(written):
            yield written


def _mark(contact: str) -> str:
    return contact if "@" in contact else contact[-_TELLING_DIGITS:]


def _marks(text: str) -> set[str]:
    return set(map(_mark, written_contacts(text)))

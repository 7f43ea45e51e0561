"""Removing phone numbers and e-mail addresses from free text, by their shape.

Every repetition in the patterns is bounded or cannot backtrack, so the work stays in proportion
to the length of the text.
"""

from collections.abc import Iterable, Sequence

from muster.engine.languages.redaction import emails, phones

_REMOVED = "[…]"
_Span = tuple[int, int]


def redact(text: str, keep: Sequence[str] = ()) -> str:
    """Replace phone numbers and e-mail addresses, written or spoken, with `[…]`.

    `keep` holds the digits of part, order and drug numbers, which have the same shape.
    """
    # Taking one out can change how its neighbour reads, so look again until nothing is found.
    while spans := _private(text, keep):
        text = _without(text, spans)
    return text


def redact_talk(talk: phones.Talk, keep: Sequence[str] = ()) -> list[str]:
    """Redact each turn, and also a number that one speaker dictates over several turns."""
    spans = [_private(text, keep) for _, text in talk]
    for index, piece in phones.dictated(talk, keep):
        spans[index].append((piece.start, piece.end))
    return [
        redact(_without(text, found), keep) if found else text
        for (_, text), found in zip(talk, spans, strict=True)
    ]


def contact_details(typed: str) -> list[str]:
    """What in a person's own text looks like a phone number or an e-mail address."""
    spans = sorted([*emails.addresses(typed), *phones.evident_numbers(typed)])
    return [typed[start:end] for start, end in spans]


def written_contacts(text: str) -> list[str]:
    """The e-mail addresses and phone numbers that `redact` would remove, as one writes them."""
    addresses = (emails.written(text[start:end]) for start, end in emails.addresses(text))
    return [*addresses, *phones.written_numbers(text)]


def reference_numbers(typed: Iterable[str]) -> tuple[str, ...]:
    """The digits of every other long number in a person's own texts, for `keep`."""
    return tuple(dict.fromkeys(digits for text in typed for digits in phones.references(text)))


def _private(text: str, keep: Sequence[str]) -> list[_Span]:
    return [*emails.addresses(text), *phones.numbers(text, keep)]


def _without(text: str, spans: list[_Span]) -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], _REMOVED]
        done = max(done, end)
    return "".join(pieces) + text[done:]

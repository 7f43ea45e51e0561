"""Removing phone numbers and e-mail addresses from free text, by their shape.

Every repetition in the patterns is bounded or cannot backtrack, so the work stays in proportion
to the length of the text.
"""

from collections.abc import Iterable
from dataclasses import replace

from muster.engine.model.report import Turn
from muster.engine.privacy.redaction import emails, phones

_REMOVED = "[…]"
_Span = tuple[int, int]


def redact(text: str) -> str:
    """Replace phone numbers and e-mail addresses, written or spoken, with `[…]`."""
    # Taking one out can change how its neighbour reads, so look again until nothing is found.
    while spans := _private(text):
        text = _without(text, spans)
    return text


def redact_turns(turns: Iterable[Turn]) -> tuple[Turn, ...]:
    """Redact each turn, and also a number that one speaker dictates over several turns."""
    turns = tuple(turns)
    spans = [_private(turn.text) for turn in turns]
    for index, piece in phones.dictated(turns):
        spans[index].append((piece.start, piece.end))
    return tuple(
        replace(turn, text=redact(_without(turn.text, found))) if found else turn
        for turn, found in zip(turns, spans, strict=True)
    )


def _private(text: str) -> list[_Span]:
    return [*emails.addresses(text), *phones.numbers(text)]


def _without(text: str, spans: list[_Span]) -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], _REMOVED]
        done = max(done, end)
    return "".join(pieces) + text[done:]

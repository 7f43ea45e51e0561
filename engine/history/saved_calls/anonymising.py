"""Replacing what points to the person or the business, without changing how the call is judged."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from typing import Any

from muster.engine.history.saved_calls.file_format import (
    Document,
    SavedCall,
    from_document,
    to_document,
)
from muster.engine.scripts import CallSpec

_STAND_INS = (
    "Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Juliett", "Lima", "Sierra", "Tango",
)  # fmt: skip
"""Words without a meaning in a call, and different enough for the judge to tell lines apart."""
_WORD = re.compile(r"[^\W\d_]+|\d+")
_SHORTEST_WORD = 3


@dataclass(frozen=True, slots=True)
class Anonymised:
    call: SavedCall
    kept: tuple[str, ...]
    """Words of a personal detail that the verdict hangs on, such as a surname that is a weekday."""


def anonymised(call: SavedCall) -> Anonymised:
    """A detail is replaced whole, and then each of its words that speech may have on its own."""
    spec, outcome = call.spec, _outcome(call)
    personal = (*spec.private, *(fact.label for fact in spec.facts))
    details = [*sorted(personal, key=len, reverse=True), spec.business]
    stand_ins = dict(zip(details, (f"[{each}]" for each in cycle(_STAND_INS)), strict=False))
    if spec.callback:
        stand_ins[spec.callback] = "[…]"
    document, kept = to_document(call), []

    def attempt(text: str, stand_in: str, *parts: str) -> None:
        # A lone word may be an everyday one as well, and then only its capital gives it away.
        for flags in (re.IGNORECASE, re.NOFLAG):
            change = partial(_pattern(text, flags).sub, stand_in)
            changed = document | {part: _mapped(document[part], change) for part in parts}
            if len(_WORD.findall(text)) > 1 or _is_judged(changed, outcome):
                document.update(changed)
                return
        kept.append(text)

    for detail, stand_in in stand_ins.items():
        if _WORD.search(detail):
            attempt(detail, stand_in, "spec", "report")
    for detail, stand_in in stand_ins.items():
        for word in _telling_words(spec, detail):
            if _pattern(word, re.IGNORECASE).search(
                json.dumps(document["report"], ensure_ascii=False)
            ):
                attempt(word, stand_in, "report")
    return Anonymised(from_document(document), tuple(dict.fromkeys(kept)))


def _telling_words(spec: CallSpec, detail: str) -> Iterator[str]:
    """Not the `Pizza` of `Pizza Roma` on a call about pizza, nor the `1` of a house."""
    ordered = set(_WORD.findall(spec.subject.casefold())) if detail == spec.business else set()
    for word in _WORD.findall(detail) if detail != spec.callback else ():
        if len(word) >= _SHORTEST_WORD - word.isdigit() and word.casefold() not in ordered:
            yield word


def _pattern(text: str, flags: re.RegexFlag) -> re.Pattern[str]:
    """However its words are spaced or punctuated, but never inside a word or a longer figure."""
    spaced = r"\W{0,3}".join(map(re.escape, _WORD.findall(text)))
    return re.compile(rf"(?<![\w\[])(?<!\d[.,:-])\+?{spaced}(?!\w|[.,:-]\d)", flags)


def _mapped(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _mapped(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [_mapped(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def _is_judged(document: Document, outcome: object) -> bool:
    try:
        return _outcome(from_document(document)) == outcome
    except (ValueError, LookupError, ArithmeticError):
        return False


def _outcome(call: SavedCall) -> object:
    judgement = call.judge()
    standings = {name: each.standing for name, each in judgement.evidence.items()}
    return judgement.verdict, judgement.reason, judgement.price, judgement.agreed_for, standings

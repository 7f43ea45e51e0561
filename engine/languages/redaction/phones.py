"""Telling phone numbers from the other long numbers in a call."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from muster.engine.languages.any_language import pattern
from muster.engine.languages.redaction.digits import DigitRun, runs

_SHORTEST = 7
_SHORTEST_ANNOUNCED = 5
"""After a word such as `Telefon`, a short local number is one too."""
_WITH_AREA_CODE = 9
_words = partial(pattern, "digits")
_PLUS = ("+", "+ ", "+(", "plus ")
_PREFIX = re.compile(r"(?:\(?\+ ?\(?|\bplus |\()$")

Talk = Sequence[tuple[str, str]]
"""Each turn's speaker and text."""

Pieces = list[tuple[int, DigitRun]]
"""Parts of a number, each with the index of its turn."""


def numbers(text: str, keep: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Whatever may be a phone number. In a stranger's speech, doubt counts against a number."""
    found = filter(_is_phone, map(_trimmed, runs(text)))
    return (_span(run) for run in found if not _is_kept(run.digits, keep))


def evident_numbers(text: str) -> Iterator[tuple[int, int]]:
    return (_span(run) for run in map(_trimmed, runs(text)) if _is_evidently_a_phone(run))


def written_numbers(text: str) -> Iterator[str]:
    """In digits, however they were said."""
    for run in filter(_is_phone, map(_trimmed, runs(text))):
        yield "+" * run.lead.endswith(_PLUS) + run.digits


def references(text: str) -> Iterator[str]:
    for run in map(_trimmed, runs(text)):
        if len(run.digits) >= _SHORTEST_ANNOUNCED and not _is_evidently_a_phone(run):
            yield run.digits


def _span(run: DigitRun) -> tuple[int, int]:
    prefix = _PREFIX.search(run.lead)
    # A bracket around the whole number stays, like the one that closes it.
    if prefix and (prefix[0] != "(" or ")" in run.text[run.start : run.end]):
        return run.start - len(prefix[0]), run.end
    return run.start, run.end


def _is_kept(digits: str, keep: Sequence[str]) -> bool:
    """People repeat only the end of a long number, too."""
    return any(digits in each for each in keep)


def _is_evidently_a_phone(run: DigitRun) -> bool:
    north_american = [len(group.digits) for group in run.groups][-3:] == [3, 3, 4]
    dialled = _has_prefix(run) and len(run.digits) >= _WITH_AREA_CODE
    announced = _words("PHONE").search(run.lead)
    return _is_phone(run) and bool(dialled or north_american or announced)


def dictated(turns: Talk, keep: Sequence[str]) -> Pieces:
    """The pieces of numbers given over several turns, and the listener's repetitions of them."""
    found = [list(runs(text)) for _, text in turns]
    pieces = []
    for speaker in {speaker for speaker, _ in turns}:
        own = [(index, found[index]) for index, (who, _) in enumerate(turns) if who == speaker]
        for chain in _chains(own):
            number = "".join(run.digits for _, run in chain)
            if _is_dictated(chain, turns) and not _is_kept(number, keep):
                for index in range(chain[0][0], min(chain[-1][0] + 2, len(turns))):
                    pieces += [(index, run) for run in found[index] if run.digits in number]
    return pieces


def _chains(turns: list[tuple[int, list[DigitRun]]]) -> Iterator[Pieces]:
    """Runs that each end one of a speaker's turns, or open the next."""
    chain: Pieces = []
    for index, found in turns:
        bare = [run for run in found if not run.has_unit]
        if chain and bare and len(bare[0].text[: bare[0].start].split()) <= 2:
            chain.append((index, bare[0]))
            if bare[0].ends_text:
                continue
        yield chain
        chain = [(index, bare[-1])] if bare and bare[-1].ends_text else []
    yield chain


def _is_dictated(chain: Pieces, turns: Talk) -> bool:
    if len(chain) < 2 or sum(len(run.digits) for _, run in chain) < _SHORTEST:
        return False
    index, first = chain[0]
    question = turns[index - 1][1][-80:].casefold() if index else ""
    announced = _announces_phone(first.lead) or _words("ASKS_FOR_NUMBER").search(question)
    return not _is_reference(first) and (_has_prefix(first) or bool(announced))


def _announces_phone(lead: str) -> bool:
    return bool(_words("PHONE").search(lead) or _words("NUMBER").search(lead))


def _has_prefix(run: DigitRun) -> bool:
    return run.groups[0].digits.startswith("0") or run.lead.endswith(_PLUS)


def _trimmed(run: DigitRun) -> DigitRun:
    """Without the price in `50, 030 ...` and the wait in `... 450, 40 Minuten`."""
    head, *rest = run.segments()
    if not rest:
        return run
    if run.has_unit and len(rest[-1].digits) < _SHORTEST:
        run = DigitRun(run.text, run.groups[: -len(rest[-1].groups)])
    tail = DigitRun(run.text, run.groups[len(head.groups) :])
    whole_number = tail.digits.startswith("0") and len(tail.digits) > _WITH_AREA_CODE
    return tail if whole_number and len(head.digits) <= 5 and not _has_prefix(head) else run


def _is_phone(run: DigitRun) -> bool:
    length = len(run.digits)
    if length < _SHORTEST_ANNOUNCED or _is_reference(run) or _is_address(run):
        return False
    if _has_prefix(run) and length >= _WITH_AREA_CODE:
        return True
    if run.lead.rstrip().endswith(("€", "£", "$")) or _is_series(run):
        return False
    if run.has_unit and (length < _WITH_AREA_CODE or _are_amounts(run)):
        return False
    if _announces_phone(run.lead) and not _words("BEFORE_AMOUNT", r"\W*$").search(run.lead):
        return True
    if _is_code(run) or (_are_amounts(run) and length <= _WITH_AREA_CODE):
        return False
    return length >= _SHORTEST or len(run.groups) >= 6


def _is_reference(run: DigitRun) -> bool:
    """Whether a label directly before it calls it a part, an article or an order."""
    labels = list(_words("REFERENCE").finditer(run.lead))
    between = _words("AFTER_LABEL").sub("", run.lead[labels[-1].end() :]) if labels else None
    return between is not None and not between.strip(" :.#-")


def _is_address(run: DigitRun) -> bool:
    """A house number and a postcode."""
    *house, postcode = run.groups
    if len(postcode.digits) != 5 or len(house) > 2 or any(len(each.digits) > 3 for each in house):
        return False
    if house and _has_prefix(run):
        return False
    town = re.match(r" [A-ZÄÖÜ][a-zäöü]", run.text[run.end : run.end + 3])
    return bool(town or (house and "," in run.gaps[-1]))


def _is_series(run: DigitRun) -> bool:
    """`seven thirty, eight fifteen` are times, and `12, 23 und 41` are dishes on a menu."""
    if any(len(group.digits) > 3 for group in run.groups):
        return False
    values = [[int(group.digits) for group in each.groups] for each in run.segments()]
    times = all(len(each) == 2 and 0 < each[0] < 24 and each[1] in (15, 30, 45) for each in values)
    rising = len(values) == len(run.groups) and values == sorted(values) and values[0][0] > 9
    return len(values) > 1 and (times or rising)


def _are_amounts(run: DigitRun) -> bool:
    """`1.250.000`, or round and rising as in `1200-1500`."""
    if not run.gaps or _has_prefix(run) or any(len(group.digits) > 5 for group in run.groups):
        return False
    if set(run.gaps) <= {".", ","} and all(len(group.digits) == 3 for group in run.groups[1:]):
        return True
    values = [int(group.digits) for group in run.groups]
    rising = all(low < high for low, high in pairwise(values))
    return rising and all(value % 5 == 0 for value in values) and " " not in run.gaps


def _is_code(run: DigitRun) -> bool:
    """Digits that are part of a word, as in `A2711800109`."""
    before = run.text[max(0, run.start - 2) : run.start].removesuffix("-")
    return before[-1:].isupper() or run.text[run.end : run.end + 1].isupper()

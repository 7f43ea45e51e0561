"""Telling phone numbers from the other long numbers in a call."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from muster.engine.model.report import Turn
from muster.engine.privacy.redaction.digits import Run, runs
from muster.engine.speech.cues import Cue

_SHORTEST = 7
_SHORTEST_ANNOUNCED = 5
"""After a word such as `Telefon`, a short local number is one too."""
_WITH_AREA_CODE = 9
_PHONE = Cue(r"""
    tel|telefon\w*|fon|handy\w*|mobil\w*|festnetz|fax|(?:rück)?ruf\w*|anruf\w*|nummer|durchwahl
    |vorwahl|erreich\w+|whatsapp|phone|telephone|cell|call\w*|ring|reach|dial|number""")
_REFERENCE = Cue("""
    (?:teile?|ersatzteil|artikel|bestell|auftrags|serien|modell|rechnungs|vorgangs|typ
    |oe|oem)-?(?:nummer|nr)|pzn|ean|isbn|sku|oem?|artikel|ersatzteil|teil|modell|bosch|part|item
    |model|serial|order (?:number|no)""")
_LABEL_FILLER = re.compile(r"(?:[\s:.#-]|number|nummer|no|nr|ist?|lautet|die)*")
_BEFORE_AMOUNT = Cue("between|zwischen|from|von|ab|um|gegen|in|for|für")
_PREFIX = re.compile(r"(?:\(?\+ ?\(?|\bplus |\()$")

Pieces = list[tuple[int, Run]]
"""Parts of a number, each with the index of its turn."""


def numbers(text: str) -> Iterator[tuple[int, int]]:
    for run in filter(_is_phone, map(_trimmed, runs(text))):
        prefix = _PREFIX.search(run.lead)
        # A bracket around the whole number stays, like the one that closes it.
        if prefix and (prefix[0] != "(" or ")" in text[run.start : run.end]):
            yield run.start - len(prefix[0]), run.end
        else:
            yield run.start, run.end


def dictated(turns: Sequence[Turn]) -> Pieces:
    """The pieces of numbers given over several turns, and the listener's repetitions of them."""
    found = [list(runs(turn.text)) for turn in turns]
    pieces = []
    for speaker in {turn.speaker for turn in turns}:
        own = [(index, found[index]) for index, turn in enumerate(turns) if turn.speaker == speaker]
        for chain in _chains(own):
            if _is_dictated(chain, turns):
                number = "".join(run.digits for _, run in chain)
                for index in range(chain[0][0], min(chain[-1][0] + 2, len(turns))):
                    pieces += [(index, run) for run in found[index] if run.digits in number]
    return pieces


def _chains(turns: list[tuple[int, list[Run]]]) -> Iterator[Pieces]:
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


def _is_dictated(chain: Pieces, turns: Sequence[Turn]) -> bool:
    if len(chain) < 2 or sum(len(run.digits) for _, run in chain) < _SHORTEST:
        return False
    index, first = chain[0]
    question = turns[index - 1].text[-80:].casefold() if index else ""
    asked = re.search("nummer|number|erreich|reach", question) is not None
    return not _is_reference(first) and (_has_prefix(first) or _PHONE.within(first.lead) or asked)


def _has_prefix(run: Run) -> bool:
    return run.groups[0].digits.startswith("0") or run.lead.endswith(("+", "+ ", "+(", "plus "))


def _trimmed(run: Run) -> Run:
    """Without the price in `50, 030 ...` and the wait in `... 450, 40 Minuten`."""
    head, *rest = run.segments()
    if not rest:
        return run
    if run.has_unit and len(rest[-1].digits) < _SHORTEST:
        run = Run(run.text, run.groups[: -len(rest[-1].groups)])
    tail = Run(run.text, run.groups[len(head.groups) :])
    whole_number = tail.digits.startswith("0") and len(tail.digits) > _WITH_AREA_CODE
    return tail if whole_number and len(head.digits) <= 5 and not _has_prefix(head) else run


def _is_phone(run: Run) -> bool:
    length = len(run.digits)
    if length < _SHORTEST_ANNOUNCED or _is_reference(run) or _is_address(run):
        return False
    if _has_prefix(run) and length >= _WITH_AREA_CODE:
        return True
    if run.lead.rstrip().endswith(("€", "£", "$")) or _is_series(run):
        return False
    if run.has_unit and (length < _WITH_AREA_CODE or _are_amounts(run)):
        return False
    if _PHONE.within(run.lead) and not _BEFORE_AMOUNT.closes(run.lead):
        return True
    if _is_code(run) or (_are_amounts(run) and length <= _WITH_AREA_CODE):
        return False
    return length >= _SHORTEST or len(run.groups) >= 6


def _is_reference(run: Run) -> bool:
    """Whether a label directly before it calls it a part, an article or an order."""
    labels = list(_REFERENCE.pattern.finditer(run.lead))
    return bool(labels and _LABEL_FILLER.fullmatch(run.lead, labels[-1].end()))


def _is_address(run: Run) -> bool:
    """A house number and a postcode."""
    *house, postcode = run.groups
    if len(postcode.digits) != 5 or len(house) > 2 or any(len(each.digits) > 3 for each in house):
        return False
    if house and _has_prefix(run):
        return False
    town = re.match(r" [A-ZÄÖÜ][a-zäöü]", run.text[run.end : run.end + 3])
    return bool(town or (house and "," in run.gaps[-1]))


def _is_series(run: Run) -> bool:
    """`seven thirty, eight fifteen` are times, and `12, 23 und 41` are dishes on a menu."""
    if any(len(group.digits) > 3 for group in run.groups):
        return False
    values = [[int(group.digits) for group in each.groups] for each in run.segments()]
    times = all(len(each) == 2 and 0 < each[0] < 24 and each[1] in (15, 30, 45) for each in values)
    rising = len(values) == len(run.groups) and values == sorted(values) and values[0][0] > 9
    return len(values) > 1 and (times or rising)


def _are_amounts(run: Run) -> bool:
    """`1.250.000`, or round and rising as in `1200-1500`."""
    if not run.gaps or _has_prefix(run) or any(len(group.digits) > 5 for group in run.groups):
        return False
    if set(run.gaps) <= {".", ","} and all(len(group.digits) == 3 for group in run.groups[1:]):
        return True
    values = [int(group.digits) for group in run.groups]
    rising = all(low < high for low, high in pairwise(values))
    return rising and all(value % 5 == 0 for value in values) and " " not in run.gaps


def _is_code(run: Run) -> bool:
    """Digits that are part of a word, as in `A2711800109`."""
    before = run.text[max(0, run.start - 2) : run.start].removesuffix("-")
    return before[-1:].isupper() or run.text[run.end : run.end + 1].isupper()

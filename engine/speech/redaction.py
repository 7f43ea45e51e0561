"""Removing phone numbers and e-mail addresses from free text, by their shape.

Every repetition in these patterns is bounded or cannot backtrack, so the work stays in proportion
to the length of the text.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from muster.engine.report import Turn
from muster.engine.speech.cues import Cue
from muster.engine.speech.numerals import number_word

REMOVED = "[…]"
Span = tuple[int, int]

_SHORTEST = 7
"""Digits in a number that nothing announces as a phone number."""
_SHORTEST_ANNOUNCED = 5
_REPEATS = {"double": 2, "doppel": 2, "zweimal": 2, "triple": 3, "treble": 3, "dreimal": 3}
_TOKEN = re.compile(
    rf"(?:\b(?P<repeat>{'|'.join(_REPEATS)})[ -]?(?:die )?)?(?P<word>\d+|[^\W\d_]+)", re.IGNORECASE
)
_JOINT = re.compile(r"[\s,./()\-‐‑‒–—−·\u200b-\u200d\u2060\u00ad]{0,6}")
_PAUSE = Cue("äh+m?|uh|um|erm?|dann|then|und|and|die|strich|dash|durchwahl")
_PHONE = Cue(r"""
    tel|telefon\w*|fon|handy\w*|mobil\w*|festnetz|fax|(?:rück)?ruf\w*|anruf\w*|nummer|durchwahl
    |vorwahl|erreich\w+|whatsapp|phone|telephone|cell|call\w*|ring|reach|dial|number""")
_REFERENCE = Cue("""
    (?:teile?|ersatzteil|artikel|bestell|auftrags|serien|modell|rechnungs|vorgangs|typ
    |oe|oem)-?(?:nummer|nr)|pzn|ean|isbn|sku|oem?|artikel|ersatzteil|teil|modell|bosch|part|item
    |model|serial|order (?:number|no)""")
_KEPT = re.compile(
    r"""(?<![\d+])(?<!\d[.,:/-]) (?:
      (?:19|20)\d\d-[01]\d-[0-3]\d (?:T\d\d:\d\d(?::\d\d(?:\.\d{1,6})?)?(?:[+-]\d\d:\d\d)?)?
    | [0-3]?\d([./-])[0-3]?\d\1(?:19|20)\d\d
    | [0-3]?\d\.[01]?\d\.(?:\d\d)?
    | [0-2]?\d:[0-5]\d(?::[0-5]\d)? (?:-[0-2]?\d:[0-5]\d)?
    | [1-9]\d{0,2}(?:[.,]\d{3})?[.,]\d\d (?:-\d{1,4}[.,]\d\d)?
    | 0\d\.[0-5]\d (?:-[0-2]?\d\.[0-5]\d)? (?!\ \d)
    | \d{3}/\d\d(?=\ ?Z?R\ ?\d\d)
    | (?<=\b[A-Z]{2}\ )\d{5}-\d{4}
    ) (?![.,:/-]?\d)""",
    re.VERBOSE,
)
_UNIT = re.compile(
    r"""\ ?(?:[€£$%]|(?:euros?|eur|pounds?|quid|dollars?|cents?|pence|franken|uhr|pm|o'clock|minuten
    |minutes|min|stunden|hours|mg|ml|g|kg|km|miles|mm|cm|stück|tabletten|tablets|personen|people
    |i\.?e|iu)\b)""",
    re.VERBOSE | re.IGNORECASE,
)
_DOT = r"(?:\.|\ ?[(\[](?:dot|punkt)[)\]]\ ?|\ (?:dot|punkt)\ )"
_LINK = rf"(?:{_DOT}|\ (?:minus|bindestrich|unterstrich|dash|hyphen|underscore)\ )"
_NAME = r"[\w+%'-]{1,64}+"
_AT = re.compile(r"\ ?[@＠]\ ?|\ ?[(\[](?:at|ät)[)\]]\ ?|,?\ (?:at|ät|et|att|klammeraffe)\ ", re.I)
_MAILBOX = re.compile(rf"(?<![\w+%'-])(?:\w\ ){{0,30}}{_NAME}(?:{_LINK}{_NAME}){{0,8}}\Z", re.I)
_DOMAIN = re.compile(
    rf"""(?:[\w-]{{1,63}}+(?:{_LINK}|\ (?=[\w-]{{1,63}}+\ (?:dot|punkt)\ ))){{1,8}}
    (?<=[.\ )\]]) (?:[^\W\d_]\ [^\W\d_](?:\ [^\W\d_])?\b|[^\W\d_]{{2,24}})\b""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class _Group:
    """Digits that were written or said in one piece."""

    start: int
    end: int
    digits: str
    spoken: bool


def redact(text: str) -> str:
    """Replace phone numbers and e-mail addresses, written or spoken, with `[…]`."""
    # Taking one out can change how its neighbour reads, so look again until nothing is found.
    while spans := _private(text):
        text = _without(text, spans)
    return text


def redact_turns(turns: Iterable[Turn]) -> tuple[Turn, ...]:
    """Redact each turn, and also a number that one speaker dictates over several turns."""
    turns = tuple(turns)
    spans: list[list[Span]] = [[] for _ in turns]
    runs = [list(_runs(turn.text)) for turn in turns]
    for speaker in {turn.speaker for turn in turns}:
        for chain in _dictations(turns, runs, speaker):
            number = _spelt(group for _, run in chain for group in run)
            # The listener tends to repeat each piece.
            for index in range(chain[0][0], min(chain[-1][0] + 2, len(turns))):
                pieces = [run for run in runs[index] if _spelt(run) in number]
                spans[index] += [(run[0].start, run[-1].end) for run in pieces]
    return tuple(
        replace(turn, text=redact(_without(turn.text, found + _private(turn.text))))
        for turn, found in zip(turns, spans, strict=True)
    )


def _private(text: str) -> list[Span]:
    numbers = [(run[0].start, run[-1].end) for run in _numbers(text)]
    return [*_addresses(text), *(_with_prefix(text, *span) for span in numbers)]


def _numbers(text: str) -> Iterator[list[_Group]]:
    for whole in _runs(text):
        run = _trimmed(whole, text)
        if _is_phone(run, text):
            yield run


def _without(text: str, spans: list[Span]) -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], REMOVED]
        done = max(done, end)
    return "".join(pieces) + text[done:]


def _with_prefix(text: str, start: int, end: int) -> Span:
    prefix = re.search(
        r"(?:\(?\+ ?|\bplus |\((?=$))$", text[max(0, start - 6) : start], re.IGNORECASE
    )
    if prefix and (prefix[0] != "(" or ")" in text[start:end]):
        start -= len(prefix[0])
    return start, end


def _addresses(text: str) -> Iterator[Span]:
    for at in _AT.finditer(text):
        domain = _DOMAIN.match(text, at.end())
        if domain is None and "@" in at[0]:
            domain = re.compile(r"(?<=@)[^\W\d][\w-]{1,63}").match(text, at.end())
        # "Open at 7.Come by" and "we are at St.Mary's" name no domain.
        if domain is None or (at[0].strip(" ,").isalpha() and not _is_spoken_domain(domain[0])):
            continue
        if mailbox := _MAILBOX.search(text, max(0, at.start() - 100), at.start()):
            yield mailbox.start(), domain.end()


def _is_spoken_domain(domain: str) -> bool:
    ending = r"(?:\.|dot\W+|punkt\W+)(?:com|org|net|info|biz|edu|gov|example|test|online|shop|[a-z] ?[a-z]|c o m)$"
    return re.search(ending, domain, re.IGNORECASE) is not None and not domain.lower().startswith(
        "www"
    )


def _runs(text: str) -> Iterator[list[_Group]]:
    """Groups of digits with nothing but punctuation and hesitation between them."""
    text = _KEPT.sub(lambda match: "#" * len(match[0]), text)
    run: list[_Group] = []
    for group in _groups(text):
        gap = text[run[-1].end : group.start] if run else ""
        if run and not _is_joint(gap):
            yield run
            run = []
        if run and gap in (" ", "-") and (merged := _merged(run[-1], group)):
            run[-1] = merged
        else:
            run.append(group)
    if run:
        yield run


def _groups(text: str) -> Iterator[_Group]:
    for token in _TOKEN.finditer(text):
        word = unicodedata.normalize("NFKC", token["word"]).casefold()
        if digits := _digits_of(word):
            times = _REPEATS.get((token["repeat"] or "").casefold(), 1)
            yield _Group(token.start(), token.end(), digits * times, not word.isdigit())


def _is_joint(gap: str) -> bool:
    return len(gap) < 24 and _JOINT.fullmatch(_PAUSE.removed_from(gap.casefold())) is not None


def _digits_of(word: str) -> str | None:
    if word.isdecimal():
        return "".join(str(int(char)) for char in word)
    if word in ("oh", "o"):
        return "0"
    word = word.replace("ue", "ü").replace("oe", "ö")
    if (found := number_word(word)) and not found[0].endswith("th"):
        return found[0].replace(" ", "")
    pieces = re.findall("null|eins|zwei|zwo|drei|vier|fünf|sechs|sieben|acht|neun", word)
    if len(pieces) > 1 and "".join(pieces) == word:
        return "".join(_digits_of(piece) or "" for piece in pieces)
    return None


def _merged(left: _Group, right: _Group) -> _Group | None:
    """`Twenty eight` has two digits and `two hundred fifty` has three."""
    if not (left.spoken and right.spoken) or "0" in (left.digits[0], right.digits[0]):
        return None
    if right.digits in ("100", "1000") and len(left.digits) < 3:
        return replace(left, end=right.end, digits=left.digits + right.digits[1:])
    size = len(right.digits)
    if left.digits.endswith("0" * size) and left.digits != "10":
        return replace(left, end=right.end, digits=left.digits[:-size] + right.digits)
    return None


def _lead(text: str, start: int) -> str:
    return text[max(0, start - 32) : start].casefold()


def _segments(run: list[_Group], text: str) -> list[list[_Group]]:
    """The run, split where there is a pause."""
    segments = [run[:1]]
    for group, gap in zip(run[1:], _gaps(run, text), strict=True):
        if ", " in gap or _TOKEN.search(gap):
            segments.append([])
        segments[-1].append(group)
    return segments


def _spelt(groups: Iterable[_Group]) -> str:
    return "".join(group.digits for group in groups)


def _trimmed(run: list[_Group], text: str) -> list[_Group]:
    """Without the price before `50, 030 ...` and the wait after `... 450, 40 Minuten`."""
    head, *rest = _segments(run, text)
    if not rest:
        return run
    if _UNIT.match(text, run[-1].end) and len(_spelt(rest[-1])) < _SHORTEST:
        run = run[: -len(rest[-1])]
    tail = _spelt(run[len(head) :])
    prefix = _spelt(head).startswith("0") or _lead(text, run[0].start).endswith(("+", "plus "))
    if tail.startswith("0") and len(tail) > 9 and len(_spelt(head)) <= 5 and not prefix:
        return run[len(head) :]
    return run


def _is_series(run: list[_Group], text: str) -> bool:
    """`seven thirty, eight fifteen` are times, and `12, 23 und 41` are dishes on a menu."""
    segments = _segments(run, text)
    if len(segments) < 2 or len(_spelt(run)) > 3 * len(run):
        return False
    values = [[int(group.digits[:4]) for group in segment] for segment in segments]
    times = all(len(each) == 2 and 0 < each[0] < 24 and each[1] in (15, 30, 45) for each in values)
    rising = len(segments) == len(run) and values == sorted(values) and values[0][0] > 9
    return times or rising


def _is_phone(run: list[_Group], text: str) -> bool:
    digits = _spelt(run)
    if len(digits) < _SHORTEST_ANNOUNCED:
        return False
    start, end = run[0].start, run[-1].end
    lead = _lead(text, start)
    if re.search(r"\+ ?\(?$", lead) and len(digits) >= _SHORTEST:
        return True
    if _is_reference(lead):
        return False
    dialled = digits.startswith("0") and len(digits) >= _SHORTEST + 2
    announced = _PHONE.within(lead)
    if dialled:
        return not _is_address(run, text) or announced
    if re.search(r"[€£$] ?$", lead) or (_UNIT.match(text, end) and _is_list(run, text)):
        return False
    if _is_address(run, text) or _is_series(run, text):
        return False
    if announced and not re.search(
        r"\b(?:between|zwischen|from|von|ab|um|gegen|in|for|für) $", lead
    ):
        return True
    if _is_code(text, start, end) or (_is_list(run, text) and len(digits) < 10 and len(run) > 1):
        return False
    return len(digits) >= _SHORTEST or (
        len(run) >= 6 and all(len(each.digits) == 1 for each in run)
    )


def _is_reference(lead: str) -> bool:
    """Whether the nearest label calls it a part, an article or an order."""
    labels = list(_REFERENCE.pattern.finditer(lead))
    if not labels:
        return False
    rest = lead[labels[-1].end() :]
    return re.fullmatch(r"(?:[\s:.#-]|number|nummer|no|nr|ist?|lautet|die)*", rest) is not None


def _gaps(run: list[_Group], text: str) -> list[str]:
    return [text[left.end : right.start] for left, right in zip(run, run[1:], strict=False)]


def _is_list(run: list[_Group], text: str) -> bool:
    """`1200-1500`, `20, 50 und 100` and `1.250.000` are amounts."""
    if any(group.digits.startswith("0") and group.digits.strip("0") for group in run[:1]):
        return False
    gaps = _gaps(run, text)
    if set(gaps) <= {".", ","} and all(len(group.digits) == 3 for group in run[1:]):
        return len(run) > 1 or len(run[0].digits) <= _SHORTEST
    if _UNIT.match(text, run[-1].end) and sum(len(group.digits) for group in run) < 9:
        return True
    if any(len(group.digits) > 5 for group in run):
        return False
    values = [int(group.digits) for group in run]
    rising = all(low < high for low, high in zip(values, values[1:], strict=False))
    return rising and all(value % 5 == 0 for value in values) and " " not in gaps


def _is_address(run: list[_Group], text: str) -> bool:
    """A house number and a postcode, before the name of a town."""
    sizes = [len(group.digits) for group in run]
    town = re.match(r" [A-ZÄÖÜ][a-zäöü]", text[run[-1].end : run[-1].end + 3])
    if sizes[-1] != 5 or len(sizes) > 3 or any(size > 3 for size in sizes[:-1]):
        return False
    if len(run) > 1 and run[0].digits.startswith("0"):
        return False
    return town is not None or (len(run) > 1 and "," in _gaps(run, text)[-1])


def _is_code(text: str, start: int, end: int) -> bool:
    """Digits that are part of a word, as in `1K0615301AA`."""
    return (
        bool(re.search(r"[A-Z]-?$", text[max(0, start - 2) : start]))
        or text[end : end + 1].isupper()
    )


_Chain = list[tuple[int, list[_Group]]]
"""Pieces of a number, each with the index of its turn."""


def _dictations(
    turns: Sequence[Turn], runs: list[list[list[_Group]]], speaker: str
) -> Iterator[_Chain]:
    """Numbers whose pieces each end one of the speaker's turns and open the next."""
    chain: _Chain = []
    for index, turn in enumerate(turns):
        if turn.speaker != speaker:
            continue
        own = [run for run in runs[index] if not _UNIT.match(turn.text, run[-1].end)]
        if chain and own and len(turn.text[: own[0][0].start].split()) <= 2:
            chain.append((index, own[0]))
            if len(own) == 1 and _ends_turn(own[0], turn.text):
                continue
        if _is_dictated(chain, turns):
            yield chain
        chain = [(index, own[-1])] if own and _ends_turn(own[-1], turn.text) else []
    if _is_dictated(chain, turns):
        yield chain


def _ends_turn(run: list[_Group], text: str) -> bool:
    return _TOKEN.search(text, run[-1].end) is None


def _is_dictated(chain: _Chain, turns: Sequence[Turn]) -> bool:
    if len(chain) < 2:
        return False
    digits = _spelt(group for _, run in chain for group in run)
    first, run = chain[0]
    lead = _lead(turns[first].text, run[0].start)
    question = turns[first - 1].text[-80:].casefold() if first else ""
    announced = _PHONE.within(lead) or re.search("nummer|number|erreich|reach", question)
    dialled = digits.startswith("0") or lead.endswith(("+", "plus "))
    return len(digits) >= _SHORTEST and not _is_reference(lead) and bool(dialled or announced)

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
_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_JOINT = re.compile(r"[\s,./()\-‐‑‒–—−·\u200b-\u200d\u2060\u00ad]{0,4}")
_REPEATS = {
    "double": 2,
    "doppel": 2,
    "doppelt": 2,
    "zweimal": 2,
    "triple": 3,
    "treble": 3,
    "dreimal": 3,
}
_PAUSES = {
    "äh",
    "ähm",
    "uh",
    "um",
    "er",
    "erm",
    "dann",
    "then",
    "und",
    "and",
    "die",
    "strich",
    "dash",
    "durchwahl",
}
_PHONE = Cue("""
    tel|telefon\\w*|fon|handy\\w*|mobil\\w*|festnetz|fax|(?:rück)?ruf\\w*|anruf\\w*|nummer|durchwahl|vorwahl
    |erreich\\w+|whatsapp|phone|telephone|cell|call\\w*|ring|reach|dial|number""")
_REFERENCE = Cue("""
    (?:teile?|ersatzteil|artikel|bestell|auftrags|serien|modell|rechnungs|vorgangs|typ|oe|oem)-?(?:nummer|nr)
    |pzn|ean|isbn|sku|oem?|artikel|ersatzteil|teil|modell|bosch|part|item|model|serial|order (?:number|no)""")
_KEPT = re.compile(
    r"""(?<![\d+])(?<!\d[.,:/-]) (?:
      (?:19|20)\d\d-[01]\d-[0-3]\d (?:T\d\d:\d\d(?::\d\d(?:\.\d{1,6})?)?(?:[+-]\d\d:\d\d)?)?
    | [0-3]?\d([./-])[0-3]?\d\1(?:19|20)\d\d
    | [0-3]?\d\.[01]?\d\.(?:\d\d)?
    | [0-2]?\d:[0-5]\d(?::[0-5]\d)? (?:-[0-2]?\d:[0-5]\d)?
    | [1-9]\d{0,2}(?:[.,]\d{3})?[.,]\d\d (?:-\d{1,4}[.,]\d\d)?
    | \d{3}/\d\d(?=\ ?Z?R\ ?\d\d)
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
    for speaker in {turn.speaker for turn in turns}:
        for chain in _dictations(turns, speaker):
            for index, run in chain:
                spans[index].append((run[0].start, run[-1].end))
    return tuple(
        replace(turn, text=redact(_without(turn.text, found + _private(turn.text))))
        for turn, found in zip(turns, spans, strict=True)
    )


def _private(text: str) -> list[Span]:
    numbers = [(run[0].start, run[-1].end) for run in _runs(text) if _is_phone(run, text)]
    return [*_addresses(text), *(_with_prefix(text, *span) for span in numbers)]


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
    end, repeat, pauses = 0, None, 0
    for token in _TOKEN.finditer(text):
        word = unicodedata.normalize("NFKC", token[0]).casefold()
        digits = _digits_of(word)
        gap = text[end : token.start()]
        joined = _JOINT.fullmatch(gap) is not None
        pauses = pauses + 1 if word in _PAUSES else 0
        if not joined or not (digits is not None or word in _REPEATS or 0 < pauses < 3):
            if run:
                yield run
            run, repeat = [], None
        if word in _REPEATS:
            repeat = token
        elif digits is not None:
            times = (
                _REPEATS[repeat[0].casefold()] if repeat and repeat[0].casefold() in _REPEATS else 1
            )
            group = _Group(
                (repeat or token).start(), token.end(), digits * times, not word.isdigit()
            )
            if run and gap in (" ", "-") and (merged := _merged(run[-1], group, word)):
                run[-1] = merged
            else:
                run.append(group)
            repeat = None
        end = token.end()
    if run:
        yield run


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


def _merged(left: _Group, right: _Group, word: str) -> _Group | None:
    """`Twenty eight` has two digits and `two hundred fifty` has three."""
    if not (left.spoken and right.spoken):
        return None
    if word in ("hundred", "hundert", "thousand", "tausend") and len(left.digits) < 3:
        return replace(left, end=right.end, digits=left.digits + right.digits[1:])
    size = len(right.digits)
    if len(left.digits) > size and left.digits.endswith("0" * size) and right.digits[0] != "0":
        if left.digits[0] != "0" and left.digits != "10":
            return replace(left, end=right.end, digits=left.digits[:-size] + right.digits)
    return None


def _lead(text: str, start: int) -> str:
    return text[max(0, start - 32) : start].casefold()


def _is_phone(run: list[_Group], text: str) -> bool:
    digits = "".join(group.digits for group in run)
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
    if _is_address(run, text):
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


def _dictations(turns: Sequence[Turn], speaker: str) -> Iterator[list[tuple[int, list[_Group]]]]:
    """Chains of runs that each end one of the speaker's turns and open the next."""
    chain: list[tuple[int, list[_Group]]] = []
    for index, turn in enumerate(turns):
        if turn.speaker != speaker:
            continue
        runs = [run for run in _runs(turn.text) if not _UNIT.match(turn.text, run[-1].end)]
        if chain and runs and len(turn.text[: runs[0][0].start].split()) <= 2:
            chain.append((index, runs[0]))
            if len(runs) == 1 and _ends_turn(runs[0], turn.text):
                continue
        if _is_dictated(chain, turns):
            yield chain
        chain = [(index, runs[-1])] if runs and _ends_turn(runs[-1], turn.text) else []
    if _is_dictated(chain, turns):
        yield chain


def _ends_turn(run: list[_Group], text: str) -> bool:
    return _TOKEN.search(text, run[-1].end) is None


def _is_dictated(chain: list[tuple[int, list[_Group]]], turns: Sequence[Turn]) -> bool:
    if len(chain) < 2:
        return False
    digits = "".join(group.digits for _, run in chain for group in run)
    first, run = chain[0]
    lead = _lead(turns[first].text, run[0].start)
    asked = first > 0 and _PHONE.within(turns[first - 1].text[-80:].casefold())
    dialled = digits.startswith("0") or lead.endswith(("+", "plus "))
    return (
        len(digits) >= _SHORTEST
        and not _is_reference(lead)
        and (dialled or asked or _PHONE.within(lead))
    )

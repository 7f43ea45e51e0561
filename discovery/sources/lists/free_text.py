"""Names and numbers without headings, as they are typed or copied from a letter or a web page.

An entry is one line, or a few lines of which the first is the name.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from muster.discovery.sources.lists.table import PHONE_LIKE, ListTable, add_value, table_of_records
from muster.discovery.text import as_seen
from muster.locales import message

MAX_FREE_TEXT = 500_000
_LONGEST_LINE = 1000
_LABEL = (
    r"(?:tele?fax|fax|tel(?:efon|ephone)?|fon|phone|ph|mobile?|handy|cell|privat|private|home|work"
    r"|geschäftlich|büro|office)(?:[ -]?(?:nummer|number|nr|no))?|[tfm](?=[.:])"
)
_LABELS = rf"(?:\b(?:{_LABEL})\b[ .:()/&-]{{0,4}}){{1,3}}"
_LABEL_BEFORE = re.compile(rf"{_LABELS}[\s,;]{{0,9}}$", re.IGNORECASE)
_LABEL_AFTER = re.compile(rf" ?\(({_LABELS})| ({_LABELS})$", re.IGNORECASE)
_SHORT_LABELS = {"t": "", "ph": "", "f": "fax", "m": "mobile"}
_BULLET = re.compile(r"^\s*(?:[-*•·–]|\d{1,3}[.)])\s+")
_SEPARATOR = re.compile(r"[\t,;|]|: | [-–—·] ")
_EDGES = ' \t\n,;:|-–—·"(/☎📞'
_NO_NAME = re.compile(
    r"www\.|https?:|\S@\S|^(?:mo|di|mi|do|fr|sa|so|mon|tue|wed|thu|fri|sat|sun)\b.*\d|^\W*$|^```",
    re.IGNORECASE,
)
_ADDRESS = re.compile(
    r"(?:str|straße|strasse|weg|platz|allee|gasse|ring|damm|markt)\.? ?\d|\b\d{5}\b"
    r"|^\d+\w? .*\b(?:st|street|rd|road|ave|avenue|lane|way|drive)\b",
    re.IGNORECASE,
)
# In "030 23125001 9-18 Uhr" the hours would pass as the end of a longer number.
_RUNS_ON = re.compile(r"(?:\D*\d){9,} [\d./ -]+")
_STRAY_SIGN = re.compile(r"(?:[^\w\s,;:|#+()\"]|_)+(?=\d)")
_MORE_WORDS = re.compile(rf"(?! (?:{_LABEL})\b)[ :]?\w", re.IGNORECASE)


@dataclass
class _TextEntry:
    line: int
    texts: list[str]
    numbers: dict[str, str] = field(default_factory=dict)
    unclear_line: int | None = None
    """Where one of its numbers has no clear end."""

    def record(self) -> dict[str, str]:
        name, *more = (part.strip(_EDGES) for part in _SEPARATOR.split("\t".join(self.texts)))
        return {"Name": name, **self.numbers, "Details": ", ".join(filter(None, more))}


def read_free_text(lines: list[str], name: str) -> ListTable | None:
    """None if the text holds no phone number, or is too long for anybody to check the reading."""
    if sum(map(len, lines)) > MAX_FREE_TEXT:
        return None
    unused: list[int] = []
    entries = list(_entries(lines, unused))
    table = table_of_records(((e.line, e.record()) for e in entries if not e.unclear_line), name)
    unclear = (each.unclear_line for each in entries if each.unclear_line)
    bad_rows = [message("lists.number_runs_on", name=name, line=line) for line in unclear]
    notes = [message("lists.no_headings")]
    if unused:
        notes.append(message("lists.lines_unused", count=len(unused), line=min(unused)))
    return replace(table, notes=notes, bad_rows=bad_rows) if table.rows or bad_rows else None


def _entries(lines: list[str], unused: list[int]) -> Iterator[_TextEntry]:
    entry: _TextEntry | None = None
    above: list[tuple[int, str]] = []
    for number, line in enumerate([*lines, ""], 1):
        text, numbers, unclear = _split(_BULLET.sub("", line[:_LONGEST_LINE].strip()))
        if not numbers:
            if not line.strip():
                unused += [each for each, _ in above]
                above = []
            elif not _NO_NAME.search(text):
                above.append((number, text))
            continue
        named = bool(text) and not (above and _ADDRESS.search(_SEPARATOR.split(text)[0]))
        if named or above or entry is None:
            if entry:
                yield entry
            if named:
                unused += [each for each, _ in above]
                above = []
            entry = _TextEntry(
                above[0][0] if above else number, [*(each for _, each in above), text]
            )
            above = []
        entry.unclear_line = number if unclear else entry.unclear_line
        for heading, value in numbers:
            add_value(entry.numbers, heading, value)
    if entry:
        yield entry


def _split(line: str) -> tuple[str, list[tuple[str, str]], bool]:
    """The line without its numbers, each number under a heading, and whether one runs on."""
    line = as_seen(line)
    texts, numbers, start, unclear = [], [], 0, False
    for found in PHONE_LIKE.finditer(line):
        before, rest = line[start : found.start()], line[found.end() :]
        start, label = found.end(), ""
        if ahead := _LABEL_BEFORE.search(before, max(len(before) - 60, 0)):
            before, label = before[: ahead.start()], ahead[0]
        if behind := _LABEL_AFTER.match(rest):
            start, label = start + behind.end(), f"{label} {behind[0]}"
        elif _is_unclear_end(before, found[0], rest):
            unclear = True
        texts.append(before.strip(_EDGES))
        numbers.append((_heading(label), found[0]))
    texts.append(line[start:].strip(_EDGES))
    return "\t".join(text for text in texts if any(map(str.isalnum, text))), numbers, unclear


def _is_unclear_end(before: str, number: str, rest: str) -> bool:
    if sign := _STRAY_SIGN.match(rest):
        return not PHONE_LIKE.match(rest[sign.end() :])
    return bool(before.strip() and _RUNS_ON.fullmatch(number) and _MORE_WORDS.match(rest))


def _heading(label: str) -> str:
    if re.search(r"(?:tel|fon|phone)\w*\.? ?[/&] ?fax", label, re.IGNORECASE):
        return "Phone"
    found = (_SHORT_LABELS.get(word, word) for word in re.findall(r"\w+", label.lower()))
    plain = r"(?:tel(?:efon|ephone)?|fon|phone)?(?:nummer|number|nr|no)?"
    kinds = " ".join(word for word in found if not re.fullmatch(plain, word))
    return f"Phone ({kinds})" if kinds else "Phone"

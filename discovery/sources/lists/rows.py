"""From the rows of a table to businesses."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from muster.discovery.geography import on_earth
from muster.discovery.model import Business, Point
from muster.discovery.screening import LIST_PREFIX
from muster.discovery.sources.lists.columns import Column, PhoneLine, Role
from muster.discovery.sources.lists.table import ListTable
from muster.discovery.text import one_line, words
from muster.locales import BadInput, Message, message

MAX_OWN_CHARACTERS = 500
_OWN_TAG = "list:"
_LANDLINE_TAGS, _MOBILE_TAGS = ("phone", "contact:phone"), ("mobile", "contact:mobile")
_NO_TAG = (Role.NAME, Role.PERSON, Role.PHONE, Role.LAT, Role.LON, Role.OWN, Role.UNUSED)
_DEGREES = re.compile(r"[+-]?[0-9]{1,3}(?:\.[0-9]+)?(?:e[+-]?[0-9]{1,2})?", re.IGNORECASE)


def own_columns(business: Business) -> dict[str, str]:
    """A list's further columns, by heading and in the list's order. An empty cell is ""."""
    tags = business.tags.items()
    return {tag.removeprefix(_OWN_TAG): value for tag, value in tags if tag.startswith(_OWN_TAG)}


def own_column(business: Business, heading: str) -> str | None:
    """One of them, however its heading is cased or spaced. None if the list has no such column."""
    wanted = "".join(words(heading))
    columns = own_columns(business).items()
    return next((value for name, value in columns if "".join(words(name)) == wanted), None)


def with_own_columns(business: Business, cells: Mapping[str, str]) -> Business:
    own = {_OWN_TAG + name: one_line(cell, MAX_OWN_CHARACTERS) for name, cell in cells.items()}
    return replace(business, tags={**business.tags, **own})


def read_rows(
    table: ListTable, columns: Sequence[Column], file: str
) -> tuple[dict[int, Business], list[Message], list[Message]]:
    """The businesses by their line, notes on rows passed over, and why others are unreadable."""
    reader = _RowReader(columns, file)
    contacts = table.contacts or any(each.role is Role.PERSON for each in columns)
    businesses, nameless, passed_over, bad_rows = {}, [], [], []
    for line, cells in table.rows:
        try:
            business = reader.business(line, cells)
        except BadInput as unreadable:
            bad_rows.append(unreadable.reason)
            continue
        if business:
            businesses[line] = business
            if reader.has_only_unused_number(cells):
                passed_over.append(line)
        elif reader.values(Role.PHONE, cells) and contacts:
            nameless.append(line)
        elif reader.values(Role.PHONE, cells):
            bad_rows.append(message("lists.no_name", name=file, line=line))
    found = {"lists.nameless": nameless, "lists.only_unused_number": passed_over}
    notes = [message(key, count=len(lines), line=lines[0]) for key, lines in found.items() if lines]
    return businesses, notes, bad_rows


class _RowReader:
    def __init__(self, columns: Sequence[Column], file: str) -> None:
        ranked = sorted(columns, key=lambda each: each.rank)
        self._by_role = {role: [each for each in ranked if each.role is role] for role in Role}
        self._tagged = [role for role in Role if self._by_role[role] and role not in _NO_TAG]
        self._own = _own_tags([each for each in columns if each.role is Role.OWN])
        self._faxes = [each.index for each in columns if each.is_fax]
        unused = self._by_role[Role.UNUSED]
        self._unused_numbers = [e.index for e in unused if e.line is not None and not e.is_fax]
        self._file = file
        self._seen: Counter[str] = Counter()

    def values(self, role: Role, cells: list[str]) -> list[str]:
        return [cells[each.index] for each in self._by_role[role] if cells[each.index]]

    def has_only_unused_number(self, cells: list[str]) -> bool:
        return any(cells[i] for i in self._unused_numbers) and not self.values(Role.PHONE, cells)

    def business(self, line: int, cells: list[str]) -> Business | None:
        """Its id comes from its name and number, so it survives sorting and saving again."""
        names = self.values(Role.NAME, cells) or [" ".join(self.values(Role.PERSON, cells))]
        if not (name := one_line(names[0])):
            return None
        tags = {"name": name, **self._numbers(cells)}
        for role in self._tagged:
            if found := self.values(role, cells):
                tags[role.value] = found[0]
        tags |= {tag: one_line(cells[i], MAX_OWN_CHARACTERS) for tag, i in self._own.items()}
        digits = re.sub(r"\D", "", tags.get("phone") or tags.get("mobile", ""))
        id = hashlib.sha256(f"{name.casefold()}\n{digits}".encode()).hexdigest()[:12]
        self._seen[id] += 1
        if self._seen[id] > 1:
            id += f"-{self._seen[id]}"
        lat, lon = self._position(line, cells)
        return Business(LIST_PREFIX + id, name, lat, lon, tags)

    def _numbers(self, cells: list[str]) -> dict[str, str]:
        """Second numbers stay, since a ban on any of them bars the business."""
        filled = [each for each in self._by_role[Role.PHONE] if cells[each.index]]
        landlines = [cells[e.index] for e in filled if e.line is None or e.line < PhoneLine.MOBILE]
        others = [
            cells[e.index] for e in filled if e.line is not None and e.line >= PhoneLine.MOBILE
        ]
        faxes = [cells[index] for index in self._faxes if cells[index]]
        return {
            **dict(zip(_LANDLINE_TAGS, landlines, strict=False)),
            **dict(zip(_MOBILE_TAGS, others, strict=False)),
            **dict(zip(("fax",), faxes, strict=False)),
        }

    def _position(self, line: int, cells: list[str]) -> Point | tuple[None, None]:
        written = [next(iter(self.values(role, cells)), "") for role in (Role.LAT, Role.LON)]
        if not any(written):
            return None, None
        lat, lon = (each.replace(",", ".").replace("\u2212", "-").rstrip("° ") for each in written)
        if _DEGREES.fullmatch(lat) and _DEGREES.fullmatch(lon) and on_earth(float(lat), float(lon)):
            return float(lat), float(lon)
        lat, lon = (one_line(each, 40) for each in written)
        raise BadInput(message("lists.bad_position", name=self._file, line=line, lat=lat, lon=lon))


def _own_tags(columns: Sequence[Column]) -> dict[str, int]:
    """A column whose heading is missing or taken is told apart by its position."""
    tags: dict[str, int] = {}
    for column in columns:
        tag = _OWN_TAG + column.heading
        if tag in tags or not column.heading:
            tag = _OWN_TAG + f"{column.heading} ({column.index + 1})".strip()
        tags[tag] = column.index
    return tags

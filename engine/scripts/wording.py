"""A brief's values in words, for the screen and for the phone."""

import re
from dataclasses import dataclass
from typing import Any

from muster.engine.briefs.values import typed
from muster.engine.errands.lines import fill
from muster.engine.model.brief import Brief, Item
from muster.engine.model.errand import Errand, Kind, Option
from muster.engine.model.shown import plain as plain
from muster.engine.model.shown import shown as shown
from muster.locales import LANGUAGES, Language, Message, Text, Translator
from muster.locales.messages import Value

_QUOTATION_MARKS = re.compile("[\"“”„‟«»‹›＂〝〞〟″ʺ˝❝❞`\\\\]+|'{2,}")
_NUMBER = r"\d+ ?[a-z]?(?: ?[-/] ?\d+ ?[a-z]?)?"
_HOUSE_FIRST = re.compile(rf"(?i)^{_NUMBER} (?=\w)")
_HOUSE_LAST = re.compile(rf"(?i)(?<=[^\W\d]|\.) ?(?:nr\.? ?)?{_NUMBER}\b(?!\. ?[^\W\d]).*")
_DWELLING = re.compile(
    r"(?i)(flat|apartment|apt|unit|suite|floor|wohnung|whg|c/o)\b|\d{1,3}\w?$"
    r"|\d+(\.|st|nd|rd|th) ?(og|stock|etage|floor)\b"
)
_POSTCODE = re.compile(r"\b(\d{4,5}|[A-Z]{1,2}\d\w? ?\d[A-Z]{2})\b")


def in_both(line: Text, errand: Errand, brief: Brief) -> Message:
    """One of the errand's lines for a reader of either language."""
    return plain(Text(*(Voice(errand, brief, each, aloud=False).line(line) for each in LANGUAGES)))


def quotable(text: str) -> str:
    """Somebody's text without anything that could close the quotation that it stands in."""
    return _QUOTATION_MARKS.sub("'", " ".join(text.split()))


def street_of(address: str) -> str:
    """An address without its house number, floor or addressee."""
    parts = [part.strip() for part in re.split(r",|(?<=\w) (?=\d{5} \w)", address) if part.strip()]
    parts = [part for part in parts if not _DWELLING.match(part)] or parts
    if len(parts) == 2 and re.match(r"\d{5} ", parts[0]) and re.search(r"\D \d{1,3}\w?$", parts[1]):
        parts.reverse()
    street = next((part for part in parts if re.search(r"\d", part)), None)
    if street is None or (street is not parts[0] and _POSTCODE.search(street)):
        return ", ".join(parts)
    towns = [part for part in parts[parts.index(street) + 1 :] if _POSTCODE.search(part)]
    town = towns[:1] or [part for part in parts[-1:] if not re.search(r"\d", part)]
    first = _HOUSE_FIRST.sub("", street)
    return ", ".join([first if first != street else _HOUSE_LAST.sub("", street), *town])


@dataclass(frozen=True, slots=True)
class Voice:
    """Fills lines with a brief's values, in one language."""

    errand: Errand
    brief: Brief
    language: Language
    aloud: bool = True

    @property
    def translate(self) -> Translator:
        # English in Germany would otherwise write money the German way.
        return Translator(self.language, "US" if self.brief.place.country == "US" else None)

    def __call__(self, key: str, /, **values: Value) -> str:
        return self.translate(key, **values)

    def line(self, text: Text, **values: str) -> str:
        return fill(
            self.translate(text), lambda name, style: values.get(name) or self.words(name, style)
        )

    def words(self, name: str, style: str | None = None) -> str:
        """A field, a granted concession or the person's contact. Empty if the brief has none."""
        brief = self.brief
        if name in ("name", "callback"):
            return getattr(brief, name) or ""
        if value := next((grant.value for grant in brief.concessions if grant.id == name), None):
            kind = self.errand.concession(name).kind
            return self.figure(kind, typed(kind, value))
        detail = brief.details.get(name)
        if detail is None:
            return ""
        if not isinstance(detail, str):
            return self.translate.value([self.item(each) for each in detail], self._series)
        if style == "street":
            return street_of(detail)
        field = self.errand.field(name)
        if style:
            moment = typed(field.kind, detail)
            kind, part = (Kind.TIME, moment.time()) if style == "time" else (None, moment.date())
            return self.figure(kind, part)
        return self.figure(field.kind, typed(field.kind, detail), field.options)

    def figure(self, kind: Kind | None, value: Any, options: tuple[Option, ...] = ()) -> str:
        if kind is Kind.NUMBER:
            return str(value)
        return self.translate.value(shown(kind, value, self.brief.currency, options))

    def item(self, item: Item, name: str | None = None) -> str:
        wanted = f"{name or item.name} ({item.request})" if item.request else name or item.name
        if self.aloud:
            return self("script.say.item", quantity=item.quantity, name=wanted)
        return f"{item.quantity} × {wanted}"

    @property
    def _series(self) -> str | None:
        return None if self.aloud else "commas"

"""A brief's values in words, for the screen and for the phone."""

import re
from dataclasses import dataclass
from typing import Any

from muster.engine.briefs import Brief, Item, typed
from muster.engine.errands import Errand, Kind, Option, fill, plain, shown
from muster.engine.scripts.street import street_of
from muster.locales import LANGUAGES, Language, Message, Text, Translator
from muster.locales.messages import Value

_QUOTATION_MARKS = re.compile("[\"“”„‟«»‹›＂〝〞〟″ʺ˝❝❞`\\\\]+|'{2,}")
_SECOND_ARTICLE = re.compile(r"\bthe (?=(?:an?|the|some) )", re.IGNORECASE)
"""A line's own article gives way to one that the person typed."""


def in_both(line: Text, errand: Errand, brief: Brief) -> Message:
    """One of the errand's lines for a reader of either language."""
    return plain(Text(*(Voice(errand, brief, each, aloud=False).line(line) for each in LANGUAGES)))


def quoted(text: str) -> str:
    """The only way in which somebody's text enters the instructions: it cannot close the quote."""
    return '"' + _QUOTATION_MARKS.sub("'", " ".join(text.split())) + '"'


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
        return _SECOND_ARTICLE.sub("", self.translate(key, **values))

    def line(self, text: Text, **values: str) -> str:
        filled = fill(
            self.translate(text), lambda name, style: values.get(name) or self.words(name, style)
        )
        return _SECOND_ARTICLE.sub("", filled)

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
            return self._street(detail)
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

    def _street(self, address: str) -> str:
        """In doubt only the town is told: the rest of an address may hold a name."""
        found = self.brief.told_street(address) or street_of(address) or self.brief.place.town
        return found or self("script.say.nearby")

    @property
    def _series(self) -> str | None:
        return None if self.aloud else "commas"

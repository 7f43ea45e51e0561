"""Rendering messages and values for one reader.

The first part of a key names its catalogue: `hours.open_until` is in `de/hours.po` and
`en/hours.po`. A placeholder is `{name}` or `{name:style}`, and a value called `count` picks the
plural form. Where the terminal's wording names a variable or a flag, `KEY.page` words it for pages.
"""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from muster.locales.messages import Message, Text, Value, encode

Language = Literal["de", "en"]
LANGUAGES: tuple[Language, ...] = ("de", "en")
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


@cache
def catalogue(language: Language, name: str) -> dict[str, tuple[str, ...]]:
    """Each key's singular and plural form. Read on first use, to keep start-up short."""
    from babel.messages.pofile import read_po

    with (Path(__file__).parent / language / f"{name}.po").open("rb") as file:
        entries = read_po(file, locale=language, abort_invalid=True)
    return {_forms(entry.id)[0]: _forms(entry.string) for entry in entries if entry.id}


@cache
def _plural_index(language: Language) -> Callable[[int], int]:
    """From a count to the position of its form in a catalogue."""
    from gettext import c2py

    from babel.messages.plurals import get_plural

    return c2py(get_plural(language).plural_expr)


def _forms(text: Any) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def system_language(environ: Mapping[str, str] = os.environ) -> Language:
    """The language of the terminal: German where the environment asks for it, else English."""
    names = ("MUSTER_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    chosen = next((environ[name] for name in names if environ.get(name)), "en")
    return "de" if chosen.lower().startswith("de") else "en"


@dataclass(frozen=True, slots=True)
class Translator:
    """Call it with a key and values, a `Message` or a `Text`. The result is always plain text."""

    language: Language
    territory: str | None = None
    on_page: bool = False

    def __call__(self, what: str | Message | Text, /, **values: Value) -> str:
        if isinstance(what, str):
            return self._look_up(what, {name: encode(value) for name, value in values.items()})
        if isinstance(what, Message):
            return self._look_up(what.key, what.values)
        wording = what.de if self.language == "de" else what.en
        if not values:
            return wording
        return self._fill(wording, {name: encode(value) for name, value in values.items()})

    def value(self, value: Value, style: str | None = None) -> str:
        """One value by itself, as a placeholder with this style would show it."""
        return self._show(encode(value), style)

    def _look_up(self, key: str, values: Mapping[str, Any]) -> str:
        entries = catalogue(self.language, key.partition(".")[0])
        forms = (self.on_page and entries.get(f"{key}.page")) or entries[key]
        if len(forms) == 1:
            return self._fill(forms[0], values)
        return self._fill(forms[_plural_index(self.language)(values["count"])], values)

    def _fill(self, wording: str, values: Mapping[str, Any]) -> str:
        # One pass, so that braces inside a value are never read as placeholders.
        return PLACEHOLDER.sub(lambda match: self._show(values[match[1]], match[2]), wording)

    def _show(self, value: Any, style: str | None) -> str:
        if isinstance(value, str) and style != "country":
            return value
        from muster.locales import formats

        locale = formats.locale_for(self.language, self.territory)
        match value:
            case {"key": key, "values": values}:
                return self._look_up(key, values)
            case {"text": texts}:
                return str(texts[self.language])
            case list():
                return formats.series([self._show(each, None) for each in value], style, locale)
            case _:
                return formats.scalar(value, style, locale)

"""Reading a table key by key, and collecting every fault instead of stopping at the first."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from muster.discovery import one_line, words
from muster.engine.briefs.keys import KEYS
from muster.engine.briefs.values import Faults, blank
from muster.locales import BadInput, Message, Text, message

T = TypeVar("T")
_MAX_KEYS = 100


class Table:
    """One table of a document. `known` has each key's label, which is accepted in its place."""

    def __init__(
        self, raw: object, known: Mapping[str, Text | Message], path: str, faults: "Faults"
    ) -> None:
        self.path, self.faults, self.known = path, faults, known
        self.values: dict[str, Any] = {}
        if isinstance(raw, Mapping) and len(raw) <= _MAX_KEYS:
            for key, value in raw.items():
                self._take(str(key), value)
        elif not blank(raw):
            faults.add(path.rstrip("."), message("briefs.table"))

    def _take(self, key: str, value: object) -> None:
        name = key if key in self.known else known_key(key, self.known)
        if name is None:
            shown = one_line(key, 60)
            problem = message("briefs.unknown_key", known=list(self.known))
            self.faults.add(self.path + shown, problem if self.known else message("briefs.no_keys"))
        elif name in self.values:
            self.fault(name, message("briefs.twice"))
        elif not blank(value):
            self.values[name] = value

    def read(self, name: str, reader: Callable[[Any], T], *, required: bool = False) -> T | None:
        if name not in self.values:
            if required:
                self.fault(name, message("briefs.required"))
            return None
        try:
            return reader(self.values[name])
        except BadInput as problem:
            self.fault(name, problem.reason)
            return None

    def fault(self, name: str, problem: Message) -> None:
        self.faults.add(self.path + name, problem, self.known[name])


_GERMAN = {
    "auftrag": "errand", "angaben": "details", "zugestaendnisse": "concessions",
    "adresse": "address", "artikel": "items", "menge": "quantity", "anzahl": "quantity",
    "ersatz": "replacements", "fragen": "questions", "medikamente": "medications",
    "teile": "parts", "hoechstpreis": "max_price", "wunsch": "request",
    **{word: key.name for key in KEYS for word in key.german},
}  # fmt: skip


def known_key(key: str, known: Collection[str]) -> str | None:
    """The known key that this one means, whatever its case, spacing or language."""
    typed = words(key)
    for name in known:
        label = known[name] if isinstance(known, Mapping) else None
        spellings = (name, label.de, label.en) if isinstance(label, Text) else (name,)
        if typed in map(words, spellings):
            return name
    german = _GERMAN.get(" ".join(typed))
    return german if german in known else None

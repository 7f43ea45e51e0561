"""A brief as a form holds it: text by the name of its control, such as `details.items.0.name`.

Those names are the paths by which the engine reports faults.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from muster.engine.model.brief import MAX_ITEMS, Brief, Item
from muster.engine.model.errand import Concession, Errand, Field, Kind
from muster.engine.model.places import Place, format_phone
from muster.locales import Language, Message

ITEM_EXTRAS = ("replacements", "max_price", "request", "if_missing")
_CONTACT = ("name", "callback")
_OPTIONS = ("radius_km", "language", "stop_after", "currency")


def position(place: Place) -> str:
    """How a form remembers which of several places of one name was meant."""
    return f"{place.lat:.5f},{place.lon:.5f}"


@dataclass
class BriefForm:
    errand: Errand
    values: dict[str, str]
    """Concessions stand in the order in which they are to be played."""
    errors: dict[str, Message] = field(default_factory=dict)
    other_errors: list[Message] = field(default_factory=list)
    """Those that concern no control."""

    @classmethod
    def blank(cls, errand: Errand, remembered: Mapping[str, str], language: Language) -> Self:
        defaults = {f"details.{each.name}": each.default for each in errand.fields if each.default}
        radius = {"radius_km": _decimal(f"{errand.radius_km:g}", language)}
        form = cls(errand, defaults | radius | dict(remembered))
        if form.address:
            form.values.pop("near", None)
        return form

    @classmethod
    def of(cls, errand: Errand, brief: Brief, language: Language) -> Self:
        document = brief.document()
        values = {name: each for name, each in document.items() if isinstance(each, str)}
        values["place"] = position(brief.place)
        values["radius_km"] = _decimal(values["radius_km"], language)
        values["callback"] = format_phone(brief.callback) if brief.callback else ""
        # The errand's file may have changed since the brief was made.
        kinds = {each.name: each.kind for each in errand.fields}
        for name, detail in brief.details.items():
            if isinstance(detail, str):
                values[f"details.{name}"] = _typed(kinds.get(name), detail, language)
            else:
                values |= _item_values(f"details.{name}", detail, language)
        steps = {each.id: each.kind for each in errand.concessions}
        for name, value in document.get("concessions", {}).items():
            values[f"concessions.{name}"] = _typed(steps.get(name), value, language)
        form = cls(errand, values)
        if form.address and form[form.address] == brief.near:
            del values["near"]
        return form

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    @property
    def address(self) -> str | None:
        """The control that also says where to search, so that nobody types an address twice."""
        asked = (each for each in self.fields(folded=False) if each.required)
        return next((f"details.{each.name}" for each in asked if each.kind is Kind.ADDRESS), None)

    @property
    def located_by(self) -> str:
        return self.address if self.address and not self["near"].strip() else "near"

    def fields(self, *, folded: bool) -> list[Field]:
        return [each for each in self.errand.fields if each.folded == folded]

    def rows(self, order: Field) -> list[str]:
        """The paths of an order's items. There is always one to fill in."""
        paths = (f"details.{order.name}.{row}" for row in range(MAX_ITEMS))
        return [path for row, path in enumerate(paths) if not row or f"{path}.name" in self.values]

    def add_row(self, name: str) -> str | None:
        """Returns the control to type into."""
        for order in self.errand.fields:
            if order.name == name and (count := len(self.rows(order))) < MAX_ITEMS:
                control = f"details.{name}.{count}.name"
                self.values.setdefault(control, "")
                return control
        return None

    @property
    def concessions(self) -> list[Concession]:
        places = {name: place for place, name in enumerate(self.values)}
        return sorted(
            self.errand.concessions,
            key=lambda each: places.get(f"concessions.{each.id}", len(places)),
        )

    def play_earlier(self, name: str) -> None:
        order = [each.id for each in self.concessions]
        if name in order[1:]:
            order.insert(order.index(name) - 1, order.pop(order.index(name)))
        for each in order:
            self.values[f"concessions.{each}"] = self.values.pop(f"concessions.{each}", "")

    def document(self) -> dict[str, Any]:
        plain = (*_CONTACT, *_OPTIONS, "source")
        return {
            "errand": self.errand.id,
            "near": self[self.located_by],
            **{name: self[name] for name in plain},
            "details": {each.name: self._detail(each) for each in self.errand.fields},
            "concessions": {each.id: self[f"concessions.{each.id}"] for each in self.concessions},
        }

    def worth_remembering(self, brief: Brief) -> dict[str, str]:
        checked = BriefForm.of(self.errand, brief, brief.language)
        details = (f"details.{each.name}" for each in self.errand.fields if each.remember)
        kept = {name: checked[name] for name in (*_CONTACT, "place", *details) if checked[name]}
        return kept | {"near": brief.near}

    def show(self, faults: Mapping[str, Message]) -> None:
        """Put each fault beside its control, in the order of the form."""
        placed: dict[str, Message] = {}
        for path, reason in faults.items():
            if path == "near" and self.located_by != "near" and self.address in faults:
                continue
            if control := self.control_for(path):
                placed.setdefault(control, reason)
            else:
                self.other_errors.append(reason)
        self.errors = {each: placed[each] for each in self._controls() if each in placed}

    def control_for(self, path: str) -> str | None:
        if other := {"near": self.located_by, "source": "list"}.get(path):
            return other
        # An item's quantity is typed with its name, and an order begins with its first item.
        nearest = (path, f"{path.removesuffix('.quantity')}.name", f"{path}.0.name")
        return next((each for each in nearest if each in self._controls()), None)

    def paths(self, table: str, entries: Iterable[Field | Concession]) -> list[str]:
        return [f"{table}.{each.name}" for each in entries]

    def filled(self, names: Iterable[str]) -> bool:
        return any(self[name] for name in names)

    def faulty(self, names: Iterable[str]) -> bool:
        """Whether there is an error at or below one of these paths."""
        prefixes = tuple(f"{name}." for name in names)
        return any(f"{control}.".startswith(prefixes) for control in self.errors)

    def _detail(self, detail: Field) -> object:
        if detail.kind is not Kind.ITEMS:
            return self[f"details.{detail.name}"]
        keys = ("name", *ITEM_EXTRAS)
        return [{key: self[f"{row}.{key}"] for key in keys} for row in self.rows(detail)]

    def _controls(self) -> list[str]:
        def details(*, folded: bool) -> Iterable[str]:
            for each in self.fields(folded=folded):
                if each.kind is Kind.ITEMS:
                    keys = ("name", *ITEM_EXTRAS)
                    yield from (f"{row}.{key}" for row in self.rows(each) for key in keys)
                else:
                    yield f"details.{each.name}"

        steps = (f"concessions.{each.id}" for each in self.concessions)
        before = [*details(folded=False), "near", *_CONTACT]
        return [*before, *steps, *details(folded=True), *_OPTIONS, "list"]


def _item_values(path: str, items: Iterable[Item], language: Language) -> dict[str, str]:
    values: dict[str, str] = {}
    for row, item in enumerate(items):
        values |= {
            f"{path}.{row}.name": str(item),
            f"{path}.{row}.replacements": "; ".join(item.replacements),
            f"{path}.{row}.max_price": _decimal(str(item.max_price or ""), language),
            f"{path}.{row}.request": item.request or "",
            f"{path}.{row}.if_missing": item.if_missing,
        }
    return values


def _typed(kind: Kind | None, canonical: str, language: Language) -> str:
    return _decimal(canonical, language) if kind is Kind.MONEY else canonical


def _decimal(number: str, language: Language) -> str:
    return number.replace(".", ",") if language == "de" else number

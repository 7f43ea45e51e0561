"""A brief as a form holds it: text by the name of its control, such as `details.items.0.name`.

Those names are the paths by which the engine reports faults.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Self

from muster.discovery import Place, format_phone, language_of
from muster.engine.briefs import KEYS, MAX_ITEMS, Brief, FormSection, Item, Key
from muster.engine.errands import Concession, Errand, Field, Kind, RowList
from muster.locales import Language, Message, Translator, parse_distance, uses_miles

ITEM_EXTRAS = ("replacements", "max_price", "request", "if_missing")
_USUAL_DAYS = (1, 3, 7, 14, 30)
_KM_A_MILE = 1.609344
_COORDINATES = re.compile(r"\s*-?\d+[.,]\d+\s*[,; ]\s*-?\d+[.,]\d+\s*")


def key_names(*sections: FormSection) -> list[str]:
    return [key.name for section in sections for key in KEYS if key.section == section]


def as_lines(facts: Mapping[str, str]) -> str:
    return "\n".join(f"{label}: {value}" for label, value in facts.items())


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
    def blank(cls, errand: Errand, country: str | None, t: Translator) -> Self:
        defaults = {f"details.{each.name}": each.default for each in errand.fields if each.default}
        radius = errand.radius_km
        miles = uses_miles(country or t.territory)
        if miles:
            radius = max(round(radius / _KM_A_MILE), 1) * _KM_A_MILE
        return cls(errand, defaults | _radius(radius, miles, t.language))

    @classmethod
    def of(cls, errand: Errand, brief: Brief, t: Translator) -> Self:
        document = brief.document()
        values = {name: each for name, each in document.items() if isinstance(each, str)}
        values |= _radius(brief.radius_km, uses_miles(brief.place.country), t.language)
        values |= {
            "place": position(brief.place),
            "country": brief.place.country or "",
            "located": brief.near,
            "facts": as_lines(brief.facts),
        }
        for key in (key for key in KEYS if key.type.name == "phone" and key.name in values):
            values[key.name] = format_phone(values[key.name])
        # The errand's file may have changed since the brief was made.
        known = {each.name: each for each in errand.fields}
        for rows in errand.lists:
            every = (errand.row_fields(rows, row) for row in range(2, rows.most + 1))
            known |= {each.name: each for row in every for each in row}
        for name, detail in brief.details.items():
            if isinstance(detail, str):
                values[f"details.{name}"] = _as_typed(known.get(name), detail, t)
            else:
                values |= _item_values(f"details.{name}", detail, t.language)
        steps = {each.id: each for each in errand.concessions}
        for name, value in document.get("concessions", {}).items():
            values[f"concessions.{name}"] = _as_typed(steps.get(name), value, t)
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

    def move_coordinates(self) -> None:
        """Coordinates typed as the address say where to search. A driver still needs an address."""
        if self.address and _COORDINATES.fullmatch(self[self.address]):
            self.values["near"] = self.values.pop(self.address).strip()

    @property
    def country(self) -> str | None:
        """That of the place, for as long as the form names the place that was looked up."""
        return self["country"] or None if self["located"] == self[self.located_by] else None

    @property
    def local_language(self) -> Language | None:
        """That of the calls unless another is chosen. None while the place is unknown."""
        by_place = language_of(self.country) if self.country and not self["phone"] else None
        return self.errand.language or by_place

    def locate_at(self, place: Place) -> None:
        self.values |= {"country": place.country or "", "located": self[self.located_by]}

    @property
    def days_to_choose(self) -> list[int]:
        typed = self["keep_trying_days"][:2]
        return sorted({*_USUAL_DAYS, *([int(typed)] if typed.isdecimal() else [])} - {0})

    def section(self, section: FormSection) -> dict[str, Key]:
        """Those of every brief that this errand's form asks for there."""
        return {
            key.name: key for key in KEYS if key.section == section and key.offered(self.errand)
        }

    def fields(self, *, folded: bool) -> list[Field]:
        """A list stands where its first field does, and folds its own fields."""
        firsts = {self.errand.row_fields(rows, 1)[0].name for rows in self.errand.lists}
        return [
            each
            for each in self.errand.fields
            if (each.name in firsts and not folded if each.each else each.folded == folded)
        ]

    def list_of(self, member: Field) -> RowList:
        return next(each for each in self.errand.lists if each.name == member.each)

    def list_rows(self, rows: RowList) -> list[list[Field]]:
        """The fields of each row that is on the form. There is always one to fill in."""
        every = [self.errand.row_fields(rows, row) for row in range(1, rows.most + 1)]
        shown = (
            number
            for number, row in enumerate(every, 1)
            if any(f"details.{each.name}" in self.values for each in row)
        )
        return every[: max(shown, default=1)]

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
        for rows in self.errand.lists:
            if rows.name == name and (count := len(self.list_rows(rows))) < rows.most:
                added = self.errand.row_fields(rows, count + 1)
                self.values |= {f"details.{each.name}": each.default or "" for each in added}
                return f"details.{added[0].name}"
        return None

    def close_gaps(self) -> None:
        """Move rows up over empty ones, as a brief numbers them, so that a fault finds its row."""
        for rows in self.errand.lists:
            shown = self.list_rows(rows)
            typed = [[self.values.pop(f"details.{each.name}", "") for each in row] for row in shown]
            filled = [
                texts
                for texts in typed
                if any(
                    text.strip() and text != each.default
                    for each, text in zip(shown[0], texts, strict=True)
                )
            ]
            for row, texts in zip(shown, filled or typed[:1], strict=False):
                self.values |= dict(zip(self.paths("details", row), texts, strict=True))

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
        radius = self["radius_km"].strip()
        in_miles = self["radius_unit"] == "mi" and radius[-1:].isdecimal()
        return {
            "errand": self.errand.id,
            **{key.name: self[key.name] for key in KEYS},
            "near": self[self.located_by],
            "radius_km": f"{radius} mi" if in_miles else radius,
            "phone_is_business": self["phone_is_business"] or "no",
            "details": {each.name: self._detail(each) for each in self._every_field()},
            "concessions": {each.id: self[f"concessions.{each.id}"] for each in self.concessions},
        }

    def show(self, faults: Mapping[str, Message], *, choosing: bool = False) -> None:
        """Put each fault beside its control, in the order of the form."""
        placed: dict[str, Message] = {}
        for path, reason in faults.items():
            if path == "near" and self.located_by != "near" and self.address in faults:
                continue
            # The address is not at fault if the map lacks it, and `near` takes coordinates.
            if control := "near" if path == "near" and not choosing else self.control_for(path):
                placed.setdefault(control, reason)
            else:
                self.other_errors.append(reason)
        self.errors = {each: placed[each] for each in self._controls() if each in placed}

    def control_for(self, path: str) -> str | None:
        if other := {"near": self.located_by, "source": "list"}.get(path):
            return other
        if path.startswith("facts."):
            return "facts"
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

    def _every_field(self, *, folded: bool | None = None) -> Iterator[Field]:
        for fold in (False, True) if folded is None else (folded,):
            for each in self.fields(folded=fold):
                yield from chain(*self.list_rows(self.list_of(each))) if each.each else [each]

    def _detail(self, detail: Field) -> object:
        if detail.kind is not Kind.ITEMS:
            return self[f"details.{detail.name}"]
        keys = ("name", *ITEM_EXTRAS)
        return [{key: self[f"{row}.{key}"] for key in keys} for row in self.rows(detail)]

    def _controls(self) -> list[str]:
        def details(*, folded: bool) -> Iterable[str]:
            for each in self._every_field(folded=folded):
                if each.kind is Kind.ITEMS:
                    keys = ("name", *ITEM_EXTRAS)
                    yield from (f"{row}.{key}" for row in self.rows(each) for key in keys)
                else:
                    yield f"details.{each.name}"

        steps = (f"concessions.{each.id}" for each in self.concessions)
        before = ["saved_name", "person", *details(folded=False), "favourite", *key_names("whom")]
        return [
            *before,
            "near",
            *key_names("contact", "caller"),
            *steps,
            *details(folded=True),
            *key_names("options"),
            "list",
        ]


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


def _as_typed(entry: Field | Concession | None, canonical: str, t: Translator) -> str:
    if isinstance(entry, Field) and entry.is_typed and (option := entry.option(canonical)):
        return t(option.label)
    is_amount = entry is not None and entry.kind is Kind.MONEY
    return _decimal(canonical, t.language) if is_amount else canonical


def _radius(km: float, miles: bool, language: Language) -> dict[str, str]:
    """In miles only where that loses nothing."""
    in_miles = f"{round(km / _KM_A_MILE, 1):g}"
    exact = miles and parse_distance(f"{in_miles} mi") == round(km, 2)
    number = _decimal(in_miles if exact else f"{km:g}", language)
    return {"radius_km": number, "radius_unit": "mi" if exact else "km"}


def _decimal(number: str, language: Language) -> str:
    return number.replace(".", ",") if language == "de" else number

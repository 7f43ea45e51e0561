"""A person as the form on which they are changed holds them."""

from collections.abc import Mapping
from dataclasses import dataclass

from muster.discovery import format_phone
from muster.engine.briefs import checked_facts, checked_text
from muster.engine.errands import Errand, Field
from muster.engine.ledger import checked_phone
from muster.engine.planning import EVERY_ERRAND, KnownPerson
from muster.locales import BadInput, Message, message
from muster.web.brief_form import as_lines

_ADDRESS = "details.address"
_TEXTS = ("name", "callback", "say_unasked", "on_behalf_of")


@dataclass(frozen=True)
class PersonForm:
    person: KnownPerson
    errands: Mapping[str, Errand]
    country: str | None
    """In which a number without a country code is read."""

    @property
    def details(self) -> dict[str, Field]:
        """What errands' own fields have had remembered, such as who pays, by control."""
        fields = (each for errand in self.errands.values() for each in errand.fields)
        remembered = {f"details.{each.name}": each for each in fields if each.remember}
        return {
            name: each
            for name, each in remembered.items()
            if name in self.person.values and name != _ADDRESS
        }

    @property
    def fact_controls(self) -> dict[str, str]:
        """With the errand whose facts each holds."""
        return {f"facts-{id}" if id else "facts": id for id in (EVERY_ERRAND, *self.person.facts)}

    def shown(self) -> dict[str, str]:
        values, facts = self.person.values, self.person.facts
        return {
            **{name: values.get(name, "") for name in (*_TEXTS, *self.details)},
            "address": self.person.address,
            **{name: as_lines(facts.get(id, {})) for name, id in self.fact_controls.items()},
        }

    def read(self, typed: Mapping[str, str]) -> KnownPerson:
        """Raises one `BadInput` with every faulty control."""
        values, facts = dict(self.person.values), {}
        faults: dict[str, Message] = {} if typed["name"] else {"name": message("people.no_name")}
        for name, text in typed.items():
            try:
                if name in self.fact_controls:
                    facts[self.fact_controls[name]] = checked_facts(text)
                else:
                    values |= self._values_from(name, text)
            except BadInput as refused:
                faults[name] = refused.reason
        if faults:
            raise BadInput.in_fields(faults)
        return KnownPerson(values, facts)

    def _values_from(self, name: str, text: str) -> dict[str, str]:
        if name == "callback":
            return {name: text and format_phone(checked_phone(text, self.country))}
        text = text and checked_text(name, text)
        if name != "address":
            return {name: text}
        # Somebody who has moved also searches from the new address.
        moved = {_ADDRESS: text, "near": text, "place": "", "country": ""}
        return moved if text != self.person.address else {}

"""Whom a brief's form is for, and making it somebody else's without mixing the two up.

Three kinds of hidden value travel with the form. `person` is the key of the one whom it is for.
`filled.CONTROL` is what Muster put into a control, which tells that from what was typed.
`aside.KEY.…` is all that stood there for somebody else, until they are chosen again.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from muster.engine.briefs import Brief
from muster.engine.errands import Kind
from muster.engine.planning import KnownPerson, People, same_name
from muster.locales import Translator
from muster.web.brief_form import BriefForm, as_lines

_LOCATION = ("near", "place", "country")


@dataclass
class ForWhom:
    form: BriefForm
    people: People

    @property
    def hidden(self) -> list[str]:
        carried = (name for name in self.form.values if name.startswith(("filled.", "aside.")))
        return ["person", *carried]

    def fill_in(self, key: str) -> None:
        """A blank form, for this person."""
        self._take(key, self._known(key))

    def adopt(self, brief: Brief) -> None:
        """A form that shows this brief, in which nothing has been typed."""
        shown = {name: self.form[name] for name in self._controls}
        self._take(self.people.key_of(brief.name) or "", shown)

    @property
    def is_in_doubt(self) -> bool:
        """Whether the name that was typed may belong to somebody else than the other details."""
        form, whose = self.form, self.people.key_of(self.form["name"])
        if not (form["name"].strip() and self._changed("name") and self._was_somebodys):
            return False
        if whose:
            return whose != form["person"]
        left = any(self._typed(name) != _lines(form[name]) for name in self._facts)
        return left and bool(form["filled.name"])

    def choose(self, key: str) -> None:
        """Make it this person's form. Any other key stands for somebody new."""
        form, key = self.form, key if key in self.people.all() else ""
        known = self._known(key)
        typed = {name: "\n".join(self._typed(name)) for name in self._controls}
        if self._changed("name") and (self.people.key_of(form["name"]) or "") == key:
            # Their name has been typed already, so all else that was typed is theirs too.
            facts = "\n".join(dict.fromkeys(_lines(known.get("facts", "") + "\n" + typed["facts"])))
            self._take(key, known, typed | {"facts": facts})
        elif key != form["person"]:
            self._set_aside()
            free = (name for name in typed if name not in (*self._facts, "name", *known))
            self._take(key, known, {name: typed[name] for name in free})
            self._bring_back()

    def accept_name(self) -> None:
        """The person has said that it is the same one under another name."""
        if not self.people.key_of(self.form["name"]):
            self.form.values["filled.name"] = self.form["name"]

    def remember(self, brief: Brief) -> None:
        """Only what was typed: an errand that is repeated may have an address of long ago."""
        form, key = self.form, self.form["person"]
        checked = BriefForm.of(form.errand, brief, Translator(brief.language))
        checked.values["near"] = brief.near
        details = (f"details.{each.name}" for each in form.errand.fields if each.remember)
        names = [name for name in ("callback", *details) if checked[name]]
        names += ["on_behalf_of", "say_unasked"]
        if form["filled.name"] and not same_name(form["filled.name"], brief.name):
            key = ""
        is_new = not (key or self.people.key_of(brief.name))
        if is_new and form["filled.name"] and not self._changed("name"):
            return  # Somebody who has been removed stays so.
        names = [name for name in names if is_new or self._changed(name)]
        moved = self._changed(form.located_by) or self._changed("place")
        if brief.near and (is_new or moved or not form["filled.country"]):
            names += _LOCATION
        self.people.remember({name: checked[name] for name in ("name", *names)}, key)
        self._revise_kept_facts(brief)

    def _revise_kept_facts(self, brief: Brief) -> None:
        """A kept answer that was changed or struck out here is so for next time too."""
        kept = (self.people.named(brief.name) or KnownPerson()).facts.get(brief.errand, {})
        shown = _lines(self.form["filled.facts"])
        if labels := [label for label in kept if as_lines({label: kept[label]}) in shown]:
            self.people.keep_facts(brief, labels)

    @property
    def _was_somebodys(self) -> bool:
        return bool(self.form["person"] or self.form["filled.name"])

    @property
    def _facts(self) -> list[str]:
        """The controls that say something about the person."""
        fields = self.form.errand.fields
        personal = (f"details.{each.name}" for each in fields if each.describes_person)
        return ["facts", "say_unasked", *personal]

    @property
    def _controls(self) -> list[str]:
        fields = self.form.errand.fields
        addresses = (f"details.{each.name}" for each in fields if each.kind is Kind.ADDRESS)
        contact = ("name", "callback", "on_behalf_of", "street")
        return [*contact, *self._facts, *addresses, *_LOCATION, "located"]

    def _known(self, key: str) -> dict[str, str]:
        form, person = self.form, self.people.all().get(key, KnownPerson())
        known = {**person.values, "facts": as_lines(person.facts_for(form.errand.id))}
        known["located"] = known.get("near", "")
        if form.address:
            known.pop("near", None)
        return {name: known[name] for name in self._controls if known.get(name)}

    def _take(
        self, key: str, filled: Mapping[str, str], typed: Mapping[str, str] | None = None
    ) -> None:
        defaults = {f"details.{each.name}": each.default for each in self.form.errand.fields}
        self.form.values["person"] = key
        for name in self._controls:
            value = filled.get(name) or defaults.get(name) or ""
            self.form.values |= {name: (typed or {}).get(name) or value, f"filled.{name}": value}

    def _set_aside(self) -> None:
        self.form.values |= {aside: self.form[name] for name, aside in self._asides().items()}

    def _bring_back(self) -> None:
        values = self.form.values
        for name, aside in self._asides().items():
            values[name] = values.pop(aside, values[name])

    def _asides(self) -> dict[str, str]:
        names = (each for name in self._controls for each in (name, f"filled.{name}"))
        return {name: f"aside.{self.form['person']}.{name}" for name in names}

    def _changed(self, name: str) -> bool:
        now, filled = self.form[name], self.form[f"filled.{name}"]
        return not same_name(now, filled) if name == "name" else _lines(now) != _lines(filled)

    def _typed(self, name: str) -> list[str]:
        """The lines of a control that Muster did not put there."""
        filled = _lines(self.form[f"filled.{name}"])
        return [line for line in _lines(self.form[name]) if line not in filled]


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]

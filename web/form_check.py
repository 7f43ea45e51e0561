"""Whether a filled-in form can go on to the picking page, and if not, what to show on it."""

import hashlib
from dataclasses import dataclass, field

from muster.discovery import Place
from muster.engine.briefs import Brief, EmergencyWarning, named_language
from muster.engine.ledger import checked_name
from muster.engine.search import DEMO, AmbiguousPlace
from muster.locales import BadInput, Failure, Message, Problem, message
from muster.web.brief_form import BriefForm, position
from muster.web.for_whom import ForWhom
from muster.web.page import Visit


@dataclass(frozen=True)
class Objection:
    """What stands above a form. Faults stand in the form's own `errors`."""

    status: int = 200
    emergency: EmergencyWarning | None = None
    cautions: list[Message] = field(default_factory=list)
    choices: list[Place] = field(default_factory=list)
    """The places that match, for the person to choose from."""
    asks_whose: bool = False
    """The name may be another person's than the other details."""


def check_form(page: Visit, form: BriefForm, place: Place | None = None) -> Brief | Objection:
    try:
        brief = _read(page, form, place)
    except Problem as problem:
        return _refuse(page, form, problem)
    if emergency := _emergency(page, form, [brief.place]):
        return Objection(400, emergency)
    if brief.source != DEMO and ForWhom(form, page.muster.people).is_in_doubt:
        return Objection(asks_whose=True)
    cautions = page.muster.briefs.cautions(brief)
    if cautions and form["cautioned"] != digest(cautions):
        form.locate_at(brief.place)
        return Objection(cautions=cautions)
    return brief


def digest(seen: list[str] | list[Message]) -> str:
    """Stands for what the person has seen and passed."""
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:16]


def matching_places(page: Visit, form: BriefForm) -> list[Place]:
    """The places that match what has been typed so far."""
    near, source = form[form.located_by], form["source"] or None
    language = named_language(form.errand, form["language"])
    try:
        return [page.muster.sources.locate(near, source, language)]
    except AmbiguousPlace as ambiguous:
        return ambiguous.choices
    except Problem:
        return []


def _read(page: Visit, form: BriefForm, place: Place | None) -> Brief:
    if form["saved"]:
        try:
            checked_name(form["saved_name"])
        except BadInput as refused:
            raise BadInput.in_fields({"saved_name": refused.reason}) from None
    try:
        return page.muster.briefs.read(form.document(), place, page.muster.clock())
    except AmbiguousPlace as ambiguous:
        for choice in ambiguous.choices:
            if position(choice) == form["place"]:
                return page.muster.briefs.read(form.document(), choice, page.muster.clock())
        raise


def _refuse(page: Visit, form: BriefForm, problem: Problem) -> Objection:
    choices = problem.choices if isinstance(problem, AmbiguousPlace) else []
    if isinstance(problem, BadInput):
        faults = problem.fields | ({"near": message("form.choose_place")} if choices else {})
        form.show(faults or {"": problem.reason}, choosing=bool(choices))
    else:
        form.show({"near": problem.reason})
    places = choices or ([] if form.faulty(["near"]) else matching_places(page, form))
    if len(places) == 1:
        form.locate_at(places[0])
    # An emergency is met with its number, whatever else there is to mend.
    emergency = _emergency(page, form, places)
    return Objection(503 if isinstance(problem, Failure) else 400, emergency, choices=choices)


def _emergency(page: Visit, form: BriefForm, places: list[Place]) -> EmergencyWarning | None:
    """The person's word that nobody is in danger holds only for what they had typed then."""
    alarming = page.muster.briefs.alarming(form.document())
    if not alarming or form["no_danger"] == digest(alarming):
        return None
    countries = {each.country for each in places} or {form.country}
    country = countries.pop() if len(countries) == 1 else None
    return page.muster.briefs.warning(form.document(), country)

"""The first step: saying what is needed, in a form that the errand's file describes."""

import hashlib
import secrets
from typing import Any
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Response
from starlette.datastructures import UploadFile

from muster.discovery import Place, format_phone
from muster.engine.briefs import MAX_ITEMS, Brief, EmergencyWarning, named_language
from muster.engine.errands import Errand
from muster.engine.runs import Mode
from muster.engine.search import DEMO, AmbiguousPlace
from muster.locales import BadInput, Failure, Message, Problem, message
from muster.web.brief_form import BriefForm, key_names, position
from muster.web.drafts import stored_draft
from muster.web.map import Map, draw_around
from muster.web.page import Page, Visit
from muster.web.security.forms import PageRefused

router = APIRouter()

_PLACING_RADIUS_M = 3000
_CARRIED = (
    *key_names("hidden"),
    "draft",
    "saved",
    "mode",
    "place",
    "country",
    "no_danger",
    "cautioned",
)
"""What the form keeps without showing it."""


@router.get("/errands/{errand_id}")
def show_form(
    page: Page,
    errand_id: str,
    demo: bool = False,
    repeat: str = "",
    saved: str = "",
    draft: str = "",
    favourite: str = "",
    focus: str = "",
    unfinished: bool = False,
) -> Response:
    """An `unfinished` form may never have become the draft that it names."""
    errand = _errand(page, errand_id)
    if draft and (page.muster.drafts.get(draft) or not unfinished):
        form = _accepted(page, errand, stored_draft(page, draft).brief)
        form.values["draft"] = draft
    elif repeat or saved:
        brief, mode, name = _earlier(page, repeat, saved)
        form = _accepted(page, errand, brief)
        form.values |= {"mode": mode, "saved": saved, "saved_name": name}
    elif demo:
        form = _example(page, errand)
    else:
        form = BriefForm.blank(errand, page.muster.profile.values(), page.t)
        _take_favourite(page, form, favourite)
    return _render(page, form, focus=form.control_for(focus))


@router.post("/errands/{errand_id}")
def submit_form(page: Page, errand_id: str) -> Response:
    typed = {name: value for name, value in page.form.multi_items() if isinstance(value, str)}
    form = BriefForm(_errand(page, errand_id), typed)
    form.move_coordinates()
    _take_favourite(page, form, form.values.pop("favourite", ""))
    try:
        _take_list(page, form)
    except BadInput as refused:
        form.show({"list": refused.reason})
        return _render(page, form, 400)
    match page.field("action").partition(":"):
        case ("add_item", _, name):
            return _render(page, form, focus=form.add_row(name))
        case ("earlier", _, name):
            form.play_earlier(name)
            return _render(page, form, focus=f"concessions.{name}")
        case ("map", _, _):
            return _render(page, form, focus="near", map=_placing_map(page, form))
        case ("drop_list", _, _):
            form.values["source"] = ""
            return _render(page, form, focus="list")
        case ("no_danger", _, _):
            form.values["no_danger"] = _digest(page.muster.briefs.alarming(form.document()))
    if page.field("lang"):
        choices = _choices(page, form) if form["choosing"] else []
        return _render(page, form, choices=choices)
    return _go_on(page, form)


@router.post("/demo")
def demo(page: Page) -> Response:
    """The first errand's example, straight to the map."""
    errands, _ = page.muster.errands.load()
    return _go_on(page, _example(page, next(iter(errands.values()))))


@router.post("/again")
def again(page: Page) -> Response:
    """A past or saved brief, straight to the map unless something in it no longer holds."""
    brief, mode, _ = _earlier(page, page.field("run"), page.field("saved"))
    form = _accepted(page, _errand(page, brief.errand), brief)
    form.values["mode"] = mode
    if radius := page.field("radius_km"):
        form.values |= {"radius_km": radius, "radius_unit": "km"}
    return _go_on(page, form, brief.place)


def _errand(page: Visit, errand_id: str) -> Errand:
    try:
        return page.muster.errands.get(errand_id)
    except BadInput as unknown:
        refused = PageRefused(404, unknown.reason)
        refused.fields = unknown.fields
        raise refused from None


def _earlier(page: Visit, run_id: str, saved_key: str) -> tuple[Brief, Mode, str]:
    """With the mode in which it ran, and the name under which it is saved."""
    if run_id:
        plan = page.muster.run(run_id).plan
        fictional = plan.brief.source == DEMO  # A trial there is live, and its errand is not.
        return plan.brief, Mode.REHEARSAL if fictional else plan.mode, ""
    if saved := page.muster.saved_briefs.get(saved_key):
        return saved.brief, Mode.REHEARSAL, saved.name
    raise PageRefused(404, message("form.not_saved"))


def _accepted(page: Visit, errand: Errand, brief: Brief) -> BriefForm:
    """A brief that came through once, so that the same is not pointed out again."""
    form = BriefForm.of(errand, brief, page.t)
    form.values["cautioned"] = _digest(page.muster.briefs.cautions(brief))
    return form


def _example(page: Visit, errand: Errand) -> BriefForm:
    if example := page.muster.errands.example(errand, page.t.language):
        return BriefForm.of(errand, page.muster.brief(example), page.t)
    home = page.muster.sources.named(DEMO).centre()
    form = BriefForm.blank(errand, {"source": DEMO, "country": "DE"}, page.t)
    form.values[form.located_by] = home.label if home else ""
    return form


def _take_favourite(page: Visit, form: BriefForm, business_id: str) -> None:
    favourite = page.muster.favourites.get(business_id) if business_id else None
    if favourite and favourite.phone:
        form.values |= {
            "business": favourite.name[:80],
            "phone": format_phone(favourite.phone),
            "phone_is_business": "yes",
            "source": DEMO if favourite.fictional else "",
        }


def _take_list(page: Visit, form: BriefForm) -> None:
    """Kept at once, because a browser empties a file control whenever the form comes back."""
    upload, keep = page.form.get("list"), page.muster.sources.upload
    if isinstance(upload, UploadFile) and upload.filename:
        form.values["source"] = keep(upload.filename, upload.file.read())
    elif form["pasted"].strip():
        form.values["source"] = keep(page.t("lists.pasted"), form["pasted"].encode())
        del form.values["pasted"]


def _go_on(page: Visit, form: BriefForm, place: Place | None = None) -> Response:
    try:
        brief = _checked(page, form, place)
    except Problem as problem:
        return _refuse(page, form, problem)
    if emergency := _emergency(page, form, brief.place):
        return _render(page, form, 400, emergency=emergency)
    cautions = page.muster.briefs.cautions(brief)
    if cautions and form["cautioned"] != _digest(cautions):
        form.values["cautioned"] = _digest(cautions)
        return _render(page, form, cautions=cautions)
    if form["saved"]:
        try:
            page.muster.saved_briefs.save(form["saved_name"], brief, form["saved"][:40])
        except BadInput as refused:
            return _refuse(page, form, BadInput.in_fields({"saved_name": refused.reason}))
        if page.field("action") == "save":
            return page.redirect("/history?done=saved")
    if brief.source != DEMO:
        page.muster.profile.remember(form.worth_remembering(brief))
    by_hand = form["mode"] == Mode.BY_HAND
    live = by_hand or form["mode"] == Mode.AGENT
    key = page.muster.picking.begin(brief, form["draft"], live=live, by_hand=by_hand)
    return page.redirect(f"/pick/{key}")


def _refuse(page: Visit, form: BriefForm, problem: Problem) -> Response:
    choices = problem.choices if isinstance(problem, AmbiguousPlace) else []
    if isinstance(problem, BadInput):
        faults = problem.fields | ({"near": message("form.choose_place")} if choices else {})
        form.show(faults or {"": problem.reason}, choosing=bool(choices))
    else:
        form.show({"near": problem.reason})
    # An emergency is met with its number, whatever else there is to mend.
    emergency = _emergency(page, form, next(iter(choices), None))
    status = 503 if isinstance(problem, Failure) else 400
    return _render(page, form, status, choices=choices, emergency=emergency)


def _emergency(page: Visit, form: BriefForm, place: Place | None) -> EmergencyWarning | None:
    """The person's word that nobody is in danger holds only for what they had typed then."""
    alarming = page.muster.briefs.alarming(form.document())
    if not alarming or form["no_danger"] == _digest(alarming):
        return None
    if place is None and not form.faulty(["near"]):
        place = next(iter(_choices(page, form)), None)
    country = place.country if place else form.country or page.t.territory
    return page.muster.briefs.warning(form.document(), country)


def _digest(seen: list[str] | list[Message]) -> str:
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:16]


def _checked(page: Visit, form: BriefForm, place: Place | None) -> Brief:
    try:
        return page.muster.brief(form.document(), place=place)
    except AmbiguousPlace as ambiguous:
        for choice in ambiguous.choices:
            if position(choice) == form["place"]:
                return page.muster.brief(form.document(), place=choice)
        raise


def _choices(page: Visit, form: BriefForm) -> list[Place]:
    """The places that match what has been typed so far."""
    try:
        near, source = form[form.located_by], form["source"] or None
        return [
            page.muster.sources.locate(near, source, named_language(form.errand, form["language"]))
        ]
    except AmbiguousPlace as ambiguous:
        return ambiguous.choices
    except Problem:
        return []


def _placing_map(page: Visit, form: BriefForm) -> Map:
    source = form["source"] or None
    centre = next(iter(_choices(page, form)), None) or page.muster.sources.named(source).centre()
    return draw_around(page.muster, centre, _PLACING_RADIUS_M, source)


def _reserve_draft(form: BriefForm) -> str:
    """The address at which Back will find this form, once it has been sent."""
    form.values["draft"] = form["draft"] or secrets.token_hex(8)
    query = {"draft": form["draft"], "unfinished": 1, "demo": int(form["source"] == DEMO)}
    return f"/errands/{quote(form.errand.id)}?{urlencode(query)}"


def _render(page: Visit, form: BriefForm, status: int = 200, **shown: Any) -> Response:
    muster, source = page.muster, form["source"]
    listed = muster.lists.get(source)
    if source != DEMO and not listed:
        form.values["source"] = ""  # The list has been deleted since.
    details = {each.name: form[f"details.{each.name}"] for each in form.errand.fields}
    country = form.country or page.t.territory
    if page.request.method == "POST":
        address = _reserve_draft(form)
        shown["language_url"] = lambda _: address
    nothing: dict[str, Any] = {
        "focus": None,
        "emergency": None,
        "cautions": [],
        "choices": [],
        "map": None,
    }
    return page.render(
        "brief.html",
        status,
        form=form,
        errand=form.errand,
        in_demo=source == DEMO,
        listed=listed,
        headings=[f"{{{each}}}" for each in muster.sources.own_headings(source)] if listed else [],
        favourites=[
            each
            for each in muster.favourites.all()
            if each.phone and each.fictional == (source == DEMO)
        ],
        emergency_line=muster.briefs.emergency_line(form.errand, details, country),
        most_items=MAX_ITEMS,
        position=position,
        CARRIED=_CARRIED,
        **nothing | shown,
    )

"""The first step: saying what is needed, in a form that the errand's file describes."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Response
from starlette.datastructures import UploadFile

from muster.engine.model.brief import MAX_ITEMS, Brief
from muster.engine.model.errand import Errand
from muster.engine.model.errors import AmbiguousPlace
from muster.engine.model.places import Place
from muster.engine.service.drafts import Draft
from muster.engine.service.sources import DEMO, UPLOADED
from muster.locales import BadInput, Failure, Problem, message
from muster.web.brief_form import BriefForm, position
from muster.web.drafts import stored_draft
from muster.web.map import Map, draw_around
from muster.web.page import Page, Visit
from muster.web.security.forms import Refused

router = APIRouter()

_PLACING_RADIUS_M = 3000


@router.get("/errands/{errand_id}")
def show_form(
    page: Page,
    errand_id: str,
    demo: bool = False,
    repeat: str = "",
    saved: str = "",
    draft: str = "",
    focus: str = "",
) -> Response:
    errand = _errand(page, errand_id)
    if draft or repeat or saved:
        brief = (stored_draft(page, draft) if draft else _earlier(page, repeat, saved)).brief
        form = BriefForm.of(errand, brief, page.t.language)
        form.values["draft"] = draft
    elif demo:
        form = _example(page, errand)
    else:
        form = BriefForm.blank(errand, page.muster.profile.values(), page.t.language)
    return _render(page, form, focus=form.control_for(focus))


@router.post("/errands/{errand_id}")
def submit_form(page: Page, errand_id: str) -> Response:
    typed = {name: value for name, value in page.form.multi_items() if isinstance(value, str)}
    form = BriefForm(_errand(page, errand_id), typed)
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
    earlier = _earlier(page, page.field("run"), page.field("saved"))
    form = BriefForm.of(_errand(page, earlier.brief.errand), earlier.brief, page.t.language)
    form.values["radius_km"] = page.field("radius_km") or form["radius_km"]
    return _go_on(page, form, earlier.brief.place, live=earlier.live)


def _errand(page: Visit, errand_id: str) -> Errand:
    try:
        return page.muster.errands.get(errand_id)
    except BadInput as unknown:
        refused = Refused(404, unknown.reason)
        refused.fields = unknown.fields
        raise refused from None


def _earlier(page: Visit, run_id: str, saved_key: str) -> Draft:
    if run_id:
        run = page.muster.run(run_id)
        fictional = run.plan.brief.source == DEMO  # A trial there is live, and its errand is not.
        return Draft(run.plan.brief, live=run.live and not fictional)
    if saved := page.muster.saved_briefs.all().get(saved_key):
        return Draft(saved.brief)
    raise Refused(404, message("form.not_saved"))


def _example(page: Visit, errand: Errand) -> BriefForm:
    if example := page.muster.errands.example(errand, page.t.language):
        return BriefForm.of(errand, page.muster.brief(example), page.t.language)
    home = page.muster.sources.named(DEMO).centre()
    form = BriefForm.blank(errand, {"source": DEMO}, page.t.language)
    form.values[form.located_by] = home.label if home else ""
    return form


def _take_list(page: Visit, form: BriefForm) -> None:
    """Kept at once, because a browser empties a file control whenever the form comes back."""
    upload = page.form.get("list")
    if isinstance(upload, UploadFile) and upload.filename:
        form.values["source"] = page.muster.sources.upload(upload.filename, upload.file.read())


def _go_on(
    page: Visit, form: BriefForm, place: Place | None = None, *, live: bool = False
) -> Response:
    try:
        brief = _checked(page, form, place)
    except AmbiguousPlace as ambiguous:
        form.show(ambiguous.fields | {"near": message("form.choose_place")})
        return _render(page, form, 400, choices=ambiguous.choices)
    except BadInput as refused:
        form.show(refused.fields or {"": refused.reason})
        return _render(page, form, 400)
    except Failure as failure:
        form.show({"near": failure.reason})
        return _render(page, form, 503)
    if brief.source != DEMO:
        page.muster.profile.remember(form.worth_remembering(brief))
    if before := page.muster.drafts.get(form["draft"]):
        key = page.muster.drafts.save(_changed(before, brief, form.errand), form["draft"])
    else:
        key = page.muster.drafts.save(Draft(brief, live=live))
    return page.redirect(f"/pick/{key}")


def _changed(draft: Draft, brief: Brief, errand: Errand) -> Draft:
    """The picks stay, unless other businesses are now looked for."""
    old, new = ((b.place, b.source, b.search(errand).categories) for b in (draft.brief, brief))
    return replace(draft, brief=brief) if old == new else Draft(brief, live=draft.live)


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
        return [page.muster.sources.locate(near, source, form["language"])]
    except AmbiguousPlace as ambiguous:
        return ambiguous.choices
    except Problem:
        return []


def _placing_map(page: Visit, form: BriefForm) -> Map:
    source = form["source"] or None
    centre = next(iter(_choices(page, form)), None) or page.muster.sources.named(source).centre()
    return draw_around(page.muster, centre, _PLACING_RADIUS_M, source)


def _render(page: Visit, form: BriefForm, status: int = 200, **shown: Any) -> Response:
    source = form["source"]
    listed = source.startswith(UPLOADED) and page.muster.lists.businesses(source[len(UPLOADED) :])
    if source != DEMO and not listed:
        form.values["source"] = ""  # The list has been deleted since.
    context: dict[str, Any] = {"focus": None, "emergency": None, "choices": [], "map": None} | shown
    return page.render(
        "brief.html",
        status,
        form=form,
        errand=form.errand,
        in_demo=source == DEMO,
        listed=len(listed or ()),
        most_items=MAX_ITEMS,
        position=position,
        **context,
    )

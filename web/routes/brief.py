"""The first step: saying what is needed, in a form that the errand's file describes.

A form's address names its draft. Whatever is sent there is stored, and answered with a redirect,
so that Back, reload and a second tab all show the same.
"""

from fastapi import APIRouter, Response
from starlette.datastructures import UploadFile

from muster.discovery import Place, format_phone
from muster.engine.briefs import MAX_ITEMS, Brief
from muster.engine.errands import Errand
from muster.engine.planning import KnownPerson
from muster.engine.runs import Mode
from muster.engine.scripts import Purpose
from muster.engine.search import DEMO
from muster.locales import BadInput, message
from muster.web.brief_form import BriefForm, key_names, position
from muster.web.drafts import accepted_form, form_url, stored_form
from muster.web.for_whom import ForWhom
from muster.web.form_check import Objection, check_form, digest, matching_places
from muster.web.map import Map, draw_around
from muster.web.page import Page, Visit
from muster.web.security.forms import PageRefused

router = APIRouter()

_PLACING_RADIUS_M = 3000
_CARRIED = (
    *key_names("hidden"), "saved", "mode", "place", "country", "located", "no_danger", "cautioned",
)  # fmt: skip
"""What the form keeps without showing it."""
_NOT_TYPED = ("csrf", "action", "lang")


@router.get("/errands/{errand_id}")
def show_form(
    page: Page, errand_id: str, draft: str = "", focus: str = "", show: str = ""
) -> Response:
    errand = _errand(page, errand_id)
    key = page.muster.drafts.key_for(errand.id, draft)
    if draft and key != draft:
        raise PageRefused(404, message("pick.no_draft"))
    form = stored_form(page, errand, key) or _first_form(page, errand)
    # A browser must have the key in its history. A program gets the page that it asked for.
    if not draft and "text/html" in page.request.headers.get("accept", ""):
        return page.redirect(form_url(errand.id, key, **_query(page)))
    if show == "map":
        return _render(page, key, form, focus="near", map=_placing_map(page, form))
    if show == "faults" and page.muster.drafts.typed(key):
        checked = check_form(page, form)
        if isinstance(checked, Objection):
            return _render(page, key, form, checked)
    choices = matching_places(page, form) if form["choosing"] else []
    return _render(page, key, form, Objection(choices=choices), form.control_for(focus))


@router.post("/errands/{errand_id}/keep")
def keep_typing(page: Page, errand_id: str, draft: str) -> Response:
    """The page's script reports each change, so that leaving the page loses none."""
    if page.muster.drafts.key_for(errand_id, draft) == draft:
        _keep(page, draft, _posted(page, errand_id))
    return Response(status_code=204)


@router.post("/errands/{errand_id}")
def submit_form(page: Page, errand_id: str, draft: str = "") -> Response:
    form, key = _posted(page, errand_id), page.muster.drafts.key_for(errand_id, draft)
    form.move_coordinates()
    _take_favourite(page, form, form.values.pop("favourite", ""))
    try:
        _take_list(page, form)
    except BadInput as refused:
        _keep(page, key, form)
        form.show({"list": refused.reason})
        return _render(page, key, form, Objection(400))
    match page.field("action").partition(":"):
        case ("add_item", _, name):
            return _back_to_form(page, key, form, focus=form.add_row(name))
        case ("earlier", _, name):
            form.play_earlier(name)
            return _back_to_form(page, key, form, focus=f"concessions.{name}")
        case ("map", _, _):
            return _back_to_form(page, key, form, show="map")
        case ("drop_list", _, _):
            form.values["source"] = ""
            return _back_to_form(page, key, form, focus="list")
        case ("person", _, chosen):
            ForWhom(form, page.muster.people).choose(chosen)
            return _back_to_form(page, key, form, focus="person")
        case ("same_person", _, _):
            ForWhom(form, page.muster.people).accept_name()
        case ("no_danger", _, _):
            form.values["no_danger"] = digest(page.muster.briefs.alarming(form.document()))
    return _back_to_form(page, key, form) if page.field("lang") else _go_on(page, key, form)


@router.post("/demo")
def demo(page: Page) -> Response:
    """The first errand's example, straight to the map."""
    errands, _ = page.muster.errands.load()
    errand = next(iter(errands.values()))
    return _go_on(page, page.muster.drafts.key_for(errand.id), _example(page, errand))


@router.post("/again")
def again(page: Page) -> Response:
    """A past or saved brief, straight to the map unless something in it no longer holds."""
    run_id = page.field("run")
    if run_id and (plan := page.muster.run(run_id).plan).assignment.purpose is Purpose.TRIAL:
        return page.redirect(f"/plans/{page.muster.planner.trial_again(plan).token}")
    brief, mode, _ = _earlier(page, run_id, page.field("saved"))
    brief = page.muster.people.with_kept_facts(brief)
    form = accepted_form(page, _errand(page, brief.errand), brief)
    form.values["mode"] = mode
    if radius := page.field("radius_km"):
        form.values |= {"radius_km": radius, "radius_unit": "km"}
    return _go_on(page, page.muster.drafts.key_for(brief.errand), form, brief.place)


def _errand(page: Visit, errand_id: str) -> Errand:
    try:
        return page.muster.errands.get(errand_id)
    except BadInput as unknown:
        refused = PageRefused(404, unknown.reason)
        refused.fields = unknown.fields
        raise refused from None


def _query(page: Visit) -> dict[str, str]:
    """What an address may say about how its form begins."""
    names = ("repeat", "saved", "demo", "favourite", "focus")
    return {name: page.request.query_params.get(name, "") for name in names}


def _first_form(page: Visit, errand: Errand) -> BriefForm:
    """What a form holds until something is typed."""
    query = _query(page)
    if query["repeat"] or query["saved"]:
        brief, mode, name = _earlier(page, query["repeat"], query["saved"])
        form = accepted_form(page, errand, page.muster.people.with_kept_facts(brief))
        form.values |= {"mode": mode, "saved": query["saved"], "saved_name": name}
        return form
    if query["demo"].lower() in ("1", "true", "yes", "on"):
        return _example(page, errand)
    key, first = next(iter(page.muster.people.all().items()), ("", KnownPerson()))
    form = BriefForm.blank(errand, first.values.get("country"), page.t)
    ForWhom(form, page.muster.people).fill_in(key)
    _take_favourite(page, form, query["favourite"])
    return form


def _earlier(page: Visit, run_id: str, saved_key: str) -> tuple[Brief, Mode, str]:
    """With the mode in which it ran, and the name under which it is saved."""
    if run_id:
        plan = page.muster.run(run_id).plan
        # A trial is live, and the errand that it tried out never was.
        only_tried = plan.assignment.purpose is Purpose.TRIAL
        return plan.brief, Mode.REHEARSAL if only_tried else plan.mode, ""
    if saved := page.muster.saved_briefs.get(saved_key):
        return saved.brief, page.muster.archive.last_real_mode(), saved.name
    raise PageRefused(404, message("form.not_saved"))


def _example(page: Visit, errand: Errand) -> BriefForm:
    if example := page.muster.errands.example(errand, page.t.language):
        return BriefForm.of(errand, page.muster.brief(example), page.t)
    form = BriefForm.blank(errand, "DE", page.t)
    form.values["source"] = DEMO
    if home := page.muster.sources.named(DEMO).centre():
        form.values[form.located_by] = home.label
        form.locate_at(home)
    return form


def _posted(page: Visit, errand_id: str) -> BriefForm:
    texts = ((name, value) for name, value in page.form.multi_items() if isinstance(value, str))
    return BriefForm(_errand(page, errand_id), {n: v for n, v in texts if n not in _NOT_TYPED})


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


def _keep(page: Visit, key: str, form: BriefForm) -> None:
    page.muster.drafts.keep_typed(key, form.errand.id, form.values)


def _back_to_form(page: Visit, key: str, form: BriefForm, **view: str | None) -> Response:
    _keep(page, key, form)
    return page.redirect(form_url(form.errand.id, key, **view))


def _go_on(page: Visit, key: str, form: BriefForm, place: Place | None = None) -> Response:
    form.close_gaps()
    brief = check_form(page, form, place)
    if isinstance(brief, Objection):
        if brief.status != 503:
            return _back_to_form(page, key, form, show="faults")
        _keep(page, key, form)
        return _render(page, key, form, brief)  # A redirect would wait for the service again.
    if form["saved"]:
        page.muster.saved_briefs.save(form["saved_name"], brief, form["saved"][:40])
        if page.field("action") == "save":
            page.muster.drafts.forget_typed(key)
            return page.redirect("/history?done=saved")
    if brief.source != DEMO:
        ForWhom(form, page.muster.people).remember(brief)
    mode = form["mode"] or page.muster.archive.last_real_mode()
    live, by_hand = mode in (Mode.AGENT, Mode.BY_HAND), mode == Mode.BY_HAND
    page.muster.picking.begin(brief, key, live=live, by_hand=by_hand)
    return page.redirect(f"/pick/{key}")


def _placing_map(page: Visit, form: BriefForm) -> Map:
    source = form["source"] or None
    found = next(iter(matching_places(page, form)), None)
    centre = found or page.muster.sources.named(source).centre()
    return draw_around(page.muster, centre, _PLACING_RADIUS_M, source)


def _render(
    page: Visit,
    key: str,
    form: BriefForm,
    objection: Objection | None = None,
    focus: str | None = None,
    map: Map | None = None,
) -> Response:
    muster, source, objection = page.muster, form["source"], objection or Objection()
    listed = muster.lists.get(source)
    if source != DEMO and not listed:
        form.values["source"] = ""  # The list has been deleted since.
    if objection.cautions:
        form.values["cautioned"] = digest(objection.cautions)
    details = {each.name: form[f"details.{each.name}"] for each in form.errand.fields}
    return page.render(
        "brief.html",
        objection.status,
        form=form,
        errand=form.errand,
        url=lambda step="": form_url(form.errand.id, key, step),
        language_url=lambda _: form_url(form.errand.id, key),
        emergency=objection.emergency,
        cautions=objection.cautions,
        choices=objection.choices,
        focus=focus,
        map=map,
        in_demo=source == DEMO,
        listed=listed,
        from_list=muster.sources.is_list(form["source"] or None),
        headings=[f"{{{each}}}" for each in muster.sources.own_headings(source)] if listed else [],
        favourites=[
            each
            for each in muster.favourites.all()
            if each.phone and each.fictional == (source == DEMO)
        ],
        emergency_line=muster.briefs.emergency_line(form.errand, details, form.country),
        most_items=MAX_ITEMS,
        position=position,
        people={} if source == DEMO else muster.people.all(),
        named_key=muster.people.key_of(form["name"]),
        asks_whose=objection.asks_whose,
        CARRIED=[*_CARRIED, *ForWhom(form, muster.people).hidden],
    )

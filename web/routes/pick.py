"""The second step: who is to be rung, and in what order.

The page is one form, so that whichever button is pressed, the ticks come along and are kept.
"""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Response

from muster.engine.model.assignment import assign
from muster.engine.model.errand import MAX_RADIUS_KM
from muster.engine.model.places import StaleAvailable
from muster.engine.model.plan import Plan
from muster.engine.service.drafts import Draft
from muster.engine.service.sources import DEMO
from muster.locales import BadInput, Failure, Message, Problem
from muster.web import picking
from muster.web.drafts import findings_of, stored_draft
from muster.web.map import draw
from muster.web.page import Page, Visit

router = APIRouter()

_RADII_KM = (0.5, 1, 2, 3, 5, 10, 20, MAX_RADIUS_KM)


@router.get("/pick/{key}")
def show_candidates(page: Page, key: str) -> Response:
    response = _render(page, key, stored_draft(page, key))
    # Going back must show the ticks as they were left, and not as they were first sent.
    response.headers["Cache-Control"] = "no-store"
    return response


@router.post("/pick/{key}/stale")
def accept_stale(page: Page, key: str) -> Response:
    page.muster.drafts.save(replace(stored_draft(page, key), accept_stale=True), key)
    return page.redirect(f"/pick/{key}")


@router.post("/pick/{key}/keep")
def keep_picks(page: Page, key: str) -> Response:
    """The page's script reports each change, so that a reload loses none."""
    page.muster.drafts.save(_ticked(page, stored_draft(page, key)), key)
    _note_favourite(page)
    return Response(status_code=204)


@router.post("/pick/{key}")
def submit_picks(page: Page, key: str) -> Response:
    draft = _ticked(page, stored_draft(page, key))
    page.muster.drafts.save(draft, key)
    action = page.field("action")
    verb, _, business_id = action.partition(":")
    if verb == "number":
        return page.redirect(f"/pick/{key}/number?{urlencode({'business': business_id})}")
    if verb == "business":
        return page.redirect(f"/pick/{key}/business")
    _note_favourite(page)
    try:
        if verb == "wait" or not (verb or page.field("lang")):
            return _go_on(page, key, draft, business_id)
        page.muster.drafts.save(_revised(page, draft, action), key)
    except BadInput as refused:
        return _render(page, key, draft, refused.fields or {"": refused.reason})
    except Failure:
        pass  # The page runs into it again, and offers the ways out.
    view = {"filter": page.field("filter"), "did": action}
    return page.redirect(f"/pick/{key}?{urlencode(view, quote_via=quote)}")


def _ticked(page: Visit, draft: Draft) -> Draft:
    picks, again = (tuple(map(str, page.form.getlist(name))) for name in ("pick", "again"))
    # A page with nothing to tick says nothing about what a wider search should suggest.
    return replace(draft, picks=picks, again=again) if page.field("offered") else draft


def _note_favourite(page: Visit) -> None:
    verb, _, business_id = page.field("action").partition(":")
    if verb in ("star", "unstar"):
        page.muster.favourites.set(business_id[:200], verb == "star")


def _revised(page: Visit, draft: Draft, action: str) -> Draft:
    brief = draft.brief
    verb, _, wider = action.partition(":")
    document = brief.document()
    if radius := wider if verb == "wider" else page.field("radius_km"):
        document["radius_km"] = radius
    if verb == "move":
        moved = page.muster.brief(document | {"near": page.field("near")})
        return Draft(moved, live=draft.live)
    if document["radius_km"] != f"{brief.radius_km:g}":
        draft = replace(draft, brief=page.muster.brief(document, place=brief.place))
    if draft.picks is None:
        return draft
    found = findings_of(page, draft)
    picks = picking.changed_picks(found, picking.current_picks(found, draft.picks), action)
    return replace(draft, picks=tuple(picks))


def _go_on(page: Visit, key: str, draft: Draft, wait_for: str) -> Response:
    return page.redirect(f"/plans/{_plan(page, draft, wait_for).token}?draft={key}")


def _plan(page: Visit, draft: Draft, wait_for: str) -> Plan:
    muster = page.muster
    # A draft lasts days, in which the time that it asks for may have passed.
    muster.brief(draft.brief.document(), place=draft.brief.place)
    found = findings_of(page, draft)
    live = draft.live and not muster.planner.closed_gates(found)
    if wait_for:
        errand = muster.errands.get(draft.brief.errand)
        return muster.follow_ups.when_open(errand, found, wait_for, live=live)
    return muster.plan(found, live=live, picks=draft.picks or (), again=draft.again)


def _render(
    page: Visit, key: str, draft: Draft, errors: Mapping[str, Message] | None = None
) -> Response:
    muster, brief, now = page.muster, draft.brief, page.muster.clock()
    try:
        found = findings_of(page, draft)
    except Problem as problem:
        stale = isinstance(problem, StaleAvailable)
        status = 503 if isinstance(problem, Failure) else 400
        return page.render(
            "pick/failed.html", status, key=key, brief=brief, problem=problem, stale=stale
        )
    picks = picking.current_picks(found, draft.picks)
    offered, excluded = picking.rows(found, picks, page.t, now)
    return page.render(
        "pick.html",
        400 if errors else 200,
        key=key,
        draft=draft,
        assignment=assign(muster.errands.get(brief.errand), brief, now),
        in_demo=brief.source == DEMO,
        errors=errors or {},
        stale_since=found.stale_since,
        count=len(picks),
        offered=offered,
        excluded=excluded,
        favourites=muster.favourites.ids(),
        corrected=muster.corrections.corrected(),
        radii=sorted({*_RADII_KM, brief.radius_km}),
        text_filter=page.field("filter") or page.request.query_params.get("filter", ""),
        did=page.request.query_params.get("did", ""),
        map=draw(muster, brief, found.candidates),
    )

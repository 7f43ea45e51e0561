"""The second step: who is to be rung, and in what order.

The page is one form, so that whichever button is pressed, the ticks come along and are kept.
"""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Response

from muster.discovery import StaleAvailable, credits_for
from muster.engine.briefs import Brief
from muster.engine.planning import WAIT_DAYS, Selection, can_pick
from muster.engine.search import DEMO, UnreadList
from muster.locales import BadInput, Failure, Message, Problem
from muster.web import picking
from muster.web.drafts import stored_draft
from muster.web.map import draw
from muster.web.page import Page, Visit
from muster.web.picking import View

router = APIRouter()

_CHANGES = ("none", "suggest", "all", "unknown", "nearest", "tick", "up", "down")


@router.get("/pick/{key}")
def show_candidates(page: Page, key: str) -> Response:
    return _render(page, key, View.of(page.request.query_params))


@router.post("/pick/{key}/stale")
def accept_stale(page: Page, key: str) -> Response:
    stored_draft(page, key)
    page.muster.picking.accept_stale(key)
    return page.redirect(f"/pick/{key}")


@router.post("/pick/{key}/keep")
def keep_picks(page: Page, key: str) -> Response:
    """The page's script reports each change, so that a reload loses none."""
    if _is_outdated(page, key):
        return Response(status_code=204)
    _keep_ticks(page, key)
    verb, _, business_id = page.field("action").partition(":")
    if verb in ("star", "unstar"):
        page.muster.picking.star(key, business_id, verb == "star")
    return Response(status_code=204)


@router.post("/pick/{key}")
def submit_picks(page: Page, key: str) -> Response:
    if _is_outdated(page, key):
        return page.redirect(f"/pick/{key}?did=outdated")
    brief = _keep_ticks(page, key)
    view, action = View.of(page.form), page.field("action")
    radius = page.field("radius_km") or f"{brief.radius_km:g}"
    if not action and not page.field("lang"):
        action = _meant_by_going_on(page, radius != f"{brief.radius_km:g}")
    try:
        elsewhere = _act(page, key, action, radius)
    except BadInput as refused:
        return _render(page, key, view, refused.fields or {"": refused.reason})
    except Failure as failure:
        if action.partition(":")[0] in ("search", "wider", "widened", "move"):
            return _render(page, key, view, failure=failure)
        return _failed(page, key, failure)
    if elsewhere:
        return page.redirect(elsewhere)
    query = _after(action, view).query() | {"did": action}
    return page.redirect(f"/pick/{key}?{urlencode(query, quote_via=quote)}")


def _is_outdated(page: Visit, key: str) -> bool:
    """Whether the page that was sent showed another brief, as one left open in a second tab."""
    return page.field("version") not in ("", stored_draft(page, key).version)


def _meant_by_going_on(page: Visit, new_radius: bool) -> str:
    if new_radius:
        return "widened"  # Or it would plan from a list that the person has not seen.
    # Enter in the filter presses "Continue".
    new_filter = "filtered_by" in page.form and page.field("filtered_by") != page.field("filter")
    return "filter" if new_filter else "continue"


def _keep_ticks(page: Visit, key: str) -> Brief:
    brief = stored_draft(page, key).brief
    # A page with nothing to tick says nothing about what a wider search should suggest.
    if page.field("offered"):
        picks, again = (list(map(str, page.form.getlist(name))) for name in ("pick", "again"))
        page.muster.picking.keep(key, [*picks, *page.field("later_picks").split()], again)
    return brief


def _act(page: Visit, key: str, action: str, radius: str) -> str | None:
    """Returns where to go, unless that is this page again."""
    planner = page.muster.draft_planner
    verb, _, argument = action.partition(":")
    match verb:
        case "continue":
            return f"/plans/{planner.plan(key).token}?draft={key}"
        case "wait":
            return f"/plans/{planner.plan_when_open(key, argument).token}?draft={key}"
        case "number":
            return f"/pick/{key}/number?{urlencode({'business': argument})}"
        case "business" | "list":
            return f"/pick/{key}/{verb}"
        case "fetch":
            page.muster.supplements.fetch_numbers(key)
            return f"/pick/{key}/fetch"
    _revise(page, key, verb, argument, radius)
    return None


def _revise(page: Visit, key: str, verb: str, argument: str, radius: str) -> None:
    service = page.muster.picking
    match verb:
        case "search" | "widened" | "wider":
            service.search_again(key, argument or radius)
        case "move":
            service.move(key, page.field("near"), radius)
        case "keep_trying":
            service.keep_trying(key)
        case "answers_now":
            service.answers_now(key)
        case "star" | "unstar":
            service.star(key, argument, verb == "star")
        case _ if verb in _CHANGES:
            service.change(key, verb, argument)


def _after(action: str, view: View) -> View:
    if action == "more:offered":
        return replace(view, offered=view.offered + picking.STEP)
    if action == "more:excluded":
        return replace(view, excluded=view.excluded + picking.STEP)
    return View(view.filter) if action == "filter" else view


def _failed(page: Visit, key: str, problem: Problem) -> Response:
    return page.render(
        "pick/failed.html",
        503 if isinstance(problem, Failure) else 400,
        key=key,
        brief=stored_draft(page, key).brief,
        problem=problem,
        stale=isinstance(problem, StaleAvailable),
    )


def _render(
    page: Visit,
    key: str,
    view: View,
    errors: Mapping[str, Message] | None = None,
    failure: Failure | None = None,
) -> Response:
    """With a `failure`, it shows the list from before the search that failed, and says so."""
    muster, brief = page.muster, stored_draft(page, key).brief
    try:
        selection = muster.picking.selection(key)
    except UnreadList:
        return page.redirect(f"/pick/{key}/list")
    except Problem as problem:
        return _failed(page, key, problem)
    candidates = selection.found.candidates
    rows = picking.rows(selection, view, page.t, muster.clock())
    return page.render(
        "pick.html",
        503 if failure else 400 if errors else 200,
        key=key,
        selection=selection,
        rows=rows,
        view=view,
        errors=errors or {},
        failure=failure,
        did=page.request.query_params.get("did", ""),
        in_demo=brief.source == DEMO,
        favourites=muster.favourites.ids(),
        radii=picking.radii_km(brief.radius_km, page.t),
        wider=picking.wider_km(brief.radius_km, page.t),
        list_summary=muster.sources.list_summary(brief.source),
        more_numbers=muster.supplements.could_have_more_numbers(brief),
        can_fetch=muster.sources.overture.can_fetch(),
        can_keep_trying=muster.picking.can_keep_trying(brief),
        last_day=selection.assignment.last_day(brief.keep_trying_days or WAIT_DAYS, muster.clock()),
        credits=credits_for(each.business for each in candidates),
        map=draw(muster, brief, candidates),
        rowless=_rowless(selection) if rows.partial else None,
    )


def _rowless(selection: Selection) -> dict[str, object]:
    """What the map needs to show businesses that have no row."""
    picks = set(selection.picks)
    placed = [each for each in selection.found.candidates if each.business.lat is not None]
    states = ("p" if e.business.id in picks else "i" if can_pick(e) else "e" for e in placed)
    unlikely = [index for index, each in enumerate(placed) if not each.relevance.plausible]
    return {
        "names": [each.business.name for each in placed],
        "states": "".join(states),
        "unlikely": unlikely,
    }

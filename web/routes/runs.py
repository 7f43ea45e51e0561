"""Watching a run, and answering or stopping it."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Response

from muster.engine.model.errors import UnknownRun
from muster.engine.model.run import Choice
from muster.engine.service.notes import MOST_NAME_CHARACTERS
from muster.locales import BadInput, Message, message
from muster.web.map import draw
from muster.web.page import Page, Visit
from muster.web.views.offers import Offers
from muster.web.views.polling import Polling
from muster.web.views.run import RunView

router = APIRouter(prefix="/runs/{run_id}")


@router.get("")
def show(page: Page, run_id: str) -> Response:
    return _render(page, run_id, {})


@router.get("/live")
def live(page: Page, run_id: str, seen: str = "") -> Response:
    try:
        context = _context(page, run_id, seen)
    except UnknownRun:
        return Response(status_code=204, headers={"HX-Refresh": "true"})
    if context["polling"].version == seen:
        return Response(status_code=204)
    return page.render("run/live.html", **context)


@router.post("/stop")
def stop(page: Page, run_id: str) -> Response:
    page.muster.stop(run_id)
    return page.redirect(f"/runs/{run_id}")


@router.post("/decide")
def decide(page: Page, run_id: str) -> Response:
    if page.field("choice") not in list(Choice):
        raise BadInput(message("run.no_such_choice"))
    # Always with the halt that the person saw: an empty id matches none.
    page.muster.decide(run_id, page.field("choice"), halt_id=page.field("halt"))
    return page.redirect(f"/runs/{run_id}")


@router.post("")
def save_brief(page: Page, run_id: str) -> Response:
    brief = page.muster.run(run_id).plan.brief
    try:
        page.muster.saved_briefs.save(page.field("name"), brief)
    except BadInput as refused:
        return _render(page, run_id, refused.fields)
    return page.redirect("/history?done=saved")


@router.get("/delete")
def ask_to_delete(page: Page, run_id: str) -> Response:
    return page.render("run/delete.html", **_context(page, run_id))


@router.post("/delete")
def delete(page: Page, run_id: str) -> Response:
    # A double click finds the run gone, which is what the person asked for.
    with suppress(UnknownRun):
        page.muster.archive.delete(run_id)
    return page.redirect("/history?done=deleted")


def _context(page: Visit, run_id: str, seen: str = "") -> dict[str, Any]:
    view = RunView(page.muster.run(run_id), page.muster.clock())
    offers = Offers(page.muster, view)
    polling = Polling(view, offers.follow_ups, seen)
    return {"run": view.run, "view": view, "offers": offers, "polling": polling}


def _render(page: Visit, run_id: str, errors: dict[str, Message]) -> Response:
    context = _context(page, run_id)
    view: RunView = context["view"]
    suggested_name = page.t(view.run.plan.assignment.title)[:MOST_NAME_CHARACTERS]
    return page.render(
        "run/page.html",
        400 if errors else 200,
        map=draw(page.muster, view.run.plan.brief, view.on_map),
        errors=errors,
        brief_name=page.field("name") if errors else suggested_name,
        **context,
    )

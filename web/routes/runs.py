"""Watching a run, and answering or stopping it."""

from contextlib import suppress

from fastapi import APIRouter, Response

from muster.engine.run import Choice, UnknownRun
from muster.locales import BadInput, Message, message
from muster.web.map import draw
from muster.web.page import Page, Visit
from muster.web.views.run import RunView

router = APIRouter(prefix="/runs/{run_id}")


def view_of(page: Visit, run_id: str) -> RunView:
    return RunView(page.muster, page.muster.run(run_id), page.muster.clock())


@router.get("")
def show(page: Page, run_id: str) -> Response:
    return _render(page, view_of(page, run_id))


@router.get("/live")
def live(page: Page, run_id: str, seen: str = "") -> Response:
    try:
        view = view_of(page, run_id)
    except UnknownRun:
        return Response(status_code=204, headers={"HX-Refresh": "true"})
    if view.version == seen:
        return Response(status_code=204)
    return page.render(
        "run/live.html", view=view, run=view.run, unchanged=view.has_same_answers_as(seen)
    )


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
    view = view_of(page, run_id)
    try:
        page.muster.notebook.save_brief(page.field("name"), view.run.plan.brief)
    except BadInput as refused:
        return _render(page, view, refused.fields)
    return page.redirect("/history?done=saved")


@router.get("/delete")
def ask_to_delete(page: Page, run_id: str) -> Response:
    view = view_of(page, run_id)
    return page.render("run/delete.html", view=view, run=view.run)


@router.post("/delete")
def delete(page: Page, run_id: str) -> Response:
    # A double click finds the run gone, which is what the person asked for.
    with suppress(UnknownRun):
        page.muster.archive.delete(run_id)
    return page.redirect("/history?done=deleted")


def _render(page: Visit, view: RunView, errors: dict[str, Message] | None = None) -> Response:
    return page.render(
        "run/page.html",
        400 if errors else 200,
        view=view,
        run=view.run,
        map=draw(page.muster, view.run.plan.brief, view.on_map),
        unchanged=False,
        errors=errors or {},
        brief_name=page.field("name") if errors else page.t(view.run.plan.assignment.title)[:60],
    )

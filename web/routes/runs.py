"""Watching a story, and answering or stopping it. A follow-up's address shows the same page."""

from contextlib import suppress
from functools import partial
from typing import Any

from fastapi import APIRouter, Response

from muster.engine.ledger import MOST_NAME_CHARACTERS
from muster.engine.runs import Attention, Choice, Mode, UnknownRun
from muster.locales import BadInput, Message, message
from muster.web.map import draw
from muster.web.page import Page, Visit
from muster.web.views.polling import Polling
from muster.web.views.story import StoryView

router = APIRouter(prefix="/runs/{run_id}")


@router.get("")
def show(page: Page, run_id: str, overview: bool = False) -> Response:
    context = _context(page, run_id)
    yours = next((run for run in context["story"].open_runs if run.your_call), None)
    if yours and not overview:
        return page.redirect(f"/runs/{yours.id}/call")
    return _render(page, context, {})


@router.get("/live")
def live(page: Page, run_id: str, seen: str = "") -> Response:
    try:
        context = _context(page, run_id, seen, Attention.WATCHING)
    except UnknownRun:
        return Response(status_code=204, headers={"HX-Refresh": "true"})
    if context["polling"].version == seen:
        return Response(status_code=204)
    return page.render("run/live.html", **context)


@router.post("/stop")
def stop(page: Page, run_id: str) -> Response:
    run = page.muster.stop(run_id)
    if page.field("then") == "change":
        return page.redirect(f"/errands/{run.plan.brief.errand}?repeat={run.root or run.id}")
    if page.field("then") == "by_hand":
        plan = page.muster.planner.in_mode(page.muster.follow_ups.ring_rest(run), Mode.BY_HAND)
        return page.redirect(f"/plans/{plan.token}")
    return _back(page, run_id)


@router.post("/decide")
def decide(page: Page, run_id: str) -> Response:
    if page.field("choice") not in list(Choice):
        raise BadInput(message("run.no_such_choice"))
    # Always with the halt that the person saw: an empty id matches none.
    page.muster.decide(run_id, page.field("choice"), halt_id=page.field("halt"))
    return _back(page, run_id)


@router.post("/settle")
def settle(page: Page, run_id: str) -> Response:
    if page.field("stands") not in ("yes", "no"):
        raise BadInput(message("run.no_such_choice"))
    page.muster.control.settle(run_id, page.field("business"), stands=page.field("stands") == "yes")
    return _back(page, run_id)


@router.post("/confirm-answer")
def confirm_answer(page: Page, run_id: str) -> Response:
    page.muster.control.confirm_answers(run_id, page.field("business"), [page.field("answer")])
    view = StoryView(page.muster.archive.story(run_id), page.muster.clock())
    outcome = view.story.outcome(page.field("business"))
    # The row has probably moved, and may have more to confirm. Browsers open what an anchor is in.
    return _back(page, run_id, f"#opened-{outcome.position}" if outcome and view.has_table else "")


@router.post("/hang-up")
def hang_up(page: Page, run_id: str) -> Response:
    page.muster.control.hang_up(run_id, page.field("business"))
    return _back(page, run_id)


@router.post("")
def save_brief(page: Page, run_id: str) -> Response:
    context = _context(page, run_id)
    try:
        page.muster.saved_briefs.save(page.field("name"), context["story"].assignment.brief)
    except BadInput as refused:
        return _render(page, context, refused.fields)
    return page.redirect("/history?done=saved")


@router.get("/delete")
def ask_to_delete(page: Page, run_id: str) -> Response:
    return page.render("run/delete.html", **_context(page, run_id))


@router.post("/delete")
def delete(page: Page, run_id: str) -> Response:
    wiped = True
    # A double click finds the run gone, which is what the person asked for.
    with suppress(UnknownRun):
        wiped = page.muster.archive.delete(run_id)
    return page.redirect("/history?done=deleted" if wiped else "/history?done=log_kept")


def _back(page: Visit, run_id: str, anchor: str = "") -> Response:
    return page.redirect(f"/runs/{page.muster.run(run_id).root or run_id}{anchor}")


def _context(
    page: Visit, run_id: str, seen: str = "", attention: Attention = Attention.AWAY
) -> dict[str, Any]:
    story = page.muster.archive.story(run_id)
    offers = page.muster.follow_ups.offers(story)
    view = StoryView(story, offers.now)
    polling = Polling(view, page.muster.live_calls.of(story, attention), seen)
    context = {"story": story, "view": view, "offers": offers, "polling": polling}
    return context | {"is_under_way": partial(_is_under_way, page)}


def _is_under_way(page: Visit, run_id: str) -> bool:
    """Of another run, which may have been deleted."""
    with suppress(UnknownRun):
        return bool(page.muster.run(run_id).under_way)
    return False


def _render(page: Visit, context: dict[str, Any], errors: dict[str, Message]) -> Response:
    view: StoryView = context["view"]
    assignment = view.story.assignment
    suggested_name = page.t(assignment.title)[:MOST_NAME_CHARACTERS]
    return page.render(
        "run/page.html",
        400 if errors else 200,
        map=draw(page.muster, assignment.brief, view.on_map),
        errors=errors,
        brief_name=page.field("name") if errors else suggested_name,
        **context,
    )

"""Taking part in a call: its captions, Muster's questions, and a box for the person's own words."""

from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Response

from muster.engine.caller import Act
from muster.engine.runs import Attention, UnknownRun
from muster.locales import BadInput, Message, message
from muster.web.page import Page, Visit
from muster.web.views.live_call import LiveView
from muster.web.views.story import StoryView

router = APIRouter(prefix="/runs/{run_id}/talk")


@router.get("")
def show(page: Page, run_id: str, call: int = 0) -> Response:
    return _render(page, run_id, call)


@router.get("/live")
def live(page: Page, run_id: str, call: int = 0, seen: str = "") -> Response:
    try:
        context = _context(page, run_id, call)
    except UnknownRun:
        return Response(status_code=204, headers={"HX-Refresh": "true"})
    if context["talk"].version == seen:
        return Response(status_code=204)
    return page.render("live_call/live.html", refusal=None, words="", **context)


@router.post("")
def take_part(page: Page, run_id: str) -> Response:
    call = _number(page.field("call")) or 0
    try:
        _act(page, run_id, call)
    except BadInput as refused:
        return _render(page, run_id, call, refused.reason)
    page.muster.worker.wake()
    return page.redirect(f"/runs/{quote(run_id)}/talk?call={call}")


def _act(page: Visit, run_id: str, call: int) -> None:
    calls, question = page.muster.live_calls, page.field("question")
    act, _, option = page.field("act").partition(":")
    if act == Act.HANG_UP:
        # By the call that the person saw, which must not end a later one.
        for each in page.muster.run(run_id).under_way:
            if each.id == call:
                page.muster.control.hang_up(run_id, each.candidate.business.id)
    elif act in ("", Act.SAY):
        calls.say(run_id, call, page.field("words"), question or None)
    elif act in list(Act):
        calls.reply(run_id, call, question, Act(act), _number(option))
    else:
        raise BadInput(message("run.no_such_choice"))


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _context(page: Visit, run_id: str, call: int) -> dict[str, Any]:
    story = page.muster.archive.story(run_id)
    view = StoryView(story, page.muster.clock())
    calls = page.muster.live_calls.of(story, Attention.TAKING_PART)
    return {"story": story, "view": view, "talk": LiveView(view, calls, call)}


def _render(page: Visit, run_id: str, call: int, refusal: Message | None = None) -> Response:
    return page.render(
        "live_call/page.html",
        400 if refusal else 200,
        refusal=refusal,
        words=page.field("words"),
        language_url=lambda code: f"/runs/{quote(run_id)}/talk?call={call}&lang={code}",
        **_context(page, run_id, call),
    )

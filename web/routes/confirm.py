"""The last step before any call: reading a plan, and starting it."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Response

from muster.discovery import format_phone
from muster.engine.runs import GateClosed, Mode, Plan
from muster.locales import BadInput, Message
from muster.web.page import Page, Visit
from muster.web.views.business import Contact

router = APIRouter(prefix="/plans/{token}")


@router.get("")
def show_plan(page: Page, token: str) -> Response:
    return _render(page, token)


@router.post("")
def start_plan(page: Page, token: str) -> Response:
    despite = page.field("despite").split()
    asks = False if page.field("unattended") else True if page.field("ask_me") else None
    try:
        run = page.muster.control.start(
            token, despite, needs_approval=asks, language=page.t.language
        )
    except GateClosed as closed:
        return _render(page, token, closed.fields or {"": closed.reason})
    page.muster.worker.wake()
    return page.redirect(f"/runs/{run.id}/talk" if asks else f"/runs/{run.id}")


@router.post("/mode")
def switch_mode(page: Page, token: str, to: Mode) -> Response:
    """Another mode leads to another plan, which needs its own confirmation."""
    if (plan := page.muster.planner.confirmable(token)) is None:
        return _render(page, token)
    try:
        other = plan if to is plan.mode else page.muster.planner.in_mode(plan, to)
    except BadInput as refused:
        return _render(page, token, {"": refused.reason})
    page.muster.drafts.offer(_draft(page), other.token)
    return page.redirect(_url(other.token, _draft(page)))


@router.post("/trial")
def plan_trial(page: Page, token: str) -> Response:
    if (plan := page.muster.planner.confirmable(token)) is None:
        return _render(page, token)
    try:
        trial = page.muster.planner.trial(plan, page.field("own_number"), _draft(page))
    except BadInput as refused:
        return _render(page, token, refused.fields or {"": refused.reason})
    return page.redirect(_url(trial.token, _draft(page)))


@router.get("/prepared")
def back_from_trial(page: Page, token: str) -> Response:
    prepared = page.muster.planner.prepared_before(token)
    if prepared and not prepared.token:
        return page.redirect("/setup#trial")
    return page.redirect(_url(prepared.token, prepared.draft) if prepared else "/")


def _draft(page: Visit) -> str:
    return page.request.query_params.get("draft", "")


def _url(token: str, draft: str, step: str = "", **query: str) -> str:
    """The draft travels along, so that every answer can still be changed."""
    query |= {"draft": draft} if draft else {}
    return f"/plans/{token}{step}?{urlencode(query)}".rstrip("?")


def _render(page: Visit, token: str, errors: Mapping[str, Message] | None = None) -> Response:
    muster, draft = page.muster, _draft(page)
    shared: dict[str, Any] = {
        "draft": draft if muster.drafts.get(draft) else "",
        "language_url": lambda code: _url(token, draft, lang=code),
    }
    plan, started = muster.planner.confirmable(token), muster.planner.run_started_by(token)
    if plan is None or started:
        return page.render("confirm/spent.html", 200 if started else 410, run_id=started, **shared)
    errand, details = plan.assignment.errand, plan.brief.details
    return page.render(
        "confirm.html",
        400 if errors else 200,
        plan=plan,
        review=muster.reviews.of(plan),
        closed_gates=muster.planner.closed_gates(),
        url=lambda step="", **query: _url(token, draft, step, **query),
        errors=errors or {},
        detail_names=[each.name for each in errand.fields if each.name in details],
        phone=format_phone,
        contact=Contact,
        ask_me=bool(page.field("ask_me")),
        unattended=bool(page.field("unattended")),
        own_number=page.field("own_number") or _own_number(plan),
        **shared,
    )


def _own_number(plan: Plan) -> str:
    """The demo's callback number is as fictional as its town."""
    fictional = any(each.business.fictional for each in plan.candidates)
    return format_phone(plan.brief.callback) if plan.brief.callback and not fictional else ""

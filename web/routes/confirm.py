"""The last step before any call: reading a plan, and starting it."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Response

from muster.engine.model.assignment import Purpose
from muster.engine.model.errors import GateClosed
from muster.engine.model.places import format_phone
from muster.engine.model.plan import TOKEN_LIFE, Plan, SearchResult
from muster.engine.scripts.authority import describe
from muster.locales import BadInput, Message
from muster.web.page import Page, Visit

router = APIRouter()


@router.get("/plans/{token}")
def show_plan(page: Page, token: str) -> Response:
    return _render(page, token)


@router.post("/plans/{token}")
def start_plan(page: Page, token: str) -> Response:
    try:
        run = page.muster.start(token)
    except GateClosed as closed:
        return _render(page, token, closed.fields or {"": closed.reason})
    return page.redirect(f"/runs/{run.id}")


@router.post("/plans/{token}/mode")
def switch_mode(page: Page, token: str) -> Response:
    """Leads to another plan, which needs its own confirmation."""
    if (plan := _fresh(page, token)) is None:
        return _render(page, token)
    other = page.muster.follow_ups.in_mode(plan, live=not plan.live)
    return page.redirect(_url(page, other.token))


@router.post("/plans/{token}/trial")
def plan_trial(page: Page, token: str) -> Response:
    if (plan := _fresh(page, token)) is None:
        return _render(page, token)
    try:
        trial = page.muster.follow_ups.trial(plan, page.field("own_number"))
    except BadInput as refused:
        return _render(page, token, refused.fields or {"": refused.reason})
    return page.redirect(_url(page, trial.token))


def _url(page: Visit, token: str, step: str = "", **query: str) -> str:
    """The draft travels along, so that every answer can still be changed."""
    if draft := page.request.query_params.get("draft"):
        query["draft"] = draft
    return f"/plans/{token}{step}?{urlencode(query)}".rstrip("?")


def _fresh(page: Visit, token: str) -> Plan | None:
    try:
        plan = page.muster.planner.saved(token)
    except GateClosed:
        return None
    return plan if page.muster.clock() - plan.created_at < TOKEN_LIFE else None


def _render(page: Visit, token: str, errors: Mapping[str, Message] | None = None) -> Response:
    muster = page.muster
    draft = page.request.query_params.get("draft", "")
    shared: dict[str, Any] = {
        "draft": draft if muster.drafts.get(draft) else "",
        "language_url": lambda code: _url(page, token, lang=code),
    }
    plan = _fresh(page, token)
    started = muster.planner.run_started_by(token) if token.isalnum() else None
    if plan is None or started:
        return page.render("confirm/spent.html", 200 if started else 410, run_id=started, **shared)
    assignment, brief = plan.assignment, plan.brief
    return page.render(
        "confirm.html",
        400 if errors else 200,
        plan=plan,
        url=lambda step="": _url(page, token, step),
        errors=errors or {},
        authority=describe(assignment),
        detail_names=[each.name for each in assignment.errand.fields if each.name in brief.details],
        phone=format_phone,
        local=lambda moment: moment.astimezone(ZoneInfo(brief.place.zone)),
        cautions=muster.planner.cautions(plan),
        estimate=plan.estimate(muster.settings.lines),
        closed_gates=muster.planner.closed_gates(SearchResult(brief, plan.candidates)),
        can_switch=muster.follow_ups.can_switch_mode(plan),
        can_try=assignment.purpose is Purpose.ASK and not muster.planner.closed_gates(),
        own_number=page.field("own_number") or _own_number(plan),
        **shared,
    )


def _own_number(plan: Plan) -> str:
    """The demo's callback number is as fictional as its town."""
    fictional = any(each.business.fictional for each in plan.candidates)
    return format_phone(plan.brief.callback) if plan.brief.callback and not fictional else ""

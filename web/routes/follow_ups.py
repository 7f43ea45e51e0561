"""Calls that grow out of a run. Each route only makes a plan, which the person then confirms."""

from collections.abc import Mapping

from fastapi import APIRouter, Response

from muster.engine.runs import Outcome, Plan, Run
from muster.locales import BadInput, Message
from muster.web.page import Page, Visit

router = APIRouter(prefix="/runs/{run_id}")

CONTACT = ("name", "callback")


@router.post("/cancel")
def cancel(page: Page, run_id: str) -> Response:
    run = page.muster.run(run_id)
    return _confirm(page, page.muster.follow_ups.cancel(run, page.field("business")))


@router.post("/retry")
def retry(page: Page, run_id: str) -> Response:
    return _confirm(page, page.muster.follow_ups.retry(page.muster.run(run_id)))


@router.post("/rest")
def ring_rest(page: Page, run_id: str) -> Response:
    return _confirm(page, page.muster.follow_ups.ring_rest(page.muster.run(run_id)))


@router.post("/call-back")
def call_back(page: Page, run_id: str) -> Response:
    run = page.muster.run(run_id)
    return _confirm(page, page.muster.follow_ups.call_back(run, page.field("business")))


@router.get("/book")
def ask_for_contact(page: Page, run_id: str, business: str) -> Response:
    run = page.muster.run(run_id)
    remembered = page.muster.profile.values()
    values = {name: getattr(run.plan.brief, name) or remembered.get(name, "") for name in CONTACT}
    return _contact_form(page, run, page.muster.follow_ups.bookable(run, business), values, {})


@router.post("/book")
def book(page: Page, run_id: str, business: str) -> Response:
    muster = page.muster
    run = muster.run(run_id)
    outcome = muster.follow_ups.bookable(run, business)
    typed = {name: page.field(name) for name in CONTACT if name in page.form}
    try:
        plan = muster.follow_ups.book(run, business, typed)
    except BadInput as refused:
        if not refused.fields:
            raise
        if not typed:
            return page.redirect(f"/runs/{run_id}/book?{page.request.url.query}")
        return _contact_form(page, run, outcome, typed, refused.fields)
    if typed and not outcome.candidate.business.fictional:
        muster.profile.remember({name: getattr(plan.brief, name) for name in CONTACT})
    return _confirm(page, plan)


def _contact_form(
    page: Visit,
    run: Run,
    outcome: Outcome,
    values: Mapping[str, str],
    errors: Mapping[str, Message],
) -> Response:
    status = 400 if errors else 200
    return page.render(
        "run/book.html", status, run=run, name=outcome.name, values=values, errors=errors
    )


def _confirm(page: Visit, plan: Plan) -> Response:
    return page.redirect(f"/plans/{plan.token}")

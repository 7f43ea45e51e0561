"""Calls that grow out of a run. Each route only makes a plan, which the person then confirms."""

from collections.abc import Mapping

from fastapi import APIRouter, Response

from muster.engine.briefs import make_brief
from muster.engine.plan import Plan
from muster.engine.run import Call, Run
from muster.locales import BadInput, Message, message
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


@router.post("/call-back")
def call_back(page: Page, run_id: str) -> Response:
    run = page.muster.run(run_id)
    return _confirm(page, page.muster.follow_ups.call_back(run, page.field("business")))


@router.get("/book")
def ask_for_contact(page: Page, run_id: str, business: str) -> Response:
    run = page.muster.run(run_id)
    remembered = page.muster.notebook.profile()
    values = {name: getattr(run.plan.brief, name) or remembered.get(name, "") for name in CONTACT}
    return _contact_form(page, run, _bookable(page, run, business), values, {})


@router.post("/book")
def book(page: Page, run_id: str, business: str) -> Response:
    muster = page.muster
    run = muster.run(run_id)
    call, brief = _bookable(page, run, business), run.plan.brief
    if "name" in page.form:
        values = {name: page.field(name) for name in CONTACT}
        errand, document = run.plan.assignment.errand, brief.document() | values
        try:
            # As of the day it was written: only the two new values are in question.
            brief = make_brief(errand, document, brief.place, run.plan.created_at, booking=True)
        except BadInput as refused:
            if not refused.fields:
                raise
            return _contact_form(page, run, call, values, refused.fields)
        if not call.candidate.business.fictional:
            muster.notebook.remember({name: getattr(brief, name) for name in CONTACT})
    elif not (brief.name and brief.callback):
        return page.redirect(f"/runs/{run_id}/book?{page.request.url.query}")
    return _confirm(page, muster.follow_ups.book(run, business, brief))


def _bookable(page: Visit, run: Run, business_id: str) -> Call:
    call = run.call_to(business_id)
    if call is None or not page.muster.follow_ups.can_book(run, call):
        raise BadInput(message("plan.no_follow_up"))
    return call


def _contact_form(
    page: Visit, run: Run, call: Call, values: Mapping[str, str], errors: Mapping[str, Message]
) -> Response:
    status = 400 if errors else 200
    return page.render("run/book.html", status, run=run, call=call, values=values, errors=errors)


def _confirm(page: Visit, plan: Plan) -> Response:
    return page.redirect(f"/plans/{plan.token}")

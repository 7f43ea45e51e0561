"""Calls that grow out of a run. Each route only makes a plan, which the person then confirms."""

from collections.abc import Mapping

from fastapi import APIRouter, Response

from muster.engine.briefs import Brief
from muster.engine.planning import fact_label, facts_of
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


@router.get("/tell")
def ask_for_answers(page: Page, run_id: str, business: str) -> Response:
    run = page.muster.run(run_id)
    outcome = page.muster.follow_ups.asking(run, business)
    return _form(page, run, outcome, _known_answers(page, run, outcome), {})


@router.post("/tell")
def tell(page: Page, run_id: str, business: str) -> Response:
    run = page.muster.run(run_id)
    outcome = page.muster.follow_ups.asking(run, business)
    answers, keep = _typed_answers(page, outcome), page.field("keep")
    try:
        plan = page.muster.follow_ups.tell(run, business, [*answers.values()], keep=keep == "yes")
    except BadInput as refused:
        if not refused.fields:
            raise
        return _form(page, run, outcome, answers | {"keep": keep}, refused.fields)
    return _confirm(page, plan)


@router.get("/book")
def ask_for_contact(page: Page, run_id: str, business: str) -> Response:
    run = page.muster.run(run_id)
    outcome = page.muster.follow_ups.bookable(run, business)
    remembered = _remembered(page, run.plan.brief.name)
    values = {name: getattr(run.plan.brief, name) or remembered.get(name, "") for name in CONTACT}
    if outcome.open_questions and run.plan.brief.name and run.plan.brief.callback:
        values = {}
    return _form(page, run, outcome, values | _known_answers(page, run, outcome), {})


@router.post("/book")
def book(page: Page, run_id: str, business: str, slot: str = "") -> Response:
    muster, to_the_form = page.muster, f"/runs/{run_id}/book?{page.request.url.query}"
    run = muster.run(run_id)
    outcome = muster.follow_ups.bookable(run, business)
    typed = {name: page.field(name) for name in CONTACT if name in page.form}
    answers, keep = _typed_answers(page, outcome), page.field("keep")
    if any(name not in page.form for name in answers):
        return page.redirect(to_the_form)
    try:
        plan = muster.follow_ups.book(
            run, business, typed, slot=slot, answers=[*answers.values()], keep=keep == "yes"
        )
    except BadInput as refused:
        if not refused.fields:
            raise
        if not (typed or answers):
            return page.redirect(to_the_form)
        return _form(page, run, outcome, typed | answers | {"keep": keep}, refused.fields)
    if typed and not outcome.candidate.business.fictional:
        _remember(page, run.plan.brief, plan.brief)
    return _confirm(page, plan)


def _remember(page: Visit, asked: Brief, booking: Brief) -> None:
    """A number that the form filled in for one person does not replace another's."""
    people = page.muster.people
    filled_in = asked.callback or _remembered(page, asked.name).get("callback", "")
    known = people.named(booking.name)
    if known and "callback" in known.values and page.field("callback") == filled_in:
        return
    unnamed = None if asked.name else people.key_of(None)
    people.remember({name: getattr(booking, name) for name in CONTACT}, unnamed)


def _remembered(page: Visit, name: str | None) -> Mapping[str, str]:
    """An errand without a name is taken for somebody's only if there is nobody else."""
    people = list(page.muster.people.all().values())
    person = people[0] if len(people) == 1 and not name else page.muster.people.named(name)
    return person.values if person else {}


def _controls(outcome: Outcome) -> dict[str, str]:
    """The label of the fact that each box gives."""
    questions = enumerate(outcome.open_questions, 1)
    return {f"answer-{number}": fact_label(question) for number, question in questions}


def _typed_answers(page: Visit, outcome: Outcome) -> dict[str, str]:
    return {name: page.field(name) for name in _controls(outcome)}


def _known_answers(page: Visit, run: Run, outcome: Outcome) -> dict[str, str]:
    facts = facts_of(page.muster.archive.story(run.id), run.plan.brief.name)
    return {name: facts.get(label, "") for name, label in _controls(outcome).items()}


def _form(
    page: Visit,
    run: Run,
    outcome: Outcome,
    values: Mapping[str, str],
    faults: Mapping[str, Message],
) -> Response:
    boxes = {f"facts.{label}": name for name, label in _controls(outcome).items()}
    errors = {
        path if path in CONTACT else boxes.get(path, "answer-1"): why
        for path, why in faults.items()
    }
    status, books = 400 if errors else 200, page.request.url.path.endswith("/book")
    return page.render(
        "run/before_calling.html",
        status,
        run=run,
        outcome=outcome,
        values=values,
        errors=errors,
        books=books,
    )


def _confirm(page: Visit, plan: Plan) -> Response:
    return page.redirect(f"/plans/{plan.token}")

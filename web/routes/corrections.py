"""Supplying what the map lacks: a business's number or phone hours, or a whole business."""

from collections.abc import Mapping
from urllib.parse import quote

from fastapi import APIRouter, Response

from muster.discovery import Candidate, describe_origin, format_phone, hours_to_edit, website_of
from muster.locales import BadInput, Message
from muster.web.drafts import stored_draft
from muster.web.page import Page, Visit
from muster.web.security.forms import PageRefused

router = APIRouter()


@router.get("/pick/{key}/number")
def ask_number(page: Page, key: str, business: str) -> Response:
    return _render(page, key, _candidate(page, key, business))


@router.post("/pick/{key}/number")
def correct(page: Page, key: str, business: str) -> Response:
    candidate, service = _candidate(page, key, business), page.muster.supplements
    if page.field("lang"):
        return _render(page, key, candidate)
    if page.field("forget"):
        service.forget_correction(key, business)
        return page.redirect(f"/pick/{key}")
    try:
        service.correct(key, business, page.field("phone"), page.field("phone_hours"))
    except BadInput as refused:
        return _render(page, key, candidate, refused.fields)
    return page.redirect(f"/pick/{key}?did=added:{quote(business)}")


@router.get("/pick/{key}/business")
def ask_business(page: Page, key: str) -> Response:
    return _render(page, key, None)


@router.post("/pick/{key}/business")
def add_business(page: Page, key: str) -> Response:
    cells = _cells(page, key)
    if page.field("lang"):
        return _render(page, key, None)
    try:
        added = page.muster.supplements.add_business(
            key, page.field("name"), page.field("phone"), cells
        )
    except BadInput as refused:
        if not refused.fields:
            raise
        return _render(page, key, None, refused.fields)
    return page.redirect(f"/pick/{key}?did=added:{quote(added)}")


@router.get("/pick/{key}/fetch")
def show_fetch(page: Page, key: str) -> Response:
    """Reloads itself until the numbers from Overture Maps have arrived."""
    stored_draft(page, key)
    state = page.muster.supplements.fetch_state(key)
    if state is None:
        return page.redirect(f"/pick/{key}")
    if state.count is not None:
        return page.redirect(f"/pick/{key}?did=fetched:{state.count}")
    return page.render("pick/fetch.html", key=key, state=state)


def _cells(page: Visit, key: str) -> dict[str, str]:
    """What was typed for each column of the list that the brief speaks."""
    headings = page.muster.supplements.columns_to_fill(stored_draft(page, key).brief)
    return {each: page.field(f"cell.{each}") for each in headings}


def _candidate(page: Visit, key: str, business_id: str) -> Candidate:
    try:
        return page.muster.picking.selection(key).candidate(business_id)
    except BadInput as unknown:
        raise PageRefused(404, unknown.reason) from None


def _render(
    page: Visit, key: str, candidate: Candidate | None, errors: Mapping[str, Message] | None = None
) -> Response:
    corrections, phone = page.muster.corrections, candidate.phone if candidate else None
    origin = candidate.phone_origin if candidate else None
    stored = {
        "name": "",
        "phone": format_phone(phone) if phone else "",
        "phone_hours": hours_to_edit(corrections.phone_hours().get(phone or "", ""), page.t),
    }
    return page.render(
        "pick/correction.html",
        400 if errors else 200,
        key=key,
        business=candidate and candidate.business,
        website=candidate and website_of(candidate.business),
        listed=stored["phone"],
        origin=origin and describe_origin(origin),
        typed_number=bool(stored_draft(page, key).brief.phone),
        corrected=candidate and candidate.business.id in corrections.corrected(),
        entered={name: page.field(name) for name in stored} if page.form else stored,
        in_list=page.muster.sources.is_list(stored_draft(page, key).brief.source),
        cells={} if candidate else _cells(page, key),
        errors=errors or {},
    )

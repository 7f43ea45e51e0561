"""Supplying what the map lacks: a business's number, or a whole business."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import quote

from fastapi import APIRouter, Response

from muster.engine.model.places import Candidate, format_phone
from muster.engine.service.drafts import Draft
from muster.locales import BadInput, Message, message
from muster.web.drafts import findings_of, stored_draft
from muster.web.page import Page, Visit
from muster.web.picking import current_picks
from muster.web.security.forms import Refused

router = APIRouter()


@router.get("/pick/{key}/number")
def ask_number(page: Page, key: str, business: str) -> Response:
    return _render(page, key, _candidate(page, stored_draft(page, key), business))


@router.post("/pick/{key}/number")
def add_number(page: Page, key: str, business: str) -> Response:
    draft = stored_draft(page, key)
    candidate = _candidate(page, draft, business)
    if page.field("lang"):
        return _render(page, key, candidate)
    if page.field("forget"):
        page.muster.corrections.forget(business)
        return page.redirect(f"/pick/{key}")
    try:
        page.muster.corrections.add_number(business, page.field("phone"), draft.brief.place.country)
    except BadInput as refused:
        return _render(page, key, candidate, refused.fields)
    return _back_with(page, key, draft, business)


@router.get("/pick/{key}/business")
def ask_business(page: Page, key: str) -> Response:
    stored_draft(page, key)
    return _render(page, key, None)


@router.post("/pick/{key}/business")
def add_business(page: Page, key: str) -> Response:
    draft, muster = stored_draft(page, key), page.muster
    if page.field("lang"):
        return _render(page, key, None)
    brief = draft.brief
    category = brief.search(muster.errands.get(brief.errand)).categories[0]
    fictional = muster.sources.named(brief.source).fictional
    try:
        added = muster.corrections.add_business(
            page.field("name"), page.field("phone"), category, brief.place, fictional=fictional
        )
    except BadInput as refused:
        return _render(page, key, None, refused.fields)
    return _back_with(page, key, draft, added.id)


def _candidate(page: Visit, draft: Draft, business_id: str) -> Candidate:
    for candidate in findings_of(page, draft).candidates:
        if candidate.business.id == business_id:
            return candidate
    raise Refused(404, message("pick.not_found"))


def _back_with(page: Visit, key: str, draft: Draft, business_id: str) -> Response:
    """Whoever supplies a number wants it rung."""
    picks = (*current_picks(findings_of(page, draft), draft.picks), business_id)
    page.muster.drafts.save(replace(draft, picks=picks), key)
    return page.redirect(f"/pick/{key}?did=added:{quote(business_id)}")


def _render(
    page: Visit, key: str, candidate: Candidate | None, errors: Mapping[str, Message] | None = None
) -> Response:
    known = format_phone(candidate.phone) if candidate and candidate.phone else ""
    return page.render(
        "pick/correction.html",
        400 if errors else 200,
        key=key,
        business=candidate and candidate.business,
        corrected=candidate and candidate.business.id in page.muster.corrections.corrected(),
        name=page.field("name"),
        phone=page.field("phone") or known,
        errors=errors or {},
    )

"""The record of one business, and what the person can note about it."""

from collections import Counter
from collections.abc import Mapping

from fastapi import APIRouter, HTTPException, Response

from muster.discovery import hours_in_words, hours_to_edit
from muster.engine.ledger import MOST_NAME_CHARACTERS
from muster.engine.runs import Outcome, Status, Story
from muster.locales import BadInput, Message
from muster.web.page import Page, Visit
from muster.web.views.business import Contact
from muster.web.views.story import StoryView

router = APIRouter(prefix="/businesses/{business_id:path}")

RECORD_SIZE = 50


@router.get("")
def business(page: Page, business_id: str) -> Response:
    return _render(page, _record(page, business_id), {})


@router.post("")
def mark_business(page: Page, business_id: str) -> Response:
    muster, record = page.muster, _record(page, business_id)
    candidate = record[0][1].candidate
    phone = candidate.phone or ""
    if favourite := page.field("favourite"):
        muster.favourites.set(business_id, favourite == "yes", candidate)
    if page.field("block"):
        muster.do_not_call.add(phone, candidate.business.name[:MOST_NAME_CHARACTERS])
    if hours := page.field("phone_hours"):
        try:
            muster.phone_hours.enter(phone, hours)
        except BadInput as refused:
            return _render(page, record, {"phone_hours": refused.reason})
    elif "phone_hours" in page.form:
        muster.phone_hours.remove(phone)
    return page.redirect(Contact(candidate).record_url)


def _record(page: Visit, business_id: str) -> list[tuple[Story, Outcome]]:
    if record := page.muster.archive.record_of(business_id, RECORD_SIZE):
        return record
    raise HTTPException(404)


def _render(
    page: Visit, record: list[tuple[Story, Outcome]], errors: Mapping[str, Message]
) -> Response:
    muster, now = page.muster, page.muster.clock()
    latest_story, latest = record[0]
    hours = muster.phone_hours.all().get(latest.candidate.phone or "")
    counts = Counter(
        page.t(outcome.label)
        for story, outcome in record
        if story.first.live and any(each.was_made for each in outcome.attempts)
    )
    del counts[page.t(Status.UNDER_WAY.label)]
    return page.render(
        "history/business.html",
        400 if errors else 200,
        candidate=latest.candidate,
        contact=Contact(latest.candidate),
        record=[(StoryView(story, now), outcome) for story, outcome in record],
        is_cut_short=len(record) == RECORD_SIZE,
        tally=counts.most_common(),
        favourite=latest.id in muster.favourites.ids(),
        blocked=muster.archive.is_banned(latest_story, latest),
        phone_hours=hours,
        hours_in_words=hours and hours_in_words(hours.text, page.t),
        typed_hours=page.field("phone_hours") or hours_to_edit(hours.text if hours else "", page.t),
        errors=errors,
    )

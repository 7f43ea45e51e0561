"""The preview of a person's own list: what each column is used for, and which number is rung."""

from fastapi import APIRouter, Response

from muster.discovery import (
    ENCODINGS,
    ListChoices,
    ListReading,
    Role,
    describe_exclusion,
    format_phone,
)
from muster.web.drafts import stored_draft
from muster.web.page import Page, Visit

router = APIRouter()

_ROWS_SHOWN = 20


@router.get("/pick/{key}/list")
def show_preview(page: Page, key: str) -> Response:
    source = stored_draft(page, key).brief.source or ""
    return _render(page, key, page.muster.lists.preview(source))


@router.post("/pick/{key}/list")
def change_reading(page: Page, key: str) -> Response:
    source = stored_draft(page, key).brief.source or ""
    before = page.muster.lists.preview(source)
    reading = page.muster.picking.reread_list(key, _choices(page, before))
    # Another sheet or encoding has other columns, which the person has not seen yet.
    seen = [each.heading for each in before.columns] == [each.heading for each in reading.columns]
    if reading.problem or not seen or page.field("action") == "update" or page.field("lang"):
        return page.redirect(f"/pick/{key}/list")
    return page.redirect(f"/pick/{key}")


def _choices(page: Visit, before: ListReading) -> ListChoices:
    sheet, encoding = page.field("sheet") or None, page.field("encoding") or None
    if sheet is not None:
        sheet = next((each for each in before.sheets if each.strip() == sheet), None)
    if sheet != before.sheet:
        return ListChoices(sheet=sheet)
    posted = {each.index: page.field(f"role.{each.index}") for each in before.columns}
    roles = {index: Role(role) for index, role in posted.items() if role in list(Role)}
    if encoding != before.encoding:
        # Headings that were garbled may now be understood, so only real changes are carried over.
        shown = {each.index: each.role for each in before.columns}
        roles = {index: role for index, role in roles.items() if role is not shown[index]}
    return ListChoices(roles, sheet, encoding)


def _render(page: Visit, key: str, reading: ListReading) -> Response:
    brief = stored_draft(page, key).brief
    return page.render(
        "pick/list.html",
        key=key,
        phone=format_phone,
        why=describe_exclusion,
        brief=brief,
        reading=reading,
        errors=bool(reading.problem),
        roles=[(role.value, page.t(f"lists.role_{role.name.lower()}")) for role in Role],
        sheets=[(each, each) for each in reading.sheets],
        encodings=list(ENCODINGS.items()),
        candidates=page.muster.picking.as_candidates(brief, reading.businesses[:_ROWS_SHOWN]),
    )

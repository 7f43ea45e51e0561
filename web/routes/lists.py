"""A person's own lists: deleting one, and the preview of how one is read."""

from fastapi import APIRouter, Response

from muster.discovery import (
    ENCODINGS,
    ListChoices,
    ListReading,
    Role,
    describe_exclusion,
    format_phone,
)
from muster.locales import Message, message
from muster.web.drafts import stored_draft
from muster.web.page import Page, Visit

router = APIRouter()

_ROWS_SHOWN = 20
_BAD_ROWS_SHOWN = 5


@router.get("/lists")
def show_lists(page: Page, done: str = "") -> Response:
    return page.render("lists.html", lists=page.muster.lists.all(), done=done)


@router.post("/lists/delete")
def delete_list(page: Page) -> Response:
    wiped = page.muster.personal_data.delete_list(page.field("source"))
    return page.redirect("/lists?done=deleted" if wiped else "/lists?done=log_kept")


@router.get("/pick/{key}/list")
def show_preview(page: Page, key: str) -> Response:
    source = stored_draft(page, key).brief.source or ""
    return _render(page, key, page.muster.lists.preview(source))


@router.post("/pick/{key}/list")
def change_reading(page: Page, key: str) -> Response:
    source = stored_draft(page, key).brief.source or ""
    before = page.muster.lists.preview(source)
    reading = page.muster.supplements.reread_list(key, _choices(page, before))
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
    posted = {each: page.field(f"role.{each.index}") for each in before.columns}
    changed = {
        column.index: Role(role)
        for column, role in posted.items()
        if role in list(Role) and role != column.role
    }
    return ListChoices(before.roles_after(changed), sheet, encoding, bool(page.field("skip")))


def _problems(reading: ListReading) -> list[Message]:
    if reading.problem is None:
        return []
    if reading.problem.key == "lists.no_header" and reading.columns:
        return [message("lists.choose_columns")]
    return list(reading.bad_rows[:_BAD_ROWS_SHOWN]) or [reading.problem]


def _render(page: Visit, key: str, reading: ListReading) -> Response:
    brief = stored_draft(page, key).brief
    return page.render(
        "pick/list.html",
        key=key,
        phone=format_phone,
        why=describe_exclusion,
        brief=brief,
        reading=reading,
        errors=_problems(reading),
        corrected=page.muster.corrections.corrected(),
        roles=[(role.value, page.t(f"lists.role_{role.name.lower()}")) for role in Role],
        sheets=[(each, each) for each in reading.sheets],
        encodings=list(ENCODINGS.items()),
        candidates=page.muster.supplements.as_candidates(brief, reading.businesses[:_ROWS_SHOWN]),
    )

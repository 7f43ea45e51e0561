"""Deleting everything that is stored about the person."""

from fastapi import APIRouter, Response

from muster.web.page import Page

router = APIRouter(prefix="/setup/delete")


@router.get("")
def ask(page: Page) -> Response:
    return page.render(
        "delete_everything.html",
        what_stands=page.muster.personal_data.what_stands(show_numbers=True),
    )


@router.post("")
def delete(page: Page) -> Response:
    if page.muster.personal_data.delete_everything():
        response = page.redirect("/history?done=all_deleted")
    else:
        response = page.render("deleted_but_for_the_log.html")
    response.headers["Clear-Site-Data"] = '"storage"'
    return response

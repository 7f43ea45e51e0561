"""The businesses that the person has starred."""

from fastapi import APIRouter, Response

from muster.discovery import format_phone, website_of
from muster.web.page import Page

router = APIRouter()


@router.get("/favourites")
def show_favourites(page: Page) -> Response:
    favourites = page.muster.favourites.all()
    return page.render(
        "pick/favourites.html", favourites=favourites, phone=format_phone, website_of=website_of
    )


@router.post("/favourites")
def remove_favourite(page: Page) -> Response:
    page.muster.favourites.set(page.field("business"), False)
    return page.redirect("/favourites")

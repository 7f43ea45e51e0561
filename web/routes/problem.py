"""An error that answered a form, shown again in another language."""

import json

from fastapi import APIRouter, Response

from muster.locales import Message
from muster.web.page import Page

router = APIRouter()


@router.get("/problem")
def again(page: Page, was: str = "") -> Response:
    if (text := page.request.app.state.tokens.unseal(was)) is None:
        return page.redirect("/")
    heading, *reasons = (Message(**each) for each in json.loads(text))
    return page.render("error.html", heading=heading, reasons=reasons)

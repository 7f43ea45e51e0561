"""Signing in, where `MUSTER_PASSWORD` is set."""

import re
import secrets
from datetime import timedelta
from math import ceil
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Response

from muster.engine.setup import SESSION_LIFE
from muster.locales import Message, message
from muster.web.page import Page, Visit, set_cookie
from muster.web.security.forms import SECRET_FIELDS
from muster.web.security.tokens import SESSION_COOKIE, Tokens

router = APIRouter()

# Browsers read `//host` and `/\host` as another site, and drop tabs and line breaks first.
_OWN_PATH = re.compile(r"/(?!/)[!-\[\]-~]*")


@router.get("/login")
def ask(page: Page) -> Response:
    if not page.muster.settings.password:
        return page.redirect("/")
    return _ask(page)


@router.post("/login")
def sign_in(page: Page) -> Response:
    request, muster = page.request, page.muster
    if "keep" in request.query_params:
        return _keep(page)
    tokens: Tokens = request.app.state.tokens
    client, kept = request.client.host if request.client else "", page.field("kept")
    # Counted before it is checked, so that guesses sent all at once gain nothing.
    if wait := muster.logins.attempt(client):
        minutes = ceil(wait / timedelta(minutes=1))
        response = _ask(page, 429, kept, message("guard.too_many_attempts", count=minutes))
        response.headers["Retry-After"] = str(ceil(wait.total_seconds()))
        return response
    if not tokens.accepts_password(str(page.form.get("password", ""))):
        return _ask(page, 403, kept, message("guard.wrong_password"))
    cookie = secrets.token_urlsafe(32)
    muster.logins.sign_in(client, tokens.session(cookie), earlier=_session(page))
    response = _offer_to_send(page, kept) if kept else page.redirect(_wanted(page))
    set_cookie(response.headers, request, SESSION_COOKIE, cookie, SESSION_LIFE)
    return response


@router.post("/logout")
def sign_out(page: Page) -> Response:
    page.muster.logins.sign_out(_session(page))
    response = page.redirect("/login")
    response.headers["Clear-Site-Data"] = '"storage"'
    set_cookie(response.headers, page.request, SESSION_COOKIE, "", timedelta(0))
    return response


def _keep(page: Visit) -> Response:
    """A form that came without a sign-in. The page carries it, so a stranger can store nothing."""
    if any(map(page.field, SECRET_FIELDS)):
        return _ask(page, 403, lost=message("guard.secret_not_kept"))
    fields = page.form.multi_items()
    kept = urlencode([(name, value) for name, value in fields if isinstance(value, str)])
    files = [value.filename for _, value in fields if not isinstance(value, str) and value.filename]
    lost = message("guard.file_not_kept", name=files[0]) if files else None
    return _ask(page, 403, kept, lost=lost)


def _ask(
    page: Visit,
    status: int = 200,
    kept: str = "",
    refusal: Message | None = None,
    lost: Message | None = None,
) -> Response:
    return page.render(
        "login.html",
        status,
        errors={"password": refusal} if refusal else {},
        action=f"/login?{urlencode({'next': _wanted(page)})}",
        kept=kept,
        lost=lost,
    )


def _offer_to_send(page: Visit, kept: str) -> Response:
    """The form may start calls, and may have waited for hours, so it takes a tap of its own."""
    fields = parse_qsl(kept, keep_blank_values=True)
    return page.render("send_kept_form.html", action=_wanted(page), kept=fields)


def _wanted(page: Visit) -> str:
    wanted = page.request.query_params.get("next", "")
    return wanted if _OWN_PATH.fullmatch(wanted) else "/"


def _session(page: Visit) -> str:
    tokens: Tokens = page.request.app.state.tokens
    return tokens.session(page.request.cookies.get(SESSION_COOKIE, ""))

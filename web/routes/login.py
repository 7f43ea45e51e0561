"""Signing in, where `MUSTER_PASSWORD` is set."""

import re
import secrets
from datetime import timedelta
from math import ceil

from fastapi import APIRouter, Response

from muster.engine.setup import SESSION_LIFE
from muster.locales import Message, message
from muster.web.page import Page, Visit, set_cookie
from muster.web.security.tokens import SESSION_COOKIE, Tokens

router = APIRouter()

# Browsers read `//host` and `/\host` as another site, and drop tabs and line breaks first.
_OWN_PATH = re.compile(r"/(?!/)[!-\[\]-~]*")


@router.get("/login")
def ask(page: Page) -> Response:
    if not page.muster.settings.password:
        return page.redirect("/")
    return page.render("login.html", errors={})


@router.post("/login")
def sign_in(page: Page) -> Response:
    request, muster = page.request, page.muster
    tokens: Tokens = request.app.state.tokens
    client = request.client.host if request.client else ""
    # Counted before it is checked, so that guesses sent all at once gain nothing.
    if wait := muster.logins.attempt(client):
        minutes = ceil(wait / timedelta(minutes=1))
        response = _refuse(page, 429, message("guard.too_many_attempts", count=minutes))
        response.headers["Retry-After"] = str(ceil(wait.total_seconds()))
        return response
    if not tokens.accepts_password(str(page.form.get("password", ""))):
        return _refuse(page, 403, message("guard.wrong_password"))
    cookie = secrets.token_urlsafe(32)
    muster.logins.sign_in(client, tokens.session(cookie))
    wanted = request.query_params.get("next", "")
    response = page.redirect(wanted if _OWN_PATH.fullmatch(wanted) else "/")
    set_cookie(response.headers, request, SESSION_COOKIE, cookie, SESSION_LIFE)
    return response


@router.post("/logout")
def sign_out(page: Page) -> Response:
    request = page.request
    tokens: Tokens = request.app.state.tokens
    page.muster.logins.sign_out(tokens.session(request.cookies.get(SESSION_COOKIE, "")))
    response = page.redirect("/login")
    response.headers["Clear-Site-Data"] = '"storage"'
    set_cookie(response.headers, page.request, SESSION_COOKIE, "", timedelta(0))
    return response


def _refuse(page: Visit, status: int, reason: Message) -> Response:
    return page.render("login.html", status, errors={"password": reason})

"""What is checked on the way in, and added on the way out, for every request."""

import secrets
from urllib.parse import urlencode, urlsplit

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse, RedirectResponse
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from muster.locales import Problem
from muster.web.errors import problem_page
from muster.web.language import translator_for
from muster.web.page import set_cookie
from muster.web.security.hosts import Hosts
from muster.web.security.tokens import SESSION_COOKIE, VISITOR_COOKIE

_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    # The tile servers refuse a request without a Referer. They learn the origin and no more.
    "Referrer-Policy": "strict-origin-when-cross-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "geolocation=(self), camera=(), microphone=()",
}


class Guard:
    def __init__(self, app: ASGIApp, hosts: Hosts, tile_url: str | None) -> None:
        self._app = app
        self._hosts = hosts
        self._images = f"'self' data: {_source(tile_url)}" if tile_url else "'self' data:"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        request.state.nonce = secrets.token_urlsafe(16)
        request.state.visitor = request.cookies.get(VISITOR_COOKIE) or secrets.token_urlsafe(16)

        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                self._add_headers(request, MutableHeaders(scope=event))
            await send(event)

        answer = await self._turn_away(request) or self._app
        await answer(scope, receive, send_with_headers)

    async def _turn_away(self, request: Request) -> Response | None:
        state, path = request.app.state, request.scope["path"]
        host = request.headers.get("host", "")
        if not self._hosts.allow(host):
            # Plain text, because a page would hand its CSRF token to whoever owns that name.
            return PlainTextResponse(translator_for(request)("guard.host", host=host[:100]), 400)
        if path.startswith("/static/"):
            return None
        if state.tokens.password and path != "/login":
            session = state.tokens.session(request.cookies.get(SESSION_COOKIE, ""))
            try:
                if not await run_in_threadpool(state.muster.logins.is_signed_in, session):
                    return _to_login(request)
            except Problem as problem:
                return problem_page(request, problem)
        return problem_page(request, state.failure) if state.failure else None

    def _add_headers(self, request: Request, headers: MutableHeaders) -> None:
        headers.update(_HEADERS)
        own = f"'self' 'nonce-{request.state.nonce}'"
        headers["Content-Security-Policy"] = (
            f"default-src 'none'; script-src {own}; style-src {own}; img-src {self._images}; "
            "connect-src 'self'; manifest-src 'self'; frame-ancestors 'none'; form-action 'self'; "
            "media-src data:; base-uri 'none'"
        )
        # Otherwise Back shows a page from the cache after signing out or deleting.
        if not request.scope["path"].startswith("/static/"):
            headers["Cache-Control"] = "no-store"
        is_page = headers.get("content-type", "").startswith("text/html")
        if is_page and not request.cookies.get(VISITOR_COOKIE):
            set_cookie(headers, request, VISITOR_COOKIE, request.state.visitor)


def _to_login(request: Request) -> Response:
    if request.headers.get("hx-request"):
        # A page that posts is being typed in, and a refresh would empty it.
        is_poll = request.method == "GET"
        return Response(None, 204, {"HX-Refresh": "true"}) if is_poll else Response(None, 403)
    wanted = f"{request.url.path}?{request.url.query}".rstrip("?")
    if request.method == "POST" and request.url.path != "/logout":
        # The browser sends the form again, to a route that checks it as any other and keeps it.
        return RedirectResponse(f"/login?{urlencode({'next': wanted, 'keep': 1})}", 307)
    query = urlencode({"next": wanted if request.method == "GET" else "/"})
    return RedirectResponse(f"/login?{query}", 303)


def _source(tile_url: str) -> str:
    """The tile server as a Content-Security-Policy names it."""
    parts = urlsplit(tile_url)
    host = parts.netloc.rpartition("@")[2].replace("{s}", "*")
    return f"{parts.scheme}://{host.encode('idna').decode()}"

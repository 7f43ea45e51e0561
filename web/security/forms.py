"""Reading a posted form, within stated limits, and only if one of our own pages sent it."""

from collections.abc import AsyncIterator

from fastapi import Request
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Message as Event

from muster.locales import BadInput, Message, message
from muster.web.security.hosts import from_another_site

MOST_FORM_MEGABYTES = 2
MOST_UPLOAD_MEGABYTES = 32
MOST_FIELDS = 50_000
"""Room for a pick and a place in the order for each of 20,000 candidates."""
SECRET_FIELDS = ("key", "channel")
"""What is typed into these never comes back in a page."""


class PageRefused(BadInput):
    """A request that is turned away with a particular HTTP status."""

    def __init__(self, status: int, reason: Message) -> None:
        super().__init__(reason)
        self.status = status


async def checked_form(request: Request) -> AsyncIterator[FormData]:
    """The whole app depends on this, so that no route can forget the check."""
    if request.method in ("GET", "HEAD"):
        yield FormData()
        return
    if from_another_site(request.headers):
        raise PageRefused(403, message("guard.other_site"))
    form = await _read(request)
    try:
        if not request.app.state.tokens.accepts_csrf(request.state.visitor, str(form.get("csrf"))):
            raise PageRefused(403, message("guard.stale_form"))
        yield form
    finally:
        await form.close()


async def _read(request: Request) -> FormData:
    upload = request.headers.get("content-type", "").lower().startswith("multipart/")
    megabytes = MOST_UPLOAD_MEGABYTES if upload else MOST_FORM_MEGABYTES
    too_large = PageRefused(413, message("guard.too_large", megabytes=megabytes))
    room = megabytes * 2**20
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and (len(declared) > 12 or int(declared) > room):
        raise too_large

    async def receive() -> Event:
        nonlocal room
        event = await request.receive()
        room -= len(event.get("body", b""))  # A chunked body declares no length.
        if room < 0:
            raise too_large
        return event

    try:
        return await Request(request.scope, receive).form(
            max_files=1, max_fields=MOST_FIELDS, max_part_size=MOST_FORM_MEGABYTES * 2**20
        )
    except (HTTPException, ValueError, ClientDisconnect):
        raise PageRefused(400, message("guard.unreadable_form", fields=MOST_FIELDS)) from None

"""Whatever goes wrong, the person gets a page in their language and never a traceback."""

import json
import logging
from dataclasses import asdict
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from muster.engine.runs import UnknownRun
from muster.locales import BadInput, Problem, message
from muster.web.page import Visit
from muster.web.security.forms import PageRefused

logger = logging.getLogger(__name__)


def problem_page(request: Request, error: Exception) -> Response:
    status, problem = _classify(error)
    if status == 404:
        title = message("error.not_found_title")
    else:
        title = message("error.refused_title") if status < 500 else message("error.failed_title")
    visit, reasons = Visit(request), problem.reasons
    if request.method == "GET":
        return visit.render("error.html", status, heading=title, reasons=reasons)
    # The address that a form was posted to cannot be fetched, so the links carry the error along.
    packed = request.app.state.tokens.seal(json.dumps([asdict(each) for each in (title, *reasons)]))
    return visit.render(
        "error.html",
        status,
        heading=title,
        reasons=reasons,
        language_url=lambda code: f"/problem?{urlencode({'was': packed, 'lang': code})}",
    )


def _classify(error: Exception) -> tuple[int, Problem]:
    match error:
        case PageRefused():
            return error.status, error
        case UnknownRun():
            return 404, error
        case BadInput():
            return 400, error
        case Problem():
            return 503, error
        case HTTPException(status_code=405):
            return 405, BadInput(message("error.wrong_method"))
        case HTTPException():
            return error.status_code, BadInput(message("error.not_found"))
        case RequestValidationError():
            return 400, BadInput(message("error.odd_address"))
        case _:
            return 500, Problem(message("error.unexpected"))


class LastResort:
    """Answers for a fault of our own. It sits inside the guard, so the page gets its headers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        begun = False

        async def noting(event: Event) -> None:
            nonlocal begun
            begun = True
            await send(event)

        try:
            await self._app(scope, receive, noting)
        except Exception as error:
            if begun or scope["type"] != "http":
                raise
            logger.exception("A page failed")
            await problem_page(Request(scope), error)(scope, receive, send)

"""What every route needs: the engine, the reader's language, the form, and a way to answer."""

from datetime import timedelta
from typing import Annotated, Any
from urllib.parse import quote, urlencode

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import FormData, MutableHeaders

from muster.engine import Muster
from muster.web.language import LANGUAGE_COOKIE, known_language, translator_for
from muster.web.rendering import templates
from muster.web.security.forms import checked_form
from muster.web.views.typed_numbers import with_typed_numbers

_A_YEAR = timedelta(days=365)


class Visit:
    """One request. Routes get it by annotating a parameter with `Page`."""

    def __init__(self, request: Request, form: FormData | None = None) -> None:
        self.request = request
        self.form = form or FormData()
        self.muster: Muster = request.app.state.muster
        self.nonce: str = request.state.nonce
        self._chosen = known_language(self.form.get("lang") or request.query_params.get("lang"))
        self.t = translator_for(request, self._chosen)

    def field(self, name: str) -> str:
        """A posted value without surrounding space. Empty if it is missing or a file."""
        value = self.form.get(name)
        return value.strip() if isinstance(value, str) else ""

    def render(self, template: str, status: int = 200, **context: Any) -> Response:
        request = self.request
        shared = {
            "t": self.t,
            "language": self.t.language,
            "language_url": self.language_url,
            "csrf": request.app.state.tokens.csrf(request.state.visitor),
            "nonce": self.nonce,
            "request": request,
            "can_sign_out": bool(self.muster.settings.password) and request.url.path != "/login",
            "now": self.muster.clock(),
        }
        html = templates.get_template(template).render(shared | context)
        html = with_typed_numbers(html, context.values())
        return self._keeping_language(HTMLResponse(html, status))

    def redirect(self, url: str) -> Response:
        return self._keeping_language(RedirectResponse(url, 303))

    def language_url(self, code: str) -> str:
        """This page in another language."""
        kept = [pair for pair in self.request.query_params.multi_items() if pair[0] != "lang"]
        # One slash only: a link that starts with two leads to another host.
        path = quote(self.request.scope["path"].lstrip("/"))
        return f"/{path}?{urlencode([*kept, ('lang', code)])}"

    def _keeping_language(self, response: Response) -> Response:
        if self._chosen:
            set_cookie(response.headers, self.request, LANGUAGE_COOKIE, self._chosen)
        return response


def set_cookie(
    headers: MutableHeaders, request: Request, name: str, value: str, life: timedelta = _A_YEAR
) -> None:
    """The value must be one of our own, because it is not quoted."""
    secure = "; Secure" if request.scope["scheme"] == "https" else ""
    lasting = f"Max-Age={life.total_seconds():.0f}"
    headers.append(
        "Set-Cookie", f"{name}={value}; {lasting}; Path=/; HttpOnly; SameSite=Lax{secure}"
    )


async def _visit(request: Request, form: Annotated[FormData, Depends(checked_form)]) -> Visit:
    return Visit(request, form)


Page = Annotated[Visit, Depends(_visit)]

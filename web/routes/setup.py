"""The set-up page: calls by a voice agent, notices, the do-not-call list and the person's data."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode, urlsplit

from fastapi import APIRouter, Response

from muster.engine.setup import NeedsConsent, describe_number
from muster.locales import BadInput, Language, Message
from muster.web.language import known_language
from muster.web.page import Page, Visit
from muster.web.security.forms import SECRET_FIELDS

router = APIRouter(prefix="/setup")


@router.get("")
def show(page: Page) -> Response:
    return _render(page)


@router.post("")
def act(page: Page) -> Response:
    """Every form posts to the page's own address, so that switching language works after it."""
    action = page.field("action")
    try:
        return _ACTIONS.get(action, _block)(page)
    except BadInput as refused:
        # Each service has a form of its own, and its controls are named after it.
        prefix = f"{page.field('provider')}-" if action in ("account", "forget_key") else ""
        errors = {prefix + name: reason for name, reason in refused.fields.items()}
        if not errors:
            raise
        return _render(page, errors, ask_consent=isinstance(refused, NeedsConsent))


@router.get("/voice/{code}")
def show_fetch(page: Page, code: Language) -> Response:
    """Reloads itself until the speech models have arrived."""
    state = page.muster.voice_setup.language(code).fetch
    if state is None:
        return page.redirect("/setup#voice")
    if state.running or state.failure:
        return page.render("setup/fetch.html", state=state)
    return _done(page, "fetched", "voice")


@router.post("/unblock")
def unblock(page: Page) -> Response:
    page.muster.do_not_call.remove(page.field("phone"))
    return _done(page, "unblocked", "do-not-call")


def _save_account(page: Visit) -> Response:
    check = page.muster.setup.save_account(
        page.field("provider"),
        page.field("key"),
        _typed(page),
        allow_file=page.field("allow_file") == "yes",
    )
    return _done(page, "account", "saved") if check.ok else _render(page, saved_but=check)


def _forget_key(page: Visit) -> Response:
    page.muster.setup.forget_key(page.field("provider"))
    return _done(page, "forgotten", "service")


def _fetch_models(page: Visit) -> Response:
    page.muster.voice_setup.fetch_models(code := _spoken(page))
    return page.redirect(f"/setup/voice/{code}")


def _sample(page: Visit) -> Response:
    """In the page itself, so that a fault can be told in words, and no link has anything spoken."""
    wav = page.muster.voice_setup.sample(code := _spoken(page))
    return _render(page, sample={"code": code, "wav": b64encode(wav).decode()})


def _spoken(page: Visit) -> Language:
    return known_language(page.field("spoken")) or page.t.language


def _plan_trial(page: Visit) -> Response:
    trial = page.muster.first_trial.plan(page.field("own_number"), page.t.language)
    return page.redirect(f"/plans/{trial.token}")


def _switch(page: Visit) -> Response:
    page.muster.setup.set_live(page.field("live") == "on")
    return _done(page, "switched", "switch")


def _set_limits(page: Visit) -> Response:
    page.muster.setup.set_limits(page.field("max_calls_per_day"), page.field("lines"))
    return _done(page, "limits", "limits")


def _add_channel(page: Visit) -> Response:
    page.muster.notices.add(page.field("channel"))
    return _done(page, "channel", "notices")


def _remove_channel(page: Visit) -> Response:
    page.muster.notices.remove(page.field("id"))
    return _done(page, "channel_removed", "notices")


def _set_link(page: Visit) -> Response:
    page.muster.notices.set_link_address(page.field("public_url"))
    return _done(page, "link", "notices")


def _block(page: Visit) -> Response:
    # A number without its country code is taken to be where the person last ran an errand.
    latest = page.muster.archive.page(size=1)
    country = latest[0].plan.brief.place.country if latest else page.t.territory
    entry = page.muster.do_not_call.add(page.field("phone"), page.field("name"), country)
    # By its place in the list, so that the number stays out of the browser's history.
    place = [each.phone for each in page.muster.do_not_call.all()].index(entry.phone)
    return _done(page, "blocked", "do-not-call", entry=place)


_ACTIONS: dict[str, Callable[[Visit], Response]] = {
    "account": _save_account,
    "forget_key": _forget_key,
    "check_key": lambda page: _render(page, key_check=page.muster.checkup.key()),
    "fetch_models": _fetch_models,
    "sample": _sample,
    "switch": _switch,
    "trial": _plan_trial,
    "limits": _set_limits,
    "add_channel": _add_channel,
    "remove_channel": _remove_channel,
    "test_notices": lambda page: _render(page, tests=page.muster.notices.test(page.t)),
    "link": _set_link,
}


def _typed(page: Visit) -> dict[str, str]:
    return {name: page.field(name) for name in page.form if name not in SECRET_FIELDS}


def _done(page: Visit, what: str, section: str, **more: int) -> Response:
    return page.redirect(f"/setup?{urlencode({'done': what, **more})}#{section}")


def _render(page: Visit, errors: Mapping[str, Message] | None = None, **outcome: Any) -> Response:
    muster, settings = page.muster, page.muster.settings
    typed = _typed(page) if errors else {}
    return page.render(
        "setup.html",
        400 if errors else 200,
        **dict.fromkeys(("key_check", "saved_but", "tests", "ask_consent", "sample"), ()) | outcome,
        voice=muster.voice_setup,
        setup=muster.setup,
        notices=muster.notices,
        provider=muster.checkup.provider,
        checks={check.name: check for check in muster.checkup.local()},
        calls_used=muster.checkup.calls_last_day(),
        ceiling=settings.max_calls_per_day,
        lines=settings.lines,
        public_url=settings.public_url or "",
        has_password=bool(settings.password),
        list_file=muster.sources.csv,
        extract=muster.sources.extract,
        service_host=_host(muster.setup.service_address()),
        overpass_host=_host(settings.overpass_url),
        nominatim_host=_host(settings.nominatim_url),
        tile_host=_host(settings.tile_url),
        errand_folder=muster.errands.folder,
        errand_mistakes=muster.errands.load()[1],
        blocked=[(entry, describe_number(entry.phone)) for entry in muster.do_not_call.all()],
        posted_for=page.field("provider"),
        typed=typed,
        errors=errors or {},
        done=page.request.query_params.get("done"),
    )


def _host(url: str | None) -> str | None:
    """The rest of an address may hold a key."""
    try:
        return urlsplit(url).hostname if url else None
    except ValueError:
        return None

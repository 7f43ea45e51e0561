"""What is switched on, the do-not-call list, and the person's own data."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from fastapi import APIRouter, Response

from muster.engine.model.places import format_phone
from muster.engine.service.checkup import Check
from muster.locales import BadInput, Message
from muster.web.page import Page, Visit

router = APIRouter(prefix="/setup")


@router.get("")
def show(page: Page) -> Response:
    return _render(page)


@router.post("")
def act(page: Page) -> Response:
    """Both answer with this page, and post to its address so that switching language works."""
    if page.field("action") == "check_key":
        return _render(page, key_check=page.muster.checkup.key())
    # A number without its country code is taken to be where the person last ran an errand.
    latest = page.muster.archive.page(size=1)
    country = latest[0].plan.brief.place.country if latest else page.t.territory
    try:
        page.muster.do_not_call.add(page.field("phone"), page.field("name"), country)
    except BadInput as refused:
        return _render(page, errors=refused.fields)
    return page.redirect("/setup?done=blocked#do-not-call")


@router.post("/unblock")
def unblock(page: Page) -> Response:
    page.muster.do_not_call.remove(page.field("phone"))
    return page.redirect("/setup?done=unblocked#do-not-call")


@router.get("/delete")
def ask_to_delete(page: Page) -> Response:
    return page.render("delete_everything.html")


@router.post("/delete")
def delete(page: Page) -> Response:
    page.muster.personal_data.delete_everything()
    return page.redirect("/history?done=all_deleted")


def _render(
    page: Visit, key_check: Check | None = None, errors: Mapping[str, Message] | None = None
) -> Response:
    muster, settings = page.muster, page.muster.settings
    return page.render(
        "setup.html",
        400 if errors else 200,
        checks={check.name: check for check in muster.checkup.local()},
        key_check=key_check,
        calls_used=muster.checkup.calls_last_day(),
        ceiling=settings.max_calls_per_day,
        has_password=bool(settings.password),
        list_file=muster.sources.csv,
        extract=muster.sources.extract,
        overpass_host=_host(settings.overpass_url),
        nominatim_host=_host(settings.nominatim_url),
        tile_host=_host(settings.tile_url),
        errand_folder=muster.errands.folder,
        errand_mistakes=muster.errands.load()[1],
        blocked=[(entry, format_phone(entry.phone)) for entry in muster.do_not_call.all()],
        remembered=list(dict.fromkeys(muster.profile.values().values())),
        values={name: page.field(name) for name in ("phone", "name")},
        errors=errors or {},
        done=page.request.query_params.get("done"),
    )


def _host(url: str | None) -> str | None:
    """The rest of an address may hold a key."""
    return urlsplit(url).hostname if url else None

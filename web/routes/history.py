"""Looking back: past stories, saved briefs, and the record for an insurer."""

from itertools import islice
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Response

from muster.engine.ledger import Filter
from muster.engine.runs import OPEN, RunState, Status
from muster.locales import message
from muster.web.page import Page
from muster.web.security.forms import PageRefused
from muster.web.views.business import Contact
from muster.web.views.story import StoryView

router = APIRouter()

PAGE_SIZE = 20
MOST_SEARCH_CHARACTERS = 200
FILTERS = ("q", "errand", "state", "mode", "verdict")
STATES = {"open": OPEN, "done": (RunState.DONE,), "stopped": (RunState.STOPPED,)}
MODES = {"live": True, "rehearsal": False}
OUTCOMES = [each for each in Status if each not in (Status.UNDER_WAY, Status.NOT_CALLED)]


def _wanted(
    q: str = "", errand: str = "", state: str = "", mode: str = "", verdict: str = ""
) -> Filter:
    return Filter(
        text=q[:MOST_SEARCH_CHARACTERS],
        errand=errand or None,
        states=STATES.get(state, ()),
        live=MODES.get(mode),
        status=next((each for each in OUTCOMES if each == verdict), None),
    )


Wanted = Annotated[Filter, Depends(_wanted)]


@router.get("/history")
def history(
    page: Page, wanted: Wanted, before: str = "", done: str = "", removed: str = ""
) -> Response:
    muster, now = page.muster, page.muster.clock()
    if wanted.text and (left := muster.archive.prepare_search()):
        waiting = page.render("history/preparing.html", left=left)
        waiting.headers["Refresh"] = "1"
        return waiting
    asked = {name: value for name in FILTERS if (value := page.request.query_params.get(name))}
    found = muster.archive.stories(wanted, before=before or None, batch=PAGE_SIZE + 1)
    stories = list(islice(found, PAGE_SIZE + 1))
    more = len(stories) > PAGE_SIZE
    return page.render(
        "history/page.html",
        views=[StoryView(story, now) for story in stories[:PAGE_SIZE]],
        asked=asked,
        query=urlencode(asked),
        older=urlencode(asked | {"before": stories[PAGE_SIZE - 1].id}) if more else None,
        is_first_page=not before,
        errands=muster.errands.load()[0],
        outcomes=OUTCOMES,
        saved=muster.saved_briefs.all(),
        people=list(muster.people.all().values()),
        done=done,
        removed=(removed, muster.saved_briefs.removed(removed)),
        has_lists=muster.lists.any(),
        most_characters=MOST_SEARCH_CHARACTERS,
    )


@router.post("/history/forget-brief")
def forget_brief(page: Page) -> Response:
    page.muster.saved_briefs.forget(page.field("saved"))
    return page.redirect(f"/history?{urlencode({'removed': page.field('saved')})}")


@router.post("/history/restore-brief")
def restore_brief(page: Page) -> Response:
    if not page.muster.saved_briefs.restore(page.field("saved")):
        raise PageRefused(404, message("form.not_saved"))
    return page.redirect("/history?done=saved")


@router.get("/history/record/{errand_id}")
def record(page: Page, errand_id: str, mode: str = "", request: str = "") -> Response:
    errand, live = page.muster.errands.get(errand_id), MODES.get(mode, True)
    enquiries = page.muster.archive.enquiries(errand.id, live=live)
    titles = [page.t(each.run.plan.assignment.title) for each in enquiries]
    shown = [each for each, title in zip(enquiries, titles, strict=True) if request in ("", title)]
    return page.render(
        "history/record.html",
        errand=errand,
        live=live,
        requests=list(dict.fromkeys(titles)),
        chosen=request,
        enquiries=shown,
        names=list(dict.fromkeys(filter(None, (each.run.plan.brief.name for each in shown)))),
        businesses=len({each.call.candidate.phone for each in shown}),
        contact=Contact,
    )

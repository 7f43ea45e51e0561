"""Looking back: past runs, saved briefs, and the record of one business."""

from collections import Counter
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Response

from muster.engine.model.assignment import Purpose
from muster.engine.model.outcome import Status
from muster.engine.model.run import UNFINISHED, Call, Run, RunState
from muster.engine.model.verdict import Verdict, verdict_label
from muster.engine.service.archive import Filter
from muster.engine.service.notes import MOST_NAME_CHARACTERS
from muster.web.page import Page, Visit
from muster.web.views.business import Contact
from muster.web.views.run import RunView

router = APIRouter()

PAGE_SIZE = 20
RECORD_SIZE = 50
MOST_SEARCH_CHARACTERS = 200
FILTERS = ("q", "errand", "state", "mode", "verdict")
STATES = {
    "open": (*UNFINISHED, RunState.NEEDS_YOU),
    "done": (RunState.DONE,),
    "stopped": (RunState.STOPPED,),
}
MODES = {"live": True, "rehearsal": False}


def _wanted(
    q: str = "", errand: str = "", state: str = "", mode: str = "", verdict: str = ""
) -> Filter:
    return Filter(
        text=q[:MOST_SEARCH_CHARACTERS],
        errand=errand or None,
        states=STATES.get(state, ()),
        live=MODES.get(mode),
        status=next((each for each in Status if each == verdict), None),
    )


Wanted = Annotated[Filter, Depends(_wanted)]


@router.get("/history")
def history(page: Page, wanted: Wanted, before: str = "", done: str = "") -> Response:
    muster, now = page.muster, page.muster.clock()
    asked = {name: value for name in FILTERS if (value := page.request.query_params.get(name))}
    runs = muster.archive.page(wanted, before=before or None, size=PAGE_SIZE + 1)
    more = len(runs) > PAGE_SIZE
    return page.render(
        "history/page.html",
        views=[RunView(run, now) for run in runs[:PAGE_SIZE]],
        asked=asked,
        query=urlencode(asked),
        older=urlencode(asked | {"before": runs[PAGE_SIZE - 1].id}) if more else None,
        is_first_page=not before,
        errands=muster.errands.load()[0],
        verdicts={verdict: verdict_label(verdict) for verdict in Verdict},
        saved=muster.saved_briefs.all(),
        done=done,
        most_characters=MOST_SEARCH_CHARACTERS,
    )


@router.post("/history/forget-brief")
def forget_brief(page: Page) -> Response:
    page.muster.saved_briefs.forget(page.field("saved"))
    return page.redirect("/history?done=forgotten")


@router.get("/businesses/{business_id:path}")
def business(page: Page, business_id: str) -> Response:
    muster, now = page.muster, page.muster.clock()
    record = _record(page, business_id)
    candidate = record[0][1].candidate
    verdicts = Counter(
        call.verdict
        for run, call in record
        if run.live and call.verdict and run.plan.assignment.purpose is not Purpose.CANCEL
    )
    del verdicts[Verdict.SKIPPED]
    return page.render(
        "history/business.html",
        candidate=candidate,
        contact=Contact(candidate),
        record=[(RunView(run, now), call) for run, call in record],
        is_cut_short=len(record) == RECORD_SIZE,
        tally=[(verdict_label(verdict), count) for verdict, count in verdicts.most_common()],
        favourite=business_id in muster.favourites.ids(),
        blocked=any(entry.phone == candidate.phone for entry in muster.do_not_call.all()),
    )


@router.post("/businesses/{business_id:path}")
def mark_business(page: Page, business_id: str) -> Response:
    candidate = _record(page, business_id)[0][1].candidate
    if favourite := page.field("favourite"):
        page.muster.favourites.set(business_id, favourite == "yes")
    if page.field("block"):
        page.muster.do_not_call.add(
            candidate.phone or "", candidate.business.name[:MOST_NAME_CHARACTERS]
        )
    return page.redirect(Contact(candidate).record_url)


def _record(page: Visit, business_id: str) -> list[tuple[Run, Call]]:
    record = page.muster.archive.calls_to(business_id, RECORD_SIZE) if business_id else []
    if not record:
        raise HTTPException(404)
    return record

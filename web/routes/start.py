"""The first page: what Muster can do, what is under way, and what can be done again."""

import re
from collections.abc import Iterable
from pathlib import Path

from fastapi import APIRouter, Response

from muster.engine.runs import Run
from muster.engine.scripts import Purpose
from muster.web.page import Page

router = APIRouter()

_MOST_SHORTCUTS = 3
_ICONS = re.findall(r'id="(\w+)"', (Path(__file__).parents[1] / "static/icons.svg").read_text())


@router.get("/")
def start(page: Page) -> Response:
    muster = page.muster
    errands, mistakes = muster.errands.load()
    past = (run for run in muster.archive.page(size=10) if run.plan.brief.errand in errands)
    saved = muster.saved_briefs.all().items()
    return page.render(
        "start.html",
        errands=errands,
        icons=_ICONS,
        mistakes=mistakes,
        open_runs=muster.archive.open_runs()[:_MOST_SHORTCUTS],
        recent=_repeatable(past)[:_MOST_SHORTCUTS],
        saved=[(key, each) for key, each in saved if each.brief.errand in errands],
        most_shortcuts=_MOST_SHORTCUTS,
        people=list(muster.people.all().values()),
        closed_gates=muster.planner.closed_gates(),
    )


def _repeatable(runs: Iterable[Run]) -> list[Run]:
    """The newest run of each request that has come to an end."""
    newest: dict[str, Run] = {}
    for run in runs:
        if run.finished_at and run.plan.assignment.purpose is Purpose.ASK:
            newest.setdefault(run.plan.identity.request, run)
    return list(newest.values())

"""Files to take away. They are the person's own, so numbers are not masked."""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import StreamingResponse

from muster.engine.history import spreadsheet, write_calendar
from muster.engine.runs import Run, Story
from muster.web.page import Page, Visit
from muster.web.routes.history import Wanted

router = APIRouter()

Kind = Literal["csv", "json", "ics"]
_MEDIA = {"csv": "text/csv", "json": "application/json", "ics": "text/calendar"}
_CHUNK_CHARACTERS = 2**16
_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not take the file for UTF-8."""


@router.get("/runs/{run_id}/export.{kind}")
def one_run(page: Page, run_id: str, kind: Kind) -> Response:
    run, story = page.muster.run(run_id), page.muster.archive.story(run_id)
    name = _file_name(page, run)
    if kind == "csv":
        return _download(name, kind, _csv(page, lambda: [story]))
    if kind == "json":
        return _download(
            name, kind, [_json(page.muster.documents(page.t, show_numbers=True).run(run))]
        )
    if (calendar := write_calendar(story, page.t)) is None:
        raise HTTPException(404)
    return _download(name, kind, [calendar])


@router.get("/runs/{run_id}/story.json")
def whole_story(page: Page, run_id: str) -> Response:
    story = page.muster.archive.story(run_id)
    document = page.muster.documents(page.t, show_numbers=True).story(story)
    return _download(_file_name(page, story.first), "json", [_json(document)])


@router.get("/history/export.{kind}")
def history(page: Page, wanted: Wanted, kind: Literal["csv", "json"]) -> Response:
    archive = page.muster.archive
    if kind == "csv":
        parts = _csv(page, lambda: archive.stories(wanted))
    else:
        runs = (run for story in archive.stories(wanted) for run in reversed(story.runs))
        parts = _json_runs(page, runs)
    return _download(f"muster-{page.t('export.file_history')}", kind, parts)


@router.get("/setup/export.json")
def everything(page: Page) -> Response:
    document = page.muster.personal_data.export(page.t)
    return _download(f"muster-{page.t('export.file_everything')}", "json", [_json(document)])


def _file_name(page: Visit, run: Run) -> str:
    return f"muster-{run.id}" if run.live else f"muster-{page.t('export.file_rehearsal')}-{run.id}"


def _csv(page: Visit, read: Callable[[], Iterable[Story]]) -> Iterator[str]:
    return chain([_BYTE_ORDER_MARK], spreadsheet(read, page.t, show_numbers=True))


def _json(document: dict[str, Any]) -> str:
    return json.dumps(document, ensure_ascii=False, indent=2)


def _json_runs(page: Visit, runs: Iterable[Run]) -> Iterator[str]:
    """Run by run, so that a long history is never in memory at once."""
    documents = page.muster.documents(page.t, show_numbers=True)
    yield '{"runs": ['
    for index, run in enumerate(runs):
        yield ("," if index else "") + _json(documents.run(run))
    yield "]}"


def _download(name: str, kind: Kind, parts: Iterable[str]) -> Response:
    headers = {
        "Content-Disposition": f'attachment; filename="{name}.{kind}"',
        "Cache-Control": "no-store",
    }
    return StreamingResponse(_chunks(parts), media_type=_MEDIA[kind], headers=headers)


def _chunks(parts: Iterable[str]) -> Iterator[str]:
    """Each piece sent costs a hop between threads, which is more than a row costs to write."""
    chunk = ""
    for part in parts:
        chunk += part
        if len(chunk) >= _CHUNK_CHARACTERS:
            yield chunk
            chunk = ""
    yield chunk

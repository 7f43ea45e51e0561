"""Files to take away. They are the person's own, so numbers are not masked."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import StreamingResponse

from muster.engine.exports.documents import Document, Documents
from muster.engine.exports.spreadsheet import write_csv
from muster.engine.model.run import Run
from muster.web.calendar_file import write_calendar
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
    run = page.muster.run(run_id)
    name = f"muster-{run.id}" if run.live else f"muster-{page.t('export.file_rehearsal')}-{run.id}"
    if kind == "csv":
        return _download(name, kind, _csv(page, [run]))
    if kind == "json":
        return _download(name, kind, [_json(Documents(page.t, show_numbers=True).run(run))])
    if (calendar := write_calendar(run, page.t)) is None:
        raise HTTPException(404)
    return _download(name, kind, [calendar])


@router.get("/history/export.{kind}")
def history(page: Page, wanted: Wanted, kind: Literal["csv", "json"]) -> Response:
    runs = page.muster.archive.every(wanted)
    parts = _csv(page, runs) if kind == "csv" else _json_runs(page, runs)
    return _download(f"muster-{page.t('export.file_history')}", kind, parts)


@router.get("/setup/export.json")
def everything(page: Page) -> Response:
    document = page.muster.personal_data.export(page.t)
    return _download(f"muster-{page.t('export.file_everything')}", "json", [_json(document)])


def _csv(page: Visit, runs: Iterable[Run]) -> Iterator[str]:
    return chain([_BYTE_ORDER_MARK], write_csv(runs, page.t, show_numbers=True))


def _json(document: Document) -> str:
    return json.dumps(document, ensure_ascii=False, indent=2)


def _json_runs(page: Visit, runs: Iterable[Run]) -> Iterator[str]:
    """Run by run, so that a long history is never in memory at once."""
    documents = Documents(page.t, show_numbers=True)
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

"""Downloading a backup, and restoring one."""

from collections.abc import Iterator
from typing import IO

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from starlette.datastructures import UploadFile

from muster.locales import BadInput, Message, message
from muster.web.page import Page, Visit
from muster.web.security.forms import MOST_UPLOAD_MEGABYTES

router = APIRouter(prefix="/setup")


@router.get("/backup")
def download(page: Page) -> Response:
    name = f"muster-{page.muster.clock().astimezone():%Y-%m-%d}.backup"
    return StreamingResponse(
        _chunks(page.muster.backups.as_download()),
        media_type="application/octet-stream",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


@router.get("/restore")
def ask(page: Page) -> Response:
    return _render(page)


@router.post("/restore")
def restore(page: Page) -> Response:
    upload = page.form.get("backup")
    if not (isinstance(upload, UploadFile) and upload.filename):
        return _render(page, message("backup.choose"))
    try:
        page.muster.backups.restore(upload.file)
    except BadInput as refused:
        return _render(page, refused.reason)
    return page.redirect("/setup/restore?done=restored")


def _render(page: Visit, error: Message | None = None) -> Response:
    return page.render(
        "restore.html",
        400 if error else 200,
        error=error,
        empty=page.muster.backups.can_restore(),
        done=page.request.query_params.get("done") == "restored",
        megabytes=MOST_UPLOAD_MEGABYTES,
    )


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        yield from iter(lambda: file.read(2**16), b"")

"""Saving a call whose verdict is wrong, for the person to read and attach to a bug report."""

from typing import Literal

from fastapi import APIRouter, Response

from muster.engine.history import save_call
from muster.engine.verdicts import Verdict
from muster.web.page import Page

router = APIRouter()

Expected = Verdict | Literal[""]


@router.get("/runs/{run_id}/calls/{position}/wrong")
def show(page: Page, run_id: str, position: int, attempt: int | None = None) -> Response:
    run = page.muster.run(run_id)
    file = save_call(run, position, attempt=attempt)
    verdicts = [each for each in Verdict if each is not Verdict.SKIPPED]
    return page.render("wrong_verdict.html", run=run, call=file.call, file=file, verdicts=verdicts)


@router.get("/runs/{run_id}/calls/{position}/saved.json")
def download(
    page: Page, run_id: str, position: int, attempt: int | None = None, expected: Expected = ""
) -> Response:
    file = save_call(page.muster.run(run_id), position, expected or None, attempt=attempt)
    headers = {"Content-Disposition": f'attachment; filename="{file.name}"'}
    return Response(file.text, media_type="application/json", headers=headers)

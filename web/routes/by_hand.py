"""Dialling by hand: one business at a time, on a phone held in one hand."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Response

from muster.discovery import describe_hours, format_phone
from muster.engine.by_hand import NOT_REACHED, YourCall
from muster.engine.runs import Run
from muster.locales import BadInput, Message, message
from muster.web.page import Page, Visit
from muster.web.views.business import Contact

router = APIRouter(prefix="/runs/{run_id}")


@router.get("/call")
def show(page: Page, run_id: str) -> Response:
    turn = page.muster.by_hand.turn(run_id)
    return _render(page, turn, turn.typed) if turn else page.redirect(f"/runs/{run_id}")


@router.post("/call")
def act(page: Page, run_id: str) -> Response:
    by_hand, action, halt_id = page.muster.by_hand, page.field("action"), page.field("halt")
    turn = by_hand.turn(run_id)
    if turn is None or turn.halt_id != halt_id:
        if action == "agreed":
            _refuse_unless_recorded(page.muster.run(run_id), page.field("business"))
        return page.redirect(f"/runs/{run_id}/call")
    answers = _answers(page, turn)
    try:
        match action:
            case "skip":
                by_hand.skip(run_id, halt_id)
            case "stop":
                by_hand.stop(run_id, halt_id)
            case _ if action in NOT_REACHED:
                by_hand.not_reached(run_id, action, halt_id)
            case "not_agreed" if not (turn.form.spec.can_commit or any(answers.values())):
                raise BadInput(message("hand.nothing_noted"))
            case _ if action in _ENDINGS:
                by_hand.note(turn, answers)
                by_hand.answer(run_id, answers | _ending(turn, action), halt_id)
            case _:
                by_hand.note(turn, answers)
                return page.redirect(f"/runs/{run_id}/call{'#verdict' if action else ''}")
    except BadInput as refused:
        return _render(page, turn, answers, refused.fields or {"": refused.reason})
    return page.redirect(f"/runs/{run_id}/call")


@router.post("/call/check")
def check(page: Page, run_id: str) -> Response:
    """What the answers typed so far come to. It keeps them, and records nothing."""
    turn = page.muster.by_hand.turn(run_id)
    if turn is None or turn.halt_id != page.field("halt"):
        return Response(status_code=204, headers={"HX-Refresh": "true"})
    answers = _answers(page, turn)
    page.muster.by_hand.note(turn, answers)
    return page.render("by_hand/verdict.html", **_context(page, turn, answers))


@router.get("/sheet")
def sheet(page: Page, run_id: str) -> Response:
    run = page.muster.run(run_id)
    left = [*([run.your_call.candidate] if run.your_call else []), *run.not_called]
    form = page.muster.by_hand.sheet(run)
    return page.render(
        "by_hand/sheet.html",
        run=run,
        form=form,
        left=left,
        phone=format_phone,
        hours=describe_hours,
    )


_ENDINGS = {
    "agreed": {"committed": "yes"},
    "not_agreed": {"committed": "no"},
    "declined": {"committed": "no", "declined": "yes"},
}


def _refuse_unless_recorded(run: Run, business_id: str) -> None:
    """Another tab has ended this turn. Moving on in silence would invite a second order."""
    for call in run.latest_calls:
        if call.candidate.business.id == business_id and not call.stands:
            raise BadInput(message("hand.not_recorded", name=call.name))


def _ending(turn: YourCall, action: str) -> dict[str, str]:
    asked = {field.name for field in turn.form.spec.fields}
    return {name: value for name, value in _ENDINGS[action].items() if name in asked}


def _answers(page: Visit, turn: YourCall) -> dict[str, str]:
    return {field.name: page.field(field.name) for field in turn.form.spec.fields}


def _context(page: Visit, turn: YourCall, answers: Mapping[str, str]) -> dict[str, Any]:
    check = page.muster.by_hand.check(turn, answers)
    return {"turn": turn, "run": turn.run, "form": turn.form, "values": answers, "check": check}


def _render(
    page: Visit,
    turn: YourCall,
    answers: Mapping[str, str],
    errors: Mapping[str, Message] | None = None,
) -> Response:
    readable = {name: value for name, value in answers.items() if name not in (errors or {})}
    return page.render(
        "by_hand/call.html",
        400 if errors else 200,
        errors=errors or {},
        contact=Contact(turn.call.candidate),
        ways=NOT_REACHED,
        qr_code=_qr_code(f"tel:{turn.call.candidate.phone}"),
        **_context(page, turn, readable) | {"values": answers},
    )


def _qr_code(link: str) -> str:
    import segno

    return segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)

"""Dialling by hand: one business at a time, on a phone held in one hand.

Each turn has an address of its own, so Back leads to the business that it showed before.
"""

import re
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Response

from muster.discovery import describe_hours, format_phone
from muster.engine.by_hand import NOT_REACHED, Seen, TurnId, YourCall
from muster.engine.runs import Run
from muster.locales import BadInput, Message, message
from muster.web.page import Page, Visit
from muster.web.security.forms import PageRefused
from muster.web.views.business import Contact

router = APIRouter(prefix="/runs/{run_id}")

_TURN = "/call/{number:int}-{attempt:int}"
_ENDINGS = {
    "agreed": {"committed": "yes"},
    "not_agreed": {"committed": "no"},
    "declined": {"committed": "no", "declined": "yes"},
}
_DAY_AND_TIME = re.compile(r"(\d{4}-\d\d-\d\d)? ?(.*)", re.DOTALL)


@router.get("/call")
def to_the_open_turn(page: Page, run_id: str) -> Response:
    call = page.muster.run(run_id).your_call
    return page.redirect(_address(run_id, TurnId.of(call)) if call else f"/runs/{run_id}")


@router.get(_TURN)
def show(page: Page, run_id: str, number: int, attempt: int) -> Response:
    turn = _find(page, run_id, TurnId(number - 1, attempt))
    if turn.is_superseded:
        return page.redirect(_address(run_id, TurnId(number - 1, attempt + 1)))
    return _render(page, turn, turn.typed)


@router.post(_TURN)
def act(page: Page, run_id: str, number: int, attempt: int) -> Response:
    return _act(page, _find(page, run_id, TurnId(number - 1, attempt)))


@router.post(f"{_TURN}/check")
def check(page: Page, run_id: str, number: int, attempt: int) -> Response:
    return _check(page, _find(page, run_id, TurnId(number - 1, attempt)))


@router.post("/call")
def act_without_address(page: Page, run_id: str) -> Response:
    turn = _named_by_form(page, page.muster.run(run_id))
    return _act(page, turn) if turn else page.redirect(f"/runs/{run_id}/call")


@router.post("/call/check")
def check_without_address(page: Page, run_id: str) -> Response:
    turn = _named_by_form(page, page.muster.run(run_id))
    return _check(page, turn) if turn else Response(status_code=204, headers={"HX-Refresh": "true"})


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


def _address(run_id: str, turn: TurnId) -> str:
    return f"/runs/{run_id}/call/{turn}"


def _find(page: Visit, run_id: str, id: TurnId) -> YourCall:
    if (turn := page.muster.by_hand.turn(run_id, id)) is None:
        raise PageRefused(404, message("hand.no_turn"))
    return turn


def _named_by_form(page: Visit, run: Run) -> YourCall | None:
    """The open turn if the form names its halt, or else the business's last that is over."""
    business = page.field("business")
    turn = page.muster.by_hand.turn(run.id)
    is_current = run.halt and run.halt.id == page.field("halt")
    if turn and is_current and business in ("", turn.call.candidate.business.id):
        return turn
    for position, candidate in enumerate(run.plan.candidates):
        if candidate.business.id == business:
            attempt = max(1, TurnId.next_for(run, position).attempt - 1)
            return page.muster.by_hand.turn(run.id, TurnId(position, attempt))
    return None


def _act(page: Visit, turn: YourCall) -> Response:
    answers, action, run_id = _answers(page, turn), page.field("action"), turn.run.id
    try:
        if not _record(page, turn, answers):
            # Only what is typed on a call that is still to be recorded outlasts a redirect.
            if turn.is_noted or page.field("rung_at"):
                return _render(page, turn, answers)
            return page.redirect(_address(run_id, turn.id) + ("#verdict" if action else ""))
    except BadInput as refused:
        current = page.muster.by_hand.turn(run_id, turn.id) or turn
        return _render(page, current, answers, refused.fields or {"": refused.reason})
    # After a correction, the person wants to see what has followed from it.
    corrected = page.field("version") or not (turn.is_open or turn.call.judgement)
    return page.redirect(f"/runs/{run_id}?overview=1" if corrected else f"/runs/{run_id}/call")


def _record(page: Visit, turn: YourCall, answers: Mapping[str, str]) -> bool:
    """False if the button was none that ends a call."""
    by_hand, run_id, action = page.muster.by_hand, turn.run.id, page.field("action")
    seen, when = Seen(turn.id, page.field("version")), page.field("rung_at")
    by_hand.note(turn, answers)
    match action:
        case "skip":
            by_hand.skip(run_id, seen)
        case "stop":
            by_hand.stop(run_id, seen)
        case _ if action in NOT_REACHED:
            by_hand.not_reached(run_id, action, seen, when)
        case "not_agreed" if not (turn.form.spec.can_commit or any(answers.values())):
            raise BadInput(message("hand.nothing_noted"))
        case _ if action in _ENDINGS:
            asked = {name: value for name, value in _ENDINGS[action].items() if name in answers}
            by_hand.answer(run_id, {**answers, **asked}, seen, when)
        case _:
            return False
    return True


def _check(page: Visit, turn: YourCall) -> Response:
    """What the answers typed so far come to. It keeps them, and records nothing."""
    answers = _answers(page, turn)
    page.muster.by_hand.note(turn, answers, dialled=bool(page.field("dialled")))
    return page.render("by_hand/verdict.html", **_context(page, turn, answers))


def _answers(page: Visit, turn: YourCall) -> dict[str, str]:
    answers = {field.name: page.field(field.name) for field in turn.form.spec.fields}
    answers["call_back_at"] = f"{page.field('call_back_day')} {page.field('call_back_at')}".strip()
    return answers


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
    call_back = _DAY_AND_TIME.findall(answers.get("call_back_at", ""))[0]
    noted_at = f"{turn.run.local(turn.call.started_at):%Y-%m-%dT%H:%M}" if turn.is_noted else ""
    return page.render(
        "by_hand/call.html",
        400 if errors else 200,
        errors=errors or {},
        contact=Contact(turn.call.candidate),
        ways=NOT_REACHED,
        qr_code=_qr_code(f"tel:{turn.call.candidate.phone}"),
        call_back=call_back,
        rung_at=page.field("rung_at") or noted_at,
        next_turn=lambda position: TurnId.next_for(turn.run, position),
        **_context(page, turn, readable) | {"values": answers},
    )


def _qr_code(link: str) -> str:
    import segno

    return segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)

"""Commands with which the person says what a business told them."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from muster.cli import options as o
from muster.cli.options import t
from muster.locales import BadInput, message

if TYPE_CHECKING:
    from muster.cli.session import Session
    from muster.engine.by_hand import YourCall


def answer(
    run_id: o.RunId,
    given: Annotated[
        list[str] | None, Option("--set", metavar="FIELD=VALUE", help=t("help.set"))
    ] = None,
    not_reached: Annotated[bool, Option("--not-reached", help=t("help.not_reached"))] = False,
    skip: Annotated[bool, Option("--skip", help=t("help.skip"))] = False,
    check: Annotated[bool, Option("--check", help=t("help.check_answers"))] = False,
    business: Annotated[str | None, Option("--for", metavar="ID", help=t("help.for"))] = None,
    correct: Annotated[
        str | None, Option("--correct", metavar="ID", help=t("help.correct"))
    ] = None,
    when: Annotated[str, Option("--at", metavar="TIME", help=t("help.rung_at"))] = "",
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> int:
    from muster.cli.driving import drive
    from muster.cli.session import pairs, session

    with session(lang, as_json, show_numbers) as s:
        if not_reached + skip + bool(given or check) != 1:
            raise BadInput(message("cli.answer_how"))
        if business is not None and correct is not None:
            raise BadInput(message("cli.for_or_correct"))
        by_hand = s.muster.by_hand
        turn = by_hand.turn_of(run_id, correct or business, noted=correct is not None)
        if check:
            return _check(s, turn, pairs(given))
        if skip:
            return drive(s, by_hand.skip(turn.run.id, turn.seen))
        if not_reached:
            return drive(s, by_hand.not_reached(turn.run.id, "no_answer", turn.seen, when))
        return drive(s, by_hand.answer(turn.run.id, pairs(given), turn.seen, when))


def _check(s: "Session", turn: "YourCall", answers: dict[str, str]) -> int:
    check = s.muster.by_hand.check(turn, answers)
    if check.unreadable:
        raise BadInput.in_fields(check.unreadable)
    # The person is on the phone, and may order: this turn must not pass or be withdrawn.
    s.muster.by_hand.note(turn, answers, dialled=True)
    if s.as_json:
        s.print_json(s.documents.entered(check))
    elif check.failure:
        s.out.say(message("hand.not_yet" if check.next_step else "hand.no_fit"), " ", check.failure)
        if step := turn.form.concession(check.next_step):
            s.out.say(message("cli.quote", text=step.say), indent=2)
    elif check.missing:
        s.out.say(message("cli.still_missing", names=check.missing))
    else:
        s.out.say(message("hand.fits_commit" if turn.form.spec.can_commit else "hand.fits"))
    return o.ExitStatus.NEEDS_YOU


def accept(
    run_id: o.RunId,
    business: Annotated[str, Argument(metavar="ID", help=t("help.accepted"))],
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> int:
    from muster.cli.driving import drive
    from muster.cli.session import session

    with session(lang, as_json, show_numbers) as s:
        s.muster.control.confirm_answers(run_id, business)
        return drive(s, s.muster.run(run_id))

"""Commands that start and drive runs."""

from enum import StrEnum
from typing import Annotated

from typer import Argument, Option

from muster.cli import options as o
from muster.cli.options import t
from muster.locales import BadInput, message


class Decision(StrEnum):
    KEEP = "keep"
    CARRY_ON = "carry-on"
    LOOK_AGAIN = "look-again"
    GIVE_UP = "give-up"


def demo(
    errand: Annotated[str, Argument(metavar="[ERRAND]", help=t("help.errand"))] = "delivery",
    details: o.Details = None,
    no_pauses: Annotated[bool, Option("--no-pauses", help=t("help.no_pauses"))] = False,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> int:
    from muster.cli.driving import drive, start
    from muster.cli.session import pairs, session

    with session(lang, as_json, show_numbers, pauses=False if no_pauses else None) as s:
        muster = s.muster
        example = muster.errands.example(muster.errands.get(errand), s.t.language)
        if example is None:
            raise BadInput(message("find.no_example", name=errand))
        return drive(s, start(s, muster.plan(s.brief(example, pairs(details))).token))


def run(
    brief: o.BriefFile,
    live: o.Live = False,
    token: Annotated[str | None, Option("--confirm", metavar="TOKEN", help=t("help.token"))] = None,
    osm: o.Osm = None,
    csv: o.List = None,
    places: o.Places = None,
    stale: o.Stale = False,
    no_wait: o.NoWait = False,
    unattended: o.Unattended = False,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> int:
    from muster.cli.driving import drive, start
    from muster.cli.session import session

    with session(lang, as_json, show_numbers, osm=osm, csv=csv, places=places) as s:
        muster = s.muster
        if live and not token:
            raise BadInput(message("cli.needs_token"))
        if token and muster.planner.run_started_by(token):
            s.err.say(message("cli.token_used"))
            return drive(s, muster.start(token), live=live, wait=not no_wait)
        wanted = s.brief(brief)
        with s.searching():
            if token:
                muster.planner.verify(token, wanted, live=live, accept_stale=stale)
            else:
                token = muster.plan(muster.find(wanted, accept_stale=stale)).token
        s.tell_about_list(wanted.source)
        if warning := muster.reviews.danger(muster.planner.saved(token)):
            s.err.say(warning, style="yellow")
        return drive(s, start(s, token, unattended), wait=not no_wait)


def confirm(
    token: Annotated[str, Argument(metavar="TOKEN", help=t("help.token"))],
    live: o.Live = False,
    no_wait: o.NoWait = False,
    unattended: o.Unattended = False,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> int:
    from muster.cli.driving import drive, start
    from muster.cli.session import session

    with session(lang, as_json, show_numbers) as s:
        s.muster.planner.verify_mode(token, live=live)
        return drive(s, start(s, token, unattended), wait=not no_wait)


def decide(
    run_id: o.RunId,
    decision: Annotated[Decision, Argument(help=t("help.decision"))],
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> int:
    from muster.cli.driving import drive
    from muster.cli.session import session

    with session(lang, as_json, show_numbers) as s:
        return drive(s, s.muster.decide(run_id, decision))


def stop(
    run_id: o.RunId,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> int:
    from muster.cli.driving import drive, request_stop
    from muster.cli.session import session

    with session(lang, as_json, show_numbers) as s:
        return drive(s, request_stop(s, run_id))


def resume(
    lang: o.Lang = None, as_json: o.Json = False, show_numbers: o.ShowNumbers = False
) -> int:
    from muster.cli.session import session
    from muster.cli.show_run import Narrator, show_run, status_of

    with session(lang, as_json, show_numbers) as s:
        runs = s.muster.worker.resume(Narrator(s))
        if as_json:
            s.print_json({"runs": [s.documents.run(run) for run in runs]})
        elif not runs:
            s.out.say(message("cli.nothing_to_resume"))
        else:
            for run in runs:
                show_run(s, run)
        return status_of(runs)

"""Commands that look and plan. None of them rings anybody."""

import shlex
from datetime import datetime
from enum import StrEnum
from typing import Annotated
from zoneinfo import ZoneInfo

from typer import Argument, Option

from muster.cli import options as o
from muster.cli.options import t
from muster.locales import BadInput, message


class FollowUp(StrEnum):
    BOOK = "book"
    CANCEL = "cancel"
    RETRY = "retry"
    CALL_BACK = "call-back"


def errands(lang: o.Lang = None) -> int:
    from muster.cli.session import session

    with session(lang) as s:
        found, mistakes = s.muster.errands.load()
        for errand in found.values():
            s.out.say((errand.id, "bold"), ": ", errand.summary)
            names = [field.name for field in errand.fields]
            s.out.say(message("cli.details", names=names), style="dim", indent=4)
        s.out.heading(message("cli.errand_folder", path=str(s.muster.errands.folder)), "dim")
        for mistake in mistakes:
            s.err.say(mistake, style="red")
        return o.Status.BAD_INPUT if mistakes else o.Status.FINISHED


def find(
    errand: Annotated[str, Argument(metavar="ERRAND", help=t("help.errand"))],
    near: Annotated[str, Option(metavar="PLACE", help=t("help.near"))],
    radius_km: Annotated[str | None, Option(metavar="N", help=t("help.radius"))] = None,
    at: Annotated[str | None, Option(metavar="TIME", help=t("help.at"))] = None,
    details: o.Details = None,
    unknown_hours: Annotated[bool, Option("--unknown-hours", help=t("help.unknown_hours"))] = False,
    demo: Annotated[bool, Option("--demo", help=t("help.demo_town"))] = False,
    osm: o.Osm = None,
    csv: o.List = None,
    stale: o.Stale = False,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> None:
    from muster.cli.session import pairs, session
    from muster.cli.show_plan import show_candidates

    with session(lang, as_json, show_numbers, osm=osm, csv=csv) as s:
        source = "demo" if demo else None
        kind = s.muster.errands.get(errand)
        with s.searching():
            place = s.muster.sources.locate(near, source, s.t.language)
            moment = _moment(at, place.zone) if at else s.muster.clock()
            candidates = s.muster.search.around(
                kind,
                place,
                moment,
                radius_km=radius_km,
                details=pairs(details),
                source=source,
                include_unknown_hours=unknown_hours,
                accept_stale=stale,
            )
        if as_json:
            s.print_json(s.documents.candidates(place, candidates))
            return
        s.out.say(kind.title, ": ", place.label, style="bold")
        show_candidates(s, candidates, moment)
        if not (demo or csv):
            s.out.heading(message("cli.attribution"), style="dim")


def plan(
    brief: o.BriefFile,
    live: o.Live = False,
    picks: o.Picks = None,
    again: o.Again = None,
    when_open: Annotated[str | None, Option(metavar="ID", help=t("help.when_open"))] = None,
    trial: Annotated[str | None, Option(metavar="NUMBER", help=t("help.trial"))] = None,
    osm: o.Osm = None,
    csv: o.List = None,
    stale: o.Stale = False,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> None:
    from muster.cli.session import session
    from muster.cli.show_plan import show_plan

    with session(lang, as_json, show_numbers, osm=osm, csv=csv) as s:
        muster, wanted = s.muster, s.brief(brief)
        with s.searching():
            found = muster.find(wanted, accept_stale=stale)
        if when_open:
            errand = muster.errands.get(wanted.errand)
            made = muster.follow_ups.when_open(errand, found, when_open, live=live)
        else:
            made = muster.plan(found, live=live and not trial, picks=picks, again=again or ())
        if trial:
            made = muster.follow_ups.trial(made, trial)
        if when_open or trial or picks:
            show_plan(s, made, found.narrowed_to(made))
            return
        words = ["muster", "run", brief, *(["--live"] if live else []), "--confirm", made.token]
        for flag, path in (("--osm", osm), ("--list", csv)):
            words += [flag, path] if path else []
        show_plan(s, made, found, shlex.join(map(str, words + ["--stale"] * stale)))


def follow_up(
    run_id: o.RunId,
    kind: Annotated[FollowUp, Argument(help=t("help.follow_up"))],
    business: Annotated[str, Argument(metavar="[ID]", help=t("help.business"))] = "",
    name: Annotated[str | None, Option(help=t("help.name"))] = None,
    callback: Annotated[str | None, Option(metavar="NUMBER", help=t("help.callback"))] = None,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> None:
    from muster.cli.session import session
    from muster.cli.show_plan import show_plan
    from muster.engine.model.plan import SearchResult

    with session(lang, as_json, show_numbers) as s:
        run, follow_ups = s.muster.run(run_id), s.muster.follow_ups
        meant = run.in_doubt or run.winner
        business = business or (meant.candidate.business.id if meant else "")
        match kind:
            case FollowUp.BOOK:
                given = {"name": name, "callback": callback}
                contact = {key: value for key, value in given.items() if value}
                made = follow_ups.book(run, business, contact)
            case FollowUp.CANCEL:
                made = follow_ups.cancel(run, business)
            case FollowUp.RETRY:
                made = follow_ups.retry(run)
            case FollowUp.CALL_BACK:
                made = follow_ups.call_back(run, business)
        show_plan(s, made, SearchResult(made.brief, made.candidates))


def _moment(text: str, zone: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(message("cli.bad_time", text=text)) from None
    if not 2000 <= moment.year <= 2100:
        raise BadInput(message("cli.bad_time", text=text))
    return moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(zone))

"""Commands that look and plan. None of them rings anybody."""

import shlex
from datetime import datetime
from enum import StrEnum
from typing import Annotated
from zoneinfo import ZoneInfo

from typer import Argument, Option

from muster.cli import options as o
from muster.cli.options import t
from muster.locales import BadInput, message, parse_distance

FETCHED_KM = 5


class FollowUpArgument(StrEnum):
    BOOK = "book"
    CANCEL = "cancel"
    RETRY = "retry"
    REST = "rest"
    CALL_BACK = "call-back"
    TELL = "tell"


def errands(
    only: Annotated[str | None, Argument(metavar="ERRAND", help=t("help.only_errand"))] = None,
    summary: Annotated[bool, Option("--summary", help=t("help.summary"))] = False,
    lang: o.Lang = None,
    as_json: o.Json = False,
) -> int:
    from muster.cli.session import session

    with session(lang, as_json) as s:
        found, mistakes = s.muster.errands.load()
        wanted = found.values() if only is None else [s.muster.errands.get(only)]
        if as_json:
            listed = [s.documents.errand(each, summary=summary) for each in wanted]
            s.print_json({"errands": listed, "mistakes_text": list(map(s.t, mistakes))})
        else:
            for errand in wanted:
                s.out.say((errand.id, "bold"), ": ", errand.summary)
                if not summary:
                    names = [field.name for field in errand.fields]
                    s.out.say(message("cli.details", names=names), style="dim", indent=4)
            s.out.heading(message("cli.errand_folder", path=str(s.muster.errands.folder)), "dim")
        for mistake in mistakes:
            s.err.say(mistake, style="red")
        return o.ExitStatus.BAD_INPUT if mistakes else o.ExitStatus.FINISHED


def find(
    errand: Annotated[str, Argument(metavar="ERRAND", help=t("help.errand"))],
    near: o.Near,
    radius_km: o.Radius = None,
    at: Annotated[str | None, Option(metavar="TIME", help=t("help.at"))] = None,
    details: o.Details = None,
    unknown_hours: Annotated[bool, Option("--unknown-hours", help=t("help.unknown_hours"))] = False,
    demo: Annotated[bool, Option("--demo", help=t("help.demo_town"))] = False,
    osm: o.Osm = None,
    csv: o.List = None,
    places: o.Places = None,
    stale: o.Stale = False,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> None:
    from muster.cli.session import pairs, session
    from muster.cli.show_plan import show_candidates, show_credits

    with session(lang, as_json, show_numbers, osm=osm, csv=csv, places=places) as s:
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
        s.tell_about_list(source)
        if as_json:
            s.print_json(s.documents.candidates(place, candidates))
            return
        s.out.say(kind.title, ": ", place.label, style="bold")
        show_candidates(s, candidates, moment)
        show_credits(s, candidates)


def fetch_places(
    near: o.Near,
    radius_km: o.Radius = None,
    osm: o.Osm = None,
    lang: o.Lang = None,
    as_json: o.Json = False,
) -> None:
    from muster.cli.session import session
    from muster.engine.errands import MAX_RADIUS_KM

    with session(lang, as_json, osm=osm) as s:
        radius = parse_distance(radius_km) if radius_km else FETCHED_KM
        if not radius or radius > MAX_RADIUS_KM:
            raise BadInput(message("cli.bad_radius", most=MAX_RADIUS_KM))
        with s.searching():
            place = s.muster.sources.locate(near, None, s.t.language)
        with s.progress(message("cli.fetching"), message("cli.fetching")) as tell:
            count = s.muster.sources.overture.fetch(place, round(radius * 1000), tell)
        if as_json:
            s.print_json({"places": count})
        else:
            s.out.say(message("cli.fetched", count=count, place=place.label))


def plan(
    brief: o.BriefFile,
    live: o.Live = False,
    by_hand: Annotated[bool, Option("--by-hand", help=t("help.by_hand"))] = False,
    picks: o.Picks = None,
    again: o.Again = None,
    when_open: Annotated[list[str] | None, Option(metavar="ID", help=t("help.when_open"))] = None,
    trial: Annotated[str | None, Option(metavar="NUMBER", help=t("help.trial"))] = None,
    osm: o.Osm = None,
    csv: o.List = None,
    places: o.Places = None,
    stale: o.Stale = False,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> None:
    from muster.cli.session import session
    from muster.cli.show_plan import show_plan

    with session(lang, as_json, show_numbers, osm=osm, csv=csv, places=places) as s:
        if by_hand and (live or trial):
            raise BadInput(message("cli.by_hand_alone"))
        muster, wanted = s.muster, s.brief(brief)
        with s.searching():
            found = muster.find(wanted, accept_stale=stale)
        s.tell_about_list(wanted.source)
        if when_open:
            errand = muster.errands.get(wanted.errand)
            made = muster.follow_ups.when_open(errand, found, when_open, live=live, by_hand=by_hand)
        else:
            made = muster.plan(
                found, live=live and not trial, by_hand=by_hand, picks=picks, again=again or ()
            )
        if trial:
            made = muster.planner.trial(made, trial)
        if when_open or trial or picks:
            show_plan(s, made, found.narrowed_to(made))
        elif by_hand or str(brief) == "-":
            show_plan(s, made, found)
        else:
            words = ["muster", "run", brief, *(["--live"] if live else []), "--confirm", made.token]
            for flag, path in (("--osm", osm), ("--list", csv), ("--places", places)):
                words += [flag, path] if path else []
            show_plan(s, made, found, shlex.join(map(str, words + ["--stale"] * stale)))


def follow_up(
    run_id: o.RunId,
    kind: Annotated[FollowUpArgument, Argument(help=t("help.follow_up"))],
    business: Annotated[str, Argument(metavar="[ID]", help=t("help.business"))] = "",
    name: Annotated[str | None, Option(help=t("help.name"))] = None,
    callback: Annotated[str | None, Option(metavar="NUMBER", help=t("help.callback"))] = None,
    slot: Annotated[str | None, Option(help=t("help.slot"))] = None,
    answers: Annotated[
        list[str] | None, Option("--answer", metavar="TEXT", help=t("help.told"))
    ] = None,
    keep: Annotated[bool, Option("--keep", help=t("help.keep_told"))] = False,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> None:
    from muster.cli.session import session
    from muster.cli.show_plan import show_plan
    from muster.engine.search import SearchResult

    with session(lang, as_json, show_numbers) as s:
        made = s.muster.follow_up(
            run_id,
            kind,
            business,
            name=name,
            callback=callback,
            slot=slot,
            answers=answers or (),
            keep=keep,
        )
        show_plan(s, made, SearchResult(made.brief, made.candidates))


def _moment(text: str, zone: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(message("cli.bad_time", text=text)) from None
    if not 2000 <= moment.year <= 2100:
        raise BadInput(message("cli.bad_time", text=text))
    return moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(zone))

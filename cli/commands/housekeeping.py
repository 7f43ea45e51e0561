"""Commands for looking back, checking the set-up, and minding one's data."""

import sys
from itertools import islice
from typing import Annotated

from typer import Argument, Option

from muster.cli import options as o
from muster.cli.options import t
from muster.locales import BadInput, message

OptionalRun = Annotated[str | None, Argument(metavar="[RUN]", help=t("help.run"))]
SHOWN_RUNS = 20


def history(
    run_id: OptionalRun = None,
    search: Annotated[str, Option(metavar="WORDS", help=t("help.search"))] = "",
    limit: Annotated[
        int | None, Option(metavar="N", min=1, max=sys.maxsize, help=t("help.limit"))
    ] = None,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> None:
    from muster.cli.session import session
    from muster.cli.show_run import show_line, show_run
    from muster.engine.ledger import Filter

    with session(lang, as_json, show_numbers) as s:
        if run_id:
            show_run(s, s.muster.run(run_id), transcripts=True)
            return
        while search and (left := s.muster.archive.prepare_search()):
            s.err.say(message("history.preparing", count=left), style="dim")
        if as_json:
            runs = islice(s.muster.history(search), limit)
            s.print_json({"runs": [s.documents.run(run) for run in runs]})
            return
        found = s.muster.archive.stories(Filter(text=search))
        stories = list(islice(found, limit or SHOWN_RUNS))
        for story in stories:
            show_line(s, story)
        if not stories:
            s.out.say(message("cli.no_runs"))
        elif next(found, None):
            s.out.heading(message("cli.more_runs"), style="dim")


def check(lang: o.Lang = None, as_json: o.Json = False) -> int:
    from muster.cli.session import session

    with session(lang, as_json) as s:
        checks = s.muster.checkup.everything(s.muster.errands.load()[1])
        checks += s.muster.notices.faults()
        if as_json:
            listed = [{"name": c.name, "ok": c.ok, "finding_text": s.t(c.finding)} for c in checks]
            s.print_json({"checks": listed})
        else:
            for each in checks:
                s.show_check(each)
        failed = {each.name for each in checks if not each.ok}
        if any(each.untested for each in checks):
            return o.ExitStatus.FAILURE
        # Real calls being off is a choice, and until they are on, so is having no key.
        keyed = any(
            each.chosen and each.key_place != "nowhere" for each in s.muster.setup.services()
        )
        chosen = {
            "live",
            "ceiling",
            "language",
            *(() if s.muster.settings.live or keyed else ("key",)),
        }
        return o.ExitStatus.BAD_INPUT if failed - chosen else o.ExitStatus.FINISHED


def do_not_call(
    add: Annotated[str | None, Option(metavar="NUMBER", help=t("help.block"))] = None,
    remove: Annotated[str | None, Option(metavar="NUMBER", help=t("help.unblock"))] = None,
    lang: o.Lang = None,
    as_json: o.Json = False,
    show_numbers: o.ShowNumbers = False,
) -> None:
    from muster.cli.session import session

    with session(lang, as_json, show_numbers) as s:
        if add:
            s.muster.do_not_call.add(add)
        if remove and not s.muster.do_not_call.remove(remove):
            raise BadInput(message("cli.not_blocked"))
        entries = s.muster.do_not_call.all()
        if as_json:
            s.print_json({"do_not_call": [s.documents.do_not_call(each) for each in entries]})
            return
        s.out.say(message("cli.blocked", count=len(entries)), style="bold")
        for entry in entries:
            why = message("cli.blocked_asked") if entry.asked else message("cli.blocked_by_you")
            s.out.say(s.documents.phone(entry.phone) or "", " ", entry.name, " ", (why, "dim"))


def export(
    as_csv: Annotated[bool, Option("--csv", help=t("help.csv"))] = False,
    lang: o.Lang = None,
    show_numbers: o.ShowNumbers = False,
) -> None:
    from muster.cli.session import session
    from muster.engine.history import spreadsheet

    with session(lang) as s:
        if as_csv:
            rows = spreadsheet(s.muster.archive.stories, s.t, show_numbers=show_numbers)
            sys.stdout.buffer.writelines(row.encode() for row in rows)
        else:
            s.print_json(s.muster.personal_data.export(s.t))


def delete(
    run_id: OptionalRun = None,
    everything: Annotated[bool, Option("--everything", help=t("help.everything"))] = False,
    lang: o.Lang = None,
) -> None:
    from muster.cli.session import session

    with session(lang) as s:
        if bool(run_id) == everything:
            raise BadInput(message("cli.delete_what"))
        data = s.muster.personal_data
        what_stands = data.what_stands(run_id)
        open_runs = s.muster.archive.story(run_id).open_runs if run_id else ()
        waiting = [
            each.business.name for run in open_runs if not run.at_rest for each in run.not_called
        ]
        overwritten = s.muster.archive.delete(run_id) if run_id else data.delete_everything()
        s.out.say(message("cli.deleted"))
        if waiting:
            s.out.say(message("cli.calls_stopped", names=waiting))
        if what_stands:
            s.out.heading(message("cli.still_standing"), style="bold red")
        for each in what_stands:
            s.out.say("- ", each, indent=2)
        if not overwritten:
            s.err.say(message("history.log_kept"), style="yellow")

"""Judging a saved call again."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from muster.cli import options as o
from muster.cli.options import t
from muster.locales import message


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help=t("help.saved_call"))],
    lang: o.Lang = None,
    as_json: o.Json = False,
) -> None:
    from muster.cli.session import session
    from muster.cli.show_run import show_judgement
    from muster.discovery import read_file
    from muster.engine.history import replay as judge_again
    from muster.engine.verdicts import verdict_label

    with session(lang, as_json) as s:
        again = judge_again(read_file(file), file.name)
        judgement = again.judgement
        if as_json:
            s.print_json(
                s.documents.judgement(judgement) | {"was": again.was, "expected": again.expected}
            )
            return
        s.out.say(verdict_label(judgement.verdict), style="bold")
        s.out.say(judgement.explanation, indent=5)
        show_judgement(s.out, judgement)
        s.out.heading(message("cli.was_judged", verdict=verdict_label(again.was)), style="dim")
        if again.expected:
            s.out.say(message("cli.should_be", verdict=verdict_label(again.expected)), style="dim")

"""The commands, in the order in which `muster --help` lists them."""

from collections.abc import Callable
from typing import Annotated

import typer

from muster.cli.commands import (
    answering,
    backing_up,
    housekeeping,
    planning,
    replaying,
    running,
    serving,
    setting_up,
    speaking,
    talking,
)
from muster.cli.options import t

COMMANDS: dict[str, Callable[..., int | None]] = {
    "serve": serving.serve,
    "demo": running.demo,
    "errands": planning.errands,
    "find": planning.find,
    "fetch-places": planning.fetch_places,
    "plan": planning.plan,
    "run": running.run,
    "follow-up": planning.follow_up,
    "confirm": running.confirm,
    "answer": answering.answer,
    "accept": answering.accept,
    "decide": running.decide,
    "stop": running.stop,
    "resume": running.resume,
    "worker": serving.worker,
    "mcp": serving.mcp,
    "skill": serving.skill,
    "history": housekeeping.history,
    "replay": replaying.replay,
    "talk": talking.talk,
    "setup": setting_up.setup,
    "speech": speaking.speech,
    "check": housekeeping.check,
    "do-not-call": housekeeping.do_not_call,
    "export": housekeeping.export,
    "backup": backing_up.backup,
    "restore": backing_up.restore,
    "delete": housekeeping.delete,
}

# Plain help, because Rich's takes a tenth of a second to draw.
app = typer.Typer(help=t("help.muster"), rich_markup_mode=None, pretty_exceptions_enable=False)
for name, command in COMMANDS.items():
    summary = t(f"help.command.{name}")
    app.command(name, help=summary, short_help=summary)(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"muster {version('muster')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", help=t("help.version"), callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    pass

"""The `muster` command.

Commands import the engine when they run, so that help and completion answer at once.
"""

import gc
import os
import sys

import typer

from muster.cli.app import app
from muster.cli.errors import print_error
from muster.cli.options import ExitStatus, t
from muster.locales import BadInput, Message, message

_OBJECTS_AT_START, _OBJECTS_LATER = 300_000, 50_000


def entry_point() -> int:
    """`main` as a process of its own, which starts and ends sooner."""
    # httpx would load its own command line, with Click and Pygments, if it could.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    _put_off_collecting()
    try:
        return main()
    finally:
        gc.freeze()  # The interpreter would search all that was imported once more as it exits.


def _put_off_collecting() -> None:
    """Importing makes many objects and next to no garbage, so the first search for it can wait."""
    gc.set_threshold(_OBJECTS_AT_START)
    gc.callbacks.append(lambda *_: gc.set_threshold(_OBJECTS_LATER))


def main(arguments: list[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        return app(arguments or ["--help"], prog_name="muster", standalone_mode=False) or 0
    except typer.TyperException as error:
        print(t(_misuse(error)), t("cli.see_help"), file=sys.stderr)
        if "--json" in arguments:
            print_error(BadInput(_misuse(error)), t)
        return ExitStatus.BAD_INPUT
    except typer.Abort:
        return ExitStatus.FAILURE
    except BrokenPipeError:
        # As after `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return ExitStatus.FAILURE


def _misuse(error: typer.TyperException) -> Message:
    """Typer words its own errors in English only."""
    if isinstance(error, typer.BadParameter) and error.param is not None:
        name = error.param.opts[0] if error.param.opts[0][0] == "-" else error.param.opts[0].upper()
        return message("cli.invalid" if error.message else "cli.missing", name=name)
    if option := getattr(error, "option_name", None):
        unknown = hasattr(error, "possibilities")
        return message("cli.unknown_option" if unknown else "cli.invalid", name=option)
    return message("cli.not_understood", detail=error.format_message())

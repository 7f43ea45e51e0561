"""Choosing a call service and switching real calls on."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from muster.cli import options as o
from muster.cli.options import t
from muster.locales import BadInput, Message, message

if TYPE_CHECKING:
    from muster.cli.session import Session


def setup(
    provider: Annotated[str | None, Option(metavar="NAME", help=t("help.provider"))] = None,
    from_number: Annotated[str, Option(metavar="NUMBER", help=t("help.from_number"))] = "",
    key_in_file: Annotated[bool, Option("--key-in-file", help=t("help.key_in_file"))] = False,
    live: Annotated[bool | None, Option("--live/--no-live", help=t("help.switch_live"))] = None,
    lang: o.Lang = None,
) -> int:
    """In a terminal it asks. Otherwise the key comes on standard input, never as an argument."""
    from muster.cli.session import session

    with session(lang) as s:
        asks = sys.stdin.isatty()
        if provider is None and live is None:
            provider = _choose_provider(s) if asks else None
            if provider is None:
                raise BadInput(message("cli.setup_how"))
        if provider is not None:
            _save_account(s, provider, {"from_number": from_number}, key_in_file, asks)
        if live is None and asks and not s.muster.setup.lock("live"):
            live = _agrees(s, message("cli.setup_live"))
        if live is not None:
            s.muster.setup.set_live(live)
        for check in s.muster.checkup.local():
            s.show_check(check)
        return o.ExitStatus.FINISHED


def _choose_provider(s: "Session") -> str:
    services = s.muster.setup.services()
    s.out.say(message("cli.setup_by_hand"))
    for service in services:
        s.out.heading(f"{service.name}: {s.t(service.title)}")
        s.out.say(service.unusable or service.about, indent=2)
    s.out.say()
    chosen = next(each.name for each in services if each.chosen)
    return str(typer.prompt(s.t("cli.setup_which"), default=chosen)).strip().lower()


def _save_account(
    s: "Session", provider: str, typed: dict[str, str], key_in_file: bool, asks: bool
) -> None:
    from muster.engine.setup import LONGEST_KEY, NeedsConsent

    setup = s.muster.setup
    service = next((each for each in setup.services() if each.name == provider), None)
    key = ""
    if service and not service.unusable and not asks:
        key = sys.stdin.readline(LONGEST_KEY * 2)
    elif service and not service.unusable:
        if caution := service.info.hosted.caution:
            s.out.say(caution, style="yellow")
        for each in (each for each in service.fields if not typed.get(each.name)):
            s.out.say(each.hint)
            typed[each.name] = typer.prompt(s.t(each.label), service.values[each.name] or None)
        s.out.say(service.key_note)
        label = service.info.worded(message("setup.key", provider=service.info.label))
        key = typer.prompt(s.t(label), "", hide_input=True, show_default=False)
    try:
        check = setup.save_account(provider, key, typed, allow_file=key_in_file)
    except NeedsConsent as question:
        s.out.say(question.reason)
        if not (asks and _agrees(s, message("cli.setup_in_file"))):
            raise BadInput(message("cli.setup_not_saved")) from None
        check = setup.save_account(provider, key, typed, allow_file=True)
    s.show_check(check)


def _agrees(s: "Session", question: Message) -> bool:
    """Typer's own confirmation knows English answers only."""
    answer = str(typer.prompt(s.t(question), "", show_default=False)).strip().lower()
    return answer in s.t("cli.yes_words").split()

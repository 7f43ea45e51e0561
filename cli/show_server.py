"""Saying where the web app can be opened."""

from collections.abc import Sequence

from muster.cli.session import Session
from muster.engine.settings import PASSWORD_FILE
from muster.locales import message


def show_server(s: Session, urls: Sequence[str], *, for_phones: bool) -> None:
    """The first of `urls` is for this computer, and the others for its networks."""
    here, *elsewhere = urls
    s.err.say(message("cli.serving", url=here))
    if fault := s.muster.notices.link_fault():
        s.err.say(fault, style="yellow")
    if not for_phones:
        return
    if not elsewhere:
        s.err.say(message("cli.network.none"), style="yellow")
    else:
        if s.err.console.is_terminal:
            _show_code(s, elsewhere[0])
        s.err.say(message("cli.network.open", url=elsewhere[0]), style="bold")
        for url in elsewhere[1:]:
            s.err.say(message("cli.network.or", url=url))
    _show_password(s)
    s.err.say(message("cli.network.plain_http"), style="dim")


def _show_password(s: Session) -> None:
    settings = s.muster.settings
    if "MUSTER_PASSWORD" in settings.environment:
        s.err.say(message("cli.network.own_password"))
        return
    # What is not a terminal is a service's log, which others may read.
    if s.err.console.is_terminal:
        s.err.say(message("cli.network.password", password=settings.password or ""), style="bold")
    s.err.say(message("cli.network.password_file", path=str(settings.home / PASSWORD_FILE)))


def _show_code(s: Session, url: str) -> None:
    from io import StringIO

    import segno

    segno.make_qr(url).terminal(drawn := StringIO(), compact=True)
    # The blocks are the light parts. In a light theme's own colours, the code would be a negative.
    for line in drawn.getvalue().splitlines():
        s.err.say((line, "bright_white on black"))

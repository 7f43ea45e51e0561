"""Commands that run until they are stopped."""

import signal
import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from muster.cli import options as o
from muster.cli.options import t
from muster.locales import message
from muster.locales.extras import require_extra


def serve(
    host: Annotated[str | None, Option(metavar="H", help=t("help.host"))] = None,
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help=t("help.port"))] = 8000,
    network: Annotated[bool, Option("--network", help=t("help.network"))] = False,
    osm: o.Osm = None,
    csv: o.List = None,
    places: o.Places = None,
    lang: o.Lang = None,
) -> None:
    from muster import web
    from muster.cli.session import session
    from muster.cli.show_server import show_server

    if host is None:
        host = "0.0.0.0" if network else "127.0.0.1"
    with (
        session(lang, osm=osm, csv=csv, places=places, pauses=True, with_password=network) as s,
        suppress(KeyboardInterrupt),
    ):
        with s.searching():
            s.muster.sources.prepare()
        s.tell_about_list()
        web.serve(s.muster, host, port, lambda urls: show_server(s, urls, for_phones=network))


def worker(lang: o.Lang = None) -> None:
    from muster.cli.session import session

    stop = threading.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: stop.set())
    with session(lang, pauses=True) as s:
        s.err.say(message("cli.working"))
        for gate in s.muster.planner.closed_gates():
            s.err.say(gate, style="yellow")
        s.muster.worker.work(stop)


def mcp(
    osm: o.Osm = None, csv: o.List = None, places: o.Places = None, lang: o.Lang = None
) -> None:
    from muster.cli.session import session

    with session(lang, osm=osm, csv=csv, places=places) as s, suppress(KeyboardInterrupt):
        require_extra("mcp", "mcp")
        from muster.cli.assistant.server import serve_stdio

        serve_stdio(s.muster, s.t)


def skill() -> None:
    print((Path(__file__).parents[1] / "assistant" / "SKILL.md").read_text("utf-8"), end="")

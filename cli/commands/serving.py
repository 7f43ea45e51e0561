"""Commands that run until they are stopped."""

import signal
import threading
from contextlib import suppress
from typing import Annotated

from typer import Option

from muster.cli import options as o
from muster.cli.options import t
from muster.locales import message


def serve(
    host: Annotated[str, Option(metavar="H", help=t("help.host"))] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help=t("help.port"))] = 8000,
    osm: o.Osm = None,
    csv: o.List = None,
    lang: o.Lang = None,
) -> None:
    from muster import web
    from muster.cli.session import session

    with session(lang, osm=osm, csv=csv, pauses=True) as s, suppress(KeyboardInterrupt):
        with s.searching():
            s.muster.sources.prepare()
        web.serve(s.muster, host, port, lambda url: s.err.say(message("cli.serving", url=url)))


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

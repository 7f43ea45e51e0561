"""The options that commands share, and the exit statuses."""

from enum import IntEnum, StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from muster.locales import Translator, system_language

t = Translator(system_language())


class ExitStatus(IntEnum):
    FINISHED = 0
    FAILURE = 1
    BAD_INPUT = 2
    NEEDS_YOU = 3


class Spoken(StrEnum):
    DE = "de"
    EN = "en"


BriefFile = Annotated[Path, Argument(metavar="BRIEF", help=t("help.brief"))]
RunId = Annotated[str, Argument(metavar="RUN", help=t("help.run"))]

Osm = Annotated[Path | None, Option("--osm", metavar="FILE", help=t("help.osm"))]
List = Annotated[Path | None, Option("--list", metavar="FILE", help=t("help.list"))]
Places = Annotated[Path | None, Option("--places", metavar="FILE", help=t("help.places"))]
Near = Annotated[str, Option(metavar="PLACE", help=t("help.near"))]
Radius = Annotated[str | None, Option("--radius-km", metavar="N", help=t("help.radius"))]
Stale = Annotated[bool, Option("--stale", help=t("help.stale"))]
Details = Annotated[
    list[str] | None, Option("--detail", metavar="NAME=VALUE", help=t("help.detail"))
]
Picks = Annotated[list[str] | None, Option("--pick", metavar="ID", help=t("help.pick"))]
Again = Annotated[list[str] | None, Option("--again", metavar="ID", help=t("help.again"))]
Live = Annotated[bool, Option("--live", help=t("help.live"))]
Unattended = Annotated[bool, Option("--unattended", help=t("help.unattended"))]
NoWait = Annotated[bool, Option("--no-wait", help=t("help.no_wait"))]

Lang = Annotated[Spoken | None, Option("--lang", help=t("help.lang"))]
Json = Annotated[bool, Option("--json", help=t("help.json"))]
ShowNumbers = Annotated[bool, Option("--show-numbers", help=t("help.show_numbers"))]
